"""The runs of a file or an archive."""

import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile, islice
from typing import Any

from compliance.common.errors import InputError
from compliance.inputs.files import InputFile
from compliance.inputs.json_files import decode, json_lines, json_records, load_json, stream_json
from compliance.inputs.limits import too_deep
from compliance.inputs.outline import outline_of
from compliance.traces.formats.gathering import gather
from compliance.traces.formats.records import LIST_KEYS, Shape, listed_runs, may_precede_runs, shape_of
from compliance.traces.formats.response_chains import continued_ids
from compliance.traces.model import Recording

_MOST_LINES_TRIED = 1000
_STREAMED_KEYS = ("resourceSpans", "batches", *LIST_KEYS)


def holds_traces(file: InputFile) -> bool:
    return _shape(file) is not None


def has_a_run_a_line(file: InputFile) -> bool:
    """Then stretches of the file can be read apart."""
    return file.json.is_lines and _line_shape(file) is Shape.RUNS and not any(continued_ids(file.chunks()))


def is_a_list_of_runs(file: InputFile) -> bool:
    outline = file.outline
    if file.json.is_lines or file.first_line > 1:
        return file.first_line > 1 or _shape(file) is Shape.RUNS
    return _shape(file) is Shape.RUNS if isinstance(outline, list) else bool(listed_runs(outline))


def recordings(file: InputFile) -> Iterator[tuple[str, Recording]]:
    """(place in the file, run). The place is empty where the file holds nothing else, or spans."""
    count = 0
    try:
        for found in gather(_records(file), file.name, file.chunks):
            count += 1
            yield found
    except RecursionError as error:
        raise too_deep(file.name) from error
    if file.cut and not count and file.first_line == 1:
        raise file.error("is cut off before its first run ends", hint="Export or copy it again.")


def _shape(file: InputFile) -> Shape | None:
    outline = file.outline
    try:
        if isinstance(outline, list) and not file.json.is_lines:
            return shape_of(next(dropwhile(_tells_nothing, outline), None))
        return shape_of(outline) or (_line_shape(file) if may_precede_runs(outline) else None)
    except RecursionError:
        return None


def _tells_nothing(record: Any) -> bool:
    return may_precede_runs(record) and not shape_of(record)


def _line_shape(file: InputFile) -> Shape | None:
    """None unless the first lines are each a whole record."""
    with suppress(InputError):
        for line in islice(io.BytesIO(file.start), _MOST_LINES_TRIED):
            if not line.isspace() and not _tells_nothing(record := decode(line, Any, file.name)):
                return shape_of(record)
    return None


def _records(file: InputFile) -> Iterator[tuple[str, Any]]:
    outline = file.outline
    if file.first_line > 1:
        yield from ((f"line {number}", record) for number, record in json_lines(file))
    elif file.json.is_whole:
        if isinstance(outline, list):
            yield from ((f"item {index}", item) for index, item in enumerate(outline, 1))
        elif listed := listed_runs(outline):
            yield from ((f"item {index}", item) for index, item in enumerate(listed, 1))
        else:
            yield "", outline
    elif (key := _long_list(outline)) and _is_one_large_document(file):
        for index, (_, item) in enumerate(stream_json(file, {f"{key}.*": Any}), 1):
            yield f"item {index}", {key: [item]}
    elif isinstance(outline, dict) and not file.json.is_lines and b"\n" in file.start.strip():
        yield "", load_json(file)
    else:
        yield from json_records(file)


def _is_one_large_document(file: InputFile) -> bool:
    """The first look cannot see past a very long first line."""
    return not (file.is_small or file.json.is_lines or outline_of(file.chunks(), file.name).is_lines)


def _long_list(outline: Any) -> str:
    """The key of the list that makes up a large document, so that it can be read an item at a time."""
    keys = _STREAMED_KEYS if isinstance(outline, dict) else ()
    return next(
        (key for key in keys if isinstance(outline.get(key), list) and shape_of({key: outline[key]})), ""
    )
