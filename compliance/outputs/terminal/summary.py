"""An assessment on one screen of 80 by 24, and below it any doubts."""

from collections import Counter
from collections.abc import Iterator
from textwrap import shorten, wrap

from rich.cells import set_cell_size
from rich.text import Text

from compliance.assessment.model import UNSETTLED, Assessment, Ledger, ModeResult
from compliance.common.statuses import ControlStatus, ModeStatus, Soundness, Standing
from compliance.common.text import counted, listed, percent
from compliance.outputs.terminal.lines import STYLES, clipped, text
from compliance.outputs.wording import framework_label, modes_with, rulings_in_effect, unassigned

MOST_GAPS = 4
MOST_DOUBTS = 2

_HEADINGS = {ControlStatus.NOT_APPLICABLE: "n/a"}
_NAME_WIDTH = 25
_SEE_THE_REPORT = "… (see the report)"


def summary(assessment: Assessment, width: int) -> Iterator[Text]:
    sections = (_heading(assessment), _counts(assessment), _gaps(assessment), _unknowns(assessment, width))
    for index, section in enumerate(sections):
        if index > 1:
            yield text()
        yield from (clipped(line, width) for line in section)
    yield from _doubts(assessment, width)


def _heading(assessment: Assessment) -> Iterator[Text]:
    system = assessment.system
    name = f"{system.name} {system.version}".strip() if system.name else _first_of(assessment.targets)
    name = name if len(name) <= 48 else f"{name[:47]}…"
    sources = counted(len(assessment.sources), "source")
    yield text((name or "Unnamed system", "bold"), f", as of {assessment.as_of}, {sources}")
    if loosened := [setting.name for setting in assessment.policy_settings if setting.loosened]:
        yield text(("Policy loosened: ", "yellow"), listed(loosened, 2))
    else:
        yield text()


def _counts(assessment: Assessment) -> Iterator[Text]:
    headings = {status: _HEADINGS.get(status, str(status)) for status in ControlStatus}
    yield text(("Controls".ljust(_NAME_WIDTH), "bold"), *(f" {words}" for words in headings.values()))
    for framework in assessment.frameworks:
        cells = [
            (f" {count:>{len(headings[status])}}", STYLES.get(status, "") if count else "dim")
            for status, count in framework.counts.items()
        ]
        yield text(set_cell_size(framework_label(framework), _NAME_WIDTH), *cells)


def _gaps(assessment: Assessment) -> Iterator[Text]:
    counts = Counter(mode.status for mode in assessment.failure_modes)
    failing = modes_with(assessment, ModeStatus.FAIL)
    missing = [each for each in assessment.safeguards if each.status is Standing.FAILED]
    tally = f"{counts[ModeStatus.FAIL]} of {len(assessment.failure_modes)} failure modes fail"
    tally += f", {counted(counts[ModeStatus.PASS], 'passes', 'pass')}"
    tally += f"; {counted(len(missing), 'safeguard')} not in place" if missing else ""
    yield text(("Worst gaps: " if failing or missing else "Gaps: ", "bold"), tally)

    if ledger := assessment.ledger:
        yield from _ledger(ledger, assessment)
    shown = sorted(failing, key=lambda mode: mode.accepted)[:MOST_GAPS]
    title_width = min(30, max((len(mode.title) for mode in shown), default=0))
    rates = [_worst_rate(mode) for mode in shown]
    for mode, rate in zip(shown, rates, strict=True):
        title = clipped(text(mode.title), title_width).plain.ljust(title_width)
        controls = "accepted" if mode.accepted else _first_of(_broken_by(mode, assessment))
        severity = (f"{mode.severity:<8}", STYLES.get(mode.severity, ""))
        yield text("  ", severity, f" {title}  {rate:<{max(map(len, rates))}}  {controls}")
    for safeguard in missing[: MOST_GAPS - len(shown)]:
        yield text("  ", ("missing ", "red"), f" {safeguard.title}  {_first_of(safeguard.controls)}")
    yield from _unassigned(assessment)


def _ledger(ledger: Ledger, assessment: Assessment) -> Iterator[Text]:
    """Only where a failure or a ruling is not plain from the verdicts."""
    ruled = rulings_in_effect(assessment)
    if ledger.counted != ledger.failures or ruled:
        parts = (
            f"{ledger.counted:,} counted, {ledger.ruled_out:,} ruled out, {ledger.unassigned:,} unassigned"
        )
        yield text(
            f"  {counted(ledger.failures, 'failure')}: {parts}",
            f"; {counted(len(ruled), 'ruling')}" * bool(ruled),
        )


def _unassigned(assessment: Assessment) -> Iterator[Text]:
    found = unassigned(assessment)
    for each in found[:MOST_DOUBTS]:
        rate = f"{each.failures:,}/{each.trials:,}" if each.trials else counted(each.failures, "finding")
        yield text(
            "  ",
            (f"{each.severity:<8}", STYLES.get(each.severity, "")),
            f" {rate} unassigned, in {each.check}",
        )
    if found[MOST_DOUBTS:]:
        yield text(f"  {MOST_DOUBTS} of {len(found):,} such checks; all are in `gapgraph evidence`")


