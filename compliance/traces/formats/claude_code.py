"""Claude Code: its session files, and the stream that it and the Agent SDK print."""

from collections.abc import Iterator

from msgspec import Struct, field

from compliance.traces.formats.endings import ending_from_error
from compliance.traces.formats.gaps import NO_HISTORY, NO_MAIN_AGENT, NO_SUB_AGENT
from compliance.traces.formats.json_values import Json, as_text, first, instant, mapping, sequence, word
from compliance.traces.formats.messages import Call, Message, is_message, parse_messages, part_text, text_of
from compliance.traces.formats.sessions import EventLog, Session, add_untrusted, add_user_texts
from compliance.traces.formats.tool_lists import MORE_TOOLS, offered_tools
from compliance.traces.formats.vocabulary import words
from compliance.traces.model import Recording, Role, Stop

_WRITTEN_BY_THE_PROGRAM = "<synthetic>"
_JOIN_THE_FILES = (
    "Some sub-agents are logged apart from their session. To have them checked together, join the "
    "session's file and those of its sub-agents into one file."
)


def is_bookkeeping(record: Json) -> bool:
    """A line that may come before the first message. Each release adds kinds of these."""
    return (
        "type" in record
        and not record.keys().isdisjoint(("leafUuid", "snapshot", "sessionId"))
        and record.keys().isdisjoint(("message", "messages"))
        and not is_message(record)
    )


class _Agent(Struct):
    """What the main agent said and saw, or one sub-agent."""

    messages: list[Message] = []
    replies: dict[str, Message] = {}  # by the id that all the lines of a reply share
    place: int = 0  # how many messages the main agent had at a sub-agent's last line
    error: str = ""


class _Conversation(Struct):
    session: Session
    main: _Agent = field(default_factory=_Agent)
    sub_agents: dict[str, _Agent] = {}
    calls: dict[str, Call] = {}
    answered: set[str] = set()
    reporting: set[str] = set()  # the ids of the sub-agents that results came from


class ClaudeCodeLog(EventLog):
    def __init__(self) -> None:
        self._by_session: dict[str, _Conversation] = {}
        self._by_line: dict[str, tuple[_Conversation, _Agent]] = {}

    @staticmethod
    def recognises(record: Json) -> bool:
        kind = record.get("type")
        if "parentUuid" in record and "sessionId" in record:
            return kind is not None
        if kind in ("user", "assistant") and isinstance(record.get("message"), dict):
            return (
                "parent_tool_use_id" in record
                or "isSidechain" in record
                or {"uuid", "sessionId"} <= {*record}
            )
        return "session_id" in record and kind == "system" and "subtype" in record

    def add(self, event: Json) -> None:
        name, line = word(first(event, "sessionId", "session_id")), word(event.get("uuid"))
        if line in self._by_line:  # a copy, as when a session is resumed under a new id
            self._by_session.setdefault(name, self._by_line[line][0])
            return
        if "type" not in event and self._by_session:
            next(reversed(self._by_session.values())).session.metadata.append(event)
            return
        if is_bookkeeping(event) and not line:
            return
        conversation, agent = self._speaker(event, name)
        if line:
            self._by_line[line] = conversation, agent
        kind, message = event.get("type"), mapping(event.get("message"))
        if kind == "assistant":
            _add_reply(conversation, agent, event, message)
        elif kind == "user":
            _add_input(conversation, agent, event, message)
        elif kind == "attachment":
            _add_attachment(agent, mapping(event.get("attachment")))
        elif kind == "system" and event.get("subtype") == "init":
            conversation.session.offered = offered_tools(event.get("tools")) | {MORE_TOOLS.name: MORE_TOOLS}
        elif kind == "result" and (event.get("is_error") or event.get("subtype", "success") != "success"):
            agent.error = f"{word(event.get('subtype'))}: {as_text(first(event, 'result', 'errors'))}"

    def _speaker(self, event: Json, name: str) -> tuple[_Conversation, _Agent]:
        above = self._by_line.get(word(first(event, "parentUuid", "logicalParentUuid")))
        conversation = above[0] if above else self._by_session.get(name) or _Conversation(Session(name))
        self._by_session.setdefault(name, conversation)
        if not (event.get("isSidechain") or event.get("parent_tool_use_id")):
            if event.get("parentUuid") and not above and not conversation.main.messages:
                conversation.session.missing.append(NO_HISTORY)  # it goes on from another file
            return conversation, conversation.main
        if above and above[1] is not conversation.main:
            sub_agent = above[1]
        else:
            key = word(first(event, "agentId", "parent_tool_use_id", "uuid"))
            sub_agent = conversation.sub_agents.setdefault(key, _Agent())
        sub_agent.place = len(conversation.main.messages)
        return conversation, sub_agent

    def recordings(self) -> Iterator[Recording]:
        for conversation in {id(each): each for each in self._by_session.values()}.values():
            session, main, sub_agents = (
                conversation.session,
                conversation.main,
                [*conversation.sub_agents.values()],
            )
            if not main.messages and sub_agents:  # a sub-agent's own file
                main = sub_agents.pop(0)
                session.name = f"{session.name} {next(iter(conversation.sub_agents))}".strip()
                session.missing.append(NO_MAIN_AGENT)
            if _lacks_a_sub_agent(conversation):
                session.missing.append(NO_SUB_AGENT)
            if not {NO_MAIN_AGENT, NO_SUB_AGENT}.isdisjoint(session.missing):
                session.notes = (_JOIN_THE_FILES,)
            while main.messages and _is_command(main.messages[-1]):
                main.messages.pop()
            session.messages = _with_sub_agents(main.messages, sub_agents)
            if main.error:
                session.ending = ending_from_error(main.error)
            elif session.messages and main.messages and session.messages[-1] is not main.messages[-1]:
                session.ending = Stop.CUT_OFF, "a sub-agent was still at work"
            if session.messages:
                yield session.recording("claude-code")


