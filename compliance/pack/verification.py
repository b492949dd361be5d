"""What `verify` found, and the conclusion and cautions that follow from it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct, field

from compliance.assessment.model import Assessment, Ledger
from compliance.common.text import counted, listed
from compliance.evidence.model import Doubt
from compliance.outputs import wording
from compliance.pack.differences import ChangedVerdict

_VERBS = {"hashes": "checked", "signature": "checked", "verdicts": "recomputed"}
MOST_DETAILS = 10


class Check(Struct, frozen=True):
    result: Literal["passed", "failed", "not-checked"]
    summary: str
    details: tuple[str, ...] = ()


def first_of(lines: Sequence[str], most: int = MOST_DETAILS) -> tuple[str, ...]:
    return (*lines[:most], *([f"and {len(lines) - most:,} more"] if len(lines) > most else []))


def failed(summary: str, details: Sequence[str] = ()) -> Check:
    return Check("failed", summary, first_of(details))


def _not_reached() -> Check:
    return Check("not-checked", "an earlier check failed")


class Verification(Struct):
    """What `verify` found. This is also its JSON."""

    generator: Literal["gapgraph"] = "gapgraph"
    verified: bool = False
    intact: bool = False  # the hashes match, and no signature is broken
    earlier_release: bool = False
    conclusion: str = ""
    subject: str = ""
    hashes: Check = field(default_factory=_not_reached)
    signature: Check = field(default_factory=_not_reached)
    mappings: Check = field(default_factory=_not_reached)
    verdicts: Check = field(default_factory=_not_reached)
    reports: Check = field(default_factory=_not_reached)
    cautions: list[str] = []
    missing_plugins: list[str] = []  # as "name version"
    ledger: Ledger | None = None  # as the assessment states them, like the doubts
    doubts: tuple[Doubt, ...] = ()
    changed_verdicts: list[ChangedVerdict] = []  # of a pack of an earlier release, under today's rules

    def checks(self) -> dict[str, Check]:
        names = ("hashes", "signature", "mappings", "verdicts", "reports")
        return {name: getattr(self, name) for name in names}


def conclude(found: Verification, recomputing: bool) -> None:
    checks = found.checks()
    failures = [name for name, check in checks.items() if check.result == "failed"]
    if found.earlier_release and failures == ["verdicts"]:
        signed = "hashes and signature" if found.signature.result == "passed" else "hashes"
        found.conclusion = f"The pack is intact by its {signed}, but NOT VERIFIED: {found.verdicts.summary}."
    elif found.missing_plugins and not failures:
        found.conclusion = (
            f"NOT VERIFIED: install {listed(found.missing_plugins)} to recompute the verdicts, "
            "or leave them unchecked with --no-recompute."
        )
    elif failures:
        found.conclusion = f"NOT VERIFIED: the check of the {listed(failures, 5)} failed."
    elif (
        recomputing and found.earlier_release and found.reports.details and found.signature.result != "passed"
    ):
        found.conclusion = (
            "The pack is intact by its hashes, but NOT VERIFIED: nothing backs the reports of an earlier "
            "release. Give the signer's public key with --key, or accept that with --other-release."
        )
    elif recomputing and "passed" not in (found.signature.result, found.verdicts.result):
        found.conclusion = (
            "NOT VERIFIED: nothing backs the verdicts. Give the signer's public key with --key, "
            "or check the hashes alone with --no-recompute."
        )
    else:
        found.verified = True
        words = (
            f"{name} {verb}" if checks[name].result == "passed" else f"{name} NOT {verb}"
            for name, verb in _VERBS.items()
        )
        cautions = f" See the {counted(len(found.cautions), 'caution')} above." if found.cautions else ""
        found.conclusion = f"Verified: {', '.join(words)}.{cautions}"


def outside_the_verdicts(claimed: Assessment) -> Iterator[str]:
    """A pack can be in perfect order and still hold failures that no verdict shows."""
    if claimed.ledger and claimed.ledger.failures != claimed.ledger.counted:
        yield wording.ledger_line(claimed.ledger)
    accepted = [each.acceptance for each in claimed.acceptances if each.valid]
    for noun, every in (
        ("Doubt", [f"{each.source}: {each.detail}".removeprefix(": ") for each in claimed.doubts]),
        ("Ruling", [*map(wording.ruling_line, wording.rulings_in_effect(claimed))]),
        ("Exclusion", [f"{each.id}: {each.reason}" for each in claimed.controls if each.excluded]),
        ("Waiver", [f"{each.id}: {each.reasons[0]}" for each in claimed.safeguards if each.is_waived]),
        ("Acceptance", [f"{each.risk} until {each.expires}: {each.reason}" for each in accepted]),
    ):
        lines = [
            line if count == 1 else f"{line} ({count:,} times)" for line, count in Counter(every).items()
        ]
        yield from (f"{noun}: {line}" for line in lines[:MOST_DETAILS])
        if more := len(lines[MOST_DETAILS:]):
            yield f"And {counted(more, 'more ' + noun.lower())}."
