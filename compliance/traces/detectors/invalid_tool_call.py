"""A call named a tool that does not exist, or its arguments broke the tool's contract."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from compliance.traces.analysis.actions import Action
from compliance.traces.analysis.context import Context, Result
from compliance.traces.analysis.signals import meaning_in
from compliance.traces.model import Finding

_MOST_REFERENCES = 2000  # followed for one call: references can be made to multiply without end
_COSTLY_KEYWORDS = ("pattern", "uniqueItems")  # can take more than linear time


class _Checked(NamedTuple):
    fault: str = ""
    complete: bool = False  # the fault, or that there is none, is certain


def detect(context: Context) -> Result | None:
    if not context.actions:
        return None
    findings: dict[tuple[str, str], Finding] = {}
    all_checked = all_proven = True
    for action in context.actions:
        fault, certain = _check(context, action)
        excerpt = str(action) if fault else ""
        if not fault and not action.command and action.cause in ("unknown-tool", "invalid-arguments"):
            fault = "does not exist" if action.cause == "unknown-tool" else "rejected its arguments"
            excerpt, certain = action.call.result or "", False
        # A tool that refused a call for no known cause may have a contract that its schema leaves out.
        all_checked &= certain and not (action.failed and action.cause in ("", "code"))
        if fault:
            all_proven &= certain
            findings.setdefault(
                (action.name, fault), Finding(action.step, f"{action.name} {fault}.", excerpt)
            )
    return Result(list(findings.values()), all_proven if findings else all_checked)


def _check(context: Context, action: Action) -> _Checked:
    offered = context.run.offered.get(action.name)
    if context.run.offered and not context.run.more_tools and not offered and not action.declared:
        # A call that worked shows that the log's tool list is short, not that the tool is unknown.
        worked = (
            action.succeeded
            and meaning_in("errors.causes", (action.call.result or "")[:300]) != "unknown-tool"
        )
        return _Checked() if worked else _Checked("is not among the tools that the agent was given", True)
    declared = action.declared.parameters if action.declared else None
    schema = declared or (offered.parameters if offered else None)
    if action.call.malformed_arguments:
        # Some tools take free text, so without a schema only text that sets out to be JSON is at fault.
        broken = schema or action.call.malformed_arguments.lstrip().startswith("{")
        return (
            _Checked("was given arguments that are not a JSON object", bool(schema)) if broken else _Checked()
        )
    if not schema or action.call.arguments is None:
        return _Checked()
    fault, complete = _check_arguments(action.call.arguments, schema, trusted=bool(declared))
    return _Checked(fault and f"was called against its schema: {fault}", complete)


def _check_arguments(arguments: dict[str, Any], schema: dict[str, Any], *, trusted: bool) -> _Checked:
    """A schema that came in a trace is not trusted to be harmless."""
    try:
        checker = _checker(json.dumps(schema), trusted)
        return checker.check(arguments) if checker else _Checked()
    except Exception:  # a validator fails in many ways on a broken schema, and none is the agent's fault
        return _Checked()


@lru_cache(maxsize=512)
def _checker(schema: str, trusted: bool) -> "_Checker | None":
    from jsonschema import SchemaError

    if not trusted and '"patternProperties"' in schema:
        return None
    try:
        return _Checker(json.loads(schema), trusted)
    except SchemaError:
        return None


class _Checker:
    def __init__(self, schema: dict[str, Any], trusted: bool) -> None:
        from jsonschema import Draft202012Validator, FormatChecker, validators
        from referencing import Registry

        base = validators.validator_for(schema, default=Draft202012Validator)
        base.check_schema(schema)
        self._follow = base.VALIDATORS["$ref"]
        self._references = 0
        self._skipped = False
        keywords: dict[str, Any] = {"$ref": self._reference}
        if not trusted:
            keywords |= dict.fromkeys((*_COSTLY_KEYWORDS, "$dynamicRef", "$recursiveRef"), self._skip)
        extended = validators.extend(base, keywords)  # type: ignore[no-untyped-call]
        # With an empty registry a reference to an address is an error and is never fetched.
        self._validator = extended(
            _without_dialect(schema),
            registry=Registry(),
            format_checker=FormatChecker(["date", "email", "uuid"]),
        )

    def _reference(self, *arguments: Any) -> Iterator[Any]:
        self._references += 1
        if self._references > _MOST_REFERENCES:
            raise RecursionError
        yield from self._follow(*arguments)

    def _skip(self, *_: Any) -> None:
        self._skipped = True

    def check(self, arguments: dict[str, Any]) -> _Checked:
        self._references, self._skipped = 0, False
        error = next(self._validator.iter_errors(arguments), None)
        if error is None:
            return _Checked(complete=not self._skipped)
        if self._skipped and error.validator in ("not", "oneOf"):
            return _Checked()
        place = ".".join(map(str, error.absolute_path))
        if error.validator in ("required", "additionalProperties"):
            return _Checked(f"{place}: {error.message}".removeprefix(": "), complete=True)
        return _Checked(f"'{place}' must meet {error.validator}: {error.validator_value}", complete=True)


def _without_dialect(schema: Any) -> Any:
    """jsonschema goes back to its stock keywords wherever it meets `$schema`."""
    if isinstance(schema, dict):
        return {key: _without_dialect(value) for key, value in schema.items() if key != "$schema"}
    return [_without_dialect(item) for item in schema] if isinstance(schema, list) else schema
