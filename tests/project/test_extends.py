import pytest

from compliance import InputError, assess
from tests.assessment.builders import TODAY, find

COMPANY = """
policy: {max_age_days: 30, tolerance: {high: 3%, low: 15%}}
facts: {owner: {text: The head of security., by: Legal, date: 2027-01-02}}
attestations:
  - {safeguard: incident-response, in_place: yes, by: Security, date: 2027-01-05, documents: [policies#plan]}
  - {safeguard: kill-switch, in_place: yes, by: Security, date: 2027-01-05}
"""


@pytest.fixture
def child(tmp_path):
    for name in ("company/policies", "agent"):
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "company/base.yaml").write_text(COMPANY)
    (tmp_path / "company/policies/plan.md").write_text("Call the engineer on duty.")

    def assessed(text=""):
        (tmp_path / "agent/gapgraph.yaml").write_text(f"extends: ../company/base.yaml\n{text}")
        return assess(config=tmp_path / "agent/gapgraph.yaml", as_of=TODAY, base=tmp_path)

    return assessed


def test_a_child_starts_from_its_parent_whose_paths_stay_right(child):
    result = child("policy: {tolerance: {high: 1%}}")
    policy = result.policy
    assert (policy.max_age_days, policy.tolerance.high, policy.tolerance.low) == (30, 0.01, 0.15)
    assert (list(result.facts), find(result.safeguards, "incident-response").assurance) == (
        ["owner"],
        "documented",
    )


def test_a_companys_later_yes_does_not_replace_a_systems_own_no(child):
    result = child("attestations: [{safeguard: kill-switch, in_place: no, by: Team lead, date: 2026-12-01}]")
    assert find(result.safeguards, "kill-switch").status == "failed"


def workbook(path, answer, date):
    header = "Safeguard id,In place?,Answered by,Date,Valid until,Documents"
    path.write_text(f"{header}\nkill-switch,{answer},Ops,{date},,\n")
    return f"attestation_workbooks: [{path.name}]"


def entry(_, answer, date):
    return f"attestations: [{{safeguard: kill-switch, in_place: {answer}, by: Ops, date: {date}}}]"


@pytest.mark.parametrize(("theirs", "ours"), [(workbook, entry), (entry, workbook), (workbook, workbook)])
@pytest.mark.parametrize(("later", "earlier"), [("Yes", "No"), ("No", "Yes")])
def test_a_no_stands_whether_it_is_in_a_workbook_or_a_project_file(
    child, tmp_path, theirs, ours, later, earlier
):
    (tmp_path / "company/base.yaml").write_text(theirs(tmp_path / "company/a.csv", later, "2027-01-05"))
    result = child(ours(tmp_path / "agent/b.csv", earlier, "2026-12-01"))
    assert find(result.safeguards, "kill-switch").status == "failed"


def test_a_companys_workbook_answers_only_what_a_system_does_not(child, tmp_path):
    facts = "Fact id,Your answer,Answered by,Date\nretention,A year.,Legal,2027-01-05\n"
    facts += "owner,The CISO.,Legal,2027-01-05\n"
    (tmp_path / "company/facts.csv").write_text(facts)
    workbook(tmp_path / "company/a.csv", "Yes", "2027-01-05")
    (tmp_path / "company/base.yaml").write_text("attestation_workbooks: ['*.csv']")
    result = child("facts: {retention: {text: A week., by: Team lead, date: 2026-12-01}}")
    assert {name: fact.text for name, fact in result.facts.items()} == {
        "owner": "The CISO.",
        "retention": "A week.",
    }
    assert find(result.safeguards, "kill-switch").status == "holds"


def test_the_companys_project_file_documents_nothing(child):
    citing = (
        "safeguard: ai-policy, in_place: yes, by: Ops, date: 2027-01-04, documents: [../company/base.yaml]"
    )
    assert find(child(f"attestations: [{{{citing}}}]").safeguards, "ai-policy").assurance == "stated"


def test_a_companys_failed_review_outlasts_a_systems_earlier_yes(child, tmp_path):
    (tmp_path / "company/base.yaml").write_text(
        "attestations: [{safeguard: kill-switch, in_place: yes, by: Security, date: 2027-01-05,\n"
        "  review: {by: Audit, date: 2027-01-06, conclusion: It did not stop., effective: no}}]"
    )
    result = child("attestations: [{safeguard: kill-switch, in_place: yes, by: Team lead, date: 2026-12-01}]")
    assert find(result.safeguards, "kill-switch").status == "failed"


@pytest.mark.parametrize(
    ("parent", "message"),
    [
        ("extends: ../agent/gapgraph.yaml", "loop: gapgraph.yaml extends base.yaml extends gapgraph.yaml"),
        ("extends: missing.yaml", r"base.yaml:1: no such file"),
        ("\nevidence: [{path: results}]", "base.yaml:2: .* cannot hold `evidence`"),
        ("\n\nexclusions: [{control: MAP 9.9, reason: None.}]", "base.yaml:3: unknown control"),
        ("\npolicy: {confidense: 90%}", "base.yaml:2: unknown key"),
    ],
)
def test_a_fault_in_a_parent_is_named_with_its_own_line(child, tmp_path, parent, message):
    (tmp_path / "company/base.yaml").write_text(parent)
    with pytest.raises(InputError, match=message):
        child("exclusions: [{control: MAP 1.1, reason: Not ours.}]")
