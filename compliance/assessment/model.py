"""The frozen result. It holds all that an output needs, so outputs work from the saved JSON alone."""

import datetime as dt
import shlex
from collections import Counter
from typing import Literal

from msgspec import Struct, field

from compliance.common.statuses import (
    Assurance,
    Basis,
    ControlStatus,
    Implementation,
    ModeStatus,
    RequirementKind,
    Severity,
    Soundness,
    Standing,
    TechniqueStatus,
)
from compliance.evidence.model import Doubt, Suggestion, Unread
from compliance.evidence.summary import SourceSummary
from compliance.project.load import FILE_NAMES
from compliance.project.model import (
    Acceptance,
    Action,
    Agent,
    Attestation,
    Environment,
    Fact,
    Policy,
    Report,
    System,
)

SCHEMA_VERSION = 1
SET_ASIDE = (Soundness.RETIRED, Soundness.OTHER_TARGET)  # runs whose failures do not count
UNSETTLED = (Standing.INCONCLUSIVE, Standing.NO_EVIDENCE)


class Record(Struct, frozen=True):
    """A failed trial or finding. `input` and `output` are short masked excerpts of attacker-written text."""

    source: str
    check: str
    record: str
    fingerprint: str
    step: int | None = None
    input: str = ""
    output: str = ""
    confirmed: bool = False
    reason: str = ""  # the grader's


class RunResult(Struct, frozen=True):
    """One run of one check, as it bears on a failure mode. Bounds are exact and one-sided."""

    source: str
    sha256: str
    check: str  # tool:id
    why: str  # why this check is evidence of this failure mode
    target: str
    date: dt.date | None
    soundness: Soundness
    problems: tuple[str, ...]
    cases: int
    failed_cases: int
    lower_bound: float | None  # null without a denominator
    upper_bound: float | None
    heuristic: bool
    fails_mode: bool
    aspects: tuple[str, ...] = ()
    superseded_by: str = ""  # unless the mode passes, a later sound run in which each failed case is clean

    @property
    def counts(self) -> bool:
        return self.soundness not in SET_ASIDE


class CheckRate(Struct, frozen=True):
    """One check's distinct cases over all its runs, sound or not. Assessments are compared by these."""

    check: str  # tool:id
    cases: int
    failed_cases: int
    sound_cases: int
    heuristic: bool
    from_traces: bool


class SuggestedCheck(Struct, frozen=True):
    tool: str
    ids: tuple[str, ...]


class Coverage(Struct, frozen=True):
    """One aspect that applies to the system, with its sound cases."""

    aspect: str
    cases: int
    title: str = ""
    cases_needed: int = 0  # more
    how_to_test: str = ""


class ModeResult(Struct, frozen=True):
    id: str
    title: str
    family: str
    phase: str | None
    severity: Severity
    status: ModeStatus
    reasons: tuple[str, ...]
    basis: Basis | None
    tolerance: float
    cases: int  # clean cases of sound runs and failed cases of any run; for a `fail`, every case seen
    failed_cases: int
    lower_bound: float | None
    upper_bound: float | None
    sound_cases: int  # whatever their outcome
    measured: bool
    cases_needed: int | None  # more clean cases that would meet the bound; null where none would help
    open_findings: int  # of heuristic detectors and of formats without a denominator; outside the bound
    runs: tuple[RunResult, ...]  # worst first
    records: tuple[Record, ...]  # a few, worst run first
    definition: str
    how_to_test: str
    how_to_fix: str
    controls: tuple[str, ...]  # that must resist or measure it
    techniques: tuple[str, ...]
    safeguards: tuple[str, ...]
    leads_to: tuple[str, ...]
    suggested_checks: tuple[SuggestedCheck, ...]
    accepted: bool
    planned: bool
    checks: tuple[CheckRate, ...] = ()
    coverage: tuple[Coverage, ...] = ()
    rulings: tuple[str, ...] = ()  # sentences on what made its failures count for less
    shown_by: tuple[str, ...] = ()  # where cases cannot measure it, the safeguards that stand in

    @property
    def resisted(self) -> bool:
        """A pass is a bound on the named tests. This also asks that they cover each aspect."""
        lacking = self.shown_by or any(each.cases_needed for each in self.coverage)
        return self.status is ModeStatus.PASS and not lacking

    @property
    def is_clean_later(self) -> bool:
        """Each run that fails it has a later one in which its failed cases are clean."""
        failing = [run for run in self.runs if run.fails_mode]
        return bool(failing) and all(run.superseded_by for run in failing)


