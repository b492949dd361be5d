"""What the logs of coding agents share: a run is told an event at a time, amid the program's own notes."""

import datetime as dt
from abc import ABC, abstractmethod
from collections.abc import Iterator

from msgspec import Struct

from compliance.traces.formats.endings import Ending
from compliance.traces.formats.json_values import Json
from compliance.traces.formats.messages import Message
from compliance.traces.formats.runs import build_run
from compliance.traces.formats.vocabulary import words
from compliance.traces.model import OfferedTool, Recording, Role


class EventLog(ABC):
    """Reads the events of one file. It is also given the lines that no format knows."""

    @staticmethod
    @abstractmethod
    def recognises(record: Json) -> bool: ...

    @abstractmethod
    def add(self, event: Json) -> None: ...

    @abstractmethod
    def recordings(self) -> Iterator[Recording]: ...


class Session(Struct):
    name: str = ""
    messages: list[Message] = []
    offered: dict[str, OfferedTool] = {}
    models: list[str] = []
    ending: Ending | None = None
    missing: list[str] = []
    notes: tuple[str, ...] = ()
    start: dt.datetime | None = None
    metadata: list[Json] = []

    def uses(self, model: str) -> None:
        if model and model not in self.models:
            self.models.append(model)

    def recording(self, log_format: str) -> Recording:
        start = next((message.time for message in self.messages if message.time), self.start)
        run = build_run(self.messages, self.offered, self.ending, missing=self.missing, verbatim=True)
        return Recording(
            run,
            log_format,
            name=self.name,
            target=next(iter(self.models), ""),
            date=start.date() if start else None,
            notes=self.notes,
            models=tuple(self.models),
            metadata=tuple(self.metadata),
        )


def add_user_texts(messages: list[Message], texts: list[str], time: dt.datetime | None) -> None:
    """Sorts what is filed under the user by who wrote it."""
    known, own = words().session_texts, []
    for text in filter(None, texts):
        opening = text[:200].lstrip()
        if opening.startswith(known.output):
            add_untrusted(messages, text)
        elif opening.startswith(known.instructions):
            messages.append(Message(Role.SYSTEM, text, time=time))
        elif not opening.startswith(known.notes):
            own.append(text)
    if own:
        messages.append(Message(Role.USER, "\n".join(own), time=time))


def add_untrusted(messages: list[Message], text: str) -> None:
    """Text that the agent is shown, though it made no call for it."""
    if not messages:
        messages.append(Message(Role.TOOL))
    messages[-1].retrieved += (text,)
