"""`gapgraph export`."""

import datetime as dt
import sys
from pathlib import Path
from typing import Annotated

import typer

from compliance.cli.assess import Audience, AudienceOption
from compliance.cli.console import tell, warn
from compliance.cli.options import AssessmentArgument
from compliance.common.errors import InputError
from compliance.outputs import exports

HELP = "\n".join(
    [
        "Write an assessment in another tool's format, or its report.\n\n\b\nFormats:",
        *(f"  {name:<17} {each.purpose}" for name, each in exports.FORMATS.items()),
        *(f"  {name:<17} {each.purpose}" for name, each in exports.REPORTS.items()),
        "\n\b\nExamples:",
        "  gapgraph export stix reports/ -o bundle.json",
        "  gapgraph export markdown reports/",
        "  gapgraph export remediation reports/ -o fixes.xlsx",
        "  gapgraph export summary reports/ -o summary.pdf",
    ]
)


def export(
    format_name: Annotated[str, typer.Argument(metavar="FORMAT", help="One of the formats above.")],
    assessment_path: AssessmentArgument,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="File to write. Default: stdout.")
    ] = None,
    tlp: Annotated[
        str | None, typer.Option(metavar="COLOUR", help="STIX: clear, green, amber (default) or red.")
    ] = None,
    previous: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="ASSESSMENT", help="STIX: an earlier assessment, to close what was fixed. Repeatable."
        ),
    ] = None,
    modified: Annotated[
        str | None,
        typer.Option(
            metavar="TIME", help="STIX: the version's time (ISO 8601), for several assessments a day."
        ),
    ] = None,
    findings_only: Annotated[
        bool, typer.Option("--findings-only", help="STIX: only the findings and what they link to.")
    ] = False,
    frameworks: Annotated[
        list[str] | None,
        typer.Option("--framework", metavar="ID", help="SoA: only this framework. Repeatable."),
    ] = None,
    audience: AudienceOption = Audience.INTERNAL,
    config: Annotated[
        Path | None,
        typer.Option(
            "--config", "-c", metavar="FILE", help="HTML, PDF: the project file, for its logo and templates."
        ),
    ] = None,
    plain: Annotated[bool, typer.Option("--plain", help="HTML, PDF: without logo and templates.")] = False,
) -> None:
    from compliance.assessment.storage import load_assessment
    from compliance.common.files import write_whole
    from compliance.outputs.reports_folder import keep_inputs, saved_file

    format_name = format_name.lower()
    output = None if output == Path("-") else output
    if exports.format_named(format_name).binary and not output:
        ending = "pdf" if format_name in exports.REPORTS else "xlsx"
        raise InputError(f"{format_name} is not text", hint=f"Name a file with -o FILE.{ending}.")
    assessment = load_assessment(assessment_path)
    if output:
        saved = map(saved_file, [assessment_path, *(previous or ())])
        keep_inputs(output, [*saved, *(Path(source.path) for source in assessment.sources)])
    content = exports.export(
        format_name,
        assessment_path if format_name in exports.REPORTS else assessment,  # its place leads to the logo
        audience=audience,
        tlp=tlp,
        previous=previous or (),
        modified=None if modified is None else _parse_time(modified),
        findings_only=findings_only,
        file_type=(output.suffix[1:].lower() or None)
        if output and format_name in exports.BY_SUFFIX
        else None,
        frameworks=frameworks or (),
        config=config,
        plain=plain,
    )
    if format_name == "stix" and not assessment.system.name:
        warn("the system has no name, so STIX ids rest on its targets.\n  Set system.name in gapgraph.yaml.")
    if output:
        write_whole({output: content})
        tell("wrote", str(output))
    else:
        sys.stdout.buffer.write(content)


def _parse_time(text: str) -> dt.datetime:
    try:
        moment = dt.datetime.fromisoformat(text)
        return moment.astimezone(dt.UTC) if moment.tzinfo else moment
    except (ValueError, OverflowError) as error:
        raise InputError(
            f"{text!r} is not a time", "--modified", "Write it as 2026-12-20T14:05:00Z."
        ) from error
