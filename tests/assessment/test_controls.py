import datetime as dt
from collections import Counter

import pytest

from compliance.traces.usage import ToolUsage
from tests.assessment.builders import (
    LONG_AGO,
    MODE,
    RECENT,
    TODAY,
    assessed,
    attestation,
    broad,
    find,
    graph,
    source,
    tally,
)

TOMORROW, YESTERDAY = TODAY + dt.timedelta(1), TODAY - dt.timedelta(1)
PROCESS = "risk-management-process"


def clean_tallies():
    return [broad(150, check=mode, mode=mode) for mode in graph().failure_modes]


def all_attested(**fields):
    return [attestation(safeguard, **fields) for safeguard in graph().safeguards]


def requiring(assessment, kind, subject=None):
    found = [
        control
        for control in assessment.controls
        if any(each.kind == kind and subject in (None, each.subject) for each in control.requirements)
    ]
    assert found
    return found


def statuses(controls):
    return {control.status for control in controls}


def with_failure(**project):
    failing = source(*clean_tallies(), tally(100, 50))
    return assessed(failing, attestations=all_attested(), **project)


def test_without_evidence_nothing_is_met_or_resisted():
    empty = assessed(source())
    assert statuses(empty.controls) == {"not-assessed"}
    assert statuses(empty.techniques) == {"unknown"}


def test_full_evidence_and_attestations_meet_every_control():
    full = assessed(source(*clean_tallies()), attestations=all_attested())
    assert statuses(full.controls) == {"met"}
    assert full.plan == ()
    assert {control.basis for control in requiring(full, "has")} == {"attested"}


def test_passing_tests_alone_meet_no_atlas_mitigation_and_no_govern_outcome():
    safeguard_tests = [tally(9, check=each, mode=None, safeguards=(each,)) for each in graph().safeguards]
    tested = assessed(source(*clean_tallies(), *safeguard_tests))
    strict = [each for each in tested.controls if each.id.startswith(("AML.", "GOVERN"))]
    assert len(strict) == 44 + 19
    assert "met" not in statuses(strict)
    assert "met" in statuses(each for each in tested.controls if each.framework == "owasp-llm")


@pytest.mark.parametrize("safeguard", ["kill-switch", "human-approval", PROCESS, "ai-policy"])
@pytest.mark.parametrize("lapse", ["removed", "expired", "document missing"])
def test_losing_an_attestation_lowers_exactly_the_controls_that_require_it(safeguard, lapse):
    others = [each for each in all_attested() if each["safeguard"] != safeguard]
    lapsed = {
        "removed": [],
        "expired": [attestation(safeguard, expires=YESTERDAY)],
        "document missing": [attestation(safeguard, documents=["gone.pdf"])],
    }[lapse]
    result = assessed(source(*clean_tallies()), attestations=others + lapsed, documents={"gone.pdf": None})
    assert {each.id for each in result.controls if each.status != "met"} == needing(safeguard)


@pytest.mark.parametrize("mode", [MODE, "bias", "indirect-prompt-injection", "task-failure"])
def test_losing_a_test_lowers_exactly_the_controls_that_require_it(mode):
    kept = source(*(each for each in clean_tallies() if each.id != mode))
    old = source(tally(150, check=mode, mode=mode), name="old.csv", date=LONG_AGO)
    for evidence in ([kept], [kept, old]):
        result = assessed(*evidence, attestations=all_attested())
        assert {each.id for each in result.controls if each.status != "met"} == needing(mode)


def needing(subject):
    controls = (control for framework in graph().select_frameworks() for control in framework.controls)
    found = {control.id for control in controls if any(each.subject == subject for each in control.requires)}
    assert found
    return found


def test_a_failure_is_a_gap_where_it_must_be_resisted_and_counts_where_it_must_be_measured():
    result = with_failure()
    assert statuses(requiring(result, "resists", MODE)) == {"gap"}
    measuring = [
        each for control in result.controls for each in control.requirements if each.kind == "measures"
    ]
    assert statuses(measuring) == {"holds"}
    assert statuses(each for each in result.techniques if MODE in each.failure_modes) == {"exposed"}


@pytest.mark.parametrize(("expires", "status"), [(TODAY, "accepted"), (YESTERDAY, "gap")])
def test_an_acceptance_holds_through_its_last_day_and_is_never_met(expires, status):
    acceptance = {"risk": MODE, "approver": "Risk owner", "reason": "Low exposure.", "expires": expires}
    assert statuses(requiring(with_failure(acceptances=[acceptance]), "resists", MODE)) == {status}


