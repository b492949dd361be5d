"""The words by which the parts of a questionnaire are told apart."""

import re
from difflib import get_close_matches
from enum import StrEnum, auto
from functools import cache

from msgspec import Struct

from compliance.common.data import MAPPINGS
from compliance.common.yaml_files import load_as
from compliance.questionnaires.patterns import compiled

_NEAR = 0.83  # admits two swapped letters in a word of six


class Role(StrEnum):
    QUESTION = auto()
    STATEMENT = auto()  # holds the questions if no column is called that
    ANSWER = auto()
    STATUS = auto()  # holds the answers if no column is called that
    COMMENT = auto()
    EVIDENCE = auto()  # holds the comments if no column is called that
    OPTION = auto()
    TICK = auto()
    OTHER = auto()


class Heading(Struct, frozen=True, forbid_unknown_fields=True):
    """What a column is for, if the pattern is found in its heading."""

    role: Role
    pattern: str


class LayoutWords(Struct, frozen=True, forbid_unknown_fields=True):
    """The words by which the parts of a questionnaire are told apart."""

    headings: tuple[Heading, ...]
    spellings: tuple[str, ...]
    patterns: dict[str, str]


@cache
def _words() -> LayoutWords:
    return load_as(MAPPINGS / "questionnaire-layout.yaml", LayoutWords)


@cache
def pattern(name: str) -> re.Pattern[str]:
    return compiled(_words().patterns[name], _words().patterns)


def respelt(word: str) -> str:
    near = [known for known in _words().spellings if abs(len(known) - len(word)) <= 1]
    return next(iter(get_close_matches(word.casefold(), near, 1, _NEAR)), word)


@cache
def heading_patterns() -> tuple[tuple[Role, re.Pattern[str]], ...]:
    return tuple((each.role, compiled(each.pattern, _words().patterns)) for each in _words().headings)
