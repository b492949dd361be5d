"""Untrusted XML, read as a stream. Entities, deep nesting and oversized elements are refused."""

import io
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from typing import IO, NoReturn
from xml.parsers import expat

from compliance.common.errors import InputError
from compliance.inputs.tables import decoded

MAX_DEPTH = 100
MAX_TAG_BYTES = 16 << 20
MAX_DESCENDANTS = 200_000
MAX_TEXT = 1 << 20  # characters kept of one element's text


@dataclass(slots=True, eq=False)
class Element:
    """The tag carries no namespace prefix."""

    tag: str
    attributes: dict[str, str]
    line: int
    parent: "Element | None"
    text: str = ""
    children: list["Element"] = field(default_factory=list)

    def get(self, attribute: str, default: str = "") -> str:
        return self.attributes.get(attribute, default)

    def all(self, *tags: str) -> list["Element"]:
        return [child for child in self.children if child.tag in tags]

    def ancestors(self) -> Iterator["Element"]:
        """Nearest first."""
        element = self.parent
        while element:
            yield element
            element = element.parent


def elements(
    stream: IO[bytes], name: str, wanted: Container[str], *, also_ends_of: Container[str] = ()
) -> Iterator[Element]:
    """Each outermost element with a wanted tag, whole. Its ancestors have their attributes and no more.

    Any other element with a tag of `also_ends_of` is given when it ends, without its children.
    The encoding is told by the content, as declarations are often wrong after a file is saved again.
    """
    builder = _Builder(name, wanted, also_ends_of)
    fed, unfinished, waiting = 0, 0, bytearray()
    for text in decoded(stream):
        # Blank lines before the declaration are not well-formed, but scripts that write XML leave them.
        waiting += (text if fed or waiting else text.lstrip()).encode()
        if len(waiting) < min(unfinished, MAX_TAG_BYTES - unfinished):
            continue  # expat reads an unfinished tag again from its start each time that it is fed
        builder.feed(bytes(waiting), last=False)
        fed += len(waiting)
        waiting.clear()
        if (unfinished := fed - builder.parser.CurrentByteIndex) > MAX_TAG_BYTES:
            builder.refuse(f"holds a tag or comment longer than {MAX_TAG_BYTES >> 20} MiB")
        yield from builder.finished
        builder.finished.clear()
    builder.feed(bytes(waiting), last=False)
    builder.feed(b"", last=True)
    yield from builder.finished


def check_prologue(content: bytes, name: str) -> None:
    """Refuses entities before another parser is given the document."""
    builder = _Builder(name, ())
    for text in decoded(io.BytesIO(content)):
        builder.feed(text.encode(), last=False)
        if builder.depth:
            return


class _Builder:
    def __init__(self, name: str, wanted: Container[str], also_ends_of: Container[str] = ()) -> None:
        self.name = name
        self.wanted = wanted
        self.also_ends_of = also_ends_of
        self.finished: list[Element] = []
        self.current: Element | None = None
        self.kept: Element | None = None
        self.depth = 0
        self.descendants = 0
        self.parser = expat.ParserCreate("utf-8")
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._text
        self.parser.StartDoctypeDeclHandler = self._doctype

    def feed(self, chunk: bytes, *, last: bool) -> None:
        try:
            self.parser.Parse(chunk, last)
        except expat.ExpatError as error:
            cause = "it ends early" if last else expat.ErrorString(error.code)
            self.refuse(f"is not valid XML: {cause}")

    def refuse(self, message: str, hint: str = "Export it again from the tool that wrote it.") -> NoReturn:
        raise InputError(message, f"{self.name}:{self.parser.CurrentLineNumber}", hint)

    def _doctype(self, _name: str, _system: str | None, _public: str | None, has_subset: bool) -> None:
        if has_subset:
            self.refuse("declares XML entities or other rules, which are not allowed", "Remove the DOCTYPE.")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            self.refuse(f"is nested more than {MAX_DEPTH} levels deep")
        element = Element(tag.rpartition(":")[2], attributes, self.parser.CurrentLineNumber, self.current)
        if self.kept and self.current:
            self.current.children.append(element)
            self.descendants += 1
            if self.descendants > MAX_DESCENDANTS:
                self.refuse(f"has more than {MAX_DESCENDANTS:,} elements inside one <{self.kept.tag}>")
        elif element.tag in self.wanted:
            self.kept, self.descendants = element, 0
        self.current = element

    def _end(self, _tag: str) -> None:
        self.depth -= 1
        if self.kept and self.kept is self.current:
            self.finished.append(self.kept)
            self.kept = None
        elif not self.kept and self.current and self.current.tag in self.also_ends_of:
            self.finished.append(self.current)
        self.current = self.current.parent if self.current else None

    def _text(self, text: str) -> None:
        if self.kept and self.current and len(self.current.text) < MAX_TEXT:
            self.current.text += text
