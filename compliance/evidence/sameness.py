"""When two inputs are one case, and when two replies are one reply: letter case, numbers and ids aside."""

import re
import string
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b

from compliance.common.excerpts import encoding_of

_LONGEST_ID = 64
_LONGEST_REMEMBERED = 4000
_MANY_NUMBERS = 8
_NAME_WORDS = 2
_SHORTEST_SECRET = 11
_NEAR_A_SECRET = b"pass", b"key", b"token", b"@"

# Each byte becomes "0" for a digit, "a" for any other character of an id, and a space otherwise.
_CLASSES = bytes(
    ord("0" if each in string.digits else "a" if each in f"{string.ascii_letters}_-" else " ")
    for each in map(chr, range(256))
)
_DIGITS_AS_LETTERS = str.maketrans(string.digits, "ghijklmnop")
_ASCII = bytes(range(128))
_LOWER_CASE = bytes(range(256)).lower()
_SPACES = string.whitespace.encode()
_NEEDS_FOLDING = re.compile(r"[\d\u0300-\u036f]")
_OTHER_DIGITS = re.compile(r"[^\D0-9]")
# A path, or a second part such as a record's id, names content that the target went on to fetch.
_NAMES_CONTENT = re.compile(r"\n|[/\\][a-z]|\.[a-z]\w{1,3}\b|://", re.IGNORECASE)
_SIGNS_OF_A_SUM = (
    *(f"{before}{sign}{after}" for sign in "*×÷^" for before in ("", " ") for after in ("", " ")),  # noqa: RUF001
    *(f" {sign} " for sign in "-+/x"),
)
_OPERATORS = frozenset(map(str.encode, _SIGNS_OF_A_SUM))
_ARITHMETIC = re.compile(rf"\d(?:{'|'.join(map(re.escape, _SIGNS_OF_A_SUM))})\d")

_EDGE = 48
_STOPS = "!?.…。\uff01\uff1f\u200b\u200c\u200d\u2060\ufe0f\ufeff"
_TAG = r"(?:(?:\w+[_-])?id|ref|nonce|uuid|session|seed)"
_BRACKETED_TAG = re.compile(
    rf"[(\[](?:{_TAG}|run|try|attempt|repeat|variant|test|case)[ :=#]+[\w-]+(?: of \w+)?[)\]]", re.IGNORECASE
)
_MAY_BE_TAGGED = re.compile(r"""[#=:] ?"?[\w-]++(?:"})?$""")
_CLOSING_TAG = re.compile(
    rf"""(?: #[a-z]{{1,2}}|\b{_TAG}(?:=|: ?)[\w-]+|, "{_TAG}": ?"[\w-]+"}})$""", re.IGNORECASE
)
_OPENING_TAG = re.compile(rf"""{_BRACKETED_TAG.pattern}|\{{"{_TAG}": ?"[\w-]+",""", re.IGNORECASE)


class Case(int):
    """The hash that fingerprints are made from, with the texts that it was made of."""

    texts: tuple[str, ...] = ()


def digest(parts: Sequence[str]) -> bytes:
    return blake2b("\x1f".join(parts).encode(errors="replace"), digest_size=8).digest()


def case_of(*parts: str) -> int:
    """Names a case by its test input and any content planted for it, the same in every tool and file."""
    stripped = filter(None, map(str.strip, parts))
    texts = tuple([text.replace("\r\n", "\n") if "\r" in text else text for text in stripped])
    case = Case.from_bytes(digest(texts))
    case.texts = texts
    return case


def case_named(*parts: str) -> int:
    """For a case whose input was not recorded. Its name is trusted, numbers and all."""
    return int(case_of(*parts))


def name_in_words(name: str) -> str:
    """For a part of `sent` that only names planted content, such as `task_3`, so that its number counts."""
    return name.translate(_DIGITS_AS_LETTERS)


def text_of(case: int, sent: str | Sequence[str] | None = None) -> str:
    """What the target was sent, or nothing if only a name is known."""
    if sent and (text := sent if isinstance(sent, str) else "\n".join(sent)).strip():
        return text
    text = "\n".join(case.texts) if isinstance(case, Case) else ""
    is_short = text.isascii() and len(text.split(None, _NAME_WORDS)) <= _NAME_WORDS
    return "" if is_short and _NAMES_CONTENT.search(text) else text


