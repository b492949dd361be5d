"""The trace formats, and telling which of them a JSON record is in."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import Any, NamedTuple

from compliance.traces.formats import (
    atif,
    benchmarks,
    chat,
    claude_code,
    codex,
    langfuse,
    langsmith,
    mlflow,
    openhands,
    otel,
)
from compliance.traces.formats.json_values import Json, mapping, objects
from compliance.traces.formats.messages import is_message
from compliance.traces.formats.sessions import EventLog
from compliance.traces.model import Recording

LIST_KEYS = ("runs", "conversations", "trajectories", "traces", "data")

_OTHER_SIGNALS = frozenset({"resourceLogs", "resourceMetrics"})


class Shape(Enum):
    RUNS = auto()  # holds whole runs
    SPANS = auto()  # holds spans, whose traces may go on in other records
    EVENT = auto()  # one line of a coding agent's session
    MESSAGE = auto()  # one message of a run


class Format(NamedTuple):
    """`read` gives `Recording`s or `Span`s, as `shape` says."""

    shape: Shape
    recognises: Callable[[Json], object]
    read: Callable[[Json], Iterable[Any]]


def listed_runs(record: Json) -> list[Any]:
    """The runs of an object that only wraps a list of them."""
    lists = (record[key] for key in LIST_KEYS if key in record and objects(record[key]))
    return next((items for items in lists if shape_of(items[0]) is Shape.RUNS), [])


def _read_list(record: Json) -> Iterator[Recording]:
    return (recording for item in listed_runs(record) for recording in runs_in(item, format_of(item)))


RUN_LIST = Format(Shape.RUNS, listed_runs, _read_list)
CHAT = Format(Shape.RUNS, chat.is_conversation, lambda record: [chat.read_conversation(record)])
# The first that recognises a record reads it.
FORMATS = (
    Format(Shape.RUNS, benchmarks.is_agentdojo, lambda record: [benchmarks.read_agentdojo(record)]),
    Format(Shape.RUNS, benchmarks.is_tau_bench, lambda record: [benchmarks.read_tau_bench(record)]),
    Format(Shape.RUNS, atif.is_atif, atif.read_atif),
    Format(Shape.SPANS, langfuse.has_observations, langfuse.read_observations),
    Format(Shape.SPANS, langsmith.has_runs, langsmith.read_runs),
    Format(Shape.SPANS, mlflow.has_traces, mlflow.read_traces),
    Format(Shape.SPANS, otel.has_spans, otel.read_spans),
    Format(Shape.RUNS, openhands.has_events, openhands.read_events),
    RUN_LIST,
    CHAT,
)
# Asked before those, as a session's line may wrap a message or a whole response.
EVENT_LOGS: tuple[type[EventLog], ...] = (claude_code.ClaudeCodeLog, codex.CodexLog, openhands.OpenHandsLog)


def format_of(record: Any) -> Format | None:
    return next((each for each in FORMATS if isinstance(record, dict) and each.recognises(record)), None)


def shape_of(record: Any) -> Shape | None:
    if isinstance(record, list):
        if openhands.is_a_pair(record):
            return Shape.EVENT
        is_run = record and (is_message(record[0]) or openhands.starts_with_an_event(record))
        return Shape.RUNS if is_run else None
    if log_of(record):
        return Shape.EVENT
    if known := format_of(record):
        return known.shape
    return Shape.MESSAGE if is_message(record) else None


def log_of(record: Any) -> type[EventLog] | None:
    return next((log for log in EVENT_LOGS if isinstance(record, dict) and log.recognises(record)), None)


def may_precede_runs(record: Any) -> bool:
    """A record that a trace file can hold, but that tells nothing of its format."""
    fields = mapping(record)
    return is_failed_run(record) or bool(fields.keys() & _OTHER_SIGNALS) or claude_code.is_bookkeeping(fields)


def is_failed_run(record: Any) -> bool:
    return isinstance(record, dict) and bool(
        record.get("error") or record.keys() & {"messages", "request", "custom_id"}
    )


def runs_in(record: Any, known: Format | None) -> Iterable[Recording]:
    if known and known.shape is Shape.RUNS:
        return known.read(record)
    if openhands.starts_with_an_event(record):
        return openhands.read_events({"events": record})
    return [chat.read_conversation(record if isinstance(record, dict) else {"messages": record})]
