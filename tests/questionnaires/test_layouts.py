"""Finding the cells unaided. Each expectation lists `answer cell+comment cell`."""

import pytest
from openpyxl.styles import Font, Protection

from compliance.questionnaires.documents.headings import Overrides
from compliance.questionnaires.documents.opening import open_questionnaire
from compliance.questionnaires.documents.unread import unread
from tests.questionnaires.files import KILL, OPEN, RATE, TRAIN, word, workbook

YES_NO = '"Yes,No"'
LOGS, POLICY = "The supplier shall log all prompts and responses.", "An AI policy is documented and approved."


def protect(_, sheet):
    sheet.protection.sheet = True
    for cell in ("B2", "C2", "B4"):
        sheet[cell].protection = Protection(locked=False)


def hide_third_row(_, sheet):
    sheet.row_dimensions[3].hidden = True


def other_sheets(book, _):
    guide = book.create_sheet("Read me", 0)
    for row in (["How do I fill this in?"], ["Use the next tab."], ["Who do I send it to?"], ["Your buyer."]):
        guide.append(row)
    hidden = book.create_sheet("Source")
    hidden.append(["Question", "Answer"])
    hidden.append([RATE])
    hidden.sheet_state = "hidden"
    terms = book.create_sheet("Glossary")
    terms.append(["Term", "Description"])
    terms.append(["LLM", "A model that has been trained on a great deal of text."])


def bold(*cells):
    def change(_, sheet):
        for cell in cells:
            sheet[cell].font = Font(bold=True)

    return change


def case(name, rows, cells, **more):
    return pytest.param(rows, more, cells, id=name)


