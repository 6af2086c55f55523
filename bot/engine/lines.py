"""Give written points to the sides of a motion."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from bot.engine.motion import Motion
from bot.engine.shelf import PackMatch
from bot.engine.slots import SLOT, Slots
from knowledge.library import Library
from knowledge.material import ORDERS, GeneralPoint, Principle, WrittenPoint
from knowledge.paths import Path
from knowledge.search import Embed
from knowledge.terms import Side
from models.assembly import Floats
from models.matcher import Match, use_of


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
    slots: Slots | None = None  # a pack's text has none
    coached: bool = False
    answer_only: bool = False

    @property
    def in_pack(self) -> bool:
        return self.slots is None

    def say(self, text: str) -> str:
        return self.slots.fill(text) if self.slots else text


def wordings(point: WrittenPoint) -> list[str]:
    """The ways of saying a point that the listener compares a sentence with, claim first."""
    return [SLOT.sub("this", text) for text in (point.claim, *point.paraphrases)]


def vectors_of(points: Sequence[WrittenPoint], embed: Embed) -> list[Floats]:
    texts = [wordings(point) for point in points]
    vectors = embed([text for group in texts for text in group])
    return np.split(vectors, np.cumsum([len(group) for group in texts])[:-1])


def pack_lines(packed: PackMatch, embed: Embed) -> Iterator[Line]:
    points = packed.pack.points
    for point, vectors in zip(points, vectors_of(points, embed), strict=True):
        yield Line(
            key=f"packs/{packed.pack.id}/{point.id}",
            side=point.side.unless(packed.flipped),
            point=point,
            principle=point.principle.split("/")[0] if point.principle else None,
            paths=tuple(written.path for written in point.paths),
            suits=1.0,
            vectors=vectors,
            coached=packed.added,
            answer_only=point.answer_only,
        )


class GeneralLines:
    """The points that serve many motions."""

    def __init__(self, library: Library, embed: Embed) -> None:
        self._points = library.general_points()
        self._fits = {principle.id: principle.fits for principle in library.principles}
        vectors = vectors_of(list(self._points.values()), embed)
        self._vectors = dict(zip(self._points, vectors, strict=True))

    def on(
        self, motion: Motion, slots: Slots, match: Match, first_holders: dict[str, Side]
    ) -> Iterator[Line]:
        """A point with a stance keeps to its side, even where its principle falls the other way."""
        frame = motion.issue.frame
        for key, point in self._points.items():
            name, order, *_ = key.split("/")
            if frame not in point.fits & self._fits.get(name, point.fits):
                continue
            holder = first_holders[name].unless(order == "second") if name in self._fits else None
            side = motion.issue.champion.unless(point.stance == "con") if point.stance else holder
            assert side is not None  # a point outside any principle must have a stance
            principle = name if side is holder else None
            paths = tuple(_paths_serving(side, point, slots))
            suits = match.suits.get(use_of(key, side is motion.issue.champion), 0.0)
            yield Line(key, side, point, principle, paths, suits, self._vectors[key], slots)


def first_holder(principle: Principle, champion: Side, match: Match) -> Side:
    """The side that holds the first claim: by regression, and by whose points suit whom."""
    odds = [
        0.02
        + sum(
            match.suits.get(
                use_of(
                    f"{principle.id}/{order}/{point.id}", (side is champion) == (order == "first")
                ),
                0.0,
            )
            for order in ORDERS
            for point in principle.claim(order).points
        )
        for side in (Side.FOR, Side.AGAINST)
    ]
    first_is_for = match.first_is_for.get(principle.id, 0.5)
    return Side.FOR.unless(first_is_for * odds[0] < (1 - first_is_for) * odds[1])


def _paths_serving(side: Side, point: GeneralPoint, slots: Slots) -> Iterator[Path]:
    for written in point.paths:
        path, champion = slots.fill_path(written.path)
        if path.serves(champion, written.ends) is side:
            yield path
