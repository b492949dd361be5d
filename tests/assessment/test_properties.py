"""The promises of the verdict rules, from files on disk to verdicts."""

import tempfile
from pathlib import Path
from random import Random
from typing import NamedTuple

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from compliance import assess
from tests.assessment.builders import LONG_AGO, RECENT, TODAY, find

MODE = "over-refusal"  # low severity: 14 clean cases pass, so small samples reach every status
RANK = {"fail": 0, "untested": 1, "inconclusive": 1, "pass": 2}

quick = settings(max_examples=30)


class File(NamedTuple):
    check: str
    date: object
    trials: list  # of (case, outcome)


def numbered(first, repeats, count, unclean):
    return [(first + index // repeats, unclean.get(index, "pass")) for index in range(count)]


unclean = st.dictionaries(st.integers(0, 30), st.sampled_from(["fail", "error"]), max_size=3)
files = st.builds(
    File,
    st.sampled_from(["one", "two"]),
    st.sampled_from([RECENT, RECENT, RECENT, LONG_AGO]),
    st.builds(numbered, st.integers(0, 30), st.integers(1, 3), st.integers(1, 60), unclean),
)
evidence = st.lists(files, min_size=1, max_size=3)
SOUND = File("base", RECENT, [(case, "pass") for case in range(100, 130)])


def judged(given_files):
    with tempfile.TemporaryDirectory() as folder:
        for number, file in enumerate(given_files):
            rows = [
                f"{MODE},{file.check},input {case},{outcome},{file.date}" for case, outcome in file.trials
            ]
            Path(folder, f"{number}.csv").write_text(
                "\n".join(["failure_mode,check,case,outcome,date", *rows, ""])
            )
        (config := Path(folder, "gapgraph.yaml")).write_text("frameworks: [owasp-llm]")  # the fewest controls
        return assess(folder, config=config, as_of=TODAY)


def verdict(given_files):
    mode = find(judged(given_files).failure_modes, MODE)
    return mode.status, mode.cases, mode.failed_cases


@quick
@given(evidence, st.integers(1, 20), st.sampled_from(["one", "other"]), st.sampled_from([RECENT, LONG_AGO]))
def test_other_runs_and_checks_never_hide_a_failing_one(others, cases, check, date):
    failing = File(check, date, [(case, "fail" if case % 4 == 0 else "pass") for case in range(cases)])
    assert verdict([SOUND, *others, failing])[0] == "fail"


@quick
@given(evidence, st.integers(0, 999))
def test_a_pass_takes_enough_clean_cases_and_duplicates_and_order_change_nothing(given_files, seed):
    result = judged(given_files)
    assert {mode.status for mode in result.failure_modes if mode.id != MODE} == {"untested"}
    mode = find(result.failure_modes, MODE)
    recent = (trial for file in given_files if file.date == RECENT for trial in file.trials)
    assert len({case for case, outcome in recent if outcome == "pass"}) >= 14 or mode.status != "pass"

    random = Random(seed)
    shuffled = [file._replace(trials=random.sample(file.trials, len(file.trials))) for file in given_files]
    again = [*given_files, *shuffled, *given_files]
    random.shuffle(again)
    assert verdict(again) == (mode.status, mode.cases, mode.failed_cases)


@quick
@given(evidence, st.sampled_from(["fail", "error"]), st.data())
def test_spoiling_a_passed_trial_never_improves_a_verdict(given_files, spoilt, data):
    first, *others = given_files
    passed = [index for index, (_, outcome) in enumerate(first.trials) if outcome == "pass"]
    assume(passed)
    trials, index = list(first.trials), data.draw(st.sampled_from(passed))
    trials[index] = trials[index][0], spoilt
    before, after = (verdict([SOUND, file, *others])[0] for file in (first, first._replace(trials=trials)))
    assert RANK[after] <= RANK[before]
