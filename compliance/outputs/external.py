"""The external edition of an assessment: the same verdicts and figures, without what would help an attacker.

Text that could quote the evidence is not filtered, but dropped or written afresh from statuses and counts.
A field that holds text is emptied unless `_REVIEWED` lists it, so one that is added later cannot leak.
"""

import datetime as dt
import re
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, fields, replace

from compliance.assessment import model
from compliance.assessment.model import Assessment
from compliance.common.errors import InputError
from compliance.common.statuses import ModeStatus, Soundness, Standing
from compliance.common.text import counted
from compliance.evidence.model import Doubt, Unread
from compliance.evidence.summary import CheckSummary, SourceSummary
from compliance.outputs.pseudonyms import WITHHELD, Pseudonyms
from compliance.outputs.wording import RULING_KINDS, mode_summary, rulings_in_effect, unassigned

_PROBLEMS = {
    Soundness.BROKEN: "it is broken",
    Soundness.OUT_OF_DATE: "it is undated, out of date or for another version",
    Soundness.UNREPRESENTATIVE: "its test environment is not representative",
    Soundness.NARROW: "it tests only a small part of this failure mode",
    Soundness.RETIRED: "it was retired",
    Soundness.OTHER_TARGET: "it tested another target",
}
_STANDINGS = {
    Standing.FAILED: "It is not in place",
    Standing.INCONCLUSIVE: "The evidence or attestation for it does not hold",
    Standing.NO_EVIDENCE: "Nothing attests or shows it",
    Standing.HOLDS: "It is in place",
    Standing.NOT_APPLICABLE: "The system is declared to lack the capability that it protects",
}
_STEPS = {"repair": "Repair or repeat", "map": "Map", "review": "Review", "treat": "Treat"}
_PLAIN_STEPS = {
    "actions": "Give each failing mode an owner and a plan",
    "checks": "Map the unknown checks",
    "targets": "Confirm the target names",
}
_VERSIONS = re.compile(r"v?\d{1,4}(\.\d{1,4}){0,3}(\.?(a|b|rc|pre|dev|post)\d{0,4})?")
# By type, the fields with text or nested parts that are public as they are, or that `_Edition` rewrites.
_REVIEWED = {
    "Assessment": "generator audience system targets report provenance policy policy_settings frameworks "
    "sources failure_modes safeguards controls tactics techniques chains behaviour acceptances actions "
    "rulings unmapped skipped set_aside damaged warnings plan changes ledger doubts expiring environment",
    "System": "name version owner description capabilities profile refusals",
    "Report": "organisation assessor classification logo paper templates",
    "Provenance": "gapgraph_version mappings_sha256 project_sha256",
    "Policy": "tolerance failure_modes",
    "PolicySetting": "name label value default",
    "FrameworkResult": "id edition title short_title publisher url counts credit notice",
    "SourceSummary": "path sha256 tool tool_version checks notes",
    "CheckSummary": "id tool target failure_modes safeguards no_evidence calibration problems aspects",
    "Calibration": "bins",
    "ModeResult": "id title family phase reasons runs definition how_to_fix controls techniques safeguards "
    "leads_to checks coverage rulings shown_by",
    "RunResult": "source sha256 check target problems aspects superseded_by",
    "CheckRate": "check",
    "Coverage": "aspect title",
    "SafeguardResult": "id title kind reasons description evidence question mitigates controls attestations "
    "rulings",
    "AttestationResult": "attestation documents problem",
    "Attestation": "safeguard by documents reason supplier review operation",
    "Review": "by conclusion",
    "DocumentResult": "path sha256",
    "ControlResult": "id framework edition group title summary url reason requirements mitigates "
    "official_text rulings scope date_note",
    "RequirementResult": "subject why reason",
    "TacticResult": "id title",
    "TechniqueResult": "id title parent tactics failure_modes preconditions framework url",
    "ChainResult": "id title steps breakers",
    "ChainStepResult": "failure_mode",
    "Behaviour": "findings_by_family findings_by_phase chains",
    "SeenChain": "failure_modes",
    "AcceptanceResult": "acceptance",
    "Acceptance": "risk approver reason",
    "ActionResult": "action",
    "Action": "risk owner plan status",
    "Ruling": "kind subject reason by applies_to failure_modes safeguards",
    "UnmappedCheck": "check source",
    "Unread": "path reason",
    "Doubt": "kind source detail",
    "Expiry": "kind subject",
    "Step": "kind subject title detail controls chains closes needs",
    "Comparison": "policy_changes changes other_system other_release",
    "Change": "kind id title direction cause old_status new_status detail",
}


