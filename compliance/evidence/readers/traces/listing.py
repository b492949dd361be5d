"""One run's findings as `gapgraph scan` lists them. The field names are its JSON keys."""

from msgspec import Struct

from compliance.common.excerpts import excerpt, safe_name
from compliance.evidence.reader import Context
from compliance.evidence.readers.traces.counting import did_nothing
from compliance.evidence.readers.traces.detecting import TOOL, scan_run
from compliance.traces.model import Recording


class ListedFinding(Struct, frozen=True, gc=False):
    detector: str
    failure_mode: str | None
    step: int
    fingerprint: str
    heuristic: bool
    inferred: bool
    message: str
    excerpt: str
    decision: str | None  # "confirmed" or "dismissed" in the project file


class ListedRun(Struct, frozen=True, gc=False, tag_field="generator", tag="gapgraph"):
    source: str
    run: str
    place: str  # in a file of several runs
    format: str
    target: str
    stop: str
    empty: bool
    tool_calls: tuple[str, ...]
    checked: tuple[str, ...]  # the detectors whose failure could have happened
    findings: tuple[ListedFinding, ...]
    missing: tuple[str, ...] = ()  # how the log shows that content is not in it


class Lister:
    def __init__(self, context: Context) -> None:
        self._context = context
        decisions = sorted(context.project.findings, key=lambda entry: entry.decision == "confirmed")
        self._decisions = {entry.fingerprint: entry.decision for entry in decisions}
        self._modes: dict[str, str | None] = {}

    def listed(self, recording: Recording, source: str, place: str) -> ListedRun:
        scanned = scan_run(recording, self._context.project.agent)
        findings = [
            ListedFinding(
                detection.detector,
                self._mode(detection.detector),
                finding.step,
                fingerprint,
                detection.heuristic,
                finding.inferred,
                excerpt(finding.message),
                excerpt(finding.excerpt),
                self._decisions.get(fingerprint),
            )
            for detection in scanned.detections
            if detection.findings
            for finding, fingerprint in zip(detection.findings, scanned.fingerprints(detection), strict=True)
        ]
        place, missing = safe_name(place), recording.run.missing
        return ListedRun(
            source=source,
            run=safe_name(recording.name) or place or source.rpartition("/")[2],
            place=place,
            format=recording.format,
            target=safe_name(recording.target),
            stop=recording.run.stop.value,
            empty=did_nothing(recording.run),
            tool_calls=tuple(safe_name(call.name) for call in recording.run.calls),
            checked=tuple(each.detector for each in scanned.detections if each.findings or not missing),
            missing=tuple(map(excerpt, missing)),
            findings=tuple(sorted(findings, key=lambda finding: finding.step)),
        )

    def _mode(self, detector: str) -> str | None:
        if detector not in self._modes:
            graph = self._context.graph
            known = graph.check(TOOL, detector)
            names = [name for rule in self._context.rules(TOOL, detector) for name in rule.failure_modes]
            modes = (
                mode for name in names or (known.tests if known else ()) for mode in graph.modes_named(name)
            )
            self._modes[detector] = next(modes, None)
        return self._modes[detector]
