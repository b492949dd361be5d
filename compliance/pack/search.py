"""Finding what an assessment does not name: the folder that it ran in, and its baseline."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from compliance.assessment.changes import compare
from compliance.assessment.model import Assessment
from compliance.assessment.storage import load_assessment
from compliance.common.data import EXAMPLE
from compliance.common.errors import InputError
from compliance.common.files import sha256_of
from compliance.pack.inputs import documents_of

_BASELINE_DEPTH = 3
_MOST_FOLDERS = 2000


def _relative_names(assessment: Assessment) -> list[str]:
    """The names that are relative to the folder that it ran in."""
    provenance = assessment.provenance
    names = [provenance.project_file, *(source.path for source in assessment.sources), *provenance.paths]
    names += [file.path for file in assessment.set_aside]
    if not provenance.project_file:
        names += (name.partition("#")[0] for name in documents_of(assessment))
    return [name for name in names if name and not Path(name).is_absolute()]


def likely_roots(assessment: Assessment, saved: Path, root: Path | None) -> list[Path | None]:
    """Folders that `assess` may have run in, the likeliest first. Only None, if every path is absolute."""
    if not (names := _relative_names(assessment)):
        return [None]
    first = root or Path.cwd()
    near = [first, Path.cwd(), saved.parent.parent, saved.parent]
    if not (names := [name for name in names if name != "."][:100]):  # any folder fits, so search no wider
        return [*dict.fromkeys(each for each in near if each != each.parent or each == first)]
    far = [*saved.parents, EXAMPLE, *Path.cwd().parents, *_subfolders(Path.cwd())]
    far += _subfolders(saved.parent.parent)
    # Many folders have a gapgraph.yaml or a results/, so further off those names alone are no sign.
    common = {assessment.provenance.project_file, *assessment.provenance.paths}
    telling = {source.path for source in assessment.sources}.union(set(names) - common)
    likeness = {}
    for folder in dict.fromkeys(near + far):
        held = {name for name in names if _holds(folder, name)}
        has_project = _has_project(folder, assessment)
        if has_project or held & telling or (held and folder in near):
            likeness[folder] = has_project, len(held)
    return [*sorted(likeness, key=likeness.__getitem__, reverse=True)] or [first]


def _has_project(folder: Path, assessment: Assessment) -> bool:
    path = Path(assessment.provenance.project_file)
    with suppress(OSError):
        if not path.is_absolute() and (folder / path).is_file():
            return sha256_of(folder / path) == assessment.provenance.project_sha256
    return False


def _holds(folder: Path, name: str) -> bool:
    """On its own or inside an archive."""
    with suppress(OSError, ValueError):
        return (folder / name).exists() or any((folder / each).is_file() for each in Path(name).parents)
    return False


def _subfolders(folder: Path) -> list[Path]:
    with suppress(OSError), os.scandir(folder) as entries:
        return sorted(Path(entry.path) for entry in entries if entry.is_dir())[:_MOST_FOLDERS]
    return []


def find_baseline(assessment: Assessment, given: Path | None, folders: Sequence[Path]) -> Assessment | None:
    """An assessment does not name its baseline, so this looks for one that gives the same comparison."""
    if not (changes := assessment.changes):
        if given:
            raise InputError("the assessment was not compared with a baseline", "--baseline", "Leave it out.")
        return None
    hint = "Name the file that `assess --baseline` was given, with --baseline FILE."
    if given:
        if compare(baseline := load_assessment(given), assessment) != changes:
            raise InputError("is not the baseline of this assessment", str(given), hint)
        return baseline
    for path in _saved_assessments(folders, f'"{changes.old_as_of}"'.encode()):
        with suppress(InputError):
            if (baseline := load_assessment(path)) != assessment and compare(baseline, assessment) == changes:
                return baseline
    raise InputError(f"the baseline of {changes.old_as_of} was not found", hint=hint)


def _saved_assessments(folders: Sequence[Path], date: bytes) -> Iterator[Path]:
    """The JSON files under these folders that begin like an assessment of that date, nearest first."""
    level, seen = list(folders), set[Path]()
    for _ in range(_BASELINE_DEPTH + 1):
        level = [folder for folder in dict.fromkeys(level) if folder not in seen][:_MOST_FOLDERS]
        seen.update(level)
        for path in (path for folder in level for path in sorted(folder.glob("*.json"))):
            head = b""
            with suppress(OSError):
                if path.is_file():
                    with path.open("rb") as stream:
                        head = stream.read(512).replace(b"\0", b"")
            if b'"gapgraph"' in head and date in head:
                yield path
        level = [each for folder in level for each in _subfolders(folder) if each.name != ".git"]
