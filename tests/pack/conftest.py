import contextlib
import datetime as dt
import shutil

import pytest

import compliance
from tests.pack.files import PROJECT, results


@pytest.fixture
def assess(gapgraph):
    def run(*arguments, output="reports", as_of="2027-01-10"):
        outcome = gapgraph("assess", *arguments, "--as-of", as_of, "--format", "json", "-o", output)
        assert outcome.code in (0, 1), outcome.err

    return run


@pytest.fixture
def pack(gapgraph):
    def run(*arguments, saved="reports", output="audit.zip", formats="json"):
        return gapgraph("pack", saved, "-o", output, "--format", formats, *arguments)

    return run


@pytest.fixture
def verify(gapgraph):
    """The exit code, and the output on one line."""

    def run(*arguments, file="audit.zip"):
        outcome = gapgraph("verify", file, *arguments)
        return outcome.code, " ".join((outcome.out + outcome.err).split())

    return run


@pytest.fixture(scope="session")
def _assessed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("assessed")
    results(folder / "results/review.csv", failed=30)
    (folder / "plan.md").write_text("Call the duty engineer.\n")
    (folder / "gapgraph.yaml").write_text(PROJECT)
    with contextlib.chdir(folder):
        compliance.write_reports(compliance.assess(as_of=dt.date(2027, 1, 10)), "reports", ["json"])
        compliance.write_pack("reports", "audit.zip", formats=["json"])
    return folder


@pytest.fixture
def project(_assessed, gapgraph, tmp_path):
    """A project in which jailbreak fails, with its assessment and its unsigned audit.zip."""
    shutil.copytree(_assessed, tmp_path, dirs_exist_ok=True)