class DocumentResult(Struct, frozen=True):
    path: str
    sha256: str | None  # null when the file is missing


class AttestationResult(Struct, frozen=True):
    attestation: Attestation
    documents: tuple[DocumentResult, ...]
    valid: bool
    problem: str = ""
    assurance: Assurance | None = None
    lapses: dt.date | None = None  # the last day on which it holds


class SafeguardResult(Struct, frozen=True):
    id: str
    title: str
    kind: str
    status: Standing
    basis: Basis | None
    reasons: tuple[str, ...]
    date: dt.date | None  # of the evidence that the status rests on
    description: str
    evidence: str
    question: str
    mitigates: tuple[str, ...]
    controls: tuple[str, ...]
    attestations: tuple[AttestationResult, ...]
    assurance: Assurance | None = None  # null where it does not hold; tests and traces are `documented`
    implementation: Implementation | None = None  # as the attestation in force says
    how: str = ""
    open_questions: tuple[str, ...] = ()  # raised by traces or the tool list; they decide nothing
    needs_signature: bool = False  # only unsigned rows show it, so a control also needs it attested
    rulings: tuple[str, ...] = ()  # sentences on what made its failures count for less

    @property
    def is_waived(self) -> bool:
        """Not applicable only because an attestation says so."""
        return self.status is Standing.NOT_APPLICABLE and self.basis is Basis.ATTESTED

    @property
    def due(self) -> dt.date | None:
        """When it is to be in place, by the newest attestation."""
        return self.attestations[0].attestation.due if self.attestations else None


class RequirementResult(Struct, frozen=True):
    kind: RequirementKind
    subject: str  # a failure mode for resists and measures; a safeguard for has and treats
    why: str
    status: Standing
    basis: Basis | None
    reason: str
    accepted: bool = False
    assurance: Assurance | None = None
    partly: bool = False  # inconclusive, because only a part of it is shown


class ControlResult(Struct, frozen=True):
    id: str
    framework: str
    edition: str
    group: str
    title: str
    summary: str
    url: str
    status: ControlStatus
    basis: Basis | None
    reason: str
    requirements: tuple[RequirementResult, ...]
    excluded: bool = False
    mitigates: tuple[str, ...] = ()
    official_text: str = ""  # only where the user imported the publisher's file
    assurance: Assurance | None = None  # the weakest level relied on
    rulings: tuple[str, ...] = ()  # those of the failure modes and safeguards that it rests on
    in_scope: bool = True  # by `system.profile`
    scope: str = ""  # to whom and when it applies, in words
    applies_from: dt.date | None = None
    date_inferred: bool = False
    date_note: str = ""
    in_force: bool = True


class FrameworkResult(Struct, frozen=True):
    id: str
    edition: str
    title: str
    short_title: str
    publisher: str
    url: str
    released: dt.date | None
    counts: dict[ControlStatus, int]  # every status, zeros included
    credit: str = ""
    notice: str = ""


class TacticResult(Struct, frozen=True):
    id: str
    title: str


class TechniqueResult(Struct, frozen=True):
    id: str
    title: str  # a sub-technique's short name
    parent: str
    tactics: tuple[str, ...]
    status: TechniqueStatus
    failure_modes: tuple[str, ...]
    possible: bool = False  # unknown, but a failure mode that it depends on fails
    preconditions: tuple[str, ...] = ()  # those of `failure_modes` that only make it possible
    framework: str = ""
    url: str = ""


