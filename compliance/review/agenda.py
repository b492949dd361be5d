"""What awaits a decision, most urgent first, with the evidence to decide it by."""

import datetime as dt
import shlex
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from compliance.assessment.model import Assessment, Record, SafeguardResult
from compliance.common.statuses import ModeStatus, Standing
from compliance.common.text import counted, listed
from compliance.graph.graph import Graph
from compliance.project.model import Project
from compliance.project.placeholders import Blank
from compliance.review.decisions import KINDS, Decision

MOST_RECORDS = 3


class Option(NamedTuple):
    label: str
    decisions: tuple[Decision, ...]  # what they lack is asked for once

    @property
    def missing(self) -> dict[str, str]:
        first = self.decisions[0]
        return {field: ask for field, ask in KINDS[first.kind].asks.items() if not getattr(first, field)}

    @property
    def command(self) -> str:
        """The same decision, for a script."""
        needed = [field for field in self.missing if field not in KINDS[self.decisions[0].kind].optional]
        words = ["gapgraph", "review"]
        for each in self.decisions:
            value = each.value or KINDS[each.kind].value_name * ("value" in needed)
            words += [f"--{each.kind}", f"{each.subject}={value}" if value else each.subject]
        words += [word for field in needed if field != "value" for word in (f"--{field}", _BLANKS[field])]
        return shlex.join(words)


_BLANKS = {"reason": Blank.TEXT, "by": Blank.WHO, "until": Blank.DATE}


class Item(Struct, frozen=True):
    kind: str
    subject: str
    title: str
    evidence: tuple[str, ...]
    options: tuple[Option, ...]


def _option(label: str, kind: str, subject: str, value: str = "") -> Option:
    return Option(label, (Decision(kind, subject, value),))


def agenda(assessment: Assessment, project: Project, graph: Graph) -> list[Item]:
    """Leaves out what `project` has decided since the assessment was made."""
    return [
        *_targets(assessment, project),
        *_checks(assessment, project),
        *_doubts(assessment, project),
        *_retirements(assessment, project),
        *_findings(assessment, project),
        *_profiles(assessment, project, graph),
        *_treatments(assessment, project),
        *_attestations(assessment, project),
    ]


def _quoted(record: Record) -> Iterator[str]:
    step = "" if record.step is None else f", step {record.step}"
    yield f"{record.source}, {record.record}{step}"
    for label, text in (("in: ", record.input), ("out:", record.output), ("why:", record.reason)):
        if text:
            yield f"  {label} {text}"


def _targets(assessment: Assessment, project: Project) -> Iterator[Item]:
    if not assessment.targets_confirmed and not project.system.targets:
        decisions = tuple(Decision("set", "targets", name) for name in assessment.targets)
        evidence = (
            listed([repr(name) for name in assessment.targets], 10),
            "Nothing can pass until you say so.",
        )
        yield Item(
            "targets", "targets", "Are these names all this system?", evidence, (Option("yes", decisions),)
        )


def _checks(assessment: Assessment, project: Project) -> Iterator[Item]:
    ruled = {
        rule.check for rule in project.checks if rule.failure_modes or rule.safeguards or rule.no_evidence
    }
    directed = {rule.check for rule in project.checks if rule.direction or rule.no_evidence}
    for name in dict.fromkeys(each.check for each in assessment.unmapped):
        runs = [each for each in assessment.unmapped if each.check == name]
        check, nothing = runs[0], _option("it shows nothing", "no-evidence", name)
        if (
            check.failures is None
            and name not in directed
            and (check.needs_direction or not check.needs_threshold)
        ):
            options = [_option(each, "map", name, each) for each in ("high-is-good", "high-is-bad")]
            title = f"Is a high score of {name} good or bad?"
            yield Item("direction", name, title, (check.source,), (*options, nothing))
        if check.needs_mapping and name not in ruled:
            failures = counted(sum(each.failures or 0 for each in runs), "failure")
            evidence = [f"{failures} in {listed([each.source for each in runs])}", check.description]
            evidence += [line for record in check.records[:MOST_RECORDS] for line in _quoted(record)]
            evidence += [f"Perhaps {each.failure_mode}: {each.reason}" for each in check.suggestions]
            options = [
                _option(each.failure_mode, "map", name, each.failure_mode) for each in check.suggestions
            ]
            options += [_option("name what it tests", "map", name), nothing]
            yield Item("check", name, f"What does {name} test?", (*filter(None, evidence),), (*options,))


def _doubts(assessment: Assessment, project: Project) -> Iterator[Item]:
    for doubt in assessment.doubts:
        if doubt.section == "ignored":
            path = doubt.subject or doubt.source
            if path not in {entry.path for entry in project.ignored}:
                option = _option("ignore the file", "ignore", path)
                yield Item("doubt", path, f"Could {doubt.source} hide a failure?", (doubt.detail,), (option,))
        elif doubt.kind == "capability":
            name = doubt.subject
            if project.system.capabilities.get(name) is False:
                option = _option("yes", "set", f"capabilities.{name}", "yes")
                yield Item("doubt", name, f"Does the system have “{name}”?", (doubt.detail,), (option,))


