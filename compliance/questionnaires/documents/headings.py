"""Cutting a sheet into blocks, each under one row of headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from compliance.questionnaires.documents.cell_text import (
    asks,
    choices_in_cell,
    is_identifier,
    offers_verdicts,
    role_of,
    single_spaced,
)
from compliance.questionnaires.documents.grid import Address, Sheet
from compliance.questionnaires.documents.words import Role, pattern
from compliance.questionnaires.vocabulary import verdict_of

Row = dict[int, str]
Rows = dict[int, Row]
_SUBJECTS = (Role.QUESTION, Role.STATEMENT)
_REPLIES = (Role.ANSWER, Role.STATUS, Role.COMMENT, Role.EVIDENCE, Role.TICK)
_ALIKE = 0.75  # the share of letters that two spellings of a heading have in common
_LONGEST_ASKING_HEADING = 7  # words


@dataclass(frozen=True)
class Overrides:
    """What the user said about the layout. A column is given by its letter or its heading."""

    sheets: tuple[str, ...] = ()
    header_row: int | None = None
    question: str = ""
    answer: str = ""
    comment: str = ""

    def names(self, sheet: str) -> bool:
        return any(is_same_name(name, sheet) for name in self.sheets)

    def wants(self, sheet: str) -> bool:
        return not self.sheets or self.names(sheet)


def is_same_name(one: str, other: str) -> bool:
    return single_spaced(one).casefold() == single_spaced(other).casefold()


@dataclass(frozen=True)
class Block:
    """The rows under one row of headings. Column 0 stands for none."""

    header_row: int
    headings: dict[int, str]
    rows: Rows
    question: int = 0
    parent: int = 0  # of the questions that the items are parts of
    answer: int = 0
    comment: int = 0
    allowed: tuple[str, ...] = ()
    options: tuple[int, ...] = ()
    ticks: dict[str, int] = field(default_factory=dict)
    guessed: bool = False  # neither a heading nor a dropdown says where the answers go
    named: bool = False  # a heading or the user says which column holds the questions

    def columns(self, *roles: Role) -> list[int]:
        return [column for role in roles for column, text in self.headings.items() if role_of(text) is role]

    @property
    def width(self) -> int:
        return max((column for row in (self.headings, *self.rows.values()) for column in row), default=0)


def split_blocks(sheet: Sheet, overrides: Overrides, known: Sequence[Row] = ()) -> list[Block]:
    """`known` holds the rows of headings of other sheets."""
    rows, blocks = sheet.rows(), [Block(0, {}, {})]
    for number, row in rows.items():
        last = blocks[-1]
        is_below = bool(last.headings) and last.header_row == number - 1 and _completes(sheet, last, row)
        if number == overrides.header_row or (
            not overrides.header_row
            and (
                is_below
                or _is_header(row, overrides, last)
                or (not last.headings and _stands_as_header(sheet, number, row, known))
            )
        ):
            headings = _under(rows.get(number - 1, {}), row)
            if is_below:
                own = {column: text for column, text in headings.items() if role_of(text)}
                headings = {**headings, **last.headings, **own}
            blocks.append(Block(number, headings, {}))
        else:
            last.rows[number] = row
    chosen = blocks[1:] if overrides.header_row else blocks
    return chosen if overrides.question else [table for block in chosen for table in _side_by_side(block)]


def are_alike(one: Row, other: Row) -> bool:
    """Sibling sheets have the same columns, though some are renamed or misspelt."""
    if one.keys() != other.keys():
        return False
    pairs = ((text[:60].casefold(), other[column][:60].casefold()) for column, text in one.items())
    alike = sum(
        ours == theirs or SequenceMatcher(None, ours, theirs).ratio() > _ALIKE for ours, theirs in pairs
    )
    return alike > 1 and 2 * alike >= len(one)


def _are_labels(row: Row) -> bool:
    return len(row) > 1 and all(
        (role_of(text) or len(text.split()) <= _LONGEST_ASKING_HEADING)
        and not (is_identifier(text) or (asks(text) and (column == min(row) or len(row) == 2)))
        for column, text in row.items()
    )


def _completes(sheet: Sheet, above: Block, row: Row) -> bool:
    """Whether this is the lower of two rows of headings, under cells that span several columns."""
    if any(role_of(text) is Role.TICK for text in row.values()) and _are_labels(row):
        return True
    spanned = [
        column for column in row if (area := sheet.span(Address(above.header_row, column))).first != area.last
    ]
    is_own = not any(column in row for column in above.columns(*_SUBJECTS))
    return is_own and len(spanned) > 1 and _are_labels(row) and any(map(role_of, row.values()))


def _stands_as_header(sheet: Sheet, number: int, row: Row, known: Sequence[Row]) -> bool:
    """Signs of a row of headings that need few or none of its words."""
    if not _are_labels(row):
        return False

    roles = {role_of(text) for text in row.values() if not choices_in_cell(text)}
    is_marked = sheet.has_header or all(Address(1, column) in sheet.bold for column in row)
    is_first = number == 1 and (is_marked or (len(row) > 2 and Role.STATEMENT in roles))
    return (
        (is_first and not any(map(choices_in_cell, row.values())))
        or {Role.STATUS, Role.COMMENT} <= roles
        or any(are_alike(row, other) for other in known)
        or any(
            not offers_verdicts(sheet, Address(number, column))
            and any(offers_verdicts(sheet, Address(below, column)) for below in (number + 1, number + 2))
            for column in sorted(row)[1:]
        )
    )


def column_headed(name: str, headings: Row) -> int:
    return next((column for column, text in headings.items() if is_same_name(text, name)), 0)


def _under(band: Row, headings: Row) -> Row:
    """A band above the headings, such as "For the assessor", gives its columns to the other party."""
    if any(map(asks, band.values())) or max(band, default=0) <= min(headings):
        return headings

    def is_theirs(column: int) -> bool:
        start = max((first for first in band if first <= column), default=0)
        is_field = start - 1 in band or start + 1 in band  # "Assessor | A name" is no band
        return start > min(headings) and not is_field and bool(pattern("OTHER-PARTY").search(band[start]))

    return {  # the other party's name in a heading gives it the role `other`
        column: f"Assessor: {text}" if role_of(text) in _REPLIES and is_theirs(column) else text
        for column, text in headings.items()
    }


def _side_by_side(block: Block) -> Iterator[Block]:
    """Where the heading of the questions comes again after an answer column, another table begins."""
    answers, starts = block.columns(Role.ANSWER), [0]
    first, *others = block.columns(Role.QUESTION) or [0]
    for column in others:
        is_repeated = block.headings[column] == block.headings[first]
        if is_repeated and any(max(starts[-1], first) < answer < column for answer in answers):
            starts.append(column)
    for start, end in zip(starts, [*starts[1:], block.width + 1], strict=True):

        def part(row: Row, columns: range = range(start, end)) -> Row:
            return {column: text for column, text in row.items() if column in columns}

        rows = {number: part(row) for number, row in block.rows.items()}
        yield Block(block.header_row, part(block.headings), {at: row for at, row in rows.items() if row})


def _is_header(row: Row, overrides: Overrides, current: Block) -> bool:
    if any(column_headed(name, row) for name in (overrides.question, overrides.answer)):
        return True
    subjects = current.columns(*_SUBJECTS)
    roles = {text: _role_in_place(text, column in subjects) for column, text in row.items()}
    if len(row) == 1:
        is_one_word = len(next(iter(roles)).split()) == 1
        return is_one_word and Role.QUESTION in roles.values() and not current.headings
    # Rows of the table can look like headings: "Is there a response plan? | Yes / No | [Your comments]".
    telling = [
        role
        for text, role in roles.items()
        if not choices_in_cell(text) and not asks(text) and text.strip("*_ \n")[:1] not in "[<{"
    ]
    has_ticks = telling.count(Role.TICK) > 1
    has_subject = any(role in _SUBJECTS for role in telling)
    is_plain = Role.QUESTION in telling and Role.ANSWER in telling
    for text in filter(asks, roles):
        if not (has_subject and (roles[text] or (is_plain and len(text.split()) <= _LONGEST_ASKING_HEADING))):
            return False
    offers = any(choices_in_cell(text) and text != current.headings.get(at) for at, text in row.items())
    if subjects and offers and Role.QUESTION not in telling:
        return False
    if current.headings and current.rows and not has_ticks:
        is_filled_in = any(verdict_of(text) for text in roles if not choices_in_cell(text))
        if is_filled_in or (any(map(is_identifier, roles)) and Role.QUESTION not in telling):
            return False
    has_reply = Role.ANSWER in roles.values() or Role.STATUS in telling or Role.COMMENT in telling
    asks_of_each_row = any(pattern("OF-EACH-ROW").search(text) for text in roles if roles[text] in _REPLIES)
    return (
        has_ticks
        or Role.ANSWER in telling
        or (has_subject and (has_reply or (asks_of_each_row and not current.headings)))
        or (Role.QUESTION in telling and not current.headings)
    )


def _role_in_place(text: str, is_under_subject: bool) -> Role | None:
    """A requirement may well hold a heading's word: "Log all prompts and responses"."""
    role = role_of(text)
    words = len(re.sub(r"[(\[].*", "", text).split())
    is_requirement = (is_under_subject and words > 2) or (words > 5 and pattern("OBLIGES").search(text))
    return None if is_requirement and role not in _SUBJECTS else role
