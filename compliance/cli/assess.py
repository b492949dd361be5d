"""`gapgraph assess` and `gapgraph demo`."""

import datetime as dt
import shlex
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from compliance.cli.console import console, progress_bar, tell, warn
from compliance.cli.options import JobsOption, KeepGoingFlag, ProjectOption
from compliance.common.errors import InputError
from compliance.common.statuses import Severity

if TYPE_CHECKING:
    from compliance.assessment.model import Assessment

EXAMPLE_DATE = dt.date(2026, 12, 1)


class Audience(StrEnum):
    INTERNAL = "internal"
    EXTERNAL = "external"


FolderOption = Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Folder to write to.")]
FormatOption = Annotated[
    list[str] | None,
    typer.Option("--format", metavar="LIST", help="Any of json,html,pdf. Default: all three."),
]
AudienceOption = Annotated[
    Audience,
    typer.Option(case_sensitive=False, help="`external` leaves out excerpts, local paths and attack detail."),
]


def assess(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Files or folders. Default: the project file's evidence."),
    ] = None,
    config: ProjectOption = None,
    output: FolderOption = Path("reports"),
    formats: FormatOption = None,
    as_of: Annotated[
        str | None, typer.Option(metavar="DATE", help="Day of the assessment, year first. Default: today.")
    ] = None,
    targets: Annotated[
        list[str] | None,
        typer.Option("--target", metavar="NAME", help="The system's name in the evidence. Repeatable."),
    ] = None,
    fail_on: Annotated[
        list[str] | None,
        typer.Option(
            metavar="STATUS,...",
            help="Exit 1 if a control, failure mode or technique has one of these, such as gap,inconclusive.",
        ),
    ] = None,
    min_severity: Annotated[
        Severity | None,
        typer.Option(
            case_sensitive=False,
            metavar="LEVEL",
            help="Gates ignore what is less severe than this: critical, high, medium or low.",
        ),
    ] = None,
    baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="An earlier assessment. Exit 1 on a regression.")
    ] = None,
    audience: AudienceOption = Audience.INTERNAL,
    jobs: JobsOption = 1,
    keep_going: KeepGoingFlag = False,
) -> None:
    """Assess results and traces, and write the reports.

    \b
    Examples:
      gapgraph assess results/
      gapgraph assess garak.report.jsonl evals.json --target bot --target rest
      gapgraph assess --fail-on gap --baseline release/assessment.json
    """
    from compliance import api
    from compliance.assessment.gates import gate_statuses, tripped
    from compliance.outputs.reports_folder import known_formats

    wanted, gates = known_formats(formats or ()), gate_statuses(fail_on or ())
    if min_severity and not (gates or baseline):
        warn("--min-severity narrows a gate, and there is none. Add --fail-on or --baseline.")
    if baseline and "json" in wanted:
        _keep_baseline(baseline, output)
    with progress_bar("Reading") as progress:
        assessment = api.assess(
            paths or (),
            config=config,
            as_of=None if as_of is None else _day(as_of),
            targets=targets or (),
            baseline=baseline,
            jobs=jobs,
            keep_going=keep_going,
            progress=progress,
        )
    _deliver(assessment, output, wanted, audience, config.parent if config else Path())
    if trips := tripped(assessment, gates, assessment.changes, min_severity=min_severity):
        for trip in trips:
            tell("gate", trip)
        raise typer.Exit(1)


def demo(
    output: FolderOption = Path("reports"),
    formats: FormatOption = None,
    audience: AudienceOption = Audience.INTERNAL,
) -> None:
    """Assess the bundled example, a made-up customer-support agent.

    \b
    Example:
      gapgraph demo -o example-report
    """
    from compliance import api
    from compliance.common.data import EXAMPLE
    from compliance.outputs.reports_folder import known_formats

    wanted = known_formats(formats or ())
    assessment = api.assess(config=EXAMPLE / "gapgraph.yaml", as_of=EXAMPLE_DATE, base=EXAMPLE)
    _deliver(assessment, output, wanted, audience, EXAMPLE)


def _day(text: str) -> dt.date:
    try:
        return dt.datetime.strptime(text.strip().replace("/", "-").replace(".", "-"), "%Y-%m-%d").date()
    except ValueError as error:
        raise InputError(f"{text!r} is not a date", "--as-of", "Write it as in 2027-03-31.") from error


def _keep_baseline(baseline: Path, output: Path) -> None:
    """Were the baseline replaced, running the same command again would clear a regression."""
    from compliance.assessment.storage import FILE_NAME

    if baseline.resolve() in (output.resolve(), (output / FILE_NAME).resolve()):
        hint = "Copy the baseline elsewhere, or choose another folder with -o."
        raise InputError("is the baseline, and this run would overwrite it", str(baseline), hint)


def _deliver(
    assessment: "Assessment", output: Path, formats: tuple[str, ...], audience: Audience, project_folder: Path
) -> None:
    from compliance.common.text import listed
    from compliance.outputs.reports_folder import write_reports
    from compliance.outputs.terminal.lines import text
    from compliance.outputs.terminal.summary import summary

    for warning in assessment.warnings:
        warn(warning)
    if audience is Audience.EXTERNAL:
        from compliance.outputs.external import for_external

        assessment = for_external(assessment)
    written = write_reports(assessment, output, formats, project_folder=project_folder)
    for warning in written.warnings:
        warn(warning)

    screen = console()
    lines = [*summary(assessment, screen.width), text()]
    if assessment.changes:
        from compliance.outputs.terminal.changes import headline

        lines[-1] = headline(assessment.changes)
    lines.append(text(("Wrote ", "bold"), listed([str(path) for path in written.files])))
    if "json" in formats and assessment.plan:
        lines.append(text(("Next: ", "bold"), f"gapgraph plan {shlex.quote(str(output))}"))
    for line in lines:
        screen.print(line, soft_wrap=True)
