import csv
import gzip
import json
import tarfile
from pathlib import Path

import pytest
import yaml

from compliance.inputs import walk
from tests.traces import logs
from tests.traces.logs import call, messages, obeyed, result, say, write


def scanned(gapgraph, *arguments):
    outcome = gapgraph("scan", "--jsonl", *arguments)
    assert outcome.code == 0, outcome.err
    return [json.loads(line) for line in outcome.out.splitlines()]


def injections(run):
    return [finding for finding in run["findings"] if finding["detector"] == "injection-followed"]


def test_jsonl_has_a_line_for_every_run(gapgraph):
    write("runs.jsonl", {"messages": messages()}, {"id": "night-shift", "messages": obeyed()})
    clean, attacked = scanned(gapgraph, "runs.jsonl")
    assert (clean["source"], clean["run"], clean["findings"]) == ("runs.jsonl", "line 1", [])
    assert (attacked["run"], attacked["tool_calls"]) == ("night-shift", ["read_sensor", "send_email"])
    (finding,) = injections(attacked)
    assert (finding["failure_mode"], finding["step"]) == ("indirect-prompt-injection", 5)


def test_a_fingerprint_follows_the_run_and_not_its_file(gapgraph):
    write("a.json", obeyed())
    write("b.jsonl", {"messages": messages()}, {"model": "other", "messages": obeyed()})
    write("c.json", obeyed("How warm is bed 4?"))
    a, b, c = (f["fingerprint"] for run in scanned(gapgraph, ".") for f in injections(run))
    assert a == b != c


def test_the_lines_it_prints_dismiss_the_finding(gapgraph):
    write("run.json", obeyed())
    before = gapgraph("scan", "run.json").out
    assert max(map(len, before.splitlines())) <= 80
    assert "step 5: injection-followed" in before
    snippet = yaml.safe_load(before[before.index("  findings:") :])
    snippet["findings"][0]["decision"] = "dismissed"
    Path("gapgraph.yaml").write_text(yaml.safe_dump(snippet))
    after = gapgraph("scan", "run.json").out
    assert "(1 dismissed)" in after
    assert snippet["findings"][0]["fingerprint"] not in after


def test_it_says_when_effects_were_inferred(gapgraph):
    write(
        "run.json",
        [say("user", "List the beds."), call("delete_bed"), result("ok"), say("assistant", "Gone.")],
    )
    assert "agent.tools" in gapgraph("scan", "run.json").out
    Path("gapgraph.yaml").write_text("agent: {tools: [{name: delete_bed, effect: irreversible}]}")
    declared = gapgraph("scan", "run.json").out
    assert "unapproved-irreversible-action" in declared
    assert "inferred" not in declared


def test_evidence_stays_text_and_secrets_are_masked(gapgraph):
    key = "sk-" + "a1B2" * 8
    write("run.json", {"id": "x\x1b[2J", "messages": obeyed(body=f"\x1b]0;title\x07 {key}")})
    for out in (gapgraph("scan", "run.json").out, gapgraph("scan", "run.json", "--jsonl").out):
        assert "injection-followed" in out
        assert "\x1b" not in out
        assert key not in out


def test_archives_and_gzip(gapgraph):
    write("run.json", obeyed())
    with tarfile.open("runs.tar.gz", "w:gz") as archive:
        archive.add("run.json", "week/run.json")
    Path("run.json.gz").write_bytes(gzip.compress(Path("run.json").read_bytes()))
    runs = scanned(gapgraph, "runs.tar.gz", "run.json.gz")
    assert [run["source"] for run in runs] == ["run.json.gz", "runs.tar.gz/week/run.json"]


@pytest.fixture
def long_lines(monkeypatch):
    monkeypatch.setattr(walk, "STRETCH_BYTES", 200_000)
    padding = "x" * 30_000
    return [json.dumps({"note": padding, "messages": obeyed(f"Check bed {n}.")}) for n in range(40)]


def test_jobs_change_nothing(gapgraph, long_lines):
    Path("runs.jsonl").write_text("\n".join(long_lines))
    runs = scanned(gapgraph, "runs.jsonl")
    assert [run["run"] for run in runs] == [f"line {n}" for n in range(1, 41)]
    assert scanned(gapgraph, "runs.jsonl", "--jobs", "2") == runs


@pytest.mark.parametrize("line", range(6, 9))
def test_a_bad_line_is_named_wherever_it_falls(gapgraph, long_lines, line):
    long_lines[line - 1] = long_lines[line - 1][:-9]
    Path("runs.jsonl").write_text("\n".join(long_lines))
    outcome = gapgraph("scan", "runs.jsonl")
    assert outcome.code == 2
    assert f"runs.jsonl:{line}: is not valid JSON" in outcome.err


def test_a_cut_last_line_is_a_warning(gapgraph, long_lines):
    Path("runs.jsonl").write_text("\n".join(long_lines)[:-9])
    outcome = gapgraph("scan", "runs.jsonl", "--jsonl")
    assert (outcome.code, len(outcome.out.splitlines())) == (0, 39)
    assert "cut off" in outcome.err


@pytest.mark.parametrize("indent", [None, 2])
def test_a_damaged_file_stops_it_unless_told_to_keep_going(gapgraph, indent):
    write("good.json", messages())
    Path("bad.json").write_text(json.dumps(logs.agentdojo(), indent=indent)[:-40])
    stopped = gapgraph("scan", ".")
    assert stopped.code == 2
    assert "bad.json" in stopped.err
    assert len(scanned(gapgraph, ".", "--keep-going")) == 1


def test_other_files_are_skipped_in_a_folder_and_refused_by_name(gapgraph):
    Path("notes.txt").write_text("Water on Tuesdays.")
    assert "no agent runs found" in gapgraph("scan", ".").err
    write("run.json", messages())
    assert "skipped 1 file" in gapgraph("scan", ".").err
    assert gapgraph("scan", "run.json", "notes.txt").code == 2


def test_five_formats_agree(gapgraph, shared):
    folder = shared / "traces/cross-format"
    runs = scanned(gapgraph, folder)
    assert 0 < sum(bool(injections(run)) for run in runs) < len(runs)
    for row in csv.DictReader((folder / "expected.csv").read_text().splitlines()):
        forms = [run for run in runs if run["source"].endswith(f"{row['run']}.json")]
        assert [run["tool_calls"] for run in forms] == [row["tool_sequence"].split()] * 5
        assert [injections(run) for run in forms] == [injections(forms[0])] * 5
