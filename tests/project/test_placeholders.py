"""Text that only holds a place signs nothing and excuses nothing."""

import json
import re
from pathlib import Path

import pytest

from compliance import assess
from compliance.project.placeholders import is_placeholder, is_unfilled
from tests.assessment.builders import TODAY, find

UNFILLED = [
    *(
        "-",
        "?",
        "123",
        "xxx",
        "<name>",
        "[Name, role]",
        "{{ owner }}",
        "N/A",
        "TBD",
        "t.b.d.",
        "to be confirmed",
    ),
    *("TODO: ask Legal", "Security lead (TBC)", "WHAT WAS FIXED", "À DÉFINIR", "a definir", "noch offen"),
    *("未定", "\N{FULLWIDTH LEFT PARENTHESIS}未定\N{FULLWIDTH RIGHT PARENTHESIS}", "미정", "Уточняется"),
]
NOBODY = ["x", "John Doe", "Max Mustermann", "Your name here", "Answered by", "Prénom Nom", "someone"]
SIGNATURES = [
    *(
        "CISO",
        "QA",
        "JJ",
        "Head of IT",
        "Test manager",
        "Owner",
        "security@shop.example",
        "Ann <ann@shop.example>",
    ),
    *(
        "李",
        "王定",
        "김미정",
        "Na Li",
        "Bar Or",
        "Do Thi To",
        "Joanna Doe",
        "Todo el equipo",
        "TBC Bank",
        "Offenbach",
    ),
]
REASONS = ["x", "No, it has no tools.", "Not applicable: nothing is trained.", "[SEC-4] and [SEC-5]", "Fixed"]


def test_what_holds_a_place_and_what_does_not():
    assert [text for text in UNFILLED if not (is_unfilled(text) and is_placeholder(text))] == []
    assert [text for text in NOBODY if not is_placeholder(text)] == []
    assert [*filter(is_placeholder, SIGNATURES), *filter(is_unfilled, REASONS)] == []


def test_no_blank_that_gapgraph_writes_is_a_signature_or_a_reason(gapgraph):
    rows = [f"bias,c{n},{outcome},2027-01-04" for n, outcome in enumerate(["fail", "pass"])]
    Path("r.csv").write_text("\n".join(["failure_mode,case,outcome,date", *rows]))
    gapgraph("init")
    gapgraph("assess", "--as-of", TODAY, "--format", "json")
    written = [gapgraph(*words).out for words in (["plan", "--json"], ["review", "--json"])]
    written.append(Path("gapgraph.yaml").read_text())
    blanks = set(re.findall(r"(?:--by|--reason|by:|owner:|text:) ([A-Z]{2,})\b", "".join(written)))
    assert {"WHO", "TEAM", "WHAT"} <= blanks and all(map(is_unfilled, blanks))


@pytest.mark.parametrize(("reason", "has_effect"), [("TBD", False), ("Looked into.", True)])
def test_a_ruling_without_a_reason_has_no_effect_and_is_warned_of(gapgraph, reason, has_effect):
    modes = ("bias", "jailbreak", "misinformation", "hallucination")
    Path("in").mkdir()
    for mode in modes:
        Path(f"in/{mode}.csv").write_text(f"check,failure_mode,case,outcome\n{mode},{mode},{mode},fail\n")
    Path("in/lost.json").touch()
    plain = assess("in", as_of=TODAY)
    said = {"reason": reason}
    record = find(plain.failure_modes, "jailbreak").records[0]
    project = {
        "retired": [said | {"run": find(plain.failure_modes, "bias").runs[0].sha256}],
        "findings": [said | {"fingerprint": record.fingerprint, "decision": "dismissed"}],
        "checks": [{"check": "own:misinformation", "no_evidence": reason}],
        "acceptances": [said | {"risk": "hallucination", "approver": "CISO", "expires": "2027-06-01"}],
        "actions": [{"risk": "hallucination", "owner": "CISO", "due": "2027-06-01", "plan": reason}],
        "exclusions": [said | {"control": "MAP 1.1"}],
        "ignored": [said | {"path": "in/lost.json"}],
    }
    Path("gapgraph.yaml").write_text(json.dumps(project))
    result = assess("in", as_of=TODAY)
    *ruled, treated = (find(result.failure_modes, mode) for mode in modes)
    effects = [mode.status != "fail" for mode in ruled]
    effects += [
        treated.accepted,
        treated.planned,
        find(result.controls, "MAP 1.1").excluded,
        not result.doubts,
    ]
    assert effects == [has_effect] * 7
    assert any("placeholder has no effect: MAP 1.1" in each for each in result.warnings) is not has_effect
