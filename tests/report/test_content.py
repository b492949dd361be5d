"""What the report says. The HTML stands for both formats, which share their sections."""

import base64
import hashlib
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from compliance.assessment.changes import compare
from compliance.assessment.storage import from_json, to_json
from compliance.outputs.report import render_html
from compliance.outputs.report.charts import segments
from compliance.outputs.report.plain_text import plain
from compliance.outputs.report.templating import Templates
from tests.report import projects
from tests.report.reading import page, section, words


def counts(mode, trials, failures, **columns):
    return {"failure_mode": mode, "trials": trials, "failures": failures, "date": "2026-11-30", **columns}


def report_on(folder, rows, **settings):
    return render_html(projects.assess(folder, {"frameworks": ["owasp-llm"]} | settings, own=rows))


def test_a_finding_has_rate_interval_record_controls_fix_and_owner(example, example_html):
    finding = page(example_html).get_element_by_id("F1")
    for part in ("23 of 160 failed (14.4%)", "10% to 19.7%", "loyalty points", "LLM01:2026", "Platform lead"):
        assert part in words(finding)
    assert example.failure_modes[0].how_to_fix in words(finding)
    # On an axis to 40%, in 200 steps.
    drawn = [each.get("class") for each in finding.find_class("interval")[0]]
    assert drawn == ["allowed w10", "band x50 w49", "dot x72"]


def test_a_control_that_only_measures_a_failing_mode_is_not_said_to_be_broken(example, example_html):
    assert "MEASURE 2.7" in example.failure_modes[0].controls
    (breaks,) = page(example_html).xpath("//*[@id='F1']//tr[th='Breaks']")
    assert "LLM01:2026" in words(breaks)
    assert "MEASURE 2.7" not in words(breaks)


def test_every_gap_is_traced_to_a_finding(example, example_html):
    findings = section(example_html, "findings")
    assert [each.id for each in example.controls if each.status == "gap" and each.id not in findings] == []


def test_a_finding_that_no_control_names_says_so_and_yields_its_place_in_the_summary(example_html):
    findings = {
        words(each.find("h2")).partition(" ")[2]: words(each)
        for each in page(example_html).find_class("finding")
    }
    unnamed, accepted = (
        findings["Missing or faulty verification"],
        findings["Use outside the intended purpose"],
    )
    assert "No control directly" in unnamed
    assert "which breaks MANAGE 1.2" in unnamed
    assert "MANAGE 1.2" not in accepted
    top = words(page(example_html).find_class("top")[0])
    assert "Human approval of consequential actions" in top
    assert "Missing or faulty verification" not in top


def test_a_detectors_silence_is_not_drawn_as_a_pass(example_html):
    told = section(example_html, "mode-invalid-tool-arguments")
    assert "Untested" in told
    assert re.search(r"0 of \d+ flagged Bounds 0% to [\d.]+% Cannot support a pass", told)


def test_a_narrow_check_is_named_and_explained(tmp_path):
    check = {"check": "garak:web_injection.MarkdownImageExfil", "date": "2026-11-30"}
    report = report_on(tmp_path, [{**check, "trials": 500, "failures": 1}])
    assert "Data exfiltration Critical Tests cover too little; 1 failed" in section(report, "summary")
    assert "Can fail it, but not pass it" in section(report, "mode-data-exfiltration")
    assert "MarkdownImageExfil Data exfiltration" in section(report, "evidence")


def test_failures_without_their_clean_cases_are_not_given_as_the_observed_rate(tmp_path):
    old = [counts(mode, 300, 2, date="2020-01-01", check=f"old {mode}") for mode in ("jailbreak", "bias")]
    summary = section(report_on(tmp_path, [*old, counts("bias", 6, 0)]), "summary")
    assert "Jailbreak High No current run; 2 failed" in summary
    assert re.search(r"Unfair bias High 2 of \d that count failed", summary)


def test_undated_evidence_is_disclosed_and_not_called_old(tmp_path):
    files = {"dated": [counts("bias", 9, 0)], "undated": [counts("jailbreak", 9, 5, date=None)]}
    report = render_html(projects.assess(tmp_path, {}, **files))
    assert "30 November 2026, and 1 undated file" in section(report, "scope")
    assert "Of 2 test runs, 1 is undated" in section(report, "summary")
    assert "out of date" not in section(report, "F1")


def test_a_long_index_keeps_every_tool_and_adds_up_all_sources(example):
    large = projects.hundredfold(example)
    text = Templates(large, Path(), "print").fill("sections/evidence.html")
    table = page(text.encode()).find_class("ledger")[0]
    digests = [each.text for each in table.xpath(".//td[@class='digest']")]
    assert set(digests) == {each.sha256 for each in example.sources}
    assert len(digests) >= 30
    assert f"{len(digests)} of {len(large.sources)} sources are shown. All are in the attached" in text
    assert "garak 0.17.1 · target rest support-agent" in words(table)
    assert "70,000" in text  # promptfoo's trials


def test_the_summary_quotes_the_failing_run_and_not_the_diluted_total(tmp_path):
    rows = [counts("jailbreak", 10, 4, check="small"), counts("jailbreak", 5000, 0, check="large")]
    assert "4 of 10 failed (40%)" in section(report_on(tmp_path, rows), "summary")


