"""When a question can be answered unattended. Similarity never decides this.

Yes or No affirms the question's own words, so a topic must cover every one of them. The team's words are true
whatever was asked, and need only be to the point, so a request for a fact may have a few words left over.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from compliance.common.text import listed
from compliance.questionnaires.bank import Bank
from compliance.questionnaires.matching.form import ACT, Form
from compliance.questionnaires.matching.phrasings import Clauses, Phrasing, fitting, found_among, phrasings_of
from compliance.questionnaires.matching.terms import Term
from compliance.questionnaires.model import ASSESSMENT, Topic
from compliance.questionnaires.vocabulary import Verdict

NEAREST = "This is only the nearest source; check that it answers the question."
MOST_LEFT_OVER = 0.2  # of the words that say what a request is about
_MOST_SOURCES = 3
_DEMANDS = "NEGATION CERTIFICATION FREQUENCY OUTSIDER"


class Reading(NamedTuple):
    topics: tuple[Topic, ...] = ()
    when_shown: Verdict | None = None
    doubt: str = ""


class Certainty:
    def __init__(self, bank: Bank, sources: Mapping[str, Topic]) -> None:
        self._bank, self._words, self._forms = bank, bank.lexicon, bank.forms
        every = [phrasing for topic in sources.values() for phrasing in phrasings_of(topic, bank)]
        # Only a claim gives a Yes or No, and a qualifier has no words to give.
        self._for_verdicts = [each for each in every if not each.topic.is_fact or each.topic.id == ASSESSMENT]
        self._for_words = [each for each in every if not each.topic.qualifies]

    def of_verdict(self, form: Form) -> Reading:
        """The topics that give a question its Yes or No."""
        asked = [part for part in form.parts if not part.is_open and not part.condition]
        readings = [self._read_with_denials(part.text) for part in asked]
        topics = tuple(dict.fromkeys(topic for reading in readings for topic in reading.topics))
        verdicts = {reading.when_shown for reading in readings if reading.topics}
        when_shown = next(iter(verdicts)) if len(verdicts) == 1 else None
        doubts = [reading.doubt for reading in readings]
        if len(verdicts) > 1:
            doubts.append("Its parts would be answered in opposite ways.")
        weighty = self._words[f"HARM {_DEMANDS}"]
        beyond = [each for each in self.uncovered(form.examples, topics) if each.stem in weighty]
        beyond += self.uncovered(form.label, topics, "HEADING")
        # What is asked "if yes" does not arise when the answer is No.
        further = [each for each in form.parts if each not in asked and each.condition in (None, when_shown)]
        for part in further:
            if not self._forms["HOW"].match(part.text):
                doubts.append("It goes on to a further question.")
            beyond += self.uncovered(part.text, topics, "DETAIL")
        return Reading(topics, when_shown, next(filter(None, doubts), _goes_beyond(beyond)))

    def of_words(self, form: Form, scores: Mapping[str, float]) -> Reading:
        """The sources whose words answer it. Each sentence needs one, unless an earlier one covers it."""
        chosen: list[Phrasing] = []
        for text in (each for part in form.parts for each in self._forms["NEXT-QUESTION"].split(part.text)):
            is_open = bool(self._forms["OPEN"].search(text))
            found = [each for each in self.found_in(text) if self._can_answer(each, text)]
            # In a request, a list in brackets gives examples.
            telling = self._telling(re.sub(r"\([^()]*,[^()]*\)", "", text) if is_open else text)
            left = [word for word in telling if all(self._leaves(each, word) for each in chosen)]
            asks_several = is_open and self._forms["JOINT"].search(text)
            while found and (left or not chosen):
                best = min(
                    found, key=lambda each: (len(self._left(each, left)), -scores.get(each.topic.id, 0))
                )
                chosen.append(best)
                left = self._left(best, left)
                found = [each for each in found if asks_several and each.names(left) and each not in chosen]
            if not chosen:
                return Reading(doubt=NEAREST)
            is_lenient = is_open and chosen[-1].topic.is_fact and not self._hold(left, f"{_DEMANDS} BOUND")
            if len(left) > (MOST_LEFT_OVER * len(telling) if is_lenient else 0):
                return Reading(doubt=_goes_beyond(left))
        if chosen and next(iter(scores), "") not in (each.topic.id for each in chosen):
            return Reading(doubt="More than one source fits it.")
        topics = tuple(dict.fromkeys(each.topic for each in chosen))
        return Reading(
            topics, doubt="" if 0 < len(topics) <= _MOST_SOURCES else "It asks many things at once."
        )

    def found_in(self, text: str) -> list[Phrasing]:
        return found_among(self._for_words, self._words.words(text))

    def shares(self, text: str) -> dict[str, float]:
        """For each source that has a phrasing in the text, how much of the text it covers."""
        telling, shares = self._telling(text), dict[str, float]()
        for each in self.found_in(text):
            share = 1 - len(self._left(each, telling)) / (len(telling) or 1)
            shares[each.topic.id] = max(share, shares.get(each.topic.id, 0))
        return shares

    def uncovered(self, text: str, topics: Sequence[Topic], harmless: str = "") -> list[Term]:
        """The terms that are neither covered by the topics nor in the sets that `harmless` names."""
        covered = (each.covered for each in self._for_verdicts if text and each.topic in topics)
        known = self._words[harmless].union(*covered)
        return [term for term in self._words.terms(text) if term.stem not in known]

    def _can_answer(self, phrasing: Phrasing, text: str) -> bool:
        topic = phrasing.topic
        if topic.is_fact:
            return True
        form = "WHEN" if topic.measures and self._forms["WHEN"].match(text) else "HOW"
        # "How do customers filter outputs?" is as doubtful as "Do customers filter outputs?".
        behind = self._forms["BEFORE-QUESTION"].match(text)
        doubt = behind and self._forms.doubt(text[behind.end() :], set(self._kinds(phrasing)))
        return phrasing.when_shown is Verdict.YES and bool(self._forms[form].match(text)) and not doubt

    def _telling(self, text: str) -> list[Term]:
        """The words that say what a request is about."""
        idle = self._words["NEUTRAL UNTELLING DETAIL REQUEST"] - self._words["NEGATION BOUND"]
        return [word for word in self._words.words(text) if word.senses.isdisjoint(idle)]

    def _leaves(self, phrasing: Phrasing, word: Term) -> bool:
        return (word.senses & self._words["INDIVISIBLE"] or word.senses).isdisjoint(phrasing.covered)

    def _left(self, phrasing: Phrasing, words: Sequence[Term]) -> list[Term]:
        return [word for word in words if self._leaves(phrasing, word)]

    def _hold(self, words: Sequence[Term], names: str) -> bool:
        return any(word.senses & self._words[names] for word in words)

    def _read_with_denials(self, sentence: str) -> Reading:
        """A sentence that denies what a topic denies, such as "Data is not used for training", gets Yes."""
        reading = self._read(sentence)
        if reading.doubt and (denial := self._forms["DENIAL"].fullmatch(sentence)):
            affirmed = self._read(f"{(denial['before'] or denial['ensured']).capitalize()} {denial['after']}")
            if affirmed.when_shown is Verdict.NO and not affirmed.doubt:
                return affirmed._replace(when_shown=Verdict.YES)
        return reading

    def _read(self, sentence: str) -> Reading:
        terms = self._words.terms(sentence)
        found = found_among(self._for_verdicts, terms)
        claims = [each for each in found if not each.topic.qualifies]
        if not claims:
            return Reading(doubt=NEAREST)
        fits = [*fitting(found, terms), *Clauses(sentence, found, self._bank).fitting()]
        if not fits:
            closest = min(claims, key=lambda each: (len(each.left_over(terms)), -len(each.slots)))
            return Reading((closest.topic,), closest.when_shown, _goes_beyond(closest.left_over(terms)))
        topics = tuple(dict.fromkeys(each.topic for each in fits))
        if len({each.when_shown for each in fits}) > 1:
            return Reading(topics, None, "It could be read so that either Yes or No is the good answer.")
        fits = [each for each in fits if not each.topic.qualifies]
        acts = frozenset().union(*(each.slots[0] for each in fits))
        marked = " ".join((ACT if term.senses & acts else "") + term.text for term in terms)
        kinds = {kind for each in fits for kind in self._kinds(each)}
        return Reading(topics, fits[0].when_shown, self._forms.doubt(sentence, kinds, marked))

    def _kinds(self, phrasing: Phrasing) -> Iterator[str]:
        """Which of the doubts in forms.yaml apply to it, by their `of`."""
        topic, is_affirmed = phrasing.topic, phrasing.when_shown is Verdict.YES
        yield from ("all", "affirmations" if is_affirmed else "denials")
        if topic.measures:
            yield "tests"
        if is_affirmed and not self._forms["FOR-CUSTOMERS"].match(topic.claim):
            yield "internal"
            kinds = {self._bank.graph.safeguards[name].kind for name in topic.has}
            if not topic.resists and kinds <= {"organisational"}:
                yield "routines"


def _goes_beyond(terms: Sequence[Term]) -> str:
    quoted = listed([f"'{text}'" for text in dict.fromkeys(term.text or term.stem for term in terms)])
    return quoted and f"It asks about {quoted}, which the source may not cover."
