"""Help for a user who is stuck, or who is building a first argument."""

import re
from typing import Literal

from pydantic import Field

from bot.engine import limits, planner
from bot.engine.brief import Brief
from bot.engine.flow import Flow
from bot.engine.listener import Listener
from bot.engine.phrasebook import Phrasebook
from bot.engine.records import Record
from knowledge import english
from knowledge.terms import Side
from models.cross_encoder import Act, plain

LEAST_WORDS = 4
WRONG_SIDE = 0.9
OFF_TOPIC = 0.1
SAME_THING = 0.9  # cosine

Piece = Literal["claim", "reason", "example", "impact"]
PIECES: tuple[Piece, ...] = ("claim", "reason", "example", "impact")


class Hint(Record):
    text: str
    model: str = Field(description="What might be said, for a user who is still stuck.")


class Draft(Record):
    claim: str = ""
    reason: str = ""
    example: str = ""
    impact: str = ""


class Fix(Record):
    piece: Piece | None = Field(description="The one to mend first; null when all four will do.")
    text: str
    stop: bool = Field(False, description="It is no advice, but an answer to danger or abuse.")


def hint(flow: Flow, brief: Brief, side: Side, phrasebook: Phrasebook) -> Hint:
    """How to answer the bot's latest point, or else a point of one's own."""
    say = phrasebook.advice
    answered = {response.key for turn in flow.turns for response in turn.responses}
    for line in planner.recent_lines(flow, brief)[-1:]:
        if line.key not in answered:
            rebuttal = line.point.rebuttals[0]
            text = say[f"hint {rebuttal.kind or 'deny'}"]
            label = line.point.label or line.point.claim
            return Hint(text=text.format(label=label), model=line.say(rebuttal.text))
    made = {point.key for point in flow.heard}
    for line in planner.case_of(brief, side):
        if line.key not in made and line.point.label:
            text = say["hint point"].format(label=line.point.label)
            return Hint(text=text, model=line.say(line.point.claim))
    return Hint(text=say["hint weigh"], model=say["hint weigh model"])


def check_draft(draft: Draft, brief: Brief, side: Side, listener: Listener) -> Fix:
    """The one thing to fix."""
    say, statement = listener.phrasebook.advice, brief.motion.statement
    said = {piece: english.tidy(getattr(draft, piece)) for piece in PIECES}
    for piece, text in said.items():
        limits.check_text(text, piece, limits.MOTION_CHARACTERS, needed=False)
    own = {piece: _without_starter(text, listener.phrasebook) for piece, text in said.items()}
    hearing = listener.hear(" ".join(f"{text.rstrip('.')}." for text in said.values()), statement)
    if hearing.doing(Act.DANGER) or hearing.abusive:
        phrase = "danger" if hearing.doing(Act.DANGER) else "abuse"
        return Fix(piece=None, stop=True, text=listener.phrasebook.say[phrase][0].format())
    (argued,) = listener.judge([(f"{said['claim']} {said['reason']}", statement)])
    vectors = dict(zip(PIECES, listener.embed(list(own.values())), strict=True))
    for place, piece in enumerate(PIECES):
        fault = None
        if len(english.words(own[piece])) < LEAST_WORDS - (piece == "claim"):
            fault = f"missing {piece}"
        elif any(vectors[piece] @ vectors[earlier] > SAME_THING for earlier in PIECES[:place]):
            fault = f"repeated {piece}"
        elif piece == "claim" and argued.bears < OFF_TOPIC:
            fault = "off topic"
        elif piece == "claim" and argued.on(side.other) > WRONG_SIDE:
            fault = "wrong side"
        if fault:
            return Fix(piece=piece, text=say[fault].format(yours=brief.reading.positions[side]))
    return Fix(piece=None, text=say["sound"])


def _without_starter(text: str, phrasebook: Phrasebook) -> str:
    return re.sub(phrasebook.answers["starter"], "", plain(text)).strip()
