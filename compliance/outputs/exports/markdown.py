"""A summary for a pull request comment or a job summary. It quotes no excerpt: comments are widely read."""

import re
from collections.abc import Iterable, Sequence

from compliance.assessment.model import Assessment, ModeResult
from compliance.common.statuses import ControlStatus, ModeStatus
from compliance.common.text import counted
from compliance.outputs import wording
from compliance.outputs.exports.encoding import inline_markdown

MOST_CHARACTERS = 65_000  # GitHub refuses a comment of more than 65,536
MOST_STEPS = 5
# Places where a forge would make a link, a mention, a reference or an emoji out of plain words.
_LINKABLE = re.compile(r"(?<=@)|(?<=[#!])(?=\d)|(?<=:)(?=//|[a-z_+-]+:)|(?<=www)(?=\.)", re.IGNORECASE)
_WORD_JOINER = "&#8288;"


def render_markdown(assessment: Assessment) -> bytes:
    most_rows = 128
    while len(page := _page(assessment, most_rows)) > MOST_CHARACTERS and most_rows > 1:
        most_rows //= 2
    return page.encode()


def _text(text: str, most: int = 600) -> str:
    return _LINKABLE.sub(_WORD_JOINER, inline_markdown(text, most))


def _table(header: Sequence[str], rows: Sequence[Sequence[str]], most_rows: int) -> str:
    if not rows:
        return ""
    lines = [header, ["---"] * len(header), *([_text(cell) for cell in row] for row in rows[:most_rows])]
    table = "\n".join(f"| {' | '.join(line)} |" for line in lines)
    left_out = len(rows) - most_rows
    return f"{table}\n\nThe report lists {left_out:,} more." if left_out > 0 else table


def _section(title: str, body: str) -> str:
    return body and f"### {title}\n\n{body}"


def _folded(title: str, count: int, body: str) -> str:
    return body and f"<details>\n<summary>{title} ({count})</summary>\n\n{body}\n\n</details>"


