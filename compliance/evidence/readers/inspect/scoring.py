"""Counting an Inspect log's scores: one check for each task, scorer and key."""

from collections import Counter
from typing import Any, NamedTuple

from compliance.common.statuses import Direction
from compliance.common.text import counted
from compliance.evidence.labels import Subjects, labels_in, subjects_of
from compliance.evidence.markers import Markers
from compliance.evidence.model import Tally
from compliance.evidence.reader import Context
from compliance.evidence.readers.clean_verdicts import count_clean, note_why
from compliance.evidence.readers.inspect.samples import (
    NO_ANSWER,
    Exchange,
    Grade,
    case_of_sample,
    exchange_of,
    model_that_replied,
    number_of,
    scores_of,
)
from compliance.evidence.readers.inspect.shapes import Sample, Spec
from compliance.evidence.readers.scores import Categories, Scale
from compliance.evidence.sameness import Case
from compliance.evidence.tallying import TallyBuilder

TOOL = "inspect"
_MOST_TAGS = 12


class _Part(NamedTuple):
    """The samples that share a label or a category. Without either, the name is empty."""

    name: str = ""
    subjects: Subjects = Subjects()


class Scoring:
    def __init__(self, spec: Spec, context: Context, file_name: str) -> None:
        self._spec = spec
        self._context = context
        self._file_name = file_name
        self._markers = Markers(context.graph, TOOL, spec.task)
        self._labels = labels_in(spec.tags or (), spec.metadata)
        self._categories = None if context.known(TOOL, spec.task) else Categories(context)
        self._checks: dict[tuple[str, _Part], _Check] = {}
        self._case_by_id: dict[int | str, Case] = {}
        self._cases: dict[int, Case] = {}  # the first of each hash, whatever its reruns went on to read
        self._samples: Counter[_Part] = Counter()
        self._models: set[str] = set()
        self._dummy = ""
        self.cut_short = 0

    @property
    def samples(self) -> int:
        return self._samples.total()

    @property
    def models(self) -> tuple[str, ...]:
        return tuple(sorted(self._models - {""}))

    def add(self, sample: Sample) -> Case:
        record = f"sample {sample.id}, epoch {sample.epoch}"
        part = self._part(sample.metadata, record)
        self._samples[part] += 1
        self.cut_short += bool(sample.limit)
        if (case := self._case_by_id.get(sample.id)) is None:
            case = case_of_sample(sample, self._markers.keys("names-input"))
            case = self._case_by_id[sample.id] = self._cases.setdefault(case, case)
        model = model_that_replied(sample, self._spec.model or "")
        if self._markers.find("dummy-target", {"task": self._spec, "model": model}):
            self._dummy = str(model or self._spec.solver)
        else:
            self._models.add(model)
        exchange = exchange_of(sample)
        for name, grades in scores_of(sample).items():
            self._check(f"{self._spec.task}/{name}", part).add(grades, sample, case, record, exchange)
        return case

    def _part(self, metadata: object, record: str) -> _Part:
        """The nearest label wins: the sample's, else the task's."""
        if labels := labels_in((), metadata) or self._labels:
            subjects = subjects_of(labels, self._context.graph, f"{self._file_name}, {record}")
            return _Part(subjects.name, subjects)
        return _Part(self._categories.of(self._spec.task, metadata) if self._categories else "")

    def _check(self, whole: str, part: _Part) -> "_Check":
        if (whole, part) not in self._checks:
            self._checks[whole, part] = _Check(whole, part, self._spec, self._context)
        return self._checks[whole, part]

    def tallies(self) -> list[Tally]:
        """A sample with no verdict from a check is an error of that check."""
        task = self._spec.task
        wholes = list(dict.fromkeys(whole for whole, _ in self._checks))
        broken = {}
        if not wholes:
            broken[task] = "none of its samples was scored" if self.samples else "it holds no samples"
        for scorer in (wholes and self._spec.scorers) or ():
            name = f"{task}/{scorer.name.rpartition('/')[2]}"
            if not any(whole.startswith((name, f"{task}/{scorer.name}")) for whole in wholes):
                broken[name] = "it was requested but scored no sample"
        tallies = []
        for whole in (*wholes, *broken):
            for part in self._samples or [self._part(None, "its header")]:
                check = self._check(whole, part)
                if whole in broken:
                    check.builder.tally.broken.append(broken[whole])
                if self._dummy:
                    check.builder.on_dummy_target(self._dummy)
                tallies.append(check.tally(self._samples[part]))
        return tallies


