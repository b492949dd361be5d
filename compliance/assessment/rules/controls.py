"""A control's status, from its requirements."""

from collections import Counter
from collections.abc import Callable, Sequence

from compliance.assessment.model import (
    ControlResult,
    FrameworkResult,
    ModeResult,
    RequirementResult,
    SafeguardResult,
)
from compliance.assessment.rules.applicability import scope_of
from compliance.assessment.rules.context import Context
from compliance.assessment.rules.requirements import RequirementJudge
from compliance.common.statuses import Assurance, Basis, ControlStatus, RequirementKind, Standing
from compliance.graph.model import Control, Framework

_LEAD_INS = {
    Standing.FAILED: {
        RequirementKind.RESISTS: "Fails",
        RequirementKind.HAS: "Not in place",
    },
    Standing.INCONCLUSIVE: {
        RequirementKind.RESISTS: "Inconclusive",
        RequirementKind.MEASURES: "Too few usable cases",
        RequirementKind.HAS: "Not shown to be in place",
    },
    Standing.NO_EVIDENCE: {
        RequirementKind.RESISTS: "Untested",
        RequirementKind.MEASURES: "Not measured",
        RequirementKind.HAS: "Not attested",
    },
    Standing.HOLDS: {
        RequirementKind.RESISTS: "Passes its tests",
        RequirementKind.MEASURES: "Measured",
        RequirementKind.HAS: "In place",
    },
}


def status_of(requirements: Sequence[RequirementResult], *, tests_suffice: bool = True) -> ControlStatus:
    applicable = [each for each in requirements if each.status is not Standing.NOT_APPLICABLE]
    failed = [each for each in applicable if each.status is Standing.FAILED]
    holding = [each for each in applicable if each.status is Standing.HOLDS]
    if not applicable:
        return ControlStatus.NOT_APPLICABLE
    if failed:
        return ControlStatus.ACCEPTED if all(each.accepted for each in failed) else ControlStatus.GAP
    only_tests = all(each.kind.is_about_a_mode for each in holding)
    if len(holding) == len(applicable) and (tests_suffice or not only_tests):
        return ControlStatus.MET
    if holding or any(each.partly for each in applicable):
        return ControlStatus.PARTIAL
    if any(each.status is Standing.INCONCLUSIVE for each in applicable):
        return ControlStatus.INCONCLUSIVE
    return ControlStatus.NOT_ASSESSED


def assess_controls(
    modes: Sequence[ModeResult], safeguards: Sequence[SafeguardResult], context: Context
) -> tuple[ControlResult, ...]:
    judge = RequirementJudge(modes, safeguards, context)
    return tuple(
        _assess(control, framework, judge, context)
        for framework in context.frameworks
        for control in framework.controls
    )


def summarise_framework(framework: Framework, controls: Sequence[ControlResult]) -> FrameworkResult:
    counts = Counter(
        control.status
        for control in controls
        if (control.framework, control.edition) == (framework.id, framework.edition)
    )
    return FrameworkResult(
        id=framework.id,
        edition=framework.edition,
        title=framework.title,
        short_title=framework.short_title,
        publisher=framework.publisher,
        url=framework.url,
        released=framework.released,
        counts={status: counts[status] for status in ControlStatus},
        credit=framework.credit,
        notice=framework.notice,
    )


