import contextlib
import datetime as dt
import os
import subprocess
from pathlib import Path

import pytest

from compliance.assessment.assess import assess_evidence
from compliance.assessment.model import Provenance
from compliance.assessment.storage import load_assessment, to_json
from compliance.cli.app import main
from compliance.common.version import VERSION
from compliance.evidence.collect import collect
from compliance.graph.load import load_graph
from compliance.project.load import load_project

PROGRAMS = Path(__file__).resolve().parents[2] / ".tools" / "bin"


@pytest.fixture(scope="session")
def example(tmp_path_factory):
    """The bundled example, assessed with the real mappings."""
    folder = tmp_path_factory.mktemp("example")
    with contextlib.suppress(SystemExit):
        main(["demo", "--format", "json", "-o", str(folder)])
    return load_assessment(folder)


@pytest.fixture(scope="session")
def real(shared):
    """Every tool's real results and some real traces, as if all were of one system."""
    paths = [shared / "evidence", shared / "traces/agentdojo", shared / "traces/formats"]
    project, graph = load_project(), load_graph()
    evidence = collect(paths, project, graph, base=shared, keep_going=True)
    targets = sorted({tally.target for source in evidence.sources for tally in source.tallies} - {""})
    provenance = Provenance(VERSION, graph.sha256, graph.date)
    day = dt.date(2027, 1, 10)
    return assess_evidence(
        graph, evidence, project.settings, day, documents={}, provenance=provenance, targets=targets
    )


@pytest.fixture
def save(tmp_path):
    def write(assessment, name="assessment.json"):
        (tmp_path / name).write_bytes(to_json(assessment))
        return tmp_path / name

    return write


@pytest.fixture
def exported(gapgraph, save, tmp_path):
    """The bytes that `gapgraph export` writes."""

    def run(format_name, assessment, *options):
        outcome = gapgraph("export", format_name, save(assessment), "-o", "exported", *options)
        assert outcome.code == 0, outcome.err
        return (tmp_path / "exported").read_bytes()

    return run


@pytest.fixture(scope="session")
def program():
    def find(name):
        assert (PROGRAMS / name).exists(), f"{name} is not installed: run .ci/conformance-tools"
        return PROGRAMS / name

    return find


@pytest.fixture(scope="session")
def outside(program):
    """Runs an outside program, which must succeed unless `check` is false."""
    # misp-stix takes a server's address from the environment.
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith(("MISP_", "OPENCTI_"))
    }

    def run(name, *arguments, cwd=None, check=True):
        command = [program(name), *arguments]
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=300)
        assert not (check and done.returncode), (done.stdout + done.stderr)[-4000:]
        return done

    return run
