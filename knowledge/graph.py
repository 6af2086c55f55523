"""The signed graph: building one from packs or links, and composing two.

A node's key is its concept in the singular, and an edge's key is its sign. Every attribute is a
string or a number, so that GraphML holds the whole graph.
"""

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import TYPE_CHECKING

import networkx

from knowledge import english
from knowledge.cleaning import Link, concepts_in
from knowledge.material import Pack

if TYPE_CHECKING:
    Graph = networkx.MultiDiGraph[str]
else:
    Graph = networkx.MultiDiGraph

MIXED = "mixed"  # the value of a concept that some packs call good, and others bad


def graph_of_packs(packs: Iterable[Pack]) -> Graph:
    """Graph A. Its edges keep their own words and mechanisms, and its ends are good or bad."""
    graph = Graph()
    for pack in packs:
        for written in (written for point in pack.points for written in point.paths):
            path = written.path
            nodes = [_node(graph, concept) for concept in path.concepts]
            end = graph.nodes[nodes[-1]]
            end["value"] = written.ends if end.get("value", written.ends) == written.ends else MIXED
            for place, edge in enumerate(path.edges):
                ends = (nodes[place], nodes[place + 1], edge.sign.value)
                if not graph.has_edge(*ends):
                    words = {"cause": edge.source, "verb": edge.verb, "effect": edge.target}
                    because = "" if place else path.because
                    graph.add_edge(*ends, **words, because=because, packs="", support=0)
                data = graph.edges[ends]
                if pack.id not in data["packs"].split():
                    data.update(
                        packs=f"{data['packs']} {pack.id}".strip(), support=data["support"] + 1
                    )
    return graph


def graph_of_links(links: Iterable[Link]) -> Graph:
    """Graph B or C. A link that is found again adds to its edge's support."""
    graph = Graph()

    @cache  # a corpus names each concept many times
    def keyed(phrase: str) -> tuple[tuple[str, str], ...]:
        return tuple((english.key(concept), concept) for concept in concepts_in(phrase))

    for link in links:
        for (source, cause), (target, effect) in product(keyed(link.source), keyed(link.target)):
            if len({source, target, ""}) < 3:
                continue
            for node, name in ((source, cause), (target, effect)):
                if node not in graph:
                    graph.add_node(node, name=name)
            if data := graph.get_edge_data(source, target, link.sign.value):
                data.update(support=data["support"] + link.support, verb=data["verb"] or link.verb)
            else:
                graph.add_edge(
                    source, target, link.sign.value, verb=link.verb, support=link.support
                )
    return graph


def _node(graph: Graph, concept: str) -> str:
    node = english.key(concept)
    if node not in graph:
        graph.add_node(node, name=concept)
    return node


def compose(base: Graph, other: Graph) -> Graph:
    """All of `base`, and the edges of `other` that touch one of its nodes: AB from A and B."""
    composed = base.copy()
    for source, target, sign, data in other.edges(keys=True, data=True):
        if source in base or target in base:
            for node in (source, target):
                composed.add_node(node, **(other.nodes[node] | dict(composed.nodes.get(node, {}))))
            if known := composed.get_edge_data(source, target, sign):
                known["support"] += data["support"]
            else:
                composed.add_edge(source, target, sign, **data)
    return composed
