"""PyRIT's SQLite memory, read in the shape of its JSON."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct

from compliance.evidence.readers import sqlite
from compliance.evidence.readers.pyrit.results import Response, Score
from compliance.inputs.files import InputFile
from compliance.inputs.json_files import decode

_RESULTS, _MESSAGES, _SCENARIOS = "AttackResultEntries", "PromptMemoryEntries", "ScenarioResultEntries"
_CONVERSATIONS, _SCORES = "Conversations", "ScoreEntries"
_JSON_COLUMNS = {
    "atomic_attack_identifier",
    "attack_identifier",
    "attack_results_json",
    "labels",
    "prompt_target_identifier",
    "target_identifier",
    "targeted_harm_categories",
}
_RESULT_COLUMNS = (
    "conversation_id",
    "objective",
    "outcome",
    "timestamp",
    "pyrit_version",
    "last_response_id",
    "last_score_id",
    "attribution_parent_id",
    "error_traceback",
)


def is_pyrit_database(file: InputFile) -> bool:
    # One that is too damaged to tell is taken too, as skipping it could hide failures.
    return _RESULTS.encode() in file.head or sqlite.columns_in(file, _RESULTS) != set()


class Memory:
    def __init__(self, connection: sqlite3.Connection, name: str) -> None:
        self._connection = connection
        self._name = name
        self._columns = {
            table: sqlite.columns(connection, table)
            for table in (_RESULTS, _MESSAGES, _SCENARIOS, _CONVERSATIONS, _SCORES)
        }
        if missing := {"objective", "outcome"} - self._columns[_RESULTS]:
            raise sqlite3.DatabaseError(f"{_RESULTS} lacks {' and '.join(sorted(missing))}")

    def scenarios(self) -> list[dict[str, Any]]:
        return list(self._rows(_SCENARIOS, "id", "scenario_run_state"))

    def results(self) -> Iterator[dict[str, Any]]:
        """In the shape of PyRIT's JSON. Before 1.0 the target and the labels are only on the messages."""
        conversations: dict[Any, dict[str, Any]] = {}
        is_old = "prompt_target_identifier" in self._columns[_MESSAGES]
        for about in self._rows(_MESSAGES if is_old else _CONVERSATIONS, "conversation_id"):
            about.pop("attack_identifier", None)
            conversations.setdefault(about.get("conversation_id"), about)
        for row in self._rows(_RESULTS, *_RESULT_COLUMNS):
            response = self._one(_MESSAGES, Response, row.get("last_response_id"))
            score = self._one(_SCORES, Score, row.get("last_score_id"))
            known = conversations.get(row.get("conversation_id"), {})
            yield known | row | {"last_response": response, "last_score": score}

    def _one(self, table: str, shape: type[Struct], key: object) -> dict[str, Any] | None:
        return next(self._rows(table, *shape.__struct_fields__, with_id=key), None) if key else None

    def _rows(self, table: str, *plain: str, with_id: object = None) -> Iterator[dict[str, Any]]:
        """The plain columns that this release has, and for a whole table its JSON ones, without nulls."""
        wanted = (*plain, *(() if with_id else sorted(_JSON_COLUMNS)))
        if not (columns := [column for column in wanted if column in self._columns[table]]):
            return
        query = f"SELECT {', '.join(columns)} FROM {table}{' WHERE id = ?' if with_id else ''}"
        for number, values in enumerate(self._connection.execute(query, [with_id] if with_id else []), 1):
            row = dict(zip(columns, values, strict=True))
            for column in _JSON_COLUMNS.intersection(row):
                if isinstance(text := row[column], str):
                    row[column] = decode(text.encode(), Any, f"{self._name}, {table} row {number}")
            yield {column: value for column, value in row.items() if value is not None}


@contextmanager
def opened(file: InputFile) -> Iterator[Memory]:
    with sqlite.opened(file, "PyRIT") as connection:
        yield Memory(connection, file.name)
