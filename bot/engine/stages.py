"""Listening and writing on their own, outside any debate."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from bot.engine import limits
from bot.engine.case import argument_part
from bot.engine.flow import Flow
from bot.engine.opponent import Opponent
from bot.engine.planner import running_order
from bot.engine.records import Part, Record, Relation
from knowledge import english
from knowledge.paths import Edge, Path
from knowledge.terms import Side

EDGES_A_SENTENCE = 2


class Mention(Record):
    claim: str
    score: float
    quote: str


class Stance(Record):
    side: Side
    score: float
    argues: float


def find_mentions(
    opponent: Opponent, motion: str, text: str, claims: Sequence[str]
) -> list[Mention]:
    brief = opponent.chair.brief(motion)
    limits.check_text(text, "text", limits.TURN_CHARACTERS)
    for claim in claims:
        limits.check_text(claim, "claim", limits.MOTION_CHARACTERS)
    found = opponent.listener.mentions(text, [brief.slots.fill(claim) for claim in claims])
    return [
        Mention(claim=claim, score=score, quote=quote)
        for claim, (score, quote) in zip(claims, found, strict=True)
    ]


def judge_stances(opponent: Opponent, motion: str, texts: Sequence[str]) -> list[Stance]:
    statement = opponent.chair.brief(motion).motion.statement
    for text in texts:
        limits.check_text(text, "text", limits.TURN_CHARACTERS, needed=False)
    return [
        Stance(
            side=Side.FOR.unless(heard.supports < 0.5), score=heard.supports, argues=heard.argues
        )
        for heard in opponent.listener.hear_all(texts, statement)
    ]


def write_arguments(
    opponent: Opponent,
    motion: str,
    side: Side,
    relations: Sequence[Relation],
    count: int,
    seed: int,
) -> list[Part]:
    """Checked arguments from the caller's relations, or else from the motion's own lines."""
    brief = opponent.chair.brief(motion)

    def wordings(path: Path) -> Iterator[str]:
        return opponent.arguments.wordings(path, brief.motion.statement, side)

    if relations:
        paths = list(_paths_of(opponent, relations))
        options = [list(dict.fromkeys(wordings(path))) for path in paths]
        for texts in options:
            random.Random(seed).shuffle(texts)
        rounds = range(max(map(len, options)))
        pairs = list(zip(paths, options, strict=True))
        parts = (argument_part(t[at], path) for at in rounds for path, t in pairs if at < len(t))
        return list(islice(parts, count))
    lines = running_order(Flow(seed), brief, side, {})[: 2 * count + 2]
    written = (
        argument_part(text, path, line.key, line.principle)
        for line in lines
        for path in line.paths[:1]
        for text in islice(wordings(path), 1)
    )
    return list(islice(written, count))


def _paths_of(opponent: Opponent, relations: Sequence[Relation]) -> Iterator[Path]:
    """Relations that follow on from each other are one path. The graph lends verbs and reasons."""
    edges: list[Edge] = []
    because = ""
    for relation in relations:
        source, target = english.tidy(relation.source), english.tidy(relation.target)
        if not english.words(source) or not english.words(target):
            raise limits.InvalidError("a relation's source and target must each hold a word")
        if edges and (
            len(edges) == EDGES_A_SENTENCE or english.key(edges[-1].target) != english.key(source)
        ):
            yield Path(tuple(edges), because)
            edges = []
        source = edges[-1].target if edges else source
        edge = Edge(
            source,
            relation.sign,
            english.agreeing(opponent.phrasebook.verbs[relation.sign], source),
            target,
        )
        known = opponent.graph.between(source, relation.sign, target)
        if known and english.is_plural(known.edges[0].source) == english.is_plural(source):
            edge = replace(edge, verb=known.edges[0].verb)
        if not edges:
            because = known.because if known else ""
        edges.append(edge)
    yield Path(tuple(edges), because)
