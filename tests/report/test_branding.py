import base64

import pytest
from PIL import Image, PngImagePlugin

from compliance.common.errors import InputError
from compliance.outputs.external import for_external
from compliance.outputs.report import render_html, render_pdf
from tests.report import projects
from tests.report.reading import page, section

SVG = """<?xml version="1.0"?><!-- /home/someone -->
<svg xmlns="http://www.w3.org/2000/svg" xmlns:e="urn:editor" e:file="/home/someone/logo.svg"
viewBox="0 0 9 9"><metadata>someone</metadata><e:view/><script>someone()</script><circle r="4"/>{}</svg>"""


@pytest.fixture
def branded(tmp_path):
    """Writes the files, and gives what a renderer needs."""

    def make(files, **report):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(content)
        return projects.assess(
            tmp_path, {"report": report, "frameworks": ["owasp-llm"]}, own=[projects.trial("bias", "a")]
        ), tmp_path

    return make


def logo_of(report):
    (address,) = page(report).xpath("//img/@src")
    return base64.b64decode(address.partition(",")[2])


def test_templates_are_replaced_or_extended_file_by_file(branded):
    files = {
        "house/styles/custom.css": "\ufeff:root { --brand: teal }\r\n",
        "house/sections/sign-off.html": "<p>Seen on {{ a.as_of|date }}</p>"
        '{% include "default/sections/sign-off.html" %}',
    }
    report = render_html(*branded(files, templates="house", assessor="Audit & Co"))
    assert page(report).findtext(".//style").strip().endswith(":root { --brand: teal }")
    assert "Seen on 1 December 2026" in section(report, "sign-off")
    assert "Prepared by Audit & Co" in section(report, "sign-off")


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("\n{% if %}", "Expected an expression"),
        ("\n{{ a.nothing }}", "nothing"),
        ('\n{% include "../gapgraph.yaml" %}', "there is no template"),
        ("\n{{ a.__class__.__mro__ }}", "unsafe"),
    ],
)
def test_a_faulty_template_is_named_with_its_line(branded, template, cause):
    with pytest.raises(InputError, match=rf"summary\.html:2: .*{cause}"):
        render_html(*branded({"house/sections/summary.html": template}, templates="house"))


@pytest.mark.parametrize("relation", ["stylesheet", "attachment"])
def test_a_template_cannot_put_a_local_file_in_the_pdf(branded, tmp_path, relation):
    link = f'<link rel="{relation}" href="{(tmp_path / "gapgraph.yaml").as_uri()}">'
    with pytest.raises(InputError, match="refers to another file"):
        render_pdf(*branded({"house/print.html": link}, templates="house"))


@pytest.mark.parametrize(
    ("files", "report", "cause"),
    [
        ({}, {"logo": "absent.png"}, r"absent\.png: the logo was not found"),
        ({"logo.png": "words"}, {"logo": "logo.png"}, "cannot be read as a picture"),
        ({"logo.svg": "<svg"}, {"logo": "logo.svg"}, "not well-formed"),
        ({"logo.svg": "<html/>"}, {"logo": "logo.svg"}, "cannot be read as a picture"),
        ({"logo.svg": SVG.format('<image href="file:a.png"/>')}, {"logo": "logo.svg"}, "refers to another"),
        ({}, {"templates": "absent"}, "absent: is not a folder"),
    ],
)
def test_bad_branding_is_an_error(branded, files, report, cause):
    with pytest.raises(InputError, match=cause):
        render_html(*branded(files, **report))


def test_a_logo_loses_its_metadata(branded, tmp_path):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Source", "/home/someone/logo.psd")
    Image.new("RGB", (9, 9)).save(tmp_path / "logo.png", pnginfo=notes)
    bitmap = logo_of(render_html(*branded({}, logo="logo.png")))
    vector = logo_of(render_html(*branded({"logo.svg": SVG.format("")}, logo="logo.svg")))
    assert bitmap.startswith(b"\x89PNG")
    assert b"<circle" in vector
    assert b"someone" not in bitmap + vector


def test_an_external_edition_keeps_the_branding_without_naming_its_files(branded):
    files = {"mark.svg": SVG.format(""), "house/sections/sign-off.html": "House wording"}
    internal, folder = branded(files, logo="mark.svg", templates="house")
    external = for_external(internal)
    assert "mark.svg" not in repr(external.report)
    report = render_html(external, folder)
    assert b"<circle" in logo_of(report)
    assert "House wording" in section(report, "sign-off")
    assert not page(render_html(external, folder / "results")).xpath("//img")
