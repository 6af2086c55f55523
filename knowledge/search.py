"""Link words to the graph's concepts, and find the paths that serve a side."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knowledge import english
from knowledge.graph import Graph
from knowledge.paths import Edge, Path, Value
from knowledge.terms import Side, Sign

Embed = Callable[[Sequence[str]], NDArray[np.float32]]

SAME_CONCEPT = 0.9  # cosine; "private schools" and "state schools" fall below it
BREADTH = 24  # edges followed from a concept, so that a hub costs no more than any other


@dataclass(frozen=True)
class Step:
    source: str
    sign: Sign
    target: str
    data: dict[str, Any]


Route = tuple[Step, ...]


def _steps(graph: Graph, source: str, targets: Sequence[str]) -> list[Step]:
    after = graph.succ[source]
    return [Step(source, Sign(sign), t, data) for t in targets for sign, data in after[t].items()]


def _best_steps(graph: Graph, source: str) -> list[Step]:
    """Written edges come first, and then the best supported. Each concept is ranked once."""
    ranked = graph.__networkx_cache__.setdefault("best steps", {})
    if source not in ranked:
        edges = graph.out_edges(source, keys=True, data=True)
        best = heapq.nlargest(BREADTH, edges, key=lambda e: ("packs" in e[3], e[3]["support"]))
        ranked[source] = [Step(source, Sign(sign), target, data) for _, target, sign, data in best]
    return list(ranked[source])


def routes(graph: Graph, start: str, end: str | None = None, count: int = 10) -> list[Route]:
    """Short, well-supported routes first: signs multiply, but plausibility decays."""
    firsts = _best_steps(graph, start)
    twos = [(first, second) for first in firsts for second in _best_steps(graph, first.target)]
    found: list[Route] = [*((first,) for first in firsts), *twos]
    if end is not None:
        found = [
            (step,) for step in _steps(graph, start, [end] if end in graph.succ[start] else [])
        ]
        fewer, more = sorted((graph.succ[start], graph.pred[end]), key=len)
        middles = [node for node in fewer if node in more][:BREADTH]
        leads = [*((step,) for step in _steps(graph, start, middles)), *twos]
        before = graph.pred[end]
        found += [
            (*lead, last)
            for lead in leads
            if lead[-1].target in before
            for last in _steps(graph, lead[-1].target, [end])
        ]
    simple = (route for route in found if len({start, *(s.target for s in route)}) > len(route))
    return heapq.nsmallest(
        count, simple, key=lambda r: (len(r), -min(s.data["support"] for s in r))
    )


class SignedGraph:
    def __init__(self, build: Callable[[], Graph], embed: Embed, remember: Embed) -> None:
        """`remember` embeds like `embed`, and may keep its answer: it sees only concepts."""
        self._build, self._embed, self._remember = build, embed, remember

    @cached_property
    def _graph(self) -> Graph:
        """A debate with a pack never needs it."""
        return self._build()

    @cached_property
    def _index(self) -> tuple[Any, list[str]]:
        import faiss  # here, so that training never loads its OpenMP runtime beside torch's

        nodes = list(self._graph)
        vectors = self._remember([self._graph.nodes[node]["name"] for node in nodes])
        index = faiss.index_factory(vectors.shape[1], "SQfp16", faiss.METRIC_INNER_PRODUCT)
        index.add(vectors)
        return index, nodes

    def prepare(self) -> None:
        """Index the concepts now, which otherwise waits for the first phrase that needs it."""
        self._index  # noqa: B018

    def link(self, phrase: str) -> str | None:
        """The concept that the phrase names, if the graph has it."""
        if (node := english.key(phrase)) in self._graph:
            return node
        index, nodes = self._index
        similarities, rows = index.search(self._embed([phrase]), 1)
        return nodes[int(rows[0, 0])] if similarities[0, 0] >= SAME_CONCEPT else None

    def value(self, concept: str | None) -> Value | None:
        """Whether the concept is good or bad, where every pack that says so agrees."""
        value = self._graph.nodes[concept].get("value") if concept else None
        return "good" if value == "good" else "bad" if value == "bad" else None

    def between(self, source: str, sign: Sign, target: str) -> Path | None:
        """The edge between two phrases, with its verb and any mechanism."""
        cause, effect = self.link(source), self.link(target)
        if not cause or not effect or not self._graph.has_edge(cause, effect, sign.value):
            return None
        step = Step(cause, sign, effect, self._graph.edges[cause, effect, sign.value])
        edge = self._edge(step, source)
        return Path((edge,), step.data.get("because", "")) if edge else None

    def search(self, topic: str, champion: Side, side: Side) -> list[Path]:
        """Paths from a topic that serve `side`, when `champion` speaks up for that topic.

        Each first edge gives its best path. Only written edges go on from there, since a mined
        concept's sense is known only beside the words that it was found with.
        """
        start = self.link(topic)
        found = []
        for first in _best_steps(self._graph, start) if start else ():
            ways = [
                (rank, path)
                for rank, path, end in self._ways_on(first, topic)
                if end != start
                and (ends := self.value(end))
                and path.serves(champion, ends) is side
            ]
            if ways:
                found.append(max(ways, key=lambda way: way[0]))
        return [path for _, path in sorted(found, key=lambda way: way[0], reverse=True)]

    def _ways_on(
        self, first: Step, topic: str
    ) -> Iterator[tuple[tuple[bool, bool, int], Path, str]]:
        """A path that one pack vouches for ranks first."""
        edge, because = self._edge(first, topic), first.data.get("because", "")
        packs = set(first.data.get("packs", "").split())
        if edge is None:
            return
        yield (bool(packs), False, first.data["support"]), Path((edge,), because), first.target
        for second in _best_steps(self._graph, first.target):
            if "packs" in second.data and (then := self._edge(second, "")):
                vouched = not packs.isdisjoint(second.data["packs"].split())
                if vouched or (second.data["support"] > 1 and not second.data["because"]):
                    rank = (vouched, True, first.data["support"] + second.data["support"])
                    yield (
                        rank,
                        Path((replace(edge, target=then.source), then), because),
                        second.target,
                    )

    def _edge(self, step: Step, cause: str) -> Edge | None:
        """A written edge in its own words; a mined one, with a verb that agrees with `cause`."""
        data = step.data
        if "packs" in data:
            return Edge(data["cause"], step.sign, data["verb"], data["effect"])
        if not data["verb"]:
            return None
        verb = english.agreeing(english.singular_verb(data["verb"]), cause)
        return Edge(cause, step.sign, verb, self._graph.nodes[step.target]["name"])