def _page(assessment: Assessment, most_rows: int) -> str:
    blocks = [
        f"<!-- {wording.MARK} -->",
        f"## Gap assessment of {_text(wording.system_label(assessment))} ({assessment.as_of})",
        f"**Failure modes:** {wording.mode_counts(assessment)}.",
        f"**Ledger:** {wording.ledger_line(assessment.ledger)}" if assessment.ledger else "",
        _counts(assessment),
        _caveats(assessment, most_rows),
        _changes(assessment, most_rows),
        _section("Failing", _modes(wording.modes_with(assessment, ModeStatus.FAIL), most_rows)),
        *_outside_the_verdicts(assessment, most_rows),
        _section("Next steps", _steps(assessment)),
        *_controls(assessment, most_rows),
        *_other_modes(assessment, most_rows),
        f"<sub>{wording.MARK} from {counted(len(assessment.sources), 'source')}. "
        "Only “pass” and “met” are positive results. "
        f"{_text(wording.credit(assessment.frameworks), 2000)}</sub>",
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _counts(assessment: Assessment) -> str:
    rows = [
        [
            wording.framework_label(framework),
            *(str(framework.counts.get(status, 0)) for status in ControlStatus),
        ]
        for framework in assessment.frameworks
    ]
    return _table(["Controls", *(status.replace("-", " ") for status in ControlStatus)], rows, len(rows))


def _caveats(assessment: Assessment, most_rows: int) -> str:
    notes = wording.notes_beside_the_ledger(assessment)
    if len(notes) > most_rows:
        notes[most_rows:] = [f"The report lists {len(notes) - most_rows:,} more."]
    return "\n".join(f"- **Note:** {_text(note)}" for note in notes)


def _outside_the_verdicts(assessment: Assessment, most_rows: int) -> Iterable[str]:
    rows = [[each.check, each.severity, f"{each.failures:,}"] for each in wording.unassigned(assessment)]
    yield _section(
        "Failures that reach no verdict", _table(["Check", "Severity", "Failures"], rows, most_rows)
    )
    rows = [[each.kind, wording.doubt_line(each)] for each in assessment.doubts]
    yield _section("Doubts", _table(["Kind", "What could hide a failure"], rows, most_rows))
    rows = [
        [wording.ruling_line(each), ", ".join((*each.failure_modes, *each.safeguards))]
        for each in wording.rulings_in_effect(assessment)
    ]
    yield _section("Rulings", _table(["Ruling", "Bears on"], rows, most_rows))


def _changes(assessment: Assessment, most_rows: int) -> str:
    if not (comparison := assessment.changes):
        return ""
    rows = [
        [
            each.direction,
            each.id,
            f"{each.old_status or 'absent'} → {each.new_status or 'absent'}",
            each.detail,
        ]
        for each in sorted(comparison.changes, key=lambda change: change.direction != "worse")
    ]
    body = _table(["Change", "Subject", "Status", "Detail"], rows, most_rows) or "No verdict changed."
    return _section(
        f"Since {comparison.old_as_of}: {counted(len(comparison.regressions), 'regression')}", body
    )


def _modes(modes: Iterable[ModeResult], most_rows: int) -> str:
    rows = [
        [
            mode.id,
            _severity(mode),
            " ".join([_evidence(mode), *wording.mode_notes(mode)]),
            wording.some(mode.controls, 6, "the report", ", "),
        ]
        for mode in modes
    ]
    return _table(["Failure mode", "Severity", "Evidence", "Controls"], rows, most_rows)


def _severity(mode: ModeResult) -> str:
    return f"{mode.severity}, risk accepted" if wording.is_accepted_failure(mode) else mode.severity


def _evidence(mode: ModeResult) -> str:
    figures = wording.mode_figures(mode)
    if mode.status is ModeStatus.INCONCLUSIVE or not figures:
        return " ".join(mode.reasons) or figures
    checks = list(dict.fromkeys(run.check for run in mode.runs if run.fails_mode))
    return f"{figures} Found by {wording.some(checks, 2, 'the report', ', ')}." if checks else figures


def _steps(assessment: Assessment) -> str:
    steps = enumerate(assessment.plan[:MOST_STEPS], 1)
    shown = "\n".join(f"{place}. {_text(step.title)}" for place, step in steps)
    rest = f"\n\n{MOST_STEPS} of {len(assessment.plan):,} steps. `gapgraph plan --all` gives them all."
    return shown + rest if assessment.plan[MOST_STEPS:] else shown


def _controls(assessment: Assessment, most_rows: int) -> Iterable[str]:
    for title, statuses in (
        ("Controls with a gap or an accepted risk", (ControlStatus.GAP, ControlStatus.ACCEPTED)),
        ("Controls that are partial or inconclusive", (ControlStatus.PARTIAL, ControlStatus.INCONCLUSIVE)),
    ):
        rows = [
            [
                f"{each.id} {each.title}",
                each.status,
                " ".join([each.reason, wording.scope(each), *wording.ruling_lines(each.rulings)]),
            ]
            for each in assessment.controls
            if each.status in statuses
        ]
        yield _folded(title, len(rows), _table(["Control", "Status", "Why"], rows, most_rows))


def _other_modes(assessment: Assessment, most_rows: int) -> Iterable[str]:
    for title, status in (("Inconclusive", ModeStatus.INCONCLUSIVE), ("Passing", ModeStatus.PASS)):
        modes = wording.modes_with(assessment, status)
        yield _folded(f"{title} failure modes", len(modes), _modes(modes, most_rows))
    untested = [[mode.id, mode.severity] for mode in wording.modes_with(assessment, ModeStatus.UNTESTED)]
    yield _folded(
        "Untested failure modes", len(untested), _table(["Failure mode", "Severity"], untested, most_rows)
    )
