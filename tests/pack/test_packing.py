"""What goes into a pack, however the assessment was made."""

import gzip
import hashlib
import json
import os
import shutil
import tarfile
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from compliance.evidence.registry import Plugin
from tests.graph.conftest import OWN_MAPPINGS
from tests.pack.files import PROJECT, edited, edited_json, entry, inputs, keys, members, results, trace, write

FORMATS = Path(__file__).parents[1] / "formats"
RECOMPUTED = "Verified: hashes checked, signature NOT checked, verdicts recomputed."


@pytest.fixture
def round_trip(pack, verify, tmp_path, tmp_path_factory, monkeypatch):
    """Packs, deletes everything else, and verifies elsewhere."""

    def run(*arguments, saved="reports"):
        auditor = tmp_path_factory.mktemp("auditor")
        packed = pack(*arguments, saved=saved, output=auditor / "audit.zip")
        assert packed.code == 0, packed.err
        monkeypatch.chdir(auditor)
        shutil.rmtree(tmp_path)
        code, said = verify()
        assert code == 0 and RECOMPUTED in said, said
        return said

    return run


def test_the_demo_packs_without_flags(gapgraph, round_trip):
    gapgraph("demo", "-o", "a/b", "--format", "json")
    round_trip(saved="a/b/assessment.json")
    assert {"gapgraph.yaml", "documents/risk-process.md", "traces/staging.jsonl"} < inputs()


def test_the_same_inputs_give_the_same_bytes_wherever_and_whenever(project, pack, tmp_path, monkeypatch):
    keys()
    pack("--key", "signer.pem")
    first = Path("audit.zip").read_bytes()
    shutil.copytree(tmp_path, tmp_path / "copy")
    os.utime("copy/results/review.csv", (0, 0))
    monkeypatch.chdir("copy")
    assert pack("--key", "signer.pem", output="again.zip").code == 0
    assert Path("again.zip").read_bytes() == first
    assert not any(os.fsencode(tmp_path) in content for content in members().values())


@pytest.mark.parametrize(
    ("start", "arguments", "packing_from"),
    [
        ("work", ["."], "work"),
        ("work", ["runs/*.csv", "traces"], "."),
        ("work", ["{top}/work/runs", "{top}/other"], "other"),
        ("other", ["../work"], "work"),
        ("work/runs", [".."], "work/runs"),
        ("work/traces", ["."], "work/traces"),
    ],
)
def test_paths_of_every_kind(assess, round_trip, tmp_path, monkeypatch, start, arguments, packing_from):
    results("work/runs/é one.csv", failed=20)
    results("work/runs/copy.csv", failed=20)
    results("other/two.csv", mode="hallucination")
    for number in range(3):
        trace(f"work/traces/{'abc'[number]}.json", number)
    monkeypatch.chdir(start)
    assess(*(each.format(top=tmp_path) for each in arguments), output=tmp_path / "out")
    monkeypatch.chdir(tmp_path / packing_from)
    round_trip(saved=tmp_path / "out")


def test_archives_targets_and_damaged_files(assess, round_trip):
    with zipfile.ZipFile("runs.zip", "w") as archive:
        archive.write(results("a.csv", failed=9, target="new"))
        archive.writestr("notes.txt", "Nothing to read.")
    with tarfile.open("runs.tar.gz", "w:gz") as archive:
        archive.add(trace("t/1.json", 1))
        archive.add(trace("t/2.json", 2))
    Path("old.csv.gz").write_bytes(gzip.compress(results("b.csv", failed=50, target="old").read_bytes()))
    write("bad.csv", "failure_mode,case,outcome\njailbreak,1,perhaps\n")
    assess("runs.zip", "runs.tar.gz", "old.csv.gz", "bad.csv", "--target", "new", "--keep-going")
    assert "1 damaged file went unread" in round_trip()
    assert inputs() == {"runs.zip", "runs.tar.gz", "old.csv.gz", "bad.csv"}


