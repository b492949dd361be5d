"""Which rows of a table are items, and the slot of each."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from compliance.questionnaires.documents.cell_text import (
    LONE_BOXES,
    are_verdicts,
    asks,
    asks_for_status,
    choices_at,
    choices_in_cell,
    is_identifier,
    role_of,
    single_spaced,
)
from compliance.questionnaires.documents.grid import Address, Sheet, Slot
from compliance.questionnaires.documents.headings import Block
from compliance.questionnaires.documents.words import Role, pattern
from compliance.questionnaires.vocabulary import Verdict

_PART = re.compile(r"\(?([a-z]|[ivx]{2,4})[.)]?")  # the letter of a sub-question


def above_first_heading(sheet: Sheet, first: Block) -> Block:
    """Rows that are numbered like those under the first headings belong to the same table."""
    column = _id_column(first)
    shapes = {_shape(row[column]) for row in first.rows.values() if column in row}
    rows = {
        number: row
        for number, row in sheet.rows().items()
        if number < first.header_row
        and re.match(r"[^\W\d].*\d", row.get(column, ""))
        and _shape(row[column]) in shapes
    }
    return replace(first, header_row=0, headings={}, rows=rows, comment=0)


def _shape(identifier: str) -> str:
    return re.sub(r"\d+", "0", re.sub(r"[^\W\d]+", "a", identifier.strip()))


def _id_column(block: Block) -> int:
    rows = [row for row in block.rows.values() if block.question in row]
    rows = [row for row in rows if asks(row[block.question])] or rows
    for column in range(block.question - 1, 0, -1):
        ids = {row[column] for row in rows if is_identifier(row.get(column, ""))}
        if 2 * len(ids) > len(rows) or 2 * len(ids) == len(rows) > 2:
            return column
    return 0


def table_slots(sheet: Sheet, block: Block) -> Iterator[Slot]:
    rows = _Rows(sheet, block)
    title = block.headings.get(min(block.headings, default=0), "")
    section, parent = "" if role_of(title) in (Role.OTHER, Role.STATEMENT) else title, ""
    for number, row in block.rows.items():
        parent = row.get(block.parent, parent)
        if column := rows.item_column(number):
            context = f"{sheet.context} {single_spaced(section)} {parent}".strip()
            yield _slot(sheet, replace(block, question=column), number, context)
        elif len(row) <= 2:
            section = " ".join(row.values())


class _Rows:
    """Tells a table's items from its titles and remarks, by how a row compares with the others."""

    def __init__(self, sheet: Sheet, block: Block) -> None:
        self._sheet, self._block, self._ids = sheet, block, _id_column(block)
        texts = {number: row[block.question] for number, row in block.rows.items() if block.question in row}

        def most(numbers: Iterable[object]) -> bool:
            return 2 * sum(map(bool, numbers)) > len(texts)

        self._mostly_asks = most(map(asks, texts.values()))
        self._mostly_names = most(not _is_phrase(text) for text in texts.values())
        self._bold_is_title = not most(Address(number, block.question) in sheet.bold for number in texts)
        self._offered = {
            number for number in block.rows if are_verdicts(sheet.dropdown(Address(number, block.answer)))
        }
        # A dropdown that was drawn over the whole column says nothing of a single row.
        self._dropdown_marks = (
            not self._offered >= texts.keys()
            or all(len(block.rows[number]) > 1 for number in texts)
            or (
                self._bold_is_title and any(Address(number, block.question) in sheet.bold for number in texts)
            )
        )
        self._mostly_offered = most(self._offered & texts.keys())
        # The columns that say something of each item, such as its weight, are empty beside a title.
        others = Counter(column for number in texts for column in block.rows[number])
        self._traits = {column for column, count in others.items() if 2 * count > len(texts)}
        self._traits -= {block.question, self._ids, block.answer, block.comment}

    def item_column(self, number: int) -> int:
        """Where the row's item stands, or 0. Sub-questions may be indented into a column of their own."""
        block, row = self._block, self._block.rows[number]
        beside = block.question + 1
        indented = [beside] if beside not in block.headings and beside < block.answer else []
        possible = (block.question, *block.columns(Role.QUESTION), block.parent, *indented)
        column = next((at for at in possible if at in row), 0)
        if column != block.question:
            is_own = number in self._offered or asks(row.get(column, ""))
            following = block.rows.get(number + 1, {})
            is_parent = column == block.parent and block.question in following and column not in following
            if not is_own or (is_parent and self._offered and number not in self._offered):
                return 0
        return column if column and self._is_item(number, column) else 0

    def _is_item(self, number: int, column: int) -> bool:
        sheet, block = self._sheet, self._block
        row, answer = block.rows[number], Address(number, block.answer)
        text, identifier = row[column], row.get(self._ids, "").strip()
        if (
            not any(map(str.isalpha, text))
            or sheet.span(Address(number, column)).holds(answer)
            or pattern("CLOSING").match(text)
        ):
            return False
        if choices_in_cell(sheet.text(answer)) or sheet.text(answer).strip() in LONE_BOXES:
            return True
        is_title = self._bold_is_title and Address(number, column) in sheet.bold
        heads_others = _heads_others(identifier, block, number, self._ids)
        if (
            heads_others
            and number not in self._offered
            and not sheet.dropdown(answer)
            and number + 1 in self._offered
            and (is_title or "?" not in text)
        ):
            return False
        if "?" in text:
            return True
        if (not block.headings or (block.guessed and not block.named)) and not self._ids:
            is_duty = (
                not sheet.is_part
                and pattern("OBLIGES").search(text)
                and not pattern("ABOUT-THE-FORM").search(text)
            )
            return asks(text) or bool(is_duty or sheet.dropdown(answer))
        if asks(text):
            return True
        if number in self._offered and self._dropdown_marks and not is_title and not heads_others:
            return True
        return self._is_statement(number, text, is_title=is_title, heads_others=heads_others)

    def _is_statement(self, number: int, text: str, *, is_title: bool, heads_others: bool) -> bool:
        sheet, block, row = self._sheet, self._block, self._block.rows[number]
        identifier = row.get(self._ids, "").strip()
        if not identifier and pattern("ABOUT-THE-FORM").search(text):
            return False
        is_sentence = len(text.split()) > 5 or text.rstrip().endswith((".", ":"))
        if self._ids:
            if is_identifier(identifier) or _PART.fullmatch(identifier):
                is_bare = is_title and not self._traits & row.keys()
                return not (is_bare and not is_sentence) and (
                    not heads_others or (is_sentence and not is_title)
                )
            return False
        if is_title or (text.isupper() and len(row) == 1):
            return bool(self._traits) and self._traits <= row.keys()
        if is_sentence or (
            self._traits and self._traits <= row.keys() and (block.named or not block.guessed)
        ):
            return True
        if self._mostly_offered and number not in self._offered:
            return False
        if self._mostly_asks:
            # In a document's table the closing fields have a table of their own.
            return sheet.is_part and block.named and not self._traits
        return _is_phrase(text) or (
            self._mostly_names and block.named and not block.guessed and not self._traits
        )


