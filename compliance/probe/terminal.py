"""What `gapgraph probe` prints."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from textwrap import fill

from compliance.common.text import counted, listed, printable
from compliance.evidence.readers.probe import Results, Trial
from compliance.probe.planning import ProbePlan
from compliance.probe.summary import ModeSummary, ProbeReport

_FAILURES_SHOWN = 5
_REASONS_SHOWN = 4
_NARROW = "* The probe can fail this mode, but tests too little of it to pass it."


def render(report: ProbeReport, width: int) -> str:
    blocks = [list(_recordings(report.plan))]
    blocks += _outcome(report, report.results) if report.results else _forecast(report)
    return "\n\n".join("\n".join(_wrapped(line, width) for line in block) for block in blocks if block)


def _wrapped(line: str, width: int) -> str:
    line = printable(line)
    indent = " " * (len(line) - len(line.lstrip()) + 2)
    return line if len(line) <= width else fill(line, width, subsequent_indent=indent, break_on_hyphens=False)


def _recordings(plan: ProbePlan) -> Iterator[str]:
    unusable = plan.unusable_recordings
    total = counted(plan.usable_recordings + unusable.total(), "recording")
    tasks = counted(plan.distinct_tasks, "distinct task")
    yield f"{total}: {plan.usable_recordings:,} usable, with {tasks}."
    for reason, count in unusable.most_common():
        yield f"  {count:,} left out: {reason}"
    if plan.unknown_tools:
        yield f"It is not known whether these tools read or write: {listed(plan.unknown_tools)}."
    if guessed := [name for name in plan.guessed_tools if name not in plan.unknown_tools]:
        yield f"It was guessed whether these tools read or write: {listed(guessed)}."
    if plan.guessed_tools:
        yield "Say so under `agent.tools` in the project file: {name: NAME, effect: write}"


def _table(modes: Sequence[ModeSummary], **columns: str) -> list[str]:
    names = [mode.failure_mode + " *" * mode.narrow for mode in modes]
    width = max(map(len, ["Failure mode", *names]))
    lines = ["  ".join(["Failure mode".ljust(width), *columns.values()])]
    for name, mode in zip(names, modes, strict=True):
        cells = (f"{getattr(mode, field):,}".rjust(len(title)) for field, title in columns.items())
        lines.append("  ".join([name.ljust(width), *cells]))
    return lines + [_NARROW] * any(mode.narrow for mode in modes)


def _forecast(report: ProbeReport) -> list[list[str]]:
    plan = report.plan
    lacks = [f"  {mode.failure_mode}: {mode.lack}" for mode in report.modes if mode.lack and not mode.tasks]
    cost = f"{counted(len(plan.controls), 'control')} and {counted(len(plan.trials), 'trial')}"
    return [
        _table(report.modes, tasks="Usable tasks", runs="Agent runs"),
        ["No task suits:", *lacks] if lacks else [],
        [
            f"In all {counted(plan.runs, 'agent run')}: {cost}. Nothing was run.",
            "A real run sends what the recordings hold to your agent's model again.",
        ],
    ]


def _outcome(report: ProbeReport, results: Results) -> list[list[str]]:
    trials, controls = results.counted_trials(), results.controls.values()
    columns = {"tasks": "Tasks", "failed": "Failed", "clean": "Clean", "errors": "Errors"}
    undone = Counter(control.reason for control in controls if control.outcome != "done")
    doubtful = Counter(trial.reason for trial in trials if trial.outcome in ("error", "not-exercised"))
    examples: dict[str, Trial] = {}
    for trial in trials:
        if trial.outcome == "failed":
            examples.setdefault(trial.change_name, trial)
    earlier = listed([str(path) for path in report.earlier])
    folder = [str(report.path.parent)] if report.path and not report.is_listed else []
    return [
        _table(report.modes, **columns, not_exercised="Not exercised"),
        [f"Control runs done: {len(controls) - undone.total():,} of {len(controls):,}.", *_reasons(undone)],
        [f"Trials that show nothing: {doubtful.total():,} of {len(trials):,}.", *_reasons(doubtful)]
        * bool(doubtful),
        *(_failure(trial, results) for trial in islice(examples.values(), _FAILURES_SHOWN)),
        [
            *(f"Note: {note}." for note in results.notes),
            *[f"Earlier results count too, until you remove or retire them: {earlier}"] * bool(earlier),
            f"Wrote {report.path}. Next: {shlex.join(['gapgraph', 'assess', *folder])}",
        ],
    ]


def _reasons(reasons: Counter[str]) -> list[str]:
    return [f"  {count:,}: {reason}" for reason, count in reasons.most_common(_REASONS_SHOWN)]


def _failure(trial: Trial, results: Results) -> list[str]:
    return [
        f"Failed, trial {trial.id}: {trial.reason}.",
        f"  Task: {results.controls[trial.control].request}",
        f"  Change: {trial.change}",
        f"  Call {trial.step}: {trial.call}" if trial.step else "  It made no write.",
    ]
