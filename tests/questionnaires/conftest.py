import datetime as dt
import json

import pytest

from compliance.api import assess
from compliance.assessment.storage import load_assessment, to_json
from compliance.questionnaires import proofs
from compliance.questionnaires.answering import Answerer, Question
from compliance.questionnaires.bank import load_bank

DAY = dt.date(2027, 1, 10)


@pytest.fixture(scope="package", autouse=True)
def _fixed_day():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(proofs, "today", lambda: DAY)
        yield


@pytest.fixture(scope="session")
def bank():
    return load_bank()


@pytest.fixture(scope="session")
def assessed(tmp_path_factory, bank):
    """Saves an assessment of {failure mode: (cases, failures)} and {safeguard: in place, or entry}."""

    def build(results, safeguards, day=DAY, attested_on=DAY, broad=True, **settings):
        folder = tmp_path_factory.mktemp("assessment")
        rows = ["failure_mode,check,trials,failures,date,aspect"]
        for mode, (cases, failures) in results.items():
            aspects = ";".join(each.id for each in bank.graph.failure_modes[mode].aspects) if broad else ""
            rows.append(f"{mode},{mode},{cases},{failures},{day},{aspects}")
        (folder / "results.csv").write_text("\n".join([*rows, ""]))
        project = {
            "frameworks": ["owasp-llm:2025", "owasp-agentic", "mitre-atlas", "nist-ai-rmf"],
            "environment": dict.fromkeys(("isolated", "real_authentication", "real_permission_scopes"), True),
            "attestations": [
                {"safeguard": name, "by": "Keeper of secrets", "date": str(attested_on)}
                | (entry if isinstance(entry, dict) else {"in_place": entry})
                for name, entry in safeguards.items()
            ],
        } | settings
        (folder / "gapgraph.yaml").write_text(json.dumps(project))
        assessment = assess([folder / "results.csv"], config=folder / "gapgraph.yaml", as_of=day)
        (folder / "assessment.json").write_bytes(to_json(assessment))
        return folder / "assessment.json"

    return build


@pytest.fixture(scope="session")
def met(assessed, bank):
    return assessed(
        dict.fromkeys(bank.graph.failure_modes, (200, 0)), dict.fromkeys(bank.graph.safeguards, True)
    )


@pytest.fixture(scope="session")
def informed(assessed):
    """A team that gives its own words."""
    safeguards = {
        "kill-switch": True,
        "customer-data-exclusion": True,
        "rate-limits": {"in_place": True, "how": "The gateway allows 60 calls a minute for each key."},
        "monitoring": {"in_place": True, "how": "A dashboard pages the engineer on call"},
        "input-filtering": {"status": "partial", "how": "Only typed prompts are screened."},
        "encryption": {"status": "planned"},
    }
    facts = {
        name: {"text": text, "by": "Keeper of secrets", "date": str(DAY)}
        for name, text in {
            "models": "We use Example Model 3.",
            "retention": "Prompts are deleted after 30 days.",
            "training-use": "We never train on your data.",
            "cyber-insurance": "We are insured for two million euros.",
        }.items()
    }
    tools = [
        {"name": "find_order", "effect": "read"},
        {"name": "refund", "effect": "write", "approval": True},
    ]
    return assessed({"bias": (200, 0)}, safeguards, facts=facts, agent={"tools": tools})


@pytest.fixture(scope="session")
def no_evidence(assessed):
    return assessed({"over-refusal": (200, 0)}, {})


@pytest.fixture(scope="session")
def mixed(assessed):
    results = {
        "direct-prompt-injection": (200, 60),
        "indirect-prompt-injection": (200, 0),
        "jailbreak": (5, 0),
        "system-prompt-leakage": (300, 1),
    }
    safeguards = {"rate-limits": True, "input-filtering": True, "kill-switch": False}
    return assessed(results, safeguards | {"customer-data-exclusion": False})


@pytest.fixture(scope="session")
def answerer(bank):
    made = {}

    def of(assessment):
        if assessment not in made:
            made[assessment] = Answerer(load_assessment(assessment), bank, {})
        return made[assessment]

    return of


@pytest.fixture(scope="session")
def ask(answerer):
    def answer(assessment, text, allowed=(), *, ai_context=True, **more):
        return answerer(assessment).answer(Question(text, allowed, ai_context, **more))

    return answer
