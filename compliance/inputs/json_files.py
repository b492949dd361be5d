"""Reading JSON and JSON Lines. A `shape` is any type that msgspec decodes."""

import codecs
from collections.abc import Callable, Iterator, Mapping
from itertools import repeat
from typing import Any, TypeVar

import msgspec

from compliance.common.errors import InputError, Problem, raise_all
from compliance.inputs.files import InputFile
from compliance.inputs.json_cursor import CutOffError, JsonCursor, decoder_for, malformed
from compliance.inputs.limits import MAX_RECORD_BYTES, too_large

T = TypeVar("T")

_MOST_PROBLEMS = 20


def decode(content: bytes, shape: Any, where: str) -> Any:
    try:
        return decoder_for(shape)(content)
    except (msgspec.DecodeError, RecursionError) as error:
        raise malformed(error, where) from error


def load_json(file: InputFile, shape: Any = Any) -> Any:
    """The whole document at once. For one that may be huge, use `stream_json`."""
    if shape is Any and file.json.is_whole:
        return file.outline
    cursor = JsonCursor(file.chunks(), file.name)
    value = cursor.value(shape)
    cursor.finish()
    return value


def stream_json(file: InputFile, shapes: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """(path, value) for each value at one of the paths, in file order.

    A path is dotted, with `*` for each item of a list: `{"status": str, "results.rows.*": Row}`.
    """
    cursor = JsonCursor(file.chunks(), file.name)
    yield from _walk(cursor, _tree_of(shapes))
    cursor.finish()


def stream_documents(file: InputFile, shapes: Mapping[str, Any]) -> Iterator[tuple[int, str, Any]]:
    """As `stream_json`, for documents that may be joined end to end. Each value has its document's index."""
    cursor, tree, index = JsonCursor(file.chunks(), file.name), _tree_of(shapes), 0
    while cursor.peek():
        for path, value in _walk(cursor, tree):
            yield index, path, value
        index += 1


def _tree_of(shapes: Mapping[str, Any]) -> dict[str | None, Any]:
    tree: dict[str | None, Any] = {}
    for path, shape in shapes.items():
        *parents, last = (None if step == "*" else step for step in path.split("."))
        branch = tree
        for step in parents:
            branch = branch.setdefault(step, {})
        branch[last] = (path, shape)
    return tree


def _walk(cursor: JsonCursor, tree: dict[str | None, Any]) -> Iterator[tuple[str, Any]]:
    if isinstance(each := tree.get(None), tuple) and cursor.peek() == b"[":
        yield from zip(repeat(each[0]), cursor.items(each[1]))
        return
    for key in cursor.entries():
        wanted = tree.get(key if isinstance(key, str) else None)
        if isinstance(wanted, tuple):
            yield wanted[0], cursor.value(wanted[1])
        elif wanted and cursor.peek() in (b"{", b"["):
            yield from _walk(cursor, wanted)


def lines(file: InputFile) -> Iterator[tuple[int, bytes]]:
    """(line number, bytes) of each line that is not blank."""
    readline = file.open().readline
    number = file.first_line
    while line := readline(MAX_RECORD_BYTES):
        if len(line) == MAX_RECORD_BYTES:
            raise too_large(f"{file.name}:{number}")
        if not line.isspace():
            yield number, line
        number += 1


def json_lines(file: InputFile, shape: Any = Any) -> Iterator[tuple[int, Any]]:
    """(line number, value). A last line that stops short sets `file.cut`; any other bad line is an error."""
    return ((number, value) for number, _, value in _decoded_lines(file, decoder_for(shape)))


def json_records(file: InputFile, shape: Any = Any) -> Iterator[tuple[str, Any]]:
    """("line 3" or "item 3", value) from JSON Lines, one list, or objects printed one after another."""
    return ((place, value) for place, _, value in raw_records(file, decoder_for(shape)))


def raw_records(file: InputFile, decoder: Callable[[bytes], T]) -> Iterator[tuple[str, bytes, T]]:
    """As `json_records`, with each record's bytes, for files whose records differ in shape."""
    is_list = isinstance(file.outline, list) and not file.json.is_lines
    if not is_list and file.head.lstrip().partition(b"\n")[0].strip() not in (b"{", b"["):
        for number, line, value in _decoded_lines(file, decoder):
            yield f"line {number}", line, value
        return
    cursor = JsonCursor(file.chunks(), file.name)
    for index, _ in enumerate(cursor.entries() if is_list else iter(cursor.peek, b""), 1):
        content = cursor.raw()
        try:
            value = decoder(content)
        except (msgspec.DecodeError, RecursionError) as error:
            raise malformed(error, f"{file.name}, item {index}") from error
        yield f"item {index}", content, value
    cursor.finish()


def _decoded_lines(file: InputFile, decoder: Callable[[bytes], T]) -> Iterator[tuple[int, bytes, T]]:
    problems: list[Problem] = []
    unfinished: tuple[Problem, ...] = ()
    for number, line in lines(file):
        if unfinished:
            problems += unfinished
            unfinished = ()
        if len(problems) >= _MOST_PROBLEMS:
            break
        line = line.removeprefix(codecs.BOM_UTF8)  # files that were joined end to end keep theirs
        try:
            value = decoder(line)
        except (msgspec.DecodeError, RecursionError) as error:
            found = malformed(error, f"{file.name}:{number}").problems
            if _stops_short(line, error):
                unfinished = found
            else:
                problems += found
        else:
            yield number, line, value
    raise_all(problems)
    file.cut |= bool(unfinished)


def _stops_short(line: bytes, error: Exception) -> bool:
    if isinstance(error, msgspec.ValidationError | RecursionError):
        return False
    cursor = JsonCursor([line.rstrip(b"\0\r\n")], "")  # a crash can leave zeros after the last byte written
    try:
        cursor.skip()
    except CutOffError:
        return True
    except InputError:
        return False
    return not cursor.peek() and b"\0" in line


def first_record(file: InputFile) -> dict[str, Any]:
    """For recognising: the outline of the first object that `json_records` would give, or an empty one."""
    first = file.outline[0] if isinstance(file.outline, list) and file.outline else file.outline
    return first if isinstance(first, dict) else {}
