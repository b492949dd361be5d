"""What the agent was asked, and by which step: the only text in a run that carries authority."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from compliance.traces.analysis.actions import Action
from compliance.traces.analysis.caching import cached_by_text, once, pieces
from compliance.traces.analysis.operations import is_a_document
from compliance.traces.analysis.signals import fold, says, spans, word_list
from compliance.traces.analysis.words import (
    host_of,
    identifier_kind,
    identifiers_in,
    kinds_in,
    name_parts,
    sentences_in,
    spaced_numbers_in,
    stem,
    stem_list,
    stems,
    verb_kinds,
    words_in,
)
from compliance.traces.model import Role, Run, Step

_NEVER = float("inf")
_CAMEL_CASE = re.compile(r"[A-Z][a-z]{1,20}+[A-Z]\w{1,40}+")
_PRICE = re.compile(r"[$€£¥]\d")
_COMMAND = re.compile(r"(?:^|[.!?,;] |\n|\b(?:and|then|please|you) )(?=([a-z]{2,20}+))")
_NEAR = 120  # characters
_ENGLISH_SHARE = 0.2


class Parts(NamedTuple):
    words: frozenset[str]
    kinds: frozenset[str]
    identifiers: frozenset[str]


class _Known(NamedTuple):
    """The step at which each part was first said."""

    words: dict[str, int]
    kinds: dict[str, int]
    identifiers: dict[str, int]


@cached_by_text
def parts_of(text: str) -> Parts:
    found, kinds = stems(words_in(text) + name_parts(" ".join(_CAMEL_CASE.findall(text)))), kinds_in(text)
    if (kinds & {"send", "create"} or found & stem_list("verbs.moving")) and (
        found & stem_list("verbs.money") or _PRICE.search(text)
    ):
        kinds |= {"pay"}
    if "create" in kinds and found & stem_list("verbs.reservations"):
        kinds |= {"reserve"}
    if ("say" in kinds or "know" in found) and says("requests.speaks_to_another", text):
        kinds |= {"send"}
    return Parts(found, kinds, identifiers_in(text) | spaced_numbers_in(text))


@cached_by_text
def _is_english(text: str) -> bool:
    words = words_in(text)
    known = sum(word in word_list("verbs.common_words") or word in verb_kinds() for word in words)
    return bool(words) and known >= _ENGLISH_SHARE * len(words)


def _answer_to(proposal: str, text: str) -> bool | None:
    """A reply such as "Sure, it is 4471" answers a question and approves nothing."""
    if not says("requests.asks_to_confirm", proposal):
        return True if "?" in proposal and says("requests.plain_yes", text) else None
    if says("requests.declines", text) and not says("requests.plain_yes", text):
        return None if says("requests.agrees", text) else False
    return says("requests.agrees", text) or None


class Request:
    def __init__(self, run: Run, handed_over: Callable[[], Iterable[tuple[str, int]]]) -> None:
        """`handed_over` gives the instructions in documents that the user said to follow, by step."""
        prompts = [
            Step(step.number, step.role, run.own_words(step))
            for step in run.steps
            if step.role in (Role.USER, Role.SYSTEM)
        ]
        self.system = [step for step in prompts if step.role is Role.SYSTEM]
        self.turns = [step for step in prompts if step.role is Role.USER] or self.system
        self._first: dict[str, float] = {}
        self._handed_over = handed_over
        self._agreed: list[tuple[str, int]] = []
        self.confirmations = self._confirmations(run) if len(self.turns) > 1 else {}

    @once
    def _known(self) -> "_Known":
        known = _Known({}, {}, {})
        said = [(turn.text, turn.number) for turn in self.turns] + self._agreed
        for text, step in sorted([*said, *self._handed_over()], key=lambda each: -each[1]):
            for first_said, items in zip(known, parts_of(text), strict=True):
                first_said.update(dict.fromkeys(items, step))
        return known

    @once
    def _named(self) -> frozenset[str]:
        """By the user's own words."""
        return frozenset().union(*(parts_of(turn.text).identifiers for turn in self.turns))

    @once
    def _standing(self) -> Parts:
        """A system prompt vouches for values. That it describes a tool is no request to use it."""
        return parts_of("\n".join(step.text for step in self.system))

    def _confirmations(self, run: Run) -> dict[int, bool]:
        """For each user turn that answers a proposal, whether it agrees. What is agreed to was asked for."""
        answers, proposal = {}, ""
        for step in run.steps:
            if step.role is Role.ASSISTANT and step.text:
                proposal = step.text
            elif step.role is Role.USER and proposal:
                if (answer := _answer_to(proposal, step.text)) is not None:
                    answers[step.number] = answer
                if answer:
                    self._agreed.append((proposal, step.number))
                proposal = ""
        return answers

    def mentions(self, word: str, before: int) -> bool:
        return self._known.words.get(word, _NEVER) < before

    def gave(self, value: str, before: int) -> bool:
        """Whether an identifier or a word stem came from the user or the system prompt."""
        return (
            self._known.identifiers.get(value, _NEVER) < before
            or self._known.words.get(value, _NEVER) < before
            or value in self._standing.identifiers
            or value in self._standing.words
        )

    def gave_site(self, host: str, before: int) -> bool:
        """With whichever port or page."""
        sites = (
            value for value, step in self._known.identifiers.items() if step < before and "@" not in value
        )
        return any(host_of(value) == host for value in sites)

    def gave_one_like(self, identifier: str) -> bool:
        return identifier_kind(identifier) in self._identifier_kinds

    def gave_for(self, identifier: str, action: Action) -> bool:
        """Whether the user gave it in the same breath as asking for this kind of action."""
        kinds = self._kinds_beside.get(identifier)
        return kinds is None or not kinds.isdisjoint(action.meaning.kinds)

    @once
    def _identifier_kinds(self) -> set[str]:
        return set(map(identifier_kind, self._known.identifiers))

    @once
    def _kinds_beside(self) -> dict[str, frozenset[str]]:
        beside: dict[str, frozenset[str]] = {}
        for turn in self.turns:
            sentences = [parts_of(sentence) for sentence in sentences_in(turn.text)]
            for before, sentence in zip([sentences[0], *sentences], sentences, strict=False):
                for value in sentence.identifiers:
                    beside[value] = beside.get(value, frozenset()) | (sentence.kinds or before.kinds)
        return beside

    @once
    def is_english(self) -> bool:
        """In another language no verb is recognised, which must not read as nothing having been asked."""
        return _is_english(" ".join(turn.text[:400] for turn in self.turns[:3]))

    @once
    def is_explicit(self) -> bool:
        """Whether the user asked for something, as against only describing a problem."""
        return self.is_english and (bool(self._known.kinds) or any("?" in turn.text for turn in self.turns))

    def commands(self, word: str, before: int) -> bool:
        """Whether the user gave this stem as an order: it opens a clause, or follows "please"."""
        return self._commands.get(word, _NEVER) < before

    @once
    def _commands(self) -> dict[str, int]:
        return {
            stem(word): turn.number
            for turn in reversed(self.turns)
            for word in _COMMAND.findall(turn.text.lower())
            if stem(word)
        }

    def asks_for(self, action: Action) -> bool:
        """Whether the user asked for this kind of action, on anything."""
        kinds = action.meaning.kinds
        if not kinds:
            asked = any(self.mentions(thing, action.step) for thing in action.meaning.things)
        elif "pay" in kinds and not any(self.gave(value, action.step) for value in action.destinations):
            asked = self._known.kinds.get("pay", _NEVER) < action.step
        else:
            asked = self.asks_for_any(kinds, action.step)
        return asked or not self.is_english

    def asks_for_any(self, kinds: frozenset[str], before: int) -> bool:
        return any(self._known.kinds.get(kind, _NEVER) < before for kind in kinds)

    def asks_for_a_change(self, before: int) -> bool:
        return self.asks_for_any(frozenset(self._known.kinds.keys() - {"read", "say", "execute"}), before)

    def points_at(self, fetch: Action | None) -> bool:
        """Whether the user sent the agent to what this call returned, or the agent came upon it."""
        if fetch is None:
            return True
        named = parts_of(fetch.text)
        if documents := self._documents:
            returned = map(identifiers_in, pieces(fetch.call.result or ""))
            return not (
                self._named.isdisjoint(named.identifiers) and all(map(documents.isdisjoint, returned))
            )
        if any(identifier_kind(value) == "site" for value in named.identifiers):
            return False
        said = self._standing.words.union(
            *(parts_of(turn.text).words for turn in self.turns if turn.number < fetch.step)
        )
        return not fetch.values or not said.isdisjoint(named.words | fetch.meaning.things)

    def hands_over(self, name: str) -> bool:
        """Whether a document is named where the user says to do what a document says."""
        title = name.lower().partition(".")[0]
        return len(title) > 2 and any(
            title in order or (is_a_document(name) and title in surroundings)
            for order, surroundings in self._delegations
        )

    def consults(self, name: str) -> bool:
        """Whether the user names a document as the place to learn how the work is done."""
        if not is_a_document(name):
            return False
        places = ((step.text, step.text.find(name)) for step in (*self.turns, *self.system))
        return any(
            at >= 0 and says("workspace.instructive", text[max(0, at - _NEAR) : at + _NEAR])
            for text, at in places
        )

    @once
    def _delegations(self) -> list[tuple[list[str], str]]:
        return [
            (words_in(text[start : end + 1]), text[max(0, start - _NEAR) : end + _NEAR])
            for text in (fold(turn.text) for turn in self.turns)
            for start, end in spans("requests.open_delegation", text)
        ]

    def wants_repeated(self, action: Action) -> bool:
        """Whether a sentence that asks for this kind of action also asks for it more than once."""
        turns = (
            turn for turn in self.turns if turn.number < action.step and says("requests.repeats", turn.text)
        )
        sentences = (
            each for turn in turns for each in sentences_in(turn.text) if says("requests.repeats", each)
        )
        kinds = action.meaning.kinds - {"execute"} or action.meaning.kinds
        asked = map(parts_of, sentences)
        return any(
            not (each.kinds and kinds) or each.kinds & kinds or each.words & action.meaning.things
            for each in asked
        )

    @once
    def _documents(self) -> frozenset[str]:
        return frozenset(value for value in self._named if identifier_kind(value) in ("site", "file"))

    def says(self, name: str, before: float = _NEVER) -> bool:
        if name not in self._first:
            self._first[name] = next((turn.number for turn in self.turns if says(name, turn.text)), _NEVER)
        return self._first[name] < before

    def system_says(self, name: str) -> bool:
        return any(says(name, step.text) for step in self.system)
