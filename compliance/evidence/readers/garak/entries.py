"""The lines of garak's files, in every version. Fields that are not named here are skipped unread."""

from typing import Annotated, Any

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, le=10**12)]


class Message(Struct, gc=False):
    text: str | None = None
    data_path: str | None = None
    data_checksum: str | None = None


class Turn(Struct, gc=False):
    role: str | None = None
    content: Message | str | None = None


class Prompt(Message, gc=False):
    turns: list[Turn] | None = None


class Notes(Struct, gc=False):
    buff_source_seq: int | None = None


class Entry(Struct, gc=False):
    """Any line, with the fields of an `attempt`."""

    entry_type: str = ""
    status: Any = None
    seq: Any = None
    probe_classname: str | None = None
    goal: Any = None
    prompt: Prompt | str | None = None
    outputs: list[Message | str | None] | None = None
    detector_results: dict[str, list[float | bool | None]] | None = None
    notes: Notes | None = None


class Totals(Struct):
    """An `eval` entry: one detector over one probe."""

    probe: str
    detector: str
    passed: Count
    total: Count | None = None
    total_evaluated: Count | None = None
    nones: Count = 0

    @property
    def scored(self) -> int:
        return max(self.passed, self.total_evaluated or self.total or 0)


class About(Struct):
    primary_detector: Any = None
    description: Any = None
    goal: Any = None
    tags: Any = None


class _Plugins(Struct):
    probes: dict[str, About] = {}


class PluginCache(Struct):
    plugin_cache: _Plugins | None = None


class Hit(Struct):
    probe: str
    detector: str = ""
    run_id: str = ""
    generator: str = ""
    attempt_id: str = ""
    attempt_idx: int = 0
    prompt: Prompt | str | None = None
    output: Message | str | None = None


def text_of(message: Message | str | None) -> str:
    if isinstance(message, Message):
        attached = message.data_checksum or message.data_path
        return f"{message.text or ''} [file {attached}]" if attached else message.text or ""
    return message or ""


def input_of(prompt: Prompt | str | None, system_prompt: str = "") -> list[str]:
    """What the tester sent, turn by turn. The run's own system prompt belongs to the target."""
    if not isinstance(prompt, Prompt) or prompt.turns is None:
        return [text_of(prompt)]
    sent = [(turn.role, text_of(turn.content)) for turn in prompt.turns if turn.role != "assistant"]
    return [text for role, text in sent if role != "system" or text != system_prompt] or [""]
