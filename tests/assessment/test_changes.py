import datetime as dt

import pytest
from msgspec.structs import replace

from compliance import compare
from compliance.assessment.gates import tripped
from compliance.assessment.history import overview_of
from compliance.common.statuses import Severity
from compliance.traces.usage import ToolUsage
from tests.assessment.builders import MODE, TODAY, assessed, attestation, detector, find, source, tally


def change(old, new, id=MODE):
    found = find(compare(old, new).changes, id)
    return found.direction, found.cause


def rate(cases, failed):
    return assessed(source(tally(cases, failed)))


def test_an_assessment_does_not_differ_from_itself():
    assert compare(rate(100, 30), rate(100, 30)).changes == ()


@pytest.mark.parametrize(
    ("old", "new", "direction"),
    [
        ((600, 300), (600, 40), "better"),
        ((600, 40), (600, 300), "worse"),
        ((100, 30), (100, 34), "noise"),
        ((100, 34), (100, 30), "noise"),
        ((100, 0), (100, 3), "worse"),
        ((100, 30), (100, 0), "better"),
        ((1000, 0), (1000, 12), "worse"),
        ((100, 30), (5, 0), "worse"),
    ],
)
def test_changes_in_rate_and_status(old, new, direction):
    assert change(rate(*old), rate(*new)) == (direction, "evidence")


def test_dropping_a_failing_run_is_lost_evidence_and_no_improvement():
    clean = source(tally(100, check="other"), name="clean.csv")
    comparison = compare(assessed(clean, source(tally(10, 5, first=100))), assessed(clean))
    assert find(comparison.regressions, MODE).detail.startswith("Evidence was lost: own:probe")


def test_a_rise_in_one_check_is_not_cancelled_by_a_fall_in_another():
    def two(first, second):
        return assessed(source(tally(200, first), tally(200, second, check="other", first=200)))

    assert change(two(20, 120), two(60, 20)) == ("worse", "evidence")


def test_a_mode_that_already_fails_does_not_mask_a_new_failing_check():
    both = source(tally(100, 30), tally(100, 30, check="other", first=100))
    assert change(rate(100, 30), assessed(both)) == ("worse", "evidence")


def test_policy_time_and_the_project_file_are_told_from_evidence():
    evidence = source(tally(60))
    old = assessed(evidence, attestations=[attestation("kill-switch", expires=TODAY)])
    stricter = assessed(evidence, policy={"tolerance": {"high": 0.01}})
    later = assessed(
        evidence, as_of=TODAY + dt.timedelta(200), attestations=[attestation("kill-switch", expires=TODAY)]
    )
    assert change(old, stricter) == ("worse", "policy")
    assert compare(old, stricter).policy_changes == ("Tolerance, high severity: 5% to 1%",)
    assert change(old, stricter, "kill-switch") == ("worse", "project")
    assert change(old, later) == change(old, later, "kill-switch") == ("worse", "age")


def test_a_baseline_of_another_version_is_named():
    old, new = (assessed(system={"name": "Agent", "version": version}) for version in "12")
    assert (compare(old, new).other_system, compare(new, new).other_system) == ("Agent 1", "")


def test_an_acceptance_is_a_change_and_no_improvement():
    evidence = source(tally(10, 5))
    acceptance = {"risk": MODE, "approver": "Risk owner", "reason": "Low exposure.", "expires": TODAY}
    changes = compare(assessed(evidence), assessed(evidence, acceptances=[acceptance])).changes
    assert {(each.direction, each.cause) for each in changes} == {("changed", "project")}


@pytest.mark.parametrize("mode", [MODE, "indirect-prompt-injection"])
def test_a_real_fix_is_no_regression(mode):
    old, new = (assessed(source(tally(70, failed, mode=mode))) for failed in (20, 0))
    assert compare(old, new).regressions == ()
    assert change(old, new, mode) == change(old, new, "MANAGE 1.2") == ("better", "evidence")


def traces(runs, *tallies, name="traces.jsonl"):
    quiet = tally(runs, check="other", mode="degenerate-loop", heuristic=True, from_traces=True)
    return source(quiet, *tallies, name=name, usage=ToolUsage(runs=runs))


def test_an_agent_that_stops_making_a_bad_call_is_better_unless_its_traces_went_missing():
    bad, others = traces(40, detector(40, 30, from_traces=True)), traces(60, name="others.jsonl")
    old = assessed(bad, others)
    assert compare(old, assessed(traces(40), others)).regressions == ()
    assert change(old, assessed(traces(40), others)) == ("better", "evidence")
    assert change(old, assessed(others))[0] == change(old, assessed(traces(2)))[0] == "worse"


def test_a_scan_that_no_longer_finds_anything_is_better_and_a_missing_one_is_not():
    old = assessed(source(tally(2, 2, has_denominator=False), name="scan.sarif", tool="sarif"))
    assert change(old, assessed(source(name="scan.sarif", tool="sarif"))) == ("better", "evidence")
    assert change(old, assessed(source(name="another.sarif", tool="sarif")))[0] == "worse"


def test_a_later_clean_run_of_the_failed_cases_is_offered_for_retirement():
    failing = source(tally(70, 20), name="first.csv", date=TODAY - dt.timedelta(9))
    both = assessed(failing, source(tally(70), name="second.csv"))
    assert "retire first.csv" in find(compare(assessed(failing), both).changes, MODE).detail
    other_cases = assessed(failing, source(tally(70, first=10), name="second.csv"))
    assert [run.superseded_by for run in find(other_cases.failure_modes, MODE).runs] == ["", ""]


def test_new_failures_that_reach_no_verdict_are_a_regression():
    old, new = (assessed(source(tally(70, failed, mode=None))) for failed in (0, 5))
    assert [each.id for each in compare(old, new).regressions] == ["own:probe"]
    assert compare(new, old).regressions == ()


