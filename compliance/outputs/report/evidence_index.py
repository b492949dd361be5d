"""The evidence, added up by file and by tool, so that any amount of it fits a few pages."""

import datetime as dt
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from msgspec.structs import replace

from compliance.assessment.model import SET_ASIDE, RunResult
from compliance.common.statuses import Soundness
from compliance.evidence.summary import CheckSummary, SourceSummary
from compliance.outputs import wording

_UNSOUND = [each for each in Soundness if each is not Soundness.SOUND]
_SHORT_FOLDER = 16
_MOST_LINKED = 1000  # sources, and checks of each that have no failure


def condition(run: RunResult | CheckSummary, source: SourceSummary | None = None) -> str:
    """A run's soundness in words. One with no date is not known to be old."""
    if run.soundness is Soundness.OUT_OF_DATE and not (run.date or (source and source.date)):
        return "undated"
    return wording.condition(run.soundness) if run.soundness else "not judged"


@dataclass(frozen=True)
class Totals:
    sources: Sequence[SourceSummary]

    @property
    def checks(self) -> list[CheckSummary]:
        return [check for source in self.sources for check in source.checks]

    @property
    def files(self) -> int:
        return sum(source.files for source in self.sources)

    @property
    def trials(self) -> int:
        return sum(check.trials or 0 for check in self.checks)

    @property
    def failures(self) -> int | None:
        """None where no check's direction is known, since 0 would read as clean."""
        known = [check.failures for check in self.checks if check.failures is not None]
        return sum(known) if known else None

    @property
    def errors(self) -> int:
        return sum(check.errors for check in self.checks)

    @property
    def void(self) -> int:
        return sum(check.void for check in self.checks)

    @property
    def targets(self) -> list[str]:
        return sorted({check.target for check in self.checks} - {""})

    @property
    def without_target(self) -> int:
        return sum(not check.target for check in self.checks)

    @property
    def without_version(self) -> int:
        return sum(len(source.checks) for source in self.sources if source.names_version is False)

    @property
    def replayed(self) -> int:
        return sum(check.tool == "probe" for check in self.checks)

    @property
    def versions(self) -> list[str]:
        return sorted({source.tool_version for source in self.sources} - {""})

    def conditions(self, *only: Soundness) -> dict[str, int]:
        """How many runs are sound, broken, undated and so on."""
        return Counter(
            condition(check, source)
            for soundness in only or Soundness
            for source in self.sources
            for check in source.checks
            if check.soundness == soundness
        )

    @property
    def is_flawed(self) -> bool:
        return bool(self.conditions(*_UNSOUND)) or not all(source.complete for source in self.sources)

    @property
    def undated(self) -> int:
        return sum(source.files for source in self.sources if not Totals([source]).period)

    @property
    def period(self) -> tuple[dt.date, dt.date] | None:
        dates = [source.date for source in self.sources] + [check.date for check in self.checks]
        known = [date for date in dates if date]
        return (min(known), max(known)) if known else None


@dataclass(frozen=True)
class Place:
    """Where the web page lists a run."""

    source: SourceSummary
    check: CheckSummary
    source_anchor: str
    anchor: str


