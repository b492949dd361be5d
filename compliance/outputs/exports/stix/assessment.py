"""An assessment as a STIX bundle. Ids depend on system and subject alone, so a later one updates it."""

import datetime as dt
from collections.abc import Container, Iterable, Iterator, Sequence

from msgspec.structs import replace
from stix2 import v21 as stix

from compliance.assessment.model import Assessment, ModeResult
from compliance.common.errors import InputError
from compliance.common.statuses import ControlStatus, ModeStatus, TechniqueStatus
from compliance.outputs import wording
from compliance.outputs.exports.encoding import system_key
from compliance.outputs.exports.stix import texts
from compliance.outputs.exports.stix.knowledge import (
    ORIGIN,
    PRODUCER,
    Knowledge,
    StixObject,
    bundle,
    control_ref,
    mode_ref,
    ref,
    start_of,
    technique_ref,
)
from compliance.outputs.exports.stix.versions import check_history, last_failed, version_time

MARKINGS = {
    "clear": stix.TLP_WHITE,
    "white": stix.TLP_WHITE,
    "green": stix.TLP_GREEN,
    "amber": stix.TLP_AMBER,
    "red": stix.TLP_RED,
}
# OpenCTI adds labels and never takes one away, so a label that reassures would outlive a regression.
_NEVER_LABELLED = {
    ModeStatus.PASS,
    ModeStatus.NOT_APPLICABLE,
    ControlStatus.MET,
    ControlStatus.NOT_APPLICABLE,
}


def render_stix(
    assessment: Assessment,
    *,
    tlp: str = "amber",
    previous: Sequence[Assessment] = (),
    modified: dt.datetime | None = None,
    findings_only: bool = False,
) -> bytes:
    marking = MARKINGS.get(tlp.lower().removeprefix("tlp:"))
    if marking is None:
        raise InputError(f"unknown marking {tlp!r}", "--tlp", f"Choose from {', '.join(MARKINGS)}.")
    check_history(assessment, previous)
    authors = list(_organisation(assessment))
    verdicts = _Verdicts(
        assessment,
        author=authors[0]["id"] if authors else PRODUCER,
        marking=marking["id"],
        modified=version_time(assessment, previous, modified),
    )
    failed_on = last_failed(assessment, previous)
    shown = _findings_of(assessment, failed_on) if findings_only else assessment
    content = [
        verdicts.system(),
        *_knowledge(shown).objects(),
        *verdicts.findings(failed_on),
        *verdicts.notes(shown),
        *verdicts.lapsed_notes(previous),
    ]
    return bundle(
        [marking, *authors, *content, verdicts.report(content)], wording.credit(assessment.frameworks)
    )


def _findings_of(assessment: Assessment, failed_on: Container[str]) -> Assessment:
    """Cut down to the modes that fail or failed, with the exposed techniques and broken controls."""
    modes = tuple(
        mode for mode in assessment.failure_modes if mode.status is ModeStatus.FAIL or mode.id in failed_on
    )
    broken = {control for mode in modes for control in mode.controls}
    return replace(
        assessment,
        failure_modes=modes,
        techniques=tuple(each for each in assessment.techniques if each.status is TechniqueStatus.EXPOSED),
        controls=tuple(
            replace(each, mitigates=())
            for each in assessment.controls
            if each.id in broken and each.status in (ControlStatus.GAP, ControlStatus.ACCEPTED)
        ),
        chains=(),
    )


def _organisation(assessment: Assessment) -> Iterator[StixObject]:
    if name := wording.one_line(assessment.report.organisation, 200):
        yield stix.Identity(
            id=ref("identity", "organisation", name.casefold()),
            created=ORIGIN,
            modified=ORIGIN,
            name=name,
            identity_class="organization",
        )


def _knowledge(assessment: Assessment) -> Knowledge:
    knowledge = Knowledge(start_of(assessment.provenance.mappings_date))
    for mode in assessment.failure_modes:
        knowledge.add_mode(mode)
        for technique_id in mode.techniques:
            knowledge.link(technique_ref(technique_id), "targets", mode_ref(mode.id))
        for next_mode in mode.leads_to:
            knowledge.link(mode_ref(mode.id), "related-to", mode_ref(next_mode), "Leads to.")
    titles = {tactic.id: tactic.title for tactic in assessment.tactics}
    for technique in assessment.techniques:
        if technique.failure_modes:
            knowledge.add_technique(
                technique,
                [titles[each] for each in technique.tactics if each in titles],
                technique.framework,
                technique.url,
            )
    for control in assessment.controls:
        knowledge.add_control(control.framework, control.edition, control)
    knowledge.add_catalogue()
    return knowledge


def _subjects(assessment: Assessment) -> dict[tuple[str, ...], str]:
    """The key of each note, and a name for what it is about."""
    return {
        **{("failure-mode", mode.id): f"Failure mode {mode.id}" for mode in assessment.failure_modes},
        **{
            ("control", control_ref(control.framework, control.edition, control.id)): f"Control {control.id}"
            for control in assessment.controls
        },
        **{("unassigned", found.check): found.title for found in wording.unassigned(assessment)},
        **{("chain", chain.id): f"Chain {chain.id}" for chain in assessment.chains},
    }


def _status_labels(status: ModeStatus | ControlStatus) -> list[str]:
    return [] if status in _NEVER_LABELLED else [f"status:{status}"]


