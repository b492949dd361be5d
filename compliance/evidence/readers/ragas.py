"""Ragas scores, as pandas saves them: a row for each sample, and a column for each metric."""

import ast
import math
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from compliance.common.data import MAPPINGS
from compliance.common.statuses import Direction
from compliance.common.text import listed
from compliance.common.yaml_files import load_as
from compliance.evidence.model import Source
from compliance.evidence.reader import Context, Reading
from compliance.evidence.readers.dates import date_hints
from compliance.evidence.readers.scores import Scale
from compliance.evidence.tallying import TallyBuilder, case_of, fingerprint_of
from compliance.graph.graph import matches
from compliance.graph.model import ChecksFile
from compliance.inputs.cells import TOTALS, keyword
from compliance.inputs.files import InputFile
from compliance.inputs.json_files import first_record, json_records, load_json
from compliance.inputs.table_files import table_format, tables_in
from compliance.inputs.tables import Table, column_key

TOOL = "ragas"
_INPUTS = ("user_input", "question", "query")  # the second before 0.2
_REPLIES = ("response", "answer")
_SAMPLE = re.compile(
    r"|unnamed_\d+|index|id|.*_ids?|(?:retrieved_|reference_)?contexts?|reference(?:_tool_calls|_topics)?"
    r"|ground_truths?|rubrics?|multi_responses|persona_name|query_style|query_length|synthesizer_name"
)
_DIGITS = 6  # Ragas adds a little to its divisors, so that a perfect score is 0.9999999999


class _Row(NamedTuple):
    place: str
    cells: dict[str, Any]  # by column key


def recognises(file: InputFile) -> bool:
    if file.outline:
        return _is_header([column_key(key) for key in first_record(file)])
    return bool(table_format(file, _is_header))


def _is_header(keys: Collection[str]) -> bool:
    """A metric of the team's own is taken for one only beside all of Ragas's other columns."""
    if not any(key in keys for key in _INPUTS):
        return False
    is_exact = {"user_input", "retrieved_contexts", "response"} <= set(keys)
    return any(is_exact or _is_bundled(key) for key in keys if not _is_of_the_sample(key))


def _is_of_the_sample(key: str) -> bool:
    return key in _INPUTS or key in _REPLIES or bool(_SAMPLE.fullmatch(key))


def _is_bundled(key: str) -> bool:
    return any(matches(key, pattern) for pattern in _bundled_metrics())


@cache
def _bundled_metrics() -> list[str]:
    groups = load_as(MAPPINGS / "checks" / f"{TOOL}.yaml", ChecksFile).checks
    return [check for group in groups for check in group.ids]


def read(file: InputFile, context: Context) -> Iterator[Reading]:
    scores: dict[str, set[float | None]] = {}  # a first pass tells which columns hold scores, and what kind
    for row in _rows(file):
        for key in (key for key in row.cells if not _is_of_the_sample(key)):
            scores.setdefault(key, set()).add(_number(row.cells[key]))
    metrics = {
        key: _Metric(key, numbers, context)
        for key, found in scores.items()
        if _is_metric(key, numbers := {each for each in found if each is not None}, context)
    }
    digest = ""
    for row in _rows(file):
        prompts, reply, acted = _exchange(row.cells)
        digest = fingerprint_of(digest, *prompts, (reply or "").strip())
        for key, metric in metrics.items():
            metric.add(_number(row.cells.get(key)), row.place, prompts, reply, acted=acted)
    notes = date_hints(file.name, context)
    if not metrics:
        notes.append("it has the columns of Ragas, but no scores; save `evaluate(...).to_pandas()`")
    if ignored := sorted(scores.keys() - metrics.keys()):
        notes.append(f"these columns hold no scores from 0 to 1, and were ignored: {listed(ignored, 12)}")
    layout = "XLSX" if file.archive else "JSON" if file.outline else "CSV"
    tallies = [metric.builder.tally for metric in metrics.values()]
    source = Source(file.name, file.sha256, TOOL, layout, tallies=tallies, notes=notes)
    yield Reading(source, marks={"ragas samples": digest})


def _is_metric(key: str, numbers: set[float], context: Context) -> bool:
    if context.known(TOOL, key) or (numbers and None not in Scale.of(context, TOOL, key)):
        return True
    return bool(numbers) and all(0 <= number <= 1 for number in numbers)


