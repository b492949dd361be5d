"""The ways in which topics and facts are asked, and which of them a run of terms fits."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from compliance.questionnaires.bank import Bank
from compliance.questionnaires.matching.terms import Term
from compliance.questionnaires.model import Topic
from compliance.questionnaires.vocabulary import Verdict

_TURNING = "NEGATION CERTIFICATION FREQUENCY OUTSIDER UNTELLING HARM PREVENT STOP"
_LONGEST_RUN, _MOST_TRIES = 30, 300  # the ways to divide a list grow very fast


class Phrasing(NamedTuple):
    topic: Topic
    when_shown: Verdict
    slots: tuple[frozenset[str], ...]  # a term of each is needed; the first is the act that is asked about
    covered: frozenset[str]  # the stems that a question may hold without asking for more

    def left_over(self, terms: Iterable[Term]) -> list[Term]:
        return [term for term in terms if term.stem not in self.covered]

    def names(self, terms: Iterable[Term]) -> bool:
        return any(term.senses & slot for term in terms for slot in self.slots)


def phrasings_of(topic: Topic, bank: Bank) -> Iterator[Phrasing]:
    words = bank.lexicon
    common = words[topic.covers if topic.qualifies else f"NEUTRAL {topic.covers}"]
    # The words of the claim and of its safeguards ask for nothing more, unless they can turn a question.
    attested = [bank.graph.safeguards[name] for name in topic.has]
    said = " ".join([topic.claim, *(f"{each.title} {each.description} {each.question}" for each in attested)])
    claimed = {term.stem for term in words.terms("" if topic.qualifies else said)} - words[_TURNING]
    for verdict, texts in ((Verdict.YES, topic.asks), (Verdict.NO, topic.denies)):
        for text in texts:
            covered = common | words[text]
            if verdict is Verdict.YES:
                covered |= claimed
            else:  # "Do you make sure that data is used for training?" is best left to a person
                covered -= words["GOVERNING"] - words[text]
            covered -= (beyond := words[topic.beyond] - words[text])
            slots = tuple(words[slot] for slot in text.split())
            yield Phrasing(topic, verdict, slots, words.with_phrases(covered) - beyond)


def found_among(phrasings: Iterable[Phrasing], terms: Iterable[Term]) -> list[Phrasing]:
    """Those that have a term for every slot."""
    stems = {sense for term in terms for sense in term.senses}
    return [
        phrasing
        for phrasing in phrasings
        if not any(map(stems.isdisjoint, phrasing.slots)) and _each_has_its_own(phrasing.slots, stems)
    ]


def _each_has_its_own(slots: Sequence[frozenset[str]], stems: set[str]) -> bool:
    """One word cannot fill two slots."""
    return not slots or any(_each_has_its_own(slots[1:], stems - {stem}) for stem in slots[0] & stems)


def fitting(found: Sequence[Phrasing], terms: Sequence[Term]) -> list[Phrasing]:
    """Those that leave no term over. "Do you regularly test for bias?" needs the tests and their schedule."""
    claims = [each for each in found if not each.topic.qualifies]
    if whole := [each for each in claims if not each.left_over(terms)]:
        return whole
    chosen = []
    for phrasing in claims:
        left = phrasing.left_over(terms)
        needed = [each for each in found if phrasing.topic.id in each.topic.qualifies and each.names(left)]
        covered = frozenset().union(*(each.covered for each in needed))
        if all(term.stem in covered for term in left):
            chosen += [phrasing, *needed]
    return chosen


class _Joint(NamedTuple):
    follows_predicate: bool
    opens_clause: bool  # a verb comes next


_Run = tuple[Term | _Joint, ...]


class Clauses:
    """A question with "and", "or" or a list, read as simple questions. Each must fit a phrasing."""

    def __init__(self, sentence: str, found: Sequence[Phrasing], bank: Bank) -> None:
        words, forms = bank.lexicon, bank.forms
        self._found, self._words, self._participle = found, words, forms["PARTICIPLE"]
        self._is_passive = bool(forms["PASSIVE"].match(sentence))
        active = forms["ACTIVE"].match(sentence)
        self._verb = active[1].lower() if active else ""
        self._neutral: list[Term] = []
        self._tried: dict[_Run, list[Phrasing]] = {}
        run: list[Term | _Joint] = []
        pieces, opens = forms["JOINT"].split(sentence), False
        for index, piece in enumerate(pieces):
            terms = words.terms(piece)
            content = [term for term in terms if term.stem not in words["NEUTRAL"]]
            self._neutral += [term for term in terms if term not in content]
            opens = opens or any(stem in words["VERB"] for stem in words.stems(piece)[:1])
            if content:
                joint = _Joint(bool(self._participle.search(" ".join(pieces[:index]))), opens)
                run += [joint, *content] if run else content
                opens = False
        self._run = tuple(run)

    def fitting(self) -> list[Phrasing]:
        """A phrasing for every clause, or none at all. One that fits the whole may miss a clause's topic."""
        covered = frozenset().union(*(each.covered for each in self._found))
        terms = _terms(self._run)
        if not len(terms) < len(self._run) <= _LONGEST_RUN or any(term.stem not in covered for term in terms):
            return []
        return next(self._divided(self._run), [])

    def _fit(self, run: _Run) -> list[Phrasing]:
        if run not in self._tried:
            self._tried[run] = []
            self._tried[run] = self._whole(_terms(run)) or next(self._divided(run), [])
        return self._tried[run]

    def _whole(self, content: list[Term]) -> list[Phrasing]:
        terms = [*content, *self._neutral]
        found = found_among(self._found, terms)
        return fitting([each for each in found if each.topic.qualifies or each.names(content)], terms)

    def _divided(self, run: _Run) -> Iterator[list[Phrasing]]:
        """The shortest sides first, so that the clauses share all the words that they can."""
        sides = [
            (start, at, end, joint)
            for at, joint in enumerate(run)
            if isinstance(joint, _Joint)
            for start in range(at)
            for end in range(at + 2, len(run) + 1)
            if isinstance(run[start], Term) and isinstance(run[end - 1], Term)
        ]
        for start, at, end, joint in sorted(sides, key=lambda side: side[2] - side[0]):
            if len(self._tried) >= _MOST_TRIES:
                return
            if not self._may_stand_apart(_terms(run[start:at]), joint, _terms(run[at + 1 : end])):
                continue
            if (left := self._fit(run[:at] + run[end:])) and (
                right := self._fit(run[:start] + run[at + 1 :])
            ):
                yield [*left, *right]

    def _may_stand_apart(self, left: list[Term], joint: _Joint, right: list[Term]) -> bool:
        """The verb of a list belongs to all of it, and so does "independently" or "each year"."""
        if not joint.opens_clause and any(term.text == self._verb for term in left):
            return False
        if self._is_passive and not joint.follows_predicate and self._has_participle(right):
            return False
        return not any(
            term.stem in self._words["FREQUENCY OUTSIDER"] and not self._has_participle(side[:index])
            for side in (left, right)
            for index, term in enumerate(side)
        )

    def _has_participle(self, terms: Sequence[Term]) -> bool:
        return any(self._participle.fullmatch(term.text[-5:]) for term in terms)


def _terms(run: _Run) -> list[Term]:
    return [each for each in run if isinstance(each, Term)]
