"""Telling a questionnaire's format by its content, and finding its questions."""

from pathlib import Path

from compliance.common.errors import InputError, Problem, did_you_mean, raise_all
from compliance.common.files import read_whole
from compliance.questionnaires.documents.delimited import Delimited
from compliance.questionnaires.documents.grid import Document, Sheet, Slot
from compliance.questionnaires.documents.headings import Overrides, is_same_name
from compliance.questionnaires.documents.layout import find_slots
from compliance.questionnaires.documents.markdown import Markdown, has_table
from compliance.questionnaires.documents.package import ZIP_START, EditablePackage
from compliance.questionnaires.documents.text_file import TextFile
from compliance.questionnaires.documents.word import WordDocument
from compliance.questionnaires.documents.xlsx import ExcelDocument

MAX_BYTES = 64 << 20
_SAVE_AS = "Save it as .xlsx, .docx or .csv, without a password."
_UNSUPPORTED = {
    b"\xd0\xcf\x11\xe0": "is an old-style or password-protected Office file",
    b"%PDF": "is a PDF, which cannot be filled in",
    b"{\\rtf": "is an RTF file",
}


def open_questionnaire(path: Path, overrides: Overrides | None = None) -> tuple[Document, list[Slot]]:
    overrides = overrides or Overrides()
    document = _open(path, overrides)
    sheets = _chosen(document, overrides, str(path))
    slots = find_slots(sheets, overrides)
    if not slots:
        raise _no_questions(sheets, str(path))
    if overrides.comment and not any(slot.comment for slot in slots):
        hint = "Give the letter or the heading of a column that can be written to."
        raise InputError(f"has no comment column {overrides.comment!r}", str(path), hint)
    return document, slots


def _open(path: Path, overrides: Overrides) -> Document:
    content, name = read_whole(path, MAX_BYTES), str(path)
    for start, problem in _UNSUPPORTED.items():
        if content.startswith(start):
            raise InputError(problem, name, _SAVE_AS)
    if content.startswith(ZIP_START):
        package = EditablePackage(content, name)
        match package.main_part():
            case part, "workbook":
                return ExcelDocument(package, part, overrides.names)
            case part, "document":
                return WordDocument(package, part)
        raise InputError("is neither an Excel workbook nor a Word document", name, _SAVE_AS)
    file = TextFile(content, name)
    if has_table(file.text) or path.suffix.lower() in (".md", ".markdown"):
        return Markdown(file)
    return Delimited(file, name, path.stem)


def _chosen(document: Document, overrides: Overrides, where: str) -> list[Sheet]:
    known = [*(sheet.name for sheet in document.sheets), *document.hidden]
    raise_all(
        Problem(f"has no sheet {name!r}", where, did_you_mean(name, known, f"It has: {', '.join(known)}."))
        for name in overrides.sheets
        if not any(is_same_name(name, title) for title in known)
    )
    return [sheet for sheet in document.sheets if overrides.wants(sheet.name)]


def _no_questions(sheets: list[Sheet], where: str) -> InputError:
    if any(2 * len(sheet.formulas - sheet.texts.keys()) > len(sheet.formulas) for sheet in sheets):
        hint = "Open it in a spreadsheet program and save it, so that the values are stored."
        return InputError("shows no questions, and its formulas have no stored values", where, hint)
    return InputError(
        "has no question with an answer cell that can be written to",
        where,
        "Locked, hidden and formula cells are left alone. If the layout was missed, give --question-column "
        "and --answer-column.",
    )
