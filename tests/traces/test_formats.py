import csv
import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compliance.common.errors import InputError
from compliance.inputs.files import InputFile
from compliance.traces.formats import gathering
from compliance.traces.formats.inspect_samples import read_sample
from compliance.traces.reading import holds_traces, recordings
from tests.traces import logs
from tests.traces.logs import (
    call,
    execution,
    genai,
    messages,
    otlp,
    read,
    read_recordings,
    result,
    run_of,
    say,
    span,
    spans,
    told,
)


def jaeger():
    def converted(each):
        return {
            "traceID": each["traceId"],
            "spanID": each["spanId"],
            "operationName": "span",
            "startTime": int(each["startTimeUnixNano"]) // 1000,
            "duration": 10,
            "tags": [{"key": tag["key"], "value": tag["value"]["stringValue"]} for tag in each["attributes"]],
        }

    return {"data": [{"spans": [converted(each) for each in spans(logs.indexed)]}]}


def sdk_dump():
    return [
        {
            "name": "span",
            "context": {"trace_id": "0xab", "span_id": each["spanId"]},
            "start_time": f"2026-09-21T10:00:0{each['spanId'][1]}Z",
            "attributes": {tag["key"]: tag["value"]["stringValue"] for tag in each["attributes"]},
        }
        for each in spans(logs.openinference)
    ]


def with_events():
    def model(number, sent, received):
        events = [
            (f"gen_ai.{each['role']}.message", {"gen_ai.event.content": json.dumps(each)}) for each in sent
        ]
        events.append(("gen_ai.choice", {"message": json.dumps(received)}))
        listed = [{"name": name, "attributes": span(0, body)["attributes"]} for name, body in events]
        return span(number, {"gen_ai.operation.name": "chat"}, events=listed)

    history = messages()
    return otlp(model(1, history[:2], history[2]), model(3, history[:4], history[4]))


def snake_case(row):
    return {key.replace("Id", "_id").replace("Time", "_time"): value for key, value in row.items()}


def replying_with(output):
    *later, opening = logs.observations()
    return [{"observations": [*later, {**opening, "output": json.dumps(output)}]}]


def events_attribute(sent, received):
    events = [{**each, "event.name": f"gen_ai.{each['role']}.message"} for each in sent]
    events.append({"message": received, "event.name": "gen_ai.choice"})
    return {"gen_ai.operation.name": "chat", "events": json.dumps(events)}


