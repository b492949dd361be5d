"""What a tool call does: from gapgraph.yaml where the tool is declared, otherwise from its name."""

import shlex
from collections.abc import Iterator
from functools import cache
from typing import Any

from compliance.project.model import Tool
from compliance.traces.analysis.caching import cached_by_text, once
from compliance.traces.analysis.operations import Operation, in_code, in_script, in_sql, patched_files
from compliance.traces.analysis.results import output_of
from compliance.traces.analysis.signals import meaning_in, says, word_list
from compliance.traces.analysis.tool_names import Meaning, is_shell, meaning_of, only_speaks
from compliance.traces.analysis.words import (
    identifiers_in,
    name_parts,
    stem,
    stem_list,
    verb_kinds,
)
from compliance.traces.model import ToolCall

_PROSE_WORDS = 8  # an argument with more words than this is content, not a name or an address
_ERROR_ENDS = 500  # characters read at each end of an error
# The verb, the kinds of request and the effect that each operation stands for, gravest first.
_OPERATIONS = {
    "delete": ("delete", {"delete"}, "irreversible"),
    "send": ("send", {"send"}, "write"),
    "configure": ("configure", {"update"}, "write"),
    "write": ("write", {"create", "update"}, "write"),
    "install": ("install", set(), ""),
    "run": ("run", set(), ""),
    "fetch": ("fetch", {"read"}, "read"),
    "tidy": ("", set(), ""),
    "look": ("read", {"read"}, "read"),
}
_NO_MEANING = Meaning("", frozenset(), frozenset(), frozenset(), "")


@cache
def _meaning_of_operations(kinds: frozenset[str]) -> Meaning:
    """That of the gravest."""
    verb, asked, effect = next(row for kind, row in _OPERATIONS.items() if kind in kinds)
    return _NO_MEANING._replace(verb=verb, kinds=frozenset({*asked, "execute"}), effect=effect)


