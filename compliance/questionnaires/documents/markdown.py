"""Markdown: pipe tables, and questions in prose that are followed by a place for the answer."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from compliance.questionnaires.documents.cell_text import choices_in_cell, with_answer
from compliance.questionnaires.documents.grid import Address, Document, Edits, Sheet
from compliance.questionnaires.documents.paragraphs import Kind, Paragraph, plain
from compliance.questionnaires.documents.prose import PROSE, Change, Prose
from compliance.questionnaires.documents.text_file import Span, TextFile

_RULE = re.compile(r"\s*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?)?\s*")
_FENCE = re.compile(r"\s*(```|~~~)")
_BREAK = re.compile(r" {0,3}(?:-{3,}|\*{3,}|={3,}|___)\s*")
_UNSEEN = re.compile(r"\A---\r?\n\w+:.*?\n---|<!--.*?(?:-->|\Z)", re.DOTALL)  # front matter and comments


class _Line(NamedTuple):
    number: int
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass
class _Places:
    spans: dict[Address, Span] = field(default_factory=dict)
    row_ends: dict[int, tuple[_Line, int]] = field(default_factory=dict)  # and the cells that the row has
    rule: _Line | None = None


def has_table(text: str) -> bool:
    return any(len(line) < 2000 and "|" in line and _RULE.fullmatch(line) for line in text.splitlines())


class Markdown(Document):
    def __init__(self, file: TextFile) -> None:
        self._file, self.encoding = file, file.encoding
        self._places: dict[str, _Places] = {}
        self.sheets: list[Sheet] = []
        lines, heading, index = _shown_lines(file.text), "", 0
        self._starts = {line.number: line.start for line in lines}
        title = next((line.text[2:] for line in lines if line.text.startswith("# ")), "")
        paragraphs: list[Paragraph] = []
        while index < len(lines):
            line = lines[index]
            if "|" in line.text and any(has_table(each.text) for each in lines[index + 1 : index + 2]):
                index = self._read_table(lines, index, title, heading)
                paragraphs.append(Paragraph(line.number, "", is_break=True, table=self.sheets[-1]))
            elif line.text.strip():
                paragraph, index = self._read_paragraph(lines, index)
                heading = paragraph.words if paragraph.level else heading
                paragraphs.append(paragraph)
            else:
                index += 1
        for each, following in pairwise([*paragraphs, Paragraph(0, "")]):
            each.ends_list &= not (following.is_listed or following.place)
        self._prose = Prose(paragraphs, title)
        self.sheets.append(self._prose.sheet)

    def _read_paragraph(self, lines: list[_Line], first: int) -> tuple[Paragraph, int]:
        """A sentence that is wrapped over several lines is one paragraph."""
        line, end = lines[first], first + 1
        if _BREAK.fullmatch(line.text):
            return Paragraph(line.number, "", is_break=True), end
        level = len(hashes[1]) if (hashes := re.match(r" {0,3}(#{1,6})\s", line.text)) else 0
        while not level and end < len(lines) and _goes_on(lines[end - 1].text, lines[end].text):
            end += 1
        text = self._file.text[line.start : lines[end - 1].end]
        text = line.text.rstrip() if end == first + 1 and line.text != text else text
        depth = len(line.text.expandtabs(4)) - len(line.text.expandtabs(4).lstrip())
        paragraph = Paragraph(line.number, text, depth, level)
        paragraph.ends_list = not depth and not lines[first - 1].text.strip()
        if paragraph.kind is Kind.TEXT and not paragraph.is_listed and end < len(lines):
            underline = re.fullmatch(r"(=+|--+)\s*", lines[end].text)
            if underline and not paragraph.asks_outright:
                return Paragraph(line.number, text, level=1 if "=" in underline[1] else 2), end + 1
        return paragraph, end

    def _read_table(self, lines: list[_Line], first: int, title: str, heading: str) -> int:
        name = f"Table {len(self._places) + 1}"
        places = self._places[name] = _Places(rule=lines[first + 1])
        sheet = Sheet(
            name,
            {},
            f"{title} {heading}",
            can_write=lambda address: address.row in places.row_ends,
            is_part=True,
            has_header=True,
            width=len(_cell_spans(lines[first])),
            title=heading,
        )
        end = next(
            (index for index in range(first + 2, len(lines)) if "|" not in lines[index].text), len(lines)
        )
        for number, line in enumerate([lines[first], *lines[first + 2 : end]], 1):
            spans = _cell_spans(line)
            places.row_ends[number] = line, len(spans)
            for column, span in enumerate(spans, 1):
                places.spans[Address(number, column)] = span
                raw = self._file.text[span.start : span.end].strip()
                if text := plain(raw):
                    sheet.texts[Address(number, column)] = text
                if re.fullmatch(r"\*\*[^*]+\*\*", raw):
                    sheet.bold.add(Address(number, column))
        self.sheets.append(sheet)
        return end

    def patched(self, edits: Edits) -> bytes:
        replacements: list[tuple[Span, str]] = []
        for name, texts in edits.items():
            if name == PROSE:
                replacements += map(self._replacement, self._prose.changes(texts))
                continue
            places = self._places[name]
            for address, text in texts.items():
                if span := places.spans.get(address):
                    replacements.append((span, self._new_text(span, text)))
            replacements += _added_cells(places, dict(texts))
        return self._file.replaced(replacements)

    def _new_text(self, span: Span, text: str) -> str:
        old = self._file.text[span.start : span.end]
        for raw, choice in zip(choices_in_cell(old), choices_in_cell(plain(old)), strict=False):
            if text == with_answer(plain(old), choice) != choice:
                return with_answer(old, raw)
        return f" {_escaped(text)} "

    def _replacement(self, change: Change) -> tuple[Span, str]:
        start = self._starts[change.place.paragraph.number]
        span = Span(start + change.place.start, start + change.place.end)
        if change.is_markup:
            return span, change.text
        if not (item := change.below_item):
            return span, " " * (not self._file.text[span.start - 1].isspace()) + _escaped(change.text)
        newline = "\r\n" if "\r\n" in self._file.text else "\n"
        indent = " " * item.whole.start * item.is_listed
        # Straight under a heading or a nested list, the answer would become a part of that.
        gap = f"  {newline}" if change.place.paragraph is item and not item.level else newline * 2
        return span, f"{gap}{indent}**Answer:** {_escaped(change.text)}"


def _goes_on(line: str, following: str) -> bool:
    each = Paragraph(0, following)
    begins = each.is_listed or each.is_numbered or each.label or each.kind is not Kind.TEXT
    is_other = not re.match(r"[\s>]*[\w(\"']", following) or "|" in following or _BREAK.fullmatch(following)
    is_open = re.search(r"[\w,;/&]\s?$", line) or re.match(r"[\s>]*[a-z]", following)
    return bool(is_open) and not (begins or is_other or Paragraph(0, line).place)


def _shown_lines(text: str) -> list[_Line]:
    text = _UNSEEN.sub(lambda unseen: re.sub(r"[^\r\n]", " ", unseen[0]), text)
    lines, fenced = [], False
    for number, match in enumerate(re.finditer(r"([^\r\n]*)(?:\r\n|\r|\n|\Z)", text), 1):
        is_fence = bool(_FENCE.match(match[1]))
        fenced ^= is_fence
        lines.append(_Line(number, match.start(), "" if fenced or is_fence else match[1]))
    return lines


def _cell_spans(line: _Line) -> list[Span]:
    bars = [bar.start() for bar in re.finditer(r"(?<!\\)\|", line.text)]
    edges = [-1, *bars, len(line.text)]
    spans = [Span(left + 1, right) for left, right in pairwise(edges)]
    inner = [
        span
        for span in spans
        if span not in (spans[0], spans[-1]) or line.text[span.start : span.end].strip()
    ]
    return [Span(line.start + span.start, line.start + span.end) for span in inner]


def _added_cells(places: _Places, texts: dict[Address, str]) -> list[tuple[Span, str]]:
    """For rows that stop short, and for columns that the table lacks."""
    width = max(address.column for address in texts)
    additions = [
        (line, [_escaped(texts.get(Address(number, column), "")) for column in range(count + 1, width + 1)])
        for number, (line, count) in places.row_ends.items()
        if width > places.row_ends[1][1] or any(at.row == number and at.column > count for at in texts)
    ]
    if places.rule:
        additions.append((places.rule, ["---"] * (width - places.row_ends[1][1])))
    return [
        (
            Span(line.end, line.end),
            " |" * (not line.text.rstrip().endswith("|")) + "".join(f" {cell} |" for cell in cells),
        )
        for line, cells in additions
        if cells
    ]


def _escaped(text: str) -> str:
    return "<br>".join(re.sub(r"([\\`*_\[\]<>|&]|^#)", r"\\\1", text).splitlines())
