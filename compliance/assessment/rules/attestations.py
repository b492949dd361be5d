"""Whether an attestation holds, and the level of assurance that it declares."""

import datetime as dt
import re
from collections.abc import Container, Iterator, Mapping

from compliance.assessment.model import AttestationResult, DocumentResult
from compliance.common.statuses import Assurance, Implementation
from compliance.common.text import counted, listed, percent
from compliance.project.model import MOST_EXCEPTIONS, Attestation, Policy
from compliance.project.placeholders import is_placeholder

LONGEST_LIFE = dt.timedelta(days=3 * 365 + 1)
SHORTEST_PERIOD = dt.timedelta(days=89)  # 90 days, with the first and the last


def faults_in(entry: Attestation) -> Iterator[str]:
    """What makes an attestation bad input, wherever it was written."""
    if entry.expires and entry.expires < entry.date:
        yield "the attestation expires before its date"
    if entry.in_place != entry.implementation.is_in_place:
        yield f"`in_place` contradicts the status {entry.status}; leave it out"
    if entry.status is Implementation.NOT_APPLICABLE and not entry.reason.strip():
        yield "a safeguard that is not applicable needs a `reason`"
    if entry.status is Implementation.INHERITED and not entry.supplier.strip():
        yield "an inherited safeguard needs a `supplier`"
    if (operation := entry.operation) and operation.end < operation.start:
        yield "the period of operation ends before it starts"
    if operation and not operation.exceptions <= operation.sample <= operation.population:
        yield "the sample must be within the population, and its exceptions within the sample"


def judge_attestation(
    entry: Attestation,
    hashes: Mapping[str, str | None],
    policy: Policy,
    as_of: dt.date,
    backing_nothing: Container[str],
) -> AttestationResult:
    documents = tuple(
        DocumentResult(path, None if _is_all(path) else hashes.get(path)) for path in entry.documents
    )
    life = (
        dt.timedelta(policy.max_attestation_age_days) if entry.expires is None else entry.expires - entry.date
    )
    lapses = entry.date + min(life, LONGEST_LIFE, dt.date.max - entry.date)
    if problem := next(_problems(entry, documents, lapses, as_of), ""):
        return AttestationResult(entry, documents, valid=False, problem=problem, lapses=lapses)
    documented = any(document.path not in backing_nothing for document in documents)
    level = _assurance(entry, documented, as_of)
    if entry.status is Implementation.NOT_APPLICABLE and not _backs_a_waiver(level, policy):
        problem = f"its assurance is {level}, and the policy asks for {policy.min_assurance}"
        return AttestationResult(entry, documents, valid=False, problem=problem, lapses=lapses)
    assurance = level if entry.in_place else None
    return AttestationResult(entry, documents, valid=True, assurance=assurance, lapses=lapses)


def _is_all(path: str) -> bool:
    """`.` and `..` point at nothing in particular, and change with each report that is written."""
    return not path.strip("./\\")


def _backs_a_waiver(level: Assurance, policy: Policy) -> bool:
    """Saying that a safeguard is needless must be no easier than saying that it is there."""
    return level.rank >= min(policy.min_assurance.rank, Assurance.REVIEWED.rank)


def _problems(
    entry: Attestation, documents: tuple[DocumentResult, ...], lapses: dt.date, as_of: dt.date
) -> Iterator[str]:
    if is_placeholder(entry.by):
        yield f"“{entry.by}” is no name or role"
    if entry.date > as_of:
        yield "it is dated after the day of the assessment"
    if lapses < as_of:
        if lapses == entry.expires:
            yield f"it expired on {entry.expires}"
        elif lapses - entry.date == LONGEST_LIFE:
            yield "it is over three years old"
        else:
            yield f"it has no expiry and is over {counted((lapses - entry.date).days, 'day')} old"
    if whole := [path for path in entry.documents if _is_all(path)]:
        yield f"its document “{whole[0]}” names no file or folder of documents"
    if missing := [document.path for document in documents if document.sha256 is None]:
        yield f"its document {listed(missing)} is missing or empty"
    if entry.status is Implementation.INHERITED and is_placeholder(entry.supplier):
        yield "it names no supplier"
    if entry.status is Implementation.NOT_APPLICABLE and is_placeholder(entry.reason):
        yield "it gives no reason"


def shortcoming(entry: Attestation) -> str:
    """What its own review or sample found against a safeguard that is said to be in place."""
    if (review := entry.review) and not review.effective:
        return f"{review.by} reviewed it on {review.date} and found it not effective."
    if (operation := entry.operation) and operation.has_too_many_exceptions:
        found = f"{operation.exceptions:,} of {operation.sample:,} sampled"
        return f"It did not work in {found}, which is over {percent(MOST_EXCEPTIONS)}."
    return ""


def _assurance(entry: Attestation, documented: bool, as_of: dt.date) -> Assurance:
    if not documented:
        return Assurance.STATED
    review, operation = entry.review, entry.operation
    if (
        review is None
        or is_placeholder(review.by)
        or is_placeholder(review.conclusion)
        or _is_same_person(review.by, entry.by)
        or not _is_recent(review.date, as_of)
    ):
        return Assurance.DOCUMENTED
    if operation and operation.end - operation.start >= SHORTEST_PERIOD and _is_recent(operation.end, as_of):
        return Assurance.OPERATING
    return Assurance.REVIEWED


def _is_recent(date: dt.date, as_of: dt.date) -> bool:
    return dt.timedelta() <= as_of - date <= LONGEST_LIFE


def _is_same_person(one: str, other: str) -> bool:
    """Whether each word of one name is in the other, whole or as an initial."""
    first, second = (re.findall(r"[^\W_]+", name.casefold()) for name in (one, other))
    return any(
        all(any(word in (each, each[0]) for each in longer) for word in shorter)
        for shorter, longer in ((first, second), (second, first))
    )


def described(result: AttestationResult) -> str:
    """One sentence on an attestation that holds."""
    entry, level = result.attestation, result.assurance or Assurance.STATED
    supplier = f", as inherited from {entry.supplier}" if entry.status is Implementation.INHERITED else ""
    text = f"Attested by {entry.by} on {entry.date}{supplier}"
    if entry.review and level.rank >= Assurance.REVIEWED.rank:
        text += f"; reviewed by {entry.review.by} on {entry.review.date}"
    if operation := entry.operation:
        sample = f"{counted(operation.exceptions, 'exception')} in a sample of {operation.sample:,}"
        text += f"; {sample} out of {operation.population:,}, from {operation.start} to {operation.end}"
    return f"{text}."
