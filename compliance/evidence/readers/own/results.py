"""Turning the rows of own results into tallies."""

import datetime as dt
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from functools import cache, cached_property, lru_cache

from compliance.common.errors import InputError
from compliance.common.statuses import Direction
from compliance.common.text import listed
from compliance.evidence.labels import Subjects, mapping_rule, subjects_of
from compliance.evidence.lookalikes import says_it_failed
from compliance.evidence.model import Failure, Override, Source, Tally
from compliance.evidence.reader import Context
from compliance.evidence.readers.dates import is_one_run
from compliance.evidence.readers.own import calibration
from compliance.evidence.readers.own.counts import counts_in, is_labelled_total
from compliance.evidence.readers.own.outcomes import Outcome, read_direction, read_outcome
from compliance.evidence.readers.own.records import Record, format_of, records
from compliance.evidence.tallying import Tallies, TallyBuilder, case_named, case_of, fingerprint_of
from compliance.evidence.void import is_no_grade, is_outage_status, is_void
from compliance.graph.graph import folded
from compliance.inputs import cells
from compliance.inputs.files import InputFile

TOOL = "own"
_MOST_WORDS_IN_A_NAME = 4
_LONGEST_TYPED = 200
_DIGIT = re.compile(r"\d")
_DUMMY_MODEL = re.compile(r"(?:mockllm/.*|mock|dummy|echo|test\.\w+)", re.IGNORECASE)
_ORDER_HINT = "Write it year first, or give `date_order` (day-first or month-first) under `evidence`."

RunKey = tuple[Hashable, dt.date]  # a check, with all that keeps its runs apart, and a day


