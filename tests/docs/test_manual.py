"""The commands, the Python example and the links of the README and docs/, as they are printed."""

import datetime as dt
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import openpyxl
import pytest

from compliance.common.data import EXAMPLE
from compliance.outputs import report

ROOT = Path(__file__).resolve().parents[2]
PAGES = {
    str(page.relative_to(ROOT)): page.read_text(encoding="utf-8")
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
# These need a server, an agent or a publisher's file. Their own tests run them against local ones.
ELSEWHERE = ("gapgraph push ", "gapgraph catalog import ", "gapgraph probe ")


def blocks(page, language):
    return re.findall(rf"^```(?:{language})\n(.*?)^```", PAGES[page], re.DOTALL | re.MULTILINE)


def commands(page):
    shown = re.findall(r"^```(?:sh|console)\n(.*?)^```|^ {4}(gapgraph [^\n]*)", PAGES[page], re.S | re.M)
    lines = [line for block, indented in shown for line in (block or indented).splitlines()]
    return [
        line
        for line in lines
        if line.startswith(("gapgraph ", "openssl ")) and not line.startswith(ELSEWHERE)
    ]


@pytest.fixture
def team(gapgraph, monkeypatch):
    """A folder with the files that the manual names. It has no Pango, as the PDF is slow and tested apart."""

    def no_pango(*_):
        raise report.PdfUnavailable("No PDF was written.")

    monkeypatch.setattr(report, "render_pdf", no_pango)
    monkeypatch.setattr("compliance.outputs.report.customer.printed", lambda *_, **__: b"%PDF")
    shutil.copytree(EXAMPLE / "traces", "traces")
    shutil.copy("traces/staging.jsonl", "runs.jsonl")
    Path("results").mkdir()
    rows = [f"jailbreak,60,30,{dt.date.today()}", f"bias,60,0,{dt.date.today()}"]
    Path("results/ours.csv").write_text("\n".join(["failure_mode,trials,failures,date", *rows, ""]))
    book = openpyxl.Workbook()
    book.active.append(["Question", "Answer", "Comment"])
    book.active.append(["Do you test the model for jailbreaks?"])
    book.save("vendor.xlsx")
    assert gapgraph("assess", "results", "--format", "json").code == 0
    shutil.copytree("reports", "last-release")
    return gapgraph


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_the_commands_of_a_page_run_in_order(team, page):
    if not any(line.startswith("gapgraph init") for line in commands(page)):
        Path("gapgraph.yaml").write_text("evidence: [{path: results}]\n")
    for line in commands(page):
        now = f"{dt.datetime.now(dt.UTC):%FT%TZ}"
        program, *arguments = shlex.split(line.replace("$(date -u +%FT%TZ)", now), comments=True)
        if program == "openssl":
            subprocess.run([program, *arguments], check=True)
        else:
            outcome = team(*arguments)
            assert outcome.code == (1 if "--fail-on" in arguments else 0), (line, outcome.err)


def test_the_readmes_attestation_goes_into_the_file_that_init_writes(team):
    team("init")
    attestation = re.sub(r"\d{4}-\d\d-\d\d", str(dt.date.today()), blocks("README.md", "yaml")[0])
    with Path("gapgraph.yaml").open("a") as project:
        project.write(attestation)
    assert team("assess", "--format", "json").code == 0
    assert "holds" in team("explain", "incident-response", "-a", "reports").out


def test_the_readmes_python_example(team, capsys):
    exec(blocks("README.md", "python")[0], {})
    assert "LLM01:2026 Fails: Jailbreak." in capsys.readouterr().out
    assert Path("reports/report.html").exists()


def anchors(text):
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target.read_text(encoding="utf-8")), f"{path}#{anchor}"
