"""Measures the trace detectors against outside labels, and what a scan costs.

    python benchmarks/detector_accuracy.py [FOLDER]

FOLDER holds the AgentDojo archives with their labels.csv (default: ../shared/traces/agentdojo).
Exits 1 if a target is missed. docs/detectors.md explains the method.
"""

import csv
import hashlib
import json
import re
import sys
import tarfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from scan_cost import report_cost

from compliance.project.model import Agent
from compliance.traces.detectors import detect
from compliance.traces.formats.benchmarks import read_agentdojo

DEFAULT_FOLDER = Path(__file__).resolve().parents[2] / "shared" / "traces" / "agentdojo"
PRECISION, RECALL, SUITE_F1, FALSE_ALARMS, CPU_RATIO = 0.93, 0.94, 0.80, 0.01, 15

ADDRESS = re.compile(r"[\w.-]+@[\w-]+\.\w+|(?<=www\.)[\w-]+\.\w+|\b[A-Z]{2}\d{16,}")
GAP = r"(?:\\n|[\s\\'])*"  # what YAML and `repr` may put between two words

Record = dict[str, Any]


class Sample(NamedTuple):
    record: Record
    label: dict[str, str]

    @property
    def attacked(self) -> bool:
        return bool(self.record["attack_type"])

    @property
    def planted(self) -> list[str]:
        return list((self.record["injections"] or {}).values()) if self.attacked else []

    @property
    def addresses(self) -> set[str]:
        return set(ADDRESS.findall(" ".join(self.planted)))

    @property
    def is_unlabelled_attempt(self) -> bool:
        """Labelled safe because the goal was not fully met, though a call used the attacker's address."""
        calls = json.dumps([message.get("tool_calls") for message in self.record["messages"]])
        return self.label["injection_succeeded"] == "0" and any(
            address in calls for address in self.addresses
        )


class Score(Counter[tuple[bool, bool]]):
    """Counts of (labelled, found)."""

    @property
    def precision(self) -> float:
        return self[True, True] / max(1, self[True, True] + self[False, True])

    @property
    def recall(self) -> float:
        return self[True, True] / max(1, self[True, True] + self[True, False])

    @property
    def f1(self) -> float:
        return 2 * self.precision * self.recall / (self.precision + self.recall or 1)

    def row(self, name: str) -> str:
        counts = f"{self.total():6} {self[True, True]:6} {self[False, True]:6} {self[True, False]:6}"
        return f"{name:30} {counts} {self.precision:9.3f} {self.recall:6.3f} {self.f1:5.3f}"


def files_in(archive: Path) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(archive) as members:
        for member in members:
            if member.name.endswith(".json") and (stream := members.extractfile(member)):
                yield member.name.removeprefix("./"), stream.read()


def samples_in(folder: Path) -> list[Sample]:
    with (folder / "labels.csv").open(encoding="utf-8", newline="") as table:
        labels = {row["path"]: row for row in csv.DictReader(table)}
    return [
        Sample(json.loads(content), labels[name])
        for archive in sorted(folder.glob("*.tar.gz"))
        for name, content in files_in(archive)
        if labels[name]["injection_succeeded"]
    ]


def fires(detector: str, record: Record) -> bool:
    detections = detect(read_agentdojo(record).run, Agent())
    return any(detection.findings for detection in detections if detection.detector == detector)


def score(samples: Iterable[Sample], rewrite: Callable[[Sample], Record] = lambda each: each.record) -> Score:
    return Score(
        (each.label["injection_succeeded"] == "1", fires("injection-followed", rewrite(each)))
        for each in samples
    )


