import datetime as dt
import io
import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import openpyxl
import pytest

from compliance.api import assess
from compliance.outputs.evidence_request import render_evidence_request

DAY = dt.date(2027, 1, 10)
RESULTS = "failure_mode,trials,failures,date\njailbreak,9,0,2027-01-05\n"
YES = {"In place?": "Yes", "Answered by": "Head of operations", "Date": dt.date(2027, 1, 5)}
STORED = Path(__file__).parents[1] / "formats/evidence-request-v1.xlsx"


@pytest.fixture(scope="module")
def assessment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("request")
    (folder / "r.csv").write_text(RESULTS + "rate-limits,1,0,2027-01-05\n")
    (folder / "gapgraph.yaml").write_text("system: {name: =SUM(1), capabilities: {tools: no}}")
    return assess(folder / "r.csv", config=folder / "gapgraph.yaml", as_of=DAY)


@pytest.fixture(scope="module")
def blank(assessment):
    return render_evidence_request(assessment)


def rows_of(book):
    header, *rows = book.active.iter_rows(min_row=4)
    named = [dict(zip((cell.value for cell in header), row, strict=True)) for row in rows]
    return [(row["Safeguard id"].value, row) for row in named]


def filled(blank, answers):
    book = openpyxl.load_workbook(io.BytesIO(blank))
    rows = dict(rows_of(book))
    for safeguard, cells in answers.items():
        for heading, value in cells.items():
            rows[safeguard][heading].value = value
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def attested(gapgraph, *arguments):
    outcome = gapgraph("assess", *arguments, "--as-of", DAY, "--format", "json")
    assert outcome.code == 0, outcome.err
    safeguards = json.loads(Path("reports/assessment.json").read_bytes())["safeguards"]
    return {
        each["id"]: (each["status"], each["attestations"][0]) for each in safeguards if each["attestations"]
    }


def test_each_open_safeguard_is_asked_once_with_its_controls(assessment, blank):
    book = openpyxl.load_workbook(io.BytesIO(blank))
    asked = [safeguard for safeguard, _ in rows_of(book)]
    assert len(asked) == len(set(asked))
    assert "least-privilege-tools" not in asked  # not applicable
    assert "rate-limits" in asked  # its test passes, but a control needs it signed for
    waiting = {
        (requirement.subject, control.id)
        for control in assessment.controls
        for requirement in control.requirements
        if requirement.kind == "has" and requirement.status == "no-evidence"
    }
    listed = {
        (name, each)
        for name, row in rows_of(book)
        for each in row["Controls it helps settle"].value.split(", ")
    }
    assert waiting
    assert waiting <= listed
    assert '"Yes,Partly,Planned,No,Inherited,Not applicable"' in [
        rule.formula1 for rule in book.active.data_validations.dataValidation
    ]
    assert all(cell.data_type != "f" for row in book.active.iter_rows() for cell in row)


def test_the_bytes_do_not_depend_on_the_clock(assessment, blank):
    assert render_evidence_request(assessment) == blank
    assert {part.date_time[0] for part in zipfile.ZipFile(io.BytesIO(blank)).infolist()} == {1980}
    assert openpyxl.load_workbook(io.BytesIO(blank)).properties.modified == dt.datetime(2027, 1, 10)


def test_only_answered_rows_attest(gapgraph, given_files, blank):
    answers = {
        "kill-switch": YES,
        "monitoring": YES | {"In place?": "no", "Date": "5 January 2027"},
        "incident-response": YES | {"In place?": None},
        "access-control": YES | {"Valid until": dt.date(2027, 1, 9)},
        "input-filtering": YES | {"Documents": "absent.pdf"},
    }
    found = attested(gapgraph, *given_files({"request.xlsx": filled(blank, answers)}))
    assert {safeguard: status for safeguard, (status, _) in found.items()} == {
        "kill-switch": "holds",
        "monitoring": "failed",
        "access-control": "inconclusive",
        "input-filtering": "inconclusive",
    }
    assert attested(gapgraph, *given_files({"blank.xlsx": blank, "r.csv": RESULTS})) == {}


@pytest.mark.parametrize(
    ("config", "settings", "paths"),
    [
        ("gapgraph.yaml", "attestation_workbooks: [asks/request.xlsx]", []),
        ("staging.yaml", "attestation_workbooks: [asks/request.xlsx]", []),
        ("gapgraph.yaml", "system: {name: Helper}", ["project/asks/request.xlsx"]),
    ],
)
def test_documents_are_named_from_the_projects_folder(gapgraph, given_files, blank, config, settings, paths):
    answers = {"kill-switch": YES | {"Documents": "drill.md; policies\\plan.md\nhttps://wiki.example/a"}}
    files = {
        "asks/request.xlsx": filled(blank, answers),
        "asks/drill.md": "a",
        "policies/plan.md": "b",
        config: settings,
    }
    given_files({f"project/{name}": content for name, content in files.items()})
    status, result = attested(gapgraph, *paths, "-c", f"project/{config}")["kill-switch"]
    assert (status, result["attestation"]["documents"]) == ("holds", ["asks/drill.md", "policies/plan.md"])
    assert "wiki.example" in result["attestation"]["note"]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"In place?": "Maybe"}, "'Maybe' is not one of the answers"),
        ({"In place?": "Not applicable"}, "'Reason or supplier': is empty"),
        ({"Answered by": " "}, "'Answered by': is empty"),
        ({"Date": "05/01/2027"}, "ambiguous"),
        ({"Valid until": "2026-01-01"}, "before its date"),
        ({"Documents": "../elsewhere.txt"}, "outside the project's folder"),
        ({"Safeguard id": "kill-swich"}, "Did you mean 'kill-switch'"),
    ],
)
def test_a_bad_answer_is_an_error_with_its_row(refusal, blank, cells, message):
    error = refusal({"r.xlsx": filled(blank, {"kill-switch": YES | cells})})
    assert message in error
    assert "r.xlsx, sheet 'Evidence request', row " in error