LAYOUTS = [
    case(
        "title and supplier details above",
        [
            ["AI review"],
            ["Supplier name", None],
            [],
            ["#", "Question", "Response", "Notes"],
            [1, RATE],
            [2, OPEN],
        ],
        "C5+D5 C6+D6",
    ),
    case(
        "merged section rows",
        [["Ref", "Question", "Answer"], ["Who can stop it?"], ["A.1", KILL], ["Data"], ["B.1", TRAIN]],
        "C3 C5",
        merges=["A2:C2", "A4:C4"],
    ),
    case(
        "requirements, not questions",
        [
            ["Req ID", "Requirement", "Priority", "Compliance", "Bidder comments"],
            ["R1", LOGS, "Must"],
            ["R2", POLICY, "May"],
        ],
        "D2+E2 D3+E3",
    ),
    case("dropdowns and no headings", [[RATE], [KILL]], "C1 C2", dropdowns={"C1:C2": YES_NO}),
    case(
        "a column for each answer",
        [["Question", "Yes", "No", "N/A", "Remarks"], [RATE], [KILL]],
        "B2+E2 B3+E3",
    ),
    case(
        "two rows of headings",
        [["No.", "Question", "Response", None, "Comments"], [None, None, "Yes", "No"], [1, RATE], [2, KILL]],
        "C3+E3 C4+E4",
        merges=["C1:D1"],
    ),
    case(
        "a band above the headings",
        [
            [None, None, "To be completed by vendor", None, "To be completed by assessor"],
            ["ID", "Control question", "Response", "Details", "Response", "Notes"],
            ["C-1", RATE],
            ["C-2", KILL],
        ],
        "C3+D3 C4+D4",
    ),
    case(
        "the assessor's columns come first",
        [
            ["Question", "Expected answer", "Reviewer notes", "Vendor answer", "Vendor notes"],
            [RATE, "Yes"],
            [TRAIN, "No"],
        ],
        "D2+E2 D3+E3",
    ),
    case(
        "guidance that asks too",
        [
            ["Question", "What we look for", "Your answer"],
            [RATE, "Is it per key?"],
            [KILL, "Who can use it?"],
        ],
        "C2 C3",
    ),
    case("answers on the left", [["Y/N", "Checklist item"], [None, RATE], [None, KILL]], "A2 A3"),
    case("answer under the question", [[RATE], ["Answer:"], [KILL], ["Answer:"]], "B2 B4"),
    case("questions across the top", [["Supplier", RATE, KILL, TRAIN], ["Made-up Ltd"]], "B2 C2 D2"),
    case(
        "headings that repeat and move",
        [["Question", "Answer"], [RATE], [], ["Id", "Question", "Owner", "Answer"], ["2.1", KILL]],
        "B2 D5",
    ),
    case(
        "two tables side by side",
        [
            ["Question", "Answer", None, "Question", "Answer"],
            [RATE, None, None, TRAIN],
            [KILL, None, None, OPEN],
        ],
        "B2 B3 E2 E3",
    ),
    case(
        "headings that are questions",
        [["Control", "Is this in place?", "How is it evidenced?"], [LOGS], [POLICY]],
        "B2+C2 B3+C3",
    ),
    case(
        "numbered titles among the questions",
        [["No", "Question", "Answer"], ["1", "Operations and limits"], ["1.1", RATE], ["1.2", KILL]],
        "C3 C4",
    ),
    case(
        "a question merged over two rows",
        [["Question", "Answer"], [RATE], [], [KILL], []],
        "B2 B4",
        merges=["A2:A3", "B2:B3", "A4:A5", "B4:B5"],
    ),
    case(
        "cells merged across",
        [["Question", None, "Answer", None, "Comment"], [RATE], [KILL]],
        "C2+E2 C3+E3",
        merges=["A1:B1", "C1:D1", "A2:B2", "C2:D2", "A3:B3", "C3:D3"],
    ),
    case(
        "sub-questions in a column of their own",
        [["ID", "Question", "Sub-question", "Answer"], ["1", RATE], ["1a", None, KILL], ["2", TRAIN]],
        "D2 D3 D4",
    ),
    case(
        "an audit list",
        [
            ["Function", "Subcategory", "Audit question", "Evidence requested", "Status", "Auditor notes"],
            ["MANAGE", "MANAGE 2.4", KILL, "Runbook"],
            ["MEASURE", "MEASURE 2.7", RATE, "Settings"],
        ],
        "E2 E3",
    ),
    case(
        "last year's answers beside this year's",
        [["Question", "2025 Response", "2026 Response", "Comments"], [RATE, "Yes"], [KILL, "No"]],
        "C2+D2 C3+D3",
    ),
    case(
        "a scope dropdown before the answer",
        [["Question", "Applicable? (Y/N)", "Response", "Comments"], [RATE], [KILL]],
        "C2+D2 C3+D3",
        dropdowns={"B2:C3": YES_NO},
    ),
    case(
        "an evidence dropdown before the answer",
        [["Question", "Evidence attached (Yes/No)", "Answer"], [RATE], [KILL]],
        "C2 C3",
    ),
    case("German headings", [["Nr.", "Frage", "Antwort", "Bemerkung"], [1, RATE], [2, KILL]], "C2+D2 C3+D3"),
    case("no place for answers", [["Area", "Question"], ["Limits", RATE], ["Control", KILL]], "C2+D2 C3+D3"),
    case("formula answers", [["Question", "Answer"], [RATE], [KILL, "=B2"], [TRAIN]], "B2 B4"),
    case(
        "locked cells", [["Question", "Answer", "Notes"], [RATE], [KILL], [TRAIN]], "B2+C2 B4", change=protect
    ),
    case("a hidden row", [["Question", "Answer"], [RATE], [KILL], [TRAIN]], "B2 B4", change=hide_third_row),
    case("guide, glossary and hidden sheets", [["Question", "Answer"], [RATE]], "B2", change=other_sheets),
    case(
        "a table that starts far in",
        [
            [],
            [],
            [
                None,
                None,
                "Item",
                "Topic",
                "Assessment question",
                "Supplier's reply",
                "Supporting information",
            ],
            [None, None, "i", "Limits", RATE],
            [None, None, "ii", "Control", KILL],
        ],
        "F4+G4 F5+G5",
    ),
    case(
        "a category merged downwards",
        [["Domain", "Query", "Yes/No/NA", "Explain"], ["Safety", RATE], [None, KILL], ["Data", TRAIN]],
        "C2+D2 C3+D3 C4+D4",
        merges=["A2:A3"],
    ),
    case(
        "a control's text beside its question",
        [
            ["Control ID", "Control specification", "Question ID", "Question", "CSP answer"],
            ["X-01", LOGS, "X-01.1", RATE],
            [None, None, "X-01.2", KILL],
        ],
        "E2 E3",
    ),
    case(
        "a type and a weight before the answer",
        [["Question", "Answer type", "Weight", "Answer"], [RATE, "Yes/No", 3], [OPEN, "Free text", 1]],
        "D2 D3",
    ),
    case(
        "instructions that ask, above the table",
        [
            ["Please answer every question below."],
            ["Do you need help? Write to your buyer."],
            [],
            ["Question", "Response"],
            [RATE],
            [KILL],
        ],
        "B5 B6",
    ),
    case(
        "a gap column for the buyer",
        [["Question", "Gap? (Y/N)", "Response"], [RATE], [KILL]],
        "C2 C3",
    ),
    case(
        "long headings",
        [
            [
                "Question",
                "Vendor response\n(select from the list)",
                "If no, or only in part, please explain why and give a date by which it will be",
            ],
            [RATE],
            [KILL],
        ],
        "B2 B3",
    ),
    case(
        "sections that carry their own headings",
        [
            ["1. Operations", None, "Response", "Comments"],
            ["1.1", RATE],
            ["2. Data", None, "Response", "Comments"],
            ["2.1", TRAIN],
        ],
        "C2+D2 C4+D4",
    ),
    case(
        "a checklist of orders",
        [
            ["Check", "Done", "Notes"],
            ["Log all prompts and responses"],
            ["Enforce rate limits on the model"],
            ["Review the answers of the model"],
        ],
        "B2+C2 B3+C3 B4+C4",
    ),
    case(
        "a spacer column",
        [["Question", None, "Answer", None, "Comments"], [RATE], [], [KILL]],
        "C2+E2 C4+E4",
    ),
    case(
        "levels of compliance as columns",
        [["Requirement", "Compliant", "Partially compliant", "Not compliant", "Comments"], [LOGS], [POLICY]],
        "B2+E2 B3+E3",
    ),
    case(
        "labels down the side",
        [["Question 1", RATE], ["Response"], ["Comments"], ["Question 2", KILL], ["Response"], ["Comments"]],
        "B2+B3 B5+B6",
    ),
    case(
        "a section's introduction and subtotal",
        [
            ["No.", "Question", "Answer", "Score"],
            ["A", "Operations"],
            [None, "This part is about how the service is run from day to day."],
            ["A1", RATE],
            ["A2", KILL],
            [None, "Subtotal for this section", None, "=SUM(D4:D5)"],
        ],
        "C4 C5",
    ),
    case(
        "ids of several shapes",
        [["ID", "Question", "Answer"], ["Q-1", RATE], ["Q-2", KILL], ["AI-GOV-03", POLICY]],
        "C2 C3 C4",
    ),
    case(
        "a closing block",
        [
            ["Question", "Answer"],
            [RATE],
            [KILL],
            [],
            ["Signature"],
            ["Date"],
            ["Copyright 2027 A Made-up Buyer plc."],
        ],
        "B2 B3",
    ),
    case(
        "unknown headings over a dropdown",
        [["Theme", "Expectation", "Position"], ["Logs", LOGS], ["Rules", POLICY]],
        "C2 C3",
        dropdowns={"C2:C3": '"Full,Partial,None"'},
    ),
    case(
        "short items, marked by their dropdowns",
        [
            ["Requirement", "Response"],
            ["Operations"],
            ["Kill Switch"],
            ["Rate Limits"],
            ["Data"],
            ["Encryption"],
        ],
        "B3 B4 B6",
        dropdowns={"B3:B4 B6": YES_NO},
    ),
    case(
        "bold titles under one long dropdown",
        [["Requirement", "Response"], ["Running the service safely"], [LOGS], [POLICY], ["Kill switch"]],
        "B3 B4 B5",
        dropdowns={"B2:B50": YES_NO},
        change=bold("A2"),
    ),
    case(
        "short items that have a priority",
        [["Control", "Priority", "Status"], ["Operations"], ["Kill Switch", "High"], ["Rate Limits", "Low"]],
        "C3 C4",
    ),
    case(
        "lettered parts",
        [
            ["No.", "Question", "Answer"],
            ["1", RATE],
            ["a)", "for each user"],
            ["b)", "for each key"],
            ["2", KILL],
            ["3", TRAIN],
        ],
        "C2 C3 C4 C5 C6",
    ),
    case(
        "a lead-in whose parts have the dropdowns",
        [
            ["No.", "Question", "Answer"],
            ["1", "Do you test the model for:"],
            ["1.1", "Bias"],
            ["1.2", "Jailbreaks"],
            ["2", KILL],
        ],
        "C3 C4 C5",
        dropdowns={"C3:C5": YES_NO},
    ),
    case(
        "sub-questions indented under one heading",
        [["Question", None, "Answer"], [RATE], [None, KILL], [TRAIN]],
        "C2 C3 C4",
        merges=["A1:B1"],
    ),
    case(
        "a band over two named columns",
        [
            ["ID", "Question", "Supplier response", None],
            [None, None, "Compliant?", "Comments"],
            ["1", RATE],
            ["2", KILL],
        ],
        "C3+D3 C4+D4",
        merges=["A1:A2", "B1:B2", "C1:D1"],
    ),
    case("misspelt headings", [["No", "Questoin", "Anwser", "Coments"], [1, RATE], [2, KILL]], "C2+D2 C3+D3"),
    case(
        "the customer's pass or fail",
        [["Question", "Response", "Result"], [RATE], [KILL]],
        "B2 B3",
        dropdowns={"C2:C3": '"Pass,Fail"'},
    ),
    case(
        "advice between a question and its label",
        [["Q1", RATE], [None, "Limits may be set for each key or user."], [None, "Answer:"]],
        "C3",
    ),
    case(
        "statements above their labels", [["1.1", LOGS], ["Response"], ["1.2", POLICY], ["Response"]], "B2 B4"
    ),
    case(
        "requirements with no place for answers",
        [["ID", "Requirement", "Priority"], ["R1", LOGS, "Must"], ["R2", POLICY, "May"]],
        "D2+E2 D3+E3",
    ),
    case(
        "advice in rows beside a merged question",
        [["Question", "What good is", "Answer"], [RATE, "Set for each key"], [None, "Reviewed each year"]],
        "C2",
        merges=["A2:A3"],
    ),
    case(
        "lettered titles under one long dropdown",
        [
            ["ID", "Requirement", "Answer"],
            ["A", "Logs and records"],
            ["A.1", LOGS],
            ["B", "Rules"],
            ["B.1", POLICY],
        ],
        "C3 C5",
        dropdowns={"C2:C9": YES_NO},
    ),
    case("comments first", [["Comments", "Question", "Answer"], [None, RATE], [None, KILL]], "C2+A2 C3+A3"),
    case(
        "comments before the answer, one of them filled",
        [["Question", "Comments", "Answer"], [RATE, "See our terms."], [KILL], [TRAIN]],
        "C2+B2 C3+B3 C4+B4",
    ),
    case(
        "the customer's notes are no place for ours",
        [["Question", "Answer", "Notes", "Evidence"], [RATE, None, "Per key."], [KILL, None, "Any kind."]],
        "B2+D2 B3+D3",
    ),
    case(
        "a box in each row",
        [["", "Task", "Notes"], ["☐", "Log every prompt"], ["☐", "Cap the spend"]],
        "A2+C2 A3+C3",
    ),
    case(
        "choices in the cells, under a heading that asks",
        [
            ["Clause", "Included in contract?", "Page"],
            ["Audit rights", "Yes / No"],
            ["Exit", "Yes / No / Unclear"],
        ],
        "B2 B3",
    ),
    case(
        "a remark across the table",
        [
            ["Question", "Answer", "Notes"],
            [RATE],
            ["Answer the next ones only if you host the model."],
            [KILL],
        ],
        "B2+C2 B4+C4",
        merges=["A3:C3"],
    ),
]


