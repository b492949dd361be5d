"""Reading YAML: scalars stay text until a schema asks otherwise, and errors name their line."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

import msgspec
import yaml

from compliance.common.decoding import decode_exactly
from compliance.common.errors import InputError, Problem, did_you_mean, raise_all, refuse_newer_format
from compliance.common.files import read_whole
from compliance.common.schemas import schema_of

if TYPE_CHECKING:
    from jsonschema import ValidationError

MAX_BYTES = 16 << 20
MAX_DEPTH = 40
MOST_VALUES = 2_000_000

Shape = TypeVar("Shape")
Place = tuple[str | int, ...]
Schema = Mapping[str, Any]

_schema_of = cache(schema_of)
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NULLS = {"", "~", "null", "Null", "NULL"}
_NUMBER = re.compile(r"([-+]?(?:\d{1,18}(?:\.\d*)?|\.\d+)) ?(%?)")
_YEAR_FIRST_DATE = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]\d.*)?")
_TYPE_NAMES = {
    "object": "keys with values",
    "array": "a list",
    "string": "text",
    "boolean": "yes or no",
    "integer": "a whole number",
    "number": "a number, with a point for decimals",
}


class Document(NamedTuple):
    name: str
    data: Any
    lines: dict[Place, int]

    def where(self, *place: str | int) -> str:
        while place and place not in self.lines:
            place = place[:-1]
        return f"{self.name}:{self.lines.get(place, 1)}"

    def refuse_newer_format(self, newest: int) -> None:
        """Call it before `convert`, which would complain of a later format's new keys instead."""
        version = str(self.data.get("schema_version")) if isinstance(self.data, dict) else ""
        if version.isdecimal():
            refuse_newer_format(int(version[:18]), newest, self.where("schema_version"))


def load_yaml(path: Path) -> Document:
    """Every scalar is text, until `convert` gives it a type."""
    return parse_yaml(read_whole(path, MAX_BYTES), str(path))


def parse_yaml(content: bytes, name: str, way_out: str = "") -> Document:
    """`way_out` is the advice for a file that a program wrote. Only such a file may use aliases."""
    if (decoded := decode_exactly(content)) is None:
        raise InputError("is not a text file", name, "Save it as UTF-8.")
    return _Builder(name, way_out).build(decoded[2])


def load_as(path: Path, shape: type[Shape]) -> Shape:
    return convert(load_yaml(path), shape)


def convert(document: Document, shape: type[Shape]) -> Shape:
    """Raises every fault with its line. The slow validator is only needed to list them."""
    schema = _schema_of(cast(Any, shape))
    typed = document._replace(data=_typed({} if document.data is None else document.data, schema, schema))
    try:
        return msgspec.convert(typed.data, shape)
    except msgspec.ValidationError as error:
        from jsonschema import Draft202012Validator as Validator

        faults = Validator(schema, format_checker=Validator.FORMAT_CHECKER).iter_errors(typed.data)
        ordered = sorted(faults, key=lambda fault: typed.lines.get(tuple(fault.absolute_path), 0))
        raise_all(problem for fault in ordered for problem in _problems(fault, typed))
        raise InputError(str(error), document.where()) from error


class _Builder:
    """Builds from parser events, so that aliases and deep nesting are refused before they cost anything."""

    def __init__(self, name: str, way_out: str) -> None:
        self.name, self.way_out = name, way_out
        self.values = 0
        self.anchors: dict[str, tuple[Any, int]] = {}  # each with the number of values in it
        self.lines: dict[Place, int] = {}
        self.repeats: list[Problem] = []

    def build(self, text: str) -> Document:
        data = None
        try:
            self.events: Iterator[Any] = yaml.parse(text, _LOADER)
            starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
            for count, start in enumerate(starts):
                if count:
                    raise InputError("holds a second document", self._at(start), "Remove the `---` line.")
                data = self._value(next(self.events), ())
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            raise InputError(
                f"is not valid YAML: {getattr(error, 'problem', None) or getattr(error, 'reason', error)}",
                f"{self.name}:{mark.line + 1}" if mark else self.name,
                self.way_out or "Indent with spaces, and quote text that holds ': ' or starts with a symbol.",
            ) from error
        raise_all(self.repeats)
        return Document(self.name, data, self.lines)

    def _at(self, event: Any) -> str:
        return f"{self.name}:{event.start_mark.line + 1}"

    def _value(self, event: Any, place: Place) -> Any:
        self.lines.setdefault(place, event.start_mark.line + 1)
        if not isinstance(event, yaml.AliasEvent):
            before, value = self.values, self._written_out(event, place)
            self.values += 1
            if event.anchor:
                self.anchors[event.anchor] = value, self.values - before
            return value
        if not self.way_out or event.anchor not in self.anchors:
            raise InputError("YAML aliases are not allowed", self._at(event), "Write the value out.")
        value, size = self.anchors[event.anchor]
        self.values += size
        if self.values > MOST_VALUES:
            raise InputError(f"expands to more than {MOST_VALUES:,} values", self.name, self.way_out)
        return value

    def _written_out(self, event: Any, place: Place) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            return None if not event.style and event.value in _NULLS else event.value
        if len(place) >= MAX_DEPTH:
            raise InputError(f"is nested more than {MAX_DEPTH} levels deep", self._at(event))
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._value(item, (*place, index)) for index, item in enumerate(self._children())]
        return self._mapping(place)

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self._children():
            if not isinstance(key, yaml.ScalarEvent):
                raise InputError("a key must be plain text", self._at(key), "Put the value in quotes.")
            child = (*place, key.value)
            if key.value in mapping:
                hint = f"It is first given on line {self.lines[child]}; merge the two."
                self.repeats.append(Problem(f"key {key.value!r} is repeated", self._at(key), hint))
            self.lines.setdefault(child, int(self._at(key).rpartition(":")[2]))
            mapping[key.value] = self._value(next(self.events), child)
        return mapping


