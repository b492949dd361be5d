"""Loading the graph: the bundled mappings, a user's own folders, and what the user imported."""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from compliance.common.errors import InputError, raise_all
from compliance.common.files import read_whole
from compliance.graph import cache, model
from compliance.graph.files import KINDS, MappingFile, bundled_files, data_files, user_files
from compliance.graph.graph import Graph
from compliance.graph.overlay import apply_overlay, decode_overlay, overlay_files

if TYPE_CHECKING:
    from compliance.project.load import ProjectFile

MAX_BYTES = 16 << 20  # as for any YAML, whose reader is not imported while the cache serves


def load_graph(
    extra_folders: Iterable[Path] = (),
    *,
    with_imports: bool = True,
    imports: Sequence[Path] | None = None,
    bundled: Path | None = None,
) -> Graph:
    """`imports` and `bundled` stand in for the user's imported files and this release's mappings."""
    folders = list(extra_folders)
    files = mapping_files(folders, bundled)
    paths = [*(file.path for file in files), *data_files(bundled)]
    digests = _digests(paths)
    key = _joined(digests)
    if bundled:  # not ours, so it is checked and kept out of the cache
        read_whole(bundled / KINDS["about"].bundled, MAX_BYTES)
        knowledge = _compile(files, trusted=False)
    elif cached := cache.recall("graph", key, model.Knowledge):
        knowledge = cached
    else:
        knowledge = _compile(files, trusted=all(file.kind for file in files))
        if digests != _digests(paths):  # one was saved meanwhile
            return load_graph(folders, with_imports=with_imports, imports=imports)
        cache.remember("graph", key, knowledge)
    if imports is None:
        imports = overlay_files() if with_imports else ()
    for path in imports:
        content = read_whole(path, MAX_BYTES)
        digests.append(_digest(content))
        knowledge = apply_overlay(knowledge, decode_overlay(content, path))
    return Graph(knowledge, _joined(digests))


def graph_for(project: "ProjectFile") -> Graph:
    return load_graph(folders_of(project))


def folders_of(project: "ProjectFile") -> list[Path]:
    folders = [project.folder / name for name in project.settings.mappings]
    for index, folder in enumerate(folders):
        if not folder.exists():
            raise InputError(
                f"no such mappings folder: {project.settings.mappings[index]}",
                project.where("mappings", index),
                "Paths are relative to the project file.",
            )
    return folders


def mapping_files(extra_folders: Iterable[Path], bundled: Path | None = None) -> list[MappingFile]:
    """A file that is named twice counts once."""
    extra = {file.path.resolve(): file for folder in extra_folders for file in user_files(Path(folder))}
    return [*bundled_files(bundled), *extra.values()]


def _digests(paths: Iterable[Path]) -> list[bytes]:
    return [_digest(read_whole(path, MAX_BYTES)) for path in paths]


def _digest(content: bytes) -> bytes:
    """Line ends do not count, so that every checkout of the same mappings has the same hash."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n") if b"\r" in content else content).digest()


def _joined(digests: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(digests)).hexdigest()


def _compile(files: Sequence[MappingFile], *, trusted: bool) -> model.Knowledge:
    from compliance.graph.reading import assemble, read_files
    from compliance.graph.references import reference_problems

    read, problems = read_files(files)
    raise_all(problems)
    if not trusted:
        raise_all(reference_problems(read, bundled_too=False))
    return assemble(read)
