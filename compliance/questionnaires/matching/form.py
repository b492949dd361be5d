"""The form of a question: its sentences, and what kind of answer each wants. The English is in forms.yaml."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from compliance.questionnaires.matching.terms import without_numbering
from compliance.questionnaires.model import TurnOfPhrase
from compliance.questionnaires.patterns import compiled
from compliance.questionnaires.vocabulary import Verdict

ACT = "»"


class Part(NamedTuple):
    text: str
    is_open: bool  # Yes or No is no answer to it
    condition: Verdict | None = None  # as in "If yes, describe the filter"


class Form(NamedTuple):
    parts: tuple[Part, ...]
    examples: str
    label: str  # as in "Fairness: Do you ...?"

    @property
    def is_open(self) -> bool:
        return not self.parts or self.parts[0].is_open


class Forms:
    def __init__(self, patterns: Mapping[str, str], doubts: Sequence[TurnOfPhrase]) -> None:
        self._patterns = {name: compiled(text, patterns) for name, text in patterns.items()}
        self.doubts = {doubt: compiled(doubt.pattern, patterns) for doubt in doubts}

    def __getitem__(self, name: str) -> re.Pattern[str]:
        return self._patterns[name]

    def of(self, question: str) -> Form:
        text = without_numbering(" ".join(self["IGNORED"].sub(" ", question).split()))
        label = self["LABEL"].match(text)
        text = text[label.end() :] if label else text
        parts: list[Part] = []
        for sentence in re.split(r"(?<=[?!])[^\w(]*\s|(?<=\w\w\.)\s", self["EXAMPLES"].sub("", text)):
            bare = self["LEAD-IN"].sub("", sentence.strip(" *-:\u2022\u2013\u2014"))
            bare = self["RESPONDENT"].sub(r"\1the organisation", bare)
            if sentence[:1].isupper():
                bare = bare[:1].upper() + bare[1:]
            condition = None
            if parts and (found := self["CONDITION"].match(bare)):
                bare, condition = bare[found.end() :], Verdict.YES if found["yes"] else Verdict.NO
            if re.search(r"\w", bare):
                parts.append(Part(bare, bool(self["OPEN"].search(bare)), condition))
        return Form(tuple(parts), " ".join(self["EXAMPLES"].findall(text)), label[1] if label else "")

    def doubt(self, sentence: str, kinds: Collection[str], marked: str = "") -> str:
        """`marked` is the sentence's words alone, with a mark before each that names the claim's act."""
        for doubt, pattern in self.doubts.items():
            if doubt.of in kinds and pattern.search(marked if ACT in doubt.pattern else sentence):
                return doubt.why
        return ""
