"""CSV and its kin. Each field's place is kept, so that all other bytes are written back as they were."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from compliance.common.errors import InputError
from compliance.questionnaires.documents.cell_text import role_of
from compliance.questionnaires.documents.grid import Address, Document, Edits, Sheet
from compliance.questionnaires.documents.text_file import Span, TextFile

_SEPARATORS = ",;\t|"
_ROWS_SAMPLED = 60
_Row = list[tuple[Span, str]]


class Delimited(Document):
    def __init__(self, file: TextFile, name: str, title: str) -> None:
        self._file, self.encoding = file, file.encoding
        declared = re.match(r"sep=(.)[\r\n]", file.text)
        self._separator = declared[1] if declared else max(_SEPARATORS, key=self._fit)
        self._rows = list(_rows(file.text, self._separator))
        for span, _ in (field for row in self._rows for field in row):
            if file.text[span.start : span.start + 1] == '"' and file.text.count('"', *span) == 1:
                line = len(file.text[: span.start + 1].splitlines())
                hint = 'Put text in double quotes, and write a quote inside it as "".'
                raise InputError("a quotation mark opens here and is never closed", f"{name}:{line}", hint)
        texts = {
            Address(number, column): text
            for number, row in enumerate(self._rows, 1)
            for column, (_, text) in enumerate(row, 1)
            if text.strip()
        }
        self.sheets = [Sheet(title, texts, can_write=lambda address: address.row <= len(self._rows))]

    def _fit(self, separator: str) -> tuple[bool, int, int]:
        """The right separator shows headings, and gives most rows the same number of fields."""
        rows = [row for row in islice(_rows(self._file.text, separator), _ROWS_SAMPLED) if len(row) > 1]
        width, count = next(iter(Counter(map(len, rows)).most_common()), (0, 0))
        headed = any(role_of(text) and len(text.split()) < 4 for row in rows[:8] for _, text in row)
        return headed, count, width

    def patched(self, edits: Edits) -> bytes:
        texts = edits.get(self.sheets[0].name, {})
        # Where columns are added, every row of the table grows, so that it stays rectangular.
        width = max((address.column for address in texts), default=0)
        old_width = max(map(len, self._rows), default=0)
        edited = {address.row for address in texts}
        replacements = []
        for number, row in enumerate(self._rows, 1):
            for column, (span, _) in enumerate(row, 1):
                if Address(number, column) in texts:
                    replacements.append((span, self._quoted(texts[Address(number, column)])))
            if number in edited or (len(row) == old_width and any(text for _, text in row)):
                added = (texts.get(Address(number, column), "") for column in range(len(row) + 1, width + 1))
                end = row[-1][0].end
                replacements.append(
                    (Span(end, end), "".join(self._separator + self._quoted(text) for text in added))
                )
        return self._file.replaced(replacements)

    def _quoted(self, text: str) -> str:
        needs_quotes = any(mark in text for mark in f'{_SEPARATORS}{self._separator}"\r\n')
        return '"' + text.replace('"', '""') + '"' if needs_quotes else text


def _rows(text: str, separator: str) -> Iterator[_Row]:
    mark = re.escape(separator)
    field = re.compile(rf'(?: *"((?:[^"]++|"")*+)"|)([^{mark}\r\n]*)({mark}|\r\n|\r|\n|\Z)')
    row: _Row = []
    for match in field.finditer(text):
        if not match[0] and not row:
            return
        row.append((Span(match.start(), match.end(2)), (match[1] or "").replace('""', '"') + match[2]))
        if match[3] != separator:
            yield row
            row = []