def _is_phrase(text: str) -> bool:
    return len(text.split()) > 2 and not text.istitle() and not text.isupper()


def _heads_others(identifier: str, block: Block, number: int, id_column: int) -> bool:
    """Row `2` or `2.0` is a section's title if row `2.1` follows."""
    following = next((block.rows[row] for row in (number + 1, number + 2) if row in block.rows), {})
    stem = re.escape(re.sub(r"\.0?$", "", identifier))
    return bool(stem) and bool(re.match(rf"{stem}[.-]\w", following.get(id_column, "")))


def _slot(sheet: Sheet, block: Block, number: int, section: str) -> Slot:
    row, answer = block.rows[number], Address(number, block.answer)
    comment = Address(number, block.comment)
    options = [row[column].strip() for column in block.options if column in row]
    if len(options) == 1:
        options = list(choices_in_cell(options[0]) or re.split(r"\s*[|;\n]\s*| / ", options[0]))
    allowed = choices_at(sheet, answer) or tuple(options) or block.allowed
    if sheet.text(answer).strip() in LONE_BOXES:
        allowed = allowed or tuple(verdict.value for verdict in Verdict)
    return Slot(
        sheet,
        row[block.question].strip(),
        answer,
        comment if block.comment and sheet.is_writable(comment) and not sheet.dropdown(comment) else None,
        block.allowed if block.ticks else allowed,
        section,
        " ".join(
            text
            for column, text in row.items()
            if column not in (block.question, block.answer, block.comment)
        ),
        {label: Address(number, column) for label, column in block.ticks.items()},
        is_status=asks_for_status(block.headings.get(block.answer, "")),
        row=number,
    )
