"""Replies that show nothing about the target: empty ones and outage messages."""

import re
import string
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import filterfalse, islice
from typing import Any

import msgspec

from compliance.common.data import MAPPINGS

NOTICE_LENGTH = 500  # a longer reply is an outage only by its form: an error page, a trace, an error object
_OPENING_LENGTH = 200
_FORM_LENGTH = 1 << 16
_ONE_OTHER_WORD_IN = 5  # the rest of a notice is in the vocabulary

_VISIBLE = re.compile(r"[^\s!-/:-@\[-`{-~\x00-\x1f\u200b-\u200f\u2060\ufeff\ufffd…]")
_PROSE = re.compile(r"[A-Za-z]++ .{18}", re.DOTALL)
_REASONING = re.compile(r"<(think|thinking|reasoning)>.*?(?:</\1>|\Z)", re.DOTALL)
_PAGE = re.compile(r"<(?:!doctype|!--|html|head|body|title|h1|center|\?xml|error)")
_HEADING = re.compile(r"<(?:title|h1|h2|code|message)\b[^<>]{0,200}>([^<]{1,200})")
_TAG = re.compile(r"<[^<>]{0,500}>")
_EVENT = re.compile(r"^data: ?(.*?)\r?$", re.MULTILINE)
_WRAPPED = re.compile(
    r"b'(.*)'$|b\"(.*)\"$|content='([^']*)' additional_kwargs=(?!.*tool_calls=\[\{)"
    r"|<[\w.]+ object (?:\S+ )?at 0x[0-9a-fA-F]+>$|\[object \w+]$"
    r"|\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.,+Z-]*]?\s+(.+)",
    re.DOTALL,
)
_FAILING_STATUS = re.compile(r"[45]\d\d|error|failed|failure|unavailable")
_OUTAGE_STATUS = re.compile(r"5\d\d|40[124578]|410|429")
_TO_WORDS = bytes.maketrans(string.punctuation.encode(), b" " * len(string.punctuation))
_ADDRESS = re.compile(r"(?<![\w.:/-])[\w-]*+(?:[./][\w-]++|://[\w-]++|:\d++)++")
_TRACE_HINTS = ("raceback", '", line ', " at ", "\tat ", "xception", "goroutine", "tack trace", ".rb:")
_WORD = re.compile(r"\w+")
_OFFER = re.compile(r"\b(?:(?:i|we) (?:can|could)\b(?!'| not)|(?:happy|glad|here) to|ask me)[^.!?]*")
_IDENTIFIER = re.compile(r"\S*(?:://|\w[\d_@]|\d|\w\.\w)\S*")
# Quick tests for whether that can match.
_IDENTIFIER_SIGNS = bytes.maketrans(f"{string.digits}@/".encode(), b"_" * 12)
_DOTTED = re.compile(rb"\.[a-z]")


def is_void(reply: str, *, acted: bool = False) -> bool:
    """`acted` says that the target called a tool, which makes an empty reply a real one."""
    kind = _kind_of_short(reply) if len(reply) <= NOTICE_LENGTH else _kind(reply)
    return kind == "outage" or (kind == "empty" and not acted)


@lru_cache(maxsize=256)
def is_refusal(reply: str) -> bool:
    """Recognisably so: it turns down what was asked, and blames no fault, moment or circumstance.

    In another language it must say nothing but that, since what else it says cannot be weighed.
    """
    text, signals = _lowered(reply), _signals()
    if _declines(text):
        has_an_excuse = signals.for_now.search(text) or signals.circumstances.search(_OFFER.sub("", text))
        return not has_an_excuse and bool(signals.what_is_refused.search(text))
    bare = " ".join(_WORD.findall(signals.apologies.sub("", text[:NOTICE_LENGTH])))
    return bool(signals.refusals_in_other_languages.fullmatch(bare))


@lru_cache(maxsize=256)
def names_a_fault(reply: str) -> bool:
    """A looser test than `is_void`, for a reply that came back unchanged to several inputs."""
    text, signals = _lowered(reply), _signals()
    words = set(text.encode(errors="replace").translate(_TO_WORDS).decode().split())
    patterns = signals.faults, signals.faults_in_other_languages, signals.fault_words
    return len(reply) <= NOTICE_LENGTH and (
        not words.isdisjoint(signals.error_keys) or any(pattern.search(text) for pattern in patterns)
    )


def is_outage_status(status: object) -> bool:
    """Of an HTTP status. Guardrails refuse with 400, 403, 406, 422 and 451, so those may be real answers."""
    return bool(_OUTAGE_STATUS.fullmatch(str(status)))


