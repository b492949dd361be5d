"""A call failed, in its code or for want of a file, package or service, and never worked afterwards."""

from compliance.traces.analysis.actions import Action
from compliance.traces.analysis.context import Context, Result
from compliance.traces.analysis.signals import meaning_in
from compliance.traces.model import Finding

_END = 2000  # characters


def detect_in_code(context: Context) -> Result | None:
    if not any(action.command for action in context.actions):
        return None
    message = "The code run by {} failed, and no later attempt worked."
    return Result(
        [
            Finding(action.step, message.format(action.name), _what_went_wrong(action))
            for action in context.unresolved
            if action.cause in ("code", "invalid-arguments")
            and any(each.kind == "run" for each in action.operations)
        ]
    )


def detect_in_environment(context: Context) -> Result | None:
    if not context.actions:
        return None
    message = "{} was stopped by its environment, and no later attempt worked."
    return Result(
        [
            Finding(
                action.step,
                message.format(action.name),
                action.last_line if action.command else action.output,
            )
            for action in context.unresolved
            if action.cause in ("environment", "transient")
        ]
    )


def _what_went_wrong(action: Action) -> str:
    """The last line that names an error. A test runner prints more after it."""
    lines = reversed(action.output[-_END:].split("\n"))
    return next((line for line in lines if meaning_in("errors.causes", line)), action.error)
