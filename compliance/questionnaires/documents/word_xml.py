"""The rows, cells and text in a Word document's XML."""

import re
from collections.abc import Iterator

from compliance.questionnaires.documents.grid import Address, Area
from compliance.questionnaires.documents.package import (
    Element,
    local_name,
    sibling_tag,
)

_BREAKS = {"br": "\n", "cr": "\n", "tab": " ", "noBreakHyphen": "-"}


def value_at(element: Element, path: str, attribute: str = "val") -> str | None:
    found = element.find(path)
    return None if found is None else found.get(sibling_tag(found, attribute), "")


def children(parent: Element, *names: str) -> Iterator[Element]:
    """Content controls may wrap rows and cells."""
    for child in parent:
        if local_name(child) in names:
            yield child
        elif local_name(child) in ("sdt", "sdtContent", "customXml"):
            yield from children(child, *names)


def small_number(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch("[0-9]{1,2}", text) else default


def cells_of(table: Element, *, continued: bool = False) -> Iterator[tuple[Area, Element]]:
    """`continued` also gives the cells that are merged with the one above."""
    for number, row in enumerate(children(table, "tr"), 1):
        column = 1 + small_number(value_at(row, "{*}trPr/{*}gridBefore"), 0)
        for cell in children(row, "tc"):
            span = small_number(value_at(cell, "{*}tcPr/{*}gridSpan"), 1) or 1
            if continued or value_at(cell, "{*}tcPr/{*}vMerge") in (None, "restart"):
                yield Area(Address(number, column), Address(number, column + span - 1)), cell
            column += span


def part_text(part: Element) -> str:
    return part.text or "" if local_name(part) == "t" else _BREAKS.get(local_name(part), "")


def paragraph_text(paragraph: Element) -> str:
    return "".join(part_text(part) for run in paragraph.iter("{*}r") for part in run)


def text_of(cell: Element) -> str:
    if local_name(cell) == "p":
        return paragraph_text(cell)
    return "\n".join(map(paragraph_text, children(cell, "p"))).strip()


def controls_of(cell: Element) -> list[Element]:
    parent = cell.getparent()
    around = parent.getparent() if parent is not None and local_name(parent) == "sdtContent" else None
    return [*([] if around is None else [around]), *cell.iter("{*}sdt")]