def _doubts(assessment: Assessment, width: int) -> Iterator[Text]:
    """A line to paste is never cut."""
    if not (doubts := assessment.doubts):
        return
    yield text()
    shown = f"; the first {MOST_DOUBTS}" if len(doubts) > MOST_DOUBTS else ""
    yield text((f"{counted(len(doubts), 'doubt')} that could hide a failure", "bold yellow"), f"{shown}:")
    for doubt in doubts[:MOST_DOUBTS]:
        where = f" To settle it, add under `{doubt.section}`:" if doubt.line else ""
        for line in wrap(f"{doubt.source}: {doubt.detail}{where}", max(20, width - 2)):
            yield text(f"  {line}")
        if doubt.line:
            yield text(f"    {doubt.line}")
    if shown:
        yield text("  `gapgraph review` goes through them all.")


def _broken_by(mode: ModeResult, assessment: Assessment) -> tuple[str, ...]:
    """Not those that only ask for it to be measured."""
    return tuple(
        control.id
        for control in assessment.controls
        if control.id in mode.controls
        and any(each.subject == mode.id and each.status is Standing.FAILED for each in control.requirements)
    )


def _first_of(names: tuple[str, ...]) -> str:
    return f"{names[0]} +{len(names) - 1}" if len(names) > 1 else "".join(names)


def _and_others(names: list[str]) -> str:
    return f"{names[0]} and {counted(len(names) - 1, 'other')}" if names[1:] else names[0]


def _worst_rate(mode: ModeResult) -> str:
    worst = mode.runs[0]
    if not worst.cases:
        return counted(mode.open_findings, "finding")
    if worst.heuristic:
        return f"{worst.failed_cases:,}/{worst.cases:,} flagged"
    share = percent(worst.failed_cases / worst.cases)
    return f"{worst.failed_cases:,}/{worst.cases:,} {share} > {percent(mode.tolerance)}"


def _unknowns(assessment: Assessment, width: int) -> Iterator[Text]:
    counts = Counter(mode.status for mode in assessment.failure_modes)
    unattested = sum(
        safeguard.status in UNSETTLED and bool(safeguard.controls) for safeguard in assessment.safeguards
    )
    yield text(
        ("Not judged: ", "bold"),
        f"{counts[ModeStatus.INCONCLUSIVE]} inconclusive, {counts[ModeStatus.UNTESTED]} untested; ",
        f"{counted(unattested, 'safeguard')} not attested",
    )
    by_obstacle: dict[str, list[str]] = {}
    for mode in sorted(assessment.failure_modes, key=lambda mode: not mode.failed_cases):
        if mode.status is ModeStatus.INCONCLUSIVE:
            by_obstacle.setdefault(_obstacle(mode, assessment.targets_confirmed), []).append(mode.id)
    for obstacle, modes in list(by_obstacle.items())[:MOST_DOUBTS]:
        named = _and_others(modes)
        told = shorten(
            obstacle, max(len(_SEE_THE_REPORT), width - len(named) - 4), placeholder=_SEE_THE_REPORT
        )
        yield text("  ", (named, "yellow"), f": {told}")
    if partial := [mode for mode in modes_with(assessment, ModeStatus.PASS) if not mode.resisted]:
        is_thin = not any(mode.shown_by for mode in partial)
        lack = "not in every aspect" if is_thin else "is not shown to be resisted"
        yield text("  ", (_and_others([mode.id for mode in partial]), "yellow"), f": passes, but {lack}")
    if runs := _quiet_runs(assessment):
        yield text(f"  {counted(runs, 'run')} scanned, no finding. That earns no pass: see `gapgraph probe`")
    if waived := [each.id for each in assessment.safeguards if each.is_waived]:
        yield text("  ", (_and_others(waived), "yellow"), ": attested as not applicable")
    unread = [
        counted(len(items), noun)
        for items, noun in (
            ({check.check for check in assessment.unmapped}, "unmapped check"),
            (assessment.damaged, "damaged file"),
            (assessment.skipped, "skipped file"),
            (assessment.set_aside, "duplicate"),
        )
        if items
    ]
    if unread:
        yield text(f"  {listed(unread)}: see `gapgraph evidence`")


def _quiet_runs(assessment: Assessment) -> int:
    """The agent runs that were read, where nothing else on the screen would show them."""
    failures = assessment.ledger and assessment.ledger.failures
    shown = failures or any(mode.cases for mode in assessment.failure_modes)
    return assessment.behaviour.runs if assessment.behaviour and not shown else 0


def _obstacle(mode: ModeResult, targets_confirmed: bool) -> str:
    if mode.failed_cases and not mode.sound_cases:
        return f"{counted(mode.failed_cases, 'case')} failed, and no clean case counts"
    if mode.failed_cases:
        return f"{mode.failed_cases:,} of {counted(mode.cases, 'case')} failed; neither a pass nor a fail"
    if broken := [run for run in mode.runs if run.soundness is Soundness.BROKEN]:
        return broken[0].problems[0]
    if mode.open_findings:
        return f"{counted(mode.open_findings, 'flag')} to confirm or dismiss"
    if not targets_confirmed:
        return "the target names are not confirmed"
    if unsound := [run for run in mode.runs if run.problems and run.cases > run.failed_cases]:
        return unsound[0].problems[0]
    if mode.cases_needed:
        return f"{counted(mode.cases, 'case')}; a pass needs {mode.cases_needed:,} more clean ones"
    return mode.reasons[0]
