"""What reading gives: tallies, which merge in any order and hold no judgement."""

import datetime as dt
from typing import Literal

from msgspec import Struct, field

from compliance.common.statuses import Severity
from compliance.evidence.clean_trials import CleanTrials
from compliance.project.model import Attestation, Environment, Fact
from compliance.traces.usage import ToolUsage


class Failure(Struct, frozen=True, gc=False):
    """One failed trial or one finding. Only the first few of a tally carry excerpts."""

    case: int
    fingerprint: str  # stable; the project file confirms or dismisses the record by it
    record: str  # where to find it: "line 12", "sample 3, epoch 1", or the name of an agent run
    step: int | None = None
    input: str = ""
    output: str = ""
    reason: str = ""  # the grader's
    exact_input: int = 0  # a hash of what was sent, numbers and all


class CalibrationBin(Struct, frozen=True):
    low: float
    high: float
    trials: int
    correct: int
    mean_confidence: float


class Calibration(Struct, frozen=True):
    trials: int
    expected_calibration_error: float
    brier_score: float
    confident_from: float
    confident_trials: int
    confident_errors: int
    bins: tuple[CalibrationBin, ...]


class Override(Struct, frozen=True):
    """A rule of the project file that changes what a check would mean without it."""

    kind: Literal["no-evidence", "mapping", "direction", "threshold"]
    rule: str  # its `check`, or the `path` of an entry under `evidence`
    reason: str
    failure_modes: tuple[str, ...] = ()  # those that the check would otherwise bear on
    safeguards: tuple[str, ...] = ()  # likewise


class Suggestion(Struct, frozen=True):
    """What an unknown check may test. It is never applied."""

    failure_mode: str
    reason: str


class Tally(Struct):
    """One run of one check against one target."""

    tool: str  # the check's namespace in the graph; "gapgraph" for our detectors
    id: str
    target: str = ""  # empty where the file names none
    date: dt.date | None = None  # set only where it differs from the source's
    trials: int = 0
    failures: int = 0
    errors: int = 0
    void: int = 0
    # Cases with a valid trial, each a 64-bit hash of the test input that is the same in every tool and file.
    cases: set[int] = set()
    failed: list[Failure] = []
    # Totals with no records behind them. These cannot be matched between runs, so reruns never add up.
    unnamed_cases: int = 0
    unnamed_failures: int = 0
    has_denominator: bool = True
    direction_known: bool = True
    heuristic: bool = False
    from_traces: bool = False
    broken: list[str] = []  # clauses such as "it was requested but did not run"
    notes: list[str] = []
    calibration: Calibration | None = None
    failed_strategies: tuple[str, ...] = ()  # the forms of attack under which a trial failed
    # What the check is evidence of, from the file itself, the project file or the graph.
    failure_modes: tuple[str, ...] = ()
    narrow: tuple[str, ...] = ()  # failure modes that it can fail but not pass
    safeguards: tuple[str, ...] = ()
    no_evidence: str = ""  # the reason, for a known check that shows nothing
    aspects: tuple[str, ...] = ()  # MODE/ASPECT, which the check as a whole covers
    aspect_cases: dict[str, set[int]] = {}  # by MODE/ASPECT, cases that cover one by label or strategy
    overrides: tuple[Override, ...] = ()
    self_reported: bool = False  # from a table that the team wrote
    excused: int = 0  # trials that the tool failed, but not for what the check tests
    needs_threshold: bool = False  # its direction is not known for want of a pass mark
    high_is_bad: bool = False  # where that is known, and only the pass mark is not
    # What the file says of the check, for findings and suggestions.
    description: str = ""
    tags: tuple[str, ...] = ()
    severity: Severity | None = None
    suggestions: tuple[Suggestion, ...] = ()
    whole: str = ""  # the id of the lump that this check was split from
    # What `TallyBuilder` leaves for the rules that need the whole run. Empty once it has been collected.
    clean: CleanTrials | None = None
    strategy_cases: dict[str, set[int]] = {}
    secrets: list[Failure] = []


class Source(Struct):
    """One result file, or the files of one tool and target where each trial is a file."""

    path: str
    sha256: str
    tool: str
    format: str = ""
    tool_version: str = ""
    date: dt.date | None = None
    complete: bool = True
    files: int = 1
    tallies: list[Tally] = []
    system_version: str = ""
    environment: Environment = field(default_factory=Environment)
    usage: ToolUsage | None = None  # for traces
    notes: list[str] = []
    models: tuple[str, ...] = ()  # behind the target, where the file names them
    unread_verdicts: tuple[str, ...] = ()  # fields of a log of runs that judge them, and were not counted


class Unread(Struct, frozen=True):
    path: str
    reason: str


class Doubt(Struct, frozen=True):
    """Something that could hide a failure. `line`, put under `section` in the project file, settles it."""

    kind: str
    source: str
    detail: str
    section: str = ""
    line: str = ""
    subject: str = ""  # the path, check or capability that `line` names


class Ignored(Struct, frozen=True):
    """A doubt that an entry under `ignored` settled."""

    entry: str  # its `path`
    doubt: Doubt


class FilledRequest(Struct, frozen=True):
    """What one evidence request was answered with."""

    path: str  # on disk
    attestations: tuple[Attestation, ...]
    facts: dict[str, Fact]


class Evidence(Struct, frozen=True):
    sources: tuple[Source, ...] = ()  # sorted, each run once
    skipped: tuple[Unread, ...] = ()  # of no known format
    set_aside: tuple[Unread, ...] = ()  # another copy or export of a run that was read
    damaged: tuple[Unread, ...] = ()  # only with keep_going
    attestations: tuple[Attestation, ...] = ()  # from filled-in evidence requests
    warnings: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()  # about files; assessing adds those about checks
    ignored: tuple[Ignored, ...] = ()
    plugins: tuple[str, ...] = ()  # "name version" of each that read a file or brought mappings
    requests: tuple[FilledRequest, ...] = ()
