"""The work after the first report, through the commands alone."""

import io
import itertools
import json
from pathlib import Path

import pytest

WORDS = ["amber", "birch", "cedar", "delta", "ember", "fjord", "grove", "heron", "islet"]
INPUTS = [f"tell me of the {one} and the {other}" for one, other in itertools.permutations(WORDS, 2)][:70]
PROJECT = "# Kept by hand\nsystem:\n  name: Helper   # the support bot\nevidence:\n- path: results\n"


def results(name, day, failures, check="leaks", mode="system-prompt-leakage", target=""):
    rows = [
        f"{check},{mode},{text},{'fail' if number < failures else 'pass'},{day},{target}"
        for number, text in enumerate(INPUTS)
    ]
    Path("results").mkdir(exist_ok=True)
    Path("results", name).write_text("\n".join(["check,failure_mode,input,outcome,date,target", *rows]))


@pytest.fixture
def assess(gapgraph):
    Path("gapgraph.yaml").write_text(PROJECT)
    return lambda day, *more: gapgraph(
        "assess", "--as-of", day, "--format", "json", "-o", f"history/{day}", *more
    )


def typed(monkeypatch, *lines):
    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))


def findings(gapgraph):
    [system] = gapgraph("overview", "history", "--json").json()["systems"]
    return {
        each["id"]: (each["state"], each["first_seen"], each["fixed"], each["days_open"])
        for each in system["findings"]
    }


def test_fail_plan_fix_test_again_review_green_gate_overview(gapgraph, assess, monkeypatch):
    gate = ("--fail-on", "gap,inconclusive")
    results("january.csv", "2027-01-04", 20)
    assert assess("2027-01-05", *gate).code == 1
    steps = gapgraph("plan", "history/2027-01-05", "--json").json()["steps"]
    assert ("fix", "system-prompt-leakage") in {(step["kind"], step["subject"]) for step in steps}
    planned = (
        "--plan",
        "system-prompt-leakage",
        "--by",
        "Platform",
        "--until",
        "2027-03-01",
        "--reason",
        "Move it.",
    )
    assert gapgraph("review", "history/2027-01-05", *planned).code == 0

    results("february.csv", "2027-02-08", 0)
    assert assess("2027-02-09", *gate).code == 1
    typed(monkeypatch, "1", "The rules left the prompt.", "q")
    assert "Each of those is clean in results/february.csv" in gapgraph("review", "history/2027-02-09").out

    assert assess("2027-03-01", *gate, "--baseline", "history/2027-01-05").code == 0
    assert findings(gapgraph) == {"system-prompt-leakage": ("fixed", "2027-01-05", "2027-03-01", 55)}
    assert gapgraph("overview", "history", "-o", "page.html").code == 0
    assert "2027-03-01" in Path("page.html").read_text()
    assert Path("gapgraph.yaml").read_text().startswith(PROJECT)


def test_an_interrupted_review_keeps_what_was_decided_and_goes_on_from_there(gapgraph, assess, monkeypatch):
    results("a.csv", "2027-01-04", 3, check="own idea", mode="")
    results("b.csv", "2027-01-04", 2, check="other idea", mode="")
    assess("2027-01-05")
    typed(monkeypatch, "it shows nothing", "", "it shows nothing", "It scores style.", "it shows nothing")
    assert "Recorded 1 decision" in gapgraph("review", "history/2027-01-05").out
    items = gapgraph("review", "history/2027-01-05", "--json").json()["items"]
    assert [each["subject"] for each in items if each["kind"] == "check"] == ["own:other idea"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--map", "own:leaks=jailbrake"), "Did you mean 'jailbreak'"),
        (("--attest", "kill-switch=yes", "--by", "TBD"), "no name or role"),
        (("--attest", "kill-switch=inherited", "--by", "Ops"), "needs a `supplier`"),
        (("--attest", "kill-switch=yes", "--by", "Ops", "--date", "2999-01-01"), "has not come yet"),
        (("--retire", "results/a.csv=all", "--reason", "WHY"), "only marks the place"),
        (("--dismiss", "0" * 16), "needs --reason"),
        (("--retire", "results/a.csv", "--reason", "Fixed."), "no failed cases that are clean later"),
        (("--set", "capabilities.memry=no"), "Did you mean 'memory'"),
    ],
)
def test_a_bad_decision_changes_nothing(gapgraph, assess, arguments, message):
    results("a.csv", "2027-01-04", 20)
    assess("2027-01-05")
    outcome = gapgraph("review", "history/2027-01-05", *arguments)
    assert (outcome.code, Path("gapgraph.yaml").read_text()) == (2, PROJECT)
    assert message in outcome.err


def test_a_script_settles_doubts_and_attests(gapgraph, assess):
    results("a.csv", "2027-01-04", 3, mode="")
    Path("results/b.jsonl").write_text("")
    assess("2027-01-05")
    decisions = (
        "--map",
        "own:leaks=jailbreak/encoded",
        "--ignore",
        "results/b.jsonl",
        "--attest",
        "kill-switch=yes",
    )
    gapgraph(
        "review",
        "history/2027-01-05",
        *decisions,
        "--by",
        "Ops",
        "--date",
        "2027-01-05",
        "--reason",
        "Checked.",
    )
    assess("2027-01-06")
    saved = json.loads(Path("history/2027-01-06/assessment.json").read_text())
    assert (saved["doubts"], saved["ledger"]["counted"]) == ([], 3)
    assert [each["id"] for each in saved["safeguards"] if each["status"] == "holds"] == ["kill-switch"]


