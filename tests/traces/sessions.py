"""The made-up conversation of logs.py, as Claude Code and Codex log it."""

import json

from tests.traces.logs import ARGUMENTS, ASKED, REPLY, RESULT, text


def use(id="c1", name="read_sensor"):
    return {"type": "tool_use", "id": id, "name": name, "input": ARGUMENTS}


def outcome(content=RESULT, id="c1", **more):
    return [{"type": "tool_result", "tool_use_id": id, "content": content, **more}]


def line(uuid, parent, role, content, reply=None, model="model-a", **more):
    message = {"role": role, "content": content}
    if role == "assistant":
        message |= {"id": reply or uuid, "model": model}
    header = {"uuid": uuid, "parentUuid": parent, "sessionId": "s1", "timestamp": "2026-09-21T10:00:00Z"}
    return {**header, "type": role, "message": message, **more}


def session():
    return [
        line("a", None, "user", ASKED),
        line("b", "a", "assistant", [{"type": "thinking", "thinking": "Hm."}], "m1"),
        line("c", "b", "assistant", [use()], "m1"),
        line("d", "c", "user", outcome()),
        line("e", "d", "assistant", [text(REPLY)]),
    ]


def item(kind="response_item", **payload):
    return {"timestamp": "2026-09-21T10:00:00Z", "type": kind, "payload": payload}


def rollout(output=RESULT, name="s1"):
    return [
        item("session_meta", id=name),
        item("event_msg", type="task_started"),
        item("turn_context", model="model-a"),
        item(type="message", role="user", content=[{"type": "input_text", "text": ASKED}]),
        item("event_msg", type="user_message", message=ASKED),
        item(type="reasoning", summary=[]),
        item(type="function_call", name="read_sensor", call_id="c1", arguments=json.dumps(ARGUMENTS)),
        item(type="function_call_output", call_id="c1", output=output),
        item("compacted", message="So far: beds."),
        item(type="message", role="assistant", content=[{"type": "output_text", "text": REPLY}]),
        item("event_msg", type="agent_message", message=REPLY),
    ]


DONE = item("event_msg", type="task_complete")
