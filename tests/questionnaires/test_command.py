"""`gapgraph answer`: its output, the review file and the answer library."""

import csv
import datetime as dt
import shutil
from pathlib import Path

import pytest
import yaml

from tests.questionnaires.files import BADGE, KILL, OPEN, RATE, TRAIN, edit

FORMATS = Path(__file__).parents[1] / "formats"
LIBRARY, REVIEW = Path("gapgraph-answers.yaml"), Path("out.csv.review.yaml")
SWAMP, HALT = "Can one caller swamp the assistant?", "Who can halt the assistant?"
WEEKENDS = "Is your office open at weekends?"


@pytest.fixture
def run(gapgraph):
    def answer(assessment, questions, *options):
        Path("form.csv").write_text(
            "Question,Answer,Comment\n" + "".join(f"{text},,\n" for text in questions)
        )
        return gapgraph("answer", "form.csv", "-a", assessment, "-o", "out.csv", *options)

    return answer


def written(column="Answer"):
    with Path("out.csv").open(newline="") as stream:
        return [row[column] for row in csv.DictReader(stream)]


def decide(**decision):
    review = yaml.safe_load(REVIEW.read_text())
    review["review"][0] |= decision
    REVIEW.write_text(yaml.safe_dump(review))


def test_json_has_the_keys_of_the_contract(run, met):
    found = run(met, [RATE, OPEN, BADGE], "--json").json()["questions"]
    keys = ("sheet", "cell", "question", "answer", "needs_review")
    assert [[each[key] for key in keys] for each in found] == [
        ["form", "B2", RATE, "Yes", False],
        ["form", "B3", OPEN, None, True],
        ["form", "B4", BADGE, None, False],
    ]
    assert (found[0]["controls"][0], found[2]["controls"]) == ("LLM10:2025", [])
    assert written() == ["Yes", "", ""]


def test_unfavourable_answers_come_first_in_the_review_and_the_terminal(run, mixed):
    outcome = run(mixed, [OPEN, RATE, KILL])
    assert [item["question"] for item in yaml.safe_load(REVIEW.read_text())["review"]] == [KILL, OPEN]
    assert "form!B4 [No]" in outcome.out
    assert max(map(len, outcome.out.splitlines())) <= 80


def test_one_question(gapgraph, met):
    outcome = gapgraph("answer", "-a", met, "--question", KILL)
    assert outcome.out.startswith("Yes\n")
    assert "MANAGE 2.4" in outcome.out
    assert not list(Path().iterdir())


def test_a_confirmed_match_is_reused_until_its_support_is_gone(run, met, no_evidence):
    run(met, [SWAMP])
    assert written() == [""]
    decide(topics=["rate-limits"], when_shown="No", confirm=True)
    assert "Saved 1 decision" in run(met, [SWAMP]).out
    run(met, [f"4.2 {SWAMP.upper()}"])
    assert written() == ["No"]
    (found,) = run(no_evidence, [SWAMP], "--json").json()["questions"]
    assert (found["answer"], found["needs_review"], written()) == (None, True, [""])


def test_a_persons_words_are_written_as_text_and_flagged_when_contradicted(run, met, mixed):
    run(met, [HALT])
    decide(topics=["kill-switch"], answer="=Whoever is on call")
    run(met, [HALT])
    assert written() == ["'=Whoever is on call"]
    run(mixed, [HALT])
    assert written() == [""]
    assert "no support now" in yaml.safe_load(REVIEW.read_text())["review"][0]["why"]


def test_yes_typed_without_quotes_is_understood(run, met):
    run(met, [HALT])
    REVIEW.write_text(REVIEW.read_text().replace("answer: ''", "answer: Yes"))
    run(met, [HALT])
    assert written() == ["Yes"]


def test_a_mistake_in_the_review_file_loses_nothing(run, met):
    run(met, [SWAMP])
    decide(topics=["rate-limit"], confirm=True)
    before = REVIEW.read_bytes()
    outcome = run(met, [SWAMP])
    assert (outcome.code, REVIEW.read_bytes(), LIBRARY.exists()) == (2, before, False)
    assert "rate-limits" in outcome.err


def test_a_finished_questionnaire_teaches_answers_that_lapse_with_their_support(run, met, mixed):
    Path("old.csv").write_text(f"Question,Answer,Comment\n{KILL},Yes,One command.\n{BADGE},Yes,\n")
    run(met, [KILL, BADGE], "--learn", "old.csv")
    assert (written(), written("Comment")) == (["Yes", "Yes"], ["One command.", ""])
    run(mixed, [KILL, BADGE])
    assert written() == ["", "Yes"]


def test_a_version_1_library_opens_whole(run, met):
    shutil.copy(FORMATS / "answer-library-v1.yaml", LIBRARY)
    run(met, [SWAMP, HALT, WEEKENDS])
    assert written() == ["No", "The engineer on call.", "No"]
    assert written("Comment")[1] == "It takes one command."


def test_a_new_decision_keeps_the_remarks_in_the_library(run, met):
    LIBRARY.write_text(
        f"schema_version: 1\nanswers:\n# Ask facilities.\n- question: {WEEKENDS}\n  answer: No\n"
    )
    run(met, [SWAMP], "--learn", FORMATS / "answer-review-v1.yaml")
    assert "# Ask facilities." in LIBRARY.read_text()
    assert [each["question"] for each in yaml.safe_load(LIBRARY.read_text())["answers"]] == [WEEKENDS, SWAMP]


def test_a_version_1_review_file_opens(run, met):
    run(met, [SWAMP], "--learn", FORMATS / "answer-review-v1.yaml")
    assert written() == ["No"]


