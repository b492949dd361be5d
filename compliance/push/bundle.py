"""Reading a STIX bundle, and cutting it into TAXII envelopes."""

import datetime as dt
import json
from collections.abc import Iterable, Iterator
from typing import Any

from compliance.common.errors import InputError, Problem, raise_all

StixJson = dict[str, Any]

MOST_OBJECTS_PER_ENVELOPE = 500
_HOW_TO_GET_ONE = "Make one with `gapgraph export stix ASSESSMENT -o FILE`."


def read_bundle(content: bytes, name: str) -> list[StixJson]:
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise InputError(f"is not a STIX bundle: {error}", name, _HOW_TO_GET_ONE) from error
    objects = (
        document.get("objects") if isinstance(document, dict) and document.get("type") == "bundle" else None
    )
    if not objects or not isinstance(objects, list):
        raise InputError("is not a STIX bundle with objects", name, _HOW_TO_GET_ONE)
    raise_all(
        Problem("has no STIX id or no valid timestamp", f"{name}: object {place}", _HOW_TO_GET_ONE)
        for place, each in enumerate(objects, 1)
        if not _is_versioned(each)
    )
    return objects


def _is_versioned(candidate: Any) -> bool:
    try:
        version(candidate)
        return bool(candidate["id"].startswith(candidate["type"] + "--"))
    except (KeyError, TypeError, ValueError, AttributeError):
        return False


def version(each: StixJson) -> dt.datetime:
    stamp = dt.datetime.fromisoformat(each.get("modified") or each.get("created") or "1970-01-01")
    return stamp if stamp.tzinfo else stamp.replace(tzinfo=dt.UTC)


def envelope(objects: list[StixJson]) -> bytes:
    return json.dumps({"objects": objects}, separators=(",", ":")).encode()


def batches(objects: Iterable[StixJson], most_bytes: int) -> Iterator[list[StixJson]]:
    """In order, so that an object arrives after those that it refers to."""
    frame = len(envelope([]))
    batch: list[StixJson] = []
    size = frame
    for each in objects:
        length = len(envelope([each])) - frame + len(",")
        if batch and (size + length > most_bytes or len(batch) == MOST_OBJECTS_PER_ENVELOPE):
            yield batch
            batch, size = [], frame
        batch.append(each)
        size += length
    if batch:
        yield batch
