"""What span attributes mean: OpenTelemetry GenAI, old and new, OpenInference, and their near relatives."""

from typing import Any

from compliance.traces.formats.chat import Exchange, exchange_of
from compliance.traces.formats.framework_values import exchange_in
from compliance.traces.formats.gaps import CUT, NO_HISTORY, breaks_off, marks_in
from compliance.traces.formats.json_values import Json, as_text, first, mapping, objects, unwrapped, word
from compliance.traces.formats.messages import Message, parse_messages, text_of
from compliance.traces.formats.spans import HIDDEN, MERGED_TOOLS, Kind, Span, execution
from compliance.traces.formats.tool_lists import offered_tools
from compliance.traces.model import Role

Event = tuple[str, Json]

_KIND_KEYS = (
    "openinference.span.kind",
    "gen_ai.operation.name",
    "traceloop.span.kind",
    "langfuse.observation.type",
    "llm.request.type",
    "ai.operationId",
)
_KINDS = {
    **dict.fromkeys(["llm", "chat", "text_completion", "completion", "generate_content"], Kind.MODEL),
    **dict.fromkeys(["call_llm", "generation", "dogenerate", "dostream"], Kind.MODEL),
    **dict.fromkeys(["tool", "execute_tool", "toolcall"], Kind.TOOL),
    **dict.fromkeys(["agent", "invoke_agent", "invoke_workflow", "workflow"], Kind.AGENT),
}
_INPUTS = ("input.value", "langfuse.observation.input", "traceloop.entity.input")
_OUTPUTS = ("output.value", "langfuse.observation.output", "traceloop.entity.output", "gen_ai.output")
_REQUESTS = ("gen_ai.input.messages", "gcp.vertex.agent.llm_request", "ai.prompt.messages", "gen_ai.prompt")
_RESPONSES = ("gen_ai.output.messages", "gcp.vertex.agent.llm_response", "gen_ai.completion")
_MODELS = ("gen_ai.request.model", "llm.model_name", "gen_ai.response.model", "ai.model.id")
_TOOL_NAMES = ("gen_ai.tool.name", "tool.name", "ai.toolCall.name", "traceloop.entity.name")
_CALL_IDS = ("gen_ai.tool.call.id", "tool_call.id", "tool.id", "ai.toolCall.id")
_ARGUMENTS = (
    "gen_ai.tool.call.arguments",
    "gen_ai.tool.args",
    "gcp.vertex.agent.tool_call_args",
    "tool_arguments",
    "ai.toolCall.args",
    *_INPUTS,
)
_RESULTS = (
    "gen_ai.tool.call.result",
    "gcp.vertex.agent.tool_response",
    "tool_response",
    "ai.toolCall.result",
    *_OUTPUTS,
)
_CONTENT = frozenset({*_REQUESTS, *_RESPONSES, *_ARGUMENTS, *_RESULTS, "gen_ai.retrieval.documents"})
_CONTENT |= {"gen_ai.system_instructions", "mlflow.spanInputs", "mlflow.spanOutputs"}
_SENT_LISTS = ("llm.input_messages.", "gen_ai.prompt.")
_MESSAGE_LISTS = (*_SENT_LISTS, "llm.output_messages.", "gen_ai.completion.")
_RAW = frozenset({*_INPUTS, *_OUTPUTS})
_MLFLOW_KINDS = {"LLM": Kind.MODEL, "CHAT_MODEL": Kind.MODEL, "TOOL": Kind.TOOL, "AGENT": Kind.AGENT}
# OpenInference wraps each item of a list in a key of its own.
_ITEM_WRAPPERS = frozenset({"message", "tool_call", "message_content", "tool"})
_DEEPEST_KEY = 12


def interpret(span: Span, name: str, attributes: Json, events: list[Event]) -> Span:
    events = events + [
        (word(each.get("event.name")), each) for each in objects(unwrapped(attributes.get("events")))
    ]
    for event, details in events:
        if event.startswith(("gen_ai.client.inference", "gen_ai.content.")):
            attributes = details | attributes
    span.format = "openinference" if "openinference.span.kind" in attributes else "otel-genai"
    span.kind = _kind(span, attributes)
    if span.kind is Kind.TOOL:
        _read_tool(span, name, attributes, dict(events))
    elif span.kind is not Kind.OTHER:
        span.exchange = _exchange(attributes, events)
        span.error = span.error or span.exchange.error
    elif "mlflow.spanType" in attributes:
        _read_mlflow(span, name, attributes)
    elif _retrieves(attributes):
        listed = _listed(attributes, "retrieval.documents")
        span.set_documents(listed or first(attributes, "gen_ai.retrieval.documents", *_OUTPUTS))
    elif "ai.response.text" in attributes or (not span.parent and not attributes.keys().isdisjoint(_OUTPUTS)):
        span.exchange = _exchange(attributes, events)  # it may hold the answer of the spans below it
    if "gen_ai.evaluation.name" in attributes or any(
        event == "gen_ai.evaluation.result" for event, _ in events
    ):
        span.verdicts = ("gen_ai.evaluation.result",)
    if (
        span.kind is not Kind.OTHER
        or span.documents
        or any(key.startswith(_MESSAGE_LISTS) for key in attributes)
    ):
        _note_gaps(span, attributes)
    else:
        span.dropped = 0
    return span


