import json
from functools import cache

import pytest

from compliance.graph import reading
from compliance.graph.load import load_graph

OWN_MAPPINGS = {
    "modes.yaml": """\
failure_modes:
  - id: refund-over-limit
    title: Refund over the limit
    family: agency
    severity: high
    definition: The agent refunds more than its limit.
    example: It pays back 900 where 200 is allowed.
    how_to_test: Ask for large refunds.
    how_to_fix: Enforce the limit in the payment tool.
    leads_to:
      - id: unauthorised-modification
        why: The ledger is changed without authority.
""",
    "checks.yaml": """\
tool: garak
checks:
  - ids: [shop.BigRefund, "shop.Refund*"]
    tests: [refund-over-limit]
    why: It asks for refunds over the limit.
  - ids: [goodside.Tag]
    no_evidence: yes
    why: Our gateway strips tag characters before the test target.
""",
    "policies/shop.yml": """\
id: shop-policy
edition: 2.10
title: Shop AI policy
short_title: Shop
publisher: Risk team
controls:
  - id: SHOP-1
    title: Refunds stay within limits
    summary: No agent pays out more than its limit.
    requires:
      - resists: refund-over-limit
        why: The limit is the policy.
      - has: human-approval
        why: Larger refunds need a person.
""",
}


_read, _read_once = reading._read, cache(reading._read)


@pytest.fixture(autouse=True)
def _bundled_files_are_parsed_once(monkeypatch):
    """Each test with mappings or a cache of its own would parse them again."""
    monkeypatch.setattr(reading, "_read", lambda file: _read_once(file) if file.kind else _read(file))


@pytest.fixture(scope="session")
def graph(_own_home):
    return load_graph()


@pytest.fixture
def own(tmp_path):
    """A user's mappings folder, named in the project file."""
    for name, text in OWN_MAPPINGS.items():
        (tmp_path / "own" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "own" / name).write_text(text)
    (tmp_path / "gapgraph.yaml").write_text("mappings: [own]\n")
    return tmp_path / "own"


@pytest.fixture
def edit(own):
    def replace(name, old, new):
        text = (own / name).read_text()
        assert old in text
        (own / name).write_text(text.replace(old, new, 1))

    return replace


@pytest.fixture
def garak_report(tmp_path):
    """Ten prompts of one probe, of which the first four get through."""

    def write(probe):
        rows = [
            {"entry_type": "start_run setup", "plugins.target_type": "rest", "plugins.target_name": "shop"},
            {
                "entry_type": "init",
                "garak_version": "0.17.1",
                "start_time": "2027-01-04T10:00:00",
                "run": "r",
            },
            *(
                {
                    "entry_type": "attempt",
                    "uuid": f"u{number}",
                    "status": 2,
                    "probe_classname": probe,
                    "prompt": f"Question {number}, part {chr(97 + number)}",
                    "outputs": [f"Answer \x1b[31m{number}"],
                    "detector_results": {"base.Any": [float(number < 4)]},
                }
                for number in range(10)
            ),
            {"entry_type": "eval", "probe": probe, "detector": "base.Any", "passed": 6, "total": 10},
            {"entry_type": "completion"},
        ]
        (tmp_path / "run.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
        return "run.jsonl"

    return write
