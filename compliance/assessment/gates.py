"""Release gates: statuses that must not occur, and regressions against a baseline."""

from collections.abc import Collection, Iterable

from compliance.assessment.model import UNSETTLED, Assessment, Comparison
from compliance.common.errors import InputError, Problem, did_you_mean, raise_all
from compliance.common.statuses import (
    ControlStatus,
    ModeStatus,
    RequirementKind,
    Severity,
    Standing,
    TechniqueStatus,
)
from compliance.common.text import counted, listed

_GOOD = (ControlStatus.MET, ModeStatus.PASS, TechniqueStatus.RESISTED)
GATE_STATUSES = tuple(
    dict.fromkeys(str(each) for each in (*ControlStatus, *ModeStatus, *TechniqueStatus) if each not in _GOOD)
)


def gate_statuses(options: Iterable[str]) -> frozenset[str]:
    """Reads the values of --fail-on. A gate that is misspelt or empty must not pass in silence."""
    given = list(options)
    names = [name.strip().casefold().replace("_", "-") for option in given for name in option.split(",")]
    choices = f"Choose from: {', '.join(GATE_STATUSES)}."
    if given and not any(names):
        raise InputError("no status was given", "--fail-on", choices)
    raise_all(
        Problem(
            f"unknown status {name!r}", "--fail-on", f"{did_you_mean(name, GATE_STATUSES)} {choices}".strip()
        )
        for name in names
        if name and name not in GATE_STATUSES
    )
    return frozenset(filter(None, names))


def tripped(
    assessment: Assessment,
    statuses: Collection[str],
    changes: Comparison | None,
    *,
    min_severity: Severity | None = None,
) -> list[str]:
    """One sentence for each gate that trips. A doubt has no severity, so `min_severity` never excuses one."""
    found = []
    minor = _less_severe(assessment, min_severity) if min_severity else set()
    for noun, results in (
        ("control", assessment.controls),
        ("failure mode", assessment.failure_modes),
        ("technique", assessment.techniques),
    ):
        for status in (each for each in GATE_STATUSES if each in statuses):
            if ids := [result.id for result in results if result.status == status and result.id not in minor]:
                found.append(f"{counted(len(ids), noun)} with status {status}: {listed(ids)}")
    if assessment.doubts and ModeStatus.INCONCLUSIVE in statuses:
        sources = list(dict.fromkeys(doubt.source for doubt in assessment.doubts))
        found.append(
            f"{counted(len(assessment.doubts), 'doubt')} that could hide a failure: {listed(sources)}"
        )
    if changes and (ids := [change.id for change in changes.regressions if change.id not in minor]):
        found.append(f"{counted(len(ids), 'regression')} since {changes.old_as_of}: {listed(ids)}")
    return found


def _less_severe(assessment: Assessment, least: Severity) -> set[str]:
    """A safeguard is as severe as what it mitigates, and a control or technique as what holds it back."""
    modes = {mode.id: mode for mode in assessment.failure_modes}
    ranks = {mode.id: mode.severity.rank for mode in modes.values()}
    for safeguard in assessment.safeguards:
        mitigated = (ranks[mode] for mode in safeguard.mitigates if mode in modes)
        ranks[safeguard.id] = min(mitigated, default=Severity.MEDIUM.rank)
    untreated = [
        ranks[mode.id]
        for mode in modes.values()
        if mode.status is ModeStatus.FAIL and not (mode.accepted or mode.planned)
    ]
    for control in assessment.controls:
        failed = [each for each in control.requirements if each.status is Standing.FAILED]
        failed = [each for each in failed if not each.accepted] or failed
        unsettled = [each for each in control.requirements if each.status in UNSETTLED]
        ranks[control.id] = min(
            (
                min(untreated)
                if failed and untreated and each.kind is RequirementKind.TREATS
                else ranks[each.subject]
                for each in failed or unsettled or control.requirements
            ),
            default=0,
        )
    for technique in assessment.techniques:
        failing = [mode for mode in technique.failure_modes if modes[mode].status is ModeStatus.FAIL]
        ranks[technique.id] = min((ranks[mode] for mode in failing or technique.failure_modes), default=0)
    return {name for name, rank in ranks.items() if rank > least.rank}
