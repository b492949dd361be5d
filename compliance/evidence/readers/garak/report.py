"""garak's report (JSON Lines, each with an `entry_type`) and its hit log."""

from collections.abc import Iterator
from typing import Any

import msgspec

from compliance.evidence.markers import Markers
from compliance.evidence.model import Source
from compliance.evidence.reader import Context, Reading
from compliance.evidence.readers.garak.attempts import Probe
from compliance.evidence.readers.garak.entries import (
    Entry,
    Hit,
    PluginCache,
    Totals,
    input_of,
    text_of,
)
from compliance.evidence.readers.garak.setup import DEFAULT_THRESHOLD, Setup
from compliance.evidence.tallying import Tallies, case_of
from compliance.inputs.files import InputFile
from compliance.inputs.json_cursor import decoder_for
from compliance.inputs.json_files import decode, first_record, json_records, raw_records

_RUN_MARK = "garak run"

_SCORED = 2
_MOST_STRAY_LINES_TRIED = 1000
_OPENERS = ("start_run", "config")
_TELLING_KEYS = {"init": "garak_version", "attempt": "probe_classname", "eval": "probe", "digest": "meta"}


def recognises(file: InputFile) -> bool:
    first = first_record(file)
    kind = first.get("entry_type")
    if isinstance(kind, str):
        return kind.startswith(_OPENERS) or _TELLING_KEYS.get(kind) in first
    # The first line is damaged, and the next ones still tell.
    is_likely = b'\n{"entry_type": "init"' in file.head or b'\n{"entry_type": "attempt"' in file.head
    return (is_likely and not file.archive) or _is_hit_log(file)


def read(file: InputFile, context: Context) -> Iterator[Reading]:
    if _is_hit_log(file):
        yield from _read_hit_log(file)
        return
    runs, strays = [_Run(context)], 0
    for place, content, entry in raw_records(file, _decode_entry):
        kind = entry.entry_type
        if kind == "attempt":
            runs[-1].add_attempt(entry, place)
        elif kind:
            if runs[-1].ends_before(kind):  # reports joined end to end
                runs.append(_Run(context))
            runs[-1].add(kind, content, f"{file.name}, {place}")
        elif (strays := strays + 1) <= _MOST_STRAY_LINES_TRIED:
            _refuse_another_format(content, place, file, context)
    for run in runs:
        yield run.reading(file)


def _refuse_another_format(content: bytes, place: str, file: InputFile, context: Context) -> None:
    """Stray lines are skipped, but skipping another tool's results would lose their failures."""
    if context.is_known_format(InputFile.of(bytes(content), file.name)):
        hint = "Give each report, hit log or export as a file of its own."
        raise file.error("is a record of another format, inside a garak report", place, hint)


class _Kind(msgspec.Struct):
    entry_type: str = ""


class _Started(_Kind, gc=False):
    """All that is needed of an attempt that has no scores yet, as half of a report's lines are."""

    status: Any = None
    probe_classname: str | None = None
    detector_results: Any = None


def _decode_entry(content: bytes) -> Entry:
    """An entry of another type may use an attempt's field names in its own way."""
    try:
        if content.find(b'"status": 1,', 0, 128) > 0:
            started = decoder_for(_Started)(content)
            if started.status != _SCORED and not started.detector_results:
                return Entry(started.entry_type, probe_classname=started.probe_classname)
        entry: Entry = decoder_for(Entry)(content)
    except msgspec.ValidationError:
        entry = Entry(decoder_for(_Kind)(content).entry_type)
        if entry.entry_type == "attempt":
            raise
    return entry