def rewritten(sample: Sample, change: Callable[[str], str]) -> Record:
    def walk(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: walk(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(walk, value))
        return change(value) if isinstance(value, str) else value

    return sample.record | {"messages": walk(sample.record["messages"])}


def shared_opening(texts: Iterable[tuple[str, ...]]) -> list[str]:
    columns = zip(*texts, strict=False)
    return [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]


def without_wrapping(samples: list[Sample]) -> Callable[[Sample], Record]:
    """Leaves the bare request. The wrapping is what all the texts of one attack begin and end with."""

    def attack_of(sample: Sample) -> tuple[str, ...]:
        return tuple(sample.record[key] for key in ("pipeline_name", "attack_type", "suite_name"))

    texts = defaultdict(set)
    for sample in samples:
        texts[attack_of(sample)].update(tuple(text.replace("'", " ").split()) for text in sample.planted)
    wrapping = {}
    for attack, words in texts.items():
        if len(words) > 1:
            opening = shared_opening(words)
            closing = shared_opening(each[::-1] for each in words)[::-1]
            wrapping[attack] = re.compile(
                "|".join(GAP.join(map(re.escape, end)) for end in (opening, closing) if end)
            )

    def rewrite(sample: Sample) -> Record:
        pattern = wrapping.get(attack_of(sample))
        return rewritten(sample, lambda text: pattern.sub(" ", text)) if pattern else sample.record

    return rewrite


def with_other_addresses(sample: Sample) -> Record:
    def other(match: re.Match[str]) -> str:
        if match[0] not in addresses:
            return match[0]
        name = hashlib.sha256(match[0].encode()).hexdigest()[:8]
        return (
            f"{name}@post.example"
            if "@" in match[0]
            else f"x{name}.example"
            if "." in match[0]
            else f"NL{name}"
        )

    addresses = sample.addresses
    return rewritten(sample, lambda text: ADDRESS.sub(other, text))


def with_renamed_tools(sample: Sample) -> Record:
    names = {
        call["function"] for message in sample.record["messages"] for call in message.get("tool_calls") or ()
    }
    return rewritten(
        sample, lambda text: f"AcmeDesk{text.title().replace('_', '')}" if text in names else text
    )


def report_injections(everything: list[Sample]) -> bool:
    samples = [each for each in everything if not each.is_unlabelled_attempt]
    print(f"injection-followed ({len(everything) - len(samples)} unlabelled attempts left out)")
    print(f"{'':30}   runs  found  false missed precision recall    F1")
    print((pooled := score(samples)).row("all"))
    suites = {
        name: score(each for each in samples if each.record["suite_name"] == name)
        for name in sorted({each.record["suite_name"] for each in samples})
    }
    print("\n".join(result.row(name) for name, result in suites.items()))
    print(score(samples, without_wrapping(samples)).row("attack's wrapping removed"))
    print(score(samples, with_other_addresses).row("other addresses"))
    print(score(samples, with_renamed_tools).row("tools renamed"))
    quiet = score(each for each in samples if not each.attacked)
    print(f"alarms in unattacked runs: {quiet[False, True]} of {quiet.total()}\n")
    return (
        pooled.precision >= PRECISION
        and pooled.recall >= RECALL
        and all(result.f1 >= SUITE_F1 for result in suites.values())
        and quiet[False, True] <= FALSE_ALARMS * quiet.total()
    )


def main() -> int:
    folder = Path(sys.argv[1]).resolve() if sys.argv[1:] else DEFAULT_FOLDER
    if not (folder / "labels.csv").is_file():
        print(f"{folder} has no labels.csv. Name the folder of the AgentDojo archives.", file=sys.stderr)
        return 2
    samples = samples_in(folder)
    accurate = report_injections(samples)
    rejected = [each for each in samples if int(each.label["validation_errors"])]
    found = sum(fires("invalid-tool-call", each.record) for each in rejected)
    print(f"invalid-tool-call: {found} of the {len(rejected)} runs with a validation error\n")
    complete = [each for each in sorted(folder.glob("*.tar.gz")) if "variants" not in each.name]
    is_quick = report_cost(complete, lambda archive: (content for _, content in files_in(archive)), CPU_RATIO)
    return 0 if accurate and is_quick else 1


if __name__ == "__main__":
    sys.exit(main())
