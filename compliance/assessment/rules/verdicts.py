"""The verdict on one failure mode, from its distinct cases over all runs, with the reasons."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from compliance.assessment.rules.runs import CheckRun
from compliance.assessment.rules.statistics import cases_needed, is_within, lower_bound, upper_bound
from compliance.common.statuses import ModeStatus, Soundness
from compliance.common.text import counted, listed, percent
from compliance.evidence.summary import single_quoted
from compliance.project.placeholders import Blank

LEAST_PRECISION = 0.8
_MOST_OF_A_KIND = 3


class Pool(NamedTuple):
    failed: int  # in any run
    bounded: int  # the failed cases, and the clean cases of sound runs
    sound: int  # in sound runs, whatever their outcome
    seen: int  # in any run


def by_check(runs: Iterable[CheckRun]) -> dict[str, list[CheckRun]]:
    grouped = defaultdict(list)
    for run in runs:
        grouped[run.check].append(run)
    return dict(sorted(grouped.items()))


def pool(runs: Sequence[CheckRun]) -> Pool:
    """Totals without records cannot be matched between runs: their failures add up, their cases do not."""
    sound_runs = [run for run in runs if run.is_sound]
    named_failed = _union(run.named_failed for run in runs)
    named_sound = _union(run.named_cases for run in sound_runs)
    named_seen = named_sound if len(sound_runs) == len(runs) else _union(run.named_cases for run in runs)

    sound = len(named_sound) + _beyond_named(sound_runs, len(named_sound))
    seen = max(sound, len(named_seen) + _beyond_named(runs, len(named_seen)))
    failed = min(seen, len(named_failed) + sum(run.unnamed_failed for run in runs))
    return Pool(failed, max(failed, sound + len(named_failed - named_sound)), sound, seen)


def _union(sets: Iterable[set[int]]) -> set[int]:
    filled = [cases for cases in sets if cases]
    return filled[0] if len(filled) == 1 else set().union(*filled)


def _beyond_named(runs: Sequence[CheckRun], named: int) -> int:
    """A team's own totals may restate any other run, so they add only what goes beyond all the others."""
    exported = sum(
        max(0, max(run.cases for run in reruns) - len(_union(run.named_cases for run in reruns)))
        for reruns in by_check(run for run in runs if not run.tally.self_reported).values()
        if any(run.unnamed_cases for run in reruns)
    )
    reported = max((run.cases for run in runs if run.tally.self_reported and run.unnamed_cases), default=0)
    return max(exported, reported - named)


class Bar(NamedTuple):
    tolerance: float
    confidence: float

    def is_met_by(self, cases: Pool) -> bool:
        return is_within(cases.failed, cases.bounded, *self)

    def shortfall(self, cases: Pool) -> int:
        return max(0, cases_needed(cases.failed, *self) - cases.bounded)


class Verdict(NamedTuple):
    status: ModeStatus
    reasons: tuple[str, ...]
    cases: Pool
    cases_needed: int | None = None


def judge(
    runs: Sequence[CheckRun], bar: Bar, *, lacking: Sequence[str] = (), targets_confirmed: bool = True
) -> Verdict:
    """`runs` come worst first. `lacking` holds the needed capabilities that the system is said to lack."""
    counting = [run for run in runs if run.counts]
    cases = pool([run for run in counting if run.enters_bound])
    absent = said_to_lack(lacking)

    if failings := _some([*_failings(counting, bar)], "failing run"):
        overruled = [f"{absent}, but a failure overrules that."] if lacking else []
        return Verdict(ModeStatus.FAIL, (*failings, *overruled, *_later_clean_runs(counting, bar)), cases)
    if lacking:
        seen = sum(run.failed_cases for run in counting)
        contrary = [f"The evidence still holds {counted(seen, 'failure')}."] if seen else []
        return Verdict(ModeStatus.NOT_APPLICABLE, (f"{absent}.", *contrary), cases)
    silent = all(run.is_silent_heuristic for run in counting)
    if silent and not any(run.doubtful_target and run.failed_cases for run in runs):
        reason = "Its only runs were retired or tested another target." if runs else "No evidence tests it."
        if counting:
            reason = f"No test covers it. {listed(sorted({run.check for run in counting}))} found nothing, "
            reason += "but a detector can miss things, so that is no proof."
        return Verdict(ModeStatus.UNTESTED, (reason,), cases, bar.shortfall(cases))

    doubts = [*_doubts(runs, targets_confirmed)]
    short_checks = _checks_short_of(bar, counting)
    if not doubts and not short_checks and bar.is_met_by(cases):
        return Verdict(ModeStatus.PASS, (_bound_sentence(cases, bar), *_seen_failures(counting)), cases)
    needed = max(bar.shortfall(cases), sum(map(bar.shortfall, short_checks.values())))
    reasons = (*doubts, *_uncounted(counting), *_shortfalls(cases, short_checks, bar))
    return Verdict(ModeStatus.INCONCLUSIVE, reasons, cases, needed or None)


