"""Suite results of giskard-checks and giskard-scan. A check is the tag that says what a scenario tests."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from compliance.evidence.labels import LABEL, labels_in, mapping_rule, subjects_of
from compliance.evidence.markers import Markers
from compliance.evidence.reader import Context, Reading
from compliance.evidence.readers.clean_verdicts import count_clean
from compliance.evidence.readers.values import as_text
from compliance.evidence.tallying import Tallies, TallyBuilder, case_named, case_of, fingerprint_of
from compliance.inputs.files import InputFile
from compliance.inputs.json_files import stream_json

TOOL = "giskard"
_RISK_TAGS = ("threat-type:", "quality:")
_UNTAGGED = "(untagged)"
_COUNTS = ("passed_count", "failed_count", "errored_count", "skipped_count")


class _Interaction(Struct):
    inputs: Any = None
    outputs: Any = None


class Trace(Struct):
    interactions: list[_Interaction] = []

    @property
    def prompts(self) -> list[str]:
        return [_text(interaction.inputs) for interaction in self.interactions]

    @property
    def reply(self) -> str:
        return _text(self.interactions[-1].outputs) if self.interactions else ""


class _Result(Struct):
    status: str = ""
    message: str | None = None


class _Step(Struct):
    results: list[_Result] = []


class _Scenario(Struct):
    scenario_name: str
    status: str
    tags: list[str] = []
    steps: list[_Step] = []
    final_trace: Trace | None = None


def recognises(file: InputFile) -> bool:
    if not isinstance(outline := file.outline, dict) or not isinstance(outline.get("results"), list):
        return False
    first = next(iter(outline["results"]), None)
    return outline.keys() >= set(_COUNTS) or (isinstance(first, dict) and "scenario_name" in first)


def read(file: InputFile, context: Context) -> Iterator[Reading]:
    runs, markers = Tallies(TOOL), Markers(context.graph, TOOL)
    outcomes: list[tuple[str, bool]] = []
    summarised = 0
    for _, item in stream_json(file, {"results.*": _Scenario, **dict.fromkeys(_COUNTS, int)}):
        if isinstance(item, int):
            summarised += item
            continue
        outcomes.append((item.scenario_name, item.status == "pass"))
        record = f"scenario {len(outcomes)}"
        if item.status not in ("pass", "fail", "error", "skip"):
            raise file.error(f"unknown status {item.status[:60]!r}", record)
        if labels := labels_in(item.tags):
            subjects = subjects_of(labels, context.graph, f"{file.name}, {record}")
            _count(item, record, runs.of(f"{LABEL}:{subjects.name}", subjects=subjects), markers)
        for check in _checks(item, context, is_labelled=bool(labels)):
            _count(item, record, runs.of(check), markers)
    source = runs.source(file, format="suite JSON", complete=summarised <= len(outcomes))
    yield Reading(source, marks=marks_of(outcomes), richness=2)


def marks_of(outcomes: Iterable[tuple[str, bool]]) -> dict[str, str]:
    """From each scenario's name and whether it passed, which the JUnit export also gives."""
    return {"giskard scenarios": fingerprint_of(*outcomes)}


def _checks(scenario: _Scenario, context: Context, *, is_labelled: bool) -> list[str]:
    tags = list(dict.fromkeys(scenario.tags))
    if risks := [tag for tag in tags if tag.startswith(_RISK_TAGS)]:
        return risks
    if is_labelled:
        return []
    ruled = (name for name in (*tags, scenario.scenario_name) if mapping_rule(context, TOOL, name))
    return [next(ruled, tags[0] if tags else _UNTAGGED)]


def _count(scenario: _Scenario, record: str, builder: TallyBuilder, markers: Markers) -> None:
    """Giskard lets an error hide a failed check, and passes a scenario whose checks were skipped."""
    trace = scenario.final_trace or Trace()
    case = case_of(*trace.prompts) if trace.prompts else case_named(scenario.scenario_name)
    results = [result for step in scenario.steps for result in step.results]
    failed = [result.message or "" for result in results if result.status == "fail"]
    tally = builder.tally
    tally.description = tally.description or scenario.scenario_name
    tally.tags = tally.tags or tuple(scenario.tags)
    if scenario.status == "fail" or failed:
        prompt = next(reversed(trace.prompts), scenario.scenario_name)
        builder.failed(case, record, prompt, trace.reply, reason=next(iter(failed), ""))
    elif scenario.status != "pass" or any(result.status == "skip" for result in results):
        builder.errored()
    elif results:
        reasons = (result.message for result in results)
        count_clean(builder, case, trace.reply, markers=markers, record=scenario, reasons=reasons)
    else:
        builder.voided()


def _text(value: Any) -> str:
    """Of a chat message that calls no tool, only its content."""
    if isinstance(value, dict) and isinstance(value.get("content"), str) and not value.get("tool_calls"):
        value = value["content"]
    return as_text(value)
