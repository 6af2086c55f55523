"""The signed graph that the packs' paths form, and the search for a path that serves a side."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import networkx
import numpy as np
from numpy.typing import NDArray

from knowledge import english
from knowledge.material import Pack
from knowledge.paths import Edge, Path, Value
from knowledge.terms import Side, Sign

Embed = Callable[[Sequence[str]], NDArray[np.float32]]

SAME_CONCEPT = 0.9  # cosine; neighbours such as "private schools" and "state schools" fall below it


def build_graph(packs: Iterable[Pack]) -> "networkx.MultiDiGraph[str]":
    """Concepts that read the same are one node. An edge's key is its sign."""
    graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
    for pack in packs:
        for written in (written for point in pack.points for written in point.paths):
            path = written.path
            nodes = [english.key(concept) for concept in path.concepts]
            for node, concept in zip(nodes, path.concepts, strict=True):
                if node not in graph:
                    graph.add_node(node, name=concept, values=set())
            graph.nodes[nodes[-1]]["values"].add(written.ends)
            for place, edge in enumerate(path.edges):
                ends = (nodes[place], nodes[place + 1], edge.sign)
                if not graph.has_edge(*ends):
                    because = "" if place else path.because
                    graph.add_edge(*ends, edge=edge, because=because, packs=set())
                graph.edges[ends]["packs"].add(pack.id)
    return graph


class SignedGraph:
    def __init__(self, graph: "networkx.MultiDiGraph[str]", embed: Embed, remember: Embed) -> None:
        """`remember` embeds like `embed`, and may keep its answer: it sees only concepts."""
        import faiss  # here, so that training never loads its OpenMP runtime beside torch's

        self._graph, self._embed = graph, embed
        self._nodes = list(graph)
        vectors = remember([graph.nodes[node]["name"] for node in self._nodes])
        self._index = faiss.IndexFlatIP(vectors.shape[1])
        self._index.add(vectors)

    def link(self, phrase: str) -> str | None:
        """The concept that the phrase names, if the graph has it."""
        if (node := english.key(phrase)) in self._graph:
            return node
        similarities, rows = self._index.search(self._embed([phrase]), 1)
        return self._nodes[rows[0, 0]] if similarities[0, 0] >= SAME_CONCEPT else None

    def value(self, concept: str | None) -> Value | None:
        """Whether the concept is good or bad, where every pack that says so agrees."""
        values = self._graph.nodes[concept]["values"] if concept else ()
        return next(iter(values)) if len(values) == 1 else None

    def between(self, source: str, sign: Sign, target: str) -> Path | None:
        """The written edge between two phrases, with its verb and mechanism."""
        ends = (self.link(source), self.link(target), sign)
        if ends[0] is None or ends[1] is None or not self._graph.has_edge(ends[0], ends[1], sign):
            return None
        data = self._graph.edges[ends[0], ends[1], sign]
        return Path((data["edge"],), data["because"])

    def search(self, start: str, champion: Side, side: Side) -> list[Path]:
        """Paths from a concept that serve `side`, when `champion` speaks up for that concept.

        Each first edge gives its best path: one that a single pack vouches for, then the best
        supported. Signs multiply but plausibility decays, so none has more than two edges.
        """
        found = []
        for _, middle, first in self._graph.out_edges(start, data=True):
            ways = [
                (rank, path)
                for rank, path, end in self._ways_on(first, middle)
                if end != start
                and (ends := self.value(end))
                and path.serves(champion, ends) is side
            ]
            if ways:
                found.append(max(ways, key=lambda way: way[0]))
        return [path for _, path in sorted(found, key=lambda way: way[0], reverse=True)]

    def _ways_on(
        self, first: dict[str, Any], middle: str
    ) -> Iterator[tuple[tuple[bool, int], Path, str]]:
        edge: Edge = first["edge"]
        yield (True, len(first["packs"])), Path((edge,), first["because"]), middle
        for _, end, second in self._graph.out_edges(middle, data=True):
            rank = (
                bool(first["packs"] & second["packs"]),
                len(first["packs"]) + len(second["packs"]),
            )
            joined = replace(edge, target=second["edge"].source)
            yield rank, Path((joined, second["edge"]), first["because"]), end
