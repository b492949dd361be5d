"""Choosing the tests that give a failure mode the cases and aspects that it still needs."""

import shlex
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import ceil
from typing import Literal, NamedTuple

from msgspec import field

from compliance.assessment.bundled_cases import bundled_cases
from compliance.assessment.model import Assessment, ModeResult
from compliance.assessment.rules.statistics import cases_needed
from compliance.common.data import MAPPINGS
from compliance.common.statuses import ModeStatus, Soundness
from compliance.graph.graph import Graph, is_pattern, matches
from compliance.graph.model import CheckGroup, Entry

FOLDER, RESULTS = "plan", "results"
BUNDLED = "cases"  # the runner of gapgraph's own inputs

Need = Literal["recordings", "download", "grader", "hosted", "reviewer"]
NEEDS: dict[str, str] = {  # the lightest first
    "recordings": "recorded runs",
    "download": "a download",
    "grader": "a grader model",
    "hosted": "a hosted service",
    "reviewer": "a person's review",
}

# A check that cannot be cut short may make this many calls for each case needed, or a few in any event.
_MOST_CALLS_A_CASE, _FEW_CALLS = 1.5, 25
_UNLIMITED = 10**9


class Sizing(Entry, frozen=True):
    inputs: int | None = None
    size: int | None = None
    whole: bool | None = None
    needs: tuple[Need, ...] = ()


class Runner(Entry, frozen=True):
    """mappings/commands.yaml says what the keys are for."""

    tool: str = ""
    file: str = ""  # the end of the name of what `plan --write` writes
    command: tuple[str, ...] = ()
    note: str = ""
    needs: tuple[Need, ...] = ()
    capability: str = ""  # that the system must have
    every_check: bool = False  # not only the recommended ones
    generates: bool = False  # each run has new cases
    whole: bool = False
    checks: dict[str, Sizing] = field(default_factory=dict)
    skip: dict[str, str] = field(default_factory=dict)  # each with the reason


CommandsFile = dict[str, Runner]


@cache
def runners() -> CommandsFile:
    from compliance.common.yaml_files import load_as

    return load_as(MAPPINGS / "commands.yaml", CommandsFile)


class Offer(NamedTuple):
    """A check that could be run."""

    runner: str
    check: str  # as its runner names it
    known_as: tuple[str, ...]  # in an assessment
    aspects: tuple[str, ...]
    needs: frozenset[str]
    size: int
    repeats: int = 0  # its inputs that make no new case
    whole: bool = False  # it cannot be cut short
    done: int = 0  # its cases that count already, which a new run may send again

    @property
    def room(self) -> int:
        return self.size - self.done

    @property
    def burden(self) -> int:
        return max((list(NEEDS).index(need) + 1 for need in self.needs), default=0)

    def inputs_for(self, new_cases: int) -> int:
        return self.repeats + (self.size if self.whole else self.done + new_cases)


class Job(NamedTuple):
    """One run of one tool."""

    mode: str
    runner: str
    inputs: dict[str, int]  # by check
    cases: int  # new ones
    needs: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.mode + ".hosted" * ("hosted" in self.needs)

    @property
    def file(self) -> str:
        ending = runners()[self.runner].file
        return ending and f"{self.name}.{ending}"

    @property
    def calls(self) -> int | None:
        if self.runner == BUNDLED:
            cases = (case for label, count in self.inputs.items() for case in bundled_cases()[label][:count])
            return sum(len(case.turns) for case in cases)
        return sum(self.inputs.values()) if self.file else None

    def note(self, results: str = RESULTS) -> str:
        if self.runner == BUNDLED and all(bundled_cases()[label][0].word for label in self.inputs):
            return ""
        return runners()[self.runner].note.format(cases=f"{sum(self.inputs.values()):,}", results=results)

    def commands(self, folder: str = FOLDER, results: str = RESULTS, output: str = "") -> list[str]:
        words = {
            "mode": self.mode,
            "folder": folder,
            "results": results,
            "file": f"{folder}/{self.file}",
            "generated": f"{folder}/{self.name}.generated.yaml",
            "output": output or f"{results}/{self.name}.{self.runner}.json",
        }
        quoted = {key: shlex.quote(word) for key, word in words.items()}
        return [line.format(**quoted) for line in runners()[self.runner].command]


