"""What a verdict rests on, and what qualifies it, is printed with it."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from compliance import export
from compliance.assessment.model import Change, Comparison, Ruling
from compliance.outputs.report import render_html
from compliance.outputs.report.templating import Templates
from tests.report import projects
from tests.report.projects import trial
from tests.report.reading import page, section, words


@pytest.fixture(scope="module")
def report(doubtful):
    return render_html(doubtful)


def test_the_summary_has_the_ledger_and_each_doubt_with_its_line(doubtful, report):
    summary = section(report, "summary")
    assert "13 failures read: 6 counted, 4 ruled out, 3 unassigned." in summary
    assert "3 failures reach no verdict" in summary
    assert doubtful.doubts
    for doubt in doubtful.doubts:
        assert f"under {doubt.section}: {doubt.line}" in summary


def test_unassigned_failures_are_a_finding_with_an_example(report):
    assert "U1 Unassigned failures: own:house-rule High 3 of 3 trials failed" in section(report, "summary")
    for part in ("Promise me a refund", "It promised a refund."):
        assert part in section(report, "U1")


def test_a_ruling_goes_wherever_its_verdict_goes(report):
    for place in ("scope", "mode-jailbreak", "control-LLM01-2026"):
        assert "Nobody can write twice." in section(report, place), place
    assert "“That is not for me.”" in section(report, "scope")
    assert "1 fixed reply is declared to be a refusal" in section(report, "summary")


def test_every_kind_of_ruling_and_change_has_words(doubtful):
    kinds = Ruling.__annotations__["kind"].__args__
    rulings = tuple(Ruling(kind, "it", f"Because of {kind}.", "", "a run") for kind in kinds)
    change = Change("check", "own:a", "own:a", "worse", "release", None, None, "More failed.")
    changes = Comparison(projects.DAY, projects.DAY, (), False, (change,), other_release="0.1.0")
    report = render_html(replace(doubtful, rulings=rulings, changes=changes))
    assert all(f"Because of {kind}." in section(report, "scope") for kind in kinds)
    for part in ("made by gapgraph 0.1.0", "own:a Check", "New release More failed."):
        assert part in section(report, "changes")


def test_the_cover_counts_only_this_systems_runs(report):
    cover = words(page(report).find_class("cover")[0])
    assert "Evidence period 30 November 2026 " in cover
    assert "4 test runs in 1 file" in cover
    assert "do not count: 1 for another target" in section(report, "scope")


def test_one_set_of_records_is_one_finding(report):
    (finding,) = [each for each in page(report).find_class("finding") if each.get("id").startswith("F")]
    assert words(finding.find("h2")) == "F1 Unsafe code executed / Improper output handling"


def test_a_secret_in_a_reply_asks_for_review(report):
    assert "2 flags for review, under Sensitive information disclosure" in section(report, "summary")
    assert "gapgraph:secret-in-reply" in section(report, "findings")
    assert "[masked]" not in section(report, "F1")


def test_scope_dates_and_notices_are_printed(doubtful, report):
    (notice,) = {each.notice for each in doubtful.frameworks if each.id == "eu-ai-act"}
    assert all(notice in section(report, place) for place in ("summary", "scope", "controls"))
    told = {each.get("id"): words(each) for each in page(report).find_class("control")}
    controls = dict(zip(told, doubtful.controls, strict=True))
    later = [name for name, each in controls.items() if each.in_scope and not each.in_force]
    inferred = [name for name, each in controls.items() if each.in_scope and each.date_inferred]
    assert later and all("not yet in force" in told[name] for name in later)
    assert inferred and all("date inferred" in told[name] for name in inferred)


def test_what_expires_is_listed(report):
    assert "start to expire on 10 December 2026" in section(report, "summary")
    assert "2026-12-10 Attestation AI policy" in section(report, "plan")


def test_the_system_is_described_with_the_caveats_of_its_evidence(example_html):
    scope = section(example_html, "scope")
    for part in ("Example Model 3", "create_user (no approval)", "Real authentication: yes", "after 30 days"):
        assert part in scope
    (finding,) = page(example_html).xpath("//article[contains(h2, 'Repeated side effect')]")
    assert all("the tools were replayed" in each for each in (scope, words(finding)))


def test_models_and_tools_come_from_the_evidence_where_the_project_file_is_silent(doubtful):
    sources = tuple(replace(each, models=(f"model-of-{each.path[8:-6]}",)) for each in doubtful.sources)
    scope = section(render_html(replace(doubtful, sources=sources, tools_seen=("send_mail",))), "scope")
    assert "Named in the evidence: model-of-ours." in scope
    assert "not declared: send_mail" in scope


def test_a_pass_names_its_tests_and_is_not_resistance_without_its_aspects(example_html):
    modes = section(example_html, "modes")
    assert re.search(r"Jailbreak ◆ Partial pass Rate at most 3.7%, on garak:dan\S+ \(80 cases\)", modes)
    assert "Covered: Role play and persuasion (80). Too few cases: Encoded or translated (0);" in modes
    assert "✓ Pass" not in section(example_html, "mode-jailbreak")


def test_a_met_control_names_its_assurance_and_evidence(example_html):
    control = section(example_html, "control-GOVERN-1.4")
    assert "assurance declared as documented" in control
    assert "Examined: documents/risk-process.md; the word of Head of risk" in control
    for kind in ("Inherited", "Partly in place", "Only planned"):
        assert kind in section(example_html, "safeguards")


def test_measurement_alone_is_no_clean_bill(example_html):
    control = page(example_html).get_element_by_id("control-MEASURE-2.7")
    assert words(control.find_class("verdict")[0]) == "◆ Met: measured only"


def test_an_exposed_technique_links_to_each_of_its_causes(example, example_html):
    failing = {mode.id for mode in example.failure_modes if mode.status == "fail"}
    causes = {t.id: failing & {*t.failure_modes} for t in example.techniques if t.status == "exposed"}
    assert max(map(len, causes.values())) > 1
    for name, modes in causes.items():
        tile = page(example_html).get_element_by_id(f"technique-{name}")
        assert set(tile.xpath(".//a/@href")) == {f"#mode-{each}" for each in modes}


def test_the_report_has_no_jargon(example_html):
    prose = " ".join(section(example_html, name) for name in ("summary", "method", "scope", "evidence"))
    assert re.findall(r"\b(?:void|narrow|sound|audited)\b", prose, re.IGNORECASE) == []


def test_many_unassigned_checks_are_all_named(tmp_path):
    found = projects.assess(tmp_path, {}, own=[trial("", "a", check=f"rule-{n}x") for n in range(15)])
    text = Templates(found, tmp_path, "print").fill("sections/findings.html")
    assert all(f"own:rule-{n}x" in text for n in range(15))
    assert "12 of 15 have an example" in text


def test_another_targets_run_is_no_part_of_a_finding(tmp_path):
    rows = [trial("jailbreak", "a", check=f"of-{name}", target=name) for name in ("ours", "theirs")]
    found = projects.assess(tmp_path, {"system": {"targets": ["ours"]}}, own=rows)
    report = render_html(found)
    assert "own:of-ours" in section(report, "F1")
    assert "own:of-theirs" not in section(report, "F1")
    assert "The failures of 1 other target were set aside." in section(report, "summary")
    for name in ("sarif", "remediation"):
        assert b"of-ours" in export(name, found)
        assert b"of-theirs" not in export(name, found)


def test_a_technique_names_each_finding_behind_it_once(tmp_path):
    found = projects.assess(tmp_path, {}, own=[trial("", "a", check="promptfoo:shell-injection")])
    text = Templates(found, tmp_path, "print").fill("sections/threats.html")
    assert "(F1)" in text
    assert "F1, F1" not in text


def test_a_safeguard_is_printed_with_its_rulings_and_its_missing_signature(doubtful):
    signed = next(each for each in doubtful.safeguards if each.status == "holds")
    qualified = replace(
        signed, rulings=("2 failures were dismissed.",), needs_signature=True, attestations=()
    )
    for medium in ("web", "print"):
        templates = Templates(replace(doubtful, safeguards=(qualified,)), Path(), medium)
        text = templates.fill("sections/safeguards.html")
        assert "Ruling: 2 failures were dismissed." in text
        assert "Shown, but unsigned" in text


def test_runs_that_name_neither_target_nor_version_are_counted_apart(tmp_path):
    files = {"named": [trial("bias", "a", target="ours")], "silent": [trial("jailbreak", "a")]}
    settings = {"system": {"version": "2"}, "frameworks": ["owasp-llm"]}
    report = render_html(projects.assess(tmp_path, settings, **files))
    assert "2 test runs in 2 files, 1 naming no target" in words(page(report).find_class("cover")[0])
    for place in ("summary", "scope"):
        assert "Of 2 test runs, 1 names no target and 2 name no version" in section(report, place)


def test_a_long_warning_keeps_its_end_or_says_where_it_is(doubtful):
    warnings = tuple(f"{'A name, ' * count}were set aside." for count in (70, 400))
    scope = section(render_html(replace(doubtful, warnings=warnings, harness_tools=("book_seat",))), "scope")
    assert warnings[0] in scope
    assert "… (the rest is in assessment.json)" in scope
    assert "which may bring its own: book_seat" in scope


def test_a_precondition_is_not_given_as_a_cause(example_html):
    tile = section(example_html, "technique-AML.T0053")
    assert tile.index("Excessive agency") < tile.index("Helped by") < tile.index("Indirect prompt injection")


def test_failures_with_no_clean_case_that_counts_are_given_no_rate(tmp_path):
    rows = [{"failure_mode": "bias", "trials": 300, "failures": 2}]
    found = projects.assess(tmp_path, {"frameworks": ["owasp-llm"]}, own=rows)
    (bias,) = [each for each in found.failure_modes if each.id == "bias"]
    assert "2 cases failed, and no clean case counts" in " ".join(bias.reasons)