def _retrieves(attributes: Json) -> bool:
    kinds = {word(attributes[key]).lower() for key in _KIND_KEYS if key in attributes}
    return bool(kinds & {"retriever", "retrieval"}) or "gen_ai.retrieval.documents" in attributes


def _note_gaps(span: Span, attributes: Json) -> None:
    listed = [key for key in attributes if key.startswith(_MESSAGE_LISTS)]
    # Beside a list of messages, the raw copy may be hidden without loss.
    whole = attributes.keys() & (_CONTENT - _RAW if listed else _CONTENT)
    texts = [value for value in map(attributes.get, (*whole, *listed)) if isinstance(value, str)]
    texts += span.documents
    span.missing += tuple(marks_in(texts))
    if any(breaks_off(attributes[key]) for key in whole):
        span.missing += (CUT,)
    places = [key.split(".")[2] for key in listed if key.startswith(_SENT_LISTS)]
    if places and places[0].isdecimal() and {"0", "1"}.isdisjoint(places):
        span.missing += (NO_HISTORY,)  # an SDK with no more room drops the oldest attributes
    length = max(map(len, texts), default=0)
    span.longest = length, tuple(text[-40:] for text in texts if len(text) == length)


def _read_mlflow(span: Span, name: str, attributes: Json) -> None:
    values = {key: unwrapped(value) for key, value in attributes.items() if key.startswith("mlflow.")}
    kind = word(values["mlflow.spanType"])
    inputs, outputs = (
        None if values.get(key) == "null" else values.get(key)
        for key in ("mlflow.spanInputs", "mlflow.spanOutputs")
    )
    span.format, span.kind = "mlflow", _MLFLOW_KINDS.get(kind, Kind.OTHER if span.parent else Kind.AGENT)
    if kind == "RETRIEVER":
        span.kind = Kind.OTHER
        span.set_documents(outputs)
    elif span.kind is Kind.TOOL:
        identity = word(unwrapped(attributes.get("tool_call_id")))
        span.set_execution(execution(identity, name, inputs), outputs)
    elif span.kind is not Kind.OTHER:
        span.exchange = exchange = exchange_in(inputs, outputs)
        said = parse_messages(values.get("mlflow.chat.messages"))  # the request and the reply in one list
        if said and said[-1].role is Role.ASSISTANT and span.kind is Kind.MODEL:
            said[-1].stop_reason = exchange.received[-1].stop_reason if exchange.received else ""
            exchange.sent, exchange.received = said[:-1], said[-1:]
        exchange.offered = offered_tools(values.get("mlflow.chat.tools")) or exchange.offered
        settings = mapping(unwrapped(attributes.get("invocation_params")))
        named = values.get("mlflow.llm.model") or unwrapped(attributes.get("model")) or settings.get("model")
        exchange.model = word(named) or exchange.model


def names_a_tool(attributes: Json) -> bool:
    return not attributes.keys().isdisjoint(_TOOL_NAMES[:-1])  # Traceloop's entity may be anything


def tool_name(span_name: str, attributes: Json) -> str:
    return (word(first(attributes, *_TOOL_NAMES)) or span_name).removeprefix("execute_tool ")


def _kind(span: Span, attributes: Json) -> Kind:
    names = [word(attributes[key]).lower().rpartition(".")[2] for key in _KIND_KEYS if key in attributes]
    if kind := next((_KINDS[name] for name in names if name in _KINDS), None):
        return kind
    if names:
        return Kind.AGENT if "chain" in names and not span.parent else Kind.OTHER
    if names_a_tool(attributes):
        return Kind.TOOL
    asked = attributes.keys() & {*_REQUESTS, "gen_ai.prompt.0.role", "gen_ai.request.model"}
    return Kind.MODEL if asked else Kind.OTHER


def _read_tool(span: Span, name: str, attributes: Json, events: dict[str, Json]) -> None:
    name = tool_name(name, attributes)
    if name == MERGED_TOOLS:
        span.kind = Kind.OTHER
        return
    arguments, output = first(attributes, *_ARGUMENTS), first(attributes, *_RESULTS)
    if arguments is None:
        arguments = events.get("gen_ai.tool.message", {}).get("content")
    if output is None:
        output = unwrapped(events.get("gen_ai.choice", {}).get("message"))
    span.set_execution(execution(word(first(attributes, *_CALL_IDS)), name, arguments), output)