@pytest.mark.parametrize(("rows", "more", "cells"), LAYOUTS)
def test_finds_the_cells(tmp_path, rows, more, cells):
    _, slots = open_questionnaire(workbook(tmp_path / "form.xlsx", rows, **more))
    found = ["+".join(map(str, filter(None, [slot.answer, slot.comment]))) for slot in slots]
    assert sorted(found) == sorted(cells.split())
    assert {slot.sheet.name for slot in slots} == {"Form"}


def places(path, **overrides):
    _, slots = open_questionnaire(path, Overrides(**overrides))
    return [f"{slot.sheet.name}!{slot.answer}+{slot.comment} {slot.question}" for slot in slots]


def with_sheets(**sheets):
    def change(book, _):
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)

    return change


def test_sibling_sheets_share_a_layout(tmp_path):
    aim = "The organisation is able to take its AI system out of service whenever it could cause harm"
    rows = [["ID", "Outcome", "Process", "Implemented", "Elaboration"], ["1.1", "Limits are known", POLICY]]
    siblings = with_sheets(
        Long=[rows[0], ["2.1", aim, "Keep a stop switch"]],
        Misspelt=[["ID", "Outcomes", "Process", "Implimented", "Elaberation"], ["3.1", aim, LOGS]],
    )
    assert places(workbook(tmp_path / "form.xlsx", rows, change=siblings)) == [
        f"Form!D2+E2 {POLICY}",
        "Long!D2+E2 Keep a stop switch",
        f"Misspelt!D2+E2 {LOGS}",
    ]


