"""A filled-in evidence request, read as attestations and facts. A row without an answer attests nothing."""

import datetime as dt
import os.path
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from compliance.common.errors import InputError, Problem, did_you_mean, raise_all, refuse_newer_format
from compliance.common.excerpts import safe_message, safe_name
from compliance.common.statuses import Implementation
from compliance.evidence.reader import Context, Reading
from compliance.evidence.request_layout import (
    ANSWERS,
    FORMAT_LABEL,
    FORMAT_VERSION,
    TITLE,
    FactHeading,
    Heading,
)
from compliance.inputs import cells
from compliance.inputs.files import InputFile
from compliance.inputs.tables import Table, column_key, separator_of, text_table
from compliance.inputs.workbooks import workbook_in
from compliance.project.model import Attestation, Fact, Operation, Review, System

_TELLING = {column_key(Heading.ID), column_key(Heading.ANSWER), column_key(Heading.BY)}
# The answer comes first.
_NEEDED = (Heading.ANSWER, Heading.ID, Heading.BY, Heading.DATE, Heading.EXPIRES, Heading.DOCUMENTS)
_NEEDED_FOR_FACTS = (FactHeading.TEXT, FactHeading.BY, FactHeading.DATE)
_DATES = (Heading.DATE, Heading.EXPIRES, Heading.DUE, Heading.REVIEW_DATE, Heading.START, Heading.END)
_TITLE = f"{column_key(TITLE)}_"
_VERSION = re.compile(rf"{column_key(FORMAT_LABEL)}_(\d{{1,9}})")
_ANSWERS = {
    **{column_key(spelt): status for word, status in ANSWERS.items() for spelt in (word, str(status))},
    **dict.fromkeys(("y", "true"), Implementation.IN_PLACE),
    **dict.fromkeys(("n", "false"), Implementation.NOT_IN_PLACE),
    **dict.fromkeys(("n_a", "na"), Implementation.NOT_APPLICABLE),
    "partially": Implementation.PARTIAL,
}
_CELL_LENGTH = 32_767
_LINK = re.compile(r"[a-zA-Z][\w+.-]+://")

T = TypeVar("T")


class Documents:
    """People name documents from where the workbook is. Attestations name them from the project's folder."""

    def __init__(self, workbook: Path | None, project_folder: Path) -> None:
        self._project_folder = project_folder
        self._folders = [folder for folder in (workbook and workbook.parent, project_folder) if folder]

    def path_of(self, name: str) -> str:
        spelt = name.strip('"').replace("\\", "/")
        candidates = [Path(os.path.normpath(folder / spelt)) for folder in self._folders]
        # Someone else fills the workbook in, and its documents end up in the audit pack.
        allowed = [path for path in candidates if any(map(path.is_relative_to, self._folders))]
        if not allowed:
            hint = "Copy the document into the project's folder, and name it there."
            raise cells.CellError(f"{cells.quoted(name)} is outside the project's folder", hint)
        path = next(filter(os.path.exists, allowed), allowed[0])
        return Path(os.path.relpath(path, self._project_folder)).as_posix()


class _Row:
    """Reads the cells of one row, and gathers a problem for each that is wrong."""

    def __init__(self, values: dict[str, str], where: str) -> None:
        self.values, self.where = values, where
        self.order: cells.DateOrder | None = None
        self.problems: list[Problem] = []

    def read(self, heading: str, read: Callable[[str], T], *, required: bool = False) -> T | None:
        try:
            if text := self.values.get(heading):
                return read(text)
            if required:
                raise cells.CellError("is empty", "Fill it in, or clear the row's answer.")
        except cells.CellError as error:
            self.problems.append(Problem(f"{str(heading)!r}: {error}", self.where, error.hint))
        return None

    def text(self, heading: str, *, required: bool = False) -> str:
        return self.read(heading, _one_line, required=required) or ""

    def date(self, heading: str, *, required: bool = False) -> dt.date | None:
        return self.read(heading, lambda text: cells.read_date(text, self.order), required=required)

    def has_any(self, headings: Iterable[str]) -> bool:
        return any(self.values.get(heading) for heading in headings)