def _resolved(schema: Schema, root: Schema) -> Schema:
    if "$ref" in schema:
        return _resolved(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    options = [option for option in schema.get("anyOf", ()) if option.get("type") != "null"]
    return _resolved(options[0], root) if len(options) == 1 else schema


def _typed(value: Any, schema: Schema, root: Schema) -> Any:
    schema = _resolved(schema, root)
    if schema.get("type") == "array" and isinstance(value, str):
        value = [value]
    if isinstance(value, list):
        return [_typed(item, schema.get("items") or {}, root) for item in value]
    if isinstance(value, dict):
        known, extra = schema.get("properties", {}), schema.get("additionalProperties")
        return {
            key: _typed(item, known.get(key, extra if isinstance(extra, dict) else {}), root)
            for key, item in value.items()
            if item is not None or key not in known
        }
    return _scalar(value, schema) if isinstance(value, str) else value


def _scalar(text: str, schema: Schema) -> Any:
    kind = schema.get("type")
    if kind == "boolean":
        return _BOOLEANS.get(text.casefold(), text)
    if kind in ("integer", "number") and (number := _NUMBER.fullmatch(text)):
        value = float(f"{number[1]}e-2" if number[2] else number[1])
        return int(value) if value.is_integer() else value
    if schema.get("format") == "date" and (date := _YEAR_FIRST_DATE.fullmatch(text)):
        return f"{date[1]}-{date[2]:0>2}-{date[3]:0>2}"
    spelt = text.casefold().replace("_", "-")
    return next((choice for choice in schema.get("enum", ()) if str(choice).casefold() == spelt), text)


def _problems(error: "ValidationError", document: Document) -> Iterator[Problem]:
    place = tuple(error.absolute_path)
    if deeper := [cause for cause in error.context or () if cause.validator_value != "null"]:
        yield from _problems(deeper[0], document)
    elif error.validator == "additionalProperties" and isinstance(error.schema, Mapping):
        known = error.schema.get("properties", {})
        for key in (key for key in cast(Any, error.instance) if key not in known):
            hint = did_you_mean(key, known, f"Known keys: {', '.join(known)}.")
            yield Problem(f"unknown key {key!r}", document.where(*place, key), hint)
    else:
        name = ".".join(part for part in place if isinstance(part, str)) or "the file"
        message, hint = _fault(error)
        yield Problem(f"{name} {message}", document.where(*place), hint)


def _fault(error: "ValidationError") -> tuple[str, str]:
    found = repr(error.instance)[:60]
    wanted: Any = error.validator_value
    match error.validator:
        case "required":
            return (
                f"lacks {', '.join(repr(key) for key in wanted if key not in cast(Any, error.instance))}",
                "",
            )
        case "enum":
            return f"cannot be {found}", f"Choose one of: {', '.join(map(str, wanted))}."
        case "format":
            return f"is not a date: {found}", "Write it year first, as in 2027-03-31."
        case "type":
            return f"must be {_TYPE_NAMES.get(str(wanted), wanted)}, not {found}", ""
        case "minLength" | "minItems":
            return "must not be empty", ""
        case "pattern" if not str(error.instance).strip():
            return "must not be empty", ""
        case "exclusiveMaximum" | "maximum" if wanted == 1:
            return f"must be a share below 1, not {found}", "Write 5% or 0.05."
        case _:
            return f"is not valid: {error.message[:200]}", ""
