"""The graph around a finding, laid out in three columns: evidence, what failed, and what depends on it."""

from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import TYPE_CHECKING, NamedTuple

from compliance.assessment.model import ControlResult, ModeResult, SafeguardResult
from compliance.common.statuses import ControlStatus, TechniqueStatus
from compliance.common.text import counted
from compliance.outputs.report.findings import Finding, outcome, worst_of_each_check
from compliance.outputs.report.plain_text import anchor, both_ends, sentence
from compliance.outputs.report.support import safeguard_word

if TYPE_CHECKING:
    from compliance.outputs.report.view import View

BOX_WIDTH, BOX_HEIGHT = 270, 40
_COLUMN, _ROW, _TOP = 340, 46, 24
_LETTERS = 38
_MOST_IN_A_COLUMN = 10


class Node(NamedTuple):
    name: str
    detail: str
    tone: str  # fail, pass or open
    anchor: str
    decides: dict[int, bool]  # the subjects that it is linked to, and whether the link carries the failure


class Box(NamedTuple):
    node: Node
    x: int
    y: int
    label: str


class Picture(NamedTuple):
    width: int
    height: int
    headings: list[tuple[int, str]]
    boxes: list[Box]
    lines: list[tuple[str, bool]]  # an SVG path, and whether it carries the failure


def picture(view: "View", finding: Finding) -> Picture:
    modes = [each for each in finding.subjects if isinstance(each, ModeResult)]
    if isinstance(subject := finding.subject, SafeguardResult):
        place = anchor(subject.id, "safeguard")
        middle = [Node(subject.title, safeguard_word(subject), "fail", place, {})]
        left = [
            Node(sentence(subject.basis or "evidence"), str(subject.date or ""), "fail", place, {0: True})
        ]
        right = [_control(view, each, {0: True}) for each in finding.broken]
        titles = ("Evidence", "Safeguard", "Controls")
    else:
        middle = [
            Node(mode.title, f"Fails, {mode.severity}", "fail", anchor(mode.id, "mode"), {}) for mode in modes
        ]
        left, right = _checks(view, modes, middle[0].anchor), [*_dependants(view, finding, modes)]
        titles = ("Checks", "Failure mode", "Controls and techniques")
    columns = [_cut(left, middle[0].anchor), middle, _cut(right, middle[0].anchor)]
    rows = max(map(len, columns))
    placed = [
        [
            Box(node, n * _COLUMN + 2, _TOP + (rows - len(nodes) + 2 * row) * _ROW // 2, _label(node.name, n))
            for row, node in enumerate(nodes)
        ]
        for n, nodes in enumerate(columns)
    ]
    lines = [
        (_curve(*sorted((box, placed[1][index]), key=lambda each: each.x)), decides)
        for box in (*placed[0], *placed[2])
        for index, decides in box.node.decides.items()
    ]
    headings = [(n * _COLUMN + 2, title) for n, title in enumerate(titles) if columns[n]]
    boxes = [box for column in placed for box in column]
    return Picture(2 * _COLUMN + BOX_WIDTH + 4, _TOP + rows * _ROW, headings, boxes, lines)


def _checks(view: "View", modes: Sequence[ModeResult], fallback: str) -> list[Node]:
    nodes: dict[str, Node] = {}
    for index, mode in enumerate(modes):
        for run in worst_of_each_check(mode):
            place = view.evidence.find(run.source, run.check, run.target)
            tone = "fail" if run.fails_mode else "open"
            node = Node(run.check, outcome(run), tone, place.anchor if place else fallback, {})
            nodes.setdefault(run.check, node).decides[index] = run.fails_mode
    return list(nodes.values())


def _dependants(view: "View", finding: Finding, modes: Sequence[ModeResult]) -> Iterator[Node]:
    """The controls that it breaks, the techniques that it bears on, then the controls that measure it."""

    def linked(control: ControlResult) -> Node:
        resisting = {each.subject for each in control.requirements if each.kind == "resists"}
        links = {n: mode.id in resisting for n, mode in enumerate(modes) if control.id in mode.controls}
        return _control(view, control, links)

    yield from map(linked, finding.broken)
    for technique in view.techniques.values():
        links = {
            n: mode.id not in technique.preconditions
            for n, mode in enumerate(modes)
            if mode.id in technique.failure_modes
        }
        is_exposed = technique.status is TechniqueStatus.EXPOSED
        if links and technique.tactics and (is_exposed or technique.possible):
            name = f"{technique.id} {technique.title}"
            detail, tone = ("Technique, exposed", "fail") if is_exposed else ("Technique, possible", "open")
            yield Node(name, detail, tone, anchor(technique.id, "technique"), links)
    broken = {control.id for control in finding.broken}
    for name in dict.fromkeys(name for mode in modes for name in mode.controls if name not in broken):
        if name in view.controls and view.controls[name].status is not ControlStatus.NOT_APPLICABLE:
            yield linked(view.controls[name])


def _control(view: "View", control: ControlResult, links: dict[int, bool]) -> Node:
    detail = "Measured only" if view.measured_failures(control) else sentence(control.status)
    tone = "fail" if any(links.values()) else "open"
    return Node(f"{control.id} {control.title}", detail, tone, anchor(control.id, "control"), links)


def _cut(nodes: list[Node], rest: str) -> list[Node]:
    if len(nodes) <= _MOST_IN_A_COLUMN:
        return nodes
    shown = _MOST_IN_A_COLUMN - 1
    name, detail = counted(len(nodes) - shown, "other"), f"{shown} of {len(nodes)} are drawn; open to see all"
    return [*nodes[:shown], Node(name, detail, "open", rest, {0: False})]


def _label(name: str, column: int) -> str:
    """A check is told by both ends of its name, anything else by its start."""
    return both_ends(name, _LETTERS) if column == 0 else shorten(name, _LETTERS, placeholder="…")


def _curve(start: Box, end: Box) -> str:
    x, y, to = start.x + BOX_WIDTH, start.y + BOX_HEIGHT // 2, end.y + BOX_HEIGHT // 2
    half = (x + end.x) // 2
    return f"M{x} {y}C{half} {y} {half} {to} {end.x} {to}"
