"""Which of the bot's points a turn takes up. In doubt, the user is taken to have answered."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from bot.engine.exchange import Exchange
from bot.engine.hearing import Heard, Hearing
from bot.engine.records import Response
from models.assembly import Floats
from models.cross_encoder import Act, plain

# How near a passage must lie to what was said or foreseen on a point, once the motion's own words
# and its nearness to the user's last exchange are discounted.
JUST_MADE = 0.25  # for a point in the bot's latest reply
TAKEN_UP = 0.33
OWN_POINT = 0.3  # the weight of that discount
MOST_POINTS = 24


def responses(exchange: Exchange, hearing: Hearing) -> Iterator[Response]:
    flow, brief = exchange.flow, exchange.brief
    said = [
        heard
        for heard in hearing.passages
        if heard.quotable and (heard.act is not Act.CHATTER or len(hearing.passages) == 1)
    ]
    keys, turns = list(flow.advanced)[-MOST_POINTS:], flow.turns[flow.first_turn :]
    if not said or not keys or not turns:
        return
    (topic,) = exchange.listener.embed([brief.motion.statement])

    def embed(texts: Sequence[str]) -> Floats:
        return beyond_topic(exchange.listener.embed(texts))

    def beyond_topic(vectors: Floats) -> Floats:
        vectors = vectors - np.outer(vectors @ topic, topic)
        return np.asarray(vectors / (np.linalg.norm(vectors, axis=1)[:, None] + 1e-6), np.float32)

    vectors, last = embed([heard.passage.text for heard in said]), turns[-1]
    rebuttals = [part.text for part in last.reply.parts if part.role == "rebuttal"]
    own = (vectors @ embed([last.transcript, *rebuttals]).T).max(axis=1)
    latest = [part.key for part in last.reply.parts if part.role == "argument"]
    for key in keys:
        texts = [part.text for turn in turns for part in turn.reply.parts if part.key == key]
        line = brief.lines.get(key)
        texts += [line.say(rebuttal.text) for rebuttal in line.point.rebuttals] if line else []
        known = [embed(texts or [key]), *([beyond_topic(line.vectors)] if line else [])]
        similarities = vectors @ np.concatenate(known).T
        nearness = (similarities.max(axis=1) + similarities.mean(axis=1)) / 2 - OWN_POINT * own
        if nearness.max() >= (JUST_MADE if key in latest else TAKEN_UP):
            yield _response(key, said[int(nearness.argmax())], said)
        elif key in latest[-1:] and _points_back(exchange, said[0]):
            yield _response(key, said[0], said)


def unreasoned(hearing: Hearing) -> Iterator[str]:
    """Bare claims, with no argument just before or after them."""
    acts = [heard.act for heard in hearing.passages]
    for at, heard in enumerate(hearing.passages):
        alone = Act.ARGUMENT not in acts[max(0, at - 1) : at + 3]
        if heard.act is Act.ASSERTION and heard.quotable and alone and heard.judgement.bears > 0.5:
            yield heard.passage.text


def _points_back(exchange: Exchange, first: Heard) -> bool:
    """'No, that isn't so' names nothing, and answers what was said last."""
    pattern = exchange.voice.phrasebook.answers["back"]
    return first.act is Act.CONCESSION or bool(re.match(pattern, plain(first.passage.text)))


def _response(key: str, heard: Heard, said: list[Heard]) -> Response:
    """'I grant that, but...' is an answer, and no surrender."""
    following = said[said.index(heard) + 1 :][:1]
    if heard.act is Act.CONCESSION and not following:
        return Response(key=key, quote=heard.passage.text, concedes=True)
    answer = following[0] if following and heard.passage.voice != "own" else heard
    return Response(key=key, quote=answer.passage.text)
