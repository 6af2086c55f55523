"""The brief on a motion: its reading, and every line of argument open to each side."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from bot.engine.motion import Motion
from bot.engine.phrasebook import Phrasebook
from bot.engine.records import MatchedPrinciple, Reading
from bot.engine.shelf import PackMatch, Shelf
from bot.engine.slots import SLOT, Slots, slots_for
from knowledge.search import Embed, SignedGraph
from knowledge.library import Library
from knowledge.material import ORDERS, Claim, GeneralPoint, Principle, WrittenPoint
from knowledge.paths import Path
from knowledge.terms import Frame, Side
from models.assembly import Floats
from models.matcher import Features, Match, Matcher

MATCHED = 0.3  # a principle this likely is named as a clash of the motion


@dataclass(frozen=True)
class Line:
    """A written point, given to a side of this motion."""

    key: str
    side: Side
    point: WrittenPoint
    principle: str | None
    paths: tuple[Path, ...]  # those that serve its side
    suits: float  # how likely a good debater is to run it; 1 in a pack
    vectors: Floats  # of its claim and paraphrases
    in_pack: bool = False


@dataclass(frozen=True)
class Brief:
    motion: Motion
    reading: Reading
    slots: Slots
    claims: dict[str, dict[Side, Claim]]
    lines: dict[str, Line]  # most suitable first
    found_paths: dict[Side, list[Path]]  # from the graph, where no pack serves the motion

    def lines_of(self, side: Side) -> list[Line]:
        return [line for line in self.lines.values() if line.side is side]


def wordings(point: WrittenPoint) -> list[str]:
    """The ways of saying a point that the listener compares a sentence with, claim first."""
    return [SLOT.sub("this", text) for text in (point.claim, *point.paraphrases)]


def features(motions: Sequence[Motion], embed: Embed) -> list[Features]:
    statements = embed([motion.statement for motion in motions])
    topics = embed([motion.issue.topic for motion in motions])
    slides = embed([motion.info or motion.statement for motion in motions])
    return [
        Features(
            (3 * statement + slide) / 4, topic, m.issue.frame, m.issue.topic_side, m.issue.champion
        )
        for m, statement, topic, slide in zip(motions, statements, topics, slides, strict=True)
    ]


class Briefer:
    def __init__(
        self,
        library: Library,
        graph: SignedGraph,
        matcher: Matcher,
        phrasebook: Phrasebook,
        embed: Embed,
        remember: Embed,
    ) -> None:
        self._library, self._graph, self._matcher = library, graph, matcher
        self._phrasebook, self._embed, self._remember = phrasebook, embed, remember
        self.shelf = Shelf(library.packs)
        general = library.general_points()
        self._vectors = dict(zip(general, self._vectors_of(list(general.values())), strict=True))

    def brief(self, motion: Motion) -> Brief:
        slots, packed = slots_for(motion), self.shelf.find(motion)
        match = self._matcher.match(features([motion], self._embed)[0])
        first_holders = {
            principle.id: Side.FOR.unless(match.first_is_for.get(principle.id, 0.5) < 0.5)
            for principle in self._library.principles
        }
        from_pack = _first_holders(packed) if packed else {}
        first_holders |= from_pack
        claims = {
            p.id: {first_holders[p.id]: p.first, first_holders[p.id].other: p.second}
            for p in self._library.principles
        }
        lines = [
            *self._pack_lines(packed),
            *self._general_lines(motion, slots, match, first_holders),
        ]
        principles = [
            MatchedPrinciple(
                id=principle.id,
                name=principle.name,
                score=(score := _clash(principle, motion, match, principle.id in from_pack)),
                matched=score >= MATCHED,
                claims={side: slots.fill(claims[principle.id][side].text) for side in Side},
            )
            for principle in self._library.principles
        ]
        issue = motion.issue
        reading = Reading(
            motion=motion.text,
            statement=motion.statement,
            action=issue.action,
            topic=issue.topic,
            topic_side=issue.topic_side,
            kind=motion.kind,
            alternative=issue.alternative,
            actor=motion.actor,
            info=motion.info,
            pack=packed.pack.id if packed else None,
            positions=self._phrasebook.positions(motion),
            principles=tuple(sorted(principles, key=lambda principle: -principle.score)),
        )
        start = None if packed or motion.actor else self._graph.link(issue.topic)
        found = {s: self._graph.search(start, issue.topic_side, s) if start else [] for s in Side}
        ranked = {line.key: line for line in sorted(lines, key=lambda line: -line.suits)}
        return Brief(motion, reading, slots, claims, ranked, found)

    def _vectors_of(self, points: Sequence[WrittenPoint]) -> list[Floats]:
        texts = [wordings(point) for point in points]
        vectors = self._remember([text for group in texts for text in group])
        return np.split(vectors, np.cumsum([len(group) for group in texts])[:-1])

    def _pack_lines(self, packed: PackMatch | None) -> Iterator[Line]:
        if packed is None:
            return
        points = packed.pack.points
        for point, vectors in zip(points, self._vectors_of(points), strict=True):
            yield Line(
                key=f"packs/{packed.pack.id}/{point.id}",
                side=point.side.unless(packed.flipped),
                point=point,
                principle=point.principle.split("/")[0] if point.principle else None,
                paths=tuple(written.path for written in point.paths),
                suits=1.0,
                vectors=vectors,
                in_pack=True,
            )

    def _general_lines(
        self, motion: Motion, slots: Slots, match: Match, first_holders: dict[str, Side]
    ) -> Iterator[Line]:
        def line(
            key: str, point: GeneralPoint, side: Side, principle: str | None, sure: float
        ) -> Line:
            filled = ((*slots.fill_path(written.path), written.ends) for written in point.paths)
            paths = tuple(
                path for path, champion, ends in filled if path.serves(champion, ends) is side
            )
            suits = sure * match.suits.get(key, 0.0)
            return Line(key, side, point, principle, paths, suits, self._vectors[key])

        frame = motion.issue.frame
        for principle in self._library.principles:
            holder = first_holders[principle.id]
            first_is_for = match.first_is_for.get(principle.id, 0.5)
            sure = abs(2 * first_is_for - 1) ** 0.5
            for order in ORDERS:
                for point in principle.claim(order).points:
                    if frame in principle.fits & point.fits:
                        key = f"{principle.id}/{order}/{point.id}"
                        yield line(key, point, holder.unless(order == "second"), principle.id, sure)
        for theme in self._library.stock:
            for stock in theme.points:
                if frame in stock.fits:
                    side = motion.issue.champion.unless(stock.stance == "con")
                    yield line(f"{theme.id}/{stock.id}", stock, side, None, 1.0)


def _first_holders(packed: PackMatch) -> dict[str, Side]:
    """Who holds the first claim of each principle that the pack names."""
    holders = {}
    for point in packed.pack.points:
        if point.principle:
            principle, order = point.principle.split("/")
            holders[principle] = point.side.unless(packed.flipped != (order == "second"))
    return holders


def _clash(principle: Principle, motion: Motion, match: Match, in_pack: bool) -> float:
    """A pack that names a principle counts for it, and a frame that it does not fit, against."""
    score = match.clashes.get(principle.id, 0.0)
    if in_pack:
        return (1 + score) / 2
    fits = motion.issue.frame in principle.fits or motion.issue.frame is Frame.FACT
    return score if fits else score / 4
