"""Putting answers in a questionnaire's cells, and reading those that people have put there."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from compliance.common.statuses import Standing
from compliance.common.text import listed
from compliance.questionnaires.answering import Answerer, Question, for_review
from compliance.questionnaires.documents.cell_text import (
    cell_safe,
    given_answer,
    inert,
    single_spaced,
    ticked,
    with_answer,
)
from compliance.questionnaires.documents.grid import Address, Document, Edits, Slot
from compliance.questionnaires.library import Saved
from compliance.questionnaires.matching.matcher import Matcher
from compliance.questionnaires.model import Answer, Match, Outcome, fact_ids, topic_ids
from compliance.questionnaires.proofs import CITATION
from compliance.questionnaires.vocabulary import verdict_of

_SENTENCES_OF_0_1 = re.compile(r"This (?:was (?:tested|observed)|is attested, not tested)\b.*\d{4}-\d\d-\d\d")


class Item(NamedTuple):
    slot: Slot
    answer: Answer
    wrote: dict[Address, str]
    asks_for_status: bool


class Filled(NamedTuple):
    items: list[Item]
    content: bytes

    @property
    def answers(self) -> list[Answer]:
        return [item.answer for item in self.items]


def fill(document: Document, slots: Sequence[Slot], answerer: Answerer, typed: Edits | None = None) -> Filled:
    """`typed` holds people's cells that the sheets show but the file does not have yet."""
    items = []
    edits = defaultdict(dict, {name: dict(cells) for name, cells in (typed or {}).items()})
    for slot, question in zip(slots, _questions(slots, answerer.matcher), strict=True):
        answer = answerer.answer(question)
        texts = _texts(slot, answer) if answer.status is Outcome.ANSWERED else {}
        if answer.status is Outcome.ANSWERED and (obstacle := _obstacle(document, texts)):
            answer, texts = for_review(answer, [obstacle], answer.answer), {}
        if texts:
            edits[slot.sheet.name] |= {**slot.new_headings, **texts}
        cell = slot.ticks.get(answer.answer or "", slot.answer)
        items.append(
            Item(
                slot, replace(answer, sheet=slot.sheet.name, cell=str(cell)), texts, question.asks_for_status
            )
        )
    return Filled(items, document.patched(edits))


def _obstacle(document: Document, texts: dict[Address, str]) -> str:
    if not texts:
        return "It has no free cell that this answer can be written to."
    if lacking := sorted(
        {each for each in "".join(texts.values()) if not each.encode(document.encoding, "ignore")}
    ):
        return f"The file's encoding lacks {listed(lacking)}. Save the questionnaire as UTF-8."
    return ""


def _questions(slots: Sequence[Slot], matcher: Matcher) -> Iterator[Question]:
    by_sheet = defaultdict(list)
    for slot in slots:
        by_sheet[slot.sheet.name].append(slot.question)
    about_ai = {name for name, questions in by_sheet.items() if matcher.mostly_about_ai(questions)}
    if matcher.mostly_about_ai([slot.question for slot in slots]):
        about_ai = set(by_sheet)
    for slot in slots:
        ai_context = (
            slot.sheet.name in about_ai or matcher.speaks_of_ai(slot.section) or matcher.cites(slot.hints)
        )
        hints = f"{slot.section}\n{slot.hints}"
        yield Question(slot.question, slot.allowed, ai_context, hints, _given(slot), slot.is_status)


def _given(slot: Slot) -> str:
    if slot.ticks:
        marks = {label: slot.sheet.text(address).strip() for label, address in slot.ticks.items()}
        return ", ".join(label for label, mark in marks.items() if given_answer(mark) not in ("", "FALSE"))
    return given_answer(slot.sheet.text(slot.answer))


def _texts(slot: Slot, answer: Answer) -> dict[Address, str]:
    """The cells to write. None, if the answer has no place."""
    comment, verdict = cell_safe(answer.comment), answer.answer or ""
    beside = slot.comment if slot.comment and not given_answer(slot.sheet.text(slot.comment)) else None
    texts = {beside: inert(comment)} if beside and comment else {}
    if slot.ticks:
        box = slot.ticks[verdict]
        return {box: ticked(slot.sheet.text(box), "X"), **texts} if slot.sheet.is_writable(box) else {}
    if slot.allowed:
        return {slot.answer: with_answer(slot.sheet.text(slot.answer), verdict), **texts}
    verdict = cell_safe(verdict)
    if verdict and (beside or not comment):
        return {slot.answer: inert(verdict), **texts}
    return {slot.answer: inert(f"{verdict.rstrip('.')}. {comment}" if verdict else comment)}


def answers_in(slots: Sequence[Slot], answerer: Answerer, only: Edits | None = None) -> Iterator[Saved]:
    """People's answers, or those in the cells of `only`. Ours are made afresh from each assessment."""
    for slot, question in zip(slots, _questions(slots, answerer.matcher), strict=True):
        if not re.search(r"\w", question.given) or (
            only is not None and slot.answer not in only.get(slot.sheet.name, {})
        ):
            continue
        answer, comment = question.given, given_answer(slot.sheet.text(slot.comment)) if slot.comment else ""
        matched = answerer.matcher.match(question.text, ai_context=question.ai_context)
        # The answer is tied to the sources that the question names, so that it lapses with them.
        sources = matched.sources if matched.when_shown or matched.match is not Match.PROPOSED else ()
        support = answerer.support_of(question.text, [each.id for each in sources])
        if support.standing is Standing.NO_EVIDENCE and all(each.is_fact for each in sources):
            sources = ()
        text = f"{answer} {comment}"
        if only is None and (CITATION.search(text) or _SENTENCES_OF_0_1.search(text)):
            continue
        if sources and not (comment or slot.allowed or verdict_of(answer)):
            answer, comment = "", answer
        yield Saved(
            single_spaced(slot.question),
            topic_ids(sources),
            matched.answer_when_shown if answer else None,
            answer,
            comment,
            answerer.assessment.as_of,
            fact_ids(sources),
            status_column=bool(answer) and question.asks_for_status,
        )
