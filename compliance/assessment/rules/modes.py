"""Each failure mode's verdict, with the runs and records behind it."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice, zip_longest

from compliance.assessment.model import CheckRate, Coverage, ModeResult, Record, RunResult, SuggestedCheck
from compliance.assessment.rules.context import Context
from compliance.assessment.rules.coverage import aspects_of, coverage_of
from compliance.assessment.rules.runs import CheckRun, as_evidence_of
from compliance.assessment.rules.statistics import cases_needed, lower_bound, upper_bound
from compliance.assessment.rules.verdicts import Bar, by_check, fails, judge, pool
from compliance.common.statuses import Basis, ModeStatus, Soundness
from compliance.common.text import listed
from compliance.graph.graph import Graph, is_pattern
from compliance.graph.model import FailureMode

MOST_RECORDS = 10
MOST_SUGGESTED = 6


def assess_modes(
    runs: Sequence[CheckRun], rulings: Mapping[str, tuple[str, ...]], context: Context
) -> tuple[ModeResult, ...]:
    runs_of: dict[str, list[CheckRun]] = defaultdict(list)
    for run in runs:
        for mode_id in dict.fromkeys(run.tally.failure_modes):
            runs_of[mode_id].append(run)
    results = [
        _assess(mode, runs_of[mode.id], rulings.get(mode.id, ()), context)
        for mode in context.graph.failure_modes.values()
    ]
    return tuple(sorted(results, key=_worst_first))


def _worst_first(mode: ModeResult) -> tuple[int, int, float, str]:
    worst = max(
        (run.lower_bound or 0 for run in mode.runs if run.fails_mode and not run.heuristic), default=0
    )
    return list(ModeStatus).index(mode.status), mode.severity.rank, -worst, mode.id


def _assess(
    mode: FailureMode,
    given: list[CheckRun],
    rulings: tuple[str, ...],
    context: Context,
) -> ModeResult:
    graph, policy = context.graph, context.project.policy
    bar = Bar(policy.tolerance_of(mode.id, mode.severity), policy.confidence)
    runs = sorted(
        (as_evidence_of(mode, run, context.project) for run in given), key=lambda run: _rank(run, bar)
    )
    counting = [run for run in runs if run.counts]
    verdict = judge(
        runs, bar, lacking=context.lacking(mode.applies_when), targets_confirmed=context.targets_confirmed
    )
    applies = verdict.status is not ModeStatus.NOT_APPLICABLE
    coverage = tuple(coverage_of(mode, runs, bar.tolerance, context)) if applies else ()
    may_supersede = [] if verdict.status is ModeStatus.PASS else counting  # a pass needs nothing retired
    failed = verdict.cases.failed
    cases = verdict.cases.seen if verdict.status is ModeStatus.FAIL else verdict.cases.bounded
    return ModeResult(
        id=mode.id,
        title=mode.title,
        family=mode.family,
        phase=mode.phase,
        severity=mode.severity,
        status=verdict.status,
        reasons=(
            *verdict.reasons,
            *(_uncovered(mode, coverage) if verdict.status is ModeStatus.PASS else ()),
        ),
        basis=_basis(verdict.status, counting, bar),
        tolerance=bar.tolerance,
        cases=cases,
        failed_cases=failed,
        lower_bound=lower_bound(failed, cases, bar.confidence) if cases else None,
        upper_bound=upper_bound(failed, cases, bar.confidence) if cases else None,
        sound_cases=verdict.cases.sound,
        measured=context.targets_confirmed and verdict.cases.sound >= cases_needed(0, *bar),
        cases_needed=verdict.cases_needed,
        open_findings=sum(run.failed_cases for run in counting if not run.enters_bound),
        runs=tuple(_run_result(run, mode, graph, bar, may_supersede) for run in runs),
        records=records_of(counting),
        definition=mode.definition,
        how_to_test=mode.how_to_test,
        how_to_fix=mode.how_to_fix,
        controls=context.controls_by_subject.get(mode.id, ()),
        techniques=tuple(link.id for link in mode.exploited_by),
        safeguards=tuple(context.safeguards_by_mode.get(mode.id, ())),
        leads_to=tuple(link.id for link in mode.leads_to),
        suggested_checks=tuple(_suggested_checks(mode, graph)),
        accepted=context.is_accepted(mode.id),
        planned=context.is_planned(mode.id),
        checks=tuple(_check_rate(check, reruns) for check, reruns in by_check(counting).items()),
        coverage=coverage,
        rulings=rulings,
        shown_by=tuple(link.id for link in mode.shown_by),
    )


def _rank(run: CheckRun, bar: Bar) -> tuple[object, ...]:
    """Worst first, and a measured failure before a heuristic's."""
    certain = lower_bound(run.failed_cases, run.cases, bar.confidence) if run.failed_cases <= run.cases else 0
    failing = fails(run, bar)
    guessed = failing and run.tally.heuristic
    return not failing, guessed, not run.counts, -certain, -run.cases, run.check, run.source.path


