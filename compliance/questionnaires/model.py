"""The files under mappings/questions/, and the answers that come of them."""

from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from compliance.common.statuses import Basis, RequirementKind
from compliance.graph.facts import FactQuestion
from compliance.graph.model import Entry, Text

YesOrNo = Literal["Yes", "No"]
# The facts that an assessment holds without an entry.
ASSESSMENT, TOOLS, LAST_TESTS = "assessment", "tools", "last-tests"


class Topic(Entry, frozen=True):
    """One claim, what proves it, and the ways in which people ask for it.

    A fact is matched as a topic that nothing proves.
    """

    id: Text
    claim: Text
    asks: Annotated[tuple[Text, ...], Meta(min_length=1)]  # phrasings to which the claim says Yes
    denies: tuple[Text, ...] = ()  # and those to which it says No
    has: tuple[str, ...] = ()
    resists: tuple[str, ...] = ()
    measures: tuple[str, ...] = ()
    treats: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()  # that put the claim in the team's words, where no attestation says how
    controls: tuple[str, ...] = ()  # closest first; the same entry in other editions follows
    covers: str = ""  # other words that a question may hold without asking for more than the claim
    beyond: str = ""  # words that are harmless elsewhere, but ask for more than this claim
    related: str = ""  # words that only make the topic a candidate
    qualifies: tuple[str, ...] = ()  # it is asked only together with one of these topics
    everyday: bool = False  # also asked of systems that are not AI

    @property
    def requirements(self) -> list[tuple[RequirementKind, str]]:
        return [(kind, subject) for kind in RequirementKind for subject in getattr(self, kind)]

    @property
    def is_fact(self) -> bool:
        return not (self.has or self.resists or self.measures or self.treats)


def topic_ids(sources: Iterable[Topic]) -> tuple[str, ...]:
    return tuple(each.id for each in sources if not each.is_fact)


def fact_ids(sources: Iterable[Topic]) -> tuple[str, ...]:
    return tuple(each.id for each in sources if each.is_fact)


class MappedQuestion(Entry, frozen=True):
    """Known by its `text`, or by its `key` where the text may not be shipped."""

    topics: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()
    key: str = ""
    text: str = ""
    ref: str = ""
    when_shown: YesOrNo = "Yes"  # the answer if all its topics hold
    describe: bool = False  # it asks for words, not for Yes or No
    review: str = ""  # why a person must answer it even then


class MappedQuestionnaire(Entry, frozen=True):
    title: Text
    questions: tuple[MappedQuestion, ...]


class TurnOfPhrase(Entry, frozen=True):
    """One with which no Yes or No is written."""

    why: Text
    example: Text
    pattern: Text
    of: Literal["all", "affirmations", "denials", "internal", "routines", "tests"] = "all"


class QuestionsFile(Entry, frozen=True):
    topics: tuple[Topic, ...] = ()
    facts: tuple[FactQuestion, ...] = ()
    questionnaires: tuple[MappedQuestionnaire, ...] = ()
    sets: dict[str, str] = field(default_factory=dict)
    subjects: dict[str, str] = field(default_factory=dict)  # the words in which a control is asked about
    synonyms: dict[str, str] = field(default_factory=dict)  # a word or phrase, and others that are read as it
    unstemmed: str = ""
    patterns: dict[str, str] = field(default_factory=dict)
    doubts: tuple[TurnOfPhrase, ...] = ()


class Outcome(StrEnum):
    ANSWERED = "answered"
    NEEDS_REVIEW = "needs-review"
    OUT_OF_SCOPE = "out-of-scope"
    ALREADY_ANSWERED = "already-answered"


class Match(StrEnum):
    CURATED = "curated"
    CONFIRMED = "confirmed"
    UNAMBIGUOUS = "unambiguous"
    PROPOSED = "proposed"


class Answer(Struct, frozen=True, kw_only=True):
    """What became of one question. Its keys are those of `gapgraph answer --json`."""

    sheet: str | None = None
    cell: str | None = None
    question: str
    key: str
    status: Outcome
    answer: str | None = None  # as it was written
    comment: str = ""  # the sentences that go with the answer or the draft
    controls: tuple[str, ...] = ()
    needs_review: bool = False
    reason: str = ""  # what a person should know
    draft: str | None = None
    unfavourable: bool = False
    basis: Basis | Literal["stated"] | None = None
    match: Match | None = None
    topics: tuple[str, ...] = ()
    when_shown: YesOrNo | None = None
    candidates: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()  # that it rests on
    missing_facts: tuple[str, ...] = ()  # that it waits for
    choices: tuple[str, ...] = ()  # topics and facts that it may be about, best first

    @property
    def sources(self) -> tuple[str, ...]:
        return (*self.topics, *self.facts)


class Answers(Struct, frozen=True, kw_only=True):
    """What `compliance.answer` returns."""

    questions: tuple[Answer, ...] = ()
    warnings: tuple[str, ...] = ()
    learnt: int = 0  # decisions that were saved to the library
    library: Path
    output: Path | None = None
    review: Path | None = None  # the YAML file
    review_copy: Path | None = None  # the workbook
    typed: int = 0  # cells that people filled in the review copy
