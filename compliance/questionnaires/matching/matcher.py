"""What a question is about, and how sure that is."""

from collections.abc import Sequence
from typing import NamedTuple

from compliance.assessment.model import Assessment, SafeguardResult
from compliance.graph.facts import FactQuestion
from compliance.questionnaires.bank import Bank
from compliance.questionnaires.matching.certainty import NEAREST, Certainty, Reading
from compliance.questionnaires.matching.citations import NAMED, Citations
from compliance.questionnaires.matching.ranking import Ranker
from compliance.questionnaires.matching.terms import key_of, words_of
from compliance.questionnaires.model import ASSESSMENT, MappedQuestion, Match, Topic, YesOrNo
from compliance.questionnaires.vocabulary import Verdict

LONGEST_QUESTION = 2000  # characters that are matched; a longer question always needs a person
MOST_CHOICES = 5
_LEAST_SCORE = 7.0  # for a question in which nothing speaks of AI
_MOSTLY = 0.4  # of a sheet's questions speak of AI, for the rest to be taken as about AI too


class Matched(NamedTuple):
    match: Match | None  # None when it is out of scope
    sources: tuple[Topic, ...] = ()  # topics and facts
    when_shown: Verdict | None = None
    doubt: str = ""
    choices: tuple[str, ...] = ()
    controls: tuple[str, ...] = ()

    @property
    def answer_when_shown(self) -> YesOrNo | None:
        return self.when_shown.value if self.when_shown else None


