"""`gapgraph catalog`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from compliance.cli.console import print_json, tell, warn
from compliance.cli.options import JsonFlag, ProjectOption
from compliance.common.errors import raise_all

catalog = typer.Typer(
    help="List, check, export and update the mappings.", no_args_is_help=True, rich_markup_mode=None
)


def _folders(config: Path | None) -> list[Path]:
    from compliance.evidence.registry import plugin_mappings
    from compliance.graph.load import folders_of
    from compliance.project.load import load_project

    return [*plugin_mappings().values(), *folders_of(load_project(config))]


@catalog.command("list")
def list_entries(
    selection: Annotated[
        str,
        typer.Argument(
            metavar="[WHAT]",
            help="A kind such as controls, or a framework, tool or family. Default: all but checks.",
        ),
    ] = "",
    config: ProjectOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List the ids in the graph.

    \b
    Examples:
      gapgraph catalog list failure-modes
      gapgraph catalog list owasp-llm:2025
      gapgraph catalog list garak --json
    """
    from compliance.graph.load import load_graph
    from compliance.outputs.catalog.listing import listing_text, select_entries

    entries = select_entries(load_graph(_folders(config)), selection)
    if as_json:
        print_json({"entries": entries})
    else:
        print(listing_text(entries))


@catalog.command()
def lint(
    folders: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FOLDER]...", help="Your own mappings, besides those of the project file."),
    ] = None,
    config: ProjectOption = None,
) -> None:
    """Check the mappings: schema, ids, orphans and reasons.

    \b
    Example:
      gapgraph catalog lint our-mappings/
    """
    from compliance.graph import lint as linting

    result = linting.lint([*_folders(config), *(folders or ())])
    for problem in result.warnings:
        warn(str(problem))
    raise_all(result.faults)
    print(f"No faults in {result.files} mapping files.")


@catalog.command()
def export(
    format_name: Annotated[
        str, typer.Argument(metavar="FORMAT", help="graphml, mermaid, csv, sssom, stix or markdown.")
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="File to write. Default: stdout.")
    ] = None,
    around: Annotated[
        str | None, typer.Option(metavar="ID", help="Only this id and its neighbours (not stix or markdown).")
    ] = None,
    config: ProjectOption = None,
) -> None:
    """Write the graph in another tool's format.

    \b
    Examples:
      gapgraph catalog export graphml -o gapgraph.graphml
      gapgraph catalog export mermaid --around LLM01:2026
    """
    from compliance.common.files import write_whole
    from compliance.graph.load import load_graph
    from compliance.outputs.catalog.formats import export_catalog

    content = export_catalog(format_name, load_graph(_folders(config)), around)
    if output and output != Path("-"):
        write_whole({output: content})
        tell("wrote", str(output))
    else:
        sys.stdout.buffer.write(content)


@catalog.command("import")
def import_release(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="MITRE's ATLAS YAML or NIST's Playbook JSON, as downloaded."),
    ],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Compare, but store nothing.")] = False,
    config: ProjectOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Take official text and new releases from a publisher's file.

    \b
    Example:
      gapgraph catalog import ATLAS.yaml --dry-run
    """
    from compliance.graph.publisher_import import import_file
    from compliance.outputs.catalog.import_notes import import_text

    result = import_file(file, _folders(config), dry_run=dry_run)
    if as_json:
        print_json(result)
    else:
        print(import_text(result))
