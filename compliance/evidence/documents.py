"""The documents that attestations cite: their hashes, and which of them back nothing."""

import html
import logging
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from compliance.common.decoding import decode_text
from compliance.common.errors import InputError
from compliance.common.files import document_files, document_hash, document_path
from compliance.inputs.files import InputFile
from compliance.project.load import FILE_NAMES, ProjectFile
from compliance.project.model import Attestation

if TYPE_CHECKING:
    from pypdf import PdfReader

_MOST_BYTES = 16 << 20  # of a text that is searched for a part
_DOCX_BODY = "word/document.xml"
_START_OF_HEADING = r"(?:^|>)\W{0,12}(?:[^\W\d]{1,20}\W{1,3})?"  # with at most one word, such as "Article"
_WORD = re.compile(r"\d+|[^\W\d_]+")
_PAGES = re.compile(r"(?:page|pp?)[\W_]*(\d{1,9})(?:-(\d{1,9}))?(?:&.*)?", re.I)
_LINES = re.compile(r"(?:lines?|l|rows?)[\W_]*(\d{1,9})(?:-l?(\d{1,9}))?", re.I)


class Cited(NamedTuple):
    """Both by the name under which a document is cited."""

    hashes: dict[str, str | None]  # None for one that is missing or empty
    backing_nothing: dict[str, str]  # those that are there and raise no assurance, each with why


def cited_documents(
    attestations: Iterable[Attestation], project: ProjectFile, place: Callable[[str], Path]
) -> Cited:
    paths = {name: place(name) for name in sorted({name for each in attestations for name in each.documents})}
    hashes = {name: document_hash(path) for name, path in paths.items()}
    project_files = {document_hash(path) for path in (project.path, *project.parents) if path}
    faults = {name: _fault(path, project_files) for name, path in paths.items() if hashes[name]}
    return Cited(hashes, {name: fault for name, fault in faults.items() if fault})


def _fault(path: Path, project_files: set[str | None]) -> str:
    from compliance.evidence.readers.evidence_request import is_request

    files = document_files(path)
    if all(
        file.name in FILE_NAMES or document_hash(file) in project_files or is_request(file) for file in files
    ):
        return "only repeats attestations"
    part = unquote(str(path).removeprefix(str(document_path(path))).removeprefix("#"))
    if _WORD.search(part) and not any(_may_have(file, part) for file in files):
        return "has no such part"
    return ""


def _may_have(file: Path, part: str) -> bool:
    """True too where there is no telling: in a scan, a spreadsheet, or the pages of a text that has none."""
    is_pdf = file.suffix.casefold() == ".pdf"
    if pages := _PAGES.fullmatch(part):
        return not is_pdf or _pdf_may_have(file, last_page=int(pages[2] or pages[1]))
    text = _text_of_pdf(file) if is_pdf else _text_of(file)
    if lines := _LINES.fullmatch(part):
        return not text or int(lines[2] or lines[1]) <= len(text.splitlines())
    # Word numbers its headings as it shows them, so the numbers are not in the text.
    may_be_numbered = file.suffix.casefold() == ".docx" and any(map(str.isdecimal, part))
    return not text.strip() or may_be_numbered or _mentions(f"{file.name}\n{text}", part)


def _mentions(text: str, part: str) -> bool:
    """Its words in a row, or its number as that of a heading: `section-4.2` finds "4.2 Escalation"."""
    words = _WORD.findall(part.casefold())
    spellings = [r"[\W_]{0,9}".join(map(re.escape, words)) + r"(?!\d)" * words[-1].isdecimal()]
    if numbers := [word for word in words if word.isdecimal()]:
        spellings.append(_START_OF_HEADING + r"[\W_]?".join(numbers) + r"(?!\d)")
    return any(re.search(spelling, text.casefold(), re.M) for spelling in spellings)


def _text_of(path: Path) -> str:
    """Of a text file or a Word file, and otherwise nothing."""
    with suppress(InputError, OSError), InputFile.at(path) as file:
        if not file.archive:
            text = decode_text(file.read(_MOST_BYTES))
            return "" if "\0" in text or text.startswith("{\\rtf") else html.unescape(text)
        if _DOCX_BODY in file.archive.names:
            body = decode_text(file.archive.read(_DOCX_BODY))
            bookmarks = re.findall(r'<w:bookmarkStart [^<>]*w:name="([^"]*)"', body)
            return html.unescape(" ".join([re.sub("<[^<>]*>", "", body), *bookmarks]))
    return ""


def _pdf_may_have(path: Path, last_page: int) -> bool:
    with suppress(Exception):  # pypdf raises errors of every kind for a damaged or locked file
        return last_page <= len(_open_pdf(path).pages)
    return True


def _text_of_pdf(path: Path) -> str:
    """Nothing if any page is a picture, since the part may be there."""
    with suppress(Exception):
        reader = _open_pdf(path)
        pages = [page.extract_text().strip() for page in reader.pages]
        return "\n".join([*pages, *reader.named_destinations]) if all(pages) else ""
    return ""


def _open_pdf(path: Path) -> "PdfReader":
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    return PdfReader(path)
