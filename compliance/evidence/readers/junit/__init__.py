"""JUnit XML, so that a team's own test suite is evidence. A skipped test is no pass."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Iterator

from compliance.evidence.labels import Subjects, mapping_rule, subjects_of
from compliance.evidence.markers import Markers
from compliance.evidence.reader import Context, Reading
from compliance.evidence.readers import giskard_checks
from compliance.evidence.readers.dates import crosses_midnight
from compliance.evidence.readers.junit.cases import Case, Report, read_report
from compliance.evidence.readers.promptfoo import trials as promptfoo
from compliance.evidence.tallying import Tallies, TallyBuilder, case_named, case_of, date_of
from compliance.inputs.files import InputFile

TOOL = "junit"
_ROOT = re.compile(rb"\s*+(?:<\?.*?\?>\s*+|<!--.*?-->\s*+)*+<(?:!DOCTYPE\s+|\w+:)?testsuites?[\s/>\[]", re.S)
_ELEMENT = re.compile(rb"<testsuites?[\s>]")
_PROMPTFOO_SUITE = re.compile(r"\[(.*)] prompt \d")
_PROMPTFOO_TEST = re.compile(r"test (\d{1,9})")
_REPEAT = re.compile(r"(?:[\[-]|repetition )(\d{1,9})(?:-| of )(\d{1,9})]?$")
_UUID = re.compile(r"[0-9a-f]{8}([-_])(?:[0-9a-f]{4}\1){3}[0-9a-f]{12}", re.I)
_UNLABELLED = "a `gapgraph` property, or a rule that matches its name, says what a single test shows"
_POOR_EXPORT = "promptfoo's JUnit export shows neither replies nor repeats (give its JSON export)"


def recognises(file: InputFile) -> bool:
    is_xml = file.head.lstrip().startswith((b"<?xml", b"<!DOCTYPE")) and b"<html" not in file.head[:2048]
    return bool(_ROOT.match(file.head) or (is_xml and _ELEMENT.search(file.head)))


def read(file: InputFile, context: Context) -> Iterator[Reading]:
    report = read_report(file, Markers(context.graph, TOOL))
    runs = Tallies(TOOL)
    starts = _days_of_runs({case.timestamp for case in report.cases})
    originals = _originals_of_repeats(report.cases)
    for case in report.cases:
        check, subjects = _check(case, context, f"{file.name}:{case.line}")
        whole = check if check == case.suite and not subjects.name else ""
        builder = runs.of(check, date=case.date, subjects=subjects, run=starts[case.timestamp], whole=whole)
        builder.tally.broken = report.unfinished + [_POOR_EXPORT] * (report.producer == "promptfoo")
        if check == case.suite and not report.producer and not mapping_rule(context, TOOL, check):
            builder.note(_UNLABELLED)
        builder.note(case.note)
        builder.tally.description = builder.tally.description or case.in_class(case.function)
        _count(case, originals.get(case.in_class(case.name), ""), builder)
    source = runs.source(
        file,
        format=f"JUnit XML from {report.producer}" if report.producer else "JUnit XML",
        complete=not report.unfinished,
        notes=[] if report.cases else ["it lists no tests"],
    )
    yield Reading(source, marks=_marks(report))


def _days_of_runs(stamps: set[str]) -> dict[str, dt.date | None]:
    """The day on which each suite's run began, which for one just after midnight is the day before."""
    last_of_day = {date_of(stamp): stamp for stamp in sorted(stamps)}
    return {
        stamp: next(
            (day for day, last in last_of_day.items() if crosses_midnight(last, stamp)), date_of(stamp)
        )
        for stamp in stamps
    }


def _marks(report: Report) -> dict[str, str]:
    if report.producer == "giskard":
        return giskard_checks.marks_of((case.name, case.outcome in ("pass", "void")) for case in report.cases)
    if report.producer == "promptfoo":
        outcomes = promptfoo.outcomes_mark(map(_promptfoo_row, report.cases))
        marks = {promptfoo.STARTED_MARK: report.cases[0].timestamp, promptfoo.OUTCOMES_MARK: outcomes}
        return {kind: mark for kind, mark in marks.items() if mark}
    return {}


def _promptfoo_row(case: Case) -> tuple[str, int, str]:
    target, number = _PROMPTFOO_SUITE.match(case.suite), _PROMPTFOO_TEST.match(case.name)
    return target[1] if target else "", int(number[1]) - 1 if number else -1, case.outcome


def _check(case: Case, context: Context, where: str) -> tuple[str, Subjects]:
    """A parametrised test is a check of its own, so that the rest of its class cannot dilute it."""
    function = case.in_class(case.function)
    is_parametrised = case.function != case.name
    if context.project.checks:
        # Narrowest first. The id must be one that the same rule matches, as it is mapped by its id later.
        pytest_name = f"{case.classname}::{case.function}"
        for name in (
            case.in_class(case.name),
            case.name,
            function,
            case.function,
            pytest_name,
            case.classname,
        ):
            if name and (rule := mapping_rule(context, TOOL, name)):
                own_ids = (function, case.function) if is_parametrised else ()
                ids = (each for each in own_ids if mapping_rule(context, TOOL, each) is rule)
                return next(ids, rule.check.removeprefix(f"{TOOL}:")), Subjects()
    subjects = subjects_of(case.labels, context.graph, where)
    if not subjects.name:
        return case.suite, subjects
    return f"{function if is_parametrised else case.classname or case.suite}/{subjects.name}", subjects


def _originals_of_repeats(cases: list[Case]) -> dict[str, str]:
    """Repeats are numbered `test[3-10]` by pytest-repeat and `repetition 3 of 10` by JUnit 5."""
    groups: dict[tuple[str, int], dict[int, str]] = defaultdict(dict)
    for name in (case.in_class(case.name) for case in cases):
        if found := _REPEAT.search(name):
            groups[name[: found.start()], int(found[2])][int(found[1])] = name
    return {
        name: original
        for (original, total), names in groups.items()
        if len(names) == total == max(names)  # else the numbers are parameters
        for name in names.values()
    }


def _count(case: Case, original: str, builder: TallyBuilder) -> None:
    name = case.in_class(case.name)
    known_as = original or name
    if case.outcome == "pass" and not case.prompts and _UUID.search(known_as):
        known_as = _UUID.sub("", known_as)  # a failure keeps its whole name, as its fingerprint covers that
        builder.note("tests that passed under names that differ only by a UUID are one case")
    identity = case_of(*case.prompts) if case.prompts else case_named(known_as)
    if case.outcome == "fail":
        builder.failed(
            identity,
            f"line {case.line}",
            name,
            case.reply or case.message or "failed",
            reason=case.message if case.reply else "",
        )
    elif case.outcome == "error":
        builder.errored()
    elif case.outcome == "void":
        builder.voided()
    else:
        builder.passed(identity, case.reply)
