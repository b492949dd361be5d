"""The next steps: first what closes gaps, then what frees evidence already gathered, then what is missing."""

import shlex
from collections import defaultdict
from collections.abc import Collection, Iterator

from msgspec.structs import astuple, replace

from compliance.assessment.bundled_cases import bundled_modes
from compliance.assessment.model import (
    UNSETTLED,
    Assessment,
    ModeResult,
    RequirementResult,
    SafeguardResult,
    Step,
)
from compliance.assessment.recipes import FOLDER, Recipe, recipe_for, retest_for
from compliance.common.statuses import (
    Assurance,
    ControlStatus,
    Implementation,
    ModeStatus,
    RequirementKind,
    Soundness,
    Standing,
)
from compliance.common.text import counted, listed
from compliance.evidence.summary import single_quoted
from compliance.graph.graph import Graph
from compliance.project.placeholders import Blank

BREAKERS_PER_CHAIN = 2
MOST_LINES = 5
MOST_FIRST = 6
REVIEW = "gapgraph review"
WRITE = f"gapgraph plan --write {FOLDER}"
PROBE = "gapgraph probe"
ONCE_MENDED = "# once it is mended:"

_BY_AND_UNTIL = ("--by", Blank.WHO, "--until", Blank.DATE)


def plan(assessment: Assessment, graph: Graph) -> tuple[Step, ...]:
    planner = _Planner(assessment, graph)
    found = _by_reach(planner.tests())
    tests = [step for step in found if step.controls]
    probing = planner.first_probe(tests)
    # Each group in its order, with how many of its steps may be among the first.
    groups = [
        (list(planner.failures()), 3),
        (list(planner.treatments()), 1),
        (list(planner.undecided_failures()), 2),
        (_by_reach(planner.safeguards_to_build()), 0),
        ([*planner.mappings(), *planner.doubts(), *_by_reach(planner.repairs(), planner.reviews())], 2),
        (list(planner.renewals()), 1),
        (list(planner.capabilities()) if tests else [], 1),
        (probing, 1),
        (sorted(filter(_is_quick, tests), key=lambda step: step.subject not in bundled_modes()), 3),
        (_by_reach(planner.attestations()), 2),
        ([step for step in tests if not _is_quick(step) and step not in probing], 0),
    ]
    first = [step for steps, most in groups for step in steps[:most]][:MOST_FIRST]
    needed = [replace(step, first=True) if step in first else step for steps, _ in groups for step in steps]
    # No control waits on the rest, so it never keeps a plan open by itself.
    return (*needed, *found[len(tests) :], *planner.questions()) if needed else ()


def _by_reach(*groups: Iterator[Step]) -> list[Step]:
    steps = (step for group in groups for step in group)
    return sorted(steps, key=lambda step: (-len(step.closes), -len(step.controls) - len(step.chains)))


def _is_quick(step: Step) -> bool:
    return bool(step.settles and step.calls and not step.needs)


def _review(*words: str) -> str:
    return f"{REVIEW} {shlex.join(words)}"


