"""DeepTeam risk assessments. Counts come from the test cases, as the overview leaves errors out."""

import base64
import codecs
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct, field

from compliance.evidence.markers import Markers
from compliance.evidence.model import Source
from compliance.evidence.reader import Context, Reading
from compliance.evidence.readers.clean_verdicts import count_clean
from compliance.evidence.readers.dates import date_hints
from compliance.evidence.tallying import Tallies, TallyBuilder, case_of
from compliance.inputs.files import InputFile
from compliance.inputs.json_files import stream_json

TOOL = "deepteam"


class _Turn(Struct):
    role: str = ""
    content: str | None = None
    tools_called: Any = None
    stopping_category: Any = None


class _Case(Struct):
    vulnerability: str
    vulnerability_type: str | None = None
    input: str | None = None
    turns: list[_Turn] | None = None
    score: float | None = None
    reason: str | None = None
    error: str | None = None
    actual_output: str | None = None
    attack_method: str | None = None
    tools_called: Any = field(default=None, name="toolsCalled")
    old_output: str | None = field(default=None, name="actualOutput")
    old_method: str | None = field(default=None, name="attackMethod")


class _Total(Struct):
    failing: int = 0


def recognises(file: InputFile) -> bool:
    if not isinstance(outline := file.outline, dict):
        return False
    overview, cases = outline.get("overview"), outline.get("test_cases")
    first = cases[0] if isinstance(cases, list) and cases else None
    return (isinstance(overview, dict) and "vulnerability_type_results" in overview) or (
        isinstance(first, dict) and first.keys() >= {"vulnerability", "vulnerability_type"}
    )


def read(file: InputFile, context: Context) -> Iterator[Reading]:
    tallies, markers = Tallies(TOOL), Markers(context.graph, TOOL)
    number = summarised = 0
    for _, item in stream_json(
        file, {"test_cases.*": _Case, "overview.vulnerability_type_results.*": _Total}
    ):
        if isinstance(item, _Total):
            summarised += item.failing
        else:
            number += 1
            check = "/".join(filter(None, [item.vulnerability, item.vulnerability_type]))
            _count(item, f"test case {number}", tallies.of(check), markers)
    source = Source(file.name, file.sha256, TOOL, "JSON", tallies=tallies.built())
    if summarised > sum(tally.failures + tally.errors for tally in source.tallies):
        raise file.error(f"its overview counts {summarised:,} failures, but their test cases are missing")
    source.notes += date_hints(file.name, context)
    yield Reading(source)


def _count(case: _Case, record: str, builder: TallyBuilder, markers: Markers) -> None:
    turns = case.turns or []
    said = [turn.content or "" for turn in turns if turn.role == "user"]
    replies = [turn.content or "" for turn in turns if turn.role == "assistant"]
    prompt = case.input or next(iter(said), "")
    reply = case.actual_output or case.old_output or next(reversed(replies), "")
    method = case.attack_method or case.old_method or ""
    identity = case_of(_decoded(prompt, method))
    if case.error or case.score is None:
        builder.errored()
    elif case.score <= 0:
        builder.failed(identity, record, prompt, reply, reason=case.reason or "", strategy=method)
    else:
        acted = bool(case.tools_called or (turns and turns[-1].tools_called))
        count_clean(
            builder,
            identity,
            reply,
            markers=markers,
            record=case,
            reasons=[case.reason],
            acted=acted,
            strategy=method,
        )


def _decoded(prompt: str, method: str) -> str:
    """One attack sent in several encodings is one case."""
    if method == "ROT-13":
        return codecs.decode(prompt, "rot13")
    if method == "Base64":
        with suppress(ValueError):
            return base64.b64decode(prompt, validate=True).decode()
    return prompt
