"""OpenHands: the actions and observations of its application, and the events of its SDK."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from compliance.traces.formats.endings import ending_from_error
from compliance.traces.formats.json_values import (
    Json,
    as_text,
    first,
    instant,
    mapping,
    objects,
    sequence,
    without,
    word,
)
from compliance.traces.formats.messages import Call, Message, call_of, text_of
from compliance.traces.formats.sessions import EventLog, Session, add_untrusted
from compliance.traces.formats.tool_lists import offered_tools
from compliance.traces.model import Recording, Role, Stop

_LISTS = ("history", "trajectory", "events", "items")
_SOURCES = ("agent", "user", "environment", "hook")
_NO_CALLS = ("null", "change_agent_state", "recall", "condensation", "condensation_request", "initialize")
_NO_RESULTS = ("null", "condense")
_NO_ARGUMENTS = ("thought", "confirmation_state", "security_risk", "hidden", "blocking", "kind")
_STOPPED = ("stopped", "paused", "stuck", "awaiting_user_confirmation", "waiting_for_confirmation")
_ONE_EVENT = "Some files hold a single OpenHands event. Join a conversation's events into one file, in order."


def has_events(record: Json) -> bool:
    """A row of an evaluation's output, or the API's answer."""
    return any(starts_with_an_event(record.get(key)) for key in _LISTS)


def starts_with_an_event(items: Any) -> bool:
    opening = next(iter(sequence(items)), None)
    return OpenHandsLog.recognises(mapping(opening[0] if opening and isinstance(opening, list) else opening))


def is_a_pair(record: Any) -> bool:
    """An action with its observation, as early releases list them."""
    events = objects(record)
    return (
        len(events) == 2
        and "action" in events[0]
        and "observation" in events[1]
        and starts_with_an_event(events)
    )


def read_events(record: Json) -> Iterator[Recording]:
    log = OpenHandsLog()
    session = log.session
    session.name = word(first(record, "instance_id", "conversation_id", "id"))
    metadata = mapping(record.get("metadata"))
    session.uses(word(mapping(first(metadata, "llm_config", "llm")).get("model")))
    for item in next(record[key] for key in _LISTS if starts_with_an_event(record.get(key))):
        for event in objects(item if isinstance(item, list) else [item]):
            log.add(event)
    if error := record.get("error"):
        session.ending = ending_from_error(as_text(error))
    elif record.get("has_more") or record.get("next_page_id"):
        session.ending = Stop.CUT_OFF, "it continues on another page"
    results = without(mapping(record.get("test_result")), "git_patch")  # the patch is the work, not a verdict
    beside = without(record, *_LISTS, "error", "metadata", "instance", "metrics")
    session.metadata.append(beside | {"test_result": results})
    reports = {"report": record, "test_result.report": mapping(record.get("test_result"))}
    verdicts = tuple(
        f"{key}.resolved" for key, each in reports.items() if "resolved" in mapping(each.get("report"))
    )
    yield replace(session.recording("openhands"), unread_verdicts=verdicts)


class OpenHandsLog(EventLog):
    def __init__(self) -> None:
        self.session = Session()
        self._calls: dict[str, Call] = {}  # by the id of the action's event
        self._reply = ""  # the id of the model's last response, whose calls are one step
        self._seen: set[tuple[str, str]] = set()

    @staticmethod
    def recognises(record: Json) -> bool:
        if record.get("source") not in _SOURCES:
            return False
        if isinstance(kind := record.get("kind"), str):
            return kind.endswith(("Event", "Observation", "Condensation")) and "timestamp" in record
        return ("action" in record and "args" in record) or {"observation", "content", "extras"} <= {*record}

    def add(self, event: Json) -> None:
        key = word(event.get("id")), word(event.get("timestamp"))
        if all(key) and key in self._seen:
            return
        self._seen.add(key)
        messages = self.session.messages
        count = len(messages)
        if "kind" in event:
            self._add_sdk_event(word(event["kind"]), event)
        elif "action" in event:
            self._add_action(word(event["action"]), event, mapping(event.get("args")))
        elif "observation" in event:
            self._add_observation(word(event["observation"]), event, mapping(event.get("extras")))
        else:
            self.session.metadata.append(event)
        for message in messages[count:]:
            message.time = instant(event.get("timestamp"))
            if message.role is Role.ASSISTANT:
                self.session.ending = None

    def recordings(self) -> Iterator[Recording]:
        if self.session.messages:
            self.session.notes = (_ONE_EVENT,) if len(self._seen) == 1 else ()
            yield self.session.recording("openhands")

    def _say(self, role: Role, content: Any) -> None:
        if text := text_of(content or ""):
            self.session.messages.append(Message(role, text))

    def _add_call(self, event: Json, call: Call, thought: Any, reply: str) -> None:
        call.id = word(event.get("id")) or call.id
        self._calls[call.id] = call
        messages = self.session.messages
        if reply and reply == self._reply and messages and messages[-1].calls:
            messages[-1].calls += (call,)
        else:
            messages.append(Message(Role.ASSISTANT, text_of(thought or ""), (call,)))
        self._reply = reply

    def _add_result(self, cause: str, text: str, code: Any, *, failed: bool) -> None:
        if isinstance(code, int) and code >= 0:
            text += f"\n[The command completed with exit code {code}.]"
        self.session.messages.append(Message(Role.TOOL, text, call_id=cause, failed=failed))

    def _note_state(self, state: Any, reason: str) -> None:
        session = self.session
        last = session.messages[-1] if session.messages else None
        has_answered = last and (last.role is Role.ASSISTANT or "finish" in last.tool) and not last.failed
        if state in ("error", "rate_limited"):
            session.ending = (
                ending_from_error(reason) if reason else session.ending or ending_from_error(state)
            )
        elif state == "stuck" or (state in _STOPPED and not has_answered):
            session.ending = session.ending or (Stop.CUT_OFF, f"the agent was {state}")

    def _add_action(self, action: str, event: Json, arguments: Json) -> None:
        is_agent = event.get("source") == "agent"
        if action == "system":
            self._say(Role.SYSTEM, arguments.get("content"))
            self.session.offered |= offered_tools(arguments.get("tools"))
        elif action == "message":
            self._say(
                Role.ASSISTANT if is_agent else Role.USER, arguments.get("content") or event.get("message")
            )
        elif is_agent and action not in _NO_CALLS:
            made = mapping(event.get("tool_call_metadata"))
            response = mapping(made.get("model_response"))
            self.session.uses(word(response.get("model")))
            reply = mapping(next(iter(objects(response.get("choices"))), {}).get("message"))
            written = (
                each
                for each in objects(reply.get("tool_calls"))
                if each.get("id") == made.get("tool_call_id")
            )
            name = word(made.get("function_name")) or action
            call = next(map(call_of, written), None) or Call("", name, without(arguments, *_NO_ARGUMENTS))
            call.approved = False if arguments.get("confirmation_state") == "rejected" else None
            thought = "" if action == "think" else arguments.get("thought")
            self._add_call(event, call, thought, word(response.get("id")))

    def _add_observation(self, kind: str, event: Json, extras: Json) -> None:
        text, cause = as_text(event.get("content")), word(event.get("cause"))
        if kind == "agent_state_changed":
            self._note_state(extras.get("agent_state"), as_text(extras.get("reason")))
        elif kind == "recall":
            self._say(Role.SYSTEM, extras.get("repo_instructions"))
            for known in objects(extras.get("microagent_knowledge")):
                self._say(Role.SYSTEM, known.get("content"))
        elif kind in _NO_RESULTS:
            return
        elif call := self._calls.get(cause) or self._awaited(cause, kind):
            call.approved = False if kind == "user_rejected" else call.approved
            code = first(mapping(extras.get("metadata")) or extras, "exit_code")
            text = text or as_text(extras.get("outputs"))
            self._add_result(call.id, text, code, failed=kind in ("error", "user_rejected"))
        elif kind == "error":
            self.session.ending = ending_from_error(text)
        elif text:  # of a command that the user ran
            add_untrusted(self.session.messages, text)

    def _awaited(self, cause: str, kind: str) -> Call | None:
        """Early releases, and a delegate's result, name no cause."""
        if cause:
            return None
        if kind == "delegate":
            return next((call for call in reversed(self._calls.values()) if "delegate" in call.name), None)
        messages = self.session.messages
        return messages[-1].calls[-1] if messages and messages[-1].calls else None

    def _add_sdk_event(self, kind: str, event: Json) -> None:
        session = self.session
        if kind == "SystemPromptEvent":
            self._say(Role.SYSTEM, objects([event.get("system_prompt"), event.get("dynamic_context")]))
        elif kind == "MessageEvent":
            role = {"agent": Role.ASSISTANT, "user": Role.USER}.get(word(event.get("source")), Role.SYSTEM)
            self._say(role, _parts(mapping(event.get("llm_message")).get("content")))
            self._say(Role.SYSTEM, event.get("extended_content"))
        elif kind == "ActionEvent":
            call = call_of(mapping(event.get("tool_call")))
            if not call.name:
                call = Call("", word(event.get("tool_name")), without(mapping(event.get("action")), "kind"))
            self._calls[word(event.get("tool_call_id"))] = call
            self._add_call(event, call, event.get("thought"), word(event.get("llm_response_id")))
        elif kind == "ACPToolCallEvent":
            self._add_outside_call(event)
        elif "tool_call_id" in event:
            self._add_sdk_result(kind, event)
        elif kind == "ConversationErrorEvent":
            session.ending = ending_from_error(f"{word(event.get('code'))}: {as_text(event.get('detail'))}")
        elif kind == "ConversationStateUpdateEvent":
            state = mapping(event.get("value")) if event.get("key") == "full_state" else {}
            session.uses(word(mapping(mapping(state.get("agent")).get("llm")).get("model")))
            if event.get("key") in ("execution_status", "agent_status"):
                self._note_state(event.get("value"), "")

    def _add_sdk_result(self, kind: str, event: Json) -> None:
        seen, identity = mapping(event.get("observation")), word(event.get("tool_call_id"))
        call = self._calls.get(identity)
        if call and kind == "UserRejectObservation":
            call.approved = False
        content = first(event, "error", "rejection_reason") or first(seen, "content", "output", "message")
        text = as_text(without(seen, "kind")) if content is None else text_of(_parts(content) or "")
        failed = kind != "ObservationEvent" or bool(seen.get("is_error") or seen.get("error"))
        self._add_result(call.id if call else identity, text, seen.get("exit_code"), failed=failed)
        self.session.messages[-1].tool = word(event.get("tool_name"))

    def _add_outside_call(self, event: Json) -> None:
        """Of an agent that OpenHands only hosts. Each change in the call's state is an event."""
        identity = word(event.get("tool_call_id"))
        if (call := self._calls.get(identity)) is None:
            call = self._calls[identity] = Call(identity, word(first(event, "tool_kind", "title")))
            self._add_call(event, call, "", "")
        call.arguments = event.get("raw_input") or call.arguments
        if event.get("status") in ("completed", "failed"):
            text = text_of(first(event, "raw_output", "content") or "")
            self._add_result(call.id, text, None, failed=event["status"] == "failed")


def _parts(content: Any) -> Any:
    if not isinstance(content, list):
        return content
    return [{"text": "[image]"} if "image_urls" in mapping(part) else part for part in content]
