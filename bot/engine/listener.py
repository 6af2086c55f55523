"""Listen: which points a turn makes, what they assert, and which of the bot's they attack."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from bot.engine import recognition
from bot.engine.brief import Brief
from bot.engine.ground_rules import rule_in
from bot.engine.hearing import Heard, Hearing, act_of
from bot.engine.lines import Line
from bot.engine.passages import MOST_WORDS, split_turn
from bot.engine.phrasebook import Phrasebook
from bot.engine.recognition import Candidate, Made
from bot.engine.records import GroundRule, Point, Relation
from bot.engine.stopwatch import timed
from knowledge import english
from knowledge.search import Embed
from knowledge.terms import Side
from models.assembly import Floats
from models.cross_encoder import Act, Judgement, logit, sigmoid
from models.extractor import Extracted

OTHER_SIDE = 0.98  # how sure the model must be that a point is not on its speaker's side
LEANS_AWAY = 0.9
LEAST_NEW_WORDS = {Act.ASSERTION: 3, Act.QUESTION: 2}  # beyond those of the motion
OFF_TOPIC = 0.05
ATTACKED = 0.8  # cosine between a point and a written rebuttal of the bot's point
DENIED = 0.75  # the same for the bot's point itself, in a sentence that denies something
DENIAL = re.compile(
    r"n['\u2019]?t\b(?<!ant)(?<!ent)(?<!int)(?<!unt)|\b(?:not|no|never|hardly|your)\b", re.I
)
PASSAGES_A_CLAIM = 3
LONGEST_CONCEPT = 200

Input = TypeVar("Input", bound=Hashable)
Output = TypeVar("Output")


@dataclass(frozen=True)
class Listener:
    embed: Embed
    judge: Callable[[Sequence[tuple[str, str]]], list[Judgement]]
    makes: recognition.Makes
    extract: Callable[[Sequence[str]], list[Extracted]]
    odds: recognition.Odds
    phrasebook: Phrasebook

    def attentive(self) -> "Listener":
        """A listener for one speech. Asked again as the speech grows, it reads only what is new."""
        makes = _remembering(self.makes)
        return Listener(
            self.embed,
            _remembering(self.judge),
            lambda pairs: np.array(makes(pairs), np.float32),
            _remembering(self.extract),
            self.odds,
            self.phrasebook,
        )

    def hear(self, text: str, statement: str = "") -> Hearing:
        return self.hear_all([text], statement)[0]

    @timed("hear")
    def hear_all(self, texts: Sequence[str], statement: str) -> list[Hearing]:
        split = [split_turn(text) for text in texts]
        said = [passage.text for passages in split for passage in passages]
        judged = iter(self.judge([(text, statement) for text in said]))
        return [
            Hearing(
                tuple(
                    Heard(p, j, act_of(p, j, self.phrasebook))
                    for p, j in zip(passages, judged, strict=False)
                )
            )
            for passages in split
        ]

    @timed("listen")
    def points(
        self, hearing: Hearing, brief: Brief, side: Side, advanced: Sequence[Line]
    ) -> list[Point]:
        """The turn's points, in order. `advanced` are the bot's own, which the user may attack."""
        own = [h for h in hearing.passages if h.passage.voice == "own" and h.quotable]
        rules = {h.passage.text: rule_in(h.passage.text, self.phrasebook) for h in own}
        spoken = [
            h
            for h in own
            if h.act in (Act.ARGUMENT, Act.ASSERTION, Act.QUESTION) or rules[h.passage.text]
        ]
        texts = [heard.passage.text for heard in spoken]
        vectors = self.embed(texts)
        made = self._lines_made(spoken, vectors, brief, side)
        theirs = recognition.shortlists(
            vectors, [x for x in brief.lines_of(side.other) if x.in_pack]
        )
        strays = [_strays(*heard, side) for heard in zip(spoken, made, theirs, strict=True)]
        made = recognition.surest([None if s else m for m, s in zip(made, strays, strict=True)])
        attacked = self._lines_attacked(texts, vectors, advanced)
        found = zip(spoken, strays, made, attacked, self.extract(texts), strict=True)
        points = (
            _point(h, side, stray, line, target, parts, rules[h.passage.text])
            for h, stray, line, target, parts in found
        )
        heard = [point for point in points if point]
        # Beside an argument of the speaker's own, the other side's is granted or quoted.
        return [point for point in heard if point.side is side] or heard

    def bearing(self, points: Sequence[Point], lines: Sequence[Line]) -> dict[str, float]:
        """How near each of the bot's lines comes to anything that the user has just argued."""
        if not points:
            return {}
        vectors = self.embed([point.quote for point in points])
        return {
            line.key: float(recognition.closeness(vectors, line.vectors).max()) for line in lines
        }

    def relations(self, text: str) -> list[Relation]:
        """The links that the text asserts in its own voice."""
        return [link for found in self.extract(_own_passages(text)) for link in _relations(found)]

    def mentions(self, text: str, claims: Sequence[str]) -> list[tuple[float, str]]:
        """For each claim, how likely the text is to make it, and the passage that comes nearest."""
        passages = _own_passages(text)
        if not passages or not claims:
            return [(0.0, "")] * len(claims)
        nearness = self.embed(claims) @ self.embed(passages).T
        nearest = np.argsort(-nearness)[:, :PASSAGES_A_CLAIM]
        pairs = [
            (passages[at], claim) for claim, row in zip(claims, nearest, strict=True) for at in row
        ]
        verdicts = logit(self.makes(pairs)).reshape(nearest.shape)
        scores = sigmoid(0.7 * verdicts + 4 * (np.take_along_axis(nearness, nearest, 1) - 0.45))
        return [
            (float(row.max()), passages[at[row.argmax()]])
            for row, at in zip(scores, nearest, strict=True)
        ]

    def _lines_made(
        self, spoken: Sequence[Heard], vectors: Floats, brief: Brief, side: Side
    ) -> list[Made | None]:
        texts, lines = [heard.passage.text for heard in spoken], brief.lines_of(side)
        made = recognition.lines_made(self.makes, self.odds, texts, vectors, lines)
        whole = [" ".join(texts)]
        if len(texts) > 1 and len(whole[0].split()) <= MOST_WORDS:
            (one,) = recognition.lines_made(self.makes, self.odds, whole, self.embed(whole), lines)
            made = recognition.as_one(made, vectors, one)
        known = {*english.key(brief.motion.statement).split(), *self.phrasebook.shop_talk}
        return [None if _is_empty(h, known) else m for h, m in zip(spoken, made, strict=True)]

    def _lines_attacked(
        self, texts: Sequence[str], vectors: Floats, advanced: Sequence[Line]
    ) -> list[str | None]:
        if not advanced:
            return [None] * len(texts)
        denies = np.array([bool(DENIAL.search(text)) for text in texts])
        margins = []
        for line in advanced:
            rebuttals = self.embed([line.say(rebuttal.text) for rebuttal in line.point.rebuttals])
            as_written = (vectors @ rebuttals.T).max(axis=1) - ATTACKED
            head_on = np.where(denies, (vectors @ line.vectors.T).max(axis=1) - DENIED, -1)
            margins.append(np.maximum(as_written, head_on))
        return [
            advanced[row.argmax()].key if row.max() >= 0 else None for row in np.stack(margins, 1)
        ]


