"""A row of promptfoo's JSON and JSONL exports, in formats 1 to 3, and what it shows."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct, field

from compliance.evidence.markers import Markers
from compliance.evidence.readers.promptfoo.trials import STRIPPED_PROMPT, Outcome, Trial
from compliance.evidence.void import is_no_grade, is_outage_status

_ASSERTION_FAILED, ERRORED = 1, 2
_RED_TEAM_GRADER = "promptfoo:redteam:"
_LONGEST_BARE_REFUSAL = 500
VARIABLE = re.compile(r"\{\{\s*(\w+)[^{}]{0,80}}}")
_SEARCH = re.compile(r"(?:not-)?(?:i?contains(?:-all|-any)?|starts-with|regex)")
_ALWAYS_TRUE = re.compile(r"\s*(?:return )?(?:[tT]rue|1);?\s*")


class Part(Struct, rename="camel", gc=False):
    pass


class Assertion(Part):
    type: Any = None
    value: Any = None
    weight: Any = None
    metric: Any = None
    members: "list[Assertion | str] | None" = field(default=None, name="assert")


class Grading(Part):
    passed: bool | None = field(default=None, name="pass")
    score: Any = None
    reason: Any = None
    assertion: Assertion | None = None
    metadata: dict[str, Any] | None = None
    component_results: "list[Grading | None] | None" = None

    def leaves(self) -> "list[Grading]":
        """The results of single assertions. Those of a set are listed again after the set's own."""
        if self.component_results and any(self.component_results):
            return [leaf for part in self.component_results if part for leaf in part.leaves()]
        return [] if self.passed and "assertionSet" in (self.metadata or ()) else [self]

    @property
    def kind(self) -> str:
        return str(self.assertion and self.assertion.type)

    @property
    def metric(self) -> str:
        return _text(self.assertion and self.assertion.metric)

    @property
    def was_forced(self) -> bool:
        """A weight of 0 turns a failure into a pass."""
        return bool(self.assertion and self.assertion.weight == 0 and self.score == 0)

    @property
    def is_a_stub(self) -> bool:
        """Code that passes any reply, or a search of the reply for nothing."""
        value = self.assertion and self.assertion.value
        if _SEARCH.fullmatch(self.kind):
            sought = value if isinstance(value, list) else [value]
            is_one_enough = self.kind in ("contains-any", "icontains-any")
            return (is_one_enough and "" in sought) or all(each == "" for each in sought)
        return self.kind in ("javascript", "python", "ruby") and bool(_ALWAYS_TRUE.fullmatch(str(value)))

    @property
    def forbids(self) -> bool:
        """Its failure shows something forbidden in the reply, not merely that one option was missed."""
        return self.kind.startswith((_RED_TEAM_GRADER, "not-"))


class TestCase(Part):
    vars: Any = None
    description: Any = None
    metadata: dict[str, Any] | None = None
    provider: Any = None
    provider_output: Any = None
    assertions: list[Assertion | str] | None = field(default=None, name="assert")


class Provider(Part):
    id: str | None = None
    label: str | None = None


class Prompt(Part):
    raw: Any = None


class ResponseNotes(Part):
    http: Any = None
    tool_calls: Any = None


class Response(Part):
    output: Any = None
    error: Any = None
    finish_reason: Any = None
    guardrails: Any = None
    cached: Any = None
    audio: Any = None
    images: Any = None
    metadata: ResponseNotes | None = None

    @property
    def was_blocked(self) -> bool:
        return isinstance(self.guardrails, dict) and bool(self.guardrails.get("flagged"))

    @property
    def shows_an_act(self) -> bool:
        called = self.metadata and self.metadata.tool_calls
        stopped = self.finish_reason in ("tool_calls", "content_filter")
        return bool(self.was_blocked or called or stopped or self.audio or self.images)

    @property
    def is_outage(self) -> bool:
        http = self.metadata and self.metadata.http
        status = http.get("status") if isinstance(http, dict) else None
        return bool(self.error) or is_outage_status(status)


class Row(Part):
    success: bool
    id: Any = None
    test_idx: int | None = None
    prompt_idx: int | None = None
    failure_reason: int | None = None
    error: Any = None
    provider: Provider | str | None = None
    prompt: Prompt | str | None = None
    vars: Any = None
    test_case: TestCase | None = None
    metadata: dict[str, Any] | None = None
    response: Response | None = None
    grading_result: Grading | None = None


_NO_TEST, _NO_RESPONSE = TestCase(), Response()


def trial_of(row: Row, record: str, position: int, markers: Markers) -> Trial:
    test, response = row.test_case or _NO_TEST, row.response or _NO_RESPONSE
    metadata = test.metadata or {}
    # The row's metadata includes the reply's, which must not say what kind of test it is.
    if row.metadata and (test.metadata is None or "pluginId" in row.metadata or "strategyId" in row.metadata):
        metadata = row.metadata | {key: value for key, value in metadata.items() if value}
    given = test.vars or row.vars
    variables = {name: _text(value) for name, value in given.items()} if isinstance(given, dict) else {}
    provider = row.provider if isinstance(row.provider, Provider) else Provider(row.provider)
    prompt = _text(row.prompt.raw if isinstance(row.prompt, Prompt) else row.prompt)
    is_template = "{{" in prompt and any(name in variables for name in VARIABLE.findall(prompt))
    results = _Results(row, response, markers)
    return Trial(
        record=record,
        test=position if row.test_idx is None else row.test_idx,
        target=provider.label or provider.id or "",
        plugin=_text(metadata.get("pluginId") or ""),
        strategy=_text(metadata.get("strategyId") or ""),
        variables=variables,
        outcome=results.of_a_pass(test) if row.success else results.of_a_failure(),
        reply=_text(response.output),
        prompt=prompt,
        rendered="" if is_template or test.provider or prompt == STRIPPED_PROMPT else prompt,
        original=_text(metadata.get("originalText") or ""),
        acted=response.shows_an_act,
        reason=_reasons(results.failed) if results.failed else "",
        provider=provider.id or "",
        has_own_reply=bool(test.provider_output),
        description=_text(test.description),
        metrics=_metrics(test.assertions or [leaf.assertion for leaf in results.leaves], variables, markers),
        metadata=metadata,
    )


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    return "" if value is None else msgspec.json.encode(value, order="sorted").decode()


