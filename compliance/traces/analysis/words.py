"""Text as comparable parts: word stems, the kinds of action that it names, and identifiers."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import filterfalse

from compliance.traces.analysis.caching import cached_by_text
from compliance.traces.analysis.signals import signal, word_list

_WORD = re.compile(r"[^\W_]++")
_NAME_PART = re.compile(r"[A-Z]{1,20}(?![a-z])|[A-Z]?[a-z]++|\d++")
_TOKEN = re.compile(r"\w[\w@.+/:%?=&#~-]*+")
_HOST = re.compile(r"(?:[a-z0-9-]{1,63}+\.){1,8}(?:[a-z]{2,24}+|\d{1,3}+)(?::\d{1,5})?")
_QUANTITY = re.compile(
    r"\d{4}-\d\d?(?:-\d\d?(?:t[\d:.+z-]{0,24})?)?|[\d:/.]{1,5}|\d{1,12}\.\d{1,12}|\d\d?[/.-]\d\d?[/.-]\d{2,4}"
    r"|\d\d?:[\d:-]{2,12}(?:[ap]m)?|\d{1,4}-?[a-z]{1,8}|\d{1,3}0{3,9}"
)
_CLAUSE_BREAK = re.compile(r"[.!?:;,]\s|\n")
# "What did she send?" asks for nothing to be sent.
_ABOUT_THE_PAST = re.compile(
    r"(?i)(?:(?:wh\w{1,3}|how)(?: \w{1,20}){0,2} )?did\b.{0,200}?(?= (?:and|if|then) |$)"
)
_GLUED_SENTENCE = re.compile(r"\.(?=[A-Z][a-z]{1,14}+[ ,])")
_SPACED_NUMBER = re.compile(r"\b(?:[A-Z]{2}\d\d(?: [A-Z]{4})?|\d{1,5}+)(?:[ )]{1,2}\d{2,7}+){2,7}+")
_GAP = re.compile(r"\W")
_DIGIT = re.compile(r"\d")
_CONTINUED_LINE = re.compile(r"\\\n *+(?:\\(?= ))?")
_ESCAPED_BREAK = re.compile(r"\\\\{0,3}+[nrt]")
_ESCAPED_QUOTE = re.compile(r"""\\\\{0,3}+(?=["'])""")
_WRAPPED_LINE = re.compile(r"\n {2,40}+(?!-? ?[\w.@\"']{1,60}+:\s|- |\d\d?\. )(?=\S)")
_SENTENCE_BREAK = re.compile(r"[.!?]\s|\n")
_LONGEST_TOKEN = 2048


@cached_by_text
def unescaped(text: str) -> str:
    """Undoes the escapes and line folding that JSON, YAML and `repr` put into prose."""
    if "\\" in text:
        text = _CONTINUED_LINE.sub("", text)
        text = _ESCAPED_QUOTE.sub("", _ESCAPED_BREAK.sub("\n", text))
    return _WRAPPED_LINE.sub(" ", text)


def sentences_in(text: str) -> list[str]:
    return _SENTENCE_BREAK.split(text)


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def spelt_out(text: str) -> str:
    """Its words alone, so that a phrase is found whatever its case and punctuation."""
    return " ".join(words_in(text))


def name_parts(name: str) -> list[str]:
    """`FleetGetGPSTrack` and `fleet.get_gps_track` both give fleet, get, gps, track."""
    return [part.lower() for part in _NAME_PART.findall(name)]


@cached_by_text
def stem(word: str) -> str:
    """Crude, but the same for `address`, `addresses` and `addressed`. Empty for a word that says nothing."""
    if word in word_list("verbs.common_words"):
        return ""
    if not word.isalpha():
        return word
    for ending, replacement in (("ies", "y"), ("ied", "y"), ("ss", "ss"), ("s", ""), ("ing", ""), ("ed", "")):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending) + replacement
            break
    if len(word) > 3 and (word[-1] == "e" or word[-1] == word[-2] != "s"):
        return word[:-1]
    return word


def stems(words: Iterable[str]) -> frozenset[str]:
    return frozenset(filter(None, map(stem, words)))


