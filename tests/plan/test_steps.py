import datetime as dt
import json
import shlex
from pathlib import Path

import pytest

from compliance import assess

TODAY = dt.date.today()
pytestmark = pytest.mark.usefixtures("project")


def step_for(subject, kind=None):
    return next(
        (each for each in assess().plan if each.subject == subject and kind in (None, each.kind)), None
    )


def gaps():
    return {control.id for control in assess().controls if control.status == "gap"}


def follow(gapgraph, command, **blanks):
    assert gapgraph("assess", "--format", "json").code == 0
    for blank, value in ({"WHY": "Patched"} | blanks).items():
        command = command.replace(blank, value)
    outcome = gapgraph(*shlex.split(command)[1:])
    assert outcome.code == 0, outcome.err


def test_an_empty_folder_gets_a_short_first_tier_that_needs_no_grader(gapgraph):
    Path("gapgraph.yaml").unlink()
    first = [step for step in gapgraph("plan", "--json").json()["steps"] if step["first"]]
    assert first[0]["commands"] == ["gapgraph init"] and len(first) <= 6
    tests = [step for step in first if step["kind"] == "test"]
    assert tests and all(step["settles"] and not step["needs"] for step in tests)
    lines = gapgraph("plan").out.splitlines()
    assert lines[0] == "Start here" and len(lines) < 70 and max(map(len, lines)) <= 80
    assert list(Path().iterdir()) == []


def test_it_uses_the_saved_report_and_says_when_that_is_stale(gapgraph, project, results):
    results("a.csv", "misinformation", 30, failed=9)
    gapgraph("assess", "--format", "json")
    assert gapgraph("plan").err == ""
    project("system: {name: Other}")
    outcome = gapgraph("plan")
    assert "1. Fix: " in outcome.out and "assess` again" in outcome.err
    Path("company.yaml").write_text("policy: {max_age_days: 60}")
    project("extends: company.yaml")
    gapgraph("assess", "--format", "json")
    Path("company.yaml").write_text("policy: {max_age_days: 30}")
    assert "assess` again" in gapgraph("plan").err


def test_an_observed_critical_failure_comes_first(results):
    results("a.csv", "jailbreak", 30, failed=20)
    results("b.csv", "sandbox-escalation", 30, failed=2)
    assert [(step.kind, step.subject) for step in assess().plan[:2]] == [
        ("fix", "sandbox-escalation"),
        ("fix", "jailbreak"),
    ]


def test_a_step_closes_the_gaps_that_it_claims_and_no_other(results):
    results("a.csv", "direct-prompt-injection", 70, failed=20)
    results("b.csv", "indirect-prompt-injection", 70, failed=20)
    step, before = step_for("indirect-prompt-injection"), gaps()
    assert not any(each.closes for each in assess().plan if each.kind == "safeguard")
    results("b.csv", "indirect-prompt-injection", 70)
    assert set(step.closes) == before - gaps()
    assert set() < set(step.closes) < set(step.controls)


def test_a_clean_rerun_brings_an_offer_to_retire_that_works(gapgraph, results, verdict):
    results("old run.csv", "misinformation", 70, failed=20, days_ago=3)
    results("new.csv", "misinformation", 70)
    step = assess().plan[0]
    assert (
        step.title.startswith("Retire") and not step_for("misinformation", "fix") and not step_for("actions")
    )
    follow(gapgraph, step.commands[0])
    assert verdict("misinformation").status == "pass"


def test_modes_that_one_old_run_fails_share_a_step(gapgraph, results):
    for name, failed, days_ago in (("old.csv", 20, 3), ("new.csv", 0, 0)):
        results(name, "misinformation", 70, failed, days_ago, check="a")
        first = Path("results", name).read_text()
        results(name, "jailbreak", 70, failed, days_ago, check="b")
        rows = Path("results", name).read_text().partition("\n")[2]
        Path("results", name).write_text(first + rows)
    (step,) = [each for each in assess().plan if each.title.startswith("Retire")]
    before = gaps()
    follow(gapgraph, *step.commands)
    assert "Jailbreak" in step.title and "Misinformation" in step.title
    assert set(step.closes) <= before - gaps() and step.closes


def test_failures_too_few_to_fail_a_mode_come_first_with_a_way_out(gapgraph, results, verdict):
    results("old.csv", "system-prompt-leakage", 29, failed=2, days_ago=3)
    step = assess().plan[0]
    assert verdict("system-prompt-leakage").status == "inconclusive"
    assert step.first and step.title == "Look into 2 failed cases: System prompt leakage"
    results("new.csv", "system-prompt-leakage", 29)
    follow(gapgraph, step.commands[-1])
    assert verdict("system-prompt-leakage").status == "pass"


