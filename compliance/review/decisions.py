"""Each kind of decision, as the lines that it adds to the project file."""

import datetime as dt
import re
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from compliance.assessment.model import Assessment
from compliance.assessment.validation import validated
from compliance.common.errors import InputError, did_you_mean, raise_all
from compliance.common.files import document_hash, read_whole, staged
from compliance.common.statuses import Direction
from compliance.common.yaml_files import MAX_BYTES
from compliance.evidence.check_mapping import unknown_names
from compliance.graph.graph import Graph
from compliance.project.edit import Edit, edited
from compliance.project.load import load_project
from compliance.project.model import FORMAT_VERSION
from compliance.project.placeholders import Blank, is_placeholder, is_unfilled


class Decision(NamedTuple):
    kind: str  # a key of KINDS, and the name of its flag
    subject: str
    value: str = ""  # what follows `=` in its flag
    reason: str = ""
    by: str = ""
    until: str = ""
    ticket: str = ""
    documents: tuple[str, ...] = ()
    date: dt.date | None = None


class Recorder:
    """Each decision is checked and saved by itself, so that an interruption loses none."""

    def __init__(self, path: Path, assessment: Assessment, graph: Graph) -> None:
        self.path, self.assessment, self.graph = path, assessment, graph

    def record(self, *decisions: Decision) -> list[Edit]:
        edits = [edit for decision in decisions for edit in self._edits(decision)]
        exists = self.path.exists()
        content = read_whole(self.path, MAX_BYTES) if exists else b"schema_version: %d\n" % FORMAT_VERSION
        for edit in edits:
            content = edited(content, edit, str(self.path))
        # A link is written through, while paths in the file stay relative to where the link is.
        with staged(self.path.resolve()) as scratch:
            scratch.write_bytes(content)
            self._check(scratch)
            if exists:
                shutil.copymode(self.path, scratch)
        return edits

    def _edits(self, decision: Decision) -> Iterator[Edit]:
        kind = KINDS[decision.kind]
        for field, question in kind.asks.items():
            if not getattr(decision, field).strip() and field not in kind.optional:
                with_value = f"--{decision.kind} {decision.subject}={kind.value_name}"
                flag = with_value if field == "value" else f"--{field}"
                raise InputError(f"--{decision.kind} needs {flag}", hint=f"{question}.")
        if decision.by and is_placeholder(decision.by):
            raise InputError(f"{decision.by!r} is no name or role", hint="Say who stands behind it.")
        if decision.reason.strip() and is_unfilled(decision.reason):
            raise InputError(
                f"{decision.reason} only marks the place", "--reason", "Put your own words there."
            )
        return kind.edits(decision, self)

    def _check(self, scratch: Path) -> None:
        def beside(name: str, folder: Path) -> Path:
            return (self.path.absolute().parent if folder == scratch.parent else folder) / name

        try:
            project = load_project(scratch, place=beside)
            raise_all(unknown_names(validated(project, self.graph), self.graph))
        except InputError as error:
            raise InputError.of(
                problem._replace(where="") if str(scratch) in problem.where else problem
                for problem in error.problems
            ) from error


def _entry(section: str, **fields: Any) -> Edit:
    return Edit((section,), {key: value for key, value in fields.items() if value})


def _finding(decision: Decision, _: Recorder) -> Iterator[Edit]:
    if not re.fullmatch("[0-9a-f]{16}", decision.subject):
        hint = "`gapgraph review --list` and `gapgraph scan` show them."
        raise InputError(f"{decision.subject!r} is no fingerprint", hint=hint)
    verdict = f"{decision.kind}ed"
    yield _entry(
        "findings", fingerprint=decision.subject, decision=verdict, reason=decision.reason, by=decision.by
    )


def _retirement(decision: Decision, recorder: Recorder) -> Iterator[Edit]:
    """Unless told otherwise, only the checks that were tested again: the file may hold other failures."""
    assessment, name = recorder.assessment, decision.subject
    named = [
        source
        for source in assessment.sources
        if Path(source.path) == Path(name) or (len(name) >= 8 and source.sha256.startswith(name.lower()))
    ]
    if not named:
        hint = did_you_mean(name, [each.path for each in assessment.sources], "Give its path or SHA-256.")
        raise InputError(f"the assessment has no source {name!r}", hint=hint)
    for source in named:
        runs = [run for mode in assessment.failure_modes for run in mode.runs if run.sha256 == source.sha256]
        checks = (
            [decision.value] if decision.value else sorted({run.check for run in runs if run.superseded_by})
        )
        known = ["all", *(f"{check.tool}:{check.id}" for check in source.checks)]
        if not checks or not set(checks) <= set(known):
            fault = (
                f"has no check {decision.value!r}" if checks else "has no failed cases that are clean later"
            )
            hint = did_you_mean(
                decision.value, known, f"To retire it all the same: --retire {name}=CHECK, or =all."
            )
            raise InputError(fault, source.path, hint)
        for check in checks:
            yield _entry(
                "retired", run=source.sha256[:12], check=check * (check != "all"), reason=decision.reason
            )


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _mapping(decision: Decision, recorder: Recorder) -> Iterator[Edit]:
    names = _names(decision.value)
    direction = next((name for name in names if name in tuple(Direction)), "")
    safeguards = [name for name in names if name in recorder.graph.safeguards]
    modes = [name for name in names if name != direction and name not in safeguards]
    yield _entry(
        "checks",
        check=decision.subject,
        failure_modes=modes,
        safeguards=safeguards,
        direction=direction,
        reason=decision.reason,
    )


