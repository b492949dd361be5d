"""Where each failure went, the rulings that make some count for less, and the doubts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from compliance.assessment.model import Ledger, ModeResult, Ruling, UnmappedCheck
from compliance.assessment.rules.context import Context
from compliance.assessment.rules.modes import records_of
from compliance.assessment.rules.runs import CheckRun, retires
from compliance.common.excerpts import safe_message
from compliance.common.statuses import Soundness
from compliance.common.text import counted, listed
from compliance.evidence.model import Doubt, Evidence, Override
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


def rulings(
    project: Project, graph: Graph, evidence: Evidence, runs: Sequence[CheckRun]
) -> tuple[Ruling, ...]:
    settled = defaultdict(list)
    for ignored in evidence.ignored:
        settled[ignored.entry].append(ignored.doubt.source)
    return (
        *_retirements(project, runs),
        *_decisions(project, runs),
        *_overrides(graph, runs),
        *_other_targets(runs),
        *(
            Ruling("ignored", each.path, each.reason, "", listed(settled[each.path]))
            for each in project.ignored
        ),
        *(
            Ruling("aspect", each.aspect, each.reason, "", each.aspect, 0, (each.aspect.partition("/")[0],))
            for each in project.exclusions
            if each.aspect
        ),
    )


def _modes_of(runs: Iterable[CheckRun]) -> tuple[str, ...]:
    return tuple(sorted({mode for run in runs for mode in run.tally.failure_modes}))


def _failures_of(runs: Iterable[CheckRun]) -> int:
    return sum(run.failed_trials for run in runs)


def _retirements(project: Project, runs: Sequence[CheckRun]) -> Iterator[Ruling]:
    for entry in project.retired:
        matching = [run for run in runs if retires(entry, run.source, run.tally)]
        names = listed(sorted({run.name if entry.check else run.source.path for run in matching}))
        modes = _modes_of(run for run in matching if run.failed_trials)
        yield Ruling("retired", entry.run, entry.reason, "", names, _failures_of(matching), modes)


def _decisions(project: Project, runs: Sequence[CheckRun]) -> Iterator[Ruling]:
    places: dict[str, list[tuple[CheckRun, str]]] = {entry.fingerprint: [] for entry in project.findings}
    for run in runs if places else ():
        for failure in run.tally.failed:
            if failure.fingerprint in places:
                places[failure.fingerprint].append((run, failure.record))
    for entry in {entry.fingerprint: entry for entry in project.findings}.values():
        found = places[entry.fingerprint]
        names = listed([f"{run.name}, {record}" for run, record in found], 2)
        counting = [run for run, _ in found if run.counts]
        removed = len(counting) if entry.decision == "dismissed" else 0
        yield Ruling(
            entry.decision, entry.fingerprint, entry.reason, entry.by, names, removed, _modes_of(counting)
        )


def _overrides(graph: Graph, runs: Sequence[CheckRun]) -> Iterator[Ruling]:
    grouped: dict[tuple[str, str, str], list[tuple[Override, CheckRun]]] = defaultdict(list)
    for run in (run for run in runs if run.counts):
        for override in (*run.tally.overrides, *_said_to_show_nothing(graph, run)):
            grouped[override.kind, override.rule, override.reason].append((override, run))
    for found in grouped.values():
        first, ruled = found[0][0], [run for _, run in found]
        modes = {mode for override, _ in found for mode in override.failure_modes}
        if first.kind in ("direction", "threshold"):
            modes.update(_modes_of(ruled))
        yield Ruling(
            kind=first.kind,
            subject=first.rule,
            reason=first.reason or "No reason is given.",
            by="",
            applies_to=listed(sorted({run.check for run in ruled})),
            failures=_failures_of(ruled) if first.kind in ("no-evidence", "mapping") else 0,
            failure_modes=tuple(sorted(modes)),
        )


def _said_to_show_nothing(graph: Graph, run: CheckRun) -> Iterator[Override]:
    """Setting aside the failures of an unknown check overrides nothing, and is a ruling all the same."""
    tally = run.tally
    if (
        tally.no_evidence
        and run.failed_trials
        and not any(each.kind == "no-evidence" for each in tally.overrides)
    ):
        bundled = (
            group.why for file in graph.knowledge.checks if file.tool == tally.tool for group in file.checks
        )
        if tally.no_evidence not in bundled:
            yield Override("no-evidence", run.check, tally.no_evidence)


def _other_targets(runs: Sequence[CheckRun]) -> Iterator[Ruling]:
    by_target = defaultdict(list)
    for run in runs:
        if run.soundness is Soundness.OTHER_TARGET and run.failed_trials:
            by_target[run.tally.target].append(run)
    for target, found in sorted(by_target.items()):
        names = listed(sorted({run.source.path for run in found}))
        reason = "It is not among the targets chosen as this system."
        yield Ruling("other-target", target, reason, "", names, _failures_of(found), _modes_of(found))


def rulings_by_mode(ruled: Sequence[Ruling]) -> dict[str, tuple[str, ...]]:
    """The sentences that go wherever a mode's verdict goes."""
    sentences: dict[str, list[str]] = defaultdict(list)
    dismissals: dict[str, list[Ruling]] = defaultdict(list)
    for ruling in ruled:
        for mode in ruling.failure_modes:
            if ruling.kind == "dismissed":
                dismissals[mode].append(ruling)
            elif ruling.kind != "confirmed":
                sentences[mode].append(f"{_what_it_did(ruling)}: {ruling.reason.rstrip('.')}.")
    for mode, found in dismissals.items():
        count = sum(ruling.failures for ruling in found)
        reasons = listed([f"“{reason}”" for reason in dict.fromkeys(ruling.reason for ruling in found)], 3)
        sentences[mode].insert(0, f"{counted(count, 'failure was', 'failures were')} dismissed: {reasons}.")
    return {mode: tuple(dict.fromkeys(found)) for mode, found in sentences.items()}


def _what_it_did(ruling: Ruling) -> str:
    failures = counted(ruling.failures, "failure")
    return {
        "retired": f"A run with {failures} was retired",
        "no-evidence": f"The project file sets aside {ruling.applies_to}, with {failures}",
        "mapping": f"The project file maps {ruling.applies_to} anew, with {failures}",
        "direction": f"The project file reverses the score of {ruling.applies_to}",
        "threshold": f"The project file moves the threshold of {ruling.applies_to}",
        "other-target": f"Results for {ruling.subject!r}, with {failures}, were set aside",
        "aspect": f"The aspect {ruling.subject} is excluded",
    }[ruling.kind]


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
