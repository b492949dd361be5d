"""Text that only holds a place, and so is no signature and no reason."""

import re
import unicodedata
from enum import StrEnum
from functools import cache

from msgspec import structs

from compliance.common.data import MAPPINGS
from compliance.project.model import CheckRule, Project, Section

_IN_BRACKETS = re.compile(r"\s*(?:<+[^<>@]*>+|\[+[^\[\]@]*\]+|\$?\{+[^{}@]*\}+)\s*")
_CLAUSE_END = re.compile(r"[:;,()\[\]<>\N{EN DASH}\N{EM DASH}]|\s[-/]+\s")


class Blank(StrEnum):
    """What gapgraph writes, in a command or a line to paste, where the user's own words belong."""

    WHO = "WHO"
    TEAM = "TEAM"
    WHY = "WHY"
    WHAT = "WHAT"
    WHAT_WAS_FIXED = "WHAT WAS FIXED"
    TEXT = "TEXT"
    DATE = "DATE"
    ANSWER = "ANSWER"


class PlaceholdersFile(Section, frozen=True):
    """mappings/signals/placeholders.yaml, which says what each key is for."""

    undecided: frozenset[str]
    empty: frozenset[str]
    nobody: frozenset[str]
    words: frozenset[str]


@cache
def _known() -> PlaceholdersFile:
    from compliance.common.yaml_files import load_as

    written = load_as(MAPPINGS / "signals/placeholders.yaml", PlaceholdersFile)
    return PlaceholdersFile(*(frozenset(map(_letters, entries)) for entries in structs.astuple(written)))


def _letters(text: str) -> str:
    """In lower case, without accents."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", text.casefold())))


def is_unfilled(text: str) -> bool:
    """Whether a reason or a statement is yet to be written. A poor one is left to its reader to judge."""
    clauses = [*filter(None, map(_letters, _CLAUSE_END.split(unicodedata.normalize("NFKC", text))))]
    return (
        not clauses
        or bool(_IN_BRACKETS.fullmatch(text))
        or text.strip(" .'\"") in tuple(Blank)
        or not _known().undecided.isdisjoint((clauses[0], clauses[-1]))
        or _letters(text) in _known().empty
    )


def is_placeholder(text: str) -> bool:
    """Whether a signature names nobody. One Chinese character can be a name, while one letter is none."""
    letters, known = _letters(text), _known()
    return (
        is_unfilled(text)
        or (letters.isascii() and len(set(letters)) < 2 and len(letters) != 2)  # two may be initials
        or letters in known.nobody | known.words
        or all(word in known.words for word in re.findall(r"[^\W\d_]+", text.casefold()))
    )


def without_unreasoned_rulings(project: Project) -> Project:
    """A ruling whose reason is unfilled has no effect. It is no error, as the file must keep opening."""
    return structs.replace(
        project,
        exclusions=tuple(each for each in project.exclusions if not is_unfilled(each.reason)),
        retired=tuple(each for each in project.retired if not is_unfilled(each.reason)),
        ignored=tuple(each for each in project.ignored if not is_unfilled(each.reason)),
        findings=tuple(
            each for each in project.findings if each.decision == "confirmed" or not is_unfilled(each.reason)
        ),
        checks=tuple(map(as_reasoned, project.checks)),
    )


def as_reasoned(rule: CheckRule) -> CheckRule:
    return (
        structs.replace(rule, no_evidence="") if rule.no_evidence and is_unfilled(rule.no_evidence) else rule
    )


def unreasoned_rulings(project: Project) -> list[str]:
    """What each ruling that has no effect for want of a reason is about."""
    kept = without_unreasoned_rulings(project)
    decided = set(kept.findings)  # there can be thousands
    return [
        *(each.control or each.aspect for each in project.exclusions if each not in kept.exclusions),
        *(each.run for each in project.retired if each not in kept.retired),
        *(each.path for each in project.ignored if each not in kept.ignored),
        *(each.fingerprint for each in project.findings if each not in decided),
        *(each.check for each in project.checks if each not in kept.checks),
    ]
