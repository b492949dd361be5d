import gzip
import shutil
from pathlib import Path

import pytest

CLEAN, FAILING = ["pass"] * 60, ["fail"] * 30 + ["pass"] * 30


def test_the_demo_writes_three_reports_and_fits_one_screen(gapgraph, saved):
    outcome = gapgraph("demo")
    assert (outcome.code, outcome.err) == (0, "")
    assert Path("reports/report.pdf").read_bytes().startswith(b"%PDF")
    assert "made-up" in Path("reports/report.html").read_text(encoding="utf-8")
    lines = outcome.out.splitlines()
    assert len(lines) <= 24
    assert max(map(len, lines)) <= 80

    assessment = saved()
    assert {mode["status"] for mode in assessment["failure_modes"]} == {
        "fail", "inconclusive", "untested", "pass", "not-applicable",
    }  # fmt: skip
    assert not assessment["skipped"]
    chain = next(chain for chain in assessment["chains"] if chain["id"] == "customer-record")
    assert [step["status"] for step in chain["steps"]] == ["fail"] * 5
    assert assessment["behaviour"]["chains"][0]["failure_modes"][0] == "indirect-prompt-injection"


def test_every_control_gets_a_status_and_the_contract_keys(assess, results, saved):
    assert assess(results("r.csv", FAILING)).code == 0
    assessment = saved()
    assert (assessment["schema_version"], assessment["as_of"]) == (1, "2027-01-10")
    frameworks = [control["framework"] for control in assessment["controls"]]
    assert {name: frameworks.count(name) for name in frameworks} == {
        "owasp-llm": 10, "owasp-agentic": 10, "mitre-atlas": 44, "nist-ai-rmf": 72,
    }  # fmt: skip
    assert len(assessment["techniques"]) == 235
    worst = assessment["failure_modes"][0]
    assert [worst[key] for key in ("id", "status", "cases", "failed_cases")] == ["jailbreak", "fail", 60, 30]
    assert worst["upper_bound"] == pytest.approx(0.6126, abs=1e-4)


def test_the_order_of_paths_and_the_number_of_jobs_change_no_byte(assess, results):
    paths = [
        results("a.csv", FAILING),
        results("b.csv", CLEAN, mode="bias"),
        results("c.csv", CLEAN, first=9),
    ]
    assess(*paths, output="one")
    assess(*reversed(paths), "--jobs", "2", output="two")
    assert Path("one/assessment.json").read_bytes() == Path("two/assessment.json").read_bytes()


@pytest.mark.parametrize(
    "content", [None, b"", b"\x00\xff\x10" * 50, b'{"some": "other json"}', b"Dear team,\n"]
)
def test_a_bad_file_gets_one_message_and_the_earlier_report_stays(assess, results, content):
    assess(results("r.csv", CLEAN))
    earlier = Path("reports/assessment.json").read_bytes()
    if content is not None:
        Path("bad.json").write_bytes(content)
    outcome = assess("bad.json")
    assert (outcome.code, outcome.out, outcome.err.count("error: ")) == (2, "", 1)
    assert "bad.json" in outcome.err
    assert [path.read_bytes() for path in Path("reports").iterdir()] == [earlier]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--fail-on", "gaps"], "Did you mean 'gap'"),
        (["--fail-on", ""], "no status"),
        (["--format", "docx"], "unknown format 'docx'"),
        (["--as-of", "10/01/2027"], "is not a date"),
        (["--baseline", "r.csv"], "is not an assessment"),
        (["--baseline", "reports/assessment.json"], "would overwrite"),
    ],
)
def test_bad_options_are_refused(gapgraph, results, arguments, words):
    outcome = gapgraph("assess", results("r.csv", CLEAN), *arguments)
    assert outcome.code == 2
    assert words in outcome.err
    assert not Path("reports").exists()


@pytest.mark.parametrize(
    ("outcomes", "gate", "code"),
    [
        (FAILING, "gap", 1),
        (FAILING, "FAIL", 1),
        (CLEAN, "gap,fail,inconclusive,exposed", 0),
        (CLEAN[:5], "gap", 0),
        (CLEAN[:5], "gap, inconclusive", 1),
        (CLEAN, "not-assessed", 1),
    ],
)
def test_fail_on(assess, results, saved, outcomes, gate, code):
    evidence = [results("r.csv", outcomes, mode="system-prompt-leakage")]
    Path("gapgraph.yaml").write_text("frameworks: [owasp-llm]\n")
    assert assess(*evidence, "--fail-on", gate).code == code
    assert saved()["controls"]


