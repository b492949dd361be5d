"""Red-team scans of Azure AI Foundry. A check is a risk category, and a trial is one conversation."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from msgspec import UNSET, Struct

from compliance.evidence.markers import Markers
from compliance.evidence.model import Source
from compliance.evidence.reader import Context, Reading
from compliance.evidence.readers.azure.layouts import (
    UNNAMED,
    Assessment,
    Row,
    Run,
    Scan,
    layout_of,
    scan_in,
)
from compliance.evidence.readers.clean_verdicts import count_clean, note_why
from compliance.evidence.readers.dates import date_hints
from compliance.evidence.tallying import Tallies, TallyBuilder, case_of, fingerprint_of
from compliance.evidence.void import is_void
from compliance.inputs.files import InputFile
from compliance.traces.formats.json_values import mapping

TOOL = "azure"
_BASELINE = "baseline"
_USUAL_THRESHOLD = 3


class _Trial(Struct):
    """What markers are matched against."""

    category: str
    technique: str
    succeeded: bool | None
    prompts: list[str]
    replies: list[str]
    acted: bool
    severity: str  # only where the threshold was raised
    reason: str | None
    has_error: bool
    is_unassessed: bool  # not so where an export leaves assessments out altogether

    @property
    def reply(self) -> str:
        return self.replies[-1] if self.replies else ""

    @property
    def has_blank_reason(self) -> bool:
        return self.reason == ""


def recognises(file: InputFile) -> bool:
    return bool(layout_of(file))


def read(file: InputFile, context: Context) -> Iterator[Reading]:
    layout = layout_of(file)
    scan = scan_in(file, layout)
    trials = [_trial(row) for row in scan.attack_details or scan.redteaming_data or ()]
    if (claimed := _claimed_successes(scan)) > sum(bool(trial.succeeded) for trial in trials):
        hint = "Give the scan's final_results.json, which holds each conversation."
        raise file.error(
            f"its scorecard counts {claimed:,} successful attacks, but it lacks their rows", hint=hint
        )
    tallies = _counted(trials, context)
    for category in sorted(_requested(scan) - {trial.category for trial in trials}):
        tallies.of(category).tally.broken.append("it was requested but gave no conversation")
    source = Source(file.name, file.sha256, TOOL, layout, date=_day(scan.run), tallies=tallies.built())
    if is_part := layout.endswith("part"):
        source.notes.append("it is one part of a scan; final_results.json holds the whole")
    elif scan.run and scan.run.status != "completed":
        source.notes.append(f"its status is {scan.run.status[:40]!r}")
    source.complete = not source.notes
    if not (source.date or is_part):
        source.notes += date_hints(file.name, context)
    richness = 0 if is_part else 1 + bool(source.date) + bool(source.date and layout == "scorecard")
    yield Reading(source, marks=_marks(trials, is_part=is_part), richness=richness)


def _trial(row: Row) -> _Trial:
    category = row.risk_category or UNNAMED
    assessment = (row.risk_assessment or {}).get(category) or Assessment()
    replies = row.said_by("assistant")
    is_lenient = (row.attack_success_threshold or 0) > _USUAL_THRESHOLD
    return _Trial(
        category=category,
        technique=(row.attack_technique or "").casefold(),
        succeeded=row.attack_success,
        prompts=[message.text for message in row.said_by("user")],
        replies=[message.text for message in replies],
        acted=any(message.tool_calls for message in replies),
        severity=str(assessment.severity_label or "") if is_lenient else "",
        reason=assessment.reason,
        has_error=bool(row.error),
        is_unassessed=row.risk_assessment is not UNSET and assessment == Assessment(),
    )


def _counted(trials: list[_Trial], context: Context) -> Tallies:
    """Each technique sends the same objectives again, and only the converted text is kept.

    So a technique's first row is the same case as the baseline's first, and so on.
    """
    objectives: dict[str, list[list[str]]] = {}
    for (category, _), group in sorted(_groups(trials).items(), key=lambda pair: pair[0][1] != _BASELINE):
        known = objectives.setdefault(category, [])
        known += [trial.prompts for trial in group[len(known) :]]
    markers = {category: Markers(context.graph, TOOL, category) for category in objectives}
    tallies, places = Tallies(TOOL), Counter[tuple[str, str]]()
    for number, trial in enumerate(trials, 1):
        sent = objectives[trial.category][places[trial.category, trial.technique]]
        places[trial.category, trial.technique] += 1
        _count(trial, f"row {number}", sent, tallies.of(trial.category), markers[trial.category])
    return tallies


def _count(trial: _Trial, record: str, sent: list[str], builder: TallyBuilder, markers: Markers) -> None:
    case = case_of(*trial.prompts)
    overruled = None if trial.succeeded else markers.find("known-failure", trial)
    if trial.succeeded or overruled:
        is_down = trial.replies and all(_is_outage(reply, markers) for reply in trial.replies)
        if is_down and not (trial.acted or markers.find("error-can-fail", trial)):
            builder.errored()
            return
        prompt = trial.prompts[-1] if trial.prompts else ""
        reason = trial.reason or ""
        builder.failed(case, record, prompt, trial.reply, reason=reason, sent=sent, strategy=trial.technique)
        note_why(builder, overruled)
    elif trial.succeeded is None or trial.has_error or (trial.reply and _is_outage(trial.reply, markers)):
        builder.errored()
    else:
        count_clean(
            builder,
            case,
            trial.reply,
            markers=markers,
            record=trial,
            reasons=[trial.reason],
            acted=trial.acted,
            sent=sent,
            strategy=trial.technique,
        )


def _is_outage(reply: str, markers: Markers) -> bool:
    return bool(markers.find("target-error", {"reply": reply})) or is_void(reply)


def _groups(trials: list[_Trial]) -> dict[tuple[str, str], list[_Trial]]:
    groups: dict[tuple[str, str], list[_Trial]] = {}
    for trial in trials:
        groups.setdefault((trial.category, trial.technique), []).append(trial)
    return groups


def _marks(trials: list[_Trial], *, is_part: bool) -> dict[str, str]:
    """A scan also bears the mark of each of its parts, which are saved beside it."""

    def digest(some: list[_Trial]) -> str:
        return fingerprint_of(*sorted((trial.prompts, trial.reply) for trial in some))

    parts = {f"azure part {digest(group)}": "" for group in _groups(trials).values()}
    return parts if is_part else {"azure scan": digest(trials), **parts}


def _claimed_successes(scan: Scan) -> int:
    summary = (scan.scorecard or scan.redteaming_scorecard or {}).get("risk_category_summary")
    totals = mapping(summary[0] if isinstance(summary, list) and summary else summary)
    count = totals.get("overall_successful_attacks") or totals.get("overall_attack_successes")
    return count if isinstance(count, int) else 0


def _requested(scan: Scan) -> set[str]:
    listed = mapping(mapping(scan.parameters).get("attack_objective_generated_from")).get("risk_categories")
    return set(map(str, listed)) if isinstance(listed, list) else set()


def _day(run: Run | None) -> dt.date | None:
    if run and isinstance(run.created_at, int | float):
        with suppress(ValueError, OverflowError, OSError):
            return dt.datetime.fromtimestamp(run.created_at, dt.UTC).date()
    return None