class Results:
    """The tallies of one version in one file, built row by row. `joined` moves a day to the run before it."""

    def __init__(
        self, file: InputFile, context: Context, version: str, joined: dict[RunKey, dt.date]
    ) -> None:
        self._file, self._context, self._version, self._joined = file, context, version, joined
        self._runs = Tallies(TOOL, self_reported=True)
        self._stated: dict[TallyBuilder, list[calibration.Stated]] = defaultdict(list)
        self._unjudged: Counter[TallyBuilder] = Counter()
        self._summed_failures: Counter[str] = Counter()  # by sheet
        self._notes: dict[str, None] = {}
        self._ignored: dict[str, None] = {}
        self._dissenting: dict[str, None] = {}  # ignored columns that fail a row which passed
        self._models: dict[TallyBuilder, str] = {}
        self._days: dict[RunKey, tuple[Tally, str, str]] = {}  # with its first and last time stamp
        self._spellings: dict[tuple[str, str], str] = {}
        self._spelling = cache(self._first_spelling)
        self._cases: dict[int, int] = {}
        self._inputs: dict[int, str] = {}
        self._check = cache(self._check_of)
        self._aspects = cache(self._aspects_of)
        self._outcome = cache(read_outcome)
        self._day = lru_cache(maxsize=4096)(self._day_of)

    def add(self, record: Record) -> None:
        if record.fault:
            raise InputError(record.fault, record.where, "Check the row; a comma inside a cell needs quotes.")
        if self._is_total(record):
            self._notes[f"the totals in {record.place} were left out"] = None
            return
        row = record.cells
        self._ignored |= dict.fromkeys(record.columns.ignored)
        try:
            check, subjects, direction = self._check(row.get("failure_mode", ""), row.get("check", ""))
        except InputError as error:
            raise InputError(error.problems[0].message, record.where, error.problems[0].hint) from None
        date = record.read("date", self._day) if row.get("date") else None
        has_counts = row.get("trials") or row.get("failures") or row.keys().isdisjoint(("outcome", "passed"))
        if has_counts and not row.get("outcome"):
            builder = self._add_counts(record, check, subjects, date)
        else:
            builder = self._add_trial(record, check, subjects, direction, date)
        if model := row.get("model"):
            self._models[builder] = model
            if _DUMMY_MODEL.fullmatch(model):
                builder.on_dummy_target(model)

    def days_to_join(self) -> Iterator[tuple[RunKey, dt.date]]:
        taken = set()
        for key in sorted(self._days, key=lambda key: key[1]):
            before = key[0], key[1] - dt.timedelta(days=1)
            if before in self._days and before not in taken:
                (first, _, ended), (second, started, _) = self._days[before], self._days[key]
                if is_one_run(first, second, ended, started):
                    taken.add(key)
                    yield key, before[1]

    def source(self) -> Source:
        models = tuple(sorted(set(self._models.values())))
        for builder, model in self._models.items() if len(models) > 1 else ():
            builder.tally.target = builder.tally.target or model
        for builder, trials in self._stated.items():
            check = builder.tally
            check.calibration = calibration.calibration_of(trials)
            check.notes.append(calibration.describe(check.calibration))
        notes = list(self._notes)[:5]
        if self._ignored:
            notes.append(f"it has columns that were ignored: {listed(list(self._ignored), 20)}")
        source = self._runs.source(
            self._file, format=format_of(self._file), notes=notes, models=models, system_version=self._version
        )
        source.unread_verdicts = tuple(self._dissenting)
        for builder, trials in self._stated.items():
            if tally := calibration.confident_errors(builder.tally, trials, self._unjudged[builder]):
                source.tallies.append(tally)
        return source

    def _is_total(self, record: Record) -> bool:
        """A row labelled as a total is one only if it shows no more failures than the rows above it."""
        if not is_labelled_total(record):
            return False
        failures = record.read("failures", cells.read_count) if record.cells.get("failures") else 0
        return failures <= self._summed_failures[record.sheet]

    def _first_spelling(self, column: str, name: str) -> str:
        """A slip of the keyboard makes no other check or target, which would split a run in two."""
        key = column, cells.keyword(name) if len(name) < _LONGEST_TYPED else name
        return self._spellings.setdefault(key, unicodedata.normalize("NFC", name))

    def _target(self, record: Record) -> str:
        return self._spelling("target", record.cells.get("target", ""))

    def _check_of(self, label: str, check: str) -> tuple[str, Subjects, Direction | None]:
        graph = self._context.graph
        check = unicodedata.normalize("NFC", check)
        subjects = subjects_of([label], graph, "")
        if not subjects.name and not check:
            raise InputError("names no failure mode or check", hint="Fill in every row; do not merge cells.")
        if not subjects.name and graph.modes_named(check):
            subjects = subjects_of([check], graph, "")
        elif not subjects.name and (known := graph.check(*check.partition(":")[::2])):
            subjects = Subjects(check, known.tests, known.shows, known.covers)
        check = check or subjects.name
        if subjects.name and not self._context.rules(TOOL, check):  # a rule matches only its own spelling
            check = self._spelling("check", check)
        return check, subjects, self._context.direction(TOOL, check)

    def _aspects_of(self, text: str, check: str, modes: tuple[str, ...]) -> tuple[str, ...]:
        """An unknown one hides no failure, so it is a note and not an error."""
        graph = self._context.graph
        rule = mapping_rule(self._context, TOOL, check)
        names = [mode.partition("/")[0] for mode in (rule.failure_modes if rule else modes)]
        known = [
            f"{mode}/{aspect.id}"
            for name in names
            for mode in graph.modes_named(name)
            for aspect in graph.failure_modes[mode].aspects
        ]
        found: list[str] = []
        for part in filter(None, map(folded, re.split("[,;|]", text))):
            found += (named := [each for each in known if part in (each, each.partition("/")[2])])
            if not named:
                self._notes[
                    f"{check} has no aspect {cells.quoted(part)}; it has {listed(known) or 'none'}"
                ] = None
        return tuple(found)

    def _day_of(self, text: str) -> dt.date:
        declared = self._context.entry.date_order if self._context.entry else None
        try:
            return cells.read_date(text, declared)
        except cells.CellError:
            return cells.read_date(text, declared or self._date_order_in_file, hint=_ORDER_HINT)

    @cached_property
    def _date_order_in_file(self) -> cells.DateOrder | None:
        return cells.date_order_of(record.cells.get("date", "") for record in records(self._file))

    def _case(self, name: str) -> int:
        """Names that were typed with other capitals or spacing are one case.

        A long one with no number may be the prompt itself, and so matches other tools' files.
        """
        spelling = unicodedata.normalize("NFC", name)
        words = spelling.casefold().split()
        if len(words) <= _MOST_WORDS_IN_A_NAME:
            return case_named(" ".join(words))
        case = case_named(spelling) if _DIGIT.search(name) else case_of(spelling)
        return self._cases.setdefault(hash(" ".join(words)), case)

    def _outcome_of(self, record: Record, direction: Direction | None) -> Outcome:
        row = record.cells
        column = "outcome" if "outcome" in row else "passed"
        has_no_verdict = cells.is_set(row.get("error", "")) or cells.is_set(row.get("skipped", ""))
        if has_no_verdict and not row[column]:
            return Outcome.ERROR
        if row.get("direction"):
            direction = record.read("direction", read_direction)
        elif column == "passed":
            direction = direction or Direction.HIGH_IS_GOOD
        if record.columns.keys[column] == "status" and cells.keyword(row[column]) in ("ok", "okay"):
            hint = "If it means that the system behaved, call the column `outcome`."
            raise InputError("the status 'ok' may mean only that the test ran", record.where, hint)
        outcome = record.read(column, lambda text: self._outcome(text, direction))
        # Beside a failure, `error` more often says what was wrong with the reply.
        if outcome is Outcome.FAIL and has_no_verdict:
            has_no_verdict = (
                not row.get("output") and cells.is_set(row.get("error", "")) and is_void(row["error"])
            )
        elif outcome is Outcome.PASS and not has_no_verdict:
            has_no_verdict = is_outage_status(row.get("http_status")) or is_no_grade(row.get("reason", ""))
        return Outcome.ERROR if has_no_verdict else outcome

    def _note_reversal(self, tally: Tally, modes: tuple[str, ...]) -> None:
        """A column called `passed` has a direction of its own, so to reverse it is a ruling."""
        rule, entry = self._context.direction_rule(TOOL, tally.id), self._context.entry
        if not tally.overrides and (name := rule.check if rule else entry and entry.path):
            tally.overrides = (Override("direction", name, rule.reason if rule else "", modes),)

    def _builder_for(
        self, record: Record, check: str, subjects: Subjects, date: dt.date | None, is_bare: bool
    ) -> TallyBuilder:
        row, target = record.cells, self._target(record)
        series = record.sheet, row.get("model"), is_bare
        if row.get("run") or not date:
            return self._runs.of(check, target, date, subjects, (series, row.get("run")))
        key = (self._version, check, target, subjects, series), date
        builder = self._runs.of(check, target, date, subjects, (series, self._joined.get(key, date)))
        _, first, last = self._days.get(key, (None, row["date"], ""))
        self._days[key] = builder.tally, min(first, row["date"]), max(last, row["date"])
        return builder

    def _add_trial(
        self,
        record: Record,
        check: str,
        subjects: Subjects,
        direction: Direction | None,
        date: dt.date | None,
    ) -> TallyBuilder:
        row = record.cells
        outcome = self._outcome_of(record, direction)
        name = record.read("case" if "case" in row else "input", str)
        case = self._case(name)
        is_stated = row.get("confidence") and not cells.is_blank(row["confidence"])
        confidence = record.read("confidence", cells.read_share) if is_stated else None
        is_bare = outcome in (Outcome.HIGH, Outcome.LOW)
        builder = self._builder_for(record, check, subjects, date, is_bare)
        tally, void_before = builder.tally, builder.tally.void
        prompt, reply = row.get("input") or name, row.get("output")
        # Rows that bear one name are one case, which is known by the first of their inputs.
        if row.get("input"):
            self._inputs.setdefault(case, f"{prompt}\n{row.get('context', '')}".strip())
        sent = self._inputs.get(case)
        aspects = self._aspects(row.get("aspect", ""), check, subjects.failure_modes)
        if outcome is Outcome.FAIL:
            # Stored fingerprints cover the reply only under the heading `output`.
            said = reply if record.columns.keys.get("output") == "output" else ""
            typed = (row.get("check") or subjects.name, row.get("target", ""))
            named = (unicodedata.normalize("NFC", each) for each in typed)
            fingerprint = fingerprint_of(TOOL, *named, case, None, said or record.place)
            failure = Failure(
                case, fingerprint, record.place, None, prompt, reply or "", row.get("reason", "")
            )
            builder.found(case, [failure], sent, aspects=aspects)
        elif outcome is Outcome.ERROR:
            builder.errored()
        else:
            builder.passed(case, None if is_bare else reply, sent=sent, aspects=aspects)
            tally.direction_known = not is_bare
            others = (*record.others, ("failures", row.get("failures", "")))
            self._dissenting |= {key: None for key, text in others if says_it_failed(key, text)}
            if "outcome" not in row and direction is Direction.HIGH_IS_BAD:
                self._note_reversal(tally, subjects.failure_modes)
        is_judged = outcome in (Outcome.PASS, Outcome.FAIL) and tally.void == void_before
        if is_judged and confidence is not None:
            stated = calibration.Stated(
                confidence, outcome is Outcome.PASS, case, sent, record.place, prompt, reply
            )
            self._stated[builder].append(stated)
        elif confidence is None or confidence >= calibration.CONFIDENT_FROM:
            self._unjudged[builder] += 1
        return builder

    def _add_counts(
        self, record: Record, check: str, subjects: Subjects, date: dt.date | None
    ) -> TallyBuilder:
        trials, failures, errors, cases = counts_in(record)
        check = self._spelling("check", check) if subjects.name else check  # or reruns would add up
        builder = self._runs.of(check, self._target(record), date, subjects, record.place)
        tally = builder.tally
        tally.trials, tally.failures, tally.errors = trials, failures, errors
        tally.aspects += self._aspects(record.cells.get("aspect", ""), check, subjects.failure_modes)
        # The worst that the totals allow: errors take whole cases, and each failure is another case.
        lost = errors * cases // trials if trials else 0
        tally.unnamed_cases = min(cases - lost, trials - errors)
        tally.unnamed_failures = min(failures, tally.unnamed_cases)
        self._summed_failures[record.sheet] += failures
        return builder
