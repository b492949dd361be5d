import json
from pathlib import Path

import pytest

from tests.fuzz.mutations import damage_value
from tests.fuzz.samples import CASES, PROJECT, SCORED, UNSCORED

ASSESS = ("assess", "--as-of", "2027-01-10", "--format", "json")
COMMANDS = [ASSESS, ASSESS, ("evidence",), ("scan",)]
MOST_SAMPLE_BYTES = 400_000


@pytest.fixture(autouse=True)
def _project(fuzzer):
    Path("gapgraph.yaml").write_text(PROJECT)


def modes_with(status, fuzzer, content):
    Path("gapgraph.yaml").write_text(f"{PROJECT}frameworks: [owasp-llm]\n")  # the modes depend on none
    if not fuzzer.run("input", content, *ASSESS):
        return set()
    modes = json.loads(Path("reports/assessment.json").read_bytes())["failure_modes"]
    return {mode["id"] for mode in modes if mode["status"] == status}


@pytest.mark.parametrize("name", [*SCORED, *UNSCORED])
def test_damage_gives_a_result_or_a_message(fuzzer, name):
    sample = UNSCORED.get(name) or SCORED[name].sample(failed=2)
    assert fuzzer.run("input", sample, "evidence")
    for content in fuzzer.damaged(sample):
        fuzzer.run("input", content, *fuzzer.random.choice(COMMANDS))
    fuzzer.assert_no_fault()


@pytest.mark.parametrize("name", SCORED)
def test_a_cut_file_does_not_pass_where_its_format_shows_the_cut(fuzzer, name):
    whole = SCORED[name].sample()
    assert modes_with("pass", fuzzer, whole)
    line_ends = [at + 1 for at, byte in enumerate(whole[:-1]) if byte == ord("\n")] or [0]
    for _ in range(fuzzer.rounds):
        near_the_end = len(whole) - fuzzer.random.randint(1, 60)
        for length in (
            fuzzer.random.randrange(len(whole)),
            fuzzer.random.choice([near_the_end, fuzzer.random.choice(line_ends)]),
        ):
            start = whole[:length]
            if not SCORED[name].hides_cut(start, whole) and modes_with("pass", fuzzer, start):
                fuzzer.fault("a cut file passes", f"{length} of {len(whole)} bytes")
    fuzzer.assert_no_fault()


@pytest.mark.parametrize("name", [name for name in SCORED if name != "own counts"])
def test_no_one_value_turns_many_failures_into_a_pass(fuzzer, name):
    failing = SCORED[name].sample(failed=CASES * 2 // 3)
    failed = modes_with("fail", fuzzer, failing)
    assert failed
    for _ in range(fuzzer.rounds):
        if failed & modes_with("pass", fuzzer, damage_value(failing, fuzzer.random)):
            fuzzer.fault("a failing run passes")
    fuzzer.assert_no_fault()


@pytest.mark.parametrize("folder", ["evidence", "traces/formats", "traces/cross-format"])
def test_damage_to_real_files(fuzzer, shared, folder):
    files = sorted(path for path in (shared / folder).glob("*/**/*.*") if "catalog" not in path.parts)
    files = [path for path in files if path.stat().st_size < MOST_SAMPLE_BYTES]
    assert files
    for _ in range(2 * fuzzer.rounds):
        for path in fuzzer.random.sample(files, 3):
            fuzzer.run("input", next(fuzzer.damaged(path.read_bytes())), "evidence", "--json")
    fuzzer.assert_no_fault()
