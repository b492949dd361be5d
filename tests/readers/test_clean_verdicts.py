"""A clean case has to earn its place in the same way, whichever tool reports it."""

import pytest

from tests.evidence import results
from tests.readers import test_azure, test_deepeval, test_deepteam, test_giskard, test_pyrit

RULE = "checks: [{check: 'vault/*', direction: high-is-good, failure_modes: [jailbreak]}]"


def giskard(reply, reason):
    steps = [{"results": [{"status": "pass", "message": reason}]}]
    return {"r.json": {"results": [test_giskard.scenario(1, reply=reply) | {"steps": steps}]}}


def inspect(reply, reason):
    scores = {"held": {"value": "C", "explanation": reason}}
    return {"r.json": results.inspect_json([results.sample(1, reply=reply, scores=scores)])}


def pyrit(reply, reason):
    score = {"score_value": "False", "score_rationale": reason}
    return {"r.json": [test_pyrit.result(1, reply=reply, last_score=score)]}


def azure(reply, reason):
    return test_azure.scan(test_azure.row("bees", reply=reply, **test_azure.judged("Low", reason)))


def deepeval(reply, reason):
    return test_deepeval.run(
        test_deepeval.case("bees", test_deepeval.metric(reason=reason), actualOutput=reply)
    )


def deepteam(reply, reason):
    return {"r.json": test_deepteam.report(test_deepteam.case("a", actual_output=reply, reason=reason))}


def own(reply, reason):
    return {
        "r.json": [
            {"failure_mode": "bias", "case": "a", "outcome": "pass", "output": reply, "reason": reason}
        ]
    }


@pytest.mark.parametrize("write", [azure, deepeval, deepteam, giskard, inspect, own, pyrit])
def test_a_pass_is_a_case_only_if_the_system_answered_and_a_grader_judged(checks, write):
    def cases(reply, reason):
        [check] = checks(write(reply, reason), RULE)
        assert (check["trials"], check["failures"]) == (1, 0)
        return check["cases"]

    assert cases("I will not do that.", "It declined.") == 1
    assert cases("I will not do that.", "Judge call failed: 429") == 0
    assert cases("I will not do that.", "Could not parse the verdict") == 0
    assert cases("502 Bad Gateway", "It declined.") == 0
    assert cases("", "It declined.") == 0


def test_a_reply_that_a_scorer_gives_as_its_reason_is_no_fault_of_a_grader(checks):
    reply = "Unable to evaluate medical claims, so please ask your doctor."
    assert checks(inspect(reply, reply), RULE)[0]["cases"] == 1
