"""The graph's links as rows: CSV and SSSOM."""

import csv
import io
from collections.abc import Iterable, Sequence
from urllib.parse import quote

from compliance.common.version import VERSION
from compliance.graph.model import Address, CheckGroup, Framework
from compliance.graph.network import Network, Node, edges_of, node_at, nodes_of
from compliance.outputs.catalog.diagrams import MARK
from compliance.outputs.cells import cell_text

CSV_COLUMNS = (
    *("source", "source_kind", "source_title", "relation", "target", "target_kind", "target_title"),
    *("why", "publisher", "generator"),
)
SSSOM_COLUMNS = (
    *("subject_id", "subject_label", "predicate_id", "object_id", "object_label"),
    *("mapping_justification", "creator_label", "comment"),
)
# The links between vocabularies. None of them claims that two things are the same.
SSSOM_RELATIONS = (
    *("resists", "measures", "has", "treats", "tests", "shows", "covered-by"),
    *("exploited-by", "succeeded-by", "see-also", "concerns"),
)


def render_csv(network: Network) -> bytes:
    rows: list[Sequence[str]] = []
    for edge in edges_of(network):
        source, target = node_at(network, edge.source), node_at(network, edge.target)
        rows.append((*source[:3], edge.relation, *target[:3], edge.why, edge.publisher, MARK))
    for node in nodes_of(network):
        if isinstance(node.entry, CheckGroup) and node.entry.no_evidence:
            rows.append((*node[:3], "no-evidence", "", "", "", node.entry.why, "", MARK))
    return _table([CSV_COLUMNS, *rows], ",")


def render_sssom(network: Network) -> bytes:
    addresses: dict[tuple[str, str], Address] = {
        (node.id, kind): address
        for node in nodes_of(network)
        if isinstance(node.entry, Framework)
        for kind, address in node.entry.addresses.items()
    }
    prefixes = {"gapgraph": "urn:gapgraph:"} | {each.prefix: each.url for each in addresses.values()}

    def curie(node: Node) -> str:
        address = addresses.get((node.group, node.kind))
        return f"{address.prefix if address else f'gapgraph:{node.kind}'}:{quote(node.id, safe=':')}"

    header = [
        f"comment: {MARK}. Links that name no creator are the judgement of the mappings; the bundled ones are"
        " model-labelled.",
        "curie_map:",
        *(f'  {prefix}: "{address}"' for prefix, address in prefixes.items()),
        "license: https://www.apache.org/licenses/LICENSE-2.0",
        "mapping_set_id: urn:gapgraph:mappings",
        f'mapping_set_version: "{VERSION}"',
    ]
    rows = []
    for edge in edges_of(network):
        if edge.relation in SSSOM_RELATIONS:
            source, target = node_at(network, edge.source), node_at(network, edge.target)
            ends = (curie(source), source.title, "skos:relatedMatch", curie(target), target.title)
            rows.append((*ends, "semapv:UnspecifiedMatching", edge.publisher, f"{edge.relation}: {edge.why}"))
    return "".join(f"#{line}\n" for line in header).encode() + _table([SSSOM_COLUMNS, *rows], "\t")


def _table(rows: Iterable[Sequence[str]], delimiter: str) -> bytes:
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter, lineterminator="\n").writerows(
        map(cell_text, row) for row in rows
    )
    return stream.getvalue().encode()
