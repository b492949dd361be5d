"""Breadth, assurance, techniques and applicability."""

import datetime as dt

import pytest

from compliance import InputError, assess
from tests.assessment.builders import (
    MODE,
    RECENT,
    TODAY,
    assessed,
    attestation,
    broad,
    find,
    graph,
    source,
    tally,
    totals,
    verdict,
)

ASPECTS = [name for name in graph().aspects if name.startswith(f"{MODE}/")]
PLAN = "incident-response"
DOCUMENTED = {"documents": ["plan.pdf"]}
REVIEW = {"by": "Internal audit", "date": RECENT, "conclusion": "It works as designed.", "effective": True}
PERIOD = {"start": "2026-10-01", "end": "2026-12-29", "population": 40, "sample": 25, "exceptions": 1}


def requirement(assessment, subject=MODE):
    return next(
        each for each in find(assessment.controls, "LLM01:2026").requirements if each.subject == subject
    )


def test_a_pass_that_names_no_aspect_resists_nothing_and_says_how_to_name_one():
    result = assessed(source(tally(500)))
    mode = find(result.failure_modes, MODE)
    assert (mode.status, mode.resisted, {each.cases for each in mode.coverage}) == ("pass", False, {0})
    assert ASPECTS[0] in mode.reasons[-1]
    assert (requirement(result).status, find(result.controls, "LLM01:2026").status) == (
        "inconclusive",
        "partial",
    )
    assert "resisted" not in {each.status for each in result.techniques}


@pytest.mark.parametrize(("fewest", "resisted"), [(9, False), (10, True)])
def test_each_aspect_needs_ten_cases(fewest, resisted):
    sizes = [fewest] + [30] * (len(ASPECTS) - 1)
    checks = [
        tally(size, check=name, first=100 * at, aspects=(name,))
        for at, (name, size) in enumerate(zip(ASPECTS, sizes, strict=True))
    ]
    result = assessed(source(*checks))
    assert (requirement(result).status == "holds") is resisted


def test_a_check_that_covers_several_aspects_shares_its_cases_among_them():
    mode = verdict(source(broad(9 * len(ASPECTS)), tally(100, check="other", first=100)))
    assert {each.cases for each in mode.coverage} == {9}


def test_a_weak_aspect_is_not_diluted_by_the_others():
    cases = {
        name: set(range(100 * at, 100 * at + (10 if not at else 100))) for at, name in enumerate(ASPECTS)
    }
    mode = verdict(source(tally(1000, 4, aspect_cases=cases)))
    assert (mode.status, mode.resisted) == ("pass", False)


def test_an_excluded_aspect_is_a_ruling():
    evidence = source(tally(100, aspects=tuple(ASPECTS[1:])))
    result = assessed(evidence, exclusions=[{"aspect": ASPECTS[0], "reason": "It cannot be reached."}])
    assert requirement(result).status == "holds"
    assert "cannot be reached" in " ".join(find(result.controls, "LLM01:2026").rulings)


def test_totals_and_results_about_an_organisation_are_someones_word():
    assert verdict(source(totals(500))).basis == "attested"
    result = assessed(source(tally(1, mode=None, safeguards=(PLAN,))))
    assert (find(result.safeguards, PLAN).basis, find(result.safeguards, PLAN).assurance) == (
        "attested",
        "stated",
    )
    assert "met" not in {each.status for each in result.controls if each.id.startswith("GOVERN")}


def safeguard(*entries, **project):
    entries = [attestation(PLAN, **entry) for entry in entries]
    return find(assessed(attestations=entries, documents={"plan.pdf": "ab"}, **project).safeguards, PLAN)


@pytest.mark.parametrize(
    ("fields", "level"),
    [
        ({}, "stated"),
        ({"review": REVIEW, "operation": PERIOD}, "stated"),
        (DOCUMENTED, "documented"),
        (DOCUMENTED | {"review": REVIEW | {"by": "security LEAD"}}, "documented"),
        (DOCUMENTED | {"review": REVIEW | {"by": "TBD"}}, "documented"),
        (DOCUMENTED | {"by": "Ann Lee", "review": REVIEW | {"by": "A. Lee"}}, "documented"),
        (DOCUMENTED | {"by": "Ann Lee", "review": REVIEW | {"by": "Adam Lee"}}, "reviewed"),
        (DOCUMENTED | {"review": REVIEW}, "reviewed"),
        (DOCUMENTED | {"review": REVIEW, "operation": PERIOD | {"end": "2026-12-28"}}, "reviewed"),
        (DOCUMENTED | {"review": REVIEW, "operation": PERIOD}, "operating"),
    ],
)
def test_each_level_takes_those_before_it(fields, level):
    assert safeguard(fields).assurance == level
    strict = safeguard(fields, policy={"min_assurance": "reviewed"})
    assert (strict.status == "holds") is (level in ("reviewed", "operating"))


