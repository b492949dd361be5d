"""The changes between two assessments."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from compliance.assessment.model import Change, Comparison
from compliance.outputs.terminal.lines import STYLES, print_wrapped, text

_HEADINGS = {"worse": "Worse", "better": "Better", "changed": "Changed", "noise": "Within noise"}
_CAUSES = {
    "evidence": "changed evidence",
    "policy": "changed policy",
    "mappings": "changed mappings",
    "project": "changed project file",
    "age": "time passing",
    "release": "a new release",
}


def headline(comparison: Comparison) -> Text:
    counts = Counter(str(change.direction) for change in comparison.changes)
    parts = [
        f"{counts[direction]} {words.lower()}" for direction, words in _HEADINGS.items() if counts[direction]
    ]
    return text((f"Since {comparison.old_as_of}: ", "bold"), ", ".join(parts) or "no change")


def print_changes(console: Console, comparison: Comparison) -> None:
    console.print(headline(comparison))
    if comparison.other_system:
        print_wrapped(console, text(f"The earlier assessment is of {comparison.other_system}."), 0, 2)
    for change in comparison.policy_changes:
        print_wrapped(console, text(("Policy changed. ", "yellow"), change), 0, 2)
    if comparison.other_release:
        note = f"The earlier assessment was made by gapgraph {comparison.other_release}, whose rules differ."
        print_wrapped(console, text((note, "yellow")), 0, 2)
    elif comparison.mappings_changed:
        console.print(text(("The mappings changed.", "yellow")))
    for direction, heading in _HEADINGS.items():
        if changes := [change for change in comparison.changes if change.direction == direction]:
            console.print()
            console.print(text((heading, f"bold {STYLES.get(direction, '')}")))
            _print_section(console, changes)


def _print_section(console: Console, changes: Sequence[Change]) -> None:
    controls: dict[str, list[str]] = defaultdict(list)
    for change in changes:
        old, new = change.old_status or "absent", change.new_status or "absent"
        move = f"{f'still {new}' if old == new else f'{old} to {new}'}, through {_CAUSES[change.cause]}"
        if change.kind == "control":
            controls[move].append(change.id)
        else:
            print_wrapped(console, text((change.id, "bold"), f": {move}"), 2, 4)
            print_wrapped(console, text(change.detail), 4)
    for move, ids in controls.items():
        print_wrapped(console, text(("Controls", "bold"), f": {move}"), 2, 4)
        print_wrapped(console, text(", ".join(ids)), 4)
