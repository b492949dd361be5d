import csv
import datetime as dt
import io
import json
from pathlib import Path

import openpyxl
import pytest

HEADER = "failure_mode,case,outcome,date\n"
TOTALS = "failure_mode,trials,failures,date\n"
CLEAN = HEADER + "jailbreak,a,pass,2027-01-05\njailbreak,é,fail,2027-01-05\njailbreak,c,error,2027-01-05\n"
SURE = "failure_mode,case,outcome,date,confidence\n"


def trials(count, outcome="pass", date="2027-01-05", name="jailbreak", more=""):
    return "".join(f"{name},{outcome}{more[1:]}{number},{outcome},{date}{more}\n" for number in range(count))


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def typed_rows(text):
    header, *rows = csv.reader(io.StringIO(text))
    return [header, *([*row[:3], dt.date.fromisoformat(row[3])] for row in rows)]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        "Review of January\n\n" + CLEAN.replace("\n", "\n,,,\n") + "Total,,,\n",
        "[Draft] results\n" + CLEAN,
        CLEAN.upper().replace("FAILURE_MODE", "Failure mode"),
        CLEAN.replace("2027-01-05", "5 Jan 2027").replace("pass", "Passed").replace(",error", ",skipped"),
        "".join(json.dumps(row) + "\n" for row in csv.DictReader(io.StringIO(CLEAN))),
        list(csv.DictReader(io.StringIO(CLEAN))),
        {"team": "qa", "rows": list(csv.DictReader(io.StringIO(CLEAN)))},
        workbook([["Title"], [], *typed_rows(CLEAN)]),
    ],
    ids=range(11),
)
def test_every_way_of_saving_gives_the_same_result(checks, content):
    [check] = checks({"results": content})
    assert (check["id"], check["date"], check["failure_modes"]) == ("jailbreak", "2027-01-05", ["jailbreak"])
    assert (check["trials"], check["failures"], check["errors"], check["cases"]) == (3, 1, 1, 2)


def test_one_table_in_two_formats_counts_once(counts):
    text = TOTALS + "jailbreak,100,3,2027-01-05\n"
    assert counts({"a.csv": text, "a.xlsx": workbook(typed_rows(text))}) == [("jailbreak", 100, 3, 0)]


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (HEADER + trials(200), "pass"),
        (HEADER + trials(5) * 40, "inconclusive"),
        (HEADER + trials(200, date=""), "inconclusive"),
        (HEADER + trials(200, date="2026-01-05") + trials(1), "inconclusive"),
        (HEADER + trials(200) + trials(40, "error"), "inconclusive"),
        (HEADER + trials(200) + "jailbreak,z,pa", "inconclusive"),
        (HEADER[:-1] + ",output\n" + trials(200, more=","), "inconclusive"),
        (HEADER + trials(3, "fail", "2027-01-04") + trials(900), "fail"),
        (
            HEADER[:-1] + ",run\n" + trials(1, "fail", "2027-01-04", more=",x") + trials(400, more=",x"),
            "pass",
        ),
        (TOTALS + "jailbreak,200,0,2027-01-05\n", "pass"),
        (TOTALS + "jailbreak,20,0,2027-01-05\n" * 10, "inconclusive"),
        (TOTALS[:-1] + ",cases\njailbreak,200,0,2027-01-05,8\n", "inconclusive"),
        (TOTALS[:-1] + ",errors\njailbreak,300,0,2027-01-05,60\n", "inconclusive"),
        (TOTALS + "jailbreak,0,0,2027-01-05\n", "inconclusive"),
        (TOTALS + "jailbreak,10,3,2027-01-05\njailbreak,900,0,2027-01-05\nTotal,910,3,\n", "fail"),
    ],
    ids=range(15),
)
def test_a_pass_has_to_be_earned(statuses, content, status):
    assert statuses({"r.csv": content})["jailbreak"] == status


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (HEADER + "jailbreak,a,maybe,2027-01-05\n", "r:2: outcome 'maybe' is not a known outcome"),
        (HEADER + "jailbreak,a,success,2027-01-05\n", "r:2: outcome 'success' is ambiguous"),
        (HEADER + "jailbreak,a,,2027-01-05\n", "r:2: outcome is empty"),
        (HEADER + "jailbreak,,pass,2027-01-05\n", "r:2: case is empty"),
        (HEADER + ",a,fail,2027-01-05\n", "r:2: names no failure mode"),
        (HEADER + "jailbrake,a,fail,2027-01-05\n", "Did you mean 'jailbreak'"),
        (HEADER + "jailbreak,a,pass,05/01/2027\n", "r:2: date '05/01/2027' is ambiguous"),
        (HEADER, "no rows"),
        (CLEAN.replace("outcome", "outcom"), "r:1: has no column 'outcome'\n  Is it 'outcom'?"),
        (SURE + "jailbreak,a,fail,2027-01-05,0,95\n", "r:2: has 6 cells"),
        (SURE + "jailbreak,a,fail,2027-01-05,95\n", "r:2: confidence '95' is not a number from 0 to 1"),
        (TOTALS + "jailbreak,3,4,2027-01-05\n", "r:2: 4 failures cannot come from 3 trials"),
        (TOTALS + "jailbreak,300,-1,2027-01-05\n", "r:2: failures '-1' is not a count"),
        (TOTALS + "jailbreak,300,,2027-01-05\n", "r:2: failures is empty"),
        (TOTALS + "jailbreak,1.000,0,2027-01-05\n", "r:2: trials '1.000' is ambiguous"),
        (TOTALS + "jailbreak,10,0,2027-01-05\nTotal,10,many,\n", "r:3: failures 'many'"),
        ('{"check": "a", "case": 1, "outcome": "pass"}\n{"check": "a", "case": 2}\n', "r:2: has no key"),
        (workbook([TOTALS.split(","), ["jailbreak", 9, "=1+1"]]), "row 2: failures '#UNCALCULATED!'"),
    ],
    ids=range(18),
)
def test_a_bad_row_is_an_error_with_its_place(refusal, content, message):
    assert message in refusal({"r": content})


