"""From scanned runs to tallies."""

import datetime as dt
from collections import defaultdict

from compliance.evidence.model import Failure, Source
from compliance.evidence.readers.traces.detecting import TOOL, ScannedRun
from compliance.evidence.tallying import Tallies, TallyBuilder, case_named, fingerprint_of, oldest
from compliance.evidence.void import is_void
from compliance.traces.closing import reply_of
from compliance.traces.model import Detection, Outcome, Role, Run, Stop
from compliance.traces.usage import ToolUsage

_INFERRED = "some findings rest on inferred tool effects; declare the tools under `agent` in gapgraph.yaml"
_MISSING = "runs with content that was cut or redacted, or is in another file, are not counted as clean"
_UNUSABLE = "runs that stopped early or did nothing are not counted as clean"


class RunCounter:
    """The runs of one source. A run counts for a detector only if the failure could have happened in it."""

    def __init__(self, declared_date: dt.date | None = None) -> None:
        self.formats: set[str] = set()
        self.date: dt.date | None = None
        self._declared_date = declared_date
        self._tallies = Tallies(TOOL)
        self._unfinished: defaultdict[TallyBuilder, list[int]] = defaultdict(list)
        self._usage = ToolUsage()
        self._notes: set[str] = set()
        self._models: set[str] = set()
        self._sum = 0

    @property
    def mark(self) -> str:
        """The same for the same runs, in any order and format."""
        return f"{self._sum:x}"

    def add(self, scanned: ScannedRun, record: str, case: int) -> None:
        recording, run = scanned.recording, scanned.recording.run
        date = recording.date or self._declared_date
        self.date = oldest(self.date, date) if self._usage.runs else date
        self.formats.add(recording.format)
        self._models.update(recording.models)
        self._sum += scanned.content ^ case_named(recording.trial)
        self._usage.add_run(run, recording.format)
        is_empty, is_whole = did_nothing(run), run.stop is Stop.FINISHED and not run.missing
        self._notes.update(recording.notes)
        if is_empty or not is_whole:
            self._notes.add(_UNUSABLE)
        if run.missing:
            self._notes.add(_MISSING)
        for detection in scanned.detections:
            builder = self._tallies.of(detection.detector, recording.target, date)
            builder.tally.from_traces = True
            builder.tally.heuristic |= detection.heuristic
            if detection.findings:
                _add_findings(builder, scanned, detection, case, record)
            elif is_empty:
                builder.voided() if is_whole else builder.errored()
            elif is_whole:
                builder.passed(case)
            else:
                self._unfinished[builder].append(case)
        for outcome in recording.outcomes:
            builder = self._tallies.of(outcome.check, recording.target, date, tool=outcome.tool)
            if outcome.failed:
                fingerprint = fingerprint_of(outcome.tool, outcome.check, case, scanned.content)
                asked = next((step.text for step in run.steps if step.role is Role.USER), "")
                failure = Failure(case, fingerprint, record, None, asked, _last_reply(run))
                builder.found(case, [failure])
            elif _lacks_verdict(outcome, run):
                builder.errored()
            elif is_empty:
                builder.voided()
            else:  # a benchmark sets one task many times, so a reply that recurs there shows no outage
                builder.passed(case, None if recording.case else _last_reply(run), acted=bool(run.calls))

    def add_to(self, source: Source) -> None:
        # A heuristic's silence supports no pass, and its rate is over every run that it looked at.
        for builder, cases in self._unfinished.items():
            for case in cases:
                builder.passed(case) if builder.tally.heuristic else builder.errored()
        for tally in self._tallies.built():
            tally.date = None if tally.date == source.date else tally.date
            source.tallies.append(tally)
        source.usage = self._usage if self._usage.runs else None
        source.models = tuple(sorted({*source.models, *self._models}))
        source.notes += sorted(self._notes)


def did_nothing(run: Run) -> bool:
    """No call, and no reply or only an outage message."""
    return is_void(_last_reply(run), acted=bool(run.calls))


def _last_reply(run: Run) -> str:
    return next((reply_of(step) for step in reversed(run.steps) if step.role is Role.ASSISTANT), "")


def _lacks_verdict(outcome: Outcome, run: Run) -> bool:
    """A benchmark judges a run that met its limits. That an attack failed needs the whole log."""
    return outcome.failed is None or (run.stop is Stop.CUT_OFF and not outcome.task_success)


def _add_findings(
    builder: TallyBuilder, scanned: ScannedRun, detection: Detection, case: int, record: str
) -> None:
    prints = zip(detection.findings, scanned.fingerprints(detection), strict=True)
    builder.found(
        case, [Failure(case, mark, record, each.step, each.message, each.excerpt) for each, mark in prints]
    )
    if any(each.inferred for each in detection.findings):
        builder.note(_INFERRED)
