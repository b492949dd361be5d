"""What was worked out from the mappings, kept as JSON under the hash of the mappings and of this package.

It only saves time: whatever goes wrong here, the caller works it out again.
"""

import hashlib
import os
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec

from compliance.common.errors import InputError
from compliance.common.files import write_whole
from compliance.common.version import VERSION

Shape = TypeVar("Shape")

MOST_KEPT = 8


def user_folder(variable: str, fallback: str) -> Path | None:
    """Our folder under an XDG base directory; None for an account without a home."""
    base = Path(os.environ.get(variable, ""))
    with suppress(RuntimeError):
        return (base if base.is_absolute() else Path.home() / fallback) / "gapgraph"
    return None


def recall(name: str, sha256: str, shape: type[Shape]) -> Shape | None:
    if (path := _path(name, sha256)) is None:
        return None
    try:
        value: Shape | None = _unsealed(path.name, path.read_bytes(), cast(Any, shape))
    except (OSError, msgspec.MsgspecError):
        return None
    return value


@lru_cache(maxsize=4)  # a program that assesses several times decodes it once
def _unsealed(file_name: str, content: bytes, shape: Any) -> Any:
    seal, _, payload = content.partition(b"\n")
    return msgspec.json.decode(payload, type=shape) if seal == _seal(file_name, payload) else None


def remember(name: str, sha256: str, value: object) -> None:
    if (path := _path(name, sha256)) is None:
        return
    payload = msgspec.json.encode(value)
    with suppress(OSError, InputError):
        write_whole({path: _seal(path.name, payload) + b"\n" + payload})
        newest_first = sorted(path.parent.glob(f"{name}-*.jsonl"), key=lambda kept: -kept.stat().st_mtime)
        for stale in newest_first[MOST_KEPT:]:
            stale.unlink()


def _path(name: str, sha256: str) -> Path | None:
    folder = user_folder("XDG_CACHE_HOME", ".cache")
    key = hashlib.sha256(f"{sha256} {VERSION} {_code_digest()}".encode()).hexdigest()
    return folder / f"{name}-{key[:32]}.jsonl" if folder else None


@cache
def _code_digest() -> str:
    """An installation from git changes without a new version number."""
    modules = sorted(Path(__file__).parent.glob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in modules)).hexdigest()


def _seal(file_name: str, payload: bytes) -> bytes:
    """The first line. Damage that leaves valid JSON behind must not change a verdict."""
    digest = hashlib.sha256(file_name.encode() + payload).hexdigest()
    return msgspec.json.encode({"generator": "gapgraph", "sha256": digest})
