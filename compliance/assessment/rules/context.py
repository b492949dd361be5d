"""What every verdict is judged against, besides the evidence."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from compliance.assessment.rules.applicability import scope_of
from compliance.graph.graph import Graph
from compliance.graph.model import Framework, Safeguard
from compliance.project.model import Acceptance, Action, Project
from compliance.project.placeholders import is_placeholder, is_unfilled


@dataclass(frozen=True)
class Context:
    graph: Graph
    frameworks: tuple[Framework, ...]
    project: Project
    as_of: dt.date
    targets_confirmed: bool
    safeguards: dict[str, Safeguard]  # those that the assessment lists
    proven_capabilities: frozenset[str]  # whatever the project file says

    def lacking(self, capabilities: Iterable[str]) -> list[str]:
        """Those that the system is declared to lack. A capability left unsaid may be there."""
        declared = self.project.system.capabilities
        return [
            name
            for name in capabilities
            if declared.get(name) is False and name not in self.proven_capabilities
        ]

    def holds(self, acceptance: Acceptance) -> bool:
        return acceptance.expires >= self.as_of and is_filled_in(acceptance)

    def is_accepted(self, risk: str) -> bool:
        return any(entry.risk == risk and self.holds(entry) for entry in self.project.acceptances)

    def is_planned(self, risk: str) -> bool:
        """An action that is done is no plan for a risk that is still there."""
        return any(
            entry.due >= self.as_of and entry.status != "done" and is_filled_in(entry)
            for entry in self.project.actions
            if entry.risk == risk
        )

    @cached_property
    def safeguards_by_mode(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for safeguard in self.safeguards.values():
            for link in safeguard.mitigates:
                found.setdefault(link.id, []).append(safeguard.id)
        return found

    @cached_property
    def controls_by_subject(self) -> dict[str, tuple[str, ...]]:
        """For each failure mode and safeguard, the controls in scope that require it."""
        excluded = {entry.control for entry in self.project.exclusions}
        found: dict[str, dict[str, None]] = {}
        for framework in self.frameworks:
            for control in framework.controls:
                if control.id in excluded or not scope_of(control, framework, self.project).applies:
                    continue
                for requirement in self.graph.requirements_of(control):
                    if not self.lacking(requirement.applies_when):
                        found.setdefault(requirement.subject, {})[control.id] = None
        return {subject: tuple(controls) for subject, controls in found.items()}


def is_filled_in(entry: Acceptance | Action) -> bool:
    who, what = (entry.approver, entry.reason) if isinstance(entry, Acceptance) else (entry.owner, entry.plan)
    return not (is_placeholder(who) or is_unfilled(what))


def safeguards_in_view(graph: Graph, chosen: Iterable[Framework], named: set[str]) -> dict[str, Safeguard]:
    """All but those that only an optional framework needs, unless it is chosen or the evidence names them."""
    in_view = {framework.id for framework in (*chosen, *graph.select_frameworks())}
    needed: dict[bool, set[str]] = {True: set(named), False: set()}
    for framework in graph.frameworks:
        for control in framework.controls:
            needed[framework.id in in_view].update(need.subject for need in graph.requirements_of(control))
    hidden = needed[False] - needed[True]
    return {
        name: each for name, each in graph.safeguards.items() if name not in hidden or each.for_questionnaires
    }
