"""What a pass, a safeguard or a met control rests on."""

from collections.abc import Iterator, Mapping

from compliance.assessment.model import ControlResult, ModeResult, RunResult, SafeguardResult
from compliance.common.statuses import (
    Basis,
    Implementation,
    ModeStatus,
    Soundness,
    Standing,
)

_STANDINGS = {
    Standing.FAILED: "Not in place",
    Standing.INCONCLUSIVE: "Inconclusive",
    Standing.NO_EVIDENCE: "Not attested",
    Standing.HOLDS: "In place",
    Standing.NOT_APPLICABLE: "Not applicable",
}
_ATTESTED_AS = {
    (Standing.FAILED, Implementation.PLANNED): "Only planned",
    (Standing.INCONCLUSIVE, Implementation.PARTIAL): "Partly in place",
    (Standing.HOLDS, Implementation.INHERITED): "Inherited",
    (Standing.NOT_APPLICABLE, Implementation.NOT_APPLICABLE): "Said not to apply",
}


def standing(mode: ModeResult) -> str:
    """Its status, but a pass that does not show resistance has a name of its own."""
    return "partial" if mode.status is ModeStatus.PASS and not mode.resisted else mode.status.value


def safeguard_word(safeguard: SafeguardResult) -> str:
    if safeguard.needs_signature and not any(each.valid for each in safeguard.attestations):
        return "Shown, but unsigned"
    attested = safeguard.implementation and _ATTESTED_AS.get((safeguard.status, safeguard.implementation))
    return attested or _STANDINGS[safeguard.status]


def usable_runs(mode: ModeResult) -> list[RunResult]:
    """The largest run of each check whose clean cases count."""
    largest: dict[str, RunResult] = {}
    for run in sorted(mode.runs, key=lambda run: -run.cases):
        if run.soundness is Soundness.SOUND and run.cases and not run.heuristic:
            largest.setdefault(run.check, run)
    return list(largest.values())


def examined(
    control: ControlResult, modes: Mapping[str, ModeResult], safeguards: Mapping[str, SafeguardResult]
) -> list[str]:
    """The files, documents and attestations behind the requirements that hold."""
    found: list[str] = []
    for each in control.requirements:
        if each.status is Standing.HOLDS and each.kind.is_about_a_mode:
            runs = modes[each.subject].runs
            found += (run.source for run in runs if run.soundness is Soundness.SOUND and not run.heuristic)
        elif each.status is Standing.HOLDS:
            found += _behind(safeguards[each.subject])
    return list(dict.fromkeys(found))


def _behind(safeguard: SafeguardResult) -> Iterator[str]:
    signed = [each for each in safeguard.attestations if each.valid and each.attestation.in_place]
    if safeguard.basis is not Basis.ATTESTED or not signed:
        kind = {Basis.TESTED: "tests", Basis.OBSERVED: "traces"}.get(safeguard.basis or Basis.ATTESTED)
        yield f"{kind or 'a record'} of “{safeguard.title}”"
    if latest := max(signed, key=lambda each: each.attestation.date, default=None):
        yield from (document.path for document in latest.documents)
        yield f"the word of {latest.attestation.by} ({latest.attestation.date})"
