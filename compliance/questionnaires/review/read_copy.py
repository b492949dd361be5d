"""Reading what people decided and typed in a review copy."""

import json
from collections.abc import Iterator, Mapping, Sequence
from math import isclose
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from compliance.common.errors import InputError, Problem, did_you_mean, raise_all, refuse_newer_format
from compliance.common.files import read_whole
from compliance.common.statuses import Standing
from compliance.inputs.workbooks import Workbook
from compliance.questionnaires.answering import Answerer
from compliance.questionnaires.documents.cell_text import is_unanswered
from compliance.questionnaires.documents.grid import Address, Document, Edits, Slot, parse_area
from compliance.questionnaires.documents.opening import MAX_BYTES
from compliance.questionnaires.documents.package import ZIP_START, EditablePackage
from compliance.questionnaires.documents.xlsx import texts_of
from compliance.questionnaires.library import Saved
from compliance.questionnaires.matching.terms import key_of
from compliance.questionnaires.model import fact_ids, topic_ids
from compliance.questionnaires.review.copy_format import (
    ACCEPT,
    COLUMNS,
    FORMAT_VERSION,
    LEAVE_BLANK,
    USE,
    Record,
    beside,
    digest,
)

_MARK = '{"gapgraph_review":'


class Row(NamedTuple):
    sheet: str
    at: Address  # of its record
    record: Record
    decision: str
    answer: str
    draft: str


class ReviewCopy(NamedTuple):
    path: Path
    rows: list[Row]
    texts: dict[str, dict[Address, str]]


def read_review_copy(path: Path) -> ReviewCopy | None:
    """None for any other file."""
    texts = _texts_of(read_whole(path, MAX_BYTES), str(path))
    rows = [
        Row(
            title,
            at,
            _record(text, f"{path}, {title}!{at}"),
            *(cells.get(beside(at, heading), "").strip() for heading in ("Decision", "Answer", "Draft")),
        )
        for title, cells in texts.items()
        for at, text in cells.items()
        if text.startswith(_MARK)
    ]
    if moved := next((row for row in rows if row.record.place not in ("", str(row.at))), None):
        hint = "Put it back, or delete the review copy to start afresh."
        raise InputError(
            "a row or a column was added, removed or moved", f"{path}, {moved.sheet}!{moved.at}", hint
        )
    return ReviewCopy(path, rows, texts) if rows else None


def _texts_of(content: bytes, name: str) -> dict[str, dict[Address, str]]:
    """A review copy's cells, also in rows that a filter hides."""
    if not content.startswith(ZIP_START):
        return {}
    package = EditablePackage(content, name)
    if not any(b"gapgraph_review" in package.archive.read(each) for each in package.archive.names):
        return {}  # far quicker than reading the cells
    part, kind = package.main_part()
    if kind != "workbook":
        return {}
    book = Workbook(package, part)
    return {sheet.title: texts_of(book, sheet) for sheet in book.sheets}


def _record(text: str, where: str) -> Record:
    try:
        record = msgspec.convert(json.loads(text), Record)
    except (ValueError, msgspec.ValidationError) as error:
        raise InputError(
            "holds a damaged record", where, "Delete the review copy to start afresh."
        ) from error
    refuse_newer_format(record.gapgraph_review, FORMAT_VERSION, where)
    return record


def typed_cells(copy: ReviewCopy, document: Document, slots: Sequence[Slot], is_current: bool) -> Edits:
    """What people typed in the customer's own cells. An answer of ours that they changed becomes theirs.

    If the questionnaire has changed since, only free cells of questions still in their rows count.
    """
    typed: dict[str, dict[Address, str]] = {}
    for sheet in document.sheets:
        rows = [row for row in copy.rows if row.sheet == sheet.name]
        ours = {cell for row in rows if _is_untouched(row, copy) for cell in row.record.wrote}
        edge = min((row.at.column - len(COLUMNS) for row in rows), default=None)
        changed = {
            at: text
            for at, text in copy.texts.get(sheet.name, {}).items()
            if (edge is None or at.column <= edge) and str(at) not in ours
            if not _is_same(text, sheet.text(at)) and sheet.is_writable(at)
        }
        if not is_current:
            there = {(at.row, key_of(text)) for at, text in copy.texts.get(sheet.name, {}).items()}
            same = (
                each
                for each in slots
                if each.sheet is sheet and (each.answer.row, key_of(each.question)) in there
            )
            free = {
                at
                for each in same
                for at in (each.answer, each.comment)
                if at and is_unanswered(sheet.text(at))
            }
            changed = {at: text for at, text in changed.items() if at in free}
        typed |= {sheet.name: changed} if changed else {}
    return typed


