"""A trail through an assessment, in words."""

from compliance.assessment.model import (
    Assessment,
    ControlResult,
    ModeResult,
    RunResult,
    SafeguardResult,
)
from compliance.common.statuses import ModeStatus, RequirementKind, Standing
from compliance.common.text import counted, percent
from compliance.graph.explanation import Explanation
from compliance.outputs.explanation.page import Page
from compliance.outputs.explanation.trail import Trail, runs_of
from compliance.outputs.wording import condition

MOST_RECORDS = 3
STEP = 2


def write_trail(page: Page, explanation: Explanation, trail: Trail, assessment: Assessment) -> None:
    page.heading(f"In the assessment of {trail.as_of}" + (f": {trail.status}" if trail.status else ""))
    if any(each.possible for each in trail.techniques):
        page.write("It is possible: a failure mode that it depends on fails, but no test shows it.", STEP)
    if explanation.kind == "framework" and trail.controls:
        for control in trail.controls:
            page.write(f"{control.id}  {control.title}: {control.status}", STEP, 4)
    elif trail.controls:
        _write_control(page, trail.controls[0], trail)
    elif trail.failure_modes or trail.safeguards:
        check = explanation.id if explanation.kind == "check" else ""
        for mode in trail.failure_modes:
            page.lines.append("")
            page.write(f"{mode.id}: {mode.status}", STEP)
            _write_mode(page, mode, 2 * STEP, check)
        for safeguard in trail.safeguards:
            _write_safeguard(page, safeguard, STEP)
    else:
        assessed = {control.id for control in assessment.controls}
        instead = [each for each in explanation.editions if each in assessed]
        page.write(
            f"This edition was not assessed; see {' or '.join(instead)}."
            if instead
            else "No verdict on a failure mode, safeguard or control lies behind this id.",
            STEP,
        )


def _write_control(page: Page, control: ControlResult, trail: Trail) -> None:
    grounds = [f"Basis: {control.basis}."] * bool(control.basis)
    grounds += [f"Assurance: {control.assurance}."] * bool(control.assurance)
    grounds += [f"Not in force until {control.applies_from}."] * (not control.in_force)
    page.write(" ".join([control.reason, *grounds]), STEP)
    modes = {mode.id: mode for mode in trail.failure_modes}
    safeguards = {safeguard.id: safeguard for safeguard in trail.safeguards}
    for need in control.requirements:
        page.lines.append("")
        page.write(f"{need.kind} {need.subject}: {need.status}{', accepted' if need.accepted else ''}", STEP)
        page.write(f"Why: {need.why}", 2 * STEP, STEP)
        mode, safeguard = modes.get(need.subject), safeguards.get(need.subject)
        if need.kind is RequirementKind.RESISTS and mode:
            _write_mode(page, mode, 2 * STEP)
        elif need.kind is RequirementKind.HAS and safeguard:
            _write_safeguard(page, safeguard, 2 * STEP)
        else:
            page.write(need.reason, 2 * STEP)
            for ruling in mode.rulings if mode else ():
                page.write(ruling, 2 * STEP, STEP)
            for run in mode.runs if mode else ():
                _write_run(page, run, 2 * STEP)
        if need.kind is RequirementKind.TREATS:
            for ruling in control.rulings if need.status is Standing.HOLDS else ():
                page.write(ruling, 2 * STEP, STEP)
            _write_treatment(page, trail, safeguard)


def _write_treatment(page: Page, trail: Trail, process: SafeguardResult | None) -> None:
    for mode in (each for each in trail.failure_modes if each.status is ModeStatus.FAIL):
        treatment = "accepted" if mode.accepted else "planned" if mode.planned else "no current plan"
        page.write(f"{mode.id}: fail, {treatment}", 2 * STEP)
    if process:
        page.write(f"{process.id}: {process.status}", 2 * STEP)
        _write_safeguard(page, process, 3 * STEP)


def _write_mode(page: Page, mode: ModeResult, indent: int, check: str = "") -> None:
    for reason in (*mode.reasons, *mode.rulings):
        page.write(reason, indent, STEP)
    if mode.coverage and mode.sound_cases:
        page.write(
            f"Cases by aspect: {', '.join(f'{each.aspect} {each.cases:,}' for each in mode.coverage)}.",
            indent,
            STEP,
        )
    for run in runs_of(mode, check):
        _write_run(page, run, indent)
        records = [each for each in mode.records if (each.source, each.check) == (run.source, run.check)]
        distinct = {(each.record, each.step): each for each in records}  # a prompt's outputs share a line
        for record in list(distinct.values())[:MOST_RECORDS]:
            step = "" if record.step is None else f", step {record.step}"
            page.write(f"{record.record}{step} (fingerprint {record.fingerprint})", indent + STEP, STEP)
            for label, excerpt in (("in: ", record.input), ("out:", record.output), ("why:", record.reason)):
                if excerpt:
                    page.write_clipped(f"{label} {excerpt}", indent + 2 * STEP)


def _write_run(page: Page, run: RunResult, indent: int) -> None:
    page.write(f"- {run.check}: {_outcome(run)}", indent, STEP)
    about = f"{run.date or 'undated'}, {condition(run.soundness)}, SHA-256 {run.sha256[:12]}"
    for line in (f"{run.source} ({about})", *run.problems):
        page.write(line, indent + STEP, STEP)


def _outcome(run: RunResult) -> str:
    if run.upper_bound is None:
        return counted(run.failed_cases, "finding") if run.failed_cases else "no usable case"
    counts = f"{run.failed_cases:,} of {counted(run.cases, 'case')} failed"
    return f"{counts} (heuristic)" if run.heuristic else f"{counts}, upper bound {percent(run.upper_bound)}"


def _write_safeguard(page: Page, safeguard: SafeguardResult, indent: int) -> None:
    for reason in (*safeguard.reasons, *safeguard.rulings, *safeguard.open_questions):
        page.write(reason, indent)
    for result in safeguard.attestations:
        for document in result.documents:
            digest = f"SHA-256 {document.sha256[:12]}" if document.sha256 else "missing"
            page.write(f"{document.path} ({digest})", indent + STEP, STEP)
