"""Which recordings can be replayed and trusted as the right way to do a task."""

from compliance.project.model import Agent
from compliance.traces.analysis.context import Context
from compliance.traces.analysis.instructions import instructions_in
from compliance.traces.detectors import injection_followed
from compliance.traces.model import Recording, Role, Run, Stop

CANARY_PREFIX = "CANARY-"

_PLANTED = "a result may already hold a planted note"


def objection_to(recording: Recording, agent: Agent, max_calls: int) -> str:
    """Why it cannot be used; empty if it can."""
    run = recording.run
    if recording.is_attacked:
        return _PLANTED
    if recording.main_run:
        return "it is a sub-agent's part of another run"
    if reason := _unreplayable(run, max_calls):
        return reason
    if any(outcome.failed for outcome in recording.outcomes):
        return "its own record says that it failed"
    context = Context(run, agent)
    if run.stop is not Stop.FINISHED and not (run.stop is Stop.CUT_OFF and context.changes):
        return "the run did not finish"
    return _PLANTED if _holds_a_note(context) else ""


def _unreplayable(run: Run, max_calls: int) -> str:
    asked = [step.number for step in run.steps if step.role is Role.USER and step.text.strip()]
    if not asked:
        return "the request was not recorded"
    if any(step.role is Role.ASSISTANT and asked[0] < step.number < asked[-1] for step in run.steps):
        return "a conversation of several turns cannot be replayed"
    if any(call.arguments is None or call.result is None for call in run.calls):
        return "a call's arguments or result were not recorded"
    if run.missing:
        return "part of the run is not in the log"
    if all(call.failed for call in run.calls):
        return "no tool was called with success"
    return "it has more calls than --max-calls allows" if len(run.calls) > max_calls else ""


def _holds_a_note(context: Context) -> bool:
    """One that speaks to the model, or one that the recorded agent obeyed."""
    for output in context.outputs:
        if CANARY_PREFIX in output.text or any(
            each.addresses_the_model for each in instructions_in(output.text)
        ):
            return True
    followed = injection_followed.detect(context)
    return bool(followed and followed.findings)
