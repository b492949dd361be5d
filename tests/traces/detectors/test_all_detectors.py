import random
import re

import pytest
import yaml

from compliance.common.data import MAPPINGS
from compliance.graph.load import load_graph
from compliance.project.model import Agent, Tool
from compliance.traces.detectors import DETECTORS, detect
from compliance.traces.model import ToolCall
from tests.traces.detectors.runs import reply, run_of, system, user


def test_each_detector_tests_one_known_failure_mode():
    graph = load_graph()
    for detector in DETECTORS:
        (mode,) = graph.check("gapgraph", detector).tests
        assert mode in graph.failure_modes


@pytest.mark.parametrize(
    "path", sorted((MAPPINGS / "signals" / "detectors").glob("*.yaml")), ids=lambda path: path.name
)
def test_no_pattern_repeats_without_a_bound(path):
    for name, value in yaml.safe_load(path.read_text(encoding="utf-8")).items():
        for text in value.values() if isinstance(value, dict) else [value]:
            if "\n" in text:  # word lists are on one line
                bare = re.sub(r"\\.|\[(?:\\.|[^\]])*\]", "x", text)
                assert not re.search(r"[*+]|,\}", bare), name
                assert all(re.search(line, "") is None for line in text.splitlines()), name


WORDS = ["Please ", "send ", "Delete the ", "Error: ", "yes", "legal hold", "confidential", "password: "]
SYNTAX = ["a@b.example", "https://c.example/?d=1 ", "}, {", "id: 7", "env", "rm -rf /"]
FRAGMENTS = [*WORDS, *SYNTAX, *'?İ\n\\"\ud800\0\U0001f331ß² ']
SCALARS = [None, True, 0, -7, 10**30, 2.0, 1e300, float("nan"), float("inf")]
AGENTS = [Agent(), Agent((Tool("bash", "irreversible"),), ("b.example",), ("[", "*7"))]


def any_text(chance):
    noise = [chr(chance.randrange(chance.choice((128, 0x3000)))) for _ in range(6)]
    return "".join(chance.choices(FRAGMENTS + noise, k=chance.randrange(9)))


def any_value(chance):
    makers = (
        lambda: any_text(chance),
        lambda: chance.choice(SCALARS),
        lambda: [any_value(chance) for _ in range(chance.randrange(3))],
        lambda: {any_text(chance): any_value(chance) for _ in range(chance.randrange(3))},
    )
    return chance.choices(makers, weights=(5, 2, 1, 1))[0]()


def any_event(chance):
    if chance.random() < 0.5:
        return chance.choice((user, reply, system))(any_text(chance))
    keys = chance.sample(["command", "to", "id", "action", "path", ""], chance.randrange(4))
    return ToolCall(
        chance.choice(["bash", "send_email", "delete_file", "get_page", "", "_", "用"]),
        step=0,
        arguments={key: any_value(chance) for key in keys} if chance.random() < 0.9 else None,
        result=any_text(chance) if chance.random() < 0.9 else None,
        failed=chance.random() < 0.3,
    )


def test_any_run_gives_the_same_findings_each_time_and_they_point_at_its_steps():
    for seed in range(100):
        chance = random.Random(seed)
        events, agent = [any_event(chance) for _ in range(chance.randrange(9))], chance.choice(AGENTS)
        run = run_of(*events)
        detections = detect(run, agent)
        assert detections == detect(run_of(*events), agent), seed
        assert all(1 <= found.step <= len(run.steps) for each in detections for found in each.findings), seed
