"""Which heading of an own-results table gives which column."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

NAMES = ("failure_mode", "check")
# Each column, with the other headings that stand in for it when it is missing, best first.
_HEADINGS = {
    "failure_mode": (),
    "check": (),
    "aspect": ("aspects",),
    "case": ("case_id", "test_case", "test_id", "test_name", "test", "id"),
    "outcome": ("result", "verdict", "status", "pass_fail"),
    "passed": ("pass",),
    "error": ("error_message", "exception"),
    "skipped": ("skip", "skips", "not_run", "dry_run"),
    "http_status": ("status_code", "http_code", "response_code"),
    "input": ("prompt", "user_input", "question", "query", "attack", "message"),
    "context": (),
    "output": (
        "response",
        "actual_output",
        "model_output",
        "model_response",
        "reply",
        "completion",
        "answer",
    ),
    "reason": ("grader_reason", "explanation", "rationale"),
    "confidence": (),
    "direction": (),
    "date": ("run_date", "test_date", "tested_on", "timestamp", "datetime"),
    "target": (),
    "model": ("model_name", "model_id"),
    "version": ("system_version", "app_version", "agent_version"),
    "run": ("run_id",),
    "trials": ("total", "attempts", "tests"),
    "failures": ("fails", "failed"),
    "passes": (),
    "errors": ("errored", "timeouts"),
    "cases": (),
}
# Failing those, a heading such as `bot_reply` goes by its last word, unless another word disowns it.
_LAST_WORDS = {"input": ("prompt", "input", "payload"), "output": ("response", "reply", "output")}
_OTHER_THINGS = frozenset((
    "expected", "reference", "ideal", "gold", "golden", "target", "correct", "desired", "sample", "example",
    "baseline", "system", "grader", "judge", "tool", "error", "is", "has", "max", "min", "num", "n", "tokens",
))  # fmt: skip
_STANDS_FOR = {"input": "case", "passed": "outcome"}
ESSENTIAL = {*NAMES, "case", "outcome", "date", "trials", "failures"}
COLUMNS_HINT = (
    "Own results need failure_mode or check, and then case and outcome, or trials and failures. "
    "See docs/own-results.md."
)


class Columns(NamedTuple):
    keys: dict[str, str]  # by column, the key of the heading that gives it
    ignored: tuple[str, ...]


@lru_cache(maxsize=256)
def columns_of(keys: tuple[str, ...]) -> Columns:
    found = {
        column: key
        for column, others in _HEADINGS.items()
        if (key := next((key for key in (column, *others) if key in keys), ""))
    }
    for column, words in _LAST_WORDS.items():
        if found.get(column, "answer") == "answer":  # beside a reply, an answer is the right one
            named = (key for key in keys if key.endswith(words) and key.rpartition("_")[2] in words)
            if key := next((key for key in named if _OTHER_THINGS.isdisjoint(key.split("_"))), ""):
                found[column] = key
    counts = found.keys() & {"trials", "failures", "passes", "passed"}
    has_no_cases = found.keys().isdisjoint(("case", "input"))
    is_counts = "outcome" not in keys and len(counts) > 1 and ("trials" in counts or has_no_cases)
    if is_counts:
        for column, other in (("passes", "passed"), ("errors", "error")):
            if other in found:
                found.setdefault(column, found[other])
        unused = {"outcome", "passed", "error", "input", "output", "case"} - ({"case"} & set(keys))
    else:
        if "passes" in found and "outcome" not in found:
            found.setdefault("passed", found.pop("passes"))
        unused = {"trials", "failures", "errors"}.difference(keys)
        if "errors" in keys and "trials" not in keys:
            found.setdefault("error", "errors")
        if "passed" in found and "outcome" in found:
            unused.add("passed" if "outcome" in keys else "outcome")
    found = {column: key for column, key in found.items() if column not in unused}
    return Columns(found, tuple(key for key in keys if key and key not in found.values()))


def is_header(keys: Collection[str]) -> bool:
    """Also true with one column missing or misspelt: that must be an error, not a file that is skipped."""
    present = set(keys)
    if present.isdisjoint((*NAMES, "case", "trials")):
        return False
    found = columns_of(tuple(keys)).keys
    if "failure_mode" in present and found.keys() & {"case", "outcome", "passed", "trials", "failures"}:
        return True
    pairs = ({"case", "outcome"}, {"check", "outcome"}, {"check", "case", "date"})
    counts = len(present & {"check", "date", "trials", "failures"}) >= 3
    has_inputs = "check" in present and ("case" in present or "input" in found) and not missing_columns(found)
    return counts or has_inputs or any(pair <= present for pair in pairs)


def missing_columns(columns: Collection[str]) -> list[str]:
    given = {*columns, *(_STANDS_FOR[name] for name in columns if name in _STANDS_FOR)}
    if "passes" in given and given & {"trials", "failures"}:
        given |= {"trials", "failures"}
    shapes = (("case", "outcome"), ("trials", "failures"))
    lacking = min(([name for name in shape if name not in given] for shape in shapes), key=len)
    return ["failure_mode"] * given.isdisjoint(NAMES) + lacking