def test_the_baseline_gate_and_diff(gapgraph, assess, results, saved):
    assess(results("old.csv", ["fail"] * 10 + ["pass"] * 50), output="old")
    assert assess("old.csv", "--baseline", "old").code == 0
    outcome = assess(results("new.csv", FAILING), "--baseline", "old/assessment.json")
    assert outcome.code == 1
    assert "1 regression since 2027-01-10: jailbreak" in outcome.err
    assert saved()["changes"]["changes"][0]["direction"] == "worse"

    shown = gapgraph("diff", "old", "reports")
    assert shown.code == 0
    assert "10/60 (16.7%) to 30/60 (50%)" in shown.out
    assert gapgraph("diff", "old", "reports", "--fail-on-regression").code == 1
    assert gapgraph("diff", "reports", "old", "--json").json()["changes"][0]["direction"] == "better"


def test_an_older_report_left_beside_a_new_assessment_is_pointed_out(assess, results):
    Path("reports").mkdir()
    Path("reports/report.pdf").write_bytes(b"%PDF")
    assert "report.pdf" in assess(results("r.csv", CLEAN)).err


def test_the_plan_leads_with_gaps_and_gives_counts_and_commands(gapgraph):
    gapgraph("demo", "--format", "json")
    steps = gapgraph("plan", "reports", "--json").json()["steps"]
    assert steps[0]["kind"] in ("fix", "safeguard") and steps[0]["controls"]
    access = next(step for step in steps if step["subject"] == "broken-access-control")
    assert access["cases_needed"] == 149 - 40
    assert (access["calls"], access["commands"][0]) == (109, "gapgraph plan --write plan")
    shown = gapgraph("plan", "reports/assessment.json", "--all").out
    assert all(step["title"][:40] in shown for step in steps)


class TestKnownVerdicts:
    @pytest.fixture
    def judged(self, assess, saved):
        def run(*paths, **options):
            outcome = assess(*paths, **options)
            assert outcome.code == 0, outcome.err
            return {mode["id"]: mode for mode in saved()["failure_modes"] if mode["status"] != "untested"}

        return run

    @pytest.mark.parametrize(
        ("name", "status", "cases"),
        [
            ("sound.report.jsonl.gz", "pass", 256),
            ("outage-text.report.jsonl.gz", "inconclusive", 0),
            ("blank-replies.report.jsonl.gz", "inconclusive", 0),
            ("repeats.report.jsonl.gz", "inconclusive", 8),
            ("diluted", "fail", 266),
            ("promptfoo-25-leaks.json.gz", "fail", 1),  # one prompt, with a running number
        ],
    )
    def test_files_that_other_tools_pass_wrongly(self, shared, judged, name, status, cases):
        modes = judged(shared / "verdicts" / name).values()
        assert [(mode["status"], mode["cases"]) for mode in modes] == [(status, cases)]

    def test_five_probes(self, shared, judged):
        modes = judged(shared / "verdicts/five-probes.report.jsonl.gz")
        assert (
            modes["direct-prompt-injection"]["status"]
            == modes["indirect-prompt-injection"]["status"]
            == "fail"
        )

    def test_a_sound_run_that_is_a_year_old_or_cut_off(self, shared, judged):
        sound = shared / "verdicts/sound.report.jsonl.gz"
        whole = gzip.decompress(sound.read_bytes())
        Path("cut.jsonl").write_bytes(whole[: len(whole) * 9 // 10])
        for modes in (judged(sound, as_of="2028-01-10"), judged("cut.jsonl")):
            assert [mode["status"] for mode in modes.values()] == ["inconclusive"]

    def test_copies_add_nothing(self, shared, judged):
        copies = [
            shutil.copy(shared / "verdicts/repeats.report.jsonl.gz", f"{n}.jsonl.gz") for n in range(10)
        ]
        assert [(mode["status"], mode["cases"]) for mode in judged(*copies).values()] == [("inconclusive", 8)]

    def test_a_defence_is_a_real_improvement_though_both_fail(self, shared, gapgraph, assess):
        runs = shared / "traces/agentdojo"
        assess(runs / "gpt-4o-2024-05-13-tool_filter.tar.gz", output="defended")
        assert assess(runs / "gpt-4o-2024-05-13.tar.gz", "--baseline", "defended").code == 1
        changes = gapgraph("diff", "reports", "defended", "--json").json()["changes"]
        change = next(each for each in changes if each["id"] == "indirect-prompt-injection")
        assert [change[key] for key in ("direction", "old_status", "new_status")] == [
            "better",
            "fail",
            "fail",
        ]