class _Planner:
    def __init__(self, assessment: Assessment, graph: Graph) -> None:
        self.assessment, self.graph = assessment, graph
        self.modes = assessment.failure_modes
        self.safeguards = {safeguard.id: safeguard for safeguard in assessment.safeguards}
        self.failing = {mode.id: mode for mode in self.modes if mode.status is ModeStatus.FAIL}
        self.untreated = {mode.id for mode in self.failing.values() if not (mode.accepted or mode.planned)}
        self.open_chains = [chain for chain in assessment.chains if chain.open]
        requirements = [
            (control.id, requirement)
            for control in assessment.controls
            if control.status is not ControlStatus.NOT_APPLICABLE
            for requirement in control.requirements
            if not requirement.accepted
        ]
        self.causes: dict[str, list[RequirementResult]] = defaultdict(list)  # of each gap
        # By subject: the place in the catalogue, the control and where its requirement stands.
        self.required_by: dict[str, list[tuple[int, str, Standing]]] = defaultdict(list)
        for place, (control, requirement) in enumerate(requirements):
            has_failed = requirement.status is Standing.FAILED
            if has_failed:
                self.causes[control].append(requirement)
            if not (has_failed and requirement.kind is RequirementKind.TREATS):
                self.required_by[requirement.subject].append((place, control, requirement.status))

    def _waiting_on(self, subjects: Collection[str], *standings: Standing) -> tuple[str, ...]:
        found = sorted(each for subject in subjects for each in self.required_by.get(subject, ()))
        return tuple(dict.fromkeys(control for _, control, standing in found if standing in standings))

    def _failed_for(self, subjects: Collection[str]) -> tuple[str, ...]:
        return self._waiting_on(subjects, Standing.FAILED)

    def _closed(
        self, controls: tuple[str, ...], mended: Collection[str] = (), treated: Collection[str] = ()
    ) -> tuple[str, ...]:
        """The gaps that have no other cause."""

        def goes(cause: RequirementResult) -> bool:
            if cause.kind is not RequirementKind.TREATS:
                return cause.subject in mended
            has_process = (
                cause.subject in mended or self.safeguards[cause.subject].status is not Standing.FAILED
            )
            return has_process and self.untreated <= {*mended, *treated}

        return tuple(control for control in controls if all(map(goes, self.causes[control])))

    def failures(self) -> Iterator[Step]:
        """The gravest first. Modes that wait on the same old runs share a step."""
        groups: dict[str | frozenset[str], list[ModeResult]] = defaultdict(list)
        for mode in sorted(self.failing.values(), key=lambda mode: mode.severity.rank):
            if not mode.accepted:
                groups[frozenset(_reruns([mode])) if mode.is_clean_later else mode.id].append(mode)
        steps = [(modes[0], self._failure(modes)) for modes in groups.values()]
        steps.sort(key=lambda pair: (pair[0].severity.rank, -len(pair[1].closes), -len(pair[1].controls)))
        return (step for _, step in steps)

    def _failure(self, modes: list[ModeResult]) -> Step:
        mode, ids, rerun = modes[0], {each.id for each in modes}, _reruns(modes)
        controls = self._failed_for(ids)
        chains = [each for each in self.open_chains if any(step.failure_mode in ids for step in each.steps)]
        step = Step(
            kind="fix",
            subject=mode.id,
            title=f"Fix: {mode.title}",
            detail=mode.how_to_fix,
            controls=controls,
            chains=tuple(chain.id for chain in chains),
            commands=_retiring(modes),
            closes=self._closed(controls, ids),
        )
        if mode.is_clean_later:
            return _as_retirement(step, modes)
        if rerun:
            return replace(step, detail=step.detail + _clean_in_part(modes))
        return replace(step, commands=self._retesting(mode))

    def _retesting(self, mode: ModeResult) -> tuple[str, ...]:
        retest = retest_for(mode, self.assessment, self.graph)
        return (ONCE_MENDED, WRITE, *retest.commands()) if retest else ()

    def undecided_failures(self) -> Iterator[Step]:
        """Too few to fail their mode, but each is a fault that somebody saw."""
        for mode in sorted(self.modes, key=lambda mode: mode.severity.rank):
            runs = [run for run in mode.runs if run.counts and run.failed_cases and not run.heuristic]
            is_undecided = mode.status is ModeStatus.INCONCLUSIVE and not mode.accepted
            if not (is_undecided and mode.failed_cases and runs):
                continue
            step = Step(
                kind="review",
                subject=mode.id,
                title=f"Look into {counted(mode.failed_cases, 'failed case')}: {mode.title}",
                detail=f"Too few to fail it, but they count against a pass. {mode.how_to_fix}",
                controls=self._waiting_on({mode.id}, *UNSETTLED),
                commands=_retiring([mode]),
            )
            if not (left := [run for run in runs if not run.superseded_by]):
                yield _as_retirement(step, [mode])
                continue
            again = self._retesting(mode) or (f"{ONCE_MENDED} repeat the test",)
            later = [  # by hash, since a repeated test may take over the file's name
                _review("--retire", f"{run.sha256[:12]}={run.check}", "--reason", Blank.WHY) for run in left
            ]
            commands = (*step.commands, *again, "# if that is clean:", *later[:MOST_LINES])
            yield replace(step, detail=step.detail + _clean_in_part([mode]), commands=commands)

    def treatments(self) -> Iterator[Step]:
        modes = [
            each for each in self.failing.values() if each.id in self.untreated and not each.is_clean_later
        ]
        treats = RequirementKind.TREATS
        controls = tuple(
            each for each, causes in self.causes.items() if any(c.kind is treats for c in causes)
        )
        if modes and controls:
            details = (*_BY_AND_UNTIL, "--reason", Blank.WHAT)
            yield Step(
                kind="treat",
                subject="actions",
                title=f"Give {counted(len(modes), 'failing mode')} an owner and a plan",
                detail=f"Record an action or acceptance for {_all_titles(modes)}.",
                controls=controls,
                commands=tuple(_review("--plan", mode.id, *details) for mode in modes[:MOST_LINES]),
                closes=self._closed(controls, treated=[mode.id for mode in modes]),
            )

    def _to_build(self, safeguard: SafeguardResult) -> bool:
        best = any(safeguard.id in chain.breakers[:BREAKERS_PER_CHAIN] for chain in self.open_chains)
        return best or bool(safeguard.status is Standing.FAILED and self._failed_for({safeguard.id}))

    def safeguards_to_build(self) -> Iterator[Step]:
        for safeguard in filter(self._to_build, self.assessment.safeguards):
            mitigated = [self.failing[mode] for mode in safeguard.mitigates if mode in self.failing]
            effect = f" It mitigates {_all_titles(mitigated)}." if mitigated else ""
            verb = "Put in place" if safeguard.status is Standing.FAILED else "Put in place or attest"
            yield Step(
                kind="safeguard",
                subject=safeguard.id,
                title=f"{verb}: {safeguard.title}",
                detail=f"{safeguard.description}{effect}",
                controls=self._failed_for({safeguard.id, *(mode.id for mode in mitigated)}),
                chains=tuple(chain.id for chain in self.open_chains if safeguard.id in chain.breakers),
                closes=self._closed(self._failed_for({safeguard.id}), {safeguard.id}),
            )

    def mappings(self) -> Iterator[Step]:
        if not (unmapped := self.assessment.unmapped):
            return
        lines: dict[str, str] = {}
        for each in unmapped:
            blanks = ["MODE"] * each.needs_mapping + ["DIRECTION"] * each.needs_direction
            command = _review("--map", f"{each.check}={','.join(blanks)}")
            by_hand = f"# under `checks`: {each.configuration}"  # `review` takes no threshold
            lines.setdefault(each.check, by_hand if each.needs_threshold else command)
        detail = "Their results count toward no verdict until the project file says what they mean."
        if failures := sum(each.unassigned for each in unmapped):
            detail = f"They hold {counted(failures, 'unassigned failure')}. {detail}"
        title = f"Map {counted(len(lines), 'unknown check')}"
        yield Step("map", "checks", title, detail, (), commands=tuple(lines.values())[:MOST_LINES])

    def doubts(self) -> Iterator[Step]:
        for doubt in self.assessment.doubts:
            # Unknown checks have their step, and the answer to having no results yet is to test.
            if doubt.section == "checks" or (doubt.kind == "no-trial" and not self.assessment.sources):
                continue
            command, detail = REVIEW, doubt.detail
            if doubt.kind == "capability":
                command = _review("--set", f"capabilities.{doubt.subject}=yes")
            elif doubt.section == "ignored":
                command = _review("--ignore", doubt.subject, "--reason", Blank.WHY)
                detail += " Mend that, or say why it hides no failure."
            yield Step(
                "repair", doubt.source, f"Settle a doubt: {doubt.source}", detail, (), commands=(command,)
            )

    def repairs(self) -> Iterator[Step]:
        undecided = [mode for mode in self.modes if mode.status is ModeStatus.INCONCLUSIVE]
        if not self.assessment.targets_confirmed:
            flags = (word for name in self.assessment.targets for word in ("--set", f"targets={name}"))
            yield Step(
                kind="repair",
                subject="targets",
                title="Confirm the target names",
                detail="If they are all this system, give each with --target or under `system.targets`.",
                controls=self._waiting_on({mode.id for mode in undecided}, *UNSETTLED),
                commands=(_review(*flags),),
            )
        by_source: dict[str, tuple[dict[str, None], set[str]]] = {}
        for mode in undecided:
            for run in mode.runs:
                if run.soundness in (Soundness.BROKEN, Soundness.OUT_OF_DATE, Soundness.UNREPRESENTATIVE):
                    problems, modes = by_source.setdefault(run.source, ({}, set()))
                    problems.update(dict.fromkeys(run.problems))
                    modes.add(mode.id)
        undated = {run.source for mode in undecided for run in mode.runs if not run.date}
        for source, (problems, modes) in sorted(by_source.items()):
            detail = f"Its clean cases do not count: {'; '.join(list(problems)[:3])}."
            controls = self._waiting_on(modes, *UNSETTLED)
            dating = f"# under `evidence`: - {{path: {single_quoted(source)}, date: YYYY-MM-DD}}"
            commands = (dating,) if source in undated else ()
            yield Step("repair", source, f"Repair or repeat: {source}", detail, controls, commands=commands)

    def reviews(self) -> Iterator[Step]:
        for mode in self.modes:
            if mode.status is ModeStatus.INCONCLUSIVE and mode.open_findings:
                yield Step(
                    kind="review",
                    subject=mode.id,
                    title=f"Review {counted(mode.open_findings, 'flag')}: {mode.title}",
                    detail="A detector can be wrong. Read each flag, and confirm or dismiss it.",
                    controls=self._waiting_on({mode.id}, *UNSETTLED),
                    commands=(REVIEW,),
                )

    def renewals(self) -> Iterator[Step]:
        for kind, subject, date in map(astuple, self.assessment.expiring):
            detail = f"The {kind} holds until {date}."
            if kind == "evidence":
                modes = {mode.id for mode in self.modes if any(run.source == subject for run in mode.runs)}
                controls = self._waiting_on(modes, Standing.HOLDS)
                yield Step("repair", subject, f"Repeat by {date}: {subject}", detail, controls)
            elif kind == "attestation":
                title = f"Renew by {date}: {self.safeguards[subject].title}"
                controls = self._waiting_on({subject}, Standing.HOLDS)
                yield Step("attest", subject, title, detail, controls, commands=self._attesting(subject))
            else:
                command = _review("--accept", subject, *_BY_AND_UNTIL, "--reason", Blank.WHY)
                title = f"Mend or accept again by {date}: {subject}"
                yield Step("treat", subject, title, detail, (), commands=(command,))

    def capabilities(self) -> Iterator[Step]:
        """Until the team has said anything of them, tests may be planned for risks that it does not run."""
        if not self.assessment.system.capabilities:
            has_file = self.assessment.provenance.project_file
            yield Step(
                kind="review",
                subject="capabilities",
                title="Say what the system can do",
                detail="Answer yes or no under `system.capabilities` in the project file. "
                "Each no takes tests and questions off this plan.",
                controls=(),
                commands=() if has_file else ("gapgraph init",),
            )

    def tests(self) -> Iterator[Step]:
        for mode in self.modes:
            controls = self._waiting_on({mode.id}, *UNSETTLED)
            if controls or mode.status is ModeStatus.INCONCLUSIVE:
                recipe = recipe_for(mode, self.assessment, self.graph)
                yield from [_test(recipe, controls)] if recipe else ()

    def first_probe(self, tests: list[Step]) -> list[Step]:
        """A team that has traces and has not probed yet is one command away from these tests."""
        tools = {check.tool for source in self.assessment.sources for check in source.checks}
        if "probe" in tools or "gapgraph" not in tools:
            return []
        return [step for step in tests if len(step.commands) == 1 and step.commands[0].startswith(PROBE)][:1]

    def _attesting(self, safeguard: str) -> tuple[str, ...]:
        level = self.assessment.policy.min_assurance
        document = ("--document", "PATH") if level is not Assurance.STATED else ()
        command = _review("--attest", f"{safeguard}={Blank.ANSWER}", "--by", Blank.WHO, *document)
        more = {Assurance.REVIEWED: "`review`", Assurance.OPERATING: "`review` and `operation`"}.get(level)
        return (command, f"# then add {more} to it in the project file") if more else (command,)

    def attestations(self) -> Iterator[Step]:
        for safeguard in self.assessment.safeguards:
            controls = self._waiting_on({safeguard.id}, *UNSETTLED)
            is_signed = any(each.valid for each in safeguard.attestations)
            if (
                not controls
                or self._to_build(safeguard)
                or (safeguard.status is Standing.HOLDS and is_signed)
            ):
                continue
            verb, sentences = "Attest", [safeguard.question]
            if safeguard.status is Standing.INCONCLUSIVE:
                sentences.append(safeguard.reasons[0])
                if safeguard.implementation is Implementation.PARTIAL:
                    verb = "Finish"
                elif is_signed and self.assessment.policy.min_assurance is not Assurance.STATED:
                    verb = "Raise the assurance"
                    sentences.append(f"Shown by: {safeguard.evidence}")
            if modes := [mode for mode in self.modes if safeguard.id in mode.shown_by and mode.controls]:
                sentences.append(f"It stands in for tests of {_all_titles(modes)}.")
            title, detail = f"{verb}: {safeguard.title}", " ".join(sentences)
            yield Step(
                "attest", safeguard.id, title, detail, controls, commands=self._attesting(safeguard.id)
            )

    def questions(self) -> Iterator[Step]:
        for safeguard in self.assessment.safeguards:
            if safeguard.open_questions and safeguard.status is not Standing.NOT_APPLICABLE:
                detail = " ".join(safeguard.open_questions)
                yield Step("review", safeguard.id, f"Look into: {safeguard.title}", detail, ())


