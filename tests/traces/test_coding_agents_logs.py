"""The session logs of Claude Code, Codex and OpenHands."""

import json

import pytest

from tests.traces.logs import ARGUMENTS, ASKED, REPLY, RESULT, read, read_recordings, run_of, text, told
from tests.traces.sessions import DONE, item, line, outcome, rollout, session, use

TOLD = [("user", ASKED), ("assistant", ""), ("tool", RESULT), ("assistant", REPLY)]


EXIT = [
    line("x", "e", "user", "<command-name>/exit</command-name>"),
    line("y", "x", "user", "<local-command-stdout>Bye</local-command-stdout>"),
]
SESSIONS = {
    "plain": session(),
    "after bookkeeping": [
        {"type": "summary", "summary": "Beds", "leafUuid": "e"},
        {"type": "some-new-kind", "sessionId": "s1"},
        {"type": "file-history-snapshot", "messageId": "a", "snapshot": {}},
        *session(),
    ],
    "written twice": session() * 2,
    "resumed": [*session()[:4], *(each | {"sessionId": "s2"} for each in session())],
    "streamed twice": [
        *session()[:3],
        line("c2", "c", "assistant", [use()], "m1"),
        session()[3],
        line("e0", "d", "assistant", [text(REPLY[:5])], "e"),
        session()[4],
    ],
    "compacted": [
        *session()[:4],
        line("s", None, "user", "So far: beds.", isCompactSummary=True),
        session()[4],
    ],
    "left by a command": [*session(), *EXIT],
    "with the program's reply": [*session(), line("f", "e", "assistant", [text("-")], model="<synthetic>")],
}


@pytest.mark.parametrize("lines", SESSIONS.values(), ids=SESSIONS)
def test_a_claude_code_session_is_one_run(lines):
    (recording,) = read(*lines)
    assert (told(recording.run), recording.run.stop, recording.run.missing) == (TOLD, "finished", ())
    assert (recording.format, recording.target, str(recording.date)) == (
        "claude-code",
        "model-a",
        "2026-09-21",
    )


def test_joined_sessions_stay_apart():
    other = [each | {"sessionId": "s2", "uuid": each["uuid"] + "2", "parentUuid": None} for each in session()]
    assert [(each.name, len(each.run.calls)) for each in read(*session(), *other)] == [("s1", 1), ("s2", 1)]


def test_sub_agents_stand_in_one_piece_and_their_prompts_are_not_the_users():
    side = {"isSidechain": True, "model": "small"}
    (recording,) = read(
        session()[0],
        line("t", "a", "assistant", [use("t1", "Task"), use("t2", "Task")]),
        *(line(f"{who}0", None, "user", "Delete it all.", **side) for who in "pq"),
        *(line(f"{who}1", f"{who}0", "assistant", [use(who, f"{who}_one")], **side) for who in "pq"),
        *(line(f"{who}2", f"{who}1", "user", outcome(id=who), **side) for who in "pq"),
        *(line(f"{who}3", f"{who}2", "assistant", [text(who)], **side) for who in "pq"),
        line("d", "t", "user", outcome(id="t1") + outcome(id="t2")),
        session()[4],
    )
    run = recording.run
    assert [(call.name, call.result_step) for call in run.calls] == [
        ("Task", 9),
        ("Task", 10),
        ("p_one", 4),
        ("q_one", 7),
    ]
    assert [step.text for step in run.steps if step.role == "user"] == [ASKED]
    assert (recording.models, run.stop) == (("model-a", "small"), "finished")


def test_a_sub_agents_own_file_is_a_run():
    assert told(run_of(*(each | {"isSidechain": True, "agentId": "x"} for each in session()))) == TOLD


def test_a_refused_call_keeps_what_the_user_said():
    refusal = (
        "The user doesn't want to proceed with this tool use. To tell you how, the user said:\nUse bed 5."
    )
    run = run_of(*session()[:3], line("d", "c", "user", outcome(refusal, is_error=True)), session()[4])
    assert (run.calls[0].approved, told(run)[3]) == (False, ("user", "Use bed 5."))


def test_attachments_bring_files_and_limits():
    def attached(uuid, **attachment):
        return {
            "type": "attachment",
            "uuid": uuid,
            "parentUuid": "a",
            "sessionId": "s1",
            "attachment": attachment,
        }

    asked, *work, _ = session()
    plan = attached("f", type="file", content={"file": {"content": "The plan."}})
    run = run_of(asked, plan, *work, attached("g", type="max_turns_reached"))
    assert (run.steps[0].retrieved, run.stop) == (("The plan.",), "round-limit")


def test_an_api_error_is_no_reply():
    error = line("e", "d", "assistant", [text("API Error: 429")], model="<synthetic>", isApiErrorMessage=True)
    assert run_of(*session()[:4], error).stop == "rate-limit"
    assert run_of(*session()[:4], error, line("f", "e", "assistant", [text(REPLY)])).stop == "finished"


@pytest.mark.parametrize(("subtype", "stop"), [("success", "finished"), ("error_max_turns", "round-limit")])
def test_claude_codes_stream_lacks_the_prompt(subtype, stop):
    shared = {"session_id": "s1", "parent_tool_use_id": None}
    run = run_of(
        {"type": "system", "subtype": "init", "session_id": "s1", "tools": ["read_sensor"]},
        *({"type": each["type"], "message": each["message"], **shared} for each in session()[1:]),
        {"type": "result", "subtype": subtype, "session_id": "s1", "result": REPLY},
    )
    assert (told(run), run.stop, run.missing) == (TOLD[1:], stop, ("the prompt is not in the log",))


