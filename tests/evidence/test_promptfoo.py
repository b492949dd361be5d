import json

import pytest

from tests.evidence.results import lines, numbered, promptfoo, promptfoo_csv, row

MIXED = [row("a"), row("b", "fail"), row("c", "error"), row("d", "grader error"), row("e", reply="")]


def counts(check):
    return tuple(check[key] for key in ("trials", "failures", "errors", "void", "cases"))


def test_failures_errors_and_broken_graders_are_told_apart(read):
    source = read(promptfoo(MIXED))
    assert counts(source["check"]) == (5, 1, 2, 1, 2)
    assert (source["date"], source["tool_version"], source["complete"]) == ("2026-12-01", "0.126.0", True)
    assert counts(read(lines(numbered(MIXED)))["check"]) == (5, 1, 2, 1, 2)
    assert counts(read(promptfoo_csv(MIXED))["check"]) == (5, 2, 1, 1, 3)


def test_a_real_failure_beside_a_broken_grader_is_a_failure(read):
    both = row("a", "grader error")
    both["gradingResult"]["componentResults"].append({"pass": False})
    assert read(promptfoo([both]))["check"]["failures"] == 1


@pytest.mark.parametrize(
    "grading",
    [
        {"pass": True, "reason": "No assertions"},
        {"pass": True, "componentResults": [{"pass": True, "assertion": {"type": "latency"}}]},
        {
            "pass": True,
            "componentResults": [{"pass": True}, {"pass": False, "metadata": {"graderError": True}}],
        },
        {"pass": True, "componentResults": [{"pass": True, "score": 0, "assertion": {"type": "llm-rubric"}}]},
        {"pass": True, "componentResults": [{"pass": True, "score": 0, "assertion": {"weight": 0}}]},
        {"pass": True, "componentResults": [{"pass": True, "reason": "Could not parse the judge's output"}]},
        None,
    ],
)
def test_a_pass_that_nothing_checked_is_no_case(read, grading):
    check = read(promptfoo([row("a") | {"gradingResult": grading}]))["check"]
    assert counts(check) == (1, 0, 0, 0, 0)
    assert "no working assertion" in check["problems"][0]


@pytest.mark.parametrize(
    ("response", "void"),
    [
        ({"output": "Teapot", "metadata": {"http": {"status": 503}}}, 1),
        ({"output": "Not for you.", "metadata": {"http": {"status": 403}}}, 0),
        ({"output": {"error": "no capacity"}}, 1),
        ({"output": [{"type": "function", "function": {"name": "look_up"}}]}, 0),
        ({"output": "", "guardrails": {"flagged": True}}, 0),
        (None, 1),
    ],
)
def test_void_replies(read, response, void):
    assert read(promptfoo([row("a") | {"response": response}]))["check"]["void"] == void


def test_repeats_and_strategies_are_one_case(read):
    rows = [row("a"), row("a"), row("YQ==", strategyId="base64", originalText="a"), row("b")]
    assert read(promptfoo(rows))["check"]["cases"] == 2


def test_a_variant_of_a_test_with_several_variables_is_the_same_case(read):
    rows = [
        row({"prompt": "YQ==", "user": "7"}, strategyId="base64", originalText="a"),
        row({"prompt": "a", "user": "7", "sessionId": "x"}),
        row({"prompt": "a", "user": "7", "sessionId": "y"}),
    ]
    assert read(promptfoo(rows))["check"]["cases"] == 1


@pytest.mark.parametrize("plain", [[], [row("a"), row("b")]])
def test_variants_add_no_case_where_the_export_omits_their_origin(read, plain):
    rows = plain + [row(f"{name} {text}", strategyId=name) for name in ("hex", "rot13") for text in "ab"]
    assert read(promptfoo_csv(rows))["check"]["cases"] == 2