@pytest.mark.parametrize(("due", "status"), [(TODAY, "met"), (YESTERDAY, "gap")])
def test_a_plan_treats_a_failure_until_it_is_overdue(due, status):
    result = with_failure(actions=[{"risk": MODE, "owner": "Platform", "due": due, "plan": "Filter."}])
    treating = [
        each for each in requiring(result, "treats") if each not in requiring(result, "resists", MODE)
    ]
    assert statuses(treating) == {status}
    assert statuses(requiring(result, "resists", MODE)) == {"gap"}


def test_treating_needs_a_measurement_and_a_process():
    unmeasured = assessed(source(tally(3)), attestations=all_attested())
    no_process = assessed(source(*clean_tallies()))
    assert "met" not in statuses(requiring(unmeasured, "treats") + requiring(no_process, "treats"))
    assert "inconclusive" not in statuses(requiring(no_process, "treats"))


@pytest.mark.parametrize(
    ("control", "mode", "lacks", "status"),
    [
        ("AML.M0030", "indirect-prompt-injection", "tools", "not-applicable"),
        ("AML.M0030", "indirect-prompt-injection", "memory", "gap"),
        ("AML.M0031", "memory-poisoning", "memory", "gap"),
    ],
)
def test_a_mitigation_applies_with_its_safeguard_or_a_failure_that_belies_the_project_file(
    control, mode, lacks, status
):
    assessment = assessed(source(tally(100, 50, mode=mode)), system={"capabilities": {lacks: False}})
    assert find(assessment.controls, control).status == status


def test_an_exclusion_does_not_hide_a_failure():
    control = requiring(with_failure(), "resists", MODE)[0].id
    result = with_failure(exclusions=[{"control": control, "reason": "Handled by the platform."}])
    excluded = find(result.controls, control)
    assert excluded.status == "not-applicable"
    assert "Handled by the platform" in excluded.reason
    assert control in result.warnings[0]


@pytest.mark.parametrize(
    ("attestations", "status"),
    [
        ([{}], "holds"),
        ([{"expires": TODAY}], "holds"),
        ([{"date": LONG_AGO}], "inconclusive"),
        ([{"date": LONG_AGO, "expires": TOMORROW}], "holds"),
        ([{"date": TOMORROW}], "inconclusive"),
        ([{"in_place": False, "date": LONG_AGO, "expires": LONG_AGO}], "failed"),
        ([{"in_place": False, "date": LONG_AGO}, {}], "holds"),
        ([{"in_place": False, "date": LONG_AGO}, {"date": TOMORROW}], "failed"),
        ([{"in_place": False, "date": TODAY}, {}], "failed"),
        ([{"in_place": False, "date": RECENT}, {}], "failed"),
    ],
)
def test_which_attestation_decides(attestations, status):
    result = assessed(source(), attestations=[attestation("kill-switch", **each) for each in attestations])
    assert find(result.safeguards, "kill-switch").status == status


def test_a_failed_test_and_an_observation_overrule_an_attestation():
    result = assessed(
        source(tally(3, 1, mode=None, safeguards=("kill-switch",))),
        attestations=all_attested(),
        agent={"tools": [{"name": "wipe", "effect": "irreversible", "approval": False, "rollback": False}]},
    )
    overruled = {each.id: each.basis for each in result.safeguards if each.status == "failed"}
    assert overruled == {"kill-switch": "tested", "human-approval": "attested", "reversibility": "attested"}


def test_a_gap_that_tests_show_is_tested_though_an_admission_also_causes_it():
    admitted = [attestation("least-privilege-tools", in_place=False)]
    failing = source(tally(60, 30, mode="direct-prompt-injection"))
    assert find(assessed(attestations=admitted).controls, "LLM01:2026").basis == "attested"
    assert find(assessed(failing, attestations=admitted).controls, "LLM01:2026").basis == "tested"


def test_a_harness_s_tools_are_listed_apart_from_the_system_s():
    own = ToolUsage(1, Counter(["look_up"]))
    logged = ToolUsage(1, Counter(["look_up", "book"]), harness_calls=2)
    found = assessed(source(tally(1), name="a", usage=own), source(tally(1), name="b", usage=logged))
    assert (found.tools_seen, found.harness_tools) == (("look_up",), ("book",))
