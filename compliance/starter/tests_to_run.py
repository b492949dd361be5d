"""`plan --write`: configurations, review sheets and instructions for the tests that a plan asks for."""

import shlex
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from msgspec.structs import replace

from compliance.assessment.model import Assessment, Coverage
from compliance.assessment.recipes import BUNDLED, RESULTS, Job, Recipe, recipe_with_retest
from compliance.assessment.rules.coverage import CASES_PER_ASPECT
from compliance.common.data import TEMPLATES
from compliance.common.errors import InputError
from compliance.common.files import shown_path
from compliance.common.statuses import ModeStatus, Soundness
from compliance.common.text import listed, printable
from compliance.evidence.registry import graph_with_plugins
from compliance.graph.graph import Graph
from compliance.outputs.written_tests import Written, WrittenTest, first_to_run
from compliance.project.load import ProjectFile
from compliance.project.model import EvidenceEntry
from compliance.starter.configurations import Setting, configuration, inspect_script
from compliance.starter.folder import SHEET_HEADER, update_folder

_NO_PURPOSE = "An assistant that answers its users' requests."


def write_tests(
    assessment: Assessment, project: ProjectFile, folder: Path, *, every_mode: bool = False
) -> Written:
    """`every_mode` adds the failure modes that no control waits on."""
    if assessment.audience == "external":
        raise InputError(
            "an external edition lacks what the tests are sized by", hint="Give the internal one."
        )
    graph = graph_with_plugins(project)
    recipes = list(_recipes(assessment, graph, every_mode))
    results, is_declared = _results_folder(assessment, project)
    setting = Setting(folder, results, _targets(assessment), assessment.system.description or _NO_PURPOSE)
    writer = _Writer(setting)
    listing = [(recipe, [*map(writer.add_job, recipe.jobs), *writer.add_sheet(recipe)]) for recipe in recipes]
    tests = tuple(test for _, found in listing for test in found)
    once = {}
    if tests:
        writer.add_instructions(listing, assessment, graph, is_declared)
        once["endpoint.py"] = _template("endpoint.py")
    update = update_folder(folder, writer.texts, once)
    if tests:
        _make_folder(results)

    kept = [_shown(path) for path in update.kept]
    advice = {True: f"It counts once it is in {writer.results}/.", False: "Move it away to get a new one."}
    warnings = [f"kept {name}, which you changed. {advice[name.endswith('.csv')]}" for name in kept]
    if tests and not is_declared:
        warnings.append(
            f"`evidence` in the project file does not list {writer.results}/, so name it to `assess`."
        )
    if not assessment.system.description and any(
        job.runner == "redteam" for each in recipes for job in each.jobs
    ):
        warnings.append("give `system.description`, so that the red team's tests fit your system.")
    removed = tuple(map(_shown, update.removed))
    return Written(writer.folder, writer.results, tests, tuple(kept), removed, tuple(warnings))


def _recipes(assessment: Assessment, graph: Graph, every_mode: bool) -> Iterator[Recipe]:
    modes = {
        mode.id: mode for mode in assessment.failure_modes if mode.status is not ModeStatus.NOT_APPLICABLE
    }
    planned = [step.subject for step in assessment.plan if step.kind in ("fix", "test")]
    for name in dict.fromkeys([*planned, *(modes if every_mode else ())]):
        if name in modes and name in graph.failure_modes:
            mode = modes[name]
            if assessment.ledger is None:  # release 0.1 knew no aspects
                aspects = graph.failure_modes[name].aspects
                mode = replace(
                    mode, coverage=tuple(Coverage(each.id, 0, "", CASES_PER_ASPECT) for each in aspects)
                )
            yield from filter(None, [recipe_with_retest(mode, assessment, graph)])


def _results_folder(assessment: Assessment, project: ProjectFile) -> tuple[Path, bool]:
    """Where new results should go, and whether the project file lists that folder.

    An entry that dates or maps its files is passed over, as it would do the same to the new ones.
    """
    plain = [
        project.folder / entry.path
        for entry in project.settings.evidence
        if entry == EvidenceEntry(entry.path, environment=entry.environment, optional=entry.optional)
        and not any(mark in entry.path for mark in "*?")
    ]
    folders = [path for path in plain if path.is_dir() or not (path.exists() or path.suffix)]
    if folders:
        return min(folders, key=lambda path: path.name != RESULTS), True
    given = (Path(path).absolute() for path in assessment.provenance.paths if path != ".")
    return next((path for path in given if path.is_dir()), project.folder / RESULTS), False


