"""Recognise written points in a sentence. The encoder shortlists, and the cross-encoder decides."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from bot.engine.lines import Line, wordings
from models.assembly import Floats
from models.cross_encoder import logit, sigmoid

ODDS_FILE = "recognition.json"
SHORTLIST = 3  # of a pack's lines, and as many general ones
# How likely a match must be, in a pack and outside one. A near miss in a pack is still an answer
# about the topic; a general one is not.
MADE = {True: 0.22, False: 0.42}
ALSO_MADE = {True: 0.55, False: 0.65}  # for a point that is not the surest of its turn
BEST_VERDICT = 2.0  # a line that would fail even with this logit is not worth reading
SURE = 0.65  # enough to outweigh signs that a sentence is doing something else

VERY_SURE = 0.9

Makes = Callable[[Sequence[tuple[str, str]]], Floats]


@dataclass(frozen=True)
class Candidate:
    line: Line
    near: float
    lead: float  # how much nearer it is than the best of its rivals

    def evidence(self, verdict: float) -> tuple[float, ...]:
        """`verdict` is the cross-encoder's logit."""
        return verdict, self.near, self.lead, _prior(self.line), 1


@dataclass(frozen=True)
class Odds:
    """Logistic regressions on a candidate's evidence, for whether its rebuttal would answer."""

    in_pack: Sequence[float]
    general: Sequence[float]

    def of(self, candidate: Candidate, verdict: float) -> float:
        weights = self.in_pack if candidate.line.in_pack else self.general
        return float(sigmoid(np.dot(weights, candidate.evidence(verdict))))


@dataclass(frozen=True)
class Made:
    line: Line
    near: float
    score: float


def load_odds(weights: Path) -> Odds:
    return Odds(**json.loads((weights / ODDS_FILE).read_bytes()))


def closeness(vectors: Floats, wordings: Floats) -> Floats:
    """How near each sentence lies to a point: to its nearest wording, and to their centre."""
    similarities = vectors @ wordings.T
    central = similarities.mean(axis=1) / np.linalg.norm(wordings.mean(axis=0))
    return np.asarray((similarities.max(axis=1) + 2 * central) / 3, np.float32)


def shortlists(vectors: Floats, lines: Sequence[Line]) -> list[list[Candidate]]:
    """For each sentence, the few of these lines that it is most likely to make."""
    if not lines:
        return [[] for _ in vectors]
    nearness = np.stack([closeness(vectors, line.vectors) for line in lines], axis=1)
    merits = nearness + 0.04 * np.array([_prior(line) for line in lines])
    return [
        [Candidate(lines[at], float(near[at]), _lead(merit, at, best)) for at in best]
        for near, merit in zip(nearness, merits, strict=True)
        for best in [np.argsort(-merit, kind="stable")[:SHORTLIST].tolist()]
    ]


def verdicts(makes: Makes, pairs: Sequence[tuple[str, Candidate]]) -> Floats:
    return logit(makes([(sentence, wordings(found.line.point)[0]) for sentence, found in pairs]))


def lines_made(
    makes: Makes, odds: Odds, sentences: Sequence[str], vectors: Floats, lines: Sequence[Line]
) -> list[Made | None]:
    """A pack's point comes with the better answer, so general ones are tried only after it."""
    made: dict[int, Made] = {}
    for in_pack in (True, False):
        left = [at for at in range(len(sentences)) if at not in made]
        lists = shortlists(vectors[left], [line for line in lines if line.in_pack == in_pack])
        hopefuls = [
            (at, found)
            for at, shortlist in zip(left, lists, strict=True)
            for found in shortlist
            if odds.of(found, BEST_VERDICT) >= MADE[in_pack]
        ]
        judged = verdicts(makes, [(sentences[at], found) for at, found in hopefuls])
        for (at, found), verdict in zip(hopefuls, judged, strict=True):
            score = odds.of(found, verdict)
            if score >= (made[at].score if at in made else MADE[in_pack]):
                made[at] = Made(found.line, found.near, score)
    return [made.get(at) for at in range(len(sentences))]


def surest(made: Sequence[Made | None]) -> list[Made | None]:
    """The turn's best match, and any others that are likely in their own right."""
    best = max((found.score for found in made if found), default=0.0)
    return [m if m and m.score >= min(best, ALSO_MADE[m.line.in_pack]) else None for m in made]


def as_one(made: Sequence[Made | None], vectors: Floats, whole: Made | None) -> list[Made | None]:
    """A few sentences often make one point between them. It goes to the one that lies nearest."""
    if whole is None or any(m and m.score > max(whole.score, VERY_SURE) for m in made):
        return list(made)
    nearest = int(closeness(vectors, whole.line.vectors).argmax())
    return [
        whole if at == nearest else found if found and found.score >= VERY_SURE else None
        for at, found in enumerate(made)
    ]


def _prior(line: Line) -> float:
    return float(np.log(line.suits + 0.002))


def _lead(merits: Floats, at: int, shortlist: Sequence[int]) -> float:
    return float(
        merits[at] - max((merits[other] for other in shortlist if other != at), default=merits[at])
    )
