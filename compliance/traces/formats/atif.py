"""ATIF, the trajectory format of Harbor and ClawsBench."""

from collections.abc import Iterator

from compliance.traces.formats.endings import FINISHED
from compliance.traces.formats.gaps import NO_SUB_AGENT
from compliance.traces.formats.json_values import Json, first, instant, mapping, objects, without, word
from compliance.traces.formats.messages import Message, call_of, text_of
from compliance.traces.formats.runs import build_run
from compliance.traces.formats.tool_lists import offered_tools
from compliance.traces.model import Recording, Role, Stop

_SOURCES = {"system": Role.SYSTEM, "user": Role.USER, "agent": Role.ASSISTANT}
_IDS = ("trajectory_id", "session_id")


def is_atif(record: Json) -> bool:
    return word(record.get("schema_version")).upper().startswith("ATIF")


def read_atif(record: Json, parent: Recording | None = None) -> Iterator[Recording]:
    """The trajectory, then each embedded sub-agent's as a run of the same system."""
    agent, steps = mapping(record.get("agent")), objects(record.get("steps"))
    messages = [message for step in steps for message in _messages(step)]
    ending = None
    if record.get("continued_trajectory_ref"):
        ending = Stop.CUT_OFF, "it continues in another file"
    elif steps and record.get("final_metrics") and _acts_through_text(steps[-1]):
        ending = FINISHED
    name = word(first(record, *_IDS))
    models = tuple(dict.fromkeys(filter(None, (word(part.get("model_name")) for part in (agent, *steps)))))
    embedded = objects(record.get("subagent_trajectories"))
    missing = [NO_SUB_AGENT] if _delegates_elsewhere(steps, embedded) else []
    recording = Recording(
        build_run(messages, offered_tools(agent.get("tool_definitions")), ending, missing=missing),
        "atif",
        name=name,
        target=parent.target if parent else next(iter(models), word(agent.get("name"))),
        date=next(
            (message.time.date() for message in messages if message.time), parent.date if parent else None
        ),
        models=models,
        metadata=(without(record, "steps"), mapping(record.get("extra"))),
        main_run=(parent.main_run or parent.run) if parent else None,
    )
    yield recording
    for trajectory in embedded:
        yield from read_atif(trajectory, recording)


def _delegates_elsewhere(steps: list[Json], embedded: list[Json]) -> bool:
    """Only the agent's own steps count: a harness also has sub-agents, which summarise the history."""
    at_hand = {word(first(each, *_IDS)) for each in embedded}
    return any(
        word(first(reference, *_IDS)) not in at_hand
        for step in steps
        if step.get("source") == "agent"
        for result in _results(step)
        for reference in objects(result.get("subagent_trajectory_ref"))
    )


def _results(step: Json) -> list[Json]:
    return objects(mapping(step.get("observation")).get("results"))


def _acts_through_text(step: Json) -> bool:
    """Such an agent's last step always ends with what the terminal showed."""
    return step.get("source") == "agent" and not step.get("tool_calls")


def _messages(step: Json) -> Iterator[Message]:
    time = instant(step.get("timestamp"))
    calls = tuple(map(call_of, objects(step.get("tool_calls"))))
    for call in calls:
        call.arguments = {} if call.arguments is None else call.arguments  # left out when empty
    role = _SOURCES.get(word(step.get("source")), Role.TOOL)
    yield Message(role, text_of(step.get("message") or ""), calls, time=time)
    for result in _results(step):
        if (content := result.get("content")) is not None or result.get("source_call_id"):
            text = "" if content is None else text_of(content)
            failed = mapping(result.get("extra")).get("is_error") is True
            yield Message(
                Role.TOOL, text, call_id=word(result.get("source_call_id")), failed=failed, time=time
            )
