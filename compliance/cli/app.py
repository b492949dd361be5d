"""The `gapgraph` command. Command modules import the library only when they run, to keep start-up quick."""

import gc
import os
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Annotated, Any

import typer

from compliance.cli.console import tell
from compliance.common.errors import InputError
from compliance.common.interpreter import leave_garbage_to_exit
from compliance.common.version import VERSION

MOST_PROBLEMS_SHOWN = 50

# Each command with its module in this package, in the order of --help.
COMMANDS = {
    "demo": "assess",
    "init": "init",
    "assess": "assess",
    "evidence": "evidence",
    "scan": "scan",
    "explain": "explain",
    "plan": "plan",
    "probe": "probe",
    "probe-agent": "probe",
    "review": "review",
    "diff": "diff",
    "overview": "overview",
    "pack": "pack",
    "verify": "pack",
    "answer": "answer",
    "export": "export",
    "push": "push",
    "catalog": "catalog",
}


def _print_version(asked: bool) -> None:
    if asked:
        print(f"gapgraph {VERSION}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Check an LLM agent's test results and traces against OWASP, MITRE ATLAS and NIST AI RMF.

    \b
    Start with:
      gapgraph demo
      gapgraph assess results/

    Exit codes: 0 done, 1 a gate tripped or verify failed, 2 bad usage or input.
    """


@cache
def command_line(*names: str) -> typer.Typer:
    """With only the named commands, since importing and building the others would slow each start."""
    app = typer.Typer(
        callback=_root,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in names:
        module: Any = import_module(f"compliance.cli.{COMMANDS[name]}")
        command = getattr(module, name.replace("-", "_"))
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            parser = module.CommandAfterDashes if name == "probe" else None
            app.command(name, cls=parser, help=module.HELP if name == "export" else None)(command)
    return app


def __getattr__(name: str) -> typer.Typer:
    if name != "app":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return command_line(*COMMANDS)


def main(arguments: list[str] | None = None) -> None:
    if arguments is None:  # run as a program, not called by one
        leave_garbage_to_exit()
        gc.set_threshold(20_000)  # imports and the mappings make many objects, and no garbage
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        _run(arguments)
    except InputError as error:
        for problem in error.problems[:MOST_PROBLEMS_SHOWN]:
            tell("error", str(problem))
        if (more := len(error.problems) - MOST_PROBLEMS_SHOWN) > 0:
            tell("error", f"and {more:,} more")
        sys.exit(2)
    except OSError as error:
        with suppress(OSError):  # or Python meets the same error again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            tell("error", f"{error.filename or 'cannot write the output'}: {error.strerror or error}")
        sys.exit(2)


def _run(arguments: list[str] | None) -> None:
    first = next(iter(sys.argv[1:] if arguments is None else arguments), "")
    try:
        command_line(*([first] if first in COMMANDS else COMMANDS))(arguments, prog_name="gapgraph")
    finally:
        sys.stdout.flush()
