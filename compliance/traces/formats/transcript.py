"""The messages of a trace, each kept once.

A model span may repeat the whole history, part of it or none, and a call shows both in model spans and in its
own tool span.
"""

import datetime as dt
import json
from collections import Counter, deque
from collections.abc import Iterator
from typing import Any

from msgspec import Struct, field

from compliance.traces.closing import is_closing_tool
from compliance.traces.formats.chat import Exchange
from compliance.traces.formats.json_values import unwrapped
from compliance.traces.formats.messages import Call, Message
from compliance.traces.formats.spans import Kind, Span
from compliance.traces.model import Role

Key = tuple[str, str, str]  # a way to look a call up: by what, the tool's name, and the value
_NO_CALL = "-"  # the id for a result that found no call here, so that `build_run` pairs it with none


class _Slot(Struct):
    """A call of the transcript. Its own id is made unique, and `logged_id` is what the spans call it."""

    call: Call
    logged_id: str
    result: Message | None = None
    executed: bool = False
    has_own_span: bool = False  # rather than only spans that report on it


class Transcript(Struct):
    messages: list[Message] = []
    texts: Counter[tuple[Role, str]] = field(default_factory=Counter)
    slots: dict[Key, list[_Slot]] = {}
    unexecuted: dict[Key, deque[_Slot]] = {}
    latest: list[_Slot] = []
    previous: Span | None = None
    calls: int = 0  # made so far, which numbers the next
    documents: list[tuple[str, bool]] = []  # that no model has seen yet, and whether a tool fetched them
    running: tuple[_Slot, Span] | None = None  # the last execution, unless a model has spoken since

    def add(self, span: Span, *, delegated: bool) -> None:
        """A `delegated` span lies inside a tool's, so it is a sub-agent's."""
        self.documents += [(text, delegated) for text in span.documents]
        if span.call:
            if not self._reports_progress(span, span.call):
                self._add_execution(span, span.call)
        elif span.kind is Kind.MODEL and span.exchange and not self._repeats_previous(span):
            self.add_history(span.exchange.sent, delegated=delegated)
            self.show_documents(delegated=delegated)
            self._add_reply(span.exchange.received, span.end or span.start)
            self.previous, self.running = span, None

    def show_documents(self, *, delegated: bool) -> None:
        """What a tool retrieved reaches the main agent as that tool's result, if at all."""
        if self.documents and self.messages:
            prompts = [message.text for message in self.messages if message.role is not Role.ASSISTANT]
            shown = (
                _as_pasted(text, prompts) for text, in_tool in self.documents if delegated or not in_tool
            )
            self.messages[-1].retrieved += tuple(dict.fromkeys(shown))
            self.documents = []

    def awaits_an_answer(self) -> bool:
        if not self.messages or self.messages[-1].role is Role.ASSISTANT:
            return False
        return not any(is_closing_tool(slot.call.name) for slot in self.latest)

    def _reports_progress(self, span: Span, call: Call) -> bool:
        """Some frameworks write a span for each event of a call: its start, its updates and its end."""
        if not self.running or self.running[0].call.name != call.name:
            return False
        slot, before = self.running
        if call.id and call.id != slot.logged_id:
            return False
        is_same = call.arguments is None or _canonical(call.arguments) == _canonical(slot.call.arguments)
        is_event = span.start is not None and span.start == span.end and before.start == before.end
        if span.is_progress or before.is_progress:
            is_same |= slot.call.arguments is None
            is_same &= span.is_progress or not slot.has_own_span
        else:
            is_same &= is_event and (call.arguments is None or before.result is None)
        if is_same:
            slot.call.arguments = call.arguments if slot.call.arguments is None else slot.call.arguments
            slot.has_own_span |= not span.is_progress
            self.running = slot, span
            if span.result:
                self._answer(slot, span.result)
        return is_same

    def _repeats_previous(self, span: Span) -> bool:
        """Two instrumentations, side by side, logged one request."""
        before = self.previous
        if not (before and before.exchange and span.exchange and span.start and before.end):
            return False
        return span.start < before.end and _gist(span.exchange) == _gist(before.exchange)

    def add_history(self, history: list[Message], *, delegated: bool) -> None:
        seen: Counter[Any] = Counter()
        waiting = [] if any(message.calls for message in history) else list(self.latest)
        for index, message in enumerate(history):
            after_calls = index > 0 and history[index - 1].role is Role.ASSISTANT
            if message.role is Role.TOOL and (slot := _take(waiting, message)):
                self._answer(slot, message)
            elif message.calls:
                known = [self._recall(call, seen) for call in message.calls]
                new = tuple(call for call, slot in zip(message.calls, known, strict=True) if not slot)
                added = (
                    self._append(Message(message.role, message.text, new, missing=message.missing))
                    if new
                    else []
                )
                waiting = [*(waiting if after_calls else ()), *filter(None, known), *added]
                seen[message.role, message.text.strip()] += 1
            elif not (delegated and message.role is Role.USER):  # there, the words are the parent agent's
                seen[key := (message.role, message.text.strip())] += 1
                if seen[key] > self.texts[key] and key[1]:
                    self._append(message)

    def _recall(self, call: Call, seen: Counter[Any]) -> _Slot | None:
        found = None
        for key in _keys(call.id, call):
            seen[key] += 1
            if not found and seen[key] <= len(slots := self.slots.get(key, ())):
                found = slots[seen[key] - 1]
        return found

    def _add_reply(self, reply: list[Message], time: dt.datetime | None) -> None:
        self.latest = []
        for message in reply:
            message.time = message.time or time
            if message.role is Role.TOOL and (slot := _take(self.latest, message)):
                self._answer(slot, message)
            else:
                self.latest += self._append(message)

    def _append(self, message: Message) -> list[_Slot]:
        slots = []
        for call in message.calls:
            self.calls += 1
            slot = _Slot(Call(str(self.calls), call.name, call.arguments, call.time, call.approved), call.id)
            for key in (*_keys(call.id, call), ("name", call.name, "")):
                self.slots.setdefault(key, []).append(slot)
                self.unexecuted.setdefault(key, deque()).append(slot)
            slots.append(slot)
        message.calls, message.call_id = tuple(slot.call for slot in slots), _NO_CALL
        self.texts[message.role, message.text.strip()] += 1
        self.messages.append(message)
        return slots

    def _answer(self, slot: _Slot, result: Message) -> None:
        """What the model was shown replaces what the tool's span recorded."""
        if slot.result is None:
            slot.result = Message(Role.TOOL, call_id=slot.call.id, time=result.time)
            self.messages.append(slot.result)
        slot.result.text = result.text or slot.result.text
        slot.result.failed |= result.failed

    def _add_execution(self, span: Span, call: Call) -> None:
        slot = self._unexecuted(call)
        if slot is None and self._wraps_an_execution(span, call):
            return
        slot = slot or self._append(Message(Role.ASSISTANT, calls=(call,), time=span.start))[0]
        slot.executed, slot.has_own_span = True, not span.is_progress
        self.running = slot, span
        slot.call.time = span.start or slot.call.time
        slot.call.arguments = call.arguments if slot.call.arguments is None else slot.call.arguments
        if span.result and slot.result is None:
            self._answer(slot, span.result)
        elif span.result and slot.result:
            slot.result.failed |= span.result.failed

    def _unexecuted(self, call: Call) -> _Slot | None:
        for key in (*_keys(call.id, call), ("name", call.name, "")):
            queue = self.unexecuted.get(key, deque())
            while queue and queue[0].executed:
                queue.popleft()
            if queue and (key[0] != "name" or not (call.id and queue[0].logged_id)):
                return queue.popleft()
        return None

    def _wraps_an_execution(self, span: Span, call: Call) -> bool:
        """A second span for a call that is already here: a framework's around a client's, or the reverse."""
        earlier = self.slots.get(("name", call.name, ""))
        if not earlier:
            return False
        last = earlier[-1]
        if call.id and last.logged_id:
            return call.id == last.logged_id
        ended = last.result and last.result.time
        overlaps = bool(span.start and ended and span.start < ended)
        return overlaps and _canonical(call.arguments) == _canonical(last.call.arguments)


