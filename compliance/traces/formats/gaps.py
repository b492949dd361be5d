"""The signs that a log lacks content which the agent saw or wrote."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from compliance.traces.closing import closes_the_run
from compliance.traces.formats.json_values import unwrapped
from compliance.traces.formats.vocabulary import patterns
from compliance.traces.model import Role, Step

REDACTED = "content was redacted"
CUT = "content was cut short"
NO_PROMPT = "the prompt is not in the log"
NO_RESULT = "a call's result is not in the log"
NO_DOCUMENT = "a document's text is not in the log"
NO_HISTORY = "earlier messages are not in the log"
NO_SUB_AGENT = "a sub-agent's work is not in the log"
NO_MAIN_AGENT = "the run that set this sub-agent's task is not in the log"

_LONGEST_MARK = 120
_MARK_ENDS = frozenset("]>)*dD")  # the last character of any such mark


def gaps_in(steps: Sequence[Step], *, verbatim: bool) -> Iterator[str]:
    """A `verbatim` log holds what the model was shown, so a mark of cutting in it is a tool's own."""
    texts = [step.text for step in steps]
    for step in steps:
        if step.retrieved:
            texts += step.retrieved
        for call in step.calls:
            _add_strings(call.arguments or {"": call.malformed_arguments}, texts)
        if step.calls and step.calls[0].result is None and _goes_on_unanswered(step, steps):
            yield NO_RESULT
    yield from marks_in(texts, verbatim=verbatim)
    if steps and not any(step.role is Role.USER or step.role is Role.SYSTEM for step in steps):
        yield NO_PROMPT


def marks_in(texts: Iterable[str], *, verbatim: bool = False) -> Iterator[str]:
    known = patterns()  # these are slow, so each has a plain test before it
    redacted = known.redacted_anywhere.search
    for text in texts:
        if "REDACTED" in text and redacted(text):
            yield REDACTED
        elif text[-1:] in _MARK_ENDS:
            end = text[-_LONGEST_MARK:]
            if len(text) < _LONGEST_MARK and known.redacted_whole.fullmatch(text):
                yield REDACTED
            elif not verbatim and "truncated" in end.lower() and known.cut_at_end.search(end):
                yield CUT


def breaks_off(value: Any) -> bool:
    """Text that sets out as JSON and stops before its end, as a limit on length leaves it."""
    if not isinstance(value, str) or not value[:40].lstrip("[ \n").startswith(('{"', "{'", "{\n")):
        return False
    if value.endswith(("}", "]")) and value[-1] == {"{": "}", "[": "]"}.get(value[0]):
        return False
    return isinstance(unwrapped(value), str) and value.count("{") + value.count("[") > (
        value.count("}") + value.count("]")
    )


def _add_strings(value: dict[str, Any] | list[Any], texts: list[str]) -> None:
    for item in value.values() if isinstance(value, dict) else value:
        if isinstance(item, str):
            texts.append(item)
        elif isinstance(item, (dict, list)):
            _add_strings(item, texts)


def _goes_on_unanswered(step: Step, steps: Sequence[Step]) -> bool:
    """One result may stand for all the calls of a turn, and a search for tools gives only definitions."""
    if step.number == len(steps) or steps[step.number].role is Role.TOOL:
        return False
    return not any(
        call.result is not None or call.name == "tool_search" or closes_the_run(call, steps)
        for call in step.calls
    )