def recognises(file: InputFile) -> bool:
    if book := workbook_in(file):
        return any(book.tables(_is_header))
    return not file.outline and b"\0" not in file.head[:16] and bool(separator_of(file.head, _is_header))


def is_request(path: Path) -> bool:
    """False too for a file that cannot be opened."""
    try:
        with InputFile.at(path) as file:
            return recognises(file)
    except (InputError, OSError):
        return False


def read(file: InputFile, context: Context) -> Iterator[Reading]:
    titles: list[str] = []
    rows = list(_answered_rows(file, titles))
    dates = [row.values.get(heading, "") for row in rows for heading in _DATES]
    order = (context.entry and context.entry.date_order) or cells.date_order_of(dates)
    documents = Documents(file.path, context.folder or Path.cwd())
    attestations: list[Attestation] = []
    facts: dict[str, Fact] = {}
    for row in rows:
        row.order = order
        if FactHeading.TEXT in row.values:
            facts |= _fact(row)
        elif attestation := _attestation(row, documents, context):
            attestations.append(attestation)
    raise_all(problem for row in rows for problem in row.problems)
    warnings = _other_system(titles, context.project.system, file.name) if rows else ()
    yield Reading(attestations=tuple(attestations), facts=facts, warnings=warnings)


def _is_header(keys: list[str]) -> bool:
    """Two of three, so that a request that lost a column is an error and not a file that is skipped."""
    return len(_TELLING.intersection(keys)) >= 2 or column_key(FactHeading.ID) in keys


def _tables(file: InputFile, titles: list[str]) -> Iterator[Table]:
    def is_header(keys: list[str]) -> bool:
        for found in filter(None, map(_VERSION.fullmatch, keys)):
            refuse_newer_format(int(found[1]), FORMAT_VERSION, file.name)
        titles.extend(key.removeprefix(_TITLE) for key in keys[:1] if key.startswith(_TITLE))
        return _is_header(keys)

    if book := workbook_in(file):
        yield from book.tables(is_header)
    elif table := text_table(file.open(), file.name, is_header):
        yield table


def _other_system(titles: list[str], system: System, name: str) -> tuple[str, ...]:
    """Another version of the same system is no cause for a warning."""
    ours = re.compile(
        rf"{re.escape(column_key(system.name))}(_v?\d.*|_{re.escape(column_key(system.version))})?"
    )
    other = next((title for title in titles if system.name and not ours.fullmatch(title)), "")
    if not other:
        return ()
    theirs = safe_name(other.replace("_", " "))
    return (f"{name} was filled in for “{theirs}”, not for {system.name}. Check that its answers hold here.",)


def _answered_rows(file: InputFile, titles: list[str]) -> Iterator[_Row]:
    for table in _tables(file, titles):
        of_facts = bool(table.columns([column_key(FactHeading.ID)]))
        headings: Iterable[str] = FactHeading if of_facts else Heading
        keys = {column_key(heading): heading for heading in headings}
        columns = {keys[key]: index for key, index in table.columns(keys).items()}
        needed = _NEEDED_FOR_FACTS if of_facts else _NEEDED
        raise_all(
            Problem(f"has no column {str(heading)!r}", table.where(table.header.number), "Put it back.")
            for heading in needed
            if heading not in columns
        )
        for number, values in table.rows:
            row = {heading: values[index] for heading, index in columns.items() if index < len(values)}
            if row.get(needed[0]):
                yield _Row(row, table.where(number))


def _fact(row: _Row) -> dict[str, Fact]:
    name, text, by = (
        row.text(each, required=True) for each in (FactHeading.ID, FactHeading.TEXT, FactHeading.BY)
    )
    date = row.date(FactHeading.DATE, required=True)
    return {name: Fact(text, by, date)} if date else {}