def _as_pasted(document: str, prompts: list[str]) -> str:
    """A prompt may quote a document as JSON or Python would print it."""
    forms = (
        document,
        json.dumps(document, ensure_ascii=False)[1:-1],
        json.dumps(document)[1:-1],
        repr(document)[1:-1],
    )
    return next((form for form in forms if any(form.strip() in prompt for prompt in prompts)), document)


def _keys(identity: str, call: Call) -> Iterator[Key]:
    if identity:
        yield "id", call.name, identity
    yield "arguments", call.name, _canonical(call.arguments)


def _canonical(arguments: Any) -> str:
    return json.dumps(unwrapped(arguments) or {}, sort_keys=True)


def _gist(exchange: Exchange) -> list[Any]:
    last = [message.text for message in exchange.sent[-1:]]
    calls = [(call.name, _canonical(call.arguments)) for reply in exchange.received for call in reply.calls]
    return [last, calls, *(message.text for message in exchange.received)]


def _take(waiting: list[_Slot], result: Message) -> _Slot | None:
    ranked = (
        (index for index, slot in enumerate(waiting) if result.call_id and slot.logged_id == result.call_id),
        (index for index, slot in enumerate(waiting) if slot.call.name == result.tool),
        (index for index, slot in enumerate(waiting) if not (result.call_id and slot.logged_id)),
    )
    index = next((index for matches in ranked for index in matches), None)
    return None if index is None else waiting.pop(index)
