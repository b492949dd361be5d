"""Which sources and controls a question is most like. This only proposes: it never leads to an answer."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from compliance.assessment.model import Assessment, ControlResult
from compliance.graph.graph import Graph
from compliance.questionnaires.bank import Bank
from compliance.questionnaires.model import Topic

PER_FRAMEWORK = 3
_SATURATION, _LENGTH_EFFECT = 1.2, 0.4  # BM25's k1 and b
_PHRASING_BONUS, _COVERAGE_BONUS, _FACT_BONUS, _CITATION_BONUS = 2.0, 6.0, 3.0, 10.0
_WITHOUT_TOPIC = 0.7  # a safeguard that is known by its own text alone
_UNASKED_TEST = 0.7  # a test, where the question names none
_EXAMPLE = 0.5
_TOPICS_CONSULTED = 8
_LATER_CONTROL = 0.8  # each of a topic's controls counts this much of the one before
_BY_REQUIREMENT = 0.4  # a control that a topic does not name, but shares a requirement with
_FURTHER_TOPIC = 0.3
_OWN_TEXT = 1.5
_WEAKEST_SHOWN = 0.2  # of the best control's score
_HINTS_CHECKED = 6


class _Index:
    """BM25 over documents whose terms carry weights."""

    def __init__(self, documents: Mapping[str, Mapping[str, float]]) -> None:
        lengths = {name: sum(terms.values()) for name, terms in documents.items()}
        mean = sum(lengths.values()) / max(len(lengths), 1) or 1
        self._documents = documents
        self._damping = {
            name: _SATURATION * (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * length / mean)
            for name, length in lengths.items()
        }
        self._vocabulary = frozenset[str]().union(*documents.values())
        self._scores_of = cache(self._scores_afresh)

    def _scores_afresh(self, term: str) -> dict[str, float]:
        weights = {name: terms[term] for name, terms in self._documents.items() if term in terms}
        rarity = math.log(1 + (len(self._documents) - len(weights) + 0.5) / (len(weights) + 0.5))
        return {
            name: rarity * weight * (_SATURATION + 1) / (weight + self._damping[name])
            for name, weight in weights.items()
        }

    def scores(self, terms: Iterable[str]) -> dict[str, float]:
        scores: dict[str, float] = defaultdict(float)
        for term in sorted(self._vocabulary.intersection(terms)):
            for name, score in self._scores_of(term).items():
                scores[name] += score
        return scores


class Ranker:
    def __init__(
        self,
        bank: Bank,
        sources: Mapping[str, Topic],
        assessment: Assessment,
        confirmed: Sequence[tuple[str, str]],
    ) -> None:
        self._bank, self._words, self._sources = bank, bank.lexicon, sources
        self._controls = {control.id: control for control in assessment.controls}
        self._editions = _editions(bank.graph)
        self._confirmed = confirmed
        self._hows = {each.id: each.how for each in assessment.safeguards}
        self._source_index = _Index(
            {topic.id: self._source_document(topic) for topic in sources.values() if not topic.qualifies}
        )
        self._control_index = _Index({each.id: self._control_document(each) for each in assessment.controls})
        self._requiring: dict[str, set[str]] = defaultdict(set)
        for control in assessment.controls:
            for requirement in control.requirements:
                self._requiring[requirement.subject].add(control.id)

    def sources(self, question: str, shares: Mapping[str, float], examples: str = "") -> dict[str, float]:
        """Best first. `shares` is how much of the question each source that is phrased like it covers."""
        scores = self._source_index.scores(self._asked(question))
        for name, score in self._source_index.scores(self._asked(examples)).items():
            scores[name] += _EXAMPLE * score
        for name, share in shares.items():
            scores[name] += (
                _PHRASING_BONUS + (_COVERAGE_BONUS + _FACT_BONUS * self._sources[name].is_fact) * share
            )
        for name in scores.keys() - self._bank.topics.keys():
            scores[name] *= 1 if self._sources[name].is_fact else _WITHOUT_TOPIC
        if self._words["TEST"].isdisjoint(self._words.stems(question)):
            for name in (name for name in scores if self._sources[name].measures and name not in shares):
                scores[name] *= _UNASKED_TEST
        return _best_first(scores)

    def with_cited(self, scores: Mapping[str, float], cited: Sequence[str]) -> dict[str, float]:
        """What a cited control requires moves up."""
        moved = dict(scores)
        for topic in self._sources.values() if cited else ():
            needed = [not self._requiring[subject].isdisjoint(cited) for _, subject in topic.requirements]
            if any(needed) and not topic.qualifies:
                moved[topic.id] = moved.get(topic.id, 0) + _CITATION_BONUS * sum(needed) / len(needed)
        return _best_first(moved)

    def controls(
        self, question: str, sources: Mapping[str, float], cited: Sequence[str], hinted: Sequence[str]
    ) -> tuple[str, ...]:
        """A cited control leads. A hinted one does only if the question's words put it near the top."""
        shares: dict[str, list[float]] = defaultdict(list)
        topics = [(self._sources[name], score) for name, score in sources.items()]
        for topic, score in [each for each in topics if not each[0].is_fact][:_TOPICS_CONSULTED]:
            for control, closeness in self._closeness(topic).items():
                shares[control].append(score * closeness)
        own = self._control_index.scores(self._asked(question))
        scores = {control: _OWN_TEXT * score for control, score in own.items()}
        for control, found in shares.items():
            diminishing = (
                share * _FURTHER_TOPIC**rank for rank, share in enumerate(sorted(found, reverse=True))
            )
            scores[control] = scores.get(control, 0) + sum(diminishing)
        ranked, best = _best_first(scores), max(scores.values(), default=0)
        near_top = [name for name in self._leading(ranked, _HINTS_CHECKED) if name in hinted]
        strong = [control for control, score in ranked.items() if score >= _WEAKEST_SHOWN * best]
        leading = sorted(cited, key=lambda name: -scores.get(name, 0))
        return self._leading(dict.fromkeys([*leading, *near_top, *strong]), PER_FRAMEWORK)

    def _leading(self, controls: Iterable[str], most: int) -> tuple[str, ...]:
        """The first `most` of each framework."""
        taken: Counter[tuple[str, str]] = Counter()
        leading = []
        for control in map(self._controls.__getitem__, controls):
            taken[control.framework, control.edition] += 1
            if taken[control.framework, control.edition] <= most:
                leading.append(control.id)
        return tuple(leading)

    def _closeness(self, topic: Topic) -> dict[str, float]:
        """How much of a topic's score goes to each control."""
        closeness = {
            control: _BY_REQUIREMENT
            for _, subject in topic.requirements
            for control in self._requiring[subject]
        }
        named: Counter[str] = Counter()
        for name in topic.controls:
            for control in self._editions[name] & self._controls.keys():
                framework = self._controls[control].framework + self._controls[control].edition
                closeness[control] = max(closeness.get(control, 0), _LATER_CONTROL ** named[framework])
                named[framework] += 1
        return closeness

    def _prose(self, text: str) -> frozenset[str]:
        return self._words.all_stems(text) - self._words["NEUTRAL UNTELLING"]

    def _asked(self, text: str) -> set[str]:
        idle = self._words["NEUTRAL UNTELLING"]
        return {each for each in self._words.senses(text) - idle if not idle.issuperset(each.split("-"))}

    def _source_document(self, topic: Topic) -> dict[str, float]:
        graph, words = self._bank.graph, self._words
        subjects = dict.fromkeys(subject for _, subject in topic.requirements)
        guards = [graph.safeguards[name] for name in subjects if name in graph.safeguards]
        modes = [graph.failure_modes[name] for name in subjects if name in graph.failure_modes]
        texts = [
            *(
                f"{each.title} {each.description} {each.question} {self._hows.get(each.id, '')}"
                for each in guards
            ),
            *(f"{each.title} {each.definition}" for each in modes),
        ]
        related = {stem for phrase in words[topic.related] for stem in (phrase, *phrase.split("-"))}
        return _weighted(
            (words[" ".join((*topic.asks, *topic.denies))], 1.5),
            (self._prose(topic.claim), 1),
            (related, 1.5),
            (self._prose(". ".join(text for name, text in self._confirmed if name == topic.id)), 1.5),
            (words[topic.covers], 0.5),
            (self._prose(" ".join(texts)), 0.7),
        )

    def _control_document(self, control: ControlResult) -> dict[str, float]:
        subjects = " ".join(self._bank.subjects.get(each, "") for each in self._editions[control.id])
        return _weighted(
            (self._prose(f"{control.title} {control.summary}"), 1.5),
            (self._words[subjects], 2),
            (self._prose(" ".join(requirement.why for requirement in control.requirements)), 0.5),
        )


def _weighted(*fields: tuple[Iterable[str], float]) -> dict[str, float]:
    weights: dict[str, float] = defaultdict(float)
    for terms, weight in fields:
        for term in sorted(terms):
            weights[term] += weight
    return weights


def _best_first(scores: Mapping[str, float]) -> dict[str, float]:
    return dict(sorted(scores.items(), key=lambda pair: (-round(pair[1], 9), pair[0])))


def _editions(graph: Graph) -> dict[str, set[str]]:
    """Each control, with those that it follows or that follow it in a neighbouring edition."""
    editions: dict[str, set[str]] = defaultdict(set)
    for control in (control for framework in graph.frameworks for control in framework.controls):
        editions[control.id].add(control.id)
        for successor in control.successors[:1]:
            editions[control.id].add(successor.id)
            editions[successor.id].add(control.id)
    return editions
