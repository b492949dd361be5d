"""The tables of an input file, whether it is a workbook or text."""

from collections.abc import Iterator

from compliance.inputs.files import InputFile
from compliance.inputs.tables import IsHeader, Table, separator_of, text_table
from compliance.inputs.workbooks import workbook_in


def table_format(file: InputFile, is_header: IsHeader) -> str:
    """`XLSX` or `CSV` if the file has such a header, and otherwise nothing."""
    if book := workbook_in(file):
        return "XLSX" if any(book.tables(is_header)) else ""
    is_markup = file.head.lstrip().startswith((b"<", b"|")) or b"\0" in file.head[:16]
    return "CSV" if not is_markup and separator_of(file.head, is_header) else ""


def tables_in(file: InputFile, is_header: IsHeader, hint: str = "") -> Iterator[Table]:
    if book := workbook_in(file):
        yield from book.tables(is_header)
    elif table := text_table(file.open(), file.name, is_header):
        yield table
    else:
        raise file.error("its header row cannot be read", hint=hint)
