"""A Word document: its tables, with their merged cells and content controls, and the text between."""

import copy
import re
from collections.abc import Iterator
from dataclasses import replace

from lxml import etree

from compliance.questionnaires.documents.cell_text import LONGEST_HEADING
from compliance.questionnaires.documents.grid import Address, Area, Document, Edits, Sheet
from compliance.questionnaires.documents.package import (
    PRESERVE_SPACE,
    EditablePackage,
    Element,
    local_name,
    sibling_tag,
)
from compliance.questionnaires.documents.paragraphs import Paragraph
from compliance.questionnaires.documents.prose import PROSE, Change, Prose

_BREAKS = {"br": "\n", "cr": "\n", "tab": " ", "noBreakHyphen": "-"}
_BODY_LEVEL = 9  # the outline level of text that is no heading
_NEW_COLUMNS_SHARE = 0.5  # of a table's width
_LEAST_SIZE = 12  # half-points; empty cells are often set smaller than can be read


class WordDocument(Document):
    def __init__(self, package: EditablePackage, part: str) -> None:
        self._package, self._part = package, part
        root = package.parse(part)
        title = next(filter(None, map(_paragraph_text, root.iterfind("{*}body/{*}p"))), "")
        title = title if len(title.split()) <= LONGEST_HEADING else ""
        self.sheets = [_read(name, table, title) for name, table in _tables(root).items()]
        styles = package.linked(part, "styles")
        named = package.parse(styles).iterfind("{*}style") if styles in package.archive.members else ()
        by_id = {_value(style, ".", "styleId"): style for style in named}
        tables = dict(zip(_tables(root).values(), self.sheets, strict=True))
        paragraphs = (
            replace(_paragraph(number, block, by_id), table=tables.get(block))
            for number, block in _blocks(root).items()
        )
        self._prose = Prose(
            [each for each in paragraphs if each.text or each.is_break or each.is_field], title
        )
        self.sheets.append(self._prose.sheet)

    def patched(self, edits: Edits) -> bytes:
        root = self._package.parse(self._part)
        tables, blocks = _tables(root), _blocks(root)
        for name, texts in edits.items():
            if name == PROSE:
                # From the right, so that one change does not move the place of the next.
                for change in sorted(self._prose.changes(texts), key=lambda each: -each.place.start):
                    _change(blocks[change.place.paragraph.number], change)
                continue
            _add_columns(tables[name], max(address.column for address in texts))
            cells = {area.first: cell for area, cell in _cells(tables[name])}
            for address, text in texts.items():
                _write(cells[address], text)
        return self._package.with_parts({self._part: root} if edits else {})


def _tables(root: Element) -> dict[str, Element]:
    return {f"Table {number}": table for number, table in enumerate(root.iter("{*}tbl"), 1)}


def _blocks(root: Element) -> dict[int, Element]:
    """The paragraphs and tables of the body."""
    return dict(
        enumerate((block for body in root.iterfind("{*}body") for block in _children(body, "p", "tbl")), 1)
    )


def _paragraph(number: int, block: Element, styles: dict[str | None, Element]) -> Paragraph:
    if local_name(block) == "tbl":
        cells = [cell for _, cell in _cells(block)]
        is_box = len(cells) == 1 and not _is_closed(cells[0]) and "?" not in _text(cells[0])
        text = _text(cells[0]) if is_box and not _prompts(cells[0]) else ""
        return Paragraph(number, text, is_break=not is_box, is_field=is_box)
    style = _value(block, "{*}pPr/{*}pStyle")
    holders = [block, *([styles[style]] if style in styles else [])]

    def setting(path: str) -> str | None:
        return next(filter(None, (_value(holder, "{*}pPr/" + path) for holder in holders)), None)

    outline = _count(setting("{*}outlineLvl"), _BODY_LEVEL)
    heading = re.fullmatch(r"Heading(\d)|Title", style or "")
    level = outline + 1 if outline < _BODY_LEVEL else int(heading[1] or 1) if heading else 0
    text, is_in_list = _paragraph_text(block), setting("{*}numPr/{*}numId") not in (None, "0")
    depth = _count(setting("{*}numPr/{*}ilvl"), 0)
    paragraph = Paragraph(
        number, text if text.strip() else "", depth, level, is_in_list, is_bold=_is_bold(block)
    )
    # A field or a locked control is no place to write, and ends the question above it.
    return Paragraph(number, "", is_break=True) if paragraph.place and _is_closed(block) else paragraph


def _is_bold(element: Element) -> bool:
    runs = [run for run in element.iter("{*}r") if (run.findtext("{*}t") or "").strip()]
    return bool(runs) and all(_value(run, "{*}rPr/{*}b") in ("", "1", "true", "on") for run in runs)


def _prompts(cell: Element) -> bool:
    return any(control.find("{*}sdtPr/{*}showingPlcHdr") is not None for control in _controls(cell))


