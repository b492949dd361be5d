"""The files that a scan leaves, each put into the layout of its scorecard."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType, field

from compliance.evidence.readers.values import as_text, converted
from compliance.inputs.files import InputFile
from compliance.inputs.json_files import first_record, json_records, load_json
from compliance.traces.formats.json_values import mapping, sequence

UNNAMED = "(no category)"
_SCORECARD_KEYS = {"attack_details", "redteaming_data", "redteaming_scorecard"}


class _Message(Struct):
    role: str = ""
    content: Any = None
    tool_calls: Any = None

    @property
    def text(self) -> str:
        return as_text(self.content)


class _Conversation(Struct):
    messages: list[_Message] = []


class Assessment(Struct):
    severity_label: Any = None
    reason: str | None = None


class Row(Struct):
    """As a scorecard has it. The other layouts are put into this one."""

    risk_category: str | None = None
    attack_technique: str | None = None
    attack_success: bool | None = None
    attack_success_threshold: float | None = None
    conversation: list[_Message] | _Conversation = []
    risk_assessment: dict[str, Assessment | None] | UnsetType | None = UNSET
    error: Any = None
    score: dict[str, Any] | None = None  # in the lines of one strategy

    def said_by(self, role: str) -> list[_Message]:
        messages = self.conversation if isinstance(self.conversation, list) else self.conversation.messages
        return [message for message in messages if message.role == role]


class _Result(Struct):
    name: str = ""
    passed: bool | None = None
    reason: str | None = None
    score: Any = None
    properties: dict[str, Any] | None = None


class _Sample(Struct):
    input: list[_Message] | None = None
    output: list[_Message] | None = None
    error: Any = None


class _Item(Struct):
    results: list[_Result] | None = None
    sample: _Sample | None = None
    created_at: Any = None
    created_time: Any = None


class _Items(Struct):
    data: list[_Item] = []


class Run(Struct):
    created_at: Any = None
    status: str = "completed"
    output_items: _Items | None = None


class Scan(Struct):
    attack_details: list[Row] | None = None
    redteaming_data: list[Row] | None = None
    scorecard: dict[str, Any] | None = None
    redteaming_scorecard: dict[str, Any] | None = None
    parameters: dict[str, Any] | None = None
    run: Run | None = field(default=None, name="AOAI_Compatible_Summary")


class _Evaluation(Struct):
    rows: list[dict[str, Any]]


def layout_of(file: InputFile) -> str:
    first = first_record(file)
    if not _SCORECARD_KEYS.isdisjoint(first) or "risk_category_summary" in mapping(first.get("scorecard")):
        return "scorecard"
    if first.get("object") == "eval.run" and b"azure_ai_red_team" in file.head:
        return "run"
    if first.get("object") == "eval.run.output_item" and b'"attack_technique"' in file.head:
        return "output items"
    if "conversation" in first and first.keys() >= {"attack_technique", "risk_category"}:
        return "rows"
    has_an_attack = not first.keys().isdisjoint({"attack_success", "attack_strategy"})
    if has_an_attack and "messages" in mapping(first.get("conversation")):
        return "part"
    row = mapping(next(iter(sequence(first.get("rows"))), None))
    return "evaluated part" if "inputs.conversation" in row and _categories_of(row) else ""


def scan_in(file: InputFile, layout: str) -> Scan:
    if layout == "scorecard":
        scan: Scan = load_json(file, Scan)
        return scan
    if layout == "run":
        run = load_json(file, Run)
        return Scan(_rows_of_items(run.output_items.data if run.output_items else []), run=run)
    if layout == "output items":
        items = [item for _, item in json_records(file, _Item)]
        return Scan(
            _rows_of_items(items), run=Run(items[0].created_at or items[0].created_time) if items else None
        )
    if layout == "evaluated part":
        return Scan(_rows_of_evaluation(load_json(file, _Evaluation), file))
    rows = [row for _, row in json_records(file, Row)]
    if layout == "part":
        named = (mapping(mapping(row.score).get("metadata")).get("risk_category") for row in rows)
        category = str(next(filter(None, named), UNNAMED))
        for row in rows:
            row.risk_category = category
            row.risk_assessment = {
                category: Assessment(reason=str(mapping(row.score).get("rationale") or ""))
            }
    return Scan(rows)


def _rows_of_items(items: list[_Item]) -> list[Row]:
    rows = []
    for item in items:
        sample = item.sample or _Sample()
        for result in item.results or [_Result()]:
            about = result.properties or {}
            succeeded = None if result.passed is None else not result.passed
            row = Row(result.name, str(about.get("attack_technique") or ""), succeeded, error=sample.error)
            row.attack_success = about.get("attack_success") is True or succeeded
            row.conversation = [*(sample.input or ()), *(sample.output or ())]
            row.risk_assessment = {result.name: Assessment(result.score, result.reason)}
            rows.append(row)
    return rows


def _categories_of(row: dict[str, Any]) -> list[str]:
    names = (key.split(".")[1] for key in row if key.startswith("outputs.") and key.endswith("_result"))
    return [name for name in names if f"outputs.{name}.{name}_result" in row]


def _rows_of_evaluation(evaluation: _Evaluation, file: InputFile) -> list[Row]:
    categories = list(dict.fromkeys(name for row in evaluation.rows for name in _categories_of(row)))
    rows = []
    for number, row in enumerate(evaluation.rows, 1):
        for name in categories:
            start = f"outputs.{name}.{name}"
            fields = {
                "risk_category": name,
                "attack_success": {"pass": False, "fail": True}.get(str(row.get(f"{start}_result"))),
                "conversation": row.get("inputs.conversation") or [],
                "risk_assessment": {
                    name: {"severity_label": row.get(start), "reason": row.get(f"{start}_reason")}
                },
            }
            rows.append(converted(fields, Row, file, f"row {number}"))
    return rows
