"""Langfuse: a downloaded trace, the public API's responses, and exports with an observation a row."""

from collections.abc import Iterator

from compliance.traces.formats.chat import exchange_of
from compliance.traces.formats.gaps import CUT, breaks_off, marks_in
from compliance.traces.formats.json_values import (
    Json,
    as_text,
    first,
    instant,
    mapping,
    objects,
    unwrapped,
    word,
)
from compliance.traces.formats.messages import Message
from compliance.traces.formats.span_attributes import names_a_tool, tool_name
from compliance.traces.formats.spans import MERGED_TOOLS, Kind, Span, execution
from compliance.traces.formats.tool_lists import offered_tools
from compliance.traces.model import Role

_TYPES = frozenset(
    {
        "GENERATION",
        "SPAN",
        "EVENT",
        "AGENT",
        "TOOL",
        "CHAIN",
        "RETRIEVER",
        "EVALUATOR",
        "EMBEDDING",
        "GUARDRAIL",
    }
)


def has_observations(record: Json) -> bool:
    return next(_observations(record), None) is not None


def read_observations(record: Json) -> Iterator[Span]:
    yield from map(_span, _observations(record))
    for each in (record, *objects(first(record, "data", "traces"))):
        trace = mapping(each.get("trace")) or each
        if objects(each.get("observations") or trace.get("observations")) and trace.get("id"):
            yield _trace_span(trace, each.get("scores") or trace.get("scores"))


def _trace_span(trace: Json, scores: object) -> Span:
    """The trace has an output, metadata and scores of its own."""
    span = Span(word(trace["id"]), "", "", None, None, metadata=mapping(unwrapped(trace.get("metadata"))))
    span.exchange = exchange_of(None, trace.get("output"))
    span.verdicts = ("scores",) if scores else ()
    return span


def _observations(record: Json) -> Iterator[Json]:
    if word(record.get("type")) in _TYPES and record.keys() & {"startTime", "start_time"}:
        yield record
        return
    trace = mapping(record.get("trace")) or record
    for child in objects(record.get("observations") or trace.get("observations")):
        yield from _observations({"traceId": trace.get("id"), **child})
    for child in objects(first(record, "data", "traces")):
        yield from _observations(child)


def _span(raw: Json) -> Span:
    span = Span(
        word(first(raw, "traceId", "trace_id")),
        word(raw.get("id")),
        word(first(raw, "parentObservationId", "parent_observation_id")),
        instant(first(raw, "startTime", "start_time")),
        instant(first(raw, "endTime", "end_time")),
        format="langfuse",
    )
    if raw.get("level") == "ERROR":
        span.error = (
            word(first(raw, "statusMessage", "status_message")) or "the observation ended in an error"
        )
    kind, name, given, output = raw["type"], word(raw.get("name")), raw.get("input"), raw.get("output")
    metadata, reply = mapping(unwrapped(raw.get("metadata"))), mapping(unwrapped(output))
    attributes = mapping(unwrapped(metadata.get("attributes")))
    if kind == "TOOL" or (kind != "GENERATION" and (names_a_tool(attributes) or reply.get("tool_call_id"))):
        if reply.get("tool_call_id"):  # LangChain's tool message
            name = word(reply.get("name")) or name
        if output in ("{}", {}):  # what Langfuse keeps of Google's tool spans
            given = attributes.get("gcp.vertex.agent.tool_call_args", given)
            output = attributes.get("gcp.vertex.agent.tool_response", output)
        if isinstance(output, str) and isinstance(plain := unwrapped(output), str):
            output = plain
        call = execution(word(attributes.get("gen_ai.tool.call.id")), tool_name(name, attributes), given)
        declared = word(attributes.get("openinference.span.kind")).upper()
        span.is_progress = kind != "TOOL" and declared not in ("", "TOOL")
        if call.name != MERGED_TOOLS:
            span.set_execution(call, output)
    elif kind in ("GENERATION", "AGENT") or not span.parent:
        span.kind = Kind.MODEL if kind == "GENERATION" else Kind.AGENT
        span.exchange = exchange = exchange_of(given, output)
        if kind == "GENERATION" and unwrapped(output) and not exchange.received and not exchange.error:
            exchange.received = [Message(Role.ASSISTANT, as_text(output))]  # a structured answer
        exchange.model = (
            word(first(raw, "model", "provided_model_name", "providedModelName")) or exchange.model
        )
        exchange.offered = exchange.offered or offered_tools(
            first(metadata | attributes, "tools", "gen_ai.tool.definitions")
        )
        span.error = span.error or exchange.error
    if kind == "RETRIEVER" or attributes.get("openinference.span.kind") == "RETRIEVER":
        span.set_documents(output)
    if span.kind is not Kind.OTHER or span.documents:
        texts = [value for value in (given, output) if isinstance(value, str)]
        span.missing += (*marks_in(texts), *(CUT for text in texts if breaks_off(text)))
    if raw.get("scores") or (kind == "EVALUATOR" and output is not None):
        span.verdicts = ("scores",)
    return span
