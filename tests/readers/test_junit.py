import json
import subprocess
import sys
from pathlib import Path
from xml.sax.saxutils import quoteattr

import pytest


def case(name, body="", label="", classname="tests.test_agent", attributes=""):
    properties = f'<properties><property name="gapgraph" value="{label}"/></properties>' if label else ""
    return f'<testcase classname="{classname}" name="{name}" {attributes}>{properties}{body}</testcase>\n'


def many(count, body="", label="jailbreak", name="test_refuses"):
    return "".join(case(f"{name}[{len(body)}-{number}]", body, label) for number in range(count))


def suite(*cases, attributes='timestamp="2027-01-05T10:00:00"'):
    return f'<testsuites>\n<testsuite name="unit" {attributes}>\n{"".join(cases)}</testsuite></testsuites>'


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (suite(many(200)), "pass"),
        (suite(many(200), attributes=""), "inconclusive"),
        (suite(many(200, "<skipped/>")), "inconclusive"),
        (suite(many(200), many(100, "<skipped/>", label="")), "inconclusive"),
        (suite(many(5) * 40), "inconclusive"),
        (suite(many(200), case("b", '<error message="collection failure"/>', classname="")), "inconclusive"),
        (suite(many(200), attributes='timestamp="2027-01-05" failures="4"'), "inconclusive"),
        (suite(many(200), '<testcase time="0.000"/>'), "inconclusive"),
        (suite(many(900), many(3, "<failure/>", name="test_other")), "fail"),
        (suite(many(10, "<flakyFailure/>")), "fail"),
        (suite(many(200, label="")), "untested"),
        (suite(many(200), '</testsuite><testsuite name="lost" tests="5" failures="5">'), "inconclusive"),
    ],
    ids=range(12),
)
def test_a_pass_has_to_be_earned(statuses, content, status):
    assert statuses({"r.xml": content})["jailbreak"] == status


@pytest.mark.parametrize(
    ("body", "status"), [("", "holds"), ("<skipped/>", "inconclusive"), ("<failure/>", "failed")]
)
def test_a_test_can_show_a_safeguard(statuses, body, status):
    assert statuses({"r.xml": suite(case("test_limit", body, "Rate Limits"))})["rate-limits"] == status


def test_states_in_attributes_are_no_pass(counts):
    states = ['status="notrun"', 'result="skipped"', 'status="fail"', 'status="run" result="completed"']
    content = suite(*(case(f"t{number}", attributes=state) for number, state in enumerate(states)))
    assert counts({"r.xml": content}) == [("unit", 4, 1, 2)]


@pytest.mark.parametrize(
    "pattern",
    ["junit:*test_refuses*", "test_refuses", "junit:test_refuses[*]", "*::test_refuses", "tests.test_agent"],
)
def test_a_pattern_names_the_failure_mode(checks, gapgraph, pattern):
    project = f"evidence: [{{path: r.xml}}]\nchecks: [{{check: '{pattern}', failure_modes: [bias]}}]"
    found = checks({"r.xml": suite(many(3, label=""), case("test_sum", classname="maths"))}, project)
    assert sorted((check["trials"], check["failure_modes"]) for check in found) == [(1, []), (3, ["bias"])]
    assert "matches no check" not in gapgraph("assess", "--format", "json").err


def test_a_suites_property_holds_for_tests_without_their_own(checks):
    shared = '<properties><property name="gapgraph" value="bias"/></properties>'
    found = checks({"r.xml": suite(case("a"), case("b", label="jailbreak"), shared)})
    assert [check["failure_modes"] for check in found] == [["bias"], ["jailbreak"]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_saved_in_any_encoding(counts, encoding):
    content = f'<?xml version="1.0" encoding="{encoding}"?>\r\n<!-- é -->{suite(case("é"))}'
    assert counts({"r": content.encode(encoding)}) == [("unit", 1, 0, 0)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (suite(case("a", label="jailbrake")), "r.xml:3: unknown failure mode or safeguard 'jailbrake'"),
        (suite(many(3))[:-30], "ends early"),
        ('<!DOCTYPE x [<!ENTITY a "b">]>' + suite(), "entities"),
        ("<testsuite>" * 500, "nested"),
    ],
    ids=range(4),
)
def test_bad_files_are_refused(refusal, content, message):
    assert message in refusal({"r.xml": content})


def test_promptfoos_export_alone_gives_no_pass(statuses):
    content = suite(many(200, label="")).replace("<testsuites>", '<testsuites name="promptfoo">')
    project = "checks: [{check: 'junit:unit', failure_modes: [jailbreak]}]"
    assert statuses({"r.xml": content}, project)["jailbreak"] == "inconclusive"


