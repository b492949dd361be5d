"""The customer's file comes back with only answer and comment cells changed."""

import csv
import io
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from openpyxl import load_workbook

from compliance.common.errors import InputError
from compliance.questionnaires.cells import fill
from compliance.questionnaires.documents.delimited import Delimited
from compliance.questionnaires.documents.grid import Address
from compliance.questionnaires.documents.opening import open_questionnaire
from compliance.questionnaires.documents.text_file import TextFile
from tests.questionnaires.files import BADGE, KILL, RATE, TRAIN, paragraph, parts_of, word, workbook, zipped

SHEET = "xl/worksheets/sheet1.xml"
EXTENSION = (
    b'<extLst><ext uri="{CCE6A557-97BC-4b89-ADB6-D9C93CAAB3DF}" '
    b'xmlns:x14="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main">'
    b'<x14:dataValidations xmlns:xm="http://schemas.microsoft.com/office/excel/2006/main" count="1">'
    b'<x14:dataValidation type="list"><x14:formula1><xm:f>Lists!$A$1:$A$2</xm:f></x14:formula1>'
    b"<xm:sqref>B2:B5</xm:sqref></x14:dataValidation></x14:dataValidations></ext></extLst></worksheet>"
)


@pytest.fixture
def filled(answerer, met, tmp_path):
    def run(source, content=None):
        if content is not None:
            source = tmp_path / source
            source.write_bytes(content)
        output = tmp_path / f"filled{source.suffix}"
        output.write_bytes(fill(*open_questionnaire(source), answerer(met)).content)
        return output

    return run


@pytest.fixture
def form(tmp_path):
    def add_lists(book, _):
        lists = book.create_sheet("Lists")
        lists["A1"], lists["A2"], lists.sheet_state = "Y", "N", "hidden"

    rows = [
        ["Question", "Answer", "Comment", '=COUNTIF(B2:B5,"Y")'],
        [RATE, "To evaluate"],
        [TRAIN, None, "Ask our counsel."],
        [KILL, "N"],
        [BADGE],
    ]
    parts = parts_of(workbook(tmp_path / "form.xlsx", rows, change=add_lists))
    parts[SHEET] = parts[SHEET].replace(b"</worksheet>", EXTENSION)
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(b' fullCalcOnLoad="1"', b"")
    return zipped(tmp_path / "form.xlsx", parts | {"customXml/item1.xml": b"<kept/>"})


@pytest.mark.filterwarnings("ignore:Data Validation")
def test_a_workbook_keeps_peoples_words_and_gets_its_own_vocabulary(filled, form):
    sheet = load_workbook(filled(form))["Form"]
    assert [sheet[f"B{row}"].value for row in range(2, 6)] == ["Y", "N", "N", None]
    assert "attested" in sheet["C2"].value
    assert [sheet[f"C{row}"].value for row in range(3, 6)] == ["Ask our counsel.", None, None]
    assert sheet["D1"].value == '=COUNTIF(B2:B5,"Y")'


def test_a_workbook_keeps_its_other_parts_and_recalculates(filled, form):
    before, after = parts_of(form), parts_of(filled(form))
    assert list(before) == list(after)
    assert {name for name in before if before[name] != after[name]} == {SHEET, "xl/workbook.xml"}
    assert b"<xm:f>Lists!$A$1:$A$2</xm:f>" in after[SHEET]
    assert b'fullCalcOnLoad="1"' in after["xl/workbook.xml"]


@pytest.mark.conformance
def test_libreoffice_opens_the_workbook_and_counts_the_new_answer(filled, form, tmp_path):
    if not (program := shutil.which("soffice")):
        pytest.skip("LibreOffice is not installed")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [program, profile, "--headless", "--convert-to", "csv", "--outdir", tmp_path, filled(form)]
    subprocess.run(command, check=True, capture_output=True, timeout=180)
    assert (tmp_path / "filled.csv").read_text().startswith("Question,Answer,Comment,1\n")


