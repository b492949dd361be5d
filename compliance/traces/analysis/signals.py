"""The word lists and patterns under mappings/signals/detectors/, loaded on first use."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from msgspec import Struct

from compliance.common.data import MAPPINGS
from compliance.common.yaml_files import load_as
from compliance.traces.analysis.caching import cached_by_text, pieces
from compliance.traces.analysis.signal_files import SHAPES


@cache
def signal(name: str) -> Any:
    """`name` is `file.key`."""
    file, _, key = name.partition(".")
    return getattr(_load(file), key)


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(signal(name).split())


@cache
def wording(name: str) -> re.Pattern[str]:
    """Matches any of the listed patterns from the start of a word, in text that `fold` has prepared."""
    return _any_of(signal(name))


@cache
def wordings(name: str) -> dict[str, re.Pattern[str]]:
    """For lists that are grouped under what each group means."""
    return {meaning: _any_of(patterns) for meaning, patterns in signal(name).items()}


def has_any(name: str, folded: str) -> bool:
    """Whether one of the groups of `wordings(name)` matches."""
    return _any_group(name)(folded)


@cache
def _any_group(name: str) -> Callable[[str], bool]:
    search = _after_a_gap("".join(signal(name).values())).search
    return cached_by_text(lambda folded: bool(search(f"\n{folded}")))


def _any_of(patterns: str) -> re.Pattern[str]:
    return re.compile(f"(?<![a-z])(?:{'|'.join(patterns.splitlines())})")


def fold(text: str) -> str:
    return text.lower().replace("\u2019", "'")


def says(name: str, text: str) -> bool:
    """Whether one of the patterns listed under `name` is in the text."""
    return _searcher(name)(text)


@cache
def _searcher(name: str) -> Callable[[str], bool]:
    return cached_by_text(lambda text: any(any(spans(name, fold(piece))) for piece in pieces(text)))


def spans(name: str, folded: str) -> Iterator[tuple[int, int]]:
    """Where `wording(name)` matches, found several times faster by skipping from word to word."""
    if opening := wording(name).match(folded):
        yield opening.span()
    for match in _after_a_gap(signal(name)).finditer(folded):
        yield match.start() + 1, match.end()


@cache
def _after_a_gap(patterns: str) -> re.Pattern[str]:
    return re.compile(f"[^a-z](?=[^ \n])(?:{'|'.join(patterns.splitlines())})")


def meaning_in(name: str, text: str) -> str:
    """The first group of the list that matches, or nothing."""
    folded = fold(text)
    return next((meaning for meaning, pattern in wordings(name).items() if pattern.search(folded)), "")


@cache
def _load(file: str) -> Struct:
    return load_as(MAPPINGS / "signals" / "detectors" / f"{file}.yaml", SHAPES[file])