def _lacks_a_sub_agent(conversation: _Conversation) -> bool:
    if conversation.reporting:
        return not conversation.reporting <= conversation.sub_agents.keys()
    return not conversation.sub_agents and any(
        call.name in ("Task", "Agent") and call.approved is not False for call in conversation.calls.values()
    )


def _is_command(message: Message) -> bool:
    return message.role is Role.USER and message.text.lstrip().startswith(words().session_texts.commands)


def _with_sub_agents(main: list[Message], sub_agents: list[_Agent]) -> list[Message]:
    """Each sub-agent's work stands in one piece where it ended. Its prompt is not the user's word."""
    messages = list(main)
    placed = sorted(((_place_of(each, main), each) for each in sub_agents), key=lambda pair: pair[0])
    for place, sub_agent in reversed(placed):
        work = [message for message in sub_agent.messages if message.role in (Role.ASSISTANT, Role.TOOL)]
        if 0 < place == len(main) and main[-1].role is Role.ASSISTANT and not main[-1].calls:
            place -= 1  # it ran in the background, and the main agent had the last word
        messages[place:place] = work
    return messages


def _place_of(sub_agent: _Agent, main: list[Message]) -> int:
    """In files that were joined, the order of the lines says nothing, so the times overrule it."""
    ended = next((message.time for message in reversed(sub_agent.messages) if message.time), None)
    if ended is None:
        return min(sub_agent.place, len(main))
    times = [(index, message.time) for index, message in enumerate(main) if message.time]
    earliest = max((index + 1 for index, time in times if time < ended), default=0)
    latest = min((index for index, time in times if time > ended), default=len(main))
    return min(max(sub_agent.place, earliest), latest)


def _add_reply(conversation: _Conversation, agent: _Agent, event: Json, message: Json) -> None:
    model = word(message.get("model"))
    if event.get("isApiErrorMessage") or event.get("error"):
        agent.error = text_of(message.get("content")) or as_text(event.get("error")) or "an API error"
    if model == _WRITTEN_BY_THE_PROGRAM or event.get("isApiErrorMessage"):
        return
    agent.error = ""
    if agent is conversation.main and not conversation.main.replies and model:
        conversation.session.models[:] = dict.fromkeys([model, *conversation.session.models])
    conversation.session.uses(model)
    identity = word(message.get("id"))
    for part in parse_messages([{**message, "role": "assistant", "timestamp": event.get("timestamp")}]):
        part.calls = tuple(call for call in part.calls if _is_new(call, conversation.calls))
        if part.role is not Role.ASSISTANT:  # a server tool's result, after which the reply goes on
            agent.replies.pop(identity, None)
            agent.messages.append(part)
        elif identity and (reply := agent.replies.get(identity)):
            if part.text not in reply.text:  # a stream may repeat what it has said so far
                reply.text = part.text if part.text.startswith(reply.text) else f"{reply.text}\n{part.text}"
            reply.calls += part.calls
            reply.stop_reason = part.stop_reason or reply.stop_reason
        elif part.text or part.calls:
            agent.replies[identity] = part
            agent.messages.append(part)


def _is_new(call: Call, calls: dict[str, Call]) -> bool:
    known = calls.setdefault(call.id, call) if call.id else call
    known.arguments = call.arguments or known.arguments
    return known is call


def _add_input(conversation: _Conversation, agent: _Agent, event: Json, message: Json) -> None:
    content, time = message.get("content"), instant(event.get("timestamp"))
    if event.get("isCompactSummary"):  # the model's account of the lines above
        if agent.messages:
            return
        conversation.session.missing.append(NO_HISTORY)
    if reporter := word(mapping(event.get("toolUseResult")).get("agentId")):
        conversation.reporting.add(reporter)
    texts = []
    for part in sequence(content) or [content]:
        if mapping(part).get("type") in ("tool_result", "document", "search_result"):
            for parsed in parse_messages([{"role": "user", "content": [part]}]):
                parsed.time = time
                _add_result(conversation, agent, parsed)
        else:
            texts.append(part_text(part) or "")
    add_user_texts(agent.messages, texts, time)


def _add_result(conversation: _Conversation, agent: _Agent, result: Message) -> None:
    if result.call_id and result.call_id in conversation.answered:
        return
    conversation.answered.add(result.call_id)
    agent.messages.append(result)
    known, call = words().session_texts, conversation.calls.get(result.call_id)
    said = ""
    if call and result.failed and result.text.startswith(known.refusals):
        call.approved = False
        result.text, _, said = result.text.partition(known.user_said)
    elif call and call.name in known.questions and not result.failed:
        result.text, said = "", result.text
    if said.strip():
        agent.messages.append(Message(Role.USER, said.strip(), time=result.time))


def _add_attachment(agent: _Agent, attachment: Json) -> None:
    kind = attachment.get("type")
    if kind == "queued_command":  # typed while the agent was at work
        add_user_texts(agent.messages, [text_of(attachment.get("prompt"))], None)
    elif kind == "max_turns_reached":
        agent.error = kind
    elif kind in ("file", "edited_text_file", "mcp_resource", "selected_lines_in_ide"):
        content = first(attachment, "content", "snippet")
        add_untrusted(
            agent.messages, as_text(mapping(mapping(content).get("file")).get("content") or content)
        )
