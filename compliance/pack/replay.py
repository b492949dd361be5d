"""Assessing a pack's contents again, and the mappings that go with them."""

from collections.abc import Iterable, Iterator, Sequence
from glob import glob
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from compliance.api import Disk, assess_project
from compliance.assessment.changes import compare
from compliance.assessment.model import Assessment
from compliance.assessment.storage import from_json, load_assessment, to_json
from compliance.common import data
from compliance.common.files import document_files, read_whole
from compliance.evidence.collect import input_files
from compliance.evidence.model import Doubt, Evidence, Ignored, Unread
from compliance.evidence.registry import installed_plugins, plugin_mappings
from compliance.graph.load import MAX_BYTES, load_graph, mapping_files
from compliance.pack.manifest import BASELINE, IMPORTS, MAPPINGS
from compliance.pack.sandbox import Sandbox, anchored
from compliance.project.load import ProjectFile, load_project
from compliance.project.model import Project

_NOT_USED_IN_ASSESSING = ("questions", "schemas")


def installed_mappings() -> dict[str, bytes]:
    return _members(data.MAPPINGS, data.MAPPINGS.rglob("*.yaml"), _NOT_USED_IN_ASSESSING)


def changed_mappings(folder: Path) -> Iterator[str]:
    packed = _members(folder, (path for path in folder.rglob("*") if path.is_file()))
    installed = installed_mappings()
    for name in sorted(packed.keys() | installed.keys()):
        if name not in packed:
            yield f"{name} is not in the pack"
        elif name not in installed:
            yield f"{name} is not in this release"
        elif packed[name] != installed[name]:
            yield f"{name} differs"


def _members(folder: Path, paths: Iterable[Path], leaving_out: Sequence[str] = ()) -> dict[str, bytes]:
    """Line ends do not count, as in the mappings' hash."""
    named = {path.relative_to(folder).parts: path for path in paths}
    return {
        MAPPINGS + "/".join(parts): read_whole(path, MAX_BYTES).replace(b"\r\n", b"\n")
        for parts, path in sorted(named.items())
        if parts[0] not in leaving_out
    }


def missing_plugins(assessment: Assessment) -> list[str]:
    installed = {plugin.name for plugin in installed_plugins()} if assessment.provenance.plugins else set()
    return [name for name in assessment.provenance.plugins if name not in installed]


def plugin_folders(assessment: Assessment) -> list[Path]:
    """The mappings of the plugins that it was made with. Other installed plugins' play no part."""
    return [folder for name, folder in plugin_mappings().items() if name in assessment.provenance.plugins]


def own_mapping_files(folders: Iterable[Path]) -> list[Path]:
    return [file.path for file in mapping_files(folders) if file.kind is None]


class Recomputed(NamedTuple):
    assessment: Assessment
    evidence: list[Path]
    other_inputs: list[Path]
    own_mappings: tuple[str, ...]
    idle_paths: tuple[str, ...]  # named as evidence, but nothing there was packed


def project_folder(sandbox: Sandbox, claimed: Assessment) -> Path:
    name = claimed.provenance.project_file
    return sandbox.resolve(name, sandbox.base).parent if name else sandbox.base


def recompute(
    sandbox: Sandbox, claimed: Assessment, *, packed_mappings: bool = False, jobs: int = 1
) -> Recomputed:
    """Of `claimed` it takes only the date, the command's arguments and the list of files left unread."""
    return _Replay(sandbox, claimed).run(packed_mappings, jobs)


