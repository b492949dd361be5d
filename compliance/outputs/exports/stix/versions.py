"""How a bundle follows those of earlier assessments."""

import datetime as dt
from collections.abc import Sequence

from compliance.assessment.model import Assessment
from compliance.common.errors import InputError
from compliance.common.statuses import ModeStatus
from compliance.outputs.exports.encoding import system_key
from compliance.outputs.exports.stix.knowledge import (
    ORIGIN,
    start_of,
)
from compliance.outputs.wording import modes_with, system_name


def check_history(assessment: Assessment, previous: Sequence[Assessment]) -> None:
    for earlier in previous:
        if system_key(earlier) != system_key(assessment):
            raise InputError(
                f"is an assessment of {_described(earlier)}, not of {_described(assessment)}",
                "--previous",
                "Keep system.name and report.organisation in gapgraph.yaml the same between assessments.",
            )
        if earlier.as_of > assessment.as_of:
            raise InputError(
                f"is dated {earlier.as_of}, after the assessment to export ({assessment.as_of})",
                "--previous",
                "Swap the two files.",
            )


def _described(assessment: Assessment) -> str:
    organisation = assessment.report.organisation
    return repr(system_name(assessment)) + (f" at {organisation!r}" if organisation else "")


def version_time(
    assessment: Assessment, previous: Sequence[Assessment], asked: dt.datetime | None
) -> dt.datetime:
    """An assessment has a day but no time, and a platform ignores a version no later than its own."""
    day = start_of(assessment.as_of)
    if asked is None:
        same_day = sum(earlier.as_of == assessment.as_of and earlier != assessment for earlier in previous)
        return day + dt.timedelta(seconds=same_day)
    # The assessment's day is a local one, which can start up to 14 hours before the day in UTC.
    if asked < day - dt.timedelta(hours=14):
        raise InputError(f"is before the day of the assessment ({assessment.as_of})", "--modified")
    return max(asked, ORIGIN)


def last_failed(assessment: Assessment, previous: Sequence[Assessment]) -> dict[str, dt.date]:
    """For each failure mode that failed earlier, the last day on which it did."""
    failures = [
        (earlier.as_of, mode.id) for earlier in previous for mode in modes_with(earlier, ModeStatus.FAIL)
    ]
    if baseline := assessment.changes:
        failures += [
            (baseline.old_as_of, change.id)
            for change in baseline.changes
            if change.kind == "failure-mode" and change.old_status == ModeStatus.FAIL
        ]
    return {mode: day for day, mode in sorted(failures)}