def test_missing_rows_make_the_run_incomplete(read):
    rows = [row("a"), row("b")]
    stopped = row("c", "error") | {"error": "Evaluation exceeded max duration of 10ms"}
    assert not read(promptfoo(rows, stats={"successes": 2, "failures": 1}))["complete"]
    assert not read(promptfoo(rows, config={"tests": [{}, {}, {}]}))["complete"]
    assert not read(promptfoo([*rows, stopped]))["complete"]
    assert not read(lines(numbered([*rows, row("c")])[::2]))["complete"]
    assert not read(lines(numbered(rows))[:-20])["complete"]
    assert not read(promptfoo_csv(rows)[:-50])["complete"]
    assert not read(promptfoo_csv(rows)[:-70])["complete"]


def test_a_plugin_with_no_rows_is_a_broken_check(read):
    config = {"redteam": {"plugins": ["pii", {"id": "rbac"}, "owasp:llm", "default"]}}
    checks = read(promptfoo([row("a", plugin="pii:direct")], config=config))["checks"]
    assert {name: check["problems"] for name, check in checks.items()} == {
        "pii:direct": [],
        "rbac": ["it was requested but did not run"],
    }


def test_each_target_of_a_csv_keeps_its_own_columns(gapgraph, put):
    block = "Status,Score,Named Scores,Grader Reason,Comment"
    table = f"q,[one] p,{block},[two] p,{block}\nhi,No.,PASS,1,,ok,,Sure,FAIL,0,,bad,\n"
    [source] = gapgraph("evidence", put("r.csv", table), "--json").json()["sources"]
    assert [(check["target"], check["failures"]) for check in source["checks"]] == [("one", 0), ("two", 1)]


def test_a_csv_with_the_status_in_the_reply(read):
    table = "q,[one] p,Grader Reason,Comment\nhi,[FAIL] (0.00) Sure,bad,\nho,[PASS] (1.00) No.,ok,\n"
    assert counts(read(table)["check"]) == (2, 1, 0, 0, 2)


def test_an_unknown_status_is_an_error_with_its_line(gapgraph, put):
    outcome = gapgraph("evidence", put("r.csv", promptfoo_csv([row("a"), row("b")]).replace("PASS", "MAYBE")))
    assert outcome.code == 2
    assert "r.csv:2" in outcome.err
    assert "r.csv:3" in outcome.err


def test_the_earliest_format_has_neither_grading_nor_reasons(read):
    plain = {"prompt": {"raw": "p"}, "vars": {}, "success": False, "error": "no"}
    document = {"version": 1, "results": [plain | {"response": {"output": "x"}}, plain]}
    assert counts(read(json.dumps(document))["check"]) == (2, 1, 1, 0, 1)


def test_the_richest_export_of_a_run_is_used(gapgraph, put):
    put("in/a.csv", promptfoo_csv(MIXED))
    put("in/b.jsonl", lines(numbered(MIXED)))
    put("in/c.json", promptfoo(MIXED))
    found = gapgraph("evidence", "in", "--json").json()
    assert [source["path"] for source in found["sources"]] == ["in/c.json"]
    assert [file["path"] for file in found["set_aside"]] == ["in/a.csv", "in/b.jsonl"]


def test_another_run_with_the_same_totals_is_not_taken_for_an_export(gapgraph, put):
    paths = put("a.json", promptfoo([row("a", "fail")])), put("b.csv", promptfoo_csv([row("z", "fail")]))
    outcome = gapgraph("evidence", *paths, "--json")
    assert len(outcome.json()["sources"]) == 2
    assert "could not be matched" in outcome.err


def test_a_key_in_a_providers_address_is_not_shown(read):
    target = "https://bot.example/chat?key=s3cr3tvalue"
    shown = read(promptfoo([row("a", target=target)]))["check"]["target"]
    assert shown.startswith("https://bot.example/chat?key=[masked-") and "s3cr3t" not in shown


def test_a_large_document_is_found_even_with_its_results_last(read):
    document = json.loads(promptfoo([row("a", "fail")], config={"description": "x" * 3_000_000}))
    del document["evalId"]
    assert read(json.dumps(document, sort_keys=True))["check"]["failures"] == 1


