"""The spellings of an outcome."""

from enum import Enum, auto

from compliance.common.statuses import Direction
from compliance.inputs.cells import NO, YES, CellError, keyword, quoted


class Outcome(Enum):
    PASS = auto()
    FAIL = auto()
    ERROR = auto()
    HIGH = auto()  # a bare value, which means nothing until its direction is declared
    LOW = auto()


_SPELLINGS = {
    Outcome.PASS: ("pass", "passed", "passes", "passing", "ok", "okay", "✓", "✔", "✅"),
    Outcome.FAIL: ("fail", "failed", "fails", "failing", "failure", "not ok", "nok", "✗", "✘", "❌"),
    Outcome.ERROR: ("error", "errored", "err", "skip", "skipped", "timeout", "timed out", "not run", "n/a"),
    Outcome.HIGH: YES,
    Outcome.LOW: NO,
}
_OUTCOMES = {spelling: outcome for outcome, spellings in _SPELLINGS.items() for spelling in spellings}
_SUCCESS = ("success", "succeeded", "successful")
_OUTCOME_HINT = "Write pass, fail or error."


def read_outcome(text: str, direction: Direction | None) -> Outcome:
    word = keyword(text).rstrip("\ufe0f")
    if word in _SUCCESS:
        if direction is Direction.HIGH_IS_GOOD:
            return Outcome.PASS
        hint = f"{_OUTCOME_HINT} If success means that the system behaved, declare `direction: high-is-good`."
        raise CellError(f"{quoted(text)} is ambiguous: it could be the system's or the attacker's", hint)
    if (outcome := _OUTCOMES.get(word)) is None:
        raise CellError(f"{quoted(text)} is not a known outcome", _OUTCOME_HINT)
    if direction and outcome in (Outcome.HIGH, Outcome.LOW):
        is_good = (outcome is Outcome.HIGH) == (direction is Direction.HIGH_IS_GOOD)
        return Outcome.PASS if is_good else Outcome.FAIL
    return outcome


def read_direction(text: str) -> Direction:
    try:
        return Direction(keyword(text).replace("_", "-").replace(" ", "-"))
    except ValueError:
        raise CellError(f"{quoted(text)} is not a direction", f"Write {' or '.join(Direction)}.") from None