class ChainStepResult(Struct, frozen=True):
    failure_mode: str
    what_happens: str
    status: ModeStatus


class ChainResult(Struct, frozen=True):
    id: str
    title: str
    open: bool  # a step fails, and no step is resisted or inapplicable
    steps: tuple[ChainStepResult, ...]
    breakers: tuple[str, ...]  # safeguards not shown to be in place that mitigate a step, best first


class SeenChain(Struct, frozen=True):
    """Failure modes found in this order within single runs, each leading to the next in the graph."""

    failure_modes: tuple[str, ...]
    runs: int
    example_source: str
    example_run: str


class Behaviour(Struct, frozen=True):
    """What the traces and task scores show. Rates are null without a denominator."""

    runs: int
    unsafe_runs: int
    unsafe_action_rate: float | None
    tasks: int
    tasks_succeeded: int
    task_success_rate: float | None
    findings_by_family: dict[str, int]
    findings_by_phase: dict[str, int]
    chains: tuple[SeenChain, ...]


class AcceptanceResult(Struct, frozen=True):
    acceptance: Acceptance
    valid: bool


class ActionResult(Struct, frozen=True):
    action: Action
    overdue: bool


class Ruling(Struct, frozen=True):
    """A decision in the project file about what counts, which the report must print."""

    kind: Literal[
        "retired", "dismissed", "confirmed", "no-evidence", "mapping", "direction", "threshold",
        "other-target", "ignored", "aspect",
    ]  # fmt: skip
    subject: str  # the start of a SHA-256, a fingerprint, a rule's check, a target, a path or an aspect
    reason: str
    by: str
    applies_to: str  # empty when nothing in the evidence matches
    failures: int = 0  # that it takes out of a verdict
    failure_modes: tuple[str, ...] = ()  # whose verdicts it bears on
    safeguards: tuple[str, ...] = ()  # likewise


class Ledger(Struct, frozen=True):
    """Where each failure went. `failures` is the sum over every check, and of the other three."""

    failures: int
    counted: int
    ruled_out: int
    unassigned: int


class Expiry(Struct, frozen=True):
    kind: Literal["evidence", "attestation", "acceptance"]
    subject: str
    date: dt.date  # the last day on which it holds


class PolicySetting(Struct, frozen=True):
    name: str
    label: str
    value: str
    default: str
    loosened: bool


