"""A Word document: its tables, with their merged cells and content controls, and the text between."""

import re
from dataclasses import replace

from compliance.questionnaires.documents.cell_text import LONGEST_HEADING
from compliance.questionnaires.documents.grid import Address, Document, Edits, Sheet
from compliance.questionnaires.documents.package import (
    EditablePackage,
    Element,
    local_name,
)
from compliance.questionnaires.documents.paragraphs import Paragraph
from compliance.questionnaires.documents.prose import PROSE, Prose
from compliance.questionnaires.documents.word_edits import add_columns, apply_change, write_cell
from compliance.questionnaires.documents.word_xml import (
    cells_of,
    children,
    controls_of,
    paragraph_text,
    small_number,
    text_of,
    value_at,
)

_BODY_LEVEL = 9  # the outline level of text that is no heading


class WordDocument(Document):
    def __init__(self, package: EditablePackage, part: str) -> None:
        self._package, self._part = package, part
        root = package.parse(part)
        title = next(filter(None, map(paragraph_text, root.iterfind("{*}body/{*}p"))), "")
        title = title if len(title.split()) <= LONGEST_HEADING else ""
        tables = {table: _read(name, table, title) for name, table in _tables(root).items()}
        styles = package.linked(part, "styles")
        named = package.parse(styles).iterfind("{*}style") if styles in package.archive.members else ()
        by_id = {value_at(style, ".", "styleId"): style for style in named}
        paragraphs = (
            replace(_paragraph(number, block, by_id), table=tables.get(block))
            for number, block in _blocks(root).items()
        )
        self._prose = Prose(
            [each for each in paragraphs if each.text or each.is_break or each.is_field], title
        )
        self.sheets = [*tables.values(), self._prose.sheet]

    def patched(self, edits: Edits) -> bytes:
        root = self._package.parse(self._part)
        tables, blocks = _tables(root), _blocks(root)
        for name, texts in edits.items():
            if name == PROSE:
                # From the right, so that one change does not move the place of the next.
                for change in sorted(self._prose.changes(texts), key=lambda each: -each.place.start):
                    apply_change(blocks[change.place.paragraph.number], change)
                continue
            add_columns(tables[name], max(address.column for address in texts))
            cells = {area.first: cell for area, cell in cells_of(tables[name])}
            for address, text in texts.items():
                write_cell(cells[address], text)
        return self._package.with_parts({self._part: root} if edits else {})


def _tables(root: Element) -> dict[str, Element]:
    return {f"Table {number}": table for number, table in enumerate(root.iter("{*}tbl"), 1)}


def _blocks(root: Element) -> dict[int, Element]:
    """The paragraphs and tables of the body."""
    return dict(
        enumerate((block for body in root.iterfind("{*}body") for block in children(body, "p", "tbl")), 1)
    )


def _paragraph(number: int, block: Element, styles: dict[str | None, Element]) -> Paragraph:
    if local_name(block) == "tbl":
        cells = [cell for _, cell in cells_of(block)]
        is_box = len(cells) == 1 and not _is_closed(cells[0]) and "?" not in text_of(cells[0])
        text = text_of(cells[0]) if is_box and not _prompts(cells[0]) else ""
        return Paragraph(number, text, is_break=not is_box, is_field=is_box)
    style = value_at(block, "{*}pPr/{*}pStyle")
    holders = [block, *([styles[style]] if style in styles else [])]

    def setting(path: str) -> str | None:
        return next(filter(None, (value_at(holder, "{*}pPr/" + path) for holder in holders)), None)

    outline = small_number(setting("{*}outlineLvl"), _BODY_LEVEL)
    heading = re.fullmatch(r"Heading(\d)|Title", style or "")
    level = outline + 1 if outline < _BODY_LEVEL else int(heading[1] or 1) if heading else 0
    text, is_in_list = paragraph_text(block), setting("{*}numPr/{*}numId") not in (None, "0")
    depth = small_number(setting("{*}numPr/{*}ilvl"), 0)
    paragraph = Paragraph(
        number, text if text.strip() else "", depth, level, is_in_list, is_bold=_is_bold(block)
    )
    # A field or a locked control is no place to write, and ends the question above it.
    return Paragraph(number, "", is_break=True) if paragraph.place and _is_closed(block) else paragraph


def _is_bold(element: Element) -> bool:
    runs = [run for run in element.iter("{*}r") if (run.findtext("{*}t") or "").strip()]
    return bool(runs) and all(value_at(run, "{*}rPr/{*}b") in ("", "1", "true", "on") for run in runs)


def _prompts(cell: Element) -> bool:
    return any(control.find("{*}sdtPr/{*}showingPlcHdr") is not None for control in controls_of(cell))


def _list_items(control: Element) -> dict[str, str]:
    """Values by the text that is shown, without the prompt, which has no value."""
    items = (
        (value_at(item, ".", "displayText"), value_at(item, ".", "value"))
        for item in control.iterfind("{*}sdtPr/*/{*}listItem")
    )
    return {shown or value: value for shown, value in items if value}


def _is_closed(cell: Element) -> bool:
    """Fields, nested tables, pictures, and controls that are locked or show stored data stay as they are."""
    controls = controls_of(cell)
    locks = {value_at(control, "{*}sdtPr/{*}lock") for control in controls}
    bound = any(control.find("{*}sdtPr/{*}dataBinding") is not None for control in controls)
    holds_more = next(
        cell.iter("{*}fldChar", "{*}fldSimple", "{*}tbl", "{*}drawing", "{*}pict", "{*}sym"), None
    )
    return bound or holds_more is not None or bool(locks & {"contentLocked", "sdtContentLocked"})


def _read(name: str, table: Element, title: str) -> Sheet:
    cells = list(cells_of(table))
    writable = {area.first for area, cell in cells if not _is_closed(cell)}
    above = _heading_above(table)
    width = max((area.last.column for area, _ in cells_of(table, continued=True)), default=0)
    rows = {area.first.row for area, _ in cells}

    def can_write(address: Address) -> bool:
        return address in writable or (address.column > width and address.row in rows)

    sheet = Sheet(
        name,
        {},
        f"{title} {above}",
        can_write=can_write,
        is_drawn=True,
        is_part=True,
        width=width,
        title=above,
    )
    for area, cell in cells:
        controls = controls_of(cell)
        if not _prompts(cell) and (text := text_of(cell)):
            sheet.texts[area.first] = text
        if _is_bold(cell):
            sheet.bold.add(area.first)
        if area.first != area.last:
            sheet.merges.append(area)
        sheet.dropdowns += [(area, tuple(items)) for control in controls if (items := _list_items(control))]
    return sheet


def _heading_above(table: Element) -> str:
    texts = (paragraph_text(paragraph).strip() for paragraph in table.itersiblings("{*}p", preceding=True))
    return next((text for text in texts if 0 < len(text.split()) <= LONGEST_HEADING), "")
