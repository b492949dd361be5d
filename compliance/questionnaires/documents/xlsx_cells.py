"""The rows and cells in a worksheet's XML, and how to put text in them."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from lxml import etree

from compliance.questionnaires.documents.grid import Address, column_number, parse_area
from compliance.questionnaires.documents.package import (
    PRESERVE_SPACE,
    Element,
    is_on,
    local_name,
    sibling_tag,
)

_BEFORE_CALCULATION = ("sheets", "functionGroups", "externalReferences", "definedNames")
_column_number = cache(column_number)


def _rows_of(sheet: Element) -> Iterator[tuple[int, Element]]:
    number = 0
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        number = int(row.get("r") or number + 1)
        yield number, row


def _cells_in(row: Element) -> Iterator[tuple[int, Element]]:
    column = 0
    for cell in row.iterchildren("{*}c"):
        column = _column_number(cell.get("r", "").rstrip("0123456789")[:3]) or column + 1
        yield column, cell


def cells_of(sheet: Element) -> Iterator[tuple[Address, Element]]:
    for number, row in _rows_of(sheet):
        yield from ((Address(number, column), cell) for column, cell in _cells_in(row))


class Styles:
    """A cell that the file does not list takes the style of its row or column."""

    def __init__(self, sheet: Element) -> None:
        self._rows = dict(_rows_of(sheet))
        self._columns = sheet.findall("{*}cols/{*}col")
        self.hidden_rows = {number for number, row in self._rows.items() if is_on(row.get("hidden"))}

    def of(self, address: Address) -> str:
        if (row := self._rows.get(address.row)) is not None:
            if (cell := dict(_cells_in(row)).get(address.column)) is not None:
                return cell.get("s", "0")
            if is_on(row.get("customFormat")):
                return row.get("s", "0")
        return self._of_column(address.column, "style") or "0"

    def hides(self, address: Address) -> bool:
        return address.row in self.hidden_rows or is_on(self._of_column(address.column, "hidden"))

    def _of_column(self, column: int, attribute: str) -> str | None:
        spans = (
            span for span in self._columns if int(span.get("min", "0")) <= column <= int(span.get("max", "0"))
        )
        return next((span.get(attribute) for span in spans), None)


def write_cells(sheet: Element, texts: Mapping[Address, str]) -> None:
    """Inline strings need no change to the shared strings, and are never read as formulas."""
    rows, styles = dict(_rows_of(sheet)), Styles(sheet)
    for number, row in rows.items():
        row.set("r", str(number))
    for address, text in sorted(texts.items()):
        style = styles.of(address)
        if address.row not in rows:
            rows[address.row] = sheet.makeelement(sibling_tag(sheet, "row"), {"r": str(address.row)})
            sheet.findall("{*}sheetData")[0].insert(
                sum(number < address.row for number in rows), rows[address.row]
            )
        cell = _cell(rows[address.row], address)
        cell.clear()
        cell.attrib.update({"r": str(address), "s": style, "t": "inlineStr"})
        holder = etree.SubElement(cell, sibling_tag(cell, "is"))
        etree.SubElement(holder, sibling_tag(cell, "t"), {PRESERVE_SPACE: "preserve"}).text = re.sub(
            "_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text
        )
    _widen(sheet, list(texts))


def _cell(row: Element, address: Address) -> Element:
    cells = dict(_cells_in(row))
    if address.column not in cells:
        for column, cell in cells.items():
            cell.set("r", str(Address(address.row, column)))
        cells[address.column] = row.makeelement(sibling_tag(row, "c"))
        row.insert(sum(column < address.column for column in cells), cells[address.column])
        if "spans" in row.attrib:
            del row.attrib["spans"]
    return cells[address.column]


def _widen(sheet: Element, written: list[Address]) -> None:
    """Streaming readers stop at the declared size."""
    for dimension in sheet.iterfind("{*}dimension"):
        if (area := parse_area(dimension.get("ref", ""))) and not all(map(area.holds, written)):
            rows, columns = zip(*area, *written, strict=True)
            dimension.set("ref", f"{Address(min(rows), min(columns))}:{Address(max(rows), max(columns))}")


def recalculate_on_opening(book: Element) -> Element:
    settings = book.find("{*}calcPr")
    if settings is None:
        settings = book.makeelement(sibling_tag(book, "calcPr"))
        [child for child in book if local_name(child) in _BEFORE_CALCULATION][-1].addnext(settings)
    settings.set("fullCalcOnLoad", "1")
    return book
