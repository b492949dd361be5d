"""Sheets that are laid out as forms, with labelled fields in place of columns."""

from collections.abc import Iterator

from compliance.questionnaires.documents.cell_text import (
    asks,
    choices_at,
    choices_in_cell,
    is_unanswered,
    role_of,
)
from compliance.questionnaires.documents.grid import Address, Sheet, Slot
from compliance.questionnaires.documents.headings import Rows
from compliance.questionnaires.documents.words import Role, pattern

_MOST_ADVICE = 2  # rows between a question and the label of its answer


def slot_under_question(sheet: Sheet) -> Slot:
    """Of a document's table that holds only the answer to the question above it."""
    answer, row = Address(1, 2), sheet.rows().get(2, {})
    comment = _labelled(sheet, 2, row, Role.COMMENT) or _labelled(sheet, 2, row, Role.EVIDENCE)
    return Slot(sheet, sheet.question, answer, comment, choices_at(sheet, answer), sheet.context, row=1)


def form_slots(sheet: Sheet) -> Iterator[Slot]:
    """The answer goes under the question, or beside a label under it."""
    rows, taken = sheet.rows(), set[Address]()
    places = [(number, column, text) for number, row in rows.items() for column, text in row.items()]
    slots = []
    # Of the lines above one place, the question has the first claim to it, and a statement the second.
    for number, column, text in sorted(places, key=lambda place: not asks(place[2])):
        answer = (
            _form_field(sheet, Address(number, column), rows) if asks(text) or len(text.split()) > 4 else None
        )
        if answer and answer not in taken:
            taken.add(answer)
            allowed = choices_at(sheet, answer)
            comment = _labelled(sheet, answer.row + 1, rows.get(answer.row + 1, {}), Role.COMMENT)
            slots.append(Slot(sheet, text.strip(), answer, comment, allowed, sheet.context, row=number))
    yield from sorted(slots, key=lambda slot: slot.answer)


def _labelled(sheet: Sheet, number: int, row: dict[int, str], role: Role) -> Address | None:
    """The cell beside a label of this role in the row."""
    for column, text in row.items():
        if len(row) <= 2 and len(text.split()) <= 3 and role_of(text) is role and not choices_in_cell(text):
            label = Address(number, column)
            beside = Address(number, sheet.span(label).last.column + 1)
            is_there = not sheet.is_drawn or beside.column <= sheet.width
            return beside if is_there and sheet.is_writable(beside) else None
    return None


def _form_field(sheet: Sheet, question: Address, rows: Rows) -> Address | None:
    below, text = Address(question.row + 1, question.column), sheet.text(question)
    for number in range(below.row, below.row + _MOST_ADVICE + 1):
        row = rows.get(number, {})
        if sheet.text(below)[:1] not in ("[", "<") and (beside := _labelled(sheet, number, row, Role.ANSWER)):
            return beside if asks(text) or number == below.row else None
        if (
            row.keys() != {question.column}
            or "?" in row[question.column]
            or is_unanswered(row[question.column])
        ):
            break
    if not asks(text) and not pattern("OBLIGES").search(text):
        return None
    is_field = sheet.is_drawn or sheet.text(below) or sheet.dropdown(below) or sheet.merge_at(below)
    across = sum(asks(text) for address, text in sheet.texts.items() if address.row == question.row) > 2
    return (
        below
        if (is_field or across) and is_unanswered(sheet.text(below)) and sheet.is_writable(below)
        else None
    )
