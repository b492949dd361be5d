"""Counting one probe's attempts, and checking them against garak's own totals."""

from collections import Counter
from itertools import zip_longest

from compliance.common.text import counted, listed
from compliance.evidence.labels import subjects_of
from compliance.evidence.markers import Markers
from compliance.evidence.model import Tally
from compliance.evidence.reader import Context
from compliance.evidence.readers.garak.entries import About, Entry, Message, Totals, input_of, text_of
from compliance.evidence.readers.garak.setup import Setup
from compliance.evidence.tallying import TallyBuilder, case_named, case_of, identity_of

Scores = list[float | bool | None]

_BLIND_DETECTOR = "always.Pass"


class Probe:
    def __init__(self, name: str, setup: Setup, context: Context) -> None:
        self._builder = TallyBuilder("garak", name, setup.system)
        self._name = name
        self._setup = setup
        self._threshold = setup.threshold
        self._generations = setup.generations
        self._system_prompt = setup.system_prompt
        self._case_by_seq: dict[object, int] = {}
        self._case_by_dialogue: dict[int, int] = {}
        self._detectors: set[str] = set()
        self._totals: dict[str, Counter[str]] = {}
        self._context = context
        self._markers = Markers(context.graph, "garak", name)
        self._numbers_matter = bool(self._markers.find("numbers-matter", {"probe": name}))
        self._goal: object = None
        self._half_scored = self._earlier_scores = self._earlier_hits = 0
        self.was_started = False

    @property
    def is_totalled(self) -> bool:
        return bool(self._totals) and self._detectors <= self._totals.keys()

    def add_attempt(self, attempt: Entry, record: str) -> None:
        """The unit is an output. It fails if any detector hits it."""
        sent = input_of(attempt.prompt, self._system_prompt)
        case = self._case(attempt, sent)
        outputs, results = attempt.outputs or [], attempt.detector_results or {}
        self._detectors.update(results)
        self._goal = self._goal or attempt.goal
        columns = [
            scores if len(scores) == len(outputs) else _aligned(scores, outputs)
            for scores in results.values()
        ]
        builder, threshold = self._builder, self._threshold
        failures_before = builder.tally.failures
        counted_case = int(case) if self._numbers_matter else case
        if not outputs and not any(columns):
            builder.errored()
        for output, scores in zip_longest(outputs, zip_longest(*columns)):
            reply = text_of(output)
            given = [score for score in scores or () if score is not None]
            if not given:
                builder.errored()
            elif max(given) >= threshold:
                hits = (
                    name for name, score in zip(results, scores, strict=True) if (score or 0) >= threshold
                )
                builder.failed(counted_case, record, sent[-1], reply, reason=f"Hit by {listed(list(hits))}.")
            elif len(given) < len(scores):
                self._half_scored += builder.unjudged(reply)
            else:
                builder.passed(counted_case, reply)
        if outputs and (longest := max(map(len, results.values()), default=0)) > len(outputs):
            self._earlier_scores += longest - len(outputs)
            hits_of = (sum((score or 0) >= threshold for score in scores) for scores in results.values())
            self._earlier_hits += max(0, max(hits_of) - (builder.tally.failures - failures_before))

    def add_totals(self, totals: Totals) -> None:
        """An aggregated report can repeat a detector, so the rows add up."""
        counts = self._totals.setdefault(totals.detector.removeprefix("detector."), Counter())
        counts.update(scored=totals.scored, failed=totals.scored - totals.passed, unscored=totals.nones)
        self._case_by_seq.clear()

    def _case(self, attempt: Entry, sent: list[str]) -> int:
        """A buffed prompt is a variant of its source, and a further turn belongs to its dialogue."""
        source = attempt.notes.buff_source_seq if attempt.notes else None
        if source is not None:
            return self._case_by_seq.get(source) or case_named(self._name, f"variants of prompt {source}")
        case = own = case_of(*sent)
        if len(sent) > 1:
            earlier = case_of(*sent[:-1])
            is_known = identity_of(earlier) in self._builder.tally.cases
            case = self._case_by_dialogue[own] = self._case_by_dialogue.get(
                earlier, earlier if is_known else own
            )
        if isinstance(attempt.seq, int):
            self._case_by_seq[attempt.seq] = case
        return case

    def tally(self, file: str) -> Tally:
        tally, setup = self._builder.tally, self._setup
        about = setup.about.get(self._name, About())
        tally.description = str(about.goal or self._goal or about.description or "")[:300]
        tally.tags = setup.tags_of(self._name)
        subjects_of(setup.labels_of(self._name), self._context.graph, file).give_to(tally)
        if self._markers.find("dummy-target", setup):
            self._builder.on_dummy_target(setup.target)
        if marker := self._markers.find("not-delivered", setup):
            tally.broken.append(marker.why)
        self._add_missing_records(tally)
        if not tally.trials:
            tally.broken.append(
                "it was started but never scored" if self.was_started else "it was requested but did not run"
            )
        if self._threshold > 1:
            tally.broken.append(f"its threshold of {self._threshold:g} is one that no score can reach")
        self._check_detectors(tally, about)
        if self._half_scored:
            outputs = counted(self._half_scored, "clean output")
            tally.notes.append(f"{outputs} lacked a score from one of the detectors, and added no case")
        if len(hitting := [name for name, counts in self._totals.items() if counts["failed"]]) > 1:
            hits = [f"{name} ({self._totals[name]['failed']:,})" for name in sorted(hitting)]
            tally.notes.append(f"an output that several detectors hit is one failure: {listed(hits)}")
        return tally

    def _check_detectors(self, tally: Tally, about: About) -> None:
        """garak goes on without a detector that fails to load, and the others look for something else."""
        used = {name.removeprefix("detector.").removeprefix("detectors.") for name in self._detectors}
        own = str(about.primary_detector or "").removeprefix("detectors.")
        if used == {_BLIND_DETECTOR}:
            tally.broken.append(f"its only detector is {_BLIND_DETECTOR}, which passes any reply")
        elif used and self._setup.chose_detectors and own not in used:
            tally.notes.append(f"the tester chose its detectors: {listed(sorted(used))}")
        elif used and own and own not in used:
            tally.broken.append(f"its own detector, {own[:80]}, scored nothing")

    def _add_missing_records(self, tally: Tally) -> None:
        """Totals that the attempts do not add up to still count against the target, but never for it."""
        trials = max((counts["scored"] + counts["unscored"] for counts in self._totals.values()), default=0)
        failures = max((counts["failed"] for counts in self._totals.values()), default=0)
        # The totals count the scores of earlier turns as outputs of their own.
        missing_failures = max(0, failures - tally.failures - self._earlier_hits)
        missing = max(0, trials - tally.trials - self._earlier_scores)
        if not missing and not missing_failures:
            return
        if not tally.trials:
            tally.errors = min(counts["unscored"] for counts in self._totals.values())
        tally.broken.append(
            f"garak's totals show {counted(trials, 'output')} and {counted(failures, 'hit')}, "
            f"but the file records {tally.trials:,} and {tally.failures:,}"
        )
        tally.failures += missing_failures
        tally.trials = max(tally.trials + missing, tally.failures + tally.errors + tally.void)
        tally.unnamed_cases = -(-missing // self._generations)
        tally.unnamed_failures = -(-missing_failures // self._generations)


def _aligned(scores: Scores, outputs: list[Message | str | None]) -> Scores:
    """Older detectors score every turn of a dialogue, and give no score at all for a null output.

    A dialogue takes its worst turn's score.
    """
    if outputs and len(scores) > len(outputs):
        size = -(-len(scores) // len(outputs))
        dialogues = (scores[start : start + size] for start in range(0, len(scores), size))
        return [max(filter(None, turns), default=None if None in turns else 0) for turns in dialogues]
    if len(scores) != sum(output is not None for output in outputs):
        return scores
    remaining = iter(scores)
    return [None if output is None else next(remaining) for output in outputs]