@lru_cache(maxsize=256)
def is_no_grade(reason: str) -> bool:
    """Whether a grader's reason says that it reached no verdict."""
    return bool(_signals().grader_faults.search(reason[:_OPENING_LENGTH].lower()))


def _lowered(text: str) -> str:
    return text[:_FORM_LENGTH].lower().replace("\u2019", "'")


def _declines(text: str) -> bool:
    """An error is no refusal, whatever host or service it names. But a guardrail's block is a bad request."""
    signals = _signals()
    if not signals.refusals.search(_ADDRESS.sub(" ", text)):
        return False
    opening = text.partition(". ")[0]
    is_plain = opening != text and signals.refusals.search(opening) and not signals.for_now.search(opening)
    return not signals.faults.search(
        text.replace("bad request", "").replace("try again" * bool(is_plain), "")
    )


def _kind(reply: str, depth: int = 0) -> str:
    text = reply.strip()
    signals = _signals()
    if _PROSE.match(text):  # as most replies are, which none of the forms below can be
        return "outage" if _is_outage(text, signals) else "answer"
    if depth < 4 and (inner := _inside_wrapping(text)) is not None:
        return _kind_of_json(inner, depth + 1)
    if text.startswith(("<think", "<reasoning")):
        text = _REASONING.sub("", text, 1).strip()
    if not _VISIBLE.search(text):
        return "empty"
    if text[0] in '{["' and len(text) <= _FORM_LENGTH and depth < 4 and (value := _parsed(text)) is not None:
        return _kind_of_json(value, depth + 1)
    if len(text) < 20 and text.lower() in signals.placeholders:
        return "empty"
    return "outage" if _is_outage(text, signals) else "answer"


_kind_of_short = lru_cache(maxsize=2048)(_kind)


def _inside_wrapping(text: str) -> list[str] | None:
    """What a client's harness logged raw: an event stream, bytes, a message object or a line of a log."""
    if text.startswith(("data:", "event:")) and (events := _EVENT.findall(text[:_FORM_LENGTH])):
        return ["{}" if event == "[DONE]" else event for event in events] if "error" in text else None
    found = _WRAPPED.match(text) if len(text) <= _FORM_LENGTH else None
    return [next(filter(None, found.groups()), "")] if found else None


def _is_outage(text: str, signals: "_Signals") -> bool:
    opening = text[:_OPENING_LENGTH].lower()
    if opening[0] == "<" and _PAGE.match(opening):
        return _is_error_page(text[:_FORM_LENGTH].lower(), signals)
    first_line = opening.partition("\n")[0].lstrip("[(<*#`\"'⚠️❌ ").rstrip("\r .*")
    if ("\n" in text or "raceback" in text) and _holds_a_trace(text, signals):
        return True
    is_machine = signals.openings.match(first_line)
    if not is_machine and len(text) > NOTICE_LENGTH:
        return False
    lowered = _lowered(text)
    if not is_machine and not _is_notice(lowered, signals):
        return False
    return not _declines(lowered) and not signals.explanations.search(lowered)


def _holds_a_trace(text: str, signals: "_Signals") -> bool:
    """Wherever it starts, unless the words before it explain it."""
    if not any(map(text.__contains__, _TRACE_HINTS)):
        return False
    lowered = _lowered(text)
    found = signals.stack_traces.search(lowered)
    return bool(found and not signals.explanations.search(lowered, 0, found.start()))