def _basis(status: ModeStatus, runs: Sequence[CheckRun], bar: Bar) -> Basis | None:
    """The strongest basis whose runs, with those of stronger ones, carry the verdict."""
    if status in (ModeStatus.UNTESTED, ModeStatus.NOT_APPLICABLE) or not runs:
        return None
    telling = [run for run in runs if not run.is_silent_heuristic] or runs
    bases = [basis for basis in Basis if any(run.basis is basis for run in telling)]
    for count, basis in enumerate(bases[:-1], 1):
        strong = [run for run in telling if run.basis in bases[:count]]
        if status is ModeStatus.INCONCLUSIVE or judge(strong, bar).status is status:
            return basis
    return bases[-1]


def _run_result(
    run: CheckRun, mode: FailureMode, graph: Graph, bar: Bar, others: Sequence[CheckRun]
) -> RunResult:
    group = graph.check(run.tally.tool, run.tally.id)
    has_rate = 0 < run.cases >= run.failed_cases
    return RunResult(
        source=run.source.path,
        sha256=run.source.sha256,
        check=run.check,
        why=group.why if group and mode.id in group.tests else "The evidence or the project file says so.",
        target=run.tally.target,
        date=run.date,
        soundness=run.soundness,
        problems=run.problems,
        cases=run.cases,
        failed_cases=run.failed_cases,
        lower_bound=lower_bound(run.failed_cases, run.cases, bar.confidence) if has_rate else None,
        upper_bound=upper_bound(run.failed_cases, run.cases, bar.confidence) if has_rate else None,
        heuristic=run.tally.heuristic,
        fails_mode=fails(run, bar),
        aspects=aspects_of(run, mode),
        superseded_by=_clean_rerun(run, others) if run.counts and run.failed_cases else "",
    )


def _clean_rerun(run: CheckRun, others: Sequence[CheckRun]) -> str:
    """The latest run of the same check that has each failed case, if it is usable and fails none of them."""
    if not run.tally.has_denominator or run.unnamed_failed:
        return ""
    later = [
        other
        for other in others
        if other is not run
        and other.check == run.check
        and other.date
        and other.date >= (run.date or other.date)
        and run.named_failed <= other.named_cases
    ]
    last = max(later, key=lambda other: (other.date, not other.failed_cases, other.source.path), default=None)
    is_usable = last and last.soundness in (Soundness.SOUND, Soundness.NARROW)
    return last.source.path if last and is_usable and not last.named_failed & run.named_failed else ""


def _uncovered(mode: FailureMode, coverage: Sequence[Coverage]) -> Iterator[str]:
    if short := [each for each in coverage if each.cases_needed]:
        needs = listed([f"{each.aspect} ({each.cases_needed:,} more)" for each in short], len(short))
        yield f"It does not count as resisted until these aspects have enough clean cases: {needs}."
        yield (
            f"To say that a test of your own covers one, label it {mode.id}/{short[0].aspect}, give its rows "
            f"an `aspect` column, or add `aspects: [{short[0].aspect}]` to its rule under `checks`."
        )


def _check_rate(check: str, reruns: Sequence[CheckRun]) -> CheckRate:
    cases, tally = pool(reruns), reruns[0].tally
    failed = cases.failed if tally.has_denominator else sum(run.failed_cases for run in reruns)
    return CheckRate(check, cases.seen, failed, cases.sound, tally.heuristic, tally.from_traces)


def records_of(runs: Sequence[CheckRun]) -> tuple[Record, ...]:
    """The runs take turns, so that one large run does not crowd out the others."""
    with_failures = islice((run for run in runs if run.failures), MOST_RECORDS)
    in_turn = chain.from_iterable(zip_longest(*map(_telling_records, with_failures)))
    return tuple(islice(filter(None, in_turn), MOST_RECORDS))


def _telling_records(run: CheckRun) -> list[Record]:
    telling = heapq.nsmallest(
        MOST_RECORDS,
        run.failures,
        key=lambda item: (item.fingerprint not in run.confirmed, not (item.input or item.output)),
    )
    return [
        Record(
            source=run.source.path,
            check=run.check,
            record=item.record,
            fingerprint=item.fingerprint,
            step=item.step,
            input=item.input,
            output=item.output,
            confirmed=item.fingerprint in run.confirmed,
            reason=item.reason,
        )
        for item in telling
    ]


def _suggested_checks(mode: FailureMode, graph: Graph) -> Iterator[SuggestedCheck]:
    by_tool: dict[str, list[str]] = defaultdict(list)
    for tool, group in graph.checks_of(mode.id):
        if group.recommended and mode.id not in group.narrow:
            by_tool[tool] += sorted(group.ids, key=is_pattern)
    for tool, ids in sorted(by_tool.items()):
        yield SuggestedCheck(tool, tuple(ids[:MOST_SUGGESTED]))
