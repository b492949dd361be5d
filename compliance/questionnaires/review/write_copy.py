"""Making the review copy."""

import io
import json
import textwrap
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from compliance.common.text import listed
from compliance.questionnaires.answering import Answerer
from compliance.questionnaires.cells import Filled, Item
from compliance.questionnaires.documents.cell_text import cell_safe, single_spaced
from compliance.questionnaires.documents.grid import Address, Slot
from compliance.questionnaires.model import Answer, Outcome
from compliance.questionnaires.review.added_columns import Cell, Columns, with_columns
from compliance.questionnaires.review.copy_format import (
    ACCEPT,
    COLUMNS,
    FORMAT_VERSION,
    LEAVE_BLANK,
    USE,
    Record,
    digest,
)

_LONGEST_CELL = 8000  # characters
_PLAIN_SHEET = "Review"


class Original(NamedTuple):
    """The customer's file, as a review copy names it."""

    path: str  # from the review copy's folder
    digest: str
    is_workbook: bool  # that columns can be added to


def render_review_copy(filled: Filled, answerer: Answerer, original: Original) -> bytes:
    idle = [Outcome.ALREADY_ANSWERED, *([Outcome.OUT_OF_SCOPE] if original.is_workbook else [])]
    shown = [each for each in filled.items if each.answer.reason or each.answer.status not in idle]
    shown = shown or filled.items[:1]  # a copy is known by its records, so it needs at least one
    if original.is_workbook:
        added = _beside_the_questions(shown, [each.slot for each in filled.items], answerer, original)
        return with_columns(filled.content, original.path, added)
    return with_columns(_empty_workbook(), original.path, {_PLAIN_SHEET: _listed(shown, answerer, original)})


def _beside_the_questions(
    shown: Sequence[Item], slots: Sequence[Slot], answerer: Answerer, original: Original
) -> dict[str, Columns]:
    """A row with several questions gets a set of columns for each."""
    added: dict[str, Columns] = {}
    taken: Counter[tuple[str, int]] = Counter()
    edges = _edges(slots)
    for item in shown:
        slot = item.slot
        title, row = slot.sheet.name, slot.answer.row
        first = edges[title] + 1 + len(COLUMNS) * taken[title, row]
        taken[title, row] += 1
        columns = added.setdefault(title, Columns({}, {}))
        if first not in columns.widths:
            top = min(each.answer.row for each in slots if each.sheet is slot.sheet)
            _add_headings(columns, Address(top - 1, first))
        record = replace(
            _record(item, answerer, original),
            place=str(Address(row, first + len(COLUMNS) - 1)),
            wrote={str(address): digest(text) for address, text in item.wrote.items()},
        )
        _add_row(columns, Address(row, first), _cells(item.answer, record, answerer))
    return added


def _listed(shown: Sequence[Item], answerer: Answerer, original: Original) -> Columns:
    columns = Columns({1: 14, 2: 50}, {})
    _add_row(columns, Address(1, 1), [Cell("Where", "heading"), Cell("Question", "heading")])
    _add_headings(columns, Address(1, 3))
    ordered = sorted(shown, key=lambda each: (not each.answer.unfavourable, not each.answer.needs_review))
    for row, item in enumerate(ordered, 2):
        answer = item.answer
        asked = [_cell(f"{answer.sheet}!{answer.cell}"), _cell(answer.question)]
        review = _cells(answer, _record(item, answerer, original), answerer)
        _add_row(columns, Address(row, 1), [*asked, *review])
    return columns


def _add_headings(columns: Columns, first: Address) -> None:
    columns.widths.update(enumerate(COLUMNS.values(), first.column))
    if first.row:  # there is no room above a question in the first row
        _add_row(columns, first, [Cell(text, "heading") for text in COLUMNS])


def _add_row(columns: Columns, first: Address, cells: Sequence[Cell]) -> None:
    columns.cells.update({Address(first.row, at): cell for at, cell in enumerate(cells, first.column)})


def _record(item: Item, answerer: Answerer, original: Original) -> Record:
    answer = item.answer
    return Record(
        gapgraph_review=FORMAT_VERSION,
        original=original.path,
        original_digest=original.digest,
        place="",
        question=single_spaced(answer.question)[:_LONGEST_CELL],
        topics=answer.topics,
        facts=answer.facts,
        when_shown=answer.when_shown,
        answer=answer.answer or answer.draft or "",
        draft_digest=digest(_cell(answer.comment).text),
        is_generated=answer.comment == answerer.support_of(answer.question, answer.sources).comment,
        status_column=item.asks_for_status,
    )


def _edges(slots: Sequence[Slot]) -> dict[str, int]:
    """The last column that each sheet uses."""
    edges = {}
    for sheet in {slot.sheet.name: slot.sheet for slot in slots}.values():
        own = [slot for slot in slots if slot.sheet is sheet]
        used = [at for slot in own for at in (slot.answer, slot.comment, *slot.ticks.values()) if at]
        used += [*sheet.texts, *sheet.formulas, *(area.last for area in sheet.merges)]
        edges[sheet.name] = max(address.column for address in used)
    return edges


def _empty_workbook() -> bytes:
    import openpyxl

    book, content = openpyxl.Workbook(), io.BytesIO()
    book.worksheets[0].title, book.worksheets[0].freeze_panes = _PLAIN_SHEET, "C2"
    book.save(content)
    return content.getvalue()


def _cell(text: str, look: str = "note", choices: Sequence[str] = ()) -> Cell:
    return Cell(cell_safe(text[:_LONGEST_CELL]), look, choices)


def _cells(answer: Answer, record: Record, answerer: Answerer) -> list[Cell]:
    others = [name for name in answer.choices if name not in answer.sources]
    previews = ((name, answerer.support_of(answer.question, [name])) for name in others)
    state = {
        Outcome.ANSWERED: "Written",
        Outcome.NEEDS_REVIEW: f"Waiting for {listed(answer.missing_facts)}"
        if answer.missing_facts
        else "Draft",
        Outcome.OUT_OF_SCOPE: "Left blank" if answer.reason else "Not about the AI system",
        Outcome.ALREADY_ANSWERED: "Already answered",
    }[answer.status]
    return [
        _cell(f"{'UNFAVOURABLE. ' * answer.unfavourable}{state}. {answer.reason}".strip()),
        _cell("", "input", [ACCEPT, *(USE + name for name in others), LEAVE_BLANK]),
        _cell(record.answer, "input", answer.allowed or ("Yes", "No")),
        _cell(answer.comment, "input"),
        _cell("\n".join(answer.sources)),
        _cell(
            "\n".join(
                textwrap.shorten(f"{name}: {each.words or each.shortfall}", 125) for name, each in previews
            )
        ),
        Cell(json.dumps(msgspec.to_builtins(record))),
    ]
