"""Reading a workbook: cached values, merges, locks, and dropdowns wherever Excel keeps them."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from compliance.common.errors import InputError
from compliance.inputs import workbooks
from compliance.questionnaires.documents.cell_text import asks
from compliance.questionnaires.documents.grid import Address, Area, Document, Edits, Sheet, parse_area
from compliance.questionnaires.documents.package import EditablePackage, Element, is_on
from compliance.questionnaires.documents.xlsx_cells import (
    Styles,
    cells_of,
    recalculate_on_opening,
    write_cells,
)


class ExcelDocument(Document):
    def __init__(self, package: EditablePackage, part: str, is_named: Callable[[str], bool]) -> None:
        """A hidden sheet is opened only if the user named it."""
        self._package, self._part = package, part
        self._book = package.parse(part)
        self._cells = workbooks.Workbook(package, part)
        self._parts = {sheet.title: sheet.part for sheet in self._cells.sheets}
        self._texts: dict[str, dict[Address, str]] = {}
        visible = [sheet.title for sheet in self._cells.sheets if sheet.is_visible or is_named(sheet.title)]
        self.hidden = [name for name in self._parts if name not in visible]
        try:
            self.sheets = [self._read(name) for name in visible]
        except (ValueError, IndexError) as error:
            raise InputError("holds a damaged cell", package.name, workbooks.SAVE_AGAIN) from error

    def patched(self, edits: Edits) -> bytes:
        changed = {}
        for name, texts in edits.items():
            root = changed[self._parts[name]] = self._package.parse(self._parts[name])
            write_cells(root, texts)
        if edits and any(
            re.search(rb"<(\w+:)?f[ >]", self._package.archive.read(part)) for part in self._parts.values()
        ):
            changed[self._part] = recalculate_on_opening(self._package.parse(self._part))
        return self._package.with_parts(changed)

    def _read(self, name: str) -> Sheet:
        root = self._package.parse(self._parts[name])
        styles = Styles(root)
        protection = root.find("{*}sheetProtection")
        protected = protection is not None and is_on(protection.get("sheet"))
        merges = _areas(" ".join(merge.get("ref", "") for merge in root.iter("{*}mergeCell")))
        formulas, bold = set(), set()
        spills: list[Area] = []  # that one formula fills
        for address, cell in cells_of(root):
            if cell.get("s") in self._bold_styles:
                bold.add(address)
            if len(cell) and (formula := cell.find("{*}f")) is not None:
                formulas.add(address)
                spills += _areas(formula.get("ref", "")) if formula.get("t") in ("array", "dataTable") else []

        def can_write(address: Address) -> bool:
            locked = protected and styles.of(address) not in self._unlocked_styles
            return (
                not locked and not styles.hides(address) and not any(area.holds(address) for area in spills)
            )

        texts = {at: text for at, text in self._values(name).items() if at.row not in styles.hidden_rows}
        hidden = {at.row for at, text in self._values(name).items() if at not in texts and asks(text)}
        return Sheet(
            name,
            texts,
            context=name,
            formulas=formulas,
            merges=merges,
            dropdowns=list(self._dropdowns(name, root)),
            can_write=can_write,
            hidden_rows=hidden,
            bold=bold,
        )

    def _values(self, name: str) -> dict[Address, str]:
        if name not in self._texts:
            self._texts[name] = texts_of(self._cells, workbooks.Sheet(name, self._parts[name], True))
        return self._texts[name]

    @cached_property
    def _bold_styles(self) -> set[str]:
        if (part := self._package.linked(self._part, "styles")) not in self._package.archive.members:
            return set()
        root = self._package.parse(part)
        fonts = {
            str(index)
            for index, font in enumerate(root.iterfind("{*}fonts/{*}font"))
            if any(is_on(weight.get("val", "1")) for weight in font.iterfind("{*}b"))
        }
        styles = enumerate(root.iterfind("{*}cellXfs/{*}xf"))
        return {str(index) for index, style in styles if style.get("fontId") in fonts}

    @cached_property
    def _unlocked_styles(self) -> set[str]:
        return {
            str(index)
            for group in self._cells.styles
            for index, style in enumerate(group.all("xf"))
            if any(not is_on(rule.get("locked", "1")) for rule in style.all("protection"))
        }

    def _dropdowns(self, name: str, root: Element) -> Iterator[tuple[Area, tuple[str, ...]]]:
        """A list on another sheet is stored in an extension, with its cells and formula as elements."""
        for rule in root.iter("{*}dataValidation"):
            if (kind := rule.get("type", "none")) in ("none", "textLength", "custom"):
                continue
            formula = "".join(str(text) for part in rule.iterfind("{*}formula1") for text in part.itertext())
            # A rule that we cannot list still restricts the cell, so it must not pass for free text.
            choices = (self._listed(formula.strip(), name) if kind == "list" else ()) or (f"({kind} rule)",)
            yield from (
                (area, choices) for area in _areas(rule.get("sqref") or rule.findtext("{*}sqref") or "")
            )

    def _listed(self, formula: str, sheet: str) -> tuple[str, ...]:
        formula = formula.removeprefix("=")
        if formula.startswith('"'):
            items = formula[1:-1].replace('"&"', "").replace('""', '"').split(",")
            return tuple(item.strip() for item in items if item.strip())
        for defined in self._book.iterfind("{*}definedNames/{*}definedName"):
            if defined.get("name", "").casefold() == formula.casefold():
                formula = defined.text or ""
                break
        title, _, reference = formula.rpartition("!")
        title = title.removeprefix("'").removesuffix("'").replace("''", "'") or sheet
        area = parse_area(reference)
        if area is None or title not in self._parts:
            return ()
        return tuple(text for address, text in sorted(self._values(title).items()) if area.holds(address))


def texts_of(book: workbooks.Workbook, sheet: workbooks.Sheet) -> dict[Address, str]:
    """Every cell that shows something, in hidden rows too."""
    return {
        Address(row.number, column): text
        for row in book.rows(sheet)
        for column, text in enumerate(row.cells, 1)
        if text.strip() and text != workbooks.UNCALCULATED
    }


def _areas(references: str) -> list[Area]:
    return [area for reference in references.split() if (area := parse_area(reference))]
