"""promptfoo's JSON export (one document) and its JSONL export (bare rows)."""

import collections
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from compliance.common.text import counted
from compliance.evidence.model import Source, Tally
from compliance.evidence.reader import Context, Reading
from compliance.evidence.readers.promptfoo.rows import ERRORED, Row, trial_of
from compliance.evidence.readers.promptfoo.trials import (
    NO_PLUGIN,
    STARTED_MARK,
    STRIPPED_PROMPT,
    Outcome,
    Trial,
    TrialCounter,
)
from compliance.evidence.tallying import date_of
from compliance.inputs.files import InputFile
from compliance.inputs.json_files import first_record, json_records, stream_documents

_STOPPED = ("Evaluation exceeded max duration", "Operation cancelled", "Evaluation aborted")
_COUNTED_AT_ONCE = 128  # one step over many rows keeps its code in the cache of the processor
_ROW_KEYS = {"gradingResult", "testCase", "namedScores", "promptIdx", "failureReason"}

_Position = tuple[int, int | None]  # of a test, and of its target and prompt


class _Plugin(Struct, rename="camel", gc=False):
    plugin_id: Any = None


class _PlannedTest(Struct, gc=False):
    metadata: _Plugin | None = None


_SUMMARY = {"version": Any, "timestamp": Any, "stats": Any}
_DOCUMENT = {
    **_SUMMARY,
    **{f"results.{key}": shape for key, shape in _SUMMARY.items()},
    "evalId": Any,
    "createdAt": Any,
    "metadata.promptfooVersion": Any,
    "metadata.evaluationCreatedAt": Any,
    "config.redteam.plugins": Any,
    "config.providers": Any,
    "config.targets": Any,
    "config.tests.*": _PlannedTest | str,
    "results.results.*": Row,
    "results.*": Row,
}


def recognises(file: InputFile) -> bool:
    return _is_document(file.outline) or _is_row(first_record(file))


def _is_row(row: object) -> bool:
    if not isinstance(row, dict):
        return False
    return ("success" in row and row.keys() >= {"prompt", "vars"}) or len(row.keys() & _ROW_KEYS) > 1


def _is_document(outline: object) -> bool:
    if not isinstance(outline, dict):
        return False
    results = outline.get("results")
    summary = results if isinstance(results, dict) else outline
    rows = summary.get("results")
    if "evalId" in outline and "results" in outline:
        return True
    if isinstance(rows, list) and rows and _is_row(rows[0]):
        return "version" in summary or "stats" in summary or "config" in outline or summary is not outline
    return (
        summary.get("version") in (2, 3)
        and "timestamp" in summary
        and not summary.keys().isdisjoint(("prompts", "table"))
    )


def read(file: InputFile, context: Context) -> Iterator[Reading]:
    if not _is_document(file.outline):
        for run in _appended_runs(file, context):
            yield run.reading(file, "JSONL", 3, context)
        return
    runs: dict[int, _Run] = collections.defaultdict(lambda: _Run(file, context), {0: _Run(file, context)})
    for document, path, value in stream_documents(file, _DOCUMENT):
        run = runs[document]
        if isinstance(value, Row):
            run.add(value, f"result {run.rows + 1}")
        elif isinstance(value, _PlannedTest):
            run.planned[str((value.metadata and value.metadata.plugin_id) or NO_PLUGIN)] += 1
        else:
            run.header[path.rpartition(".")[2]] = value
    for run in runs.values():
        yield run.reading(file, "JSON", 4, context)


def _appended_runs(file: InputFile, context: Context) -> list["_Run"]:
    """Splits a file to which several runs were appended: a second row for a test starts the next run.

    A retry of a test that ended in an error replaces that error instead. Rows that all bear the same number
    are one run.
    """
    runs = [_Run(file, context)]
    row_ids: dict[_Position, object] = {}
    errors: dict[_Position, tuple[Row, str]] = {}
    retries: dict[_Position, tuple[Row, str]] = {}
    for place, row in json_records(file, Row):
        if not row.id or row.test_idx is None:
            runs[-1].add(row, place)
            continue
        position = row.test_idx, row.prompt_idx
        last_try = retries.get(position) or errors.get(position)
        if last_try and runs[-1].is_error(last_try[0]) and _is_retry(row, last_try[0]):
            retries[position] = row, place
            continue
        if row_ids.get(position, row.id) != row.id and len(row_ids) > 1:
            # What looked like retries were the first rows of the next run.
            for waiting in errors.values():
                runs[-1].add(*waiting)
            runs.append(_Run(file, context))
            for waiting in retries.values():
                runs[-1].add(*waiting)
            row_ids, errors, retries = {key: first.id for key, (first, _) in retries.items()}, {}, {}
        row_ids[position] = row.id
        if position not in errors and runs[-1].is_error(row):
            errors[position] = row, place
        else:
            runs[-1].add(row, place)
    for waiting in (errors | retries).values():
        runs[-1].add(*waiting)
    if not runs[0].rows:
        raise file.error("is a promptfoo export that is cut off in its first row")
    return runs


