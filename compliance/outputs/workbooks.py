"""Tables as CSV and as workbooks. Text stays text, and the same content gives the same bytes."""

import csv
import datetime as dt
import io
import textwrap
import zipfile
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from openpyxl import Workbook
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from compliance.outputs.cells import MOST_CHARACTERS, cell_text
from compliance.outputs.wording import one_line

Cell = str | int | float | dt.date | None

_PERCENT_COLUMNS = ("Upper bound", "Tolerance")
_STATUS_COLOURS = {
    **dict.fromkeys(("gap", "fail", "failed"), "F6C9C4"),
    **dict.fromkeys(("accepted", "partial", "inconclusive"), "FCE8B2"),
    **dict.fromkeys(("not-assessed", "untested", "no-evidence"), "E3E3E3"),
    **dict.fromkeys(("met", "pass", "holds"), "C9E7CB"),
}
_WRAPPED = Alignment(wrap_text=True, vertical="top", horizontal="left")
_HEADING_FONT = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
_HEADING_FILL = PatternFill("solid", fgColor="263445")


class Table(NamedTuple):
    title: str
    widths: dict[str, int]  # by heading, in characters
    rows: list[list[Cell]]


class Summary(NamedTuple):
    title: str
    facts: Sequence[tuple[str, str]]
    counts: Sequence[Sequence[Cell]] = ()  # a small table above the facts, with its heading


def csv_bytes(rows: Iterable[Sequence[Cell]], encoding: str = "utf-8-sig") -> bytes:
    """Excel reads a file without a byte-order mark as a legacy code page."""
    stream = io.StringIO()
    csv.writer(stream, quoting=csv.QUOTE_ALL).writerows(map(cell_text, row) for row in rows)
    return stream.getvalue().encode(encoding)


def xlsx_bytes(title: str, day: dt.date, sheets: Iterable[Table | Summary]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for each in sheets:
        sheet = _new_sheet(book, each.title)
        _write_table(sheet, each) if isinstance(each, Table) else _write_summary(sheet, each)
    book.properties.creator, book.properties.title = "gapgraph", title
    book.properties.created = book.properties.modified = dt.datetime.combine(day, dt.time())
    return stable_bytes(book)


class _InMemoryWriter(ExcelWriter):
    """openpyxl passes each sheet through a temporary file, and prints a traceback if that is full."""

    def write_worksheet(self: Any, ws: Any) -> None:
        ws._drawing = SpreadsheetDrawing()
        writer: Any = WorksheetWriter(ws, io.BytesIO())
        writer.write()
        ws._rels = writer._rels
        self._archive.writestr(ws.path[1:], writer.read())
        self.manifest.append(ws)


def stable_bytes(book: Workbook) -> bytes:
    """`Workbook.save` stamps the clock on the properties, and zipfile stamps it on each member."""
    stamped, stable = io.BytesIO(), io.BytesIO()
    _InMemoryWriter(book, zipfile.ZipFile(stamped, "w")).save()
    with zipfile.ZipFile(stamped) as parts, zipfile.ZipFile(stable, "w") as archive:
        for name in parts.namelist():
            member = zipfile.ZipInfo(name)
            member.create_system = 0
            archive.writestr(member, parts.read(name), zipfile.ZIP_DEFLATED)
    return stable.getvalue()


def _new_sheet(book: Workbook, title: str) -> Worksheet:
    sheet: Worksheet = book.create_sheet(title)
    sheet.page_setup.orientation = "landscape"
    sheet.page_setup.fitToHeight = 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]
    return sheet


def _write_row(sheet: Worksheet, number: int, values: Sequence[Cell], *, heading: bool = False) -> None:
    for column, value in enumerate(values, 1):
        if value is None or value == "":
            continue
        text = one_line(value, MOST_CHARACTERS) if isinstance(value, str) else None
        cell = sheet.cell(number, column, value if text is None else text)
        cell.alignment = _WRAPPED
        if text is not None:
            cell.data_type = "s"  # openpyxl would make a formula of "=1+1" and an error of "#N/A"
            cell.quotePrefix = text.startswith(("=", "+", "-", "@"))  # and it stays text when edited
        if heading:
            cell.font, cell.fill = _HEADING_FONT, _HEADING_FILL


def _write_table(sheet: Worksheet, table: Table) -> None:
    _write_row(sheet, 1, list(table.widths), heading=True)
    for number, row in enumerate(table.rows, 2):
        _write_row(sheet, number, row)
        sheet.row_dimensions[number].height = max(map(_height, row, table.widths.values()))
        for column, (name, value) in enumerate(zip(table.widths, row, strict=True), 1):
            if name == "Status" and (colour := _STATUS_COLOURS.get(str(value))):
                sheet.cell(number, column).fill = PatternFill("solid", fgColor=colour)
            elif name in _PERCENT_COLUMNS:
                sheet.cell(number, column).number_format = "0.00%"
    for column, width in enumerate(table.widths.values(), 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = "A2"
    sheet.print_options.gridLines = True
    sheet.print_title_rows = "1:1"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(table.widths))}{len(table.rows) + 1}"


def _height(cell: Cell, width: int) -> int:
    """In points. Not every program grows a row to fit wrapped text, and none allows more than 409."""
    lines = textwrap.wrap(str(cell)[:4000], width) if isinstance(cell, str) else []
    return min(409, 15 * max(1, len(lines)))


def _write_summary(sheet: Worksheet, summary: Summary) -> None:
    for number, row in enumerate(summary.counts, 1):
        _write_row(sheet, number, row, heading=number == 1)
    last_column, width = 8, 15
    for number, (label, text) in enumerate(summary.facts, len(summary.counts) + 1 + bool(summary.counts)):
        _write_row(sheet, number, [label, text])
        sheet.merge_cells(start_row=number, end_row=number, start_column=2, end_column=last_column)
        sheet.row_dimensions[number].height = _height(text, width * (last_column - 1))
    for column in range(1, last_column + 1):
        sheet.column_dimensions[get_column_letter(column)].width = 32 if column == 1 else width
