"""Finding and reading gapgraph.yaml."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from compliance.common.schemas import schema_of
from compliance.common.statuses import Implementation
from compliance.project.model import FORMAT_VERSION, Project

if TYPE_CHECKING:
    from compliance.common.yaml_files import Document

FILE_NAMES = ("gapgraph.yaml", "gapgraph.yml")


class ProjectFile(NamedTuple):
    settings: Project
    folder: Path  # paths in the file are relative to this
    path: Path | None = None
    where: Callable[..., str] = lambda *place: FILE_NAMES[0]  # "file:line" of a key, as in where("checks", 0)
    parents: tuple[Path, ...] = ()  # the files that it extends, nearest first
    generation: Callable[..., int] = lambda *place: 0  # of the file that gives a key: 1 is the nearest parent


def _beside(name: str, folder: Path) -> Path:
    return folder / name


def load_project(path: Path | None = None, *, place: Callable[[str, Path], Path] = _beside) -> ProjectFile:
    """Reads `path`, else the project file of the current folder, else gives the defaults.

    `place` finds the file that `extends` names, from a folder.
    """
    path = path or next((Path(name) for name in FILE_NAMES if Path(name).is_file()), None)
    if path is None:
        return ProjectFile(Project(), Path.cwd())

    from compliance.common.yaml_files import convert
    from compliance.project.extends import Family

    family = Family(path, _read(path))
    while name := family.next_parent():
        parent = place(name, family.paths[-1].absolute().parent)
        family.check_parent(parent)
        family.add(parent, _read(parent))
    settings = convert(family.merged, Project)
    parents = tuple(family.paths[1:])
    return ProjectFile(settings, path.absolute().parent, path, family.where, parents, family.generation)


def _read(path: Path) -> "Document":
    from compliance.common.yaml_files import convert, load_yaml

    document = load_yaml(path)
    document.refuse_newer_format(FORMAT_VERSION)
    data = document.data if isinstance(document.data, dict) else {}
    for entry in entries if isinstance(entries := data.get("attestations"), list) else ():
        if isinstance(entry, dict):
            _complete_attestation(entry)
    convert(document, Project)  # so that a fault is told with its own file and line
    return document._replace(data=data)


def _complete_attestation(entry: dict[str, Any]) -> None:
    """`in_place` follows from `status`, and `in_place: planned` is a way to write one."""

    def status_in(key: str) -> Implementation | None:
        spelt = "-".join(str(entry.get(key)).casefold().replace("_", " ").split())
        return next((each for each in Implementation if each == spelt), None)

    if (status := status_in("in_place")) and not entry.get("status"):
        entry["status"], entry["in_place"] = str(status), None
    if status := status_in("status"):
        entry["status"] = str(status)
        entry["in_place"] = entry.get("in_place") or ("yes" if status.is_in_place else "no")


_ALSO_WRITTEN_AS: dict[str, dict[str, Any]] = {
    "boolean": {"enum": ["yes", "no", "on", "off", "Yes", "No", "On", "Off", "YES", "NO", "ON", "OFF"]},
    "number": {"type": "string", "pattern": r"^[0-9.]+ ?%$"},
    "string": {"type": ["number", "boolean"]},
}


def published_schema() -> dict[str, Any]:
    schema = schema_of(Project)
    for section in schema["$defs"].values():
        keys = section.get("properties", {})
        keys.update({key: _as_written(value) for key, value in keys.items()})
    attestation = schema["$defs"]["Attestation"]
    attestation["required"].remove("in_place")
    attestation["anyOf"] = [{"required": ["in_place"]}, {"required": ["status"]}]
    attestation["properties"]["in_place"]["anyOf"].append({"enum": [*map(str, Implementation)]})
    return schema


def _as_written(schema: dict[str, Any]) -> dict[str, Any]:
    """Allows the other spellings that loading accepts, such as 5% for 0.05 and one item for a list."""
    if "anyOf" in schema:
        return schema | {"anyOf": [*map(_as_written, schema["anyOf"])]}
    if isinstance(values := schema.get("additionalProperties"), dict):
        return schema | {"additionalProperties": _as_written(values)}
    if schema.get("type") == "array" and schema["items"].get("type") == "string":
        return {"anyOf": [schema | {"items": _as_written(schema["items"])}, schema["items"]]}
    other = None if "format" in schema else _ALSO_WRITTEN_AS.get(schema.get("type", ""))
    return {"anyOf": [schema, other]} if other else schema
