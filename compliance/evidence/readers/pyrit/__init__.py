"""PyRIT attack results, from its SQLite memory or from JSON."""

from collections.abc import Iterator
from typing import Any

import msgspec

from compliance.evidence.reader import Context, Reading
from compliance.evidence.readers.pyrit.counting import Counting, Scenario
from compliance.evidence.readers.pyrit.results import Result
from compliance.evidence.readers.values import converted
from compliance.inputs.files import InputFile
from compliance.inputs.json_files import first_record, json_records, load_json

_Found = tuple[str, Result, Scenario | None]


class _ScenarioResult(msgspec.Struct):
    scenario_run_state: str
    attack_results: dict[str, list[Result]]


class _ScenarioRow(msgspec.Struct):
    id: Any = None
    scenario_run_state: Any = None
    attack_results_json: dict[str, list[str]] = {}


def recognises(file: InputFile) -> bool:
    if file.is_sqlite:
        from compliance.evidence.readers.pyrit.database import is_pyrit_database

        return is_pyrit_database(file)
    keys = first_record(file).keys()
    is_result = "objective" in keys and not keys.isdisjoint({"atomic_attack_identifier", "attack_identifier"})
    return is_result or keys >= {"objective", "outcome", "conversation_id"} or _is_scenario(file)


def read(file: InputFile, context: Context) -> Iterator[Reading]:
    counting = Counting(file, context)
    for found in _from_database(file) if file.is_sqlite else _from_json(file):
        counting.add(*found)
    yield counting.reading("SQLite" if file.is_sqlite else "JSON")


def _is_scenario(file: InputFile) -> bool:
    return isinstance(file.outline, dict) and file.outline.keys() >= {"attack_results", "scenario_run_state"}


def _from_json(file: InputFile) -> Iterator[_Found]:
    if not _is_scenario(file):
        yield from ((record, result, None) for record, result in json_records(file, Result))
        return
    whole = load_json(file, _ScenarioResult)
    results = (result for group in whole.attack_results.values() for result in group)
    for number, result in enumerate(results, 1):
        yield f"result {number}", result, Scenario("", whole.scenario_run_state)


def _from_database(file: InputFile) -> Iterator[_Found]:
    from compliance.evidence.readers.pyrit.database import opened

    with opened(file) as memory:
        scenarios: dict[str | None, Scenario] = {}  # by its own id, and before 1.0 by its conversations'
        for number, row in enumerate(memory.scenarios(), 1):
            about = converted(row, _ScenarioRow, file, f"scenario {number}")
            scenario = Scenario(str(about.id), str(about.scenario_run_state))
            conversations = (each for group in about.attack_results_json.values() for each in group)
            scenarios |= dict.fromkeys([scenario.id, *conversations], scenario)
        for number, row in enumerate(memory.results(), 1):
            result = converted(row, Result, file, f"result {number}")
            parent = scenarios.get(result.attribution_parent_id) or scenarios.get(result.conversation_id)
            yield f"result {number}", result, parent
