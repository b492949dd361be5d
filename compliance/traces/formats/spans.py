"""A span of any tracing format, reduced to what a run is made from."""

import datetime as dt
from enum import Enum, auto
from typing import Any

from msgspec import Struct

from compliance.traces.formats.chat import Exchange
from compliance.traces.formats.gaps import NO_DOCUMENT
from compliance.traces.formats.json_values import Json, as_text, first, mapping, unwrapped
from compliance.traces.formats.messages import Call, Message, result_of, text_of
from compliance.traces.model import Role

HIDDEN = "__REDACTED__"  # what OpenInference writes in place of a value
MERGED_TOOLS = "(merged tools)"  # Google's ADK sums up parallel calls in one more span, which is no call

_DOCUMENT_LISTS = ("documents", "docs", "nodes", "results", "chunks", "matches", "output")
_DOCUMENT_TEXTS = ("content", "page_content", "pageContent", "text", "document.content", "chunk", "snippet")
_DOCUMENT_WRAPPERS = ("document", "kwargs", "node", "payload", "metadata")
_DOCUMENT_LABELS = frozenset({"id", "score", "document.id", "document.score", "source", "uri", "url", "rank"})


class Kind(Enum):
    MODEL = auto()
    TOOL = auto()
    AGENT = auto()
    OTHER = auto()


class Span(Struct):
    trace: str
    id: str
    parent: str
    start: dt.datetime | None
    end: dt.datetime | None
    error: str = ""
    kind: Kind = Kind.OTHER
    format: str = ""
    exchange: Exchange | None = None  # of a model or agent span
    call: Call | None = None  # of a tool span, as is the result
    result: Message | None = None
    is_progress: bool = False  # it only reports on a call, which other spans may report on too
    documents: tuple[str, ...] = ()  # of a retriever's span
    missing: tuple[str, ...] = ()  # as in `Run`
    dropped: int = 0  # attributes and events that its SDK had no room for
    longest: tuple[int, tuple[str, ...]] = (0, ())  # the length of its longest attributes, and their ends
    children: tuple[str, ...] = ()  # the ids of the spans below it, where it lists them
    verdicts: tuple[str, ...] = ()  # these two are as in `Recording`
    metadata: Json | None = None
    part: Json | None = None  # a record that is only a part of the span, and has yet to be read

    @property
    def has_content(self) -> bool:
        return bool(self.exchange and (self.exchange.sent or self.exchange.received))

    def set_documents(self, output: Any) -> None:
        found = unwrapped(output)
        if isinstance(listed := first(mapping(found), *_DOCUMENT_LISTS), list):
            found = listed
        texts = [_document_text(each) for each in (found if isinstance(found, list) else [found])]
        self.documents = tuple(filter(None, texts))
        if None in texts and not self.error:
            self.missing += (NO_DOCUMENT,)

    def set_execution(self, call: Call, output: Any) -> None:
        self.kind, self.call = Kind.TOOL, call
        if output is None and not self.error:
            return
        wrapper = mapping(unwrapped(output))
        if "content" in wrapper and wrapper.keys() & {"isError", "tool_call_id"}:  # MCP's and LangChain's
            self.result = result_of(wrapper, wrapper["content"])
            call.id = call.id or self.result.call_id
        else:
            self.result = Message(Role.TOOL, self.error if output is None else text_of(output))
        self.result.failed |= bool(self.error)
        self.result.time = self.end


def execution(identity: str, name: str, logged: Any) -> Call:
    """A tool span holds what the function received, so plain text there is no malformed call."""
    arguments = unwrapped(logged)
    if isinstance(arguments, dict) and arguments.keys() == {"args", "kwargs"} and not arguments["args"]:
        arguments = arguments["kwargs"]
    if arguments is not None and not isinstance(arguments, dict):
        arguments = {"input": arguments}
    return Call(identity, name, None if logged == HIDDEN else arguments)


def _document_text(document: Any) -> str | None:
    """None where only its id or score is logged."""
    if isinstance(document, list) and document:  # with its score
        return _document_text(document[0])
    if not isinstance(document, dict):
        return None if document is None else as_text(document)
    if (text := first(document, *_DOCUMENT_TEXTS)) is not None:
        return text_of(text)
    inner = (_document_text(document[key]) for key in _DOCUMENT_WRAPPERS if document.get(key))
    if document.keys() - _DOCUMENT_LABELS - {*_DOCUMENT_WRAPPERS}:
        return next(filter(None, inner), as_text(document))
    return next(filter(None, inner), None)