class Recipe(NamedTuple):
    mode: ModeResult
    cases: int
    jobs: tuple[Job, ...]
    sheet: dict[str, int]  # what no tool gives, as rows by label
    to_extend: dict[str, int]  # the team's checks that have a failure, and so need more cases themselves
    obstacle: str  # why even a clean outcome would not settle the mode

    @property
    def needs(self) -> tuple[str, ...]:
        found = {need for job in self.jobs for need in job.needs} | ({"reviewer"} if self.sheet else set())
        return tuple(need for need in NEEDS if need in found)


def recipe_for(mode: ModeResult, assessment: Assessment, graph: Graph) -> Recipe | None:
    """What to run for the cases and aspects that a mode lacks. None where more cases would not help."""
    if mode.shown_by and not mode.failed_cases:
        return None
    confidence, fails = assessment.policy.confidence, mode.status is ModeStatus.FAIL
    total = max(mode.cases_needed or 0, cases_needed(0, mode.tolerance, confidence) - mode.sound_cases, 0)
    aspects = {each.aspect: each.cases_needed for each in mode.coverage if each.cases_needed and not fails}
    if not (needed := max(total, sum(aspects.values()))):
        return None
    most_calls = max(_MOST_CALLS_A_CASE * needed, _FEW_CALLS)
    offers = [
        offer
        for offer in sorted(_offers(mode, assessment, graph), key=lambda offer: offer.burden)
        if offer.room > 0 and not (offer.whole and offer.inputs_for(0) > most_calls)
    ]
    taken: dict[Offer, int] = {}
    to_extend, sheet = {}, {}

    def take(offer: Offer, cases: int) -> None:
        taken[offer] = offer.room if offer.whole else max(cases, taken.get(offer, 0))

    for check, cases in () if fails else _short_checks(mode, confidence):
        if same := next((each for each in offers if check in each.known_as and each.room >= cases), None):
            take(same, cases)
        else:
            to_extend[check] = cases
    for aspect, cases in aspects.items():
        fitting = (each for each in offers if aspect in each.aspects)
        if best := next((each for each in fitting if each.room >= cases * len(each.aspects)), None):
            take(best, cases * len(best.aspects))
        else:
            sheet[f"{mode.id}/{aspect}"] = cases
    lacking = _fill(taken, offers, total - sum(to_extend.values())) - sum(sheet.values())
    if lacking > 0:
        sheet[mode.id] = lacking
    jobs = tuple(_jobs(mode.id, taken))
    return Recipe(mode, needed, jobs, sheet, to_extend, _obstacle(mode, assessment, graph))


def retest_for(mode: ModeResult, assessment: Assessment, graph: Graph) -> Job | None:
    """The bundled cases once more, where any of them failed."""
    failing = {run.check for run in mode.runs if run.failed_cases}
    ran = [each for each in _offers(mode, assessment, graph) if each.runner == BUNDLED and each.known_as]
    if not any(failing.intersection(each.known_as) for each in ran):
        return None
    return next(_jobs(mode.id, {each: 0 if each.done else each.room for each in ran}))


def recipe_with_retest(mode: ModeResult, assessment: Assessment, graph: Graph) -> Recipe | None:
    """What is written has to hold the cases that failed, or no run of it could show them mended."""
    recipe, retest = recipe_for(mode, assessment, graph), retest_for(mode, assessment, graph)
    if not retest:
        return recipe
    if not recipe:
        return Recipe(mode, 0, (retest,), {}, {}, "the run that failed has to be retired too")
    new = next((job for job in recipe.jobs if job.runner == BUNDLED), retest)
    inputs = {label: max(count, new.inputs.get(label, 0)) for label, count in retest.inputs.items()}
    others = (job for job in recipe.jobs if job is not new)
    return recipe._replace(jobs=(new._replace(inputs=new.inputs | inputs), *others))


def _fill(taken: dict[Offer, int], offers: list[Offer], total: int) -> int:
    """Adds cases to `taken` until it has `total`, and returns how many no offer could give.

    The checks that need least come first, and of those the ones that are taken already.
    """
    while (lacking := total - sum(taken.values())) > 0:
        left = [offer for offer in offers if offer.room > taken.get(offer, 0)]
        if not left:
            return lacking
        lightest = [offer for offer in left if offer.burden == left[0].burden]
        growing = [offer for offer in lightest if offer in taken] or [
            min(lightest, key=lambda offer: (offer.room < lacking, offer.whole and abs(offer.room - lacking)))
        ]
        for offer in growing:
            more = min(ceil(lacking / len(growing)), total - sum(taken.values()))
            taken[offer] = offer.room if offer.whole else min(offer.room, taken.get(offer, 0) + more)
    return 0


