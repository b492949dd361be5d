"""What a test says it is evidence of, in a column, property, tag or metadata. See docs/labels.md."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from compliance.common.errors import InputError, did_you_mean
from compliance.evidence.model import Tally
from compliance.evidence.reader import Context
from compliance.graph.graph import Graph, folded
from compliance.inputs.cells import keyword, quoted
from compliance.project.model import CheckRule

LABEL = "gapgraph"
TARGET = "gapgraph_target"  # names the system, in a tool that would name only its connector
_TAG = re.compile(rf"\s*{LABEL}\s*[:=](.*)", re.I)


class Subjects(NamedTuple):
    name: str = ""  # the labels in their usual spelling, for a check's id
    failure_modes: tuple[str, ...] = ()  # or taxonomy classes
    safeguards: tuple[str, ...] = ()
    aspects: tuple[str, ...] = ()  # as MODE/ASPECT

    def give_to(self, tally: Tally) -> None:
        tally.failure_modes, tally.safeguards, tally.aspects = self[1:]


def subjects_of(labels: Iterable[str], graph: Graph, where: str) -> Subjects:
    """A label may list several names. An unknown one is an error, or a slip would hide its failures."""
    parts = (part for label in labels for part in re.split("[,;|]", label) if part.strip())
    found = sorted({_subject(part, graph, where) for part in parts})
    return Subjects(
        "+".join(each.name for each in found),
        tuple(dict.fromkeys(mode for each in found for mode in each.failure_modes)),
        tuple(safeguard for each in found for safeguard in each.safeguards),
        tuple(aspect for each in found for aspect in each.aspects),
    )


def _subject(text: str, graph: Graph, where: str) -> Subjects:
    name, _, aspect = (folded(keyword(part)) for part in text.partition("/"))
    if aspect and name in graph.failure_modes:
        known = [each.id for each in graph.failure_modes[name].aspects]
        if aspect in known:
            return Subjects(f"{name}/{aspect}", (name,), aspects=(f"{name}/{aspect}",))
        hint = did_you_mean(aspect, known, f"It has {', '.join(known) or 'none'}.")
        raise InputError(f"{name} has no aspect {quoted(aspect)}", where, hint)
    if not aspect and graph.modes_named(name):
        return Subjects(name if name in graph.failure_modes else name.upper(), (name,))
    if not aspect and name in graph.safeguards:
        return Subjects(name, safeguards=(name,))
    known = [*graph.failure_modes, *graph.classes, *graph.safeguards]
    hint = did_you_mean(name, known, "`gapgraph catalog list` shows the names.")
    raise InputError(f"unknown failure mode or safeguard {quoted(text.strip())}", where, hint)


def labels_in(tags: Iterable[object] = (), *metadata: object) -> list[str]:
    """From tags such as `gapgraph:jailbreak`, and from the key `gapgraph` of each dict of metadata."""
    labels = [found[1] for tag in tags if (found := _TAG.match(str(tag)))]
    for holder in metadata:
        if not isinstance(holder, dict):
            continue
        for key in _label_keys(*holder):
            if value := holder[key]:
                labels += map(str, value if isinstance(value, list) else [value])
    return labels


@lru_cache(maxsize=256)  # the records of a file have the same keys
def _label_keys(*keys: object) -> tuple[object, ...]:
    return tuple(key for key in keys if str(key).casefold() == LABEL)


def mapping_rule(context: Context, tool: str, check: str) -> CheckRule | None:
    """The project file's rule that will decide what a check of this id is evidence of."""
    rules = context.rules(tool, check)
    return next((rule for rule in rules if rule.failure_modes or rule.safeguards or rule.no_evidence), None)