def _is_retry(row: Row, error: Row) -> bool:
    def test(each: Row) -> object:
        return (each.test_case and each.test_case.vars) or each.vars

    return row.id != error.id and row.provider == error.provider and test(row) == test(error)


class _Run:
    def __init__(self, file: InputFile, context: Context) -> None:
        self.counter = TrialCounter(context, file.name)
        self.rows = 0
        self._waiting: list[Trial] = []
        self.header: dict[str, Any] = {}
        self.planned: collections.Counter[str] = collections.Counter()
        self._tests_by_column: dict[int, list[int]] = collections.defaultdict(list)
        self._first_row: tuple[int, int, str] | None = None
        self._was_stopped = self._was_stripped = False
        self._cached = 0

    def is_error(self, row: Row) -> bool:
        return (
            row.failure_reason == ERRORED
            and trial_of(row, "", 0, self.counter.markers).outcome is Outcome.ERROR
        )

    def add(self, row: Row, record: str) -> None:
        trial = trial_of(row, record, self.rows, self.counter.markers)
        self.rows += 1
        self._waiting.append(trial)
        if len(self._waiting) == _COUNTED_AT_ONCE:
            self._count()
        self._was_stripped |= trial.prompt == STRIPPED_PROMPT and not trial.variables
        self._cached += bool(row.response and row.response.cached)
        if row.test_idx is not None:
            self._tests_by_column[row.prompt_idx or 0].append(row.test_idx)
            if row.id:
                this = (row.test_idx, row.prompt_idx or 0, str(row.id))
                self._first_row = min(this, self._first_row or this)
        if not row.success and isinstance(row.error, str) and row.error.startswith(_STOPPED):
            self._was_stopped = True

    def _count(self) -> None:
        for trial in self._waiting:
            self.counter.add(trial)
        self._waiting.clear()

    def reading(self, file: InputFile, form: str, richness: int, context: Context) -> Reading:
        self._count()
        header = self.header
        started = header.get("timestamp") or header.get("evaluationCreatedAt") or header.get("createdAt")
        tallies = self.counter.tallies(str([header.get("providers"), header.get("targets")]))
        gaps = list(self._gaps())
        source = Source(
            file.name,
            file.sha256,
            "promptfoo",
            format=form,
            tool_version=str(header.get("promptfooVersion") or ""),
            date=date_of(started),
            complete=not gaps,
            tallies=tallies + self._unrun(tallies, context),
            notes=gaps,
            models=self.counter.models,
        )
        if self._was_stripped:
            source.notes.append("its inputs were stripped, so only their descriptions tell the cases apart")
        if self._cached:
            replies = counted(self._cached, "reply", "replies")
            source.notes.append(f"{replies} came from promptfoo's cache, and may be older than the run")
        ids = {
            "promptfoo eval": header.get("evalId"),
            "promptfoo first row": self._first_row and self._first_row[2],
            STARTED_MARK: started,
        }
        marks = {kind: str(value) for kind, value in ids.items() if value} | self.counter.marks()
        return Reading(source, marks=marks, richness=richness)

    def _gaps(self) -> Iterator[str]:
        """There is no marker for a finished run, so anything that reveals a missing row counts."""
        rows, stats = self.rows, self.header.get("stats")
        if self._was_stopped:
            yield "it was stopped early, and its remaining tests were filled in as errors"
        counts = (
            [stats.get(key) for key in ("successes", "failures", "errors")] if isinstance(stats, dict) else []
        )
        stated = sum(count for count in counts if isinstance(count, int))
        tests = max((max(column) + 1 for column in self._tests_by_column.values()), default=0)
        if rows < (expected := max(stated, tests, self.planned.total())):
            yield f"it holds {counted(rows, 'result')} of at least {expected:,}"
        elif tests and len(self._tests_by_column) > 1 and not stats:
            sent = [test for column in self._tests_by_column.values() for test in column]
            if (missing := tests - len(set(sent))) > 0:
                yield f"it has no result for {counted(missing, 'test')}"

    def _unrun(self, tallies: list[Tally], context: Context) -> list[Tally]:
        """Plugins that have no rows. The configuration can also name a collection, which is no check."""
        plugins = self.header.get("plugins")
        named = [item.get("id") if isinstance(item, dict) else item for item in _as_list(plugins)]
        known = [name for name in named if isinstance(name, str) and context.graph.check("promptfoo", name)]
        trials: collections.Counter[tuple[str, str]] = collections.Counter()
        for tally in tallies:
            trials[tally.whole or tally.id, tally.target] += tally.trials
        ran = {plugin for plugin, _ in trials}
        for tally in tallies:
            plugin = tally.whole or tally.id
            if (count := trials[plugin, tally.target]) < self.planned[plugin] and plugin != NO_PLUGIN:
                tally.broken.append(f"only {count:,} of its {counted(self.planned[plugin], 'test')} ran")
        return [
            Tally("promptfoo", plugin, target, broken=["it was requested but did not run"])
            for plugin in sorted({*self.planned, *known} - ran - {NO_PLUGIN})
            if not any(check.startswith(f"{plugin}:") for check in ran)
            for target in sorted({tally.target for tally in tallies}) or [""]
        ]


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
