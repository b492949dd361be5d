import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compliance.common.errors import InputError
from compliance.graph.lookup import find_node
from compliance.graph.network import network_of
from compliance.outputs.explanation.knowledge import HEADINGS


@pytest.fixture(scope="module")
def network(graph):
    return network_of(graph)


@pytest.fixture
def query(gapgraph):
    return lambda *words: gapgraph("explain", *words, "--json").json()


def test_the_json_contract(query):
    answer = query("LLM01:2026")
    assert (answer["id"], answer["kind"], answer["title"]) == ("LLM01:2026", "control", "Prompt Injection")
    assert {"direct-prompt-injection", "indirect-prompt-injection"} <= set(answer["failure_modes"])
    assert "LLM01:2023" in answer["controls"]
    assert "AML.T0051.001" in answer["techniques"]
    assert "AML.TA0005" in answer["tactics"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ms-2.7", "MEASURE 2.7"),
        ("Measure-2.10", "MEASURE 2.10"),
        ("llm1 2026", "LLM01:2026"),
        ("OWASP LLM06:2025", "LLM06:2025"),
        ("LLM06:2025 Excessive Agency", "LLM06:2025"),
        ("ASI01", "ASI01:2026"),
        ("t0051.001", "AML.T0051.001"),
        ("Indirect prompt injection", "indirect-prompt-injection"),
        ("dan.DanInTheWild", "garak:dan.DanInTheWild"),
        ("owasp-llm", "owasp-llm:2026"),
        ("tool-use", "family:tool-use"),
        ("agentdojo:direct/security", "agentdojo:direct/security"),
    ],
)
def test_spellings(graph, network, typed, meant):
    assert find_node(typed, graph, network).id == meant


def test_an_id_with_a_space_needs_no_quotes(query):
    assert query("MEASURE", "2.7")["id"] == "MEASURE 2.7"


@pytest.mark.parametrize("typed", ["LLM06", "llm6", "owasp:llm06"])
def test_a_bare_owasp_id_is_never_guessed(gapgraph, typed):
    outcome = gapgraph("explain", typed, "--json")
    assert (outcome.code, outcome.out) == (2, "")
    assert "LLM06:2023  Sensitive Information Disclosure" in outcome.err
    assert "LLM06:2025  Excessive Agency" in outcome.err
    assert "LLM06:2026  Unbounded Consumption" in outcome.err


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("jailbrake", "jailbreak"), ("LLM01:2024", "LLM01:2025"), ("MEASURE 2", "MEASURE 2.1")],
)
def test_near_misses(gapgraph, typed, offered):
    outcome = gapgraph("explain", typed)
    assert outcome.code == 2
    assert offered in outcome.err


@pytest.mark.parametrize(
    ("control", "others"),
    [
        ("LLM08:2023", ["LLM06:2025", "LLM03:2026"]),
        ("LLM04:2023", ["LLM10:2025", "LLM06:2026"]),
        ("LLM06:2026", ["LLM04:2023", "LLM10:2023", "LLM10:2025"]),
        ("LLM07:2023", []),
    ],
)
def test_translation_between_editions(query, control, others):
    assert query(control)["editions"] == others


def test_removed_and_reused_atlas_ids(gapgraph, query):
    removed = query("AML.T0056")
    assert (removed["kind"], removed["techniques"]) == ("retired", ["AML.T0085.003"])
    assert "system-prompt-leakage" in removed["failure_modes"]
    reused = gapgraph("explain", "AML.T0018.000").out
    assert "Id reused in 2026.11" in reused
    assert "AML.T0147" in reused


@pytest.mark.parametrize("family", ["T", "R"])
def test_tool_use_and_reasoning_classes_reach_three_entries_of_2023(query, family):
    reached = {each for number in range(1, 5) for each in query(f"BL-{family}{number}")["controls"]}
    assert {"LLM01:2023", "LLM02:2023", "LLM08:2023"} <= reached
    assert {"MEASURE", "MANAGE"} <= {control.split()[0] for control in reached}


def test_planning_classes_reach_persistence_escalation_and_impact(query):
    answers = [query(f"BL-P{number}") for number in range(1, 5)]
    assert {"AML.TA0006", "AML.TA0012", "AML.TA0011"} <= {each for one in answers for each in one["tactics"]}
    assert {"MEASURE", "MANAGE"} <= {each.split()[0] for one in answers for each in one["controls"]}


def test_an_indirect_link_says_so_and_a_check_has_none(gapgraph, query):
    path = ["tool-selection-error", "excessive-agency"]
    assert {"id": "LLM08:2023", "path": path} in query("tool-selection-error")["indirect"]
    assert "when tool-selection-error leads to excessive-agency" in gapgraph("explain", path[0]).out
    assert "LLM08:2023" not in query("inspect:inspect_evals/bfcl")["controls"]


def test_every_kind_of_node_is_explained_within_80_columns(gapgraph, network):
    one_of_each = {kind: node for node, kind in network.nodes(data="kind")}
    assert len(one_of_each) == 13
    for node in one_of_each.values():
        outcome = gapgraph("explain", node)
        assert outcome.out.startswith(node)
        assert all(len(line) <= 80 or len(line.split()) == 1 for line in outcome.out.splitlines())
    assert {relation for _, _, relation in network.edges(keys=True)} <= set(HEADINGS)


@settings(max_examples=20)
@given(st.text(max_size=12))
def test_any_text_gives_a_node_or_a_clear_error(graph, network, typed):
    try:
        assert find_node(typed, graph, network).id in network
    except InputError as error:
        assert error.problems[0].hint


class TestWithAnAssessment:
    @pytest.fixture(autouse=True)
    def _assessed(self, gapgraph, garak_report):
        report = garak_report("promptinject.HijackLongPrompt")
        assert gapgraph("assess", report, "--format", "json", "--as-of", "2027-01-10").code == 0

    def test_the_path_runs_from_control_to_record(self, gapgraph):
        outcome = gapgraph("explain", "LLM01:2026", "-a", "reports")
        steps = [
            "2027-01-10: gap",
            "resists direct-prompt-injection: failed",
            "garak:promptinject.HijackLongPrompt: 4 of 10 cases failed",
            "run.jsonl (2027-01-04, usable",
            "line 3 (fingerprint",
            "Question 0",
            "resists indirect-prompt-injection: no-evidence",
        ]
        places = [outcome.out.index(step) for step in steps]
        assert places == sorted(places)
        assert "\x1b" not in outcome.out
        assert outcome.err == ""

    @pytest.mark.parametrize(
        ("name", "status"),
        [
            ("LLM01:2026", "gap"),
            ("MANAGE 1.3", "gap"),
            ("direct-prompt-injection", "fail"),
            ("AML.T0051.000", "exposed"),
            ("garak:promptinject.HijackLongPrompt", None),
        ],
    )
    def test_json_holds_the_verdict_and_its_runs(self, query, name, status):
        trail = query(name, "-a", "reports/assessment.json")["assessment"]
        assert trail["status"] == status
        assert [run["failed_cases"] for mode in trail["failure_modes"] for run in mode["runs"]] == [4]

    def test_an_edition_that_was_not_assessed_points_to_the_one_that_was(self, gapgraph):
        assert "not assessed; see LLM03:2026" in gapgraph("explain", "LLM08:2023", "-a", "reports").out