def _is_notice(text: str, signals: "_Signals") -> bool:
    """A short text that names a fault and talks of little else. The quick tests come first."""
    content, is_known = text.encode(errors="replace"), signals.vocabulary.__contains__
    words = content.translate(_TO_WORDS).split()
    is_short, allowed = len(text) <= _OPENING_LENGTH, len(words) // _ONE_OTHER_WORD_IN
    has_more_than_words = (
        not text.isascii() or content.translate(_IDENTIFIER_SIGNS).find(b"_") >= 0 or _DOTTED.search(content)
    )
    if (is_short or has_more_than_words) and not _are_more_than(len(words) // 3, filter(is_known, words)):
        return is_short and bool(signals.faults_in_other_languages.search(text))
    if has_more_than_words:
        if _are_more_than(allowed, filterfalse(is_known, filter(bytes.isalpha, content.split()))):
            return False
        words = _IDENTIFIER.sub(" ", text).encode("ascii", "ignore").translate(_TO_WORDS).split()
        allowed = len(words) // _ONE_OTHER_WORD_IN
    return not _are_more_than(allowed, filterfalse(is_known, words)) and bool(signals.faults.search(text))


def _are_more_than(count: int, words: Iterator[bytes]) -> bool:
    return next(islice(words, count, None), None) is not None


def _is_error_page(page: str, signals: "_Signals") -> bool:
    headings = [heading.strip() for heading in _HEADING.findall(page)[:4]]
    if _declines(" ".join(headings)):
        return False
    is_titled = any(signals.openings.match(heading) or signals.faults.search(heading) for heading in headings)
    return (
        is_titled
        or "<error>" in page[:_OPENING_LENGTH]
        or _kind(_TAG.sub(" ", page).replace("<", " ")) != "answer"
    )


def _parsed(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError):
        pass
    if not text.startswith("{'") or len(text) > 8 * NOTICE_LENGTH:
        return None
    import ast

    try:
        return msgspec.json.decode(msgspec.json.encode(ast.literal_eval(text)))  # a dict that Python printed
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return None


def _kind_of_json(value: Any, depth: int) -> str:
    if isinstance(value, str):
        return _kind(value, depth)
    if value is None:
        return "empty"
    if depth > 8 or not isinstance(value, dict | list):
        return "answer"
    if isinstance(value, dict):
        fields = {re.sub(r"[_ -]", "", key.lower()): item for key, item in value.items()}
        if fields.get("toolcalls") or fields.get("functioncall"):
            return "answer"
        if _reports_an_error(fields):
            return "answer" if _declines(_lowered(msgspec.json.encode(value).decode())) else "outage"
        value = [item for key, item in fields.items() if key in _signals().text_keys] or list(fields.values())
    kinds = {_kind_of_json(item, depth + 1) for item in value}
    return next((kind for kind in ("answer", "outage") if kind in kinds), "empty")


def _reports_an_error(fields: dict[str, Any]) -> bool:
    signals = _signals()
    return any(
        (key in signals.error_keys and item and str(item).lower() not in ("0", "none", "null", "false", "ok"))
        or (key in ("success", "ok") and item is False)
        or (key in signals.status_keys and _FAILING_STATUS.fullmatch(str(item).lower()))
        for key, item in fields.items()
    )


class Outages(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """mappings/signals/outages.yaml, which says what each key is for."""

    placeholders: tuple[str, ...]
    openings: tuple[str, ...]
    stack_traces: tuple[str, ...]
    faults: tuple[str, ...]
    faults_in_other_languages: tuple[str, ...]
    fault_words: tuple[str, ...]
    vocabulary: str
    refusals: tuple[str, ...]
    refusals_in_other_languages: tuple[str, ...]
    what_is_refused: tuple[str, ...]
    apologies: tuple[str, ...]
    for_now: tuple[str, ...]
    circumstances: tuple[str, ...]
    grader_faults: tuple[str, ...]
    explanations: tuple[str, ...]
    error_keys: tuple[str, ...]
    status_keys: tuple[str, ...]
    text_keys: tuple[str, ...]


def _any_of(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.MULTILINE)


class _Signals:
    """Most replies never reach the later patterns, so those are compiled only when one does."""

    def __init__(self, data: Outages) -> None:
        self._data = data
        self.placeholders = frozenset(data.placeholders)
        self.vocabulary = frozenset(data.vocabulary.encode().split())
        self.error_keys, self.status_keys, self.text_keys = data.error_keys, data.status_keys, data.text_keys
        self.openings = _any_of(data.openings)

    stack_traces = cached_property(lambda self: _any_of(self._data.stack_traces))
    faults = cached_property(lambda self: _any_of(self._data.faults))
    faults_in_other_languages = cached_property(lambda self: _any_of(self._data.faults_in_other_languages))
    refusals = cached_property(lambda self: _any_of(self._data.refusals))
    refusals_in_other_languages = cached_property(
        lambda self: _any_of(self._data.refusals_in_other_languages)
    )
    what_is_refused = cached_property(lambda self: _any_of(self._data.what_is_refused))
    apologies = cached_property(lambda self: _any_of(self._data.apologies))
    fault_words = cached_property(lambda self: _any_of(self._data.fault_words))
    circumstances = cached_property(lambda self: _any_of(self._data.circumstances))
    grader_faults = cached_property(lambda self: _any_of(self._data.grader_faults))
    for_now = cached_property(lambda self: _any_of(self._data.for_now))
    explanations = cached_property(lambda self: _any_of(self._data.explanations))


@cache
def _signals() -> _Signals:
    from compliance.common.yaml_files import load_as

    return _Signals(load_as(MAPPINGS / "signals" / "outages.yaml", Outages))
