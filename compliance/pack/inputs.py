"""Gathering the files that an assessment read. Nothing else is packed."""

import os
import posixpath
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from compliance.assessment.model import Assessment
from compliance.common.errors import InputError, Problem, raise_all
from compliance.common.files import document_files, document_hash, sha256_of, shown_path
from compliance.evidence.collect import read_files
from compliance.evidence.reader import Context
from compliance.graph.graph import Graph
from compliance.graph.load import folders_of, load_graph
from compliance.graph.overlay import overlay_files
from compliance.inputs.locate import Located, locate
from compliance.pack.manifest import IMPORTS, INPUTS, OUTSIDE, Origin
from compliance.pack.replay import own_mapping_files, plugin_folders
from compliance.pack.sandbox import anchored
from compliance.project.load import ProjectFile, load_project
from compliance.project.model import Project

_ASSESS_AGAIN = "Restore it, or run `gapgraph assess` again."
_NAME_THE_ROOT = "Name the folder that `gapgraph assess` ran in with --root DIR, or run it again."


class Gathered(NamedTuple):
    files: dict[str, Path]  # by member name
    origin: Origin
    project_folder: Path
    unassessed: tuple[str, ...]  # evidence that has appeared since


def documents_of(assessment: Assessment) -> dict[str, str]:
    """The hash of each attested document, by its path."""
    return {
        document.path: document.sha256
        for safeguard in assessment.safeguards
        for result in safeguard.attestations
        for document in result.documents
        if document.sha256
    }


def gather(assessment: Assessment, root: Path | None) -> Gathered:
    try:
        return _Gatherer(assessment, root).gathered()
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", str(error.filename), _ASSESS_AGAIN) from error


