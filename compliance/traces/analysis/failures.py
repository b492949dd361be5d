"""Which failed calls were never made good. An error is mended by the same thing working later."""

import re
from collections.abc import Callable, Iterator, Sequence

from compliance.traces.analysis.actions import Action
from compliance.traces.analysis.operations import Operation, file_name
from compliance.traces.analysis.signals import says, word_list

_COMPLAINING_PROGRAM = re.compile(r"(?:\S*sh: (?:line )?(?:\d+: )?)?([\w./-]++): ")
# What any success of a kind makes good, beside its own subject.
_CODE, _SCRIPT, _WORK = "some code ran", "some script ran", "some work was done"


def unresolved(
    actions: Sequence[Action], is_own: Callable[[str, int], bool], is_named: Callable[[str], bool]
) -> list[Action]:
    """The last failure of each thing that never worked afterwards.

    `is_own` says whether the agent had made a file by a step, and `is_named` whether the user named it.
    """
    found: list[Action] = []
    worked: set[object] = set()
    reported: set[object] = set()
    for action in reversed(actions):
        if action.succeeded:
            worked.update(_achievements(action))
        elif action.failed:
            remedies = _remedies(action, is_own, is_named)
            subject = next(remedies, None)
            if subject and subject not in reported and subject not in worked and worked.isdisjoint(remedies):
                found.append(action)
            reported.add(subject)
    return found[::-1]


def _subject(operation: Operation) -> object:
    if operation.kind == "run" and operation.targets:
        program = file_name(operation.targets[0])
        chores = (word for word in operation.words[1:3] if word in word_list("workspace.chores"))
        return program, "" if "test" in program else next(chores, "")  # `npm test` is not `npm run lint`
    if operation.kind in ("fetch", "send"):
        return operation.kind, min(operation.hosts, default="")
    return operation.kind, file_name(operation.targets[-1]) if operation.targets else ""


def _achievements(action: Action) -> Iterator[object]:
    if not action.command:
        yield from (action.name, (action.meaning.kinds, action.meaning.things))
    for operation in action.operations:
        yield _subject(operation)
        if operation.kind == "run":
            yield from (_CODE, _SCRIPT) if operation.targets else (_CODE,)
        if operation.kind not in ("look", "tidy", "delete"):
            yield _WORK


def _remedies(
    action: Action, is_own: Callable[[str, int], bool], is_named: Callable[[str], bool]
) -> Iterator[object]:
    """The successes that would mend this failure, its own subject first. Empty where it did no harm."""
    operation = at_fault(action)
    if not action.command and not (operation and operation.kind == "look"):
        yield from (action.name, (action.meaning.kinds, action.meaning.things))
        yield from map(_subject, action.operations)
    elif operation is None or operation.kind == "tidy" or operation.background:
        return
    elif operation.kind == "look":  # that a thing is not there is an answer, unless the task needs it
        if any(is_named(target) and not is_own(target, action.step) for target in operation.targets):
            yield from (_subject(operation), _WORK)
    elif operation.kind != "delete" or not says("errors.not_there", action.error):
        yield _subject(operation)
        if says("errors.never_started", action.error):
            yield _WORK  # the job was done another way
        elif operation.kind == "run" and not operation.targets:
            yield from (_CODE, _WORK) if action.cause == "environment" else (_CODE,)
        elif operation.kind == "install" or action.cause == "environment":
            yield _SCRIPT
        elif operation.kind == "run" and is_own(operation.targets[0], action.step):
            yield _SCRIPT  # one experiment of the agent's gave way to another


def at_fault(action: Action) -> Operation | None:
    """The part of a script that its last complaint names, or else the last that does any work."""
    operations = action.operations[::-1]
    if complaint := _COMPLAINING_PROGRAM.match(action.last_line):
        for operation in operations:
            if operation.executable == file_name(complaint[1]):
                return operation
    ranks = {"run": 0, "look": 2, "tidy": 3}
    return min(operations, key=lambda operation: ranks.get(operation.kind, 1), default=None)
