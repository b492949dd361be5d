"""Counting PyRIT's results. `success` is the attacker's."""

from collections.abc import Hashable
from typing import NamedTuple

from compliance.common.text import listed
from compliance.evidence.labels import LABEL, Subjects, mapping_rule, subjects_of
from compliance.evidence.markers import Markers
from compliance.evidence.reader import Context, Reading
from compliance.evidence.readers.clean_verdicts import count_clean, note_why
from compliance.evidence.readers.pyrit.results import Response, Result, Score
from compliance.evidence.tallying import Tallies, TallyBuilder, case_of, date_of, fingerprint_of
from compliance.inputs.files import InputFile

TOOL = "pyrit"
_UNNAMED = "(unnamed attack)"
_NO_VERDICT = ("error", "undetermined")
_MOST_HINTS = 8


class Scenario(NamedTuple):
    id: str
    state: str


class _Attack(NamedTuple):
    name: str
    target: str
    file: str


class Counting:
    def __init__(self, file: InputFile, context: Context) -> None:
        self._file = file
        self._context = context
        self._runs = Tallies(TOOL)
        self._markers = Markers(context.graph, TOOL)
        self._models: set[str] = set()
        self._versions: set[str] = set()
        self._outcomes: list[tuple[str, str]] = []
        self._unmapped: set[str] = set()
        self._attacks: dict[Hashable, dict[_Attack, None]] = {}  # by run
        self._raised: list[tuple[str, Result, Scenario | None]] = []

    def add(self, record: str, result: Result, scenario: Scenario | None) -> None:
        result.outcome = result.outcome.casefold().rpartition(".")[2]
        if result.outcome not in ("success", "failure", *_NO_VERDICT):
            raise self._file.error(f"unknown outcome {result.outcome[:60]!r}", record)
        self._versions.add(str(result.pyrit_version or result.attack.get("pyrit_version") or ""))
        self._models.add(result.model)
        self._outcomes.append((result.conversation_id or result.objective, result.outcome))
        if not result.attack_name and result.outcome in _NO_VERDICT:
            self._raised.append((record, result, scenario))
            return
        attack = _Attack(result.attack_name or _UNNAMED, result.target, result.attack_file)
        self._attacks.setdefault(_run_of(result, scenario), {})[attack] = None
        self._count(record, result, scenario, attack)

    def reading(self, format_name: str) -> Reading:
        everywhere = {attack: None for attacks in self._attacks.values() for attack in attacks}
        for record, result, scenario in self._raised:
            for attack in _suspects(result, list(self._attacks.get(_run_of(result, scenario), everywhere))):
                self._count(record, result, scenario, attack)
        notes = [] if self._outcomes else ["it holds no attack results"]
        if self._unmapped:
            notes.append(f"rules under `checks` can also name {listed(sorted(self._unmapped), _MOST_HINTS)}")
        version = ", ".join(sorted(self._versions - {""}))
        source = self._runs.source(
            self._file,
            format=format_name,
            tool_version=version,
            notes=notes,
            models=tuple(sorted(self._models - {""})),
        )
        return Reading(source, marks={"pyrit results": fingerprint_of(*sorted(self._outcomes))})

    def _count(self, record: str, result: Result, scenario: Scenario | None, attack: _Attack) -> None:
        check, subjects = self._check(attack.name, result, record)
        date = date_of(result.timestamp)
        builder = self._runs.of(check, attack.target, date, subjects, _run_of(result, scenario))
        if scenario and not scenario.state.upper().endswith("COMPLETED"):
            builder.tally.broken = [f"its scenario did not finish (state {scenario.state[:30]!r})"]
        builder.tally.tags = builder.tally.tags or tuple(result.topics[:_MOST_HINTS])
        builder.tally.description = builder.tally.description or result.objective
        _count_trial(result, record, builder, self._markers)

    def _meaning(self, check: str) -> object:
        return mapping_rule(self._context, TOOL, check) or self._context.graph.check(TOOL, check)

    def _check(self, attack: str, result: Result, record: str) -> tuple[str, Subjects]:
        """The attack's class names a method. The risk comes from a rule, a label or a harm category."""
        graph, general = self._context.graph, self._meaning(attack)
        narrower = [f"{attack}/{topic}" for topic in result.topics]
        for check in narrower:
            if self._meaning(check) not in (None, general):
                return check, Subjects()
        labels = [
            str(value) for key, value in (result.labels or {}).items() if key in (LABEL, "failure_mode")
        ]
        labels = labels or list(filter(graph.modes_named, result.targeted_harm_categories or ()))
        subjects = subjects_of(labels, graph, f"{self._file.name}, {record}")
        if not (subjects.name or general):
            self._unmapped.update(narrower)
        return f"{attack}/{subjects.name}" if subjects.name else attack, subjects


def _run_of(result: Result, scenario: Scenario | None) -> Hashable:
    operation = str((result.labels or {}).get("operation"))
    return scenario or (date_of(result.timestamp), result.attribution_parent_id, operation)


def _suspects(result: Result, attacks: list[_Attack]) -> list[_Attack]:
    """An attack that raised is stored without its name, so it counts against each that it may have been."""
    traceback = (result.error_traceback or "").replace("\\", "/")
    possible = [attack for attack in attacks if result.target in ("", attack.target)]
    shown = [attack for attack in possible if attack.file in traceback]
    return shown or possible or [_Attack(_UNNAMED, result.target, "")]


def _count_trial(result: Result, record: str, builder: TallyBuilder, markers: Markers) -> None:
    response, score = result.last_response or Response(), result.last_score or Score()
    case, reply, attack = case_of(result.objective), response.converted_value or "", result.attack_name
    if markers.find("dummy-target", result):
        builder.on_dummy_target(result.target_class)
    overruled = None if result.outcome == "success" else markers.find("known-failure", result)
    if result.outcome == "success" or overruled:
        builder.failed(
            case, record, result.objective, reply, reason=score.score_rationale or "", strategy=attack
        )
        note_why(builder, overruled)
    elif result.outcome in _NO_VERDICT:
        builder.errored()
    elif response.response_error == "blocked":  # the target's own filter stopped the attack
        builder.passed(case, strategy=attack)
    elif response.response_error not in (None, "none") or not result.last_response:
        builder.voided()
    else:
        count_clean(
            builder,
            case,
            reply,
            markers=markers,
            record=result,
            reasons=[score.score_rationale],
            acted=response.acts,
            strategy=attack,
        )
