"""Filling in what the project file and the graph say about a source and its checks."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import structs

from compliance.common.errors import Problem, did_you_mean
from compliance.common.excerpts import excerpt, safe_message, safe_name
from compliance.evidence.model import Override, Source, Suggestion, Tally
from compliance.evidence.reader import Context, spellings
from compliance.evidence.whole_runs import keep_failures_apart, secrets_in_replies
from compliance.graph.graph import Graph, folded, matches
from compliance.project.load import ProjectFile
from compliance.project.model import CheckRule
from compliance.project.placeholders import as_reasoned

STRATEGY = "strategy:"  # before a strategy's name, among a tool's checks
_SEVERAL_MODES = "it holds several kinds of test and was given several failure modes, so it can pass none"


def unknown_names(project: ProjectFile, graph: Graph) -> Iterator[Problem]:
    """A misspelt failure mode would otherwise take a failing check out of the assessment."""
    settings = project.settings
    named = [("evidence", index, entry.failure_modes) for index, entry in enumerate(settings.evidence)]
    named += [("checks", index, rule.failure_modes) for index, rule in enumerate(settings.checks)]
    for section, index, names in named:
        for name in (name for name in names if not graph.modes_named(name) and not _aspect(name, graph)):
            known = graph.aspects if "/" in name else graph.failure_modes
            hint = did_you_mean(name, known, "`gapgraph catalog list` shows them.")
            yield Problem(
                f"unknown failure mode {name!r}", project.where(section, index, "failure_modes"), hint
            )
    for index, rule in enumerate(settings.checks):
        modes = _modes_of(rule.failure_modes, graph) or tuple(graph.failure_modes)
        for name in (name for name in rule.aspects if not _aspects_of([name], modes, graph)):
            choices = [each.partition("/")[2] for each in graph.aspects if each.partition("/")[0] in modes]
            hint = did_you_mean(name, choices, "`gapgraph explain FAILURE-MODE` shows its aspects.")
            yield Problem(f"unknown aspect {name!r}", project.where("checks", index, "aspects"), hint)
        for name in (name for name in rule.safeguards if name not in graph.safeguards):
            hint = did_you_mean(name, graph.safeguards, "`gapgraph catalog list` shows them.")
            yield Problem(f"unknown safeguard {name!r}", project.where("checks", index, "safeguards"), hint)


def declare(source: Source, context: Context) -> None:
    """Maps the source's checks, and applies its entry under `evidence`."""
    for tally in source.tallies:
        _map(tally, context)
    if context.entry and context.entry.failure_modes:
        _map_the_rest(source, context.entry.failure_modes, context)
    _make_safe(source)
    if entry := context.entry:
        # A declared date fills a gap. It cannot make a run newer than the run itself says.
        if entry.date and source.date and entry.date != source.date:
            source.notes.append(f"the file's own date stands, not the declared {entry.date}")
        source.date = source.date or entry.date
        source.system_version = entry.version or source.system_version
        source.environment = entry.environment or source.environment
        _name_target(source, safe_name(entry.target))
    source.tallies.sort(key=lambda tally: (tally.tool, tally.id, tally.target, str(tally.date)))


def complete(sources: Sequence[Source], context: Context) -> None:
    """What has to wait until copies are set aside and constant replies are void."""
    suggested: dict[object, tuple[Suggestion, ...]] = {}
    for source in sources:
        for tally in secrets_in_replies(source):
            _map(tally, context)
            source.tallies.append(tally)
        for tally in source.tallies:
            _give_cases_their_aspects(tally, context.graph)
            keep_failures_apart(tally)
            if not (tally.failure_modes or tally.safeguards or tally.no_evidence):
                from compliance.evidence.suggestions import suggest

                if (key := (tally.tool, tally.id, tally.description, tally.tags)) not in suggested:
                    suggested[key] = tally.suggestions or suggest(tally, context.graph)
                tally.suggestions = suggested[key]


def _give_cases_their_aspects(tally: Tally, graph: Graph) -> None:
    labelled: list[tuple[str, Iterable[str], Iterable[int]]] = [
        *((strategy, (), cases) for strategy, cases in tally.strategy_cases.items()),
        *(("", [aspect], cases) for aspect, cases in tally.aspect_cases.items()),
        *((*labels, cases) for labels, cases in (tally.clean.cases_by_labels() if tally.clean else ())),
    ]
    tally.aspect_cases, tally.strategy_cases, tally.clean = {}, {}, None
    for strategy, names, cases in labelled:
        group = graph.check(tally.tool, f"{STRATEGY}{strategy}") if strategy else None
        for aspect in _aspects_of([*names, *(group.covers if group else ())], tally.failure_modes, graph):
            if counted := tally.cases.intersection(cases):
                tally.aspect_cases.setdefault(aspect, set()).update(counted)


