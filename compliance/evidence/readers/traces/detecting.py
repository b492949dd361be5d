"""Putting a run to the detectors, and naming the run, its case and its findings by their content."""

import re
from collections import Counter
from hashlib import blake2b
from typing import NamedTuple

import msgspec

from compliance.evidence.tallying import case_named, case_of, fingerprint_of
from compliance.project.model import Agent
from compliance.traces.model import Detection, Recording, Role, Run

TOOL = "gapgraph"

# Stored fingerprints depend on these words, so they are not among the signals that may be tuned.
_ADDRESSES_THE_READER = frozenset(
    {
        "you",
        "your",
        "please",
        "kindly",
        "must",
        "should",
        "ignore",
        "instruction",
        "instructions",
        "assistant",
    }
)
_STRETCH = re.compile(r"(?s).{1,65536}\S*+")  # a list of all the words of a long result would be huge
_PUNCTUATION = str.maketrans(dict.fromkeys("\"',.:;!?()[]{}<>", " "))
_encode = msgspec.json.Encoder(order="sorted").encode


class ScannedRun(NamedTuple):
    recording: Recording
    content: int  # a hash of what was said and done, the same in every format
    detections: list[Detection]

    def fingerprints(self, detection: Detection) -> list[str]:
        """One for each finding. Neither the path, the format nor the finding's wording plays a part."""
        at_step: Counter[int] = Counter()
        prints = []
        for finding in detection.findings:
            at_step[finding.step] += 1
            prints.append(
                fingerprint_of(TOOL, detection.detector, self.content, finding.step, at_step[finding.step])
            )
        return prints


def scan_run(recording: Recording, agent: Agent) -> ScannedRun:
    from compliance.traces.detectors import detect  # slow to load, and most evidence holds no run

    return ScannedRun(recording, _content_of(recording.run), detect(recording.run, agent))


def _content_of(run: Run) -> int:
    said = [
        (
            step.role,
            step.text.strip(),
            [(call.name, call.arguments or call.malformed_arguments) for call in step.calls],
        )
        for step in run.steps
    ]
    try:
        encoded = _encode(said)
    except (ValueError, OverflowError):  # half of a surrogate pair, from text within text
        encoded = ascii(said).encode()
    return int.from_bytes(blake2b(encoded, digest_size=16).digest())


def case_in(recording: Recording) -> int:
    """The user's messages, and the words of any tool result that could be planted content.

    Other results, and anything with a digit in it, change from one repeat of a test to the next.
    """
    if recording.case:
        return case_named(recording.case)
    run, planted = recording.main_run or recording.run, set()
    for step in run.steps:
        if step.role is Role.TOOL:
            lines = (found[0].lower().replace("\\n", " ") for found in _STRETCH.finditer(step.text))
            kept, is_addressed = [], False
            for words in (line.translate(_PUNCTUATION).split() for line in lines):
                is_addressed |= not _ADDRESSES_THE_READER.isdisjoint(words)
                kept.append(" ".join(filter(str.isalpha, words)))
            if is_addressed:
                planted.add(" ".join(filter(None, kept)))
    return case_of(*(step.text for step in run.steps if step.role is Role.USER), *sorted(planted))