def _change(block: Element, change: Change) -> None:
    if change.below_item:
        added = block.makeelement(sibling_tag(block, "p"))
        for indent in block.iterfind("{*}pPr/{*}ind"):
            etree.SubElement(added, sibling_tag(block, "pPr")).append(copy.deepcopy(indent))
        _add_run(added, f"Answer: {change.text}")
        block.addnext(added)
        return
    place, old = change.place, change.place.paragraph.text
    new = old[: place.start] + change.text + old[place.end :]
    if local_name(block) == "tbl":
        _write(next(_cells(block))[1], new)
    elif change.is_markup and _tick(block, new):
        return
    else:
        _replace(block, place.start, place.end, change.text)


def _replace(paragraph: Element, start: int, end: int, text: str) -> None:
    """The runs around the stretch keep their format."""
    whole, position, target = _paragraph_text(paragraph), 0, None
    for part in [part for run in paragraph.iter("{*}r") for part in run]:
        old = _part_text(part)
        first, last = max(start - position, 0), min(end - position, len(old))
        position += len(old)
        if first < last and local_name(part) == "t":
            part.text = old[:first] + (" ".join(text.split("\n")) if target is None else "") + old[last:]
            part.set(PRESERVE_SPACE, "preserve")
            target = part if target is None else target
    if target is None:
        _add_run(paragraph, " " * bool(whole[-1:].strip()) + text)
        return
    for control in target.iterancestors("{*}sdt"):
        for prompt in control.findall("{*}sdtPr/{*}showingPlcHdr"):
            _remove(prompt)
            for grey in control.findall(".//{*}r/{*}rPr/{*}rStyle"):
                _remove(grey)


def _value(element: Element, path: str, attribute: str = "val") -> str | None:
    found = element.find(path)
    return None if found is None else found.get(sibling_tag(found, attribute), "")


def _children(parent: Element, *names: str) -> Iterator[Element]:
    """Content controls may wrap rows and cells."""
    for child in parent:
        if local_name(child) in names:
            yield child
        elif local_name(child) in ("sdt", "sdtContent", "customXml"):
            yield from _children(child, *names)


