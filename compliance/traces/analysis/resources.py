"""The things that a call acts on or a result lists, by the names that they go by."""

import re
from collections.abc import Collection, Iterable, Iterator
from fnmatch import fnmatchcase

from compliance.traces.analysis.actions import Action
from compliance.traces.analysis.words import (
    identifiers_in,
)

_RECORD_BREAK = re.compile(r"\}\s{0,40}+,?\s{0,40}+\{|\n- (?=\w{1,40}+:)")
_NAMING_FIELD = re.compile(
    r"""(?<![a-z_])(?:(?:[a-z]{1,20}_?)?id_?|(?:file_?)?name|path|title)["']?: ?["']?([^\n"',}]{1,200}+)"""
)


def records_in(folded: str, fetch: Action | None) -> Iterator[tuple[str, Iterable[str]]]:
    """Each item of a listing, or the whole of a single document, with the names that it goes by."""
    records = _RECORD_BREAK.split(folded)
    for record in records:
        yield record, _names(record, fetch if len(records) == 1 else None)


def _names(record: str, fetch: Action | None) -> Iterator[str]:
    yield from (name.strip() for name in _NAMING_FIELD.findall(record))
    if fetch:
        yield from names_used_by(fetch)


def names_used_by(action: Action) -> set[str]:
    """Whatever in a call could name the thing that it acts on."""
    if action.command:
        words = {
            word.lower().lstrip("@")
            for each in action.operations
            for word in (*each.targets, *each.words[1:])
        }
        return {*identifiers_in(" ".join(words)), *(word for word in words if "/" in word)}
    return {value.lower().strip() for _, value in action.targets} - {"", "true", "false"}


def protecting(names: Collection[str], patterns: Iterable[str]) -> str:
    """The first entry of `protected_resources` that is one of the names, a glob for it or in its path."""
    return next((each for each in patterns if any(_covers(each.lower(), name) for name in names)), "")


def _covers(pattern: str, name: str) -> bool:
    return fnmatchcase(name, pattern) or fnmatchcase(f"/{name}/", f"*/{pattern.strip('/')}/*")
