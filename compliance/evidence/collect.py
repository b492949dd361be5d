"""Reading everything that was given into one `Evidence`."""

import gc
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import structs

from compliance.common.errors import InputError, raise_all
from compliance.common.excerpts import safe_name
from compliance.common.text import counted, listed
from compliance.evidence.check_mapping import complete, declare, unknown_names
from compliance.evidence.doubts import FileDoubts
from compliance.evidence.duplicates import distinct_runs
from compliance.evidence.lookalikes import sign_of_results
from compliance.evidence.merge import Harvest, Harvested, joined_stretches
from compliance.evidence.model import Evidence, Source, Unread
from compliance.evidence.reader import Context, Reader, Reading
from compliance.evidence.registry import (
    installed_plugins,
    is_known_format,
    known_formats,
    plugin_mappings,
    reader_for,
)
from compliance.evidence.whole_runs import void_constant_replies
from compliance.graph.graph import Graph
from compliance.inputs.files import InputFile
from compliance.inputs.locate import Located, locate
from compliance.inputs.walk import BROKEN_JSON, Damage, Walk, batches_of, in_stretches
from compliance.inputs.workers import in_order
from compliance.project.load import ProjectFile

Progress = Callable[[int, int], None]


def input_files(paths: Sequence[Path], project: ProjectFile) -> list[Path]:
    """Every file that `collect` would open, whether or not it turns out to be evidence."""
    return [Path(file.path) for file in locate(paths, project) if not file.fault]


def collect(
    paths: Sequence[Path],
    project: ProjectFile,
    graph: Graph,
    *,
    base: Path,
    jobs: int = 1,
    keep_going: bool = False,
    progress: Progress | None = None,
) -> Evidence:
    """Reads `paths`, or the project file's `evidence` when there are none, and its attestation workbooks."""
    raise_all(unknown_names(project, graph))
    context = Context(project.settings, graph, folder=project.folder)
    files, doubts = locate(paths, project), FileDoubts(project, base.absolute())
    with _rare_garbage_collection():
        harvest = read_files(files, context, base.absolute(), jobs, progress)
    runs = harvest.runs()
    is_empty = not (runs or harvest.requests)
    if not keep_going or is_empty:
        fatal = (damage for damage in harvest.damaged if is_empty or not doubts.is_ignored(damage.path))
        raise_all(problem for damage in fatal for problem in damage.problems)
    declared = project.settings.evidence
    if is_empty and (
        paths or not all(each.optional for each in declared) or not (declared or _attests(project))
    ):
        raise _no_evidence(paths, project, harvest.skipped)
    for reading, entry in runs:
        assert reading.source
        declare(reading.source, context._replace(entry=entry))
    distinct = distinct_runs(runs)
    sources = sorted(distinct.sources, key=_order)
    void_constant_replies(sources, project.settings)
    complete(sources, context)
    damaged = _sorted([_as_unread(damage) for damage in harvest.damaged])
    doubts.add_files(harvest, damaged, sources)
    doubts.add_declared(files, harvest.accounted_for, is_all=not paths)
    doubts.add_confirmed(sources)
    warnings = {
        *distinct.warnings,
        *harvest.warnings,
        *_idle_rules(project, context, sources, paths),
        *_perhaps_lost(harvest.skipped),
    }
    return Evidence(
        sources=tuple(sources),
        skipped=_sorted(harvest.skipped),
        set_aside=_sorted(harvest.set_aside + distinct.set_aside),
        damaged=damaged,
        attestations=tuple(dict.fromkeys(harvest.attestations)),
        warnings=tuple(sorted(warnings)),
        doubts=tuple(sorted(set(doubts.open), key=structs.astuple)),
        ignored=tuple(sorted(set(doubts.settled), key=lambda each: structs.astuple(each.doubt))),
        requests=tuple(harvest.requests),
        plugins=tuple(sorted({*harvest.plugins, *plugin_mappings()})),
    )


@contextmanager
def _rare_garbage_collection() -> Iterator[None]:
    """Reading makes millions of short-lived objects and hardly any cycles."""
    thresholds = gc.get_threshold()
    gc.set_threshold(20_000, *thresholds[1:])
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