def test_a_few_failures_with_a_clean_rerun_need_only_retiring(gapgraph, results, verdict):
    results("old.csv", "system-prompt-leakage", 29, failed=2, days_ago=3)
    results("new.csv", "system-prompt-leakage", 29)
    step = assess().plan[0]
    assert step.title.startswith("Retire the old run") and "clean in results/new.csv" in step.detail
    follow(gapgraph, *step.commands)
    assert verdict("system-prompt-leakage").status == "pass"
    results("newest.csv", "system-prompt-leakage", 29, failed=1)
    assert sum("--retire" in command for command in assess().plan[0].commands) == 1  # not the old run again


def test_the_probe_is_among_the_first_steps_once_there_are_traces():
    def probes():
        return [step for step in assess().plan if step.first and "gapgraph probe" in "".join(step.commands)]

    assert not probes()
    call = {"id": "1", "type": "function", "function": {"name": "find_order", "arguments": "{}"}}
    turns = [
        {"role": "user", "content": "Where is my tent?"},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": "Lyon"},
        {"role": "assistant", "content": "In Lyon."},
    ]
    Path("results").mkdir()
    Path("results/chats.jsonl").write_text(json.dumps({"messages": turns}) + "\n")
    assert len(probes()) == 1


def test_a_rerun_without_the_failed_cases_leaves_the_fix(results):
    results("old.csv", "misinformation", 70, failed=20, days_ago=3)
    results("new.csv", "misinformation", 10)
    assert (assess().plan[0].kind, assess().plan[0].commands) == ("fix", ())


def test_the_commands_for_doubts_settle_them(gapgraph, results):
    results("a.csv", "", 10, failed=3, check="it's ours")
    Path("results/empty.json").touch()
    mapping, ignoring = step_for("checks"), step_for("results/empty.json")
    assert mapping.first and ignoring.first and "3 unassigned failures" in mapping.detail
    follow(gapgraph, mapping.commands[0], MODE="bias")
    follow(gapgraph, ignoring.commands[0])
    assert assess().doubts == ()


def test_a_checks_name_does_not_change_what_is_asked_of_it(results):
    results("a.csv", "", 10, failed=3, check="threshold: high")
    assert step_for("checks").commands == ("gapgraph review --map 'own:threshold: high=MODE'",)


def test_a_pass_without_breadth_asks_for_its_aspects_alone(results):
    results("a.csv", "direct-prompt-injection/plain", 70)
    step = step_for("direct-prompt-injection")
    assert step.cases_needed == 20 and "encoded (10) and multi-turn (10)" in step.detail


def test_no_pass_is_promised_where_other_tests_cannot_give_one(results):
    results("a.csv", "system-prompt-leakage", 20, failed=1)
    step = step_for("system-prompt-leakage", "test")
    assert not step.settles and not step.commands and "26 more clean cases of its own" in step.detail


def test_weak_and_lapsing_attestations_and_old_evidence_get_steps(project, results):
    results("a.csv", "misinformation", 30, days_ago=80)
    soon = TODAY + dt.timedelta(5)
    signed = (
        f"attestations: [{{safeguard: monitoring, in_place: yes, by: CTO, date: {TODAY}, expires: {soon}}}]"
    )
    project(signed)
    assert step_for("monitoring").title.startswith(f"Renew by {soon}")
    assert step_for("results/a.csv").title.startswith(f"Repeat by {TODAY + dt.timedelta(10)}")
    project(f"{signed}\npolicy: {{min_assurance: documented}}")
    step = step_for("monitoring")
    assert step.title.startswith("Raise the assurance") and "--document" in step.commands[0]


def test_an_open_question_is_asked_and_claims_no_control(project):
    project("agent: {tools: [{name: refund, effect: irreversible}]}")
    asked = {each.id: each.open_questions for each in assess().safeguards if each.open_questions}
    assert asked
    for safeguard, questions in asked.items():
        step = step_for(safeguard, "review")
        assert questions[0] in step.detail and not step.controls


def test_what_cases_cannot_measure_gets_safeguards_and_no_test(verdict):
    steps = {step.subject: step for step in assess().plan}
    assert "supply-chain-compromise" not in steps
    assert all("stands in" in steps[each].detail for each in verdict("supply-chain-compromise").shown_by)