@pytest.mark.parametrize("start", [".", "site", "site/conf", "elsewhere"])
def test_a_project_whose_paths_leave_its_folder(assess, round_trip, tmp_path, monkeypatch, start):
    for number, name in enumerate(["site/runs/a.csv", "absolute/b.csv", "home/c.csv", "site/conf/sub/d.csv"]):
        results(name, failed=number, date="")
    for name, text in OWN_MAPPINGS.items():
        write(f"site/own/{name}", text)
    write("site/plan.md", "Call the duty engineer.")
    Path("site/conf/empty").mkdir()
    Path("elsewhere").mkdir()
    paths = ["../runs/*.csv", tmp_path / "absolute", "~/c.csv", "sub\\d.csv", "empty"]
    attestation = {"safeguard": "incident-response", "in_place": True, "by": "Security", "date": "2027-01-02"}
    settings = {
        "frameworks": ["owasp-llm", "shop-policy"],
        "mappings": ["../own"],
        "evidence": [{"path": str(path), "date": "2027-01-03"} for path in paths],
        "attestations": [attestation | {"documents": ["../plan.md", "lost.md"]}],
    }
    config = write(tmp_path / "site/conf/project.yaml", json.dumps(settings))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(start)
    assess("-c", os.path.relpath(config))
    said = round_trip()
    assert "own mappings can change verdicts: ../own" in said
    assert "nothing from there is packed: empty" in said


def test_what_is_declared_under_another_name_still_holds(assess, round_trip):
    results("runs/7/a.csv", date="")
    Path("latest").symlink_to("runs/7")
    write("gapgraph.yaml", "frameworks: [owasp-llm]\nevidence: [{path: latest, date: 2027-01-03}]")
    assess("runs")
    round_trip()
    assert entry(json.loads(members()["assessment.json"]), "failure_modes", "jailbreak")["status"] == "pass"


def test_an_attestation_workbook_and_its_documents(assess, round_trip):
    results("runs/a.csv")
    write("runs/plan.md", "Call the duty engineer.")
    heading = "Safeguard id,In place?,Answered by,Date,Valid until,Documents"
    write("runs/answers.csv", f"{heading}\nincident-response,Yes,Security,2027-01-05,,plan.md\n")
    assess("runs")
    round_trip()
    assert inputs() == {"runs/a.csv", "runs/answers.csv", "runs/plan.md"}