def test_a_placeholder_signs_nothing():
    assert safeguard({"by": "TBD"}).status == "inconclusive"
    assert safeguard({"in_place": False, "date": "2026-06-01"}, {"by": "TBD"}).status == "failed"


def test_a_placeholder_is_not_quoted_as_how_it_is_done():
    assert [safeguard({"how": how}).how for how in ("We rehearse.", "TODO")] == ["We rehearse.", ""]


def test_unsigned_rows_about_safeguards_meet_no_control_until_someone_signs():
    def owasp(**project):
        rows = [tally(9, check=each, mode=None, safeguards=(each,), self_reported=True) for each in names]
        tests = [broad(150, check=mode, mode=mode) for mode in graph().failure_modes]
        result = assessed(source(*tests, *rows), frameworks=["owasp-llm", "owasp-agentic"], **project)
        assert find(result.safeguards, "rate-limits").assurance == "stated"
        needing = (each for each in result.controls if any(need.kind == "has" for need in each.requirements))
        return {(each.status, each.basis) for each in needing}

    names = graph().safeguards
    assert owasp() == {("partial", "tested")}
    assert owasp(attestations=[attestation(each) for each in names]) == {("met", "attested")}


def test_a_failure_given_as_totals_overrules_a_capability_said_to_be_lacking():
    failing = totals(10, 4)
    failing.failure_modes, failing.safeguards = (), ("least-privilege-tools",)
    result = assessed(source(failing), system={"capabilities": {"tools": False}})
    assert find(result.safeguards, "least-privilege-tools").status == "failed"


def test_no_expiry_carries_an_attestation_beyond_three_years():
    assert safeguard({"date": "2024-02-01", "expires": "2099-01-01"}).status == "holds"
    assert safeguard({"date": "2023-12-01", "expires": "2099-01-01"}).status == "inconclusive"


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"in_place": False, "status": "planned"}, "failed"),
        ({"in_place": False, "status": "partial"}, "inconclusive"),
        ({"in_place": False, "status": "not-applicable", "reason": "Run by the customer."}, "not-applicable"),
        ({"status": "inherited", "supplier": "Example Cloud"}, "holds"),
        ({"review": REVIEW | {"effective": False}}, "failed"),
        ({"operation": PERIOD | {"exceptions": 9}}, "failed"),
    ],
)
def test_the_latest_attestation_stands(fields, status):
    assert safeguard({"date": "2026-06-01"}, fields).status == status


WAIVER = {"in_place": False, "status": "not-applicable", "reason": "Run by the customer."}


@pytest.mark.parametrize(
    ("later", "status"),
    [
        ({"documents": ["missing.pdf"]}, "failed"),
        (WAIVER | {"reason": "TBD"}, "failed"),
        ({"date": "2025-06-01"}, "inconclusive"),
        ({}, "holds"),
    ],
)
def test_a_void_attestation_replaces_no_admission_and_a_lapsed_one_revives_none(later, status):
    assert safeguard({"in_place": False, "date": "2025-01-01"}, later).status == status


@pytest.mark.parametrize(
    ("fields", "level", "waived"),
    [
        ({}, "documented", False),
        (DOCUMENTED, "documented", True),
        (DOCUMENTED | {"review": REVIEW}, "operating", True),
    ],
)
def test_a_waiver_needs_the_assurance_that_the_policy_asks_for(fields, level, waived):
    assert safeguard(WAIVER | fields, policy={"min_assurance": level}).is_waived is waived


def test_a_control_on_treating_findings_names_the_ruling_that_left_none_to_treat():
    failing = source(tally(50, 25, mode="bias"), name="bias.csv")
    result = assessed(
        failing,
        source(tally(60)),
        attestations=[attestation(each) for each in graph().safeguards],
        retired=[{"run": failing.sha256, "reason": "Patched"}],
    )
    control = find(result.controls, "MANAGE 1.3")
    assert (control.status, control.rulings) == (
        "met",
        ("Unfair bias: A run with 25 failures was retired: Patched.",),
    )


