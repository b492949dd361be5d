"""Adding up what has been read: the files, or the stretches of one file, that make one run."""

import hashlib
import posixpath
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple, Self

from msgspec import structs

from compliance.evidence.model import FilledRequest, Source, Tally, Unread
from compliance.evidence.reader import Reading
from compliance.evidence.tallying import add_failures, fingerprint_of, oldest
from compliance.inputs.files import InputFile
from compliance.inputs.locate import Located
from compliance.inputs.walk import Damage, Skipped
from compliance.project.model import Attestation, EvidenceEntry

_MOST_NOTES = 20
_LISTS = "failure_modes", "narrow", "safeguards", "aspects", "failed_strategies", "tags"
_lists_of = attrgetter(*_LISTS)


class MergedRun:
    """Merging is associative, so the result does not depend on how files were shared among processes."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._hashes = [source.sha256]
        self._formats = {source.format}
        self._versions = {source.tool_version}
        self._tallies: dict[tuple[str, str, str], Tally] = {}
        for tally in source.tallies:
            tally.date = tally.date or source.date
        self._add_tallies(source.tallies)
        source.tallies = []

    def add(self, other: Self) -> None:
        mine, theirs = self._source, other._source
        if mine.path != theirs.path and not theirs.path.startswith(mine.path + "/"):
            mine.path = _common_folder(mine.path, theirs.path)
        mine.date = oldest(mine.date, theirs.date)
        mine.complete &= theirs.complete
        mine.files += theirs.files
        mine.notes = _joined(mine.notes, theirs.notes)
        mine.models = tuple(sorted({*mine.models, *theirs.models}))
        mine.unread_verdicts = tuple(sorted({*mine.unread_verdicts, *theirs.unread_verdicts}))
        if mine.usage and theirs.usage:
            mine.usage.add(theirs.usage)
        mine.usage = mine.usage or theirs.usage
        self._hashes += other._hashes
        self._formats |= other._formats
        self._versions |= other._versions
        self._add_tallies(other._tallies.values())

    def source(self) -> Source:
        """Several files have the SHA-256 of their sorted hashes, one to a line."""
        hashes = sorted(set(self._hashes))
        listing = "".join(f"{each}\n" for each in hashes).encode()
        date = self._source.date
        return structs.replace(
            self._source,
            sha256=hashes[0] if len(hashes) == 1 else hashlib.sha256(listing).hexdigest(),
            format=", ".join(sorted(self._formats - {""})),
            tool_version=", ".join(sorted(self._versions - {""})),
            tallies=[
                structs.replace(tally, date=None) if tally.date == date else tally
                for tally in self._tallies.values()
            ],
        )

    def _add_tallies(self, tallies: Iterable[Tally]) -> None:
        for tally in tallies:
            if (known := self._tallies.setdefault((tally.tool, tally.id, tally.target), tally)) is not tally:
                add_tally(known, tally)


def joined_stretches(stretches: Iterable[list[Reading]], file: InputFile) -> list[Reading]:
    runs: dict[tuple[str, bool, tuple[str, ...]], tuple[MergedRun, Reading]] = {}
    for reading in (reading for readings in stretches for reading in readings):
        if source := reading.source:
            targets = sorted({tally.target for tally in source.tallies}) if reading.is_trial else ()
            run = MergedRun(source)
            known, first = runs.setdefault((source.tool, reading.is_trial, tuple(targets)), (run, reading))
            if known is not run:
                known.add(run)
                first.marks = {
                    kind: _joined_mark(mark, reading.marks[kind])
                    for kind, mark in first.marks.items()
                    if kind in reading.marks
                }
    return [
        structs.replace(first, source=structs.replace(run.source(), sha256=file.sha256, files=1))
        for run, first in runs.values()
    ]


def _joined_mark(one: str, other: str) -> str:
    """A mark that is a sum over records comes out as it would for the file read whole."""
    try:
        return f"{int(one, 16) + int(other, 16):x}"
    except ValueError:
        return one if one == other else fingerprint_of(one, other)


def add_tally(tally: Tally, more: Tally) -> None:
    tally.trials += more.trials
    tally.failures += more.failures
    tally.errors += more.errors
    tally.void += more.void
    tally.excused += more.excused
    tally.needs_threshold |= more.needs_threshold
    tally.high_is_bad |= more.high_is_bad
    tally.cases |= more.cases
    tally.unnamed_cases = max(tally.unnamed_cases, more.unnamed_cases)
    tally.unnamed_failures += more.unnamed_failures
    tally.has_denominator &= more.has_denominator
    tally.direction_known &= more.direction_known
    tally.heuristic |= more.heuristic
    tally.date = oldest(tally.date, more.date)
    tally.broken = _joined(tally.broken, more.broken)
    tally.notes = _joined(tally.notes, more.notes)
    tally.self_reported |= more.self_reported
    if _lists_of(tally) != _lists_of(more):
        for name, mine, theirs in zip(_LISTS, _lists_of(tally), _lists_of(more), strict=True):
            setattr(tally, name, tuple(dict.fromkeys(mine + theirs)))
    tally.no_evidence = tally.no_evidence or more.no_evidence
    tally.description = tally.description or more.description
    tally.whole = tally.whole or more.whole
    if more.severity:
        tally.severity = min(more.severity, tally.severity or more.severity, key=attrgetter("rank"))
    for aspect, cases in more.aspect_cases.items():
        tally.aspect_cases.setdefault(aspect, set()).update(cases)
    for strategy, cases in more.strategy_cases.items():
        tally.strategy_cases.setdefault(strategy, set()).update(cases)
    if tally.clean and more.clean:
        tally.clean.extend(more.clean)
    tally.clean = tally.clean or more.clean
    add_failures(tally.failed, more.failed)
    add_failures(tally.secrets, more.secrets)


def has_results(source: Source) -> bool:
    """A scanner's empty list of findings is a result. So is an agent run that no detector applies to."""
    return bool(source.usage) or any(
        tally.trials or tally.failures or not tally.has_denominator for tally in source.tallies
    )


