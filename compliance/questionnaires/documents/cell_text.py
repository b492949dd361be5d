"""What the text of a cell is: a heading, a question, a placeholder or a row of tick boxes."""

import re
from functools import lru_cache

from compliance.common.text import printable
from compliance.questionnaires.documents.grid import Address, Sheet
from compliance.questionnaires.documents.words import Role, heading_patterns, pattern, respelt
from compliance.questionnaires.vocabulary import Verdict, verdict_of

LONGEST_HEADING = 12  # words
_BOX = re.compile(
    r"([☐□❑☑☒■]|\[[ \xa0xX]?\]|\([ \xa0xX]\))\s*([^☐□❑☑☒■\[\n]+?)"
    r"(?=[\s/|,;*-]*(?:[☐□❑☑☒■\[\n]|\([ \xa0xX]\)|$))"
)
_TICKED = {
    "☐": "☒",
    "□": "☒",
    "❑": "☒",
    "[ ]": "[x]",
    "[\xa0]": "[x]",
    "(\xa0)": "(x)",
    "[]": "[x]",
    "( )": "(x)",
}
CHECK_MARK = "✓"  # the answer of a task that is ticked
LONE_BOXES = ("☐", "□", "❑", "[ ]", "[]", "☒", "☑", "[x]", "[X]")
_FORMULA_START = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")


def single_spaced(text: str) -> str:
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Role | None:
    text = single_spaced(heading.replace("_", " ")).strip("*: ")
    if len(text.split()) > LONGEST_HEADING:
        return None
    # What stands in brackets is advice on filling the column in; it decides only if nothing else does.
    mended = " ".join(map(respelt, text.split())) if text.count(" ") < 2 else ""
    for part in (_unbracketed(text), text, mended):
        if role := next((role for role, words in heading_patterns() if words.search(part)), None):
            return role
    return None


def _unbracketed(heading: str) -> str:
    return re.sub(r"\s*[(\[].*", "", single_spaced(heading)).strip("*: ")


def title_words(title: str) -> str:
    return re.sub(r"^[\W\d]+|\W+$", "", title)


def asks(text: str) -> bool:
    return len(text.split(maxsplit=3)) > 2 and bool(pattern("ASKS").search(text))


def is_identifier(text: str) -> bool:
    return bool(re.fullmatch(r"(?:[A-Z&]{1,8}[-_.]){0,2}[A-Za-z&]{0,8}[-_. ]?\d[\w.)-]{0,12}", text.strip()))


def choices_in_heading(heading: str) -> tuple[str, ...]:
    """`Answer (Y/N/NA)` allows three answers."""
    if listed := pattern("CHOICES").search(heading):
        return tuple(pattern("CHOICE").findall(listed[0]))
    if pattern("SCALE").search(heading):
        return ("(a score)",)
    options = re.search(r"\(([^()]+/[^()]+)\)", heading)
    choices = tuple(choice.strip() for choice in options[1].split("/")) if options else ()
    return choices if any(map(verdict_of, choices)) else ()


def asks_for_status(heading: str) -> bool:
    """Under "Compliant?", a No reads as a failing even where No is the good answer to the question."""
    is_status = role_of(heading) is Role.STATUS and not pattern("RESPONDENT").search(_unbracketed(heading))
    return is_status or bool(pattern("COMPLIED-WITH").search(heading))


def choices_in_cell(text: str) -> tuple[str, ...]:
    """A cell that still reads `Yes / No` or `☐ Yes ☐ No` shows what may be answered."""
    if boxes := _BOX.findall(text):
        return tuple(label for _, label in boxes)
    if listed := pattern("YES-NO-LIST").fullmatch(text.strip()):
        return tuple(choice.strip() for choice in re.findall(r"(?i)\s*n/a|[^/]+", listed[1]))
    return choices_in_heading(text) if pattern("CHOICES").fullmatch(text.strip("[]()<> \n")) else ()


def are_verdicts(choices: tuple[str, ...]) -> bool:
    return any(verdict_of(choice) is Verdict.YES or pattern("GRADE").search(choice) for choice in choices)


def choices_at(sheet: Sheet, address: Address) -> tuple[str, ...]:
    """Those of the cell's dropdown, or else those that its text shows."""
    return sheet.dropdown(address) or choices_in_cell(sheet.text(address))


def offers_verdicts(sheet: Sheet, address: Address) -> bool:
    return are_verdicts(choices_at(sheet, address))


def is_unanswered(text: str) -> bool:
    if boxes := _BOX.findall(text):
        return all(box in _TICKED for box, _ in boxes)
    text = single_spaced(text)
    is_mark = any(mark in text for mark in "✓✔✅☑☒■●✗✘❌")
    return not is_mark and bool(pattern("PLACEHOLDER").fullmatch(text) or choices_in_cell(text))


def given_answer(text: str) -> str:
    """What a person has put in a cell; empty if nothing."""
    if is_unanswered(text):
        return ""
    return ", ".join(label for box, label in _BOX.findall(text) if box not in _TICKED) or text.strip()


def ticked(box: str, otherwise: str = "") -> str:
    """An empty box with a tick in it. For other text, `otherwise` or the text itself."""
    return _TICKED.get(box.strip(), otherwise or box)


def with_answer(text: str, answer: str) -> str:
    """The cell's new text: the answer, or the same boxes with the answer's box ticked."""
    if text.strip() in _TICKED and verdict_of(answer) is Verdict.YES:
        return _TICKED[text.strip()]
    for box in _BOX.finditer(text):
        if box[2] == answer and box[1] in _TICKED:
            return text[: box.start(1)] + _TICKED[box[1]] + text[box.end(1) :]
    listed = pattern("YES-NO-LIST").fullmatch(text.strip())
    return inert(answer + (listed[0][listed.end(1) :] if listed else ""))


def cell_safe(text: str) -> str:
    """Keeps the line breaks, and spells out what a file format cannot hold."""
    return "\n".join(map(printable, text.splitlines()))


def inert(text: str) -> str:
    """No spreadsheet will take the result for a formula, even after it is edited or saved as CSV."""
    return f"'{text}" if _FORMULA_START.match(text) else text