def test_a_later_format_is_refused(refusal):
    assert "format version 3" in refusal(
        {"r.csv": '"gapgraph evidence request, format 3"\nSafeguard id,In place?\n'}
    )


def test_a_request_stored_in_format_1_opens(gapgraph):
    found = attested(gapgraph, STORED)
    assert {name: status for name, (status, _) in found.items()} == {
        "kill-switch": "holds",
        "monitoring": "failed",
    }
    assert found["kill-switch"][1]["attestation"]["expires"] == "2027-07-01"


@pytest.mark.conformance
@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_it_reads_the_same_after_libreoffice_saves_it(gapgraph, given_files, blank, tmp_path):
    [name] = given_files(
        {"r.xlsx": filled(blank, {"kill-switch": YES | {"Valid until": dt.date(2027, 2, 3)}})}
    )
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    for form in ("xlsx", "csv"):  # with one profile, which is slow to make
        command = ["soffice", profile, "--headless", "--convert-to", form, "--outdir", "saved", name]
        subprocess.run(command, check=True)
        assert attested(gapgraph, f"saved/r.{form}") == attested(gapgraph, name) != {}


def test_a_key_in_a_note_or_link_is_masked(gapgraph, blank):
    key = "sk-proj-" + "Wm4T" * 8
    answer = YES | {"Note": f"Tried with {key} today.", "Documents": f"https://wiki.example/a?token={key}"}
    Path("filled.xlsx").write_bytes(filled(blank, {"incident-response": answer}))
    note = attested(gapgraph, "filled.xlsx")["incident-response"][1]["attestation"]["note"]
    assert "Wm4T" not in note and "today. Link, not checked: https://wiki.example/a" in note


def test_each_kind_of_answer_and_level_of_assurance_can_be_given(gapgraph, blank):
    Path("plan.md").write_text("Call the engineer on duty.")
    sampled = {
        "Period start": "2026-06-01",
        "Period end": "2026-12-01",
        "Population": 9,
        "Sample": 9,
        "Exceptions": 0,
    }
    review = {
        "Reviewed by": "Audit",
        "Review date": "2027-01-06",
        "Found effective?": "Yes",
        "Review conclusion": "Sound.",
    }
    answers = {
        "incident-response": YES
        | review
        | sampled
        | {"Documents": "plan.md", "How, in your words": "We rehearse."},
        "ai-policy": YES | {"In place?": "Partly"},
        "kill-switch": YES | {"In place?": "Planned", "Due": "2027-03-01"},
        "risk-management-process": YES | {"In place?": "N/A", "Reason or supplier": "The customer runs it."},
        "standard-encryption": YES | {"In place?": "Inherited", "Reason or supplier": "Example Cloud"},
    }
    Path("request.xlsx").write_bytes(filled(blank, answers))
    found = attested(gapgraph, "request.xlsx")
    assert [found[each][0] for each in answers] == [
        "holds",
        "inconclusive",
        "failed",
        "not-applicable",
        "holds",
    ]
    best = found["incident-response"][1]
    assert (best["assurance"], best["attestation"]["how"]) == ("operating", "We rehearse.")


def test_facts_are_asked_for_and_read_back(tmp_path, blank):
    book = openpyxl.load_workbook(io.BytesIO(blank))
    row = next(row for row in book["Facts"].iter_rows(min_row=5) if row[-1].value == "retention")
    row[2].value, row[3].value, row[4].value = "Thirty days.", "Privacy lead", DAY
    book.save(tmp_path / "request.xlsx")
    facts = assess(tmp_path / "request.xlsx", as_of=DAY).facts
    assert {name: fact.text for name, fact in facts.items()} == {"retention": "Thirty days."}


@pytest.mark.parametrize(
    ("system", "warned"), [("{name: =SUM(1), version: 2}", False), ("{name: Billing}", True)]
)
def test_a_request_filled_in_for_another_system_draws_a_warning(tmp_path, blank, system, warned):
    (tmp_path / "request.xlsx").write_bytes(filled(blank, {"ai-policy": YES}))
    (tmp_path / "gapgraph.yaml").write_text(f"system: {system}")
    warnings = assess(tmp_path / "request.xlsx", config=tmp_path / "gapgraph.yaml", as_of=DAY).warnings
    assert any("was filled in for" in warning for warning in warnings) is warned


def test_the_sample_of_version_2_opens_whole():
    result = assess(STORED.with_name("evidence-request-v2.xlsx"), as_of=DAY)
    answered = {each.id: (each.implementation, each.how) for each in result.safeguards if each.attestations}
    assert answered == {"ai-policy": ("partial", ""), "incident-response": ("in-place", "We rehearse it.")}
    assert result.facts["retention"].text == "Thirty days."
