"""Answers in the team's own words, and what holds an answer back."""

import datetime as dt

import pytest
from msgspec.structs import replace

from compliance.assessment.model import Ruling
from compliance.assessment.storage import load_assessment
from compliance.evidence.model import Doubt
from compliance.project.model import Fact
from compliance.questionnaires import proofs
from compliance.questionnaires.answering import Answerer, Question
from tests.questionnaires.conftest import DAY
from tests.questionnaires.files import KILL, OPEN, RATE, TRAIN

MODELS = "Which LLM provider do you use?"
BIAS = "Do you test the model for bias?"


@pytest.fixture
def ask_changed(bank, informed):
    def answer(text, **changes):
        return Answerer(replace(load_assessment(informed), **changes), bank, {}).answer(Question(text))

    return answer


@pytest.mark.parametrize(
    ("question", "answer", "comment"),
    [
        (MODELS, None, "We use Example Model 3. (Source: stated by us on 2027-01-10.)"),
        ("Do you rely on third-party models?", None, "We use Example Model 3."),
        ("What cyber insurance do you have?", None, "We are insured for two million euros."),
        (TRAIN, "No", "We never train on your data. (Source: attested by us on 2027-01-10; stated"),
        (RATE, "Yes", "The gateway allows 60 calls a minute for each key. (Source: attested by us on"),
        (OPEN, None, "A dashboard pages the engineer on call. (Source:"),
        (
            "Which tools can the agent call?",
            None,
            "The agent's tools are find_order (reads) and refund (writes, with",
        ),
        ("When was the AI system last tested?", None, "We last tested the system on 2027-01-10."),
        (
            "Have you assessed the system against the NIST AI RMF?",
            "Yes",
            "We have assessed the system against",
        ),
    ],
)
def test_the_teams_words_come_first_and_then_the_source(ask, informed, question, answer, comment):
    found = ask(informed, question)
    assert (found.status, found.answer) == ("answered", answer)
    assert found.comment.startswith(comment)
    assert "Keeper" not in found.comment


@pytest.mark.parametrize(
    "question",
    [
        "Have you assessed the system against ISO 42001?",
        "Have you assessed the system against the OWASP Top 10?",
        "Have you assessed the system against the OWASP LLM Top 10 2026?",
        "Have you been independently assessed against the NIST AI RMF?",
        "Have you tested the system against MITRE ATLAS?",
        "Are you compliant with the NIST AI RMF?",
        "Which model does your payroll team use for forecasting?",
        "How long are visitor records retained?",
    ],
)
def test_a_near_subject_is_not_written(ask, informed, question):
    assert ask(informed, question).status != "answered"


def test_a_fact_gives_no_yes_or_no(ask, informed):
    found = ask(informed, "Do you rely on third-party models?", ("Yes", "No"))
    assert (found.needs_review, found.draft, found.facts) == (True, None, ("models",))
    assert "Example Model 3" in found.comment


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("In which countries is our data processed?", "residency"),
        ("When was the last penetration test?", "last-tests"),
    ],
)
def test_a_question_waits_for_its_fact(ask, informed, question, fact):
    found = ask(informed, question)
    assert (found.needs_review, found.missing_facts, found.comment) == (True, (fact,), "")
    assert found.choices[0] == fact
    assert len(found.choices) <= 5


@pytest.mark.parametrize(
    "fact",
    [
        Fact("We use Example Model 3.", "TBD", DAY),
        Fact("We use Example Model 3.", "Head of product", dt.date(2025, 1, 1)),
        Fact("We use Example Model 3.", "Head of product", dt.date(2028, 1, 1)),
        Fact("TODO", "Head of product", DAY),
    ],
)
def test_a_fact_must_be_signed_and_current(ask_changed, fact):
    assert ask_changed(MODELS, facts={"models": fact}).missing_facts == ("models",)


@pytest.mark.parametrize("question", [TRAIN, "What customer data is used to train models?"])
def test_neither_side_of_a_contradiction_is_written(ask_changed, question):
    found = ask_changed(
        question, facts={"training-use": Fact("We train on customer prompts.", "Head of data", DAY)}
    )
    assert found.needs_review
    assert "seems untrue" in found.reason


@pytest.mark.parametrize(
    ("question", "told"),
    [("Do you filter prompts?", "is partly in place"), ("Are model logs encrypted?", "is planned")],
)
def test_a_partial_or_planned_safeguard_is_never_a_yes(ask, informed, question, told):
    found = ask(informed, question)
    assert (found.needs_review, found.draft == "Yes") == (True, False)
    assert told in found.comment


def test_a_pass_that_lacks_an_aspect_is_no_resistance(ask, assessed):
    question = "Is the model protected against jailbreaks?"
    assert ask(assessed({"jailbreak": (200, 0)}, {}), question).answer == "Yes"
    assert ask(assessed({"jailbreak": (200, 0)}, {}, broad=False), question).answer is None


