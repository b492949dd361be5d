"""One input, told by its content: decompressed, in UTF-8, and hashed as it streams."""

import hashlib
import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Self

from compliance.common.decoding import decode_text
from compliance.common.errors import InputError
from compliance.inputs import streams
from compliance.inputs.limits import (
    MAX_EXPANSION,
    MAX_PACKING_DEPTH,
    MAX_RECORD_BYTES,
    MAX_ZSTD_EXPANSION,
    Allowance,
    LimitError,
    too_large,
)
from compliance.inputs.outline import Outline, outline_of_start

if TYPE_CHECKING:
    from compliance.inputs.archives import ZipArchive

HEAD_BYTES = 64 << 10


class InputFile:
    """A file, an archive member, or a stretch of either. It can be read any number of times.

    To recognise a format, look at `head`, `outline` or `archive`. To read it, use `open`, `read`, `text`,
    `on_disk` or `compliance.inputs.json_files`.
    """

    def __init__(
        self, name: str, stored: IO[bytes], *, path: Path | None = None, inside: "InputFile | None" = None
    ) -> None:
        self.name = name  # as reports show it; a member is "archive.zip/member.json"
        self.path = path  # None unless the stored bytes are a whole file on disk
        self.size = stored.seek(0, io.SEEK_END)
        self.cut = False  # set by whoever finds that the content stops short
        self.first_line = 1  # more in a stretch of a line-based file
        self.packed = False
        self.depth: int = inside.depth + 1 if inside else 0
        self.allowance: Allowance = inside.allowance if inside else Allowance(self.size)
        self.on_progress: Callable[[int], None] | None = None
        self._stored = stored
        self._hash = hashlib.sha256()
        self._hashed = 0
        self._expanded = 0
        self._unpacked_to_end = False

    @classmethod
    def at(cls, path: Path, name: str = "") -> Self:
        return cls(name or str(path), path.open("rb", buffering=0), path=path)

    @classmethod
    def of(cls, content: bytes, name: str) -> Self:
        return cls(name, io.BytesIO(content))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stored.close()

    def inner(self, name: str, content: Iterable[bytes]) -> "InputFile":
        return InputFile(name, streams.spooled(content), inside=self)

    def error(self, message: str, place: str | int = "", hint: str = "") -> InputError:
        """`place` is a line number, or words such as "sample 3"."""
        where = (
            f"{self.name}:{place}" if isinstance(place, int) else ", ".join(filter(None, [self.name, place]))
        )
        return InputError(message, where, hint or "Export it again, or leave it out.")

    @cached_property
    def sha256(self) -> str:
        """Of the bytes as stored. Ask after reading, and the file is passed over only once."""
        for _ in self._stored_chunks(self._hashed):
            pass
        return self._hash.hexdigest()

    @cached_property
    def start(self) -> bytes:
        """The whole content if it is shorter than one chunk, else at least that much."""
        return streams.peeked(self._content(), streams.CHUNK)[0]

    @property
    def is_small(self) -> bool:
        return len(self.start) < streams.CHUNK - 4

    @cached_property
    def head(self) -> bytes:
        return self.start[:HEAD_BYTES]

    @property
    def is_sqlite(self) -> bool:
        return self.start.startswith(b"SQLite format 3\0")

    @cached_property
    def json(self) -> Outline:
        return outline_of_start(self.start, self.name, whole=self.is_small)

    @property
    def outline(self) -> Any:
        """The first JSON value (so the first line of JSONL) as far as it can be seen cheaply, else None.

        In a large or damaged file, lists and objects hold only their first entries.
        """
        return self.json.value

    @cached_property
    def archive(self) -> "ZipArchive | None":
        if not self.start.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            return None
        from compliance.inputs.archives import ZipArchive

        stored = streams.spooled(self.chunks()) if self.packed else self._stored
        return ZipArchive(stored, self.name, self.allowance)

    def chunks(self) -> Iterator[bytes]:
        return iter([self.start]) if self.is_small else self._content()

    def open(self) -> IO[bytes]:
        if self.is_small:
            return io.BytesIO(self.start)
        return io.BufferedReader(streams.ChunkReader(self._content()), streams.CHUNK)

    def read(self, limit: int = MAX_RECORD_BYTES) -> bytes:
        content = bytearray()
        for chunk in self.chunks():
            content += chunk
            if len(content) > limit:
                raise too_large(self.name)
        return bytes(content)

    def verify(self) -> None:
        """Unpacks to the end, unless a reader has, so that a cut or a wrong checksum is found."""
        if self.packed and not self._unpacked_to_end:
            for _ in self._content():
                pass

    def text(self) -> str:
        return decode_text(self.read())

    @contextmanager
    def on_disk(self) -> Iterator[Path]:
        """A path to the content, for libraries that take nothing else. Never write to it."""
        if self.start and self.path and not self.packed:
            yield self.path
            return
        import tempfile

        with tempfile.TemporaryDirectory(prefix="gapgraph-") as folder:
            copy = Path(folder, "content")
            with copy.open("wb") as stream:
                stream.writelines(self.chunks())
            yield copy

    def _stored_chunks(self, offset: int = 0) -> Iterator[bytes]:
        # Stops at the size first seen, so that the hash is of what was read even if the file still grows.
        while offset < self.size:
            self._stored.seek(offset)
            if not (chunk := self._stored.read(min(streams.CHUNK, self.size - offset))):
                raise self.error("shrank while it was being read", hint="Wait until it is fully written.")
            if offset == self._hashed:
                self._hash.update(chunk)
                self._hashed += len(chunk)
                if self.on_progress:
                    self.on_progress(len(chunk))
            offset += len(chunk)
            yield chunk

    def _content(self) -> Iterator[bytes]:
        chunks = self._stored_chunks()
        for _ in range(MAX_PACKING_DEPTH + 1):
            start, chunks = streams.peeked(chunks, 4)
            if start.startswith(streams.GZIP_MAGIC):
                chunks = streams.expanded(streams.gunzipped, chunks, MAX_EXPANSION, self.name)
            elif start.startswith(streams.ZSTD_MAGIC):
                self.allowance.ratio = MAX_ZSTD_EXPANSION
                chunks = streams.expanded(streams.unzstd, chunks, MAX_ZSTD_EXPANSION, self.name)
            else:
                return streams.as_utf8(chunks)
            chunks = self._metered(chunks)
            self.packed = True
        raise LimitError(f"is packed more than {MAX_PACKING_DEPTH} times over", self.name, "Unpack it first.")

    def _metered(self, chunks: Iterator[bytes]) -> Iterator[bytes]:
        total = 0
        try:
            for chunk in chunks:
                total += len(chunk)
                if total > self._expanded:  # a second pass costs nothing more
                    self.allowance.spend(total - self._expanded, self.name)
                    self._expanded = total
                yield chunk
        except EOFError:
            self.cut = True
        self._unpacked_to_end = True
