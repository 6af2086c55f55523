"""Cut a turn into passages of about a sentence, and set aside what the speaker does not assert."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

Voice = Literal["own", "conceded", "reported"]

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
_OPENING = r"(?:(?:and|but|so|now|well|ok|okay|yes|yeah|look|first|firstly|second|secondly)\W+)*"
_CONCEDES = re.compile(
    _OPENING + r"(?:(?:i|we)(?:\W?ll| will| do| can)? (?:concede|admit|grant|accept|agree)"
    r"|admittedly|granted|sure(?=,| [\w ]+ but)"
    r"|(?:it\W?s|it is|it may be) true|you\W?re right|you are right|fair (?:point|enough)"
    r"|(?:yes|true)(?=,))\b",
    re.I,
)
_ALTHOUGH = re.compile(
    _OPENING + r"(?:although|even though|even if|while|whilst|though)\b[^,]+,", re.I
)
_REPORTS = re.compile(
    _OPENING + r"(?:they|you|some|some people|people|critics|(?:my|our|the) opponents?|(?:the "
    r"|side )?(?:other side|opposition|proposition|opp|prop)|side government)"
    r"(?:\W?(?:re|ll|ve)| (?:may|might|will|would|could|also|just|often|have|has|are|is"
    r"|keep|going to|try to))*"
    r" (?:say|says|said|saying|argues?|argued|claims?|claimed|tells? (?:us|you|me)"
    r"|told (?:us|you)|talks? about|talked about)\b",
    re.I,
)
_TURNS = re.compile(
    r"\b(?:but|however|yet|(?:that|this|which|it)(?:\W?s| is) (?:\w+ly |just )?(?:false"
    r"|wrong|not true|untrue|nonsense|a myth))\b|;",
    re.I,
)


@dataclass(frozen=True)
class Passage:
    """Exact words of the turn."""

    text: str
    voice: Voice = "own"


def split_turn(turn: str) -> list[Passage]:
    ends = [stop.end() for stop in _STOP.finditer(turn)]
    said = (turn[start:end] for start, end in zip([0, *ends], [*ends, len(turn)], strict=True))
    passages = (
        Passage(_trim(piece), passage.voice)
        for sentence in said
        for passage in _by_voice(_trim(sentence))
        for piece in _shorten(passage.text)
    )
    return [passage for passage in passages if re.search(r"\w", passage.text)]


def _trim(text: str) -> str:
    body = _BODY.match(text)
    return (body[1] if body else "") or ""


def _by_voice(sentence: str) -> Iterator[Passage]:
    """In 'I concede X, but Y' and 'they say X; that is false', X is not the speaker's point."""
    if opening := _ALTHOUGH.match(sentence):
        yield Passage(opening[0], "reported")
        yield Passage(sentence[opening.end() :])
    elif opening := _CONCEDES.match(sentence) or _REPORTS.match(sentence):
        voice: Voice = "conceded" if opening.re is _CONCEDES else "reported"
        turn = _TURNS.search(sentence, opening.end())
        # With no punctuation, the aside cannot be allowed to swallow the whole speech.
        end = min(turn.start() if turn else len(sentence), len(next(_shorten(sentence))))
        yield Passage(sentence[:end], voice)
        yield Passage(sentence[end:])
    else:
        yield Passage(sentence)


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
