"""`export html` and `export pdf`, and the external edition of any format."""

from pathlib import Path

from compliance.outputs import report
from tests.exports import samples

LOGO = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>'


def test_html_is_the_report_that_assess_wrote_from_any_folder(gapgraph, monkeypatch, tmp_path):
    Path("site").mkdir()
    monkeypatch.chdir("site")
    Path("logo.svg").write_text(LOGO)
    Path("r.csv").write_text("failure_mode,trials,failures\njailbreak,9,2\n")
    Path("gapgraph.yaml").write_text("frameworks: [owasp-llm]\nreport: {logo: logo.svg}\n")
    gapgraph("assess", "r.csv", "--format", "json,html")
    written = Path("reports/report.html").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    assert gapgraph("export", "html", "site/reports").out == written

    Path("site/reports").rename("moved")
    assert "--plain" in gapgraph("export", "html", "moved").err
    assert gapgraph("export", "html", "moved", "-c", "site/gapgraph.yaml").out == written
    assert "data:image/svg" in written
    plain = gapgraph("export", "html", "moved", "--plain")
    assert plain.code == 0 and len(plain.out) < len(written)


def test_without_pango_pdf_is_a_clear_error(gapgraph, save, monkeypatch):
    def unavailable(*_):
        raise report.PdfUnavailable("Install Pango.")

    monkeypatch.setattr(report, "render_pdf", unavailable)
    assert gapgraph("export", "pdf", save(samples.mixed()), "-o", "r.pdf") == (
        2,
        "",
        "error: Install Pango.\n",
    )


def test_the_external_edition_names_no_file(exported, example):
    assert b"red-team.json" in exported("sarif", example)
    assert b"red-team.json" not in exported("sarif", example, "--audience", "external")
