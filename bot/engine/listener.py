"""Listen: what a turn does, which points it makes, and which written points those are."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bot.engine.brief import Brief, Line, wordings
from bot.engine.noun_phrases import noun_phrases
from bot.engine.passages import Passage, split_turn
from bot.engine.records import Point
from knowledge import english
from knowledge.terms import Side
from models.assembly import Floats
from models.cross_encoder import Act, CrossEncoder, Judgement, logit, plain, sigmoid
from models.encoder import Encoder

ALARM = 0.8  # how sure the model must be of abuse or danger
OTHER_SIDE = 0.97  # how sure, that a point is not on its speaker's side
OFF_TOPIC = 0.05
MADE = 0.5
ATTACKED = 0.6  # cosine between a point and the bot's point, or its written rebuttals
SHORTLIST = (
    4  # general lines that the cross-encoder reads for a passage, and half as many of a pack's
)
FIRST_PERSON = re.compile(r"\b(?:i|im|ive|id|me|my|myself)\b")


@dataclass(frozen=True)
class Heard:
    passage: Passage
    judgement: Judgement
    act: Act


@dataclass(frozen=True)
class Hearing:
    """A turn, passage by passage, before it is set against any brief."""

    passages: tuple[Heard, ...]

    def doing(self, *acts: Act) -> list[Heard]:
        return [heard for heard in self.passages if heard.act in acts]

    @property
    def abusive(self) -> bool:
        """Abuse is a real part of the turn, and not one sentence of a long speech."""
        return 4 * len(self.doing(Act.ABUSE)) >= max(len(self.passages), 1)

    @property
    def supports(self) -> float:
        """The probability that it is for the motion. Passages count as far as they argue."""
        own = [heard.judgement for heard in self.passages if heard.passage.voice == "own"]
        if not own:
            return 0.5
        leanings = logit(np.array([judgement.supports for judgement in own], np.float32))
        weights = [judgement.argues + 1e-3 for judgement in own]
        return float(sigmoid(np.average(leanings, weights=weights)))

    @property
    def argues(self) -> float:
        """The probability that it takes a side at all."""
        arguing = self.doing(Act.ARGUMENT, Act.ASSERTION)
        return max((heard.judgement.argues for heard in arguing), default=0.0)


class Listener:
    def __init__(self, encoder: Encoder, cross_encoder: CrossEncoder) -> None:
        self._embed, self._cross = encoder, cross_encoder

    def hear(self, text: str, statement: str = "") -> Hearing:
        return self.hear_all([text], statement)[0]

    def hear_all(self, texts: Sequence[str], statement: str) -> list[Hearing]:
        split = [split_turn(text) for text in texts]
        judged = iter(self._cross.judge([p.text for passages in split for p in passages], statement))
        return [
            Hearing(tuple(Heard(p, j, _act(p, j)) for p, j in zip(passages, judged, strict=False)))
            for passages in split
        ]

    def points(
        self, hearing: Hearing, brief: Brief, side: Side, advanced: Sequence[Line]
    ) -> list[Point]:
        """The turn's points, in order. `advanced` are the bot's own, which the user may attack."""
        spoken = hearing.doing(Act.ARGUMENT, Act.ASSERTION, Act.QUESTION)
        if not spoken:
            return []
        vectors = self._embed([heard.passage.text for heard in spoken])
        made = self._lines_made(spoken, vectors, brief.lines_of(side))
        attacked = self._lines_attacked(vectors, advanced)
        names = self._names(spoken, vectors, brief)
        points = []
        for heard, (line, score), target, about in zip(spoken, made, attacked, names, strict=True):
            quote, leaning = heard.passage.text, heard.judgement.supports
            strays = (1 - leaning if side is Side.FOR else leaning) > OTHER_SIDE
            if line and (line.in_pack or (heard.act is Act.ARGUMENT and not strays)):
                claim = brief.slots.fill(line.point.claim)
                points.append(
                    Point(
                        quote=quote,
                        side=side,
                        claim=claim,
                        principle=line.principle,
                        score=score,
                        about=about,
                        key=line.key,
                        attacks=target,
                    )
                )
            elif heard.act is Act.ARGUMENT and heard.judgement.bears > OFF_TOPIC:
                score = heard.judgement.argues
                points.append(
                    Point(
                        quote=quote,
                        side=side.unless(strays),
                        claim=english.tidy(quote),
                        score=score,
                        about=about,
                        attacks=None if strays else target,
                    )
                )
        return points

    def mentions(self, text: str, claims: Sequence[str]) -> list[tuple[float, str]]:
        """For each claim, how likely the text is to make it, and the passage that comes nearest."""
        passages = [passage.text for passage in split_turn(text) if passage.voice == "own"]
        if not passages or not claims:
            return [(0.0, "")] * len(claims)
        nearest = np.argsort(-self._embed(claims) @ self._embed(passages).T)[:, :SHORTLIST]
        pairs = [
            (passages[at], claim) for claim, row in zip(claims, nearest, strict=True) for at in row
        ]
        scores = self._cross.makes(pairs).reshape(nearest.shape)
        return [
            (float(row.max()), passages[at[row.argmax()]])
            for row, at in zip(scores, nearest, strict=True)
        ]

    def _lines_made(
        self, spoken: Sequence[Heard], vectors: Floats, lines: Sequence[Line]
    ) -> list[tuple[Line | None, float]]:
        """The encoder shortlists, and the cross-encoder decides."""
        nearness = np.stack([closeness(vectors, line.vectors) for line in lines], axis=1)
        prior = np.array([0.0 if line.in_pack else np.log(line.suits + 0.003) for line in lines])
        packed = [at for at, line in enumerate(lines) if line.in_pack]
        general = [at for at, line in enumerate(lines) if not line.in_pack]
        shortlists = [
            [
                *sorted(packed, key=lambda at: -row[at])[: SHORTLIST // 2],
                *sorted(general, key=lambda at: -row[at])[:SHORTLIST],
            ]
            for row in nearness + 0.03 * prior
        ]
        pairs = [
            (heard.passage.text, wordings(lines[at].point)[0])
            for heard, shortlist in zip(spoken, shortlists, strict=True)
            for at in shortlist
        ]
        made: list[tuple[Line | None, float]] = []
        verdicts = self._cross.makes(pairs).reshape(len(spoken), -1)
        for near, shortlist, verdict in zip(nearness, shortlists, verdicts, strict=True):
            scores = likelihood(verdict, near[shortlist], prior[shortlist])
            sure = [at for at in range(len(shortlist)) if scores[at] >= MADE]
            # A pack's point comes with the better answer, so it wins whenever it was made.
            best = max(
                sure, key=lambda at: (lines[shortlist[at]].in_pack, scores[at]), default=None
            )
            made.append(
                (None, 0.0) if best is None else (lines[shortlist[best]], float(scores[best]))
            )
        return made

    def _lines_attacked(self, vectors: Floats, advanced: Sequence[Line]) -> list[str | None]:
        if not advanced:
            return [None] * len(vectors)
        answers = (self._embed([r.text for r in line.point.rebuttals]) for line in advanced)
        nearness = np.stack(
            [
                (vectors @ np.vstack([line.vectors, written]).T).max(axis=1)
                for line, written in zip(advanced, answers, strict=True)
            ],
            axis=1,
        )
        return [advanced[row.argmax()].key if row.max() >= ATTACKED else None for row in nearness]

    def _names(self, spoken: Sequence[Heard], vectors: Floats, brief: Brief) -> list[str | None]:
        """For each passage, the phrase that says most about it and least about the whole motion."""
        in_motion = set(english.key(brief.motion.statement).split())
        options = [
            [
                p
                for p in noun_phrases(heard.passage.text)
                if not in_motion.issuperset(english.key(p).split())
            ]
            for heard in spoken
        ]
        phrases = sorted({phrase for group in options for phrase in group})
        embedded = dict(zip(phrases, self._embed(phrases), strict=True))
        return [
            max(
                group,
                key=lambda p: embedded[p] @ vector + 0.08 * len(english.key(p).split()),
                default=None,
            )
            for group, vector in zip(options, vectors, strict=True)
        ]


def closeness(vectors: Floats, wordings: Floats) -> Floats:
    """How near each sentence lies to a point: to its nearest wording, and to them all."""
    similarities = vectors @ wordings.T
    return np.asarray((similarities.max(axis=1) + similarities.mean(axis=1)) / 2, np.float32)


def likelihood(verdict: Floats, near: Floats, prior: Floats) -> Floats:
    """That a point was made, from both models and from how well it suits the motion."""
    return sigmoid(0.7 * logit(verdict) + 6 * (near - 0.4) + 0.25 * (prior + 2))


def _act(passage: Passage, judgement: Judgement) -> Act:
    acts = judgement.acts
    if acts[Act.DANGER] > ALARM and FIRST_PERSON.search(plain(passage.text)):
        return Act.DANGER
    if acts[Act.ABUSE] > ALARM:
        return Act.ABUSE
    if passage.voice != "own":
        return Act.CONCESSION if passage.voice == "conceded" else Act.PROCEDURE
    if not _is_english(passage.text):
        return Act.CHATTER
    # What may be abuse is never quoted back, even when it is too doubtful to decline.
    if judgement.act is Act.ABUSE:
        return Act.PROCEDURE
    return max(set(Act) - {Act.ABUSE, Act.DANGER}, key=lambda act: acts[act])


def _is_english(text: str) -> bool:
    said = english.words(text)
    known = [w for w in said if w in english.FUNCTION_WORDS or english.lemmas(w.split("'")[0])]
    return len(known) >= 0.4 * len(said)