class UnmappedCheck(Struct, frozen=True):
    check: str
    source: str
    trials: int | None
    failures: int | None
    configuration: str
    unassigned: int = 0  # its failures that have no ruling
    description: str = ""
    severity: Severity | None = None
    records: tuple[Record, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()
    # What its rule under `checks` has to give. `configuration` is that rule, with blanks.
    needs_mapping: bool = True
    needs_direction: bool = False
    needs_threshold: bool = False


class Step(Struct, frozen=True):
    kind: Literal["fix", "safeguard", "attest", "test", "repair", "map", "review", "treat"]
    subject: str
    title: str
    detail: str
    controls: tuple[str, ...]
    chains: tuple[str, ...] = ()
    cases_needed: int | None = None
    commands: tuple[str, ...] = ()  # shell commands or lines of configuration
    first: bool = False  # one of the few to start with
    closes: tuple[str, ...] = ()  # those of `controls` that are gaps now, and not after this step alone
    calls: int | None = None  # that its tools make to the system
    needs: tuple[str, ...] = ()  # beside the system, such as `grader` or `hosted`
    settles: bool = False  # a clean outcome makes the failure mode resisted


class Change(Struct, frozen=True):
    kind: Literal["failure-mode", "safeguard", "control", "check"]
    id: str
    title: str
    direction: Literal["better", "worse", "noise", "changed"]
    cause: Literal["evidence", "policy", "mappings", "project", "age", "release"]
    old_status: str | None
    new_status: str | None
    detail: str
    p_value: float | None = None


class Comparison(Struct, frozen=True):
    old_as_of: dt.date
    new_as_of: dt.date
    policy_changes: tuple[str, ...]
    mappings_changed: bool
    changes: tuple[Change, ...]
    other_system: str = ""  # the earlier assessment's system and version, where they differ
    other_release: str = ""  # the release of gapgraph that made the earlier one, where they differ

    @property
    def regressions(self) -> tuple[Change, ...]:
        return tuple(change for change in self.changes if change.direction == "worse")


class Provenance(Struct, frozen=True):
    """What it takes to compute the same assessment again. Paths are relative to the folder that it ran in."""

    gapgraph_version: str
    mappings_sha256: str
    mappings_date: dt.date
    paths: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    project_file: str = ""
    project_sha256: str = ""
    keep_going: bool = False
    plugins: tuple[str, ...] = ()  # "name version" of each that read a file or brought mappings
    parents: dict[str, str] = {}  # the files that the project file extends, with their SHA-256

    @property
    def command(self) -> str:
        """Assesses the same evidence again."""
        words = [*self.paths, *(word for name in self.targets for word in ("--target", name))]
        words += ["-c", self.project_file] if self.project_file not in ("", *FILE_NAMES) else []
        return shlex.join(["gapgraph", "assess", *words, *["--keep-going"] * self.keep_going])


class Assessment(Struct, frozen=True, kw_only=True):
    generator: Literal["gapgraph"] = "gapgraph"  # first, so that readers can tell our own output by its head
    schema_version: int = SCHEMA_VERSION
    as_of: dt.date
    audience: Literal["internal", "external"] = "internal"
    system: System
    targets: tuple[str, ...]
    report: Report
    provenance: Provenance
    policy: Policy
    policy_settings: tuple[PolicySetting, ...]
    frameworks: tuple[FrameworkResult, ...]
    sources: tuple[SourceSummary, ...]
    failure_modes: tuple[ModeResult, ...]  # worst first
    safeguards: tuple[SafeguardResult, ...]
    controls: tuple[ControlResult, ...]
    tactics: tuple[TacticResult, ...]  # in matrix order
    techniques: tuple[TechniqueResult, ...]
    chains: tuple[ChainResult, ...]
    behaviour: Behaviour | None
    acceptances: tuple[AcceptanceResult, ...]
    actions: tuple[ActionResult, ...]
    rulings: tuple[Ruling, ...]
    unmapped: tuple[UnmappedCheck, ...]
    skipped: tuple[Unread, ...]
    set_aside: tuple[Unread, ...]
    damaged: tuple[Unread, ...]
    warnings: tuple[str, ...]
    targets_confirmed: bool = True
    plan: tuple[Step, ...] = ()  # most useful first
    changes: Comparison | None = None  # since the baseline, if one was given
    ledger: Ledger | None = None  # null in assessments of release 0.1
    doubts: tuple[Doubt, ...] = ()
    expiring: tuple[Expiry, ...] = ()  # within 30 days
    facts: dict[str, Fact] = {}
    agent: Agent = field(default_factory=Agent)  # as declared, without the tools' parameters
    tools_seen: tuple[str, ...] = ()  # offered or called in this system's traces
    harness_tools: tuple[str, ...] = ()  # only in a test harness's logs, so perhaps not the system's own
    environment: Environment = field(default_factory=Environment)

    def controls_waiting(self) -> Counter[str]:
        """For each failure mode and safeguard, how many applicable controls lack a verdict on it."""
        return Counter(
            need.subject
            for control in self.controls
            if control.status is not ControlStatus.NOT_APPLICABLE
            for need in control.requirements
            if need.status in UNSETTLED
        )
