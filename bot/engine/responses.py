"""Which of the bot's points a turn takes up. In doubt, the user is taken to have answered."""

import re
from collections.abc import Iterator

import numpy as np

from bot.engine.exchange import Exchange
from bot.engine.hearing import Heard, Hearing
from bot.engine.records import Response
from models.cross_encoder import Act, plain

TAKEN_UP = 0.5  # cosine between a passage and anything said or foreseen on a point
JUST_MADE = 0.38  # the same for a point in the bot's latest reply
MOST_POINTS = 24


def responses(exchange: Exchange, hearing: Hearing) -> Iterator[Response]:
    flow, embed = exchange.flow, exchange.listener.embed
    said = [
        heard
        for heard in hearing.passages
        if heard.quotable and (heard.act is not Act.CHATTER or len(hearing.passages) == 1)
    ]
    keys = list(flow.advanced)[-MOST_POINTS:]
    if not said or not keys:
        return
    vectors = embed([heard.passage.text for heard in said])
    parts = [part for turn in flow.turns[flow.first_turn :] for part in turn.reply.parts]
    latest = (
        [part.key for part in flow.turns[-1].reply.parts if part.role == "argument"]
        if parts
        else []
    )
    for key in keys:
        texts = [part.text for part in parts if part.key == key]
        known = [embed(texts)] if texts else []
        if line := exchange.brief.lines.get(key):
            foreseen = [line.say(rebuttal.text) for rebuttal in line.point.rebuttals]
            known += [line.vectors, embed(foreseen)]
        if not known:
            continue
        nearness = (vectors @ np.concatenate(known).T).max(axis=1)
        best = said[int(nearness.argmax())]
        if nearness.max() >= (JUST_MADE if key in latest else TAKEN_UP):
            yield _response(key, best, said)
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