def test_the_parts_of_a_merged_question_are_the_items(tmp_path):
    rows = [
        ["Question", "ID", "Sub question", "Grade", "Comments"],
        [KILL, "S-1", LOGS],
        [None, "S-2", POLICY],
    ]
    grades = {"D2:D3": '"Full conformity,Partial conformity,No conformity"'}
    path = workbook(tmp_path / "form.xlsx", rows, merges=["A2:A3"], dropdowns=grades)
    assert places(path) == [f"Form!D2+E2 {LOGS}", f"Form!D3+E3 {POLICY}"]
    assert all(KILL in slot.section for slot in open_questionnaire(path)[1])


def test_a_word_table_goes_on_without_its_headings(tmp_path):
    first = [["No.", "Requirement", "Owner", "Response"], ["1", LOGS, "", ""]]
    path = word(tmp_path / "form.docx", first, [["2", RATE, "", ""], ["3", KILL, "", ""]])
    assert [place.split("+")[0] for place in places(path)] == ["Table 1!D2", "Table 2!D1", "Table 2!D2"]


def test_tables_that_ask_nothing_give_no_items(tmp_path):
    path = tmp_path / "form.md"
    path.write_text(
        f"| Question | Answer |\n|-|-|\n| {RATE} | |\n\n"
        "| Phase | Vendor | Client | Notes |\n|-|-|-|-|\n| Finding the root cause | | | |\n\n"
        "| Field | Details |\n|-|-|\n| Name of the vendor | |\n\n"
        f"## For the reviewer\n\n| Question | Answer |\n|-|-|\n| Are the answers complete? | |\n"
    )
    assert places(path) == [f"Table 1!B2+None {RATE}"]


