"""The evidence request: a workbook of what only people can answer. Filled in, it is read as attestations."""

import datetime as dt
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.formatting.rule import Rule
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from compliance.assessment.model import Assessment, SafeguardResult
from compliance.common.statuses import Basis, ControlStatus, Standing
from compliance.common.text import counted
from compliance.evidence.request_layout import (
    ANSWERS,
    FORMAT_LABEL,
    FORMAT_VERSION,
    TITLE,
    FactHeading,
    Heading,
)
from compliance.graph.facts import fact_questions
from compliance.outputs.cells import MOST_CHARACTERS
from compliance.outputs.wording import one_line
from compliance.outputs.workbooks import stable_bytes

_HEADER_ROW = 4
_DATE_HINT = "as in 2027-03-31"


class _Column(NamedTuple):
    width: int
    prompt: str = ""  # only a column to fill in has one
    choices: tuple[str, ...] = ()
    is_date: bool = False


_Columns = Mapping[str, _Column]
_BY = _Column(18, "The name or role of whoever stands behind the answer.")
_DATE = _Column(12, f"The day of the answer, {_DATE_HINT}.", is_date=True)
_COLUMNS: _Columns = {
    Heading.TITLE: _Column(22),
    Heading.QUESTION: _Column(48),
    Heading.ANSWER: _Column(
        14, "Yes only if all of it is true today. Inherited: a supplier does it.", (*ANSWERS,)
    ),
    Heading.BY: _BY,
    Heading.DATE: _DATE,
    Heading.EXPIRES: _Column(13, "Optional. The last day on which the answer holds.", is_date=True),
    Heading.HOW: _Column(32, "Optional. Questionnaire answers quote it to customers word for word."),
    Heading.DOCUMENTS: _Column(22, "Optional. Files or folders, relative to this workbook, separated by ;"),
    Heading.NOTE: _Column(24, "Optional. It is printed in the report."),
    Heading.DETAIL: _Column(22, "For Not applicable, the reason. For Inherited, the supplier."),
    Heading.DUE: _Column(12, "Optional. For Partly or Planned, when it will be in place.", is_date=True),
    Heading.EVIDENCE: _Column(48),
    Heading.CONTROLS: _Column(36),
    Heading.STANDING: _Column(26),
    Heading.REVIEWER: _Column(18, "Optional. Someone else, who read the documents. It raises the assurance."),
    Heading.REVIEW_DATE: _Column(14, f"The day of the review, {_DATE_HINT}.", is_date=True),
    Heading.EFFECTIVE: _Column(18, "Did the reviewer find that it works?", ("Yes", "No")),
    Heading.CONCLUSION: _Column(26, "What the reviewer concluded."),
    Heading.START: _Column(14, "Optional. A period of 90 days or more that was sampled.", is_date=True),
    Heading.END: _Column(14, "The last day of that period.", is_date=True),
    Heading.POPULATION: _Column(13, "How many times it should have worked in the period."),
    Heading.SAMPLE: _Column(11, "How many of those were checked."),
    Heading.EXCEPTIONS: _Column(13, "In how many of those it did not work."),
    Heading.ID: _Column(28),
}
_FACT_COLUMNS: _Columns = {
    FactHeading.TITLE: _Column(22),
    FactHeading.QUESTION: _Column(48),
    FactHeading.TEXT: _Column(56, "One or two sentences. Questionnaire answers quote them to customers."),
    FactHeading.BY: _BY,
    FactHeading.DATE: _DATE,
    FactHeading.STANDING: _Column(40),
    FactHeading.ID: _Column(18),
}
_PRINTED_COLUMNS = 12
_LINE_HEIGHT = 13.5
_RULE = Side(style="thin", color="D0D5DD")
_BORDER = Border(left=_RULE, right=_RULE, top=_RULE, bottom=_RULE)
_WRAPPED = Alignment(wrap_text=True, vertical="top", horizontal="left")