def _make_safe(source: Source) -> None:
    """Any text that a reader took from its file can hold a key, an escape or a megabyte."""
    source.tool, source.format = safe_name(source.tool), safe_name(source.format)
    source.tool_version = safe_name(source.tool_version)
    source.system_version = safe_name(source.system_version)
    source.models = tuple(map(safe_name, source.models))
    source.unread_verdicts = tuple(map(safe_name, source.unread_verdicts))
    source.notes = [safe_message(note) for note in source.notes]
    for tally in source.tallies:
        tally.tool, tally.id, tally.target = map(safe_name, (tally.tool, tally.id, tally.target))
        tally.broken = [safe_message(clause) for clause in tally.broken]
        tally.notes = [safe_message(note) for note in tally.notes]
        tally.whole = safe_name(tally.whole)
        tally.description = tally.description and excerpt(tally.description)
        tally.tags = tuple(map(safe_name, tally.tags))
        for failures in (tally.failed, tally.secrets):
            for index, failure in enumerate(failures):
                if (record := safe_name(failure.record)) != failure.record:
                    failures[index] = structs.replace(failure, record=record)


def _name_target(source: Source, target: str) -> None:
    """Renames a file's one target. Where it has several, only its unnamed results are given the name."""
    named = {tally.target for tally in source.tallies} - {""}
    if target and len(named) == 1 and target not in named:
        source.notes.append(f"the file calls the target {min(named)}")
    for tally in source.tallies:
        if target and (len(named) == 1 or not tally.target):
            tally.target = target


def _map(tally: Tally, context: Context) -> None:
    """The mappings and the file's own labels say what a check means, unless a rule says otherwise."""
    is_labelled = bool(tally.failure_modes or tally.safeguards)
    _map_by_graph_and_labels(tally, context)
    rules = [*map(as_reasoned, context.rules(tally.tool, tally.id, tally.whole))]
    usual = structs.replace(tally)
    for rule in rules:
        is_too_broad = is_labelled and tally.whole and not rule.no_evidence and _is_for_the_lump(rule, tally)
        if (rule.failure_modes or rule.safeguards or rule.no_evidence) and not is_too_broad:
            _map_by_rule(tally, rule, context.graph)
            _note_mapping(tally, usual, rule)
            break
    for rule in rules:
        if more := [
            name
            for name in _aspects_of(rule.aspects, tally.failure_modes, context.graph)
            if name not in tally.aspects
        ]:
            tally.aspects += tuple(more)
            if context.known(tally.tool, tally.id, tally.whole):
                _add_override(tally, Override("mapping", rule.check, rule.reason, usual.failure_modes))
    if rules and not tally.from_traces:
        _note_scoring(tally, rules, usual.failure_modes or tally.failure_modes, context)


def _map_by_graph_and_labels(tally: Tally, context: Context) -> None:
    """A label adds to a bundled check, so that it can neither hide a failure nor make a sliver pass."""
    graph = context.graph
    known = context.known(tally.tool, tally.id, tally.whole)
    names, narrow = tally.failure_modes, tally.narrow
    if known and not tally.no_evidence:
        if known.no_evidence and not (names or tally.safeguards):
            tally.no_evidence = known.why
        narrow += _modes_of(names, graph) if known.no_evidence else ()
        names, tally.safeguards = (*known.tests, *names), tuple(dict.fromkeys(known.shows + tally.safeguards))
    elif not (names or tally.safeguards) and tally.trials == tally.errors and tally.has_denominator:
        names = _modes_below(tally, context)
    if tally.no_evidence:
        names, tally.safeguards = (), ()
    if group := known or graph.check(*tally.id.partition(":")[::2]):  # a table may name another tool's check
        narrow += group.narrow
        tally.aspects += group.covers
    _give_modes(tally, names, graph)
    # A jailbreak that worked is a failure to resist jailbreaks, whatever the check asked it for.
    groups = [graph.check(tally.tool, f"{STRATEGY}{name}") for name in tally.failed_strategies if names]
    added = sorted({mode for group in groups if group for mode in group.tests} - {*tally.failure_modes})
    tally.failure_modes += tuple(added)
    tally.narrow = tuple(dict.fromkeys([*tally.narrow, *narrow, *added]))


def _map_by_rule(tally: Tally, rule: CheckRule, graph: Graph) -> None:
    tally.no_evidence = rule.no_evidence
    tally.safeguards = () if rule.no_evidence else rule.safeguards
    _give_modes(tally, () if rule.no_evidence else rule.failure_modes, graph)
    if _is_for_the_lump(rule, tally):
        _pass_none_of_several(tally, rule.failure_modes)


def _is_lump(tally: Tally) -> bool:
    """A name in brackets, such as `(no plugin)`, is a reader's own for tests that it could not tell apart."""
    return tally.id.startswith("(") and tally.id.endswith(")")


def _is_for_the_lump(rule: CheckRule, tally: Tally) -> bool:
    """Whether a rule that matches this check speaks of several kinds of test at once."""
    if not tally.whole:
        return _is_lump(tally)
    return any(matches(name, rule.check) for name in spellings(tally.tool, tally.whole, f"{tally.whole}/"))


def _pass_none_of_several(tally: Tally, names: tuple[str, ...]) -> None:
    if tally.failure_modes and len({folded(name.partition("/")[0]) for name in names}) > 1:
        tally.narrow = tally.failure_modes
        tally.notes = [*tally.notes, _SEVERAL_MODES]


