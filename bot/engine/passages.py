"""Cut a turn into passages of about a sentence, and set aside what the speaker does not assert."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from bot.engine.asides import Voice, voices

MOST_WORDS = 48  # with a motion beside it, this stays inside the models' window
LEAST_WORDS = 14  # a run-on is not cut into anything shorter
MOST_CHARACTERS = 400  # for text with no spaces

_STOP = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\b[MD]r)(?<!\bMrs)(?<!\b[A-Z]\.[A-Z])"
    r"[.?!]+[\"'\u201d\u2019)]*(?=\s|$)|(?<=[a-z]{3})[.?!](?=[A-Z][a-z])"
    r"|\n\s*\n|\n(?=\s*(?:[-*\u2022\u2013]|\d+[.)]|[A-Z]))|\u2022"
)
_BODY = re.compile(
    r"(?:[\s\ufeff*\u2022\u2013,;:-]|\d+[.)](?=\s|$))*(.*[^\s\u2022,;:])?", re.DOTALL
)
# Where to cut a run-on, best first.
_JOINTS = (
    re.compile(
        r"(?<=;)\s|\s(?=(?:and )?(?:first|second|third|final)(?:ly| of all)\b|(?:moreover"
        r"|furthermore|additionally|also|but|however|we (?:think|say|believe))\b)",
        re.I,
    ),
    re.compile(
        r"\s(?=(?:and (?:so|that|then|we|they|it|if|the)|so|because|which|if|when)\b)", re.I
    ),
    re.compile(r"(?<=,)\s|\s(?=and\b)", re.I),
    re.compile(r"\s"),
)


@dataclass(frozen=True)
class Passage:
    """Exact words of the turn."""

    text: str
    voice: Voice = "own"


def split_turn(turn: str) -> list[Passage]:
    ends = [stop.end() for stop in _STOP.finditer(turn)]
    said = (_trim(turn[start:end]) for start, end in pairwise([0, *ends, len(turn)]))
    passages = (
        # With no punctuation, an aside cannot be allowed to swallow the whole speech.
        Passage(_trim(piece), "own" if place else voice)
        for sentence, following in pairwise([*filter(None, said), ""])
        for clause, voice in voices(sentence, following)
        for place, piece in enumerate(_shorten(_trim(clause)))
    )
    return [passage for passage in passages if re.search(r"\w", passage.text)]


def _trim(text: str) -> str:
    body = _BODY.match(text)
    return (body[1] if body else "") or ""


def _shorten(text: str) -> Iterator[str]:
    starts = [word.start() for word in re.finditer(r"\S+", text)]
    at, done = 0, 0
    while len(starts) - at > MOST_WORDS or len(text) - done > MOST_CHARACTERS:
        latest = min(starts[min(at + MOST_WORDS, len(starts) - 1)], done + MOST_CHARACTERS)
        earliest = starts[min(at + LEAST_WORDS, len(starts) - 1)]
        joints = (joint.search(text, max(earliest, done + 1), latest) for joint in _JOINTS)
        cut = next((joint.start() for joint in joints if joint), done + MOST_CHARACTERS)
        yield text[done:cut]
        done = cut
        while at < len(starts) and starts[at] < done:
            at += 1
    yield text[done:]