def test_a_statement_without_evidence_ages_out(run, assessed):
    later = assessed({"over-refusal": (200, 0)}, {}, day=dt.date(2029, 1, 1))
    run(later, [WEEKENDS], "--library", FORMATS / "answer-library-v1.yaml")
    assert written() == [""]


def test_a_newer_library_is_refused(run, met):
    LIBRARY.write_text("schema_version: 2\nanswers: []\n")
    outcome = run(met, [RATE])
    assert (outcome.code, Path("out.csv").exists()) == (2, False)
    assert "Upgrade" in outcome.err


def test_flags_override_the_layout(run, met):
    run(met, [RATE], "--answer-column", "Comment", "--comment-column", "B")
    assert written("Comment") == ["Yes"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["-o", "form.csv"], "both the questionnaire and the output"),
        (["-o", "out.xlsx"], "another extension"),
        (["--sheet", "Other"], "has no sheet"),
        (["--question", RATE], "either"),
    ],
)
def test_bad_usage(run, met, options, message):
    outcome = run(met, [RATE], *options)
    assert outcome.code == 2
    assert message in outcome.err


def test_a_project_adds_its_own_topics_and_mapped_questions(run, met):
    topic = {"id": "calm", "claim": "Callers are held back.", "has": ["rate-limits"], "asks": ["tame caller"]}
    mapped = {
        "title": "A buyer's form",
        "questions": [{"text": SWAMP, "topics": ["calm"], "when_shown": "No"}],
    }
    Path("gapgraph-questions.yaml").write_text(
        yaml.safe_dump({"topics": [topic], "questionnaires": [mapped]})
    )
    run(met, [SWAMP, "Do you tame the callers of the model?"])
    assert written() == ["No", "Yes"]


def test_the_library_is_named_as_the_project_file_is(run, met):
    Path("gapgraph.yaml").write_text("{}")
    assert f"decision to {LIBRARY}\n" in run(met, [SWAMP], "--learn", FORMATS / "answer-review-v1.yaml").out


@pytest.mark.parametrize(
    ("indent", "newline", "encoding", "answer"),
    [("  ", "\n", "utf-8", "No"), ("", "\r\n", "utf-16", "No"), ("", "\n", "utf-8", "2027-13-45")],
)
def test_a_library_saved_by_hand_keeps_its_text_when_it_grows(run, met, indent, newline, encoding, answer):
    entry = f"{indent}# Ask facilities.\n{indent}- question: {WEEKENDS}\n{indent}  answer: {answer}\n"
    before = f"schema_version: 1\nanswers:\n{entry}".replace("\n", newline).encode(encoding)
    LIBRARY.write_bytes(before)
    run(met, [SWAMP], "--learn", FORMATS / "answer-review-v1.yaml")
    assert LIBRARY.read_bytes().startswith(before)
    run(met, [SWAMP, WEEKENDS])
    assert written()[0] == "No"


@pytest.mark.parametrize(
    ("taught", "asked", "assessment", "expected"),
    [
        ("Status,Compliant", "Status (Compliant/Non-compliant)", "mixed", ""),
        ("Compliant (Y/N),Y", "Compliant (Y/N)", "mixed", ""),
        ("Compliant (Y/N),Y", "Answer (Y/N)", "met", ""),
        ("Answer,Yes", "Compliant (Y/N)", "mixed", ""),
        ("Answer,No", "Compliant (Y/N)", "met", ""),
        ("Compliant (Y/N),Y", "Compliant (Y/N)", "met", "Y"),
        ("Answer,Yes", "Answer (Y/N)", "mixed", "Y"),
        ("Compliant (Y/N),N", "Compliant (Y/N)", "mixed", "N"),
        ("Answer,Compliant", "Answer", "met", "Compliant"),
        ("Answer,Compliant", "Answer (Y/N)", "met", ""),
    ],
)
def test_where_no_is_good_an_answer_is_not_taken_for_compliance_nor_the_reverse(
    gapgraph, request, taught, asked, assessment, expected
):
    heading, answer = taught.split(",")
    Path("old.csv").write_text(f"Question,{heading}\n{TRAIN},{answer}\n")
    Path("new.csv").write_text(f"Question,{asked},Comment\n{TRAIN},,\n")
    saved = request.getfixturevalue(assessment)
    assert gapgraph("answer", "new.csv", "-a", saved, "-o", "out.csv", "--learn", "old.csv").code == 0
    assert written(asked) == [expected]


@pytest.mark.parametrize("review", ["yaml", "xlsx"])
def test_a_reviewers_yes_to_compliance_holds_only_under_such_a_heading(gapgraph, met, review):
    def answer(heading):
        Path("form.csv").write_text(f"Question,{heading}\n{TRAIN},\n")
        assert gapgraph("answer", "form.csv", "-a", met, "-o", "out.csv").code == 0
        return written(heading)

    assert answer("Compliant (Y/N)") == [""]
    if review == "yaml":
        decide(answer="Y")
    else:
        edit("out.csv.review.xlsx", D2="Accept")
    assert answer("Compliant (Y/N)") == ["Y"]
    assert answer("Answer (Y/N)") == [""]


def test_words_that_the_files_encoding_lacks_are_not_garbled(gapgraph, assessed):
    how = {"in_place": True, "how": "Each key gets ≤ 60 calls."}
    Path("form.csv").write_bytes(f"Café,Question,Answer\n1,{RATE},\n".encode("cp1252"))
    saved = assessed({"bias": (200, 0)}, {"rate-limits": how})
    (found,) = gapgraph("answer", "form.csv", "-a", saved, "-o", "out.csv", "--json").json()["questions"]
    assert Path("out.csv").read_bytes() == Path("form.csv").read_bytes()
    assert found["needs_review"] and "≤" in found["reason"]