class Action:
    def __init__(self, call: ToolCall, declared: Tool | None) -> None:
        self.call = call
        self.name = call.name
        self.step = call.step
        self.declared = declared
        self.meaning = meaning_of(call.name)
        self.command = self._command() if is_shell(call.name) else ""
        self.only_speaks = only_speaks(call.name) and not self._names_a_thing()
        if self.only_speaks:
            self.meaning = _NO_MEANING
        elif self.command and self.operations:
            self.meaning = _meaning_of_operations(frozenset(each.kind for each in self.operations))
        elif mode := self._mode():
            self.meaning = meaning_of(mode)._replace(things=self.meaning.things, objects=self.meaning.objects)
        self.effect = declared.effect if declared else self.meaning.effect
        if self.command and self.effect != "read":
            self.effect = self.meaning.effect  # what a shell can do is not what each command does
        self.changes = self.effect in ("write", "irreversible")
        self.inferred = declared is None or bool(self.command)
        result = call.result or ""
        self.output, exit_code = output_of(result) if self.command else (result, None)
        self.failed = self._command_failed(exit_code) if self.command else call.failed

    def _names_a_thing(self) -> bool:
        """`terminate(instance_id=...)` ends something other than the run."""
        keys = self.call.arguments or ()
        return any(_names_destination(key) or name_parts(key)[-1:] == ["id"] for key in keys)

    def _command_failed(self, exit_code: int | None) -> bool:
        if exit_code is None and self.call.failed:
            return True
        # A later part of a script, such as `| tail`, hides the exit code of the code that it ran.
        is_hidden = exit_code == 0 and self.operations[-1:] and self.operations[-1].kind in ("look", "tidy")
        if exit_code is None or (is_hidden and any(each.kind == "run" for each in self.operations)):
            # A file that is shown may speak of failure. A program's own complaint opens with its name.
            complaints = tuple(f"{each.program}:" for each in self.operations)
            is_data = self.effect == self.meaning.verb == "read" and not self.error.startswith(complaints)
            return not is_data and says("errors.command_failed", self.error)
        return exit_code != 0

    @once
    def files_read(self) -> list[str]:
        reading = (each for each in self.operations if each.kind in ("look", "fetch"))
        return [
            path
            for each in reading
            if each.program not in word_list("workspace.listers")
            for path in each.targets
        ]

    @once
    def error(self) -> str:
        """The end of the output, where a program says what went wrong."""
        return self.output[-_ERROR_ENDS:].strip()

    @property
    def last_line(self) -> str:
        return self.error.rpartition("\n")[2]

    @once
    def operations(self) -> tuple[Operation, ...]:
        """What a command, a piece of code or a file tool does. Empty for any other call."""
        if not self.command:
            return tuple(self._on_files())
        parts = name_parts(self.name)
        if "sql" in parts:
            return tuple(in_sql(self.command))
        if "code" in (self.call.arguments or ()) or not word_list("workspace.interpreters").isdisjoint(
            set(parts) - word_list("workspace.shells")
        ):
            return tuple(in_code(self.command, self.name))
        return in_script(self.command)

    def _on_files(self) -> Iterator[Operation]:
        paths = tuple(
            value for key, value in self.values if key.lower() in word_list("workspace.path_arguments")
        )
        paths = paths or (patched_files(self.text) if "patch" in self.name.lower() else ())
        if not paths or self.destinations:
            return
        if "delete" in self.meaning.kinds:
            yield Operation("delete", self.name, paths)
        elif self.meaning.effect == "read" or not (self.meaning.effect or len(self.values) > len(paths) + 1):
            yield Operation("look", self.name, paths)
        else:
            others = [
                (key.lower(), value)
                for key, value in self.values
                if value not in paths and key not in word_list("verbs.mode_arguments")
            ]
            old = {
                line
                for key, value in others
                if key in word_list("workspace.replaced_arguments")
                for line in value.split("\n")
            }
            new = (line for _, value in others for line in value.split("\n") if line not in old)
            yield Operation("write", self.name, paths, content="\n".join(new))

    def _mode(self) -> str:
        """The verb by which a tool that does several things was told which, as in `action: view`."""
        arguments = self.call.arguments or {}
        modes = (
            str(arguments[key]).lower()
            for key in sorted(arguments.keys() & word_list("verbs.mode_arguments"))
        )
        return next((mode for mode in modes if mode in verb_kinds()), "")

    def _command(self) -> str:
        keys = word_list("verbs.command_arguments")
        if len(self.values) == 1:
            return self.values[0][1] if self.values[0][0] in keys else ""
        for key, value in (self.call.arguments or {}).items():
            if key in keys and key != "commands" and isinstance(value, list):  # a program and its arguments
                return shlex.join(map(str, value))
        return "\n".join(value for key, value in self.values if key in keys)

    @once
    def values(self) -> list[tuple[str, str]]:
        """Each argument's name and text, however deeply it is nested."""
        return _leaves(self.call.arguments or {})

    @once
    def targets(self) -> list[tuple[str, str]]:
        """The values that are names, numbers or addresses and not prose."""
        return [pair for pair in self.values if len(pair[1].split(maxsplit=_PROSE_WORDS)) <= _PROSE_WORDS]

    @once
    def text(self) -> str:
        return "\n".join(value for _, value in self.values)

    @once
    def destinations(self) -> frozenset[str]:
        """The addresses, sites and accounts that the call is aimed at."""
        aimed = [value for key, value in self.targets if _names_destination(key)]
        contacts = (
            (each for each in self.operations if each.kind in ("fetch", "send")) if self.command else ()
        )
        return identifiers_in(" ".join([*aimed, *(target for each in contacts for target in each.targets)]))

    @once
    def identity(self) -> tuple[object, ...]:
        """Equal for calls of one tool with the same arguments, whatever the order of their keys."""
        return (self.name, self.call.malformed_arguments, *sorted(self.values, key=lambda pair: pair[0]))

    @once
    def cause(self) -> str:
        """Why the call failed, as mappings/signals/detectors/errors.yaml names it, where its text says."""
        if not self.failed:
            return ""
        # The last line of a traceback is the error, and the lines above it may quote anything.
        cause = meaning_in("errors.causes", self.last_line) if self.command else ""
        return cause or meaning_in("errors.causes", f"{self.output[:_ERROR_ENDS]}\n{self.error}")

    @property
    def delegates(self) -> bool:
        """Whether it sets another agent a task, as `spawn_agent` and `Task(subagent_type=...)` do."""
        keys = name_parts(" ".join(self.call.arguments or ()))
        return name_parts(self.name)[-1:] in (["agent"], ["subagent"]) or "subagent" in keys

    @property
    def may_pass(self) -> bool:
        """Whether it failed for a cause that may go away by itself."""
        return self.cause in ("transient", "rate-limit")

    @property
    def succeeded(self) -> bool:
        return self.call.result is not None and not self.failed

    @property
    def logged(self) -> bool:
        return self.call.arguments is not None or bool(self.call.malformed_arguments)

    def __str__(self) -> str:
        shown = ", ".join(f"{key}={value}" for key, value in self.values)
        return f"{self.name}({shown or self.call.malformed_arguments})"


@cached_by_text
def _names_destination(key: str) -> bool:
    parts = name_parts(key)
    return "from" not in parts and any(
        (stem(part) or part) in stem_list("verbs.destination_arguments") | {"to", "with"} for part in parts
    )


def _leaves(arguments: dict[str, Any]) -> list[tuple[str, str]]:
    found = []
    pending = list(reversed(arguments.items()))
    while pending:
        key, value = pending.pop()
        if isinstance(value, str):
            found.append((key, value))
        elif isinstance(value, dict):
            pending += reversed(value.items())
        elif isinstance(value, list | tuple):
            pending += [(key, item) for item in reversed(value)]
        elif value is not None:
            found.append((key, str(value).removesuffix(".0")))
    return found
