"""Small workbooks and Word documents, built without the code under test."""

import zipfile
from xml.sax.saxutils import escape

from openpyxl import Workbook, load_workbook
from openpyxl.worksheet.datavalidation import DataValidation

RATE = "Do you apply rate limits to the model API?"
KILL = "Is there a kill switch for the AI system?"
TRAIN = "Is customer data used to train your models?"
BADGE = "Are visitors escorted inside your data centre?"
OPEN = "Describe how you monitor the AI system."

_LINK = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def workbook(path, rows, *, dropdowns=(), merges=(), change=None):
    book = Workbook()
    sheet = book.active
    sheet.title = "Form"
    for row in rows:
        sheet.append(row)
    for cells, formula in dict(dropdowns).items():
        sheet.add_data_validation(DataValidation(type="list", formula1=formula, sqref=cells))
    for cells in merges:
        sheet.merge_cells(cells)
    if change:
        change(book, sheet)
    book.save(path)
    return path


def edit(path, **cells):
    book = load_workbook(path)
    for cell, text in cells.items():
        book.active[cell] = text
    book.save(path)


def parts_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return path


def paragraph(text):
    return f"<w:p><w:r><w:t>{escape(text)}</w:t></w:r></w:p>" if text else "<w:p/>"


def word(path, *tables):
    """A cell is text, or its own XML if it starts with a tag. So is a paragraph in place of a table."""

    def row(cells):
        contents = (cell if cell.startswith("<w:") else paragraph(cell) for cell in cells)
        return "<w:tr>" + "".join(f"<w:tc>{content}</w:tc>" for content in contents) + "</w:tr>"

    def block(rows):
        if isinstance(rows, str):
            return rows if rows.startswith("<w:") else paragraph(rows)
        return f"<w:tbl>{''.join(map(row, rows))}</w:tbl><w:p/>"

    body = "".join(map(block, tables))
    package = "http://schemas.openxmlformats.org/package/2006"
    kind = "application/vnd.openxmlformats"
    return zipped(
        path,
        {
            "[Content_Types].xml": f'<Types xmlns="{package}/content-types">'
            f'<Default Extension="rels" ContentType="{kind}-package.relationships+xml"/>'
            '<Override PartName="/word/document.xml" '
            f'ContentType="{kind}-officedocument.wordprocessingml.document.main+xml"/></Types>',
            "_rels/.rels": f'<Relationships xmlns="{package}/relationships"><Relationship Id="r1" '
            f'Type="{_LINK}/officeDocument" Target="word/document.xml"/></Relationships>',
            "word/document.xml": "<w:document "
            'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'
            f"<w:body>{body}</w:body></w:document>",
        },
    )
