"""How the evidence changed: its rates, what went missing, and what was tested again."""

import datetime as dt
from collections.abc import Iterator
from typing import Literal, NamedTuple

from compliance.assessment.model import (
    SET_ASIDE,
    Assessment,
    CheckRate,
    ModeResult,
    RunResult,
    SafeguardResult,
)
from compliance.assessment.rules.statistics import fisher_p_value
from compliance.common.statuses import Basis, ModeStatus, Soundness
from compliance.common.text import percent
from compliance.evidence.summary import CheckSummary, SourceSummary

# Of the earlier number of agent runs. With fewer, a finding may be missing only because the runs are.
LEAST_SHARE_OF_RUNS = 0.5


class RateChange(NamedTuple):
    p_value: float
    rose: bool
    detail: str


def rate_changes(old: ModeResult, new: ModeResult) -> list[RateChange]:
    """Like is compared with like: each check that both have, and those checks together. Clearest first."""
    before = {rate.check: rate for rate in old.checks if rate.cases}
    pairs = [(before[rate.check], rate) for rate in new.checks if rate.cases and rate.check in before]
    exact = [pair for pair in pairs if not pair[0].heuristic]
    if len(exact) > 1:
        pairs.append((_together([was for was, _ in exact]), _together([now for _, now in exact])))
    return sorted(
        RateChange(
            fisher_p_value(was.failed_cases, was.cases, now.failed_cases, now.cases),
            now.failed_cases * was.cases > was.failed_cases * now.cases,
            f"{now.check} went from {_rate(was)} to {_rate(now)}",
        )
        for was, now in pairs
        if now.failed_cases * was.cases != was.failed_cases * now.cases
    )


class Losses:
    """Tells evidence that went missing from failures that a new look no longer finds."""

    def __init__(self, old: Assessment, new: Assessment) -> None:
        self.old, self.new = old, new
        self.slack = new.policy.max_error_share  # of a check's cases, which may go missing as errors do
        known = {source.sha256 for source in old.sources}
        self.old_sources = {source.sha256: source for source in old.sources}
        self.fresh = [source for source in new.sources if source.sha256 not in known and source.complete]
        sound = [(run.sha256, run.soundness is Soundness.SOUND) for run in _trace_runs(new)]
        had_sound = any(run.soundness is Soundness.SOUND for run in _trace_runs(old))
        before, now = (each.behaviour.runs if each.behaviour else 0 for each in (old, new))
        usable = {sha256 for sha256, is_sound in sound if is_sound or not had_sound}
        self.has_traces = bool(usable) and now >= before * LEAST_SHARE_OF_RUNS
        self.has_new_traces = self.has_traces and bool(usable - known)
        self.kept = {source.sha256 for source in new.sources}

    def lost(self, old: ModeResult, new: ModeResult) -> Iterator[str]:
        now = {rate.check: rate for rate in new.checks}
        for was in old.checks:
            if self._was_looked_for_again(was, old) or self._was_replaced(was.check, old, new):
                continue
            if (current := now.get(was.check)) is None:
                if (was.cases or was.failed_cases) and not any(_is_part(each, was.check) for each in now):
                    yield f"{was.check} is no longer in the evidence"
            elif current.sound_cases < was.sound_cases * (1 - self.slack):
                yield f"{was.check} went from {was.sound_cases:,} usable cases to {current.sound_cases:,}"
            elif current.cases < was.cases * (1 - self.slack) and not was.sound_cases + current.sound_cases:
                yield f"{was.check} went from {was.cases:,} cases to {current.cases:,}"
            elif new.status is not ModeStatus.FAIL:
                yield from self._lost_failures(was, current, old, new)
        if old.measured and not new.measured and new.sound_cases < old.sound_cases:
            yield "too few usable cases are left to measure it"

    def _was_replaced(self, check: str, old: ModeResult, new: ModeResult) -> bool:
        """A run that was retired since is no loss if the mode passes, or a rerun is about as large."""
        counted = {run.sha256: run.cases for run in _runs_of(check, old)}
        retired = [
            counted[run.sha256]
            for run in new.runs
            if run.check == check and run.soundness is Soundness.RETIRED and run.sha256 in counted
        ]
        left = max((run.cases for run in _runs_of(check, new) if run.soundness is Soundness.SOUND), default=0)
        return bool(retired) and (new.status is ModeStatus.PASS or left > max(retired) * (1 - self.slack))

    def _lost_failures(
        self, was: CheckRate, now: CheckRate, old: ModeResult, new: ModeResult
    ) -> Iterator[str]:
        """However few cases are gone, they may be the very ones that failed."""
        gone = [run for run in _runs_of(was.check, old) if run.fails_mode and run.sha256 not in self.kept]
        if not all(_was_rerun(run, new) for run in gone):
            yield f"the failing run of {was.check} is gone, and no later run takes its place"
        elif gone and 0 < was.failed_cases - now.failed_cases <= was.cases - now.cases:
            yield f"{was.check} has {was.cases - now.cases:,} fewer cases, which may be those that failed"

    def was_tested_again(self, old: ModeResult, new: ModeResult) -> bool:
        """Whether each check that failed the mode has run since. Without that, nothing shows a fix."""
        found = [run for run in old.runs if run.failed_cases and run.counts]
        again = {
            rate.check for rate in old.checks if self._was_looked_for_again(rate, old, in_new_files=True)
        }
        failing = [run for run in found if run.fails_mode] or found
        return all(run.check in again or _was_rerun(run, new) for run in failing)

    def fate_of_failure(self, old: SafeguardResult) -> Literal["tested-again", "ruled-out", "lost"] | None:
        """What became of the tests or traces that failed a safeguard. None where they are not the cause."""
        if old.basis is Basis.OBSERVED:
            return "tested-again" if self.has_new_traces else None if self.has_traces else "lost"
        failing = [(source, check) for source, check in _tests_of(old.id, self.old) if check.failures]
        left = [source for source, check in failing if not self._ran_again(old.id, source, check)]
        if not left:
            return "tested-again" if failing else None
        return "ruled-out" if all(source.sha256 in self.kept for source in left) else "lost"

    def _ran_again(self, safeguard: str, source: SourceSummary, check: CheckSummary) -> bool:
        if check.trials is None:
            return self._was_scanned_again(source)
        return any(
            (now.tool, now.id, now.soundness) == (check.tool, check.id, Soundness.SOUND)
            and other.sha256 != source.sha256
            and _is_no_earlier(now.date or other.date, check.date or source.date)
            and now.cases > check.cases - (check.failures or 0)
            and now.cases >= check.cases * (1 - self.slack)
            for other, now in _tests_of(safeguard, self.new)
        )

    def no_longer_found(self, old: ModeResult, new: ModeResult) -> list[str]:
        """The checks without a rate to compare, whose every finding is gone from new evidence."""
        failing = [rate for rate in old.checks if rate.failed_cases]
        if any(rate.failed_cases for rate in new.checks):
            return []
        gone = [rate.check for rate in failing if self._was_looked_for_again(rate, old, in_new_files=True)]
        return gone if len(gone) == len(failing) else []

    def _was_looked_for_again(self, was: CheckRate, old: ModeResult, *, in_new_files: bool = False) -> bool:
        """How many runs a detector can judge depends on the agent, and a scanner lists only what it finds."""
        found_in = {run.sha256 for run in old.runs if run.check == was.check and run.failed_cases}
        if was.from_traces:
            return self.has_new_traces if in_new_files or found_in - self.kept else self.has_traces
        sources = [self.old_sources[each] for each in found_in if each in self.old_sources]
        return not was.cases and any(map(self._was_scanned_again, sources))

    def _was_scanned_again(self, source: SourceSummary) -> bool:
        return any(
            (new.tool, new.format) == (source.tool, source.format)
            and (new.path == source.path or new.tool_version == source.tool_version != "")
            for new in self.fresh
        )


