"""`extends`: laying a project file over the files that it starts from."""

import os
import posixpath
from pathlib import Path
from typing import Any, NamedTuple

from compliance.common.errors import InputError
from compliance.common.yaml_files import Document, Place

MOST_PARENTS = 10

# Where a project file holds paths. `*` stands for each item of a list.
_PATHS = (
    ("mappings", "*"),
    ("attestation_workbooks", "*"),
    ("attestations", "*", "documents", "*"),
    ("ignored", "*", "path"),
    ("report", "logo"),
    ("report", "templates"),
)
# Lists that a parent adds to. Any other value of a child replaces the parent's.
_ADDED_TO = {
    *("mappings", "checks", "attestations", "attestation_workbooks", "acceptances", "actions"),
    *("exclusions", "retired", "findings", "ignored"),
}


class _Origin(NamedTuple):
    document: Document
    place: Place
    generation: int  # 0 for the child, 1 for its parent


class Family:
    """A project file and its parents so far. A child's entries come first, so its rules win."""

    def __init__(self, path: Path, document: Document) -> None:
        self.paths = [path]
        self.merged = self._child = self._eldest = document
        self._folder = ""  # of the eldest, as the child would write it
        self._origins: dict[Place, _Origin] = {}

    def next_parent(self) -> str:
        return str(self._eldest.data.get("extends") or "")

    def check_parent(self, path: Path) -> None:
        where = self._eldest.where("extends")
        if not os.path.isfile(path):  # noqa: PTH113 - false for a name that no file can have
            hint = "The path is relative to the file that gives it."
            raise InputError(f"no such file to extend: {self.next_parent()}", where, hint)
        if any(path.samefile(each) for each in self.paths):
            names = " extends ".join(each.name for each in (*self.paths, path))
            raise InputError(f"`extends` runs in a loop: {names}", where, "Remove one of them.")
        if len(self.paths) > MOST_PARENTS:
            raise InputError(f"`extends` goes through more than {MOST_PARENTS} files", where)

    def add(self, path: Path, parent: Document) -> None:
        if parent.data.get("evidence"):
            hint = "Move it to the project file of the system that was tested."
            raise InputError(
                "a file that others extend cannot hold `evidence`", parent.where("evidence"), hint
            )
        written = self.next_parent().replace("\\", "/")
        self._folder = posixpath.dirname(posixpath.join(self._folder, written))
        self._eldest = parent
        self.paths.append(path)
        data = parent.data
        for place in _PATHS:
            data = self._moved(data, place)
        self.merged = self.merged._replace(data=self._laid_over(self.merged.data, data, ()))

    def where(self, *place: str | int) -> str:
        origin = self._origin(place)
        return origin.document.where(*origin.place)

    def generation(self, *place: str | int) -> int:
        return self._origin(place).generation

    def _origin(self, place: Place) -> _Origin:
        for length in range(len(place), 0, -1):
            if origin := self._origins.get(place[:length]):
                return origin._replace(place=(*origin.place, *place[length:]))
        return _Origin(self._child, place, 0)

    def _in_eldest(self, place: Place) -> _Origin:
        return _Origin(self._eldest, place, len(self.paths) - 1)

    def _moved(self, value: Any, place: tuple[str, ...]) -> Any:
        if isinstance(value, str):
            return posixpath.normpath(posixpath.join(self._folder, value)) if value else value
        if isinstance(value, list):
            return [self._moved(item, place[1:]) for item in value]
        if isinstance(value, dict) and place[0] in value:
            return value | {place[0]: self._moved(value[place[0]], place[1:])}
        return value

    def _laid_over(self, own: dict[str, Any], parent: dict[str, Any], place: Place) -> dict[str, Any]:
        merged = dict(own)
        for key, value in parent.items():
            here, mine = (*place, key), own.get(key)
            if not place and key in _ADDED_TO:
                merged[key] = items = [*_as_list(mine)]
                for index, item in enumerate(_as_list(value)):
                    self._origins[key, len(items)] = self._in_eldest((key, index))
                    items.append(item)
            elif mine is None:
                merged[key] = value
                self._origins[here] = self._in_eldest(here)
            elif isinstance(mine, dict) and isinstance(value, dict):
                merged[key] = self._laid_over(mine, value, here)
        return merged


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
