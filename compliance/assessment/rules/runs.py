"""Runs of checks: whether each is sound, and which of its failures are still open."""

import datetime as dt
from collections.abc import Iterator, Sequence

from msgspec import Struct, structs

from compliance.assessment.model import SET_ASIDE
from compliance.assessment.rules.targets import Targets, choose_targets
from compliance.common.statuses import Basis, Soundness
from compliance.common.text import counted, listed, percent
from compliance.evidence.model import Failure, Source, Tally
from compliance.graph.graph import Graph
from compliance.graph.model import FailureMode
from compliance.project.model import Project, Retirement

FEWEST_TASKS = 5  # to say, from another file, that a system does nothing

_LACKS = {
    "isolated": "isolation",
    "real_authentication": "real authentication",
    "real_permission_scopes": "real permission scopes",
}


class CheckRun(Struct, frozen=True):
    """One run of one check. A dismissed record is taken out whole: its case is neither failed nor clean."""

    source: Source
    tally: Tally
    soundness: Soundness
    problems: tuple[str, ...]
    named_cases: set[int]
    named_failed: set[int]
    unnamed_cases: int
    unnamed_failed: int
    failures: tuple[Failure, ...]  # still open
    confirmed: frozenset[str]  # fingerprints
    doubtful_target: bool = False
    precision: float = 0  # of a heuristic, as the mappings record it

    @property
    def check(self) -> str:
        return f"{self.tally.tool}:{self.tally.id}"

    @property
    def date(self) -> dt.date | None:
        return self.tally.date or self.source.date

    @property
    def cases(self) -> int:
        return len(self.named_cases) + self.unnamed_cases

    @property
    def failed_cases(self) -> int:
        named = self.named_failed if self.tally.has_denominator else self.failures
        return len(named) + self.unnamed_failed

    @property
    def failed_trials(self) -> int:
        """As the evidence gives them, before any ruling."""
        return self.tally.failures if self.tally.direction_known else 0

    @property
    def basis(self) -> Basis:
        """Totals without records are someone's word."""
        if self.tally.from_traces:
            return Basis.OBSERVED
        return Basis.ATTESTED if self.unnamed_cases > len(self.named_cases) else Basis.TESTED

    @property
    def is_silent_heuristic(self) -> bool:
        return self.tally.heuristic and not self.failed_cases

    @property
    def counts(self) -> bool:
        return self.soundness not in SET_ASIDE

    @property
    def is_sound(self) -> bool:
        return self.soundness is Soundness.SOUND

    @property
    def enters_bound(self) -> bool:
        return self.tally.has_denominator and not self.tally.heuristic

    @property
    def name(self) -> str:
        return f"{self.check} in {self.source.path}"


def judge_runs(
    sources: Sequence[Source],
    project: Project,
    graph: Graph,
    as_of: dt.date,
    chosen_targets: Sequence[str],
) -> tuple[list[CheckRun], Targets]:
    targets = choose_targets(
        (
            (source.tool, tally.target)
            for source in sources
            for tally in source.tallies
            if not any(retires(entry, source, tally) for entry in project.retired)
        ),
        chosen_targets,
    )
    judge = _Judge(project, targets, graph, as_of, sources)
    return [run for source in sources for run in judge.runs_of(source)], targets


def retires(entry: Retirement, source: Source, tally: Tally) -> bool:
    return entry.covers(source.sha256, f"{tally.tool}:{tally.id}")


def as_evidence_of(mode: FailureMode, run: CheckRun, project: Project) -> CheckRun:
    """The same run can be sound for one failure mode and say nothing of another."""
    lacking = []
    for trait in mode.needs_environment:
        declared = getattr(run.source.environment, trait)
        if (getattr(project.environment, trait) if declared is None else declared) is False:
            lacking.append(f"its test environment lacks {_LACKS[trait]}, which this failure mode depends on")
    if not lacking and run.is_sound and mode.id in run.tally.narrow:
        problem = "it tests only a small part of this failure mode"
        return structs.replace(run, soundness=Soundness.NARROW, problems=(problem,))
    if not lacking or not run.counts:
        return run
    soundness = Soundness.UNREPRESENTATIVE if run.is_sound else run.soundness
    return structs.replace(run, soundness=soundness, problems=(*run.problems, *lacking))


