"""What a graph holds: its size, its central concepts, its overlap with another, and groundings."""

import heapq
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

import networkx

from knowledge import english
from knowledge.graph import Graph
from knowledge.library import Library


@dataclass(frozen=True)
class Statistics:
    nodes: int
    edges: int
    positive: int
    negative: int
    grounded: int
    central: list[tuple[str, int]]  # concepts with their degrees


def statistics(graph: Graph, central: int) -> Statistics:
    signs = Counter(sign for _, _, sign in graph.edges(keys=True))
    hubs = heapq.nlargest(central, graph, key=graph.degree)
    return Statistics(
        nodes=len(graph),
        edges=signs.total(),
        positive=signs["positive"],
        negative=signs["negative"],
        grounded=sum("grounding" in data for _, data in graph.nodes(data=True)),
        central=[(graph.nodes[node]["name"], graph.degree(node)) for node in hubs],
    )


def overlap(first: Graph, second: Graph) -> int:
    return sum(node in second for node in first)


def ground(graph: Graph, entries: Iterable[tuple[str, str]]) -> None:
    """Give each concept the id of the first (id, label) entry whose label reads the same."""
    for identifier, label in entries:
        if (node := english.key(label)) in graph:
            graph.nodes[node].setdefault("grounding", identifier)


def neighbourhood(graph: Graph, node: str, size: int) -> Graph:
    """The concept and its best-supported neighbours."""
    support: Counter[str] = Counter()
    for source, target, data in (
        *graph.out_edges(node, data=True),
        *graph.in_edges(node, data=True),
    ):
        support[target if source == node else source] += data["support"] + ("packs" in data)
    return Graph(graph.subgraph([node, *(near for near, _ in support.most_common(size))]))


def principle_overlap(library: Library, least: int) -> "networkx.Graph[str]":
    """Principles, joined where they clash in the same motions, as Bilu et al. draw them."""
    names = {principle.id: principle.name for principle in library.principles}
    shared: Counter[tuple[str, str]] = Counter()
    for pack in library.packs:
        named = {names[p.principle.split("/")[0]] for p in pack.points if p.principle}
        shared.update(combinations(sorted(named), 2))
    graph: networkx.Graph[str] = networkx.Graph()
    graph.add_weighted_edges_from(
        (*pair, count) for pair, count in shared.items() if count >= least
    )
    return graph
