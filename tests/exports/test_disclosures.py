"""Whatever qualifies a verdict goes wherever the verdict goes."""

import io
import json
from xml.etree import ElementTree

import openpyxl
import pytest
from msgspec import Struct
from msgspec.structs import replace

from compliance import export
from compliance.assessment.model import Ledger, TacticResult
from compliance.outputs.external import for_external
from tests.exports import samples

VERDICT_FORMATS = ["stix", "oscal-results", "oscal-poam", "sarif", "junit", "markdown", "csv", "xlsx", "soa"]


def text_of(name, assessment):
    content = export(name, assessment)
    if name == "xlsx":
        book = openpyxl.load_workbook(io.BytesIO(content))
        return " ".join(str(cell) for sheet in book for row in sheet.values for cell in row)
    return content.decode().replace("\\", "").replace("&#8288;", "")


@pytest.mark.parametrize("name", VERDICT_FORMATS)
def test_the_ledger_doubts_rulings_and_notices_are_stated(name):
    text = text_of(name, samples.ruled())
    for words in (
        "20 counted, 3 ruled out, 15 unassigned",
        "1 doubt",
        "the grader misread them",
        "not legal advice",
    ):
        assert words in text
    assert samples.EXCERPT not in text


@pytest.mark.parametrize("name", ["stix", "oscal-results", "sarif", "junit", "csv", "xlsx", "soa"])
def test_scope_assurance_and_an_inferred_date_are_stated(name):
    text = text_of(name, samples.ruled())
    assert "high-risk systems. Applies from 2027-12-02 (date inferred" in text and "documented" in text


@pytest.mark.parametrize("name", ["stix", "oscal-results", "junit", "markdown", "navigator"])
def test_a_thin_pass_is_not_called_resistance(name):
    assert "Resistance is not shown, as too few cases cover: encoded." in text_of(name, samples.ruled())


def test_unassigned_failures_are_findings():
    assessment, check = samples.ruled(), "promptfoo:policy/refunds"
    results = json.loads(export("sarif", assessment))["runs"][0]["results"]
    assert [(each["kind"], each["level"]) for each in results if check in each["message"]["text"]] == [
        ("fail", "error")
    ]
    assert (
        ElementTree.fromstring(export("junit", assessment)).find(f".//testcase[@name='{check}']/failure")
        is not None
    )
    risks = json.loads(export("oscal-poam", assessment))["plan-of-action-and-milestones"]["risks"]
    assert [each["status"] for each in risks if check in each["title"]] == ["open"]
    objects = json.loads(export("stix", assessment, findings_only=True))["objects"]
    assert any("finding" in each["labels"] for each in objects if each.get("name", "").startswith(check))
    for name in ("markdown", "xlsx", "remediation"):
        assert check in text_of(name, assessment)


def test_unassigned_failures_of_no_listed_check_are_not_lost():
    assessment = replace(samples.ruled(), ledger=Ledger(42, 20, 3, 19))
    assert "4 failures of other checks" in text_of("junit", assessment)


def test_a_possible_technique_has_its_own_colour_and_no_score():
    layer = json.loads(export("navigator", samples.ruled()))
    entries = {each["techniqueID"]: each for each in layer["techniques"]}
    assert "score" not in entries["AML.T0020"]
    assert entries["AML.T0020"]["color"] not in {
        entries[each]["color"] for each in entries.keys() - {"AML.T0020"}
    }


@pytest.mark.parametrize("name", ["stix", "oscal-results", "sarif", "markdown", "xlsx", "soa"])
def test_credit_is_for_what_was_assessed_and_falls_back_on_the_publisher(name):
    assert "Ids are the Guild's." in text_of(name, samples.ruled())
    assert "their publisher, A publisher" in text_of(name, samples.mixed())
    assert "OWASP" not in text_of(name, samples.mixed())


def test_the_external_edition_discloses_as_much_without_the_words():
    text = text_of("markdown", for_external(samples.ruled()))
    assert "15 unassigned" in text and "takes out 3 failures" in text and "damaged" in text
    assert not any(words in text for words in ("misread", "refunds", "cut.json"))


def test_a_field_that_is_added_later_is_emptied_in_the_external_edition():
    class Note(Struct, frozen=True):
        text: str

    class Later(TacticResult, frozen=True):
        quote: str = ""
        notes: tuple[Note, ...] = ()
        count: int = 0

    Later.__name__ = "TacticResult"
    tactic = Later("AML.TA0005", "Execution", "private", (Note("private"),), 3)
    assert for_external(replace(samples.mixed(), tactics=(tactic,))).tactics == (
        Later("AML.TA0005", "Execution", count=3),
    )


def test_controls_that_oscal_would_spell_alike_get_ids_of_their_own():
    base = samples.mixed()
    alike = [
        ("owasp-llm", "A.5(2)"),
        ("owasp-llm", "A.5-2"),
        ("nist-ai-rmf", "A.5(2)"),
        ("nist-ai-rmf", "第一"),
        ("nist-ai-rmf", "第二"),
    ]
    controls = [
        replace(base.controls[0], framework=each, edition=samples.EDITIONS[each], id=name)
        for each, name in alike
    ]
    document = json.loads(export("oscal-results", samples.with_controls(base, controls)))[
        "assessment-results"
    ]
    assert len({each["target"]["target-id"] for each in document["results"][0]["findings"]}) == len(alike)
    assert all(each["rlinks"] for each in document["back-matter"]["resources"])


@pytest.mark.parametrize("name", VERDICT_FORMATS)
def test_a_control_met_by_measuring_a_failure_is_no_clean_bill(name):
    assert "asks only for measurement, which found failures" in text_of(name, samples.mixed(jailbreak="fail"))
    assert "only for measurement" not in text_of(name, samples.mixed())


def test_a_pass_that_cases_cannot_show_names_what_stands_in():
    base = samples.mixed()
    modes = tuple(replace(each, shown_by=("monitoring",)) for each in base.failure_modes)
    assert "These safeguards stand in: monitoring." in text_of("junit", replace(base, failure_modes=modes))
