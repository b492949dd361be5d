"""One run from the spans of a trace."""

import datetime as dt
from collections.abc import Iterable

from compliance.traces.formats.chat import Exchange
from compliance.traces.formats.endings import Ending, ending_from_error
from compliance.traces.formats.messages import Message
from compliance.traces.formats.runs import build_run
from compliance.traces.formats.span_trees import (
    answer_above,
    gaps_of,
    innermost_models,
    inside_tools,
    join_nested_calls,
)
from compliance.traces.formats.spans import Kind, Span
from compliance.traces.formats.transcript import Transcript
from compliance.traces.model import Recording, Role, Stop

_NO_TIME = dt.datetime.min.replace(tzinfo=dt.UTC)
_NO_CONTENT = "Some traces hold no messages: turn on content capture in the instrumentation."


def stitch(spans: Iterable[Span]) -> Recording | None:
    """None for a trace in which no model, agent or tool took part."""
    by_id = {span.id or f"#{index}": span for index, span in enumerate(spans)}
    join_nested_calls(by_id)
    ours = sorted((span for span in by_id.values() if span.kind is not Kind.OTHER), key=_place)
    if not ours:
        return None
    delegated = inside_tools(by_id)
    models = innermost_models(ours, by_id)
    agents = [span for span in ours if span.kind is Kind.AGENT and span.id not in delegated]
    outer = min((span for span in agents if span.has_content), key=_outermost, default=None)
    messages = _messages(by_id, models, outer, delegated)
    exchanges = [span.exchange for span in (*models, *ours) if span.exchange]
    offered = {name: tool for exchange in exchanges for name, tool in exchange.offered.items()}
    calls_are_shown = bool(models) or any(message.calls for message in messages)
    missing = gaps_of(by_id, shows_calls=calls_are_shown)
    model_calls = (span.exchange for span in ours if span.kind is Kind.MODEL and span.exchange)
    return Recording(
        build_run(messages, offered, _ending(by_id, ours, agents), missing=missing),
        (models or ours)[0].format,
        name=ours[0].trace,
        target=_main_model(exchanges),
        date=next((span.start.date() for span in ours if span.start), None),
        notes=() if models or outer else (_NO_CONTENT,),
        models=tuple(dict.fromkeys(exchange.model for exchange in model_calls if exchange.model)),
        unread_verdicts=tuple(dict.fromkeys(name for span in by_id.values() for name in span.verdicts)),
        metadata=tuple(span.metadata for span in by_id.values() if span.metadata),
    )


def _messages(
    by_id: dict[str, Span], models: list[Span], outer: Span | None, delegated: set[str]
) -> list[Message]:
    """The outermost agent span supplies what the model spans lack: the prompt, or the answer."""
    transcript = Transcript()
    if outer and outer.exchange and not any(span.exchange and span.exchange.sent for span in models):
        transcript.add_history(outer.exchange.sent, delegated=False)
    elif outer and outer.exchange and not any(_system(span) for span in models):
        transcript.add_history(_system(outer), delegated=False)
    closing = outer.exchange.received if outer and outer.exchange and not models else []
    if any(message.calls for message in closing):
        transcript.add_history(closing, delegated=False)
        closing = []
    retrievers = [span for span in by_id.values() if span.documents]
    for span in sorted([*retrievers, *models, *(span for span in by_id.values() if span.call)], key=_place):
        transcript.add(span, delegated=span.id in delegated)
    transcript.show_documents(delegated=False)
    messages = transcript.messages + closing
    if models and transcript.awaits_an_answer():
        messages += answer_above(models[-1], by_id, messages)
    return messages


def _ending(by_id: dict[str, Span], ours: list[Span], agents: list[Span]) -> Ending | None:
    """An error ends the run only on the last model call, the first agent or a root."""
    enders = [span for span in by_id.values() if not span.parent and span.kind is not Kind.TOOL]
    enders += agents[:1] + [span for span in ours if span.kind is Kind.MODEL][-1:]
    if error := next(filter(None, (span.error for span in reversed(enders))), ""):
        return ending_from_error(error)
    if any(span.dropped for span in by_id.values()):
        return Stop.CUT_OFF, "a span dropped attributes, which may have held messages"
    return None


def _main_model(exchanges: list[Exchange]) -> str:
    """The first that was given tools, so that a guardrail's small model does not name the system."""
    acting = [each for each in exchanges if each.offered or any(message.calls for message in each.received)]
    return next((exchange.model for exchange in (*acting, *exchanges) if exchange.model), "")


def _place(span: Span) -> tuple[dt.datetime, dt.datetime]:
    """A tool takes its place when it ends: a sub-agent inside it acts before its result is known."""
    start, end = span.start or _NO_TIME, span.end or span.start or _NO_TIME
    return (end, start) if span.kind is Kind.TOOL else (start, end)


def _outermost(span: Span) -> tuple[dt.datetime, bool]:
    return span.start or _NO_TIME, bool(span.parent)


def _system(span: Span) -> list[Message]:
    return [message for message in span.exchange.sent if message.role is Role.SYSTEM] if span.exchange else []
