"""assessment.json: writing it, and opening every version that was ever written."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from compliance.assessment.model import SCHEMA_VERSION, Assessment
from compliance.common.errors import InputError, refuse_newer_format
from compliance.common.files import read_whole

FILE_NAME = "assessment.json"
MAX_BYTES = 512 << 20

_HOW_TO_GET_ONE = f"Give the {FILE_NAME} that `gapgraph assess` wrote."


class _Head(msgspec.Struct):
    generator: str = ""
    schema_version: int = 0


def to_json(assessment: Assessment) -> bytes:
    return msgspec.json.format(msgspec.json.encode(assessment), indent=1) + b"\n"


def from_json(content: bytes, name: str = FILE_NAME) -> Assessment:
    try:
        text = content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        head = msgspec.json.decode(text, type=_Head)
    except (ValueError, RecursionError) as error:
        raise InputError(f"is not an assessment: {error}", name, _HOW_TO_GET_ONE) from error
    if head.generator != "gapgraph" or head.schema_version < 1:
        raise InputError("is not an assessment", name, _HOW_TO_GET_ONE)
    refuse_newer_format(head.schema_version, SCHEMA_VERSION, name)
    try:
        return msgspec.json.decode(text, type=Assessment)
    except (ValueError, RecursionError) as error:
        raise InputError(f"is damaged: {error}", name, "Run `gapgraph assess` again.") from error


def load_assessment(path: str | Path) -> Assessment:
    """Opens a saved assessment, given as its file or as the folder that holds it."""
    file = Path(path) / FILE_NAME if Path(path).is_dir() else Path(path)
    return from_json(read_whole(file, MAX_BYTES), str(file))


def load_assessments(paths: Iterable[Path]) -> list[Assessment]:
    """A folder stands for every assessment.json under it."""
    below = ((path, sorted(path.rglob(FILE_NAME)) if path.is_dir() else []) for path in paths)
    return [load_assessment(file) for path, files in below for file in files or [path]]
