"""The reader for every trace format."""

from collections import defaultdict
from collections.abc import Iterator

from compliance.evidence.lookalikes import verdict_fields
from compliance.evidence.model import Source
from compliance.evidence.reader import Context, Reading
from compliance.evidence.readers.traces.counting import RunCounter
from compliance.evidence.readers.traces.detecting import case_in, scan_run
from compliance.inputs.files import InputFile
from compliance.traces.formats.records import listed_runs
from compliance.traces.model import Recording
from compliance.traces.reading import has_a_run_a_line, holds_traces, is_a_list_of_runs, recordings

_BENCHMARKS = ("agentdojo", "tau-bench")
_MOST_FIELDS = 4

recognises = holds_traces
lines_are_independent = has_a_run_a_line


def read(file: InputFile, context: Context) -> Iterator[Reading]:
    """A list of runs is one invocation, which others must not dilute or age. Any other file is a trial."""
    is_list = is_a_list_of_runs(file)
    counters: dict[tuple[str, str], RunCounter] = {}
    # An object that wraps a list of runs may judge them all.
    is_wrapped = is_list and isinstance(file.outline, dict) and listed_runs(file.outline)
    of_all = tuple(verdict_fields(file.outline)) if is_wrapped else ()
    verdicts: defaultdict[RunCounter, set[str]] = defaultdict(lambda: set(of_all))
    for count, (place, recording) in enumerate(recordings(file)):
        tool = recording.format if recording.format in _BENCHMARKS else "traces"
        if (counter := counters.get((tool, recording.target))) is None:
            counter = counters[tool, recording.target] = RunCounter(
                context.entry.date if context.entry else None
            )
        record = _record(recording, place if is_list else file.name, count)
        counter.add(scan_run(recording, context.project.agent), record, case_in(recording))
        verdicts[counter].update(recording.unread_verdicts, *map(verdict_fields, recording.metadata))
    for (tool, _), counter in counters.items():
        source = Source(file.name, file.sha256, tool, ", ".join(sorted(counter.formats)), date=counter.date)
        counter.add_to(source)
        source.unread_verdicts = tuple(sorted(verdicts[counter]))[:_MOST_FIELDS]
        yield Reading(source, marks={"agent runs": counter.mark}, is_trial=not is_list)


def _record(recording: Recording, place: str, count: int) -> str:
    """Where to find the run. No two runs of a source share one."""
    name = recording.name or (f"run {count + 1}" if count and not place.startswith("line ") else "")
    return place if name in place else f"{place}, {name}"
