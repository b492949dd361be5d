"""The test cases of a JUnit XML file, in the dialects of pytest, Surefire, Jest, GoogleTest and CTest."""

import datetime as dt
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from compliance.evidence.labels import LABEL
from compliance.evidence.markers import Markers
from compliance.evidence.readers.giskard_checks import Trace
from compliance.evidence.tallying import date_of
from compliance.inputs.cells import keyword
from compliance.inputs.files import InputFile
from compliance.inputs.json_files import decode
from compliance.inputs.xml import Element, elements

Outcome = Literal["pass", "fail", "error", "void"]

_READ = ("testcase", "properties", "error", "failure")
_SUITES = ("testsuite", "testsuites")
_FAILED = ("failure", "flakyFailure", "rerunFailure", "rerun")
_ERRORED = ("error", "skipped", "skip")
_PASSED_STATES = ("", "run", "completed", "pass", "passed", "success", "successful", "ok")
_FAILED_STATES = ("fail", "failed", "failure")
_MOST_KEPT = 2000  # characters of a message
_RERUN = "a try before a rerun is a failure"
_EXCEPTION = re.compile(r"\s*((?:\w+\.)+[A-Za-z]+|\w+(?:Error|Exception))(?::|\s*$)")
_ASSERTION = re.compile(r"[\w.]*Assertion\w*(?::|$)")
_TAG = re.compile(rf"@{LABEL}[:=]([\w/-]+)")


class Case(NamedTuple):
    line: int
    suite: str
    classname: str
    name: str
    outcome: Outcome
    message: str
    timestamp: str
    labels: tuple[str, ...]
    prompts: tuple[str, ...] = ()  # only in Giskard's export, like `reply`
    reply: str | None = None
    note: str = ""  # why the outcome is not the one that the file gives

    @property
    def date(self) -> dt.date | None:
        return date_of(self.timestamp)

    @property
    def function(self) -> str:
        """The name without the parameters that pytest and JUnit add."""
        return self.name.partition("[")[0].strip() or self.name

    def in_class(self, name: str) -> str:
        return f"{self.classname}.{name}" if self.classname else name


class Report(NamedTuple):
    cases: list[Case]
    producer: str  # "promptfoo" or "giskard" for their exports
    unfinished: list[str]


def read_report(file: InputFile, markers: Markers) -> Report:
    cases: list[tuple[Case, Element | None]] = []
    labels: dict[Element | None, list[str]] = defaultdict(list)
    found: Counter[Element] = Counter()
    producer, unfinished = "", []
    for element in elements(file.open(), file.name, _READ, also_ends_of=_SUITES):
        if element.tag in _SUITES:
            if max(_number(element.get("failures")), _number(element.get("errors"))) > found[element]:
                unfinished.append(
                    f"<{element.tag}> on line {element.line} counts failures or errors that it does not list"
                )
        elif element.tag == "properties":
            labels[element.parent] += _labels(element)
        elif element.tag == "failure":
            unfinished.append(f"it has a failure outside any test (line {element.line})")
        elif element.tag == "error" or _is_collection_error(element):
            unfinished.append(f"tests could not be started (line {element.line})")
        if element.tag == "testcase" and _is_nameless(element):
            unfinished.append(f"it was interrupted in a test (line {element.line})")
        elif element.tag == "testcase":
            case = _case(element, markers)
            cases.append((case, element.parent))
            for suite in element.ancestors():
                found[suite] += max(len(element.all(*_FAILED, *_ERRORED)), case.outcome in ("fail", "error"))
                producer = "promptfoo" if suite.get("name") == "promptfoo" and not suite.parent else producer
            producer = "giskard" if case.reply is not None else producer
    inherited = [_inheriting(case, suite, labels) for case, suite in _with_failed_tries(cases)]
    return Report(_with_siblings_labels(inherited), producer, unfinished[:3])


def _with_failed_tries(cases: list[tuple[Case, Element | None]]) -> Iterator[tuple[Case, Element | None]]:
    """pytest writes each try before a rerun as a bare test case, which its suite's total leaves out."""
    listed = Counter(suite for _, suite in cases)
    left = Counter((suite, case.classname, case.name) for case, suite in cases)
    for case, suite in cases:
        left[key := (suite, case.classname, case.name)] -= 1
        if left[key] and case.outcome == "pass" and suite and 0 < _number(suite.get("tests")) < listed[suite]:
            yield case._replace(outcome="fail", message="failed, and was run again", note=_RERUN), suite
        else:
            yield case, suite


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 18 else 0


