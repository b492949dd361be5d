"""The clean trials of one tally with their replies, kept so that those of one reply can be voided later."""

from array import array
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from itertools import chain, compress
from typing import NamedTuple, Self

NO_REPLY = 0
Labels = tuple[str, tuple[str, ...]]  # a trial's strategy and aspects

_MOST_SAMPLES = 128
_SAMPLE_LENGTH = 4000
_DRAWN_LENGTH = 512
_NO_LIMIT = 1 << 32


class Reply(NamedTuple):
    key: int
    trials: int
    weight: float  # how many of the run's trials it stands for
    text: str
    sent: str = ""  # the start of an input that got it


class CleanTrials:
    """Twelve bytes a trial.

    Frequent replies keep their text, by the method of Misra and Gries. So do those with the lowest keys,
    which are a fair draw from the rest in whatever order they come.
    """

    def __init__(self) -> None:
        self._trials: dict[Labels, tuple[array[int], array[int]]] = {}
        self._weights: dict[int, int] = {}
        self._texts: dict[int, str] = {}
        self._drawn: dict[int, tuple[str, str]] = {}
        self._drawn_below = _NO_LIMIT
        self.replies = 0

    def add(self, case: int, reply_key: int, reply: str, labels: Labels, sent: str = "") -> None:
        keys, cases = self._trials.get(labels) or self._new_arrays(labels)
        keys.append(reply_key)
        cases.append(case)
        if reply_key != NO_REPLY:
            self.replies += 1
            if reply_key in self._weights:
                self._weights[reply_key] += 1
            else:
                self._weights[reply_key], self._texts[reply_key] = 1, reply[:_SAMPLE_LENGTH]
                if len(self._weights) > _MOST_SAMPLES:
                    self._forget_the_rarest()
                if reply_key < self._drawn_below:
                    self._draw(reply_key, (reply[:_DRAWN_LENGTH], sent[:_DRAWN_LENGTH]))

    def extend(self, other: Self) -> None:
        for labels, more in other._trials.items():
            for mine, theirs in zip(self._trials.get(labels) or self._new_arrays(labels), more, strict=True):
                mine.extend(theirs)
        self.replies += other.replies
        for key, weight in other._weights.items():
            self._weights[key] = self._weights.get(key, 0) + weight
            self._texts.setdefault(key, other._texts[key])
            if len(self._weights) > _MOST_SAMPLES:
                self._forget_the_rarest()
        self._drawn_below = min(self._drawn_below, other._drawn_below)
        for key, texts in other._drawn.items():
            self._draw(key, texts)

    def join_cases(self, originals: Mapping[int, int]) -> None:
        for _, cases in self._trials.values():
            cases[:] = array("Q", (originals.get(case, case) for case in cases))

    @property
    def has_every_text(self) -> bool:
        return self._drawn_below == _NO_LIMIT

    def cases(self) -> Iterator[int]:
        return chain.from_iterable(cases for _, cases in self._trials.values())

    def cases_with(self, reply_keys: AbstractSet[int]) -> Iterator[int]:
        """One for each trial that got one of the replies."""
        for keys, cases in self._trials.values():
            yield from compress(cases, map(reply_keys.__contains__, keys))

    def cases_by_labels(self) -> Iterator[tuple[Labels, "array[int]"]]:
        return ((labels, cases) for labels, (_, cases) in self._trials.items())

    def remove(self, reply_keys: AbstractSet[int]) -> tuple[int, set[int]]:
        """Returns how many trials got the replies, and the cases that now have no clean trial."""
        removed = list(self.cases_with(reply_keys))
        lost = set(removed)
        for keys, cases in self._trials.values() if removed else ():
            kept = bytes(key not in reply_keys for key in keys)
            cases[:], keys[:] = array("Q", compress(cases, kept)), array("I", compress(keys, kept))
            lost.difference_update(cases)
        self.replies -= len(removed)
        return len(removed), lost

    def _new_arrays(self, labels: Labels) -> "tuple[array[int], array[int]]":
        return self._trials.setdefault(labels, (array("I"), array("Q")))

    def _forget_the_rarest(self) -> None:
        least = min(self._weights.values())
        self._weights = {key: each - least for key, each in self._weights.items() if each > least}
        self._texts = {key: self._texts[key] for key in self._weights}

    def _draw(self, key: int, texts: tuple[str, str]) -> None:
        self._drawn.setdefault(key, texts)
        if len(self._drawn) > _MOST_SAMPLES:
            del self._drawn[highest := max(self._drawn)]
            self._drawn_below = min(self._drawn_below, highest)


def replies_in(trials: Sequence[CleanTrials]) -> list[Reply]:
    """The frequent replies, commonest first, then a draw of the others that is weighted to stand for them."""
    total = sum(each.replies for each in trials)
    below = min(each._drawn_below for each in trials)
    drawn = {key: texts for each in trials for key, texts in each._drawn.items() if key < below}
    texts = {key: text for each in trials for key, text in each._texts.items()}
    known = texts.keys() | drawn.keys()
    keys = chain.from_iterable(keys for each in trials for keys, _ in each._trials.values())
    counts = Counter(filter(known.__contains__, keys))
    frequent = {key for key, count in counts.items() if count * _MOST_SAMPLES > total and key in texts}
    rare = drawn.keys() - frequent
    scale = (total - sum(counts[key] for key in frequent)) / (sum(counts[key] for key in rare) or 1)
    replies = [Reply(key, counts[key], counts[key] * scale, *drawn[key]) for key in rare]
    for key in frequent:
        text, sent = drawn.get(key, ("", ""))
        text = text if 0 < len(text) < _DRAWN_LENGTH else texts[key]
        replies.append(Reply(key, counts[key], counts[key], text, sent))
    return sorted(replies, key=lambda reply: (-reply.trials, reply.key))
