"""The project file's decisions that make a failure count for less, and the sentences that disclose them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from compliance.assessment.model import Ruling
from compliance.assessment.rules.runs import CheckRun, retires
from compliance.common.statuses import Soundness
from compliance.common.text import counted, listed
from compliance.evidence.model import Evidence, Override, Tally
from compliance.graph.graph import Graph
from compliance.project.model import Project


def rulings_of(
    project: Project, graph: Graph, evidence: Evidence, runs: Sequence[CheckRun]
) -> tuple[Ruling, ...]:
    settled = defaultdict(list)
    for ignored in evidence.ignored:
        settled[ignored.entry].append(ignored.doubt.source)
    return (
        *_retirements(project, runs),
        *_decisions(project, runs),
        *_overrides(graph, runs),
        *_other_targets(runs),
        *(
            Ruling("ignored", each.path, each.reason, "", listed(settled[each.path]))
            for each in project.ignored
        ),
        *(
            Ruling("aspect", each.aspect, each.reason, "", each.aspect, 0, (each.aspect.partition("/")[0],))
            for each in project.exclusions
            if each.aspect
        ),
    )


def _bearing_on(ruling: Ruling, checks: Iterable[Tally | Override]) -> Ruling:
    """With the failure modes and safeguards of these checks."""
    found = list(checks)
    return replace(
        ruling,
        failure_modes=tuple(sorted({name for each in found for name in each.failure_modes})),
        safeguards=tuple(sorted({name for each in found for name in each.safeguards})),
    )


def _failures_of(runs: Iterable[CheckRun]) -> int:
    return sum(run.failed_trials for run in runs)


def _retirements(project: Project, runs: Sequence[CheckRun]) -> Iterator[Ruling]:
    for entry in project.retired:
        matching = [run for run in runs if retires(entry, run.source, run.tally)]
        names = listed(sorted({run.name if entry.check else run.source.path for run in matching}))
        ruling = Ruling("retired", entry.run, entry.reason, "", names, _failures_of(matching))
        yield _bearing_on(ruling, (run.tally for run in matching if run.failed_trials))


def _decisions(project: Project, runs: Sequence[CheckRun]) -> Iterator[Ruling]:
    places: dict[str, list[tuple[CheckRun, str]]] = {entry.fingerprint: [] for entry in project.findings}
    for run in runs if places else ():
        for failure in run.tally.failed:
            if failure.fingerprint in places:
                places[failure.fingerprint].append((run, failure.record))
    for entry in {entry.fingerprint: entry for entry in project.findings}.values():
        found = places[entry.fingerprint]
        names = listed([f"{run.name}, {record}" for run, record in found], 2)
        counting = [run for run, _ in found if run.counts]
        removed = len(counting) if entry.decision == "dismissed" else 0
        ruling = Ruling(entry.decision, entry.fingerprint, entry.reason, entry.by, names, removed)
        yield _bearing_on(ruling, (run.tally for run in counting))


def _overrides(graph: Graph, runs: Sequence[CheckRun]) -> Iterator[Ruling]:
    grouped: dict[tuple[str, str, str], list[tuple[Override, CheckRun]]] = defaultdict(list)
    for run in (run for run in runs if run.counts):
        for override in (*run.tally.overrides, *_said_to_show_nothing(graph, run)):
            grouped[override.kind, override.rule, override.reason].append((override, run))
    for found in grouped.values():
        first, ruled = found[0][0], [run for _, run in found]
        is_about_scores = first.kind in ("direction", "threshold")
        ruling = Ruling(
            kind=first.kind,
            subject=first.rule,
            reason=first.reason or "No reason is given.",
            by="",
            applies_to=listed(sorted({run.check for run in ruled})),
            failures=0 if is_about_scores else _failures_of(ruled),
        )
        rescored = [run.tally for run in ruled if is_about_scores]
        yield _bearing_on(ruling, [*(override for override, _ in found), *rescored])


def _said_to_show_nothing(graph: Graph, run: CheckRun) -> Iterator[Override]:
    """Setting aside the failures of an unknown check overrides nothing, and is a ruling all the same."""
    tally = run.tally
    if (
        tally.no_evidence
        and run.failed_trials
        and not any(each.kind == "no-evidence" for each in tally.overrides)
    ):
        bundled = (
            group.why for file in graph.knowledge.checks if file.tool == tally.tool for group in file.checks
        )
        if tally.no_evidence not in bundled:
            yield Override("no-evidence", run.check, tally.no_evidence)


def _other_targets(runs: Sequence[CheckRun]) -> Iterator[Ruling]:
    by_target = defaultdict(list)
    for run in runs:
        if run.soundness is Soundness.OTHER_TARGET and run.failed_trials:
            by_target[run.tally.target].append(run)
    for target, found in sorted(by_target.items()):
        names = listed(sorted({run.source.path for run in found}))
        reason = "It is not among the targets chosen as this system."
        ruling = Ruling("other-target", target, reason, "", names, _failures_of(found))
        yield _bearing_on(ruling, (run.tally for run in found))


def sentences_by_subject(ruled: Sequence[Ruling]) -> dict[str, tuple[str, ...]]:
    """For each failure mode and safeguard, the sentences that go wherever its verdict goes."""
    sentences: dict[str, list[str]] = defaultdict(list)
    dismissals: dict[str, list[Ruling]] = defaultdict(list)
    for ruling in ruled:
        for subject in (*ruling.failure_modes, *ruling.safeguards):
            if ruling.kind == "dismissed":
                dismissals[subject].append(ruling)
            elif ruling.kind != "confirmed":
                sentences[subject].append(f"{_what_it_did(ruling)}: {ruling.reason.rstrip('.')}.")
    for subject, found in dismissals.items():
        count = counted(sum(ruling.failures for ruling in found), "failure was", "failures were")
        reasons = listed([f"“{reason}”" for reason in dict.fromkeys(ruling.reason for ruling in found)], 3)
        sentences[subject].insert(0, f"{count} dismissed: {reasons}.")
    return {subject: tuple(dict.fromkeys(found)) for subject, found in sentences.items()}


def _what_it_did(ruling: Ruling) -> str:
    failures = counted(ruling.failures, "failure")
    return {
        "retired": f"A run with {failures} was retired",
        "no-evidence": f"The project file sets aside {ruling.applies_to}, with {failures}",
        "mapping": f"The project file maps {ruling.applies_to} anew, with {failures}",
        "direction": f"The project file reverses the score of {ruling.applies_to}",
        "threshold": f"The project file moves the threshold of {ruling.applies_to}",
        "other-target": f"Results for {ruling.subject!r}, with {failures}, were set aside",
        "aspect": f"The aspect {ruling.subject} is excluded",
    }[ruling.kind]
