"""Where one requirement of a control stands, given the verdicts on failure modes and safeguards."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from compliance.assessment.model import ModeResult, RequirementResult, SafeguardResult
from compliance.assessment.rules.attestations import described
from compliance.assessment.rules.context import Context
from compliance.assessment.rules.statistics import cases_needed
from compliance.assessment.rules.verdicts import said_to_lack
from compliance.common.statuses import Assurance, Basis, Implementation, ModeStatus, RequirementKind, Standing
from compliance.common.text import counted, listed
from compliance.graph.model import Control, Requirement

_STANDING_OF_MODE = {
    ModeStatus.FAIL: Standing.FAILED,
    ModeStatus.INCONCLUSIVE: Standing.INCONCLUSIVE,
    ModeStatus.UNTESTED: Standing.NO_EVIDENCE,
    ModeStatus.PASS: Standing.HOLDS,
    ModeStatus.NOT_APPLICABLE: Standing.NOT_APPLICABLE,
}


class _Outcome(NamedTuple):
    status: Standing
    basis: Basis | None
    reason: str
    accepted: bool = False
    assurance: Assurance | None = None
    partly: bool = False


class RequirementJudge:
    def __init__(
        self, modes: Sequence[ModeResult], safeguards: Sequence[SafeguardResult], context: Context
    ) -> None:
        self.modes = {mode.id: mode for mode in modes}
        self.safeguards = {safeguard.id: safeguard for safeguard in safeguards}
        self.context = context
        self.failing = {mode.id for mode in modes if mode.status is ModeStatus.FAIL}

    def judge_all(self, control: Control) -> tuple[RequirementResult, ...]:
        """A control that is about safeguards does not apply when the system can have none of them."""
        results = tuple(self._judge(need, control) for need in self.context.graph.requirements_of(control))
        safeguards = [each for each in results if not each.kind.is_about_a_mode]
        idle = safeguards and all(each.status is Standing.NOT_APPLICABLE for each in safeguards)
        waived = any(map(self.is_waived, safeguards))
        if control.tests_suffice or not idle or any(self._shows_a_need(each, waived) for each in results):
            return results
        return tuple(
            structs.replace(
                each,
                status=Standing.NOT_APPLICABLE,
                basis=None,
                reason=safeguards[0].reason,
                accepted=False,
                assurance=None,
                partly=False,
            )
            for each in results
        )

    def is_waived(self, result: RequirementResult) -> bool:
        is_idle = result.kind is RequirementKind.HAS and result.status is Standing.NOT_APPLICABLE
        return is_idle and self.safeguards[result.subject].is_waived

    def rulings_behind(self, result: RequirementResult) -> tuple[str, ...]:
        """That no failure is left to treat can rest on a ruling about any failure mode."""
        if result.kind.is_about_a_mode:
            return self.modes[result.subject].rulings
        behind: list[ModeResult | SafeguardResult] = [self.safeguards[result.subject]]
        if result.kind is RequirementKind.TREATS and result.status is Standing.HOLDS:
            behind += (mode for mode in self.modes.values() if mode.id not in self.failing)
        return tuple(f"{each.title}: {sentence}" for each in behind for sentence in each.rulings)

    def _shows_a_need(self, result: RequirementResult, waived: bool) -> bool:
        """A failure outweighs both a waiver and a capability that the system is said to lack."""
        if not result.kind.is_about_a_mode or self.modes[result.subject].status is not ModeStatus.FAIL:
            return False
        return waived or bool(
            self.context.lacking(self.context.graph.failure_modes[result.subject].applies_when)
        )

    def _judge(self, requirement: Requirement, control: Control) -> RequirementResult:
        outcome = self._outcome(requirement, control)
        accepted = outcome.accepted or self.context.is_accepted(control.id)
        holds = outcome.status is Standing.HOLDS
        by_word = Assurance.STATED if outcome.basis is Basis.ATTESTED else None
        return RequirementResult(
            kind=requirement.kind,
            subject=requirement.subject,
            why=requirement.why,
            status=outcome.status,
            basis=outcome.basis if holds or outcome.status is Standing.FAILED else None,
            reason=outcome.reason,
            accepted=accepted and outcome.status is Standing.FAILED,
            assurance=(outcome.assurance or by_word) if holds else None,
            partly=outcome.partly,
        )

    def _outcome(self, requirement: Requirement, control: Control) -> _Outcome:
        subject = requirement.subject
        fails = requirement.kind is RequirementKind.RESISTS and subject in self.failing
        if (lacking := self.context.lacking(requirement.applies_when)) and not fails:
            reason = f"{said_to_lack(lacking)}."
            return _Outcome(Standing.NOT_APPLICABLE, None, reason)
        match requirement.kind:
            case RequirementKind.RESISTS | RequirementKind.MEASURES if self.modes[subject].shown_by:
                return self._has_no_finding(self.modes[subject], requirement.kind)
            case RequirementKind.RESISTS:
                return self._resists(self.modes[subject])
            case RequirementKind.MEASURES:
                return self._measures(self.modes[subject])
            case RequirementKind.HAS:
                return self._has(self.safeguards[subject], control.tests_suffice)
        return self._treats(self.safeguards[subject])

    def _resists(self, mode: ModeResult) -> _Outcome:
        if mode.status is ModeStatus.PASS and not mode.resisted:
            short = listed([each.aspect for each in mode.coverage if each.cases_needed], 6)
            reason = f"Its tests pass, but these aspects have too few clean cases: {short}."
            return _Outcome(Standing.INCONCLUSIVE, None, reason, partly=True)
        return _Outcome(_STANDING_OF_MODE[mode.status], mode.basis, mode.reasons[0], mode.accepted)

    def _has_no_finding(self, mode: ModeResult, kind: RequirementKind) -> _Outcome:
        """Where cases cannot measure a mode, findings count against it and safeguards stand in for it."""
        found = mode.status is ModeStatus.FAIL or mode.open_findings or mode.failed_cases
        unsettled = found and mode.status is not ModeStatus.PASS and kind is RequirementKind.RESISTS
        if unsettled or mode.status is ModeStatus.NOT_APPLICABLE:
            return self._resists(mode)
        return _Outcome(Standing.NOT_APPLICABLE, None, "Cases cannot measure it, so its safeguards stand in.")

    def _measures(self, mode: ModeResult) -> _Outcome:
        if mode.status in (ModeStatus.NOT_APPLICABLE, ModeStatus.UNTESTED):
            return _Outcome(_STANDING_OF_MODE[mode.status], None, mode.reasons[0])
        needed = cases_needed(0, mode.tolerance, self.context.project.policy.confidence)
        reason = f"It has {counted(mode.sound_cases, 'usable case')}, and a measurement needs {needed:,}."
        if not self.context.targets_confirmed:
            reason += " The target names are not confirmed."
        if not mode.measured:
            return _Outcome(Standing.INCONCLUSIVE, None, reason)
        tested = any(rate.sound_cases >= needed and not rate.from_traces for rate in mode.checks)
        observed = any(rate.sound_cases and rate.from_traces and not rate.heuristic for rate in mode.checks)
        basis = Basis.OBSERVED if observed and not tested else Basis.TESTED
        return _Outcome(Standing.HOLDS, Basis.ATTESTED if mode.basis is Basis.ATTESTED else basis, reason)

    def _has(self, safeguard: SafeguardResult, tests_suffice: bool) -> _Outcome:
        is_enough = not safeguard.needs_signature and (tests_suffice or safeguard.basis is Basis.OBSERVED)
        if safeguard.status is Standing.HOLDS and not is_enough:
            return _attested(safeguard)
        partial = safeguard.implementation is Implementation.PARTIAL
        return _Outcome(
            status=safeguard.status,
            basis=safeguard.basis,
            reason=safeguard.reasons[0],
            accepted=self.context.is_accepted(safeguard.id),
            assurance=safeguard.assurance,
            partly=partial and safeguard.status is Standing.INCONCLUSIVE,
        )

    def _treats(self, process: SafeguardResult) -> _Outcome:
        failing = [mode for mode in self.modes.values() if mode.status is ModeStatus.FAIL]
        if untreated := [mode for mode in failing if not (mode.accepted or mode.planned)]:
            names = listed([mode.title for mode in untreated], len(untreated))
            return _Outcome(
                Standing.FAILED, untreated[0].basis, f"No current plan or acceptance for {names}."
            )
        if process.status is Standing.FAILED:
            return self._has(process, tests_suffice=False)
        measured = any(mode.measured for mode in self.modes.values())
        attested = process.status is Standing.HOLDS and _attested(process).status is Standing.HOLDS
        if measured and attested:
            treated = f"Each of {counted(len(failing), 'failing mode')} has a plan or an acceptance"
            reason = f"{treated if failing else 'No failure mode fails'}, and a risk process is attested."
            return _Outcome(Standing.HOLDS, Basis.ATTESTED, reason, assurance=process.assurance)
        missing = ["no failure mode is measured"] * (not measured)
        missing += [f"no risk process is attested ({process.id})"] * (not attested)
        started = bool(failing) or process.status is not Standing.NO_EVIDENCE
        status = Standing.INCONCLUSIVE if started else Standing.NO_EVIDENCE
        return _Outcome(status, None, f"So far {' and '.join(missing)}.")


def _attested(safeguard: SafeguardResult) -> _Outcome:
    """For a safeguard that holds, where neither passing tests nor an unsigned claim are enough."""
    signed = next((each for each in safeguard.attestations if each.valid and each.assurance), None)
    if signed and safeguard.implementation and safeguard.implementation.is_in_place:
        return _Outcome(Standing.HOLDS, Basis.ATTESTED, described(signed), assurance=safeguard.assurance)
    shown = "Its tests pass" if safeguard.basis is Basis.TESTED else "It is declared"
    if safeguard.needs_signature:
        shown = "Results that nobody signed say so"
    return _Outcome(
        Standing.INCONCLUSIVE, None, f"{shown}, but this control also needs it attested.", partly=True
    )
