"""The product as a user gets it: installed into a new environment, and run outside the checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
UV = Path(sys.executable).with_name("uv")

pytestmark = pytest.mark.conformance


def run(*command, cwd):
    # Without bytecode, every command would compile all that it imports.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    done = subprocess.run(
        [*map(str, command)], cwd=cwd, env=environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(UV, "build", "--quiet", "--out-dir", folder, CHECKOUT, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(_folder):
    return f"gapgraph @ git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize(("package", "report", "start"), [(wheel, "pdf", b"%PDF"), (git_url, "html", b"<!")])
def test_an_install_runs_the_demo_and_assesses_results(package, report, start, tmp_path):
    run(UV, "venv", "--quiet", "--python", sys.executable, "env", cwd=tmp_path)
    python, gapgraph = tmp_path / "env/bin/python", tmp_path / "env/bin/gapgraph"
    run(UV, "pip", "install", "--quiet", "--python", python, package(tmp_path), cwd=tmp_path)
    work = tmp_path / "évaluations 評価"
    work.mkdir()

    installed = Path(run(python, "-c", "import compliance; print(compliance.__file__)", cwd=work).strip())
    assert installed.is_relative_to(tmp_path)
    assert installed.with_name("py.typed").exists()

    run(gapgraph, "demo", "--format", report, cwd=work)
    assert (work / f"reports/report.{report}").read_bytes().startswith(start)

    (work / "résultats.csv").write_text("failure_mode,trials,failures,date\njailbreak,60,30,2027-01-04\n")
    run(gapgraph, "assess", "résultats.csv", "--format", "json", "-o", "mine", cwd=work)
    worst = json.loads((work / "mine/assessment.json").read_bytes())["failure_modes"][0]
    assert (worst["id"], worst["status"]) == ("jailbreak", "fail")