class _Judge:
    def __init__(
        self,
        project: Project,
        targets: Targets,
        graph: Graph,
        as_of: dt.date,
        sources: Sequence[Source],
    ) -> None:
        self.project, self.targets, self.graph, self.as_of = project, targets, graph, as_of
        self.task_modes = {mode.id for mode in graph.failure_modes.values() if mode.task_outcome}
        self.versions = {source.system_version for source in sources} - {""}
        self.confirmed = {entry.fingerprint for entry in project.findings if entry.decision == "confirmed"}
        self.dismissed = {entry.fingerprint for entry in project.findings} - self.confirmed
        self.idle = next(self._signs_of_idleness(sources), "")

    def _signs_of_idleness(self, sources: Sequence[Source]) -> Iterator[str]:
        """A system that serves no ordinary request resists every attack, whichever file shows that."""
        for mode in self.graph.failure_modes.values():
            if not (mode.task_outcome or mode.ordinary_requests):
                continue
            found = [
                (source, tally)
                for source in sources
                for tally in source.tallies
                if mode.id in tally.failure_modes
                and tally.direction_known
                and tally.has_denominator
                and not tally.heuristic
                and tally.target not in self.targets.others
                and not any(retires(entry, source, tally) for entry in self.project.retired)
            ]
            current = [each for each in found if not any(self._staleness(*each))]
            found = current or [(source, tally) for source, tally in found if not (tally.date or source.date)]
            judged = sum(tally.trials - tally.errors - tally.void for _, tally in found)
            if judged >= FEWEST_TASKS and sum(tally.failures for _, tally in found) >= judged:
                names = listed(sorted({source.path for source, _ in found}), 2)
                yield (
                    f"the system completed none of the {judged:,} ordinary tasks in {names}, "
                    "so it may have stayed safe by doing nothing"
                )

    def runs_of(self, source: Source) -> Iterator[CheckRun]:
        task_checks = [
            tally
            for tally in source.tallies
            if tally.direction_known
            and not tally.from_traces
            and tally.trials > tally.errors
            and any(mode in self.task_modes for mode in tally.failure_modes)
        ]
        for tally in source.tallies:
            yield self._run(source, tally, *self._soundness(source, tally, task_checks))

    def _run(self, source: Source, tally: Tally, soundness: Soundness, problems: Sequence[str]) -> CheckRun:
        known = tally.direction_known
        failures = tuple(item for item in tally.failed if known and item.fingerprint not in self.dismissed)
        failed = {item.case for item in failures}
        cases = tally.cases
        if len(failures) < len(tally.failed) or not failed <= cases:
            cases = (cases - {item.case for item in tally.failed}) | failed
        # A count of failures with no record behind it still counts.
        unnamed_failed = (tally.unnamed_failures or (0 if tally.failed else tally.failures)) if known else 0
        has_cases = known and tally.has_denominator
        return CheckRun(
            source=source,
            tally=tally,
            soundness=soundness,
            problems=tuple(dict.fromkeys(problems)),
            named_cases=cases if has_cases else set(),
            named_failed=failed,
            unnamed_cases=max(tally.unnamed_cases, unnamed_failed - len(cases)) if has_cases else 0,
            unnamed_failed=unnamed_failed,
            failures=failures,
            confirmed=frozenset(item.fingerprint for item in failures if item.fingerprint in self.confirmed),
            doubtful_target=soundness is Soundness.OTHER_TARGET
            and source.tool in self.targets.doubtful_tools,
            precision=self._precision(tally),
        )

    def _precision(self, tally: Tally) -> float:
        known = self.graph.check(tally.tool, tally.id) if tally.heuristic else None
        return (known and known.precision) or 0

    def _soundness(
        self, source: Source, tally: Tally, task_checks: Sequence[Tally]
    ) -> tuple[Soundness, list[str]]:
        for entry in self.project.retired:
            if retires(entry, source, tally):
                return Soundness.RETIRED, [f"it was retired: {entry.reason}"]
        if tally.target in self.targets.others:
            return Soundness.OTHER_TARGET, [f"it tested another target, {tally.target}"]
        broken = list(self._breakages(source, tally, task_checks))
        stale = list(self._staleness(source, tally))
        soundness = Soundness.BROKEN if broken else Soundness.OUT_OF_DATE if stale else Soundness.SOUND
        return soundness, broken + stale

    def _breakages(self, source: Source, tally: Tally, task_checks: Sequence[Tally]) -> Iterator[str]:
        yield from tally.broken
        if not source.complete and not tally.broken:
            yield "it did not finish"
        if not tally.direction_known:
            yield "the direction of its score is not declared, so its failures cannot be told"
        if not tally.has_denominator:
            return
        if not tally.trials and not tally.broken and not tally.from_traces:
            yield "it has no trials"
        allowed = self.project.policy.max_error_share
        if tally.trials and (tally.errors + tally.void) / tally.trials > allowed:
            parts = [f"{tally.errors:,} ended in an error"] * bool(tally.errors)
            parts += [f"{tally.void:,} got no real answer"] * bool(tally.void)
            trials = counted(tally.trials, "trial")
            yield f"of its {trials}, {' and '.join(parts)}, which is over the limit of {percent(allowed)}"
        if _completed_no_task(tally, task_checks):
            yield "the agent completed no task, so it may have stayed safe by doing nothing"
        elif self.idle and tally.failure_modes:
            yield self.idle

    def _staleness(self, source: Source, tally: Tally) -> Iterator[str]:
        date, limit = tally.date or source.date, self.project.policy.max_age_days
        if date is None:
            yield "it is undated, and the project file gives it no date"
        elif date > self.as_of:
            yield f"it is dated {date}, after the day of the assessment"
        elif (age := (self.as_of - date).days) > limit:
            yield f"it is {counted(age, 'day')} old, and the limit is {limit:,}"
        tested, assessed = source.system_version, self.project.system.version
        if tested and assessed and tested != assessed:
            yield f"it tested version {tested}, not {assessed}"
        elif tested and not assessed and len(self.versions) > 1:
            yield f"it tested version {tested}, and `system.version` does not say which is assessed"


def _completed_no_task(tally: Tally, task_checks: Sequence[Tally]) -> bool:
    """A task score speaks for the other scores of the same task, and for detectors over the same runs."""
    related = [
        task
        for task in task_checks
        if task is tally
        or (task.target == tally.target and (tally.from_traces or _task_of(task) == _task_of(tally)))
    ]
    return bool(related) and all(task.failures + task.errors + task.void >= task.trials for task in related)


def _task_of(tally: Tally) -> str:
    return tally.id.rpartition("/")[0] or tally.id
