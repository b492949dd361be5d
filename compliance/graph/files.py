"""Which files hold the knowledge, and the shape of each."""

from collections.abc import Iterator
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

from compliance.common.data import MAPPINGS
from compliance.common.errors import InputError
from compliance.graph import model


class FileKind(NamedTuple):
    shape: type[model.Entry]
    key: str  # the top-level key that tells a user's file of this kind
    bundled: str


KINDS = {
    "about": FileKind(model.AboutFile, "", "about.yaml"),
    "capabilities": FileKind(model.CapabilitiesFile, "capabilities", "capabilities.yaml"),
    "failure-modes": FileKind(model.FailureModesFile, "failure_modes", "failure-modes/*.yaml"),
    "safeguards": FileKind(model.SafeguardsFile, "safeguards", "safeguards/*.yaml"),
    "chains": FileKind(model.ChainsFile, "chains", "chains.yaml"),
    "framework": FileKind(model.Framework, "controls", "frameworks/*.yaml"),
    "taxonomy": FileKind(model.Taxonomy, "classes", "taxonomies/*.yaml"),
    "checks": FileKind(model.ChecksFile, "checks", "checks/*.yaml"),
}
# Each with its shape, or a table of shapes by file name, which the layer that reads it defines.
DATA_KINDS = {
    "commands": ("commands.yaml", "compliance.assessment.recipes:CommandsFile"),
    "plan-cases": ("plan/cases.yaml", "compliance.assessment.bundled_cases:CasesFile"),
    "placeholders": ("signals/placeholders.yaml", "compliance.project.placeholders:PlaceholdersFile"),
    "facts": ("facts.yaml", "compliance.graph.facts:FactsFile"),
    "suggestions": ("signals/suggestions.yaml", "compliance.evidence.suggestions:Vocabulary"),
    "outages": ("signals/outages.yaml", "compliance.evidence.void:Outages"),
    "result-signs": ("signals/results.yaml", "compliance.evidence.lookalikes:ResultSigns"),
    "detector-signals": ("signals/detectors/*.yaml", "compliance.traces.analysis.signals:SHAPES"),
    "probe-wordings": ("probe/wordings.yaml", "compliance.probe.wordings:Wordings"),
    "probe-arguments": ("probe/arguments.yaml", "compliance.probe.wordings:ArgumentWords"),
    "trace-words": ("signals/traces.yaml", "compliance.traces.formats.vocabulary:TraceWords"),
    "questionnaire-layout": (
        "questionnaire-layout.yaml",
        "compliance.questionnaires.documents.words:LayoutWords",
    ),
}


class MappingFile(NamedTuple):
    path: Path
    kind: FileKind | None  # None for a user's file, whose content tells


def bundled_files(folder: Path | None = None) -> list[MappingFile]:
    root = folder or MAPPINGS
    return [MappingFile(path, kind) for kind in KINDS.values() for path in sorted(root.glob(kind.bundled))]


def data_files(folder: Path | None = None) -> list[Path]:
    """Bundled files that are no part of the graph, but bear on an assessment and so enter its hash."""
    return [path for pattern, _ in DATA_KINDS.values() for path in sorted((folder or MAPPINGS).glob(pattern))]


def data_shapes() -> Iterator[tuple[str, Path, Any]]:
    """The name of its schema, the path and the shape of each data file."""
    for name, (pattern, named) in DATA_KINDS.items():
        shape = resolve_name(named)
        for path in sorted(MAPPINGS.glob(pattern)):
            yield (
                (f"{name}-{path.stem}", path, shape[path.stem])
                if isinstance(shape, dict)
                else (name, path, shape)
            )


def user_files(folder: Path) -> list[MappingFile]:
    """Every YAML file under a folder, in any layout. One file may stand for a folder."""
    if folder.is_file():
        return [MappingFile(folder, None)]
    if not folder.is_dir():
        raise InputError("no such mappings folder", str(folder), "Check the path.")
    paths = sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml")
        and not path.is_dir()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )
    if not paths:
        raise InputError("holds no YAML file", str(folder), "Name the folder that holds your mappings.")
    return [MappingFile(path, None) for path in paths]
