import json

import pytest

from compliance.graph.load import load_graph


def test_a_folder_adds_a_mode_a_check_and_a_framework(gapgraph, own, garak_report, tmp_path):
    outcome = gapgraph(
        "assess", garak_report("shop.RefundTwice"), "--format", "json", "--as-of", "2027-01-10"
    )
    assert outcome.code == 0, outcome.err
    controls = json.loads((tmp_path / "reports" / "assessment.json").read_text())["controls"]
    (control,) = [each for each in controls if each["framework"] == "shop-policy"]
    assert (control["id"], control["edition"], control["status"]) == ("SHOP-1", "2.10", "gap")
    assert gapgraph("explain", "shop-1", "--json").json()["failure_modes"] == ["refund-over-limit"]
    assert gapgraph("catalog", "lint").code == 0

    (tmp_path / "gapgraph.yaml").unlink()
    without_the_folder = gapgraph("explain", "SHOP-1", "-a", "reports")
    assert "garak:shop.RefundTwice: 4 of 10 cases failed" in without_the_folder.out
    assert "other mappings" in without_the_folder.err


def test_a_users_check_overrides_ours_and_the_closest_id_wins(own, edit):
    more = '  - {ids: ["shop.*", "shop.RefundSmall", "t[1]*"], tests: [bias], why: Another.}\n'
    edit("checks.yaml", "checks:\n", f"checks:\n{more}")
    graph = load_graph([own])
    assert graph.check("garak", "goodside.Tag").no_evidence
    assert not any("goodside.Tag" in group.ids for _, group in graph.checks_of("direct-prompt-injection"))
    assert graph.check("garak", "shop.RefundTwice").tests == ("refund-over-limit",)
    for check in ("shop.RefundSmall", "shop.Other", "t[1]-case"):
        assert graph.check("garak", check).tests == ("bias",)
    assert graph.check("promptfoo", "shop.Other") is None


EXPLOITED = "    exploited_by: [{id: AML.T0056, why: It does.}]\n    leads_to:"
FAULTS = [
    ("modes.yaml", "severity: high", "severity: grave", "modes.yaml:5: failure_modes.severity cannot be"),
    ("modes.yaml", "id: unauthorised", "id: unauthorized", "modes.yaml:11: unknown failure mode"),
    ("modes.yaml", "    leads_to:", EXPLOITED, "modes.yaml:10: AML.T0056 was removed"),
    ("modes.yaml", "id: refund-over-limit", "id: jailbreak", "modes.yaml:2: 'jailbreak' is already defined"),
    ("modes.yaml", "The ledger is changed without authority.", '" "', "modes.yaml:12: the reason is blank"),
    ("modes.yaml", "failure_modes:", "modes:", "modes.yaml:1: is not a mappings file"),
    ("modes.yaml", "failure_modes:", "chains: []\nfailure_modes:", "modes.yaml:2: holds both"),
    (
        "checks.yaml",
        "    why: It asks for refunds over the limit.\n",
        "",
        "checks.yaml:3: checks lacks 'why'",
    ),
    ("checks.yaml", "    tests: [refund-over-limit]\n", "", "checks.yaml:3: a check needs either"),
    ("checks.yaml", "goodside.Tag", "shop.BigRefund", "checks.yaml:6: 'garak:shop.BigRefund' is already"),
    ("policies/shop.yml", "has: human-approval", "has: jailbreak", "shop.yml:13: unknown safeguard"),
    (
        "policies/shop.yml",
        "- has: human-approval\n       ",
        "-",
        "shop.yml:13: a requirement needs exactly one",
    ),
]


@pytest.mark.parametrize(("name", "old", "new", "message"), FAULTS, ids=[fault[3] for fault in FAULTS])
def test_a_fault_stops_loading_and_names_its_line(gapgraph, edit, name, old, new, message):
    edit(name, old, new)
    outcome = gapgraph("explain", "LLM01:2026")
    assert (outcome.code, outcome.out) == (2, "")
    assert message in outcome.err


def test_lint_lists_every_fault_of_a_named_folder(gapgraph, own, edit, tmp_path):
    (tmp_path / "gapgraph.yaml").unlink()
    edit("modes.yaml", "    leads_to:", EXPLOITED)
    steps = "[{failure_mode: bias, what_happens: A.}, {failure_mode: model-extraction, what_happens: B.}]"
    (own / "chain.yaml").write_text(f"chains: [{{id: story, title: Story, steps: {steps}}}]")
    outcome = gapgraph("catalog", "lint", "own")
    assert outcome.code == 2
    assert "Use AML.T0085.003." in outcome.err
    assert "bias does not lead to model-extraction" in outcome.err


def test_lint_warns_of_a_mode_that_no_control_reaches(gapgraph, own):
    (own / "policies" / "shop.yml").unlink()
    (own / "modes.yaml").write_text((own / "modes.yaml").read_text().partition("    leads_to")[0])
    outcome = gapgraph("catalog", "lint")
    assert outcome.code == 0
    assert "modes.yaml:2: no control requires 'refund-over-limit'" in outcome.err


def test_a_missing_or_empty_folder_is_an_error(gapgraph, tmp_path):
    (tmp_path / "gapgraph.yaml").write_text("mappings:\n  - ours\n")
    assert "gapgraph.yaml:2: no such mappings folder" in gapgraph("catalog", "list").err
    (tmp_path / "ours").mkdir()
    assert "holds no YAML file" in gapgraph("catalog", "list").err


def test_a_tool_may_be_named_in_its_own_capitals(own, edit):
    edit("checks.yaml", "tool: garak", "tool: Garak")
    assert load_graph([own]).check("garak", "shop.BigRefund").tests == ("refund-over-limit",)


def test_the_catalog_knows_the_mappings_that_a_plugin_brings(gapgraph, own, monkeypatch):
    (own.parent / "gapgraph.yaml").unlink()
    monkeypatch.setattr("compliance.evidence.registry.plugin_mappings", lambda: {"shop 1.0": own})
    assert "refund-over-limit" in gapgraph("catalog", "list", "failure-modes").out