def test_the_box_of_the_answer_is_ticked(filled, tmp_path):
    source = workbook(
        tmp_path / "ticks.xlsx", [["Question", "Yes", "No"], [RATE], [TRAIN], [KILL, None, "x"]]
    )
    rows = load_workbook(filled(source))["Form"].iter_rows(min_row=2, min_col=2, values_only=True)
    assert list(rows) == [("X", None), (None, "X"), (None, "x")]


@pytest.mark.parametrize(
    ("separator", "newline", "encoding"),
    [(",", "\n", "utf-8"), (";", "\r\n", "cp1252"), ("\t", "\r\n", "utf-16"), (",", "\r\n", "utf-8-sig")],
)
def test_csv_keeps_its_dialect(filled, separator, newline, encoding):
    def content(answer):
        rows = [["Café", "Question", "Answer (Y/N)"], ['"1"', RATE, answer], ["2", BADGE, ""]]
        return "".join(separator.join(row) + newline for row in rows).encode(encoding)

    assert filled("form.csv", content("")).read_bytes() == content("Y")


def test_a_list_with_no_answer_column_gains_one(filled):
    output = filled("list.csv", f"id,question\n1,{TRAIN}\n2,{BADGE}\n".encode())
    first, second = csv.DictReader(io.StringIO(output.read_text()))
    assert (first["Answer"], second["Answer"], second["Comment"]) == ("No", "", "")


@given(st.lists(st.lists(st.text(' a,"\né', max_size=5), min_size=3, max_size=3), min_size=1, max_size=4))
def test_one_csv_cell_changes_and_no_other(rows):
    rows, stream = [["Id", "Question", "Answer"], *rows], io.StringIO()
    csv.writer(stream).writerows(rows)
    document = Delimited(TextFile(stream.getvalue().encode(), "a.csv"), "a.csv", "a")
    patched = document.patched({"a": {Address(2, 3): 'Yes, "so"'}}).decode()
    rows[1][2] = 'Yes, "so"'
    assert list(csv.reader(io.StringIO(patched, newline=""))) == rows


def test_markdown_tables_and_prose_are_filled_and_code_is_not(filled):
    table = f"| Question | Answer (Yes/No) |\n|---|---|\n| {RATE} | |\n"
    text = f"# AI\n\n{table}\n```\n{table}```\n\n1. {TRAIN}\n   - [ ] Yes\n   - [ ] No\n"
    expected = text.replace("? | |", "? | Yes |", 1).replace("[ ] No", "[x] No")
    assert filled("form.md", text.encode()).read_text() == expected


def test_word_tables_take_text_ticks_and_dropdowns(filled, tmp_path):
    dropdown = (
        '<w:sdt><w:sdtPr><w:showingPlcHdr/><w:dropDownList><w:listItem w:displayText="Y" w:value="1"/>'
        '<w:listItem w:displayText="N" w:value="0"/></w:dropDownList></w:sdtPr>'
        "<w:sdtContent><w:p><w:r><w:t>Pick</w:t></w:r></w:p></w:sdtContent></w:sdt>"
    )
    rows = [["Question", "Answer", "Notes"], [RATE, "", ""], [TRAIN, "☐ Yes ☐ No", ""], [KILL, dropdown, ""]]
    output = filled(word(tmp_path / "form.docx", [["Supplier", ""]], rows))
    root = etree.fromstring(parts_of(output)["word/document.xml"])
    cells = [["".join(cell.itertext()) for cell in row] for row in root.iter("{*}tr")]
    assert [row[1] for row in cells] == ["", "Answer", "Yes", "☐ Yes ☒ No", "Y"]
    assert all("2027-01-10" in row[2] for row in cells[2:])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"%PDF-1.7", "is a PDF"),
        (b"\xd0\xcf\x11\xe0", "password-protected"),
        (b"PK\x03\x04 cut off", "is damaged"),
        (b"", "has no question"),
        (b'Question,Answer\n"Is it open?,\n', "never closed"),
    ],
)
def test_bad_files_are_refused_by_cause(filled, content, message):
    with pytest.raises(InputError, match=message):
        filled("bad.xlsx", content)