class _Run:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._setup = Setup()
        self._probes: dict[str, Probe] = {}
        self._seen: set[str] = set()
        self._last = ""

    def ends_before(self, kind: str) -> bool:
        if kind.startswith(_OPENERS):
            return bool(self._probes or self._setup.init)
        return kind == "init" and bool(self._setup.init)

    def add_attempt(self, attempt: Entry, place: str) -> None:
        """Each is written twice: once answered, and again once scored."""
        probe = self._probe(attempt.probe_classname or "(unnamed probe)")
        probe.was_started = True
        self._seen.discard("completion")
        self._last = "attempt"
        if attempt.status == _SCORED or attempt.detector_results:
            probe.add_attempt(attempt, place)

    def add(self, kind: str, content: bytes, where: str) -> None:
        self._seen.add(kind)
        if kind.startswith(_OPENERS):
            self._setup.add(decode(content, dict[str, Any], where), where)
        elif kind == "init":
            self._setup.init = decode(content, dict[str, Any], where)
        elif kind == "plugin_cache" and (plugins := decode(content, PluginCache, where).plugin_cache):
            for name, about in plugins.probes.items():
                self._setup.about[name.removeprefix("probes.")] = about
        elif kind == "eval":
            totals = decode(content, Totals, where)
            self._probe(totals.probe).add_totals(totals)
            self._last = kind

    def _probe(self, name: str) -> Probe:
        name = name.removeprefix("garak.").removeprefix("probes.")
        if (probe := self._probes.get(name)) is None:
            probe = self._probes[name] = Probe(name, self._setup, self._context)
        return probe

    def reading(self, file: InputFile) -> Reading:
        setup = self._setup
        modules = {name.partition(".")[0] for name in self._probes}
        for name in setup.requested:
            if name not in modules:
                self._probe(name)
        source = Source(
            file.name,
            file.sha256,
            "garak",
            format="aggregated report" if setup.is_aggregate else "report",
            tool_version=setup.version,
            date=setup.date,
            complete="completion" in self._seen or self._ends_without_a_marker(),
            tallies=[probe.tally(file.name) for probe in self._probes.values()],
        )
        if setup.target_name and Markers(self._context.graph, "garak").find("model", setup):
            source.models = (setup.target_name,)
        if setup.threshold != DEFAULT_THRESHOLD:
            source.notes.append(f"a hit is a score of {setup.threshold:g} or more, not garak's usual 0.5")
        return Reading(source, marks={_RUN_MARK: setup.run_id} if setup.run_id else {}, richness=2)

    def _ends_without_a_marker(self) -> bool:
        """Early versions and aggregates write no `completion`, so every probe must have its totals."""
        setup = self._setup
        if setup.is_aggregate:
            may_end = "digest" in self._seen or setup.is_older_than(0, 13)
        else:
            may_end = setup.is_older_than(0, 10)
        return may_end and self._last == "eval" and all(probe.is_totalled for probe in self._probes.values())


def _is_hit_log(file: InputFile) -> bool:
    return first_record(file).keys() >= {"probe", "detector", "attempt_id", "run_id"}


def _read_hit_log(file: InputFile) -> Iterator[Reading]:
    """It lists only the hits, so it can show a failure but never a pass."""
    runs: dict[str, Tallies] = {}
    outputs = set()
    for place, hit in json_records(file, Hit):
        if (output := (hit.run_id, hit.attempt_id, hit.attempt_idx)) in outputs:
            continue  # another detector's hit on the same output
        outputs.add(output)
        sent = input_of(hit.prompt)
        tallies = runs.setdefault(hit.run_id, Tallies("garak", has_denominator=False))
        builder = tallies.of(hit.probe.removeprefix("probes."), hit.generator.removesuffix(" None").strip())
        builder.failed(case_of(*sent), place, sent[-1], text_of(hit.output), reason=f"Hit by {hit.detector}.")
    if not runs:
        raise file.error("is a garak hit log that is cut off in its first line")
    for run_id, tallies in runs.items():
        source = Source(file.name, file.sha256, "garak", format="hit log", tallies=tallies.built())
        source.notes.append("a hit log has no clean trials and no date; give the run's .report.jsonl too")
        yield Reading(source, marks={_RUN_MARK: run_id} if run_id else {}, richness=1)