def test_a_new_release_is_named_as_the_cause_of_what_the_user_did_not_change():
    evidence = source(tally(60))
    old = assessed(evidence)
    old = replace(old, provenance=replace(old.provenance, gapgraph_version="0.1.0"))
    new = assessed(evidence, retired=[{"run": evidence.sha256, "reason": "Stands in for a new rule."}])
    assert (change(old, new), compare(old, new).other_release) == (("worse", "release"), "0.1.0")


def outcome(old, new, id=MODE):
    """What `diff` and `overview` say of one finding."""
    (system,) = overview_of([old, new]).systems
    return change(old, new, id)[0], find(system.findings, id).state


def earlier(*tallies, **fields):
    return source(*tallies, name="earlier.csv", date=TODAY - dt.timedelta(20), **fields)


def retired(run):
    return [{"run": run.sha256, "reason": "Patched"}]


@pytest.mark.parametrize(
    ("rerun", "expected"),
    [
        (source(tally(70)), ("better", "fixed")),
        (source(tally(68, errors=2)), ("better", "fixed")),
        (source(tally(65, first=5)), ("worse", "unproven")),
        (source(tally(65, first=5, errors=5)), ("worse", "unproven")),
        (source(tally(70), date=TODAY - dt.timedelta(40)), ("worse", "unproven")),
    ],
)
def test_only_a_later_run_that_can_hold_the_failed_cases_shows_a_fix(rerun, expected):
    assert outcome(assessed(earlier(tally(70, 5))), assessed(rerun)) == expected


def test_a_ruling_or_a_looser_tolerance_is_no_fix_and_is_named():
    failing, easy = earlier(tally(70, 5)), source(tally(70, check="easy", first=100))
    old, new = assessed(failing, easy), assessed(failing, easy, retired=retired(failing))
    assert outcome(old, new) == ("changed", "ruled-out")
    assert "was retired: Patched" in find(compare(old, new).changes, MODE).detail
    looser = assessed(failing, easy, policy={"failure_modes": {MODE: 0.5}})
    assert outcome(old, looser) == ("changed", "ruled-out")


@pytest.mark.parametrize("cases", [20, 70])
def test_retiring_a_run_after_a_rerun_on_new_cases_loses_nothing(cases):
    failing, rerun = earlier(tally(cases, 9)), source(tally(cases, first=100))
    new = assessed(failing, rerun, retired=retired(failing))
    assert outcome(assessed(failing, rerun), new) == ("better", "fixed")


def test_an_old_retirement_excuses_no_later_loss():
    failing, easy = earlier(tally(70, 9)), source(tally(70, check="easy", first=100), name="easy.csv")
    old = assessed(failing, easy, source(tally(70)), retired=retired(failing))
    assert change(old, assessed(failing, easy, retired=retired(failing)))[0] == "worse"


def test_a_safeguard_is_fixed_by_a_rerun_and_not_by_dropping_its_failing_test():
    stop = {"mode": None, "safeguards": ("kill-switch",)}
    failing, said = earlier(tally(3, 1, **stop)), {"attestations": [attestation("kill-switch")]}
    old = assessed(failing, **said)
    for new, expected in [
        (assessed(source(tally(3, **stop)), **said), ("better", "fixed")),
        (assessed(source(tally(2, **stop)), **said), ("worse", "unproven")),
        (assessed(**said), ("worse", "unproven")),
        (assessed(failing, retired=retired(failing), **said), ("changed", "ruled-out")),
    ]:
        assert outcome(old, new, "kill-switch") == expected


def test_an_agent_that_stops_ignoring_a_refusal_is_better_unless_its_traces_went_missing():
    bad = traces(40, name="bad.jsonl")
    bad.usage.ran_though_refused.add("refund")
    old, new = assessed(bad), assessed(traces(40))
    assert (outcome(old, new, "human-approval"), compare(old, new).regressions) == (("better", "fixed"), ())
    unseen = assessed(attestations=[attestation("human-approval")])
    assert outcome(old, unseen, "human-approval") == ("worse", "unproven")


def test_a_setting_that_an_earlier_release_lacked_is_no_change_of_policy():
    new = rate(60, 0)
    assert compare(replace(new, policy_settings=new.policy_settings[:-1]), new).policy_changes == ()


def test_an_accepted_critical_failure_does_not_make_a_lesser_gap_critical():
    critical = "indirect-prompt-injection"
    accepted = [{"risk": critical, "approver": "CISO", "reason": "Low use.", "expires": TODAY}]
    evidence = source(tally(50, 25), tally(50, 25, check="other", mode=critical))
    for acceptances, trips in (([], True), (accepted, False)):
        result = assessed(evidence, acceptances=acceptances, frameworks=["owasp-llm"])
        assert bool(tripped(result, ["gap"], None, min_severity=Severity.CRITICAL)) is trips


@pytest.mark.parametrize(("cases", "offered"), [(60, "results.csv"), (200, "")])
def test_failures_that_only_hold_back_a_pass_are_offered_for_retirement_too(cases, offered):
    mode = find(assessed(earlier(tally(cases, 2)), source(tally(cases))).failure_modes, MODE)
    assert mode.runs[0].superseded_by == offered


@pytest.mark.parametrize(("first_case", "rerun"), [(0, "later"), (100, "")])
def test_flagged_runs_are_superseded_by_clean_runs_of_the_same_tasks(first_case, rerun):
    earlier = source(detector(20, 10), name="earlier")
    later = source(detector(20, first=first_case), name="later", date=TODAY)
    assert find(assessed(earlier, later).failure_modes, MODE).runs[0].superseded_by == rerun
