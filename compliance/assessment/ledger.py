"""Where each failure went, and the doubts about checks and capabilities."""

from collections.abc import Iterator, Sequence

from compliance.assessment.model import Ledger, ModeResult, UnmappedCheck
from compliance.assessment.rules.context import Context
from compliance.assessment.rules.modes import records_of
from compliance.assessment.rules.runs import CheckRun
from compliance.common.excerpts import safe_message
from compliance.common.text import counted, listed
from compliance.evidence.model import Doubt
from compliance.evidence.summary import SourceSummary, configuration_for, rule_line
from compliance.graph.graph import Graph
from compliance.project.model import Project
from compliance.traces.usage import ToolUsage


def ledger_of(runs: Sequence[CheckRun]) -> Ledger:
    ruled_out = sum(run.failed_trials - _still_open(run) for run in runs)
    unassigned = sum(map(_unassigned, runs))
    reaching = sum(_still_open(run) for run in runs if run.tally.failure_modes or run.tally.safeguards)
    return Ledger(sum(run.failed_trials for run in runs), reaching, ruled_out, unassigned)


def _still_open(run: CheckRun) -> int:
    """Its failed trials that no ruling takes out. While one record is open, at least one trial is."""
    if not run.counts or run.tally.no_evidence:
        return 0
    dismissed = len(run.tally.failed) - len(run.failures)
    if dismissed and not run.failures and not run.unnamed_failed:
        return 0
    return max(run.failed_trials - dismissed, min(1, run.failed_trials))


def _unassigned(run: CheckRun) -> int:
    return 0 if run.tally.failure_modes or run.tally.safeguards else _still_open(run)


def unmapped_checks(sources: Sequence[SourceSummary], runs: Sequence[CheckRun]) -> tuple[UnmappedCheck, ...]:
    """`runs` holds one run for each check of each source, in order."""
    checks = (check for source in sources for check in source.checks)
    found = [
        UnmappedCheck(
            check=run.check,
            source=run.source.path,
            trials=check.trials,
            failures=check.failures,
            configuration=line,
            unassigned=_unassigned(run),
            description=check.description,
            severity=check.severity,
            records=records_of([run]) if _unassigned(run) else (),
            suggestions=check.suggestions,
            needs_mapping=check.needs_mapping,
            needs_direction=check.needs_direction,
            needs_threshold=check.needs_threshold,
        )
        for check, run in zip(checks, runs, strict=True)
        if run.counts and (line := configuration_for(check))
    ]
    return tuple(sorted(found, key=_gravest_first))


def _gravest_first(check: UnmappedCheck) -> tuple[object, ...]:
    rank = check.severity.rank if check.severity else 2
    return not check.unassigned, rank, -(check.failures or 0), check.check, check.source


def doubts_about_checks(unmapped: Sequence[UnmappedCheck], graph: Graph) -> Iterator[Doubt]:
    """A line that is pasted unread must make failures count, and never hide them."""
    for check in unmapped:
        if check.failures is None:
            detail = f"It is not known whether a high score of {check.check} is good or bad."
            if not check.needs_direction:
                detail = f"It is not known which scores of {check.check} are failures."
            yield Doubt("unknown-direction", check.source, detail, "checks", check.configuration, check.check)
        elif check.unassigned:
            guess = next((each.failure_mode for each in check.suggestions), graph.knowledge.catch_all)
            detail = f"{check.check} has {counted(check.unassigned, 'failure')} that no verdict takes in. "
            detail += (
                "The failure mode in the line is a guess: correct it, or give `no_evidence` and a reason."
            )
            line = rule_line(check.check, f"failure_modes: [{guess}]")
            yield Doubt("unassigned", check.source, detail, "checks", line, check.check)


def capabilities_seen(project: Project, graph: Graph, runs: Sequence[CheckRun]) -> dict[str, tuple[str, str]]:
    """Those that the system is said to lack and plainly has, each with where and how that shows."""
    signs: dict[str | None, tuple[str, str]] = {}
    for run in runs:
        if run.counts and (usage := run.source.usage or ToolUsage()).own_calls:
            signs.setdefault("tool-call", (run.source.path, f"it called {listed(sorted(usage.calls), 3)}"))
    if changing := [tool.name for tool in project.agent.tools if tool.effect != "read"]:
        signs["changing-tool"] = "agent.tools", f"it has {listed(changing, 3)}"
    return {
        name: signs[capability.seen_as]
        for name, capability in graph.capabilities.items()
        if project.system.capabilities.get(name) is False and capability.seen_as in signs
    }


def doubts_about_capabilities(
    seen: dict[str, tuple[str, str]], modes: Sequence[ModeResult], context: Context
) -> Iterator[Doubt]:
    contradicted = dict(seen)
    for mode in modes:
        failing = (
            run
            for run in mode.runs
            if run.counts and run.failed_cases and (run.fails_mode or not run.heuristic)
        )
        if run := next(failing, None):
            for name in context.lacking(context.graph.failure_modes[mode.id].applies_when):
                contradicted.setdefault(name, (run.source, f"{run.check} has failures of {mode.id}"))
    for name, (source, sign) in contradicted.items():
        detail = f"The project file says that the system lacks “{name}”, but {safe_message(sign)}."
        yield Doubt("capability", source, detail, "system.capabilities", f"{name}: yes", name)
