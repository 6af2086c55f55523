"""Plain motions for and against the things that each principle's claims speak up for.

Tournaments seldom propose to abolish a protection. From their motions alone, the matcher would
give workers' rights to whoever proposes anything about work.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from bot.engine.brief import features
from bot.engine.motion import Motion, read_motion
from bot.pipeline.corpora import OWN_DATA, read_table
from bot.pipeline.labels import BROAD, NONE
from knowledge.library import Library
from knowledge.material import ORDERS, Principle
from knowledge.search import Embed
from knowledge.terms import Side
from models.matcher import Features, use_of
from models.training.matcher import Labelled

WORDINGS = {
    Side.FOR: (
        "We should introduce {}",
        "We should keep {}",
        "THW expand {}",
        "THW protect {}",
        "THW allow {}",
        "THS {}",
        "THBT {} does more good than harm",
    ),
    Side.AGAINST: (
        "We should abolish {}",
        "We should restrict {}",
        "THW abolish {}",
        "THW end {}",
        "THW scrap {}",
        "THW ban {}",
        "THO {}",
        "THR {}",
    ),
}
WEIGHT = 3  # against the tournament motions, which are many more
RUN = 0.3  # how likely a side is to run any one point of the claim that it holds


@dataclass(frozen=True)
class CauseMotion:
    motion: Motion
    principle: Principle
    first_holder: Side

    def is_champions(self, order: str) -> bool:
        """Whether the claim is held by the champion of the motion's subject."""
        return self.first_holder.unless(order == "second") is self.motion.issue.champion


def cause_motions(library: Library) -> Iterator[CauseMotion]:
    """Each cause, once favoured and once opposed."""
    principles = {principle.id: principle for principle in library.principles}
    for row in read_table(OWN_DATA / "causes.tsv"):
        for cause in row["causes"].split("; "):
            for defender, wordings in WORDINGS.items():
                motion = read_motion(random.Random(cause).choice(wordings).format(cause))
                holder = defender.unless(row["claim"] == "second")
                yield CauseMotion(motion, principles[row["principle"]], holder)


def labelled_causes(library: Library, embed: Embed) -> list[tuple[str, Labelled]]:
    broad = {
        (row["principle"], row["claim"]): row["broad"].split()
        for row in read_table(OWN_DATA / "causes.tsv")
        if row["broad"] != NONE
    }

    def labelled(cause: CauseMotion, seen: Features) -> Labelled:
        name, hints, fits = cause.principle.id, {}, {}
        for order in ORDERS:
            champions = cause.is_champions(order)
            for point in cause.principle.claim(order).points:
                if not point.stance:
                    hints[use_of(f"{name}/{order}/{point.id}", champions)] = RUN
                    hints[use_of(f"{name}/{order}/{point.id}", not champions)] = 0.0
            for key in broad.get((name, order), ()):
                is_benefit = key.startswith(BROAD[0])
                fits[use_of(key, is_benefit)] = is_benefit == champions
        first_is_for = {name: cause.first_holder is Side.FOR}
        return Labelled(seen, {}, first_is_for, fits=fits, weight=WEIGHT, hints=hints)

    causes = list(cause_motions(library))
    inputs = features([cause.motion for cause in causes], embed)
    return [(c.motion.text, labelled(c, seen)) for c, seen in zip(causes, inputs, strict=True)]
