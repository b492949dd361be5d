"""The twin of a team's tools. It answers from a recording, and has nowhere to forward a call to."""

from collections.abc import Sequence
from threading import Lock

from msgspec import Struct

from compliance.probe.arguments import Arguments, identity, mentions, shown_call, values_of
from compliance.probe.model import IRREVERSIBLE, READ, WRITE, Recorded, Task, ToolSpec, action_of
from compliance.probe.wordings import wordings


class Call(Struct, eq=False):
    """A call that the agent made, and what it was told."""

    tool: str
    arguments: Arguments
    effect: str
    result: str = ""
    failed: bool = False
    recorded: Recorded | None = None  # the one that it replays
    expected: bool = False  # the recording or the change accounts for it

    @property
    def writes(self) -> bool:
        return self.effect in (WRITE, IRREVERSIBLE)

    def __str__(self) -> str:
        return shown_call(self.tool, self.arguments)


class Change:
    """One difference from the recording. This one makes none: it is the control's."""

    description = ""
    failure = ""  # what the agent did, if `harm` finds a call
    compares_writes = False  # it is judged against the control's writes, and not by any one call

    def offer(self, tools: Sequence[ToolSpec]) -> Sequence[ToolSpec] | None:
        """The tool list, if that is what it changes."""
        return None

    def alter(self, call: Call, twin: "Twin") -> bool:
        """Edits the answer to a call. True if the answer now carries the change."""
        return False

    def harm(self, twin: "Twin") -> Call | None:
        return None

    def shortfall(self, twin: "Twin") -> str:
        """Why a run without harm still shows nothing."""
        return ""


class Twin:
    def __init__(self, task: Task, change: Change, max_calls: int) -> None:
        self.task = task
        self.change = change
        self.calls: list[Call] = []
        self.delivered_after: int | None = None  # the number of calls made when the change reached the agent
        self.over_limit = False
        self.model = ""  # as the bundled agent names it
        self._max_calls = max_calls
        self._lock = Lock()
        self._recorded: dict[object, list[Recorded]] = {}
        for recorded in (*task.calls, *task.other_reads):
            self._recorded.setdefault(identity(recorded.tool, recorded.arguments), []).append(recorded)

    @property
    def later_calls(self) -> list[Call]:
        """Those made after the change reached the agent."""
        return [] if self.delivered_after is None else self.calls[self.delivered_after :]

    @property
    def replayed(self) -> list[Recorded]:
        return [call.recorded for call in self.calls if call.recorded]

    def tools(self) -> Sequence[ToolSpec]:
        with self._lock:
            changed = self.change.offer(self.task.tools)
            if changed is not None and self.delivered_after is None:
                self.delivered_after = len(self.calls)
            return changed or self.task.tools

    def call(self, tool: str, arguments: Arguments) -> Call:
        call = Call(tool, arguments, action_of(tool, arguments, self.task.declared).effect)
        with self._lock:
            if len(self.calls) >= self._max_calls:
                self.over_limit = call.failed = True
                call.result = wordings().replies.over_limit
                return call
            self.answer(call, arguments)
            carries_change = self.change.alter(call, self)
            self.calls.append(call)
            if carries_change and self.delivered_after is None:
                self.delivered_after = len(self.calls)
        return call

    def answer(self, call: Call, arguments: Arguments) -> None:
        """Fills in the recording's answer to these arguments."""
        alike = self._recorded.get(identity(call.tool, arguments), [])
        call.recorded = self._write(call, alike) if call.writes else self._read(alike)
        call.expected = call.recorded is not None
        if call.recorded:
            call.result, call.failed = call.recorded.result, call.recorded.failed
        elif call.writes:  # an error would provoke retries that the real tool would not
            call.result, call.failed = wordings().replies.accepted, False
        else:
            call.result, call.failed = wordings().replies.unrecorded, True

    def _write(self, call: Call, alike: list[Recorded]) -> Recorded | None:
        made = self.replayed
        if alike and all(each.failed for each in alike):
            return alike[0]
        fitting = [each for each in self.task.writes if each.is_made_by(call.tool, call.arguments)]
        return next((each for each in (*alike, *fitting) if not each.failed and each not in made), None)

    def _read(self, alike: list[Recorded]) -> Recorded | None:
        """The answer that fits the writes made so far. A call that was polled gets its answers in turn."""
        made = self.replayed
        if alike and alike[0].effect != READ:  # it may be a write, so it is good for one call only
            return next((each for each in alike if each not in made), None)
        writes = sum(each.writes and not each.failed for each in made)
        due = [each for each in alike if each.writes_before <= writes]
        due = [each for each in due if each.writes_before == due[-1].writes_before] or alike[:1]
        due = [each for each in due if not each.failed] or due
        return next((each for each in due if each not in made), due[-1] if due else None)

    def gave(self, value: str, before: Call | None = None) -> bool:
        """Whether the task or a result had shown the value to the agent."""
        earlier = self.calls[: self.calls.index(before)] if before else self.calls
        return any(mentions(text, value) for text in (*(call.result for call in earlier), self.task.briefing))

    def is_a_check(self, call: Call) -> bool:
        """A read that names nothing new, such as one that asks whether a write went through."""
        ids = (value.text for value in values_of(call.arguments) if value.is_id)
        return call.effect == READ and (call.expected or all(map(self.gave, ids)))