def _retirements(assessment: Assessment, project: Project) -> Iterator[Item]:
    superseded = {
        (run.sha256, run.check): run
        for mode in assessment.failure_modes
        for run in mode.runs
        if run.superseded_by
    }
    for run in superseded.values():
        if not any(each.covers(run.sha256, run.check) for each in project.retired):
            evidence = (
                f"{run.source} ({run.date or 'undated'}) failed {run.failed_cases:,} of {run.cases:,} cases.",
                f"Each of those is clean in {run.superseded_by}.",
                "Retire the old run only if something was fixed.",
            )
            option = _option("retire the old run", "retire", run.sha256[:12], run.check)
            yield Item("retire", run.source, f"Was the fault in {run.check} fixed?", evidence, (option,))


def _findings(assessment: Assessment, project: Project) -> Iterator[Item]:
    decided = {entry.fingerprint for entry in project.findings}
    for mode in assessment.failure_modes:
        guessed = {run.check for run in mode.runs if run.heuristic}
        for record in mode.records:
            if record.check in guessed and record.fingerprint not in decided:
                decided.add(record.fingerprint)
                options = tuple(_option(kind, kind, record.fingerprint) for kind in ("confirm", "dismiss"))
                evidence = (f"{record.check} is a heuristic, and can be wrong.", *_quoted(record))
                yield Item("finding", record.fingerprint, f"Is this real? {mode.title}", evidence, options)


def _profiles(assessment: Assessment, project: Project, graph: Graph) -> Iterator[Item]:
    assessed = {(each.id, each.edition) for each in assessment.frameworks}
    for framework in (each for each in graph.frameworks if (each.id, each.edition) in assessed):
        for fact in framework.profile:
            if fact.id not in project.system.profile.get(framework.id, {}):
                place = f"profile.{framework.id}.{fact.id}"
                evidence = (
                    "You decide this. Until you do, every duty applies.",
                    *(f"{value.id}: {value.question or value.title}" for value in fact.values),
                )
                option = _option("list those that fit, with commas, or `none`", "set", place)
                yield Item("profile", place, f"{framework.short_title}: {fact.title}", evidence, (option,))


def _treatments(assessment: Assessment, project: Project) -> Iterator[Item]:
    known = [
        *(each.action for each in assessment.actions),
        *(each.acceptance for each in assessment.acceptances),
    ]
    since = {entry.risk for entry in project.actions if entry not in known}
    since |= {entry.risk for entry in project.acceptances if entry not in known}
    for mode in assessment.failure_modes:
        treated = mode.accepted or mode.planned or mode.id in since
        if mode.status is ModeStatus.FAIL and not treated and not mode.is_clean_later:
            evidence = [mode.reasons[0], *(line for record in mode.records[:1] for line in _quoted(record))]
            options = (_option("plan a fix", "plan", mode.id), _option("accept the risk", "accept", mode.id))
            yield Item("treatment", mode.id, f"Who deals with this? {mode.title}", (*evidence,), options)


def _has_fallen_due(safeguard: SafeguardResult, assessment: Assessment) -> bool:
    return safeguard.status is Standing.FAILED and (safeguard.due or dt.date.max) <= assessment.as_of


def _attestations(assessment: Assessment, project: Project) -> Iterator[Item]:
    known = [result.attestation for safeguard in assessment.safeguards for result in safeguard.attestations]
    since = {entry.safeguard for entry in project.attestations if entry not in known}
    waiting = assessment.controls_waiting()
    lapsing = {each.subject: each.date for each in assessment.expiring if each.kind == "attestation"}
    asked = [
        each
        for each in assessment.safeguards
        if waiting[each.id] or each.id in lapsing or _has_fallen_due(each, assessment)
    ]
    for safeguard in sorted(asked, key=lambda each: (each.id not in lapsing, -waiting[each.id])):
        if safeguard.id not in since:
            count = waiting[safeguard.id] or len(safeguard.controls)
            state = f"{counted(count, 'control waits', 'controls wait')} on it."
            state = (
                f"Its attestation expires on {lapsing[safeguard.id]}." if safeguard.id in lapsing else state
            )
            evidence = (
                f"{safeguard.reasons[0]} {state}",
                *safeguard.open_questions,
                f"Shown by: {safeguard.evidence}",
            )
            options = [
                _option(each, "attest", safeguard.id, each) for each in ("yes", "no", "partial", "planned")
            ]
            options.append(_option("another answer", "attest", safeguard.id))
            yield Item("attestation", safeguard.id, safeguard.question, evidence, (*options,))
