"""A first gapgraph.yaml for a folder. Whatever only the user can know is left as a comment."""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from compliance.assessment.recipes import RESULTS
from compliance.common.data import TEMPLATES
from compliance.common.errors import InputError
from compliance.common.files import shown_path
from compliance.common.text import printable
from compliance.evidence.collect import collect, input_files
from compliance.evidence.model import Evidence, Source, Unread
from compliance.evidence.readers.evidence_request import is_request
from compliance.evidence.registry import graph_with_plugins
from compliance.evidence.summary import CheckSummary, configuration_for, summarise
from compliance.graph.facts import fact_questions
from compliance.graph.graph import Graph
from compliance.project.load import ProjectFile
from compliance.project.model import FORMAT_VERSION, Project

_MOST_PLACES = 12
_MOST_SUGGESTED = 12
_MOST_FACTS = 8
_PLACE_IN_FILE = re.compile(r"(?::\d+|, .*|#/.*)$")
_PLAIN = re.compile(r"(?!null$)[a-z_][\w./-]*", re.ASCII | re.IGNORECASE)


class Place(NamedTuple):
    path: str
    tools: list[str]
    undated: bool


class Starter(NamedTuple):
    text: str
    places: list[Place]
    problems: list[str]  # files of a known format that could not be read
    targets: list[str]  # the names that the results give the system


def starter_for(folder: Path) -> Starter:
    folder = folder.resolve()
    project = ProjectFile(Project(), folder)
    graph = graph_with_plugins(project)
    evidence, problems = _survey(project, graph)
    sources = evidence.sources
    places = _places(evidence, folder)
    checks = (check for source in sources for check in summarise(source).checks)
    targets = sorted({tally.target for source in sources for tally in source.tallies} - {""})
    defaults = [framework.id for framework in graph.select_frameworks()]
    environment = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.filters |= {"yaml": _scalar, "printable": printable}
    text = environment.from_string((TEMPLATES / "starter/gapgraph.yaml.j2").read_text("utf-8")).render(
        version=FORMAT_VERSION,
        name=folder.name,
        targets=targets,
        capabilities=graph.capabilities.values(),
        places=places,
        results=f"{RESULTS}.d" if (folder / RESULTS).is_file() else RESULTS,
        rules=dict(filter(lambda rule: rule[0], map(_rule, checks))),
        default_frameworks=defaults,
        optional_frameworks={each.id: each for each in graph.frameworks if each.id not in defaults}.values(),
        facts=fact_questions(),
        most_facts=_MOST_FACTS,
        tools=sorted({name for source in sources for name in _tools_called(source)}),
        workbooks=_requests(project) if folder.is_dir() else [],
        most=_MOST_SUGGESTED,
    )
    return Starter(text, places, problems, targets)


def _rule(check: CheckSummary) -> tuple[str, str]:
    """The line to paste, and the grounds for any failure mode that it suggests."""
    line = configuration_for(check, suggesting=True)
    return line, check.suggestions[0].reason if line != configuration_for(check) else ""


def _survey(project: ProjectFile, graph: Graph) -> tuple[Evidence, list[str]]:
    try:
        evidence = collect([project.folder], project, graph, base=project.folder, keep_going=True)
    except InputError as error:  # no evidence yet, or only damaged files
        about_files = [each for each in error.problems if each.where not in ("", str(project.folder))]
        names = {_PLACE_IN_FILE.sub("", problem.where) for problem in about_files}
        evidence = Evidence(damaged=tuple(Unread(name, "") for name in sorted(names)))
        return evidence, [f"{problem.where}: {problem.message}" for problem in about_files]
    return evidence, [f"{file.path}: {file.reason}" for file in evidence.damaged]


def _places(evidence: Evidence, folder: Path) -> list[Place]:
    """Folders where there are any, so that later results are read too. Damaged files are not left out."""
    found: list[tuple[Path, Source | None]] = [(Path(source.path), source) for source in evidence.sources]
    found += [(Path(file.path), None) for file in evidence.damaged]
    stored = [
        (next(at for at in (path, *path.parents) if (folder / at).exists()), source) for path, source in found
    ]
    homes = {path.parent if (folder / path).is_file() and path.parent.parts else path for path, _ in stored}
    if len(homes) > _MOST_PLACES:
        homes = {Path(*home.parts[:1]) for home in homes}
    if len(homes) > _MOST_PLACES:
        homes = {Path()}
    held: dict[Path, list[Source]] = defaultdict(list)
    for path, source in stored:
        held[next(at for at in (*reversed(path.parents), path) if at in homes)] += [source] if source else []
    places = [
        Place(home.as_posix(), sorted({source.tool for source in sources}), undated=False)
        for home, sources in sorted(held.items())
    ]
    # A date is suggested for each file, as one given for a folder would also date the files that come later.
    undated = {path.as_posix(): source.tool for path, source in stored if source and not source.date}
    listed = {place.path for place in places}
    places += [Place(path, [undated[path]], True) for path in sorted(undated.keys() - listed)[:_MOST_PLACES]]
    return [place._replace(undated=place.path in undated) for place in places]


def _tools_called(source: Source) -> list[str]:
    return list(source.usage.calls) if source.usage else []


def _requests(project: ProjectFile) -> list[str]:
    workbooks = [path for path in input_files([project.folder], project) if path.suffix.lower() == ".xlsx"]
    return [shown_path(path, project.folder) for path in workbooks if is_request(path)]


def _scalar(text: str) -> str:
    if _PLAIN.fullmatch(text):
        return text
    return json.dumps(text.encode(errors="replace").decode(), ensure_ascii=not text.isprintable())
