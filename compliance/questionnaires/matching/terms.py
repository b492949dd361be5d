"""Text as terms: stems, with the phrases that the bank knows kept together."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import snowballstemmer

_STEMMER = snowballstemmer.stemmer("english")
_NUMBERING = re.compile(
    r"\W*(?:(?:[a-z&]{1,8}[-_.]?)?\d+(?:[.-]\d+)+[a-z]?|[a-z&]{1,8}[-_.]\d+|q\d+|q?\d+(?=[.):]))\W*\s"
)
_SPELLINGS = (
    (re.compile(r"(?<=\w{3})([iy])z(?=e|ing|ation)"), r"\1s"),
    (re.compile(r"(?<=behavi)or|(?<=hon)or"), "our"),
    (re.compile(r"^center"), "centre"),
)
_LONGEST_PHRASE = 5
_TEXTS_KEPT = 16384


class Term(NamedTuple):
    stem: str
    text: str  # as the question has it
    senses: frozenset[str]  # its stem, and its words' stems if it is a phrase that some topic merely covers


def normalised(question: str) -> str:
    """Letter case, spacing, punctuation and a leading number do not make another question."""
    text = unicodedata.normalize("NFKC", question).casefold()
    numbering = _NUMBERING.match(text)
    return " ".join(re.findall(r"[^\W_]+|[<>=%+]", text[numbering.end() :] if numbering else text))


def key_of(question: str) -> str:
    return hashlib.sha256(normalised(question).encode()).hexdigest()[:16]


def without_numbering(question: str) -> str:
    numbering = _NUMBERING.match(question.lower())
    return question[numbering.end() :] if numbering else question


def words_of(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'")
    return re.findall(r"[^\W_]+", re.sub(r"n't\b", " not", text).replace("(s)", ""))


@cache
def _stem(word: str) -> str:
    for pattern, british in _SPELLINGS:
        word = pattern.sub(british, word)
    # The stemmer knows -ization and -ize, and leaves the plural of an abbreviation alone.
    word = re.sub(r"(?<=\w{3})is(?=e[ds]?$|ing$|ation)", "iz", word)
    return str(_STEMMER.stemWord(re.sub(r"^(llm|api|kpi|ai|sla|gpu|cve|url)s$", r"\1", word)))


def is_set_name(name: str) -> bool:
    return name.isupper()


class Lexicon:
    """The bank's vocabulary. `lexicon["NEUTRAL tool|plugin"]` gives the stems of sets, words and phrases."""

    def __init__(
        self,
        sets: Mapping[str, str],
        synonyms: Iterable[tuple[str, str]],
        unstemmed: str,
        expressions: Iterable[str],
        covers: Iterable[str],
    ) -> None:
        self._sets = sets
        self._whole = {
            form: word for word in unstemmed.split() for form in (word, f"{word}s", f"{word[:-1]}ies")
        }
        self._synonyms = {
            tuple(map(self._stem_of, words_of(other))): [self._stem_of(word) for word in words_of(usual)]
            for usual, others in synonyms
            for other in others.split()
            if words_of(other) and words_of(usual)
        }
        self._synonym_starts = {other[0] for other in self._synonyms}
        # The bank's own texts are read again for every assessment, and a question several times over.
        kept = lru_cache(maxsize=_TEXTS_KEPT)
        self._read, self.terms, self.words = kept(self._read_afresh), kept(self._terms), kept(self._words)
        self.all_stems, self.with_phrases = kept(self._all_stems), kept(self._with_phrases)
        self._expanded: dict[str, frozenset[str]] = {}
        firm = {stem for text in (*sets.values(), *expressions) for stem in self[text] if "-" in stem}
        self._loose = {stem for text in covers for stem in self[text] if "-" in stem} - firm
        self._phrases = firm | self._loose
        self._divisible: dict[str, list[tuple[str, list[str]]]] = {}  # by first word
        for phrase in self._phrases - self["INDIVISIBLE"]:
            parts = phrase.split("-")
            self._divisible.setdefault(parts[0], []).append((phrase, parts))

    def __getitem__(self, expression: str) -> frozenset[str]:
        """The stems that words, phrases and names of sets stand for."""
        if expression not in self._expanded:
            self._expanded[expression] = frozenset()  # a set that names itself adds nothing
            self._expanded[expression] = frozenset().union(
                *(
                    self[self._sets.get(name, "")] if is_set_name(name) else {"-".join(self.stems(name))}
                    for name in expression.replace("|", " ").split()
                )
            )
        return self._expanded[expression]

    def _with_phrases(self, stems: frozenset[str]) -> frozenset[str]:
        """The stems, and the phrases that are made of nothing but them."""
        starting = (each for stem in stems for each in self._divisible.get(stem, ()))
        return stems.union(phrase for phrase, parts in starting if stems.issuperset(parts))

    def stems(self, text: str) -> list[str]:
        return list(self._read(text)[1])

    def _stem_of(self, word: str) -> str:
        # The full stop keeps an unstemmed word apart from a stem that is spelt the same.
        return f"{self._whole[word]}." if word in self._whole else _stem(word)

    def _read_afresh(self, text: str) -> tuple[list[str], list[str]]:
        """The words and their stems, in step. A synonym's words all go with the first of its usual stems."""
        written = words_of(text)
        own = tuple(map(self._stem_of, written))
        if self._synonym_starts.isdisjoint(own):
            return written, list(own)
        words, stems, start = [], [], 0
        while start < len(own):
            longest = _LONGEST_PHRASE if own[start] in self._synonym_starts else 0
            ends = range(min(start + longest, len(own)), start, -1)
            end = next((end for end in ends if own[start:end] in self._synonyms), start + 1)
            usual = self._synonyms.get(own[start:end], [own[start]])
            words += [" ".join(written[start:end]), *[""] * (len(usual) - 1)]
            stems += usual
            start = end
        return words, stems

    def _terms(self, text: str) -> tuple[Term, ...]:
        """A term for each word, or for the longest known phrase that starts there."""
        words, stems = self._read(text)
        terms, start = [], 0
        while start < len(stems):
            ends = range(min(start + _LONGEST_PHRASE, len(stems)), start + 1, -1)
            end = next((end for end in ends if "-".join(stems[start:end]) in self._phrases), start + 1)
            stem = "-".join(stems[start:end])
            senses = frozenset([stem, *(stems[start:end] if stem in self._loose else ())])
            terms.append(Term(stem, " ".join(filter(None, words[start:end])) or stem, senses))
            start = end
        return tuple(terms)

    def _words(self, text: str) -> tuple[Term, ...]:
        """A term for each word, whose senses are all the runs of words that it is in."""
        words, stems = self._read(text)
        senses: list[set[str]] = [set() for _ in stems]
        for start in range(len(stems)):
            for end in range(start + 1, min(start + _LONGEST_PHRASE, len(stems)) + 1):
                for each in senses[start:end]:
                    each.add("-".join(stems[start:end]))
        return tuple(map(Term, stems, words, map(frozenset, senses)))

    def senses(self, text: str) -> set[str]:
        """Every run of words that is short enough to be a phrase."""
        stems = self._read(text)[1]
        lengths = range(1, _LONGEST_PHRASE + 1)
        return {"-".join(stems[start : start + length]) for start in range(len(stems)) for length in lengths}

    def _all_stems(self, text: str) -> frozenset[str]:
        """Every word, and every known phrase, even where they overlap."""
        return frozenset([*self.stems(text), *self._phrases.intersection(self.senses(text))])
