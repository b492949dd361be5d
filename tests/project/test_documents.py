"""Which of the documents that an attestation cites raise its assurance."""

import io
import zipfile
from pathlib import Path

import pytest
from pypdf import PdfWriter

from compliance import assess
from tests.assessment.builders import TODAY, find

pytestmark = pytest.mark.usefixtures("gapgraph")
REQUEST = (
    "Safeguard id,In place?,Answered by,Date,Valid until,Documents\nkill-switch,Yes,Ops,2027-01-04,,%s\n"
)


def two_pages():
    writer, stream = PdfWriter(), io.BytesIO()
    for _ in range(2):
        writer.add_blank_page(100, 100)
    writer.write(stream)
    return stream.getvalue()


def word_file():
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", "<w:p><w:t>Esca</w:t><w:t>lation</w:t></w:p>")
    return stream.getvalue()


def test_a_part_counts_unless_the_document_can_be_seen_to_lack_it():
    Path("plan.md").write_text("# Plan\n\n## 4.2 Who is on call?\n\nThey have to answer within 7 minutes.\n")
    Path("plan.pdf").write_bytes(two_pages())
    Path("plan.docx").write_bytes(word_file())
    there = ["md#who-is-on-call", "md#On%20call", "md#section-4.2", "md#L5", "pdf#page=2", "pdf#scanned"]
    there += ["docx#escalation", "docx#section-3"]
    lacking = ["md#rollback", "md#section-7", "md#section-4.21", "md#L6", "pdf#page=3", "docx#rollback"]
    entries = [
        f"- {{safeguard: kill-switch, in_place: yes, by: Ops, date: 2027-01-04, documents: plan.{each}}}\n"
        for each in (*there, *lacking)
    ]
    Path("gapgraph.yaml").write_text("attestations:\n" + "".join(entries))
    result = assess(as_of=TODAY)
    levels = {
        each.documents[0].path: each.assurance for each in find(result.safeguards, "kill-switch").attestations
    }
    assert levels == {f"plan.{each}": "documented" if each in there else "stated" for each in there + lacking}
    assert "The document plan.md#rollback has no such part, so it adds no assurance." in result.warnings


@pytest.mark.parametrize(
    ("cited", "level"),
    [
        ("request.csv", "stated"),
        ("copy/a.csv", "stated"),
        ("copy", "stated"),
        ("copy; drill.md", "documented"),
    ],
)
def test_an_evidence_request_documents_nothing(cited, level):
    Path("copy").mkdir()
    Path("copy/a.csv").write_text(REQUEST % "")
    Path("copy/gapgraph.yaml").write_text("system: {name: Other}")
    Path("drill.md").write_text("It stopped.")
    Path("request.csv").write_text(REQUEST % cited)
    assert find(assess("request.csv", as_of=TODAY).safeguards, "kill-switch").assurance == level
