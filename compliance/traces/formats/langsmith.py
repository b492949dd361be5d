"""LangSmith's runs: exported, listed by the API, nested under a root, or as the SDK sends them."""

import re
from collections.abc import Iterator

from compliance.traces.formats.framework_values import exchange_in, sole_value
from compliance.traces.formats.gaps import CUT, breaks_off
from compliance.traces.formats.json_values import (
    Json,
    as_text,
    first,
    instant,
    mapping,
    objects,
    sequence,
    unwrapped,
    word,
)
from compliance.traces.formats.spans import Kind, Span, execution
from compliance.traces.formats.tool_lists import offered_tools

_LISTS = ("runs", "post", "patch", "traces", "items", "data")
_ORDER = re.compile(r"(\d{8}T\d{6})(\d{6})Z(.*)")


def has_runs(record: Json) -> bool:
    return next(_runs(record, {}), None) is not None


def read_runs(record: Json) -> Iterator[Span]:
    """A run's start and end may be two records. Those are handed on as parts, for `span_of` once joined."""
    for run in _runs(record, {}):
        is_whole = run.get("run_type") and run.get("outputs") and "inputs" in run
        yield span_of(run) if is_whole else Span(_trace(run), _id(run), "", None, None, part=run)


def _runs(record: Json, above: Json) -> Iterator[Json]:
    is_run = "dotted_order" in record or (
        "run_type" in record and not record.keys().isdisjoint(("inputs", "outputs", "trace_id"))
    )
    if is_run and "messages" not in record:
        run = above | {key: value for key, value in record.items() if value is not None}
        yield run
        for child in objects(first(record, "child_runs", "children")):
            yield from _runs(child, {"trace_id": _trace(run), "parent_run_id": _id(run)})
    elif not record.keys().isdisjoint(_LISTS):
        for key in _LISTS:
            for child in objects(record.get(key)):
                yield from _runs(child, above)


def _id(run: Json) -> str:
    return word(first(run, "id", "run_id"))


def _trace(run: Json) -> str:
    root = _ORDER.match(word(run.get("dotted_order")).partition(".")[0])
    return word(run.get("trace_id")) or (root[3] if root else word(run.get("parent_run_id")) or _id(run))


def span_of(run: Json) -> Span:
    # The dotted order has the start to the microsecond, even where the SDK's clock has not.
    order = [found for part in word(run.get("dotted_order")).split(".") if (found := _ORDER.match(part))]
    start = (instant(f"{order[-1][1]}.{order[-1][2]}") if order else None) or instant(run.get("start_time"))
    end = instant(run.get("end_time"))
    parent = word(run.get("parent_run_id")) or (order[-2][3] if len(order) > 1 else "")
    span = Span(_trace(run), _id(run), parent, start, max(start, end) if start and end else end)
    span.error, span.format = as_text(run.get("error") or ""), "langsmith"
    span.children = tuple(map(word, sequence(run.get("child_run_ids"))))
    if unwrapped(run.get("feedback_stats")):
        span.verdicts = ("feedback_stats",)
    if breaks_off(run.get("inputs")) or breaks_off(run.get("outputs")):
        span.missing = (CUT,)
    kind = word(run.get("run_type")).lower()
    inputs, outputs = unwrapped(run.get("inputs")), unwrapped(run.get("outputs"))
    extra = mapping(unwrapped(run.get("extra")))
    metadata = mapping(extra.get("metadata") or run.get("metadata"))
    if kind == "tool":
        given = unwrapped(sole_value(inputs, "input"))
        call = execution(word(extra.get("tool_call_id")), word(run.get("name")), given)
        span.set_execution(call, sole_value(outputs, "output") if outputs else None)
    elif kind == "retriever":
        span.set_documents(sole_value(outputs) if outputs else None)
    elif kind == "llm" or (kind and not parent):
        span.kind = Kind.MODEL if kind == "llm" else Kind.AGENT
        span.exchange = exchange = exchange_in(inputs, outputs)
        settings = mapping(extra.get("invocation_params"))
        exchange.offered = exchange.offered or offered_tools(first(settings, "tools", "functions"))
        exchange.model = (
            word(metadata.get("ls_model_name") or first(settings, "model", "model_name")) or exchange.model
        )
        span.metadata = None if parent else metadata
    return span
