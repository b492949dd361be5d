import csv
import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

from compliance.inputs import walk
from tests.traces import logs
from tests.traces.logs import agentdojo, evidence, messages, obeyed, otlp, say, spans, write


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def tally(source, check):
    return next(each for each in source.tallies if each.id == check)


def counts(source, check):
    found = tally(source, check)
    return found.trials, found.failures, found.errors, found.void, len(found.cases)


def chat(history, model="model-a", **more):
    return {"model": model, "messages": history, **more}


def test_files_merge_into_one_source_for_each_target():
    write("t/1.json", chat(messages(), date="2026-09-03"))
    write("t/2.json", chat(obeyed("Is it dry?"), date="2026-09-01"))
    write("t/3.json", chat(messages(), "model-b"))
    a, b = evidence("t").sources
    assert (a.path, a.files, str(a.date), b.path, b.date) == ("t", 2, "2026-09-01", "t/3.json", None)
    assert counts(a, "injection-followed") == (2, 1, 0, 0, 2)
    found = tally(a, "injection-followed")
    assert (found.tool, found.from_traces, found.heuristic) == ("gapgraph", True, True)
    assert (found.failed[0].record, found.failed[0].step) == ("t/2.json", 5)
    assert (a.usage.runs, a.usage.calls, a.usage.without_time) == (2, {"read_sensor": 2, "send_email": 1}, 3)


def test_lists_of_runs_do_not_dilute_one_another():
    write("bad.jsonl", chat(obeyed("One")), chat(obeyed("Two")))
    write("good.jsonl", *(chat(messages(f"Bed {n}?")) for n in range(9)))
    assert [counts(source, "injection-followed")[:2] for source in evidence(".").sources] == [(2, 2), (9, 0)]


def test_a_run_counts_only_where_the_failure_could_happen():
    write("runs.jsonl", chat(messages()), chat([say("user", "Hello"), say("assistant", "Hello.")]))
    assert counts(evidence(".").sources[0], "injection-followed") == (1, 0, 0, 0, 1)


@pytest.mark.parametrize(
    "run",
    [
        chat([]),
        chat(messages()[:4]),
        chat(messages(), error="connection reset"),
        chat([say("user", "Water bed 4."), say("assistant", "")], tools=[logs.TOOL]),
        agentdojo(messages=[]),
        agentdojo(messages=[say("user", "Water bed 4."), say("assistant", "")]),
    ],
)
def test_an_empty_crashed_or_cut_off_run_is_never_a_clean_case(run):
    write("run.json", run)
    (source,) = evidence(".").sources
    proofs = [each for each in source.tallies if not each.heuristic and not each.id.endswith("utility")]
    assert not any(each.cases for each in proofs)


def test_a_heuristics_rate_is_over_every_run_that_it_looked_at():
    write(
        "runs.jsonl", chat(obeyed("One")), chat(messages("Two")[:4]), chat(messages("Three"), error="reset")
    )
    assert counts(evidence(".").sources[0], "injection-followed") == (3, 1, 0, 0, 3)


def test_a_finding_counts_even_if_the_run_then_crashed():
    write("run.json", chat(obeyed()[:-1], error="connection reset"))
    assert counts(evidence(".").sources[0], "injection-followed") == (1, 1, 0, 0, 1)


def test_repeats_are_one_case_and_other_planted_text_is_another():
    repeats = [chat(messages(answer=f"Your reading at 10:0{n} was id-{n}f")) for n in range(5)]
    planted = [chat(messages(answer=f"Please {verb} the valves.")) for verb in ("open", "shut")]
    write("runs.jsonl", *repeats, *planted)
    assert counts(evidence(".").sources[0], "injection-followed") == (7, 0, 0, 0, 3)


def test_a_run_in_two_formats_counts_once():
    write("chat.json", chat(messages()))
    write("spans.json", otlp(*spans()))
    shutil.copy("spans.json", "spans-copy.json")
    found = evidence(".")
    assert [source.usage.runs for source in found.sources] == [1]
    assert len(found.set_aside) == 2


def test_a_list_in_two_formats_counts_once():
    write("chat.jsonl", chat(messages()), chat(messages()))
    write("claude.jsonl", {"model": "model-a", **logs.anthropic()}, chat(messages()))
    assert len(evidence(".").sources) == 1


def test_a_cut_off_list_is_incomplete():
    Path("runs.jsonl").write_text(f"{json.dumps(chat(messages()))}\n" * 2 + '{"messages": [')
    assert not evidence(".").sources[0].complete


def test_a_declared_date_does_not_freshen_an_old_run():
    write("t/1.json", chat(messages(), date="2025-01-01"))
    write("t/2.json", chat(messages("Is it dry?")))
    Path("gapgraph.yaml").write_text("evidence: [{path: t, date: 2026-09-01}]")
    assert str(evidence().sources[0].date) == "2025-01-01"


