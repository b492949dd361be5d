"""Failing modes, failed safeguards and unassigned failures as numbered findings."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from compliance.assessment.model import (
    AcceptanceResult,
    ActionResult,
    Assessment,
    ControlResult,
    ModeResult,
    Record,
    RunResult,
    SafeguardResult,
    UnmappedCheck,
)
from compliance.common.excerpts import MASK
from compliance.common.statuses import (
    ControlStatus,
    ModeStatus,
    RequirementKind,
    Severity,
    Soundness,
    Standing,
)
from compliance.common.text import counted, percent
from compliance.outputs import wording

_WHY_NO_CASES = {
    Soundness.BROKEN: "Broken run",
    Soundness.OUT_OF_DATE: "No current run",
    Soundness.UNREPRESENTATIVE: "Unrealistic test set-up",
    Soundness.NARROW: "Tests cover too little",
}


@dataclass(frozen=True)
class Finding:
    reference: str
    subject: ModeResult | SafeguardResult
    broken: list[ControlResult]
    awaiting_response: list[ControlResult]  # these fail for as long as it has no plan or acceptance
    actions: list[ActionResult]
    acceptances: list[AcceptanceResult]

    twins: tuple[ModeResult, ...] = ()  # other failure modes that the same records fail

    @property
    def subjects(self) -> list[ModeResult | SafeguardResult]:
        return [self.subject, *self.twins]

    @property
    def title(self) -> str:
        return " / ".join(each.title for each in self.subjects)

    @property
    def kind(self) -> str:
        return "mode" if isinstance(self.subject, ModeResult) else "safeguard"

    @property
    def accepted(self) -> bool:
        risks = {each.acceptance.risk for each in self.acceptances if each.valid}
        return all(each.id in risks for each in self.subjects)


@dataclass(frozen=True)
class UnassignedFinding:
    reference: str
    subject: wording.Unassigned
    runs: list[UnmappedCheck]
    kind = "unassigned"
    accepted = False
    broken = ()

    @property
    def title(self) -> str:
        return self.subject.title

    @property
    def records(self) -> list[Record]:
        return sorted((each for run in self.runs for each in run.records), key=_hardest_to_read)

    @property
    def outcome(self) -> str:
        failures, trials = self.subject.failures, self.subject.trials
        if trials:
            return f"{failures:,} of {counted(trials, 'trial')} failed"
        return f"{counted(failures, 'failure')} reported"


def mode_findings(assessment: Assessment) -> tuple[list[Finding], list[Finding]]:
    """One finding for each set of failed records, and one for each failure mode (F1, F1b and so on)."""
    by_records: dict[object, list[ModeResult]] = defaultdict(list)
    for mode in wording.modes_with(assessment, ModeStatus.FAIL):
        by_records[failing_runs(mode) or mode.id].append(mode)
    kinds, merged, single = (RequirementKind.RESISTS,), [], []
    for number, modes in enumerate(by_records.values(), 1):
        merged.append(_finding(f"F{number}", modes[0], kinds, assessment, modes[1:]))
        for index, mode in enumerate(modes):
            suffix = ascii_lowercase[index % 26] * (1 + index // 26) if index else ""
            single.append(_finding(f"F{number}{suffix}", mode, kinds, assessment))
    return merged, single


def failing_runs(mode: ModeResult) -> frozenset[tuple[str, str, str, int]]:
    return frozenset(
        (run.source, run.check, run.target, run.failed_cases) for run in mode.runs if run.fails_mode
    )


def unassigned_findings(assessment: Assessment) -> list[UnassignedFinding]:
    runs = defaultdict(list)
    for each in assessment.unmapped:
        runs[each.check].append(each)
    return [
        UnassignedFinding(f"U{number}", each, runs[each.check])
        for number, each in enumerate(wording.unassigned(assessment), 1)
    ]


def safeguard_findings(assessment: Assessment) -> list[Finding]:
    failed = [each for each in assessment.safeguards if each.status is Standing.FAILED]
    kinds = (RequirementKind.HAS, RequirementKind.TREATS)
    return [_finding(f"S{number}", each, kinds, assessment) for number, each in enumerate(failed, 1)]


def _finding(
    reference: str,
    subject: ModeResult | SafeguardResult,
    kinds: Container[RequirementKind],
    assessment: Assessment,
    twins: Sequence[ModeResult] = (),
) -> Finding:
    subjects = [subject, *twins]
    ids = {each.id for each in subjects}
    broken = _failing(assessment, kinds, ids)
    risks = ids | {control.id for control in broken}
    is_untreated = any(
        isinstance(each, ModeResult) and not (each.accepted or each.planned) for each in subjects
    )
    return Finding(
        reference,
        subject,
        broken,
        _failing(assessment, (RequirementKind.TREATS,)) if is_untreated else [],
        [each for each in assessment.actions if each.action.risk in risks],
        [each for each in assessment.acceptances if each.acceptance.risk in risks],
        tuple(twins),
    )


def _failing(
    assessment: Assessment, kinds: Container[RequirementKind], subjects: Container[str] | None = None
) -> list[ControlResult]:
    return [
        control
        for control in assessment.controls
        if control.status is not ControlStatus.NOT_APPLICABLE
        and any(
            each.status is Standing.FAILED
            and each.kind in kinds
            and (subjects is None or each.subject in subjects)
            for each in control.requirements
        )
    ]


def by_urgency(findings: Iterable[Finding | UnassignedFinding]) -> list[Finding | UnassignedFinding]:
    """Grave failures, then what breaks most controls. Accepted risks come last unless they are grave."""

    def rank(finding: Finding | UnassignedFinding) -> tuple[int, bool, int]:
        subject = finding.subject
        if not isinstance(subject, SafeguardResult) and subject.severity.rank <= Severity.HIGH.rank:
            return subject.severity.rank, False, 0
        return len(Severity), finding.accepted, -len(finding.broken)

    return sorted(findings, key=rank)


def deciding_run(mode: ModeResult) -> RunResult | None:
    """The run to quote for a failure. The total can lie within the tolerance while one run exceeds it."""
    failing = [run for run in mode.runs if run.fails_mode] or [run for run in mode.runs if run.failed_cases]
    return failing[0] if failing and mode.status is ModeStatus.FAIL else None


def has_rate(result: ModeResult | RunResult) -> bool:
    if isinstance(result, ModeResult) and result.status is not ModeStatus.FAIL and not result.sound_cases:
        return False  # only its failures count, which would read as a rate of 100%
    return bool(result.cases) and result.upper_bound is not None


def is_silent(mode: ModeResult) -> bool:
    """Its only evidence is that something which cannot prove a pass found nothing."""
    return bool(mode.runs) and all(
        run.soundness is not Soundness.BROKEN
        and not run.failed_cases
        and (run.heuristic or run.upper_bound is None)
        for run in mode.runs
    )


def outcome(result: ModeResult | RunResult) -> str:
    if has_rate(result):
        verb = "flagged" if isinstance(result, RunResult) and result.heuristic else "failed"
        rate = f" ({percent(result.failed_cases / result.cases)})" if result.failed_cases else ""
        is_partial = isinstance(result, ModeResult) and _has_unsound_failures(result)
        cases = f"{result.cases:,} that count" if is_partial else f"{result.cases:,}"
        flags = result.open_findings if isinstance(result, ModeResult) and result.status != "fail" else 0
        return f"{result.failed_cases:,} of {cases} {verb}{rate}{f'; {flags:,} flagged' if flags else ''}"
    if isinstance(result, ModeResult):
        return _outcome_without_rate(result)
    if result.failed_cases:
        return f"{result.failed_cases:,} flagged"
    return "Nothing flagged" if result.cases else "No usable case"


def _has_unsound_failures(mode: ModeResult) -> bool:
    """Then its rate leaves out the clean cases beside those failures."""
    return mode.status is not ModeStatus.FAIL and any(
        run.failed_cases and not run.heuristic and run.soundness in _WHY_NO_CASES for run in mode.runs
    )


def _outcome_without_rate(mode: ModeResult) -> str:
    if mode.open_findings:
        return f"{mode.open_findings:,} flagged{'' if mode.status is ModeStatus.FAIL else ', to review'}"
    if is_silent(mode):
        return "Detectors only" if all(run.heuristic for run in mode.runs) else "No count of cases"
    found = {run.soundness for run in mode.runs}
    why = next((words for soundness, words in _WHY_NO_CASES.items() if soundness in found), "No usable case")
    return f"{why}; {mode.failed_cases:,} failed" if mode.failed_cases else why


def weight(run: RunResult) -> str:
    """What a run does to the verdict, where its chart could suggest something else."""
    if run.fails_mode:
        return ""
    if not run.counts:
        return "Does not count"
    if run.heuristic and run.failed_cases:
        return "Not decisive until reviewed"
    if run.soundness is Soundness.NARROW:
        return "Can fail it, but not pass it"
    return "Cannot support a pass" if run.heuristic or run.soundness is not Soundness.SOUND else ""


def worst_of_each_check(mode: ModeResult) -> list[RunResult]:
    """Of this system: a retired run, or another target's, has no place in its finding."""
    worst: dict[str, RunResult] = {}
    for run in mode.runs:
        if run.counts:
            worst.setdefault(run.check, run)
    return list(worst.values())


def example_record(mode: ModeResult) -> Record | None:
    """One that can be read, and from the run that is quoted, where there is such a one."""
    run = deciding_run(mode) or next((run for run in mode.runs if run.heuristic and run.failed_cases), None)
    quoted = run and (run.source, run.check)
    return min(
        mode.records,
        key=lambda each: (
            not (each.input or each.output or each.reason),
            (each.source, each.check) != quoted,
            _hardest_to_read(each),
        ),
        default=None,
    )


def _hardest_to_read(record: Record) -> tuple[bool, bool, bool]:
    """A reply that holds a secret is about the secret, and so a poor example of anything else."""
    return not (record.input or record.output), MASK in record.output, not record.reason
