"""Files that could hide a failure, each with the line of the project file that settles it."""

import json
import os
import posixpath
from collections.abc import Sequence
from pathlib import Path

from compliance.common.errors import InputError
from compliance.common.text import listed
from compliance.evidence.lookalikes import DVC_ENDING, sign_of_results
from compliance.evidence.merge import Harvest, has_results
from compliance.evidence.model import Doubt, Ignored, Source, Unread
from compliance.evidence.registry import is_known_format
from compliance.graph.graph import matches
from compliance.inputs.files import InputFile
from compliance.inputs.locate import Located, expand, file_identity
from compliance.inputs.own_outputs import is_own_output
from compliance.inputs.walk import is_bundle
from compliance.project.load import ProjectFile
from compliance.project.placeholders import without_unreasoned_rulings

_REASONS = {
    "damaged": "Its results were given again in another file.",
    "unread": "It holds no results of this system.",
    "no-trial": "No tests were meant to be in it.",
    "left-out": "It is assessed separately.",
    "unread-verdicts": "Its verdicts are not about failures of this system.",
}
# These lines can name a whole folder. Pasted as printed, they must not silence the files in it.
_ONLY_SETTLES = {_REASONS[kind]: kind for kind in ("no-trial", "left-out")}


class FileDoubts:
    """`base` is the folder that the names of files are relative to."""

    def __init__(self, project: ProjectFile, base: Path) -> None:
        self._project, self._base = project, base
        entries = without_unreasoned_rulings(project.settings).ignored
        self._ignored = [(entry, self._normal(entry.path)) for entry in entries]
        self.open: list[Doubt] = []
        self.settled: list[Ignored] = []

    def is_ignored(self, name: str) -> bool:
        return bool(self._entry_for(self._declarable(name), "damaged"))

    def add_files(self, harvest: Harvest, damaged: Sequence[Unread], sources: Sequence[Source]) -> None:
        settings = self._project.settings
        attestations = (*settings.attestations, *harvest.attestations)
        explained = [
            self._normal(spelling)
            for each in attestations
            for name in each.documents
            for spelling in (name, name.partition("#")[0])
        ]
        explained += map(self._normal, settings.mappings)
        for file in damaged:
            self._add("damaged", file.path, f"It is damaged, so its results are not counted: {file.reason}.")
        for name, sign in harvest.lookalikes:
            is_explained = any(_covers(path, self._declarable(name)) for path in explained)
            if not (is_explained or _is_fetched(str(self._base / name))):
                self._add("unread", name, f"It was skipped, but may be results: {sign}.")
        for source in sources:
            if not has_results(source):
                self._add("no-trial", source.path, "It holds no trial, so the tests may never have run.")
            if (fields := source.unread_verdicts) and source.tool == "own":
                detail = f"Rows that count as passes fail by {listed(fields)}, which was not read."
                self._add("unread-verdicts", source.path, f"{detail} Put the verdict under `outcome`.")
            elif fields:
                detail = f"It was read as a bare log of runs, without the verdicts in {listed(fields)}."
                self._add(
                    "unread-verdicts", source.path, f"{detail} Give them as a table of your own results."
                )

    def add_declared(self, read: Sequence[Located], fruitful: set[str], *, is_all: bool) -> None:
        """`fruitful` are the files that gave a trial or are a doubt already."""
        given = set() if is_all else {file_identity(file.path) for file in read}
        counted = fruitful if is_all else set(map(file_identity, fruitful))
        for entry in self._project.settings.evidence:
            files = (file.path for file in expand(entry.path, self._project.folder))
            if is_all:
                is_left_out, is_empty = False, counted.isdisjoint(files)
            else:
                paths = {file_identity(path): path for path in files}
                rest = (path for key, path in paths.items() if key not in given)
                is_left_out = (given.isdisjoint(paths) and not entry.optional) or any(
                    map(_may_be_results, rest)
                )
                is_empty = counted.isdisjoint(paths)
            if is_left_out:
                detail = "The project file lists it under `evidence`, but the command did not read all of it."
                self._add("left-out", entry.path, detail, self._normal(entry.path))
            elif is_empty and not (entry.optional and fruitful):
                detail = "The project file lists it under `evidence`, but it gave no trial."
                self._add("no-trial", entry.path, detail, self._normal(entry.path))

    def add_confirmed(self, sources: Sequence[Source]) -> None:
        """A failure that somebody confirmed is lost with its file. A parent's may be another system's."""
        missing = {
            entry.fingerprint
            for index, entry in enumerate(self._project.settings.findings)
            if entry.decision == "confirmed" and not self._project.generation("findings", index)
        }
        for tally in (tally for source in sources for tally in source.tallies if missing):
            missing.difference_update(failure.fingerprint for failure in tally.failed)
        for fingerprint in missing:
            detail = "The project file confirms this failure, but the file that shows it was not read."
            self._add("left-out", f"finding {fingerprint}", detail, fingerprint)

    def _add(self, kind: str, name: str, detail: str, path: str = "") -> None:
        path = path or self._declarable(name)
        line = f"- {{path: {json.dumps(path, ensure_ascii=False)}, reason: {_REASONS[kind]}}}"
        doubt = Doubt(kind, name, detail, "ignored", line, path)
        if entry := self._entry_for(path, kind):
            self.settled.append(Ignored(entry, doubt))
        else:
            self.open.append(doubt)

    def _entry_for(self, path: str, kind: str) -> str:
        entries = (entry for entry, pattern in self._ignored if _covers(pattern, path))
        return next((each.path for each in entries if _ONLY_SETTLES.get(each.reason, kind) == kind), "")

    def _declarable(self, name: str) -> str:
        """As the project file would name it."""
        return _relative(self._base / name, self._project.folder)

    def _normal(self, path: str) -> str:
        return _relative(self._project.folder / path.replace("\\", "/"), self._project.folder)


def _relative(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # on another drive
        return posixpath.normpath(path.as_posix())


def _covers(pattern: str, path: str) -> bool:
    return any(matches(path, each) for each in (pattern, f"{pattern}/*", pattern.replace("**/", "")))


def _is_fetched(path: str) -> bool:
    """Of a DVC pointer, which stays beside the file that it stands for."""
    return path.endswith(DVC_ENDING) and Path(path.removesuffix(DVC_ENDING)).exists()


def _may_be_results(path: str) -> bool:
    if _is_fetched(path):
        return False
    try:
        with InputFile.at(Path(path)) as file:
            return not is_own_output(file) and bool(
                is_bundle(file) or is_known_format(file) or sign_of_results(file)
            )
    except (InputError, OSError, RecursionError):
        return True
