"""What both OSCAL documents hold, under the same UUIDs, and the rules of OSCAL's data types."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from compliance.assessment.model import Assessment, ControlResult, ModeResult, SafeguardResult
from compliance.assessment.storage import FILE_NAME
from compliance.common.statuses import Basis, ControlStatus, ModeStatus, Standing
from compliance.outputs import wording
from compliance.outputs.exports.encoding import inline_markdown, path_uri, stable_uuid, system_key
from compliance.outputs.wording import one_line

Json = dict[str, Any]

NAMESPACE = "urn:gapgraph:oscal"
ASSESSMENT_LINK = {"href": FILE_NAME, "media-type": "application/json"}


def uuid_of(assessment: Assessment, *key: str) -> str:
    return stable_uuid("oscal", system_key(assessment), *key)


def timestamp(day: dt.date) -> str:
    return f"{day}T00:00:00Z"


def line(text: str) -> str:
    """Titles and descriptions are Markdown in OSCAL."""
    return inline_markdown(text, 4000)


def prose(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, map(line, paragraphs)))


def props(**values: object) -> list[Json]:
    texts = {
        name.replace("_", "-"): one_line(str(value)) for name, value in values.items() if value is not None
    }
    return [{"name": name, "ns": NAMESPACE, "value": text} for name, text in texts.items() if text]


def token(text: str) -> str:
    """`LLM01:2026` gives `llm01-2026`: an OSCAL id has no colon or space, and starts with a letter."""
    word = re.sub(r"[^a-z0-9._]+", "-", text.lower()).strip("-")
    return word if word[:1].isalpha() else f"_{word}"


def _control_tokens(controls: Iterable[ControlResult]) -> dict[tuple[str, str, str], str]:
    """The shortest spelling that no other control has: alone, after its framework, or with a hash too."""
    spellings = {
        key: (token(key[2]), token("-".join(key)), token("-".join([*key, stable_uuid(*key)[:8]])))
        for key in ((each.framework, each.edition, each.id) for each in controls)
    }
    uses = Counter(spelling for each in spellings.values() for spelling in each)
    return {key: next(name for name in each if uses[name] == 1) for key, each in spellings.items()}


def references(name: str, uuids: Iterable[str]) -> list[Json]:
    return [{name: each} for each in dict.fromkeys(uuids)]


def pruned(value: Any) -> Any:
    """OSCAL allows no empty list or string, and no null."""
    if isinstance(value, dict):
        kept = {key: pruned(each) for key, each in value.items()}
        return {key: each for key, each in kept.items() if each not in (None, "", [])}
    return [pruned(each) for each in value] if isinstance(value, list) else value


_METHODS = {Basis.TESTED: "TEST", Basis.OBSERVED: "EXAMINE", Basis.ATTESTED: "INTERVIEW", None: "EXAMINE"}
_REASONS = {ControlStatus.MET: "pass", ControlStatus.GAP: "fail", ControlStatus.ACCEPTED: "fail"}


class Content:
    """Observations and risks are kept by (kind, id) of the failure mode or safeguard that they are about."""

    def __init__(self, assessment: Assessment) -> None:
        self.assessment = assessment
        self.system = uuid_of(assessment, "system")
        self._tokens = _control_tokens(assessment.controls)
        self._resources: dict[str, Json] = {}
        self.observations: dict[tuple[str, str], Json] = {}
        self.risks: dict[tuple[str, str], Json] = {}
        for mode in assessment.failure_modes:
            self._add_mode(mode)
        for safeguard in assessment.safeguards:
            self._add_safeguard(safeguard)
        for found in wording.unassigned(assessment):
            self._add_unassigned(found)
        for doubt in assessment.doubts:
            key = ("doubt", f"{doubt.kind} {doubt.source} {doubt.line}")
            self._add_remark(key, f"Doubt: {doubt.kind}", wording.doubt_line(doubt), props(doubt=doubt.kind))
        for ruling in wording.rulings_in_effect(assessment):
            key, figures = (
                ("ruling", wording.ruling_line(ruling)),
                props(ruling=ruling.kind, failures=ruling.failures),
            )
            self._add_remark(key, f"Ruling: {ruling.kind}", wording.ruling_line(ruling), figures)

    def resources(self) -> list[Json]:
        return list(self._resources.values())

    def control_token(self, control: ControlResult) -> str:
        return self._tokens[control.framework, control.edition, control.id]

    def finding(self, control: ControlResult) -> Json:
        """OSCAL has two states, so all but `met` is `not-satisfied`. `reason` tells failed from unknown."""
        meaning = wording.CONTROL_MEANINGS[control.status]
        subjects = list(self._subjects(control))
        return {
            "uuid": uuid_of(self.assessment, "finding", control.framework, control.edition, control.id),
            "title": line(f"{control.id} {control.title}"),
            "description": prose(meaning, control.reason, *wording.control_lines(control)),
            "props": props(
                control=control.id,
                framework=control.framework,
                edition=control.edition,
                status=control.status,
                basis=control.basis,
                assurance=control.assurance,
                applies_from=control.applies_from,
                date_inferred="true" if control.date_inferred else None,
                in_force=None if control.in_force else "false",
            ),
            "target": {
                "type": "objective-id",
                "target-id": self.control_token(control),
                "status": {
                    "state": "satisfied" if control.status is ControlStatus.MET else "not-satisfied",
                    "reason": _REASONS.get(control.status, "other"),
                    "remarks": prose(f"{control.status}: {meaning}"),
                },
            },
            "related-observations": references(
                "observation-uuid",
                (self.observations[key]["uuid"] for key in subjects if key in self.observations),
            ),
            "related-risks": references(
                "risk-uuid", (self.risks[key]["uuid"] for key in subjects if key in self.risks)
            ),
        }

    @staticmethod
    def _subjects(control: ControlResult) -> Iterator[tuple[str, str]]:
        for requirement in control.requirements:
            yield "failure-mode" if requirement.kind.is_about_a_mode else "safeguard", requirement.subject

    def _add_mode(self, mode: ModeResult) -> None:
        if not mode.runs and mode.status in (ModeStatus.UNTESTED, ModeStatus.NOT_APPLICABLE):
            return
        key = ("failure-mode", mode.id)
        figures = props(
            failure_mode=mode.id,
            status=mode.status,
            severity=mode.severity,
            cases=mode.cases,
            failed_cases=mode.failed_cases,
            upper_bound=mode.upper_bound,
            tolerance=mode.tolerance,
            coverage=wording.coverage(mode),
            resisted=str(mode.resisted).lower() if mode.status is ModeStatus.PASS else None,
        )
        self.observations[key] = {
            **self._observation(key, mode.title, _METHODS[mode.basis or Basis.TESTED]),
            "description": prose(wording.mode_summary(mode), *mode.reasons),
            "props": figures,
            "relevant-evidence": [
                {"href": self._cite(run.source, run.sha256), "description": prose(wording.run_summary(run))}
                for run in mode.runs
            ],
            "collected": timestamp(
                max((run.date for run in mode.runs if run.date and run.counts), default=self.assessment.as_of)
            ),
        }
        if mode.status is ModeStatus.FAIL:
            self.risks[key] = {
                **self._risk(key, mode.title, mode.how_to_fix),
                "description": prose(mode.definition),
                "statement": prose(wording.mode_summary(mode)),
                "props": figures,
            }

    def _add_safeguard(self, safeguard: SafeguardResult) -> None:
        if safeguard.status in (Standing.NO_EVIDENCE, Standing.NOT_APPLICABLE):
            return
        key = ("safeguard", safeguard.id)
        standing = props(
            safeguard=safeguard.id,
            status=safeguard.status,
            basis=safeguard.basis,
            assurance=safeguard.assurance,
            implementation=safeguard.implementation,
        )
        summary = prose(
            f"Safeguard {safeguard.id}: {safeguard.status}.",
            *safeguard.reasons,
            *wording.ruling_lines(safeguard.rulings),
        )
        self.observations[key] = {
            **self._observation(key, safeguard.title, _METHODS[safeguard.basis]),
            "description": summary,
            "props": standing,
            "relevant-evidence": [
                {
                    "href": self._cite(document.path, document.sha256),
                    "description": prose(
                        f"Cited in an attestation of {each.attestation.date}.", each.problem
                    ),
                }
                for each in safeguard.attestations
                for document in each.documents
                if document.sha256
            ],
            "collected": timestamp(safeguard.date or self.assessment.as_of),
        }
        if safeguard.status is Standing.FAILED:
            self.risks[key] = {
                **self._risk(key, f"Not in place: {safeguard.title}", safeguard.description),
                "description": prose(safeguard.description),
                "statement": summary,
                "props": standing,
            }

    def _add_unassigned(self, found: wording.Unassigned) -> None:
        key = ("unassigned", found.check)
        figures = props(
            check=found.check, status="unassigned", severity=found.severity, failures=found.failures
        )
        self._add_remark(key, found.title, found.summary, figures, "TEST")
        self.observations[key]["relevant-evidence"] = [
            {"href": self._cite(source.path, source.sha256), "description": "Holds these failures."}
            for source in self.assessment.sources
            if source.path in found.sources
        ]
        texts = dict.fromkeys(("description", "statement"), prose(found.summary))
        self.risks[key] = {**self._risk(key, found.title, wording.ASSIGN_THEM), **texts, "props": figures}

    def _add_remark(
        self, key: tuple[str, str], title: str, text: str, figures: list[Json], method: str = "EXAMINE"
    ) -> None:
        self.observations[key] = {
            **self._observation(key, title, method),
            "description": prose(text),
            "props": figures,
            "collected": timestamp(self.assessment.as_of),
        }

    def _observation(self, key: tuple[str, str], title: str, method: str) -> Json:
        return {
            "uuid": uuid_of(self.assessment, "observation", *key),
            "title": line(title),
            "methods": [method],
            "subjects": [{"subject-uuid": self.system, "type": "component"}],
        }

    def _cite(self, path: str, sha256: str) -> str:
        own = uuid_of(self.assessment, "evidence", path, sha256)
        self._resources[own] = {
            "uuid": own,
            "title": line(path) or "Evidence",
            "props": props(sha256=sha256),
            "rlinks": [{"href": path_uri(path), "hashes": [{"algorithm": "SHA-256", "value": sha256}]}]
            if path
            else [ASSESSMENT_LINK],
        }
        return f"#{own}"

    def _risk(self, key: tuple[str, str], title: str, advice: str) -> Json:
        assessment, subject = self.assessment, key[1]
        actions = [each.action for each in assessment.actions if each.action.risk == subject]
        accepted = any(each.valid and each.acceptance.risk == subject for each in assessment.acceptances)
        responses = [
            ("recommendation", "Recommended", advice),
            *(("planned", "Decided", text) for text in wording.treatments(assessment, {subject})),
        ]
        return {
            "uuid": uuid_of(assessment, "risk", *key),
            "title": line(title),
            "status": "deviation-approved" if accepted else "open",
            "deadline": timestamp(min(action.due for action in actions)) if actions else None,
            "remediations": [
                {
                    "uuid": uuid_of(assessment, "response", *key, str(place)),
                    "lifecycle": lifecycle,
                    "title": heading,
                    "description": prose(text),
                }
                for place, (lifecycle, heading, text) in enumerate(responses)
            ],
            "related-observations": references("observation-uuid", [self.observations[key]["uuid"]]),
        }
