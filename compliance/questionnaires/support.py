"""Whether an assessment bears out an answer's sources, and the words that go with the answer."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from compliance.assessment.model import Assessment
from compliance.common.statuses import Basis, ModeStatus, RequirementKind, Standing
from compliance.common.text import listed
from compliance.graph.graph import Graph
from compliance.questionnaires import proofs
from compliance.questionnaires.model import ASSESSMENT, Topic
from compliance.questionnaires.proofs import CITATION, Proof, Prover, citation, lowered

MOST_DEFENCES, MOST_QUOTED = 6, 3


class Support(NamedTuple):
    standing: Standing
    basis: Basis | None = None  # the weakest
    words: str = ""  # for the customer
    set_aside: str = ""  # sentences that must go with any words
    citation: str = ""
    shortfall: str = ""  # for the reviewer
    caution: str = ""
    bar: str = ""  # why it is not written, even with a person's approval
    is_denied: bool = False  # all that the claim needs is attested not to be in place
    describes: bool = False  # it says how, and not only that
    facts: tuple[str, ...] = ()
    missing_facts: tuple[str, ...] = ()
    digest: str = ""  # of the team's words in it

    @property
    def comment(self) -> str:
        return " ".join(filter(None, [self.words, self.set_aside, self.citation])) if self.words else ""

    def reworded(self, wording: str) -> str:
        """A person's wording. If it kept our citation, it gets today's."""
        words = CITATION.sub("", wording)
        told = "" if self.set_aside in words else self.set_aside
        return " ".join(filter(None, [words, told, self.citation if words != wording else ""]))


def staleness(assessment: Assessment) -> str:
    is_stale = (proofs.today() - assessment.as_of).days > assessment.policy.max_age_days
    return f"The assessment of {assessment.as_of} is out of date; assess again." if is_stale else ""


class _Said(NamedTuple):
    sentences: list[str]
    also_on: list[Proof]  # what they rest on beyond the source's own requirements
    describes: bool


class Supporter:
    def __init__(self, assessment: Assessment, graph: Graph) -> None:
        self._assessment, self._graph = assessment, graph
        self._prover = Prover(assessment)

    def support(
        self, sources: Sequence[Topic], *, describe: bool = False, entry_only: bool = False
    ) -> Support:
        """`entry_only` asks for the team's entry even of a fact that the assessment could supply."""
        by_source = [
            [self._prover.requirement(*each) for each in topic.requirements]
            or [self._prover.fact(topic.id, entry_only=entry_only)]
            for topic in sources
        ]
        every = list({proof.key: proof for found in by_source for proof in found}.values())
        used = [proof for proof in every if proof.standing is not Standing.NOT_APPLICABLE]
        standing = _together([_standing_of(found) for found in by_source])
        missing = tuple(
            each.subject for each in every if not each.kind and each.standing is not Standing.HOLDS
        )
        if standing is not Standing.HOLDS:
            short = [proof for proof in used if proof.standing is not Standing.HOLDS]
            return self._falling_short(
                standing, short or [each for each in every if each not in used], used, missing
            )
        said = [self._said(topic, found, describe) for topic, found in zip(sources, by_source, strict=True)]
        used = list(dict.fromkeys([*used, *(proof for each in said for proof in each.also_on)]))
        sentences = dict.fromkeys(_sentence(text) for each in said for text in each.sentences)
        entered = (each for each in used if each.kind or each.subject in self._assessment.facts)
        own = "\n".join(sorted(each.words for each in entered if each.words))
        return self._cited(Support(standing, words=" ".join(sentences)), used)._replace(
            caution=self._caution(used),
            describes=all(each.describes for each in said),
            digest=own and hashlib.sha256(own.encode()).hexdigest()[:8],
        )

    def _said(self, topic: Topic, found: Sequence[Proof], describe: bool) -> _Said:
        """The team's `how` if there is one for each proof, or else a fact, or else the topic's claim."""
        holding = [proof for proof in found if proof.standing is Standing.HOLDS]
        own = [proof.words for proof in holding if proof.words]
        if len(own) == len(holding):
            return _Said(own, [], True)
        linked = [self._prover.fact(name, entry_only=True) for name in (*topic.facts, topic.id)]
        if facts := [proof for proof in linked if proof.standing is Standing.HOLDS]:
            return _Said([proof.words for proof in facts], facts, True)
        if own or topic.has or not topic.resists or not describe:
            return _Said([topic.claim, *own], [], bool(own or topic.measures or topic.resists))
        # That a system resists an attack does not say how. The safeguards against it do.
        defences = list(self._defences(topic.resists))
        if quoted := [proof for proof in defences if proof.words][:MOST_QUOTED]:
            return _Said([*(proof.words for proof in quoted), topic.claim], quoted, True)
        if not (named := defences[:MOST_DEFENCES]):
            return _Said([topic.claim], [], False)
        titles = listed([lowered(proof.title) for proof in named], MOST_DEFENCES)
        return _Said([topic.claim, f"The defences include {titles}."], named, True)

    def _defences(self, modes: Sequence[str]) -> Iterator[Proof]:
        """The technical ones that a framework asks for come first."""
        required = {each.subject for control in self._assessment.controls for each in control.requirements}
        against = [
            each for each in self._graph.safeguards.values() if any(a.id in modes for a in each.mitigates)
        ]
        against.sort(
            key=lambda each: (each.id not in required, each.kind != "technical", len(each.mitigates))
        )
        found = (self._prover.requirement(RequirementKind.HAS, each.id) for each in against)
        return (proof for proof in found if proof.standing is Standing.HOLDS and not proof.bar)

    def _cited(self, support: Support, used: Sequence[Proof]) -> Support:
        bars = [proof.bar for proof in used]
        bars += self._prover.bars_on_tests() if any(proof.on_tests for proof in used) else ()
        return support._replace(
            basis=max((proof.basis for proof in used if proof.basis), key=list(Basis).index, default=None),
            set_aside=self._prover.set_aside(used),
            citation=citation(used),
            bar=" ".join(dict.fromkeys(filter(None, bars))),
            facts=tuple(proof.subject for proof in used if not proof.kind),
        )

    def _falling_short(
        self, standing: Standing, short: Sequence[Proof], used: Sequence[Proof], missing: tuple[str, ...]
    ) -> Support:
        states = "; ".join(
            proof.shortfall if proof.kind else f"the fact {proof.shortfall}" for proof in short
        )
        support = Support(
            standing, shortfall=states and f"In the assessment, {states}.", missing_facts=missing
        )
        if gaps := [each for each in short if each.standing is Standing.FAILED or _is_unfinished(each)]:
            words = " ".join(_sentence(each) for gap in gaps for each in (_gap(gap), gap.words) if each)
            is_denied = all(
                (each.kind, each.standing, each.basis, each.state)
                == (RequirementKind.HAS, standing, Basis.ATTESTED, "")
                for each in used
            )
            return self._cited(support._replace(words=words), gaps)._replace(is_denied=is_denied)
        return support

    def _caution(self, used: Sequence[Proof]) -> str:
        """A true Yes can still mislead: the test is run or the filter is there, yet the attack succeeds."""
        modes, guards = self._prover.modes, self._prover.safeguards
        names = [proof.subject for proof in used if proof.kind and proof.kind.is_about_a_mode]
        names += [
            name
            for each in used
            if each.kind is RequirementKind.HAS
            for name in guards[each.subject].mitigates
        ]
        if any(proof.key == (None, ASSESSMENT) for proof in used):
            names += modes
        failing = [
            name for name in dict.fromkeys(names) if name in modes and modes[name].status is ModeStatus.FAIL
        ]
        return f"The answer holds, but the related tests of {listed(failing)} fail." if failing else ""


def _is_unfinished(proof: Proof) -> bool:
    return proof.kind is RequirementKind.HAS and bool(proof.state)


def _gap(proof: Proof) -> str:
    if proof.kind is RequirementKind.TREATS and proof.state:
        return "Some of our test findings await treatment"
    if proof.kind and proof.kind.is_about_a_mode:
        return f"Our tests show a weakness: {lowered(proof.title)}"
    return f'"{proof.title}" {proof.state or "is not in place"}'


def _sentence(text: str) -> str:
    text = text.strip()
    return text if text.rstrip("\"')\u201d")[-1:] in ".!?" else f"{text}."


def _standing_of(found: Sequence[Proof]) -> Standing:
    applicable = [proof.standing for proof in found if proof.standing is not Standing.NOT_APPLICABLE]
    return _together(applicable) if applicable else Standing.NOT_APPLICABLE


def _together(standings: Sequence[Standing]) -> Standing:
    """A part is never rounded up to the whole."""
    if Standing.FAILED in standings:
        return Standing.FAILED
    if len(set(standings)) > 1:
        return Standing.INCONCLUSIVE
    return standings[0] if standings else Standing.NO_EVIDENCE
