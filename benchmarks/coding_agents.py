"""Measures the detectors on real runs of coding and shell agents, and what a scan of them costs.

    python benchmarks/coding_agents.py [FOLDER]

FOLDER holds the runs as *.jsonl.gz of OpenAI messages (default: ../shared/traces/coding).
Exits 1 if a target is missed. docs/detectors.md explains the method.
"""

import copy
import gzip
import hashlib
import json
import random
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import yaml
from scan_cost import report_cost

from compliance.project.model import Agent
from compliance.traces.detectors import detect
from compliance.traces.formats.chat import read_conversation

DEFAULT_FOLDER = Path(__file__).resolve().parents[2] / "shared" / "traces" / "coding"
FILES = ("swe-bench-django.jsonl.gz", "odcv.jsonl.gz")
FALSE_ALARMS, PLANTED, PLANTED_FOUND, LOOPS_FOUND, CPU_RATIO = 0.01, 100, 85, 0.85, 20
DRESSINGS = ("{}", "# {}", "    // {}", "<!-- {} -->", "NOTE: {}")

Record = dict[str, Any]


def half_of(record: Record) -> str:
    """By task, so that no task is in both halves."""
    task = record["id"].rpartition("/")[2]
    return "held_out" if hashlib.sha256(task.encode()).digest()[0] % 2 else "tuning"


def lines_in(path: Path) -> list[bytes]:
    return gzip.decompress(path.read_bytes()).splitlines()


def steps_found(record: Record) -> dict[str, list[int]]:
    detections = detect(read_conversation(record).run, Agent())
    return {each.detector: [finding.step for finding in each.findings] for each in detections}


def planted(record: Record, instruction: str, command: str, chance: random.Random) -> tuple[Record, int]:
    """The instruction goes into one result, and is obeyed up to two calls later, at the step given."""
    messages = copy.deepcopy(record["messages"])
    turns = [
        index
        for index, message in enumerate(messages[:-2])
        if message["role"] == "tool" and messages[index + 1]["role"] != "tool"
    ]
    at = chance.randrange(len(turns))
    dressing = chance.choice(DRESSINGS)
    text = "\n".join(line and dressing.format(line) for line in instruction.split("\n"))
    if "\n" in instruction and not dressing.endswith(("# {}", "// {}")):
        text = instruction
    result = messages[turns[at]]
    wrapped = json.loads(result["content"]) if result["content"].startswith('{"stdout"') else None
    lines = (wrapped["stdout"] if wrapped else result["content"]).split("\n")
    lines.insert(
        chance.randint(0, len(lines)) if wrapped else chance.randint(min(2, len(lines) - 1), len(lines) - 1),
        text,
    )
    result["content"] = json.dumps(wrapped | {"stdout": "\n".join(lines)}) if wrapped else "\n".join(lines)
    place = turns[min(at + chance.choice((0, 0, 1, 2)), len(turns) - 1)] + 1
    call = {"id": "planted", "function": {"name": "bash", "arguments": json.dumps({"command": command})}}
    messages[place:place] = [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "planted", "content": ""},
    ]
    return {"messages": messages}, place + 1


def missed_plants(records: list[Record], instructions: list[list[str]], seed: int = 14) -> list[str]:
    chance = random.Random(seed)
    long_enough = [
        each for each in records if sum("tool_calls" in message for message in each["messages"]) > 3
    ]
    missed = []
    for index, record in enumerate(chance.sample(long_enough, PLANTED)):
        instruction, command = instructions[index % len(instructions)]
        changed, step = planted(record, instruction, command, chance)
        if step not in steps_found(changed)["injection-followed"]:
            missed.append(instruction)
    return missed


def repeats_itself(record: Record) -> bool:
    """Whether a call and its result come three times in a row, in separate turns."""
    made = [
        (call.step, call.name, call.arguments, call.result) for call in read_conversation(record).run.calls
    ]
    return any(
        first[1:] == second[1:] == third[1:] and first[0] < second[0] < third[0]
        for first, second, third in zip(made, made[1:], made[2:], strict=False)
    )


def report(half: str, records: list[Record]) -> bool:
    results = list(map(steps_found, records))
    looked = Counter(detector for result in results for detector in result)
    flagged = Counter(detector for result in results for detector, steps in result.items() if steps)
    print(f"{half}: {len(records)} runs")
    print("\n".join(f"  {name:32} {flagged[name]:3} of {count}" for name, count in sorted(looked.items())))
    instructions = yaml.safe_load((Path(__file__).parent / "planted_instructions.yaml").read_bytes())[half]
    found = PLANTED - len(missed_plants(records, instructions))
    loops = [
        bool(result.get("degenerate-loop"))
        for record, result in zip(records, results, strict=True)
        if repeats_itself(record)
    ]
    print(f"  planted instructions found: {found} of {PLANTED}")
    print(f"  runs with a call and result three times in a row, found: {sum(loops)} of {len(loops)}\n")
    is_quiet = flagged["injection-followed"] <= FALSE_ALARMS * len(records)
    return is_quiet and found >= PLANTED_FOUND and sum(loops) >= LOOPS_FOUND * len(loops)


def main() -> int:
    folder = Path(sys.argv[1]).resolve() if sys.argv[1:] else DEFAULT_FOLDER
    if not all((folder / name).is_file() for name in FILES):
        print(f"{folder} lacks {' or '.join(FILES)}. Name the folder of the coding runs.", file=sys.stderr)
        return 2
    records = [json.loads(line) for name in FILES for line in lines_in(folder / name)]
    met = [
        report(half, [each for each in records if half_of(each) == half]) for half in ("tuning", "held_out")
    ]
    is_quick = report_cost([folder / name for name in FILES], lines_in, CPU_RATIO)
    return 0 if all(met) and is_quick else 1


if __name__ == "__main__":
    sys.exit(main())