class _Verdicts:
    """The objects that are about the assessed system. All of them carry the TLP marking."""

    def __init__(self, assessment: Assessment, *, author: str, marking: str, modified: dt.datetime) -> None:
        self._assessment = assessment
        self._key = system_key(assessment)
        self._system = ref("identity", self._key)
        self._modified = modified
        self._common = {
            "created": ORIGIN,
            "modified": modified,
            "created_by_ref": author,
            "object_marking_refs": [marking],
        }
        # OpenCTI merges systems by name, so two organisations' "Support agent" must differ in it.
        organisation = wording.one_line(assessment.report.organisation, 200)
        self._name = wording.system_name(assessment) + (f" ({organisation})" if organisation else "")

    def system(self) -> StixObject:
        return stix.Identity(
            id=self._system,
            name=self._name,
            identity_class="system",
            description=wording.one_line(self._assessment.system.description) or None,
            labels=["ai-agent"],
            **self._common,
        )

    def findings(self, failed_on: dict[str, dt.date]) -> Iterator[StixObject]:
        """Closed with `stop_time`, not revoked: STIX bars a revoked id for good, and a failure can return."""
        for mode in self._assessment.failure_modes:
            if mode.status is ModeStatus.FAIL:
                yield self._finding(mode, "Open.")
                yield self._weakness(
                    ("failure-mode", mode.id), mode.id, mode.severity, wording.mode_summary(mode)
                )
            elif mode.id not in failed_on:
                continue
            elif mode.status in (ModeStatus.PASS, ModeStatus.NOT_APPLICABLE):
                state = f"Closed. It failed on {failed_on[mode.id]}, and its status is now {mode.status}."
                yield self._finding(mode, state, stop_time=self._modified)
            else:
                state = f"Open. It failed on {failed_on[mode.id]}, and nothing shows that it was put right."
                yield self._finding(mode, state)

    def _weakness(self, key: tuple[str, str], name: str, severity: str, text: str) -> StixObject:
        """The finding as a vulnerability of this system alone, which MISP puts in the event's galaxy."""
        return stix.Vulnerability(
            id=ref("vulnerability", self._key, *key),
            name=f"{name} (gapgraph finding in {self._name})",
            description=f"As of {self._assessment.as_of}: {text}",
            labels=["finding", f"severity:{severity}"],
            external_references=[{"source_name": "gapgraph", "external_id": name}],
            **self._common,
        )

    def _finding(self, mode: ModeResult, state: str, stop_time: dt.datetime | None = None) -> StixObject:
        return stix.Relationship(
            id=ref("relationship", self._key, mode.id),
            source_ref=self._system,
            relationship_type="related-to",
            target_ref=mode_ref(mode.id),
            description=f"{state} {wording.mode_summary(mode)}",
            labels=["finding", f"severity:{mode.severity}"],
            stop_time=stop_time,
            **self._common,
        )

    def notes(self, shown: Assessment) -> Iterator[StixObject]:
        assessment = self._assessment
        for found in wording.unassigned(assessment):
            key, text = ("unassigned", found.check), texts.unassigned_text(assessment, found)
            yield (weakness := self._weakness(key, wording.one_line(found.check, 120), found.severity, text))
            yield self._note(
                key, found.title, text, [weakness["id"]], ["finding", f"severity:{found.severity}"]
            )
        for mode in shown.failure_modes:
            failing = [ref("vulnerability", self._key, "failure-mode", mode.id)] * (
                mode.status is ModeStatus.FAIL
            )
            yield self._note(
                ("failure-mode", mode.id),
                f"Failure mode {mode.id}: {mode.status}",
                texts.mode_text(assessment, mode),
                [mode_ref(mode.id), *failing],
                [*_status_labels(mode.status), f"severity:{mode.severity}"],
            )
        controls = {control_ref(each.framework, each.edition, each.id): each for each in shown.controls}
        for own, control in controls.items():
            yield self._note(
                ("control", own),
                f"Control {control.id}: {control.status}",
                texts.control_text(assessment, control),
                [own],
                _status_labels(control.status),
            )
        known = {mode.id for mode in assessment.failure_modes}
        for chain in shown.chains:
            yield self._note(
                ("chain", chain.id),
                f"Chain {chain.id}: {texts.chain_state(chain)}",
                texts.chain_text(assessment, chain),
                [mode_ref(step.failure_mode) for step in chain.steps if step.failure_mode in known],
                ["status:open"] if chain.open else [],
            )

    def lapsed_notes(self, previous: Sequence[Assessment]) -> Iterator[StixObject]:
        assessment = self._assessment
        earlier = {key: name for each in previous for key, name in _subjects(each).items()}
        for key in sorted(earlier.keys() - _subjects(assessment).keys()):
            yield self._note(
                key, f"{earlier[key]}: no longer assessed", texts.dropped_text(assessment, earlier[key])
            )

    def _note(
        self,
        key: tuple[str, ...],
        abstract: str,
        content: str,
        about: Iterable[str] = (),
        labels: Iterable[str] = (),
    ) -> StixObject:
        return stix.Note(
            id=ref("note", self._key, *key),
            abstract=wording.one_line(abstract),
            content=content,
            # MISP keeps a note only when it refers to the system.
            object_refs=list(dict.fromkeys([self._system, *about])),
            labels=[key[0], *labels],
            **self._common,
        )

    def report(self, content: Sequence[StixObject]) -> StixObject:
        return stix.Report(
            id=ref("report", self._key),
            name=f"Gap assessment: {self._name}",
            description=texts.report_text(self._assessment),
            published=start_of(self._assessment.as_of),
            report_types=["vulnerability"],
            object_refs=[each["id"] for each in content],
            **self._common,
        )