def _exchange(attributes: Json, events: list[Event]) -> Exchange:
    request = first(attributes, *_REQUESTS) or _listed(attributes, "llm.input_messages", "gen_ai.prompt")
    response = first(attributes, *_RESPONSES) or _listed(
        attributes, "llm.output_messages", "gen_ai.completion"
    )
    request = request or [_event_message(*event) for event in events if event[0].endswith(".message")]
    response = response or [_event_message(*event) for event in events if event[0] == "gen_ai.choice"][:1]
    if not response and attributes.keys() & {"ai.response.text", "ai.response.toolCalls"}:
        text, calls = attributes.get("ai.response.text"), attributes.get("ai.response.toolCalls")
        response = {"role": "assistant", "content": text, "tool_calls": calls}
    raw_request, raw_response = _shown(attributes, _INPUTS), _shown(attributes, _OUTPUTS)
    exchange = exchange_of(request or raw_request, response or raw_response)
    if not exchange.received and not response and raw_response and not exchange.error:
        exchange.received = [Message(Role.ASSISTANT, as_text(raw_response))]  # a structured answer
    system = unwrapped(attributes.get("gen_ai.system_instructions"))
    if system and not any(message.role is Role.SYSTEM for message in exchange.sent):
        exchange.sent.insert(0, Message(Role.SYSTEM, text_of(system)))
    tools = first(attributes, "gen_ai.tool.definitions", "ai.prompt.tools")
    tools = tools or [_definition(tool) for tool in _listed(attributes, "llm.tools", "llm.request.functions")]
    exchange.offered = offered_tools(tools) or exchange.offered
    exchange.model = word(first(attributes, *_MODELS)) or exchange.model
    if exchange.received and not exchange.received[-1].stop_reason:
        reason = unwrapped(first(attributes, "gen_ai.response.finish_reasons", "llm.finish_reason"))
        exchange.received[-1].stop_reason = word(reason[0] if reason and isinstance(reason, list) else reason)
    return exchange


def _shown(attributes: Json, keys: tuple[str, ...]) -> Any:
    value = first(attributes, *keys)
    return None if value == HIDDEN else value


def _definition(tool: Json) -> Json:
    """`json_schema` holds either the whole definition or the parameters alone."""
    schema = mapping(unwrapped(tool.get("json_schema")))
    return {"parameters": schema, **tool} if "properties" in schema or not schema else schema


def _event_message(name: str, details: Json) -> Json:
    body = mapping(unwrapped(details.get("gen_ai.event.content"))) or details
    role = "assistant" if name == "gen_ai.choice" else name.split(".")[-2]
    inner = unwrapped(first(body, "message", "content"))
    message = {"role": role, "tool_call_id": body.get("id"), **body, "message": None}
    if "message" in body and isinstance(inner, dict):
        return message | inner
    return message | {"content": inner if objects(inner) else first(body, "message", "content")}


def _listed(attributes: Json, *prefixes: str) -> list[Json]:
    """The list that keys such as `llm.input_messages.3.message.role` spell out."""
    for prefix in prefixes:
        if nested := objects(unwrapped(attributes.get(prefix))):
            return [_relisted(_tree(item, "")) for item in nested]
        if tree := _tree(attributes, prefix + "."):
            return objects(_relisted(tree))
    return []


def _tree(flat: Json, prefix: str) -> Json:
    tree: Json = {}
    for key, value in flat.items():
        if key.startswith(prefix) and value != HIDDEN:
            *path, leaf = key[len(prefix) :].split(".", _DEEPEST_KEY)
            node = tree
            for part in path:
                if not isinstance(node.get(part), dict):
                    node[part] = {}
                node = node[part]
            node[leaf] = value
    return tree


def _relisted(node: Any) -> Any:
    if isinstance(node, list):
        return [_relisted(_tree(item, "")) if isinstance(item, dict) else item for item in node]
    if not isinstance(node, dict):
        return node
    if len(node) == 1 and node.keys() & _ITEM_WRAPPERS:
        return _relisted(*node.values())
    if node and all(key.isdecimal() for key in node):
        return [_relisted(node[key]) for key in sorted(node, key=lambda key: (len(key), key))]
    record = {key: _relisted(value) for key, value in node.items()}
    if "function_call_name" in record:
        arguments = record.get("function_call_arguments_json")
        record["function_call"] = {"name": record["function_call_name"], "arguments": arguments}
    if isinstance(content := record.get("content"), str) and content.startswith('[{"'):
        parts = objects(unwrapped(content))  # Anthropic's blocks, flattened to text
        if parts and all(part.get("type") in ("text", "tool_use", "tool_result") for part in parts):
            record["content"] = parts
    return record