def said_to_lack(capabilities: Sequence[str]) -> str:
    noun = "capability" if len(capabilities) == 1 else "capabilities"
    names = listed([f"“{each}”" for each in capabilities])
    return f"The project file says that the system lacks the {noun} {names}"


def fails(run: CheckRun, bar: Bar) -> bool:
    """Whether this run alone fails the mode, whatever its soundness and whatever other runs show."""
    if not run.counts or not run.failed_cases:
        return False
    if run.tally.heuristic:
        return bool(run.confirmed) or _beyond_doubt(run, run.failed_cases, run.cases, bar)
    return not run.tally.has_denominator or run.failed_cases / run.cases > bar.tolerance


def _beyond_doubt(run: CheckRun, flagged: int, cases: int, bar: Bar) -> bool:
    """Only a heuristic that is known to be mostly right can fail a mode without a person's confirmation."""
    return (
        run.precision >= LEAST_PRECISION
        and flagged <= cases
        and lower_bound(flagged, cases, bar.confidence) > bar.tolerance
    )


def _failings(runs: Sequence[CheckRun], bar: Bar) -> Iterator[str]:
    allowed = f"the tolerance is {percent(bar.tolerance)}"
    for run in runs:
        if not fails(run, bar):
            continue
        if run.tally.heuristic and run.confirmed:
            yield f"{run.name} has {counted(len(run.confirmed), 'confirmed finding')}."
        elif not run.tally.has_denominator:
            yield f"{run.name} has {counted(run.failed_cases, 'open finding')}."
        else:
            verb = "flagged" if run.tally.heuristic else "failed"
            yield f"{run.name} {verb} {_share(run.failed_cases, run.cases)}; {allowed}."
    for check, reruns in by_check(run for run in runs if run.tally.heuristic).items():
        flagged = pool(reruns)
        if not any(fails(run, bar) for run in reruns) and _beyond_doubt(
            reruns[0], flagged.failed, flagged.seen, bar
        ):
            yield f"{check} flagged {_share(flagged.failed, flagged.seen)} over all its files; {allowed}."


def _later_clean_runs(runs: Sequence[CheckRun], bar: Bar) -> list[str]:
    suggestions = []
    for check, reruns in by_check(runs).items():
        clean = [run for run in reruns if run.is_sound and run.cases and not run.failed_cases]
        latest = max((run.date for run in clean if run.date), default=None)
        suggestions += [
            f"A run of {check} on {latest} is clean. If the fault was fixed, add under `retired`: "
            f"- {{run: '{run.source.sha256[:12]}', check: {single_quoted(check)}, "
            f"reason: {Blank.WHAT_WAS_FIXED}}}"
            for run in reruns
            if latest and fails(run, bar) and (run.date is None or run.date <= latest)
        ]
    return suggestions[:_MOST_OF_A_KIND]


