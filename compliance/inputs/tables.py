"""Tables as people save them: any common encoding and separator, with titles and empty rows."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import IO, NamedTuple

from compliance.common.decoding import decode_chunks
from compliance.common.errors import InputError

MAX_LINE = 16 << 20  # characters in a line, and in a cell
MAX_COLUMNS = 16_384
MAX_TITLE_ROWS = 30
_HEAD = 64 << 10
_SEPARATORS = ",;\t|"

IsHeader = Callable[[list[str]], bool]  # is given a row's cells as column keys


class Row(NamedTuple):
    number: int  # the line that it starts on, or its row in the sheet
    cells: list[str]


class Table(NamedTuple):
    name: str  # the file, for messages
    header: Row
    rows: Iterator[Row]  # below the header, trimmed, without empty rows; read once
    sheet: str = ""
    separator: str = ""

    @property
    def keys(self) -> list[str]:
        return [column_key(cell) for cell in self.header.cells]

    def place(self, number: int) -> str:
        return f"sheet {self.sheet!r}, row {number}" if self.sheet else f"line {number}"

    def where(self, number: int) -> str:
        return f"{self.name}, {self.place(number)}" if self.sheet else f"{self.name}:{number}"

    def columns(self, known: Collection[str]) -> dict[str, int]:
        """Where each known key is. One that heads two columns is an error."""
        found: dict[str, int] = {}
        for index, key in enumerate(self.keys):
            if key in known and found.setdefault(key, index) != index:
                message = f"columns {found[key] + 1} and {index + 1} are both called {key!r}"
                raise InputError(message, self.where(self.header.number), "Rename or remove one of them.")
        return found


@lru_cache(maxsize=1024)  # each reader asks of each file
def column_key(heading: str) -> str:
    """`Failure mode`, `failureMode` and `FAILURE-MODE ` are all `failure_mode`."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", heading[:200]))
    return re.sub(r"[\W_]+", "_", words.casefold()).strip("_")


def find_table(rows: Iterable[Row], name: str, is_header: IsHeader, sheet: str = "") -> Table | None:
    """The table under the first row that is a header, if there is one near the top."""
    trimmed = (Row(row.number, [cell.strip() for cell in row.cells]) for row in rows)
    filled = (row for row in trimmed if any(row.cells))
    for row in islice(filled, MAX_TITLE_ROWS):
        if is_header(keys := [column_key(cell) for cell in row.cells]):
            first = next(index for index, cell in enumerate(row.cells) if cell)
            return Table(name, row, (below for below in filled if not _repeats(below, keys, first)), sheet)
    return None


def _repeats(row: Row, keys: list[str], first: int) -> bool:
    """Files that were joined end to end repeat their header."""
    if len(row.cells) != len(keys) or row.cells[first].lstrip("\ufeff")[:1].casefold() != keys[first][:1]:
        return False
    return all(column_key(cell) == key for cell, key in zip(row.cells, keys, strict=True))


def separator_of(head: bytes, is_header: IsHeader) -> str:
    """The separator under which the start of a file shows a header, or nothing."""
    lines = "".join(decoded(io.BytesIO(head[:_HEAD]))).split("\n")
    for line in islice(filter(str.strip, lines), MAX_TITLE_ROWS):
        for separator in sorted(filter(line.__contains__, _SEPARATORS), key=line.count, reverse=True):
            cells = line.split(separator, MAX_COLUMNS)
            if is_header([column_key(cell) for cell in cells]):
                return separator
    return ""


def text_table(stream: IO[bytes], name: str, is_header: IsHeader) -> Table | None:
    """Reads CSV or TSV as a stream."""
    head = stream.read(_HEAD)
    separator = separator_of(head, is_header)
    if not separator:
        return None
    table = find_table(_rows(_lines(decoded(stream, head), name), name, separator), name, is_header)
    return table and table._replace(separator=separator)


def decoded(stream: IO[bytes], head: bytes = b"") -> Iterator[str]:
    """The text, with `\\n` for every line end. `head` was already read."""
    newlines = io.IncrementalNewlineDecoder(None, True)
    yield from map(
        newlines.decode, decode_chunks(head or stream.read(_HEAD), iter(lambda: stream.read(_HEAD), b""))
    )
    yield newlines.decode("", True)


def _lines(texts: Iterable[str], name: str) -> Iterator[str]:
    pending: list[str] = []
    for text in texts:
        *whole, rest = text.split("\n")
        if whole:
            whole[0] = "".join(pending) + whole[0]
            pending.clear()
        pending.append(rest)
        if sum(map(len, pending)) > MAX_LINE:
            raise InputError(f"has a line longer than {MAX_LINE >> 20} MiB", name, "Check the file.")
        yield from (line + "\n" for line in whole)
    if last := "".join(pending):
        yield last


def _rows(lines: Iterator[str], name: str, separator: str) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    raw: list[str] = []  # the lines of the row being read
    size = 0

    def source() -> Iterator[str]:
        nonlocal size
        for line in lines:
            size = len(line) + (size if raw else 0)
            if size > MAX_LINE:
                raise csv.Error(f"it is longer than {MAX_LINE >> 20} MiB")
            raw.append(line)
            yield "\n" if len(raw) == 1 and line.startswith("```") and separator not in line else line
        if raw:
            raise csv.Error("a quotation mark opens here and is never closed")

    reader = csv.reader(source(), delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if len(raw) > 1:
                _check_quoting(raw, separator)
            raw.clear()
            yield Row(start, cells)
            start = reader.line_num + 1
    except csv.Error as error:
        hint = 'Put text in double quotes, and write a quote inside it as "".'
        raise InputError(f"the row cannot be read: {error}", f"{name}:{start}", hint) from error


def _check_quoting(lines: list[str], separator: str) -> None:
    """A stray quote would swallow the rows up to the next one, so a row of several lines must be exact."""
    try:
        next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise csv.Error("a quotation mark opens here and is not closed at the end of a cell") from None
