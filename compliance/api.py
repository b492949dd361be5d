"""The assess pipeline, from paths on disk to an assessment, and `explain`. Each imports its own needs."""

import datetime as dt
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from compliance.assessment.model import Assessment, Provenance
from compliance.assessment.storage import load_assessment
from compliance.common.errors import InputError
from compliance.common.files import document_hash, shown_path
from compliance.common.version import VERSION
from compliance.evidence.model import Evidence
from compliance.evidence.registry import graph_with_plugins, plugin_mappings
from compliance.graph.graph import Graph
from compliance.project.load import ProjectFile, load_project

if TYPE_CHECKING:
    from compliance.graph.explanation import Explanation
    from compliance.outputs.explanation.trail import Trail

PathLike = str | Path


def assess(
    paths: PathLike | Iterable[PathLike] = (),
    *,
    config: PathLike | None = None,
    as_of: dt.date | None = None,
    targets: str | Sequence[str] = (),
    baseline: Assessment | PathLike | None = None,
    jobs: int = 1,
    keep_going: bool = False,
    base: PathLike | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Assessment:
    """Assesses the evidence in `paths`, or the evidence that the project file names when there are none.

    `config` defaults to gapgraph.yaml in the current folder, and `as_of` to today. Paths in the result are
    relative to `base`, by default the current folder. Raises `InputError` for bad input.
    """
    given = [Path(paths)] if isinstance(paths, str | Path) else [Path(path) for path in paths]
    root = Path(base).absolute() if base else Path.cwd()
    earlier = load_assessment(baseline) if isinstance(baseline, str | Path) else baseline
    day = as_of.date() if isinstance(as_of, dt.datetime) else as_of or dt.date.today()
    project = load_project(Path(config) if config else None)
    graph = graph_with_plugins(project)
    asked = Provenance(
        VERSION,
        graph.sha256,
        graph.date,
        paths=tuple(sorted({shown_path(path, root) for path in given})),
        targets=tuple(sorted({targets} if isinstance(targets, str) else set(targets))),
        project_file=shown_path(project.path, root) if project.path else "",
        keep_going=keep_going,
        plugins=tuple(plugin_mappings()),
    )
    assessment = assess_project(project, graph, given, asked, day, Disk(root), jobs=jobs, progress=progress)
    if earlier is None:
        return assessment
    from compliance.assessment.changes import compare

    return replace(assessment, changes=compare(earlier, assessment))


class Disk:
    """Where the pipeline finds files. `pack` and `verify` put a scratch copy in its place."""

    def __init__(self, base: Path) -> None:
        self.base = base  # paths in the result are relative to this

    def document(self, name: str, project: ProjectFile) -> Path:
        return project.folder / name

    def completed(self, evidence: Evidence) -> Evidence:
        """A copy adds what is known of the files that it lacks."""
        return evidence


def assess_project(
    project: ProjectFile,
    graph: Graph,
    paths: Sequence[Path],
    asked: Provenance,
    as_of: dt.date,
    disk: Disk,
    *,
    jobs: int = 1,
    progress: Callable[[int, int], None] | None = None,
) -> Assessment:
    """`asked` gives the command's arguments. Its hashes are computed here."""
    from compliance.assessment.assess import assess_evidence
    from compliance.assessment.validation import validated
    from compliance.evidence.answers import nearest_answers
    from compliance.evidence.collect import collect
    from compliance.evidence.documents import cited_documents

    project = validated(project, graph)
    evidence = disk.completed(
        collect(
            paths, project, graph, base=disk.base, jobs=jobs, keep_going=asked.keep_going, progress=progress
        )
    )
    project, evidence = nearest_answers(project, evidence)
    attestations = (*project.settings.attestations, *evidence.attestations)
    cited = cited_documents(attestations, project, lambda name: disk.document(name, project))
    provenance = replace(
        asked,
        mappings_sha256=graph.sha256,
        mappings_date=graph.date,
        project_sha256=(project.path and document_hash(project.path)) or "",
        plugins=tuple(sorted({*asked.plugins, *evidence.plugins})),
        parents={shown_path(path, disk.base): document_hash(path) or "" for path in project.parents},
    )
    return assess_evidence(
        graph,
        evidence,
        project.settings,
        as_of,
        documents=cited.hashes,
        backing_nothing=cited.backing_nothing,
        provenance=provenance,
        targets=asked.targets,
    )


class Explained(NamedTuple):
    explanation: "Explanation"
    trail: "Trail | None" = None  # the verdicts and records behind the id, given an assessment
    warnings: tuple[str, ...] = ()


def explain(
    name: str, assessment: Assessment | PathLike | None = None, *, config: PathLike | None = None
) -> Explained:
    """What an id means and links to. Raises `InputError` for an unknown one."""
    from compliance.graph.explain import explain as explain_node
    from compliance.outputs.explanation.trail import known_only_to, trail_of

    graph = graph_with_plugins(load_project(Path(config) if config else None))
    if assessment is None:
        return Explained(explain_node(name, graph))
    assessed = load_assessment(assessment) if isinstance(assessment, str | Path) else assessment
    try:
        explanation = explain_node(name, graph)
    except InputError:
        if (stored := known_only_to(assessed, name)) is None:
            raise
        explanation = stored
    other = "the assessment was made with other mappings; its verdicts are shown as it recorded them."
    warnings = () if assessed.provenance.mappings_sha256 == graph.sha256 else (other,)
    return Explained(explanation, trail_of(explanation, assessed), warnings)
