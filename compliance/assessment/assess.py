"""Assessing: a pure function of the graph, the evidence, the project file and the date."""

import datetime as dt
from collections.abc import Mapping, Sequence
from types import MappingProxyType

from msgspec import structs

from compliance.assessment import disclosures, ledger
from compliance.assessment.facts import contradictions
from compliance.assessment.model import AcceptanceResult, ActionResult, Assessment, Provenance, TacticResult
from compliance.assessment.plan import plan
from compliance.assessment.rules.attestations import judge_attestation
from compliance.assessment.rules.behaviour import assess_behaviour
from compliance.assessment.rules.context import Context, safeguards_in_view
from compliance.assessment.rules.controls import assess_controls, summarise_framework
from compliance.assessment.rules.modes import assess_modes
from compliance.assessment.rules.runs import CheckRun, judge_runs
from compliance.assessment.rules.safeguards import assess_safeguards
from compliance.assessment.rules.threats import assess_chains, assess_techniques
from compliance.assessment.rulings import rulings_of, sentences_by_subject
from compliance.common.excerpts import safe_name
from compliance.evidence.model import Evidence
from compliance.graph.graph import Graph
from compliance.project.model import Project
from compliance.project.placeholders import without_unreasoned_rulings


def assess_evidence(
    graph: Graph,
    evidence: Evidence,
    project: Project,
    as_of: dt.date,
    *,
    documents: Mapping[str, str | None],
    provenance: Provenance,
    targets: Sequence[str] = (),
    backing_nothing: Mapping[str, str] = MappingProxyType({}),
) -> Assessment:
    """`documents` holds the hash of each cited document, and `backing_nothing` why some add no assurance."""
    as_written, project = project, without_unreasoned_rulings(project)
    runs, chosen = judge_runs(evidence.sources, project, graph, as_of, targets or project.system.targets)
    attestations = (*project.attestations, *evidence.attestations)
    frameworks = graph.select_frameworks(project.frameworks)
    named = {each.safeguard for each in attestations}
    named |= {each for run in runs for each in run.tally.safeguards}
    named |= {each.risk for each in project.acceptances} | {each.risk for each in project.actions}
    seen = ledger.capabilities_seen(project, graph, runs)
    in_view = safeguards_in_view(graph, frameworks, named)
    context = Context(graph, frameworks, project, as_of, chosen.confirmed, in_view, frozenset(seen))

    rulings = rulings_of(project, graph, evidence, runs)
    ruling_sentences = sentences_by_subject(rulings)
    modes = assess_modes(runs, ruling_sentences, context)
    attested = [
        judge_attestation(entry, documents, project.policy, as_of, backing_nothing)
        for entry in dict.fromkeys(attestations)
    ]
    safeguards = assess_safeguards(runs, attested, ruling_sentences, context)
    controls = assess_controls(modes, safeguards, context)
    sources = disclosures.judged_sources(evidence.sources, runs)
    unmapped = ledger.unmapped_checks(sources, runs)
    expiring = disclosures.expiring(runs, safeguards, context)
    doubts = (
        *ledger.doubts_about_checks(unmapped, graph),
        *evidence.doubts,
        *ledger.doubts_about_capabilities(seen, modes, context),
    )

    own_tools, harness_tools = _tools_seen(runs)
    assessment = Assessment(
        as_of=as_of,
        system=project.system,
        targets=chosen.names,
        targets_confirmed=chosen.confirmed,
        report=project.report,
        provenance=provenance,
        policy=project.policy,
        policy_settings=disclosures.policy_settings(project.policy, graph.failure_modes),
        frameworks=tuple(summarise_framework(framework, controls) for framework in context.frameworks),
        sources=sources,
        failure_modes=modes,
        safeguards=safeguards,
        controls=controls,
        tactics=tuple(
            TacticResult(tactic.id, tactic.title)
            for framework in context.frameworks
            for tactic in framework.tactics
        ),
        techniques=assess_techniques(modes, context),
        chains=assess_chains(modes, safeguards, context),
        behaviour=assess_behaviour(runs, graph.failure_modes),
        acceptances=tuple(AcceptanceResult(entry, context.holds(entry)) for entry in project.acceptances),
        actions=tuple(
            ActionResult(entry, entry.due < as_of and entry.status != "done") for entry in project.actions
        ),
        rulings=rulings,
        unmapped=unmapped,
        skipped=evidence.skipped,
        set_aside=evidence.set_aside,
        damaged=evidence.damaged,
        warnings=(
            *chosen.warnings,
            *disclosures.warnings(evidence, rulings, controls, expiring, as_written, backing_nothing),
        ),
        ledger=ledger.ledger_of(runs),
        doubts=tuple(dict.fromkeys(doubts)),
        expiring=expiring,
        facts=project.facts,
        agent=structs.replace(
            project.agent, tools=tuple(structs.replace(tool, parameters=None) for tool in project.agent.tools)
        ),
        tools_seen=own_tools,
        harness_tools=harness_tools,
        environment=project.environment,
    )
    warnings = (*assessment.warnings, *(each.detail for each in contradictions(assessment)))
    return structs.replace(assessment, warnings=warnings, plan=plan(assessment, graph))


def _tools_seen(runs: Sequence[CheckRun]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The system's own, and those that only a test harness logged."""
    usages = {id(run.source): run.source.usage for run in runs if run.counts and run.source.usage}
    own, others = set[str](), set[str]()
    for usage in usages.values():
        is_own = usage.own_calls or not usage.calls
        (own if is_own else others).update(map(safe_name, (*usage.calls, *usage.offered)))
    return tuple(sorted(own)), tuple(sorted(others - own))