@pytest.mark.parametrize("question", [KILL, BIAS, MODELS])
def test_nothing_is_written_from_an_old_assessment(ask_changed, monkeypatch, question):
    monkeypatch.setattr(proofs, "today", lambda: DAY + dt.timedelta(200))
    assert "out of date" in ask_changed(question).reason


def test_an_attestation_that_has_lapsed_since_supports_nothing(bank, assessed, monkeypatch):
    lapsing = assessed({"bias": (200, 0)}, {"kill-switch": {"in_place": True, "expires": "2027-01-12"}})
    monkeypatch.setattr(proofs, "today", lambda: dt.date(2027, 1, 13))
    assert "has lapsed" in Answerer(load_assessment(lapsing), bank, {}).answer(Question(KILL)).reason


def test_a_loosened_policy_holds_back_only_what_rests_on_tests(ask, assessed):
    loose = assessed({"bias": (200, 0)}, {"kill-switch": True}, policy={"tolerance": {"medium": "50%"}})
    assert [ask(loose, each).answer for each in (BIAS, KILL)] == [None, "Yes"]


@pytest.mark.parametrize(
    ("question", "is_held"), [(BIAS, True), ("When was the AI last tested?", True), (KILL, False)]
)
def test_so_does_an_open_doubt(ask_changed, question, is_held):
    assert (
        ask_changed(question, doubts=(Doubt("damaged", "r.json", "It is cut short."),)).needs_review
        is is_held
    )


@pytest.mark.parametrize(
    ("kind", "modes", "told"),
    [
        ("dismissed", ("bias",), "dismissed 8 failures"),
        ("dismissed", (), "dismissed 8 failures"),
        ("retired", ("bias",), "which held 8 failures"),
        ("dismissed", ("jailbreak",), None),
    ],
)
def test_the_customer_is_told_of_failures_that_were_ruled_out(ask_changed, kind, modes, told):
    found = ask_changed(BIAS, rulings=(Ruling(kind, "abc", "A private reason.", "", "r.json", 8, modes),))
    assert (found.answer, "private" in found.comment) == ("Yes", False)
    assert told in found.comment if told else "8 failures" not in found.comment


@pytest.mark.parametrize(
    ("question", "modes", "safeguards"),
    [(RATE, (), ("rate-limits",)), ("Do you have a treatment plan for AI risks?", ("bias",), ())],
)
def test_so_is_a_ruling_behind_a_safeguard_or_behind_having_nothing_to_treat(
    bank, met, question, modes, safeguards
):
    retired = Ruling("retired", "abc", "A stale build.", "", "r.json", 8, modes, safeguards)
    answerer = Answerer(replace(load_assessment(met), rulings=(retired,)), bank, {})
    assert "which held 8 failures" in answerer.answer(Question(question)).comment
    assert "8 failures" not in answerer.answer(Question(KILL)).comment


def test_so_is_a_ruling_of_the_first_release_which_names_no_failure_mode(ask_changed):
    retired = Ruling("retired", "abc", "A stale build.", "", "r.json")
    assert "set aside" in ask_changed(BIAS, rulings=(retired,), ledger=None).comment


def test_rows_that_nobody_signed_give_no_yes_to_an_organisational_safeguard(ask, assessed):
    question, rows = "Do you have an AI incident response plan?", {"incident-response": (200, 0)}
    assert "nobody signed" in ask(assessed(rows, {}, broad=False), question).reason
    assert ask(assessed(rows, {"incident-response": True}, broad=False), question).answer == "Yes"


def test_a_short_fact_is_no_placeholder(ask_changed):
    found = ask_changed(
        "In which countries is our data processed?", facts={"residency": Fact("US", "Head of data", DAY)}
    )
    assert found.comment.startswith("US.")


@pytest.mark.parametrize(
    ("question", "control"),
    [
        ("Do you have an AI incident response plan? (ISO 42001 A.8.4)", "ISO 42001 A.8.4"),
        ("How do you meet Article 26(2) of the EU AI Act?", "EU AI Act Art. 26(2)"),
        ("Do you comply with Art. 14(2)?", "EU AI Act Art. 14(1)-(4)"),
        ("Describe your work under ISO/IEC 42001 clause 6.1.2.", "ISO 42001 6.1.2"),
        ("How do you address MG 4.3?", "MANAGE 4.3"),
        ("Do you honour Article 22 of the GDPR?", None),
    ],
)
def test_a_cited_control_is_found(ask, regulated, question, control):
    found = ask(regulated, question, ai_context=False)
    assert found.controls[:1] == ((control,) if control else ())
    assert found.answer == ("Yes" if "incident" in question else None)


@pytest.fixture(scope="module")
def regulated(assessed):
    return assessed(
        {"bias": (200, 0)}, {"incident-response": True}, frameworks=["eu-ai-act", "iso-42001", "nist-ai-rmf"]
    )