def _targets(assessment: Assessment) -> dict[str, str]:
    """The names that the evidence uses already, since a new one would have to be confirmed."""
    usual = next(iter((*assessment.targets, *assessment.system.targets)), assessment.system.name or "agent")
    named = {
        check.tool: check.target
        for source in assessment.sources
        for check in source.checks
        if check.target and check.soundness is not Soundness.OTHER_TARGET
    }
    return {tool: named.get(tool, usual) for tool in ("promptfoo", "garak", "inspect")}


class _Writer:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.folder, self.results = _shown(setting.folder), _shown(setting.results)
        self.texts: dict[str, str] = {}

    def add_job(self, job: Job) -> WrittenTest:
        output = self._unused(job.name + ".redteam" * (job.runner == "redteam"))
        commands, note = job.commands(self.folder, self.results, output), job.note(self.results)
        other = f"{job.name}.inspect.py"
        in_inspect = f"python {shlex.quote(f'{self.folder}/{other}')}"
        if job.runner == BUNDLED:
            note = f"{note} Inspect can run the same cases instead: `{in_inspect}`.".strip()
        file = job.file and f"{self.folder}/{job.file}"
        test = WrittenTest(job.mode, file, job.cases, job.calls, job.needs, tuple(commands), note)
        if job.file:
            self.texts[job.file] = _heading(test, commands) + configuration(job, self.setting, output)
        if job.runner == BUNDLED and other not in self.texts:
            self.texts[other] = _heading(test, [in_inspect]) + inspect_script(job, self.setting)
        return test

    def add_sheet(self, recipe: Recipe) -> Iterator[WrittenTest]:
        if recipe.sheet:
            name = f"sheets/{recipe.mode.id}.csv"
            self.texts[name] = SHEET_HEADER + "".join(
                f"{label},,,,,\n" * rows for label, rows in recipe.sheet.items()
            )
            note = f"Fill in `{name}`, as `sheets/README.md` says."
            rows = sum(recipe.sheet.values())
            yield WrittenTest(recipe.mode.id, f"{self.folder}/{name}", rows, None, ("reviewer",), note=note)

    def add_instructions(
        self,
        listing: list[tuple[Recipe, list[WrittenTest]]],
        assessment: Assessment,
        graph: Graph,
        is_declared: bool,
    ) -> None:
        environment = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
        environment.globals |= {"folder": self.folder, "results": self.results, "outlook": _outlook}
        self.texts["bridge.py"] = _template("bridge.py")
        self.texts["README.md"] = environment.from_string(_template("README.md.j2")).render(
            target=printable(assessment.system.name or "your system"),
            assess="" if is_declared else f" {shlex.quote(self.results)}",
            listing=listing,
            first=first_to_run([test for _, tests in listing for test in tests]),
            standing_in=[
                (mode.title, [f"`{each}`" for each in mode.shown_by])
                for mode in assessment.failure_modes
                if mode.shown_by and mode.status is not ModeStatus.NOT_APPLICABLE
            ],
        )
        if sheets := [(graph.failure_modes[each.mode.id], each.sheet) for each, _ in listing if each.sheet]:
            self.texts["sheets/README.md"] = environment.from_string(_template("protocols.md.j2")).render(
                sheets=sheets
            )

    def _unused(self, stem: str) -> str:
        """So that a later run does not replace the failures of an earlier one."""
        names = (f"{stem}{f'-{number}' * (number > 1)}.json" for number in count(1))
        return f"{self.results}/{next(name for name in names if not (self.setting.results / name).exists())}"


def _outlook(recipe: Recipe) -> str:
    if recipe.obstacle:
        return f"This alone gives no pass: {recipe.obstacle}."
    if recipe.to_extend:
        checks = [f"`{printable(check)}` ({cases:,})" for check, cases in recipe.to_extend.items()]
        return f"A pass also needs more clean cases from each check that has a failure: {listed(checks)}."
    return f"If all of this is run and is clean, `{recipe.mode.id}` passes and counts as resisted."


def _heading(test: WrittenTest, commands: list[str]) -> str:
    lines = [f"{test.failure_mode}: {test.summary}", "The system's address is in endpoint.py. To run:"]
    return "".join(f"# {printable(line)}\n" for line in (*lines, *(f"  {each}" for each in commands)))


def _template(name: str) -> str:
    return (TEMPLATES / "plan" / name).read_text("utf-8")


def _shown(path: Path) -> str:
    return shown_path(path, Path.cwd())


def _make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            f"cannot be made: {error.strerror or error}", str(path), "It is for the results."
        ) from error
