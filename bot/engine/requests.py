"""Hear what the user asks of the debate itself: a motion, a side, a correction, an end."""

import re
from dataclasses import dataclass
from typing import Literal

from bot.engine.phrasebook import Phrasebook
from knowledge import english
from knowledge.terms import Side

LONGEST_REQUEST = 1000  # characters; a motion can be no longer

Command = Literal["close", "next", "undo"]
COMMANDS: tuple[Command, ...] = ("close", "next", "undo")


@dataclass(frozen=True)
class Request:
    motion: str | None = None  # empty when a new one is asked for and not given
    side: Side | None = None
    of_topic: bool = False  # the side is towards the topic: "I'm against them"
    switch: bool = False
    command: Command | None = None


def read_request(turn: str, phrasebook: Phrasebook) -> Request | None:
    """None unless the whole turn is a request, so that no argument is taken for one."""
    if len(turn) > LONGEST_REQUEST:
        return None
    say = phrasebook.commands
    text = re.sub(
        rf"^(?:{say['filler']}\b\W*)+|\W*\bplease\W*$", "", english.tidy(turn), flags=re.I
    )
    bare = " ".join(english.words(text)).replace("'", "")
    if re.fullmatch(say["switch"], bare):
        return Request(switch=True)
    if command := next((name for name in COMMANDS if re.fullmatch(say[name], bare)), None):
        return Request(command=command)
    named = split_side(text, phrasebook)
    if not named.motion:
        return Request(side=named.side, of_topic=named.of_topic) if named.side else None
    opening = re.match(rf"(?:{say['new motion']})\W*", named.motion, re.I)
    if opening:
        return Request(named.motion[opening.end() :], named.side, named.of_topic)
    return (
        named
        if re.match(say["fresh start"], text, re.I) and not is_argument(named.motion)
        else None
    )


def split_side(text: str, phrasebook: Phrasebook) -> Request:
    """'Let's do zoos, I'm against them' as a motion and a side."""
    say = phrasebook.commands
    stand = (
        rf"(?:(?P<for>{say['for']})|{say['against']})(?: side| the motion| (?P<topic>it|them"
        r"|that))?"
    )
    text = english.tidy(text)
    found = (
        re.fullmatch(rf"(?:{say['side']})?{stand}\W*", text, re.I)
        or re.search(rf"(?:^|\W+){say['side']}{stand}\W*$", text, re.I)
        or re.match(rf"{say['side']}{stand}[,.:;] ", text, re.I)
    )
    motion = text[: found.start()] + text[found.end() :] if found else text
    if not found and (
        found := re.fullmatch(rf"{say['side']}{stand} (?P<thing>[^,.;]+)\W*", text, re.I)
    ):
        if len(found["thing"].split()) > 6 or is_argument(text):
            return Request(text)
        return Request(found["thing"], Side.FOR if found["for"] else Side.AGAINST)
    motion = (
        re.sub(rf"^(?:{say['filler']}\W+)*(?:{say['proposal']})\W+", "", motion, flags=re.I)
        if not is_argument(motion)
        else motion
    )
    if not found:
        return Request(motion)
    return Request(motion, Side.FOR if found["for"] else Side.AGAINST, found["topic"] == "them")


def is_argument(text: str) -> bool:
    """Whether the text goes on to give a reason, as no motion does."""
    return (
        re.search(r"\b(?:because|since|so that)\b|[.?!] +\w+ \w+ \w+ \w+", text, re.I) is not None
    )