class _Replay(Disk):
    """The assess pipeline, with the sandbox in place of the assessor's disk."""

    def __init__(self, sandbox: Sandbox, claimed: Assessment) -> None:
        super().__init__(sandbox.base)
        self.sandbox, self.claimed = sandbox, claimed
        self.folder = project_folder(sandbox, claimed)
        self.documents: list[Path] = []

    def run(self, packed_mappings: bool, jobs: int) -> Recomputed:
        sandbox, asked = self.sandbox, self.claimed.provenance
        project = self._project()
        own = own_mapping_files(sandbox.resolve(name, self.folder) for name in project.settings.mappings)
        imports = sorted(sandbox.place_of(IMPORTS).glob("*.json"))
        graph = load_graph(
            [*plugin_folders(self.claimed), *own],
            imports=imports,
            bundled=sandbox.place_of(MAPPINGS) if packed_mappings else None,
        )
        names = [sandbox.respelt(name, self.base) for name in asked.paths]
        idle = self._make_empty_folders(names, project)
        paths = [anchored(name, self.base) for name in names]

        assessment = assess_project(project, graph, paths, asked, self.claimed.as_of, self, jobs=jobs)
        assessment = from_json(sandbox.as_assessed(to_json(assessment).decode()).encode())
        if (baseline := sandbox.place_of(BASELINE)).is_file():
            assessment = replace(assessment, changes=compare(load_assessment(baseline), assessment))

        logo = sandbox.resolve(assessment.report.logo, self.folder)
        others = [*filter(None, [project.path]), *project.parents, logo, *own, *imports, *self.documents]
        return Recomputed(assessment, input_files(paths, project), others, project.settings.mappings, idle)

    def document(self, name: str, project: ProjectFile) -> Path:
        place = self.sandbox.resolve(name, self.folder)
        self.documents += document_files(place)
        return place

    def completed(self, evidence: Evidence) -> Evidence:
        """Files that gave no results are not packed, so the assessment is believed about them."""
        claimed = self.claimed
        settled = [
            Ignored(ruling.subject, Doubt("", ruling.applies_to, ""))
            for ruling in claimed.rulings
            if ruling.kind == "ignored" and ruling.applies_to
        ]
        return replace(
            evidence,
            skipped=self._with_unpacked(evidence.skipped, claimed.skipped),
            damaged=self._with_unpacked(evidence.damaged, claimed.damaged),
            doubts=self._doubts(evidence.doubts),
            ignored=tuple(dict.fromkeys(settled)),
            plugins=claimed.provenance.plugins,
        )

    def _doubts(self, found: tuple[Doubt, ...]) -> tuple[Doubt, ...]:
        """A doubt about a packed file is recomputed. One about a path that the copy lacks is as claimed."""
        claimed = [each for each in self.claimed.doubts if each.section == "ignored"]
        taken = [each for each in claimed if not self._is_packed(each.source)]
        paths = {each.subject for each in taken if each.subject}
        # Declared evidence looks empty here if it held only files that were skipped.
        lacks_files = any(not self._is_packed(file.path) for file in self.claimed.skipped)
        own = (
            each
            for each in found
            if each.subject not in paths and (self._is_packed(each.source) or not lacks_files)
        )
        as_assessed = self.sandbox.as_assessed
        return tuple(
            sorted({*own, *taken}, key=lambda each: (each.kind, as_assessed(each.source), each.detail))
        )

    def _project(self) -> ProjectFile:
        if not (name := self.claimed.provenance.project_file):
            return ProjectFile(Project(), self.folder)
        project = load_project(self.sandbox.resolve(name, self.base), place=self.sandbox.resolve)
        settings = project.settings
        entries = (
            replace(entry, path=self.sandbox.respelt(entry.path, self.folder)) for entry in settings.evidence
        )
        workbooks = (self.sandbox.respelt(each, self.folder) for each in settings.attestation_workbooks)
        return project._replace(
            settings=replace(settings, evidence=tuple(entries), attestation_workbooks=tuple(workbooks))
        )

    def _make_empty_folders(self, paths: list[str], project: ProjectFile) -> tuple[str, ...]:
        """A folder that held no evidence is not packed, and its absence would be an error."""
        wanted = [(path, self.base) for path in paths]
        wanted = wanted or [(entry.path, self.folder) for entry in project.settings.evidence]
        idle = [
            (name, folder)
            for name, folder in wanted
            if not (folder / name).exists() and not glob(name, root_dir=folder, recursive=True)  # noqa: PTH207
        ]
        for name, folder in idle:
            self.sandbox.resolve(name, folder).mkdir(parents=True, exist_ok=True)
        return tuple(name for name, _ in idle)

    def _with_unpacked(self, found: tuple[Unread, ...], listed: tuple[Unread, ...]) -> tuple[Unread, ...]:
        """Files of no known format, and those that could not be opened, stay out of a pack."""
        unpacked = [file for file in listed if not self._is_packed(file.path)]
        as_assessed = self.sandbox.as_assessed
        return tuple(sorted({*found, *unpacked}, key=lambda file: (as_assessed(file.path), file.reason)))

    def _is_packed(self, name: str) -> bool:
        """On its own or inside an archive."""
        place = self.sandbox.resolve(name, self.sandbox.base)
        return any(map(Path.is_file, (place, *place.parents)))