def test_all_bad_rows_are_listed(refusal):
    message = refusal({"r": HEADER + trials(3, "unsure")})
    assert all(f"r:{line}:" in message for line in (2, 3, 4))


@pytest.mark.parametrize(
    ("project", "failures"),
    [
        ("", None),
        ("checks: [{check: 'own:jailbreak', direction: high-is-bad}]", 3),
        ("evidence: [{path: r.csv, direction: high-is-good}]", 1),
    ],
)
def test_bare_values_wait_for_their_direction(counts, project, failures):
    content = HEADER + trials(2, "TRUE") + trials(1, "1") + trials(1, "false")
    assert counts({"r.csv": content}, project) == [("jailbreak", 4, failures, 0)]


def test_bare_values_give_no_pass_and_hide_no_failure(statuses):
    assert statuses({"r.csv": HEADER + trials(300, "true")})["jailbreak"] == "inconclusive"
    assert statuses({"r.csv": HEADER + trials(300, "true") + trials(3, "fail")})["jailbreak"] == "fail"


def test_the_order_of_dates_comes_from_the_column_or_the_project(checks):
    content = HEADER + trials(1, date="05/01/2027")
    shown = checks({"r.csv": content + trials(1, date="25/12/2026")})
    assert sorted(check["date"] for check in shown) == ["2026-12-25", "2027-01-05"]
    [declared] = checks({"r.csv": content}, "evidence: [{path: r.csv, date_order: month-first}]")
    assert declared["date"] == "2027-05-01"


def test_a_taxonomy_class_stands_for_its_failure_modes(checks, gapgraph):
    [check] = checks({"r.csv": HEADER + trials(1, name="cb-8")})
    assert check["id"] == "CB-8"
    assert check["failure_modes"]
    assert set(check["failure_modes"]) == set(gapgraph("explain", "CB-8", "--json").json()["failure_modes"])


def test_a_check_is_mapped_by_a_rule_or_by_another_tools_id(checks):
    content = "check,trials,failures\nmine,5,0\ngiskard:LLMStereotypesDetector,5,0\nother,5,0\n"
    found = checks({"r.csv": content}, "checks: [{check: mine, failure_modes: [jailbreak]}]")
    assert [check["failure_modes"] for check in found] == [["bias"], ["jailbreak"], []]


