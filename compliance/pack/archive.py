"""Writing the zip reproducibly, and unpacking it with every member checked against the manifest."""

import hashlib
import io
import shutil
import struct
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from compliance.common.errors import InputError
from compliance.inputs.limits import FREE_EXPANSION, MAX_EXPANSION, MAX_MEMBERS, MIB
from compliance.pack.manifest import (
    ASSESSMENT,
    MANIFEST,
    MARKERS,
    SIGNATURE,
    Manifest,
    Member,
    PackError,
    has_a_place,
    is_safe,
    read_manifest,
)
from compliance.pack.sandbox import Sandbox, raise_if_machine_fault

Content = bytes | Path

_SEAL = b"gapgraph sha256 "
_SEAL_LENGTH = len(_SEAL) + 64
_LOCAL_HEADER = struct.Struct("<4s2xHH4x3L2H")
_END_RECORD_LENGTH = 22
_DESCRIPTOR_LENGTHS = (12, 16, 20, 24)
_HAS_DESCRIPTOR, _ENCRYPTED = 0x08, 0x01
_SECOND_NAME = 0x7075  # an extra field that some programs unpack under in place of the name
_REGULAR_FILE, _FILE_TYPE = 0o100000, 0o170000
_MOST_BYTES = {MANIFEST: 256 * MIB, SIGNATURE: MIB}
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    RuntimeError,
    ValueError,
    OverflowError,
)


def write_zip(
    path: Path, contents: Mapping[str, Content], closing: Callable[[dict[str, Member]], dict[str, bytes]]
) -> None:
    """`closing` gives the last members, from the hashes of the others.

    Evidence that compresses so well that `verify` would refuse the zip is stored uncompressed.
    """
    for method in (zipfile.ZIP_DEFLATED, zipfile.ZIP_STORED):
        with zipfile.ZipFile(path, "w") as archive:
            listed = {name: _add(archive, name, text, zipfile.ZIP_STORED) for name, text in MARKERS.items()}
            listed |= {name: _add(archive, name, contents[name], method) for name in sorted(contents)}
            for name, content in closing(dict(sorted(listed.items()))).items():
                _add(archive, name, content, method)
            archive.comment = bytes(_SEAL_LENGTH)
        if not _expands_too_far(archive, path.stat().st_size):
            break
    with path.open("r+b") as stream:
        stream.write(_seal_of(stream))


def _add(archive: zipfile.ZipFile, name: str, content: Content, method: int) -> Member:
    info = zipfile.ZipInfo(name)  # dated 1980, never by the clock
    info.compress_type, info.create_system = method, 3
    info.external_attr = (_REGULAR_FILE | 0o644) << 16
    info.file_size = len(content) if isinstance(content, bytes) else content.stat().st_size
    with (
        io.BytesIO(content) if isinstance(content, bytes) else content.open("rb") as source,
        archive.open(info, "w") as target,
    ):
        return _copy_hashing(source, target)


def _copy_hashing(source: IO[bytes], target: IO[bytes]) -> Member:
    digest, size = hashlib.sha256(), 0
    for chunk in iter(partial(source.read, MIB), b""):
        digest.update(chunk)
        size += target.write(chunk)
    return Member(size, digest.hexdigest())


def _seal_of(stream: IO[bytes]) -> bytes:
    """The zip's comment: a hash of all before it, headers included. Leaves the stream at the comment."""
    left = stream.seek(0, io.SEEK_END) - _SEAL_LENGTH
    stream.seek(0)
    digest = hashlib.sha256()
    while left > 0 and (chunk := stream.read(min(left, MIB))):
        digest.update(chunk)
        left -= len(chunk)
    stream.seek(stream.tell())
    return _SEAL + digest.hexdigest().encode()


def _expands_too_far(archive: zipfile.ZipFile, size: int) -> bool:
    return sum(info.file_size for info in archive.infolist()) > max(FREE_EXPANSION, size * MAX_EXPANSION)


def _seal_is_broken(archive: zipfile.ZipFile, stream: IO[bytes]) -> bool:
    """A pack that was unzipped and zipped again has no seal, and stands on its manifest."""
    return bool(archive.comment) and archive.comment != _seal_of(stream)


def _regular_members(archive: zipfile.ZipFile, stream: IO[bytes]) -> dict[str, zipfile.ZipInfo]:
    """Refuses whatever two unzip programs could read differently. Nothing is decompressed here."""
    infos, size = archive.infolist(), stream.seek(0, io.SEEK_END)
    if len(infos) > MAX_MEMBERS:
        raise PackError(f"it holds more than {MAX_MEMBERS:,} files")
    if _expands_too_far(archive, size):
        raise PackError(f"it expands to more than {MAX_EXPANSION} times its size")
    counts = Counter(info.filename for info in infos)
    faults = [f"{name} is in it {count} times" for name, count in counts.items() if count > 1]
    faults += [f"{info.orig_filename} {fault}" for info in infos if (fault := _fault_of(info))]
    if faults := faults or list(_stray_bytes(archive, stream, size)):
        raise PackError(*faults)
    return {info.filename: info for info in infos if not info.is_dir()}


