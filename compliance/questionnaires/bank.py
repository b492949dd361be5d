"""Loading topics and pre-mapped questionnaires, both bundled and a project's own."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from compliance.common.data import MAPPINGS
from compliance.common.errors import Problem, did_you_mean, raise_all
from compliance.common.statuses import RequirementKind
from compliance.common.yaml_files import Document, convert, load_yaml
from compliance.graph.facts import FactQuestion, fact_questions
from compliance.graph.graph import Graph
from compliance.graph.load import load_graph
from compliance.questionnaires.matching.form import Forms
from compliance.questionnaires.matching.terms import Lexicon, is_set_name, key_of
from compliance.questionnaires.model import MappedQuestion, QuestionsFile, Topic
from compliance.questionnaires.patterns import compiled

_Pairs = tuple[tuple[str, str], ...]


class Bank(NamedTuple):
    topics: dict[str, Topic]
    facts: dict[str, FactQuestion]
    mapped: dict[str, MappedQuestion]  # by key
    subjects: dict[str, str]  # by control
    lexicon: Lexicon
    forms: Forms
    graph: Graph


class _File(NamedTuple):
    content: QuestionsFile
    document: Document


def load_bank(folders: Iterable[Path] = (), own: Iterable[Path] = ()) -> Bank:
    """A user's topic or question replaces ours of the same id or key; a set gains the user's words."""
    graph = load_graph(folders)
    files = [*_bundled(), *(_read(load_yaml(path)) for path in own)]
    topics = {topic.id: topic for file in files for topic in file.content.topics}
    facts = {
        fact.id: fact for fact in (*fact_questions(), *(f for file in files for f in file.content.facts))
    }
    patterns = {name: text for file in files for name, text in file.content.patterns.items()}
    sets: dict[str, str] = {}
    for name, words in (pair for file in files for pair in file.content.sets.items()):
        sets[name] = f"{sets.get(name, '')} {words}"
    raise_all(problem for file in files for problem in _problems(file, graph, topics, sets))
    raise_all(problem for file in files for problem in _bad_patterns(file, patterns))
    mapped = {
        question.key or key_of(question.text): question
        for file in files
        for questionnaire in file.content.questionnaires
        for question in questionnaire.questions
    }
    # Phrases that are merely related stay out: they must not change how a question is cut into terms.
    expressions = [text for topic in topics.values() for text in (*topic.asks, *topic.denies, topic.beyond)]
    unstemmed = " ".join(file.content.unstemmed for file in files)
    subjects = {control: words for file in files for control, words in file.content.subjects.items()}
    synonyms = [pair for file in files for pair in file.content.synonyms.items()]
    covers = tuple(topic.covers for topic in topics.values())
    lexicon = _lexicon(tuple(sets.items()), tuple(synonyms), unstemmed, tuple(expressions), covers)
    forms = Forms(patterns, [doubt for file in files for doubt in file.content.doubts])
    return Bank(topics, facts, mapped, subjects, lexicon, forms, graph)


def _bad_patterns(file: _File, patterns: Mapping[str, str]) -> Iterator[Problem]:
    places: dict[tuple[str, str | int], str] = {}
    places |= {("patterns", name): text for name, text in file.content.patterns.items()}
    places |= {("doubts", index): doubt.pattern for index, doubt in enumerate(file.content.doubts)}
    for place, text in places.items():
        try:
            compiled(text, patterns)
        except (re.error, KeyError, RecursionError) as error:
            yield Problem(f"is not a valid pattern: {error}", file.document.where(*place))


@lru_cache(maxsize=2)
def _lexicon(
    sets: _Pairs, synonyms: _Pairs, unstemmed: str, expressions: tuple[str, ...], covers: tuple[str, ...]
) -> Lexicon:
    return Lexicon(dict(sets), synonyms, unstemmed, expressions, covers)


@cache
def _bundled() -> tuple[_File, ...]:
    return tuple(_read(load_yaml(path)) for path in sorted(MAPPINGS.glob("questions/*.yaml")))


def _read(document: Document) -> _File:
    return _File(convert(document, QuestionsFile), document)


def _unknown(kind: str, names: Iterable[str], known: Collection[str], where: str) -> Iterator[Problem]:
    for name in names:
        if name not in known:
            yield Problem(f"unknown {kind} {name!r}", where, did_you_mean(name, sorted(known)))


def _set_names(expressions: Sequence[str]) -> list[str]:
    return [name for text in expressions for name in text.replace("|", " ").split() if is_set_name(name)]


def _problems(file: _File, graph: Graph, topics: dict[str, Topic], sets: dict[str, str]) -> Iterator[Problem]:
    controls = {control.id for framework in graph.frameworks for control in framework.controls}
    for index, topic in enumerate(file.content.topics):
        where = file.document.where("topics", index)
        if topic.is_fact:
            yield Problem(
                f"nothing proves topic {topic.id!r}", where, "Give has, resists, measures or treats."
            )
        for kind, subject in topic.requirements:
            if kind in (RequirementKind.HAS, RequirementKind.TREATS):
                yield from _unknown("safeguard", [subject], graph.safeguards, where)
            else:
                yield from _unknown("failure mode", [subject], graph.failure_modes, where)
        yield from _unknown("topic", topic.qualifies, topics, where)
        yield from _unknown("control", topic.controls, controls, where)
        yield from _unknown(
            "set",
            _set_names([*topic.asks, *topic.denies, topic.covers, topic.beyond, topic.related]),
            sets,
            where,
        )
    yield from _unknown("control", file.content.subjects, controls, file.document.where("subjects"))
    for name, words in file.content.sets.items():
        yield from _unknown("set", _set_names([words]), sets, file.document.where("sets", name))
    for number, questionnaire in enumerate(file.content.questionnaires):
        for index, question in enumerate(questionnaire.questions):
            where = file.document.where("questionnaires", number, "questions", index)
            yield from _unknown("topic", question.topics, [*topics, *graph.safeguards], where)
            if bool(question.key) == bool(question.text):
                yield Problem("a question needs either its text or its key", where)
