"""The control matrix: as CSV, and as a workbook with the verdicts and evidence behind it."""

from collections.abc import Iterator

from compliance.assessment.model import UNSETTLED, Assessment, ControlResult
from compliance.common.statuses import ControlStatus, ModeStatus, Standing
from compliance.outputs import wording
from compliance.outputs.workbooks import Cell, Summary, Table, csv_bytes, xlsx_bytes


def render_csv(assessment: Assessment) -> bytes:
    matrix = control_table(assessment)
    # The mark must lie in the first 2 KiB, so it comes before the columns that can be long.
    split = list(matrix.widths).index("Why")
    header: list[Cell] = [*matrix.widths]
    origin: list[Cell] = [wording.MARK, wording.system_label(assessment), assessment.as_of]
    caveats = " ".join(wording.disclosures(assessment))
    end = list(matrix.widths).index("Assurance")  # later columns follow those of the first release
    rows = ([*row[:split], *origin, *row[split:end], caveats, *row[end:]] for row in matrix.rows)
    header = [*header[:split], "Generator", "System", "As of", *header[split:end], "Caveats", *header[end:]]
    return csv_bytes([header, *rows])


def about(assessment: Assessment, *more: tuple[str, str]) -> list[tuple[str, str]]:
    """What the first page of each workbook says."""
    return [
        ("System", wording.system_label(assessment)),
        ("As of", str(assessment.as_of)),
        ("Classification", assessment.report.classification),
        ("Failure modes", wording.mode_counts(assessment)),
        *([("Ledger", wording.ledger_line(assessment.ledger))] if assessment.ledger else []),
        *(("Note", note) for note in wording.notes_beside_the_ledger(assessment)),
        *more,
        ("About", f"{wording.MARK}. {wording.credit(assessment.frameworks)}"),
    ]


def status_meanings() -> list[tuple[str, str]]:
    return [(f"“{status}” means", meaning) for status, meaning in wording.CONTROL_MEANINGS.items()]


def render_xlsx(assessment: Assessment) -> bytes:
    counts: list[list[Cell]] = [
        [wording.framework_label(framework), *(framework.counts.get(status, 0) for status in ControlStatus)]
        for framework in assessment.frameworks
    ]
    facts = about(assessment, *status_meanings())
    tables = (control_table, requirement_table, mode_table, safeguard_table, evidence_table)
    summary = Summary("Summary", facts, [["Controls by status", *ControlStatus], *counts])
    title = f"Control matrix: {wording.system_label(assessment)}"
    extra = (table for table in _ledger_tables(assessment) if table.rows)
    return xlsx_bytes(title, assessment.as_of, [summary, *(build(assessment) for build in tables), *extra])


def control_table(assessment: Assessment) -> Table:
    widths = {
        "Framework": 22,
        "Control": 14,
        "Title": 36,
        "Status": 15,
        "Basis": 10,
        "Why": 60,
        "Failed": 34,
        "Unproven": 34,
        "Holding": 34,
        "Evidence": 44,
        "Treatment": 44,
        "Assurance": 13,
        "Scope": 40,
        "Rulings": 50,
    }
    rows: list[list[Cell]] = [
        [
            wording.framework_label(framework),
            control.id,
            control.title,
            control.status,
            control.basis,
            control.reason,
            _requirements(control, Standing.FAILED),
            _requirements(control, *UNSETTLED),
            _requirements(control, Standing.HOLDS),
            control_evidence(assessment, control),
            control_treatment(assessment, control),
            control.assurance,
            wording.scope(control),
            " ".join(control.rulings),
        ]
        for framework in assessment.frameworks
        for control in wording.controls_of(assessment, framework)
    ]
    return Table("Controls", widths, rows)


def _requirements(control: ControlResult, *standings: Standing) -> str:
    return ", ".join(
        f"{each.kind} {each.subject}" for each in control.requirements if each.status in standings
    )


def control_evidence(assessment: Assessment, control: ControlResult) -> str:
    subjects = {each.subject for each in control.requirements}
    files = [
        f"{run.source} ({run.sha256[:12]})".strip()
        for mode in assessment.failure_modes
        if mode.id in subjects
        for run in mode.runs
        if run.counts
    ]
    attested = [
        f"{safeguard.id} attested on {each.attestation.date}"
        for safeguard in assessment.safeguards
        if safeguard.id in subjects
        for each in safeguard.attestations
        if each.valid and each.attestation.in_place
    ]
    return ", ".join(dict.fromkeys([*files, *attested]))


