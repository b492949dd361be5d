"""What every format is read into: sheets of cells, and the slots in them where answers belong."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from compliance.inputs.tables import MAX_COLUMNS

_ADDRESS = re.compile(r"\$?([A-Za-z]{0,3})\$?(\d{0,7})")
_LAST_ROW = 1_048_576


class Address(NamedTuple):
    """Counted from 1."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{column_letters(self.column)}{self.row}"


class Area(NamedTuple):
    first: Address
    last: Address

    def holds(self, address: Address) -> bool:
        return (
            self.first.row <= address.row <= self.last.row
            and self.first.column <= address.column <= self.last.column
        )


def column_letters(column: int) -> str:
    letters = ""
    while column:
        column, rest = divmod(column - 1, 26)
        letters = chr(ord("A") + rest) + letters
    return letters


def column_number(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(letters.upper()[::-1]))


def parse_area(reference: str) -> Area | None:
    """`B2`, `$B$2:$C$9`, `B:B` or `2:9`. None for anything else, such as a defined name."""
    corners = [_ADDRESS.fullmatch(corner) for corner in reference.split(":")]
    first, last = corners[0], corners[-1]
    if not first or not last or not any(first.groups()) or (len(corners) == 1 and not all(first.groups())):
        return None
    return Area(
        Address(int(first[2] or 1), column_number(first[1]) or 1),
        Address(int(last[2] or _LAST_ROW), column_number(last[1]) or MAX_COLUMNS),
    )


@dataclass
class Sheet:
    """A worksheet, a CSV file, or one table of a Markdown or Word document."""

    name: str
    texts: dict[Address, str]  # only cells that show something
    context: str = ""  # what says what it is about: its name, or the document's title and its heading
    formulas: set[Address] = field(default_factory=set)
    merges: list[Area] = field(default_factory=list)
    dropdowns: list[tuple[Area, tuple[str, ...]]] = field(default_factory=list)
    can_write: Callable[[Address], bool] = lambda address: True  # false if locked, hidden or absent
    is_drawn: bool = False  # a Word table: somebody drew each of its empty cells, and it has an edge
    is_part: bool = False  # of a document, all of whose tables make one form
    has_header: bool = False  # the format itself makes the first row one of headings
    hidden_rows: set[int] = field(default_factory=set)  # that hold a question
    bold: set[Address] = field(default_factory=set)
    width: int = 0  # of a document's table
    title: str = ""  # the last heading above a document's table
    question: str = ""  # in the text above a table that holds only its answer
    sections: dict[int, str] | None = None  # by row, where the format has already found the questions

    def text(self, address: Address) -> str:
        return self.texts.get(address, "")

    def dropdown(self, address: Address) -> tuple[str, ...]:
        return next((choices for area, choices in self.dropdowns if area.holds(address)), ())

    def merge_at(self, address: Address) -> Area | None:
        return next((area for area in self.merges if area.holds(address)), None)

    def span(self, address: Address) -> Area:
        """The merged area that the cell is in, or the cell alone."""
        return self.merge_at(address) or Area(address, address)

    def is_writable(self, address: Address) -> bool:
        merge = self.merge_at(address)
        return (
            address not in self.formulas and self.can_write(address) and (not merge or merge.first == address)
        )

    def rows(self) -> dict[int, dict[int, str]]:
        rows: dict[int, dict[int, str]] = {}
        for (row, column), text in sorted(self.texts.items()):
            rows.setdefault(row, {})[column] = text
        return rows


@dataclass(frozen=True)
class Slot:
    """One question and the cells that its answer and comment go in."""

    sheet: Sheet = field(repr=False, compare=False)
    question: str
    answer: Address
    comment: Address | None = None
    allowed: tuple[str, ...] = ()  # empty for free text
    section: str = ""
    hints: str = ""  # the row's other text, where a control id may be printed
    ticks: Mapping[str, Address] = field(default_factory=dict)  # where each answer has a column of its own
    new_headings: Mapping[Address, str] = field(default_factory=dict)  # of columns that the file lacks
    is_status: bool = False  # its column asks whether the row is complied with
    row: int = 0  # of the question


Edits = Mapping[str, Mapping[Address, str]]  # by sheet name


class Document(Protocol):
    sheets: list[Sheet]
    hidden: Sequence[str] = ()  # the names of sheets that were not opened
    encoding: str = "utf-8"

    def patched(self, edits: Edits) -> bytes:
        """The file with these cells replaced and all else as it was."""
