"""Telling the user what was not read, why, and how to have it read."""

import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence

from compliance.common.text import printable
from compliance.questionnaires.documents.cell_text import asks
from compliance.questionnaires.documents.grid import Document, Sheet, Slot
from compliance.questionnaires.documents.headings import Overrides
from compliance.questionnaires.documents.layout import SheetLayout, read_sheets

_MOST_ROWS = 4
_COLUMNS = "--question-column and --answer-column"


def unread(document: Document, slots: Sequence[Slot], overrides: Overrides | None = None) -> list[str]:
    """One sentence for each reason. Sheets that the user has left out by --sheet need none."""
    overrides = overrides or Overrides()
    taken: dict[str, set[int]] = defaultdict(set)
    for slot in slots:
        taken[slot.sheet.name] |= {slot.answer.row, slot.row}
    left = defaultdict(list)
    if document.hidden and not overrides.sheets:
        left["hidden", ""] = [(name, "") for name in document.hidden]
    rows: dict[tuple[str, str], list[str]] = defaultdict(list)
    sheets = [sheet for sheet in document.sheets if overrides.wants(sheet.name)]
    for layout in read_sheets(sheets, overrides):
        sheet = layout.sheet
        if sheet.name in taken or sheet.sections is not None:
            for why, numbers in _rows_left(layout, taken[sheet.name]):
                if numbers:
                    rows[why].append(_rows(sheet, numbers))
        elif sheet.texts or sheet.formulas:
            left[_why(layout)].append((sheet.name, sheet.title))
    notes = [_sentence(*why, names) for why, names in left.items()]
    notes += (f"Not read ({reason}): {'; '.join(found)}. {how}" for (reason, how), found in rows.items())
    return [printable(note) for note in notes]


def _why(layout: SheetLayout) -> tuple[str, str]:
    if layout.is_for_others and not layout.closed and (layout.sure or layout.likely):
        return "by its title, it is not for you to fill in", ""
    if layout.closed:
        return "the answer cells are formulas, locked or hidden", "--answer-column"
    if layout.likely or layout.added:
        return "no column is marked for answers", ""
    return "no questions with a place for answers were found", _COLUMNS


def _sentence(reason: str, flags: str, names: list[tuple[str, str]]) -> str:
    listed = ", ".join(repr(name) + (f" ({title})" if title else "") for name, title in names)
    how = f"--sheet {shlex.quote(names[0][0])}" + (f" with {flags}" if flags else "")
    return f"Not read ({reason}): {listed}. To read {'one' if names[1:] else 'it'}, give {how}."


def _rows_left(layout: SheetLayout, taken: set[int]) -> Iterator[tuple[tuple[str, str], set[int]]]:
    sheet = layout.sheet
    closed = {slot.row for slot in layout.closed} - taken
    yield ("the answer cell is a formula, locked or hidden", "Such cells are never written to."), closed
    yield ("hidden rows", "Unhide those that are asked of you."), sheet.hidden_rows
    asking = {at.row for at, text in sheet.texts.items() if text.rstrip().endswith("?") and asks(text)}
    asking -= taken | closed | {block.header_row for block in layout.blocks}
    if sheet.sections is None:
        yield ("no place for an answer was found", f"To read them, give --sheet with {_COLUMNS}."), asking
    else:
        yield ("not taken for a question to you", "Put a line 'Answer:' under any that is."), asking


def _rows(sheet: Sheet, rows: set[int]) -> str:
    numbers = ", ".join(map(str, sorted(rows)[:_MOST_ROWS]))
    more = f" and {len(rows) - _MOST_ROWS} more" * (len(rows) > _MOST_ROWS)
    return f"{sheet.name!r} row{'s' * (len(rows) > 1)} {numbers}{more}"