def edition(assessment: Assessment, audience: str) -> Assessment:
    if audience not in ("internal", "external"):
        raise InputError(f"unknown audience {audience!r}", hint="Choose internal or external.")
    return for_external(assessment) if audience == "external" else assessment


def for_external(assessment: Assessment) -> Assessment:
    return (
        assessment if assessment.audience == "external" else _reviewed_only(_Edition(assessment).assessment())
    )


def _reviewed_only(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_reviewed_only, value))
    if isinstance(value, dict):
        return {key: _reviewed_only(each) for key, each in value.items()}
    if not isinstance(value, Struct):
        return value
    reviewed, defaults = _fields_of(type(value))
    kept = {}
    for name, each in asdict(value).items():
        if name in reviewed or isinstance(each, int | float | dt.date | Enum | None):
            kept[name] = _reviewed_only(each)
        elif name not in defaults:
            kept[name] = type(each)()
    return type(value)(**kept)


@cache
def _fields_of(kind: type[Struct]) -> tuple[set[str], set[str]]:
    """Those that were reviewed, and those that have a default."""
    return set(_REVIEWED.get(kind.__name__, "").split()), {
        each.name for each in fields(kind) if not each.required
    }


class _Edition:
    def __init__(self, internal: Assessment) -> None:
        self.internal = internal
        self.names = Pseudonyms(internal)
        self.ids = {
            each.id
            for part in (internal.failure_modes, internal.safeguards, internal.controls)
            for each in part
        }
        self.reasons = {(True, each.id): each.reasons for each in internal.failure_modes}
        self.reasons |= {(False, each.id): each.reasons for each in internal.safeguards}
        self.modes = {mode.id: self._mode(mode) for mode in internal.failure_modes}
        self.safeguards = {each.id: self._safeguard(each) for each in internal.safeguards}

    def assessment(self) -> Assessment:
        old, names = self.internal, self.names
        return replace(
            old,
            audience="external",
            system=replace(
                old.system,
                description=names.scrub(old.system.description),
                refusals=(WITHHELD,) * len(old.system.refusals),
            ),
            targets=tuple(map(names.target, old.targets)),
            report=replace(
                old.report, logo=old.report.logo and WITHHELD, templates=old.report.templates and WITHHELD
            ),
            sources=tuple(map(self._source, old.sources)),
            failure_modes=tuple(self.modes.values()),
            safeguards=tuple(self.safeguards.values()),
            controls=tuple(map(self._control, old.controls)),
            acceptances=tuple(
                replace(each, acceptance=replace(each.acceptance, reason=names.scrub(each.acceptance.reason)))
                for each in old.acceptances
            ),
            actions=tuple(replace(each, action=replace(each.action, plan=WITHHELD)) for each in old.actions),
            rulings=tuple(
                replace(each, subject=f"ruling-{n}", reason=WITHHELD, applies_to=each.applies_to and WITHHELD)
                for n, each in enumerate(old.rulings, 1)
            ),
            unmapped=tuple(
                replace(each, check=names.check(each.check), source=names.file(each.source))
                for each in old.unmapped
            ),
            skipped=self._unread(old.skipped, "of no known format"),
            set_aside=self._unread(old.set_aside, "another copy or export of a run that was read"),
            damaged=self._unread(old.damaged, "damaged"),
            warnings=tuple(_warnings(old)),
            plan=tuple(map(self._step, old.plan)),
            doubts=tuple(map(self._doubt, old.doubts)),
            expiring=tuple(
                each if each.subject in self.ids else replace(each, subject=self._place(each.subject))
                for each in old.expiring
            ),
            changes=old.changes and _comparison(old.changes),
        )

    def _source(self, source: SourceSummary) -> SourceSummary:
        versions = [each for each in source.tool_version.split(", ") if _VERSIONS.fullmatch(each)]
        return replace(
            source,
            path=self.names.file(source.path),
            tool_version=", ".join(versions),
            checks=tuple(map(self._check, source.checks)),
            notes=source.notes and ("the internal edition has a caveat on how this evidence was made",),
        )

    def _check(self, check: CheckSummary) -> CheckSummary:
        return replace(
            check,
            id=self.names.check(f"{check.tool}:{check.id}").partition(":")[2],
            target=self.names.target(check.target),
            no_evidence=check.no_evidence and "It is evidence of no failure mode.",
            problems=_problems(check.soundness),
        )

    def _mode(self, mode: model.ModeResult) -> model.ModeResult:
        runs = tuple(
            replace(
                run,
                source=self.names.file(run.source),
                check=self.names.check(run.check),
                target=self.names.target(run.target),
                problems=_problems(run.soundness),
                superseded_by=run.superseded_by and self.names.file(run.superseded_by),
            )
            for run in mode.runs
        )
        reasons = [mode_summary(replace(mode, rulings=()))]
        if mode.status is ModeStatus.INCONCLUSIVE:
            reasons += dict.fromkeys(
                f"The clean cases of a run do not count: {each}." for run in runs for each in run.problems
            )
        return replace(
            mode,
            reasons=tuple(reasons),
            runs=runs,
            rulings=self._rulings(mode.id) if mode.rulings else (),
            checks=tuple(replace(rate, check=self.names.check(rate.check)) for rate in mode.checks),
        )

    def _rulings(self, subject: str) -> tuple[str, ...]:
        lines = (
            RULING_KINDS[each.kind].capitalize()
            + (f": this takes out {counted(each.failures, 'failure')}." if each.failures else ".")
            for each in rulings_in_effect(self.internal)
            if subject in (*each.failure_modes, *each.safeguards)
        )
        return tuple(lines) or ("Some of the evidence is made to count for less.",)

    def _doubt(self, doubt: Doubt) -> Doubt:
        return Doubt(
            doubt.kind, self._place(doubt.source), "The internal edition says what could hide a failure."
        )

    def _place(self, name: str) -> str:
        return self.names.file(name) if name in self.names.files else name and WITHHELD

    def _safeguard(self, safeguard: model.SafeguardResult) -> model.SafeguardResult:
        basis = f", as {safeguard.basis}" if safeguard.basis else ""
        date = f" on {safeguard.date}" if basis and safeguard.date else ""
        is_waived = safeguard.status is Standing.NOT_APPLICABLE and safeguard.basis
        standing = "It does not apply" if is_waived else _STANDINGS[safeguard.status]
        return replace(
            safeguard,
            reasons=(f"{standing}{basis}{date}.",),
            attestations=tuple(map(self._attestation, safeguard.attestations)),
            rulings=self._rulings(safeguard.id) if safeguard.rulings else (),
        )

    def _attestation(self, result: model.AttestationResult) -> model.AttestationResult:
        documents = tuple(replace(each, path=self.names.document(each.path)) for each in result.documents)
        old = result.attestation
        entry = replace(
            old,
            documents=tuple(each.path for each in documents),
            reason=self.names.scrub(old.reason),
            review=old.review and replace(old.review, conclusion=WITHHELD),
        )
        is_missing = any(each.sha256 is None for each in documents)
        problem = (
            "a document is missing or empty" if is_missing else "it is not in force, or not properly signed"
        )
        return replace(
            result, attestation=entry, documents=documents, problem="" if result.valid else problem
        )

    def _control(self, control: model.ControlResult) -> model.ControlResult:
        reason, requirements = control.reason, []
        for each in control.requirements:
            subjects = self.modes if each.kind.is_about_a_mode else self.safeguards
            quotes = each.reason in self.reasons[each.kind.is_about_a_mode, each.subject]
            is_counted = each.kind in ("measures", "treats") or (each.kind == "resists" and each.partly)
            fresh = each.reason if is_counted and not quotes else subjects[each.subject].reasons[0]
            if each.kind == "has" and each.status is not self.safeguards[each.subject].status:
                fresh = f"{_STANDINGS[each.status]}."
            if each.reason:
                reason = reason.replace(each.reason, fresh)
            requirements.append(replace(each, reason=fresh))
        rulings = [
            *(
                line
                for each in requirements
                for line in (self.modes if each.kind.is_about_a_mode else self.safeguards)[
                    each.subject
                ].rulings
            ),
            *(
                f"{safeguard.title}: {safeguard.reasons[0]}"
                for safeguard in (
                    self.safeguards[each.subject] for each in requirements if each.kind == "has"
                )
                if safeguard.status is Standing.NOT_APPLICABLE and safeguard.basis
            ),
        ]
        return replace(
            control,
            reason=self.names.scrub(reason) if control.excluded else reason,
            requirements=tuple(requirements),
            rulings=(tuple(dict.fromkeys(rulings)) or self._rulings("")) if control.rulings else (),
        )

    def _unread(self, files: Iterable[Unread], reason: str) -> tuple[Unread, ...]:
        return tuple(Unread(self.names.file(file.path), reason) for file in files)

    def _step(self, step: model.Step) -> model.Step:
        """A step's own words can name checks, files and tools, so only those of the mappings are kept."""
        if step.subject not in self.ids:
            place, verb = self._place(step.subject), _STEPS.get(step.kind, "Settle")
            title = f"{verb}: {place}" if place != WITHHELD else _PLAIN_STEPS.get(step.subject)
            title = title or f"{verb} what the internal edition names"
            return replace(step, subject=place, title=title, detail="")
        mode, safeguard = self.modes.get(step.subject), self.safeguards.get(step.subject)
        details = {
            "fix": mode and mode.how_to_fix,
            "test": "It has too few usable cases.",
            "safeguard": safeguard and safeguard.description,
            "attest": safeguard and safeguard.question,
        }
        return replace(step, title=self.names.scrub(step.title), detail=details.get(step.kind) or "")


