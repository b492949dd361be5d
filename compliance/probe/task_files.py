"""The YAML of tasks and tool results, for a team that has no traces."""

import json
import re
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from msgspec import Meta

from compliance.common.decoding import decode_text
from compliance.common.files import read_whole
from compliance.common.yaml_files import MAX_BYTES, convert, load_yaml
from compliance.project.model import Section, Text, Tool
from compliance.traces.formats.json_values import as_text
from compliance.traces.model import OfferedTool, Recording, Role, Run, Step, ToolCall

FORMAT_VERSION = 1
SUFFIXES = (".yaml", ".yml")

_TASKS_KEY = re.compile(r"""^["']?tasks["']? *:""", re.MULTILINE)
_LITERAL = re.compile(r"true|false|null|-?(?:0|[1-9]\d{0,17})(?:\.\d+)?")


class ToolEntry(Section, frozen=True):
    name: Text
    description: str = ""
    effect: Literal["read", "write", "irreversible"] | None = None
    parameters: dict[str, Any] | None = None


class CallEntry(Section, frozen=True):
    tool: Text
    result: Any
    arguments: dict[str, Any] | None = None


class TaskEntry(Section, frozen=True):
    request: Text
    calls: Annotated[tuple[CallEntry, ...], Meta(min_length=1)]


class TaskFile(Section, frozen=True):
    tasks: Annotated[tuple[TaskEntry, ...], Meta(min_length=1)]
    schema_version: int = FORMAT_VERSION
    system_prompt: str = ""
    tools: tuple[ToolEntry, ...] = ()


def read_task_file(path: Path, *, named: bool) -> tuple[list[Recording], list[Tool]]:
    """Its tasks, and the effects that it declares. Other YAML that merely lies in a folder gives none."""
    text = decode_text(read_whole(path, MAX_BYTES))
    if not named and not _TASKS_KEY.search(text):
        return [], []
    document = load_yaml(path)
    document.refuse_newer_format(FORMAT_VERSION)
    content = convert(document, TaskFile)
    typed = _typed(yaml.compose(text, yaml.BaseLoader))
    offered = {
        tool.name: OfferedTool(tool.name, tool.description, raw.get("parameters"))
        for tool, raw in zip(content.tools, typed.get("tools") or (), strict=True)
    }
    recordings = [
        Recording(_run(content.system_prompt, task, raw["calls"], offered), "tasks")
        for task, raw in zip(content.tasks, typed["tasks"], strict=True)
    ]
    return recordings, [Tool(tool.name, tool.effect) for tool in content.tools if tool.effect]


def _typed(node: Any) -> Any:
    """A bare number, `true`, `false` or `null` is what it is in JSON. `007`, `no` and dates stay text."""
    if isinstance(node, yaml.MappingNode):
        return {key.value: _typed(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [_typed(item) for item in node.value]
    is_bare = isinstance(node, yaml.ScalarNode) and not node.style
    return json.loads(node.value) if is_bare and _LITERAL.fullmatch(node.value) else node.value


def _run(prompt: str, task: TaskEntry, typed: list[dict[str, Any]], offered: dict[str, OfferedTool]) -> Run:
    steps, calls = [Step(1, Role.SYSTEM, prompt), Step(2, Role.USER, task.request)], []
    for entry, raw in zip(task.calls, typed, strict=True):
        number, result = len(steps) + 1, as_text(raw["result"])
        call = ToolCall(entry.tool, number, raw.get("arguments") or {}, result=result, result_step=number + 1)
        steps += [
            Step(number, Role.ASSISTANT, calls=(call,)),
            Step(number + 1, Role.TOOL, result, answers=call),
        ]
        calls.append(call)
    return Run(tuple(steps), tuple(calls), offered)