def _assess(
    control: Control, framework: Framework, judge: RequirementJudge, context: Context
) -> ControlResult:
    def title_of(requirement: RequirementResult) -> str:
        subjects = judge.modes if requirement.kind.is_about_a_mode else judge.safeguards
        return subjects[requirement.subject].title

    requirements = judge.judge_all(control)
    status = status_of(requirements, tests_suffice=control.tests_suffice)
    reason = _reason(status, requirements, title_of, judge.failing)
    exclusion = next((entry for entry in context.project.exclusions if entry.control == control.id), None)
    scope = scope_of(control, framework, context.project)
    waivers = [f"{title_of(each)}: {each.reason}" for each in requirements if judge.is_waived(each)]
    rulings = [*(sentence for each in requirements for sentence in judge.rulings_behind(each)), *waivers]
    if not scope.applies:
        status, reason, rulings = ControlStatus.NOT_APPLICABLE, scope.why_not, []
    elif exclusion:
        hidden = f" Otherwise it would be a gap. {reason}" if status is ControlStatus.GAP else ""
        status, reason = ControlStatus.NOT_APPLICABLE, f"Excluded: {exclusion.reason.rstrip('.')}.{hidden}"
    return ControlResult(
        id=control.id,
        framework=framework.id,
        edition=framework.edition,
        group=control.group,
        title=control.title,
        summary=control.summary,
        url=control.url,
        status=status,
        basis=Basis.ATTESTED if waivers and status is ControlStatus.MET else _basis(status, requirements),
        reason=reason,
        requirements=requirements,
        excluded=exclusion is not None and scope.applies,
        mitigates=control.mitigates,
        official_text=context.graph.official_text(control.id),
        assurance=_weakest_assurance(status, requirements, waived=bool(waivers)),
        rulings=tuple(dict.fromkeys(rulings)),
        in_scope=scope.applies,
        scope=scope.description,
        applies_from=scope.start.date if scope.start else None,
        date_inferred=bool(scope.start and scope.start.inferred),
        date_note=scope.start.note if scope.start else "",
        in_force=not scope.start or scope.start.date <= context.as_of,
    )


def _basis(status: ControlStatus, requirements: Sequence[RequirementResult]) -> Basis | None:
    """The weakest that it relies on. One failure is enough for a gap, so there it is the strongest."""
    if status is ControlStatus.NOT_APPLICABLE:
        return None
    deciding = Standing.FAILED if status in (ControlStatus.GAP, ControlStatus.ACCEPTED) else Standing.HOLDS
    used = [each.basis for each in requirements if each.status is deciding and each.basis]
    choose = min if deciding is Standing.FAILED else max
    return choose(used, key=list(Basis).index, default=None)


def _weakest_assurance(
    status: ControlStatus, requirements: Sequence[RequirementResult], *, waived: bool
) -> Assurance | None:
    if status not in (ControlStatus.MET, ControlStatus.PARTIAL):
        return None
    levels = [each.assurance for each in requirements if each.assurance] + [Assurance.STATED] * waived
    return min(levels, key=lambda level: level.rank, default=None)


def _reason(
    status: ControlStatus,
    requirements: Sequence[RequirementResult],
    title_of: Callable[[RequirementResult], str],
    failing: set[str],
) -> str:
    def sentences(*standings: Standing) -> str:
        parts = []
        for standing in standings:
            matching = [each for each in requirements if each.status is standing]
            if titles := [title_of(each) for each in matching if each.partly]:
                parts.append(f"Shown only in part: {_titles(titles)}.")
            for kind, lead_in in _LEAD_INS[standing].items():
                if titles := [title_of(each) for each in matching if each.kind is kind and not each.partly]:
                    parts.append(f"{lead_in}: {_titles(titles)}.")
            parts += [each.reason for each in matching if each.kind is RequirementKind.TREATS]
        return " ".join(dict.fromkeys(parts))

    match status:
        case ControlStatus.NOT_APPLICABLE:
            return " ".join(dict.fromkeys(each.reason for each in requirements))
        case ControlStatus.GAP:
            return sentences(Standing.FAILED)
        case ControlStatus.ACCEPTED:
            return f"{sentences(Standing.FAILED)} The risk is accepted."
        case ControlStatus.MET:
            return f"{sentences(Standing.HOLDS)}{_measured_but_failing(requirements, title_of, failing)}"
        case _:
            missing = sentences(Standing.INCONCLUSIVE, Standing.NO_EVIDENCE)
            return f"{sentences(Standing.HOLDS)} {missing or 'Tests alone cannot show this control.'}".strip()


def _measured_but_failing(
    requirements: Sequence[RequirementResult], title_of: Callable[[RequirementResult], str], failing: set[str]
) -> str:
    """A control that asks only for measurement must not read as a clean bill."""
    titles = [
        title_of(each)
        for each in requirements
        if each.kind is RequirementKind.MEASURES and each.subject in failing
    ]
    return (
        f" It asks only for measurement, and the measurement found failures: {_titles(titles)}."
        if titles
        else ""
    )


def _titles(titles: Sequence[str]) -> str:
    """Semicolons, since titles hold commas and "and" themselves."""
    return "; ".join(titles)
