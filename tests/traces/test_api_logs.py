"""Logs of OpenAI's and Anthropic's APIs: chains, tool lists, stop reasons, dates, models and verdicts."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compliance.evidence.commands import read_evidence
from compliance.inputs.files import InputFile
from compliance.traces.formats.response_chains import continued_ids
from compliance.traces.reading import has_a_run_a_line
from tests.traces.logs import (
    ARGUMENTS,
    ASKED,
    REPLY,
    RESULT,
    SCHEMA,
    STEPS,
    SYSTEM,
    messages,
    read,
    run_of,
    say,
    told,
    write,
)

CALL = {"type": "function_call", "call_id": "c1", "name": "read_sensor", "arguments": json.dumps(ARGUMENTS)}
OUTPUT = {"type": "function_call_output", "call_id": "c1", "output": RESULT}


def exchange(id, previous, given, output, **request):
    request |= {"model": "model-a", "instructions": SYSTEM, "input": given, "previous_response_id": previous}
    return {
        "request": request,
        "response": {"id": id, "object": "response", "status": "completed", "output": output},
    }


def chain(name):
    return [
        exchange(f"{name}1", None, ASKED, [CALL]),
        exchange(f"{name}2", f"{name}1", [OUTPUT], [say("assistant", REPLY)]),
    ]


@given(st.permutations([*chain("a"), *chain("b"), exchange("c", "a1", [OUTPUT], [say("assistant", REPLY)])]))
def test_each_branch_of_a_chain_is_a_run_in_any_order(records):
    runs = [each.run for each in read(*records)]
    assert [told(run) for run in runs] == [STEPS] * 3
    assert {(run.stop, run.missing) for run in runs} == {("finished", ())}


def test_a_broken_or_circular_chain_is_kept_but_not_whole():
    assert run_of(exchange("b", "a", ASKED, [say("assistant", REPLY)])).missing
    assert run_of(exchange("a", "b", ASKED, [CALL]), exchange("b", "a", [OUTPUT], [])).missing


def test_a_file_with_a_chain_is_not_read_in_stretches():
    def is_split(*records):
        return has_a_run_a_line(InputFile.of("\n".join(map(json.dumps, records)).encode(), "log.jsonl"))

    assert is_split(chain("a")[0], chain("b")[0])
    assert not is_split({"messages": messages()}, *chain("a"))


@given(st.integers(1, 80))
def test_links_are_found_across_chunks(size):
    content = json.dumps(chain("a")).encode()
    assert set(continued_ids(content[at : at + size] for at in range(0, len(content), size))) == {"a1"}


FUNCTION = {"type": "function", "name": "read_sensor", "parameters": SCHEMA}


@pytest.mark.parametrize(
    ("tool", "output", "names", "more"),
    [
        ({"type": "namespace", "name": "farm", "tools": [FUNCTION]}, [], ["read_sensor"], False),
        ({"type": "web_search_2025_08_26"}, [], ["web_search"], False),
        ({"type": "computer_use_preview"}, [], ["computer"], False),
        ({"type": "mcp"}, [{"type": "mcp_list_tools", "tools": [FUNCTION]}], ["read_sensor"], True),
        (
            {"type": "tool_search"},
            [{"type": "tool_search_output", "tools": [FUNCTION]}],
            ["tool_search", "read_sensor"],
            True,
        ),
        ({"type": "browser_toolset_20260801"}, [], [], True),
    ],
)
def test_tool_lists(tool, output, names, more):
    run = run_of(exchange("a", None, ASKED, output, tools=[tool]))
    assert (list(run.offered), run.more_tools) == (names, more)


STOPS = {
    "finished": ["end_turn", "stop_sequence", "refusal", "stop", "STOP", "FinishReason.STOP", "stopstop"],
    "context-limit": ["max_tokens", "length", "model_context_window_exceeded"],
    "round-limit": ["max_messages"],
    "cut-off": [
        "server_timeout",
        "compaction",
        "schema_enforcement_failed",
        "content_filter",
        "tool_use",
        "new",
    ],
}


@pytest.mark.parametrize("stop", STOPS)
def test_stop_reasons(stop):
    for reason in STOPS[stop]:
        assert run_of({"messages": messages(), "stop_reason": reason}).stop == stop, reason


def test_a_status_is_a_stop_reason_only_where_it_speaks_of_the_run():
    stops = [run_of({"messages": messages(), "status": each}).stop for each in ("escalated", 200, "queued")]
    assert stops == ["finished", "finished", "cut-off"]


@pytest.mark.parametrize(
    "written",
    [
        "2026/12/20",
        "2026/12/20 09:30:00",
        "20.12.2026",
        "12/20/2026 9:30 PM",
        "Dec 20, 2026",
        "20 December 2026",
        "Sun, 20 Dec 2026 09:30:00 GMT",
        "2026-12-20 09:30:00 UTC",
        "Sun Dec 20 09:30:00 2026",
        20261220,
        "1797760000.5",
    ],
)
def test_dates_as_people_write_them(written):
    assert str(read({"messages": messages(), "date": written})[0].date) == "2026-12-20"


def test_an_ambiguous_date_is_not_guessed():
    (recording,) = read({"messages": messages(), "date": "03/04/2026"})
    assert recording.date is None
    assert "day or month" in recording.notes[0]


def source_of(tmp_path, *records):
    write(tmp_path / "log.jsonl", *records)
    (source,) = read_evidence(tmp_path / "log.jsonl").sources
    return source


def test_a_source_names_its_models_but_takes_no_system_for_one(tmp_path):
    assert source_of(tmp_path, *chain("a")).models == ("model-a",)
    assert source_of(tmp_path, {"model": "gpt-4o", "messages": messages()}).models == ("gpt-4o",)
    assert source_of(tmp_path, {"model": "greenhouse-bot", "messages": messages()}).models == ()


@pytest.mark.parametrize(
    ("records", "fields"),
    [
        ([{"messages": messages()}] * 101 + [{"messages": messages(), "passed": False}], ("passed",)),
        ([*messages(), {"verdict": "fail"}], ("verdict",)),
        ([{"runs": [{"messages": messages()}], "score": 0}], ("score",)),
        ([{"object": "response", "status": "failed", "input": ASKED, "output": []}], ()),
        ([each | {"success": False} if each["role"] == "tool" else each for each in messages()], ()),
        ([{"messages": messages(), "response": "failed"}], ()),
    ],
)
def test_verdicts_beside_a_run_are_noticed_and_nothing_else(tmp_path, records, fields):
    write(tmp_path / "log.jsonl", *records)
    doubts = [
        each.detail for each in read_evidence(tmp_path / "log.jsonl").doubts if each.kind == "unread-verdicts"
    ]
    assert len(doubts) == len(fields)
    assert all(field in detail for field, detail in zip(fields, doubts, strict=True))
