"""Finding the node that a person means, however they spell it, without ever guessing between two."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache

from compliance.common.errors import InputError
from compliance.graph.graph import Graph, edition_name
from compliance.graph.model import Framework
from compliance.graph.network import Network, Node, add_parts, check_parts, node_at, nodes_of

MOST_CHOICES = 8
MOST_CHARACTERS = 300


def find_node(name: str, graph: Graph, network: Network) -> Node:
    if name in network:
        return node_at(network, name)
    nodes, wanted = nodes_of(network), _spelling(name[:MOST_CHARACTERS])
    frameworks = {edition_name(framework): framework for framework in graph.frameworks}
    found = (
        [node for node in nodes if _spelling(node.id) == wanted]
        or [node for node in nodes if wanted in map(_spelling, _short_names(node, frameworks))]
        or [node for node in nodes if _spelling(node.title) == wanted]
        or [
            node_at(network, mode.id)
            for mode in graph.failure_modes.values()
            if wanted in map(_spelling, mode.former_titles)
        ]
        or list(_checks_matching(name, graph, network))
    )
    found = [node for node in found if node.kind == "family"] or found  # a tool's check may share its name
    if len(found) == 1 and wanted:
        return found[0]
    if found and wanted:
        raise InputError(f"{name!r} could mean more than one thing", hint=_choices("Choose one:", found))
    near = _near_misses(wanted, nodes)
    hint = _choices("Did you mean:", near) if near else "`gapgraph catalog list` shows every id."
    raise InputError(f"unknown id {name[:MOST_CHARACTERS]!r}", hint=hint)


def natural_order(name: str) -> list[str]:
    """Puts MEASURE 2.10 after MEASURE 2.9."""
    return [part.zfill(8) if part.isdecimal() else part for part in re.split(r"(\d+)", name)]


@lru_cache(maxsize=1 << 14)  # one search asks several times about each node
def _spelling(name: str) -> str:
    """Case, separators and leading zeros do not count: `llm1 2026` is LLM01:2026."""
    words = re.findall(r"[^\W\d_]+|\d+|\*", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(word.lstrip("0") or "0" if word.isdecimal() else word for word in words)


def _short_names(node: Node, frameworks: dict[str, Framework]) -> Iterator[str]:
    if node.kind in ("check", "family"):
        yield node.id.partition(":")[2]
    elif node.kind == "framework" and frameworks[node.id].default:
        yield frameworks[node.id].id
    elif framework := frameworks.get(node.group):
        for short, meaning in framework.abbreviations.items():
            name = node.id.replace(meaning, short, 1) if meaning else node.id.removeprefix(short)
            yield from (name, name.removeprefix(framework.id_prefix))
        if node.kind == "control":
            bare = node.id.rpartition(":")[0] or node.id
            own = node.id.removeprefix(framework.id_prefix)
            yield from (bare, own, f"{node.id} {node.title}")
            for name in (framework.id, *framework.aliases):
                yield from (f"{name} {bare}", f"{name} {own}")


def _checks_matching(name: str, graph: Graph, network: Network) -> Iterator[Node]:
    """A check that only a pattern covers is added to the network under its own name."""
    tool, _, check_id = name.partition(":")
    for each in (
        [tool] if tool in (tools := {file.tool for file in graph.knowledge.checks}) else sorted(tools)
    ):
        bare = check_id if each == tool else name
        if group := graph.check(each, bare):
            add_parts(network, check_parts(each, bare, group))
            yield node_at(network, f"{each}:{bare}")


def _near_misses(wanted: str, nodes: list[Node]) -> list[Node]:
    if not wanted:
        return []
    nodes = sorted(nodes, key=lambda node: node.kind == "check")
    holding = [node for node in nodes if f" {wanted} " in f" {_spelling(node.id)} "]
    titled = [node for node in nodes if len(wanted) > 3 and wanted in _spelling(node.title)]
    by_spelling = {_spelling(name): node for node in reversed(nodes) for name in (node.title, node.id)}
    close = [by_spelling[each] for each in get_close_matches(wanted, by_spelling, n=4, cutoff=0.75)]
    return list({node.id: node for node in holding + titled or close}.values())


def _choices(heading: str, nodes: list[Node]) -> str:
    shown = sorted(nodes[:MOST_CHOICES], key=lambda node: (node.kind == "check", natural_order(node.id)))
    lines = [f"{node.id}  {'' if node.kind == 'check' else node.title}".rstrip() for node in shown]
    more = [f"and {len(nodes) - MOST_CHOICES} more"] if len(nodes) > MOST_CHOICES else []
    return "\n    ".join([heading, *lines, *more])
