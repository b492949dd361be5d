"""SARIF 2.1.0 for code scanning: an alert for each failure, and a reminder of what is still unknown."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import asdict

from compliance.assessment.model import Assessment, ControlResult, ModeResult, RunResult, SafeguardResult
from compliance.common.statuses import ModeStatus, Severity, Standing
from compliance.common.text import counted, listed
from compliance.common.version import VERSION
from compliance.evidence.model import Doubt
from compliance.outputs import wording
from compliance.outputs.exports.encoding import json_bytes, path_uri, stable_uuid, system_key
from compliance.outputs.wording import one_line

Json = dict[str, Any]

SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
MOST_RELATED_LOCATIONS = 10
# The level, and a score within the band that GitHub shows under the same name.
_SEVERITIES = {
    Severity.CRITICAL: ("error", "9.5"),
    Severity.HIGH: ("error", "8.0"),
    Severity.MEDIUM: ("warning", "5.5"),
    Severity.LOW: ("warning", "2.0"),
}


class _Alert(NamedTuple):
    rule: Json
    subject: str
    kind: str
    message: str
    properties: Json
    runs: tuple[RunResult, ...] = ()
    sources: tuple[str, ...] = ()


def render_sarif(assessment: Assessment) -> bytes:
    alerts = list(_alerts(assessment))
    rules = {alert.rule["id"]: alert.rule for alert in alerts}
    places = {name: index for index, name in enumerate(rules)}
    notifications = [
        {"level": "warning", "message": _message(text)} for text in wording.disclosures(assessment)
    ]
    run = {
        "tool": {"driver": {"name": "gapgraph", "semanticVersion": VERSION, "rules": list(rules.values())}},
        "automationDetails": {"id": f"gapgraph/{system_key(assessment)}/{assessment.as_of}"},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "results": [_result(assessment, alert, places[alert.rule["id"]]) for alert in alerts],
        "properties": {
            "system": wording.system_label(assessment),
            "as_of": str(assessment.as_of),
            "failure_modes": {mode.id: mode.status for mode in assessment.failure_modes},
            "controls": [*map(_control, assessment.controls)],
            "ledger": assessment.ledger and asdict(assessment.ledger),
            "rulings": [*map(wording.ruling_line, wording.rulings_in_effect(assessment))],
            "credit": wording.credit(assessment.frameworks),
        },
    }
    mark = {"generator": "gapgraph", "comment": wording.MARK}
    return json_bytes({"$schema": SCHEMA, "version": "2.1.0", "properties": mark, "runs": [run]})


def _control(control: ControlResult) -> Json:
    named = {name: getattr(control, name) for name in ("id", "framework", "edition", "status")}
    more = {"assurance": control.assurance, "scope": wording.scope(control), "rulings": control.rulings}
    return named | {name: value for name, value in more.items() if value}


def _alerts(assessment: Assessment) -> Iterator[_Alert]:
    for mode in wording.modes_with(assessment, ModeStatus.FAIL):
        yield _mode_alert(mode, _mode_rule(mode), "fail")
    for safeguard in assessment.safeguards:
        if safeguard.status is Standing.FAILED:
            yield _safeguard_alert(safeguard)
    yield from map(_unassigned_alert, wording.unassigned(assessment))
    yield from map(_doubt_alert, assessment.doubts)
    # Without these, withdrawing the evidence would close an alert and leave a clean page.
    for mode in wording.modes_with(assessment, ModeStatus.INCONCLUSIVE):
        yield _mode_alert(mode, _unknown_rule(ModeStatus.INCONCLUSIVE), "open")
    if untested := [mode.id for mode in wording.modes_with(assessment, ModeStatus.UNTESTED)]:
        message = f"No evidence for {counted(len(untested), 'failure mode')}: {listed(untested, 200)}."
        properties = {"status": ModeStatus.UNTESTED, "failure_modes": untested}
        yield _Alert(_unknown_rule(ModeStatus.UNTESTED), "", "open", message, properties)


def _rule(rule_id: str, title: str, description: str, advice: str, level: str, properties: Json) -> Json:
    return {
        "id": rule_id,
        "shortDescription": {"text": one_line(title, 1000)},
        "fullDescription": {"text": one_line(description, 1000)},
        "help": {"text": one_line(advice)},
        "defaultConfiguration": {"level": level},
        "properties": properties,
    }


def _mode_rule(mode: ModeResult) -> Json:
    level, score = _SEVERITIES[mode.severity]
    properties = {"tags": list(dict.fromkeys(["security", mode.family])), "security-severity": score}
    advice = f"How to fix: {mode.how_to_fix} How to test: {mode.how_to_test}"
    return _rule(mode.id, mode.title, mode.definition, advice, level, properties)


def _unknown_rule(status: ModeStatus) -> Json:
    advice = "Run `gapgraph plan` on the assessment to see which tests would settle it."
    title = f"Failure mode is {status}"
    return _rule(
        f"evidence-{status}", title, wording.MODE_MEANINGS[status], advice, "none", {"tags": ["evidence"]}
    )


def _mode_alert(mode: ModeResult, rule: Json, kind: str) -> _Alert:
    controls = f" Controls: {listed(mode.controls, len(mode.controls))}." if mode.controls else ""
    properties = {
        "failure_mode": mode.id,
        "status": mode.status,
        "severity": mode.severity,
        "accepted": mode.accepted,
        "cases": mode.cases,
        "failed_cases": mode.failed_cases,
        "upper_bound": mode.upper_bound,
        "controls": mode.controls,
        "techniques": mode.techniques,
        "coverage": {each.aspect: each.cases for each in mode.coverage},
        "rulings": mode.rulings,
    }
    runs = tuple(run for run in mode.runs if run.counts)
    return _Alert(
        rule, mode.id, kind, f"{mode.title}: {wording.mode_summary(mode)}{controls}", properties, runs
    )


def _safeguard_alert(safeguard: SafeguardResult) -> _Alert:
    rule = _rule(
        f"safeguard-{safeguard.id}",
        f"Not in place: {safeguard.title}",
        safeguard.description,
        f"What would show it: {safeguard.evidence}",
        "warning",
        {"tags": ["safeguard"]},
    )
    message = " ".join(
        [f"Not in place: {safeguard.title}.", *safeguard.reasons, *wording.ruling_lines(safeguard.rulings)]
    )
    properties = {"safeguard": safeguard.id, "status": safeguard.status, "controls": safeguard.controls}
    return _Alert(rule, safeguard.id, "fail", message, properties)


def _unassigned_alert(found: wording.Unassigned) -> _Alert:
    level, score = _SEVERITIES[found.severity]
    rule = _rule(
        f"unassigned-{stable_uuid(found.check)[:8]}",
        found.title,
        "A check failed, and no failure mode or ruling takes account of it.",
        wording.ASSIGN_THEM,
        level,
        {"tags": ["security", "unassigned"], "security-severity": score},
    )
    properties = {"check": found.check, "status": "unassigned", "failures": found.failures}
    return _Alert(rule, found.check, "fail", found.summary, properties, sources=found.sources)


def _doubt_alert(doubt: Doubt) -> _Alert:
    meaning, advice = (
        "This could hide a failure.",
        "The message gives the line of the project file that settles it.",
    )
    rule = _rule(
        f"doubt-{doubt.kind}", f"Doubt: {doubt.kind}", meaning, advice, "none", {"tags": ["evidence"]}
    )
    properties = {"doubt": doubt.kind, "source": doubt.source}
    return _Alert(rule, f"{doubt.source} {doubt.line}", "open", wording.doubt_line(doubt), properties)


def _result(assessment: Assessment, alert: _Alert, rule_index: int) -> Json:
    # The project file comes first: it is in the repository, and stays while result files come and go.
    places = [
        assessment.provenance.project_file,
        *(run.source for run in alert.runs),
        *alert.sources,
        *(source.path for source in assessment.sources),
    ]
    fingerprint = stable_uuid(system_key(assessment), alert.rule["id"], alert.subject)
    return {
        "ruleId": alert.rule["id"],
        "ruleIndex": rule_index,
        "kind": alert.kind,
        "level": alert.rule["defaultConfiguration"]["level"],
        "message": _message(alert.message),
        "locations": [_location(next(filter(None, places), "gapgraph.yaml"))],
        "relatedLocations": [
            {
                "id": number,
                **_location(run.source),
                "message": _message(f"{wording.run_summary(run)}. SHA-256 {run.sha256}"),
            }
            for number, run in enumerate(alert.runs[:MOST_RELATED_LOCATIONS], 1)
            if run.source
        ],
        # GitHub's uploader warns of any `primaryLocationLineHash` that it did not compute itself.
        "partialFingerprints": {"gapgraph/v1": fingerprint},
        "properties": alert.properties,
    }


def _location(path: str) -> Json:
    return {"physicalLocation": {"artifactLocation": {"uri": path_uri(path)}, "region": {"startLine": 1}}}


def _message(text: str) -> Json:
    """In a SARIF message, square brackets make a link and braces a placeholder."""
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"[\\\[\]]", r"\\\g<0>", one_line(text, 4000)))}
