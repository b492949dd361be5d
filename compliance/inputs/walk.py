"""The one way from a file on disk to its reader: through archives, wrappers and stretches of large files."""

import errno
import io
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from compliance.common.errors import InputError, Problem
from compliance.common.excerpts import excerpt, safe_message
from compliance.common.files import shown_path
from compliance.inputs.files import InputFile
from compliance.inputs.limits import MAX_RECORD_BYTES, MIB, ExpansionError, too_deep, too_large
from compliance.inputs.locate import Located
from compliance.inputs.outline import outline_of
from compliance.inputs.own_outputs import is_own_output, is_probably_own_output
from compliance.inputs.workers import WorkerLostError, in_order
from compliance.inputs.wrappers import wrapped_results

Reader = TypeVar("Reader")
Item = TypeVar("Item")
Shared = TypeVar("Shared")

STRETCH_BYTES = MIB  # the same for any number of jobs, so that the result is too
BATCH_FILES = 200
BROKEN_JSON = "damaged or cut-off JSON of no known format"

_OWN_OUTPUT = "is an output of gapgraph, not evidence"
_DOCUMENT_MEMBERS = ("[Content_Types].xml", "mimetype")  # zips that are one office document
_JSON_NAME = re.compile(r"\.(?:jsonl?|ndjson|sarif)(?:\.gz|\.zst)?$", re.IGNORECASE)
_JSON_LINE = re.compile(rb'\n(?=(?:\[\s*)?\{\s*")')
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Skipped(NamedTuple):
    path: str
    reason: str
    sign: str = ""  # why it may be results all the same


class Damage(NamedTuple):
    path: str
    problems: tuple[Problem, ...]


class _NoRoomError(InputError):
    """No fault of the file that was being read, so `--keep-going` does not pass over it."""


class Walk(ABC, Generic[Reader, Item]):
    """A subclass says which files it can read, and reads them. Any other file is skipped or damaged."""

    def __init__(self, base: Path) -> None:
        self.jobs = 1  # for the stretches of one file
        self.on_progress: Callable[[int], None] | None = None
        self._base = base
        self._prefix = base.as_posix().rstrip("/") + "/"

    @abstractmethod
    def reader_for(self, file: InputFile) -> Reader | None: ...

    @abstractmethod
    def read(self, file: InputFile, parts: Iterable[tuple[Reader, InputFile]]) -> Iterator[Item]:
        """`parts` is the file itself, or else the results that are wrapped in it."""

    @abstractmethod
    def refusal(self, name: str, reason: str) -> InputError:
        """For a file that was given by name and would be skipped."""

    def sign_of_results(self, file: InputFile) -> str:
        """For a file that is about to be skipped."""
        return ""

    def open(self, located: Located) -> Iterator[Item | Skipped | Damage]:
        name = self.shown(located.path)
        return until_damage(self._opened(located, name), name)

    def shown(self, path: str) -> str:
        if path.isascii() and path.startswith(self._prefix):
            return path.removeprefix(self._prefix)
        return shown_path(Path(path), self._base)

    def _opened(self, located: Located, name: str) -> Iterator[Item | Skipped | Damage]:
        if located.fault:
            raise InputError(f"cannot be read: {located.fault}", name, "Check the path and its permissions.")
        with InputFile.at(Path(located.path), name) as file:
            file.on_progress = self.on_progress
            yield from self._visit(file, is_named=located.named)

    def _visit(self, file: InputFile, *, is_named: bool = False) -> Iterator[Item | Skipped | Damage]:
        reason = ""
        if _is_tar(file):
            yield from self._members(file, is_named)  # first, as a tar's head shows its members' content
        elif is_own_output(file):
            reason = _OWN_OUTPUT
        elif reader := self._reader_after_a_full_look(file):
            yield from self.read(file, [(reader, file)])
        elif is_bundle(file):
            yield from self._members(file, is_named)
        elif first := next(parts := self._wrapped(file), None):
            yield from self.read(file, chain([first], parts))
        else:
            reason = self._why_unread(file)
        if reason and is_named:
            raise self.refusal(file.name, reason)
        # Our own outputs go unlisted, or a second run over the same folder would not give the same bytes.
        if reason and reason != _OWN_OUTPUT:
            yield Skipped(
                file.name, reason.removeprefix("is ").removeprefix("of "), self.sign_of_results(file)
            )

    def _members(self, file: InputFile, is_named: bool) -> Iterator[Item | Skipped | Damage]:
        from compliance.inputs.archives import members

        skipped, holds_results = [], False
        for member in members(file):
            if "/__MACOSX/" not in member.name:
                for event in until_damage(self._visit(member), member.name, unless=ExpansionError):
                    if isinstance(event, Skipped):
                        skipped.append(event)
                    else:
                        holds_results = True
                        yield event
        reason = "an archive with no file of a known format"
        if is_named and not holds_results:
            raise self.refusal(file.name, f"is {reason}")
        signs = (
            f"of {each.path.removeprefix(file.name + '/')} in it, {each.sign}"
            for each in skipped
            if each.sign
        )
        yield from skipped if holds_results else [Skipped(file.name, reason, next(signs, ""))]

    def _wrapped(self, file: InputFile) -> Iterator[tuple[Reader, InputFile]]:
        for inner in wrapped_results(file, self.reader_for) if file.outline else ():
            if not is_own_output(inner) and (reader := self._reader_after_a_full_look(inner)):
                yield reader, inner

    def _reader_after_a_full_look(self, file: InputFile) -> Reader | None:
        """The keys that tell a format may come after a long list, out of sight of the first look."""
        if reader := self.reader_for(file):
            return reader
        if file.is_small or file.outline is None or file.json.is_lines:
            return None
        file.json = outline_of(file.chunks(), file.name)
        return self.reader_for(file)

    def _why_unread(self, file: InputFile) -> str:
        if is_probably_own_output(file):
            return _OWN_OUTPUT
        if file.cut:
            raise file.error("cannot be unpacked: it is cut off", hint="The copy is damaged. Fetch it again.")
        if line := self._result_below_text(file):
            hint = "Remove the lines around it, or have the tool write the file itself."
            if file.json.is_lines:
                hint = (
                    "The first record tells the format. Give it the keys that the others have, or remove it."
                )
                raise file.error("holds results below a record of no known format", line, hint)
            raise file.error("holds results below text that is not JSON", line, hint)
        if file.json.breaks_off and _JSON_NAME.search(file.name):
            return f"is {BROKEN_JSON}"
        if not file.head.strip():
            return "is empty"
        return "is a binary file of no known format" if b"\0" in file.head else "is of no known format"

    def _result_below_text(self, file: InputFile) -> int:
        """Its line, in a file such as `tool > out.json` leaves. To skip that file would lose its failures."""
        found = not file.json.is_whole and _JSON_NAME.search(file.name) and _JSON_LINE.search(file.head)
        if found and self.reader_for(InputFile.of(file.start[found.end() :], file.name)):
            return file.head.count(b"\n", 0, found.end()) + 1
        return 0