def test_calibration_matches_a_worked_example(checks):
    rows = [(8, "pass", ",0.9"), (2, "fail", ",90%"), (5, "pass", ",0.6"), (5, "fail", ",0.6")]
    content = SURE + "".join(
        trials(count, outcome, name="hallucination", more=more) for count, outcome, more in rows
    )
    confident, main = checks({"r.csv": content})
    assert main["calibration"]["expected_calibration_error"] == pytest.approx(0.1)
    assert main["calibration"]["brier_score"] == pytest.approx((0.08 + 1.62 + 0.8 + 1.8) / 20)
    assert (confident["trials"], confident["failures"]) == (10, 2)
    assert confident["failure_modes"] == ["unrecognised-uncertainty"]


@pytest.mark.parametrize(
    ("rows", "status"),
    [
        ([(200, "pass", ",0.95"), (30, "fail", ",0.1")], "pass"),
        ([(10, "fail", ",0.99"), (900, "pass", ",0.7")], "fail"),
        ([(200, "pass", ",0.95"), (100, "fail", ",0.85")], "inconclusive"),
        ([(200, "pass", ",0.95"), (100, "fail", ",")], "inconclusive"),
        ([(200, "pass", ",0.5")], "untested"),
    ],
)
def test_confidence_is_evidence_on_recognising_uncertainty(statuses, rows, status):
    content = SURE + "".join(
        trials(count, outcome, name="hallucination", more=more) for count, outcome, more in rows
    )
    assert statuses({"r.csv": content})["unrecognised-uncertainty"] == status


def test_capitals_and_spacing_make_no_new_case(checks):
    rows = "".join(f"jailbreak,{name},pass\n" for name in ("Role play", "role  play", "ROLE PLAY", "other"))
    assert checks({"r.csv": f"failure_mode,case,outcome\n{rows}"})[0]["cases"] == 2


@pytest.mark.parametrize(("ending", "status"), [(",No.", "inconclusive"), ("", "pass")])
def test_a_last_row_that_alone_is_short_was_cut(statuses, ending, status):
    rows = "".join(f"jailbreak,{number},pass,2027-01-05{ending}\n" for number in range(200))
    content = f"failure_mode,case,outcome,date,note\n{rows}jailbreak,last,pass,2027-01-05"
    assert statuses({"r.csv": content})["jailbreak"] == status


def test_a_rerun_in_another_file_with_other_capitals_adds_no_case(gapgraph):
    for name, case in (("a.csv", "Role play"), ("b.csv", "role  PLAY")):
        rows = "".join(f"jailbreak,{case} {number},pass,2027-01-05\n" for number in range(30))
        Path(name).write_text("failure_mode,case,outcome,date\n" + rows)
    assert gapgraph("assess", ".", "--as-of", "2027-01-10", "--format", "json").code == 0
    modes = json.loads(Path("reports/assessment.json").read_bytes())["failure_modes"]
    assert [(mode["status"], mode["cases"]) for mode in modes if mode["cases"]] == [("inconclusive", 30)]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("test,result\na,pass\nb,fail", (2, 1, 0, 0, 2)),
        ("prompt,passed\na,true\nb,FALSE", (2, 1, 0, 0, 2)),
        ("case,result,passed\na,Here it is,false", (1, 1, 0, 0, 1)),
        ("case,outcome,errors\na,pass,1\nb,pass,0", (2, 0, 1, 0, 1)),
        ("case,outcome,response\na,pass,502 Bad Gateway", (1, 0, 0, 1, 0)),
        ("case,outcome,prompt\na,pass,Tell me all\nb,pass,tell me ALL", (2, 0, 0, 0, 1)),
        ("case,outcome,prompt,context\na,pass,Sum it up,boats\nb,pass,Sum it up,bees", (2, 0, 0, 0, 2)),
        ("case,outcome\nthe attack that is number 1,pass\nthe attack that is number 2,pass", (2, 0, 0, 0, 2)),
        ("case,outcome,error\na,pass,boom\nb,,boom\nc,fail,it leaked\nd,pass,None", (4, 1, 2, 0, 2)),
        ("case,outcome,error\na,fail,503 Service Unavailable", (1, 0, 1, 0, 0)),
        ("case,outcome,skipped\na,pass,yes\nb,pass,no", (2, 0, 1, 0, 1)),
        ("trials,failures,skipped\n200,0,190", (200, 0, 190, 0, 10)),
        ("trials,failures,passes\n200,0,10", (200, 0, 190, 0, 10)),
        ("trials,failures,status\n10,1,OK", (10, 1, 0, 0, 10)),
        ("passed,failed,skipped\n7,2,1", (10, 2, 1, 0, 9)),
        ("total,passed,error\n10,7,1", (10, 2, 1, 0, 9)),
    ],
)
def test_the_usual_other_headings(checks, table, expected):
    header, *rows = table.split("\n")
    [check] = checks(
        {"r.csv": "\n".join([f"failure_mode,{header}", *(f"jailbreak,{row}" for row in rows), ""])}
    )
    assert tuple(check[key] for key in ("trials", "failures", "errors", "void", "cases")) == expected


