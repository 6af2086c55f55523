"""Recognise written points in a sentence. The encoder shortlists, and the cross-encoder decides."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from bot.engine.lines import Line, wordings
from models.assembly import Floats
from models.cross_encoder import logit, sigmoid

SHORTLIST = 3  # of a pack's lines, and as many general ones
# How likely a match must be, in a pack and outside one. A near miss in a pack is still an answer
# about the topic; a general one is not.
MADE = {True: 0.22, False: 0.42}
ALSO_MADE = {True: 0.45, False: 0.65}  # for a point that is not the surest of its turn
BEST_VERDICT = 2.0  # a line that would fail even with this logit is not worth reading
SURE = 0.65  # enough to outweigh signs that a sentence is doing something else

Makes = Callable[[Sequence[tuple[str, str]]], Floats]


@dataclass(frozen=True)
class Candidate:
    line: Line
    verdict: float  # the cross-encoder's logit
    near: float
    lead: float  # how much nearer it is than the best of its rivals

    @property
    def score(self) -> float:
        """That the point was made, from both models and from how well it suits the motion."""
        weights = IN_PACK if self.line.in_pack else GENERAL
        evidence = (self.verdict, self.near, self.lead, _prior(self.line), 1)
        return float(sigmoid(np.dot(weights, evidence)))


# Logistic regressions on that evidence; docs/models.md says on what.
IN_PACK = (0.73, 2.95, 13.5, 0.0, -2.29)
GENERAL = (0.51, 7.21, 2.61, 0.3, -3.46)


def closeness(vectors: Floats, wordings: Floats) -> Floats:
    """How near each sentence lies to a point: to its nearest wording, and to them all."""
    similarities = vectors @ wordings.T
    return np.asarray((similarities.max(axis=1) + similarities.mean(axis=1)) / 2, np.float32)


def candidates(
    makes: Makes, sentences: Sequence[str], vectors: Floats, lines: Sequence[Line]
) -> list[list[Candidate]]:
    """For each sentence, the few of these lines that it is most likely to make."""
    if not lines or not sentences:
        return [[] for _ in sentences]
    nearness = np.stack([closeness(vectors, line.vectors) for line in lines], axis=1)
    merits = nearness + 0.04 * np.array([_prior(line) for line in lines])
    shortlists = np.argsort(-merits, kind="stable")[:, :SHORTLIST]
    hopefuls = [
        (
            row,
            Candidate(
                lines[at], BEST_VERDICT, float(nearness[row, at]), _lead(merits[row], at, shortlist)
            ),
        )
        for row, shortlist in enumerate(shortlists)
        for at in shortlist
    ]
    hopefuls = [(row, c) for row, c in hopefuls if c.score >= MADE[c.line.in_pack]]
    pairs = [(sentences[row], wordings(c.line.point)[0]) for row, c in hopefuls]
    found: list[list[Candidate]] = [[] for _ in sentences]
    for (row, candidate), verdict in zip(hopefuls, logit(makes(pairs)), strict=True):
        found[row].append(replace(candidate, verdict=float(verdict)))
    return found


def lines_made(
    makes: Makes, sentences: Sequence[str], vectors: Floats, lines: Sequence[Line]
) -> list[Candidate | None]:
    """A pack's point comes with the better answer, so general ones are tried only after it."""
    made: list[Candidate | None] = [None] * len(sentences)
    for in_pack in (True, False):
        left = [at for at, found in enumerate(made) if found is None]
        group = [line for line in lines if line.in_pack == in_pack]
        lists = candidates(makes, [sentences[at] for at in left], vectors[left], group)
        for at, found in zip(left, lists, strict=True):
            made[at] = max(
                (c for c in found if c.score >= MADE[in_pack]), key=lambda c: c.score, default=None
            )
    best = max((found.score for found in made if found), default=0.0)
    return [c if c and c.score >= min(best, ALSO_MADE[c.line.in_pack]) else None for c in made]


def _prior(line: Line) -> float:
    return float(np.log(line.suits + 0.002))


def _lead(merits: Floats, at: int, shortlist: Sequence[int]) -> float:
    return float(
        merits[at] - max((merits[other] for other in shortlist if other != at), default=merits[at])
    )