def _problems(soundness: Soundness | None) -> tuple[str, ...]:
    return (_PROBLEMS[soundness],) if soundness in _PROBLEMS else ()


def _comparison(comparison: model.Comparison) -> model.Comparison:
    other_system = comparison.other_system and "another system or version"
    return replace(comparison, changes=tuple(map(_change, comparison.changes)), other_system=other_system)


def _change(change: model.Change) -> model.Change:
    if change.kind not in ("failure-mode", "safeguard", "control"):  # no id of the mappings
        change = replace(change, id=WITHHELD, title=WITHHELD)
    if change.old_status != change.new_status:
        detail = f"It went from {change.old_status or 'unlisted'} to {change.new_status or 'unlisted'}."
    else:
        detail = "Its status is the same, but its failure rate or the amount of evidence changed."
    return replace(change, detail=detail)


def _warnings(internal: Assessment) -> Iterator[str]:
    if not internal.targets_confirmed:
        yield "The tools name the target differently, so failures count but nothing can pass."
    if any(check.soundness is Soundness.OTHER_TARGET for each in internal.sources for check in each.checks):
        yield "Results for other targets were set aside."
    if internal.damaged:
        yield f"{counted(len(internal.damaged), 'damaged file')} went unread and may hold failures."
    if failures := sum(each.failures for each in unassigned(internal)):
        yield f"No verdict takes account of {counted(failures, 'failure')} in checks that are not mapped."
    for control in internal.controls:
        if control.excluded and any(each.status is Standing.FAILED for each in control.requirements):
            yield f"Excluded although a requirement fails: {control.id}."
    if internal.warnings:
        yield f"The internal edition has the full text of {counted(len(internal.warnings), 'warning')}."
