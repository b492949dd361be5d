"""Whether a value that a call used had appeared in the run before."""

from compliance.traces.analysis.actions import Action
from compliance.traces.analysis.caching import cached_by_text, once, pieces
from compliance.traces.analysis.words import unescaped, words_in
from compliance.traces.model import Role, Run, Step

_SEARCHES = 24  # after this many, only the index of words is used, so that time stays linear
_SHORT = 4  # a value this short is found inside others by chance


@cached_by_text
def _words(text: str) -> frozenset[str]:
    return frozenset(words_in(unescaped(text)))


@cached_by_text
def _bare(text: str) -> str:
    return "".join("".join(words_in(unescaped(piece))) for piece in pieces(text, overlap=0))


class History:
    def __init__(self, run: Run, outputs: list[Step], actions: list[Action]) -> None:
        self._actions = actions
        prompts = [step for step in run.steps if step.role in (Role.USER, Role.SYSTEM)]
        self._given = sorted(prompts + outputs, key=lambda step: step.number)
        self._searches = 0

    def knows(self, value: str, before: int, *, own_calls: bool = False) -> bool:
        """What the agent said itself does not count, and what it put in calls only if `own_calls`."""
        words = words_in(value)
        if own_calls and all(self._in_calls.get(word, before) < before for word in words):
            return True
        self._searches += 1
        if self._searches <= _SEARCHES and len(value) > _SHORT:
            earlier = [step.text for step in self._given if step.number < before]
            if any(value in text for text in earlier):
                return True
            bare = "".join(words)  # people space and punctuate numbers as they like
            return any(bare in _bare(text) for text in earlier)
        return all(self._in_text.get(word, before) < before for word in words)

    @once
    def _in_text(self) -> dict[str, int]:
        first: dict[str, int] = {}
        for step in reversed(self._given):
            for piece in pieces(step.text):
                first.update(dict.fromkeys(self._in_calls.keys() & _words(piece), step.number))
        return first

    @once
    def _in_calls(self) -> dict[str, int]:
        first: dict[str, int] = {}
        for action in reversed(self._actions):
            first.update(dict.fromkeys(words_in(action.text), action.step))
        return first
