"""Finding each question and the cells that belong to it, whatever the layout."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import dropwhile

from compliance.questionnaires.documents.cell_text import (
    asks,
    choices_in_cell,
    is_unanswered,
    title_words,
)
from compliance.questionnaires.documents.columns import find_blocks
from compliance.questionnaires.documents.grid import Address, Sheet, Slot
from compliance.questionnaires.documents.headings import Block, Overrides
from compliance.questionnaires.documents.labelled import form_slots, slot_under_question
from compliance.questionnaires.documents.prose import ANSWER, COMMENT, QUESTION
from compliance.questionnaires.documents.rows import above_first_heading, table_slots
from compliance.questionnaires.documents.words import Role, pattern


@dataclass
class SheetLayout:
    """What one sheet holds, from the surest signs to the weakest."""

    sheet: Sheet
    blocks: list[Block]
    sure: list[Slot] = field(default_factory=list)
    likely: list[Slot] = field(default_factory=list)  # in a column that seems to have been left free
    added: list[Slot] = field(default_factory=list)  # in new columns
    closed: list[Slot] = field(default_factory=list)  # their answer cells cannot be written to

    @property
    def is_for_others(self) -> bool:
        """By its title, the customer fills it in, or it only explains the form."""
        title = title_words(self.sheet.title if self.sheet.is_part else self.sheet.name)
        is_open = any(
            is_unanswered(self.sheet.text(slot.answer)) and asks(slot.question) for slot in self.sure
        )
        return bool(
            pattern("NOT-ASKED").fullmatch(title) or (pattern("EXPLAINS").fullmatch(title) and not is_open)
        )

    @property
    def is_form(self) -> bool:
        """It asks, under a heading that says so."""
        slots = self.likely or self.added
        is_headed = any(block.question in block.columns(Role.QUESTION) for block in self.blocks)
        return is_headed and 2 * sum(asks(slot.question) for slot in slots) > len(slots)


def find_slots(sheets: Sequence[Sheet], overrides: Overrides) -> list[Slot]:
    """Weak signs count only in a file that has no strong ones, so that reference sheets are left alone."""
    layouts = read_sheets(sheets, overrides)
    if overrides.sheets:
        return [slot for each in layouts for slot in each.sure or each.likely or each.added]
    if any(each.sure and not each.is_for_others for each in layouts):
        layouts = [each for each in layouts if not each.is_for_others]
    has_sure, has_likely = any(each.sure for each in layouts), any(each.likely for each in layouts)

    def counted(each: SheetLayout) -> list[Slot]:
        is_part = each.sheet.is_part
        takes_likely = is_part or each.is_form or not has_sure
        takes_added = (each.is_form and (is_part or not has_sure)) or not (has_sure or has_likely)
        return each.sure or (each.likely if takes_likely else []) or (each.added if takes_added else [])

    return [slot for each in layouts for slot in counted(each)]


def read_sheets(sheets: Sequence[Sheet], overrides: Overrides) -> list[SheetLayout]:
    tables = [sheet for sheet in sheets if sheet.sections is None]
    layouts = [
        _read(sheet, blocks) for sheet, blocks in zip(tables, find_blocks(tables, overrides), strict=True)
    ]
    return layouts + [
        SheetLayout(sheet, [], list(_in_prose(sheet))) for sheet in sheets if sheet.sections is not None
    ]


def _read(sheet: Sheet, blocks: list[Block]) -> SheetLayout:
    layout = SheetLayout(sheet, blocks)
    if sheet.question:
        slot = slot_under_question(sheet)
        (layout.sure if sheet.is_writable(slot.answer) else layout.closed).append(slot)
    elif any(not block.guessed and (block.named or list(table_slots(sheet, block))) for block in blocks):
        layout.sure, layout.closed = _beside(sheet, list(dropwhile(lambda block: block.guessed, blocks)))
    else:
        layout.sure = list(form_slots(sheet))
        layout.likely, layout.closed = _beside(sheet, blocks)
        layout.added = list(_in_new_columns(sheet, blocks))
    return layout


def _in_prose(sheet: Sheet) -> Iterator[Slot]:
    for number, section in (sheet.sections or {}).items():
        answer, comment = Address(number, ANSWER), Address(number, COMMENT)
        yield Slot(
            sheet,
            sheet.text(Address(number, QUESTION)),
            answer,
            comment if sheet.is_writable(comment) else None,
            choices_in_cell(sheet.text(answer)),
            f"{sheet.context} {section}".strip(),
            row=number,
        )


def _beside(sheet: Sheet, blocks: list[Block]) -> tuple[list[Slot], list[Slot]]:
    """The slots that can be written to, and the others."""
    if headed := [block for block in blocks if block.headings]:
        blocks = [above_first_heading(sheet, headed[0]), *headed]
    slots = [slot for block in blocks if block.answer for slot in table_slots(sheet, block)]
    free = [slot for slot in slots if sheet.is_writable(slot.answer)]
    # A sheet whose answers are mostly formulas shows another sheet's answers to a reviewer.
    if 2 * sum(slot.answer in sheet.formulas for slot in slots) > len(slots) and not any(
        slot.allowed for slot in free
    ):
        return [], slots
    return free, [slot for slot in slots if not sheet.is_writable(slot.answer)]


def _in_new_columns(sheet: Sheet, blocks: list[Block]) -> Iterator[Slot]:
    width = max([sheet.width, *(address.column for address in sheet.texts)])
    for block in blocks:
        if block.answer or (not block.headings and any(other.headings for other in blocks)):
            continue
        grown = replace(block, answer=width + 1, comment=block.comment or width + 2)
        names = {width + 1: "Answer"} if block.comment else {width + 1: "Answer", width + 2: "Comment"}
        headings = {
            Address(block.header_row, column): name for column, name in names.items() if block.header_row
        }
        for slot in table_slots(sheet, grown):
            if sheet.is_writable(slot.answer):
                yield replace(slot, new_headings=headings)
