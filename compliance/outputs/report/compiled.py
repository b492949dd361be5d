"""Keeping compiled templates, as compiling them takes longer than filling them."""

import hashlib
import sys
from functools import cache
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

from compliance.graph.cache import recall, remember

_CACHE_NAME = "templates"


class Compiled(jinja2.BytecodeCache):
    """In memory. Jinja compiles a template again if its source has changed."""

    def __init__(self, code: dict[str, bytes] | None = None) -> None:
        self.code = code or {}
        self.has_grown = False

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self.code:
            bucket.bytecode_from_string(self.code[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.code[bucket.key] = bucket.bytecode_to_string()
        self.has_grown = True


SANDBOXED = Compiled()  # a project's own templates never reach the user's cache


@cache
def bundled() -> Compiled:
    return Compiled(recall(_CACHE_NAME, _compiler_digest(), dict[str, bytes]))


def save_bundled() -> None:
    if (compiled := bundled()).has_grown:
        remember(_CACHE_NAME, _compiler_digest(), compiled.code)
        compiled.has_grown = False


def _compiler_digest() -> str:
    """All that the compiled code depends on besides the template, such as the setting to escape values."""
    settings = Path(__file__).with_name("templating.py")
    versions = f"{sys.version} {jinja2.__version__} {settings!r}"
    return hashlib.sha256(versions.encode() + settings.read_bytes()).hexdigest()