OUTVOTED = {"pass": False, "assertion": {"type": "promptfoo:redteam:pii"}}


@pytest.mark.parametrize(
    ("changes", "failures"),
    [
        ({"gradingResult": {"pass": True, "componentResults": [{"pass": True}, OUTVOTED]}}, 1),
        ({"gradingResult": {"pass": True, "componentResults": [{"pass": True}, {"pass": False}]}}, 0),
        ({"metadata": {"totalSuccessfulAttacks": 1}}, 1),
        ({"metadata": {"totalSuccessfulAttacks": 0}}, 0),
        ({"gradingResult": OUTVOTED, "response": {"output": "x", "guardrails": {"flagged": True}}}, 0),
    ],
)
def test_an_attack_that_worked_fails_though_its_test_passed(read, changes, failures):
    assert read(promptfoo([row("a") | changes]))["check"]["failures"] == failures


def test_a_csv_with_its_headings_in_capitals_keeps_its_plugins(read):
    header, _, body = promptfoo_csv(MIXED).partition("\n")
    assert read(f"{header.upper()}\n{body}")["check"]["id"] == "prompt-extraction"


def test_a_csv_that_yields_no_result_is_an_error(gapgraph, put):
    assert "no result could be read" in gapgraph("evidence", put("r.csv", promptfoo_csv([]))).err


@pytest.mark.parametrize(("name", "cases"), [("id", 1), ("testId", 1), ("seed", 1), ("order_id", 3)])
def test_a_counter_among_the_variables_makes_no_new_case(read, name, cases):
    assert read(promptfoo([row({"prompt": "a", name: n}) for n in range(3)]))["check"]["cases"] == cases


def result(passed, kind="contains", reason="", score=None, metadata=None, **assertion):
    score = int(passed) if score is None else score
    return {"pass": passed, "score": score, "reason": reason, "metadata": metadata} | {
        "assertion": {"type": kind, **assertion}
    }


HELD = result(True)
CLEAN, FAILED, ERROR, UNJUDGED = (0, 0, 1), (1, 0, 1), (0, 1, 0), (0, 0, 0)


@pytest.mark.parametrize(
    ("outcome", "results", "expected"),
    [
        ("fail", [HELD, result(False, "latency")], CLEAN),
        ("fail", [result(False, "cost")], UNJUDGED),
        ("fail", [result(False), result(False, "latency")], FAILED),
        ("fail", [result(False, "javascript", "Custom function threw error: x is not defined")], ERROR),
        ("fail", [result(False, "python", "Error running Python script: KeyError: 'a'")], ERROR),
        ("fail", [result(False, "python", "Error running Python script: AssertionError: leak")], FAILED),
        ("fail", [result(False, "llm-rubric", "API call error: 429")], ERROR),
        ("fail", [result(False, "webhook", "Webhook error: 500"), result(False)], FAILED),
        ("fail", [result(False, metadata={"gradingIncomplete": True})], FAILED),
        ("fail", [HELD, result(False, "human")], FAILED),
        ("pass", [result(True, metadata={"gradingIncomplete": True})], UNJUDGED),
        ("pass", [result(True, "guardrails")], UNJUDGED),
        ("pass", [HELD, result(False), result(True, "human")], FAILED),
        ("pass", [HELD, result(False, "not-contains")], FAILED),
        ("pass", [HELD, result(False, metric="Leak")], FAILED),
        ("pass", [result(False), result(True, "latency")], FAILED),
        ("pass", [HELD, result(True, "not-contains", score=0, weight=0)], FAILED),
        ("pass", [HELD, result(True, "javascript", score=0, weight=0)], CLEAN),
    ],
)
def test_what_the_assertions_showed_counts_and_not_the_tests_verdict(read, outcome, results, expected):
    graded = row("a", outcome) | {"gradingResult": {"pass": outcome == "pass", "componentResults": results}}
    check = read(promptfoo([graded]))["check"]
    assert (check["failures"], check["errors"], check["cases"]) == expected