def render_evidence_request(assessment: Assessment) -> bytes:
    questions = _questions(assessment)
    system = f"{assessment.system.name} {assessment.system.version}".strip()
    title = f"{TITLE}: {system}" if system else TITLE
    still_open = sum(not _is_answered(safeguard) for safeguard, _ in questions)
    book = Workbook()
    book.worksheets[0].title = TITLE
    top = (
        title,
        "Fill in the yellow cells: the answer, who gives it, and the date. The rest is optional. "
        "Leave a row blank if you do not know; a blank row attests nothing.",
        f"{counted(len(questions), 'question')}, {still_open} open on {assessment.as_of}, most needed first. "
        "Once filled in, list this file under attestation_workbooks in gapgraph.yaml.",
    )
    _write_sheet(book.worksheets[0], top, _COLUMNS, [_texts(*question) for question in questions])
    top = (
        title,
        "Plain facts that buyers ask for. Write what you would send to a customer.",
        "They fill in questionnaires, and change no verdict.",
    )
    _write_sheet(book.create_sheet("Facts"), top, _FACT_COLUMNS, list(_fact_rows(assessment)))
    book.properties.creator = "gapgraph"
    book.properties.title = TITLE
    book.properties.created = book.properties.modified = dt.datetime.combine(assessment.as_of, dt.time())
    return stable_bytes(book)


def _questions(assessment: Assessment) -> list[tuple[SafeguardResult, list[str]]]:
    """Each safeguard with the controls that wait on it. Those that most controls wait on come first."""
    live = [control for control in assessment.controls if control.status != ControlStatus.NOT_APPLICABLE]
    waiting = assessment.controls_waiting()
    live_ids = {control.id for control in live}
    questions = []
    for safeguard in assessment.safeguards:
        controls = [control for control in safeguard.controls if control in live_ids]
        if (waiting[safeguard.id] or _needs_a_person(safeguard)) and (controls or not safeguard.controls):
            questions.append((safeguard, controls))
    return sorted(
        questions, key=lambda pair: (-waiting[pair[0].id], _is_answered(pair[0]), -len(pair[1]), pair[0].id)
    )


def _fact_rows(assessment: Assessment) -> Iterator[dict[str, str]]:
    for asked in sorted(fact_questions(), key=lambda each: each.id in assessment.facts):
        given = assessment.facts.get(asked.id)
        yield {
            FactHeading.TITLE: asked.title,
            FactHeading.QUESTION: asked.question,
            FactHeading.STANDING: f"{given.text} ({given.by}, {given.date})" if given else "No answer yet",
            FactHeading.ID: asked.id,
        }


def _is_answered(safeguard: SafeguardResult) -> bool:
    return safeguard.status in (Standing.HOLDS, Standing.FAILED)


def _needs_a_person(safeguard: SafeguardResult) -> bool:
    shown_by_evidence = _is_answered(safeguard) and safeguard.basis in (Basis.TESTED, Basis.OBSERVED)
    ruled_out = safeguard.status is Standing.NOT_APPLICABLE and safeguard.basis is None
    return not ruled_out and not shown_by_evidence


def _texts(safeguard: SafeguardResult, controls: list[str]) -> dict[str, str]:
    return {
        Heading.TITLE: safeguard.title,
        Heading.QUESTION: " ".join([safeguard.question, *safeguard.open_questions]),
        Heading.EVIDENCE: safeguard.evidence,
        Heading.CONTROLS: ", ".join(controls) or "None; it supports questionnaire answers",
        Heading.STANDING: _on_record(safeguard),
        Heading.ID: safeguard.id,
    }


def _on_record(safeguard: SafeguardResult) -> str:
    if not safeguard.attestations:
        return "No answer yet"
    latest = max(safeguard.attestations, key=lambda result: result.attestation.date)
    given = latest.attestation
    word = next(word for word, status in ANSWERS.items() if status is given.implementation)
    answer = f"{word}, by {given.by} on {given.date}"
    return answer if latest.valid else f"{answer}, but {latest.problem}"


def _put(sheet: Worksheet, address: str, text: str, font: Font) -> None:
    cell = sheet[address]
    if text:
        cell.value = one_line(text, MOST_CHARACTERS)
        cell.data_type = "s"  # never a formula
    cell.font, cell.alignment = font, _WRAPPED


def _font(colour: str = "101828", *, size: int = 10, bold: bool = False) -> Font:
    return Font(name="Arial", size=size, bold=bold, color=colour)


def _fill(colour: str) -> PatternFill:
    return PatternFill("solid", start_color=colour, end_color=colour)