class _Gatherer:
    def __init__(self, assessment: Assessment, root: Path | None) -> None:
        self.assessment, self.root = assessment, root and root.resolve()
        self.folder = self.root or Path.cwd()
        self.unassessed: list[str] = []
        self.extended: list[str] = []  # as each `extends` is written

    def gathered(self) -> Gathered:
        assessment, provenance = self.assessment, self.assessment.provenance
        project = self._project()
        documents = {project.folder / name: digest for name, digest in documents_of(assessment).items()}
        raise_all(self._evidence_problems(documents))
        own = own_mapping_files(folders_of(project))
        graph, imports = self._graph(own)
        paths = [anchored(name, self.folder) for name in provenance.paths]
        evidence = self._evidence(locate(paths, project), project, graph)

        logo = project.folder / assessment.report.logo
        attested = [file for document in documents for file in document_files(document)]
        others = [
            *filter(None, [project.path]),
            *project.parents,
            *attested,
            *own,
            *([logo] if logo.is_file() else []),
        ]
        files = {self._member(path): path.absolute() for path in (*evidence, *others)}
        links = self._links(evidence, project)
        files = {name: path for name, path in files.items() if name not in links}
        origin = self._origin(project, [*files, *links], links)
        files |= {IMPORTS + path.name: path for path in imports}
        return Gathered(files, origin, project.folder, tuple(self.unassessed))

    def _project(self) -> ProjectFile:
        provenance = self.assessment.provenance
        if not provenance.project_file:
            return ProjectFile(Project(), self.folder)
        raise_all(self._problems_of(Path(provenance.project_file), provenance.project_sha256))
        for name, digest in provenance.parents.items():
            raise_all(self._problems_of(Path(name), digest))
        return load_project(self.folder / provenance.project_file, place=self._parent)

    def _parent(self, name: str, folder: Path) -> Path:
        self.extended.append(name)
        return folder / name

    def _evidence_problems(self, documents: dict[Path, str]) -> Iterator[Problem]:
        """The hashes of archive members and of merged trials are checked by recomputing."""
        listed = [(Path(source.path), source.sha256) for source in self.assessment.sources]
        listed += [(Path(file.path), "") for file in self.assessment.set_aside]
        for path, digest in dict.fromkeys(listed):
            place = self.folder / path
            is_misnamed = "\ufffd" in str(path)  # its name is not UTF-8
            if not (place.is_dir() or is_misnamed or any(map(Path.is_file, place.parents))):
                yield from self._problems_of(path, digest)
        for path, digest in documents.items():
            if (found := document_hash(path)) != digest:
                yield Problem(
                    "has changed since the assessment" if found else "is missing", str(path), _ASSESS_AGAIN
                )

    def _problems_of(self, path: Path, digest: str) -> Iterator[Problem]:
        place = self.folder / path
        if not place.is_file():
            hint = _ASSESS_AGAIN if path.is_absolute() else _NAME_THE_ROOT
            yield Problem("is missing", str(place), hint)
        elif digest and sha256_of(place) != digest:
            yield Problem("has changed since the assessment", str(place), _ASSESS_AGAIN)

    def _graph(self, own: Sequence[Path]) -> tuple[Graph, list[Path]]:
        folders = [*plugin_folders(self.assessment), *own]
        for imports in (overlay_files(), []):
            graph = load_graph(folders, imports=imports)
            if graph.sha256 == self.assessment.provenance.mappings_sha256:
                return graph, imports
        raise InputError(
            "the mappings have changed since the assessment",
            hint="An upgrade, `catalog import` or an edit changes them. Run `gapgraph assess` again.",
        )

    def _evidence(self, located: Sequence[Located], project: ProjectFile, graph: Graph) -> list[Path]:
        """A file that was skipped could be anything, a key included, so it stays out."""
        assessment = self.assessment
        read = [source.path for source in assessment.sources]
        read += [file.path for file in (*assessment.set_aside, *assessment.damaged)]
        holders = {str(each) for name in read for each in (name, *PurePosixPath(name).parents)}
        skipped = {file.path for file in assessment.skipped}
        context = Context(project.settings, graph, folder=project.folder)
        return [
            Path(file.path)
            for file in located
            if not file.fault
            and (name := self._shown(Path(file.path))) not in skipped
            and (name in holders or self._was_read(file, name, context))
        ]

    def _was_read(self, file: Located, name: str, context: Context) -> bool:
        """For files that an assessment does not list: attestation workbooks, and trials merged into a run."""
        harvest = read_files([file], context, self.folder)
        tools = {run.reading.source.tool for run in harvest.runs() if run.reading.source}
        if harvest.attestations or any(
            source.files > 1
            and source.tool in tools
            and (source.path == "." or Path(name).is_relative_to(source.path))
            for source in self.assessment.sources
        ):
            return True
        if tools or harvest.damaged:
            self.unassessed.append(name)
        return not tools and harvest.files_read > 0

    def _links(self, evidence: Sequence[Path], project: ProjectFile) -> dict[str, str]:
        """Second names of packed files, which the project file may use to declare something about them."""
        if not project.settings.evidence:
            return {}
        first: dict[tuple[int, int], str] = {}
        for path in evidence:
            first.setdefault(_identity(path), self._member(path))
        names = {self._member(path): path for path in evidence}
        for entry in project.settings.evidence if self.assessment.provenance.paths else ():
            alone = project._replace(settings=Project(evidence=(entry,)))
            try:
                names |= {self._member(Path(f.path)): Path(f.path) for f in locate((), alone) if not f.fault}
            except InputError:  # with paths on the command line, an entry need not exist
                continue
        links = {name: first.get(_identity(path), name) for name, path in sorted(names.items())}
        return {alias: member for alias, member in links.items() if alias != member}

    def _origin(self, project: ProjectFile, members: Sequence[str], links: dict[str, str]) -> Origin:
        """Local paths are recorded only where a name cannot be resolved without them."""
        settings, provenance = project.settings, self.assessment.provenance
        names = [*(entry.path for entry in settings.evidence), *settings.attestation_workbooks]
        names += [*settings.mappings, *documents_of(self.assessment), settings.report.logo, *self.extended]
        names = [name.replace("\\", "/") for name in names]
        uses_home = any(name.startswith("~") for name in (*names, *provenance.paths))
        start = posixpath.dirname(provenance.project_file)
        whole = [*provenance.paths, *(posixpath.normpath(posixpath.join(start, name)) for name in names)]
        leaves = any(name.startswith(("/", "..")) for name in whole)
        leaves = leaves or uses_home or any(member.startswith(OUTSIDE) for member in members)
        folder = self.root.as_posix() if self.root and leaves else ""
        return Origin(folder, Path.home().as_posix() if uses_home else "", links)

    def _shown(self, path: Path) -> str:
        return shown_path(path, self.root or Path(os.devnull))

    def _member(self, path: Path) -> str:
        name = self._shown(path)
        return OUTSIDE + name.lstrip("/") if Path(name).is_absolute() else INPUTS + name


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return (status.st_dev, status.st_ino) if status.st_ino else (0, hash(path))
