"""Reviewing in a workbook, and the wording that the library keeps."""

import contextlib
import csv
import shutil
from pathlib import Path

import openpyxl
import pytest
import yaml

import compliance
from compliance.assessment.storage import load_assessment, to_json
from tests.questionnaires.files import BADGE, RATE, edit, parts_of, workbook

COPY = Path("out.xlsx.review.xlsx")
SWAMP = "Can one caller swamp the assistant with requests?"
THIRD_PARTY = "Do you rely on third-party models?"
REGION = "In which countries is our data processed?"
DECISION, DRAFT, SOURCE = "EGH"


@pytest.fixture(scope="module")
def first_run(tmp_path_factory, informed):
    folder = tmp_path_factory.mktemp("first-run")
    rows = [
        ["Question", "Answer", "Comment"],
        *([each] for each in (RATE, SWAMP, THIRD_PARTY, REGION, BADGE)),
    ]
    form = workbook(folder / "form.xlsx", rows, dropdowns=[("B2:B4", '"Yes,No"')])
    with contextlib.chdir(folder):
        compliance.answer(informed, form.name, output="out.xlsx")
    return folder


@pytest.fixture
def run(gapgraph, informed, first_run):
    shutil.copytree(first_run, ".", dirs_exist_ok=True)

    def answer(*options, form="form.xlsx", assessment=informed):
        return gapgraph("answer", form, "-a", assessment, "-o", f"out{Path(form).suffix}", *options)

    return answer


def sent():
    return [
        row[1:] for row in openpyxl.load_workbook("out.xlsx").active.iter_rows(min_row=2, values_only=True)
    ]


def test_the_copy_has_each_draft_with_its_source_and_a_dropdown(run):
    sheet = openpyxl.load_workbook(COPY).active
    states = [sheet[f"D{row}"].value.split(".")[0] for row in range(2, 6)]
    assert states == ["Written", "Draft", "Draft", "Waiting for residency"]
    assert (sheet[f"{SOURCE}4"].value, sheet[f"{DRAFT}4"].value[:23]) == ("models", "We use Example Model 3.")
    (rule,) = [each for each in sheet.data_validations.dataValidation if f"{DECISION}3" in each.sqref]
    assert rule.formula1.startswith('"Accept,Use ')


def test_decisions_give_the_final_file_with_no_trace_of_the_review(run):
    edit(
        COPY, E3="Use rate-limits", F3="No", E4="Accept", F4="Yes", G5="In Ireland only.", K3="A private note"
    )
    assert "Saved 3 decisions" in run().out
    answers = sent()
    assert [row[0] for row in answers] == ["Yes", "No", "Yes", "In Ireland only.", None]
    assert answers[1][1].startswith("The gateway allows")
    assert answers[2][1].startswith("We use Example Model 3.")
    before, after = parts_of(Path("form.xlsx")), parts_of(Path("out.xlsx"))
    assert [name for name in after if before.get(name) != after[name]] == ["xl/worksheets/sheet1.xml"]
    assert not any(word in after["xl/worksheets/sheet1.xml"] for word in (b"Accept", b"review", b"private"))
    assert ("Saved" in run().out, sent()) == (False, answers)


def test_the_copy_can_be_given_in_place_of_the_questionnaire(run):
    edit(COPY, E4="Accept", F4="Yes")
    shutil.move(COPY, "returned.xlsx")
    run(form="returned.xlsx")
    assert [len(row) for row in sent()] == [2] * 5
    assert sent()[2][0] == "Yes"
    Path("form.xlsx").unlink()
    assert "moved or changed" in run(form="returned.xlsx").err


def test_what_is_typed_in_the_customers_cells_is_kept(run):
    edit(COPY, B6="Always.", C2="Ask us.")
    run()
    run()
    assert (sent()[0], sent()[4][0]) == (("Yes", "Ask us."), "Always.")


def test_typed_answers_outlive_a_change_to_the_questionnaire(run):
    edit(COPY, B6="Always.")
    edit("form.xlsx", A5="Is there a car park?")
    assert "has changed" in run().err
    assert openpyxl.load_workbook("out.xlsx").active["A5"].value == "Is there a car park?"
    assert sent()[4][0] == "Always."


def test_a_sheet_that_is_not_read_is_named(run):
    book = openpyxl.load_workbook("form.xlsx")
    book.create_sheet("Extra").append([RATE])
    book["Extra"].sheet_state = "hidden"
    book.save("other.xlsx")
    assert any("Extra" in each for each in run("--json", form="other.xlsx").json()["warnings"])


