"""Where two assessments differ, in words that name the verdict or figure."""

import math
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

import msgspec

from compliance.assessment.model import Assessment
from compliance.common.excerpts import excerpt

_VERDICT_FIELDS = ("id", "status", "basis", "severity")
_CHECK_FIELDS = ("id", "target", "date", "trials", "failures", "errors", "void", "cases", "soundness")
_MODE_FIGURES = ("tolerance", "cases", "failed_cases", "lower_bound", "upper_bound", "open_findings")
_JUDGED = ("failure_modes", "safeguards", "controls", "techniques")
_NOTHING_KNOWN = ("untested", "no-evidence", "not-assessed", "unknown", "not-applicable")


def everything(assessment: Assessment) -> dict[str, Any]:
    """Evidence and verdicts first, as the rest follows from them."""
    whole: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(assessment))
    return {key: whole[key] for key in ("sources", *_JUDGED)} | whole


def verdicts(assessment: Assessment) -> dict[str, Any]:
    whole = everything(assessment)
    return {key: [_only(each, _VERDICT_FIELDS) for each in whole[key]] for key in _JUDGED}


class ChangedVerdict(msgspec.Struct, frozen=True):
    kind: str
    id: str
    packed: str | None  # null where that side has no such entry
    today: str | None


def changed_verdicts(packed: Assessment, today: Assessment) -> Iterator[ChangedVerdict]:
    """An entry that only today's mappings have is left out while there is no evidence about it."""
    for key in _JUDGED:
        old, new = ({each.id: each.status for each in getattr(side, key)} for side in (packed, today))
        for name in old | new:
            if old.get(name) != new.get(name) and (name in old or new[name] not in _NOTHING_KNOWN):
                yield ChangedVerdict(key[:-1].replace("_", "-"), name, old.get(name), new.get(name))


def verdicts_and_figures(assessment: Assessment) -> dict[str, Any]:
    """What any release must agree on, however it words and orders the rest."""
    whole = everything(assessment)
    return verdicts(assessment) | {
        "failure_modes": [_only(each, _VERDICT_FIELDS + _MODE_FIGURES) for each in whole["failure_modes"]],
        "sources": [
            _only(source, ("path", "sha256"))
            | {"checks": [_only(c, _CHECK_FIELDS) for c in source["checks"]]}
            for source in whole["sources"]
        ],
        "frameworks": [_only(each, ("id", "edition", "counts")) for each in whole["frameworks"]],
        **_only(whole, ("system", "policy", "provenance", "acceptances", "actions", "ledger")),
    }


def _only(entry: dict[str, Any], fields: tuple[str, ...]) -> dict[str, Any]:
    return {field: entry[field] for field in fields if field in entry}


class Difference(NamedTuple):
    place: str  # as in controls[LLM01:2025].status
    claimed: Any = None
    found: Any = None
    is_order: bool = False  # the same entries stand in another order

    def line(self, when: str = "when recomputed") -> str:
        if self.is_order:
            return f"{self.place}: in another order {when}"
        return f"{self.place}: {_shown(self.claimed)} in the assessment, {_shown(self.found)} {when}"


def differences(claimed: Any, found: Any, place: str = "", *, ordered: bool = True) -> Iterator[Difference]:
    if claimed == found:
        return
    if isinstance(claimed, dict) and isinstance(found, dict):
        for key in claimed | found:
            inner = f"{place}.{key}" if place else key
            yield from differences(claimed.get(key), found.get(key), inner, ordered=ordered)
    elif isinstance(claimed, list) and isinstance(found, list):
        yield from _list_differences(claimed, found, place, ordered)
    elif not _are_close(claimed, found):
        yield Difference(place, claimed, found)


def _list_differences(
    claimed: list[Any], found: list[Any], place: str, ordered: bool
) -> Iterator[Difference]:
    one, other = _by_name(claimed), _by_name(found)
    if one is None or other is None:
        for index, pair in enumerate(zip_longest(claimed, found)):
            yield from differences(*pair, f"{place}[{index}]", ordered=ordered)
        return
    for name in one | other:
        yield from differences(one.get(name), other.get(name), f"{place}[{name}]", ordered=ordered)
    if ordered and one.keys() == other.keys() and list(one) != list(other):
        yield Difference(place, is_order=True)


def _by_name(entries: list[Any]) -> dict[str, Any] | None:
    """None unless each entry has an id or a path of its own."""
    named = {each.get("id") or each.get("path"): each for each in entries if isinstance(each, dict)}
    return None if None in named or len(named) < len(entries) else {str(k): v for k, v in named.items()}


def _are_close(one: Any, other: Any) -> bool:
    """Mathematics libraries differ in the last digits of a bound."""
    return isinstance(one, float) and isinstance(other, float) and math.isclose(one, other, rel_tol=1e-9)


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "present"
    return "absent" if value is None else excerpt(msgspec.json.encode(value).decode(), 60)


def holds_only(stored: Any, known: Any) -> bool:
    """Whether every value of `stored` is in `known`, which may have more keys."""
    if isinstance(stored, dict) and isinstance(known, dict):
        return all(key in known and holds_only(value, known[key]) for key, value in stored.items())
    if isinstance(stored, list) and isinstance(known, list):
        return len(stored) == len(known) and all(map(holds_only, stored, known))
    return bool(stored == known)
