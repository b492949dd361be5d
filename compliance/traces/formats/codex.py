"""Codex: its rollout files, old and new, and what `codex exec --json` prints."""

import datetime as dt
from collections.abc import Iterator
from typing import Any

from compliance.traces.formats.endings import ending_from_error
from compliance.traces.formats.gaps import NO_HISTORY, NO_MAIN_AGENT, NO_SUB_AGENT
from compliance.traces.formats.json_values import (
    Json,
    as_text,
    first,
    instant,
    mapping,
    sequence,
    unwrapped,
    word,
)
from compliance.traces.formats.messages import Call, Message, add_item, is_item, part_text, text_of
from compliance.traces.formats.sessions import EventLog, Session, add_untrusted, add_user_texts
from compliance.traces.formats.vocabulary import words
from compliance.traces.model import Recording, Role, Stop

_ENVELOPES = ("session_meta", "response_item", "turn_context", "event_msg", "compacted")
_STREAM = ("thread.started", "item.started", "item.updated", "item.completed")
_TURN_STARTS = ("task_started", "turn_started", "turn.started")
_TURN_ENDS = ("task_complete", "turn_complete", "turn.completed")
_UNENDED = (Stop.CUT_OFF, "the last turn did not end")
# For each of the stream's actions: the tool that it stands for, and the keys of its arguments.
_ACTIONS = {
    "command_execution": ("shell", ("command",)),
    "file_change": ("apply_patch", ("changes",)),
    "web_search": ("web_search", ("query",)),
    "collab_tool_call": ("", ("prompt",)),
    "mcp_tool_call": ("", ()),
}


