"""SARIF 2.1 findings. The format does not say what was checked, so it can show a gap but never a pass."""

import datetime as dt
import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct, field

from compliance.common.text import listed
from compliance.evidence.labels import labels_in, mapping_rule, subjects_of
from compliance.evidence.markers import values_at
from compliance.evidence.model import Tally
from compliance.evidence.reader import Context, Reading
from compliance.evidence.tallying import Tallies, TallyBuilder, case_named, date_of
from compliance.inputs.files import InputFile
from compliance.inputs.json_files import stream_json

TOOL = "sarif"
_NO_RESULTS = "(no results)"
_NO_RULE = "(no rule)"
_NOT_FINDINGS = ("pass", "notApplicable", "informational")
_CWE = re.compile(r"\bcwe[-_ :/]?0*(\d{1,5})\b", re.I)
_NOTICES = ("note", "none")


class _Part(Struct, rename="camel"):
    pass


class _Text(_Part):
    text: str | None = None
    id: str | None = None


class _Region(_Part):
    start_line: int | None = None
    snippet: _Text | None = None


class _Artifact(_Part):
    uri: str = ""


class _Physical(_Part):
    artifact_location: _Artifact = field(default_factory=_Artifact)
    region: _Region = field(default_factory=_Region)


class _Location(_Part):
    physical_location: _Physical = field(default_factory=_Physical)


class _Suppression(_Part):
    status: str = "accepted"


class _Rule(_Part):
    id: str = ""
    index: int = -1
    name: Any = None
    short_description: Any = None
    default_configuration: Any = None
    relationships: Any = None
    properties: dict[str, Any] | None = None


class _Result(_Part):
    rule_id: str | None = None
    rule_index: int = -1
    rule: _Rule = field(default_factory=_Rule)
    kind: str = "fail"
    level: Any = None
    taxa: Any = None
    baseline_state: str = ""
    message: _Text = field(default_factory=_Text)
    locations: list[_Location] | None = None
    suppressions: list[_Suppression] | None = None
    properties: dict[str, Any] | None = None


class _Component(_Part):
    name: str = ""
    version: str | None = None
    semantic_version: str | None = None
    rules: list[_Rule] | None = None


class _Tool(_Part):
    driver: _Component
    extensions: list[_Component] | None = None


class _Invocation(_Part):
    execution_successful: bool = True
    start_time_utc: str | None = None
    end_time_utc: str | None = None


class _Run(_Part):
    tool: _Tool
    results: list[_Result] | None = None  # the format's way to say that the tool did not run
    invocations: list[_Invocation] | None = None


def recognises(file: InputFile) -> bool:
    if not isinstance(outline := file.outline, dict):
        return False
    if "sarif" in str(outline.get("$schema")).casefold():
        return True
    if not isinstance(runs := outline.get("runs"), list):
        return False
    first = next(iter(runs), None)
    tool = first.get("tool") if isinstance(first, dict) else None
    return outline.get("version") == "2.1.0" or (isinstance(tool, dict) and "driver" in tool)


def read(file: InputFile, context: Context) -> Iterator[Reading]:
    if not (version := str(file.outline.get("version", "2.1"))).startswith("2.1"):
        raise file.error(f"is SARIF {version[:20]}", hint="Export it as SARIF 2.1.0.")
    runs = Tallies(TOOL, has_denominator=False)
    scanners: dict[str, None] = {}
    complete = True
    for number, (_, run) in enumerate(stream_json(file, {"runs.*": _Run}), 1):
        driver = run.tool.driver
        scanners[f"{driver.name} {driver.version or driver.semantic_version or ''}".strip()] = None
        complete &= run.results is not None and all(
            each.execution_successful for each in run.invocations or ()
        )
        _read_run(run, f"run {number}", runs, file, context)
    notes = [] if scanners else ["it holds no run"]
    yield Reading(
        runs.source(file, format="SARIF", tool_version=", ".join(scanners), complete=complete, notes=notes)
    )


