"""Adding columns of our own, with dropdowns, to the right of a workbook's sheets."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from lxml import etree

from compliance.inputs.workbooks import Workbook
from compliance.questionnaires.documents.grid import Address
from compliance.questionnaires.documents.package import EditablePackage, Element, local_name, sibling_tag
from compliance.questionnaires.documents.xlsx_cells import cells_of, write_cells

LONGEST_LIST = 255  # characters of a dropdown that is written out
_LINE, _TALLEST = 13.0, 260.0  # points
_FILLS = {"heading": "FFD9E2F3", "input": "FFFFF8DC", "note": "FFF2F2F2"}
_BEFORE_DROPDOWNS = (
    "sheetData sheetCalcPr sheetProtection protectedRanges scenarios autoFilter sortState dataConsolidate "
    "customSheetViews mergeCells phoneticPr conditionalFormatting"
)


class Cell(NamedTuple):
    text: str
    look: str = "note"  # a key of _FILLS
    choices: Sequence[str] = ()


class Columns(NamedTuple):
    widths: dict[int, int]  # in characters; 0 hides the column
    cells: dict[Address, Cell]


def with_columns(content: bytes, name: str, added: Mapping[str, Columns]) -> bytes:
    package = EditablePackage(content, name)
    book = package.linked("", "officeDocument")
    parts = {sheet.title: sheet.part for sheet in Workbook(package, book).sheets}
    changed, looks = {}, {}
    if (part := package.linked(book, "styles")) in package.archive.names:
        changed[part] = package.parse(part)
        looks = {look: _add_style(changed[part], look) for look in _FILLS}
    for title, columns in added.items():
        sheet = changed[parts[title]] = package.parse(parts[title])
        write_cells(sheet, {address: cell.text for address, cell in columns.cells.items()})
        for address, element in cells_of(sheet):
            if cell := columns.cells.get(address):
                element.set("s", looks.get(cell.look, "0"))
                _heighten(element, cell.text, columns.widths[address.column])
        _set_widths(sheet, columns.widths)
        _add_dropdowns(sheet, columns.cells)
    return package.with_parts(changed)


def _child(parent: Element, name: str, **attributes: str) -> Element:
    return etree.SubElement(parent, sibling_tag(parent, name), attributes)


def _add_style(styles: Element, look: str) -> str:
    def added(group: str, name: str) -> tuple[Element, str]:
        holder = styles.find(f"{{*}}{group}")
        holder = _child(styles, group) if holder is None else holder
        element = _child(holder, name)
        holder.set("count", str(count := len(holder.findall("{*}*"))))
        return element, str(count - 1)

    font, font_id = added("fonts", "font")
    if look == "heading":
        _child(font, "b")
    _child(font, "sz", val="10")
    _child(font, "name", val="Calibri")
    fill, fill_id = added("fills", "fill")
    _child(_child(fill, "patternFill", patternType="solid"), "fgColor", rgb=_FILLS[look])
    border, border_id = added("borders", "border")
    for side in ("left", "right", "top", "bottom"):
        _child(_child(border, side, style="thin"), "color", rgb="FFBFBFBF")
    style, style_id = added("cellXfs", "xf")
    style.attrib.update({"numFmtId": "0", "fontId": font_id, "fillId": fill_id, "borderId": border_id})
    for aspect in ("Font", "Fill", "Border", "Alignment", "Protection"):
        style.set(f"apply{aspect}", "1")
    _child(style, "alignment", vertical="top", wrapText="1")
    _child(style, "protection", locked="0")
    return style_id


def _heighten(cell: Element, text: str, width: int) -> None:
    if width and (row := cell.getparent()) is not None:
        lines = sum(ceil(len(line) / width) or 1 for line in text.splitlines())
        height = max(float(row.get("ht") or 15), min(lines * _LINE + 4, _TALLEST))
        row.attrib.update({"ht": f"{height:g}", "customHeight": "1"})


def _set_widths(sheet: Element, widths: Mapping[int, int]) -> None:
    if (group := sheet.find("{*}cols")) is None:
        group = sheet.makeelement(sibling_tag(sheet, "cols"))
        sheet.findall("{*}sheetData")[0].addprevious(group)
    for span in group.findall("{*}col"):
        if int(span.get("min", "0")) >= min(widths):
            group.remove(span)
        else:
            span.set("max", str(min(int(span.get("max", "0")), min(widths) - 1)))
    for column, width in sorted(widths.items()):
        hidden = "0" if width else "1"
        _child(
            group,
            "col",
            min=str(column),
            max=str(column),
            width=str(width or 9),
            customWidth="1",
            hidden=hidden,
        )


def _add_dropdowns(sheet: Element, cells: Mapping[Address, Cell]) -> None:
    places: dict[str, list[str]] = {}
    for address, cell in cells.items():
        items = ",".join(cell.choices)
        if items and len(items) <= LONGEST_LIST and items.count(",") < len(cell.choices):
            places.setdefault(items.replace('"', '""'), []).append(str(address))
    if not places:
        return
    if (group := sheet.find("{*}dataValidations")) is None:
        group = sheet.makeelement(sibling_tag(sheet, "dataValidations"))
        [child for child in sheet if local_name(child) in _BEFORE_DROPDOWNS.split()][-1].addnext(group)
    for items, addresses in places.items():
        rule = _child(group, "dataValidation", type="list", allowBlank="1", sqref=" ".join(addresses))
        _child(rule, "formula1").text = f'"{items}"'
    group.set("count", str(len(group)))
