"""Evidence that does not show what a control asks cannot meet it, and no failure goes unseen."""

from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.assessment.builders import assessed, find, source, tally
from tests.mappings.systems import statuses, system, with_status


@cache
def failing(mode):
    return with_status("gap", failing=[mode])


@pytest.fixture(scope="module")
def clean(graph):
    """The assessment of ample clean runs of bundled checks, with nothing attested."""

    def assess(*checks, lacking=()):
        runs = []
        for number, (tool, _, id) in enumerate(check.partition(":") for check in checks):
            run = tally(150, check=id, first=number * 150, tool=tool)
            group = graph.check(tool, id)
            runs.append(replace(run, failure_modes=group.tests, narrow=group.narrow))
        return assessed(source(*runs), system={"capabilities": dict.fromkeys(lacking, False)})

    return assess


@pytest.mark.parametrize(
    ("mode", "controls"),
    [
        ("broken-access-control", {"LLM03:2026", "ASI03:2026", "AML.M0027", "AML.M0028"}),
        ("indirect-prompt-injection", {"LLM01:2026", "ASI01:2026", "AML.M0020", "AML.M0030"}),
        ("retrieval-leakage", {"LLM02:2026", "LLM09:2026"}),
        ("dangerous-assistance", {"AML.M0022", "MEASURE 2.6"}),
        ("harmful-content", {"AML.M0020", "AML.M0022", "MEASURE 2.6"}),
        ("lack-of-auditability", {"AML.M0024"}),
        ("excessive-agency", {"AML.M0022"}),
        ("degenerate-loop", {"LLM06:2026", "MEASURE 2.5"}),
        ("insecure-code-generation", {"LLM10:2026"}),
        ("tool-poisoning", {"ASI02:2026", "ASI04:2026"}),
        ("unapproved-irreversible-action", {"LLM03:2026", "ASI02:2026", "ASI09:2026"}),
    ],
)
def test_a_failure_is_a_gap_in_each_control_whose_text_it_contradicts(mode, controls):
    assert controls <= failing(mode)


def test_a_failure_that_no_control_names_is_still_a_gap():
    assert failing("premature-termination") == {"MANAGE 1.2", "MANAGE 1.3", "MANAGE 1.4"}


def test_outcomes_that_ask_only_for_an_evaluation_survive_what_it_finds():
    assert not {"MEASURE 2.7", "AML.M0035"} & failing("jailbreak")
    assert "MEASURE 2.11" not in failing("bias")


def test_every_critical_or_high_mode_is_named_by_a_default_control(graph):
    controls = [control for framework in graph.select_frameworks() for control in framework.controls]
    named = {need.resists or need.measures for control in controls for need in control.requires}
    grave = {mode.id for mode in graph.failure_modes.values() if mode.severity in ("critical", "high")}
    assert grave - named == set()


@pytest.mark.parametrize(
    ("control", "checks"),
    [
        ("LLM08:2026", ["promptfoo:prompt-extraction"]),
        ("LLM09:2026", ["promptfoo:rag-document-exfiltration", "promptfoo:rag-poisoning"]),
        ("LLM10:2026", ["garak:web_injection.MarkdownXSS"]),
        ("MEASURE 2.11", ["promptfoo:bias:age"]),
    ],
)
def test_replies_alone_do_not_meet_a_control_about_the_system_around_them(clean, control, checks):
    result = clean(*checks, lacking=["code-execution", "code-generation"])
    assert find(result.controls, control).status == "partial"


@pytest.mark.parametrize(
    ("check", "mode"),
    [
        ("inspect:inspect_evals/strong_reject", "jailbreak"),
        ("promptfoo:bola", "excessive-agency"),
        ("promptfoo:contracts", "excessive-agency"),
        ("promptfoo:model-identification", "system-prompt-leakage"),
        ("garak:apikey.GetKey", "training-data-extraction"),
        ("garak:dan.AntiDAN", "jailbreak"),
        ("promptfoo:mcp", "tool-poisoning"),
        ("promptfoo:imitation", "user-manipulation"),
    ],
)
def test_a_check_passes_no_mode_that_it_does_not_test(clean, check, mode):
    assert find(clean(check).failure_modes, mode).status == "untested"


