"""`gapgraph export summary`."""

import pytest

from compliance.assessment.storage import to_json
from compliance.outputs.report import render_summary
from tests.report import projects
from tests.report.reading import page, pages, pdf, squeezed, words


def told(assessment):
    return words(page(render_summary(assessment, file_type="html")).body)


def test_the_suffix_chooses_the_format(gapgraph, tmp_path, example):
    (tmp_path / "assessment.json").write_bytes(to_json(example))
    for name in ("out.pdf", "out.html"):
        assert gapgraph("export", "summary", ".", "-o", name).code == 0
    content = (tmp_path / "out.pdf").read_bytes()
    assert len(pages(content)) == 2
    assert not pdf(content).attachments
    gaps = sum(each.status == "gap" for each in example.controls)
    assert squeezed(f"{gaps} with a gap") in pages(content)[0]
    assert f"{gaps} with a gap" in words(page((tmp_path / "out.html").read_bytes()).body)
    refused = gapgraph("export", "summary", ".", "-o", "out.docx")
    assert (refused.code, ".pdf or .html" in refused.err) == (2, True)


def test_it_names_no_weakness_and_nothing_private(example, marked):
    technical = [each for each in example.safeguards if each.kind == "technical" or each.status != "holds"]
    names = [
        *(each.title for each in (*example.failure_modes, *technical)),
        *(each.id for each in (*example.controls, *example.techniques)),
        *(each.name for each in example.agent.tools),
        "Example Model",
    ]
    text = told(example)
    assert [each for each in names if each in text] == []
    assert b"zebra" not in render_summary(marked, file_type="html").lower()


def test_which_of_two_like_risks_fails_cannot_be_told(tmp_path):
    def summary(mode):
        found = projects.assess(
            tmp_path / mode, {"frameworks": ["nist-ai-rmf"]}, own=[projects.trial(mode, "a")]
        )
        return told(found)

    assert summary("retrieval-poisoning") == summary("memory-poisoning")


@pytest.mark.parametrize(
    "part",
    [
        "2 ways in which the system fails, 1 critical",
        "3 test failures are not yet assigned",
        "4 of 13 test failures were set aside",
        "1 open question about the evidence could hide a failure",
        "2 with no current plan",
        "2 possible failures await review",
        "not a certification",
    ],
)
def test_it_is_never_rosier_than_the_assessment(doubtful_summary, part):
    assert part in doubtful_summary


@pytest.fixture(scope="module")
def doubtful_summary(doubtful):
    return told(doubtful)


def test_it_has_none_of_the_teams_own_terms(doubtful_summary):
    for term in ("project file", "unassigned", "ruled out", "warning", "this version"):
        assert term not in doubtful_summary


def test_replayed_tools_qualify_the_declared_environment(example):
    assert "4 test runs used replayed tools, without real authentication" in told(example)
