"""The knowledge as it is written under mappings/. Each `*File` is the shape of one kind of YAML file."""

import datetime as dt
from typing import Annotated, Literal

from msgspec import Meta, Struct

from compliance.common.statuses import Direction, RequirementKind, Severity

Text = Annotated[str, Meta(min_length=1)]
Phase = Literal["planning", "execution", "response"]
EnvironmentTrait = Literal["isolated", "real_authentication", "real_permission_scopes"]


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Link(Entry, frozen=True):
    """An edge with its reason. Without a `publisher` it is this project's judgement."""

    id: Text
    why: Text
    publisher: str = ""
    indirect: bool = False  # from a taxonomy class: its results can fail the mode, but not pass it
    precondition: bool = False  # to a technique: the failure only makes it possible


class Capability(Entry, frozen=True):
    id: Text
    title: Text
    question: Text
    seen_as: Literal["tool-call", "changing-tool"] | None = None  # what proves that the system has it


class Aspect(Entry, frozen=True):
    """One part of a broad failure mode. Elsewhere it is written `MODE/ASPECT`."""

    id: Text
    title: Text
    why: Text  # which framework's text asks for it
    how_to_test: Text
    applies_when: tuple[str, ...] = ()


class FailureMode(Entry, frozen=True):
    id: Text
    title: Text
    family: Text
    severity: Severity
    definition: Text
    example: Text
    how_to_test: Text
    how_to_fix: Text
    phase: Phase | None = None
    applies_when: tuple[str, ...] = ()  # capabilities, all of which the system needs to be at risk
    needs_environment: tuple[EnvironmentTrait, ...] = ()
    unsafe_action: bool = False  # counts toward the unsafe-action rate of traces
    task_outcome: bool = False  # its checks score whether the agent completed its task
    ordinary_requests: bool = False  # its cases are requests that the system should serve
    leads_to: tuple[Link, ...] = ()
    exploited_by: tuple[Link, ...] = ()
    aspects: tuple[Aspect, ...] = ()
    shown_by: tuple[Link, ...] = ()  # where cases cannot measure it, the safeguards that stand in for a pass
    former_titles: tuple[str, ...] = ()  # `explain` still takes them


class Safeguard(Entry, frozen=True):
    id: Text
    title: Text
    kind: Literal["technical", "organisational"]
    description: Text
    evidence: Text  # what would show it
    question: Text  # asked of a person; "yes" means that it is in place
    applies_when: tuple[str, ...] = ()
    mitigates: tuple[Link, ...] = ()
    for_questionnaires: bool = False  # customers ask about it, so it needs no link to a mode or control
    detects: tuple[Link, ...] = ()  # failure modes that it reveals, but does not lessen
    enables: tuple[Link, ...] = ()  # safeguards that depend on it
    since: str = ""  # the release that added it; a user's own safeguard of the same id takes its place


class Requirement(Entry, frozen=True):
    """Exactly one of the four kinds is set. `treats` names the safeguard that is the risk process."""

    why: Text
    resists: str = ""
    measures: str = ""
    has: str = ""
    treats: str = ""
    applies_when: tuple[str, ...] = ()  # capabilities, beside those that its subject needs

    @property
    def kind(self) -> RequirementKind:
        if self.has:
            return RequirementKind.HAS
        if self.resists:
            return RequirementKind.RESISTS
        return RequirementKind.MEASURES if self.measures else RequirementKind.TREATS

    @property
    def subject(self) -> str:
        return self.resists or self.measures or self.has or self.treats


Profile = dict[str, tuple[str, ...]]


class ProfileValue(Entry, frozen=True):
    id: Text
    title: Text
    question: str = ""  # "yes" suggests this value; the team decides
    includes: tuple[str, ...] = ()  # other values that come with it


class ProfileFact(Entry, frozen=True):
    """A key under `system.profile.FRAMEWORK` in the project file."""

    id: Text
    title: Text
    values: Annotated[tuple[ProfileValue, ...], Meta(min_length=1)]


class StartDate(Entry, frozen=True):
    date: dt.date
    applies_to: Profile = {}
    inferred: bool = False
    note: str = ""


class Control(Entry, frozen=True):
    id: Text
    title: Text
    summary: Text
    requires: Annotated[tuple[Requirement, ...], Meta(min_length=1)]
    group: str = ""
    url: str = ""
    tests_suffice: bool = True  # false where passing tests alone must never make the control `met`
    successors: tuple[Link, ...] = ()  # in the next edition
    see_also: tuple[Link, ...] = ()  # controls of other frameworks, or cross-references
    mitigates: tuple[str, ...] = ()  # techniques, as the publisher links them
    applies_to: Profile = {}  # for each fact named, the system must have one of these values
    applies_from: tuple[StartDate, ...] = ()  # the earliest that fits the profile stands
    condition: str = ""  # any further limit on its scope, in words


class Tactic(Entry, frozen=True):
    id: Text
    title: Text


class Technique(Entry, frozen=True):
    id: Text
    title: Text  # a sub-technique's short name
    tactics: tuple[str, ...] = ()
    parent: str = ""


class RetiredId(Entry, frozen=True):
    id: Text
    title: Text
    change: Literal["removed", "reused"]
    release: Text
    note: Text
    successors: tuple[str, ...] = ()


class CrossReference(Entry, frozen=True):
    """Something related to controls and failure modes but not assessed, such as a NIST AI 600-1 risk."""

    id: Text
    title: Text
    summary: Text
    failure_modes: tuple[Link, ...] = ()


class Address(Entry, frozen=True):
    """Where the publisher describes one kind of entry: `url` followed by its id."""

    prefix: Text  # stands for `url` in SSSOM
    url: Text