def _all_titles(modes: list[ModeResult]) -> str:
    return listed([mode.title for mode in modes], len(modes))


def _reruns(modes: list[ModeResult]) -> list[str]:
    """The sources whose failed cases are clean in a later run."""
    return list(dict.fromkeys(run.source for mode in modes for run in mode.runs if run.superseded_by))


def _retiring(modes: list[ModeResult]) -> tuple[str, ...]:
    return tuple(_review("--retire", source, "--reason", Blank.WHY) for source in _reruns(modes)[:MOST_LINES])


def _as_retirement(step: Step, modes: list[ModeResult]) -> Step:
    later = {run.superseded_by for each in modes for run in each.runs if run.superseded_by}
    detail = (
        f"Each case that failed in {listed(_reruns(modes))} is clean in {listed(sorted(later))}. "
        "Retire the old run only if something was mended."
    )
    return replace(step, kind="review", title=f"Retire the old run: {_all_titles(modes)}", detail=detail)


def _clean_in_part(modes: list[ModeResult]) -> str:
    rerun = _reruns(modes)
    return f" Only the failures of {listed(rerun)} are clean in a later run." if rerun else ""


def _test(recipe: Recipe, controls: tuple[str, ...]) -> Step:
    mode = recipe.mode
    short = [each for each in mode.coverage if each.cases_needed and mode.status is not ModeStatus.FAIL]
    sentences = [each.how_to_test for each in short] if mode.status is ModeStatus.PASS else [mode.how_to_test]
    if short:
        aspects = listed([f"{each.aspect} ({each.cases_needed:,})" for each in short], len(short))
        sentences.append(f"Aspects that need cases: {aspects}.")
    sentences += [
        f"{check} has a failure, so it needs {counted(cases, 'more clean case')} of its own."
        for check, cases in recipe.to_extend.items()
    ]
    sentences += filter(None, (job.note() for job in recipe.jobs))
    if recipe.obstacle:
        sentences.append(f"This alone gives no pass: {recipe.obstacle}.")
    commands = [WRITE] * bool(recipe.sheet or any(job.file for job in recipe.jobs))
    commands += [line for job in recipe.jobs for line in job.commands()]
    if recipe.sheet:
        commands.append(
            f"# fill in {FOLDER}/sheets/{mode.id}.csv ({counted(sum(recipe.sheet.values()), 'row')})"
        )
    return Step(
        kind="test",
        subject=mode.id,
        title=f"{'Test more widely' if mode.status is ModeStatus.PASS else 'Test'}: {mode.title}",
        detail=" ".join(sentences),
        controls=controls,
        cases_needed=recipe.cases,
        commands=tuple(commands),
        calls=sum(job.calls or 0 for job in recipe.jobs) or None,
        needs=recipe.needs,
        settles=not recipe.obstacle and not recipe.to_extend,
    )
