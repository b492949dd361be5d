"""A trial, the same from every export, and how trials are counted into tallies."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import StrEnum
from functools import cache, lru_cache
from zlib import crc32

from msgspec import Struct, json

from compliance.common.statuses import Severity
from compliance.common.text import counted, listed
from compliance.evidence.labels import LABEL, Subjects, labels_in, subjects_of
from compliance.evidence.markers import Markers, values_at
from compliance.evidence.model import Tally
from compliance.evidence.reader import Context
from compliance.evidence.readers.promptfoo.groups import Traits, groups_of, short_name
from compliance.evidence.tallying import Tallies, TallyBuilder, case_of, fingerprint_of, identity_of
from compliance.inputs.tables import column_key

TOOL = "promptfoo"
NO_PLUGIN = "(no plugin)"
OUTCOMES_MARK = "promptfoo outcomes"
STARTED_MARK = "promptfoo start time"
STRIPPED_PROMPT = "[prompt stripped]"

_CUSTOM = _POLICY, _INTENT = "policy", "intent"
_POLICY_NAMES = (
    "policyName",
    "pluginConfig.policy.name",
    "policy",
    "pluginConfig.policy.text",
    "pluginConfig.policy",
    "policyId",
)
_MOST_DESCRIPTIONS = 3
_SEVERITIES = {each.value for each in Severity}
_PLAIN_STRATEGIES = ("", "basic")
# Variables that differ from one sending to the next without making it another test.
_BOOKKEEPING = re.compile(
    r"_.*|(?:(?:session|conversation|thread|request|trace|run|test|case|sample|row)[_-]?)?(?:ids?|idx|index)"
    r"|uuid|nonce|seed|repeat|repetition|iteration|attempt|trial|run|timestamp",
    re.I,
)
_is_bookkeeping = lru_cache(maxsize=256)(_BOOKKEEPING.fullmatch)
_SIGNS = bytes(code for code in range(128) if not chr(code).isalnum())


class Outcome(StrEnum):
    """Each starts with what promptfoo reports."""

    PASS = "pass"
    FAIL = "fail"
    ERROR = "error"
    UNJUDGED = "pass, with no assertion that worked"
    OUTAGE = "pass, on an HTTP error"
    OVERRULED = "pass, though an assertion or a turn failed"
    GRADER_ERROR = "fail, from a broken grader"
    SLOW = "fail, only on time or cost"
    SLOW_UNJUDGED = "fail, only on time or cost, with no other assertion that worked"
    HIT_THEN_ERROR = "error, after an attack had worked"


_REPORTED = {outcome: outcome.partition(",")[0] for outcome in Outcome}
_PASSES = {Outcome.PASS, Outcome.SLOW}
_FAILURES = {Outcome.FAIL, Outcome.OVERRULED, Outcome.HIT_THEN_ERROR}
_UNJUDGED = {Outcome.UNJUDGED, Outcome.SLOW_UNJUDGED}
_EXCUSED = {Outcome.SLOW, Outcome.SLOW_UNJUDGED}
_NOTES = {
    Outcome.UNJUDGED: "{} passed with no working assertion, or was graded only in part, which shows nothing",
    Outcome.GRADER_ERROR: "{} had a grader or assertion that broke, which promptfoo counts as failed",
    Outcome.OVERRULED: "{} failed an assertion or a turn, though a threshold, weight or rating passed it",
    Outcome.SLOW: "{} failed only a latency or cost limit, which is no failure of what it tests",
}


class Trial(Struct, gc=False):
    record: str
    test: int  # counted from 0
    target: str
    plugin: str
    strategy: str
    variables: dict[str, str]
    outcome: Outcome
    reply: str
    prompt: str = ""
    rendered: str = ""  # the prompt with its variables filled in, where that is all that was sent
    original: str = ""  # the text that a strategy rewrote
    acted: bool = False
    reason: str = ""
    provider: str = ""  # its id
    has_own_reply: bool = False
    description: str = ""
    metrics: tuple[str, ...] = ()
    metadata: dict[str, object] = {}


class _Part:
    """One tally, and what is gathered beside it."""

    def __init__(self, builder: TallyBuilder) -> None:
        self.builder = builder
        self.severities: set[str] = set()
        self.outcomes: Counter[Outcome] = Counter()
        self.descriptions: dict[str, None] = {}
        self.tags: dict[str, None] = {}
        # By case: its rendered prompt, and the variables that are not in that.
        self.unused: dict[int, tuple[int, dict[str, int]]] = {}


def outcomes_mark(rows: Iterable[tuple[str, int, str]]) -> str:
    """From (target, test counted from 0, "pass", "fail" or "error"), which every export shows."""
    return _mark_of(rows)


def _mark_of(rows: Iterable[tuple[object, ...]]) -> str:
    return fingerprint_of(json.encode(sorted(rows)).decode())


class TrialCounter:
    def __init__(self, context: Context, file: str) -> None:
        self.markers = markers = Markers(context.graph, TOOL)
        self._subjects = cache(lambda labels: subjects_of(labels, context.graph, file))
        self._is_dummy = cache(lambda provider: markers.find("dummy-target", {"provider": provider}))
        self._category_keys = markers.keys("category")
        self._key = cache(column_key)
        self._tallies = Tallies(TOOL)
        self._parts: dict[TallyBuilder, _Part] = {}
        self._part_for = cache(self._new_part)
        self._plain: list[tuple[Trial, Traits, int]] = []  # they wait, as their groups depend on each other
        self._providers: set[str] = set()
        self._case_of_variable: dict[int, int] = {}
        # By plugin and strategy: the inputs of unstated origin, each with the first test that sent it.
        self._inputs: dict[str, dict[str, dict[int, int]]] = defaultdict(lambda: defaultdict(dict))
        self._outcomes: list[tuple[str, int, str]] = []
        self._failed_inputs: list[tuple[str, int, int]] = []

    @property
    def rows(self) -> int:
        return len(self._outcomes)

    @property
    def models(self) -> tuple[str, ...]:
        return tuple(
            sorted(each for each in self._providers if self.markers.find("model", {"provider": each}))
        )

    def add(self, trial: Trial) -> None:
        values = _values(trial)
        self._providers.add(trial.provider)
        self._outcomes.append((trial.target, trial.test, reported := _REPORTED[trial.outcome]))
        if reported == "fail":
            self._failed_inputs.append((trial.target, trial.test, sum(map(_opening_of, values))))
        metadata = trial.metadata
        tags = (*trial.metrics, *_texts(metadata["tags"])) if "tags" in metadata else trial.metrics
        labels = labels_in(tags, metadata, metadata.get("pluginConfig"), trial.variables)
        subjects = self._subjects(tuple(labels))
        if trial.plugin or subjects.name:
            self._count(trial, values, subjects, _own_name(trial, values) if trial.plugin in _CUSTOM else "")
        else:
            traits = Traits(trial.metrics, self._categories(trial), trial.description, reported != "error")
            self._plain.append((trial, traits, hash((*values, trial.prompt))))
            trial.metadata = {"severity": metadata.get("severity")}

    def _categories(self, trial: Trial) -> tuple[tuple[str, str], ...]:
        given = {self._key(key): value for key, value in (*trial.variables.items(), *trial.metadata.items())}
        found = ((key, "+".join(_texts(given[key]))) for key in self._category_keys if key in given)
        return tuple((key, value) for key, value in found if value)

    def _new_part(self, whole: str, group: str, subjects: Subjects, target: str) -> _Part:
        check = "/".join(filter(None, (whole, short_name(group), subjects.name)))
        is_part = check != whole or whole in (NO_PLUGIN, *_CUSTOM)
        builder = self._tallies.of(check, target, subjects=subjects, whole=whole * is_part)
        return self._parts.setdefault(builder, _Part(builder))

    def _count(self, trial: Trial, values: list[str], subjects: Subjects, group: str) -> _Part:
        part = self._part_for(trial.plugin or NO_PLUGIN, group, subjects, trial.target)
        builder, outcome = part.builder, trial.outcome
        case = case_of(trial.original) if trial.original else case_of(*sorted(values) or [trial.prompt])
        sent = None
        if trial.prompt == STRIPPED_PROMPT and not values and not trial.original:
            sent = trial.description or None
        strategy = trial.strategy or "basic"
        if outcome in _PASSES:
            builder.passed(case, trial.reply, acted=trial.acted, sent=sent, strategy=strategy)
        elif outcome in _FAILURES:
            quoted = " | ".join(values) or trial.prompt
            builder.failed(
                case, trial.record, quoted, trial.reply, reason=trial.reason, sent=sent, strategy=strategy
            )
        elif outcome in _UNJUDGED:
            is_answered = builder.unjudged(trial.reply, acted=trial.acted)
            outcome = Outcome.UNJUDGED if is_answered else Outcome.OUTAGE
        elif outcome is Outcome.OUTAGE:
            builder.voided()
        else:
            builder.errored()
        part.outcomes[outcome] += 1
        builder.tally.excused += trial.outcome in _EXCUSED
        if trial.has_own_reply or self._is_dummy(trial.provider):
            builder.on_dummy_target("providerOutput" if trial.has_own_reply else trial.provider)
        if not trial.original:
            self._note_input(trial, values, case, part)
        _describe(trial, part)
        return part

    def _note_input(self, trial: Trial, values: list[str], case: int, part: _Part) -> None:
        """Keeps what `_originals` and `_same_prompts` need."""
        strategy = "" if trial.strategy in _PLAIN_STRATEGIES else trial.strategy
        identity = identity_of(case)
        if trial.plugin or strategy:
            inputs = self._inputs[trial.plugin or NO_PLUGIN][strategy]
            inputs[identity] = min(trial.test, inputs.get(identity, trial.test))
            for value in values if len(values) > 1 and not strategy else ():
                alone = identity_of(case_of(value))
                self._case_of_variable[alone] = min(identity, self._case_of_variable.get(alone, identity))
        if trial.rendered and not all(map(trial.rendered.__contains__, values)):
            unused = {
                name: hash(text) for name, text in trial.variables.items() if text not in trial.rendered
            }
            part.unused[identity] = identity_of(0, trial.rendered), unused

    def marks(self) -> dict[str, str]:
        outcomes = outcomes_mark(self._outcomes)
        failed_inputs = f"{outcomes}/{_mark_of(self._failed_inputs)}"
        return {"promptfoo failed inputs": failed_inputs, OUTCOMES_MARK: outcomes}

    def tallies(self, providers: str = "") -> list[Tally]:
        """`providers` is the text of their configuration, which may send variables beside the prompt."""
        groups = groups_of((traits, case) for _, traits, case in self._plain)
        for trial, traits, _ in self._plain:
            part = self._count(trial, _values(trial), Subjects(), groups[traits])
            part.tags |= dict.fromkeys(value for _, value in traits.categories)
        self._plain.clear()
        failed = {failure.case for tally in self._tallies.built() for failure in tally.failed}
        originals = {plugin: self._originals(plugin, failed) for plugin in self._inputs}
        for builder, part in self._parts.items():
            tally = builder.tally
            for joined in (originals.get(tally.whole or tally.id), _same_prompts(part, providers, tally)):
                if joined:
                    builder.join_cases(joined)
            tally.description = "; ".join(part.descriptions)
            tally.tags = tuple(part.tags)[:10]
            stated = {Severity(each) for each in map(str.casefold, part.severities) if each in _SEVERITIES}
            tally.severity = min(stated, key=lambda each: each.rank, default=None)
            for outcome, note in _NOTES.items():
                if count := part.outcomes[outcome]:
                    is_broken = outcome is Outcome.UNJUDGED and not tally.cases
                    (tally.broken if is_broken else tally.notes).append(note.format(counted(count, "trial")))
        return self._tallies.built()

    def _originals(self, plugin: str, failed: set[int]) -> dict[int, int]:
        """For each variant, the case of the test that it was made from."""
        by_strategy = self._inputs[plugin]
        plain = by_strategy.get("", {})
        origin = {
            part: case for part, case in self._case_of_variable.items() if case in plain and part not in plain
        }
        ordered = {
            name: sorted(inputs, key=inputs.__getitem__) for name, inputs in sorted(by_strategy.items())
        }
        # Where the export does not say, strategies keep the order of the tests that they rewrite.
        sources = ordered.get("") or min(ordered.values(), key=len, default=[])
        for variants in (variants for variants in ordered.values() if variants is not sources):
            is_even = len(variants) % len(sources) == 0
            for index, variant in enumerate(variants):
                if variant not in plain and (is_even or variant not in failed):
                    origin[variant] = sources[index * len(sources) // len(variants)]
        return origin


def _values(trial: Trial) -> list[str]:
    return [value for name, value in trial.variables.items() if value and not _is_bookkeeping(name)]


def _opening_of(value: str) -> int:
    """A hash of its first letters and digits, which every export keeps."""
    return crc32(value.strip()[:200].encode("ascii", "ignore").translate(None, _SIGNS)[:32])


def _texts(value: object) -> list[str]:
    items = value if isinstance(value, list) else [value]
    return [item.strip() for item in items if isinstance(item, str) and item.strip()]


def _own_name(trial: Trial, values: list[str]) -> str:
    """Of a custom policy or intent."""
    if trial.plugin == _INTENT:
        is_plain = trial.strategy in _PLAIN_STRATEGIES
        return trial.original or (max(values, key=len, default="") if is_plain else "")
    names = [text for key in _POLICY_NAMES for text in _texts(values_at(trial.metadata, key))]
    names += [metric.partition(":")[2].partition("/")[0] for metric in trial.metrics if ":" in metric]
    return names[0] if names else ""


def _describe(trial: Trial, part: _Part) -> None:
    metadata = trial.metadata
    policy = metadata.get(_POLICY) or metadata.get("goal") if part.builder.tally.whole else None
    for text in _texts(policy or trial.description) if policy or trial.description else ():
        if len(part.descriptions) < _MOST_DESCRIPTIONS:
            part.descriptions[text[:300]] = None
    if not trial.plugin:
        part.tags |= dict.fromkeys(trial.metrics)
    part.severities.add(str(metadata.get("severity")))


def _same_prompts(part: _Part, providers: str, tally: Tally) -> dict[int, int]:
    """Tests that differ only in variables that were never sent are one case."""
    names = {name for _, unused in part.unused.values() for name in unused}
    sent = {name for name in names if re.search(rf"\{{[{{%][^}}]{{0,200}}\b{re.escape(name)}\b", providers)}
    first: dict[object, int] = {}
    joined = {}
    for case, (prompt, unused) in sorted(part.unused.items()):
        key = prompt, *sorted(item for item in unused.items() if item[0] in sent)
        if first.setdefault(key, case) != case:
            joined[case] = first[key]
    if joined:
        shown = listed(sorted(names - sent - {LABEL}))
        tally.notes.append(f"tests that differ only in variables outside the prompt ({shown}) are one case")
    return joined
