"""A text file that is written back in its own encoding, with only some stretches replaced."""

from collections.abc import Iterable
from typing import NamedTuple

from compliance.common.decoding import decode_exactly
from compliance.common.errors import InputError


class Span(NamedTuple):
    start: int
    end: int


class TextFile:
    def __init__(self, content: bytes, name: str) -> None:
        if (decoded := decode_exactly(content)) is None:
            raise InputError("is not an XLSX, DOCX, CSV or Markdown file", name, "Save it as one of these.")
        self._mark, self.encoding, self.text = decoded

    def replaced(self, replacements: Iterable[tuple[Span, str]]) -> bytes:
        pieces, position = [], 0
        for span, text in sorted(replacements, key=lambda pair: pair[0]):
            pieces += [self.text[position : span.start], text]
            position = span.end
        return self._mark + "".join([*pieces, self.text[position:]]).encode(self.encoding, "replace")
