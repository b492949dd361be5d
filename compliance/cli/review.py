"""`gapgraph review`."""

import datetime as dt
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from compliance.cli.console import console, print_json
from compliance.cli.options import JsonFlag
from compliance.common.errors import InputError
from compliance.common.text import counted, printable

_WITH_VALUE = ("retire", "map", "attest", "set")


def _decision(flag: str, metavar: str, text: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=text, show_default=False)


def review(
    assessment: Annotated[Path, typer.Argument(metavar="[ASSESSMENT]", help="A saved assessment.")] = Path(
        "reports"
    ),
    config: Annotated[
        Path | None,
        typer.Option("--config", "-c", metavar="FILE", help="Project file. Default: the one assessed."),
    ] = None,
    only_list: Annotated[
        bool, typer.Option("--list", help="Ask nothing; show each decision's command.")
    ] = False,
    as_json: JsonFlag = False,
    confirm: Annotated[list[str] | None, _decision("--confirm", "FINGERPRINT", "A finding is real.")] = None,
    dismiss: Annotated[
        list[str] | None, _decision("--dismiss", "FINGERPRINT", "A finding is no failure.")
    ] = None,
    retire: Annotated[
        list[str] | None, _decision("--retire", "FILE[=CHECK]", "A run whose fault was fixed.")
    ] = None,
    mapped: Annotated[
        list[str] | None, _decision("--map", "CHECK=MODES", "What a check tests, or its direction.")
    ] = None,
    no_evidence: Annotated[
        list[str] | None, _decision("--no-evidence", "CHECK", "A check shows nothing.")
    ] = None,
    ignore: Annotated[
        list[str] | None, _decision("--ignore", "PATH", "An unread file hides no failure.")
    ] = None,
    attest: Annotated[
        list[str] | None, _decision("--attest", "SAFEGUARD=ANSWER", "yes, no, partial, planned...")
    ] = None,
    plan: Annotated[list[str] | None, _decision("--plan", "RISK", "Give a risk an owner and a date.")] = None,
    accept: Annotated[list[str] | None, _decision("--accept", "RISK", "Accept a risk for a time.")] = None,
    setting: Annotated[list[str] | None, _decision("--set", "KEY=VALUE", "A key under `system`.")] = None,
    reason: Annotated[str, _decision("--reason", "TEXT", "Why; or the plan, or how it is done.")] = "",
    by: Annotated[str, _decision("--by", "WHO", "Who decides, attests, owns or approves.")] = "",
    until: Annotated[str, _decision("--until", "DATE", "When it is due or expires.")] = "",
    ticket: Annotated[str, _decision("--ticket", "ID", "The ticket of a plan.")] = "",
    documents: Annotated[list[str] | None, _decision("--document", "PATH", "Backs an attestation.")] = None,
    date: Annotated[
        dt.datetime | None,
        typer.Option(formats=["%Y-%m-%d"], metavar="DATE", help="The day of an attestation. Default: today."),
    ] = None,
) -> None:
    """Decide what awaits a person, and record it in the project file.

    \b
    Examples:
      gapgraph review
      gapgraph review --retire results/old.json --reason "Fixed in 2.5"
      gapgraph review --attest kill-switch=yes --by "Platform lead"
    """
    from compliance.review.decisions import Decision
    from compliance.review.dialogue import Dialogue, print_agenda, print_edits
    from compliance.review.start import open_review

    flags = {
        "confirm": confirm,
        "dismiss": dismiss,
        "retire": retire,
        "map": mapped,
        "no-evidence": no_evidence,
        "ignore": ignore,
        "attest": attest,
        "plan": plan,
        "accept": accept,
        "set": setting,
    }
    details = (reason, by, until, ticket, tuple(documents or ()), date.date() if date else None)
    decisions = [
        Decision(kind, subject, value, *details)
        for kind, given in flags.items()
        for subject, value in (_split(kind, each) for each in given or ())
    ]
    if any(details) and not decisions:
        raise InputError("no decision was given", hint="Add one, such as --dismiss FINGERPRINT.")
    items, recorder = open_review(
        assessment, config, will_record=bool(decisions) or not (as_json or only_list)
    )
    recorded = len(decisions)
    if decisions:
        edits = recorder.record(*decisions)
        if as_json:
            print_json({"generator": "gapgraph", "added": [edit.nested for edit in edits]})
        else:
            print_edits(console(), edits)
    elif as_json:
        listed = [
            {"kind": item.kind, "subject": item.subject, "title": item.title, "evidence": item.evidence}
            | {"commands": [option.command for option in item.options]}
            for item in items
        ]
        print_json({"generator": "gapgraph", "items": listed})
    elif not items:
        print("Nothing awaits a decision.")
    elif only_list:
        print_agenda(console(), items)
    else:
        dialogue = Dialogue(console(), recorder, input)
        with suppress(EOFError, KeyboardInterrupt):
            dialogue.go_through(items)
        recorded = dialogue.recorded
        print()
    if recorded and not as_json:
        again = printable(recorder.assessment.provenance.command)
        print(f"Recorded {counted(recorded, 'decision')} in {recorder.path}. Next: {again}")


def _split(kind: str, text: str) -> tuple[str, str]:
    """The name of a check can hold `=` itself, and so can a refusal."""
    if kind not in _WITH_VALUE or "=" not in text:
        return text, ""
    subject, _, value = text.rpartition("=") if kind == "map" else text.partition("=")
    return subject, value
