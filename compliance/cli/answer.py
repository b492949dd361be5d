"""`gapgraph answer`."""

import textwrap
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from compliance.cli.console import print_json, warn
from compliance.cli.options import JsonFlag, ProjectOption

if TYPE_CHECKING:
    from compliance.questionnaires.model import Answer, Answers

LIBRARY_NAME = "gapgraph-answers.yaml"
MOST_LISTED = 8
WIDTH = 79
_STATES = {
    "answered": "written",
    "needs-review": "drafted for review",
    "waiting": "waiting for a fact",
    "out-of-scope": "out of scope",
    "already-answered": "already answered",
}


def answer(
    assessment: Annotated[
        Path, typer.Option("--assessment", "-a", metavar="FILE", help="The assessment.json to answer from.")
    ],
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="XLSX, CSV, Markdown or Word.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="The filled-in copy. Without it, a dry run."),
    ] = None,
    question: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Answer one question instead of a file.")
    ] = None,
    review: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="One review file, .xlsx or .yaml. Default: OUTPUT.review.xlsx and .yaml."
        ),
    ] = None,
    library: Annotated[
        Path | None, typer.Option(metavar="FILE", help=f"The answer library. Default: {LIBRARY_NAME}.")
    ] = None,
    learn: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", help="Add a finished questionnaire's or a review file's answers to the library."
        ),
    ] = None,
    sheet: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this sheet or table. Repeatable.")
    ] = None,
    header_row: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="The row of the headings.")
    ] = None,
    question_column: Annotated[str, typer.Option(metavar="COLUMN", help="Its letter or heading.")] = "",
    answer_column: Annotated[str, typer.Option(metavar="COLUMN", help="Its letter or heading.")] = "",
    comment_column: Annotated[str, typer.Option(metavar="COLUMN", help="Its letter or heading.")] = "",
    config: ProjectOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Fill in a customer's questionnaire from an assessment.

    Only what the assessment and your facts support is written. The rest is drafted in a separate review
    copy: decide each draft there and run the same command again.
    """
    from compliance.questionnaires import filling

    result = filling.answer(
        assessment,
        file,
        question=question,
        output=output,
        review=review,
        library=library,
        learn=learn or (),
        sheets=sheet or (),
        header_row=header_row,
        question_column=question_column,
        answer_column=answer_column,
        comment_column=comment_column,
        config=config,
    )
    for warning in result.warnings:
        warn(warning)
    if as_json:
        print_json({"generator": "gapgraph", "questions": result.questions, "warnings": result.warnings})
    elif file:
        _print_summary(result, file)
    else:
        _print_one(result.questions[0])


def _say(text: str, lead: str = "") -> None:
    from compliance.common.text import printable

    shown = printable(" ".join(text.split()))
    print(
        textwrap.fill(
            shown, WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
        )
    )


def _state(found: "Answer") -> str:
    return _STATES["waiting" if found.missing_facts else found.status]


def _print_one(found: "Answer") -> None:
    _say(found.answer or ("Answered" if found.status == "answered" else _state(found).capitalize()))
    lines = {
        "Why": found.reason,
        "Draft" if found.needs_review else "Comment": ". ".join(filter(None, [found.draft, found.comment])),
        "Add": " ".join(
            f"facts: {{{name}: {{text: ..., by: ..., date: ...}}}} to the project file, then assess again."
            for name in found.missing_facts[:1]
        ),
        "Source": ", ".join(found.sources),
        "Others": ", ".join(
            name for name in found.choices if found.needs_review and name not in found.sources
        ),
        "Controls": ", ".join(found.controls if found.topics else ()),
    }
    for label, text in lines.items():
        if text:
            _say(text, f"  {label + ':':<10}")


def _print_summary(result: "Answers", file: Path) -> None:
    from compliance.common.text import counted, printable

    counts = Counter(map(_state, result.questions))
    print(f"{counted(len(result.questions), 'question')} in {printable(file.name)}")
    for state in _STATES.values():
        if counts[state] or state == "written":
            print(f"{counts[state]:7,} {state}")
    if missing := Counter(name for found in result.questions for name in found.missing_facts):
        print("\nGive these under `facts` in the project file, then assess again:")
        _say(", ".join(f"{name} ({count})" for name, count in missing.most_common()), "  ")
    if unfavourable := [found for found in result.questions if found.unfavourable]:
        print("\nUnfavourable; read these before you send the file:")
        for found in unfavourable[:MOST_LISTED]:
            line = f"{found.sheet}!{found.cell} [{found.answer or 'not written'}] {found.question}"
            print("  " + textwrap.shorten(printable(" ".join(line.split())), WIDTH - 2, placeholder=" ..."))
        if len(unfavourable) > MOST_LISTED:
            print(f"  and {len(unfavourable) - MOST_LISTED} more")
    print()
    if result.learnt:
        print(f"Saved {counted(result.learnt, 'decision')} to {result.library}")
    if result.typed:
        print(f"Kept {counted(result.typed, 'cell')} typed in the review copy")
    print(f"Wrote {result.output}" if result.output else "No copy was written. Name one with -o.")
    if reviews := [path for path in (result.review_copy, result.review) if path]:
        print(*(f"Wrote {path} (internal)" for path in reviews), sep="\n")
        if any(found.needs_review for found in result.questions):
            print(
                f"Decide the drafts {'in either' if reviews[1:] else 'there'}, then run this command again."
            )
