"""The readers, in the order that they are asked: installed plugins, then the built-in ones."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, cast

from compliance.common.errors import InputError
from compliance.evidence.reader import Reader
from compliance.graph.graph import Graph
from compliance.graph.load import folders_of, load_graph
from compliance.inputs.files import InputFile
from compliance.project.load import ProjectFile

ENTRY_POINT_GROUP = "gapgraph.readers"

# Modules of compliance.evidence.readers, with the name that messages use. Strict formats come first.
BUILT_IN: dict[str, str] = {
    "probe": "gapgraph probe",
    "garak.report": "garak",
    "promptfoo.json_exports": "promptfoo",
    "promptfoo.csv_export": "promptfoo",
    "inspect.log": "Inspect AI",
    "deepeval": "DeepEval",
    "azure": "Azure AI Foundry",
    "pyrit": "PyRIT",
    "deepteam": "DeepTeam",
    "giskard_checks": "Giskard",
    "giskard_scan": "Giskard",
    "sarif": "SARIF",
    "junit": "JUnit XML",
    "evidence_request": "a filled-in evidence request",
    "own": "your own results",
    "ragas": "Ragas",
    "traces.files": "agent traces",
}


class Plugin(NamedTuple):
    name: str  # its package's name and version
    reader: Reader
    mappings: Path | None


def reader_for(file: InputFile) -> Reader | None:
    """A plugin that trips over a file of a built-in format does not keep that file from being read."""
    fault = None
    for plugin in installed_plugins():
        try:
            if plugin.reader.recognises(file):
                return plugin.reader
        except Exception as error:
            fault = fault or error
    reader = next((reader for reader in map(_built_in, BUILT_IN) if reader.recognises(file)), None)
    if fault and not reader:
        raise fault
    return reader


def is_known_format(file: InputFile) -> bool:
    return reader_for(file) is not None


def known_formats() -> list[str]:
    return list(dict.fromkeys(BUILT_IN.values()))


def plugin_mappings() -> dict[str, Path]:
    return {plugin.name: plugin.mappings for plugin in installed_plugins() if plugin.mappings}


def graph_with_plugins(project: ProjectFile) -> Graph:
    return load_graph([*plugin_mappings().values(), *folders_of(project)])


@cache
def _built_in(module: str) -> Reader:
    return cast(Reader, import_module(f"compliance.evidence.readers.{module}"))


@cache
def installed_plugins() -> tuple[Plugin, ...]:
    from importlib.metadata import entry_points

    plugins = []
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
        try:
            loaded = entry.load()
            reader = loaded() if isinstance(loaded, type) else loaded
            if not (callable(reader.recognises) and callable(reader.read)):
                raise TypeError("recognises and read must be functions")
            folder = getattr(reader, "MAPPINGS_FOLDER", None)
            if folder and not Path(folder).is_dir():
                raise TypeError(f"its MAPPINGS_FOLDER, {folder}, is not a folder")
        except Exception as error:
            raise InputError(
                f"the installed reader {entry.name!r} cannot be loaded: {error}",
                entry.value,
                "Upgrade or uninstall the package that provides it.",
            ) from error
        name = f"{entry.dist.name} {entry.dist.version}" if entry.dist else entry.name
        plugins.append(Plugin(name, reader, Path(folder) if folder else None))
    return tuple(plugins)