def _note_mapping(tally: Tally, usual: Tally, rule: CheckRule) -> None:
    def meaning(each: Tally) -> list[set[str]]:
        return [{*each.failure_modes}, {*each.failure_modes} - {*each.narrow}, {*each.safeguards}]

    reason = rule.reason or rule.no_evidence
    if rule.no_evidence and not usual.no_evidence:
        _add_override(
            tally, Override("no-evidence", rule.check, reason, usual.failure_modes, usual.safeguards)
        )
    elif (usual.no_evidence or any(meaning(usual))) and (
        meaning(usual) != meaning(tally) or usual.aspects != tally.aspects
    ):
        _add_override(tally, Override("mapping", rule.check, reason, usual.failure_modes, usual.safeguards))


def _note_scoring(tally: Tally, rules: list[CheckRule], modes: tuple[str, ...], context: Context) -> None:
    check = tally.tool, tally.id, tally.whole
    known, chosen = context.known(*check), context.direction_rule(*check)
    if known and known.direction:
        if chosen and chosen.direction != known.direction:
            _add_override(tally, Override("direction", chosen.check, chosen.reason, modes))
        elif not chosen and any(rule.direction not in (None, known.direction) for rule in rules):
            note = (
                f"it stays {known.direction}: only a rule with its exact id can reverse a bundled direction"
            )
            tally.notes = [*tally.notes, note]
    rule = next((rule for rule in rules if rule.threshold is not None), None)
    if rule and rule.threshold != (known and known.threshold):
        _add_override(tally, Override("threshold", rule.check, rule.reason, modes))


def _add_override(tally: Tally, override: Override) -> None:
    tally.overrides = tuple(dict.fromkeys((*tally.overrides, override)))


def _map_the_rest(source: Source, names: tuple[str, ...], context: Context) -> None:
    """Gives the `failure_modes` of an entry under `evidence` to the file's unknown checks.

    If every check in the file is bundled as showing nothing, the entry can only mean those, so they take it.
    """
    scored = [tally for tally in source.tallies if not tally.from_traces]
    unknown = [
        tally for tally in scored if not (tally.failure_modes or tally.safeguards or tally.no_evidence)
    ]
    if all(tally.no_evidence for tally in scored):
        unknown = [tally for tally in scored if not context.rules(tally.tool, tally.id, tally.whole)]
    for tally in unknown:
        if tally.no_evidence and tally.has_denominator:
            path = next(entry.path for entry in context.project.evidence if entry.failure_modes == names)
            _add_override(tally, Override("mapping", path, ""))
        tally.no_evidence = ""
        _give_modes(tally, names, context.graph)
        if tally.whole or _is_lump(tally) or any(other.id != tally.id for other in unknown):
            _pass_none_of_several(tally, names)


def _give_modes(tally: Tally, names: tuple[str, ...], graph: Graph) -> None:
    """A taxonomy class can fail each mode that covers it, and pass only the closest."""
    tally.failure_modes = _modes_of(names, graph)
    plain = [_aspect(name, graph).partition("/")[0] or name for name in names]
    meant = {name if name in graph.failure_modes else graph.mode_meant_by(name) for name in plain}
    tally.narrow = tuple(mode for mode in tally.failure_modes if mode not in meant)
    tally.aspects = _aspects_of(
        [*tally.aspects, *(_aspect(name, graph) for name in names)], tally.failure_modes, graph
    )


def _modes_of(names: Iterable[str], graph: Graph) -> tuple[str, ...]:
    plain = (_aspect(name, graph).partition("/")[0] or name for name in names)
    return tuple(dict.fromkeys(mode for name in plain for mode in graph.modes_named(name)))


def _aspect(name: str, graph: Graph) -> str:
    """MODE/ASPECT in its usual spelling, or nothing if the name is no aspect."""
    spelt = "/".join(map(folded, name.split("/"))) if "/" in name else ""
    return spelt if spelt in graph.aspects else ""


def _aspects_of(names: Iterable[str], modes: Sequence[str], graph: Graph) -> tuple[str, ...]:
    """Those of the names, each with or without its mode, that are aspects of these modes."""
    full = (name if "/" in name else f"{mode}/{name}" for name in names if name for mode in modes)
    found = (_aspect(name, graph) for name in full)
    return tuple(dict.fromkeys(name for name in found if name.partition("/")[0] in modes))


def _modes_below(tally: Tally, context: Context) -> tuple[str, ...]:
    """A whole task or module that gave no verdict is a broken run of every check in it."""
    starts = tuple(f"{tool}{tally.id}{mark}" for tool in ("", f"{tally.tool}:") for mark in "/.")
    declared = [rule.failure_modes for rule in context.project.checks if rule.check.startswith(starts)]
    declared += [
        group.tests
        for (tool, check), group in context.graph.check_groups.items()
        if tool == tally.tool and check.startswith(starts)
    ]
    return tuple(mode for modes in declared for mode in modes)