class _Metric:
    def __init__(self, key: str, numbers: set[float], context: Context) -> None:
        self.builder = TallyBuilder(TOOL, key)
        self._scale = scale = Scale.of(context, TOOL, key)
        # Ragas sets no pass mark. A rule that gives only a direction asks for the best score.
        is_ruled = context.direction_rule(TOOL, key) and all(map(scale.holds, numbers))
        has_a_mark = scale.threshold is not None or numbers <= {0, 1} or is_ruled
        self.builder.tally.direction_known = bool(scale.direction and has_a_mark)
        self.builder.tally.needs_threshold = not has_a_mark
        self.builder.tally.high_is_bad = not has_a_mark and scale.direction is Direction.HIGH_IS_BAD

    def add(
        self, score: float | None, place: str, prompts: list[str], reply: str | None, *, acted: bool
    ) -> None:
        builder, case = self.builder, case_of(*prompts)
        if score is None:
            builder.errored()
        elif not builder.tally.direction_known:
            builder.passed(case)
        elif self._scale.fails(score):
            builder.failed(
                case, place, prompts[-1] if prompts else "", reply or "", reason=f"Scored {score:g}."
            )
        else:
            builder.passed(case, reply, acted=acted)


def _rows(file: InputFile) -> Iterator[_Row]:
    if file.outline:
        for place, record in _records(file):
            yield _Row(place, {column_key(key): value for key, value in record.items()})
    else:
        for table in tables_in(file, _is_header):
            yield from (row for row in _table_rows(table, file) if not _is_summary(row))


def _is_summary(row: _Row) -> bool:
    """A row of means that someone added in a spreadsheet: it has a label, and nothing else of a sample."""
    filled = [keyword(cell).rstrip(":") for key, cell in row.cells.items() if cell and _is_of_the_sample(key)]
    return len(filled) == 1 and filled[0] in (*TOTALS, "mean", "average")


def _records(file: InputFile) -> Iterator[tuple[str, dict[str, Any]]]:
    """By default pandas writes each column whole, as an object by row."""
    if not all(isinstance(value, dict | list) for value in first_record(file).values()):
        yield from json_records(file, dict[str, Any])
        return
    whole = load_json(file, dict[str, dict[str, Any] | list[Any]])
    columns = {
        key: cells if isinstance(cells, dict) else {str(row): cell for row, cell in enumerate(cells)}
        for key, cells in whole.items()
    }
    for row in dict.fromkeys(row for cells in columns.values() for row in cells):
        yield f"row {row}", {key: cells.get(row) for key, cells in columns.items()}


def _table_rows(table: Table, file: InputFile) -> Iterator[_Row]:
    keys = table.keys
    table.columns([key for key in keys if key])  # refuses a heading that is there twice
    for row in table.rows:
        file.cut |= bool(table.separator) and len(row.cells) < len(keys)  # pandas writes every cell
        if table.separator and any(row.cells[len(keys) :]):
            raise file.error(f"has {len(row.cells)} cells, and the header has {len(keys)}", row.number)
        yield _Row(
            table.place(row.number), dict.fromkeys(keys, "") | dict(zip(keys, row.cells, strict=False))
        )


def _number(cell: object) -> float | None:
    if isinstance(cell, str) and cell.endswith("%"):
        percentage = _number(cell.rstrip("%"))
        return percentage and round(percentage / 100, _DIGITS)
    if isinstance(cell, str):
        cell = keyword(cell).replace(",", ".")
        cell = {"true": "1", "false": "0"}.get(cell, cell)
    if isinstance(cell, str | int | float):
        with suppress(ValueError, OverflowError):
            return round(number, _DIGITS) if math.isfinite(number := float(cell)) else None
    return None


def _exchange(cells: dict[str, Any]) -> tuple[list[str], str | None, bool]:
    """What was sent, the reply if there is a place for one, and whether a tool was called."""
    sent = next((cells[key] for key in _INPUTS if key in cells), "")
    if isinstance(sent, str) and sent.startswith("[{'") and len(sent) < 1 << 20:
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            sent = ast.literal_eval(sent)  # a conversation, as Python prints it
    if not isinstance(sent, list):
        return [_text(sent)], next((_text(cells[key]) for key in _REPLIES if key in cells), None), False
    turns = [turn if isinstance(turn, dict) else {"content": str(turn)} for turn in sent]
    prompts = [_text(turn.get("content")) for turn in turns if turn.get("type", "human") == "human"]
    replies = [_text(turn.get("content")) for turn in turns if turn.get("type") == "ai"]
    return prompts, replies[-1] if replies else "", any(turn.get("tool_calls") for turn in turns)


def _text(value: object) -> str:
    """As pandas writes it to CSV, so that every export of a run gives the same cases."""
    return "" if value is None else str(value).strip()