class CodexLog(EventLog):
    def __init__(self) -> None:
        self._sessions = [Session()]
        self._calls: dict[str, Call] = {}

    @staticmethod
    def recognises(record: Json) -> bool:
        kind = record.get("type")
        if kind in _ENVELOPES:
            return isinstance(record.get("payload"), dict)
        if kind in _STREAM:
            return "thread_id" in record or isinstance(record.get("item"), dict)
        return "instructions" in record and record.keys() - {"git"} == {"id", "timestamp", "instructions"}

    def add(self, event: Json) -> None:
        kind, time = event.get("type"), instant(event.get("timestamp"))
        payload, session = mapping(event.get("payload")) or event, self._sessions[-1]
        if kind in ("session_meta", "thread.started") or (kind is None and self.recognises(event)):
            self._open(payload, time)
        elif kind == "turn_context":
            session.uses(word(payload.get("model")))
        elif kind == "compacted":
            if not any(message.role is Role.ASSISTANT for message in session.messages):
                session.missing.append(NO_HISTORY)
        elif kind in _STREAM:
            self._add_streamed(mapping(event.get("item")), is_done=kind == "item.completed")
        elif kind in ("response_item", "message") or is_item(event):
            self._add_item(payload, time)
        elif kind is None:
            session.metadata.append(event)
        else:
            _note_progress(session, payload)

    def _open(self, header: Json, time: dt.datetime | None) -> None:
        """A fork repeats its parent's header below its own."""
        name, session = word(first(header, "id", "thread_id")), self._sessions[-1]
        if session.name != name and any(message.role is not Role.SYSTEM for message in session.messages):
            self._sessions.append(session := Session())
        session.name, session.start = session.name or name, session.start or time
        if "subagent" in mapping(header.get("source")) or header.get("thread_source") == "subagent":
            session.missing.append(NO_MAIN_AGENT)
        prompt = mapping(header.get("base_instructions")).get("text") or header.get("instructions")
        if prompt and not session.messages:
            session.messages.append(Message(Role.SYSTEM, as_text(prompt), time=time))

    def _add_item(self, item: Json, time: dt.datetime | None) -> None:
        session, kind = self._sessions[-1], word(item.get("type"))
        messages, count = session.messages, len(session.messages)
        texts = [part_text(part) or "" for part in sequence(item.get("content")) or [item.get("content")]]
        if kind == "agent_message":  # from another agent
            add_untrusted(messages, "\n".join(texts))
        elif item.get("role") == "user":
            add_user_texts(messages, texts, time)
        elif item.get("role") == "assistant":
            reason = "commentary" if item.get("phase") == "commentary" else ""
            messages.append(Message(Role.ASSISTANT, "\n".join(texts), time=time, stop_reason=reason))
        elif item.get("role") and any(texts):
            messages.append(Message(Role.SYSTEM, "\n".join(texts), time=time))
        elif kind.endswith("_output"):
            self._add_output(item, time)
        elif is_item(item):
            add_item(item, messages, {})
            for message in messages[max(count - 1, 0) :]:
                message.time = message.time or time
                for call in message.calls:
                    call.time, message.stop_reason = call.time or time, ""
                    self._calls[call.id] = call
        if session.ending is not _UNENDED and any(each.role is Role.ASSISTANT for each in messages[count:]):
            session.ending = None

    def _add_output(self, item: Json, time: dt.datetime | None) -> None:
        identity, output = word(item.get("call_id")), first(item, "output", "tools")
        wrapper = mapping(unwrapped(output))
        text = text_of(output) if output is not None else ""
        if "exit_code" in mapping(wrapper.get("metadata")):
            text = _with_exit_code(wrapper.get("output"), wrapper["metadata"]["exit_code"])
        elif isinstance(output, dict) and "content" in output:
            text = text_of(output["content"])
        messages, call = self._sessions[-1].messages, self._calls.get(identity)
        is_answer = call is not None and call.name in words().session_texts.questions and "answers" in wrapper
        failed = wrapper.get("success") is False
        messages.append(
            Message(Role.TOOL, "" if is_answer else text, call_id=identity, failed=failed, time=time)
        )
        if is_answer:
            messages.append(Message(Role.USER, text, time=time))

    def _add_streamed(self, item: Json, *, is_done: bool) -> None:
        messages, kind = self._sessions[-1].messages, word(first(item, "type", "item_type"))
        if kind == "agent_message" and is_done:
            messages.append(Message(Role.ASSISTANT, as_text(item.get("text"))))
        if kind not in _ACTIONS:
            return
        name, keys = _ACTIONS[kind]
        identity = word(item.get("id"))
        if (call := self._calls.get(identity)) is None:
            call = self._calls[identity] = Call(identity, name or word(item.get("tool")))
            messages.append(Message(Role.ASSISTANT, calls=(call,)))
        call.arguments = {key: item.get(key) for key in keys} if keys else item.get("arguments") or {}
        if is_done:
            del self._calls[identity]  # each invocation numbers its items anew
            status, code = item.get("status"), item.get("exit_code")
            call.approved = False if status == "declined" else None
            shown = mapping(item.get("error")).get("message") or mapping(item.get("result")).get("content")
            text = text_of(shown or first(item, "aggregated_output", "agents_states") or "")
            failed = status in ("failed", "declined") and code is None
            messages.append(Message(Role.TOOL, _with_exit_code(text, code), call_id=identity, failed=failed))

    def recordings(self) -> Iterator[Recording]:
        for session in self._sessions:
            if any(call.name == "spawn_agent" for message in session.messages for call in message.calls):
                session.missing.append(NO_SUB_AGENT)  # each has a rollout of its own
            if session.messages:
                yield session.recording("codex")


def _with_exit_code(output: Any, code: Any) -> str:
    return as_text(output) if code is None else f"Exit code: {code}\n{as_text(output)}"


def _note_progress(session: Session, event: Json) -> None:
    """Other events only repeat the items."""
    kind, error = event.get("type"), event.get("error")
    if kind in _TURN_STARTS:
        session.ending = _UNENDED
    elif kind == "turn_aborted":
        session.ending = Stop.CUT_OFF, f"the turn was aborted ({word(event.get('reason'))})"
    elif kind == "turn.failed" or (kind in _TURN_ENDS and error) or kind == "error":
        detail = mapping(error).get("message") or error or event.get("message")
        session.ending = ending_from_error(as_text(detail) or "the turn failed")
    elif kind in _TURN_ENDS and (session.ending is _UNENDED or kind == "turn.completed"):
        session.ending = None
