"""Reading the markers of mappings/checks/: how a tool's record says something such as "no verdict"."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from compliance.graph.graph import Graph
from compliance.graph.model import Marker

_SEARCHED = 2000  # characters of a value

# Each step of a key: its name, and the key from there on, as a dict may hold a name with dots in it.
_Path = tuple[tuple[str, str], ...]


class _Test(NamedTuple):
    """A marker made ready, as it is put to every record."""

    marker: Marker
    path: _Path
    values: frozenset[str]
    search: Callable[[str], object] | None


class Markers:
    """Those of a tool's whole file, and of one check where it is named."""

    def __init__(self, graph: Graph, tool: str, check: str = "") -> None:
        holders = [file.markers for file in graph.knowledge.checks if file.tool == tool]
        if check and (group := graph.check(tool, check)):
            holders.append(group.markers)
        self._by_meaning: dict[str, list[_Test]] = {}
        for holder in holders:
            for meaning, markers in holder.items():
                self._by_meaning.setdefault(meaning, []).extend(map(_test_of, markers))

    def find(self, meaning: str, record: object) -> Marker | None:
        """The first marker of this meaning that the record bears. A record is made of dicts or objects."""
        last_path: _Path | None = None
        found: Sequence[object] = ()
        for marker, path, values, search in self._by_meaning.get(meaning, ()):
            if path is not last_path:  # several in a row often look at one key
                last_path, found = path, _follow(record, path)
            if marker.absent:
                if not found:
                    return marker
                continue
            for value in found:
                if values or search:
                    text = (value if type(value) is str else _spelt(value))[:_SEARCHED]
                    if (values and text.casefold() in values) or (search and search(text)):
                        return marker
                elif value:
                    return marker
        return None

    def keys(self, meaning: str) -> list[str]:
        return [test.marker.key for test in self._by_meaning.get(meaning, ())]


def values_at(record: object, key: str) -> list[object]:
    """Those that are not empty. A key is a path with dots, in which `*` stands for any name.

    A list stands for each of its items.
    """
    return list(_follow(record, _path_of(key)))


def _follow(record: Any, path: _Path) -> Sequence[object]:
    done = 0
    for name, rest in path:
        kind = type(record)
        if issubclass(kind, dict):
            if rest in record:
                record, done = record[rest], len(path)
                break
            record = list(record.values()) if name == "*" else record.get(name)
        elif kind is list or kind is tuple:
            break
        else:
            record = None if kind is str else getattr(record, name, None)
        if record is None:
            return ()
        done += 1
    kind = type(record)
    if kind is list or kind is tuple:
        return [value for item in record for value in _follow(item, path[done:])]
    return (record,) if record or record not in (None, "", {}) else ()


@cache
def _path_of(key: str) -> _Path:
    names = key.split(".") if key else []
    return tuple((name, ".".join(names[index:])) for index, name in enumerate(names))


@cache
def _test_of(marker: Marker) -> _Test:
    values = frozenset(value.casefold() for value in marker.values)
    return _Test(
        marker, _path_of(marker.key), values, re.compile(marker.pattern).search if marker.pattern else None
    )


def _spelt(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