def test_another_workbook_is_not_replaced(run):
    before = workbook(Path("budget.xlsx"), [["Sum", 3]]).read_bytes()
    assert (run("--review", "budget.xlsx").code, Path("budget.xlsx").read_bytes()) == (2, before)


def test_wording_for_a_topic_reaches_a_question_in_other_words(run, gapgraph, informed):
    edit(COPY, E3="Use rate-limits", F3="No", G3="Nobody gets more than a fair share.")
    run()
    outcome = gapgraph("answer", "-a", informed, "--json", "--question", "Could a caller swamp your chatbot?")
    assert outcome.json()["questions"][0]["comment"] == "Nobody gets more than a fair share."


@pytest.mark.parametrize("cells", [{"E2": "Leave blank"}, {"B2": None, "C2": None}])
def test_a_written_answer_can_be_withdrawn(run, cells):
    edit(COPY, **cells)
    run()
    run()
    assert sent()[0] == (None, None)


def test_a_row_that_a_filter_hides_is_still_read(run):
    book = openpyxl.load_workbook(COPY)
    book.active["F4"], book.active.row_dimensions[4].hidden = "Yes", True
    book.save(COPY)
    run()
    assert sent()[2][0] == "Yes"


def test_a_mistake_loses_nothing(run):
    edit(COPY, E3="Acept", F4="Yes")
    before = COPY.read_bytes()
    outcome = run()
    assert (outcome.code, COPY.read_bytes(), "E3" in outcome.err) == (2, before, True)
    book = openpyxl.load_workbook(COPY)
    book.active.insert_rows(2)
    book.save(COPY)
    assert "moved" in run().err


def test_approval_does_not_lift_what_bars_a_claim(run, assessed):
    loose = assessed({"bias": (200, 0)}, {}, policy={"tolerance": {"medium": "50%"}})
    workbook(Path("form.xlsx"), [["Question", "Answer", "Comment"], ["Do you test the model for bias?"]])
    run(assessment=loose)
    edit(COPY, E2="Accept", G2="We test it well.")
    run(assessment=loose)
    assert sent() == [(None, None)]


@pytest.mark.parametrize(("answer", "is_sent"), [("Yes", False), ("Partly", True)])
def test_a_partial_safeguard_can_be_admitted_but_not_affirmed(run, answer, is_sent):
    workbook(Path("form.xlsx"), [["Question", "Answer", "Comment"], ["Do you filter prompts?"]])
    run()
    edit(COPY, F2=answer)
    run()
    assert sent()[0][0] == (answer if is_sent else None)


def test_other_formats_get_a_plain_workbook(run):
    Path("form.csv").write_text(f"Question,Answer (Y/N),Comment\n{RATE},,\n{THIRD_PARTY},,\n")
    run(form="form.csv")
    sheet = openpyxl.load_workbook("out.csv.review.xlsx").active
    assert [cell.value for cell in sheet[2][:2]] == ["form!B3", THIRD_PARTY]
    edit("out.csv.review.xlsx", D2="Accept", E2="Y")
    run(form="form.csv")
    with Path("out.csv").open(newline="") as stream:
        assert [row[1] for row in csv.reader(stream)][1:] == ["Y", "Y"]


def test_approved_wording_is_the_draft_for_other_questions_until_the_fact_changes(run, gapgraph, informed):
    edit(COPY, F4="Yes", G4="One licensed model, Example 3, does all the work.")
    run()
    assert yaml.safe_load(Path("gapgraph-answers.yaml").read_text())["answers"][0]["facts"] == ["models"]

    def asked(assessment, question):
        return gapgraph("answer", "-a", assessment, "--json", "--question", question).json()["questions"][0]

    found = asked(informed, "What foundation models power the product?")
    assert (found["needs_review"], found["comment"]) == (
        True,
        "One licensed model, Example 3, does all the work.",
    )
    Path("new.json").write_bytes(to_json(load_assessment(informed)).replace(b"Model 3", b"Model 4"))
    assert "Model 4" in asked("new.json", "What foundation models power the product?")["comment"]
    assert "have changed" in asked("new.json", THIRD_PARTY)["reason"]


def test_wording_that_keeps_our_citation_gets_a_fresh_one(run):
    edit(COPY, G2="Each key has a limit. (Source: attested by us on 2020-01-01.)")
    run()
    assert sent()[0] == ("Yes", "Each key has a limit. (Source: attested by us on 2027-01-10.)")


def test_a_version_1_review_copy_opens(run):
    run("--learn", Path(__file__).parents[1] / "formats/answer-review-copy-v1.xlsx")
    assert [row[0] for row in sent()] == ["Yes", "No", "Yes", "In Ireland only.", None]
