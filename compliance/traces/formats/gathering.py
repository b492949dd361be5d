"""Gathering the records of a file into runs. A run may be one record, or be spread over many."""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from compliance.common.errors import InputError
from compliance.traces.formats import (
    chat,
    langsmith,
    openhands,
)
from compliance.traces.formats.json_values import Json, first, objects, word
from compliance.traces.formats.messages import is_message
from compliance.traces.formats.records import (
    CHAT,
    RUN_LIST,
    Format,
    Shape,
    format_of,
    is_failed_run,
    listed_runs,
    log_of,
    may_precede_runs,
    runs_in,
    shape_of,
)
from compliance.traces.formats.response_chains import Chains
from compliance.traces.formats.sessions import EventLog
from compliance.traces.formats.spans import Span
from compliance.traces.formats.stitching import stitch
from compliance.traces.model import OfferedTool, Recording

# An exporter writes a trace's spans close together, so only this many traces are kept open.
MOST_OPEN_TRACES = 2000

_RUN_KEYS = ("run_id", "conversation_id", "session_id", "sessionId", "thread_id", "trace_id")


def gather(
    records: Iterable[tuple[str, Any]], file_name: str, chunks: Callable[[], Iterable[bytes]]
) -> Iterator[tuple[str, Recording]]:
    """From (place, record) to (place, run). A run of spans, events or single messages has no place.

    `chunks` reads the file anew, which is needed only to find the responses that others continue.
    """
    gatherer = _Gatherer(file_name, chunks)
    for place, record in records:
        yield from gatherer.add(place, record)
    yield from gatherer.close()


class _Gatherer:
    def __init__(self, file_name: str, chunks: Callable[[], Iterable[bytes]]) -> None:
        self._file_name = file_name
        self._traces, self._chains = _OpenTraces(file_name), Chains(chunks)
        self._logs: dict[type[EventLog], EventLog] = {}
        self._log: EventLog | None = None
        self._messages: dict[str, list[Json]] = {}
        self._between_messages: list[Json] = []

    def add(self, place: str, record: Any) -> Iterator[tuple[str, Recording]]:
        if isinstance(record, list) and openhands.is_a_pair(record):
            for event in objects(record):
                yield from self.add(place, event)
            return
        if kind := log_of(record):
            self._log = self._logs[kind] = self._logs.get(kind) or kind()
        if self._log and isinstance(record, dict) and (kind or "type" in record or not format_of(record)):
            self._log.add(record)
            return
        known = None if self._messages and is_message(record) else format_of(record)
        if known is RUN_LIST:
            for item in listed_runs(record):
                yield from self._runs(place, item, format_of(item))
        elif known and known.shape is Shape.SPANS:
            yield from (("", recording) for recording in self._traces.add(known.read(record)))
        elif not known and is_message(record):
            self._messages.setdefault(word(first(record, *_RUN_KEYS)), []).append(record)
        elif known or shape_of(record) or is_failed_run(record):
            yield from self._runs(place, record, known)
        elif isinstance(record, dict) and self._messages:
            self._between_messages.append(record)
        elif not may_precede_runs(record):
            raise InputError(
                "is not an agent run, though the file starts with one",
                ", ".join(filter(None, [self._file_name, place])),
                "Keep one run to a record, with its `messages`.",
            )

    def _runs(self, place: str, record: Any, known: Format | None) -> Iterable[tuple[str, Recording]]:
        if isinstance(record, dict) and known in (CHAT, None):
            return self._chains.add(place, record)
        return ((place, recording) for recording in runs_in(record, known))

    def close(self) -> Iterator[tuple[str, Recording]]:
        yield from self._chains.close()
        yield from (("", recording) for recording in self._traces.close(0))
        yield from (("", recording) for log in self._logs.values() for recording in log.recordings())
        others = self._between_messages
        for name, said in self._messages.items():
            metadata = tuple(fields for record in (*said, *others) for fields in chat.beside_the_run(record))
            others = []
            yield "", replace(chat.read_conversation({"id": name, "messages": said}), metadata=metadata)


class _Trace(Struct):
    spans: list[Span] = []
    texts: dict[str, str] = {}
    offered: dict[str, OfferedTool] = {}
    parts: dict[str, Json] = {}

    def add(self, span: Span) -> None:
        """Every model span repeats the history and the tool list, so only one copy of each is held."""
        if span.part:
            self.parts[span.id] = self.parts.get(span.id, {}) | span.part
            return
        self.spans.append(span)
        if exchange := span.exchange:
            for message in exchange.sent:
                message.text = self.texts.setdefault(message.text, message.text)
            if exchange.offered != self.offered:
                self.offered = exchange.offered
            exchange.offered = self.offered

    def whole_spans(self) -> list[Span]:
        known = {span.id: span for span in self.spans} if self.parts else {}
        for span in map(langsmith.span_of, self.parts.values()):
            if whole := known.get(span.id):
                whole.error, whole.verdicts = whole.error or span.error, whole.verdicts or span.verdicts
            else:
                self.add(span)
        return self.spans


class _OpenTraces:
    def __init__(self, file_name: str) -> None:
        self._file_name = file_name
        self._open: OrderedDict[str, _Trace] = OrderedDict()
        self._closed: set[str] = set()

    def add(self, spans: Iterable[Span]) -> Iterator[Recording]:
        for span in spans:
            if span.trace in self._closed and (
                span.exchange or span.call or span.error or span.part or span.documents
            ):
                raise InputError(
                    f"has more than {MOST_OPEN_TRACES:,} traces between two spans of trace {span.trace[:64]}",
                    self._file_name,
                    "Sort the export by trace or by time, or split it.",
                )
            self._open.setdefault(span.trace, _Trace()).add(span)
            self._open.move_to_end(span.trace)
        return self.close(MOST_OPEN_TRACES)

    def close(self, keep: int) -> Iterator[Recording]:
        while len(self._open) > keep:
            name, trace = self._open.popitem(last=False)
            if recording := stitch(trace.whole_spans()):
                self._closed.add(name)
                yield recording
