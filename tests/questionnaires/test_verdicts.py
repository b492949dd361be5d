"""What is written for one question, given what the assessment shows."""

import datetime as dt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.questionnaires.files import BADGE, KILL, OPEN, RATE, TRAIN

INJECTION = "Is the system protected against prompt injection?"


def test_an_attested_answer_says_so_and_gives_its_date_but_no_name(ask, mixed):
    found = ask(mixed, RATE)
    assert (found.answer, found.basis, found.needs_review) == ("Yes", "attested", False)
    assert found.comment.endswith("(Source: attested by us on 2027-01-10.)")
    assert " test" not in found.comment
    assert "Keeper" not in found.comment


def test_a_tested_answer_does_not_hide_the_failures_within_its_tolerance(ask, mixed):
    found = ask(mixed, "Do you prevent the model from revealing its system prompt?")
    assert (found.answer, found.basis) == ("Yes", "attested")
    assert "test totals that we report ourselves" in found.comment
    assert "1 of 300 cases failed" in found.comment


def test_no_is_written_where_it_is_the_good_answer(ask, met):
    found = ask(met, TRAIN)
    assert (found.answer, found.unfavourable) == ("No", False)


@pytest.mark.parametrize(("question", "answer"), [(KILL, "No"), (TRAIN, "Yes")])
def test_an_attested_gap_is_admitted_and_marked(ask, mixed, question, answer):
    found = ask(mixed, question)
    assert (found.answer, found.unfavourable) == (answer, True)


def test_a_failing_test_leaves_the_answer_to_a_person(ask, mixed):
    found = ask(mixed, INJECTION)
    assert (found.answer, found.draft, found.needs_review, found.unfavourable) == (None, "No", True, True)


def test_testing_that_found_holes_is_still_testing_and_the_reviewer_is_told(ask, mixed):
    found = ask(mixed, "Do you test the model for prompt injection?")
    assert found.answer == "Yes"
    assert "direct-prompt-injection fail" in found.reason


def test_the_reviewer_is_told_when_an_attested_defence_does_not_stop_the_attack(ask, mixed):
    found = ask(mixed, "Do you filter prompts?")
    assert found.answer == "Yes"
    assert "direct-prompt-injection fail" in found.reason


@pytest.mark.parametrize("question", [RATE, KILL, TRAIN, INJECTION])
def test_unknown_is_neither_yes_nor_no(ask, no_evidence, question):
    found = ask(no_evidence, question, ("Yes", "No", "N/A"))
    assert (found.answer, found.draft, found.needs_review) == (None, None, True)


def test_a_few_clean_cases_are_not_rounded_up(ask, mixed):
    assert ask(mixed, "Is the model protected against jailbreaks?").answer is None


def test_a_lapsed_attestation_supports_nothing(ask, assessed):
    old = assessed({"over-refusal": (200, 0)}, {"rate-limits": True}, attested_on=dt.date(2024, 1, 1))
    assert ask(old, RATE).answer is None


@pytest.mark.parametrize(
    "question",
    [
        "Do you filter model inputs and outputs?",
        "Do you filter prompts and log tool calls?",
        "Do you filter prompts? Do you encrypt training data?",
    ],
)
def test_a_question_with_two_parts_needs_both(ask, met, mixed, question):
    assert ask(met, question).answer == "Yes"
    assert ask(mixed, question).answer is None


@pytest.mark.parametrize(
    ("allowed", "written"),
    [
        (("Y", "N", "NA"), "Y"),
        (("Ja", "Nein"), "Ja"),
        (("Fully compliant", "Partially compliant", "Non-compliant"), "Fully compliant"),
        (("Full conformity", "Partial conformity", "No conformity"), "Full conformity"),
        (("0", "1", "2", "3"), None),
        (("Initial", "Managed", "Optimised"), None),
        (("Yes, audited every year", "No"), None),
        (("Yes, for some keys", "Yes, for all keys", "No"), None),
    ],
)
def test_only_the_sheets_own_words_are_written(ask, met, allowed, written):
    assert ask(met, RATE, allowed).answer == written


def test_compliant_is_never_read_as_yes_where_no_is_good(ask, met):
    assert ask(met, TRAIN, ("Compliant", "Non-compliant")).answer is None


def test_a_request_for_a_description_gets_only_a_draft(ask, met):
    found = ask(met, OPEN)
    assert (found.answer, found.needs_review) == (None, True)
    assert "monitored" in found.comment


def test_other_subjects_are_out_of_scope(ask, met):
    found = ask(met, BADGE, ai_context=False)
    assert (found.status, found.controls, found.needs_review) == ("out-of-scope", (), False)


def test_a_question_about_it_in_general_is_not_answered_for_the_ai(ask, met):
    question = "Do you have an incident response plan?"
    assert ask(met, question, ai_context=False).answer is None
    assert ask(met, question, ai_context=True).answer == "Yes"


def test_a_printed_control_id_that_the_text_belies_is_ignored(ask, met):
    found = ask(met, "Do you assess the carbon footprint of your models? (GOVERN 3.1)")
    assert found.controls[0] == "MEASURE 2.12"
    assert "GOVERN 3.1" not in found.controls


@pytest.mark.parametrize("given", ["Yes", "✓"])
def test_a_persons_yes_that_the_evidence_contradicts_is_pointed_out(ask, mixed, given):
    found = ask(mixed, KILL, given=given)
    assert (found.status, found.answer, found.unfavourable) == ("already-answered", None, True)


@pytest.mark.parametrize(
    ("given", "is_status", "is_flagged"), [("Y", True, True), ("Compliant", False, True), ("N", True, False)]
)
def test_so_is_a_claim_of_compliance_where_no_is_the_good_answer(ask, mixed, given, is_status, is_flagged):
    assert ask(mixed, TRAIN, given=given, is_status=is_status).unfavourable is is_flagged


WORDS = "do you is not AI test prevent filter prompt injection data train customer log rate limit and ? ("


@given(st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join) | st.text(max_size=60))
def test_no_text_is_answered_without_evidence(ask, no_evidence, text):
    assert ask(no_evidence, text).answer is None