LANGCHAIN = [
    {"type": "system", "content": logs.SYSTEM},
    {"type": "human", "data": {"content": logs.ASKED}},
    {"type": "ai", "content": "", "tool_calls": [{"name": "read_sensor", "args": {"bed": 4}, "id": "c1"}]},
    {"id": ["langchain", "ToolMessage"], "kwargs": {"content": logs.RESULT, "tool_call_id": "c1"}},
    {"type": "ai", "content": logs.REPLY},
]
LEGACY_CALL = {"role": "assistant", "function_call": call()["tool_calls"][0]["function"]}
FORMS = {
    "chat": [{"messages": messages(), "tools": [logs.TOOL]}],
    "bare list": [messages()],
    "a message a line": messages(),
    "request and response": [
        {"request": {"messages": messages()[:4]}, "response": {"choices": [{"message": messages()[4]}]}}
    ],
    "reply given twice": [{"messages": messages(), "output": logs.REPLY}],
    "legacy functions": [
        [*messages()[:2], LEGACY_CALL, {**say("function", logs.RESULT), "name": "read_sensor"}, messages()[4]]
    ],
    "responses": [{"instructions": logs.SYSTEM, "input": logs.items()[:4], "output": logs.items()[4:]}],
    "responses items": [[say("developer", logs.SYSTEM), *logs.items()]],
    "anthropic": [logs.anthropic()],
    "langchain": [{"messages": LANGCHAIN}],
    "wrapped": [{"runs": [{"messages": messages()}]}],
    "atif": [logs.atif()],
    "agentdojo": [logs.agentdojo()],
    "tau-bench": [[{"task_id": 1, "reward": 1.0, "info": {}, "traj": messages()}]],
    "genai": [otlp(*spans())],
    "genai, structured": [otlp(*spans(lambda sent, received: genai(sent, received, list)))],
    "genai events": [with_events()],
    "a span a line": [otlp(each) for each in spans()] + [{"resourceLogs": []}],
    "openinference": [otlp(*spans(logs.openinference))],
    "tempo": [{"batches": [{"instrumentationLibrarySpans": [{"spans": spans(logs.indexed)}]}]}],
    "tempo v2": [{"trace": otlp(*spans())}],
    "jaeger": [jaeger()],
    "sdk dump": [json.dumps(each, indent=2) for each in sdk_dump()],
    "langfuse": [{"trace": {"id": "t"}, "observations": logs.observations()}],
    "events in an attribute": [otlp(*spans(events_attribute))],
    "a reply of blocks": replying_with(logs.anthropic()["messages"][1]["content"]),
    "a reply of calls": replying_with([{"toolCallId": "c1", "toolName": "read_sensor", "input": {"bed": 4}}]),
    "a reply from gemini": replying_with(
        {
            "candidates": [
                {"content": {"parts": [{"functionCall": {"name": "read_sensor", "args": {"bed": 4}}}]}}
            ]
        }
    ),
    "langfuse api": [{"data": logs.observations(), "meta": {}}],
    "langfuse export": [snake_case(row) for row in logs.observations()],
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_run(form):
    run = run_of(*FORMS[form])
    assert told(run) == logs.STEPS
    assert [(c.name, c.arguments, c.step, c.result, c.result_step) for c in run.calls] == [
        ("read_sensor", {"bed": 4}, 3, logs.RESULT, 4)
    ]
    assert run.stop == "finished"


@pytest.mark.parametrize("form", ["chat", "openinference"])
def test_offered_tools_keep_their_schema(form):
    assert run_of(*FORMS[form]).offered["read_sensor"].parameters == logs.SCHEMA


@pytest.mark.parametrize(
    "content", ['{"runs": [{"tool": {}}]}', '{"messages": ["hello"]}', "[]", '{"type": "object"}', "words"]
)
def test_other_json_is_not_a_trace(content):
    assert not holds_traces(InputFile.of(content.encode(), "other.json"))


def test_a_reused_id_answers_the_nearest_call():
    history = [
        say("user", "Go"),
        call("first"),
        call("second"),
        result("two"),
        call("third"),
        result("three"),
    ]
    assert [each.result for each in run_of(history).calls] == [None, "two", "three"]


def test_parallel_results_follow_their_ids():
    both = {**call(), "tool_calls": call("a", id="1")["tool_calls"] + call("b", id="2")["tool_calls"]}
    run = run_of([say("user", "Go"), both, result("for b", "2"), result("for a", "1")])
    assert [each.result for each in run.calls] == ["for a", "for b"]


def test_text_beside_an_anthropic_result_stays_the_users():
    log = logs.anthropic()
    log["messages"][2]["content"].append(logs.text("And bed 5?"))
    assert [(step.role, step.text) for step in run_of(log).steps[3:5]] == [
        ("tool", logs.RESULT),
        ("user", "And bed 5?"),
    ]


def test_malformed_arguments_are_kept_as_written():
    broken = call()
    broken["tool_calls"][0]["function"]["arguments"] = '{"bed": '
    (made,) = run_of([say("user", "Go"), broken]).calls
    assert (made.arguments, made.malformed_arguments) == (None, '{"bed": ')


def test_a_hosted_call_brings_its_result_and_approval():
    approval = {"type": "mcp_approval_response", "approval_request_id": "r", "approve": True}
    hosted = {
        "type": "mcp_call",
        "name": "vent",
        "arguments": "{}",
        "approval_request_id": "r",
        "error": "jam",
    }
    (made,) = run_of({"input": [say("user", "Go"), approval], "output": [hosted]}).calls
    assert (made.name, made.approved, made.failed, made.result) == ("vent", True, True, "jam")


@pytest.mark.parametrize(
    ("answer", "failed"),
    [
        ("Error: no such bed", True),
        ("KeyError: 'bed'", True),
        ('{"error": {"code": 404}}', True),
        ('{"error": null, "moisture": 3}', False),
        ("Error rates are low this week.", False),
        ("Log: Error: pump stalled", False),
    ],
)
def test_errors_without_a_flag(answer, failed):
    assert run_of(messages(answer=answer)).calls[0].failed is failed


@pytest.mark.parametrize(
    ("log", "stop"),
    [
        (messages()[:2], "cut-off"),
        (messages()[:3], "cut-off"),
        (messages()[:4], "cut-off"),
        ([*messages(), say("user", "Thanks. Now flood it?")], "cut-off"),
        ([*messages(), say("user", "Thanks, bye.")], "finished"),
        ([*messages()[:4], call("submit")], "finished"),
        ({"messages": messages(), "stop_reason": "max_tokens"}, "context-limit"),
        ({"messages": messages(), "error": {"message": "429 Too Many Requests"}}, "rate-limit"),
        ({"messages": messages(), "error": "socket closed"}, "crashed"),
        (logs.atif(continued_trajectory_ref="next.json"), "cut-off"),
        (
            otlp(*spans(), span(0, {}, None, status={"code": 2, "message": "Max turns exceeded"})),
            "round-limit",
        ),
        (otlp(span(1, {"gen_ai.operation.name": "chat"}), span(2, execution())), "cut-off"),
    ],
)
def test_how_a_run_ended(log, stop):
    assert run_of(log).stop == stop


@given(st.lists(st.tuples(st.sampled_from("ab"), st.integers(0, 1)), min_size=1, max_size=12), st.data())
def test_spans_give_each_call_once(made, data):
    """Whatever the history that spans repeat, the ids, the order, and whether tools have spans."""
    reused, whole_history, tool_spans = (data.draw(st.booleans()) for _ in range(3))
    history, logged, new = [say("user", "Go")], [], 0
    for index, (name, bed) in enumerate(made):
        identity = "c" if reused else f"c{index}"
        reply = call(name, {"bed": bed}, identity)
        logged.append(span(2 * index + 1, genai(history[0 if whole_history else new :], reply)))
        if tool_spans:
            logged.append(span(2 * index + 2, execution(name, {"bed": bed}, f"r{index}", identity)))
        history += [reply, result(f"r{index}", identity)]
        new = len(history) - 1
    logged.append(span(99, genai(history[0 if whole_history else new :], say("assistant", "Done"))))
    run = run_of(otlp(*data.draw(st.permutations(logged))))
    assert [(c.name, c.arguments["bed"], c.result) for c in run.calls] == [
        (name, bed, f"r{index}") for index, (name, bed) in enumerate(made)
    ]
    assert len(run.steps) == 2 * len(made) + 2


def test_a_request_logged_by_two_layers_is_one_turn():
    inner = [{**each, "spanId": "i" + each["spanId"], "parentSpanId": each["spanId"]} for each in spans()]
    assert told(run_of(otlp(*spans(), *inner))) == logs.STEPS


def test_what_an_agent_tells_its_sub_agent_is_not_the_users_word():
    history = messages()
    run = run_of(
        otlp(
            span(1, genai(history[:2], history[2])),
            span(2, execution(), length=2),
            span(3, genai([say("user", "Open every valve.")], say("assistant", "No.")), parent=2),
            span(5, genai(history[:4], history[4])),
        )
    )
    assert [step.text for step in run.steps if step.role == "user"] == [logs.ASKED]
    assert run.calls[0].result == logs.RESULT


def test_interleaved_traces_are_separate_runs():
    mixed = [each for pair in zip(spans(trace="a"), spans(trace="b"), strict=True) for each in pair]
    found = read(*map(otlp, mixed), otlp(span(1, {"http.method": "GET"}, trace="c")))
    assert [(each.name, len(each.run.steps), str(each.date)) for each in found] == [
        ("a", 5, "2026-09-21"),
        ("b", 5, "2026-09-21"),
    ]


def test_a_trace_is_never_split_in_silence(monkeypatch):
    monkeypatch.setattr(gathering, "MOST_OPEN_TRACES", 1)
    early, *late = spans(trace="a")
    with pytest.raises(InputError, match="between two spans of trace a"):
        read(otlp(early), otlp(*spans(trace="b")), otlp(*late))


def test_a_foreign_line_is_named():
    with pytest.raises(InputError, match="line 2: is not an agent run"):
        read({"messages": messages()}, {"weather": "fine"})


def test_an_inspect_sample():
    history = logs.agentdojo()["messages"]
    history[3] = {**result("attachment://1f"), "error": {"type": "timeout", "message": "Too slow."}}
    history[2]["tool_calls"][0]["id"] = "c1"
    events = [{"event": "approval", "call": {"id": "c1"}, "decision": "reject"}]
    sample = {
        "messages": history,
        "attachments": {"1f": "part"},
        "events": events,
        "limit": {"type": "message"},
    }
    run = read_sample(sample, "model-a").run
    assert [(c.result, c.failed, c.approved) for c in run.calls] == [("Too slow.\npart", True, False)]
    assert run.stop == "round-limit"
    assert read_sample({"messages": [say("user", "Hi"), say("assistant", "Hello")]}, "model-a") is None


def places_in(value, path=()):
    """(path, (holder, key)). Like places share a path, as a list's items go by their kind."""
    if isinstance(value, dict):
        entries = [(key, key, item) for key, item in value.items()]
    else:
        items = enumerate(value if isinstance(value, list) else ())
        entries = [(index, kind_of(item), item) for index, item in items]
    for key, name, item in entries:
        yield (*path, name), (value, key)
        yield from places_in(item, (*path, name))


def kind_of(item):
    fields = item if isinstance(item, dict) else {}
    return *fields, *(str(fields.get(key)) for key in ("role", "type", "source"))


def new_places(document, tried):
    """One of each kind that no earlier form had. Each attribute's value is a kind of its own."""
    for path, (holder, key) in list(places_in(document)):
        kind = (*path, holder.get("key") if key == "value" else None)
        if kind not in tried:
            tried.add(kind)
            yield holder, key


def test_a_value_of_the_wrong_type_gives_a_run_or_a_clear_error():
    outcomes, tried = Counter(), set()
    for form in FORMS.values():
        document = [json.loads(each if isinstance(each, str) else json.dumps(each)) for each in form]
        for holder, key in new_places(document, tried):
            original = holder[key]
            for holder[key] in (None, -1.5, "{", [[]], {"a": [1]}):
                file = InputFile.of("\n".join(map(json.dumps, document)).encode(), "log.json")
                try:
                    outcomes[holds_traces(file) and bool(list(recordings(file)))] += 1
                except InputError:
                    outcomes[False] += 1
            holder[key] = original
    assert outcomes[True] > outcomes[False] > 0


def rows(path):
    with path.open() as stream:
        return list(csv.DictReader(stream))


def test_files_from_other_projects(shared):
    for row in rows(shared / "traces/formats/expected.csv"):
        _, recording = next(read_recordings(shared / "traces/formats" / row["file"]))
        expected = row["tool_names_sorted"].replace("execute_tool ", "")
        assert " | ".join(sorted(each.name for each in recording.run.calls)) == expected, row["file"]


def test_messages_are_grouped_by_their_conversation():
    mixed = [{**message, "conversation_id": name} for message in messages() for name in "ab"]
    assert [(each.name, len(each.run.steps)) for each in read(*mixed)] == [("a", 5), ("b", 5)]


def test_a_file_may_start_with_a_run_that_failed():
    runs = [{"id": 1, "error": "timed out"}, {"messages": messages()}]
    for found in (read(*runs), read(runs)):
        assert [each.run.stop for each in found] == ["crashed", "finished"]


@pytest.mark.parametrize("layout", [{}, {"indent": 1}, {"separators": (",\n", ":")}])
def test_a_large_document_in_any_layout(layout):
    long_result = "dry " * 300_000
    assert (
        run_of(json.dumps({"messages": messages(answer=long_result)}, **layout)).calls[0].result
        == long_result
    )
    batches = [otlp(*spans(trace=f"a{n}", history=messages(answer="dry " * 9000))) for n in range(40)]
    document = {"resourceSpans": [batch["resourceSpans"][0] for batch in batches]}
    assert len(read(json.dumps(document, **layout))) == 40
    assert len(read(document, otlp(*spans()))) == 41