def test_whatever_is_not_read_is_named_with_the_flag_that_reads_it(tmp_path):
    def change(book, sheet):
        other_sheets(book, sheet)
        with_sheets(Extra=[["Area", "Question"], ["Data", TRAIN]], Empty=[])(book, sheet)
        hide_third_row(book, sheet)

    rows = [["Question", "Answer"], [RATE], [KILL], [TRAIN, "=B2"], [OPEN]]
    path = workbook(tmp_path / "form.xlsx", rows, change=change)
    notes = "\n".join(unread(*open_questionnaire(path)))
    assert "(hidden): 'Source'. To read it, give --sheet Source." in notes
    assert (
        "(no column is marked for answers): 'Read me', 'Extra'. To read one, give --sheet 'Read me'." in notes
    )
    assert "'Glossary'. To read it, give --sheet Glossary" in notes
    assert "(hidden rows): 'Form' row 3." in notes
    assert "locked or hidden): 'Form' row 4." in notes
    assert "Empty" not in notes
    chosen = Overrides(sheets=("source", "Extra"))
    assert places(path, sheets=chosen.sheets) == [f"Source!B2+None {RATE}", f"Extra!C2+D2 {TRAIN}"]
    assert unread(*open_questionnaire(path, chosen), chosen) == []


@pytest.mark.parametrize("kind", ["xlsx", "docx"])
def test_statements_under_unknown_headings_are_named_and_the_flags_read_them(tmp_path, kind):
    asked = [["Question", "Answer"], [RATE, ""]]
    stated = [
        ["Theme", "Expectation", "Position"],
        ["Rules", POLICY, ""],
        ["Logs", "All prompts are logged.", ""],
    ]
    if kind == "xlsx":
        path = workbook(tmp_path / "form.xlsx", asked, change=with_sheets(**{"Table 2": stated}))
    else:
        path = word(tmp_path / "form.docx", asked, stated)
    (note,) = unread(*open_questionnaire(path))
    assert "give --sheet 'Table 2' with --question-column and --answer-column" in note
    found = places(path, sheets=("Table 2",), question="Expectation", answer="Position")
    assert [each.split("+")[0] for each in found] == ["Table 2!C2", "Table 2!C3"]
