"""The text-and-knowledge encoding of Al-Khatib et al.: a paragraph, with its edges in front."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from knowledge import english
from knowledge.graph import Graph
from knowledge.terms import Sign

LONGEST_CONCEPT = 7  # words
MOST_EDGES = 8  # more would crowd the paragraph out of the model's window
PLAIN_VERBS = {Sign.POSITIVE: "leads to", Sign.NEGATIVE: "reduces"}

Triple = tuple[str, Sign, str]


def edges_in(paragraph: str, graph: Graph) -> list[Triple]:
    """The graph's edges between the concepts that the paragraph names, in order of mention."""
    said = english.key(paragraph).split()
    phrases = (
        " ".join(said[start : start + length])
        for start in range(len(said))
        for length in range(1, LONGEST_CONCEPT + 1)
    )
    named = {phrase: graph.nodes[phrase]["name"] for phrase in phrases if phrase in graph}
    edges = [
        (named[source], Sign(sign), named[target])
        for source in named
        for target in named
        for sign in graph.succ[source].get(target, ())
    ]
    return edges[:MOST_EDGES]


def encode(edges: Iterable[Triple], paragraph: str = "") -> str:
    listed = ", ".join(f"'{'»'.join(edge)}'" for edge in edges)
    return f"[{listed}] @ {paragraph}".rstrip()


@dataclass(frozen=True)
class Prompt:
    """A topic, an edge or a path: concepts, and the signs between them."""

    concepts: Sequence[str]
    signs: Sequence[Sign] = ()

    @classmethod
    def parse(cls, text: str) -> "Prompt":
        """Read `zoos`, or `zoos > positive > breeding > negative > extinction`."""
        cells = [cell.strip() for cell in re.split("[>»]", text)]
        if len(cells) % 2 == 0 or not all(cells) or not set(cells[1::2]) <= set(Sign):
            raise ValueError("a prompt is a topic, or 'cause > positive > effect > negative > ...'")
        return cls(cells[::2], [Sign(cell) for cell in cells[1::2]])

    @property
    def edges(self) -> list[Triple]:
        return list(zip(self.concepts, self.signs, self.concepts[1:], strict=False))

    def worded(self, *, encoded: bool) -> str:
        """For a model that never saw the encoding, the edges are put as a plain sentence."""
        if encoded:
            return encode(self.edges) if self.signs else f"['{self.concepts[0]}'] @"
        clauses = (f"{a} {english.agreeing(PLAIN_VERBS[sign], a)} {b}" for a, sign, b in self.edges)
        return english.upper_first(f"{', and '.join(clauses)}." if self.signs else self.concepts[0])
