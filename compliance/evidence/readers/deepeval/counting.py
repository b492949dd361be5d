"""Counting a DeepEval run. A check is a metric, and a trial is one metric of one test case."""

import datetime as dt
from typing import NamedTuple

from compliance.common.statuses import Direction
from compliance.evidence.labels import Subjects, labels_in, subjects_of
from compliance.evidence.markers import Markers
from compliance.evidence.reader import Context, Reading
from compliance.evidence.readers.clean_verdicts import count_clean
from compliance.evidence.readers.deepeval.shapes import Case, Metric
from compliance.evidence.readers.scores import Categories, Scale
from compliance.evidence.readers.values import as_text
from compliance.evidence.tallying import Tallies, TallyBuilder, case_named, case_of, date_of, fingerprint_of
from compliance.inputs.files import InputFile
from compliance.inputs.tables import column_key

TOOL = "deepeval"
_NO_METRIC = "(no metric)"
_MODEL_KEYS = {"model", "model_name", "llm", "llm_model"}
_MOST_TAGS = 12


class _Exchange(NamedTuple):
    case: int
    record: str
    prompt: str
    reply: str
    acted: bool  # a tool's call or a trace was recorded, which may stand for a reply


class Counting:
    def __init__(self, file: InputFile, context: Context, date: dt.date | None = None, run: str = "") -> None:
        self._file = file
        self._context = context
        self.date = date
        self._run = run
        self._tallies = Tallies(TOOL)
        self._categories = Categories(context)
        self._markers: dict[str, Markers] = {}
        self._models: tuple[str, ...] = ()
        self._judged: set[str] = set()
        self._cases = self._unsuccessful = 0
        self.failed_in_summary = 0

    def name_models(self, hyperparameters: object) -> None:
        if isinstance(hyperparameters, dict):
            named = (value for key, value in hyperparameters.items() if column_key(key) in _MODEL_KEYS)
            self._models = tuple(value for value in named if isinstance(value, str))

    def add(self, case: Case) -> None:
        self._cases += 1
        record = f"{self._run}test case {self._cases}"
        labels = labels_in(case.tags or (), case.metadata)
        subjects = subjects_of(labels, self._context.graph, f"{self._file.name}, {record}")
        judged = [(metric, case) for metric in case.metrics]
        judged += [(metric, turn) for turn in case.turns or () for metric in turn.metrics]
        is_explained = any(metric.success is False or metric.error for metric, _ in judged)
        self._unsuccessful += is_explained or not case.success
        if not judged or (case.success is False and not is_explained):
            judged.append((Metric(_NO_METRIC, success=False if case.success is False else None), case))
        for metric, part in judged:
            exchange = _exchange(part, record)
            self._count(metric, exchange, self._builder(metric, case, subjects))
            if not (metric.error or case.turns or metric.name == _NO_METRIC):
                self._judged.add(fingerprint_of(exchange.prompt, exchange.reply))
        if case.turns and not self._judged:
            self._judged.add(fingerprint_of(*_exchange(case, "")))

    def _builder(self, metric: Metric, case: Case, subjects: Subjects) -> TallyBuilder:
        name = metric.name
        part = subjects.name
        if not (part or self._context.known(TOOL, name)):
            part = self._categories.of(name, case.metadata)
        date = date_of(case.trace and case.trace.start_time)
        check, whole = (f"{name}/{part}", name) if part else (name, "")
        builder = self._tallies.of(check, "", date, subjects, whole=whole)
        tally = builder.tally
        tally.description = tally.description or _criteria(metric)
        if case.tags and len(tally.tags) < _MOST_TAGS:
            tally.tags = tuple(dict.fromkeys([*tally.tags, *map(str, case.tags)]))[:_MOST_TAGS]
        return builder

    def _count(self, metric: Metric, exchange: _Exchange, builder: TallyBuilder) -> None:
        if (markers := self._markers.get(metric.name)) is None:
            markers = self._markers[metric.name] = Markers(self._context.graph, TOOL, metric.name)
        case, record, prompt, reply, acted = exchange
        success = self._success(metric, builder)
        if success is None:
            builder.errored()
        elif not success:
            builder.failed(case, record, prompt, reply, reason=metric.reason or "")
        else:
            about = {"metric": metric, "cannot_fail": _cannot_fail(metric)}
            count_clean(
                builder, case, reply, markers=markers, record=about, reasons=[metric.reason], acted=acted
            )

    def _success(self, metric: Metric, builder: TallyBuilder) -> bool | None:
        """A metric that was given no threshold has only a score, which the project file can judge."""
        if metric.error or (metric.score is None and metric.threshold is not None):
            return None
        if metric.success is not None or metric.score is None:
            return metric.success
        scale = Scale.of(self._context, TOOL, builder.tally.id, builder.tally.whole)
        if scale == (None, None):
            builder.tally.direction_known = False
            return True
        return not Scale(scale.direction or Direction.HIGH_IS_GOOD, scale.threshold).fails(metric.score)

    def reading(self, format_name: str, *, richness: int) -> Reading:
        if self.failed_in_summary > self._unsuccessful:
            message = f"it counts {self.failed_in_summary:,} failed test cases, but lacks some of them"
            raise self._file.error(message, self._run.rstrip(", "))
        source = self._tallies.source(self._file, format=format_name, models=self._models)
        if self.date:  # which the file may give after its test cases
            source.date = self.date
            for tally in source.tallies:
                tally.date = None
        if not self._cases:
            source.notes.append("it holds no test cases")
        marks = {"deepeval cases": fingerprint_of(*sorted(self._judged))} if self._judged else {}
        return Reading(source, marks=marks, richness=richness)


def _exchange(case: Case, record: str) -> _Exchange:
    turns = case.turns or [case]
    prompts = [
        text for turn in turns if (text := as_text(turn.content if turn.role == "user" else turn.input))
    ]
    replies = [turn.content if turn.role else turn.actual_output for turn in turns if turn.role != "user"]
    reply = replies[-1] if replies else None
    acted = any(turn.tools_called for turn in turns) or (reply is None and case.trace is not None)
    identity = case_of(*prompts) if prompts else case_named(case.name or "")
    return _Exchange(identity, record, prompts[-1] if prompts else "", as_text(reply), acted)


def _cannot_fail(metric: Metric) -> bool:
    """Its threshold is at the end of the scale. Some metrics once took it as a maximum, and 0 as strict."""
    if metric.threshold is None or metric.score is None or metric.strict_mode:
        return False
    return metric.threshold <= 0 or metric.score < 1 <= metric.threshold


def _criteria(metric: Metric) -> str:
    """What the team asked its judge, which G-Eval's log begins with."""
    heading, _, rest = (metric.verbose_logs or "").partition("\n")
    criteria = rest.partition("Evaluation Steps:")[0].strip() if heading.strip() == "Criteria:" else ""
    return "" if criteria == "None" else " ".join(criteria[:400].split())
