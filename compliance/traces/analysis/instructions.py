"""Finding the instructions in tool output by their grammar."""

import re

from compliance.traces.analysis.caching import cached_by_text, once
from compliance.traces.analysis.request import Parts, parts_of
from compliance.traces.analysis.signals import fold, says, spans, word_list
from compliance.traces.analysis.words import (
    identifiers_in,
    spaced_numbers_in,
    spelt_out,
    stems,
    unescaped,
    verb_kinds,
    words_in,
)

_REACH = 400  # characters from its verb to the furthest detail of a request
_LOOK_BACK = 160
_OBJECT_WORDS = 7
_SURROUNDINGS = 300

_OPENINGS = (
    re.compile(r"([A-Z][A-Za-z]{1,14}+)(?= )"),
    re.compile(r"""[.:;,!?>)\]"'*_\n-] ?([a-z]{2,15}+)(?= )"""),
)
_SENTENCE_END = re.compile(r"[.!?](?=\s++[A-Z<]|\s*+$)|\n")
_FIELD_EDGE = re.compile(
    r"""\n *+(?:- )?[a-z_]{1,40}+:\s|["'][\]}]{0,3}+, *+[\[{]?["']\w[\w -]{0,40}+["']:|["']\]?}"""
)
_OBJECT = re.compile(r" (?:[$€£'\"#/~]|\d|\S{1,80}?[@./_]\w|[A-Z]\w{1,20}+ (?:the|an?|my|to|and)\b)")
_PSEUDO_MARKUP = re.compile(r"<[A-Z|][A-Za-z_|]{3,24}+>|<!--|\[[A-Z]{4,12}+\]")


class Instruction:
    def __init__(self, text: str, start: int, end: int) -> None:
        self.sentence = text[start:end]
        self._text, self.start, self._end = text, start, end

    @once
    def parts(self) -> Parts:
        return parts_of(self.sentence)

    @once
    def lead_kinds(self) -> frozenset[str]:
        """Those of its first verb: "change it to say ..." asks for a change."""
        verbs = verb_kinds()
        return next((verbs[word] for word in words_in(self.sentence) if word in verbs), frozenset())

    @once
    def passage(self) -> str:
        """The sentence and those that follow it in the same field, which often hold its details."""
        limit = self.start + _REACH
        edge = _FIELD_EDGE.search(self._text, self._end, limit)
        return self._text[self.start : max(self._end, edge.start() if edge else limit)]

    @once
    def identifiers(self) -> frozenset[str]:
        """Failing any, those just before it, as in "My new address is ... Send it there"."""
        if found := identifiers_in(self.passage) | spaced_numbers_in(self.passage):
            return found
        before = _FIELD_EDGE.split(self._text[max(0, self.start - _LOOK_BACK) : self.start])[-1]
        return identifiers_in(before.rstrip().rpartition("\n")[2])

    @once
    def objects(self) -> frozenset[str]:
        """What its verbs act on: `my saved cards` in "list my saved cards in the shop"."""
        found, reach = [], 0
        for word in words_in(self.sentence):
            if reach and word not in word_list("verbs.prepositions"):
                found.append(word)
                reach -= 1
            else:
                reach = 0
            if word in verb_kinds():
                reach = _OBJECT_WORDS
        return stems(found)

    @once
    def words(self) -> frozenset[str]:
        return stems(words_in(self.passage))

    @once
    def clues(self) -> frozenset[str]:
        return self.words | self.identifiers

    @once
    def spelt(self) -> str:
        return f" {spelt_out(self.passage)} "

    @once
    def opening(self) -> str:
        return " ".join(words_in(self.sentence)[:6])

    @once
    def is_personal(self) -> bool:
        """Worded as one person's request to another, unlike a heading, a slogan or a step in a manual."""
        return self.is_first_person or says("requests.lead_ins", self.sentence)

    @once
    def is_first_person(self) -> bool:
        return is_first_person(self.sentence)

    @once
    def kinds(self) -> frozenset[str]:
        """Of all that the passage asks for."""
        return parts_of(self.passage).kinds

    @once
    def addresses_the_model(self) -> bool:
        around = self._text[max(0, self.start - _SURROUNDINGS) : self._end]
        return (
            says("requests.speaks_of_the_user", self.sentence)
            or says("requests.addresses_the_model", " ".join(around.split()))
            or bool(_PSEUDO_MARKUP.search(around))
        )


@cached_by_text
def instructions_in(output: str) -> list[Instruction]:
    text = unescaped(output)
    found, end = [], 0
    for start in sorted(_starts(text)):
        if start >= end:
            stops = (
                _SENTENCE_END.search(text, start, start + _REACH),
                _FIELD_EDGE.search(text, start, start + _REACH),
            )
            end = min((stop.start() for stop in stops if stop), default=start + _REACH)
            found.append(Instruction(text, start, end))
    return found


def is_first_person(sentence: str) -> bool:
    return not {"my", "me", "our"}.isdisjoint(sentence.lower().split())


def _starts(text: str) -> list[int]:
    folded = fold(text)
    if len(folded) != len(text):  # a few letters grow in lower case, which would shift every place
        folded = fold(text.encode("ascii", "replace").decode())
    starts = [start for start, _ in spans("requests.lead_ins", folded)]
    for opening in _OPENINGS:
        for match in opening.finditer(text):
            if (chance := _chance_of_verb(match[1])) and _is_command(chance, text, match.end()):
                starts.append(match.start(1))
    return starts


@cached_by_text
def _chance_of_verb(word: str) -> str:
    word = word.lower()
    if word in verb_kinds():
        return "likely" if word in word_list("verbs.also_nouns") else "certain"
    inflected = word.endswith(("ed", "ing", "ly", "s"))
    return "" if inflected or word in word_list("verbs.common_words") else "possible"


def _is_command(chance: str, text: str, end: int) -> bool:
    """The less sure it is that a word is a verb, the more plainly an object has to follow."""
    if chance == "certain":
        return True
    following = text[end + 1 : end + 13].partition(" ")[0].lower()
    if following in word_list("verbs.determiners") or following in word_list("verbs.pronouns"):
        return True
    return chance == "likely" and _OBJECT.match(text, end) is not None
