"""The assessment that `plan` works from."""

import datetime as dt
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from compliance.assessment.model import Assessment, Provenance
from compliance.assessment.recipes import RESULTS
from compliance.assessment.storage import FILE_NAME, load_assessment
from compliance.common.files import document_hash, shown_path
from compliance.common.version import VERSION
from compliance.project.load import ProjectFile, load_project
from compliance.project.model import EvidenceEntry

REPORTS = Path("reports")


class Current(NamedTuple):
    assessment: Assessment
    saved: Path | None  # None where it was made just now
    warnings: tuple[str, ...] = ()


def current_assessment(given: Path | None, config: Path | None) -> Current:
    """The one given, else the one in reports/, else the project as it stands."""
    if given:
        return Current(load_assessment(given), given)
    project = load_project(config)
    if not (REPORTS / FILE_NAME).is_file():
        return Current(_assess(project), None)
    saved = load_assessment(REPORTS)
    if config and saved.provenance.project_file != shown_path(config, Path.cwd()):
        return Current(_assess(project), None)
    stale = (
        f"the project file or the results are newer than {REPORTS}/. Run `{saved.provenance.command}` again."
    )
    return Current(saved, REPORTS, (stale,) if _is_stale(saved, project) else ())


def project_of(assessment: Assessment, config: Path | None) -> ProjectFile:
    used = Path(assessment.provenance.project_file)
    return load_project(config or (used if used.is_file() else None))


def _is_stale(saved: Assessment, project: ProjectFile) -> bool:
    from compliance.inputs.locate import expand

    used = saved.provenance.project_file or project.path
    hashes = saved.provenance.parents | ({str(used): saved.provenance.project_sha256} if used else {})
    if any(document_hash(Path(name)) not in (None, known) for name, known in hashes.items()):
        return True
    places = [(name, Path.cwd()) for name in saved.provenance.paths]
    places = places or [(entry.path, project.folder) for entry in project.settings.evidence]
    places += [(name, project.folder) for name in project.settings.attestation_workbooks]
    written = (REPORTS / FILE_NAME).stat().st_mtime
    files = (Path(file.path) for place in places for file in expand(*place) if not file.fault)
    return any(file.stat().st_mtime > written and REPORTS.absolute() not in file.parents for file in files)


def _assess(project: ProjectFile) -> Assessment:
    """Having no results yet is no error here."""
    from compliance.api import Disk, assess_project
    from compliance.evidence.registry import graph_with_plugins

    entries = project.settings.evidence or (EvidenceEntry(RESULTS),)
    settings = replace(project.settings, evidence=tuple(replace(entry, optional=True) for entry in entries))
    graph, here = graph_with_plugins(project), Path.cwd()
    name = shown_path(project.path, here) if project.path else ""
    asked = Provenance(VERSION, graph.sha256, graph.date, project_file=name)
    return assess_project(project._replace(settings=settings), graph, [], asked, dt.date.today(), Disk(here))
