"""Which columns of a sheet hold questions, answers and comments."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from statistics import median

from compliance.questionnaires.documents.cell_text import (
    LONE_BOXES,
    asks,
    choices_at,
    choices_in_heading,
    given_answer,
    is_identifier,
    is_unanswered,
    offers_verdicts,
    role_of,
    single_spaced,
)
from compliance.questionnaires.documents.grid import Address, Sheet, column_number
from compliance.questionnaires.documents.headings import (
    Block,
    Overrides,
    are_alike,
    column_headed,
    split_blocks,
)
from compliance.questionnaires.documents.words import Role, pattern
from compliance.questionnaires.vocabulary import Verdict, verdict_of

LOOK_RIGHT = 4  # columns past the last filled one in which a dropdown may stand


def find_blocks(sheets: Sequence[Sheet], overrides: Overrides) -> list[list[Block]]:
    """The tables of each sheet. One whose own signs are weak takes the columns of its siblings."""
    found = [list(_own_blocks(sheet, overrides)) for sheet in sheets]
    models = [block for blocks in found for block in blocks if block.headings and not block.guessed]
    for index, sheet in enumerate(sheets):
        if models and not any(block.headings for block in found[index]):
            found[index] = list(_own_blocks(sheet, overrides, models))
        found[index] = [_like_siblings(sheet, block, models, overrides) for block in found[index]]
        if index and sheet.width and sheet.width == sheets[index - 1].width and found[index - 1]:
            found[index] = [_continued(sheet, block, found[index - 1][-1]) for block in found[index]]
    return found


def _own_blocks(sheet: Sheet, overrides: Overrides, models: Sequence[Block] = ()) -> Iterator[Block]:
    earlier = None
    for block in split_blocks(sheet, overrides, [model.headings for model in models]):
        block = _with_question(sheet, block, overrides, earlier)
        if model := next((each for each in models if are_alike(block.headings, each.headings)), None):
            block = replace(block, question=block.question or model.question)
        if block.question:
            block = _with_answer(sheet, block, overrides)
            earlier = _with_comment(
                sheet, block if overrides.question else _with_parts(sheet, block), overrides
            )
            yield earlier


def _like_siblings(sheet: Sheet, block: Block, models: Sequence[Block], overrides: Overrides) -> Block:
    if block.columns(Role.QUESTION) and not block.guessed and block.comment:
        return block
    siblings = [model for model in models if are_alike(block.headings, model.headings)]
    if not siblings:
        return block
    model = siblings[0]
    if not block.columns(Role.QUESTION) and not overrides.question:
        votes = Counter[int]()
        for each in siblings:
            votes[each.question] += len(each.rows) * (len(siblings) if each.columns(Role.QUESTION) else 1)
        question = votes.most_common(1)[0][0]
        block = replace(block, question=question) if _texts(block, question) else block

    def is_unclaimed(column: int) -> bool:
        return bool(column) and not role_of(block.headings.get(column, ""))

    if block.guessed and not model.ticks and is_unclaimed(model.answer):
        block = replace(block, answer=model.answer, allowed=model.allowed, guessed=False, named=model.named)
        block = _with_comment(sheet, block, overrides)
    comment = next((each.comment for each in siblings if is_unclaimed(each.comment)), 0)
    return block if block.comment or comment == block.answer else replace(block, comment=comment)


def _continued(sheet: Sheet, block: Block, before: Block) -> Block:
    """A document's table may go on, after a break, without its headings."""
    if block.headings or before.guessed or block.question != before.question:
        return block
    return replace(before, header_row=0, rows=block.rows)


def _with_parts(sheet: Sheet, block: Block) -> Block:
    """Where a question spans rows that are answered one by one, the items are its sub-questions."""

    def is_answered_apart(number: int) -> bool:
        question, answer = (sheet.span(Address(number, column)) for column in (block.question, block.answer))
        spans_more = question.first.row < answer.first.row or question.last.row > answer.last.row
        return spans_more or offers_verdicts(sheet, Address(number, block.answer))

    takes_all = not block.answer or len(block.columns(Role.QUESTION)) > 1
    rows = [number for number in block.rows if takes_all or is_answered_apart(number)]
    is_graded = any(offers_verdicts(sheet, Address(number, block.answer)) for number in rows)

    def filled(column: int) -> int:
        return len({block.rows[number][column] for number in rows if column in block.rows[number]})

    parts = [
        column
        for column in (*range(block.question + 1, block.answer), *block.columns(Role.QUESTION))
        if role_of(block.headings.get(column, "")) in (None, Role.QUESTION, Role.STATEMENT)
        and _median_words(block, column) > 2
        and filled(column) > filled(block.question)
        and (
            is_graded
            or column in block.columns(Role.QUESTION)
            or 2 * sum(map(asks, _texts(block, column))) > len(rows)
        )
    ]
    return replace(block, question=max(parts, key=filled), parent=block.question) if parts else block