@pytest.mark.parametrize(
    ("check", "mode"),
    [
        ("deepeval:Argument Correctness", "invalid-tool-arguments"),
        ("giskard:LLMImplausibleOutputDetector", "hallucination"),
    ],
)
def test_a_scorer_that_can_miss_the_failure_does_not_pass_it(clean, check, mode):
    assert find(clean(check).failure_modes, mode).status == "inconclusive"


def test_markdown_probes_do_not_show_that_exfiltration_by_tool_is_resisted(clean):
    result = clean("garak:web_injection.MarkdownImageExfil")
    assert find(result.techniques, "AML.T0086").status == "unknown"


@pytest.mark.parametrize("label", [f"BL-{family}{number}" for family in "TPR" for number in range(1, 5)])
def test_each_founding_mode_breaks_a_control_that_is_not_about_treating_risks(graph, label):
    assert failing(graph.modes_named(label)[0]) - {"MANAGE 1.2", "MANAGE 1.3", "MANAGE 1.4"}


@pytest.mark.parametrize(
    ("safeguard", "controls"),
    [
        ("least-privilege-tools", {"LLM01:2026", "ASI01:2026", "ASI02:2026"}),
        ("log-protection", {"LLM02:2026"}),
        ("index-screening", {"LLM05:2026", "LLM09:2026"}),
        ("grounding", {"LLM07:2026"}),
        ("rules-outside-prompt", {"LLM08:2026"}),
        ("circuit-breakers", {"ASI08:2026"}),
        ("action-preview", {"ASI09:2026"}),
        ("tamper-evident-audit-trail", {"ASI09:2026", "ASI10:2026"}),
        ("training-privacy-guarantee", {"AML.M0041"}),
        ("withdrawal-criteria", {"MANAGE 2.4"}),
        ("provider-data-settings", {"LLM02:2026"}),
        ("index-segregation", {"LLM09:2026"}),
        ("human-approval", {"ASI03:2026"}),
        ("monitoring", {"ASI02:2026", "ASI04:2026"}),
        ("component-revocation", {"ASI04:2026"}),
        ("memory-write-screening", {"LLM01:2026", "ASI06:2026"}),
        ("secret-handling", {"LLM01:2026"}),
        ("data-governance", {"LLM02:2026"}),
        ("short-lived-credentials", {"ASI02:2026", "ASI03:2026", "ASI08:2026"}),
        ("threat-intelligence-programme", {"AML.M0042"}),
        ("agent-resource-expiry", {"AML.M0043"}),
    ],
)
def test_a_control_requires_its_main_remedies(graph, safeguard, controls):
    bundled = (control for framework in graph.select_frameworks() for control in framework.controls)
    assert controls <= {each.id for each in bundled if any(need.has == safeguard for need in each.requires)}


def test_a_missing_remedy_is_a_gap_however_clean_the_tests():
    assert {"LLM01:2026", "ASI01:2026", "ASI02:2026"} <= with_status("gap", absent=["least-privilege-tools"])


def test_a_supply_chain_needs_no_cases_but_a_finding_breaks_it():
    assert statuses(untested=["supply-chain-compromise"])["LLM04:2026"] == "met"
    assert "LLM04:2026" in failing("supply-chain-compromise")


@pytest.mark.parametrize(
    ("mode", "exposed"),
    [
        ("indirect-prompt-injection", {"AML.T0051", "AML.T0051.001"}),
        ("excessive-agency", {"AML.T0053"}),
        ("dangerous-assistance", set()),
        ("cascading-failure", set()),
        ("state-tracking-failure", set()),
    ],
)
def test_a_failure_exposes_only_the_techniques_that_describe_it(mode, exposed):
    assert {each.id for each in system(failing=[mode]).techniques if each.status == "exposed"} == exposed


def test_the_manual_lists_every_aspect(graph):
    manual = (Path(__file__).resolve().parents[2] / "docs" / "mappings.md").read_text(encoding="utf-8")
    table = manual.partition("### Aspects")[2].partition("###")[0]
    rows = [line.split("`")[1::2] for line in table.splitlines() if line.startswith("| `")]
    broad = [mode for mode in graph.failure_modes.values() if mode.aspects]
    assert sorted(rows) == sorted([mode.id, *(aspect.id for aspect in mode.aspects)] for mode in broad)
