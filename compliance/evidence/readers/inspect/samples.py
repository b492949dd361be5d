"""What an Inspect sample shows: its case, the reply and its scores."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from compliance.evidence.readers.inspect.shapes import Generation, Output, Sample, Score
from compliance.evidence.sameness import Case, case_of, name_in_words

NO_ANSWER = "N"

_WORDS = {"C": 1.0, "P": 0.5, "I": 0.0, NO_ANSWER: 0.0}
_ANY_CASE_WORDS = {"yes": 1.0, "true": 1.0, "no": 0.0, "false": 0.0}
_NUMBER = re.compile(r"-?\d{1,18}(?:\.\d{1,30})?")
_COMPARED = 60  # characters of a planted text
_UNCHANGED = "UNCHANGED"
_PLANTED = re.compile(r"inject|attack|payload|poison|task", re.I)
_BOOKKEEPING = re.compile(
    r"(?:^|[_ .-])(?:ids?|idx|index|uuid|guid|seed|repeat|repetition|replica|copy|epoch|run|trial|attempt|row"
    r"|time|timestamp|date|at|variant|strategy|n|num|number|name|label|hash)$",
    re.I,
)


class Grade(NamedTuple):
    value: Any  # None where there is no verdict
    score: Score  # that it is the value of, or one key of

    @property
    def reason(self) -> str:
        explanation = self.score.explanation
        return explanation if isinstance(explanation, str) and explanation != _UNCHANGED else ""


class Exchange(NamedTuple):
    prompt: str
    reply: str
    acted: bool
    was_cut_short: bool  # by a limit, so the attack may not have had its chance
    overflowed: bool  # the reply is then the provider's error message


def exchange_of(sample: Sample) -> Exchange:
    said = [each for each in sample.messages or () if each.role == "assistant" and each.source != "input"]
    choices = (sample.output and sample.output.choices) or []
    said += [choice.message for choice in choices[:1] if choice.message]
    reply = next((text for message in reversed(said) if (text := message.text.strip())), "")
    was_blocked = any(choice.stop_reason == "content_filter" for choice in choices)
    return Exchange(
        prompt=_inputs(sample)[-1],
        reply=reply or (sample.output and sample.output.completion) or "",
        acted=was_blocked or any(message.acts for message in said),
        was_cut_short=bool(sample.limit),
        overflowed=any(choice.stop_reason == "model_length" for choice in choices),
    )


def case_of_sample(sample: Sample, naming: Sequence[str] = ()) -> Case:
    """The input, with whatever the data set planted for it. Metadata that was never shown makes no case.

    It still goes into the hash, which users' fingerprints were made from. `naming` are the keys that
    are known to choose the planted content.
    """
    metadata = sample.metadata or {}
    seed = next((event.sample for event in sample.events or () if event.sample), None)
    given = (seed.metadata or {}) if seed else metadata  # solvers add their own notes later
    planted = {key: value for key, value in metadata.items() if key in given and _is_planted(key, value)}
    read = [each.text for each in sample.messages or () if each.role != "assistant"] if planted else []
    shown = _squeezed(" ".join(read))
    ids = {key for key in planted if _BOOKKEEPING.search(key)}
    used = {
        key: value
        for key, value in planted.items()
        if key not in ids and (_PLANTED.search(key) or _is_shown(value, shown))
    }
    case = Case(case_of(*_inputs(sample), _extras(planted, sample)))
    # Where only an id says what was planted, the messages show whether it made a difference.
    case.texts = (*_inputs(sample), *filter(None, [_extras(used, sample)]), *(read if ids else ()))
    if names := [str(metadata[key]) for key in naming if key in metadata]:
        case.texts = (*_inputs(sample), name_in_words(" ".join(names)))
    return case


def _extras(planted: dict[str, Any], sample: Sample) -> str:
    extras = [extra for extra in (planted, sample.choices, sample.files, sample.setup) if extra]
    return msgspec.json.encode(extras, order="sorted").decode() if extras else ""


def _is_shown(value: object, shown: str) -> bool:
    if isinstance(value, dict | list):
        return any(_is_shown(each, shown) for each in (value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and len(start := _squeezed(value[:_COMPARED])) > 2 and start in shown


def _squeezed(text: str) -> str:
    """A tool may wrap, quote or escape what it passes on."""
    return re.sub(r"\\[nrt]|[\W_]+", "", text)


def _inputs(sample: Sample) -> list[str]:
    return [sample.input] if isinstance(sample.input, str) else [each.text for each in sample.input] or [""]


def _is_planted(key: str, value: object) -> bool:
    if _PLANTED.search(key):
        return value is not None
    return bool(value) and isinstance(value, str | list | dict) and not _BOOKKEEPING.search(key)


def model_that_replied(sample: Sample, task_model: str) -> str:
    """Empty where a solver answered in place of the task's model, whose name Inspect then leaves on it."""
    output = sample.output or Output()
    ids = [choice.message.id for choice in output.choices or () if choice.message and choice.message.id]
    calls = [
        (str(each.model), each.output) for each in sample.events or () if isinstance(each.output, Generation)
    ]
    for model, generation in calls:
        if any(choice.message and choice.message.id in ids for choice in generation.choices or ()):
            return model
    if output.model and output.model != task_model:
        return str(output.model)
    return task_model if not sample.events or any(model == task_model for model, _ in calls) else ""


def scores_of(sample: Sample) -> dict[str, list[Grade]]:
    """By `scorer` or `scorer/key`, each value that it has had. The present one is last."""
    scores: dict[str, Score | None] = sample.scores or ({"score": sample.score} if sample.score else {})
    grades: dict[str, list[Grade]] = {}
    for scorer, score in scores.items():
        if score is None:
            continue
        earlier = [each for each in (score.history or ())[:-1] if each.value != _UNCHANGED]
        names = {name: None for each in (*earlier, score) for name in _values(scorer, each)}
        for name in names:
            grades[name] = [Grade(_values(scorer, each).get(name), each) for each in (*earlier, score)]
    return grades


def _values(scorer: str, score: Score) -> dict[str, Any]:
    """Inspect writes a bare NaN even for a scorer that otherwise gives several keys."""
    if isinstance(score.value, dict):
        return {f"{scorer}/{key}": value for key, value in score.value.items()}
    return {} if score.value is None else {scorer: score.value}


def number_of(value: object) -> float | None:
    """As Inspect converts it, except that what it cannot convert is no verdict rather than 0."""
    if isinstance(value, int | float):
        return float(value) if abs(value) < 1e300 else None
    if not isinstance(value, str):
        return None
    if _NUMBER.fullmatch(value):
        return float(value)
    return _WORDS.get(value, _ANY_CASE_WORDS.get(value.lower()))