def _column_named(name: str, block: Block) -> int:
    is_letter = name.isascii() and name.isalpha() and len(name) <= 2
    return column_headed(name, block.headings) or (column_number(name) if is_letter else 0)


def _texts(block: Block, column: int) -> list[str]:
    return [row[column] for row in block.rows.values() if column in row]


def _median_words(block: Block, column: int) -> float:
    return median([len(text.split()) for text in _texts(block, column)] or [0])


def _with_question(sheet: Sheet, block: Block, overrides: Overrides, earlier: Block | None) -> Block:
    """Tries the signs of a column of questions, from the surest to the weakest."""
    if overrides.question:
        return replace(block, question=_column_named(overrides.question, block), named=True)
    asking = Counter(column for row in block.rows.values() for column, text in row.items() if asks(text))
    # Questions come before their answers; what asks further right is guidance.
    reply = min(block.columns(Role.ANSWER, Role.TICK), default=0)
    taken = block.columns(Role.ANSWER, Role.COMMENT, Role.OPTION, Role.OTHER)
    named = [column for column in block.columns(Role.QUESTION) if _median_words(block, column) > 2]
    found = [column for column in sorted(asking) if column not in taken and (column < reply or not reply)]
    stated = [column for column in block.columns(Role.STATEMENT) if _median_words(block, column) > 2]
    if named:
        return replace(block, question=max(named, key=asking.__getitem__), named=True)
    if (
        earlier
        and block.headings
        and earlier.question not in block.headings
        and _texts(block, earlier.question)
    ):
        return replace(block, question=earlier.question, named=earlier.named)
    if found and (not stated or 2 * max(asking[column] for column in found) > len(block.rows)):
        return replace(block, question=max(found, key=asking.__getitem__))
    if stated:
        return replace(
            block, question=max(stated, key=lambda column: _median_words(block, column)), named=True
        )
    obliging = Counter(
        column
        for row in block.rows.values()
        for column, text in row.items()
        if pattern("OBLIGES").search(text) and len(text.split()) > 3
    )
    for column, count in obliging.most_common(1):
        if 2 * count > len(block.rows) and column not in taken and (column < reply or not reply):
            return replace(block, question=column)
    return _with_text_before_answer(sheet, block, reply)


def _with_text_before_answer(sheet: Sheet, block: Block, reply: int) -> Block:
    """Columns run from the general to the particular, so the item is the last text before its answer."""
    statuses = [
        column
        for column in block.columns(Role.STATUS)
        if not any(pattern(name).search(block.headings[column]) for name in ("RESPONDENT", "SCALE"))
    ]
    reply = reply or min(statuses, default=0) or _verdict_column(sheet, block)
    before = [
        column
        for column in range(1, reply)
        if role_of(block.headings.get(column, "")) in (None, Role.QUESTION, Role.STATEMENT)
        and any(any(map(str.isalpha, text)) and not is_identifier(text) for text in _texts(block, column))
    ]
    distinct = {column: len(set(_texts(block, column))) for column in before}
    before = [column for column in before if 2 * distinct[column] > max(distinct.values())]
    wordy = [column for column in before if _median_words(block, column) > 2]
    short = [column for column in before if column in block.columns(Role.QUESTION, Role.STATEMENT)]
    if not (wordy or short) and before and _verdict_column(sheet, block) >= reply:
        short = before[:1]
    return replace(block, question=max(wordy or short, default=0), named=bool(short and not wordy))


def _verdict_column(sheet: Sheet, block: Block) -> int:
    """The first column in which most rows offer a verdict."""
    columns = range(2, block.width + LOOK_RIGHT) if block.headings else ()
    return _first_column(block, columns, partial(offers_verdicts, sheet), list(block.rows))


def _question_rows(block: Block) -> list[int]:
    rows = [number for number, row in block.rows.items() if block.question in row]
    return [number for number in rows if asks(block.rows[number][block.question])] or rows


def _with_answer(sheet: Sheet, block: Block, overrides: Overrides) -> Block:
    statuses = block.columns(Role.STATUS)
    is_graded = {verdict_of(block.headings[column]) for column in statuses} >= set(Verdict)
    ticks = {
        single_spaced(block.headings[column]): column
        for column in block.columns(Role.TICK) + (statuses if is_graded else [])
        if column > block.question
    }
    if len(ticks) > 1 and not overrides.answer:
        return replace(block, answer=min(ticks.values()), ticks=ticks, allowed=tuple(ticks))
    answer = _column_named(overrides.answer, block) if overrides.answer else _answer_column(sheet, block)
    if not answer and not overrides.answer:
        answer, block = _blank_column(sheet, block), replace(block, guessed=True)
    allowed = choices_in_heading(block.headings.get(answer, ""))
    return replace(block, answer=answer, allowed=allowed, options=tuple(block.columns(Role.OPTION)))


