"""An assessment arranged for reading: counted, grouped and cross-referenced, but never judged again."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import filterfalse
from typing import NamedTuple

from compliance.assessment.model import (
    Assessment,
    ChainResult,
    Change,
    ControlResult,
    FrameworkResult,
    ModeResult,
    SafeguardResult,
    Step,
    TacticResult,
    TechniqueResult,
)
from compliance.common.statuses import (
    Basis,
    ControlStatus,
    ModeStatus,
    Severity,
    Soundness,
    Standing,
    TechniqueStatus,
)
from compliance.common.text import counted, listed
from compliance.outputs import wording
from compliance.outputs.report import support
from compliance.outputs.report.evidence_index import EvidenceIndex
from compliance.outputs.report.findings import (
    Finding,
    by_urgency,
    failing_runs,
    mode_findings,
    safeguard_findings,
    unassigned_findings,
)

_MONTHS = "January February March April May June July August September October November December"
_DISCOUNTED = (Soundness.BROKEN, Soundness.OUT_OF_DATE, Soundness.UNREPRESENTATIVE)
_STANDINGS = ("fail", "inconclusive", "untested", "partial", "pass", "not-applicable")
_DIRECTIONS = ("worse", "better", "changed", "noise")


class FrameworkView(NamedTuple):
    framework: FrameworkResult
    label: str
    controls: list[ControlResult]
    counts: dict[str, int]


class TacticRow(NamedTuple):
    tactic: TacticResult
    judged: list[TechniqueResult]  # the exposed, the possible, then the resisted
    unknown: list[TechniqueResult]


class View:
    def __init__(self, assessment: Assessment) -> None:
        self.assessment = assessment
        self.name = wording.system_name(assessment)
        self.modes = {mode.id: mode for mode in assessment.failure_modes}
        self.safeguards = {each.id: each for each in assessment.safeguards}
        self.controls = {control.id: control for control in assessment.controls}
        self.techniques = {each.id: each for each in assessment.techniques}
        self.frameworks = [self._framework(each) for each in assessment.frameworks]
        self.control_counts = _counts(ControlStatus, (each.status for each in assessment.controls))
        self.mode_counts = _counts(ModeStatus, (each.status for each in assessment.failure_modes))
        self.safeguard_counts = _counts(Standing, (each.status for each in assessment.safeguards))
        self.technique_counts = _counts(TechniqueStatus, (each.status for each in assessment.techniques))
        self.applicable = len(assessment.controls) - self.control_counts["not-applicable"]
        self.unproven = sum(self.control_counts[each] for each in ("partial", "inconclusive", "not-assessed"))
        self.standings = _counts(_STANDINGS, map(support.standing, assessment.failure_modes))
        self.measured_only = wording.measured_only(assessment)
        self.failures, self.findings = mode_findings(assessment)
        self.unassigned = unassigned_findings(assessment)
        self.safeguard_findings = safeguard_findings(assessment)
        self.top = by_urgency([*self.failures, *self.unassigned, *self.safeguard_findings])
        # Templates written for release 0.1 list these and `findings`, and would lose a merged failure mode.
        self.urgent = by_urgency([*self.findings, *self.safeguard_findings])
        self.references = {
            subject.id: each.reference
            for each in (*self.failures, *self.safeguard_findings)
            for subject in each.subjects
        }
        self.to_review = [m for m in self.modes_with("inconclusive", "not-applicable") if m.open_findings]
        self.evidence = EvidenceIndex(assessment.sources)
        self.caveats = self._caveats()

    def _framework(self, framework: FrameworkResult) -> FrameworkView:
        return FrameworkView(
            framework,
            wording.framework_label(framework),
            wording.controls_of(self.assessment, framework),
            {status.value: framework.counts.get(status, 0) for status in ControlStatus},
        )

    def _caveats(self) -> list[str]:
        """Few and short enough for the summary. Later sections give the detail."""
        found = self.assessment
        caveats = list(wording.caveats(found))
        if loosened := len(wording.loosened_policy(found)):
            caveats.insert(0, f"The policy is looser than the default in {counted(loosened, 'setting')}.")
        if not found.targets_confirmed:
            caveats.insert(0, "The tools name the target differently, so nothing can pass.")
        if unsound := self.evidence.whole.conditions(*_DISCOUNTED):
            runs = counted(len(self.evidence.whole.checks), "test run")
            detail = [f"{count:,} {'is' if count == 1 else 'are'} {name}" for name, count in unsound.items()]
            caveats.append(f"Of {runs}, {listed(detail)}, and cannot support a pass.")
        if taken := self.taken_as_this_system:
            caveats.append(taken)
        if refusals := len(found.system.refusals):
            caveats.append(
                f"{counted(refusals, 'fixed reply is', 'fixed replies are')} declared to be a refusal."
            )
        if found.expiring:
            first = long_date(found.expiring[0].date)
            caveats.append(f"Evidence, attestations or acceptances start to expire on {first}.")
        if found.warnings:
            caveats.append(f"The report's scope lists {counted(len(found.warnings), 'warning')}.")
        return caveats

    @property
    def taken_as_this_system(self) -> str:
        """How many runs count without saying that they tested this system, or this version of it."""
        whole, version = self.evidence.whole, self.assessment.system.version
        silent = {
            "target": whole.without_target if self.assessment.targets else 0,
            "version": whole.without_version if version else 0,
        }
        parts = [f"{counted(count, 'names', 'name')} no {what}" for what, count in silent.items() if count]
        runs = counted(len(whole.checks), "test run")
        return f"Of {runs}, {listed(parts)}; such runs are taken to be this system's." if parts else ""

    def measured_failures(self, control: ControlResult) -> list[ModeResult]:
        return wording.measured_failures(control, self.modes)

    def examined(self, control: ControlResult) -> list[str]:
        return [*map(self.evidence.brief, support.examined(control, self.modes, self.safeguards))]

    def overlapping(self, finding: Finding) -> list[Finding]:
        """Other findings that rest in part on the same records."""
        runs = {
            each.reference: failing_runs(each.subject)
            for each in self.failures
            if isinstance(each.subject, ModeResult)
        }
        own = runs.pop(finding.reference)
        return [each for each in self.failures if own & runs.get(each.reference, frozenset())]

    @property
    def tools(self) -> dict[str, list[str]]:
        """By what each can do, as declared. The traces add those that the project file leaves out."""
        groups: dict[str, list[str]] = defaultdict(list)
        for tool in self.assessment.agent.tools:
            approval = {True: " (needs approval)", False: " (no approval)", None: ""}[tool.approval]
            groups[tool.effect].append(tool.name + approval)
        declared = {tool.name for tool in self.assessment.agent.tools}
        groups["seen"] = [name for name in self.assessment.tools_seen if name not in declared]
        known = {*declared, *groups["seen"]}
        groups["harness"] = [name for name in self.assessment.harness_tools if name not in known]
        kinds = ("read", "write", "irreversible", "seen", "harness")
        return {kind: groups[kind] for kind in kinds if groups[kind]}

    def title_of(self, risk: str) -> str:
        subject = self.modes.get(risk) or self.safeguards.get(risk)
        if control := not subject and self.controls.get(risk):
            return f"{control.id} {control.title}"
        return subject.title if subject else risk

    @property
    def modes_by_severity(self) -> dict[Severity, dict[str, int]]:
        modes = self.assessment.failure_modes
        statuses = {each: [support.standing(m) for m in modes if m.severity is each] for each in Severity}
        return {severity: _counts(_STANDINGS, found) for severity, found in statuses.items() if found}

    def modes_with(self, *statuses: str) -> list[ModeResult]:
        return [mode for mode in self.assessment.failure_modes if mode.status in statuses]

    @staticmethod
    def by_reason(modes: Iterable[ModeResult]) -> dict[str, list[ModeResult]]:
        groups = defaultdict(list)
        for mode in modes:
            groups[wording.some(mode.reasons, 2, separator=" ")].append(mode)
        return groups

    @property
    def attested(self) -> dict[str, list[SafeguardResult]]:
        """Safeguards that are in place on someone's word alone, by who gave it and when."""
        groups = defaultdict(list)
        for each in filter(_is_simply_attested, self.assessment.safeguards):
            groups[" ".join(each.reasons[:2])].append(each)
        return dict(sorted(groups.items()))

    @property
    def explained(self) -> list[SafeguardResult]:
        """The other safeguards of which anything is known, worst first. Each needs a row of its own."""
        known = (
            each
            for each in self.assessment.safeguards
            if each.basis or each.rulings or each.status in (Standing.FAILED, Standing.INCONCLUSIVE)
        )
        order = list(Standing)
        return sorted(filterfalse(_is_simply_attested, known), key=lambda each: order.index(each.status))

    def steps(self, *kinds: str) -> list[Step]:
        return [step for step in self.assessment.plan if step.kind in kinds]

    @staticmethod
    def controls_in(framework: FrameworkView, mode: ModeResult, kind: str) -> list[str]:
        """Those that must resist the mode, or those for which measuring it is enough."""
        found = []
        for control in framework.controls:
            kinds = [each.kind for each in control.requirements if each.subject == mode.id]
            if control.id in mode.controls and kind == ("resists" if "resists" in kinds else "measures"):
                found.append(control.id)
        return found

    @staticmethod
    def unattested(control: ControlResult) -> str:
        """The safeguards that it waits for, if for nothing else. Only templates of release 0.1 ask."""
        safeguards = control.reason.removeprefix("Not attested: ")
        only = all(each.kind == "has" or each.status == "not-applicable" for each in control.requirements)
        return safeguards.removesuffix(".") if only and safeguards != control.reason else ""

    @property
    def narrow(self) -> dict[str, list[ModeResult]]:
        """Checks that can fail these failure modes, but cover too little of them to pass them."""
        found: dict[str, dict[str, ModeResult]] = defaultdict(dict)
        for mode in self.assessment.failure_modes:
            for run in mode.runs:
                if run.soundness is Soundness.NARROW:
                    found[run.check][mode.id] = mode
        return {check: list(found[check].values()) for check in sorted(found)}

    @property
    def index_lines(self) -> int:
        """The PDF's list of sources may add a tenth to its pages: two from twenty up, and otherwise one."""
        tested = self.modes_with("fail", "inconclusive", "pass")
        fewest_pages = 9 + len(self.controls) / 34 + len(self.urgent) * 0.4 + len(tested) * 0.08
        return 110 if fewest_pages >= 20 else 50

    @property
    def stopped_chains(self) -> int:
        stops = {
            mode.id for mode in self.modes.values() if support.standing(mode) in ("pass", "not-applicable")
        }
        return sum(
            not chain.open and any(step.failure_mode in stops for step in chain.steps)
            for chain in self.assessment.chains
        )

    def technique_title(self, technique: TechniqueResult, most: int = 200) -> str:
        """With its parent's title, where there is room."""
        parent = self.techniques.get(technique.parent)
        title = f"{parent.title}: {technique.title}" if parent else technique.title
        return title if len(title) <= most else technique.title

    def deciding_mode(self, technique: TechniqueResult) -> str:
        """Only templates of release 0.1 ask."""
        return next((mode for mode in self.modes if mode in technique.failure_modes), "")

    def causes(self, technique: TechniqueResult) -> list[ModeResult]:
        """Every failure mode that exposes it or makes it possible; or those that resist it."""
        wanted = ModeStatus.PASS if technique.status is TechniqueStatus.RESISTED else ModeStatus.FAIL
        linked = (mode for mode in self.modes.values() if mode.id in technique.failure_modes)
        enablers = self.enablers(technique)
        return [mode for mode in linked if mode.status is wanted and mode not in enablers]

    def enablers(self, technique: TechniqueResult) -> list[ModeResult]:
        """Failing modes that an exposed technique depends on, but that do not expose it."""
        needed = technique.preconditions if technique.status is TechniqueStatus.EXPOSED else ()
        return [mode for mode in self.modes_with("fail") if mode.id in needed]

    def findings_of(self, modes: Iterable[ModeResult]) -> list[str]:
        return list(dict.fromkeys(self.references[mode.id] for mode in modes))

    @staticmethod
    def steps_mitigated(chain: ChainResult, safeguard: SafeguardResult) -> str:
        numbers = [
            str(n) for n, step in enumerate(chain.steps, 1) if step.failure_mode in safeguard.mitigates
        ]
        return f"{'step' if len(numbers) == 1 else 'steps'} {listed(numbers)}"

    @property
    def matrix(self) -> list[TacticRow]:
        rows = []
        for tactic in self.assessment.tactics:
            within = [each for each in self.assessment.techniques if tactic.id in each.tactics]
            exposed, unknown, resisted = ([t for t in within if t.status is s] for s in TechniqueStatus)
            unknown.sort(key=lambda each: (bool(each.parent), not each.failure_modes))
            possible, rest = ([t for t in unknown if t.possible is wanted] for wanted in (True, False))
            rows.append(TacticRow(tactic, exposed + possible + resisted, rest))
        return rows

    @property
    def threat_frameworks(self) -> list[str]:
        named = {each.framework for each in self.assessment.techniques}
        return [each.short_title for each in self.assessment.frameworks if each.id in named]

    @staticmethod
    def kinds_of(changes: Iterable[Change]) -> str:
        counts = Counter(change.kind.replace("-", " ") for change in changes)
        return listed([counted(count, kind) for kind, count in counts.items()])

    @property
    def changes(self) -> dict[str, list[Change]]:
        found = self.assessment.changes.changes if self.assessment.changes else ()
        return {name: [each for each in found if each.direction == name] for name in _DIRECTIONS}


def _is_simply_attested(safeguard: SafeguardResult) -> bool:
    is_qualified = safeguard.rulings or safeguard.needs_signature
    return safeguard.status is Standing.HOLDS and safeguard.basis is Basis.ATTESTED and not is_qualified


def _counts(statuses: Iterable[str], found: Iterable[str]) -> dict[str, int]:
    counts = Counter(found)
    return {str(status): counts[status] for status in statuses}


def tally(counts: Mapping[str, int]) -> str:
    """`3 untested and 1 inconclusive`, with no word of what there is none of."""
    return listed([f"{count:,} {name}" for name, count in counts.items() if count], len(counts))


def long_date(date: dt.date) -> str:
    """Not `strftime`, whose words depend on the locale."""
    return f"{date.day} {_MONTHS.split()[date.month - 1]} {date.year}"


def period(dates: tuple[dt.date, dt.date] | None) -> str:
    if not dates:
        return "Undated"
    first, last = dates
    if first == last:
        return long_date(first)
    shared = 0 if first.year != last.year else 1 if first.month != last.month else 2
    return f"{long_date(first).rsplit(' ', shared)[0]} to {long_date(last)}"
