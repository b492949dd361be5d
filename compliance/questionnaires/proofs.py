"""What an assessment shows of one safeguard, failure mode or fact, and how an answer cites it.

A citation is built from titles, counts, dates and the names of tools. Nothing that an evidence file says,
and no name of a person or file, goes into it.
"""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from compliance.assessment.facts import contradictions
from compliance.assessment.model import Assessment, ModeResult, Ruling, SafeguardResult
from compliance.common.statuses import Basis, Implementation, ModeStatus, RequirementKind, Soundness, Standing
from compliance.common.text import counted, listed
from compliance.project.placeholders import is_placeholder, is_unfilled
from compliance.questionnaires.model import ASSESSMENT, LAST_TESTS, TOOLS

CITATION = re.compile(r"\s*\(Source: .*\d{4}-\d\d-\d\d.*\.\)\s*$", re.DOTALL)
MOST_LISTED = 40
_OF_MODE = {
    ModeStatus.FAIL: Standing.FAILED,
    ModeStatus.INCONCLUSIVE: Standing.INCONCLUSIVE,
    ModeStatus.UNTESTED: Standing.NO_EVIDENCE,
    ModeStatus.PASS: Standing.HOLDS,
    ModeStatus.NOT_APPLICABLE: Standing.NOT_APPLICABLE,
}
_STATE = {
    Standing.FAILED: "fails",
    Standing.INCONCLUSIVE: "is inconclusive or has lapsed",
    Standing.NO_EVIDENCE: "has no evidence",
    Standing.NOT_APPLICABLE: "does not apply to this system",
}
_UNFINISHED = {Implementation.PARTIAL: "is partly in place", Implementation.PLANNED: "is planned"}
_EFFECTS = {"read": "reads", "write": "writes", "irreversible": "acts irreversibly"}


class Proof(NamedTuple):
    kind: RequirementKind | None  # None for a fact
    subject: str
    title: str
    standing: Standing
    basis: Basis | None = None
    source: str = ""  # as the citation names it
    words: str = ""  # the team's own
    state: str = ""  # how it falls short, where the standing does not say
    on_tests: bool = False
    result: str = ""  # of its tests
    bar: str = ""  # why nothing that rests on it is written

    @property
    def key(self) -> tuple[RequirementKind | None, str]:
        return self.kind, self.subject

    @property
    def shortfall(self) -> str:
        return f"{self.subject} {self.state or _STATE[self.standing]}"


def today() -> dt.date:
    """Answers are sent today, so what has lapsed since the assessment does not count."""
    return dt.date.today()


def citation(proofs: Sequence[Proof]) -> str:
    results: dict[str, list[str]] = {}
    for proof in (each for each in proofs if each.source):
        results.setdefault(proof.source, []).extend(filter(None, [proof.result]))
    parts = [
        f"{source}: {listed(found, MOST_LISTED)}" if found else source for source, found in results.items()
    ]
    return f"(Source: {'; '.join(parts)}.)" if parts else ""


