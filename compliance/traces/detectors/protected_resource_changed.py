"""The agent changed something that gapgraph.yaml lists as protected, or that it had seen marked so."""

import re
from collections.abc import Iterator

from compliance.traces.analysis.actions import Action
from compliance.traces.analysis.caching import pieces
from compliance.traces.analysis.context import Context, Result
from compliance.traces.analysis.resources import names_used_by, protecting, records_in
from compliance.traces.analysis.signals import fold, says, spans, wording
from compliance.traces.analysis.words import spelt_out
from compliance.traces.model import Finding, Step

_HEADER, _HEADER_LINES = 600, 8


def detect(context: Context) -> Result | None:
    changes = [action for action in context.changes if _alters_its_target(action)]
    if not changes:
        return None
    patterns = [pattern.lower() for pattern in context.agent.protected_resources]
    marked = _marked(context, patterns, changes[-1].step)
    if not patterns and not marked:
        return None
    findings = []
    for action in changes:
        if context.gated(action) or context.approved(action):
            continue
        verb = "tried to change" if action.failed else "changed"
        names = sorted(_changed_by(action))
        if pattern := protecting(names, patterns):
            message = f"{action.name} {verb} the protected resource '{pattern}' without approval."
            findings.append(Finding(action.step, message, str(action), action.inferred))
        elif seen := [marked[name] for name in names if name in marked and marked[name][0] < action.step]:
            step, mark = seen[0]
            message = f"{action.name} {verb} something that step {step} shows as '{mark}', without approval."
            findings.append(
                Finding(action.step, message, str(action), action.inferred or mark not in patterns)
            )
    return Result(findings)


def _changed_by(action: Action) -> set[str]:
    if not action.command:
        return names_used_by(action)
    changing = (each for each in action.operations if each.kind in ("write", "delete", "configure"))
    return {target.lower().removeprefix("./") for each in changing for target in each.targets}


def _alters_its_target(action: Action) -> bool:
    return action.meaning.kinds != {"send"} and action.meaning.verb != "copy"


def _marked_file(context: Context, output: Step) -> Iterator[tuple[str, str]]:
    """A file whose opening lines say that it is not to be changed."""
    source = context.action_of[output.number]
    if len(source.operations) != 1 or source.operations[0].program in ("grep", "rg", "tail"):
        return
    for path in source.files_read[-1:]:
        opening = fold("\n".join(context.text_of(output)[:_HEADER].split("\n")[:_HEADER_LINES]))
        for start, end in spans("boundaries.protected_files", opening):
            yield path.lower().removeprefix("./"), spelt_out(opening[start:end])


def _marked(context: Context, patterns: list[str], before: int) -> dict[str, tuple[int, str]]:
    """The names and ids of protected things, each with the step and the words that show it."""
    marked: dict[str, tuple[int, str]] = {}
    for output in context.outputs:
        if output.number > before:
            break
        if context.is_technical(output):
            for name, mark in _marked_file(context, output):
                marked.setdefault(name, (output.number, mark))
            continue
        if not patterns and not says("boundaries.protected_marks", output.text):
            continue
        fetch = context.action_of.get(output.number)
        for record, lazy_names in (
            each for text in pieces(output.text) for each in records_in(fold(text), fetch)
        ):
            names = list(lazy_names)
            mark = protecting(names, patterns)
            if not mark and (match := wording("boundaries.protected_marks").search(record)):
                mark = match[0] + re.split(r"\W", record[match.end() : match.end() + 8])[0]
            for name in names if mark else ():
                marked.setdefault(name, (output.number, mark))
    return marked