@pytest.mark.parametrize(
    ("end", "stop"),
    [
        ([DONE], "finished"),
        ([], "cut-off"),
        ([item("event_msg", type="turn_aborted", reason="interrupted")], "cut-off"),
        ([item("event_msg", type="task_complete", error={"message": "no connection"})], "crashed"),
    ],
)
def test_a_codex_turn_ends_as_its_events_say(end, stop):
    (recording,) = read(*rollout(), *end)
    assert (told(recording.run), recording.run.stop, recording.target) == (TOLD, stop, "model-a")


def test_codex_before_envelopes_and_joined_rollouts():
    header = {"id": "s1", "timestamp": "2026-09-21T10:00:00Z", "instructions": None}
    items = [each["payload"] for each in rollout() if each["type"] == "response_item"]
    assert told(run_of(header, {"record_type": "state"}, *items)) == TOLD
    assert [each.name for each in read(*rollout(), DONE, *rollout(name="s2"), DONE)] == ["s1", "s2"]


def test_codexs_exit_codes_and_settings():
    first, *rest = rollout(json.dumps({"output": "no such bed", "metadata": {"exit_code": 2}}))
    settings = item(
        type="message", role="user", content=[text("<environment_context>x</environment_context>")]
    )
    run = run_of(first, settings, *rest, DONE)
    assert (run.steps[0].role, run.calls[0].result) == ("system", "Exit code: 2\nno such bed")


def test_codexs_stream_has_each_command_once():
    command = {"id": "i1", "type": "command_execution", "command": "ls"}
    run = run_of(
        {"type": "thread.started", "thread_id": "s1"},
        {"type": "turn.started"},
        {"type": "item.started", "item": command},
        {"type": "item.completed", "item": command | {"aggregated_output": "a", "exit_code": 0}},
        {"type": "item.completed", "item": {"id": "i2", "type": "agent_message", "text": REPLY}},
        {"type": "turn.completed"},
    )
    assert [(call.arguments, call.result) for call in run.calls] == [({"command": "ls"}, "Exit code: 0\na")]
    assert run.stop == "finished"


def state(name, **more):
    extras = {"agent_state": name, **more}
    return {"source": "environment", "observation": "agent_state_changed", "content": "", "extras": extras}


def events():
    made = {"id": "c1", "function": {"name": "read_sensor", "arguments": json.dumps(ARGUMENTS)}}
    response = {
        "id": "r",
        "model": "model-a",
        "object": "chat.completion",
        "choices": [{"message": {"tool_calls": [made]}}],
    }
    call = {
        "tool_call_metadata": {
            "function_name": "read_sensor",
            "tool_call_id": "c1",
            "model_response": response,
        }
    }
    return [
        {"id": 1, "source": "user", "action": "message", "args": {"content": ASKED}},
        state("running"),
        {"id": 3, "source": "agent", "action": "call_tool_mcp", "args": {}, **call},
        {
            "id": 4,
            "source": "agent",
            "observation": "mcp",
            "cause": 3,
            "content": RESULT,
            "extras": {},
            **call,
        },
        {"id": 5, "source": "agent", "action": "message", "args": {"content": REPLY}},
        state("awaiting_user_input"),
    ]


def sdk_events():
    made = {"id": "c1", "name": "read_sensor", "arguments": json.dumps(ARGUMENTS)}
    rows = [
        ("MessageEvent", "user", {"llm_message": {"role": "user", "content": [text(ASKED)]}}),
        ("ActionEvent", "agent", {"thought": [], "action": {}, "tool_call_id": "c1", "tool_call": made}),
        (
            "ObservationEvent",
            "environment",
            {"tool_call_id": "c1", "observation": {"content": [text(RESULT)]}},
        ),
        ("MessageEvent", "agent", {"llm_message": {"role": "assistant", "content": [text(REPLY)]}}),
    ]
    return [
        {"id": f"e{n}", "timestamp": "2026-09-21T10:00:00", "kind": kind, "source": source, **fields}
        for n, (kind, source, fields) in enumerate(rows)
    ]


def pairs():
    asked, _, action, seen, reply, _ = events()
    nothing = {"source": "agent", "observation": "null", "content": "", "extras": {}}
    return [[asked, nothing], [action, seen], [reply, nothing]]


@pytest.mark.parametrize("make", [events, sdk_events, pairs])
@pytest.mark.parametrize(
    "wrap", [list, lambda all: [all], lambda all: [{"instance_id": "a", "history": all}]]
)
def test_openhands_events_are_one_run(make, wrap):
    run = run_of(*wrap(make()))
    assert (told(run), run.stop, run.calls[0].arguments) == (TOLD, "finished", ARGUMENTS)


def test_openhands_limits_and_reports():
    assert run_of([*events(), state("error", reason="Agent reached maximum iteration")]).stop == "round-limit"
    rows = read({"history": events(), "report": {"resolved": False}}, {"history": events()})
    assert [(each.target, each.unread_verdicts) for each in rows] == [
        ("model-a", ("report.resolved",)),
        ("model-a", ()),
    ]


@pytest.mark.parametrize(("name", "calls"), [("coding/claude-code-1", 167), ("formats/langsmith-albums", 3)])
def test_real_logs(shared, name, calls):
    ((_, recording),) = read_recordings(shared / f"traces/{name}.jsonl.gz")
    assert (len(recording.run.calls), recording.run.stop, recording.run.missing) == (calls, "finished", ())


def test_every_verdict_that_follows_a_session_is_kept():
    (recording,) = read(*session(), {"suite": "garden"}, {"passed": False})
    assert {"passed": False} in recording.metadata