def _fault_of(info: zipfile.ZipInfo) -> str:
    if not is_safe(info.orig_filename.removesuffix("/")) or _SECOND_NAME in _extra_fields(info.extra):
        return "has an unsafe name"
    if info.is_dir():
        return "is a folder with content" if info.file_size else ""
    if (info.external_attr >> 16) & _FILE_TYPE not in (0, _REGULAR_FILE):
        return "is not a regular file"
    if info.flag_bits & _ENCRYPTED or info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is encrypted, or packed with a method other than deflate"
    return ""


def _extra_fields(extra: bytes) -> Iterator[int]:
    while len(extra) >= 4:
        kind, length = struct.unpack_from("<HH", extra)
        yield kind
        extra = extra[4 + length :]


def _stray_bytes(archive: zipfile.ZipFile, stream: IO[bytes], size: int) -> Iterator[str]:
    """A program that reads from the front would find a member in a gap that the index does not list."""
    end = 0
    allowed: tuple[int, ...] = (0,)
    for info in sorted(archive.infolist(), key=lambda info: info.header_offset):
        if info.header_offset - end not in allowed:
            yield f"there are stray bytes before {info.filename}"
        stream.seek(info.header_offset)
        _, flags, method, checksum, packed, _, *lengths = _LOCAL_HEADER.unpack(
            stream.read(_LOCAL_HEADER.size)
        )
        agrees = checksum == info.CRC and packed in (info.compress_size, 0xFFFFFFFF)
        if method != info.compress_type or not (agrees or flags & _HAS_DESCRIPTOR):
            yield f"the two headers of {info.filename} disagree"
        end = info.header_offset + _LOCAL_HEADER.size + sum(lengths) + info.compress_size
        allowed = _DESCRIPTOR_LENGTHS if flags & _HAS_DESCRIPTOR else (0,)
    stream.seek(size - len(archive.comment) - _END_RECORD_LENGTH)
    record = stream.read(_END_RECORD_LENGTH)
    is_last = record.startswith(b"PK\x05\x06") and record.endswith(struct.pack("<H", len(archive.comment)))
    if archive.start_dir - end not in allowed or not is_last:
        yield "there are stray or missing bytes after its last file"


class Unpacked(NamedTuple):
    manifest: Manifest
    manifest_sha256: str
    envelope: bytes | None
    sandbox: Sandbox
    is_sealed: bool


def unpack(path: Path, scratch: Path) -> Unpacked:
    """Raises `PackError` unless the members are exactly those that the manifest lists."""
    try:
        stream = path.open("rb")
    except OSError as error:
        hint = "Name the zip that `gapgraph pack` wrote."
        raise InputError(f"cannot be read: {error.strerror or error}", str(path), hint) from error
    try:
        with stream, zipfile.ZipFile(stream) as archive:
            return _unpack(archive, stream, str(path), scratch)
    except _ZIP_FAULTS as error:
        raise PackError(f"it is not an intact zip: {error}") from error
    except OSError as error:
        raise_if_machine_fault(error)
        raise PackError(f"it cannot be unpacked: {error.strerror or error}") from error


def _unpack(archive: zipfile.ZipFile, stream: IO[bytes], name: str, scratch: Path) -> Unpacked:
    members = _regular_members(archive, stream)
    if MANIFEST not in members:
        raise PackError(f"{MANIFEST} is missing, so this is not an audit pack")
    if large := [
        each for each, most in _MOST_BYTES.items() if each in members and members[each].file_size > most
    ]:
        raise PackError(f"{large[0]} is far larger than gapgraph writes it")
    listing = archive.read(MANIFEST)
    manifest = read_manifest(listing, name)
    if faults := list(_faults_of_listing(manifest, members)):
        raise PackError(*faults)
    if (needed := sum(member.size for member in manifest.files.values())) > shutil.disk_usage(scratch).free:
        message = f"needs {needed >> 20:,} MiB of scratch space"
        raise InputError(message, name, "Set TMPDIR to a folder with more room.")

    sandbox = Sandbox(scratch, manifest.origin)
    faults = [
        f"{each} has changed" for each in manifest.files if not _extract(archive, each, manifest, sandbox)
    ]
    if faults:
        raise PackError(*faults)
    if _seal_is_broken(archive, stream):
        raise PackError("the zip was changed after it was written")
    sandbox.make_links()
    envelope = archive.read(SIGNATURE) if manifest.signer else None
    return Unpacked(manifest, hashlib.sha256(listing).hexdigest(), envelope, sandbox, bool(archive.comment))


def _faults_of_listing(manifest: Manifest, members: dict[str, zipfile.ZipInfo]) -> Iterator[str]:
    expected = {*manifest.files, *MARKERS, ASSESSMENT, MANIFEST}
    expected |= {SIGNATURE} if manifest.signer else set()
    yield from (f"{name} is missing" for name in sorted(expected - members.keys()))
    unlisted = members.keys() - manifest.files.keys() - {MANIFEST, SIGNATURE if manifest.signer else ""}
    yield from (f"{name} is not in the manifest" for name in sorted(unlisted))
    for name, member in manifest.files.items():
        if not has_a_place(name):
            yield f"{name} has no place in a pack"
        elif name in members and members[name].file_size != member.size:
            yield f"{name} has changed"


def _extract(archive: zipfile.ZipFile, name: str, manifest: Manifest, sandbox: Sandbox) -> bool:
    """zipfile stops at the size that the member declares, which was checked before."""
    try:
        with archive.open(name) as source, sandbox.new_place(name).open("xb") as target:
            return _copy_hashing(source, target) == manifest.files[name]
    except _ZIP_FAULTS:
        return False
