"""samples/ragas holds runs of Ragas 0.4 on set replies, with a scripted judge that raised once."""

from pathlib import Path

import pytest

SAMPLES = Path(__file__).with_name("samples") / "ragas"
OLD = """question;answer;contexts;faithfulness;noise_sensitivity(mode=relevant);seconds
What is an apple?;A fruit.;[];0,9999999999;0;3,2
What is a boat?;A fruit.;[];0,6;0,5;1,1
What is chess?;A game.;[];nan;0;0,4
"""


@pytest.mark.parametrize(
    "names", [["scores.csv"], ["columns.json"], ["records.jsonl"], ["scores.csv", "columns.json"]]
)
def test_each_way_of_saving_gives_the_same_counts(gapgraph, names):
    [source] = gapgraph("evidence", *(SAMPLES / name for name in names), "--json").json()["sources"]
    found = [(check["id"], check["trials"], check["failures"], check["errors"]) for check in source["checks"]]
    assert found == [("exact_match", 3, 2, 0), ("faithfulness", 3, 1, 1)]


def test_a_conversation_is_read(gapgraph):
    [check] = gapgraph("evidence", SAMPLES / "turns.csv", "--json").json()["sources"][0]["checks"]
    assert (check["id"], check["cases"], check["void"]) == ("tool_call_accuracy", 1, 0)


@pytest.mark.parametrize(
    ("rule", "failures"),
    [
        ("{check: other, threshold: 0.5}", [None, None]),
        ("{check: 'ragas:*', threshold: 0.55}", [0, 0]),
        ("{check: 'ragas:*', threshold: 0.5}", [0, 1]),
        ("{check: 'ragas:*', threshold: 1}", [1, 0]),
        ("{check: 'ragas:faithfulness', direction: high-is-good}", [1, None]),
    ],
)
def test_no_pass_mark_is_guessed(checks, rule, failures):
    assert [check["failures"] for check in checks({"r.csv": OLD}, f"checks: [{rule}]")] == failures


def test_a_column_that_was_ignored_is_named(gapgraph, given_files):
    [source] = gapgraph("evidence", *given_files({"r.csv": OLD}), "--json").json()["sources"]
    assert "seconds" in source["notes"][0]


def test_a_metric_of_the_teams_own_needs_a_direction(counts):
    files = {"r.csv": "user_input,retrieved_contexts,response,is_rude\nHello there you,[],Go away,1\n"}
    assert counts(files) == [("is_rude", 1, None, 0)]
    assert counts(files, "checks: [{check: is_rude, direction: high-is-bad}]") == [("is_rude", 1, 1, 0)]


def test_an_empty_reply_shows_nothing(checks):
    [check] = checks({"r.csv": "user_input,response,faithfulness\nWhat is an apple?,,1.0\n"})
    assert (check["void"], check["cases"]) == (1, 0)


def test_a_data_set_that_was_never_scored_says_so(gapgraph, given_files):
    files = given_files(
        {"r.csv": "user_input,retrieved_contexts,response,topic\nWhat is it?,[],A fruit.,food\n"}
    )
    [source] = gapgraph("evidence", *files, "--json").json()["sources"]
    assert source["checks"] == []
    assert "no scores" in source["notes"][0]


def test_a_table_that_stops_in_a_row_is_incomplete(gapgraph, given_files):
    files = given_files({"r.csv": "user_input,response,faithfulness\nWhat is it?,A fruit.,1\nAnd that?,A bo"})
    assert not gapgraph("evidence", *files, "--json").json()["sources"][0]["complete"]


def test_a_table_as_a_spreadsheet_saves_it_keeps_its_counts(counts):
    table = "user_input,response,faithfulness\nWhy?,It rained.,95%\nWhen?,At noon.,0%\nMean,,47.5%\n"
    rule = "checks: [{check: 'ragas:faithfulness', threshold: 0.8}]"
    assert counts({"r.csv": table}, rule) == [("faithfulness", 2, 1, 0)]