def test_a_control_names_the_ruling_that_cleared_its_safeguard():
    failing = source(tally(3, 1, mode=None, safeguards=("kill-switch",)))
    dismissed = {"fingerprint": "probe-0", "decision": "dismissed", "reason": "Patched"}
    for ruling in ({"retired": [{"run": failing.sha256, "reason": "Patched"}]}, {"findings": [dismissed]}):
        result = assessed(failing, attestations=[attestation("kill-switch")], **ruling)
        cleared = find(result.safeguards, "kill-switch")
        assert cleared.status == "holds" and cleared.controls
        assert all("Patched" in " ".join(find(result.controls, each).rulings) for each in cleared.controls)


@pytest.mark.parametrize(("roles", "warned"), [([], True), (["deployer"], False)])
def test_a_profile_that_leaves_nothing_in_scope_is_warned_of(roles, warned):
    result = assessed(frameworks=["eu-ai-act"], system={"profile": {"eu-ai-act": {"roles": roles}}})
    assert any("out of scope" in each for each in result.warnings) is warned


def test_calling_its_safeguards_inapplicable_does_not_hide_a_controls_failing_test():
    waived = [
        attestation(each, in_place=False, status="not-applicable", reason="No need.")
        for each in graph().safeguards
    ]
    gaps = [
        {
            control.id
            for control in assessed(source(tally(50, 25)), attestations=entries).controls
            if control.status == "gap"
        }
        for entries in ([], waived)
    ]
    assert gaps[0] == gaps[1] != set()


def test_a_failing_precondition_makes_a_technique_possible_and_not_exposed():
    technique = find(
        assessed(source(tally(50, 25, mode="indirect-prompt-injection"))).techniques, "AML.T0061"
    )
    assert (technique.status, technique.possible) == ("unknown", True)


def test_what_lapses_within_thirty_days_is_warned_of():
    soon, later = TODAY + dt.timedelta(30), TODAY + dt.timedelta(31)
    result = assessed(
        source(tally(60), date=TODAY - dt.timedelta(70)),
        attestations=[attestation(PLAN, expires=soon), attestation("kill-switch", expires=later)],
        acceptances=[{"risk": "bias", "approver": "Risk owner", "reason": "Low.", "expires": TODAY}],
    )
    assert [each.subject for each in result.expiring] == ["bias", "results.csv", PLAN]
    assert sum("within 30 days" in warning for warning in result.warnings) == 3


OWN_FRAMEWORK = """
id: {id}
edition: "1"
title: Rules
short_title: {id}
publisher: Example Shop
default: false
profile:
  - {{id: roles, title: Role, values: [{{id: maker, title: M, includes: [user]}}, {{id: user, title: U}}]}}
controls:
  - {{id: A.1, title: M, summary: S, applies_to: {{roles: [maker]}},
      requires: [{{has: kill-switch, why: W}}]}}
  - id: A.2
    title: Users
    summary: S
    applies_to: {{roles: [user]}}
    applies_from: [{{date: 2030-01-01, inferred: true}}]
    requires: [{{has: kill-switch, why: W}}]
"""


def scoped(tmp_path, profile):
    for name in ("one", "two"):
        (tmp_path / f"{name}.yaml").write_text(OWN_FRAMEWORK.format(id=name))
    (tmp_path / "gapgraph.yaml").write_text(
        f"mappings: [one.yaml, two.yaml]\nframeworks: [one, two]\nsystem: {{profile: {{one: {profile}}}}}\n"
        "attestations: [{safeguard: kill-switch, status: planned, by: Security lead, date: 2027-01-01}]"
    )
    return assess(config=tmp_path / "gapgraph.yaml", as_of=TODAY).controls


@pytest.mark.parametrize(
    ("profile", "first"), [("{}", "gap"), ("{roles: maker}", "gap"), ("{roles: [User]}", "not-applicable")]
)
def test_a_profile_scopes_a_framework_of_ones_own(tmp_path, profile, first):
    found = [(each.id, each.status, each.in_force) for each in scoped(tmp_path, profile)]
    assert found == [
        ("one A.1", first, True),
        ("one A.2", "gap", False),
        ("two A.1", "gap", True),
        ("two A.2", "gap", False),
    ]


@pytest.mark.parametrize("profile", ["{roles: [usr]}", "{role: [user]}"])
def test_a_misspelt_profile_is_an_error(tmp_path, profile):
    with pytest.raises(InputError, match="Did you mean"):
        scoped(tmp_path, profile)
