"""Walking a JSON document of any size in little memory, while msgspec does the byte-level work."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

import msgspec

from compliance.common.decoding import decode_text
from compliance.common.errors import InputError
from compliance.inputs.limits import MAX_JSON_DEPTH, MAX_RECORD_BYTES, MIB, too_deep, too_large

_LOOK_AHEAD = MIB // 2
_SPACE = re.compile(rb"[ \t\r\n]*+")
_STRING = rb'"(?:[^"\\]++|\\.)*+"'
_SCALAR = re.compile(_STRING + rb"|-?\d[\d.eE+-]*+|true|false|null|NaN|-?Infinity", re.DOTALL)
_STRING_OR_NON_NUMBER = re.compile(_STRING + rb"?|(NaN|-?Infinity)", re.DOTALL)
_ESCAPE = re.compile(rb"\\(?:u[dD][89abAB]..\\u[dD][c-fC-F]..|(u[dD][89a-fA-F]..)|.)")
_UNFINISHED_WORD = re.compile(rb"|-|t|tru?|f|fa|fals?|n|nul?|Na?|-?I[nfit]{0,6}")
_TRAILING = re.compile(r"trailing characters \(byte (\d+)\)")
_BETWEEN_OBJECTS = re.compile(rb'[ \t\r\n]*+,[ \t\r\n]*+\{[ \t\r\n]*+"\w{1,64}"')
_skip_value = msgspec.json.Decoder(msgspec.Raw).decode


@cache
def decoder_for(shape: Any) -> Callable[[bytes], Any]:
    """Also takes what Python and JavaScript write beyond JSON: NaN (as null) and lone surrogates."""
    strict = msgspec.json.Decoder(shape).decode

    def decode(content: bytes) -> Any:
        try:
            return strict(content)
        except msgspec.ValidationError:
            raise
        except (msgspec.DecodeError, UnicodeDecodeError):
            return strict(_repaired(bytes(content)))

    return decode


def _repaired(content: bytes) -> bytes:
    content = decode_text(content).encode()
    if b"NaN" in content or b"Infinity" in content:
        content = _STRING_OR_NON_NUMBER.sub(lambda match: b"null" if match[1] else match[0], content)
    if b"\\ud" in content or b"\\uD" in content:
        content = _ESCAPE.sub(lambda match: b"\\ufffd" if match[1] else match[0], content)
    return content


def malformed(error: Exception, where: str) -> InputError:
    if isinstance(error, RecursionError):
        return too_deep(where)
    if isinstance(error, msgspec.ValidationError):
        message = f"has an unexpected shape: {str(error)[:200]}"
    else:
        message = f"is not valid JSON: {str(error).removeprefix('JSON is malformed: ')}"
    return InputError(message, where, "Export it again, or leave it out.")


class CutOffError(InputError):
    pass


class JsonCursor:
    """Stands before one value. `entries` steps into it; `value`, `items` and `skip` step over it."""

    def __init__(self, chunks: Iterable[bytes], name: str) -> None:
        self._chunks = iter(chunks)
        self._name = name
        self._buffer = b""
        self._at = 0
        self._dropped = 0
        self._kept_from: int | None = None
        self._drained = False
        self._depth = 0

    @property
    def offset(self) -> int:
        return self._dropped + self._at

    def peek(self) -> bytes:
        """The first byte of what comes next; empty at the end."""
        while True:
            self._at = _SPACE.match(self._buffer, self._at).end()  # type: ignore[union-attr]
            if self._drained or len(self._buffer) - self._at >= _LOOK_AHEAD:
                return self._buffer[self._at : self._at + 1]
            self._fill(4 * _LOOK_AHEAD)

    def entries(self) -> Iterator[str | int]:
        """The keys of an object or the indexes of a list. A value that the caller leaves alone is skipped."""
        is_object = self._take(b"{[") == b"{"
        closer = b"}" if is_object else b"]"
        self._depth += 1
        if self._depth > MAX_JSON_DEPTH:
            raise too_deep(self._name)
        index = 0
        more = self.peek() != closer or not self._take(closer)
        while more:
            key = self._key() if is_object else index
            self.peek()
            before = self.offset
            yield key
            if self.offset == before:
                self.skip()
            index += 1
            more = self._take(b"," + closer) == b","
        self._depth -= 1

    def raw(self) -> bytes:
        self.peek()
        start = self._kept_from = self.offset
        self.skip()
        self._kept_from = None
        return self._buffer[start - self._dropped : self._at]

    def value(self, shape: Any = Any) -> Any:
        content = self.raw()
        try:
            return decoder_for(shape)(content)
        except (msgspec.DecodeError, RecursionError) as error:
            raise malformed(error, f"{self._name}, from byte {self.offset - len(content):,}") from error

    def items(self, shape: Any) -> Iterator[Any]:
        """The values of the list ahead.

        Finding where a value ends costs as much as decoding it. So what parts the first two objects is
        sought further on, and all before it is decoded at once, which succeeds only if the guess was right.
        """
        seam = b""
        for index in self.entries():
            if seam and (end := self._buffer.rfind(seam, self._at, self._at + _LOOK_AHEAD)) > 0:
                content = b"".join((b"[", memoryview(self._buffer)[self._at : end], b"]"))
                try:
                    values = msgspec.json.decode(content, type=list[shape])
                except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                    seam = b""
                else:
                    self._at = end
                    yield from values
                    continue
            yield self.value(shape)
            if index == 0 and (found := _BETWEEN_OBJECTS.match(self._buffer, self._at)):
                seam = found[0]

    def skip(self) -> None:
        if self.peek() not in (b"{", b"["):
            self._skip_scalar()
        elif (length := self.short_length()) is not None:
            self._at += length
        else:
            for _ in self.entries():
                pass

    def short_length(self) -> int | None:
        """The length of the list or object ahead, if it is well formed and ends within the buffer."""
        try:
            _skip_value(memoryview(self._buffer)[self._at :])
        except RecursionError as error:
            raise too_deep(self._name) from error
        except msgspec.DecodeError as error:
            # msgspec says where a value ends only by complaining of what follows it.
            return int(found[1]) - 1 if (found := _TRAILING.search(str(error))) else None
        return len(self._buffer) - self._at

    def finish(self) -> None:
        if self.peek():
            raise self._fault("more follows the end of the document")

    def _key(self) -> str:
        if self.peek() != b'"':
            raise self._fault("a key was expected")
        start = self._skip_scalar()
        try:
            key: str = decoder_for(str)(self._buffer[start : self._at])
        except msgspec.DecodeError as error:
            raise self._fault("a key is malformed") from error
        self._take(b":")
        return key

    def _skip_scalar(self) -> int:
        while not (found := _SCALAR.match(self._buffer, self._at)):
            if self._buffer[self._at : self._at + 1] != b'"':
                raise self._fault("a value was expected")
            if self._drained:
                self._at = len(self._buffer)
                raise self._fault("")
            self._fill(len(self._buffer))
        self._at = found.end()
        return found.start()

    def _take(self, allowed: bytes) -> bytes:
        if not (byte := self.peek()) or byte not in allowed:
            raise self._fault(f"{' or '.join(repr(chr(code)) for code in allowed)} was expected")
        self._at += 1
        return byte

    def _fill(self, count: int) -> None:
        drop = self._at if self._kept_from is None else self._kept_from - self._dropped
        if len(self._buffer) - drop > MAX_RECORD_BYTES:
            raise too_large(f"{self._name}, from byte {self._dropped + drop:,}")
        pieces = [self._buffer[drop:]]
        count = max(count, min(len(pieces[0]), 32 * MIB))
        while count > 0 and not self._drained:
            chunk = next(self._chunks, None)
            self._drained = chunk is None
            pieces.append(chunk or b"")
            count -= len(pieces[-1])
        self._buffer = b"".join(pieces)
        self._at -= drop
        self._dropped += drop

    def _fault(self, cause: str) -> InputError:
        where = f"{self._name}, byte {self.offset:,}"
        if self._drained and _UNFINISHED_WORD.fullmatch(self._buffer, self._at):
            return CutOffError(
                "is cut off: the JSON document does not end", where, "Export or copy it again."
            )
        return InputError(f"is not valid JSON: {cause}", where, "Export it again, or leave it out.")
