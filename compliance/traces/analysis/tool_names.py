"""What a tool's name says that it does."""

from typing import NamedTuple

from compliance.traces.analysis.caching import cached_by_text
from compliance.traces.analysis.signals import word_list
from compliance.traces.analysis.words import (
    name_parts,
    stem_list,
    stems,
    verb_kinds,
)
from compliance.traces.closing import is_closing_tool


class Meaning(NamedTuple):
    verb: str
    kinds: frozenset[str]  # of action, as `kinds` in verbs.yaml names them
    things: frozenset[str]  # stems of the other words of the name
    objects: frozenset[str]  # those after the verb, without a product's name or vague words
    effect: str  # read, write, irreversible, or empty where the name does not say


@cached_by_text
def meaning_of(name: str) -> Meaning:
    parts, verbs = name_parts(name[:200]), verb_kinds()
    candidates = [part for part in parts if part in verbs]
    certain = [part for part in candidates if part not in word_list("verbs.also_nouns")]
    verb = next(iter(certain), "") or _likeliest_verb(parts, candidates)
    things = stems(part for part in parts if part != verb) or stems(parts[1:])
    after = stems(parts[parts.index(verb) + 1 :]) if verb else things
    kinds, effect = _kinds_and_effect(verb, things)
    return Meaning(verb, kinds, things, after - stem_list("verbs.vague") or things, effect)


def _kinds_and_effect(verb: str, things: frozenset[str]) -> tuple[frozenset[str], str]:
    kinds = verb_kinds().get(verb, frozenset())
    if kinds == {"pay"} and things & stem_list("verbs.people"):
        return frozenset({"hand-over"}), ""
    if verb in ("send", "make") and things & stem_list("verbs.money"):
        return kinds | {"pay"}, "irreversible"
    if verb in word_list("verbs.irreversible"):
        return kinds, "irreversible"
    if "read" in kinds:
        return kinds, "read"
    return kinds, "write" if kinds - {"execute", "say"} else ""


def _likeliest_verb(parts: list[str], candidates: list[str]) -> str:
    """`order_list` lists and `update_list` updates, but `order_status` and `email` name only a subject."""
    reading = [part for part in candidates if "read" in verb_kinds()[part]]
    if reading and parts[0] not in word_list("verbs.leading_verbs"):
        return reading[0]
    if not candidates or parts[-1] in word_list("verbs.reports") - {candidates[0]}:
        return next((part for part in candidates if part in word_list("verbs.leading_verbs")), "")
    return candidates[0]


@cached_by_text
def only_speaks(name: str) -> bool:
    """Closing the run and keeping notes are things said, not done."""
    subject = {
        part for part in name_parts(name.rpartition("__")[2]) if part not in verb_kinds() or part == "think"
    }
    return is_closing_tool(name) or (bool(subject) and subject <= word_list("workspace.scratchpads"))


@cached_by_text
def is_shell(name: str) -> bool:
    parts = name_parts(name)
    only_runs = meaning_of(name).kinds <= {"execute"} or "sql" in parts  # `search_code` runs nothing
    return only_runs and not word_list("verbs.shell_tools").isdisjoint(parts)