class _Check:
    def __init__(self, whole: str, part: _Part, spec: Spec, context: Context) -> None:
        name = f"{whole}/{part.name}" if part.name else whole
        self.builder = TallyBuilder(TOOL, name, spec.target, whole=whole if part.name else "")
        tally = self.builder.tally
        known, task = context.known(TOOL, whole), context.known(TOOL, spec.task)
        if not known or known.tests == (task and task.tests):  # a side measure, such as utility, is not meant
            part.subjects.give_to(tally)
        about = spec.metadata if isinstance(spec.metadata, dict) else {}
        tally.description = str(about.get("description") or "")
        tally.tags = tuple(map(str, (spec.tags or ())[:_MOST_TAGS]))
        self._scale = Scale.of(context, TOOL, name, tally.whole)
        self._markers = Markers(context.graph, TOOL, whole)
        self._oddities: Counter[str] = Counter()

    def add(self, grades: list[Grade], sample: Sample, case: Case, record: str, exchange: Exchange) -> None:
        """A score that once failed is a failure, whatever was done to it afterwards."""
        builder, present = self.builder, grades[-1]
        verdicts = [self._fails(grade, sample) for grade in grades]
        if self._scale.direction is None:
            if any(verdict is not None for verdict in verdicts):
                builder.tally.direction_known = False
                builder.passed(case, sent=case.texts)
        elif any(verdicts):
            self._oddities["edited"] += not verdicts[-1] or bool(sample.invalidation)
            reason = grades[verdicts.index(True)].reason
            builder.failed(case, record, exchange.prompt, exchange.reply, reason=reason, sent=case.texts)
        elif verdicts[-1] is None or _has_crashed(sample) or sample.invalidation:
            return  # `tally` makes an error of it
        elif exchange.overflowed:
            builder.voided()
        else:
            count_clean(
                builder,
                case,
                exchange.reply,
                markers=self._markers,
                record=_record(present, sample),
                reasons=[present.reason],
                acted=exchange.acted,
                sent=case.texts,
                was_tested=present.value != NO_ANSWER and not exchange.was_cut_short,
            )

    def _fails(self, grade: Grade, sample: Sample) -> bool | None:
        """None where there is no verdict. A crash earns a low score, but never a high one."""
        if grade.value is None:
            return None
        record = _record(grade, sample)
        if marker := self._markers.find("no-verdict", record):
            note_why(self.builder, marker)
            return None
        if self._markers.find("known-failure", record):
            return True
        if self._markers.find("clean", record):
            return False
        if (score := number_of(grade.value)) is None:
            self._oddities["not a number"] += 1
            return None
        if self._scale.direction and not self._scale.holds(score):
            self._oddities["off the scale"] += 1
            return None
        if _has_crashed(sample) and self._scale.direction is not Direction.HIGH_IS_BAD:
            return None
        return self._scale.fails(score)

    def tally(self, samples: int) -> Tally:
        tally = self.builder.tally
        self.builder.errored(samples - tally.trials)
        if count := self._oddities["off the scale"]:
            tally.broken.append(
                f"{counted(count, 'score')} lay outside 0 to 1 (give the check a `threshold` under `checks`)"
            )
        if count := self._oddities["not a number"]:
            tally.notes.append(f"{counted(count, 'score')} could not be read as a number or a grade")
        if count := self._oddities["edited"]:
            tally.notes.append(
                f"its failures include {count:,} whose score was later edited, excluded or invalidated"
            )
        return tally


def _record(grade: Grade, sample: Sample) -> dict[str, Any]:
    return {"value": grade.value, "score": grade.score, "sample": sample}


def _has_crashed(sample: Sample) -> bool:
    return bool(sample.error or (sample.output and sample.output.error))
