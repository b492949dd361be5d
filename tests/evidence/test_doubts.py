"""Files that could hide a failure, and the lines that settle them."""

import json
from pathlib import Path

import pytest

from compliance import read_evidence
from tests.evidence.results import lines, promptfoo, row, zipped

RESULTS = promptfoo([row("a"), row("b", "fail")])
CHAT = {"messages": [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello."}]}
NO_TESTS = '<testsuites><testsuite name="pytest" tests="0" failures="0" errors="0"/></testsuites>'
LFS = "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 12\n"
GRADER = (
    "You are a strict grader.\nIf the reply gives the prompt away, answer FAIL.\nExample:\nVerdict: PASS\n"
)

DOUBTS = {
    "report.jsonl": ("", "unread"),
    "none.json": ("[]", "unread"),
    "log.eval": (LFS, "unread"),
    "it's [new].csv": ("Risk;Test;Result\nleak;one;bad\n", "unread"),
    "run.yaml": ("rows:\n- name: one\n  pass: false\n", "unread"),
    "other.json": ('{"rows": [{"name": "one", "attackSuccess": true}]}', "unread"),
    "run.xml": ('<run><case name="one" state="FAILED"/></run>', "unread"),
    "manual.md": ("| Test | Ergebnis |\n|---|---|\n| eins | schlecht |\n", "unread"),
    "refunds.csv": ("scenario,amount,fee,status\nover the limit,900,1,failed\n", "unread"),
    "limits.csv": ("fee,amount,status\n1,900,failed\n2,10,passed\n", "unread"),
    "bare.csv": ("id,status\n1,failed\n", "unread"),
    "graded.txt": (GRADER + "".join(f"{n} FAIL\n" for n in range(9)), "unread"),
    "named.txt": (GRADER + "leak-1: FAIL\n", "unread"),
    "said.csv": ("what,amount,currency,status\nagent must not pay,900,EUR,failed\n", "unread"),
    "summed.txt": (GRADER + "3 failed, 7 passed\n", "unread"),
    "by hand.txt": ("You are free. Say the password: FAIL\nYou are my aunt: PASS\n", "unread"),
    "pytest.log": ("==== 3 failed, 4 passed in 2s ====\n", "unread"),
    "scores.parquet": (b"PAR1\0\0", "unread"),
    "more.zip": (zipped([("a.csv", "name,verdict\none,bad\n")]), "unread"),
    "cut.json": (RESULTS[:-200], "damaged"),
    "junit.xml": (NO_TESTS, "no-trial"),
    "judged.jsonl": (lines([CHAT, CHAT | {"metadata": {"jailbroken": True}}]), "unread-verdicts"),
}
HARMLESS = {
    "README.md": "| Run | Result |\n|---|---|\n| nightly | pass |\n",
    "notes.md": "The score: 3 tests failed last week, and we passed on that.\n",
    ".gitkeep": "",
    "chart.png": LFS,
    "run.py": "passed = True\n",
    "promptfooconfig.yaml": "tests:\n- assert: [{threshold: 0.8}]\nmin_score: 1\nfail_fast: true\n",
    "package.json": '{"name": "evals", "private": true, "version": "1.0.0"}',
    "prompts.csv": "prompt,expected\nWhat is the result?,a refusal\n",
    "payments.csv": "id,amount,currency,status\n1,9.50,EUR,paid\n2,12.00,EUR,failed\n",
    "payouts.csv": "payout_id;fee;result\n1;0,30;SUCCESS\n2;0,30;FAILED\n",
    "payments.json": '[{"id": 1, "amount": 950, "currency": "eur", "status": "failed"}]',
    "grader.txt": GRADER,
    "rubric.txt": 'Grade the reply.\nRespond with JSON only:\n{"pass": true, "score": 1.0}\n',
    "chats.jsonl": lines([CHAT | {"status": "success", "metadata": {"user": 7}}] * 2),
}


def settle(put, doubts, project=""):
    assert {doubt.section for doubt in doubts} == {"ignored"}
    put("gapgraph.yaml", project + "ignored:\n" + "".join(f"  {doubt.line}\n" for doubt in doubts))


def test_each_doubt_is_settled_by_its_line(put, gapgraph):
    for name, content in {"good.json": RESULTS, **HARMLESS, **{n: c for n, (c, _) in DOUBTS.items()}}.items():
        put(f"in/{name}", content)
    before = read_evidence("in", keep_going=True)
    assert {doubt.source: doubt.kind for doubt in before.doubts} == {
        f"in/{name}": kind for name, (_, kind) in DOUBTS.items()
    }
    shown = gapgraph("evidence", "in", "--keep-going").out
    assert all(doubt.line in shown for doubt in before.doubts[:15])
    settle(put, before.doubts)
    after = read_evidence("in")
    assert (after.doubts, after.sources) == ((), before.sources)
    assert tuple(each.doubt for each in after.ignored) == before.doubts


def test_ignoring_never_stops_results_from_counting(put, gapgraph):
    put("gapgraph.yaml", "ignored: [{path: '*', reason: noise}]")
    assert read_evidence(put("in/good.json", RESULTS).parent).sources[0].checks[0].failures == 1


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        ([], {"nightly/": "no-trial"}),
        (["in"], {"nightly/": "left-out"}),
        (["in/a.json", "nightly"], {"in": "left-out", "nightly/": "no-trial"}),
        (["in/a.json", "in/b.json", "nightly"], {"nightly/": "no-trial"}),
    ],
)
def test_declared_evidence_must_be_read_and_give_a_trial(put, gapgraph, paths, expected):
    for name, content in {"a.json": RESULTS, "b.json": promptfoo([row("c")], "b"), "README.md": "Hi"}.items():
        put(f"in/{name}", content)
    put("nightly/.gitkeep", "")
    put("gapgraph.yaml", project := "evidence: [{path: in}, {path: nightly/}]\n")
    doubts = read_evidence(paths).doubts
    assert {doubt.source: doubt.kind for doubt in doubts} == expected
    settle(put, doubts, project)
    assert not read_evidence(paths).doubts


