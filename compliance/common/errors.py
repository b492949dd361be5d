"""The one error that users see: what is wrong, where, and the way out."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple, Self


class Problem(NamedTuple):
    message: str
    where: str = ""
    hint: str = ""

    def __str__(self) -> str:
        place = f"{self.where}: " if self.where else ""
        way_out = f"\n  {self.hint}" if self.hint else ""
        return f"{place}{self.message}{way_out}"


class InputError(Exception):
    """Bad usage or input. `problems` lists everything that was found, not only the first fault."""

    def __init__(self, message: str, where: str = "", hint: str = "") -> None:
        super().__init__(message, where, hint)
        self.problems: tuple[Problem, ...] = (Problem(message, where, hint),)

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> Self:
        found = tuple(problems)
        error = cls(*found[0])
        error.problems = found
        return error

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def raise_all(problems: Iterable[Problem]) -> None:
    if found := list(dict.fromkeys(problems)):
        raise InputError.of(found)


def refuse_newer_format(version: int, newest: int, where: str) -> None:
    if version > newest:
        message = f"has format version {version}; this release reads up to {newest}"
        raise InputError(message, where, "Upgrade gapgraph.")


def did_you_mean(name: str, known: Iterable[str], otherwise: str = "") -> str:
    by_folded = {candidate.casefold(): candidate for candidate in known}
    close = get_close_matches(name.casefold(), by_folded, n=3, cutoff=0.6)
    return f"Did you mean {' or '.join(repr(by_folded[match]) for match in close)}?" if close else otherwise
