"""Sources as `gapgraph evidence --json` and assessment.json show them."""

import datetime as dt

from msgspec import Struct

from compliance.common.statuses import Severity, Soundness
from compliance.evidence.model import Calibration, Doubt, Evidence, Ignored, Source, Suggestion, Tally, Unread


class CheckSummary(Struct, frozen=True):
    id: str
    tool: str
    target: str
    date: dt.date | None
    trials: int | None  # null for findings without a denominator
    failures: int | None  # null while the direction of the score is unknown
    errors: int
    void: int
    cases: int
    failure_modes: tuple[str, ...]
    safeguards: tuple[str, ...] = ()
    no_evidence: str = ""
    heuristic: bool = False
    calibration: Calibration | None = None
    soundness: Soundness | None = None  # null before any judgement
    problems: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    aspects: tuple[str, ...] = ()
    description: str = ""
    severity: Severity | None = None
    suggestions: tuple[Suggestion, ...] = ()
    needs_threshold: bool = False
    high_is_bad: bool = False  # of a check that needs a threshold

    @property
    def needs_mapping(self) -> bool:
        return not (self.failure_modes or self.safeguards or self.no_evidence)

    @property
    def needs_direction(self) -> bool:
        """A known check that lacks only its pass mark has a direction."""
        return self.failures is None and not (self.needs_threshold and self.failure_modes)


class SourceSummary(Struct, frozen=True):
    path: str
    sha256: str
    tool: str
    format: str
    tool_version: str
    date: dt.date | None
    complete: bool
    files: int
    checks: tuple[CheckSummary, ...]
    notes: tuple[str, ...] = ()
    models: tuple[str, ...] = ()
    names_version: bool | None = None  # of the system that it tested; null where that was not recorded


def summarise(source: Source) -> SourceSummary:
    return SourceSummary(
        path=source.path,
        sha256=source.sha256,
        tool=source.tool,
        format=source.format,
        tool_version=source.tool_version,
        date=source.date,
        complete=source.complete,
        files=source.files,
        checks=tuple(_summarise_check(tally, source) for tally in source.tallies),
        notes=tuple(source.notes),
        models=source.models,
        names_version=bool(source.system_version),
    )


def _summarise_check(tally: Tally, source: Source) -> CheckSummary:
    return CheckSummary(
        id=tally.id,
        tool=tally.tool,
        target=tally.target,
        date=tally.date or source.date,
        trials=tally.trials if tally.has_denominator else None,
        failures=tally.failures if tally.direction_known else None,
        errors=tally.errors,
        void=tally.void,
        cases=len(tally.cases) + tally.unnamed_cases,
        failure_modes=tally.failure_modes,
        safeguards=tally.safeguards,
        no_evidence=tally.no_evidence,
        heuristic=tally.heuristic,
        calibration=tally.calibration,
        problems=tuple(tally.broken),
        notes=tuple(tally.notes),
        aspects=tuple(sorted({*tally.aspects, *tally.aspect_cases})),
        description=tally.description,
        severity=tally.severity,
        needs_threshold=tally.needs_threshold,
        high_is_bad=tally.high_is_bad,
        suggestions=tally.suggestions,
    )


def configuration_for(check: CheckSummary, *, suggesting: bool = False) -> str:
    """The line for `checks:` in gapgraph.yaml that an unknown check or direction needs, if any."""
    if check.no_evidence:
        return ""
    missing = []
    if check.needs_mapping:
        mode = check.suggestions[0].failure_mode if suggesting and check.suggestions else "FAILURE-MODE"
        missing.append(f"failure_modes: [{mode}]")
    if check.needs_direction:
        missing.append("direction: high-is-good|high-is-bad")
    if check.needs_threshold:
        missing.append(f"threshold: {0.2 if check.high_is_bad else 0.8}")
    return rule_line(f"{check.tool}:{check.id}", *missing) if missing else ""


def rule_line(check: str, *fields: str) -> str:
    return f"- {{check: {single_quoted(check)}, {', '.join(fields)}}}"


def single_quoted(text: str) -> str:
    """As YAML has it."""
    return "'" + text.replace("'", "''") + "'"


class Listing(Struct, frozen=True, kw_only=True):
    generator: str = "gapgraph"
    sources: tuple[SourceSummary, ...]
    skipped: tuple[Unread, ...]
    set_aside: tuple[Unread, ...]
    damaged: tuple[Unread, ...]
    attestations: int
    configuration: tuple[str, ...]  # lines for `checks:` that unknown checks and directions need
    warnings: tuple[str, ...]
    doubts: tuple[Doubt, ...] = ()  # about files
    ignored: tuple[Ignored, ...] = ()
    plugins: tuple[str, ...] = ()


def listing_of(evidence: Evidence) -> Listing:
    sources = tuple(map(summarise, evidence.sources))
    lines = {configuration_for(check) for source in sources for check in source.checks}
    return Listing(
        sources=sources,
        skipped=evidence.skipped,
        set_aside=evidence.set_aside,
        damaged=evidence.damaged,
        attestations=len(evidence.attestations),
        configuration=tuple(sorted(lines - {""})),
        warnings=evidence.warnings,
        doubts=evidence.doubts,
        ignored=evidence.ignored,
        plugins=evidence.plugins,
    )
