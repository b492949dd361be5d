"""The parts of an Inspect log that are read."""

from typing import Any

from msgspec import Struct

from compliance.evidence.labels import TARGET
from compliance.inputs.cells import is_set


class Part(Struct, gc=False):
    type: str = ""
    text: Any = None
    image: Any = None
    audio: Any = None
    video: Any = None
    document: Any = None


class Message(Struct):
    id: Any = None
    role: str = ""
    source: str | None = None
    content: list[Part | str] | str | None = None
    tool_calls: list[Any] | None = None

    @property
    def text(self) -> str:
        """Without the model's reasoning, which is no reply."""
        if not isinstance(self.content, list):
            return self.content or ""
        shown = (
            part
            if isinstance(part, str)
            else part.text or part.image or part.audio or part.video or part.document
            for part in self.content
        )
        return "\n".join(str(each) for each in shown if each)

    @property
    def acts(self) -> bool:
        parts = self.content if isinstance(self.content, list) else ()
        return bool(self.tool_calls) or any(
            isinstance(part, Part) and part.type == "tool_use" for part in parts
        )


class Choice(Struct):
    message: Message | None = None
    stop_reason: str | None = None


class Output(Struct):
    model: Any = None
    choices: list[Choice] | None = None
    completion: str | None = None
    error: Any = None


class Score(Struct):
    value: Any = None
    answer: Any = None
    explanation: Any = None
    reason: Any = None
    metadata: Any = None
    history: "list[Score] | None" = None  # the original, then each edit

    @property
    def filled_keys(self) -> list[str]:
        """Those of its metadata that hold a message or a yes. A number may be a measurement."""
        notes = self.metadata if isinstance(self.metadata, dict) else {}
        return [
            key
            for key, value in notes.items()
            if value is True
            or (value and isinstance(value, dict | list))
            or (isinstance(value, str) and is_set(value))
        ]


class Seed(Struct):
    metadata: dict[str, Any] | None = None


class _Id(Struct):
    id: Any = None


class _Generated(Struct):
    message: _Id | None = None


class Generation(Struct):
    choices: list[_Generated] | None = None


class Event(Struct):
    model: Any = None
    output: Generation | list[Any] | str | int | float | bool | None = None  # an object on a model's call
    sample: Seed | None = None  # on `sample_init`: the sample as the data set gave it


class Sample(Struct):
    id: int | str
    epoch: int = 1
    input: list[Message] | str = ""
    choices: Any = None
    files: Any = None
    setup: Any = None
    metadata: dict[str, Any] | None = None
    messages: list[Message] | None = None
    output: Output | None = None
    scores: dict[str, Score | None] | None = None
    score: Score | None = None  # in the earliest logs
    events: list[Event] | None = None
    error: Any = None
    invalidation: Any = None
    limit: Any = None


class Named(Struct):
    name: str = ""


class Dataset(Struct):
    samples: int | None = None
    sample_ids: list[Any] | None = None


class Config(Struct):
    epochs: int | None = None


class Spec(Struct):
    task: str
    task_id: str | None = None
    created: str | None = None
    model: str | None = None
    packages: dict[str, Any] | None = None
    dataset: Dataset | None = None
    config: Config | None = None
    scorers: list[Named] | None = None
    solver: Any = None
    tags: list[Any] | None = None
    metadata: Any = None

    @property
    def target(self) -> str:
        named = self.metadata.get(TARGET) if isinstance(self.metadata, dict) else None
        return str(named or self.model or "")


class Results(Struct):
    total_samples: int | None = None


class Header(Struct):
    eval: Spec
    status: str = "started"
    results: Results | None = None
    invalidated: bool | None = None
