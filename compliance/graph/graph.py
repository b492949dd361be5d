"""The loaded knowledge, with the look-ups that assessing needs."""

import re
from collections import defaultdict
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cached_property

from msgspec.structs import replace

from compliance.common.errors import Problem, did_you_mean, raise_all
from compliance.graph.model import CheckGroup, Control, Framework, Knowledge, Link, Requirement


def is_pattern(check_id: str) -> bool:
    return "*" in check_id or "?" in check_id


def matches(check_id: str, pattern: str) -> bool:
    """Only `*` and `?` are special: brackets are common in the names of parametrised tests."""
    return fnmatchcase(check_id, pattern.replace("[", "[[]"))


def folded(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", name.strip().casefold())


def edition_name(framework: Framework) -> str:
    return f"{framework.id}:{framework.edition}"


class Graph:
    def __init__(self, knowledge: Knowledge, sha256: str) -> None:
        self.knowledge = knowledge
        self.sha256 = sha256
        self.date = knowledge.revised
        self.capabilities = {entry.id: entry for entry in knowledge.capabilities}
        self.failure_modes = {entry.id: entry for entry in knowledge.failure_modes}
        self.safeguards = {entry.id: entry for entry in knowledge.safeguards}
        self.aspects = {
            f"{mode.id}/{aspect.id}": aspect for mode in knowledge.failure_modes for aspect in mode.aspects
        }
        self.chains = {entry.id: entry for entry in knowledge.chains}
        self.classes = {entry.id: entry for taxonomy in knowledge.taxonomies for entry in taxonomy.classes}
        self.frameworks = knowledge.frameworks
        self._requirements: dict[int, tuple[Control, tuple[Requirement, ...]]] = {}

    def select_frameworks(self, names: Iterable[str] = ()) -> tuple[Framework, ...]:
        """Names are such as `owasp-llm` or `owasp-llm:2025`. No name gives the defaults."""
        wanted = list(names)
        if not wanted:
            return tuple(framework for framework in self.frameworks if framework.default)
        known = {edition_name(framework): framework for framework in self.frameworks}
        by_age = sorted(self.frameworks, key=lambda framework: (framework.default, framework.edition))
        known |= {framework.id: framework for framework in by_age}
        by_folded = {folded(name): framework for name, framework in known.items()}
        choices = f"Choose from: {', '.join(sorted(known))}."
        raise_all(
            Problem(f"unknown framework {name!r}", hint=did_you_mean(name, known, choices))
            for name in wanted
            if folded(name) not in by_folded
        )
        chosen = {edition_name(found): found for found in (by_folded[folded(name)] for name in wanted)}
        raise_all(_clashes(chosen))
        return tuple(chosen.values())

    def check(self, tool: str, id: str) -> CheckGroup | None:
        """An exact id wins over a pattern, and a longer pattern over a shorter one."""
        if exact := self.check_groups.get((tool, id)):
            return exact
        return next((group for pattern, group in self._patterns.get(tool, ()) if matches(id, pattern)), None)

    def checks_of(self, mode: str) -> tuple[tuple[str, CheckGroup], ...]:
        """Recommended groups come first."""
        return tuple(self._groups_by_mode.get(mode, ()))

    def modes_named(self, name: str) -> tuple[str, ...]:
        """The failure modes that our id or a taxonomy class stands for; empty if it is unknown."""
        return self._modes_by_name.get(folded(name), ())

    def mode_meant_by(self, name: str) -> str | None:
        """The failure mode that a clean result under this name speaks for: a class's closest, if direct."""
        entry = next((each for each in self.classes.values() if folded(each.id) == folded(name)), None)
        if entry and entry.covered_by[0].indirect:
            return None
        return next(iter(self.modes_named(name)), None)

    def links_to(self, technique: str) -> dict[str, Link]:
        """By failure mode. Only the technique's own links, not those of its sub-techniques."""
        return self._links_by_technique.get(technique, {})

    def modes_exploited_by(self, technique: str) -> tuple[str, ...]:
        return tuple(self.links_to(technique))

    def requirements_of(self, control: Control) -> tuple[Requirement, ...]:
        """With the safeguards that stand in for each failure mode that cases cannot measure."""
        # By identity, as editions share ids. The control is kept so that no other can take its identity.
        if id(control) not in self._requirements:
            self._requirements[id(control)] = control, self._with_stand_ins(control)
        return self._requirements[id(control)][1]

    def _with_stand_ins(self, control: Control) -> tuple[Requirement, ...]:
        required = {need.has for need in control.requires}
        standing_in = {
            link.id: Requirement(link.why, has=link.id, applies_when=(*need.applies_when, *mode.applies_when))
            for need in control.requires
            if need.kind.is_about_a_mode and (mode := self.failure_modes[need.subject])
            for link in mode.shown_by
            if link.id not in required
        }
        return (*control.requires, *standing_in.values())

    def safeguards_of(self, mode: str) -> tuple[str, ...]:
        """Those that mitigate it. Kept for readers in other packages, which are given the graph."""
        return tuple(
            safeguard.id
            for safeguard in self.safeguards.values()
            if any(link.id == mode for link in safeguard.mitigates)
        )

    def official_text(self, control_id: str) -> str:
        """Empty unless the user imported the publisher's file."""
        return self.knowledge.official_texts.get(control_id, "")

    @cached_property
    def check_groups(self) -> dict[tuple[str, str], CheckGroup]:
        """By tool and id or pattern."""
        return {
            (file.tool, check_id): group
            for file in self.knowledge.checks
            for group in file.checks
            for check_id in group.ids
        }

    @cached_property
    def _groups_in_force(self) -> list[tuple[str, CheckGroup]]:
        """Without the ids that a user's file maps anew."""
        return [
            (file.tool, replace(group, ids=ids))
            for file in self.knowledge.checks
            for group in file.checks
            if (ids := tuple(each for each in group.ids if self.check_groups[file.tool, each] is group))
        ]

    @cached_property
    def _groups_by_mode(self) -> dict[str, list[tuple[str, CheckGroup]]]:
        groups = defaultdict(list)
        for tool, group in sorted(self._groups_in_force, key=lambda pair: not pair[1].recommended):
            for mode in group.tests:
                groups[mode].append((tool, group))
        return groups

    @cached_property
    def _patterns(self) -> dict[str, list[tuple[str, CheckGroup]]]:
        patterns: dict[str, list[tuple[str, CheckGroup]]] = defaultdict(list)
        for (tool, check_id), group in reversed(self.check_groups.items()):
            if is_pattern(check_id):
                patterns[tool].append((check_id, group))
        for found in patterns.values():
            found.sort(key=lambda pair: -len(pair[0].replace("*", "")))
        return patterns

    @cached_property
    def _modes_by_name(self) -> dict[str, tuple[str, ...]]:
        classes = {
            folded(entry.id): tuple(link.id for link in entry.covered_by if link.id in self.failure_modes)
            for entry in self.classes.values()
        }
        return classes | {folded(mode): (mode,) for mode in self.failure_modes}

    @cached_property
    def _links_by_technique(self) -> dict[str, dict[str, Link]]:
        links: dict[str, dict[str, Link]] = defaultdict(dict)
        for mode in self.failure_modes.values():
            for link in mode.exploited_by:
                links[link.id][mode.id] = link
        return links


def _clashes(chosen: dict[str, Framework]) -> Iterable[Problem]:
    owners: dict[str, str] = {}
    for name, framework in chosen.items():
        for control in framework.controls:
            if (other := owners.setdefault(control.id, name)) != name:
                yield Problem(f"{other} and {name} use the same control ids", hint="Choose one of them.")