def _no_evidence(decision: Decision, _: Recorder) -> Iterator[Edit]:
    yield _entry("checks", check=decision.subject, no_evidence=decision.reason)


def _ignored(decision: Decision, _: Recorder) -> Iterator[Edit]:
    yield _entry("ignored", path=decision.subject, reason=decision.reason)


def _attestation(decision: Decision, recorder: Recorder) -> Iterator[Edit]:
    answer = decision.value.strip().casefold()
    # What `reason` says depends on the answer.
    detail = {"inherited": "supplier", "not-applicable": "reason", "yes": "how"}.get(answer, "note")
    if decision.date and decision.date > max(dt.date.today(), recorder.assessment.as_of):
        raise InputError(f"{decision.date} has not come yet", "--date", "For an expiry, give --until.")
    for document in decision.documents:
        if document_hash(recorder.path.parent / document) is None:
            raise InputError("is missing or empty", document, "Name it from the project file's folder.")
    yield _entry(
        "attestations",
        safeguard=decision.subject,
        **{"in_place" if answer in ("yes", "no") else "status": answer},
        by=decision.by,
        date=decision.date or dt.date.today(),
        **{"due" if answer in ("planned", "partial") else "expires": _date(decision.until)},
        documents=list(decision.documents),
        **{detail: decision.reason},
    )


def _date(text: str) -> dt.date | None:
    try:
        return dt.date.fromisoformat(text.strip()) if text else None
    except ValueError:
        raise InputError(f"{text!r} is not a date", hint="Write it year first, as in 2027-03-31.") from None


def _action(decision: Decision, _: Recorder) -> Iterator[Edit]:
    due, plan = _date(decision.until), decision.reason
    yield _entry(
        "actions", risk=decision.subject, owner=decision.by, due=due, plan=plan, ticket=decision.ticket
    )


def _acceptance(decision: Decision, _: Recorder) -> Iterator[Edit]:
    until = _date(decision.until)
    yield _entry(
        "acceptances", risk=decision.subject, approver=decision.by, reason=decision.reason, expires=until
    )


def _setting(decision: Decision, _: Recorder) -> Iterator[Edit]:
    place = ("system", *decision.subject.removeprefix("system.").split("."))
    if place[1] in ("refusals", "targets"):
        yield Edit(place, decision.value)
    elif place[1] == "profile":
        yield Edit(place, [name for name in _names(decision.value) if name != "none"], is_item=False)
    else:
        yield Edit(place, decision.value, is_item=False)


class Kind(NamedTuple):
    edits: Callable[[Decision, Recorder], Iterator[Edit]]
    asks: dict[str, str]  # fields of Decision, each with how to ask for it
    optional: tuple[str, ...] = ()
    value_name: str = "VALUE"  # as the help of its flag has it


_WHO = "Your name or role"
KINDS = {
    "confirm": Kind(_finding, {"reason": "Why it is real", "by": _WHO}, ("by",)),
    "dismiss": Kind(_finding, {"reason": "Why it is no failure", "by": _WHO}, ("by",)),
    "retire": Kind(_retirement, {"reason": "What was fixed"}),
    "map": Kind(
        _mapping,
        {"value": "Its failure modes (MODE or MODE/ASPECT), safeguards or direction"},
        value_name="MODES",
    ),
    "no-evidence": Kind(_no_evidence, {"reason": "Why it shows nothing"}),
    "ignore": Kind(_ignored, {"reason": "Why it hides no failure"}),
    "attest": Kind(
        _attestation,
        {
            "value": "yes, no, partial, planned, inherited or not-applicable",
            "by": _WHO,
            "reason": "How it is done (quoted to customers), the supplier, or the reason",
        },
        ("reason",),
        Blank.ANSWER,
    ),
    "plan": Kind(
        _action,
        {"reason": "What will be done", "by": "Its owner", "until": "Its due date", "ticket": "Its ticket"},
        ("ticket",),
    ),
    "accept": Kind(
        _acceptance, {"reason": "Why it is accepted", "by": "Who approves", "until": "Until when"}
    ),
    "set": Kind(_setting, {"value": "Its value"}),
}
