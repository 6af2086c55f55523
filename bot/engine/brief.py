"""The brief on a motion: its reading, and every line of argument open to each side."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bot.engine.lines import GeneralLines, Line, first_holder, pack_lines
from bot.engine.motion import Motion
from bot.engine.phrasebook import Phrasebook
from bot.engine.records import MatchedPrinciple, Reading, Relation
from bot.engine.shelf import PackMatch
from bot.engine.slots import Slots, slots_for
from knowledge import english
from knowledge.library import Library
from knowledge.material import Claim, Principle
from knowledge.paths import Path
from knowledge.search import Embed, SignedGraph
from knowledge.terms import Frame, Side
from models.matcher import Features, Match, Matcher

MATCHED = 0.25  # a principle this likely is named as a clash of the motion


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


def features(motions: Sequence[Motion], embed: Embed) -> list[Features]:
    texts = [text for m in motions for text in (m.statement, m.info or m.statement, m.issue.topic)]
    issues = (motion.issue for motion in motions)
    return [
        Features((3 * said + slide) / 4, topic, at.action, at.frame, at.topic_side, at.champion)
        for at, (said, slide, topic) in zip(
            issues, np.split(embed(texts), len(motions)), strict=True
        )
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
        """`embed` is the motion encoder, and `remember` the one for written material."""
        self._principles, self._graph, self._matcher = library.principles, graph, matcher
        self._phrasebook, self._embed, self._remember = phrasebook, embed, remember
        self._general = GeneralLines(library, remember)

    def brief(self, motion: Motion, packs: Sequence[PackMatch], slide: Sequence[Relation]) -> Brief:
        """The first of `packs` has the last word. `slide` are the links that the slide asserts."""
        slots, issue = slots_for(motion), motion.issue
        match = self._matcher.match(features([motion], self._embed)[0])
        from_packs = {
            name: side
            for packed in reversed(packs)
            for name, side in _first_holders(packed).items()
        }
        holders = {
            p.id: from_packs.get(p.id) or first_holder(p, issue.champion, match)
            for p in self._principles
        }
        claims = {
            p.id: {holders[p.id]: p.first, holders[p.id].other: p.second} for p in self._principles
        }
        principles = [
            MatchedPrinciple(
                id=principle.id,
                name=principle.name,
                score=(score := _clash(principle, motion, match, principle.id in from_packs)),
                matched=score >= MATCHED,
                claims={side: slots.fill(claims[principle.id][side].text) for side in Side},
            )
            for principle in self._principles
        ]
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
            relations=tuple(slide),
            pack=packs[0].pack.id if packs else None,
            authors={packed.pack.id: packed.pack.author for packed in packs},
            positions=self._phrasebook.positions(motion),
            principles=tuple(sorted(principles, key=lambda principle: -principle.score)),
        )
        lines = [line for packed in packs for line in pack_lines(packed, self._remember)]
        lines += sorted(
            self._general.on(motion, slots, match, holders), key=lambda line: -line.suits
        )
        searchable = not packs and not motion.actor and english.words(issue.topic)
        found = {
            s: self._graph.search(issue.topic, issue.topic_side, s) if searchable else []
            for s in Side
        }
        return Brief(motion, reading, slots, claims, {line.key: line for line in lines}, found)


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
        return (1 + 3 * score) / 4
    fits = motion.issue.frame in principle.fits or motion.issue.frame is Frame.FACT
    return score if fits else score / 4