def _is_nameless(case: Element) -> bool:
    """All that pytest leaves of the test in which it was stopped."""
    return not (case.get("name").strip() or case.get("classname").strip() or case.all(*_FAILED, *_ERRORED))


def _is_collection_error(case: Element) -> bool:
    return any(
        error.get("message") in ("collection failure", "internal error") for error in case.all("error")
    )


def _properties(group: Element) -> list[tuple[str, str]]:
    return [(item.get("name"), item.get("value") or item.text) for item in group.all("property")]


def _labels(group: Element) -> list[str]:
    return [value for name, value in _properties(group) if keyword(name) == LABEL and value.strip()]


def _outcome(element: Element, markers: Markers) -> tuple[Outcome, str, str]:
    """With its message, and a note where the file gives another outcome."""
    failures = [_said_by(each) for each in element.all(*_FAILED)]
    errors = map(_said_by, element.all("error"))  # where some runners put an assertion that they do not know
    failures += (each for each in errors if _ASSERTION.match(each["type"] or each["message"]))
    for failure in failures:
        if not markers.find("no-verdict", failure):
            return "fail", failure["message"], ""
    for skipped in map(_said_by, element.all("skipped", "skip")):
        if markers.find("known-failure", skipped):
            return "fail", f"expected to fail: {skipped['message']}", "an expected failure is a failure"
    if failures:
        return "error", "", "a time-out, a lost connection or a fault of the test is no verdict"
    states = {element.get(name).casefold() for name in ("status", "result")}
    if not states.isdisjoint(_FAILED_STATES):
        return "fail", "", ""
    return "error" if element.all(*_ERRORED) or not states.issubset(_PASSED_STATES) else "pass", "", ""


def _said_by(result: Element) -> dict[str, str]:
    message, kind = (result.get("message") or result.text)[:_MOST_KEPT], result.get("type")
    named = _EXCEPTION.match(kind) or _EXCEPTION.match(message)
    exception = named[1].rpartition(".")[2] if named and "Assert" not in named[0] else ""
    return {"message": message, "type": kind, "exception": exception}


def _case(element: Element, markers: Markers) -> Case:
    around = list(element.ancestors())
    groups = element.all("properties")
    outcome, message, note = _outcome(element, markers)
    labels = [label for group in groups for label in _labels(group)]
    labels += _TAG.findall(element.get("name")) or _TAG.findall(element.get("classname"))
    case = Case(
        line=element.line,
        suite=next(filter(None, (suite.get("name").strip() for suite in around)), "(unnamed suite)"),
        classname=element.get("classname").strip(),
        name=element.get("name").strip(),
        outcome=outcome,
        message=message,
        timestamp=next(filter(None, (each.get("timestamp") for each in (*around, element))), ""),
        labels=tuple(filter(None, [*labels, element.get(LABEL)])),
        note=note,
    )
    traces = [value for group in groups for name, value in _properties(group) if name == "final_trace"]
    if outcome == "pass" and _asserted_nothing(element):
        case = case._replace(outcome="void", note="a test that made no assertion is no case")
    if not (traces and "assertions" in element.attributes and traces[0].startswith("{")):
        return case
    trace = decode(traces[0].encode(), Trace, f"line {element.line}")
    return case._replace(prompts=tuple(trace.prompts), reply=trace.reply)


def _asserted_nothing(case: Element) -> bool:
    """Pester counts no assertions, and writes 0 for every test."""
    return case.get("assertions") == "0" and all(suite.get("name") != "Pester" for suite in case.ancestors())


def _inheriting(case: Case, suite: Element | None, labels: dict[Element | None, list[str]]) -> Case:
    if case.labels or not suite:
        return case
    nearest = next(filter(None, map(labels.get, (suite, *suite.ancestors()))), [])
    return case._replace(labels=tuple(nearest))


def _with_siblings_labels(cases: list[Case]) -> list[Case]:
    """A test that is skipped or fails early never records its property, yet must count against its check."""
    of_function: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for case in cases:
        of_function[case.classname, case.function].update(dict.fromkeys(case.labels))
    return [
        case
        if case.labels or case.outcome == "pass"
        else case._replace(labels=tuple(of_function[case.classname, case.function]))
        for case in cases
    ]
