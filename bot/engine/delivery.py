"""How a speech was delivered, and how long words take to say."""

import re
from collections import Counter
from itertools import pairwise

from bot.engine.records import Delivery, Timing
from knowledge import english

CHARACTERS_A_SECOND = 14.8  # the bot's voice, breaths included: about 165 words a minute
PAUSE = 2.0  # seconds


def seconds_to_say(text: str) -> float:
    return (len(text) + 1) / CHARACTERS_A_SECOND


def measure(text: str, timing: Timing, allowed: float | None, fillers: str) -> Delivery:
    """`fillers` is the pattern of one."""
    speaking, words = timing.speaking, len(english.words(text))
    gaps = [start - end for (_, end), (start, _) in pairwise(speaking)]
    length = speaking[-1][1] - speaking[0][0] if speaking else 0
    return Delivery(
        seconds=round(timing.seconds, 1),
        allowed=allowed,
        words=words,
        pace=round(60 * words / length) if length else 0,
        fillers=Counter(re.findall(fillers, text.lower())),
        pauses=sum(gap >= PAUSE for gap in gaps),
        longest_pause=round(max(gaps, default=0), 1),
    )


def on_the_clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))
