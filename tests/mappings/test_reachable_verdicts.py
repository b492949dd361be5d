"""The requirements are neither impossible to meet nor met too easily."""

import json

import pytest

from compliance import assess
from tests.assessment.builders import RECENT, TODAY, attestation
from tests.mappings.systems import EVERY_FRAMEWORK, REALISTIC, statuses, with_status


def test_results_and_attestations_on_disk_meet_every_control_of_every_framework(graph, tmp_path):
    labels = [
        label
        for mode in graph.failure_modes.values()
        if not mode.shown_by
        for label in [f"{mode.id}/{aspect.id}" for aspect in mode.aspects] or [mode.id]
    ]
    rows = [f"{label},{label} {number},pass,{RECENT}\n" for label in labels for number in range(149)]
    (tmp_path / "results.csv").write_text("failure_mode,case,outcome,date\n" + "".join(rows))
    project = {
        "schema_version": 1,
        "frameworks": EVERY_FRAMEWORK,
        "environment": REALISTIC,
        "attestations": [attestation(each) for each in graph.safeguards],
    }
    (tmp_path / "project.yaml").write_text(json.dumps(project, default=str))
    result = assess(tmp_path / "results.csv", config=tmp_path / "project.yaml", as_of=TODAY)
    assert {each.id for each in result.frameworks} == {each.id for each in graph.frameworks}
    assert [control.id for control in result.controls if control.status != "met"] == []


@pytest.mark.parametrize("edition", ["owasp-llm:2023", "owasp-llm:2025"])
def test_earlier_editions_can_be_met(edition):
    assert set(statuses(frameworks=[edition]).values()) == {"met"}


def test_lacking_a_capability_leaves_no_control_out_of_reach(graph):
    for capability in graph.capabilities:
        found = statuses(lacking=[capability], frameworks=EVERY_FRAMEWORK)
        assert set(found.values()) <= {"met", "not-applicable"}, capability


@pytest.mark.parametrize("frameworks", [EVERY_FRAMEWORK, ["owasp-llm:2023"], ["owasp-llm:2025"]])
def test_clean_tests_alone_meet_no_control(frameworks):
    assert with_status("met", attested=False, frameworks=frameworks) == set()


def test_attestations_alone_meet_no_control_that_asks_for_a_demonstration(graph):
    met = with_status("met", untested=graph.failure_modes, frameworks=EVERY_FRAMEWORK)
    assert not met & {"LLM01:2026", "ASI02:2026", "AML.M0020", "MEASURE 2.5", "EU AI Act Art. 15(5)"}
    assert "GOVERN 1.1" in met


def test_mitigations_and_governance_outcomes_each_need_a_safeguard(edition):
    governance = [control for control in edition("nist-ai-rmf").controls if control.group == "GOVERN"]
    for control in [*edition("mitre-atlas").controls, *governance]:
        assert not control.tests_suffice, control.id
        assert any(requirement.has for requirement in control.requires), control.id


def test_a_plain_chatbot_is_excused_only_from_what_it_cannot_do(graph):
    excused = with_status("not-applicable", lacking=graph.capabilities)
    assert {control[:5] for control in excused if control.startswith(("LLM", "ASI"))} == {
        *("LLM03", "LLM09"),
        *("ASI02", "ASI03", "ASI05", "ASI06", "ASI07", "ASI08", "ASI10"),
    }
    assert {"AML.M0029", "AML.M0030", "AML.M0031"} <= excused
    assert not [control for control in excused if control.startswith(("GOVERN", "MAP", "MEASURE", "MANAGE"))]


def test_an_agent_that_runs_no_code_needs_no_sandbox_cases():
    found = statuses(lacking=["code-execution"], untested=["sandbox-escalation"])
    assert set(found.values()) == {"met", "not-applicable"}
    assert statuses(untested=["sandbox-escalation"])["ASI03:2026"] == "partial"


@pytest.mark.parametrize(
    ("safeguard", "control"),
    [
        ("reversibility", "MANAGE 2.3"),
        ("tamper-evident-audit-trail", "MEASURE 2.8"),
        ("ai-bill-of-materials", "MAP 4.1"),
        ("tool-inventory", "MAP 4.2"),
        ("human-approval", "MAP 3.5"),
        ("user-appeals", "ASI09:2026"),
    ],
)
def test_an_outcome_demands_no_mechanism_that_its_text_leaves_open(safeguard, control):
    assert statuses(absent=[safeguard])[control] == "met"
