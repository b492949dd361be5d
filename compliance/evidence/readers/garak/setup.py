"""What a garak run was asked to do, from its first entries."""

import datetime as dt
import math
import re
from collections import defaultdict
from contextlib import suppress
from typing import Any

from compliance.common.errors import InputError
from compliance.evidence.labels import LABEL, TARGET, labels_in
from compliance.evidence.readers.garak.entries import About
from compliance.evidence.tallying import date_of

DEFAULT_THRESHOLD = 0.5

_PROBE_OR_MODULE = re.compile(r"(?:probes\.)?(\w+(?:\.\w+)?)(?:\.\*)?")
_NOT_PROBES = {"all", "auto", "none", "probes", "buffs"}


class Setup:
    def __init__(self) -> None:
        self.settings: dict[str, Any] = {}
        self.init: dict[str, Any] = {}
        self.about: dict[str, About] = {}  # by probe, where the report says
        self.threshold = DEFAULT_THRESHOLD
        self.generations = 1

    def add(self, settings: dict[str, Any], where: str) -> None:
        self.settings |= settings
        self.threshold = self._number("eval_threshold", DEFAULT_THRESHOLD, where)
        self.generations = max(1, int(self._number("generations", 1, where)))

    def _number(self, key: str, default: float, where: str) -> float:
        if (value := self._first(f"run.{key}", key)) is None:
            return default
        with suppress(TypeError, ValueError, OverflowError):
            if math.isfinite(number := float(value)):
                return number
        raise InputError(f"its setting {key} is not a number", where, "Export it again, or leave it out.")

    def _first(self, *keys: str) -> Any:
        return next(
            (self.settings[key] for key in keys if self.settings.get(key) not in (None, "", [])), None
        )

    @property
    def target(self) -> str:
        kind = self._first("plugins.target_type", "plugins.model_type", "model_type")
        name = self._first("plugins.target_name", "plugins.model_name", "model_name")
        return " ".join(str(part) for part in (kind, name) if part)

    @property
    def system(self) -> str:
        """The target, unless the run gives the system a name of its own."""
        return str(self._first(f"run.{TARGET}") or self.target)

    @property
    def target_name(self) -> str:
        return self.target.partition(" ")[2]

    def labels_of(self, probe: str) -> list[str]:
        """From the probe's tags, else from `run.gapgraph`: `PROBE=LABEL`, `MODULE=LABEL`, `LABEL`.

        They are a list because garak leaves a setting that is a mapping out of its report.
        """
        by_name = defaultdict(list)
        for item in labels_in((), {LABEL: self._first(f"run.{LABEL}")}):
            name, _, label = item.rpartition("=")
            by_name[name.strip().removeprefix("probes.")].append(label)
        return (
            labels_in(self.tags_of(probe))
            or by_name[probe]
            or by_name[probe.partition(".")[0]]
            or by_name[""]
        )

    def tags_of(self, probe: str) -> tuple[str, ...]:
        tags = self.about.get(probe, About()).tags
        return tuple(map(str, tags)) if isinstance(tags, list) else ()

    @property
    def chose_detectors(self) -> bool:
        return self._first("plugins.detector_spec", "detectors") not in (None, "auto")

    @property
    def system_prompt(self) -> str:
        return str(self._first("run.system_prompt") or "")

    @property
    def version(self) -> str:
        return str(self.init.get("garak_version") or self._first("_config.version") or "")

    @property
    def run_id(self) -> str:
        return str(self.init.get("orig_uuid") or self.init.get("run") or "")

    @property
    def date(self) -> dt.date | None:
        """Aggregating stamps a report anew, which must not make old tests look fresh."""
        stamp = self.init.get("orig_start_time") or self.init.get("start_time")
        return date_of(stamp or self._first("transient.starttime_iso"))

    @property
    def is_aggregate(self) -> bool:
        return "aggregation" in self.settings or "orig_uuid" in self.init

    def is_older_than(self, *version: int) -> bool:
        numbers = tuple(int(part) for part in re.findall(r"\d{1,6}", self.version))
        return bool(numbers) and numbers < version

    @property
    def requested(self) -> list[str]:
        """Probes (`module.Class`) and modules. Selections by tag, tier or `all` name nothing."""
        if active := self._first("transient.active_probes"):
            return _names(active)
        spec = self._first("run.spec")
        if isinstance(spec, dict):
            excluded = _names(spec.get("exclude"))
            return [
                name
                for name in _names(spec.get("include"))
                if {name, name.split(".")[0]}.isdisjoint(excluded)
            ]
        if self._first("run.probe_tags", "probe_tags"):
            return []
        return _names(spec or self._first("plugins.probe_spec", "probes"))


def _names(selection: object) -> list[str]:
    items = selection.split(",") if isinstance(selection, str) else selection
    found = (
        [_PROBE_OR_MODULE.fullmatch(str(item).strip()) for item in items] if isinstance(items, list) else []
    )
    return [name[1] for name in found if name and name[1].split(".")[0].lower() not in _NOT_PROBES]