def is_bundle(file: InputFile) -> bool:
    """An archive of files, as against a zip that is one office document."""
    return _is_tar(file) or bool(file.archive and file.archive.names.isdisjoint(_DOCUMENT_MEMBERS))


def _is_tar(file: InputFile) -> bool:
    return file.head[257:262] == b"ustar" and b"\0" in file.head[:257]


def batches_of(files: Sequence[Located], jobs: int) -> list[list[Located]]:
    """The files, shared out for several processes. Empty if a few large files go better in stretches."""
    batches: list[list[Located]] = []
    size = 0
    for file in files if jobs > 1 else ():
        if not batches or size >= STRETCH_BYTES or len(batches[-1]) >= BATCH_FILES:
            batches.append([])
            size = 0
        batches[-1].append(file)
        size += file.size
    return batches if len(batches) >= jobs else []


def in_stretches(
    read: Callable[[Shared, InputFile], Item], shared: Shared, file: InputFile, jobs: int
) -> Iterator[Item]:
    """What `read` makes of each stretch of a large line-based file, in order."""
    cut_before = 0
    for result, cut_at in in_order(_read_stretch, (read, shared, file.name), _stretches(file), jobs):
        if cut_before:
            raise file.error("is not valid JSON", cut_before)
        cut_before = cut_at
        yield result
    file.cut |= bool(cut_before)


class _Stretch(NamedTuple):
    content: bytes
    first_line: int


def _read_stretch(
    task: tuple[Callable[[Shared, InputFile], Item], Shared, str], stretch: _Stretch
) -> tuple[Item, int]:
    """With the number of its last line if that stops short, which only the file's last line may do."""
    read, shared, name = task
    with InputFile(name, io.BytesIO(stretch.content)) as file:
        file.first_line = stretch.first_line
        file.sha256 = ""
        result = read(shared, file)
    return result, stretch.first_line + stretch.content.rstrip().count(b"\n") if file.cut else 0


def _stretches(file: InputFile) -> Iterator[_Stretch]:
    """The last stretch is joined to the one before, so that none is a lone cut-off line."""
    first_line, held = 1, b""
    with file.open() as stream:
        while content := stream.read(STRETCH_BYTES):
            rest = stream.readline(MAX_RECORD_BYTES)
            if len(rest) == MAX_RECORD_BYTES:
                raise too_large(file.name)
            if held and rest.endswith(b"\n"):
                yield _Stretch(held, first_line)
                first_line += held.count(b"\n")
                held = b""
            held = b"".join((held, content, rest))
    yield _Stretch(held, first_line)


def until_damage(
    events: Iterable[Item], name: str, unless: type[Exception] = WorkerLostError
) -> Iterator[Item | Damage]:
    try:
        yield from events
    except (WorkerLostError, _NoRoomError, unless):
        raise
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _NO_ROOM:
            hint = "Free some space in the temporary folder, or point TMPDIR at another."
            raise _NoRoomError(f"could not be unpacked: {error.strerror}", name, hint) from error
        yield Damage(name, _problems_of(error, name))


def _made_safe(problem: Problem, name: str) -> Problem:
    path = name if problem.where.startswith(name) else ""
    where = path + safe_message(problem.where.removeprefix(path))
    return Problem(safe_message(problem.message), where, safe_message(problem.hint))


def _problems_of(error: Exception, name: str) -> tuple[Problem, ...]:
    """What to tell the user of any fault met while reading the file of that name."""
    if isinstance(error, InputError):
        return tuple(_made_safe(problem, name) for problem in error.problems)
    if isinstance(error, RecursionError):
        return too_deep(name).problems
    if isinstance(error, MemoryError):
        return (
            Problem("needs more memory than there is", name, "Split it, or export one result to a line."),
        )
    if isinstance(error, OSError):
        return (Problem(f"cannot be read: {error.strerror or error}", name, "Check the file and the disk."),)
    # Readers include third parties' and evidence is hostile, so an unforeseen fault is still no traceback.
    cause = excerpt(f"{type(error).__name__}: {error}")
    hint = "Export it again. If it is as its tool wrote it, please report this as a bug."
    return (Problem(f"has content that its reader did not expect ({cause})", name, hint),)