def _remembering(
    model: Callable[[Sequence[Input]], Iterable[Output]],
) -> Callable[[Sequence[Input]], list[Output]]:
    known: dict[Input, Output] = {}

    def run(inputs: Sequence[Input]) -> list[Output]:
        new = [given for given in dict.fromkeys(inputs) if given not in known]
        known.update(zip(new, model(new), strict=True))
        return [known[given] for given in inputs]

    return run


def _strays(heard: Heard, made: Made | None, theirs: Sequence[Candidate], side: Side) -> bool:
    """Whether it argues for the other side. A pack's two cases are the better judge of that."""
    leaning = heard.judgement.on(side.other)
    if made and made.line.in_pack and theirs:
        return leaning > LEANS_AWAY and theirs[0].near > made.near
    return leaning > OTHER_SIDE


def _point(
    heard: Heard,
    side: Side,
    strays: bool,
    made: Made | None,
    attacks: str | None,
    parts: Extracted,
    rule: GroundRule | None,
) -> Point | None:
    quote, judgement = heard.passage.text, heard.judgement
    strays = strays and not rule
    point = Point(
        quote=quote,
        side=side,
        claim=english.tidy(quote),
        score=judgement.argues,
        about=_spoken_name(parts.name, quote),
        attacks=attacks,
        relations=() if heard.act is Act.QUESTION else _relations(parts),
        sets=rule,
    )
    made = None if rule and rule.kind != "counter-proposal" else made
    doubtful = rule or heard.act is Act.ASSERTION
    doubtful = doubtful or judgement.bears <= OFF_TOPIC
    if made and (not doubtful or (made.line.in_pack and made.score >= recognition.SURE)):
        line = made.line
        known = {"claim": line.say(line.point.claim), "principle": line.principle, "key": line.key}
        return point.model_copy(update={**known, "score": made.score})
    if rule or (heard.act is Act.ARGUMENT and judgement.bears > OFF_TOPIC):
        return point.model_copy(update={"side": side.other, "attacks": None}) if strays else point
    return None


def _is_empty(heard: Heard, known: set[str]) -> bool:
    """'Zoos are bad' and 'What is your next argument?' make no point, however near they lie."""
    new = set(english.key(heard.passage.text).split()) - known - english.FUNCTION_WORDS
    return len(new) < LEAST_NEW_WORDS.get(heard.act, 1)


def _spoken_name(name: str | None, quote: str) -> str | None:
    """The user's words as they read in mid-sentence, where they name something."""
    said = english.words(name or "")
    if not name or not said or len(name) > LONGEST_CONCEPT or said[-1] in english.FUNCTION_WORDS:
        return None
    if not english.PRONOUNS.union(("my", "our", "your")).isdisjoint(said):
        return None
    return english.in_mid_sentence(name, quote)


def _relations(found: Extracted) -> tuple[Relation, ...]:
    short = (
        link for link in found.links if max(len(link.source), len(link.target)) <= LONGEST_CONCEPT
    )
    return tuple(Relation(source=link.source, sign=link.sign, target=link.target) for link in short)


def _own_passages(text: str) -> list[str]:
    return [passage.text for passage in split_turn(text) if passage.voice == "own"]
