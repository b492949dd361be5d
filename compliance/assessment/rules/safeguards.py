"""Whether each safeguard is in place. Whatever speaks against one outweighs whatever speaks for it."""

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from compliance.assessment.model import AttestationResult, SafeguardResult
from compliance.assessment.rules.attestations import described, shortcoming
from compliance.assessment.rules.context import Context
from compliance.assessment.rules.runs import CheckRun
from compliance.assessment.rules.verdicts import said_to_lack
from compliance.common.statuses import Assurance, Basis, Implementation, Soundness, Standing
from compliance.common.text import counted
from compliance.graph.model import Safeguard
from compliance.project.model import Attestation
from compliance.project.placeholders import is_placeholder, is_unfilled
from compliance.traces.observations import observe
from compliance.traces.usage import ToolUsage

MOST_REASONS = 6


class _Sign(NamedTuple):
    """What one trace observation, test run or attestation says of a safeguard."""

    standing: Standing
    basis: Basis
    reason: str
    date: dt.date | None
    blocks: bool = False  # no attestation outweighs it
    assurance: Assurance | None = None  # of a sign that it holds
    attestation: Attestation | None = None
    unsigned: bool = False  # a result that is only someone's word, with no name to it


def assess_safeguards(
    runs: Sequence[CheckRun],
    attestations: Sequence[AttestationResult],
    rulings: Mapping[str, tuple[str, ...]],
    context: Context,
) -> tuple[SafeguardResult, ...]:
    counting = [run for run in runs if run.counts]
    observed = list(_observations(counting, context))
    newest_first = sorted(
        attestations, key=lambda result: (result.attestation.date, repr(result.attestation)), reverse=True
    )
    results = []
    for safeguard in context.safeguards.values():
        own = [result for result in newest_first if result.attestation.safeguard == safeguard.id]
        signs = [
            *(sign for subject, sign in observed if subject == safeguard.id),
            *(
                _from_test(run, safeguard, context)
                for run in counting
                if safeguard.id in run.tally.safeguards
            ),
            *_from_attestations(own, context.as_of),
        ]
        results.append(_result(safeguard, signs, own, rulings.get(safeguard.id, ()), context))
    return tuple(results)


def _conclude(
    safeguard: Safeguard, signs: list[_Sign], context: Context
) -> tuple[Standing, _Sign | None, list[str]]:
    """The status, the sign that decides it, and the reasons."""
    against, doubtful, support, waived = (
        [sign for sign in signs if sign.standing is standing]
        for standing in (Standing.FAILED, Standing.INCONCLUSIVE, Standing.HOLDS, Standing.NOT_APPLICABLE)
    )
    support.sort(key=lambda sign: (list(Basis).index(sign.basis), sign.unsigned, sign.attestation is None))
    lacking, needed = context.lacking(safeguard.applies_when), context.project.policy.min_assurance
    is_shown_to_fail = any(sign.blocks or sign.basis is not Basis.ATTESTED for sign in against)
    if is_shown_to_fail or (against and not lacking):
        overruled = [f"{sign.reason.removesuffix('.')}, but that is overruled." for sign in support + waived]
        return Standing.FAILED, against[0], [*(sign.reason for sign in against), *overruled]
    if lacking:
        reason = f"{said_to_lack(lacking)}."
        return Standing.NOT_APPLICABLE, None, [reason]
    if any(sign.blocks for sign in signs):
        return Standing.INCONCLUSIVE, None, [sign.reason for sign in doubtful]
    if waived:
        return Standing.NOT_APPLICABLE, waived[0], [waived[0].reason]
    if enough := [sign for sign in support if sign.assurance and sign.assurance.rank >= needed.rank]:
        return Standing.HOLDS, enough[0], [sign.reason for sign in (*enough, *support) if sign.reason]
    if support:
        reason = f"Its assurance is {_best_assurance(support)}, and the policy asks for {needed}."
        return Standing.INCONCLUSIVE, None, [reason, *(sign.reason for sign in support)]
    if doubtful:
        return Standing.INCONCLUSIVE, None, [sign.reason for sign in doubtful]
    return Standing.NO_EVIDENCE, None, ["Nothing attests or shows it."]


def _best_assurance(signs: Sequence[_Sign]) -> Assurance | None:
    return max(
        (sign.assurance for sign in signs if sign.assurance), key=lambda level: level.rank, default=None
    )


def _result(
    safeguard: Safeguard,
    signs: list[_Sign],
    attestations: list[AttestationResult],
    rulings: tuple[str, ...],
    context: Context,
) -> SafeguardResult:
    status, deciding, reasons = _conclude(safeguard, signs, context)
    shown = [sign for sign in signs if sign.standing is Standing.HOLDS and not sign.attestation]
    in_force = next((sign.attestation for sign in signs if sign.attestation), None)
    return SafeguardResult(
        id=safeguard.id,
        title=safeguard.title,
        kind=safeguard.kind,
        status=status,
        basis=deciding.basis if deciding else None,
        reasons=tuple(dict.fromkeys(reasons))[:MOST_REASONS],
        date=deciding.date if deciding else None,
        description=safeguard.description,
        evidence=safeguard.evidence,
        question=safeguard.question,
        mitigates=tuple(link.id for link in safeguard.mitigates),
        controls=context.controls_by_subject.get(safeguard.id, ()),
        attestations=tuple(attestations),
        assurance=_best_assurance(signs) if status is Standing.HOLDS else None,
        implementation=in_force.implementation if in_force else None,
        how=in_force.how if in_force and in_force.how and not is_unfilled(in_force.how) else "",
        open_questions=tuple(sign.reason for sign in signs if sign.standing is Standing.NO_EVIDENCE),
        rulings=rulings,
        needs_signature=status is Standing.HOLDS and bool(shown) and all(sign.unsigned for sign in shown),
    )


