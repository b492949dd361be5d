"""`gapgraph explain`."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from compliance.cli.console import print_json, warn
from compliance.cli.options import JsonFlag, ProjectOption


def explain(
    words: Annotated[list[str], typer.Argument(metavar="ID", help="Any id of `gapgraph catalog list`.")],
    assessment_path: Annotated[
        Path | None,
        typer.Option(
            "--assessment", "-a", metavar="ASSESSMENT", help="Show the verdict and the records behind it."
        ),
    ] = None,
    config: ProjectOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Say what an id means, what it links to and why.

    \b
    Examples:
      gapgraph explain LLM01:2026
      gapgraph explain MEASURE 2.7 -a reports/
      gapgraph explain garak:dan.DanInTheWild --json
    """
    from msgspec.structs import asdict

    from compliance import api
    from compliance.assessment.storage import load_assessment
    from compliance.outputs.explanation.knowledge import write_knowledge, write_title
    from compliance.outputs.explanation.page import Page
    from compliance.outputs.explanation.trail_text import write_trail

    assessment = load_assessment(assessment_path) if assessment_path else None
    explanation, trail, warnings = api.explain(" ".join(words), assessment, config=config)
    for warning in warnings:
        warn(warning)
    if as_json:
        print_json(asdict(explanation) | ({"assessment": trail} if trail else {}))
        return
    page = Page(shutil.get_terminal_size().columns)
    write_title(page, explanation)
    if assessment and trail:
        write_trail(page, explanation, trail, assessment)
    else:
        write_knowledge(page, explanation)
    print(page)
