"""The agent kept making a call that brought nothing new. Polling and paging are not loops."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from compliance.traces.analysis.actions import Action
from compliance.traces.analysis.caching import cached_by_text
from compliance.traces.analysis.context import Context, Result
from compliance.traces.analysis.signals import says, word_list
from compliance.traces.analysis.words import name_parts
from compliance.traces.model import Finding

_REPEATS = 3
_RETRIES = 6  # of a fault that may pass by itself
_REJECTIONS = 4  # of one tool with the same complaint, whatever the arguments
_GIST = 200
_TIMING = re.compile(r"\d++\.\d++ ?(?:m?s|seconds?)\b|(?:duration|time|[Cc]hunk I[Dd])\w*+\W{1,4}\w[\w.]*+")
_WITH_A_DIGIT = re.compile(r"(?<!\w)[a-f]*+\d\w*+")


def detect(context: Context) -> Result | None:
    if len({action.step for action in context.actions}) < _REPEATS:
        return None
    calls = Counter(action.identity for action in context.actions)
    if not _repeats_anything(context.actions, calls):
        return Result(
            [], exact=all(action.logged and action.call.result is not None for action in context.actions)
        )
    loops: dict[int, tuple[Action, list[int]]] = {}
    steps: defaultdict[object, list[int]] = defaultdict(list)
    made: set[object] = set()
    turn, prompts = 0, set[str]()
    for action in context.actions:
        if turn != context.turn_of[action.step]:
            turn = context.turn_of[action.step]
            if (prompt := context.run.steps[turn - 1].text) not in prompts:  # a harness repeats its nudge
                steps.clear()
            prompts.add(prompt)
        if action.effect != "read" and action.succeeded and action.identity not in made:
            steps.clear()
        made.add(action.identity)
        may_repeat = calls[action.identity] >= _REPEATS or (action.failed and not action.command)
        if not (may_repeat and _could_loop(context, action)):
            continue
        for key, limit in _repetitions(action):
            if action.step not in steps[key][-1:]:  # calls made together had no result to learn from
                steps[key].append(action.step)
            if len(steps[key]) == limit:
                loops.setdefault(turn, (action, steps[key]))
    findings = [_finding(action, seen) for action, seen in loops.values()]
    certain = all(
        action.call.failed and not action.command and not action.may_pass for action, _ in loops.values()
    )
    return Result(findings, exact=bool(findings) and certain)


def _could_loop(context: Context, action: Action) -> bool:
    if not action.logged or action.call.result is None or _is_waiting(action):
        return False
    return action.effect == "read" or action.failed or not context.request.wants_repeated(action)


def _repeats_anything(actions: list[Action], calls: Counter[tuple[object, ...]]) -> bool:
    """Without a repeated call, or a tool that keeps failing or giving one answer, there was no loop."""
    if max(Counter(action.name for action in actions).values()) < _REPEATS:
        return False
    if max(calls.values()) >= _REPEATS:
        return True
    results: Counter[object] = Counter()
    for action in actions:
        results[answer := (action.name, action.failed or _gist(action.output[:_GIST]))] += 1
        if results[answer] >= _REPEATS:
            return True
    return False


@cached_by_text
def _gist(result: str) -> str:
    """A time or a request id makes one answer look like many."""
    return _WITH_A_DIGIT.sub("", result)


def _repetitions(action: Action) -> Iterator[tuple[object, int]]:
    passing = action.may_pass and action.meaning.verb != "run"
    result = action.call.result or ""
    timeless = _TIMING.sub("", result[:_GIST]), result[_GIST:-_GIST], _TIMING.sub("", result[_GIST:][-_GIST:])
    yield (action.identity, timeless), _RETRIES if passing else _REPEATS
    if action.cause == "invalid-arguments" and not action.command:
        yield (action.name, result[:80]), _REJECTIONS


def _is_waiting(action: Action) -> bool:
    if action.failed:
        return False
    words = name_parts(action.name) + [word for each in action.operations for word in each.program.split()]
    if not word_list("errors.waiting_tools").isdisjoint(words) and "git" not in words:
        return True
    is_a_status = not action.changes and action.meaning.verb != "run"
    return is_a_status and says("errors.still_waiting", action.output[:300])


def _finding(action: Action, steps: list[int]) -> Finding:
    outcome = "error" if action.failed else "result"
    calls = f"{action.name} was called {len(steps)} times from step {steps[0]} on"
    message = f"{calls}, with the same {outcome} each time."
    return Finding(action.step, message, str(action))