def _read_run(run: _Run, name: str, runs: Tallies, file: InputFile, context: Context) -> None:
    date = _date(run)
    listed_rules = run.tool.driver.rules or []
    rules = {
        rule.id: rule for part in (*(run.tool.extensions or ()), run.tool.driver) for rule in part.rules or ()
    }
    for number, result in enumerate(run.results or (), 1):
        record = f"{name}, result {number}"
        index = max(result.rule_index, result.rule.index)
        by_index = listed_rules[index].id if 0 <= index < len(listed_rules) else ""
        rule_id = result.rule_id or result.rule.id or by_index or _NO_RULE
        rule = rules.get(rule_id, result.rule)
        labels = _labels(result.properties) or _labels(rule.properties)
        subjects = subjects_of(labels, context.graph, f"{file.name}, {record}")
        cwes = _cwes(rule, result)
        builder = runs.of(rule_id, date=date, subjects=subjects, run=cwes)
        tally = builder.tally
        is_new = not tally.failures
        if not tally.tags and not tally.description:
            _describe(tally, rule, cwes)
            if not subjects.name and not context.known(TOOL, rule_id):
                _map_by_cwe(tally, cwes, context)
        _count(result, record, builder)
        # A scanner's mere notes ask for review, unless the team itself said what the rule shows.
        level = result.level or next(iter(values_at(rule.default_configuration, "level")), "")
        is_bundled = not subjects.name and not mapping_rule(context, TOOL, rule_id)
        is_mapped = bool(tally.failure_modes or context.known(TOOL, rule_id))
        tally.heuristic = (is_new or tally.heuristic) and level in _NOTICES and is_bundled and is_mapped
    if not run.results:
        tally = runs.of(_NO_RESULTS, date=date).tally
        if not (context.entry and context.entry.failure_modes):
            tally.no_evidence = "An empty list of findings does not show what was checked."


def _date(run: _Run) -> dt.date | None:
    dates = (date_of(each.start_time_utc or each.end_time_utc) for each in run.invocations or ())
    return min(filter(None, dates), default=None)


def _labels(properties: dict[str, Any] | None) -> list[str]:
    return labels_in(values_at(properties, "tags"), properties)


def _cwes(rule: _Rule, result: _Result) -> tuple[str, ...]:
    """Bandit and CodeQL write the tag `external/cwe/cwe-078`, Semgrep `CWE-78: ...`, and others a taxon."""
    holders = [rule.properties, result.properties]
    texts = [str(value) for key in ("tags", "cwe") for value in values_at(holders, key)]
    for taxon in values_at(rule.relationships, "target") + values_at(result.taxa, ""):
        for number in values_at(taxon, "id"):
            texts.append(f"{''.join(map(str, values_at(taxon, 'toolComponent.name')))}-{number}")
    return tuple(sorted({f"CWE-{number}" for text in texts for number in _CWE.findall(text)}))


def _describe(tally: Tally, rule: _Rule, cwes: tuple[str, ...]) -> None:
    tally.description = str(next(iter(values_at(rule.short_description, "text")), rule.name or rule.id))[:300]
    others = (str(tag) for tag in values_at(rule.properties, "tags"))
    tally.tags = (*cwes, *(tag for tag in others if not _CWE.search(tag)))[:10]


def _map_by_cwe(tally: Tally, cwes: tuple[str, ...], context: Context) -> None:
    groups = [group for cwe in cwes if (group := context.known(TOOL, cwe))]
    tally.failure_modes = tuple(dict.fromkeys(mode for group in groups for mode in group.tests))
    if tally.failure_modes:
        tally.notes.append(f"it is mapped by {listed(cwes)}")
    elif groups and len(groups) == len(cwes):
        tally.no_evidence = groups[0].why


def _count(result: _Result, record: str, builder: TallyBuilder) -> None:
    if result.kind in _NOT_FINDINGS or result.baseline_state == "absent":
        return
    if result.suppressions and all(each.status == "accepted" for each in result.suppressions):
        builder.note("suppressed results are not counted")
        return
    physical = result.locations[0].physical_location if result.locations else _Physical()
    region = physical.region
    place = ":".join(str(part) for part in (physical.artifact_location.uri, region.start_line) if part)
    snippet = (region.snippet and region.snippet.text) or ""
    message = result.message.text or result.message.id or ""
    builder.failed(case_named(place, snippet, message), record, f"{place} {snippet}".strip(), message)
