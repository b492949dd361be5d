"""Reading mapping files against their JSON Schemas, and putting them together."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from compliance.common.errors import InputError, Problem
from compliance.common.yaml_files import Document, convert, load_yaml
from compliance.graph import model
from compliance.graph.files import KINDS, FileKind, MappingFile
from compliance.graph.graph import folded

Shape = TypeVar("Shape")


class ReadFile(NamedTuple):
    content: model.Entry
    document: Document
    bundled: bool


def read_files(files: Iterable[MappingFile]) -> tuple[list[ReadFile], list[Problem]]:
    read: list[ReadFile] = []
    problems: list[Problem] = []
    for file in files:
        try:
            read.append(_read(file))
        except InputError as error:
            problems += error.problems
    return _with_distinct_ids(_with_own_safeguards(_with_usual_tool_names(read))), problems


def _with_usual_tool_names(files: list[ReadFile]) -> list[ReadFile]:
    """`tool: Garak` means garak. As it was typed, it would match no result."""
    bundled = (file.content for file in files if file.bundled)
    usual = {folded(each.tool): each.tool for each in bundled if isinstance(each, model.ChecksFile)}

    def renamed(file: ReadFile) -> ReadFile:
        if not isinstance(content := file.content, model.ChecksFile):
            return file
        return file._replace(content=replace(content, tool=usual.get(folded(content.tool), content.tool)))

    return [*map(renamed, files)]


def _with_own_safeguards(files: list[ReadFile]) -> list[ReadFile]:
    """Mappings that a user wrote before a release took the same id still load."""
    own = {
        each.id
        for file in files
        if isinstance(file.content, model.SafeguardsFile) and not file.bundled
        for each in file.content.safeguards
    }

    def without_those(file: ReadFile) -> ReadFile:
        if not (own and file.bundled and isinstance(file.content, model.SafeguardsFile)):
            return file
        kept = tuple(each for each in file.content.safeguards if not (each.since and each.id in own))
        return file._replace(content=model.SafeguardsFile(kept))

    return [*map(without_those, files)]


def _with_distinct_ids(files: list[ReadFile]) -> list[ReadFile]:
    """A user's framework takes the place of an optional one of the same id, and yields in a clash of ids."""
    own = {
        file.content.id for file in files if isinstance(file.content, model.Framework) and not file.bundled
    }
    own -= {
        file.content.id
        for file in files
        if isinstance(file.content, model.Framework) and file.bundled and file.content.default
    }
    kept = [
        file
        for file in files
        if not (file.bundled and isinstance(file.content, model.Framework) and file.content.id in own)
    ]
    users: dict[str, set[str]] = defaultdict(set)
    for content in (file.content for file in kept if isinstance(file.content, model.Framework)):
        for control in content.controls:
            users[f"{content.id_prefix} {control.id}".strip()].add(content.id)

    def prefixed(file: ReadFile) -> ReadFile:
        if not isinstance(framework := file.content, model.Framework):
            return file
        clashes = not file.bundled and any(len(users[control.id]) > 1 for control in framework.controls)
        prefix = framework.id_prefix or (framework.short_title if clashes else "")
        return file._replace(content=_prefixed(framework, prefix)) if prefix else file

    return [*map(prefixed, kept)]


def _prefixed(framework: model.Framework, prefix: str) -> model.Framework:
    ids = {control.id: f"{prefix} {control.id}" for control in framework.controls}
    controls = tuple(
        replace(
            control,
            id=ids[control.id],
            see_also=tuple(replace(link, id=ids.get(link.id, link.id)) for link in control.see_also),
        )
        for control in framework.controls
    )
    return replace(framework, id_prefix=prefix, controls=controls)


def assemble(files: Sequence[ReadFile]) -> model.Knowledge:
    def of(shape: type[Shape]) -> list[Shape]:
        return [file.content for file in files if isinstance(file.content, shape)]

    return model.Knowledge(
        revised=of(model.AboutFile)[0].revised,
        catch_all=of(model.AboutFile)[0].catch_all,
        capabilities=tuple(entry for file in of(model.CapabilitiesFile) for entry in file.capabilities),
        failure_modes=tuple(entry for file in of(model.FailureModesFile) for entry in file.failure_modes),
        safeguards=tuple(entry for file in of(model.SafeguardsFile) for entry in file.safeguards),
        chains=tuple(entry for file in of(model.ChainsFile) for entry in file.chains),
        frameworks=tuple(sorted(of(model.Framework), key=lambda framework: framework.order)),
        taxonomies=tuple(of(model.Taxonomy)),
        checks=tuple(of(model.ChecksFile)),
    )


def _read(file: MappingFile) -> ReadFile:
    document = load_yaml(file.path)
    kind = file.kind or _kind_of(document)
    return ReadFile(convert(document, kind.shape), document, file.kind is not None)


def _kind_of(document: Document) -> FileKind:
    kinds = {kind.key: kind for kind in KINDS.values() if kind.key}
    found = [key for key in document.data if key in kinds] if isinstance(document.data, dict) else []
    if len(found) > 1:
        raise InputError(
            f"holds both {found[0]!r} and {found[1]!r}",
            document.where(found[1]),
            "Give each a file of its own.",
        )
    if not found:
        raise InputError(
            "is not a mappings file", document.where(), f"It needs one of these keys: {', '.join(kinds)}."
        )
    return kinds[found[0]]