def _is_same(one: str, other: str) -> bool:
    try:
        return isclose(float(one), float(other))
    except ValueError:
        return one.split() == other.split()


def _written(row: Row, copy: ReviewCopy) -> dict[str, str]:
    """What now stands in the customer's cells that we wrote to."""
    texts, areas = copy.texts[row.sheet], {cell: parse_area(cell) for cell in row.record.wrote}
    return {cell: texts.get(area.first, "") for cell, area in areas.items() if area}


def _is_untouched(row: Row, copy: ReviewCopy) -> bool:
    return all(digest(text) == row.record.wrote[cell] for cell, text in _written(row, copy).items())


def decisions_in_copy(copy: ReviewCopy, answerer: Answerer) -> list[Saved]:
    problems: list[Problem] = []
    decided: dict[str, Saved] = {}
    for row in copy.rows:
        where = f"{copy.path}, {row.sheet}!{beside(row.at, 'Decision')}"
        problems += _problems(row, answerer.matcher.sources, where)
        is_erased = bool(row.record.wrote) and not any(_written(row, copy).values())
        saved = _decision(row._replace(decision=LEAVE_BLANK) if is_erased else row, answerer)
        if saved and decided.setdefault(key_of(saved.question), saved) != saved:
            hint = "Decide them alike, or type each answer in the customer's file."
            problems.append(Problem("the same question is decided otherwise in another row", where, hint))
    raise_all(problems)
    return list(decided.values())


def _problems(row: Row, sources: Mapping[str, object], where: str) -> Iterator[Problem]:
    choices = [ACCEPT, LEAVE_BLANK, *(USE + name for name in sources)]
    if row.decision and row.decision.casefold() not in map(str.casefold, choices):
        hint = did_you_mean(row.decision, choices, "Choose one from the cell's list.")
        yield Problem(f"unknown decision {row.decision!r}", where, hint)


def _decision(row: Row, answerer: Answerer) -> Saved | None:
    """A changed answer or draft is a decision too."""
    record, decision, sources = row.record, row.decision.casefold(), answerer.matcher.sources
    saved = Saved(record.question, date=answerer.assessment.as_of, status_column=record.status_column)
    is_reworded, is_changed = digest(row.draft) != record.draft_digest, row.answer != record.answer
    if decision == LEAVE_BLANK.casefold():
        return replace(saved, leave_blank=True)
    if not (decision or is_reworded or is_changed):
        return None
    picked = [name for name in sources if (USE + name).casefold() == decision]
    names = picked or [name for name in (*record.topics, *record.facts) if name in sources]
    standing = answerer.support_of(record.question, names).standing
    is_ours = standing is not Standing.FAILED and record.is_generated
    saved = replace(
        saved,
        topics=topic_ids(sources[name] for name in names),
        facts=fact_ids(sources[name] for name in names),
        when_shown=record.when_shown,
        comment=row.draft if is_reworded or not (picked or is_ours) else "",
    )
    if standing is Standing.HOLDS:
        # Under "Compliant?" a No is never turned into a Yes unasked, so that answer is kept as given.
        is_literal = record.when_shown == "Yes" or (record.when_shown and not record.status_column)
        keeps_verdict = is_literal and not is_changed and (picked or record.is_generated)
        return saved if keeps_verdict else replace(saved, answer=row.answer, when_shown=None)
    if picked and not (is_reworded or is_changed):
        return saved
    # Accepting does not bring back an answer whose support has gone.
    if standing is Standing.FAILED or (names and row.answer and not (is_reworded or is_changed)):
        return replace(saved, answer=row.answer)
    if row.answer or row.draft:  # nothing bears it out, so it is the reviewer's own statement
        return replace(saved, topics=(), facts=(), when_shown=None, answer=row.answer, comment=row.draft)
    return saved if names else None
