"""Parts of a tool's record whose type the tool leaves open."""

from typing import Any, TypeVar

import msgspec

from compliance.inputs.files import InputFile

Shape = TypeVar("Shape")


def as_text(value: Any) -> str:
    """An input or a reply. One with no content is empty, and the order of keys makes no other."""
    if isinstance(value, str):
        return value
    return "" if value in (None, [], {}) else msgspec.json.encode(value, order="sorted").decode()


def converted(fields: dict[str, Any], shape: type[Shape], file: InputFile, place: str) -> Shape:
    try:
        return msgspec.convert(fields, shape)
    except msgspec.ValidationError as error:
        raise file.error(f"has an unexpected shape: {error}", place) from error