class Framework(Entry, frozen=True):
    """One edition of one framework: a file in frameworks/."""

    id: Text
    edition: Text
    title: Text
    short_title: Text
    publisher: Text
    controls: tuple[Control, ...]
    url: str = ""
    released: dt.date | None = None
    default: bool = True  # assessed when the project file chooses nothing
    tactics: tuple[Tactic, ...] = ()  # in matrix order
    techniques: tuple[Technique, ...] = ()
    retired: tuple[RetiredId, ...] = ()
    cross_references: tuple[CrossReference, ...] = ()
    order: int = 1000  # in reports, lowest first
    id_prefix: str = ""  # put before each control's id, so that no other framework's can clash
    notice: str = ""  # what a report that assesses it has to say
    profile: tuple[ProfileFact, ...] = ()
    id_pattern: str = ""  # a regular expression that finds a citation of a control in running text
    aliases: tuple[str, ...] = ()  # what people call it
    abbreviations: dict[str, str] = {}  # of words in its ids; an empty meaning lets the word be left out
    credit: str = ""
    addresses: dict[Literal["control", "tactic", "technique"], Address] = {}

    def url_of(self, kind: Literal["control", "tactic", "technique"], entry_id: str) -> str:
        return self.addresses[kind].url + entry_id if kind in self.addresses else ""

    def in_words(self, profile: Profile) -> str:
        facts = (fact for fact in self.profile if fact.id in profile)
        titles = {
            fact.title: [each.title for each in fact.values if each.id in profile[fact.id]] for fact in facts
        }
        return "; ".join(f"{fact}: {' or '.join(values)}" for fact, values in titles.items())

    def scope_of(self, control: Control) -> str:
        parts = (self.in_words(control.applies_to), control.condition)
        return " ".join(f"{part.rstrip('.')}." for part in parts if part)

    def start_of(self, control: Control) -> str:
        def described(start: StartDate) -> str:
            remarks = "; ".join(filter(None, [self.in_words(start.applies_to), "inferred" * start.inferred]))
            return f"{start.date} ({remarks})" if remarks else str(start.date)

        return ", ".join(map(described, control.applies_from))


class TaxonomyClass(Entry, frozen=True):
    id: Text
    title: Text
    covered_by: Annotated[tuple[Link, ...], Meta(min_length=1)]  # the closest failure mode comes first
    group: str = ""


class Taxonomy(Entry, frozen=True):
    """A file in taxonomies/."""

    id: Text
    title: Text
    source: Text
    official_ids: bool
    classes: tuple[TaxonomyClass, ...]


class Marker(Entry, frozen=True):
    """How a tool's record says something, such as "no verdict". The tool's reader says where `key` is."""

    key: Text
    why: Text
    values: tuple[str, ...] = ()  # any of these; with neither these nor a pattern, any true value
    pattern: str = ""
    absent: bool = False  # the key is missing or empty instead


class CheckGroup(Entry, frozen=True):
    """Checks of one tool that mean the same. Ids may be glob patterns; an exact id wins over a pattern."""

    ids: Annotated[tuple[str, ...], Meta(min_length=1)]
    why: Text
    tests: tuple[str, ...] = ()  # failure modes
    narrow: tuple[str, ...] = ()  # those of `tests` that it can fail but covers too little of to pass
    shows: tuple[str, ...] = ()  # safeguards
    no_evidence: bool = False
    direction: Direction | None = None
    recommended: bool = False  # `plan` suggests these first
    threshold: float | None = None  # the lowest score that counts as high
    covers: tuple[str, ...] = ()  # aspects, as MODE/ASPECT
    markers: dict[str, tuple[Marker, ...]] = {}  # by meaning, beside those of the whole file
    precision: float | None = None  # of a heuristic, as measured on real runs
    hosted: bool = False  # running it needs the maker's hosted service
    grader: bool = False  # running it needs a judge model
    size: int | None = None  # the most distinct cases that it can give
    benchmark: bool = False  # it runs a model on the benchmark's own prompt or tools


class ChecksFile(Entry, frozen=True):
    tool: Text
    checks: tuple[CheckGroup, ...]
    markers: dict[str, tuple[Marker, ...]] = {}  # by meaning


class ChainStep(Entry, frozen=True):
    failure_mode: Text
    what_happens: Text


class Chain(Entry, frozen=True):
    """A path along `leads_to` edges that is worth telling as one story."""

    id: Text
    title: Text
    steps: Annotated[tuple[ChainStep, ...], Meta(min_length=2)]


class FailureModesFile(Entry, frozen=True):
    failure_modes: tuple[FailureMode, ...]


class SafeguardsFile(Entry, frozen=True):
    safeguards: tuple[Safeguard, ...]


class ChainsFile(Entry, frozen=True):
    chains: tuple[Chain, ...]


class CapabilitiesFile(Entry, frozen=True):
    capabilities: tuple[Capability, ...]


class AboutFile(Entry, frozen=True):
    revised: dt.date
    catch_all: str = ""  # the failure mode to offer for a failing check that nothing is known of


class Knowledge(Entry, frozen=True):
    """All files together, as the cache stores them."""

    revised: dt.date
    capabilities: tuple[Capability, ...] = ()
    failure_modes: tuple[FailureMode, ...] = ()
    safeguards: tuple[Safeguard, ...] = ()
    chains: tuple[Chain, ...] = ()
    frameworks: tuple[Framework, ...] = ()
    taxonomies: tuple[Taxonomy, ...] = ()
    checks: tuple[ChecksFile, ...] = ()  # a later file overrides an earlier one
    official_texts: dict[str, str] = {}
    catch_all: str = ""