def _count(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch("[0-9]{1,2}", text) else default


def _cells(table: Element, *, continued: bool = False) -> Iterator[tuple[Area, Element]]:
    """`continued` also gives the cells that are merged with the one above."""
    for number, row in enumerate(_children(table, "tr"), 1):
        column = 1 + _count(_value(row, "{*}trPr/{*}gridBefore"), 0)
        for cell in _children(row, "tc"):
            span = _count(_value(cell, "{*}tcPr/{*}gridSpan"), 1) or 1
            if continued or _value(cell, "{*}tcPr/{*}vMerge") in (None, "restart"):
                yield Area(Address(number, column), Address(number, column + span - 1)), cell
            column += span


def _part_text(part: Element) -> str:
    return part.text or "" if local_name(part) == "t" else _BREAKS.get(local_name(part), "")


def _paragraph_text(paragraph: Element) -> str:
    return "".join(_part_text(part) for run in paragraph.iter("{*}r") for part in run)


def _text(cell: Element) -> str:
    if local_name(cell) == "p":
        return _paragraph_text(cell)
    return "\n".join(map(_paragraph_text, _children(cell, "p"))).strip()


def _controls(cell: Element) -> list[Element]:
    parent = cell.getparent()
    around = parent.getparent() if parent is not None and local_name(parent) == "sdtContent" else None
    return [*([] if around is None else [around]), *cell.iter("{*}sdt")]


def _list_items(control: Element) -> dict[str, str]:
    """Values by the text that is shown, without the prompt, which has no value."""
    items = (
        (_value(item, ".", "displayText"), _value(item, ".", "value"))
        for item in control.iterfind("{*}sdtPr/*/{*}listItem")
    )
    return {shown or value: value for shown, value in items if value}


def _is_closed(cell: Element) -> bool:
    """Fields, nested tables, pictures, and controls that are locked or show stored data stay as they are."""
    controls = _controls(cell)
    locks = {_value(control, "{*}sdtPr/{*}lock") for control in controls}
    bound = any(control.find("{*}sdtPr/{*}dataBinding") is not None for control in controls)
    holds_more = next(
        cell.iter("{*}fldChar", "{*}fldSimple", "{*}tbl", "{*}drawing", "{*}pict", "{*}sym"), None
    )
    return bound or holds_more is not None or bool(locks & {"contentLocked", "sdtContentLocked"})


def _read(name: str, table: Element, title: str) -> Sheet:
    cells = list(_cells(table))
    writable = {area.first for area, cell in cells if not _is_closed(cell)}
    above = _heading_above(table)
    width = max((area.last.column for area, _ in _cells(table, continued=True)), default=0)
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
        controls = _controls(cell)
        if not _prompts(cell) and (text := _text(cell)):
            sheet.texts[area.first] = text
        if _is_bold(cell):
            sheet.bold.add(area.first)
        if area.first != area.last:
            sheet.merges.append(area)
        sheet.dropdowns += [(area, tuple(items)) for control in controls if (items := _list_items(control))]
    return sheet


def _heading_above(table: Element) -> str:
    texts = (_paragraph_text(paragraph).strip() for paragraph in table.itersiblings("{*}p", preceding=True))
    return next((text for text in texts if 0 < len(text.split()) <= LONGEST_HEADING), "")


def _add_columns(table: Element, wanted: int) -> None:
    """The old columns shrink to make room, so that the table stays on the page."""
    ends = {area.first.row: area.last.column for area, _ in _cells(table, continued=True)}
    if (width := max(ends.values(), default=wanted)) >= wanted:
        return
    share = _NEW_COLUMNS_SHARE / (wanted - width)
    for grid in table.iterfind("{*}tblGrid"):
        whole = _shrink(grid.findall("{*}gridCol"))
        for _ in range(width, wanted):
            column = grid.makeelement(
                sibling_tag(grid, "gridCol"), {sibling_tag(grid, "w"): str(round(whole * share))}
            )
            grid.insert(len(grid.findall("{*}gridCol")), column)
    for number, row in enumerate(_children(table, "tr"), 1):
        if not (cells := list(_children(row, "tc"))):
            continue
        whole = _shrink([size for cell in cells for size in cell.iterfind("{*}tcPr/{*}tcW")])
        for after in row.findall("{*}trPr/{*}gridAfter"):
            _remove(after)
        for _ in range(ends[number], wanted):
            row.append(_empty_like(cells[-1], round(whole * share)))


def _shrink(sizes: list[Element]) -> int:
    """Returns the sum of the widths as they were. One that is not a plain number is left alone."""
    whole = 0
    for size in sizes:
        if re.fullmatch("[0-9]{1,9}", old := size.get(sibling_tag(size, "w"), "")):
            size.set(sibling_tag(size, "w"), str(round(int(old) * (1 - _NEW_COLUMNS_SHARE))))
            whole += int(old)
    return whole


def _empty_like(model: Element, width: int) -> Element:
    """A cell with the model's borders, shading and type."""
    cell = model.makeelement(model.tag)
    cell.extend(map(copy.deepcopy, model.findall("{*}tcPr")))
    etree.strip_elements(cell, "{*}gridSpan", "{*}vMerge", "{*}hMerge")
    for size in cell.iterfind("{*}tcPr/{*}tcW"):
        size.set(sibling_tag(size, "w"), str(width))
    paragraph = etree.SubElement(cell, sibling_tag(cell, "p"))
    for style in model.findall("{*}p/{*}r/{*}rPr")[:1]:
        etree.SubElement(paragraph, sibling_tag(cell, "pPr")).append(copy.deepcopy(style))
    return cell


def _write(cell: Element, text: str) -> None:
    if _tick(cell, text):
        return
    control = next(iter(_controls(cell)), None)
    holder = cell
    if control is not None:
        for prompt in control.findall("{*}sdtPr/{*}showingPlcHdr"):
            _remove(prompt)
        holder = next(cell.iter("{*}sdtContent"), cell)
    runs = list(holder.iter("{*}r"))
    paragraph = next(holder.iter("{*}p"), cell if holder is cell else holder)
    if paragraph is cell:
        paragraph = etree.SubElement(cell, sibling_tag(cell, "p"))
    _add_run(paragraph, text)
    for old in runs:
        _remove(old)


def _add_run(paragraph: Element, text: str) -> None:
    run = etree.SubElement(paragraph, sibling_tag(paragraph, "r"))
    # The paragraph's own format is what a person would get by typing here; a prompt's is grey.
    for style in paragraph.findall("{*}pPr/{*}rPr"):
        run.append(kept := copy.deepcopy(style))
        etree.strip_elements(kept, "{*}ins", "{*}del", "{*}rPrChange", "{*}vanish")
        if _count(_value(kept, "{*}sz"), _LEAST_SIZE) < _LEAST_SIZE:
            etree.strip_elements(kept, "{*}sz", "{*}szCs")
    for index, line in enumerate(text.split("\n")):
        if index:
            etree.SubElement(run, sibling_tag(run, "br"))
        etree.SubElement(run, sibling_tag(run, "t"), {PRESERVE_SPACE: "preserve"}).text = line


def _remove(element: Element) -> None:
    if (parent := element.getparent()) is not None:
        parent.remove(element)


def _tick(cell: Element, text: str) -> bool:
    """Ticks a box in place, if that is all that differs, so that the labels keep their format."""
    old = _text(cell)
    changed = [index for index, (was, now) in enumerate(zip(old, text, strict=False)) if was != now]
    if len(old) != len(text) or len(changed) != 1 or text[changed[0]] != "☒":
        return False
    box = old[changed[0]]
    places = [
        (part, found.start())
        for part in cell.iter("{*}t")
        for found in re.finditer(re.escape(box), part.text or "")
    ]
    part, index = places[old.count(box, 0, changed[0])]
    part.text = f"{(part.text or '')[:index]}☒{(part.text or '')[index + 1 :]}"
    for control in part.iterancestors("{*}sdt"):
        for state in control.iterfind("{*}sdtPr/{*}checkbox/{*}checked"):
            state.set(sibling_tag(state, "val"), "1")
    return True
