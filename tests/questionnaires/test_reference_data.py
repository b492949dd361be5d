"""Published workbooks and labelled questions."""

import csv
from functools import cache

import pytest
from lxml import etree

from compliance.questionnaires.cells import fill
from compliance.questionnaires.documents.opening import open_questionnaire
from tests.questionnaires.files import parts_of


@pytest.fixture(scope="module")
def data(shared):
    return shared / "questionnaires"


@pytest.fixture(scope="module")
def opened(data):
    return cache(lambda name: open_questionnaire(data / f"workbooks/{name}.xlsx"))


@pytest.fixture
def hecvat(opened):
    return opened("hecvat-4.1.4")


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


@pytest.fixture
def labelled(data, answerer, met):
    def run(name):
        path = data / f"labelled/{name}.csv"
        labels = {row["question"].strip(): set(row["labels"].split(";")) for row in rows_of(path)}
        return [
            (each, labels[each.question]) for each in fill(*open_questionnaire(path), answerer(met)).answers
        ]

    return run


@pytest.mark.parametrize("name", ["hecvat-4.1.4", "owasp-aima", "caiq-layout-synthetic"])
def test_the_answer_cells_are_those_of_the_key(data, opened, name):
    wanted = {
        (row["sheet"], row["answer_cell"]) for row in rows_of(data / f"keys/{name}.csv") if row["answer_cell"]
    }
    _, slots = opened(name)
    assert {(slot.sheet.name, str(slot.answer)) for slot in slots} == wanted


def test_hecvat_is_answered_and_otherwise_survives(data, hecvat, answerer, met, tmp_path):
    answers = (filled := fill(*hecvat, answerer(met))).answers
    (tmp_path / "out.xlsx").write_bytes(filled.content)
    before, after = parts_of(data / "workbooks/hecvat-4.1.4.xlsx"), parts_of(tmp_path / "out.xlsx")
    assert sum(bool(each.answer) for each in answers if each.sheet == "AI") >= 20
    assert list(before) == list(after)
    assert sum(part.count(b"<x14:dataValidation ") for part in after.values()) == 19
    changed = [name for name in before if before[name] != after[name] and name != "xl/workbook.xml"]
    assert len(changed) == len({each.sheet for each in answers if each.answer})
    for name in changed:
        old, new = (
            [
                etree.tostring(formula.getparent())
                for formula in etree.fromstring(part).iterfind(".//{*}c/{*}f")
            ]
            for part in (before[name], after[name])
        )
        assert old
        assert old == new


def test_hecvat_gets_no_answer_without_evidence(hecvat, answerer, no_evidence):
    assert not any(each.answer for each in fill(*hecvat, answerer(no_evidence)).answers)


def test_no_maturity_score_is_invented(opened, answerer, met):
    answers = fill(*opened("owasp-aima"), answerer(met)).answers
    assert {each.status for each in answers} <= {"needs-review", "out-of-scope"}


def test_no_answer_has_the_wrong_polarity(labelled):
    written = [(each, labels) for each, labels in labelled("polarity_hecvat") if each.answer]
    assert len(written) >= 20
    assert [each.question for each, labels in written if each.answer not in labels] == []


@pytest.mark.parametrize(("name", "least"), [("out_of_scope", 0.9), ("general_it", 0.8)])
def test_other_subjects_are_left_alone(labelled, ask, met, name, least):
    answers = [each for each, _ in labelled(name)]
    assert not any(each.answer for each in answers)
    assert not any(ask(met, each.question, ai_context=True).answer for each in answers)
    assert sum(not each.controls for each in answers) >= least * len(answers)


@pytest.mark.parametrize(
    ("name", "least"), [("owasp_llm_2025", 0.85), ("nist_vendor_style", 0.6), ("nist_playbook", 0.45)]
)
def test_a_labelled_control_is_among_the_first_three(labelled, name, least):
    answers = labelled(name)
    assert sum(not labels.isdisjoint(each.controls) for each, labels in answers) >= least * len(answers)
