"""The text of notes and of the report. It is built from ids, figures and hashes, and never from excerpts."""

from compliance.assessment.model import Assessment, ChainResult, ControlResult, ModeResult
from compliance.common.statuses import ModeStatus
from compliance.common.text import counted
from compliance.outputs import wording
from compliance.outputs.wording import one_line

MOST_RUNS = 50


def _literal(text: str) -> str:
    """OpenCTI and MISP show Markdown, and the names of checks and targets come from evidence."""
    return "`" + text.replace("`", "'") + "`"


def _heading(assessment: Assessment) -> str:
    return f"Assessment of {_literal(wording.system_label(assessment))} as of {assessment.as_of}."


def _links(assessment: Assessment, mode: ModeResult) -> list[str]:
    needing = [each.id for each in assessment.techniques if mode.id in each.preconditions]
    possible = [each.id for each in assessment.techniques if each.possible and each.id in needing]
    named = (
        ("Controls", mode.controls),
        ("Techniques", [each for each in mode.techniques if each not in needing]),
        ("Techniques made possible, but not seen", possible if mode.status is ModeStatus.FAIL else ()),
    )
    return [f"{label}: {', '.join(ids)}." for label, ids in named if ids]


def mode_text(assessment: Assessment, mode: ModeResult) -> str:
    runs = [f"- {_literal(wording.run_summary(run))}, evidence SHA-256 {run.sha256}" for run in mode.runs]
    if len(runs) > MOST_RUNS:
        runs[MOST_RUNS:] = [f"- {MOST_RUNS} of {len(runs):,} runs; all are in assessment.json"]
    verdict = (
        f"Failure mode {mode.id}: {mode.status}. Severity: {mode.severity}. {wording.mode_summary(mode)}"
    )
    covered = f"Usable cases by aspect: {wording.coverage(mode)}." if mode.coverage else ""
    return _paragraphs(
        verdict, "\n".join(runs), covered, " ".join(_links(assessment, mode)), _heading(assessment)
    )


def unassigned_text(assessment: Assessment, found: wording.Unassigned) -> str:
    return _paragraphs(_unassigned_line(found), _heading(assessment))


def _unassigned_line(found: wording.Unassigned) -> str:
    return (
        f"{_literal(one_line(found.check, 120))} ({found.severity}): "
        f"no verdict takes account of {counted(found.failures, 'failure')}."
    )


def control_text(assessment: Assessment, control: ControlResult) -> str:
    basis = f" Basis: {control.basis}." if control.basis else ""
    failing = wording.measured_failures(control, {mode.id: mode for mode in assessment.failure_modes})
    names = ", ".join(mode.id for mode in failing)
    return _paragraphs(
        f"Control {control.id} ({control.framework} {control.edition}): {control.status}. "
        f"{wording.CONTROL_MEANINGS[control.status]}{basis}",
        names and f"It asks only for measurement, which found failures: {names}.",
        "\n".join(f"- {line}" for line in wording.control_lines(control)),
        _heading(assessment),
    )


def chain_state(chain: ChainResult) -> str:
    return "open" if chain.open else "not shown to be open"


def chain_text(assessment: Assessment, chain: ChainResult) -> str:
    steps = [
        f"{place}. {step.failure_mode} ({step.status}): {one_line(step.what_happens)}"
        for place, step in enumerate(chain.steps, 1)
    ]
    return _paragraphs(
        f"Chain {chain.id}: {chain_state(chain)}. {one_line(chain.title)}",
        "\n".join(steps),
        f"Safeguards that could break it: {', '.join(chain.breakers)}." if chain.breakers else "",
        _heading(assessment),
    )


def dropped_text(assessment: Assessment, subject: str) -> str:
    return _paragraphs(
        f"{subject} is no longer assessed. Its earlier status has lapsed.", _heading(assessment)
    )


def report_text(assessment: Assessment) -> str:
    """MISP loses the links between failure modes, techniques and controls, so this repeats them."""
    findings = [
        " ".join([f"- {mode.id} ({mode.severity}): {wording.mode_summary(mode)}", *_links(assessment, mode)])
        for mode in wording.modes_with(assessment, ModeStatus.FAIL)
    ]
    findings += [f"- {_unassigned_line(found)}" for found in wording.unassigned(assessment)]
    unknown = [
        f"Risk unknown, {status}: {', '.join(mode.id for mode in modes)}."
        for status in (ModeStatus.INCONCLUSIVE, ModeStatus.UNTESTED)
        if (modes := wording.modes_with(assessment, status))
    ]
    return _paragraphs(
        f"{_heading(assessment)} Failure modes: {wording.mode_counts(assessment)}.",
        "\n".join(
            f"- {wording.framework_label(framework)}: {wording.control_counts(framework)}"
            for framework in assessment.frameworks
        ),
        "\n".join(["Findings:", "", *findings]) if findings else "",
        *unknown,
        *wording.disclosures(assessment),
        f"{wording.MARK}.",
    )


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
