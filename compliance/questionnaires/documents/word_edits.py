"""Putting text, ticks and new columns in a Word document's XML."""

import copy
import re

from lxml import etree

from compliance.questionnaires.documents.package import (
    PRESERVE_SPACE,
    Element,
    local_name,
    sibling_tag,
)
from compliance.questionnaires.documents.prose import Change
from compliance.questionnaires.documents.word_xml import (
    cells_of,
    children,
    controls_of,
    paragraph_text,
    part_text,
    small_number,
    text_of,
    value_at,
)

_NEW_COLUMNS_SHARE = 0.4  # of a table's width
_LEAST_SIZE = 12  # half-points; empty cells are often set smaller than can be read


def apply_change(block: Element, change: Change) -> None:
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
        write_cell(next(cells_of(block))[1], new)
    elif change.is_markup and _tick(block, new):
        return
    else:
        _replace(block, place.start, place.end, change.text)


def _replace(paragraph: Element, start: int, end: int, text: str) -> None:
    """The runs around the stretch keep their format."""
    whole, position, target = paragraph_text(paragraph), 0, None
    for part in [part for run in paragraph.iter("{*}r") for part in run]:
        old = part_text(part)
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


def add_columns(table: Element, wanted: int) -> None:
    """The old columns shrink to make room, so that the table stays on the page."""
    ends = {area.first.row: area.last.column for area, _ in cells_of(table, continued=True)}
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
    for number, row in enumerate(children(table, "tr"), 1):
        if not (cells := list(children(row, "tc"))):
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


def write_cell(cell: Element, text: str) -> None:
    if _tick(cell, text):
        return
    control = next(iter(controls_of(cell)), None)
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
        if small_number(value_at(kept, "{*}sz"), _LEAST_SIZE) < _LEAST_SIZE:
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
    old = text_of(cell)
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
