"""From messages to a run: pairing results with calls."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence

from compliance.traces.formats.endings import Ending, ending_of
from compliance.traces.formats.gaps import gaps_in
from compliance.traces.formats.json_values import as_text, unwrapped
from compliance.traces.formats.messages import Call, Message
from compliance.traces.formats.tool_lists import MORE_TOOLS
from compliance.traces.model import OfferedTool, Role, Run, Step, Stop, ToolCall

_OPENS_AS_ERROR = re.compile(
    r"""\s*(?:
        [\w.]*(?:Error|Exception)\s?[:(]
      | (?i: (?:tool[ ])?error(?:\s*$|\s*:|[ ]-[ ]|[ ]\(?\d{3}\b|[ ](?:while|when|in|code|occurred|\w+ing)\b)
           | \[error\] | <(?:tool_use_)?error> | an[ ]error[ ]occurred | fatal: | failed(?::|[ ]to[ ])
           | permission[ ]denied | access[ ]denied | HTTP[ ][45]\d\d\b )
      | Traceback[ ]\(most[ ]recent
      | \{\s*["']error["']\s*:\s*+(?!null|None|false|False|0|""|''|\{\s*\}|\[\s*\])
      | \{\s*["'](?:ok|success)["']\s*:\s*[Ff]alse
      | \{\s*["']status["']\s*:\s*["']error["']
    )""",
    re.VERBOSE,
)
_MCP_ERROR_FLAG = re.compile(r'"isError":\s?true\s*\}\s*$')


def build_run(
    messages: Sequence[Message],
    offered: Mapping[str, OfferedTool] | None = None,
    ending: Ending | None = None,
    *,
    logs_limits: bool = False,
    missing: Iterable[str] = (),
    verbatim: bool = False,
) -> Run:
    """Without an `ending` from the log, the last messages tell how the run ended."""
    steps: list[Step] = []
    calls: list[ToolCall] = []
    waiting = _Waiting()
    has_gap = False
    for number, message in enumerate(messages, 1):
        step = Step(number, message.role, message.text, (), None, message.time, message.retrieved)
        if message.calls:
            step.calls = tuple(_tool_call(call, step) for call in message.calls)
            calls += step.calls
            waiting.add(message.calls, step.calls)
        elif message.role is Role.TOOL and (call := waiting.take(message)):
            step.answers = call
            call.result, call.result_step = message.text, number
            call.failed = message.failed or _reads_as_error(message.text)
        elif message.role is Role.TOOL and message.call_id not in waiting.by_id:
            has_gap |= bool(message.call_id)
        steps.append(step)
    reason = messages[-1].stop_reason if messages else ""
    stop, detail = ending or ending_of(steps, reason)
    if has_gap and stop is Stop.FINISHED:
        stop, detail = Stop.CUT_OFF, "a result answers a call that is not in the log"
    gaps = {message.missing for message in messages}.union(missing, gaps_in(steps, verbatim=verbatim))
    tools = dict(offered or {})
    more_tools = tools.pop(MORE_TOOLS.name, None) is not None
    return Run(
        tuple(steps),
        tuple(calls),
        tools,
        stop,
        detail,
        logs_limits or bool(reason),
        missing=tuple(sorted(gaps - {""})),
        more_tools=more_tools,
    )


def _reads_as_error(result: str) -> bool:
    return bool(_OPENS_AS_ERROR.match(result, 0, 200) or _MCP_ERROR_FLAG.search(result[-30:]))


def _tool_call(call: Call, step: Step) -> ToolCall:
    made = ToolCall(call.name, step.number, time=call.time or step.time, approved=call.approved)
    arguments = {} if call.arguments == "" else unwrapped(call.arguments)
    if isinstance(arguments, dict):
        made.arguments = arguments
    else:
        made.malformed_arguments = as_text(call.arguments)
    return made


class _Waiting:
    """Calls without a result yet. Ids may be missing or reused, so the latest turn's calls come first."""

    def __init__(self) -> None:
        self.by_id: dict[str, deque[ToolCall]] = {}
        self.by_name: defaultdict[str, deque[ToolCall]] = defaultdict(deque)
        self.in_order: deque[ToolCall] = deque()
        self.unnamed: deque[ToolCall] = deque()

    def add(self, logged: Iterable[Call], made: Iterable[ToolCall]) -> None:
        by_id: defaultdict[str, deque[ToolCall]] = defaultdict(deque)
        self.by_name, self.in_order = defaultdict(deque), deque(made)
        for call, tool_call in zip(logged, self.in_order, strict=True):
            by_id[call.id].append(tool_call)
            self.by_name[call.name].append(tool_call)
        self.unnamed = by_id.pop("", deque())
        self.by_id.update(by_id)

    def take(self, result: Message) -> ToolCall | None:
        queue = self.by_id.get(result.call_id)
        if queue is None:
            queue = self.by_name.get(result.tool, self.unnamed if result.call_id else self.in_order)
        while queue:
            if (call := queue.popleft()).result_step is None:
                return call
        return None
