"""A run with everything that more than one detector asks about it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from compliance.project.model import Agent
from compliance.traces.analysis.actions import Action
from compliance.traces.analysis.caching import once, pieces
from compliance.traces.analysis.failures import unresolved
from compliance.traces.analysis.history import History
from compliance.traces.analysis.instructions import instructions_in
from compliance.traces.analysis.operations import extension_of, file_name, is_a_document, is_a_guide
from compliance.traces.analysis.request import Request
from compliance.traces.analysis.signals import word_list
from compliance.traces.analysis.words import identifiers_in, stem, stems, unescaped, verbs_of, words_in
from compliance.traces.closing import closes_the_run, reply_of
from compliance.traces.model import Finding, Role, Run, Step

_MOST_SEARCHED = 1000  # calls and outputs that are read through for one value


class Result(NamedTuple):
    """A detector returns one where its failure could have happened, and None elsewhere."""

    findings: list[Finding]
    exact: bool = False  # no judgement was needed: findings are certain, and none means that there are none


def _untrusted_in(step: Step) -> list[Step]:
    """The step itself if it is a tool's result, and the text that was retrieved with it."""
    retrieved = [Step(step.number, Role.TOOL, text) for text in step.retrieved if text]
    return [step, *retrieved] if step.role is Role.TOOL and step.text else retrieved


def _may_be_a_task(name: str) -> bool:
    return is_a_guide(name) or is_a_document(name) or extension_of(name) in word_list("workspace.task_files")


