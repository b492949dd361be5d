"""The rows of an own-results file, the same from CSV, XLSX and JSON."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

import msgspec

from compliance.common.errors import InputError, did_you_mean
from compliance.evidence.readers.own.columns import (
    COLUMNS_HINT,
    ESSENTIAL,
    NAMES,
    Columns,
    columns_of,
    is_header,
    missing_columns,
)
from compliance.inputs.cells import CellError
from compliance.inputs.files import InputFile
from compliance.inputs.json_files import first_record, json_records
from compliance.inputs.table_files import table_format, tables_in
from compliance.inputs.tables import Row, Table, column_key

T = TypeVar("T")


class Record(NamedTuple):
    place: str
    where: str
    cells: dict[str, str]  # by column; an empty cell is there, an absent column is not
    columns: Columns
    sheet: str = ""
    comma_may_be_decimal: bool = False
    fault: str = ""
    is_cut: bool = False
    others: tuple[tuple[str, str], ...] = ()  # the key and cell of each ignored column

    def read(self, column: str, parse: Callable[[str], T]) -> T:
        """A cell that has to be filled in."""
        if not (text := self.cells.get(column, "")):
            raise InputError(f"{column} is empty", self.where, "Fill it in, or remove the row.")
        try:
            return parse(text)
        except CellError as error:
            raise InputError(f"{column} {error}", self.where, error.hint) from None


def format_of(file: InputFile) -> str:
    """Empty unless the file holds own results."""
    if file.outline:
        first = {column_key(name): value for name, value in first_record(file).items()}
        # A trace may carry a case and an outcome too, beside its list of messages.
        is_ours = not missing_columns(
            first.keys() & {*NAMES, "case", "outcome", "trials", "failures"}
        ) or not any(isinstance(value, list | dict) for value in first.values())
        return "JSON" if is_ours and is_header(first) else ""
    return table_format(file, is_header)


def records(file: InputFile) -> Iterator[Record]:
    if file.outline:
        yield from _from_json(file)
    else:
        for table in tables_in(file, is_header, COLUMNS_HINT):
            yield from _from_table(table, file)


def _from_table(table: Table, file: InputFile) -> Iterator[Record]:
    found = columns_of(tuple(table.keys))
    places = table.columns(found.keys.values())
    columns = {name: places[key] for name, key in found.keys.items()}
    if missing := missing_columns(columns):
        others = [
            cell for cell, key in zip(table.header.cells, table.keys, strict=True) if key in found.ignored
        ]
        guess = did_you_mean(missing[0], others).replace("Did you mean", "Is it")
        message = f"has no column {' or '.join(map(repr, missing))}"
        raise InputError(message, table.where(table.header.number), f"{guess} {COLUMNS_HINT}".strip())
    width = len(table.header.cells)
    ignored = [(key, index) for index, key in enumerate(table.keys[:width]) if key in found.ignored]
    needed = 1 + max(index for name, index in columns.items() if name in ESSENTIAL)
    fewest = 0  # of the cells in a row above; people who type a table leave optional ones off the end
    for row, is_last in _marking_last(table.rows):
        cells = row.cells + [""] * (width - len(row.cells))
        surplus = table.separator and any(cells[width:])
        yield Record(
            table.place(row.number),
            table.where(row.number),
            {name: cells[index] for name, index in columns.items()},
            found,
            table.sheet,
            comma_may_be_decimal=table.separator != ",",
            fault=f"has {len(cells)} cells, and the header has {width}" if surplus else "",
            is_cut=is_last and not table.sheet and _is_cut(row, max(needed, fewest), file),
            others=tuple((key, cells[index]) for key, index in ignored),
        )
        fewest = min(fewest or width, len(row.cells))


def _marking_last(rows: Iterator[Row]) -> Iterator[tuple[Row, bool]]:
    held = next(rows, None)
    while held:
        following = next(rows, None)
        yield held, following is None
        held = following


def _is_cut(row: Row, needed: int, file: InputFile) -> bool:
    if len(row.cells) >= needed:
        return False
    last = b""
    for chunk in file.chunks():
        last = chunk[-1:] or last
    return last not in (b"\n", b"\r")


def _from_json(file: InputFile) -> Iterator[Record]:
    for place, item in json_records(file, dict[str, Any]):
        line = place.removeprefix("line ")
        where = f"{file.name}:{line}" if line != place else f"{file.name}, {place}"
        values = {column_key(name): value for name, value in item.items()}
        found = columns_of(tuple(values))
        cells = {name: _text(name, values[key]) for name, key in found.keys.items()}
        is_twice = len(values) < len(item) and len(cells) < sum(
            column_key(name) not in found.ignored for name in item
        )
        fault = "names one column twice, in different spellings" if is_twice else ""
        if missing := missing_columns(cells):
            fault = f"has no key {' or '.join(map(repr, missing))}"
        others = ((key, values[key]) for key in found.ignored)
        plain = tuple((key, str(value)) for key, value in others if isinstance(value, str | int))
        yield Record(place, where, cells, found, fault=fault, others=plain)


def _text(key: str, value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    if key in ("failure_mode", "aspect") and isinstance(value, list):
        return ",".join(map(str, value))
    if isinstance(value, float) and value.is_integer() and key != "version":
        value = int(value)
    return "" if value is None else msgspec.json.encode(value, order="sorted").decode()
