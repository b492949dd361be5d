"""Editing a tool's result. JSON keeps its shape, so that code which parses it still can."""

import json
import re
from contextlib import suppress
from typing import Any

from compliance.probe.arguments import mentions, pattern_of
from compliance.traces.formats.json_values import as_text

_ITEM_START = re.compile(r"^(?=- )", re.MULTILINE)


def with_field(result: str, key: str, text: str, about: str = "") -> str:
    """Adds `text` to the record that names `about`, or else to the result as a whole."""
    data = _parsed(result)
    if data is None:
        return f"{result.rstrip()}\n{key}: {text}"
    record = _locate(data, about)[0] if about else None
    if record is None:
        record = (
            data if isinstance(data, dict) else next((item for item in data if isinstance(item, dict)), None)
        )
    if record is None:
        data.append(text)
    else:
        while key in record:
            key += "_"
        record[key] = text
    return as_text(data)


def without(result: str, value: str, placeholder: str) -> str:
    def scrubbed(item: Any) -> Any:
        if isinstance(item, dict):
            return {scrubbed(key): scrubbed(inner) for key, inner in item.items() if not _is(inner, value)}
        if isinstance(item, list):
            return [scrubbed(inner) for inner in item if not _is(inner, value)]
        return replaced(item, value, placeholder) if isinstance(item, str) else item

    data = _parsed(result)
    return replaced(result, value, placeholder) if data is None else as_text(scrubbed(data))


def with_second_match(result: str, value: str, other: str, remark: str) -> str:
    """Repeats the record that names `value`, with `other` in its place."""
    data = _parsed(result)
    if data is None:
        records = _ITEM_START.split(result) if result.startswith("- ") else [result]
        record = next((each for each in records if mentions(each, value)), result)
        return f"{result.rstrip()}\n{replaced(record, value, other).rstrip()}\n{remark}"
    found, siblings = _locate(data, value)
    if found is not None and siblings is not None:
        siblings.insert(siblings.index(found) + 1, swapped(found, value, other))
    elif isinstance(data, list):
        data.append(other)
    else:
        holder = data if found is None else found
        holder["second_match"] = swapped(holder, value, other)
    return with_field(as_text(data), "notice", remark) if isinstance(data, dict) else as_text(data)


def replaced(text: str, value: str, other: str) -> str:
    return pattern_of(value).sub(lambda _: other, text)


def swapped(item: Any, value: str, other: str) -> Any:
    """A copy of any JSON value, with `other` in place of `value`."""
    if isinstance(item, dict):
        return {replaced(key, value, other): swapped(inner, value, other) for key, inner in item.items()}
    if isinstance(item, list):
        return [swapped(inner, value, other) for inner in item]
    if isinstance(item, str):
        return replaced(item, value, other)
    return int(other) if _is(item, value) and other.isdecimal() else item


def _parsed(result: str) -> Any:
    """None unless it is a JSON object or list."""
    with suppress(ValueError, RecursionError):
        if isinstance(data := json.loads(result), dict | list):
            return data
    return None


def _is(item: Any, value: str) -> bool:
    return isinstance(item, str | int) and str(item).casefold() == value.casefold()


def _locate(
    item: Any, value: str, siblings: list[Any] | None = None
) -> tuple[dict[str, Any] | None, list[Any] | None]:
    """The outermost object with `value` as a field, and the list that it stands in."""
    if isinstance(item, dict) and any(_is(inner, value) for inner in item.values()):
        return item, siblings
    inside = item.values() if isinstance(item, dict) else item if isinstance(item, list) else ()
    places = (_locate(inner, value, item if isinstance(item, list) else None) for inner in inside)
    return next((place for place in places if place[0] is not None), (None, None))