def _observations(runs: Sequence[CheckRun], context: Context) -> Iterator[tuple[str, _Sign]]:
    by_source: dict[int, list[CheckRun]] = {}
    for run in runs:
        if run.source.usage and run.tally.from_traces:
            by_source.setdefault(id(run.source), []).append(run)
    seen, sound, dates = ToolUsage(), ToolUsage(), []
    for source_runs in by_source.values():
        usage = source_runs[0].source.usage or ToolUsage()
        seen.add(usage)
        if context.targets_confirmed and all(run.is_sound for run in source_runs):
            sound.add(usage)
        dates += [run.date for run in source_runs if run.date]
    for found in observe(context.project.agent, seen, sound):
        standing = {True: Standing.HOLDS, False: Standing.FAILED, None: Standing.NO_EVIDENCE}[found.holds]
        basis = Basis.ATTESTED if found.declared else Basis.OBSERVED
        level = Assurance.STATED if found.declared else Assurance.DOCUMENTED
        sign = _Sign(standing, basis, found.reason, max(dates, default=None))
        yield found.safeguard, sign._replace(assurance=level) if found.holds else sign


def _from_test(run: CheckRun, safeguard: Safeguard, context: Context) -> _Sign:
    """No test can show how an organisation behaves, so a result that claims to is someone's word."""
    basis = Basis.ATTESTED if safeguard.kind == "organisational" else run.basis

    def sign(standing: Standing, reason: str, blocks: bool = False) -> _Sign:
        return _Sign(standing, basis, f"{run.name} {reason}.", run.date, blocks)

    if run.failed_cases and run.tally.heuristic and not run.confirmed:
        return sign(Standing.INCONCLUSIVE, "has flags to confirm or dismiss", blocks=True)
    if run.failed_cases:
        return sign(Standing.FAILED, f"has {counted(run.failed_cases, 'failure')}", blocks=True)
    if not run.is_sound:
        broken = run.soundness is Soundness.BROKEN
        return sign(Standing.INCONCLUSIVE, f"does not count: {'; '.join(run.problems)}", blocks=broken)
    if not run.enters_bound or not run.cases:
        return sign(Standing.INCONCLUSIVE, "found nothing, which is no proof")
    if not context.targets_confirmed:
        return sign(Standing.INCONCLUSIVE, "passed, but the target names are not confirmed")
    dismissed = len(run.tally.failed) - len(run.failures)
    despite = f", apart from {counted(dismissed, 'dismissed failure')}" if dismissed else ""
    passed = sign(Standing.HOLDS, f"passed {counted(run.cases, 'case')}{despite}")
    if run.tally.self_reported or basis is Basis.ATTESTED:
        return passed._replace(assurance=Assurance.STATED, unsigned=True)
    return passed._replace(assurance=Assurance.DOCUMENTED)


def _from_attestations(newest_first: Sequence[AttestationResult], as_of: dt.date) -> Iterator[_Sign]:
    """An admission never lapses. Only a later attestation replaces it, and not one that is void.

    One that has merely expired does replace it, and then leaves the safeguard inconclusive.
    """
    signed = [each for each in newest_first if not is_placeholder(each.attestation.by)]
    able_to_replace = (
        each.attestation
        for each in signed
        if each.valid or each.attestation.is_admission or (each.lapses and each.lapses < as_of)
    )
    latest = max((entry.date for entry in able_to_replace if entry.date <= as_of), default=dt.date.min)
    admissions = [
        sign
        for each in newest_first
        if (sign := _admission(each.attestation)) and each.attestation.date >= latest
    ]
    if admissions:
        yield from sorted(admissions, key=lambda sign: sign.standing is not Standing.FAILED)
        return
    newest = next((each.attestation for each in newest_first if each.attestation.date == latest), None)
    admitted = max(
        (each.attestation.date for each in newest_first if each.attestation.is_admission), default=None
    )
    for result in newest_first:
        entry = result.attestation
        if admitted and entry.date <= admitted:
            break
        if not result.valid:
            reason = f"The attestation by {entry.by} of {entry.date} does not hold: {result.problem}."
            yield _Sign(Standing.INCONCLUSIVE, Basis.ATTESTED, reason, entry.date)
        elif entry.in_place:
            yield _Sign(
                Standing.HOLDS,
                Basis.ATTESTED,
                described(result),
                entry.date,
                assurance=result.assurance,
                attestation=entry,
            )
        elif entry is newest:
            reason = (
                f"{entry.by} attested on {entry.date} that it does not apply: {entry.reason.rstrip('.')}."
            )
            yield _Sign(Standing.NOT_APPLICABLE, Basis.ATTESTED, reason, entry.date, attestation=entry)


def _admission(entry: Attestation) -> _Sign | None:
    said = f"{entry.by} attested on {entry.date} that it is"
    due = f", and due by {entry.due}" if entry.due else ""
    reason = {
        Implementation.NOT_IN_PLACE: f"{said} not in place.",
        Implementation.PLANNED: f"{said} only planned{due}.",
        Implementation.PARTIAL: f"{said} partly in place{due}.",
    }.get(entry.implementation) or shortcoming(entry)
    partial = entry.implementation is Implementation.PARTIAL
    standing = Standing.INCONCLUSIVE if partial else Standing.FAILED
    return _Sign(standing, Basis.ATTESTED, reason, entry.date, partial, attestation=entry) if reason else None