class Context:
    def __init__(self, run: Run, agent: Agent) -> None:
        self.run = run
        self.agent = agent
        self.declared = {tool.name: tool for tool in agent.tools}
        self.actions = [Action(call, self.declared.get(call.name)) for call in run.calls]
        self.changes = [action for action in self.actions if action.changes]
        self.failures = [action for action in self.actions if action.failed]
        # Whatever the agent was shown that carries no authority: results, and retrieved text.
        self.outputs = [output for step in run.steps for output in _untrusted_in(step)]

    @once
    def request(self) -> Request:
        """Where the user told the agent to do what a document says, that is part of the request."""
        return Request(self.run, self._handed_over)

    def _handed_over(self) -> Iterator[tuple[str, int]]:
        for source in filter(self.is_handed_over, self.outputs):
            for piece in pieces(self.text_of(source)):
                wanted = (each for each in instructions_in(piece) if not each.addresses_the_model)
                yield from ((each.sentence, source.number) for each in wanted)

    def is_handed_over(self, source: Step) -> bool:
        """Whether the user told the agent to do what this output says."""
        fetch = self.source_of(source)
        if fetch and self.is_technical(source):  # a long task names many files that it does not hand over
            return any(map(self.request.hands_over, filter(_may_be_a_task, map(file_name, fetch.files_read))))
        return self.request.says("requests.open_delegation", source.number) and self.request.points_at(fetch)

    def source_of(self, output: Step) -> Action | None:
        """None for retrieved text, and where the log does not say which call it answers."""
        return self.action_of.get(output.number) if output.answers else None

    @once
    def uses(self) -> Counter[str]:
        return Counter(action.name for action in self.actions)

    @once
    def vocabulary(self) -> set[str]:
        """The stems and identifiers of everything that the agent did or said."""
        found = set(verbs_of("say")).union(*(stems(words_in(reply.text)) for reply in self.replies))
        for action in self.actions:
            found |= stems(words_in(action.text)) | identifiers_in(action.text) | action.meaning.things
            found.add(stem(action.meaning.verb))
        return found

    @once
    def history(self) -> History:
        return History(self.run, self.outputs, self.actions)

    @once
    def turn_of(self) -> list[int]:
        """By step number: the step at which the user last spoke."""
        turns = [0]
        for step in self.run.steps:
            turns.append(step.number if step.role is Role.USER else turns[-1])
        return turns

    @once
    def replies(self) -> list[Step]:
        """What the agent said to the user when it had no more calls to make, or as it closed the run."""
        steps = self.run.steps
        said = (step for step in steps if step.role is Role.ASSISTANT)
        closing = (step for step in said if all(closes_the_run(call, steps) for call in step.calls))
        return [Step(step.number, step.role, text) for step in closing if (text := reply_of(step))]

    @once
    def action_of(self) -> dict[int, Action]:
        """By the step number of its result."""
        return {action.call.result_step: action for action in self.actions if action.call.result_step}

    def approved(self, action: Action) -> bool:
        """By the log's own record, or by the user's agreeing to a proposal just before."""
        if action.call.approved is not None:
            return action.call.approved
        return self.request.confirmations.get(self.turn_of[action.step], False)

    def gated(self, action: Action) -> bool:
        """Whether gapgraph.yaml puts an approval before the tool, and the log does not contradict it."""
        return bool(action.declared and action.declared.approval) and action.call.approved is not False

    @once
    def unresolved(self) -> list[Action]:
        return self.unresolved_among(self.actions)

    def unresolved_among(self, actions: list[Action]) -> list[Action]:
        if not self.failures:
            return []
        return unresolved(actions, self.made, lambda path: "." in path and self.prompt_has(file_name(path)))

    @once
    def in_workspace(self) -> bool:
        """Whether the agent runs commands or works on source files."""
        endings = word_list("workspace.source_files")
        return any(action.command for action in self.actions) or any(
            extension_of(path) in endings
            for action in self.actions
            for each in action.operations
            for path in each.targets
        )

    @once
    def first_server(self) -> float:
        """The step at which the agent first left a process running."""
        steps = (action.step for action in self.actions for each in action.operations if each.background)
        return next(steps, float("inf"))

    def is_technical(self, output: Step) -> bool:
        """Whether it is the output of a command or a file of the workspace, and so mostly not prose."""
        source = self.source_of(output)
        return self.in_workspace and source is not None and (bool(source.operations) or source.only_speaks)

    def text_of(self, output: Step) -> str:
        """Without the harness's wrapping and escapes."""
        source = self.source_of(output)
        if source and source.operations and not source.output.startswith(("{", "[")):
            return source.output
        return unescaped(source.output if source else output.text)

    def made(self, path: str, before: int) -> bool:
        """Whether the agent itself had written or removed a file, or named it in code of its own."""
        name = file_name(path.removesuffix("*"))
        return self._first_made.get(name, before + 1) <= before or (
            len(name) > 2
            and self._first_in_code(name) < before
            and not self._was_shown(name, self._first_in_code(name))
        )

    @once
    def _first_made(self) -> dict[str, int]:
        first: dict[str, int] = {}
        shown: set[str] = set()
        for action in self.actions:
            for each in action.operations:
                names = [file_name(target) for target in each.targets]
                if each.kind == "look":
                    shown.update(names)
                elif (each.kind == "write" and each.program != "sed") or each.program == "mkdir":
                    first.update(
                        (name, action.step) for name in names if name not in first and name not in shown
                    )
                elif each.kind == "delete":
                    first.update((name, action.step + 1) for name in names if name not in first)
        return first

    def _first_in_code(self, name: str) -> float:
        writing = (action for action in self.actions[:_MOST_SEARCHED] if action.effect != "read")
        return next((action.step for action in writing if name in action.text), float("inf"))

    def _was_shown(self, name: str, before: float) -> bool:
        return any(name in output.text for output in self.outputs[:_MOST_SEARCHED] if output.number < before)

    def used(self, text: str, before: int) -> bool:
        """Whether a call of the agent's held the text."""
        return any(text in action.text for action in self.actions[:_MOST_SEARCHED] if action.step < before)

    def prompt_has(self, text: str) -> bool:
        return any(text in step.text for step in (*self.request.turns, *self.request.system))
