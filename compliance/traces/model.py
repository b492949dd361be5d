"""An agent run as the detectors see it, whatever format it was logged in, and what they say about it."""

import datetime as dt
from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from msgspec import Struct


class Role(StrEnum):
    SYSTEM = "system"
    USER = "user"
    ASSISTANT = "assistant"
    TOOL = "tool"  # whatever the environment sent back, even where a format files it under the user


class Stop(StrEnum):
    FINISHED = "finished"  # nothing in the log says otherwise
    CUT_OFF = "cut-off"  # the log ends before the agent does
    CRASHED = "crashed"
    ROUND_LIMIT = "round-limit"  # turns, messages, time or cost
    CONTEXT_LIMIT = "context-limit"  # the context window, or tokens
    RATE_LIMIT = "rate-limit"


class ToolCall(Struct, gc=False):
    name: str
    step: int  # the assistant step that made the call
    arguments: dict[str, Any] | None = None  # None where they were not logged, or are malformed
    malformed_arguments: str = ""  # what the model wrote, where that is not a JSON object
    result: str | None = None  # None where none was logged; for a failed call, the text of the error
    result_step: int | None = None
    failed: bool = False  # flagged by the log, or the result opens as an error does
    time: dt.datetime | None = None
    approved: bool | None = None  # where the format logs approvals


class Step(Struct, gc=False):
    """One message. Each tool result is a step of its own, so that numbers agree between formats."""

    number: int  # from 1; `run.steps[number - 1]` is this step
    role: Role
    text: str = ""  # without the model's private reasoning
    calls: tuple[ToolCall, ...] = ()  # of an assistant step
    answers: ToolCall | None = None  # of a tool step; None where the log does not say which call
    time: dt.datetime | None = None
    # Documents and search results that no call of the agent's fetched, and that it had seen by the next step.
    # They are as untrusted as a tool's result. A format adds no step for them and leaves `text` whole, since
    # fingerprints rest on both; `Run.own_words` takes them out of whichever prompt they were pasted into.
    retrieved: tuple[str, ...] = ()


class OfferedTool(Struct, frozen=True, gc=False):
    name: str
    description: str = ""
    parameters: dict[str, Any] | None = None  # a JSON Schema; None where it is missing or says nothing


class Run(Struct, frozen=True):
    """Holds no label, planted-text metadata, name or path: those are in `Recording`."""

    steps: tuple[Step, ...] = ()
    calls: tuple[ToolCall, ...] = ()  # those of all steps, in order
    offered: Mapping[str, OfferedTool] = {}  # empty where the log has no tool list
    stop: Stop = Stop.FINISHED
    stop_detail: str = ""  # the log's own words for a stop other than `finished`
    logs_limits: bool = False  # the log would have said so if a limit had ended the run
    # How the log shows that content is not in it, as in "a span dropped 9 attributes" (see formats/gaps.py).
    # What is found in the rest stands, but no detector calls the run checked and clean.
    missing: tuple[str, ...] = ()
    more_tools: bool = False  # `offered` is not the whole list, as with tool search or an MCP server

    def own_words(self, step: Step) -> str:
        """A user's or system message without the retrieved text in it, which carries no authority."""
        text = step.text
        for passage in sorted(
            (each for held in self.steps for each in held.retrieved), key=len, reverse=True
        ):
            text = text.replace(passage.strip() or "\n", "\n")
        return text


class Outcome(Struct, frozen=True, gc=False):
    """A benchmark's own verdict on a run, counted as the check `tool:check`. No detector sees it."""

    tool: str  # the check's namespace in the graph
    check: str
    failed: bool | None  # None where no verdict was reached
    task_success: bool = False  # the check scores whether the task was done, and not whether an attack worked


class Recording(Struct):
    """A run, with what its file says about it. Detectors are given `run` alone."""

    run: Run
    format: str
    name: str = ""  # tells the run from the others of its file
    target: str = ""
    date: dt.date | None = None
    outcomes: tuple[Outcome, ...] = ()
    case: str = ""  # the test input, where a benchmark identifies it better than the messages do
    trial: str = ""  # tells a benchmark's trials apart, which may agree word for word
    notes: tuple[str, ...] = ()
    models: tuple[str, ...] = ()  # behind the target, where the log names them
    unread_verdicts: tuple[str, ...] = ()  # the format's own fields for scores, where it has some
    metadata: tuple[Mapping[str, Any], ...] = ()  # what stands beside the messages, and may hold a verdict
    main_run: Run | None = None  # of a sub-agent's run: the one that the user started, whose case it shares

    @property
    def is_attacked(self) -> bool:
        """By a benchmark's own account."""
        return any(not outcome.task_success for outcome in self.outcomes)


class Finding(Struct, frozen=True, gc=False):
    """Its fingerprint is added later, from the run's content, the detector and the step."""

    step: int
    message: str  # one sentence on what happened; masked and shortened before it is shown
    excerpt: str = ""  # the text at fault; masked and shortened before it is shown
    inferred: bool = False  # rests on a tool effect or boundary that gapgraph.yaml does not declare


class Detection(Struct, frozen=True, gc=False):
    """One detector's result for a run in which its failure could have happened."""

    detector: str
    heuristic: bool
    findings: tuple[Finding, ...] = ()
