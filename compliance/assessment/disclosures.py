"""What a reader must be told besides the verdicts: the sources, the policy, expiries and warnings."""

import datetime as dt
from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec import structs

from compliance.assessment.model import (
    ControlResult,
    Expiry,
    PolicySetting,
    Ruling,
    SafeguardResult,
)
from compliance.assessment.rules.context import Context, is_filled_in
from compliance.assessment.rules.runs import CheckRun
from compliance.common.statuses import Severity, Standing
from compliance.common.text import counted, listed
from compliance.evidence.model import Evidence, Source
from compliance.evidence.summary import SourceSummary, summarise
from compliance.graph.model import FailureMode
from compliance.project.model import Acceptance, Action, Policy, Project
from compliance.project.placeholders import unreasoned_rulings

WARNING_DAYS = 30


def judged_sources(sources: Sequence[Source], runs: Sequence[CheckRun]) -> tuple[SourceSummary, ...]:
    """`runs` holds one run for each tally of each source, in order."""
    remaining = iter(runs)
    summaries = []
    for summary in map(summarise, sources):
        checks = tuple(
            structs.replace(check, soundness=run.soundness, problems=run.problems)
            for check, run in zip(summary.checks, remaining, strict=False)
        )
        summaries.append(structs.replace(summary, checks=checks))
    return tuple(summaries)


def expiring(
    runs: Sequence[CheckRun], safeguards: Sequence[SafeguardResult], context: Context
) -> tuple[Expiry, ...]:
    """What holds today and lapses soon, unless something later takes its place."""
    life, last_days = dt.timedelta(context.project.policy.max_age_days), {}
    newest: dict[str, tuple[dt.date, str]] = {}
    for run in runs:
        if run.is_sound and run.date and run.cases and (run.tally.failure_modes or run.tally.safeguards):
            newest[run.check] = max((run.date, run.source.path), newest.get(run.check, (dt.date.min, "")))
    for date, path in sorted(newest.values(), reverse=True):
        last_days[path] = date + min(life, dt.date.max - date)
    found = [Expiry("evidence", path, date) for path, date in last_days.items()]
    for safeguard in safeguards:
        dates = [each.lapses for each in safeguard.attestations if each.valid and each.lapses]
        if dates and safeguard.status in (Standing.HOLDS, Standing.NOT_APPLICABLE):
            found.append(Expiry("attestation", safeguard.id, max(dates)))
    accepted = sorted(filter(context.holds, context.project.acceptances), key=lambda each: each.expires)
    found += {each.risk: Expiry("acceptance", each.risk, each.expires) for each in accepted}.values()
    soon = [each for each in found if (each.date - context.as_of).days <= WARNING_DAYS]
    return tuple(sorted(soon, key=lambda each: (each.date, each.kind, each.subject)))


def warnings(
    evidence: Evidence,
    ruled: Sequence[Ruling],
    controls: Sequence[ControlResult],
    lapsing: Sequence[Expiry],
    project: Project,
    backing_nothing: Mapping[str, str],
) -> Iterator[str]:
    yield from evidence.warnings
    if evidence.damaged:
        names = listed([file.path for file in evidence.damaged])
        yield f"{counted(len(evidence.damaged), 'damaged file')} went unread and may hold failures: {names}."
    idle = [each.subject for each in ruled if not each.applies_to and each.kind != "ignored"]
    if idle:
        yield f"Nothing in the evidence matches these entries of `retired` or `findings`: {listed(idle)}."
    hidden = [
        control.id
        for control in controls
        if control.excluded and any(each.status is Standing.FAILED for each in control.requirements)
    ]
    if hidden:
        yield f"Excluded although a requirement fails: {listed(hidden)}."
    in_scope = {control.framework for control in controls if control.in_scope}
    if idle := sorted({control.framework for control in controls} - in_scope):
        yield f"`system.profile` puts every control of {listed(idle)} out of scope. Is that meant?"
    treatments: list[Acceptance | Action] = [*project.acceptances, *project.actions]
    if blank := [each.risk for each in treatments if not is_filled_in(each)]:
        yield f"An acceptance or action that names nobody, or says nothing, does not count: {listed(blank)}."
    if unreasoned := unreasoned_rulings(project):
        yield f"A ruling whose reason is a placeholder has no effect: {listed(unreasoned)}."
    for name, fault in backing_nothing.items():
        yield f"The document {name} {fault}, so it adds no assurance."
    for kind in ("evidence", "attestation", "acceptance"):
        if found := [f"{each.subject} ({each.date})" for each in lapsing if each.kind == kind]:
            subject = "Evidence expires" if kind == "evidence" else f"{kind.capitalize()}s expire"
            yield f"{subject} within {WARNING_DAYS} days: {listed(found, 3)}."


def policy_settings(policy: Policy, modes: Mapping[str, FailureMode]) -> tuple[PolicySetting, ...]:
    default = Policy()
    settings = [
        _setting(
            f"tolerance.{severity}",
            f"Tolerance, {severity} severity",
            getattr(policy.tolerance, severity),
            getattr(default.tolerance, severity),
        )
        for severity in Severity
    ]
    settings += [
        _setting(
            f"failure_modes.{mode}",
            f"Tolerance, {modes[mode].title}",
            tolerance,
            default.tolerance_of(mode, modes[mode].severity),
        )
        for mode, tolerance in sorted(policy.failure_modes.items())
    ]
    for name, label, shown, higher_is_looser in (
        ("confidence", "Confidence of the bound", _share, False),
        ("max_age_days", "Oldest run that counts", _days, True),
        ("max_error_share", "Errors and non-answers in a run that counts", _share, True),
        ("max_attestation_age_days", "Life of an attestation without an expiry", _days, True),
        ("significance", "Significance of a change in rate", _share, False),
    ):
        values = getattr(policy, name), getattr(default, name)
        settings.append(_setting(name, label, *values, shown, higher_is_looser))
    level, usual = policy.min_assurance, default.min_assurance
    settings.append(
        PolicySetting("min_assurance", "Assurance that a safeguard needs", str(level), str(usual), False)
    )
    return tuple(settings)


def _share(value: float) -> str:
    return f"{value * 100:g}%"


def _days(value: float) -> str:
    return counted(int(value), "day")


def _setting(
    name: str,
    label: str,
    value: float,
    default: float,
    shown: Callable[[float], str] = _share,
    higher_is_looser: bool = True,
) -> PolicySetting:
    loosened = value > default if higher_is_looser else value < default
    return PolicySetting(name, label, shown(value), shown(default), loosened)