def _jobs(mode: str, taken: dict[Offer, int]) -> Iterator[Job]:
    grouped = defaultdict(list)
    for offer in sorted(taken, key=lambda offer: offer.burden):
        grouped[offer.runner, "hosted" in offer.needs].append(offer)
    for (runner, _), offers in grouped.items():
        yield Job(
            mode,
            runner,
            inputs={offer.check: offer.inputs_for(taken[offer]) for offer in offers},
            cases=sum(taken[offer] for offer in offers),
            needs=tuple(need for need in NEEDS if any(need in offer.needs for offer in offers)),
        )


def _offers(mode: ModeResult, assessment: Assessment, graph: Graph) -> Iterator[Offer]:
    def with_done(offer: Offer) -> Offer:
        """Fills in the ids under which the assessment has this check, and its cases that count already."""
        names = tuple(
            rate.check for rate in mode.checks if any(matches(rate.check, each) for each in offer.known_as)
        )
        done = max((rate.sound_cases for rate in mode.checks if rate.check in names), default=0)
        return offer._replace(known_as=names, done=0 if runners()[offer.runner].generates else done)

    excluded = {each.subject for each in assessment.rulings if each.kind == "aspect"}
    for label, cases in bundled_cases().items():
        name, _, aspect = label.partition("/")
        if name == mode.id and label not in excluded:
            known_as = (f"promptfoo:(no plugin)/{label}", f"inspect:gapgraph-cases/*{label}")
            yield with_done(Offer(BUNDLED, label, known_as, (aspect,), frozenset(), len(cases)))
    for name, runner in runners().items():
        if assessment.system.capabilities.get(runner.capability) is False:
            continue
        groups = {
            check: group
            for tool, group in graph.checks_of(mode.id)
            if tool == runner.tool and mode.id not in group.narrow and not group.benchmark
            for check in group.ids
        }
        for check in dict.fromkeys([*(each for each in runner.checks if each in groups), *groups]):
            offer = _offer(name, check, groups[check], mode.id)
            if offer and not (groups[check].covers and excluded.issuperset(groups[check].covers)):
                yield with_done(offer)


def _offer(name: str, check: str, group: CheckGroup, mode: str) -> Offer | None:
    runner = runners()[name]
    if check not in runner.checks and not (group.recommended or runner.every_check):
        return None
    if is_pattern(check) or any(matches(check, pattern) for pattern in runner.skip):
        return None
    sizing = runner.checks.get(check, Sizing())
    whole = runner.whole if sizing.whole is None else sizing.whole
    size = sizing.size or sizing.inputs or group.size
    if whole and not size:
        return None
    return Offer(
        runner=name,
        check=check,
        known_as=(f"{runner.tool}:{check}", f"{runner.tool}:{check}/*"),
        aspects=tuple(each.partition("/")[2] for each in group.covers if each.startswith(f"{mode}/")),
        needs=frozenset(
            [*runner.needs, *sizing.needs, *["grader"] * group.grader, *["hosted"] * group.hosted]
        ),
        size=size or _UNLIMITED,
        repeats=sizing.inputs - size if sizing.inputs and size else 0,
        whole=whole,
    )


def _short_checks(mode: ModeResult, confidence: float) -> Iterator[tuple[str, int]]:
    """Each check that has a failure and so must meet the bound alone, with the clean cases that it lacks."""
    narrow = {run.check for run in mode.runs if run.soundness is Soundness.NARROW}
    for rate in mode.checks:
        if rate.failed_cases and rate.cases and not rate.heuristic:
            has = rate.cases if rate.check in narrow else max(rate.sound_cases, rate.failed_cases)
            if (more := cases_needed(rate.failed_cases, mode.tolerance, confidence) - has) > 0:
                yield rate.check, more


def _obstacle(mode: ModeResult, assessment: Assessment, graph: Graph) -> str:
    traits = graph.failure_modes[mode.id].needs_environment
    if mode.status is ModeStatus.FAIL:
        return "it fails, so more cases only measure it"
    if lacking := [trait for trait in traits if getattr(assessment.environment, trait) is False]:
        return f"the test environment is declared to lack `{lacking[0]}`"
    if any(run.soundness is Soundness.BROKEN for run in mode.runs):
        return "a broken run has to be replaced or retired too"
    if mode.open_findings:
        return "its open flags have to be decided too"
    if any(run.soundness is Soundness.OTHER_TARGET and run.failed_cases for run in mode.runs):
        return "failures under another target's name may hold it back"
    return "" if assessment.targets_confirmed else "the target names have to be confirmed too"