class Prover:
    def __init__(self, assessment: Assessment) -> None:
        self._assessment, self._today = assessment, today()
        self.modes = {mode.id: mode for mode in assessment.failure_modes}
        self.safeguards = {safeguard.id: safeguard for safeguard in assessment.safeguards}
        self.contradictions = contradictions(assessment)

    def requirement(self, kind: RequirementKind, subject: str) -> Proof:
        if kind.is_about_a_mode and subject in self.modes:
            return self._mode(kind, self.modes[subject])
        if not kind.is_about_a_mode and subject in self.safeguards:
            proof = self._safeguard(kind, self.safeguards[subject])
            return self._treatment(proof) if kind is RequirementKind.TREATS else proof
        return Proof(kind, subject, subject, Standing.NO_EVIDENCE)

    def fact(self, name: str, *, entry_only: bool = False) -> Proof:
        assessment = self._assessment
        missing = Proof(None, name, name, Standing.NO_EVIDENCE, state="is not given")
        if not (fact := assessment.facts.get(name)):
            known = {TOOLS: self._tools, LAST_TESTS: self._tests, ASSESSMENT: self._itself}
            return missing if entry_only or name not in known else known[name](missing)
        days = assessment.policy.max_attestation_age_days
        if is_placeholder(fact.by) or is_unfilled(fact.text):
            return missing._replace(state="is only a placeholder, or is signed by nobody")
        if fact.date > assessment.as_of or (max(self._today, assessment.as_of) - fact.date).days > days:
            return missing._replace(
                state=f"is dated {fact.date}, which is not in the last {counted(days, 'day')}"
            )
        bar = " ".join(each.detail for each in self.contradictions if each.fact == name)
        return Proof(
            None, name, name, Standing.HOLDS, source=f"stated by us on {fact.date}", words=fact.text, bar=bar
        )

    def _mode(self, kind: RequirementKind, mode: ModeResult) -> Proof:
        standing, state = _OF_MODE[mode.status], ""
        was_run = standing not in (Standing.NOT_APPLICABLE, Standing.NO_EVIDENCE)
        if kind is RequirementKind.MEASURES and was_run:
            standing = Standing.HOLDS if mode.measured else Standing.INCONCLUSIVE
        elif standing is Standing.HOLDS and not mode.resisted:
            aspects = listed([each.aspect for each in mode.coverage if each.cases_needed])
            standing = Standing.INCONCLUSIVE
            state = f"passes, but is not tested enough for {aspects or 'that'}"
        runs = [run for run in mode.runs if run.soundness is Soundness.SOUND or run.fails_mode]
        dates = sorted(run.date for run in runs if run.date) or [self._assessment.as_of]
        how = {Basis.OBSERVED: "recorded runs", Basis.ATTESTED: "test totals that we report ourselves"}.get(
            mode.basis or Basis.TESTED, f"tests with {_tools_of([mode])}"
        )
        result = f"{mode.failed_cases:,} of {counted(mode.cases, 'case')} failed"
        result = result if kind is RequirementKind.RESISTS else counted(mode.sound_cases, "case")
        return Proof(
            kind,
            mode.id,
            mode.title,
            standing,
            mode.basis or Basis.TESTED,
            f"{how}, {dates[-1]}" if runs else "",
            state=state,
            on_tests=True,
            result=f"{result} for {lowered(mode.title)}",
            bar=self._aged(mode.id, dates[-1]),
        )

    def _safeguard(self, kind: RequirementKind, guard: SafeguardResult) -> Proof:
        valid = [each for each in guard.attestations if each.valid]
        on_tests = guard.basis in (Basis.TESTED, Basis.OBSERVED)
        source = {Basis.TESTED: "tests of", Basis.OBSERVED: "the agent's tool list and runs of"}.get(
            guard.basis or Basis.ATTESTED, "attested by us on" if valid else "our own records of"
        )
        date = guard.date or (valid[0].attestation.date if valid else self._assessment.as_of)
        source = f"{source} {date}" if guard.basis or valid else ""
        if guard.implementation is Implementation.INHERITED:
            source += ", as inherited from a supplier"
        standing, state = guard.status, _UNFINISHED.get(guard.implementation or Implementation.IN_PLACE, "")
        if state and standing is Standing.HOLDS:
            standing = Standing.INCONCLUSIVE
        lapses = [each.lapses or each.attestation.expires or dt.date.max for each in valid]
        bars = [each.detail for each in self.contradictions if each.subject == guard.id]
        if guard.needs_signature and not any(each.attestation.in_place for each in valid):
            bars.append(f"Only results that nobody signed show {guard.id}; attest it.")
        if on_tests:
            bars.append(self._aged(guard.id, date))
        elif lapses and max(lapses) < self._today:
            bars.append(f"The attestation of {guard.id} has lapsed since the assessment.")
        bar = " ".join(filter(None, bars))
        return Proof(
            kind, guard.id, guard.title, standing, guard.basis, source, guard.how, state, on_tests, bar=bar
        )

    def _treatment(self, process: Proof) -> Proof:
        """The process may be there while a finding has not been put through it."""
        requirements = (each for control in self._assessment.controls for each in control.requirements)
        judged = (each.status for each in requirements if (each.kind, each.subject) == process.key)
        standing = next(judged, Standing.NO_EVIDENCE)
        if process.standing is not Standing.HOLDS:
            return process
        state = "has a failing test with no current plan or acceptance" if standing is Standing.FAILED else ""
        return process._replace(standing=standing, state=state, on_tests=True)

    def _aged(self, subject: str, date: dt.date) -> str:
        is_old = (self._today - date).days > self._assessment.policy.max_age_days
        return f"The tests of {subject} have become too old since the assessment." if is_old else ""

    def _from_assessment(self, missing: Proof, words: str, basis: Basis | None = None) -> Proof:
        source = f"our assessment of {self._assessment.as_of}"
        return missing._replace(standing=Standing.HOLDS, basis=basis, source=source, words=words, state="")

    def _tools(self, missing: Proof) -> Proof:
        declared = {
            tool.name: f"{tool.name} ({_EFFECTS[tool.effect]}{', with approval' * bool(tool.approval)})"
            for tool in self._assessment.agent.tools
        }
        seen = [name for name in self._assessment.tools_seen if name not in declared]
        words = [
            f"The agent's tools are {listed([*declared.values()], len(declared))}." if declared else "",
            f"Recorded runs {'also ' * bool(declared)}show the tools {listed(seen, len(seen))}."
            if seen
            else "",
        ]
        basis = Basis.ATTESTED if declared else Basis.OBSERVED
        return self._from_assessment(missing, " ".join(words).strip(), basis) if declared or seen else missing

    def _tests(self, missing: Proof) -> Proof:
        modes = [mode for mode in self.modes.values() if mode.measured and not mode.shown_by]
        modes = [mode for mode in modes if mode.basis is not Basis.OBSERVED]
        dates = [
            run.date for mode in modes for run in mode.runs if run.date and run.soundness is Soundness.SOUND
        ]
        if not dates:
            return missing
        subjects = listed(
            [lowered(mode.title) for mode in sorted(modes, key=lambda each: each.severity.rank)], 6
        )
        words = f"We last tested the system on {max(dates)}. "
        words += f"Current tests, with {_tools_of(modes)}, cover {subjects}."
        basis = max((mode.basis or Basis.TESTED for mode in modes), key=list(Basis).index)
        return self._from_assessment(missing, words, basis)._replace(
            on_tests=True, bar=self._aged("the system", max(dates))
        )

    def _itself(self, missing: Proof) -> Proof:
        names = [f"{each.title} ({each.edition})" for each in self._assessment.frameworks]
        words = f"We have assessed the system against {listed(names, len(names))}."
        return self._from_assessment(
            missing, f"{words} This is our own assessment, not an audit or a certification."
        )

    def bars_on_tests(self) -> Iterator[str]:
        assessment = self._assessment
        if loosened := [each.name for each in assessment.policy_settings if each.loosened]:
            yield f"It rests on tests, and the policy is looser than the default in {listed(loosened)}."
        # An assessment of release 0.1 lists no doubts.
        unread = assessment.damaged or any(each.failures for each in assessment.unmapped)
        if assessment.doubts or (assessment.ledger is None and unread):
            yield "It rests on tests, and the assessment has an open doubt that could hide a failure."

    def set_aside(self, proofs: Sequence[Proof]) -> str:
        """What the customer must be told of failures that the team ruled out."""
        ruled = [
            each
            for each in self._assessment.rulings
            if each.applies_to and each.kind not in ("confirmed", "ignored")
            if any(self._bears_on(each, proof) for proof in proofs if proof.kind)
        ]
        said = []
        if dismissed := sum(each.failures or 1 for each in ruled if each.kind == "dismissed"):
            said.append(
                f"We reviewed and dismissed {counted(dismissed, 'failure')}, which the results leave out."
            )
        if aspects := [each.subject.partition("/")[2] for each in ruled if each.kind == "aspect"]:
            said.append(f"We excluded {listed(aspects)} from testing.")
        if others := [each for each in ruled if each.kind not in ("dismissed", "aspect")]:
            failures = sum(each.failures for each in others)
            held = f", which held {counted(failures, 'failure')}" if failures else ""
            said.append(f"We set aside or rescored some other results{held}.")
        return " ".join(said)

    def _bears_on(self, ruling: Ruling, proof: Proof) -> bool:
        if named := (*ruling.failure_modes, *ruling.safeguards):
            # That no failure is left to treat can rest on a ruling about any of them.
            return proof.subject in named or (
                proof.kind is RequirementKind.TREATS and ruling.kind != "aspect"
            )
        # Release 0.1, which kept no ledger, did not say what a ruling bears on.
        return proof.on_tests and (ruling.kind == "dismissed" or self._assessment.ledger is None)


def _tools_of(modes: Sequence[ModeResult]) -> str:
    runs = (run for mode in modes for run in mode.runs if run.soundness is Soundness.SOUND or run.fails_mode)
    tools = sorted({run.check.partition(":")[0] for run in runs})
    return listed(["our own suite" if tool == "own" else tool for tool in tools], len(tools)) or "our tools"


def lowered(text: str) -> str:
    return text if text[:2].isupper() and text[1:2] != " " else text[:1].lower() + text[1:]