def _attestation(row: _Row, documents: Documents, context: Context) -> Attestation | None:
    named = [
        name.strip() for name in re.split(r"[;\r\n]", row.values.get(Heading.DOCUMENTS, "")) if name.strip()
    ]
    links = [name for name in named if _LINK.match(name)]
    files = [name for name in named if name not in links]
    safeguard = row.read(Heading.ID, lambda text: _safeguard(text, context), required=True)
    status = row.read(Heading.ANSWER, _answer, required=True)
    by = row.read(Heading.BY, lambda text: safe_name(" ".join(text.split())), required=True)
    date, expires = row.date(Heading.DATE, required=True), row.date(Heading.EXPIRES)
    paths = row.read(Heading.DOCUMENTS, lambda _: tuple(map(documents.path_of, files)))
    explained = status in (Implementation.INHERITED, Implementation.NOT_APPLICABLE)
    detail = row.text(Heading.DETAIL, required=explained)
    due, review, operation = row.date(Heading.DUE), _review(row), _operation(row)
    if date and expires and expires < date:
        row.problems.append(
            Problem(f"it is valid until {expires}, before its date {date}", row.where, "Correct one.")
        )
    if not (safeguard and status and by and date):
        return None
    notes = [row.values.get(Heading.NOTE, ""), "" if explained else detail]
    return Attestation(
        safeguard=safeguard,
        in_place=status.is_in_place,
        by=by,
        date=date,
        expires=expires,
        documents=paths or (),
        note=_one_line(" ".join([*notes, *(f"Link, not checked: {link}" for link in links)])),
        status=None if status in (Implementation.IN_PLACE, Implementation.NOT_IN_PLACE) else status,
        how=row.text(Heading.HOW),
        reason=detail if status is Implementation.NOT_APPLICABLE else "",
        supplier=detail if status is Implementation.INHERITED else "",
        due=due,
        review=review,
        operation=operation,
    )


def _review(row: _Row) -> Review | None:
    if not row.has_any((Heading.REVIEWER, Heading.REVIEW_DATE, Heading.EFFECTIVE, Heading.CONCLUSION)):
        return None
    by, conclusion = (row.text(each, required=True) for each in (Heading.REVIEWER, Heading.CONCLUSION))
    date, found = (
        row.date(Heading.REVIEW_DATE, required=True),
        row.read(Heading.EFFECTIVE, _answer, required=True),
    )
    return Review(by, date, conclusion, found is Implementation.IN_PLACE) if date else None


def _operation(row: _Row) -> Operation | None:
    dates, counts = (Heading.START, Heading.END), (Heading.POPULATION, Heading.SAMPLE, Heading.EXCEPTIONS)
    if not row.has_any((*dates, *counts)):
        return None
    start, end = (row.date(each, required=True) for each in dates)
    population, sample, exceptions = (row.read(each, cells.read_count, required=True) for each in counts)
    if start is None or end is None or population is None or sample is None or exceptions is None:
        return None
    if end < start or not exceptions <= sample <= population or not sample:
        hint = "Check the dates. The sample is part of the population, and exceptions of the sample."
        row.problems.append(Problem("the period and its sample do not fit together", row.where, hint))
    return Operation(start, end, population, sample, exceptions)


def _one_line(text: str) -> str:
    return safe_message(" ".join(text.split()), _CELL_LENGTH)


def _safeguard(text: str, context: Context) -> str:
    if (name := column_key(text).replace("_", "-")) in context.graph.safeguards:
        return name
    hint = did_you_mean(name, context.graph.safeguards, "Export the request again.")
    raise cells.CellError(f"unknown safeguard {cells.quoted(text)}", hint)


def _answer(text: str) -> Implementation:
    if (answer := _ANSWERS.get(column_key(cells.keyword(text)))) is None:
        hint = f"Choose one of {', '.join(ANSWERS)}, or leave it blank if you do not know."
        raise cells.CellError(f"{cells.quoted(text)} is not one of the answers", hint)
    return answer
