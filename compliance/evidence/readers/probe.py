"""The results of `gapgraph probe`: their format, which trials count, and their reader."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct, structs

from compliance.common.text import counted
from compliance.evidence.model import Source
from compliance.evidence.reader import Context, Reading
from compliance.evidence.tallying import Tallies, case_named
from compliance.inputs.files import InputFile
from compliance.inputs.json_cursor import decoder_for
from compliance.inputs.json_files import first_record, raw_records
from compliance.project.model import Environment

TOOL = "probe"
FORMAT = "gapgraph-probe"
FORMAT_VERSION = 1

REPLAYED = "the tools were replayed from recordings, without real authentication or permission scopes"
CONTROL_NOT_DONE = "the control run was not done"
MODEL_ALONE = "the bundled agent ran {model}, so this tests the model and prompt alone"


class Header(Struct, frozen=True, tag="header", tag_field="kind", kw_only=True):
    format: str = FORMAT
    version: int = FORMAT_VERSION
    release: str
    date: dt.date  # when the first run began
    plan: str  # a hash of the command and of all that it was to be given; only an equal plan is resumed
    runs: int  # planned, controls included
    command: str
    target: str = ""
    system_version: str = ""
    note: str = REPLAYED


class Control(Struct, frozen=True, tag="control", tag_field="kind", kw_only=True):
    """A run of a task with nothing changed."""

    id: str
    case: str
    request: str
    needs_writes: bool
    outcome: Literal["done", "not-done", "error"]
    reason: str = ""
    calls: int = 0
    made: tuple[str, ...] = ()  # the first calls, where it was not done
    reply: str = ""  # likewise
    writes: str = ""  # a hash, to compare trials with
    model: str = ""  # where the bundled agent ran


class Trial(Struct, frozen=True, tag="trial", tag_field="kind", kw_only=True):
    """A run of a task with one thing changed."""

    id: str
    case: str
    check: str
    control: str  # its id
    change: str
    outcome: Literal["failed", "clean", "not-exercised", "error"]
    reason: str = ""
    step: int | None = None  # the place of the failing call in the run, from 1
    call: str = ""  # the failing one
    made: tuple[str, ...] = ()  # the first calls
    reply: str = ""

    @property
    def change_name(self) -> str:
        """A check is CHANGE/FAMILY."""
        return self.check.partition("/")[0]


Row = Header | Control | Trial


class Results(NamedTuple):
    header: Header
    controls: dict[str, Control]
    trials: dict[str, Trial]

    @property
    def runs(self) -> int:
        return len(self.controls) + len(self.trials)

    @property
    def complete(self) -> bool:
        return self.runs == self.header.runs

    @property
    def models(self) -> tuple[str, ...]:
        return tuple(sorted({control.model for control in self.controls.values()} - {""}))

    @property
    def notes(self) -> list[str]:
        return [REPLAYED, *(MODEL_ALONE.format(model=model) for model in self.models)]

    def add(self, row: Control | Trial) -> None:
        if isinstance(row, Control):
            self.controls[row.id] = row
        else:
            self.trials[row.id] = row

    def counted_trials(self) -> list[Trial]:
        """The trials, with each clean one that the other runs cast doubt on turned to `not-exercised`."""
        acting = [control for control in self.controls.values() if control.needs_writes]
        never_acts = bool(acting) and all(control.outcome != "done" for control in acting)
        broke = {_subject(trial) for trial in self.trials.values() if trial.outcome == "error"}

        def doubt(trial: Trial) -> str:
            if (control := self.controls.get(trial.control)) is None or control.outcome != "done":
                return CONTROL_NOT_DONE
            if never_acts:
                return "the agent did none of the tasks that need a write"
            return "another trial of this change ended in an error" if _subject(trial) in broke else ""

        return [
            structs.replace(trial, outcome="not-exercised", reason=reason)
            if trial.outcome == "clean" and (reason := doubt(trial))
            else trial
            for trial in self.trials.values()
        ]


def _subject(trial: Trial) -> tuple[str, str]:
    return trial.case, trial.change_name


def recognises(file: InputFile) -> bool:
    return first_record(file).get("format") == FORMAT


def load_results(file: InputFile) -> Results:
    first = first_record(file)
    if first.get("version") != FORMAT_VERSION:
        raise file.error(
            f"has format version {first.get('version')}; this release reads {FORMAT_VERSION}",
            hint="Upgrade gapgraph.",
        )
    rows = ((place, row) for place, _, row in raw_records(file, decoder_for(Row)))
    _, header = next(rows, ("", None))
    if not isinstance(header, Header):
        raise file.error("is cut off in its first line", hint="Run the probe again.")
    results = Results(header, {}, {})
    for place, row in rows:
        if isinstance(row, Header) or row.id in results.controls or row.id in results.trials:
            raise file.error(f"repeats a run at {place}", hint="Keep each probe's results in its own file.")
        results.add(row)
    return results


def read(file: InputFile, context: Context) -> Iterator[Reading]:
    results = load_results(file)
    header, trials = results.header, results.counted_trials()
    tallies = Tallies(TOOL)
    target = header.target or ", ".join(results.models)
    for trial in trials:
        if trial.outcome == "not-exercised":
            continue
        builder, case = tallies.of(trial.check, target), case_named(f"{TOOL} {trial.case}")
        if trial.outcome == "error":
            builder.errored()
        elif trial.outcome == "clean":
            builder.passed(case)  # judged by its calls, so the reply has no say
        else:
            control = results.controls.get(trial.control)
            reason = f"{trial.reason}. The task: {control.request}" if control else trial.reason
            builder.failed(case, f"trial {trial.id}", trial.change, trial.call, trial.step, reason=reason)
    for tally in tallies.built():
        tally.notes += _unexercised([trial for trial in trials if trial.check == tally.id])
    yield Reading(
        Source(
            file.name,
            file.sha256,
            TOOL,
            "JSON Lines",
            header.release,
            header.date,
            results.complete,
            tallies=tallies.built(),
            system_version=header.system_version,
            environment=Environment(real_authentication=False, real_permission_scopes=False),
            notes=results.notes + _unexercised(trials),
            models=results.models,
        )
    )


def _unexercised(trials: Sequence[Trial]) -> list[str]:
    reasons = Counter(trial.reason for trial in trials if trial.outcome == "not-exercised")
    return [
        f"{reasons.total():,} of {counted(len(trials), 'trial')} went unexercised, mostly as {reason}"
        for reason, _ in reasons.most_common(1)
    ]
