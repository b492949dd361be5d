"""DeepEval test runs: the JSON that it saves, the results that `evaluate` returns, and its SQLite store."""

from collections.abc import Iterator
from typing import Any

from compliance.evidence.reader import Context, Reading
from compliance.evidence.readers.dates import date_hints
from compliance.evidence.readers.deepeval.counting import Counting
from compliance.evidence.readers.deepeval.shapes import CachedCase, Case, Wrapped
from compliance.evidence.tallying import date_of
from compliance.inputs.files import InputFile
from compliance.inputs.json_files import decode, first_record, json_records, stream_json

_CACHE = "test_cases_lookup_map"
_METRICS = {"metricsData", "metrics_data", "metricsMetadata"}
_RUN = {
    "testCases.*": Case,
    "conversationalTestCases.*": Case,
    "cases.*": Wrapped,
    "savedAt": str | None,
    "hyperparameters": Any,
    "testFailed": int | None,
}
_SHAPES = {**_RUN, **{f"testRunData.{path}": shape for path, shape in _RUN.items()}, "test_results.*": Case}


def recognises(file: InputFile) -> bool:
    if file.is_sqlite:
        return b"confident_test_run_id" in file.head
    first = first_record(file)
    if not first.keys().isdisjoint({"testRunData", "conversationalTestCases", _CACHE}):
        return True
    if first.keys() >= {"savedAt", "testPassed", "cases"}:
        return True
    cases = first.get("testCases") or first.get("test_results") or [first]
    case = cases[0] if isinstance(cases, list) and isinstance(cases[0], dict) else {}
    return "success" in case and not _METRICS.isdisjoint(case)


def read(file: InputFile, context: Context) -> Iterator[Reading]:
    if file.is_sqlite:
        yield from _from_database(file, context)
        return
    counting = Counting(file, context)
    if _CACHE in first_record(file):
        yield _from_cache(file, counting)
        return
    is_saved = _add_run(file, counting)
    reading = counting.reading("JSON", richness=1 + is_saved)
    if reading.source and not reading.source.date:
        reading.source.notes += date_hints(file.name, context)
    yield reading


def _add_run(file: InputFile, counting: Counting) -> bool:
    """Whether DeepEval saved it. What `evaluate` returns lacks the tags and the tools that were called."""
    first = first_record(file)
    if not _METRICS.isdisjoint(first):
        for _, case in json_records(file, Case):
            counting.add(case)
        return False
    for path, value in stream_json(file, _SHAPES):
        if isinstance(value, Case):
            counting.add(value)
        elif isinstance(value, Wrapped):
            counting.add(value.entry)
        elif path.endswith("savedAt"):
            counting.date = date_of(value) or counting.date
        elif path.endswith("hyperparameters"):
            counting.name_models(value)
        else:
            counting.failed_in_summary = value or 0
    return "test_results" not in first


def _from_database(file: InputFile, context: Context) -> Iterator[Reading]:
    from compliance.evidence.readers.sqlite import columns, opened

    with opened(file, "DeepEval") as connection:
        if not columns(connection, "test_runs") >= {"created_at", "payload_json"}:
            raise file.error("is a damaged DeepEval database: it lacks its test runs", hint="Copy it again.")
        runs = connection.execute("SELECT created_at, payload_json FROM test_runs")
        number = 0
        for number, (created, payload) in enumerate(runs, 1):
            counting = Counting(file, context, date_of(created), f"run {number}, ")
            _add_run(InputFile.of(str(payload).encode(), f"{file.name}, run {number}"), counting)
            yield counting.reading("SQLite", richness=3)
        if not number:
            yield Counting(file, context).reading("SQLite", richness=3)


def _from_cache(file: InputFile, counting: Counting) -> Reading:
    """It repeats the latest run without its errors and labels, so it gives way to that, and cannot pass."""
    for _, cached in stream_json(file, {_CACHE: dict[str, CachedCase] | None}):
        for key, entry in (cached or {}).items():
            case = decode(key.encode(), Case, file.name)
            case.metrics_data = [each.metric_data for each in entry.cached_metrics_data]
            if case.metrics_data:
                counting.add(case)
    reading = counting.reading("JSON", richness=0)
    if source := reading.source:
        source.tool, source.complete = "deepeval cache", False  # so that only its totals are compared
        source.notes.append("the cache leaves errors out; .latest_test_run.json holds the whole run")
    return reading
