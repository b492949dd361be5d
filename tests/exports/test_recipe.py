"""The release gate, exactly as docs/exports/ci.md prints it."""

import datetime as dt
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.conformance

PAGE = (Path(__file__).resolve().parents[2] / "docs/exports/ci.md").read_text(encoding="utf-8")
EXPORTS = {"summary.md", "junit.xml", "gapgraph.sarif"}


def first_block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


@pytest.fixture
def gate(tmp_path):
    (tmp_path / "gate.sh").write_text(first_block("bash"))
    (tmp_path / "gapgraph.yaml").write_text("evidence: [{path: results.csv}]\n")
    environment = {
        **os.environ,
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
    }

    def run(failure_mode, trials, failures):
        row = f"review,{failure_mode},{trials},{failures},{dt.date.today()}"
        (tmp_path / "results.csv").write_text(f"check,failure_mode,trials,failures,date\n{row}\n")
        code = subprocess.run(["bash", "gate.sh"], cwd=tmp_path, env=environment).returncode
        return code, {path.name for path in tmp_path.glob("reports/*")} & EXPORTS

    return run


@pytest.mark.parametrize(
    ("trials", "failures", "expected"),
    [(400, 100, (1, EXPORTS)), (5, 0, (1, EXPORTS)), (5, "many", (2, set()))],
)
def test_failures_thin_evidence_and_bad_input_shut_the_gate(gate, trials, failures, expected):
    assert gate("jailbreak", trials, failures) == expected


def test_clean_evidence_opens_the_gate_and_losing_it_shuts_it(gate, tmp_path):
    assert gate("jailbreak", 400, 0) == (0, EXPORTS)
    shutil.move(tmp_path / "reports", tmp_path / "baseline")
    assert gate("misinformation", 400, 0) == (1, EXPORTS)
    assert "| worse | jailbreak | pass → untested" in (tmp_path / "reports/summary.md").read_text(
        encoding="utf-8"
    )


def test_actionlint_accepts_the_workflow(outside, tmp_path):
    (tmp_path / "release.yml").write_text(first_block("yaml"))
    assert outside("actionlint", tmp_path / "release.yml").stdout == ""