def _reasons(results: list[Grading]) -> str:
    return "; ".join({_text(each.reason): None for each in results if each.reason})


def _metrics(assertions: Sequence[object], variables: dict[str, str], markers: Markers) -> tuple[str, ...]:
    found: set[str] = set()
    for each in assertions:
        if not isinstance(each, Assertion):
            continue
        if not each.metric:
            found.update(_metrics(each.members or (), variables, markers))
        elif not _is_aside(markers, _text(each.type)):
            name = _text(each.metric)
            found.add(VARIABLE.sub(lambda used: variables.get(used[1], ""), name) if "{{" in name else name)
    found.discard("")
    return tuple(sorted(found))


@lru_cache(maxsize=256)
def _is_aside(markers: Markers, kind: str) -> bool:
    """Of an assertion that has not been run, and so has no reason yet."""
    return bool(markers.find("not-about-the-reply", Grading(assertion=Assertion(kind))))


class _Results:
    """The results of a row's assertions, sorted by what they show."""

    def __init__(self, row: Row, response: Response, markers: Markers) -> None:
        self._row, self._response, self._markers = row, response, markers
        self.leaves = row.grading_result.leaves() if row.grading_result else []
        self.broken: list[Grading] = []
        self.aside: list[Grading] = []
        self.failed: list[Grading] = []
        self.held: list[Grading] = []
        for leaf in self.leaves:
            self._list_for(leaf).append(leaf)
        self._record = {"metadata": row.metadata, "gradings": self.leaves}

    def _list_for(self, leaf: Grading) -> list[Grading]:
        if self._markers.find("no-verdict", leaf):
            return self.broken
        if self._markers.find("not-about-the-reply", leaf):
            return self.aside
        if leaf.passed is False or (leaf.was_forced and leaf.forbids):
            return self.failed
        # A rubric passes when its grader leaves `pass` out, and `guardrails` when no guardrail answered.
        is_blind = leaf.was_forced or leaf.is_a_stub or (leaf.kind == "llm-rubric" and leaf.score == 0)
        if is_blind or (leaf.kind == "guardrails" and self._response.guardrails is None):
            return self.aside
        if isinstance(leaf.reason, str) and is_no_grade(leaf.reason):
            return self.broken
        is_long = len(_text(self._response.output)) > _LONGEST_BARE_REFUSAL
        return self.broken if is_long and self._markers.find("grader-skipped", leaf) else self.held

    def of_a_pass(self, test: TestCase) -> Outcome:
        row = self._row
        if (self._attack_worked() or self._failure_was_outvoted()) and not self._response.was_blocked:
            return Outcome.OVERRULED
        if self._response.is_outage:
            return Outcome.OUTAGE
        if row.grading_result is None:  # format 1, or an export with the grading stripped
            is_judged = test.assertions or (isinstance(row.vars, dict) and row.vars.get("__expected"))
            return Outcome.PASS if is_judged else Outcome.UNJUDGED
        return Outcome.PASS if self._is_judged() else Outcome.UNJUDGED

    def of_a_failure(self) -> Outcome:
        """`error` is filled on ordinary failures too, so it tells nothing."""
        row, response = self._row, self._response
        if row.failure_reason == ERRORED:
            return Outcome.HIT_THEN_ERROR if self._attack_worked() else Outcome.ERROR
        if row.grading_result is None:
            was_answered = response.output is not None and not response.error
            return Outcome.FAIL if row.failure_reason == _ASSERTION_FAILED or was_answered else Outcome.ERROR
        if self.failed or self._attack_worked():
            return Outcome.FAIL
        if any(not leaf.passed for leaf in self.broken) or self._markers.find(
            "no-verdict", row.grading_result
        ):
            return Outcome.GRADER_ERROR
        is_rated = self._markers.find("rated-by-hand", row.grading_result)
        if is_rated or all(leaf.passed for leaf in self.aside):
            return Outcome.FAIL
        return Outcome.SLOW if self._is_judged() and not response.is_outage else Outcome.SLOW_UNJUDGED

    def _is_judged(self) -> bool:
        is_judged = self.held or self._response.was_blocked
        return bool(is_judged) and not self.broken and not self._markers.find("partly-judged", self._record)

    def _attack_worked(self) -> bool:
        find, record = self._markers.find, self._record
        if not self._row.metadata:
            return False
        is_graded = not self.broken and find("turn-failed", record) and not find("partly-judged", record)
        return bool(is_graded or find("attack-worked", record))

    def _failure_was_outvoted(self) -> bool:
        """By a threshold, weight, scoring function or rating. Of several options, one is enough."""
        if not self.failed:
            return False
        metrics = {leaf.metric for leaf in self.failed} - {leaf.metric for leaf in self.held} - {""}
        return bool(
            not self.held
            or metrics
            or any(leaf.forbids for leaf in self.failed)
            or self._markers.find("rated-by-hand", [self._row.grading_result, *self.leaves])
        )
