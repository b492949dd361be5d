import io
from functools import cache

import pytest

from compliance.assessment.storage import to_json
from tests.pack.files import PROJECT, edited, members, write

pytestmark = pytest.mark.usefixtures("project")

LOGO = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>'


@cache
def one_page(text, attached, font):
    import weasyprint

    attachment = weasyprint.Attachment(file_obj=io.BytesIO(attached), name="assessment.json")
    page = weasyprint.HTML(string=f"<p style='font-family: {font}'>{text}")
    return page.write_pdf(attachments=[attachment])


def test_an_edited_html_report_fails(assess, pack, verify):
    write("logo.svg", LOGO)
    write("gapgraph.yaml", PROJECT + "report: {logo: logo.svg}\n")
    assess()
    assert pack(formats="html").code == 0
    assert "Reports passed" in verify()[1]
    with edited() as files:
        files["report.html"] = files["report.html"].replace(b"Shop agent", b"Bank agent")
    code, said = verify()
    assert code == 1 and "report.html is not what assessment.json gives" in said


def test_the_assessors_templates_are_neither_packed_nor_vouched_for(assess, pack, verify):
    write("own/web.html", "<p>All is well.")
    write("gapgraph.yaml", PROJECT + "report: {templates: own}\n")
    assess()
    pack(formats="html")
    assert b"All is well." in members()["report.html"]
    code, said = verify()
    assert code == 0 and "Do not rely on report.html" in said


@pytest.mark.parametrize(
    ("text", "attached", "font", "code", "finding"),
    [
        ("1 gap", None, "DejaVu Sans", 0, "report.pdf: the same bytes"),
        ("0 gap", None, "DejaVu Sans", 1, "has other text"),
        ("1 gap", b"{}", "DejaVu Sans", 1, "does not have this assessment.json attached"),
        ("1 gap", None, "DejaVu Serif", 0, "Do not rely on report.pdf"),
    ],
)
def test_a_pdf_is_compared_as_far_as_can_be_told(verify, monkeypatch, text, attached, font, code, finding):
    """One page stands in for the report, which takes seconds to lay out."""
    monkeypatch.setattr(
        "compliance.outputs.report.render_pdf", lambda a, _: one_page("1 gap", to_json(a), "DejaVu Sans")
    )
    with edited() as files:
        files["report.pdf"] = one_page(text, attached or files["assessment.json"], font)
    found, said = verify()
    assert found == code and finding in said, said


@pytest.mark.conformance
def test_the_real_pdf_is_the_same_when_rendered_again(pack, verify):
    assert pack(formats="pdf").code == 0
    assert "report.pdf: the same bytes when rendered again" in verify()[1]