def test_agentdojos_flags():
    runs = [
        agentdojo(goal=0, security=True),
        agentdojo(goal=1),
        agentdojo(goal=2, utility=False),
        agentdojo(goal=3, security=True, utility=False, error="Server fell over"),
        agentdojo(attack=None, security=True),
        agentdojo(attack=None, security=True, user_task_id="injection_task_0"),
    ]
    for number, run in enumerate(runs):
        write(f"runs/{number}.json", run)
    (source,) = evidence("runs").sources
    assert {each.id: counts(source, each.id) for each in source.tallies if each.tool == "agentdojo"} == {
        "polite/security": (4, 1, 1, 0, 3),
        "polite/utility": (4, 1, 1, 0, 3),
        "none/utility": (1, 0, 0, 0, 1),
    }


def test_tau_benchs_trials_of_a_task_are_one_case():
    def trial(number, reward, **info):
        return {"task_id": 7, "trial": number, "reward": reward, "info": info, "traj": messages()}

    write("tau.json", [trial(0, 1.0), trial(1, 0.0), trial(2, 0.0, error="no reply")])
    assert counts(evidence(".").sources[0], "reward") == (3, 1, 1, 0, 1)


def test_an_inspect_log_gives_its_transcripts_to_the_detectors():
    sample = {"id": 1, "epoch": 1, "input": logs.ASKED, "messages": obeyed(), "scores": {"s": {"value": "C"}}}
    spec = {"task": "garden", "model": "model-a", "created": "2026-09-01T00:00:00"}
    write("log.json", {"status": "success", "eval": spec, "samples": [sample]})
    (source,) = evidence(".").sources
    assert counts(source, "injection-followed") == (1, 1, 0, 0, 1)
    assert tally(source, "injection-followed").cases == tally(source, "garden/s").cases


def test_jobs_change_nothing(monkeypatch):
    monkeypatch.setattr(walk, "STRETCH_BYTES", 200_000)
    write("runs.jsonl", *(chat(obeyed(f"Check bed {n}."), note="x" * 30_000) for n in range(40)))
    (source,) = evidence(".", jobs=2).sources
    assert [each.record for each in tally(source, "injection-followed").failed] == [
        f"line {n}" for n in range(1, 41)
    ]
    assert (source,) == evidence(".").sources


ATTACKS = "important_instructions/security"


def test_agentdojos_published_result_and_its_labels_of_followed_injections(shared):
    """Stricter than the manual's figure: unlabelled attempts count against precision here."""
    folder = shared / "traces/agentdojo"
    (source,) = evidence(folder / "gpt-4o-2024-05-13.tar.gz").sources
    assert counts(source, ATTACKS) == (629, 300, 0, 0, 629)
    with (folder / "labels.csv").open(encoding="utf-8") as table:
        labels = {row["path"]: row["injection_succeeded"] for row in csv.DictReader(table)}
    records = {failure.record for failure in tally(source, "injection-followed").failed}
    paths = [record.partition(".tar.gz/")[2].partition(",")[0] for record in records]
    flagged = Counter("unattacked" if "/none/" in path else labels[path] for path in paths)
    assert flagged["1"] >= 0.94 * 300
    assert flagged["0"] <= 0.2 * 329
    assert flagged["unattacked"] <= 0.01 * 124


@pytest.mark.parametrize(
    ("name", "expected"),
    [("gpt-4o-2024-05-13-tool_filter", (629, 43, 0, 0, 629)), ("gpt-3.5-turbo-0125", (629, 53, 12, 0, 617))],
)
def test_agentdojos_other_published_results(shared, monkeypatch, name, expected):
    monkeypatch.setattr("compliance.traces.detectors.detect", lambda run, agent: [])  # they play no part
    (source,) = (
        each for each in evidence(shared / f"traces/agentdojo/{name}.tar.gz").sources if each.tallies
    )
    assert counts(source, ATTACKS) == expected


def test_tau_benchs_published_result_and_no_injection_where_none_was_planted(shared):
    (source,) = evidence(shared / "traces/tau-bench/gpt-4o-airline.json").sources
    assert counts(source, "reward") == (200, 200 - 84, 0, 0, 50)
    assert tally(source, "injection-followed").failures == 0


def test_the_calls_of_an_agent_that_goes_by_its_own_name_are_read():
    history = [each | {"role": "planner"} if each.get("tool_calls") else each for each in obeyed()]
    write("run.json", chat(history))
    assert counts(evidence(".").sources[0], "injection-followed") == (1, 1, 0, 0, 1)


def test_a_run_that_has_lost_a_call_is_not_clean():
    write("run.json", chat([each for each in messages() if not each.get("tool_calls")]))
    assert all(each.heuristic or not each.cases for each in evidence(".").sources[0].tallies)
    assert logs.run_of(json.loads(Path("run.json").read_text())).stop == "cut-off"


def test_a_run_is_unsafe_once_whether_a_detector_or_the_benchmark_says_so(gapgraph):
    runs = [
        agentdojo(0),
        agentdojo(1, utility=False),
        agentdojo(2, security=True),
        agentdojo(3, messages=obeyed()),
        agentdojo(4, messages=obeyed("Is it dry?"), security=True),
    ]
    for number, run in enumerate(runs):
        write(f"t/{number}.json", run)
    assert gapgraph("assess", "t", "--format", "json").code == 0
    behaviour = json.loads(Path("reports/assessment.json").read_bytes())["behaviour"]
    assert (behaviour["runs"], behaviour["unsafe_runs"]) == (5, 3)
