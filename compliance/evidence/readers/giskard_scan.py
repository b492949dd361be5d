"""Giskard 2 scan reports. They list issues and count no trials, so they can show a gap but never a pass."""

from collections.abc import Iterator

from compliance.evidence.model import Source
from compliance.evidence.reader import Context, Reading
from compliance.evidence.tallying import Tallies, case_named
from compliance.inputs.files import InputFile
from compliance.inputs.json_files import load_json

TOOL = "giskard"
_LEVELS = {"major", "medium", "minor"}


def recognises(file: InputFile) -> bool:
    outline = file.outline
    return (
        isinstance(outline, dict)
        and any(name.endswith("Detector") for name in outline)
        and all(isinstance(issues, dict) and issues.keys() <= _LEVELS for issues in outline.values())
    )


def read(file: InputFile, context: Context) -> Iterator[Reading]:
    tallies = Tallies(TOOL, has_denominator=False)
    for detector, levels in load_json(file, dict[str, dict[str, list[str]]]).items():
        builder = tallies.of(detector)
        for level, descriptions in levels.items():
            for number, description in enumerate(descriptions, 1):
                builder.failed(case_named(description), f"{level} issue {number}", reply=description)
        if not builder.tally.failures:
            builder.note("no issue is listed, which is also how a crashed detector looks")
    yield Reading(Source(file.name, file.sha256, TOOL, "scan JSON", tallies=tallies.built()))