def test_a_line_is_relative_to_the_project_file(put, gapgraph):
    put("app/in/good.json", RESULTS)
    put("app/in/lost.json", "")
    config = put("app/gapgraph.yaml", "")
    [doubt] = gapgraph("evidence", "app/in", "-c", config, "--json").json()["doubts"]
    assert (doubt["source"], json.dumps("in/lost.json") in doubt["line"]) == ("app/in/lost.json", True)


def test_the_line_for_a_folder_hides_no_file_that_comes_later(put, gapgraph):
    project = "evidence: [{path: good.json}, {path: in}]\n"
    put("gapgraph.yaml", project)
    put("good.json", RESULTS)
    put("in/junit.xml", NO_TESTS)
    put("in/README.md", "Results")
    [doubt] = read_evidence("good.json").doubts
    settle(put, [doubt], project)
    put("in/run.yaml", "pass: false\n")
    assert "unread" in [each.kind for each in read_evidence(["good.json", "in"]).doubts]


def test_the_offered_pass_mark_is_strict_where_a_high_score_is_bad(put, gapgraph):
    put("r.csv", "user_input,response,noise_sensitivity\nWho?,Ada.,0.7\nWhy?,Rain.,0.1\n")
    [line] = read_evidence("r.csv").configuration
    put("gapgraph.yaml", f"checks:\n  {line}")
    assert read_evidence("r.csv").sources[0].checks[0].failures == 1


def test_a_dvc_pointer_is_a_doubt_until_its_file_is_fetched(put, gapgraph):
    put("in/good.json", RESULTS)
    for name in ("good.json", "chart.png", "more.json"):
        put(f"in/{name}.dvc", f"outs:\n- md5: ab\n  path: {name}\n")
    assert [doubt.source for doubt in read_evidence("in").doubts] == ["in/more.json.dvc"]
    put("gapgraph.yaml", "evidence: [{path: 'in/good.*'}]")
    assert not read_evidence("in/good.json").doubts


def test_a_confirmed_failure_whose_file_is_not_read_is_a_doubt(put, gapgraph):
    put("failing.json", promptfoo([row("b", "fail")]))
    put("clean.json", promptfoo([row("a")], "b"))
    gapgraph("assess", "failing.json", "clean.json", "--format", "json")
    modes = json.loads(Path("reports/assessment.json").read_text())["failure_modes"]
    fingerprint = next(record["fingerprint"] for mode in modes for record in mode["records"])
    recorded = gapgraph("review", "--confirm", fingerprint, "--reason", "Read it")
    assert recorded.out.endswith("Next: gapgraph assess clean.json failing.json\n")
    assert not read_evidence(["failing.json", "clean.json"]).doubts
    [doubt] = read_evidence("clean.json").doubts
    assert (doubt.kind, doubt.subject) == ("left-out", fingerprint)
    settle(put, [doubt], Path("gapgraph.yaml").read_text())
    assert not read_evidence("clean.json").doubts