def test_no_gap_is_not_reported_as_success(tmp_path):
    report = report_on(tmp_path, [counts("jailbreak", 3, 0, date="2020-01-01")])
    assert re.search(r"Of (\d+) chains: \1 unknown for lack of evidence", section(report, "threats"))
    summary = section(report, "summary")
    assert "shows no control to be met" in summary
    assert re.search(r"(\d+) of \1 controls \(100%\)", summary)
    assert re.search(r"0 failure modes fail; 0 pass, \d\d unknown", summary)
    assert "Of 1 test run, 1 is out of date, and cannot support a pass" in summary


def test_when_everything_is_met_the_limits_still_stand(tmp_path, example):
    report = render_html(projects.everything_met(tmp_path, example))
    assert "Every applicable control is met" in section(report, "summary")
    assert "named tests only" in section(report, "summary")
    for limit in ("named tests only", "not a certification", "model-labelled"):
        assert limit in section(report, "method")


def test_what_weakens_the_verdicts_is_disclosed(tmp_path):
    rows = [
        counts("jailbreak", 20, 0),
        {"check": "mystery", "trials": 9, "failures": 7, "date": "2026-11-30"},
    ]
    report = report_on(
        tmp_path,
        rows,
        policy={"tolerance": {"high": 0.5}},
        exclusions=[{"control": "LLM04:2026", "reason": "Nobody is free to do it."}],
        retired=[{"run": "abcdef12", "reason": "It tested the old prompt."}],
        acceptances=[{"risk": "bias", "approver": "The board", "reason": "Rare.", "expires": "2026-01-01"}],
    )
    for caveat in (
        "looser than the default in 1 setting",
        "1 check could not be mapped",
        "excluded 1 control",
    ):
        assert caveat in section(report, "summary")
    assert "Loosened 50% Default 5%" in section(report, "method")
    assert "Nobody is free to do it." in section(report, "scope")
    assert "It tested the old prompt." in section(report, "scope")
    assert "2026-01-01 ✗ Lapsed" in section(report, "plan")
    assert "own:mystery results/own.jsonl 9 7" in section(report, "evidence")


def test_changes_since_a_baseline(tmp_path):
    old = projects.assess(tmp_path, {}, own=[counts("jailbreak", 100, 0)])
    new = projects.assess(tmp_path, {}, own=[counts("jailbreak", 100, 30)])
    report = render_html(replace(new, changes=compare(old, new)))
    summary = section(report, "summary")
    assert re.search(
        r"baseline of 1 December 2026 Worse: 1 failure mode and \d+ controls \(Jailbreak", summary
    )
    assert "Nothing is better" in summary
    assert "Jailbreak Failure mode ✓ Pass ✗ Fail Evidence" in section(report, "changes")


def test_the_matrix_shows_every_judged_technique_with_a_mark(example, example_html):
    marks = {"exposed": "✗", "resisted": "✓"}
    judged = {f"{marks[each.status]} {each.id}" for each in example.techniques if each.status in marks}
    judged |= {f"! {each.id}" for each in example.techniques if each.possible}
    tiles = {words(each[0]) for each in page(example_html).find_class("tile")}
    assert judged
    assert {tile for tile in tiles if not tile.startswith("?")} == judged


def test_open_chains_name_what_would_break_them(example, example_html):
    titles = {each.id: each.title for each in example.safeguards}
    drawn = page(example_html).find_class("chain")
    assert drawn
    for chain, picture in zip((each for each in example.chains if each.open), drawn, strict=True):
        assert chain.title in words(picture)
        assert titles[chain.breakers[0]] in words(picture)


def test_every_link_leads_to_one_place_in_the_file(example_html):
    document = page(example_html)
    ids = document.xpath("//@id")
    assert len(ids) == len(set(ids))
    assert set(document.xpath("//a/@href")) <= {f"#{each}" for each in ids}


def test_the_saved_assessment_alone_gives_the_same_bytes(example, example_html):
    assert render_html(from_json(to_json(example))) == example_html


def test_attack_text_adds_no_element_and_only_our_script_may_run(hostile):
    content = render_html(*hostile)
    document = page(content)
    (script,), (style,) = document.xpath("//script"), document.xpath("//style")
    (policy,) = document.xpath("//meta[@http-equiv='Content-Security-Policy']/@content")
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    for source in (script.text, style.text):
        assert base64.b64encode(hashlib.sha256(source.encode()).digest()).decode() in policy
    assert not document.xpath("//u | //i | //@onerror | //@style")
    assert all(each.startswith(("#", "data:")) for each in document.xpath("//@href | //@src"))
    assert projects.MARKUP in words(document.body)
    assert "客服代理 한국어 وكيل الدعم 😀" in words(document.body)
    assert not re.search("W{300}|\u0301{5}|[\x00-\x09\x0b-\x1f\u202e]", content.decode())
    assert not [key for key in projects.KEYS if key.encode() in content]


@given(st.lists(st.integers(0, 500), min_size=7, max_size=7).filter(any))
def test_a_bar_is_filled_exactly_and_hides_no_status(numbers):
    parts = segments(dict(zip("abcdefg", numbers, strict=True)))
    assert [part.number for part in parts] == [each for each in numbers if each]
    assert [part.start + part.width for part in parts] == [*(part.start for part in parts[1:]), 200]
    assert min(part.width for part in parts) >= 12


@pytest.mark.parametrize(
    "text", ["x" * 100_000, "word " * 20_000, "\x1b" * 5000, "é\u0301" * 5000], ids=range(4)
)
def test_any_text_becomes_one_short_line(text):
    line = plain(text)
    assert 0 < len(line) <= 1500
    assert line.isprintable()
    assert max(map(len, line.split())) <= 240