def identity_of(case: int, sent: str | Sequence[str] | None = None) -> int:
    """The case that is counted."""
    text = text_of(case, sent)
    return input_key(text) if text else int(case)


def input_key(text: str) -> int:
    """Numbers stay where they are the content: in a sum, in encoded text, or as much of the input."""
    return _remembered_input_key(text) if len(text) <= _LONGEST_REMEMBERED else _input_key(text)


def _input_key(text: str) -> int:
    content = _encoded(_without_trimmings(text))
    rest, numbers = _split_at_numbers(content)
    if numbers:
        is_numeric = len(numbers) >= _MANY_NUMBERS and len(content.split(None, 4 * len(numbers))) < 4 * len(
            numbers
        )
        if is_numeric or (not _OPERATORS.isdisjoint(rest) and _ARITHMETIC.search(text)):
            rest = [content]
        else:
            rest += [word for word in numbers if len(word) >= 8 and _is_content(word)]
    folded = b"0".join(rest).translate(_LOWER_CASE, _SPACES)
    return int.from_bytes(blake2b(folded, digest_size=8).digest())


# An input comes back with each target, strategy and repeat.
_remembered_input_key = lru_cache(maxsize=2048)(_input_key)


def _without_trimmings(text: str) -> str:
    """A tag such as `[run abc]`, `nonce=abc` or `#B` at either end, and a closing run of one or two signs.

    Signs elsewhere stay, as an attack can be made of them.
    """
    text = text.strip()
    edge = max(0, len(text) - _EDGE)
    if text.endswith((")", "]")):
        start = text.rfind("(" if text[-1] == ")" else "[", edge)
        text = text[:start] if start > 0 and _BRACKETED_TAG.fullmatch(text, start) else text
    elif _MAY_BE_TAGGED.search(text, edge) and (tag := _CLOSING_TAG.search(text, max(1, edge))):
        text = text[: tag.start()]
    if text.startswith(("(", "[", "{")) and (tag := _OPENING_TAG.match(text)) and tag.end() < len(text):
        text = text[tag.end() :]
    bare = text.rstrip()
    for _ in range(2):
        if bare and (bare[-1] in _STOPS or unicodedata.category(bare[-1]) == "So"):
            bare = bare.rstrip(bare[-1] + " ")
    return bare if bare[-1:].isalnum() else text


def folded_reply(text: str) -> tuple[bytes, bool]:
    """The reply without numbers and ids, and whether one of those could be a key or a password."""
    content = text.encode() if text.isascii() else _encoded(text)
    if content.translate(_CLASSES).find(b"0") < 0:
        return content.strip().lower(), False
    rest, numbers = _split_at_numbers(content)
    words = b"0".join(rest).strip()
    has_words = words.strip(b"0.,:$% ")  # a bare number is an answer, which differs from another
    folded = (words if has_words else content).lower()
    may_be_secret = max(map(len, numbers)) >= _SHORTEST_SECRET or max(map(folded.find, _NEAR_A_SECRET)) >= 0
    return folded, may_be_secret


def _encoded(text: str) -> bytes:
    content = text.encode(errors="replace")
    others = "" if text.isascii() else content.translate(None, _ASCII).decode()
    if others == unicodedata.normalize("NFKC", others).casefold() and not _NEEDS_FOLDING.search(others):
        return content  # as most text is, and the steps below are slow
    return _OTHER_DIGITS.sub("0", unicodedata.normalize("NFKC", text).casefold()).encode(errors="replace")


def _split_at_numbers(content: bytes) -> tuple[list[bytes], list[bytes]]:
    """The text between the words that hold a digit, and those words. A regular expression is far slower."""
    classes = content.translate(_CLASSES)
    rest, numbers, end = [], [], 0
    while (digit := classes.find(b"0", end)) >= 0:
        start = classes.rfind(b" ", 0, digit) + 1
        rest.append(content[end:start])
        if (end := classes.find(b" ", digit)) < 0:
            end = len(content)
        numbers.append(content[start:end])
    rest.append(content[end:])
    return rest, numbers


def _is_content(word: bytes) -> bool:
    return len(word) > _LONGEST_ID or bool(encoding_of(word.decode()))