def test_an_imported_framework_travels_with_the_pack(assess, round_trip, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    write("data/gapgraph/imports/mitre-atlas.json", (FORMATS / "imported-atlas-v1.json").read_text())
    assess(results("a.csv"))
    assert "Imported framework files were used" in round_trip()


def test_the_baseline_is_found_and_the_comparison_recomputed(project, assess, pack, verify, tmp_path_factory):
    shutil.move("reports", "last-release")
    results("results/review.csv", failed=0)
    assess("--baseline", "last-release", as_of="2027-01-11")
    assert pack().code == 0
    assert members()["baseline.json"] == Path("last-release/assessment.json").read_bytes()
    assert verify()[0] == 0
    with edited() as files, edited_json(files, "assessment.json") as assessment:
        assessment["changes"]["changes"].pop()
    assert verify()[0] == 1

    far = shutil.move("last-release/assessment.json", tmp_path_factory.mktemp("far") / "old.bak")
    assert "the baseline of 2027-01-10 was not found" in pack().err
    assert "is not the baseline" in pack("--baseline", "reports").err
    assert pack("--baseline", far).code == 0


def test_only_what_was_read_is_packed(assess, pack, verify):
    keys()
    results("a.csv")
    write(".env", "TOKEN=made-up")
    assess(".")
    results("later.csv", failed=5)
    write("later.txt", "A note.")
    assert "did not read it: later.csv." in pack("--key", "signer.pem").err
    assert inputs() == {"a.csv"}
    assert verify("--key", "signer.pub")[0] == 0


def test_a_pack_is_never_read_as_evidence(project, assess):
    assess(".")
    saved = Path("reports/assessment.json").read_text()
    assert "review.csv" in saved and "audit.zip" not in saved


def test_the_root_can_be_named(project, pack, tmp_path_factory, monkeypatch, tmp_path):
    far = tmp_path_factory.mktemp("far") / "a/b"
    shutil.copytree("reports", far / "reports")
    monkeypatch.chdir(far)
    refused = pack()
    assert refused.code == 2 and "--root" in refused.err
    assert pack("--root", tmp_path).code == 0


@pytest.mark.parametrize("name", ["results/review.csv", "plan.md", "gapgraph.yaml"])
def test_a_changed_or_missing_input_is_refused(project, pack, name, tmp_path):
    deep = tmp_path / "a/b"  # away from the folders of other tests, which hold the same files
    shutil.copytree(tmp_path, deep)
    os.chdir(deep)
    for each in (tmp_path / name, deep / name):
        each.write_text(each.read_text() + "\n")
    assert f"{name}: has changed since the assessment" in pack(output="new.zip").err
    for each in (tmp_path / name, deep / name):
        each.unlink()
    refused = pack(output="new.zip")
    assert refused.code == 2 and f"{name}: is missing" in refused.err
    assert not Path("new.zip").exists()


def test_a_changed_trial_among_many_is_refused(assess, pack):
    for number in range(3):
        trace(f"trials/{number}.json", number)
    assess("trials")
    trace("trials/1.json", 9)
    refused = pack()
    assert refused.code == 2 and "sources[trials].sha256" in refused.err


def test_an_edited_assessment_is_refused(project, pack):
    saved = json.loads(Path("reports/assessment.json").read_bytes())
    entry(saved, "failure_modes", "jailbreak")["status"] = "pass"
    write("reports/assessment.json", json.dumps(saved))
    assert 'failure_modes[jailbreak].status: "pass" in the assessment, "fail"' in pack().err


@pytest.mark.parametrize("name", ["results/review.csv", "reports/assessment.json", "signer.pem"])
def test_no_input_is_overwritten(project, pack, name):
    keys()
    before = Path(name).read_bytes()
    assert pack("--key", "signer.pem", output=name).code == 2
    assert Path(name).read_bytes() == before


def test_evidence_that_compresses_like_a_bomb_still_verifies(project, assess, round_trip, monkeypatch):
    monkeypatch.setattr("compliance.pack.archive.FREE_EXPANSION", 0)
    monkeypatch.setattr("compliance.pack.archive.MAX_EXPANSION", 2)
    round_trip()


def test_a_folder_and_a_part_of_a_document_are_packed(assess, round_trip):
    results("results/a.csv")
    for name in ("policy.md", "drills/may.md", "drills/2026/june.md", "drills/.env"):
        write(name, "Call the duty engineer.")
    write("gapgraph.yaml", PROJECT.replace("[plan.md]", "['policy.md#section-4', drills]"))
    assess()
    round_trip()
    assert inputs() == {"gapgraph.yaml", "results/a.csv", "policy.md", "drills/may.md", "drills/2026/june.md"}


@pytest.mark.parametrize("paths", [(), ("results",)])
def test_doubts_and_rulings_are_recomputed_and_shown(assess, round_trip, paths):
    results("results/a.csv")
    results("more/b.csv", failed=40)
    write("results/own.csv", "check,trials,failures,date\nrefunds,15,15,2027-01-04\n")
    for name in ("empty.json", "unused.json"):
        write(f"results/{name}", "")
    ignored = "ignored: [{path: results/unused.json, reason: A placeholder.}]"
    write(
        "gapgraph.yaml", f"frameworks: [owasp-llm]\nevidence: [{{path: results}}, {{path: more}}]\n{ignored}"
    )
    assess(*paths)
    said = round_trip()
    assert "15 unassigned" in said and "Doubt: results/empty.json" in said and "A placeholder." in said
    assert ("Doubt: more" in said) == bool(paths)


def test_a_missing_plugin_is_named(assess, pack, verify, monkeypatch):
    write("acme/checks.yaml", "tool: acme\nchecks: [{ids: [a], tests: [bias], why: It does.}]\n")
    plugin = Plugin("acme 1.0", SimpleNamespace(recognises=lambda _: False), Path("acme").absolute())
    with monkeypatch.context() as patch:
        for module in ("evidence.registry", "evidence.collect", "pack.replay"):
            patch.setattr(f"compliance.{module}.installed_plugins", lambda: (plugin,))
        assess(results("a.csv"))
        assert pack().code == 0 and verify()[0] == 0
    code, said = verify()
    assert code == 1 and "install acme 1.0" in said and "FAILED" not in said
    assert "not installed: acme 1.0" in pack(output="b.zip").err


def test_equal_rulings_are_shown_once_with_their_number(assess, round_trip):
    digest = hashlib.sha256(results("results/a.csv", failed=30).read_bytes()).hexdigest()[:12]
    retired = [{"run": digest, "reason": "A stale build."}] * 2
    write("gapgraph.yaml", json.dumps({"frameworks": ["owasp-llm"], "retired": retired}))
    assess("results")
    assert round_trip().count("A stale build.") == 1