@pytest.mark.parametrize(
    ("sheet", "message"),
    [(b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "entities"), (b" " * (20 << 20), "would expand")],
    ids=["entities", "expansion"],
)
def test_hostile_workbooks_are_refused(filled, form, sheet, message):
    with pytest.raises(InputError, match=message):
        filled(zipped(form, parts_of(form) | {SHEET: sheet}))


@pytest.mark.parametrize(
    ("heading", "written"),
    [
        ("Maturity (1-5)", ["", ""]),
        ("Compliant (Y/N)", ["Y", ""]),
        ("Status (Met / Partly met / Not met)", ["Met", ""]),
    ],
)
def test_a_heading_limits_what_is_written_under_it(filled, heading, written):
    output = filled("form.csv", f"Question,{heading}\n{RATE},\n{TRAIN},\n".encode())
    assert [row[heading] for row in csv.DictReader(io.StringIO(output.read_text()))] == written


def test_a_bare_markdown_list_gains_answers_but_not_above_a_persons(filled):
    output = filled("list.md", f"1. {KILL}\n\n   Not yet.\n2. {BADGE}\n3. {RATE}\n".encode())
    before, _, answer = output.read_text().partition("  \n   **Answer:** ")
    assert before == f"1. {KILL}\n\n   Not yet.\n2. {BADGE}\n3. {RATE}"
    assert answer.startswith("Yes. ")


def test_levels_of_compliance_are_ticked_and_peoples_ticks_are_kept(filled):
    rows = f"Question,Compliant,Partly compliant,Not compliant\n{RATE},,,\n{KILL},,x,\n"
    assert filled("form.csv", rows.encode()).read_text() == rows.replace("?,,,", "?,X,,")


def test_an_answer_in_word_takes_the_cells_format_but_stays_legible(filled, tmp_path):
    tiny = '<w:p><w:pPr><w:rPr><w:i/><w:sz w:val="4"/></w:rPr></w:pPr></w:p>'
    output = filled(word(tmp_path / "form.docx", [["Question", "Answer"], [RATE, tiny]]))
    (style,) = etree.fromstring(parts_of(output)["word/document.xml"]).iterfind(".//{*}r/{*}rPr")
    assert [etree.QName(each).localname for each in style] == ["i"]


def test_a_word_table_with_no_place_for_answers_gains_columns_within_its_width(filled, tmp_path):
    def sized(text, width, more=""):
        return f'<w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{more}</w:tcPr>{paragraph(text)}'

    rows = [
        [sized(left, 1000), sized(right, 8000)]
        for left, right in [("No.", "Question"), ("1", TRAIN), ("2", BADGE)]
    ]
    rows.insert(1, [sized("Data", 9000, '<w:gridSpan w:val="2"/>')])
    output = filled(word(tmp_path / "form.docx", rows))
    found = list(etree.fromstring(parts_of(output)["word/document.xml"]).iter("{*}tr"))
    cells = [["".join(cell.itertext()) for cell in row] for row in found]
    assert [row[-2] for row in cells] == ["Answer", "", "No", ""]
    assert [len(row) for row in cells] == [4, 3, 4, 4]
    for row in found:
        assert sum(int(each.values()[0]) for each in row.iter("{*}tcW")) == pytest.approx(9000, abs=4)
    assert [str(slot.answer) for slot in open_questionnaire(output)[1]] == ["C3", "C4"]


@pytest.mark.parametrize(("heading", "written"), [("Status (Y/N)", None), ("Done", None), ("Vendor", "Yes")])
def test_an_admission_is_not_written_where_its_yes_would_read_as_a_pass(
    answerer, mixed, tmp_path, heading, written
):
    (tmp_path / "form.csv").write_text(f"Question,{heading},Notes\n{TRAIN},,\n")
    (found,) = fill(*open_questionnaire(tmp_path / "form.csv"), answerer(mixed)).answers
    assert (found.answer, found.unfavourable) == (written, True)
