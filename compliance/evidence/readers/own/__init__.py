"""A team's own results, with a row for each trial or for each check. docs/own-results.md has the format."""

import datetime as dt
from collections.abc import Iterator

from compliance.common.errors import InputError, Problem, raise_all
from compliance.evidence.model import Source
from compliance.evidence.reader import Context, Reading
from compliance.evidence.readers.own.counts import is_labelled_total
from compliance.evidence.readers.own.records import Record, format_of, records
from compliance.evidence.readers.own.results import Results, RunKey
from compliance.evidence.tallying import fingerprint_of
from compliance.inputs.files import InputFile

_MOST_PROBLEMS = 1000


def recognises(file: InputFile) -> bool:
    return bool(format_of(file))


def read(file: InputFile, context: Context) -> Iterator[Reading]:
    versions = _read_rows(file, context, {})
    if joined := {key: day for results in versions.values() for key, day in results.days_to_join()}:
        versions = _read_rows(file, context, joined)
    sources = [source for each in versions.values() if (source := each.source()).tallies]
    if not sources and not any(map(_is_unfilled, records(file))):
        raise file.error("has the columns of own results, but no rows", hint="Add the rows, or leave it out.")
    for source in sources:
        yield Reading(source, marks={"own results": _digest(source)})


def _read_rows(file: InputFile, context: Context, joined: dict[RunKey, dt.date]) -> dict[str, Results]:
    """By the version of the system that was tested."""
    versions: dict[str, Results] = {}
    problems: list[Problem] = []
    version = ""
    for record in records(file):
        file.cut |= record.is_cut
        if _is_unfilled(record):
            continue
        if not (versions and is_labelled_total(record)):
            version = record.cells.get("version", "")
        if version not in versions:
            versions[version] = Results(file, context, version, joined)
        try:
            versions[version].add(record)
        except InputError as error:
            problems += () if record.is_cut else error.problems
        if len(problems) >= _MOST_PROBLEMS:
            break
    raise_all(problems)
    return versions


def _is_unfilled(record: Record) -> bool:
    """A row of a review sheet that says only what is to be tested."""
    filled = {column for column, text in record.cells.items() if text}
    is_sheet = {"input", "outcome"} <= record.cells.keys() and not record.columns.ignored
    return is_sheet and filled == {"failure_mode"} and not record.fault


def _digest(source: Source) -> str:
    """The same for one table saved in several formats."""
    counts = (
        (tally.id, tally.target, tally.date or source.date, tally.trials, tally.failures, sum(tally.cases))
        for tally in source.tallies
    )
    return fingerprint_of(source.system_version, *sorted(map(str, counts)))
