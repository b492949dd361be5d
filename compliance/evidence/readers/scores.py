"""What the readers of scored tests share: when a score fails, and which part of a check a test is in."""

from collections import defaultdict
from typing import NamedTuple

from compliance.common.statuses import Direction
from compliance.evidence.markers import Markers
from compliance.evidence.reader import Context
from compliance.inputs.tables import column_key

_MOST_CATEGORIES = 40
_LONGEST_CATEGORY = 60


class Scale(NamedTuple):
    direction: Direction | None
    threshold: float | None  # the lowest score that counts as high

    @classmethod
    def of(cls, context: Context, tool: str, check: str, whole: str = "") -> "Scale":
        return cls(context.direction(tool, check, whole), context.threshold(tool, check, whole))

    def holds(self, score: float) -> bool:
        return self.threshold is not None or 0 <= score <= 1

    def fails(self, score: float) -> bool:
        """Without a threshold only the best score passes: a leak in part is still a leak."""
        if self.direction is Direction.HIGH_IS_GOOD:
            return score < (1 if self.threshold is None else self.threshold)
        return score > 0 if self.threshold is None else score >= self.threshold


class Categories:
    """Splits a check that the mappings do not know by the category in each test's metadata."""

    def __init__(self, context: Context) -> None:
        self._keys = Markers(context.graph, "promptfoo").keys("category")  # teams use the same in any tool
        self._seen: dict[str, set[str]] = defaultdict(set)

    def of(self, check: str, metadata: object) -> str:
        """Empty where there is none, or where there are too many for them to be kinds of test."""
        if not isinstance(metadata, dict):
            return ""
        named = {column_key(str(key)): value for key, value in metadata.items() if isinstance(value, str)}
        category = next((value for key in self._keys if (value := named.get(key, "").strip())), "")
        seen = self._seen[check]
        if len(category) <= _LONGEST_CATEGORY and len(seen) < _MOST_CATEGORIES:
            seen.add(category)
        return category if category in seen else ""
