"""veraPDF and poppler read the PDF. A missing program is a failure."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from compliance.assessment.storage import to_json
from compliance.outputs.report import render_pdf, render_summary
from tests.report import projects
from tests.report.reading import pdf

pytestmark = pytest.mark.conformance

VERAPDF = Path(__file__).resolve().parents[2] / ".tools/bin/verapdf"
SIDE, TOP, FOOT = 17 / 25.4 * 72, 22 / 25.4 * 72, 19 / 25.4 * 72
HEADING_HEIGHT = 11.5
WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, errors="replace", timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr[-2000:]
    return done.stdout


def run_gapgraph(*arguments, **environment):
    run(sys.executable, "-m", "compliance", *arguments, env=os.environ | environment)


def assert_archival(*files):
    assert VERAPDF.exists(), "veraPDF is not installed: run .ci/conformance-tools"
    assert run(VERAPDF, "--format", "text", "-v", "-f", "3a", *files).count("PASS ") == len(files)


def assert_well_laid_out(file):
    pages = run("pdftotext", "-bbox", file, "-").split("<page ")[1:]
    for number, page in enumerate(pages[1:], 2):
        width, height = map(float, re.match(r'width="(.*?)" height="(.*?)"', page).groups())
        words = [(*map(float, box), text) for *box, text in WORD.findall(page)]
        where = f"page {number} of {file}"
        assert [each for each in words if each[0] < SIDE - 2 or each[2] > width - SIDE + 2] == [], where
        last = max((each for each in words if each[3] < height - FOOT + 4), key=lambda each: each[3])
        assert (last[3] - TOP) / (height - TOP - FOOT) > 0.4, f"{where} is nearly empty"
        assert last[3] - last[1] < HEADING_HEIGHT, f"{where} ends with the heading {last[4]!r}"


@pytest.fixture(scope="module")
def in_dejavu(tmp_path_factory, hostile):
    """Reports made on a system that has no other font."""
    folder = tmp_path_factory.mktemp("dejavu")
    (fonts := folder / "fonts").mkdir()
    for name in ("DejaVu Sans", "DejaVu Sans:bold", "DejaVu Sans Mono"):
        font = Path(run("fc-match", "--format", "%{file}", name))
        (fonts / font.name).symlink_to(font)
    (settings := folder / "fonts.conf").write_text(
        f"<fontconfig><dir>{fonts}</dir><cachedir>{folder}/cache</cachedir></fontconfig>"
    )
    commands = {"example": ["demo"], "hostile": ["assess", "-c", hostile[1] / "gapgraph.yaml"]}
    for name, command in commands.items():
        run_gapgraph(*command, "--format", "pdf", "-o", folder / name, FONTCONFIG_FILE=str(settings))
    return {name: folder / name / "report.pdf" for name in commands}


def test_reports_are_pdf_a_3a_and_well_laid_out(
    tmp_path, example, example_pdf, hostile_pdf, external_pdf, in_dejavu, hostile, doubtful
):
    sparse = projects.assess(tmp_path / "sparse", {}, own=[projects.trial("jailbreak", "a")])
    reports = {
        "example": example_pdf,
        "hostile": hostile_pdf,
        "external": external_pdf,
        "met": render_pdf(projects.everything_met(tmp_path / "met", example)),
        "doubtful": render_pdf(doubtful),
        "sparse": render_pdf(sparse),
    }
    for name, content in reports.items():
        (tmp_path / f"{name}.pdf").write_bytes(content)
    files = [*tmp_path.glob("*.pdf"), *in_dejavu.values()]
    for file in files:
        assert_well_laid_out(file)
    (tmp_path / "summary.pdf").write_bytes(summary := render_summary(*hostile))
    assert len(pdf(summary).pages) == 2
    assert_archival(*files, tmp_path / "summary.pdf")


def test_a_hundred_times_the_evidence_adds_at_most_a_tenth(tmp_path, example, example_pdf):
    (tmp_path / "large.pdf").write_bytes(content := render_pdf(projects.hundredfold(example)))
    assert len(pdf(content).pages) <= len(pdf(example_pdf).pages) * 1.1
    assert_well_laid_out(tmp_path / "large.pdf")


def test_with_dejavu_alone(in_dejavu):
    for file in in_dejavu.values():
        assert all("DejaVu" in line for line in run("pdffonts", file).splitlines()[2:])
    assert "U+5BA2" in run("pdftotext", in_dejavu["hostile"], "-")


def test_with_no_font_at_all(tmp_path):
    (settings := tmp_path / "fonts.conf").write_text(
        f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    command = [sys.executable, "-m", "compliance", "demo", "--format", "pdf", "-o", tmp_path]
    environment = os.environ | {"FONTCONFIG_FILE": str(settings)}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert done.returncode == 2
    assert "a font is missing" in " ".join(done.stderr.split())


def test_another_process_time_and_zone_give_the_same_bytes(tmp_path, example_pdf, example_html):
    run_gapgraph("demo", "-o", tmp_path, PYTHONHASHSEED="7", TZ="Asia/Tokyo", LC_ALL="C")
    assert (tmp_path / "report.pdf").read_bytes() == example_pdf
    assert (tmp_path / "report.html").read_bytes() == example_html


def test_an_export_with_a_logo_and_other_scripts_gives_the_same_bytes_too(tmp_path, hostile, hostile_pdf):
    assessment, folder = hostile
    (tmp_path / "assessment.json").write_bytes(to_json(assessment))
    options = ["-c", folder / "gapgraph.yaml", "-o", tmp_path / "again.pdf"]
    run_gapgraph("export", "pdf", tmp_path, *options, PYTHONHASHSEED="8")
    assert (tmp_path / "again.pdf").read_bytes() == hostile_pdf