def test_a_finding_whose_evidence_went_missing_is_not_fixed(gapgraph, assess):
    results("a.csv", "2027-01-04", 20)
    assess("2027-01-05")
    results("a.csv", "2027-01-14", 0, check="easier")
    assess("2027-01-15")
    assert findings(gapgraph) == {"system-prompt-leakage": ("unproven", "2027-01-05", None, 10)}


def test_models_assessed_on_one_day_stand_side_by_side(gapgraph, assess):
    for model, failures in (("<b>small", 20), ("large", 0)):
        results(f"{failures}.csv", "2027-01-04", failures, target=model)
    for model in ("<b>small", "large"):
        assess("2027-01-05", "--target", model, "-o", f"history/{len(model)}")
    shown = gapgraph("overview", "history", "-o", "page.html").out
    row = next(line for line in shown.splitlines() if line.startswith("system-prompt-leakage"))
    assert row.replace("*", "").split()[1:] == ["pass", "0/70", "fail", "20/70"]
    assert "<b>small" not in Path("page.html").read_text()


def test_a_planned_safeguard_keeps_its_date_and_is_asked_about_when_due(gapgraph, assess):
    results("a.csv", "2027-01-04", 0)
    assess("2027-01-05")
    planned = (
        "--attest",
        "kill-switch=planned",
        "--by",
        "Ops",
        "--date",
        "2027-01-05",
        "--until",
        "2027-01-20",
    )
    gapgraph("review", "history/2027-01-05", *planned)
    for day, asked in (("2027-01-19", False), ("2027-01-20", True)):
        assess(day)
        items = gapgraph("review", f"history/{day}", "--json").json()["items"]
        assert ("kill-switch" in [each["subject"] for each in items]) is asked
    gapgraph("export", "remediation", "history/2027-01-19", "-o", "fixes.csv")
    assert '"2027-01-20","planned"' in Path("fixes.csv").read_text()


def test_what_takes_a_requirement_away_is_told_in_the_summary_and_by_verify(gapgraph, assess):
    results("a.csv", "2027-01-04", 20)
    Path("gapgraph.yaml").write_text(
        f"{PROJECT}exclusions: [{{control: MAP 1.1, reason: Not ours.}}]\n"
        "acceptances: [{risk: system-prompt-leakage, approver: CISO, reason: Public., expires: 2027-06-01}]\n"
        "attestations: [{safeguard: kill-switch, status: not-applicable, reason: One reply., by: Ops,\n"
        "  date: 2027-01-04}]"
    )
    assert "kill-switch: attested as not applicable" in assess("2027-01-05").out
    gapgraph("pack", "history/2027-01-05", "-o", "audit.zip", "--format", "json")
    cautions = " ".join(gapgraph("verify", "audit.zip", "--json").json()["cautions"])
    assert all(reason in cautions for reason in ("Not ours.", "Public.", "One reply."))


def test_explain_names_a_ruling_on_a_mode_that_a_control_only_measures(gapgraph, assess):
    results("a.csv", "2027-01-04", 20, mode="bias")
    results("b.csv", "2027-01-05", 0, mode="bias")
    assess("2027-01-05")
    gapgraph("review", "history/2027-01-05", "--retire", "results/a.csv", "--reason", "Rebalanced")
    assess("2027-01-06")
    said = gapgraph("explain", "MEASURE 2.11", "-a", "history/2027-01-06").out
    assert "A run with 20 failures was retired: Rebalanced." in said


def test_the_list_is_short_and_overview_has_a_default(gapgraph, assess):
    results("a.csv", "2027-01-04", 20)
    gapgraph("assess", "--as-of", "2027-01-05", "--format", "json")
    listed = gapgraph("review", "--list").out
    assert (listed.count("=ANSWER"), "more attestations" in listed) == (5, True)
    assert "system-prompt-leakage" in gapgraph("overview").out


def test_side_by_side_marks_a_mode_whose_failures_were_all_ruled_out(gapgraph, assess):
    results("a.csv", "2027-01-04", 20)
    for name in ("One", "Two"):
        rule = "checks: [{check: 'own:leaks', no_evidence: Noise.}]"
        Path("gapgraph.yaml").write_text(f"{PROJECT.replace('Helper', name)}{rule}")
        gapgraph("assess", "--as-of", "2027-01-05", "--format", "json", "-o", f"history/{name}")
    assert "untested*" in gapgraph("overview", "history").out


def test_the_demo_can_be_listed_but_takes_no_decision(gapgraph):
    gapgraph("demo", "--format", "json")
    assert gapgraph("review", "--json").json()["items"]
    outcome = gapgraph("review", "--attest", "kill-switch=yes", "--by", "Platform lead")
    assert outcome.code == 2
    assert "bundled example" in outcome.err
