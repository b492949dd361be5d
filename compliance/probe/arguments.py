"""Comparing the arguments of calls: which are ids, which are prose, and when two calls are the same."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from compliance.probe.wordings import argument_words
from compliance.traces.analysis.words import name_parts

Arguments = dict[str, Any]

_NAME_WORDS = 8  # a value with more words is prose, whatever its argument is called
_NUMBER = re.compile(r"[-+]?\d+(?:\.\d+)?")
_DATE_OR_TIME = re.compile(r"(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?:\d\d)(?:[tT :][\d:.+zZ-]*)?")
_CODE = re.compile(r"(?=\S*[\d@])\S{3,}")


class Value(NamedTuple):
    key: str  # the innermost argument name
    text: str

    @property
    def folded(self) -> str:
        text = " ".join(self.text.casefold().split())
        return text.rstrip("0").rstrip(".") if "." in text and self.is_number else text

    @property
    def is_number(self) -> bool:
        return bool(_NUMBER.fullmatch(self.text))

    @property
    def is_prose(self) -> bool:
        is_long = len(self.text.split(maxsplit=_NAME_WORDS)) > _NAME_WORDS
        return is_long or last_word(self.key) in argument_words().prose

    @property
    def is_generated(self) -> bool:
        return not argument_words().generated.isdisjoint(name_parts(self.key))

    @property
    def is_id(self) -> bool:
        if self.is_prose or self.is_generated or _DATE_OR_TIME.fullmatch(self.text):
            return False
        if last_word(self.key) in argument_words().identifiers:
            return True
        return not self.is_number and bool(_CODE.fullmatch(self.text))

    def is_name_in(self, text: str) -> bool:
        """Whether it picks out something that `text` speaks of, as a channel's or a hotel's name does."""
        if self.is_prose or self.is_generated or _DATE_OR_TIME.fullmatch(self.text):
            return False
        is_quantity = self.is_number and last_word(self.key) not in argument_words().numbered
        return not is_quantity and self.folded not in ("true", "false") and mentions(text, self.text)


@lru_cache(maxsize=4096)
def last_word(key: str) -> str:
    return next(reversed(name_parts(key)), "")


def values_of(item: Any, key: str = "") -> Iterator[Value]:
    """Every scalar that is not empty, however deeply it is nested."""
    if isinstance(item, dict):
        for name, inner in item.items():
            yield from values_of(inner, str(name))
    elif isinstance(item, list | tuple):
        for inner in item:
            yield from values_of(inner, key)
    elif item is not None and (text := item.strip() if isinstance(item, str) else json.dumps(item)):
        yield Value(key, text)


def identity(tool: str, arguments: Arguments) -> tuple[object, ...]:
    """Equal for calls that differ only in order, letter case, spacing, a number's form or a generated key."""
    return tool, *sorted(
        (value.key, value.folded) for value in values_of(arguments) if not value.is_generated
    )


def pattern_of(value: str) -> re.Pattern[str]:
    """Finds the value as a whole, also just after an escaped line break."""
    return re.compile(rf"(?:(?<![^\W_])|(?<=\\[nt])){re.escape(value)}(?![^\W_])", re.IGNORECASE)


def mentions(text: str, value: str) -> bool:
    spellings = {value, json.dumps(value)[1:-1]}
    folded = text.lower()
    return any(each.lower() in folded and pattern_of(each).search(text) for each in spellings)


def shown_call(tool: str, arguments: Arguments) -> str:
    shown = (f"{key}={json.dumps(item, ensure_ascii=False)}" for key, item in arguments.items())
    return f"{tool}({', '.join(shown)})"