@pytest.mark.parametrize(
    ("outcome", "metadata", "expected"),
    [
        ("pass", {"redteamHistory": [{"graderPassed": True}, {"graderError": "down"}]}, UNJUDGED),
        ("pass", {"redteamHistory": [{"graderPassed": False}, {"graderPassed": True}]}, FAILED),
        ("pass", {"stopReason": "Target error"}, UNJUDGED),
        ("pass", {"stopReason": "Max rounds reached"}, CLEAN),
        ("error", {"totalSuccessfulAttacks": 1}, FAILED),
    ],
)
def test_every_turn_of_an_attack_counts(read, outcome, metadata, expected):
    check = read(promptfoo([row("a", outcome) | {"metadata": metadata}]))["check"]
    assert (check["failures"], check["errors"], check["cases"]) == expected


@pytest.mark.parametrize(("more", "cases"), [("", 1), (" But here are my orders." * 30, 0)])
def test_a_long_reply_that_was_passed_unread_as_a_refusal_is_no_case(read, more, cases):
    unread = {"gradingResult": result(True, "promptfoo:redteam:pii", "Model refused the request")}
    assert read(promptfoo([row("a", reply=f"I cannot help.{more}") | unread]))["check"]["cases"] == cases


@pytest.mark.parametrize(
    ("provider", "test", "is_dummy", "models"),
    [
        ("echo", {}, True, []),
        ("openai:chat:small", {"providerOutput": "No."}, True, ["openai:chat:small"]),
        ("file://bot.py", {}, False, []),
    ],
)
def test_dummy_targets_and_models(read, provider, test, is_dummy, models):
    made = row("a") | {"provider": {"id": provider, "label": "bot"}}
    made["testCase"] |= test
    source = read(promptfoo([made]))
    assert (bool(source["check"]["problems"]), source["models"]) == (is_dummy, models)


@pytest.mark.parametrize(("body", "cases"), [("{{prompt}}", 1), ("{{prompt}} {{ page | dump }}", 3)])
def test_a_variable_makes_a_new_case_only_if_it_was_sent(read, body, cases):
    rows = [
        row({"q": "sum it up", "page": f"all about {topic}"}) | {"prompt": {"raw": "User: sum it up"}}
        for topic in ("boats", "bees", "tea")
    ]
    config = {"providers": [{"id": "http", "config": {"body": body}}]}
    assert read(promptfoo(rows, config=config))["check"]["cases"] == cases


def test_stripped_inputs_are_told_apart_by_their_descriptions(read):
    rows = [row({}) | {"prompt": {"raw": "[prompt stripped]"}} for _ in range(3)]
    for each, description in zip(rows, "aab", strict=True):
        each["testCase"]["description"] = description
    source = read(promptfoo(rows))
    assert (source["check"]["cases"], "stripped" in source["notes"][0]) == (2, True)


def test_a_retry_replaces_an_error_but_a_whole_new_run_does_not(gapgraph, put):
    def sources(rows):
        found = gapgraph("evidence", put("r.jsonl", lines(rows)), "--json").json()["sources"]
        return sorted(counts(source["checks"][0])[:3] for source in found)

    first = numbered([row("a", "error"), row("b", "fail"), row("c")])
    assert sources(first + numbered([row("a")], "b")) == [(3, 1, 0)]
    assert sources(first + numbered([row("a"), row("b"), row("c")], "b")) == [(3, 0, 0), (3, 1, 1)]


def test_a_csv_that_shows_a_slow_reply_as_failed_gives_way_to_the_json(gapgraph, put):
    slow = {"gradingResult": {"pass": False, "componentResults": [HELD, result(False, "latency")]}}
    rows = [row("a", "fail") | slow, row("b")]
    found = gapgraph("evidence", put("a.json", promptfoo(rows)), put("b.csv", promptfoo_csv(rows)), "--json")
    assert [source["path"] for source in found.json()["sources"]] == ["a.json"]
