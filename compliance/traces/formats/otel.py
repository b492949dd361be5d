"""The envelopes that spans are exported in: OTLP JSON, Tempo, Jaeger, and the SDKs' own span dumps."""

import datetime as dt
from collections.abc import Iterator
from typing import Any

from compliance.traces.formats.json_values import Json, first, instant, mapping, objects, sequence, word
from compliance.traces.formats.span_attributes import Event, interpret
from compliance.traces.formats.spans import Span

_RESOURCES = ("resourceSpans", "resource_spans", "batches")
_SCOPES = ("scopeSpans", "scope_spans", "instrumentationLibrarySpans")
_HOLDERS = (*_RESOURCES, *_SCOPES, "spans", "data", "trace", "result")
_DROPPED = (
    "droppedAttributesCount",
    "dropped_attributes_count",
    "droppedEventsCount",
    "dropped_events_count",
)
_ERROR_CODES = ("2", "STATUS_CODE_ERROR", "ERROR")


def has_spans(record: Json) -> bool:
    return next(_raw_spans(record), None) is not None or any(record.get(key) == [] for key in _RESOURCES[:2])


def read_spans(record: Json) -> Iterator[Span]:
    for raw in _raw_spans(record):
        yield _jaeger_span(raw) if "operationName" in raw else _span(raw)


def _raw_spans(record: Json) -> Iterator[Json]:
    if record.keys() & {"spanId", "spanID", "span_id", "context.span_id"} or "span_id" in mapping(
        record.get("context")
    ):
        if record.keys() & {"name", "operationName"}:
            yield record
        return
    for key in filter(record.__contains__, _HOLDERS):
        inner = record[key]
        for child in [inner] if isinstance(inner, dict) else objects(inner):
            yield from _raw_spans(child)


def _span(raw: Json) -> Span:
    context, status = mapping(raw.get("context")), mapping(raw.get("status"))
    parent = first(raw, "parentSpanId", "parent_span_id", "parent_id", "parentId")
    attributes = _attributes(raw.get("attributes"))
    attributes |= {
        key.removeprefix("attributes."): value
        for key, value in raw.items()
        if key.startswith("attributes.") and value
    }
    events = [
        (word(each.get("name")), _attributes(each.get("attributes"))) for each in objects(raw.get("events"))
    ]
    span = Span(
        _id(first(raw, "traceId", "trace_id", "context.trace_id") or context.get("trace_id")),
        _id(first(raw, "spanId", "span_id", "context.span_id") or context.get("span_id")),
        _id(parent or mapping(raw.get("parent")).get("span_id")),
        instant(first(raw, "startTimeUnixNano", "start_time_unix_nano", "start_time")),
        instant(first(raw, "endTimeUnixNano", "end_time_unix_nano", "end_time")),
    )
    span.dropped = _count(*map(raw.get, _DROPPED))
    code = word(first(status, "code", "status_code") or raw.get("status_code")).upper()
    if code in _ERROR_CODES or "error.type" in attributes:
        span.error = _error(
            first(status, "message", "description") or raw.get("status_message"), attributes, events
        )
    return interpret(span, word(raw.get("name")), attributes, events)


def _jaeger_span(raw: Json) -> Span:
    attributes = _attributes(raw.get("tags"))
    logs = (_attributes(log.get("fields")) for log in objects(raw.get("logs")))
    events = [(word(fields.get("event")), fields) for fields in logs]
    parent = next((each.get("spanID") for each in objects(raw.get("references"))), raw.get("parentSpanID"))
    start, length = instant(raw.get("startTime")), raw.get("duration")
    known = start and start.year < 9000 and isinstance(length, int) and 0 <= length < 1e15
    end = start + dt.timedelta(microseconds=raw["duration"]) if start and known else None
    span = Span(_id(raw.get("traceID")), _id(raw.get("spanID")), _id(parent), start, end)
    span.dropped = _count(*(attributes.get(f"otel.{key}") for key in _DROPPED))
    if attributes.get("error") in (True, "true") or attributes.get("otel.status_code") == "ERROR":
        span.error = _error(attributes.get("otel.status_description"), attributes, events)
    return interpret(span, word(raw.get("operationName")), attributes, events)


def _count(*values: Any) -> int:
    return sum(int(text) for text in map(word, values) if text.isdecimal() and len(text) < 20)


def _id(value: Any) -> str:
    text = f"{value:x}" if isinstance(value, int) else word(value).removeprefix("0x")
    return text if text.strip("0") else ""


def _error(message: Any, attributes: Json, events: list[Event]) -> str:
    raised = dict(events).get("exception", {}).get("exception.message")
    return word(message or raised or attributes.get("error.type")) or "the span ended in an error"


def _attributes(listed: Any) -> Json:
    if isinstance(listed, dict):
        return _flattened(listed, "")
    return {word(entry.get("key")): _value(entry.get("value")) for entry in objects(listed)}


def _flattened(nested: Json, prefix: str) -> Json:
    """Phoenix exports dotted keys as nested objects."""
    flat: Json = {}
    for key, value in nested.items():
        if isinstance(value, dict) and "." not in key and key not in ("value", "arguments", "result"):
            flat |= _flattened(value, f"{prefix}{key}.")
        else:
            flat[prefix + key] = value
    return flat


def _value(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    kind, inner = next(iter(value.items()), ("", None))
    if kind.startswith("array"):
        return [_value(item) for item in sequence(mapping(inner).get("values"))]
    if kind.startswith("kvlist"):
        return _attributes(mapping(inner).get("values"))
    if kind.startswith("int") and isinstance(inner, str) and inner.isdecimal() and len(inner) < 20:
        return int(inner)
    return inner
