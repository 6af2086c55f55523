"""Check packs beyond their format: faults that stop one being added, and doubts to be read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from bot.build import build_cross_encoder, build_encoder
from bot.engine.motion import read_motion
from bot.engine.shelf import Shelf
from bot.settings import Settings
from knowledge import english
from knowledge.library import load_library
from knowledge.material import Pack, Principle, WrittenPoint
from knowledge.search import Embed
from knowledge.terms import Side
from models.cross_encoder import CrossEncoder, plain

NEAR_DUPLICATE = 0.95  # cosine between two claims of a side, or two rebuttals of a point
DOUBT = 0.9  # how sure the stance model must be that a point is on the other side
LEAST_WORDS = 8  # a shorter sentence may well occur twice


@dataclass(frozen=True)
class Finding:
    place: str
    cause: str
    fault: bool = True  # or only a doubt

    def __str__(self) -> str:
        return f"{'fault' if self.fault else 'doubt'}: {self.place}: {self.cause}"


def check_packs(settings: Settings, packs: Sequence[Pack] | None) -> Iterator[Finding]:
    """Check some packs, or with None everything that is shipped."""
    library = load_library(settings.cache)
    if packs is None:
        packs = library.packs
        in_packs = {f"packs/{pack.id}/{p.id}": p for pack in packs for p in pack.points}
        yield from shared_lines({**in_packs, **library.general_points()})
    yield from references(packs, library.principles)
    yield from near_duplicates(packs, build_encoder(settings))
    yield from doubted_sides(packs, build_cross_encoder(settings))


def _spoken(point: WrittenPoint) -> list[str]:
    lines = [point.claim, point.impact, point.defence, point.question]
    return [line for line in (*lines, *(rebuttal.text for rebuttal in point.rebuttals)) if line]


def references(packs: Sequence[Pack], principles: Iterable[Principle]) -> Iterator[Finding]:
    """Every principle that is named exists, and every wording leads to its own pack."""
    known, shelf = {principle.id for principle in principles}, Shelf(packs)
    for pack in packs:
        ids = [point.id for point in pack.points]
        for point in pack.points:
            if point.principle and point.principle.split("/")[0] not in known:
                yield Finding(_place(pack, point), f"there is no principle {point.principle}")
            if ids.count(point.id) > 1:
                yield Finding(_place(pack, point), f"another point has the id {point.id}")
        for wording in (pack.motion, *pack.same, *pack.opposite):
            found = shelf.find(read_motion(wording))
            if found is None or found.pack is not pack:
                other = found.pack.motion if found else ""
                yield Finding(
                    pack.motion,
                    f'"{wording}" is the same debate as "{other}"; merge them',
                )
            elif found.flipped != (wording in pack.opposite):
                yield Finding(pack.motion, f'"{wording}" reads with its sides the other way round')


def near_duplicates(packs: Iterable[Pack], embed: Embed) -> Iterator[Finding]:
    for pack in packs:
        groups = [[(p, p.claim) for p in pack.points if p.side is side] for side in Side]
        groups += [[(p, rebuttal.text) for rebuttal in p.rebuttals] for p in pack.points]
        groups = [group for group in groups if len(group) > 1]
        texts = [text for group in groups for _, text in group]
        vectors = dict(zip(texts, embed(texts), strict=True))
        for group in groups:
            stacked = np.stack([vectors[text] for _, text in group])
            for first, second in np.argwhere(np.triu(stacked @ stacked.T, 1) > NEAR_DUPLICATE):
                cause = f'"{group[second][1]}" nearly repeats "{group[first][1]}"'
                yield Finding(_place(pack, group[second][0]), cause, fault=False)


def shared_lines(points: dict[str, WrittenPoint]) -> Iterator[Finding]:
    """A line that stands in two places was written for neither."""
    places = defaultdict(list)
    for place, point in points.items():
        for line in _spoken(point):
            if len(english.words(line)) >= LEAST_WORDS:
                places[plain(line)].append(place)
    for line, found in places.items():
        if len(found) > 1:
            yield Finding(found[1], f'"{line}" is also in {found[0]}')


def doubted_sides(packs: Iterable[Pack], cross_encoder: CrossEncoder) -> Iterator[Finding]:
    """A point that the bot may run is doubted if its claim and all its wordings lean away."""
    for pack in packs:
        statement = read_motion(pack.motion).statement
        points = [point for point in pack.points if not point.answer_only]
        claims = cross_encoder.judge([(point.claim, statement) for point in points])
        for point, claim in zip(points, claims, strict=True):
            other = point.side.other
            if claim.on(other) > 0.5:
                rest = cross_encoder.judge([(text, statement) for text in point.paraphrases])
                if np.mean([judgement.on(other) for judgement in (claim, *rest)]) > DOUBT:
                    cause = f"it is marked {point.side}, but sounds {other} the motion"
                    yield Finding(_place(pack, point), cause, fault=False)


def _place(pack: Pack, point: WrittenPoint) -> str:
    return f'{pack.motion}: "{point.claim}"'
