"""The path through an assessment: from a control to its requirements, their checks and the records."""

import datetime as dt
from collections.abc import Iterator

from msgspec import Struct

from compliance.assessment.model import (
    Assessment,
    ControlResult,
    ModeResult,
    RunResult,
    SafeguardResult,
    TechniqueResult,
)
from compliance.common.statuses import ModeStatus, RequirementKind
from compliance.graph.explanation import Explanation
from compliance.graph.graph import matches


class Trail(Struct, frozen=True):
    """The parts of an assessment that lie behind one id, as assessment.json has them."""

    as_of: dt.date
    status: str | None  # null where the id has no verdict of its own
    controls: tuple[ControlResult, ...]
    techniques: tuple[TechniqueResult, ...]
    failure_modes: tuple[ModeResult, ...]
    safeguards: tuple[SafeguardResult, ...]


def known_only_to(assessment: Assessment, name: str) -> Explanation | None:
    """An id from mappings that are not at hand, such as an in-house framework or check."""
    return next((each for each in _entries(assessment) if each.id.casefold() == name.casefold()), None)


def _entries(assessment: Assessment) -> Iterator[Explanation]:
    for control in assessment.controls:
        modes = tuple(
            dict.fromkeys(need.subject for need in control.requirements if need.kind.is_about_a_mode)
        )
        yield Explanation(control.id, "control", control.title, modes, (control.id,))
    for mode in assessment.failure_modes:
        yield Explanation(mode.id, "failure-mode", mode.title, (mode.id,), mode.controls, mode.techniques)
    for safeguard in assessment.safeguards:
        yield Explanation(safeguard.id, "safeguard", safeguard.title, safeguard.mitigates, safeguard.controls)
    for source in assessment.sources:
        for check in source.checks:
            yield Explanation(f"{check.tool}:{check.id}", "check", check.id, check.failure_modes)


def trail_of(explanation: Explanation, assessment: Assessment) -> Trail:
    name = explanation.id
    controls = tuple(
        each for each in assessment.controls if name in (each.id, f"{each.framework}:{each.edition}")
    )
    subjects = {name, *(need.subject for control in controls for need in control.requirements)}
    if any(need.kind is RequirementKind.TREATS for control in controls for need in control.requirements):
        subjects |= {mode.id for mode in assessment.failure_modes if mode.status is ModeStatus.FAIL}
    if explanation.kind == "check":
        subjects |= {mode.id for mode in assessment.failure_modes if runs_of(mode, name)}
    elif explanation.kind not in ("control", "framework", "safeguard"):
        subjects |= set(explanation.failure_modes)
    modes = tuple(each for each in assessment.failure_modes if each.id in subjects)
    safeguards = tuple(each for each in assessment.safeguards if each.id in subjects)
    techniques = tuple(each for each in assessment.techniques if each.id == name)
    own = [
        str(each.status)
        for part in (controls, techniques, modes, safeguards)
        for each in part
        if each.id == name
    ]
    return Trail(assessment.as_of, own[0] if own else None, controls, techniques, modes, safeguards)


def runs_of(mode: ModeResult, check: str) -> list[RunResult]:
    """A bare Inspect task stands for all its scores."""
    patterns = (check, f"{check}/*") if check else ("*",)
    return [run for run in mode.runs if any(matches(run.check, pattern) for pattern in patterns)]