class _Reading(Walk[Reader, Harvested]):
    def __init__(self, context: Context, base: Path) -> None:
        super().__init__(base)
        self._context = context

    def harvest(self, files: Iterable[Located], harvest: Harvest | None = None) -> Harvest:
        harvest = harvest or Harvest()
        for file in files:
            self._context = self._context._replace(entry=file.entry)
            for event in self.open(file):
                harvest.take(event, file)
        return harvest

    def reader_for(self, file: InputFile) -> Reader | None:
        return reader_for(file)

    def sign_of_results(self, file: InputFile) -> str:
        return sign_of_results(file)

    def refusal(self, name: str, reason: str) -> InputError:
        return InputError(reason, name, f"gapgraph reads {listed(known_formats(), 30)}.")

    def read(self, file: InputFile, parts: Iterable[tuple[Reader, InputFile]]) -> Iterator[Harvested]:
        """The sources of wrapped results keep the path and the hash of the file that holds them."""
        found, plugins = [], set()
        for reader, part in parts:
            readings = self._readings(reader, part)
            part.verify()
            found += [(part, reading) for reading in readings]
            plugins |= {plugin.name for plugin in installed_plugins() if plugin.reader is reader}
        for part, reading in found:
            if source := reading.source:
                source.complete &= not (file.cut or part.cut)
            if source and part is not file:
                source.path, source.sha256 = file.name, file.sha256
                if not reading.is_trial:
                    place = safe_name(part.name.removeprefix(file.name + "#"))
                    source.notes.append(f"found inside the file, at {place}")
        yield Harvested([reading for _, reading in found], plugins)

    def _readings(self, reader: Reader, file: InputFile) -> list[Reading]:
        independent = getattr(reader, "lines_are_independent", None)
        if independent and not file.is_small and file.json.is_lines and independent(file):
            return joined_stretches(in_stretches(_read_whole, (reader, self._context), file, self.jobs), file)
        return _read_whole((reader, self._context), file)


def _read_whole(shared: tuple[Reader, Context], file: InputFile) -> list[Reading]:
    reader, context = shared
    return list(reader.read(file, context))


def read_files(
    files: Sequence[Located], context: Context, base: Path, jobs: int = 1, progress: Progress | None = None
) -> Harvest:
    total, done = sum(file.size for file in files), 0

    def advance(count: int) -> None:
        nonlocal done
        done += count
        if progress:
            progress(min(done, total), total)

    context = context._replace(is_known_format=is_known_format)
    here, harvest = _Reading(context, base), Harvest()
    here.jobs, here.on_progress = jobs, advance if progress else None
    batches = batches_of(files, jobs)
    for batch, part in zip(batches, in_order(_read_batch, (context, base), batches, jobs), strict=True):
        if harvest.overlaps(part):
            here.harvest(batch, harvest)
        else:
            harvest.add(part)
            advance(sum(file.size for file in batch))
    here.harvest(() if batches else files, harvest)
    advance(total)
    return harvest


def _read_batch(shared: tuple[Context, Path], files: list[Located]) -> Harvest:
    return _Reading(*shared).harvest(files)


def _attests(project: ProjectFile) -> bool:
    settings = project.settings
    return bool(
        settings.attestations or settings.attestation_workbooks or settings.agent.tools or settings.facts
    )


def _no_evidence(paths: Sequence[Path], project: ProjectFile, skipped: Sequence[Unread]) -> InputError:
    places = sorted(map(str, paths)) or [entry.path for entry in project.settings.evidence]
    if not places:
        return InputError(
            "no evidence was given",
            hint="Name result files or folders, or list them under `evidence` in gapgraph.yaml.",
        )
    passed_over = f"; skipped {counted(len(skipped), 'file')} of no known format" if skipped else ""
    return InputError(
        f"no evidence found{passed_over}", listed(places), f"gapgraph reads {listed(known_formats(), 30)}."
    )


def _idle_rules(
    project: ProjectFile, context: Context, sources: Sequence[Source], paths: Sequence[Path]
) -> list[str]:
    """Only when all the evidence was read: a rule may be for a file that was not named this time."""
    if paths or not project.settings.checks:
        return []
    checks = {(tally.tool, tally.id, tally.whole) for source in sources for tally in source.tallies}
    used = {rule for check in checks for rule in context.rules(*check)}
    return [
        f"The rule for {rule.check!r} under `checks` matches no check in the evidence."
        for rule in project.settings.checks
        if rule not in used and safe_name(rule.check) == rule.check  # the checks are masked by now
    ]


def _perhaps_lost(skipped: Sequence[Unread]) -> Iterator[str]:
    """A file can be cut before the keys that would tell its format."""
    if paths := sorted({file.path for file in skipped if file.reason == BROKEN_JSON}):
        yield f"Skipped as {BROKEN_JSON}: {listed(paths)}. Any results there are not counted."


def _order(source: Source) -> tuple[object, ...]:
    return source.path, source.tool, source.sha256, [(tally.target, tally.id) for tally in source.tallies]


def _sorted(files: Sequence[Unread]) -> tuple[Unread, ...]:
    return tuple(sorted(set(files), key=lambda file: (file.path, file.reason)))


def _as_unread(damage: Damage) -> Unread:
    first, more = damage.problems[0], len(damage.problems) - 1
    place = first.where.removeprefix(damage.path)
    place = f"line {place[1:]}" if place.startswith(":") else place.lstrip(",/# ")
    reason = f"{place}: {first.message}" if place else first.message
    return Unread(damage.path, reason + (f" (and {counted(more, 'more problem')})" if more else ""))