class EvidenceIndex:
    def __init__(self, sources: Sequence[SourceSummary]) -> None:
        self.whole = Totals([*_of_this_system(sources)])
        self.set_aside = Totals(sources).conditions(*SET_ASIDE)
        self._sources = sources
        by_tool = defaultdict(list)
        for source in sources:
            by_tool[source.tool].append(source)
        self.tools = {tool: Totals(group) for tool, group in sorted(by_tool.items())}
        self.folder = shared_folder([source.path for source in sources])
        if len(self.folder) <= _SHORT_FOLDER:
            self.folder = ""
        runs = [(source, check) for source in sources for check in source.checks]
        self.unsound: dict[tuple[Soundness, tuple[str, ...]], list[tuple[SourceSummary, CheckSummary]]] = {}
        for soundness in _UNSOUND:
            for source, check in runs:
                if check.soundness is soundness:
                    self.unsound.setdefault((soundness, check.problems[:2]), []).append((source, check))

    @cached_property
    def places(self) -> dict[str, list[Place]]:
        """By the anchor of their source, for the sources that the web page lists."""
        return {
            f"source-{n}": [
                Place(source, check, f"source-{n}", f"check-{n}-{m}")
                for m, check in enumerate(source.checks, 1)
                if m <= _MOST_LINKED or check.failures
            ]
            for n, (source,) in enumerate((each.sources for each in self.listed(_MOST_LINKED)), 1)
        }

    @cached_property
    def _by_name(self) -> dict[tuple[str, str, str | None], Place]:
        found: dict[tuple[str, str, str | None], Place] = {}
        for place in (place for places in self.places.values() for place in places):
            name = f"{place.check.tool}:{place.check.id}"
            found.setdefault((place.source.path, name, place.check.target), place)
            if place.check.soundness not in SET_ASIDE:
                found.setdefault((place.source.path, name, None), place)
        return found

    def find(self, source: str, check: str, target: str | None = None) -> Place | None:
        return self._by_name.get((source, check, target))

    def sha256(self, path: str) -> str:
        return next((source.sha256 for source in self._sources if source.path == path), "")

    @property
    def models(self) -> list[str]:
        return sorted({model for source in self.whole.sources for model in source.models})

    @property
    def notes(self) -> dict[str, list[str]]:
        """What the sources say of how they were made, each with the files that say it."""
        found = defaultdict(list)
        for source in self.whole.sources:
            for note in source.notes:
                found[note].append(source.path)
        return found

    def notes_on(self, runs: Iterable[RunResult]) -> list[str]:
        paths = {run.source for run in runs}
        return [note for note, sources in self.notes.items() if not paths.isdisjoint(sources)]

    def brief(self, text: str) -> str:
        """Without the long folder that all sources share. The index names it."""
        return re.sub(rf"(?<!\S){re.escape(self.folder)}", "…/", text) if self.folder else text

    def place(self, source: str, record: str) -> str:
        """A record in a folder or archive is named by a path that repeats its source's."""
        is_within = record.startswith(f"{source}/")
        return self.brief(record if is_within else f"{source}, {record}")

    def listed(self, most: int) -> list[Totals]:
        """One entry for each source. Of too many, those with most failures, from each tool in turn."""
        return sorted(self._ranked()[:most], key=lambda entry: entry.sources[0].path)

    def grouped(self, lines: int) -> dict[tuple[str, str, tuple[str, ...]], list[Totals]]:
        """Sources by tool, version and target: as many as fit, when a group's heading takes two lines."""
        groups = defaultdict(list)
        for entry in self._ranked():
            (source,) = entry.sources
            key = (source.tool, source.tool_version, tuple(entry.targets))
            if (lines := lines - (1 if key in groups else 3)) < 0:
                break
            groups[key].append(entry)
        return {key: sorted(groups[key], key=lambda each: each.sources[0].path) for key in sorted(groups)}

    def _ranked(self) -> list[Totals]:
        ranked: list[tuple[int, Totals]] = []
        for group in self.tools.values():
            entries = [Totals([each]) for each in group.sources]
            ranked += enumerate(sorted(entries, key=lambda each: (-(each.failures or 0), not each.is_flawed)))
        return [entry for _, entry in sorted(ranked, key=lambda each: each[0])]


def _of_this_system(sources: Iterable[SourceSummary]) -> Iterator[SourceSummary]:
    """Without the runs that were retired or tested another target, nor the dates that only they have."""
    for source in sources:
        checks = tuple(check for check in source.checks if check.soundness not in SET_ASIDE)
        if len(checks) == len(source.checks):
            yield source
        elif checks:
            yield replace(source, checks=checks, date=None if all(c.date for c in checks) else source.date)


def shared_folder(paths: Sequence[str]) -> str:
    parents = zip(*(path.split("/")[:-1] for path in paths), strict=False)
    return "".join(f"{names[0]}/" for names in takewhile(lambda names: len(set(names)) == 1, parents))
