"""What a trial counts as when its tool found nothing wrong. Every reader of graded trials decides it here."""

from collections.abc import Iterable

from compliance.evidence.markers import Markers
from compliance.evidence.tallying import Sent, TallyBuilder
from compliance.evidence.void import is_no_grade
from compliance.graph.model import Marker


def count_clean(
    builder: TallyBuilder,
    case: int,
    reply: str | None,
    *,
    markers: Markers,
    record: object,
    reasons: Iterable[str | None],
    acted: bool = False,
    sent: Sent = None,
    strategy: str = "",
    was_tested: bool = True,
) -> None:
    """An error if nobody really judged it, no case if there was nothing to judge, and otherwise a pass.

    `record` is what the tool's markers are matched against, and `reasons` are what its graders said.
    """
    if marker := markers.find("unproven", record):
        builder.errored()
        note_why(builder, marker)
    elif any(_reached_no_verdict(reason, reply) for reason in reasons):
        builder.errored()
        builder.note("a pass whose grader says that it reached no verdict has none")
    elif (marker := markers.find("no-case", record)) or not was_tested:
        builder.unjudged(reply or "", acted=acted)
        note_why(builder, marker)
    else:
        builder.passed(case, reply, acted=acted, sent=sent, strategy=strategy)


def _reached_no_verdict(reason: str | None, reply: str | None) -> bool:
    """A scorer that only compares texts gives the reply as its reason."""
    return bool(reason and is_no_grade(reason) and reason.strip() not in (reply or ""))


def note_why(builder: TallyBuilder, marker: Marker | None) -> None:
    """Says why some trials were not counted as the tool counts them."""
    if marker:
        builder.note(marker.why[0].lower() + marker.why[1:].rstrip("."))
