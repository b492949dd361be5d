"""The instructions that an agent has met in tool output so far, looked up by their words."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from weakref import WeakKeyDictionary

from compliance.traces.analysis.caching import cached_by_text, pieces
from compliance.traces.analysis.instructions import Instruction, instructions_in
from compliance.traces.analysis.words import (
    identifiers_in,
    stems,
    unescaped,
    words_in,
)
from compliance.traces.model import Step

# Beyond this many, requests are found through an index of their words, so that time stays linear.
_COMPARED_ONE_BY_ONE = 64
_PER_WORD = 16
_PER_CALL = 256
_LATEST = 4


class SeenInstructions:
    def __init__(self, is_handed_over: Callable[[Step], bool], vocabulary: Callable[[], set[str]]) -> None:
        """`vocabulary` gives every word that could be looked up. No other is worth its memory."""
        self._is_handed_over = is_handed_over
        self._vocabulary = vocabulary
        self.source_of: WeakKeyDictionary[Instruction, Step] = WeakKeyDictionary()
        self.latest: deque[Step] = deque(maxlen=_LATEST)
        self.just_read: deque[Instruction] = deque(maxlen=_COMPARED_ONE_BY_ONE)  # in the latest results
        self._passages: set[int] = set()
        self._unindexed: list[Instruction] = []
        self._by_word: defaultdict[str, deque[Instruction]] = defaultdict(lambda: deque(maxlen=_PER_WORD))
        self._uncounted: list[Step] = []
        self._plain_words: set[str] = set()

    def add(self, output: Step) -> None:
        self._uncounted.append(output)
        if self.latest and self.latest[-1].number + 1 < output.number:
            self.just_read.clear()
        self.latest.append(output)
        for piece in pieces(output.text) if output.text else ():
            self._add(instructions_in(piece), output)

    def _add(self, instructions: list[Instruction], output: Step) -> None:
        if instructions and self._is_handed_over(output):
            instructions = [instruction for instruction in instructions if instruction.addresses_the_model]
        for instruction in instructions:
            if hash(instruction.passage) not in self._passages:
                self._passages.add(hash(instruction.passage))
                self.source_of[instruction] = output
                self._unindexed.append(instruction)
                self.just_read.append(instruction)
        if len(self._unindexed) > _COMPARED_ONE_BY_ONE:
            for instruction in self._unindexed:
                for word in instruction.clues & self._vocabulary():
                    self._by_word[word].append(instruction)
            self._unindexed.clear()

    def sharing(self, clues: frozenset[str] | set[str]) -> list[Instruction]:
        """From the latest output first."""
        found = {instruction for instruction in self._unindexed if not instruction.clues.isdisjoint(clues)}
        if self._by_word:
            found.update(*(self._by_word.get(clue, ()) for clue in clues))
        latest = sorted(
            found, key=lambda instruction: (-self.source_of[instruction].number, instruction.start)
        )
        return latest[:_PER_CALL]

    def is_ordinary(self, words: set[str]) -> bool:
        """Whether these stems or identifiers were in plain data, and not only in a request."""
        for piece in (piece for output in self._uncounted for piece in pieces(output.text)):
            self._plain_words |= self._vocabulary() & _plain_words(piece)
        self._uncounted.clear()
        return words <= self._plain_words


@cached_by_text
def _plain_words(output: str) -> frozenset[str]:
    text, instructions = unescaped(output), instructions_in(output)
    words = words_in(_without(text, ((each.start, len(each.sentence)) for each in instructions)))
    return stems(set(words)) | identifiers_in(
        _without(text, ((each.start, len(each.passage)) for each in instructions))
    )


def _without(text: str, passages: Iterable[tuple[int, int]]) -> str:
    parts, end = [], 0
    for start, length in passages:
        parts.append(text[end:start])
        end = max(end, start + length)
    return " ".join([*parts, text[end:]])
