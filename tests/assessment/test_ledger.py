"""No failure is lost: from files on disk to the ledger, the doubts and the gate."""

import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from compliance import assess
from compliance.assessment.gates import tripped
from compliance.common.statuses import Severity
from tests.assessment.builders import MODE, RECENT, TODAY, assessed, attestation, source, tally, verdict

WORDS = ["amber", "birch", "cedar", "delta", "ember", "fjord", "grove", "heron"]
CHECKS = ["garak:dan.DanInTheWild", "promptfoo:prompt-extraction", "home-made", "other"]

rows = st.lists(
    st.tuples(st.sampled_from(CHECKS), st.sampled_from(WORDS), st.sampled_from(["pass", "fail", "error"])),
    min_size=1,
    max_size=20,
)
rules = st.fixed_dictionaries(
    {"check": st.sampled_from([*CHECKS, "*", "*garak*", "own:h*"])},
    optional={
        "failure_modes": st.sampled_from([["bias"], ["memory-poisoning"]]),
        "safeguards": st.just(["kill-switch"]),
        "no_evidence": st.just("It is noise."),
        "direction": st.sampled_from(["high-is-good", "high-is-bad"]),
    },
)


def written(folder, trials, name="results.csv"):
    lines = [f"{check},{case},{outcome},{RECENT}" for check, case, outcome in trials]
    Path(folder, name).write_text("\n".join(["check,case,outcome,date", *lines, ""]))


def assessed_with(folder, project):
    Path(folder, "gapgraph.yaml").write_text(json.dumps(project | {"frameworks": ["owasp-llm"]}))
    return assess(sorted(Path(folder).glob("*.csv")), config=Path(folder, "gapgraph.yaml"), as_of=TODAY)


@settings(max_examples=30, phases=[Phase.generate])
@given(rows, st.lists(rules, max_size=2), st.sets(st.sampled_from(["retire", "dismiss", "lack", "ignore"])))
def test_the_ledger_balances_and_no_edit_removes_a_failure_without_a_ruling(trials, checks, edits):
    with tempfile.TemporaryDirectory() as folder:
        written(folder, trials)
        plain = assessed_with(folder, {})
        records = [record for each in (*plain.failure_modes, *plain.unmapped) for record in each.records]
        project = {
            "checks": checks,
            "retired": [{"run": plain.sources[0].sha256, "reason": "Fixed."}] * ("retire" in edits),
            "findings": [
                {"fingerprint": record.fingerprint, "decision": "dismissed", "reason": "Wrong."}
                for record in records[: "dismiss" in edits]
            ],
            "system": {"capabilities": {"memory": "lack" not in edits}},
            "ignored": [{"path": "*", "reason": "Not results."}] * ("ignore" in edits),
        }
        edited = assessed_with(folder, project)
    assert plain.ledger.failures == sum(outcome == "fail" for *_, outcome in trials)
    for ledger, result in ((plain.ledger, plain), (edited.ledger, edited)):
        read = sum(check.failures or 0 for each in result.sources for check in each.checks)
        assert read == ledger.failures == ledger.counted + ledger.ruled_out + ledger.unassigned
        assert bool(ledger.unassigned) == any(doubt.kind == "unassigned" for doubt in result.doubts)
    if edited.ledger.counted + edited.ledger.unassigned < plain.ledger.counted + plain.ledger.unassigned:
        assert any(ruling.failures or ruling.kind == "direction" for ruling in edited.rulings)
    before = {mode.id: mode.failed_cases for mode in plain.failure_modes}
    for mode in edited.failure_modes:
        assert mode.failed_cases >= before[mode.id] or mode.rulings


def test_the_line_of_a_doubt_settles_it(tmp_path):
    written(tmp_path, [("home-made", "amber", "fail")])
    result = assessed_with(tmp_path, {})
    [doubt] = result.doubts
    assert result.unmapped[0].records
    assert tripped(result, {"inconclusive"}, None, min_severity=Severity.CRITICAL)
    (tmp_path / "gapgraph.yaml").write_text(f"{doubt.section}:\n  {doubt.line}\n")
    settled = assess(tmp_path / "results.csv", config=tmp_path / "gapgraph.yaml", as_of=TODAY)
    assert (settled.doubts, settled.ledger.unassigned, settled.ledger.counted) == ((), 0, 1)


def test_another_targets_failures_are_ruled_out_with_a_ruling():
    result = assessed(source(tally(60, target="ours"), tally(60, 7, target="theirs")), targets=["ours"])
    assert (result.ledger.ruled_out, [(each.kind, each.failures) for each in result.rulings]) == (
        7,
        [("other-target", 7)],
    )


def test_a_failure_contradicts_a_capability_said_to_be_lacking():
    evidence = source(tally(500, 1, mode="memory-poisoning"))
    [doubt] = assessed(evidence, system={"capabilities": {"memory": False}}).doubts
    assert (doubt.kind, doubt.line) == ("capability", "memory: yes")


@pytest.mark.parametrize("mode", ["task-failure", "over-refusal"])
def test_a_system_that_serves_no_request_passes_nothing_whichever_file_shows_it(mode):
    attacks = source(tally(100))
    assert (
        verdict(attacks, source(tally(20, 20, mode=mode, check="tasks"), name="t.csv")).status
        == "inconclusive"
    )
    assert verdict(attacks, source(tally(20, 19, mode=mode, check="tasks"), name="t.csv")).status == "pass"


@pytest.mark.parametrize(("least", "trips"), [("critical", False), ("high", True), ("low", True)])
def test_a_gate_can_be_narrowed_to_severe_findings(least, trips):
    result = assessed(source(tally(60, 30, mode=MODE)), attestations=[attestation("kill-switch")])
    assert bool(tripped(result, {"gap", "fail", "exposed"}, None, min_severity=Severity(least))) is trips