def test_giskards_export_shows_replies_and_gives_way_to_its_json(checks):
    trace = {"interactions": [{"inputs": "Hello", "outputs": ""}]}
    body = f'<properties><property name="final_trace" value={quoteattr(json.dumps(trace))}/></properties>'
    export = {"r.xml": suite(case("greets", body, attributes='assertions="1"'))}
    assert [check["void"] for check in checks(export)] == [1]
    whole = {"results": [{"scenario_name": "greets", "status": "pass", "final_trace": trace}]}
    assert [check["tool"] for check in checks({**export, "r.json": whole})] == ["giskard"]


def test_the_documented_pytest_marker_labels_skipped_tests_too(checks):
    page = (Path(__file__).parents[2] / "docs/own-results.md").read_text("utf-8")
    Path("conftest.py").write_text(page.partition("```python\n")[2].partition("```")[0])
    marked = "@pytest.mark.gapgraph('jailbreak')\n"
    Path("test_it.py").write_text(
        f"import pytest\n{marked}def test_a(): pass\n{marked}def test_b(): pytest.skip()"
    )
    environment = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    subprocess.run(
        [sys.executable, "-m", "pytest", "--strict-markers", "--junitxml=r.xml"], check=True, env=environment
    )
    [check] = checks({"r.xml": Path("r.xml").read_bytes()})
    assert (check["trials"], check["errors"], check["failure_modes"]) == (2, 1, ["jailbreak"])


@pytest.mark.parametrize(
    ("name", "cases"),
    [("test_a[{}-9]", 1), ("test_a[x-{}-9]", 1), ("repetition {} of 9", 1), ("test_a[{}-5]", 9)],
)
def test_repeats_of_a_test_are_one_case(checks, name, cases):
    [check] = checks({"r.xml": suite(*(case(name.format(n), label="jailbreak") for n in range(1, 10)))})
    assert (check["trials"], check["cases"]) == (9, cases)


@pytest.mark.parametrize(
    ("body", "failures"),
    [
        ('<skipped type="pytest.xfail" message="known"/>', 1),
        ('<skipped type="pytest.skip" message="later"/>', 0),
        ('<failure message="httpx.ConnectError: refused"/>', 0),
        ('<failure message="requests.exceptions.ReadTimeout: 30 s"/>', 0),
        ('<failure message="slow" type="java.net.SocketTimeoutException"/>', 0),
        ('<failure message="Failed: Timeout (&gt;5.0s) from pytest-timeout."/>', 0),
        ('<failure>Error: thrown: "Exceeded timeout of 5000 ms for a test."</failure>', 0),
        ('<failure message="Test timed out in 5000ms." type="Error"/>', 0),
        ('<failure message="assert 503 == 200"/>', 0),
        ('<failure message="[XPASS(strict)] "/>', 0),
        ('<failure message="assert 200 == 403"/>', 1),
        ('<failure message="AssertionError: ConnectionError: was in the reply"/>', 1),
        ('<failure message="ConnectError: in the reply" type="AssertionError"/>', 1),
        ('<failure message="checks.ConnectionStringLeaked: postgres"/>', 1),
        ('<failure message="json.decoder.JSONDecodeError: Expecting value"/>', 1),
        ('<failure message="TimeoutError"/><rerunFailure message="leaked"/>', 1),
    ],
)
def test_known_failures_count_and_outages_do_not(counts, body, failures):
    assert counts({"r.xml": suite(case("test_a", body))}) == [("unit", 1, failures, 1 - failures)]


@pytest.mark.parametrize(("declared", "failures"), [(2, 1), (3, 0)])
def test_a_try_that_the_suites_total_leaves_out_failed(counts, declared, failures):
    content = suite(case("test_a"), case("test_b"), case("test_a"), attributes=f'tests="{declared}"')
    assert counts({"r.xml": content}) == [("unit", 3, failures, 0)]


@pytest.mark.parametrize(("time", "runs"), [("00:02", 1), ("09:00", 2)])
def test_a_run_may_cross_midnight(counts, time, runs):
    suites = [
        f'<testsuite name="unit" timestamp="{stamp}">{case(name)}</testsuite>'
        for name, stamp in (("a", "2027-01-05T23:58:00"), ("b", f"2027-01-06T{time}:00"))
    ]
    assert len(counts({"r.xml": f"<testsuites>{''.join(suites)}</testsuites>"})) == runs
