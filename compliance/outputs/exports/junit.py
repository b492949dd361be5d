"""JUnit XML. Only `pass` and `met` are passing tests; whatever is unproven is skipped, with the reason."""

from collections.abc import Iterable
from xml.etree.ElementTree import Comment, Element, SubElement, indent, tostring

from compliance.assessment.model import Assessment, ControlResult, ModeResult
from compliance.common.statuses import ControlStatus, ModeStatus
from compliance.evidence.model import Doubt
from compliance.outputs import wording
from compliance.outputs.wording import one_line

_PASSING = {ModeStatus.PASS, ControlStatus.MET}
_FAILING = {ModeStatus.FAIL, ControlStatus.GAP}


def render_junit(assessment: Assessment) -> bytes:
    root = Element("testsuites", name="gapgraph")
    root.append(_suite(assessment, "Failure modes", map(_mode_case, assessment.failure_modes)))
    for framework in assessment.frameworks:
        controls = map(_control_case, wording.controls_of(assessment, framework))
        root.append(_suite(assessment, wording.framework_label(framework), controls))
    if cases := [
        *map(_unassigned_case, wording.unassigned(assessment)),
        *map(_doubt_case, assessment.doubts),
    ]:
        root.append(_suite(assessment, "Unassigned failures and doubts", cases))
    _count(root)
    indent(root)
    head = b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(Comment(f" {wording.MARK} "))
    return b"\n".join([head, tostring(root, encoding="unicode").encode(), b""])


def _suite(assessment: Assessment, name: str, cases: Iterable[Element]) -> Element:
    suite = Element("testsuite", name=name, timestamp=f"{assessment.as_of}T00:00:00")
    properties = SubElement(suite, "properties")
    SubElement(properties, "property", name="system", value=wording.system_label(assessment))
    for caveat in wording.disclosures(assessment):
        SubElement(properties, "property", name="caveat", value=caveat)
    suite.extend(list(cases))
    _count(suite)
    return suite


def _count(element: Element) -> None:
    for attribute, tag in (
        ("tests", "testcase"),
        ("failures", "failure"),
        ("errors", "error"),
        ("skipped", "skipped"),
    ):
        element.set(attribute, str(sum(1 for _ in element.iter(tag))))
    element.set("time", "0")


def _mode_case(mode: ModeResult) -> Element:
    details = [*mode.reasons, *map(wording.run_summary, mode.runs)]
    if mode.coverage:
        details.append(f"Usable cases by aspect: {wording.coverage(mode)}")
    if mode.status is ModeStatus.FAIL:
        details.append(f"How to fix: {mode.how_to_fix}")
    return _case(f"failure-modes.{mode.family}", mode.id, mode.status, wording.mode_summary(mode), details)


def _control_case(control: ControlResult) -> Element:
    details = [control.reason, *wording.control_lines(control)]
    if control.basis:
        details.append(f"Basis: {control.basis}")
    meaning = wording.CONTROL_MEANINGS[control.status]
    return _case(control.framework, f"{control.id} {control.title}", control.status, meaning, details)


def _unassigned_case(found: wording.Unassigned) -> Element:
    details = [found.summary, *found.sources, wording.ASSIGN_THEM]
    return _case("unassigned", found.check, ModeStatus.FAIL, found.summary, details)


def _doubt_case(doubt: Doubt) -> Element:
    name = f"{doubt.kind} {doubt.source}"
    return _case(
        "doubts", name, ModeStatus.INCONCLUSIVE, "This could hide a failure.", [wording.doubt_line(doubt)]
    )


def _case(
    group: str, name: str, status: ModeStatus | ControlStatus, summary: str, details: list[str]
) -> Element:
    case = Element("testcase", classname=one_line(group), name=one_line(name), time="0")
    message = f"{status}: {summary}"
    if status in _PASSING:
        outcome = SubElement(case, "system-out")
        details = [message, *details]
    elif status in _FAILING:
        outcome = SubElement(case, "failure", message=message, type=str(status))
    else:
        outcome = SubElement(case, "skipped", message=message)
    outcome.text = "\n".join(one_line(line) for line in details if line)
    return case