def _write_sheet(
    sheet: Worksheet, top: Sequence[str], columns: _Columns, rows: Sequence[Mapping[str, str]]
) -> None:
    fonts = (_font(size=14, bold=True), _font(), _font("475467", size=9))
    for number, (text, font, height) in enumerate(zip(top, fonts, (22, 15, 18), strict=True), 1):
        _put(sheet, f"A{number}", text, font)
        sheet.merge_cells(f"A{number}:F{number}")
        sheet.row_dimensions[number].height = height * (1 + len(text) // 140)
    _put(sheet, "G3", f"{FORMAT_LABEL} {FORMAT_VERSION}", fonts[2])
    sheet["G3"].alignment = Alignment(vertical="top")
    last_row = _HEADER_ROW + len(rows)
    letters = [get_column_letter(number) for number in range(1, len(columns) + 1)]
    for letter, (heading, column) in zip(letters, columns.items(), strict=True):
        _write_column(sheet, letter, str(heading), column, [row.get(heading, "") for row in rows])
    sheet.row_dimensions[_HEADER_ROW].height = 22
    for number, row in enumerate(rows, _HEADER_ROW + 1):
        # Spreadsheet programs differ in whether they fit rows to wrapped text on opening.
        lines = max(len(textwrap.wrap(text, columns[heading].width - 2)) for heading, text in row.items())
        sheet.row_dimensions[number].height = min(400, _LINE_HEIGHT * max(lines, 2) + 6)
    if rows:
        _colour_answers(sheet, last_row)
    sheet.freeze_panes = f"B{_HEADER_ROW + 1}"
    sheet.auto_filter.ref = f"A{_HEADER_ROW}:{letters[-1]}{last_row}"
    sheet.sheet_view.showGridLines = False
    sheet.print_title_rows = f"{_HEADER_ROW}:{_HEADER_ROW}"
    sheet.print_area = f"A1:{letters[:_PRINTED_COLUMNS][-1]}{last_row}"
    sheet.page_setup.orientation = "landscape"
    sheet.page_setup.fitToHeight = 0
    sheet.page_setup.fitToPage = True
    sheet.page_margins.left = sheet.page_margins.right = 0.4


def _write_column(sheet: Worksheet, letter: str, heading: str, column: _Column, texts: Sequence[str]) -> None:
    _put(sheet, f"{letter}{_HEADER_ROW}", heading, _font("FFFFFF", bold=True))
    sheet[f"{letter}{_HEADER_ROW}"].fill = _fill("1D2939")
    sheet[f"{letter}{_HEADER_ROW}"].alignment = Alignment(vertical="center")
    sheet.column_dimensions[letter].width = column.width
    font = _font(bold=letter == "A") if column.prompt or letter in ("A", "B") else _font("475467")
    fill = _fill("FFFAE6")
    for number, text in enumerate(texts, _HEADER_ROW + 1):
        _put(sheet, f"{letter}{number}", text, font)
        cell = sheet[f"{letter}{number}"]
        cell.border = _BORDER
        if column.prompt:
            cell.fill, cell.number_format = fill, "yyyy-mm-dd" if column.is_date else "@"
    if column.prompt and texts:
        rule = DataValidation(
            allow_blank=True, showInputMessage=True, promptTitle=heading, prompt=column.prompt
        )
        if column.choices:
            rule.type, rule.formula1 = "list", f'"{",".join(column.choices)}"'
            rule.error = "Choose from the list, or leave it blank."
        elif column.is_date:
            rule.type, rule.operator, rule.formula1 = "date", "greaterThan", "36526"  # 2000-01-01
            rule.error = f"Write a date, {_DATE_HINT}."
        rule.showErrorMessage = bool(rule.error)
        rule.add(f"{letter}{_HEADER_ROW + 1}:{letter}{_HEADER_ROW + len(texts)}")
        sheet.add_data_validation(rule)


def _colour_answers(sheet: Worksheet, last_row: int) -> None:
    """On both sheets the answer is in column C, and who gives it and when in D and E."""
    first = _HEADER_ROW + 1
    for cells, condition, colour in (
        (f"C{first}:C{last_row}", f'C{first}="Yes"', "D1FADF"),
        (f"C{first}:C{last_row}", f'C{first}="No"', "FEE4E2"),
        (f"D{first}:E{last_row}", f'AND($C{first}<>"",D{first}="")', "FEC84B"),
    ):
        style = DifferentialStyle(fill=_fill(colour))
        sheet.conditional_formatting.add(cells, Rule("expression", formula=[condition], dxf=style))