def control_treatment(assessment: Assessment, control: ControlResult) -> str:
    open_subjects = (each.subject for each in control.requirements if each.status is not Standing.HOLDS)
    return " ".join(wording.treatments(assessment, {control.id, *open_subjects}))


def requirement_table(assessment: Assessment) -> Table:
    widths = {
        "Control": 14,
        "Kind": 10,
        "Subject": 32,
        "Status": 15,
        "Basis": 10,
        "Why": 60,
        "Mapping reason": 60,
    }
    rows: list[list[Cell]] = [
        [control.id, each.kind, each.subject, each.status, each.basis, each.reason, each.why]
        for control in assessment.controls
        for each in control.requirements
    ]
    return Table("Requirements", widths, rows)


def mode_table(assessment: Assessment) -> Table:
    widths = {
        "Failure mode": 32,
        "Severity": 11,
        "Status": 15,
        "Cases": 9,
        "Failed cases": 9,
        "Upper bound": 9,
        "Tolerance": 12,
        "Open findings": 10,
        "Why": 70,
        "Controls": 36,
        "Treatment": 44,
        "Resistance": 12,
        "Usable cases by aspect": 36,
        "Rulings": 50,
    }
    rows: list[list[Cell]] = [
        [
            mode.id,
            mode.severity,
            mode.status,
            mode.cases,
            mode.failed_cases if mode.cases else None,  # a zero would read as a clean result
            mode.upper_bound,
            mode.tolerance,
            None if mode.status is ModeStatus.UNTESTED else mode.open_findings,
            " ".join(mode.reasons),
            ", ".join(mode.controls),
            " ".join(wording.treatments(assessment, {mode.id})),
            ("shown" if mode.resisted else "not shown") if mode.status is ModeStatus.PASS else None,
            wording.coverage(mode),
            " ".join(mode.rulings),
        ]
        for mode in assessment.failure_modes
    ]
    return Table("Failure modes", widths, rows)


def safeguard_table(assessment: Assessment) -> Table:
    widths = {"Safeguard": 32, "Title": 36, "Status": 15, "Basis": 10, "Date": 12, "Why": 70, "Controls": 36}
    widths |= {"Assurance": 13, "Implementation": 17, "How": 50, "Rulings": 50}
    rows: list[list[Cell]] = [
        [
            each.id,
            each.title,
            each.status,
            each.basis,
            each.date,
            " ".join(each.reasons),
            ", ".join(each.controls),
            each.assurance,
            each.implementation,
            each.how,
            " ".join(each.rulings),
        ]
        for each in assessment.safeguards
    ]
    return Table("Safeguards", widths, rows)


def evidence_table(assessment: Assessment) -> Table:
    """Not headed as own results are, or this sheet would be read back as a second, independent run."""
    widths = {
        "File": 40,
        "Tool and check": 40,
        "Target": 24,
        "Run on": 12,
        "Soundness": 14,
        "Trials run": 9,
        "Trials failed": 11,
        "Trials in error": 9,
        "Trials void": 9,
        "Failure modes": 36,
        "SHA-256": 68,
    }
    rows: list[list[Cell]] = [
        [
            source.path,
            f"{check.tool}:{check.id}",
            check.target,
            check.date,
            check.soundness,
            check.trials,
            check.failures,
            check.errors,
            check.void,
            ", ".join(check.failure_modes),
            source.sha256,
        ]
        for source in assessment.sources
        for check in source.checks
    ]
    return Table("Evidence", widths, rows)


def _ledger_tables(assessment: Assessment) -> Iterator[Table]:
    yield Table(
        "Unassigned failures",
        {"Tool and check": 50, "Severity": 11, "Trials failed": 11, "Files": 50},
        [
            [each.check, each.severity, each.failures, ", ".join(each.sources)]
            for each in wording.unassigned(assessment)
        ],
    )
    yield Table(
        "Doubts",
        {"Kind": 22, "About": 40, "Detail": 70, "Settled under": 16, "By this line": 60},
        [[each.kind, each.source, each.detail, each.section, each.line] for each in assessment.doubts],
    )
    yield Table(
        "Rulings",
        {"Kind": 14, "About": 36, "Reason": 60, "By": 20, "Taken out": 11, "Bears on": 36},
        [
            [
                each.kind,
                each.subject,
                each.reason,
                each.by,
                each.failures,
                ", ".join((*each.failure_modes, *each.safeguards)),
            ]
            for each in wording.rulings_in_effect(assessment)
        ],
    )