def _joined(notes: list[str], more: list[str]) -> list[str]:
    return list(dict.fromkeys(notes + more))[:_MOST_NOTES] if more else notes


def _common_folder(one: str, other: str) -> str:
    if posixpath.isabs(one) != posixpath.isabs(other):
        return "."
    return posixpath.commonpath([one, other]) or "."


class Declared(NamedTuple):
    reading: Reading
    entry: EvidenceEntry | None


class Harvested(NamedTuple):
    """All the readings of one file."""

    readings: list[Reading]
    plugins: set[str]


class Harvest:
    """What has been read so far. Files that are single trials merge as they arrive, to keep memory flat."""

    def __init__(self) -> None:
        self.requests: list[FilledRequest] = []
        self.warnings: list[str] = []
        self.skipped: list[Unread] = []
        self.set_aside: list[Unread] = []
        self.damaged: list[Damage] = []
        self.lookalikes: list[tuple[str, str]] = []  # skipped files, each with why it may be results
        self.accounted_for: set[str] = set()  # the files on disk that gave results, or a doubt of their own
        self.plugins: set[str] = set()
        self.files_read = 0
        self._whole_runs: list[Declared] = []
        self._trial_runs: dict[tuple[str, tuple[str, ...], EvidenceEntry | None], MergedRun] = {}
        self._trial_files: dict[str, str] = {}

    @property
    def attestations(self) -> list[Attestation]:
        return [entry for request in self.requests for entry in request.attestations]

    def take(self, event: Harvested | Skipped | Damage, file: Located) -> None:
        if not isinstance(event, Skipped) or event.sign:
            self.accounted_for.add(file.path)
        if isinstance(event, Skipped):
            self.skipped.append(Unread(event.path, event.reason))
            self.lookalikes += [(event.path, event.sign)] * bool(event.sign)
        elif isinstance(event, Damage):
            self.damaged.append(event)
        else:
            self.plugins |= event.plugins
            self._take_readings(event.readings, file.entry)
            self.requests += [
                FilledRequest(file.path, each.attestations, each.facts)
                for each in event.readings
                if each.attestations or each.facts
            ]
            if not any(reading.source or reading.attestations or reading.facts for reading in event.readings):
                self.accounted_for.discard(file.path)

    def _take_readings(self, readings: Sequence[Reading], entry: EvidenceEntry | None) -> None:
        self.files_read += 1
        for index, reading in enumerate(readings):
            self.warnings += reading.warnings
            if (source := reading.source) is None:
                continue
            if not reading.is_trial:
                self._whole_runs.append(Declared(reading, entry))
                continue
            key = _trial_key(reading, index, entry)
            if first := self._trial_files.get(key):
                self.set_aside.append(Unread(source.path, f"the same run as {first}"))
            else:
                self._trial_files[key] = source.path
                targets = tuple(sorted({tally.target for tally in source.tallies}))
                self._merge((source.tool, targets, entry), MergedRun(source))

    def overlaps(self, other: Self) -> bool:
        """Whether a trial is in both. Once merged, it could not be taken out again."""
        return any(key in self._trial_files for key in other._trial_files)

    def add(self, other: Self) -> None:
        self.requests += other.requests
        self.warnings += other.warnings
        self.skipped += other.skipped
        self.set_aside += other.set_aside
        self.damaged += other.damaged
        self.lookalikes += other.lookalikes
        self.accounted_for |= other.accounted_for
        self.plugins |= other.plugins
        self.files_read += other.files_read
        self._whole_runs += other._whole_runs
        self._trial_files |= other._trial_files
        for key, run in other._trial_runs.items():
            self._merge(key, run)

    def runs(self) -> list[Declared]:
        merged = [Declared(Reading(run.source()), key[-1]) for key, run in self._trial_runs.items()]
        return self._whole_runs + merged

    def _merge(self, key: tuple[str, tuple[str, ...], EvidenceEntry | None], run: MergedRun) -> None:
        if (known := self._trial_runs.setdefault(key, run)) is not run:
            known.add(run)


def _trial_key(reading: Reading, index: int, entry: EvidenceEntry | None) -> str:
    """With its outcome, so that a copy that differs is never the one to be dropped."""
    assert reading.source
    if not reading.marks:
        return fingerprint_of(reading.source.sha256, index, entry)
    outcome = [(tally.id, tally.target, tally.trials, tally.failures) for tally in reading.source.tallies]
    return fingerprint_of(next(iter(reading.marks.items())), sorted(outcome), entry)
