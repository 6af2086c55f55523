"""Signed paths: a chain of causes that ends at something good or bad."""

from dataclasses import dataclass
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, model_validator

from knowledge.terms import Side, Sign

MAX_EDGES = 3
SIGN_MARKS = {"+": Sign.POSITIVE, "-": Sign.NEGATIVE}

Value = Literal["good", "bad"]
Start = Literal["topic", "motion", "opposite"]


@dataclass(frozen=True)
class Edge:
    """One cause and its effect. The verb agrees with the source, so the three make a sentence."""

    source: str
    sign: Sign
    verb: str
    target: str

    @property
    def mark(self) -> str:
        return "+" if self.sign is Sign.POSITIVE else "-"


def parse_chain(chain: str) -> tuple[Edge, ...]:
    """Read `zoos | + fund | breeding programmes | - hold back | extinction`."""
    cells = [cell.strip() for cell in chain.split("|")]
    if len(cells) % 2 == 0 or not 3 <= len(cells) <= 2 * MAX_EDGES + 1 or not all(cells):
        raise ValueError(
            f"a chain is 'cause | + verb | effect', with 1 to {MAX_EDGES} steps: {chain!r}"
        )
    edges = []
    for source, step, target in zip(cells[::2], cells[1::2], cells[2::2], strict=False):
        verb = step[1:].strip()
        if step[0] not in SIGN_MARKS or not verb:
            raise ValueError(f"a step is + or - and then a verb: {step!r}")
        edges.append(Edge(source, SIGN_MARKS[step[0]], verb, target))
    return tuple(edges)


@dataclass(frozen=True)
class Path:
    """Edges end to end, and the mechanism of the first one."""

    edges: tuple[Edge, ...]
    because: str = ""

    @property
    def concepts(self) -> tuple[str, ...]:
        return (self.edges[0].source, *(edge.target for edge in self.edges))

    def serves(self, champion: Side, ends: Value) -> Side:
        """The side that this path helps, when `champion` speaks up for its start."""
        reversals = sum(edge.sign is Sign.NEGATIVE for edge in self.edges) + (ends == "bad")
        return champion.unless(reversals % 2 == 1)


class WrittenPath(BaseModel):
    """A path as a data file holds it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    chain: str
    ends: Value
    because: str = ""
    starts: Start | None = None

    @model_validator(mode="after")
    def _chain_parses(self) -> Self:
        parse_chain(self.chain)
        return self

    @property
    def path(self) -> Path:
        return Path(parse_chain(self.chain), self.because)
