"""The plan, step by step, and the tests that were written for it."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.console import Console

from compliance.assessment.model import Step
from compliance.assessment.plan import ONCE_MENDED, REVIEW, WRITE
from compliance.assessment.recipes import NEEDS
from compliance.common.text import counted, listed
from compliance.outputs.terminal.lines import print_wrapped, text
from compliance.outputs.written_tests import Written, first_to_run

MOST_LATER = 3
_SECTIONS = {
    "Close the gaps": ("safeguard", "fix", "treat"),
    "Make the evidence count": ("repair", "review", "map"),
    "Attestations to collect": ("attest",),
    "Tests to run": ("test",),
}


def print_plan(
    console: Console, steps: Sequence[Step], saved: Path | None, config: Path | None, *, everything: bool
) -> None:
    """`saved` is where the assessment lies, if anywhere."""
    if not steps:
        console.print("Nothing is left to do: no gap is open and no evidence is missing.")
        return
    first = [step for step in steps if step.first]
    sections = {"Start here": first} | {
        heading: [step for step in steps if step.kind in kinds and not step.first]
        for heading, kinds in _SECTIONS.items()
    }
    number, printed = 0, set()
    for heading, section in sections.items():
        if not section:
            continue
        in_full = everything or section is first or not first
        shown = section if everything or section is first else section[:MOST_LATER]
        rest = f" ({len(shown)} of {len(section)})" * (shown != section)
        console.print(text((heading, "bold underline"), rest), end="\n\n" if in_full else "\n")
        for step in shown:
            number += 1
            print_wrapped(console, text(f"{number:>2}. ", (step.title, "bold" * in_full)), 0, 4)
            if in_full:
                commands = [_aimed(each, saved, config) for each in step.commands if each not in printed]
                if saved and (step.kind == "fix" or any(ONCE_MENDED in each for each in commands)):
                    commands.insert(0, shlex.join(["gapgraph", "explain", step.subject, "-a", str(saved)]))
                _print_details(console, step, commands)
                if step.kind == "test" and WRITE in step.commands:
                    printed.add(WRITE)
        if not in_full:
            console.print()
    if any(step.kind == "fix" for step in steps):
        console.print("After a fix, repeat the test and assess both runs, to retire the old one.")
    if not everything:
        console.print("`gapgraph plan --all` shows every step in full.")
    if not saved:
        console.print("Run `gapgraph assess` before `gapgraph review`, which reads its report.")


def _print_details(console: Console, step: Step, commands: list[str]) -> None:
    if effects := " ".join(_effects(step)):
        print_wrapped(console, text(effects), 4)
    print_wrapped(console, text((step.detail, "dim")), 4)
    for command in commands:
        console.print(text("      ", (command, "cyan")), soft_wrap=True)  # whole, to be copied
    console.print()


def _aimed(command: str, saved: Path | None, config: Path | None) -> str:
    """At the assessment and the project file that were given, where they are not the defaults."""
    if config and command == WRITE:
        command += f" -c {shlex.quote(str(config))}"
    if saved is None or Path("reports") in (saved, saved.parent) or not command.startswith((REVIEW, WRITE)):
        return command
    program, verb, *rest = command.split(" ", 2)
    return " ".join([program, verb, shlex.quote(str(saved)), *rest])


def _effects(step: Step) -> Iterator[str]:
    if step.cases_needed:
        needs = [
            counted(step.cases_needed, "more clean case"),
            *(NEEDS.get(each, each) for each in step.needs),
        ]
        yield f"Needs {listed(needs, len(needs))}."
    if step.calls:
        yield f"Makes {counted(step.calls, 'call')}{', with no grader' * ('grader' not in step.needs)}."
    if step.closes:
        yield f"Closes {counted(len(step.closes), 'gap')}: {listed(step.closes, len(step.closes))}."
    if others := [control for control in step.controls if control not in step.closes]:
        verb = "Helps with" if step.kind in _SECTIONS["Close the gaps"] else "Counts toward"
        noun = "other control" if step.closes else "control"
        yield f"{verb} {counted(len(others), noun)}: {listed(others, len(others))}."
    if step.chains:
        yield f"Bears on {counted(len(step.chains), 'open chain')}."


def print_written(console: Console, written: Written) -> None:
    if written.removed:
        print_wrapped(
            console, text(f"Removed {listed(written.removed, 2)}, which the plan no longer needs."), 0
        )
    if not written.tests:
        console.print("No test is needed, so none was written.")
        return
    first = first_to_run(written.tests)
    console.print(text(("Start here", "bold underline")))
    reach = (
        f"set AGENT_URL, and AGENT_SYSTEM_PROMPT for the test of leaks; or edit {written.folder}/endpoint.py"
    )
    print_wrapped(console, text(f" 1. To reach your system, {reach}."), 0, 4)
    which = (
        "one of these, which need no grader:" if first else f"the first test in {written.folder}/README.md."
    )
    print_wrapped(console, text(f" 2. Run {which}"), 0, 4)
    for command in (command for test in first for command in test.commands):
        console.print(text("      ", (command, "cyan")), soft_wrap=True)
    print_wrapped(console, text(f" 3. Run `gapgraph assess`. Results go to {written.results}/."), 0, 4)
    later = Counter(test.needs for test in written.tests if test not in first)
    if later:
        console.print()
        console.print(
            text(("For later", "bold underline"), f" (commands in {written.folder}/README.md)"),
            soft_wrap=True,
        )
    for needs in sorted(later, key=lambda needs: [*map(list(NEEDS).index, needs)]):
        what = listed([NEEDS[need] for need in needs]) or "nothing but the system"
        where = f", in {written.folder}/sheets/" * ("reviewer" in needs)
        print_wrapped(console, text(f"{counted(later[needs], 'test')} with {what}{where}"), 4)