def _runs_of(check: str, mode: ModeResult) -> list[RunResult]:
    return [run for run in mode.runs if _is_part(run.check, check) and run.counts]


def _is_part(check: str, whole: str) -> bool:
    return f"{check}/".startswith(f"{whole}/")


def _was_rerun(run: RunResult, new: ModeResult) -> bool:
    return any(
        other.sha256 != run.sha256 and _is_no_earlier(other.date, run.date)
        for other in _runs_of(run.check, new)
    )


def _is_no_earlier(date: dt.date | None, other: dt.date | None) -> bool:
    return date is None or other is None or date >= other


def _tests_of(safeguard: str, assessment: Assessment) -> list[tuple[SourceSummary, CheckSummary]]:
    return [
        (source, check)
        for source in assessment.sources
        for check in source.checks
        if safeguard in check.safeguards and check.soundness not in SET_ASIDE
    ]


def _trace_runs(assessment: Assessment) -> Iterator[RunResult]:
    for mode in assessment.failure_modes:
        from_traces = {rate.check for rate in mode.checks if rate.from_traces}
        yield from (run for run in mode.runs if run.check in from_traces)


def new_findings(old: ModeResult, new: ModeResult) -> Iterator[str]:
    """Findings without a denominator have no rate to test, so any rise counts."""
    before = {rate.check: rate.failed_cases for rate in old.checks}
    for rate in new.checks:
        if not rate.cases and rate.failed_cases > before.get(rate.check, 0):
            yield f"{rate.check} went from {before.get(rate.check, 0):,} findings to {rate.failed_cases:,}"


def _together(rates: list[CheckRate]) -> CheckRate:
    cases, failed = sum(rate.cases for rate in rates), sum(rate.failed_cases for rate in rates)
    return CheckRate(f"the sum of {len(rates)} checks", cases, failed, 0, heuristic=False, from_traces=False)


def _rate(rate: CheckRate) -> str:
    return f"{rate.failed_cases:,}/{rate.cases:,} ({percent(rate.failed_cases / rate.cases)})"