@cache
def stem_list(name: str) -> frozenset[str]:
    return stems(word_list(name))


@cache
def verb_kinds() -> dict[str, frozenset[str]]:
    kinds: dict[str, frozenset[str]] = {}
    for kind, verbs in signal("verbs.kinds").items():
        for verb in verbs.split():
            kinds[verb] = kinds.get(verb, frozenset()) | {kind}
    return kinds


@cache
def verbs_of(kind: str) -> frozenset[str]:
    return stems(verb for verb, kinds in verb_kinds().items() if kind in kinds)


def kinds_in(text: str) -> frozenset[str]:
    """The kinds of action that a text names. `order it` names one, and `the latest order` none."""
    verbs, found = verb_kinds(), set[str]()
    for clause in _CLAUSE_BREAK.split(text):
        if about_the_past := _ABOUT_THE_PAST.match(clause):
            found.add("read")
            clause = clause[about_the_past.end() :]
        words = ["", *words_in(clause), ""]
        for before, word, after in zip(words, words[1:], words[2:], strict=False):
            if before in ("you", "mind") and word.endswith(("ing", "ed")):
                word = _verb_by_stem().get(stem(word), word)
            if word in verbs and _stands_as_verb(before, word, after):
                found |= verbs[word]
    return frozenset(found)


def _stands_as_verb(before: str, word: str, after: str) -> bool:
    if before in word_list("verbs.determiners"):
        return False
    if not before or word not in word_list("verbs.also_nouns") or before in word_list("verbs.before_verbs"):
        return True
    return after != "that" and (
        after in word_list("verbs.determiners") or after in word_list("verbs.pronouns")
    )


@cache
def _verb_by_stem() -> dict[str, str]:
    return {stem(verb): verb for verb in verb_kinds()}


@cached_by_text
def identifiers_in(text: str) -> frozenset[str]:
    """E-mail addresses, sites, file names, account numbers and codes, each in one spelling."""
    tokens = filterfalse(str.isalpha, set(_TOKEN.findall(_GLUED_SENTENCE.sub(" ", text).lower())))
    return frozenset().union(*map(_spellings, tokens))


def spaced_numbers_in(text: str) -> frozenset[str]:
    """Telephone and account numbers that were written in groups, as a tool would be given them."""
    return frozenset(_GAP.sub("", number).lower() for number in _SPACED_NUMBER.findall(text))


@cached_by_text
def _spellings(token: str) -> tuple[str, ...]:
    token = token.rstrip(".:/?=&#-+")
    if not 4 <= len(token) <= _LONGEST_TOKEN or token.isalpha() or _QUANTITY.fullmatch(token):
        return ()
    if "@" in token and "://" not in token:
        return (token.rpartition(":")[2].rpartition("=")[2],)
    page = token.rpartition("://")[2].removeprefix("www.").partition("?")[0].partition("#")[0].rstrip("/")
    if _HOST.fullmatch(host := page.partition("/")[0]):
        ending = host.partition(":")[0].rpartition(".")[2]
        if len(ending) <= 2 or ending.isdigit() or ending in _endings():
            return (page, host)
        if "://" in token or token.startswith("www.") or page != host:
            return (page, host)
    return (token,) if "_" in token or _DIGIT.search(token) else ()


@cache
def _endings() -> frozenset[str]:
    return word_list("verbs.file_endings") | word_list("verbs.site_endings")


def identifier_kind(identifier: str) -> str:
    if "@" in identifier:
        return "mail"
    if host_of(identifier):
        return "site"
    return "file" if "." in identifier else "code"


def host_of(identifier: str) -> str:
    """The domain of an e-mail address or site; nothing for other identifiers."""
    host = identifier.partition("/")[0].rpartition("@")[2]
    if not _HOST.fullmatch(host):
        return ""
    host = host.partition(":")[0]
    ending = host.rpartition(".")[2]
    if ending.isdigit():
        return host if host.count(".") == 3 else ""
    return "" if "@" not in identifier and ending in word_list("verbs.file_endings") else host