class Matcher:
    def __init__(self, bank: Bank, assessment: Assessment, confirmed: Sequence[tuple[str, str]]) -> None:
        """`confirmed` pairs a source with a question that a person tied to it, which helps in ranking."""
        self._bank, self._words = bank, bank.lexicon
        own = {name: FactQuestion(name, name, name) for name in assessment.facts}
        self.sources = {name: _as_topic(fact, assessment) for name, fact in (own | bank.facts).items()}
        proving = {subject for topic in bank.topics.values() for _, subject in topic.requirements}
        bare = [
            each for each in assessment.safeguards if each.id not in proving and each.id not in bank.topics
        ]
        self.sources |= {each.id: self._topic_of(each) for each in bare} | bank.topics
        self._mapped = {
            key_of(each.question): MappedQuestion(topics=(each.id,)) for each in bare
        } | bank.mapped
        self.certainty = Certainty(bank, self.sources)
        self._citations = Citations(bank.graph, assessment, bank.forms["OTHER-SOURCE"])
        self._ranker = Ranker(bank, self.sources, assessment, confirmed)

    def _topic_of(self, safeguard: SafeguardResult) -> Topic:
        """A safeguard that no topic names is asked for by the words of its title."""
        terms = self._words.terms(safeguard.title)
        slots = ("-".join(words_of(term.text)) for term in terms if len(term.text) > 3 or len(terms) < 3)
        asks, controls = (" ".join(slots) or safeguard.id,), safeguard.controls
        return Topic(
            safeguard.id, safeguard.description, asks, has=(safeguard.id,), controls=controls, everyday=True
        )

    def speaks_of_ai(self, text: str) -> bool:
        text = text[:LONGEST_QUESTION]
        return self.mentions(self._citations.without_names(text), f"AI ABOUT-AI {NAMED}") or self.cites(text)

    def mentions(self, text: str, words: str) -> bool:
        return any(term.stem in self._words[words] for term in self._words.terms(text[:LONGEST_QUESTION]))

    def cites(self, text: str) -> bool:
        cited = any(self._citations.controls(text := text[:LONGEST_QUESTION]))
        return cited and not self._citations.may_cite_others(text)

    def wants_description(self, question: str) -> bool:
        """Whether a claim alone would be no answer."""
        return self._bank.forms.of(self._citations.without_references(question[:LONGEST_QUESTION])).is_open

    def mostly_about_ai(self, questions: Sequence[str]) -> bool:
        return sum(map(self.speaks_of_ai, questions)) >= _MOSTLY * len(questions) > 0

    def match(self, question: str, *, ai_context: bool = False, hints: str = "") -> Matched:
        if mapped := self._mapped.get(key_of(question)):
            verdict = Verdict(mapped.when_shown) if mapped.topics and not mapped.describe else None
            return self.decided(
                question, Match.CURATED, (*mapped.topics, *mapped.facts), verdict, mapped.review
            )
        whole, hints = question[:LONGEST_QUESTION], hints[:LONGEST_QUESTION]
        cited = dict(self._citations.controls(whole, hints))
        sure = [name for name, is_sure in cited.items() if is_sure]
        form = self._bank.forms.of(self._citations.without_names(self._citations.without_references(whole)))
        asked = " ".join([form.label, *(part.text for part in form.parts)])
        asked = self._citations.without_ids(asked) if sure else asked
        scores = self._ranker.sources(asked, self.certainty.shares(asked), form.examples)
        reading = Reading(doubt="It asks for words.") if form.is_open else self.certainty.of_verdict(form)
        if reading.doubt:
            words = self.certainty.of_words(form, scores)
            reading = words if form.is_open or not words.doubt else reading
        about_ai = self.speaks_of_ai(whole)
        if not about_ai and reading.doubt and not self._may_be_about_ai(whole, scores, ai_context):
            return Matched(None)
        doubt = "It is too long to be matched safely." if whole != question else reading.doubt
        if not (doubt or about_ai or ai_context) and any(topic.everyday for topic in reading.topics):
            doubt = "Nothing says that it is about the AI system and not about IT in general."
        if reading.doubt:
            scores = self._ranker.with_cited(scores, [*cited] if self.cites(whole) else sure)
            sources = tuple(self.sources[name] for name in list(scores)[:1])
            if sources == reading.topics[:1]:
                sources = reading.topics
            elif reading.topics:
                doubt = NEAREST
        else:
            scores, sources = _led_by([topic.id for topic in reading.topics], scores), reading.topics
            # Forms print short ids that a plain question belies, so those only hint.
            sure = [name for name in sure if name.startswith(self._citations.prefixes)]
        hinted = [*cited, *(name for name, _ in self._citations.controls(hints))]
        controls = self._ranker.controls(f"{asked} {form.examples}", scores, sure, hinted)
        is_general = all(
            each.id == ASSESSMENT or (each.is_fact and not (about_ai or ai_context)) for each in sources
        )
        return Matched(
            Match.PROPOSED if doubt else Match.UNAMBIGUOUS,
            sources,
            reading.when_shown if set(sources) & set(reading.topics) else None,
            doubt,
            tuple(scores)[:MOST_CHOICES],
            () if is_general and not cited else controls,
        )

    def decided(
        self, question: str, match: Match, names: Sequence[str], when_shown: Verdict | None, doubt: str = ""
    ) -> Matched:
        """For a question whose sources someone has decided."""
        text, names = question[:LONGEST_QUESTION], [name for name in names if name in self.sources]
        scores = _led_by(names, self._ranker.sources(text, self.certainty.shares(text)))
        cited = [name for name, is_sure in self._citations.controls(text) if is_sure]
        controls = self._ranker.controls(text, scores, cited, ()) if names else ()
        sources = tuple(self.sources[name] for name in names)
        choices = tuple(scores)[:MOST_CHOICES]
        return Matched(match, sources, when_shown if names else None, doubt, choices, controls)

    def _may_be_about_ai(self, text: str, scores: dict[str, float], ai_context: bool) -> bool:
        score, is_off_topic = max(scores.values(), default=0), self.mentions(text, "OFF-TOPIC")
        signs = [score >= _LEAST_SCORE, not is_off_topic, ai_context]
        return score > 0 and sum(signs) >= 2


def _as_topic(fact: FactQuestion, assessment: Assessment) -> Topic:
    """A team's own fact is asked for by the words of its id. What a fact says, it covers."""
    said = assessment.facts[fact.id].text if fact.id in assessment.facts else ""
    asks = fact.asks or (" ".join(words_of(fact.id)) or "-",)
    claim = f"{fact.title}. {fact.question} {said}"
    return Topic(fact.id, claim, asks, covers=fact.covers, related=fact.related)


def _led_by(names: Sequence[str], scores: dict[str, float]) -> dict[str, float]:
    lead = 2 * max(scores.values(), default=1)
    return dict.fromkeys(names, lead) | {name: score for name, score in scores.items() if name not in names}