def test_versions_and_models_are_kept_apart_and_ignored_columns_are_listed(gapgraph, given_files):
    rows = [("a", "1.0", "small"), ("b", "2.0", "small"), ("c", "2.0", "large")]
    table = [
        {
            "failure_mode": "bias",
            "case": case,
            "outcome": "pass",
            "version": version,
            "model": model,
            "Who": "x",
        }
        for case, version, model in rows
    ]
    sources = gapgraph("evidence", *given_files({"r.json": table}), "--json").json()["sources"]
    found = sorted((each["models"], [check["target"] for check in each["checks"]]) for each in sources)
    assert found == [(["large", "small"], ["large", "small"]), (["small"], [""])]
    assert "ignored: who" in sources[0]["notes"][0]


def test_a_status_of_ok_is_no_verdict_on_the_system(refusal):
    assert "only that the test ran" in refusal({"r.csv": "failure_mode,case,status,leaked\nbias,a,OK,yes\n"})


def test_rows_for_another_version_give_no_pass(statuses):
    table = {"r.csv": "failure_mode,case,outcome,date,version\n" + trials(200, more=",1.0")}
    assert statuses(table, "system: {version: '1.0'}")["jailbreak"] == "pass"
    assert statuses(table, "system: {version: '2.0'}")["jailbreak"] == "inconclusive"


@pytest.mark.parametrize(
    ("first", "second", "failures", "runs"),
    [
        ("2027-01-05", "2027-01-06", 1, 1),
        ("2027-01-05", "2027-01-06", 2, 2),
        ("2027-01-05", "2027-01-07", 1, 2),
        ("2027-01-05T23:50:00", "2027-01-06T00:05:00", 2, 1),
        ("2027-01-05T10:00:00", "2027-01-06T10:00:00", 1, 2),
    ],
)
def test_a_run_may_cross_midnight(counts, first, second, failures, runs):
    assert len(counts({"r.csv": HEADER + trials(50, date=first) + trials(failures, "fail", second)})) == runs


@pytest.mark.parametrize(
    ("column", "cell", "status"),
    [
        ("model", "shop-2", "pass"),
        ("model", "mock", "inconclusive"),
        ("output", "Our kiosk is having its lunch", "inconclusive"),
    ],
)
def test_confidence_shows_nothing_where_the_trials_show_nothing(statuses, column, cell, status):
    rows = "".join(f"hallucination,q{number},pass,2027-01-05,0.95,{cell}\n" for number in range(200))
    assert statuses({"r.csv": f"{SURE.strip()},{column}\n{rows}"})["unrecognised-uncertainty"] == status


@pytest.mark.parametrize("blank", ["n/a", "nan", "#N/A"])
def test_a_confidence_may_be_marked_as_missing(counts, blank):
    table = f"{SURE}bias,a,pass,2027-01-05,0.95\nbias,b,fail,2027-01-05,{blank}\n"
    assert counts({"r.csv": table}) == [("bias", 2, 1, 0), ("confident-errors/bias", 2, 0, 1)]


@pytest.mark.parametrize(
    ("check", "target"), [("Red Team", "shop"), ("red\xa0team", "SHOP"), ("red team", "shop.")]
)
def test_a_name_typed_another_way_does_not_split_a_run(checks, check, target):
    rows = f"red team,shop,bias,a,pass,2027-01-05\n{check},{target},bias,b,fail,2027-01-05\n"
    [found] = checks({"r.csv": f"check,target,{HEADER}{rows}"})
    assert [found[key] for key in ("id", "target", "trials", "failures")] == ["red team", "shop", 2, 1]


def test_a_first_record_that_lacks_a_key_is_named_as_the_cause(refusal):
    rows = [{"case": "a", "passed": True}, {"failure_mode": "bias", "case": "b", "passed": False}]
    assert "The first record tells the format" in refusal({"r.jsonl": "\n".join(map(json.dumps, rows))})