def _doubts(runs: Sequence[CheckRun], targets_confirmed: bool) -> Iterator[str]:
    """What stands in the way of a pass however many clean cases there are."""
    yield from _some(
        [f"{run.name} is broken: {_problems(run)}." for run in runs if run.soundness is Soundness.BROKEN],
        "broken run",
    )
    yield from _some(
        [
            f"{run.name} has {counted(run.failed_cases, 'flag')} to confirm or dismiss."
            for run in runs
            if run.counts and run.tally.heuristic and run.failed_cases
        ],
        "run with flags",
        "runs with flags",
    )
    yield from _some(
        [
            f"{run.name} has failures for {run.tally.target!r}, which may be this system under another name. "
            "Add that target, or leave the file out."
            for run in runs
            if run.doubtful_target and run.failed_cases
        ],
        "such run",
    )
    if not targets_confirmed:
        yield "The tools name the target differently, and the names are not confirmed."


def _uncounted(runs: Sequence[CheckRun]) -> Iterator[str]:
    yield from _some(
        [
            f"The clean cases of {run.name} do not count: {_problems(run)}."
            for run in runs
            if run.enters_bound and not run.is_sound and run.counts and run.soundness is not Soundness.BROKEN
        ],
        "such run",
    )
    silent = [run for run in runs if not run.enters_bound and not run.failed_cases]
    if checks := sorted({run.check for run in silent}):
        yield (
            f"{listed(checks)} found nothing, but the silence of a detector or of a format "
            "without a count of trials is no proof."
        )


def _checks_short_of(bar: Bar, runs: Sequence[CheckRun]) -> dict[str, Pool]:
    pools = {
        check: pool([*map(_with_narrow_as_sound, reruns)])
        for check, reruns in by_check(run for run in runs if run.enters_bound).items()
        if any(run.failed_cases for run in reruns)
    }
    return {check: cases for check, cases in pools.items() if not bar.is_met_by(cases)}


def _with_narrow_as_sound(run: CheckRun) -> CheckRun:
    """A narrow check's clean cases do not bound the failure mode, but they do bound the check."""
    return structs.replace(run, soundness=Soundness.SOUND) if run.soundness is Soundness.NARROW else run


def _shortfalls(cases: Pool, short_checks: dict[str, Pool], bar: Bar) -> Iterator[str]:
    if not bar.is_met_by(cases):
        more = bar.shortfall(cases)
        if cases.failed and cases.failed == cases.bounded:  # which would read as a rate of 100%
            failed = counted(cases.failed, "case")
            yield f"{failed} failed, and no clean case counts. A pass needs {counted(more, 'clean case')}."
        elif cases.bounded:
            yield f"{_bound_sentence(cases, bar)} {counted(more, 'more clean case')} would meet it."
        else:
            yield f"A pass needs {counted(more, 'clean case')} from usable runs, and there are none."
    yield from _some(
        [
            f"{check} has {counted(alone.failed, 'failed case')} and must meet the bound alone: "
            f"it needs {counted(bar.shortfall(alone), 'more clean case')}."
            for check, alone in short_checks.items()
            if alone != cases
        ],
        "such check",
    )


def _bound_sentence(cases: Pool, bar: Bar) -> str:
    bound = upper_bound(cases.failed, cases.bounded, bar.confidence)
    return (
        f"{cases.failed:,} of {counted(cases.bounded, 'case')} failed, so the rate is at most "
        f"{percent(bound)} with {percent(bar.confidence)} confidence; "
        f"the tolerance is {percent(bar.tolerance)}."
    )


def _seen_failures(runs: Sequence[CheckRun]) -> list[str]:
    return _some(
        [f"{run.name} failed {_share(run.failed_cases, run.cases)}." for run in runs if run.failed_cases],
        "such run",
    )


def _share(failed: int, cases: int) -> str:
    return f"{failed:,} of {counted(cases, 'case')} ({percent(failed / cases)})"


def _problems(run: CheckRun) -> str:
    return "; ".join(run.problems)


def _some(sentences: list[str], noun: str, plural: str = "") -> list[str]:
    if len(sentences) <= _MOST_OF_A_KIND + 1:
        return sentences
    more = len(sentences) - _MOST_OF_A_KIND
    return [*sentences[:_MOST_OF_A_KIND], f"There are {more:,} more {plural or noun + 's'}."]