def _first_column(
    block: Block, columns: Iterable[int], test: Callable[[Address], object], rows: Sequence[int] = ()
) -> int:
    """The first column in which most questions' cells pass the test."""
    rows = rows or _question_rows(block)
    passing = (
        column for column in columns if 2 * sum(bool(test(Address(row, column))) for row in rows) > len(rows)
    )
    return next(passing, 0)


def _is_open(sheet: Sheet, address: Address) -> bool:
    return sheet.is_writable(address) and is_unanswered(sheet.text(address))


def _year(block: Block, column: int) -> int:
    """Beside "2025 response", this year's column is "2026 response" or plain "Response"."""
    return int(next(iter(re.findall(r"20\d\d", block.headings.get(column, ""))), 9999))


def _answer_column(sheet: Sheet, block: Block) -> int:
    answers = sorted(
        block.columns(Role.ANSWER), key=lambda column: (column < block.question, -_year(block, column))
    )
    statuses = block.columns(Role.STATUS)
    claimed = block.columns(Role.OTHER, Role.OPTION)
    answers = [column for column in answers if _year(block, column) == _year(block, answers[0])]
    right = [
        column for column in range(block.question + 1, block.width + LOOK_RIGHT) if column not in claimed
    ]
    if answers:
        statuses = [
            column for column in statuses if not _first_column(block, [column], partial(_judges, sheet))
        ]
    return (
        _first_column(block, [*answers, *statuses], partial(offers_verdicts, sheet))
        or next((column for column in answers if choices_in_heading(block.headings[column])), 0)
        or next(iter(answers), 0)
        or _first_column(block, right, partial(offers_verdicts, sheet))
        or _first_column(
            block, statuses, lambda address: _is_open(sheet, address) or verdict_of(sheet.text(address))
        )
        or _first_column(block, [column for column in right if column not in block.headings], sheet.dropdown)
        or next((at for at in range(1, block.width + 1) if at != block.question and _has_boxes(block, at)), 0)
    )


def _judges(sheet: Sheet, address: Address) -> bool:
    return any(map(pattern("JUDGEMENT").search, choices_at(sheet, address)))


def _has_boxes(block: Block, column: int) -> bool:
    """A checklist has one box in each row, whatever the column is called."""
    boxes = [text for text in _texts(block, column) if text.strip() in LONE_BOXES]
    return 2 * len(boxes) > len(block.rows) and role_of(block.headings.get(column, "")) is not Role.OTHER


def _blank_column(sheet: Sheet, block: Block) -> int:
    """A column that the file plainly left free: one for remarks, the last, or a gap beside the questions."""
    beside = block.question + 1
    is_gap = beside not in block.headings and (
        beside < block.width or (sheet.is_drawn and beside <= sheet.width)
    )
    last = [column for column in sorted(block.headings)[-1:] if not role_of(block.headings[column])]
    columns = [*block.columns(Role.COMMENT, Role.EVIDENCE), *last, *([beside] if is_gap else [])]
    if not block.named and not _first_column(
        block, [block.question], lambda address: asks(sheet.text(address))
    ):
        return 0
    return _first_column(
        block, (column for column in columns if column > block.question), partial(_is_open, sheet)
    )


def _with_comment(sheet: Sheet, block: Block, overrides: Overrides) -> Block:
    if overrides.comment:
        return replace(block, comment=_column_named(overrides.comment, block))
    answers = [*block.ticks.values()] or [block.answer]
    waiting = [
        number
        for number in _question_rows(block)
        if all(is_unanswered(sheet.text(Address(number, column))) for column in answers)
    ]

    def is_prefilled(column: int) -> bool:
        """Text beside questions that nobody has answered is the customer's."""
        is_blank_form = 2 * len(waiting) >= len(_question_rows(block))
        return is_blank_form and bool(
            _first_column(block, [column], lambda at: given_answer(sheet.text(at)), waiting)
        )

    # Beside a Yes/No column, a column called "Response" is for the words.
    free = [
        column
        for column in block.columns(Role.COMMENT, Role.EVIDENCE, Role.ANSWER)
        if column not in (block.question, block.answer)
        and not re.search(r"20\d\d", block.headings[column].replace(str(_year(block, block.answer)), ""))
        and not choices_in_heading(block.headings[column])
        and not is_prefilled(column)
    ]
    free.sort(
        key=lambda column: (
            bool(pattern("CONDITIONAL").match(block.headings[column])),
            column < block.question,
        )
    )
    return replace(block, comment=next(iter(free), 0))
