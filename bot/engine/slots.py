"""What a motion's subject and topic are called inside a sentence."""

import re
from dataclasses import dataclass, replace

from bot.engine.lexicon import lexicon
from bot.engine.motion import Motion
from knowledge import english
from knowledge.paths import Path
from knowledge.terms import Frame, Side

SLOT = re.compile(r"\[(SUBJECT|TOPIC|BAN)\]")
MOST_WORDS = 8  # a longer name buries the sentence that it starts
CUT_BEFORE = (
    "in",
    "during",
    "when",
    "where",
    "if",
    "by",
    "through",
    "within",
    "until",
    "unless",
    "after",
)
CUTS_SENSE = re.compile(r"\b(?:only|except|who|that|which|than|not|to|from)\b")
CLAUSE_WORDS = english.AUXILIARIES | english.PRONOUNS | (english.LINKS - {"and", "or"})


@dataclass(frozen=True)
class Name:
    words: str
    champion: Side  # who speaks up for the thing so named


@dataclass(frozen=True)
class Slots:
    names: dict[str, Name]

    @property
    def subject(self) -> str:
        return self.names["SUBJECT"].words

    def fill(self, text: str) -> str:
        def name(slot: re.Match[str]) -> str:
            opens = not slot.start() or text[slot.start() - 2] in ".?!"
            words = self.names[slot[1]].words
            return english.upper_first(words) if opens else words

        return SLOT.sub(name, text)

    def fill_path(self, path: Path) -> tuple[Path, Side]:
        """A path that starts at a slot, and the side that speaks up for that start."""
        first, *rest = path.edges
        start = self.names[first.source.strip("[]")]
        verb = english.agreeing(first.verb, start.words)
        because = SLOT.sub(lambda slot: self.names[slot[1]].words, path.because)
        return Path((replace(first, source=start.words, verb=verb), *rest), because), start.champion


def slots_for(motion: Motion) -> Slots:
    issue, short = motion.issue, lexicon().short_names
    speakable = _is_speakable(issue.topic)
    subject = _shortened(issue.subject)
    if issue.frame is Frame.FACT or not _is_speakable(subject):
        named = (
            name for words, name in short["by words"].items() if re.match(words, subject, re.I)
        )
        fallback = short["by frame"][issue.frame]
        subject = fallback if issue.frame is Frame.FACT else next(named, fallback)
    ban = f"{short['named ban']} {issue.topic}" if speakable else short["ban"]
    return Slots(
        {
            "SUBJECT": Name(subject, issue.champion),
            "TOPIC": Name(issue.topic if speakable else short["topic"], issue.topic_side),
            "BAN": Name(ban, issue.topic_side.other),
        }
    )


def _shortened(subject: str) -> str:
    """A long deed by its start, as debaters speak of it: 'setting quotas for immigrants'."""
    said = subject.split()
    if _is_speakable(subject) or not english.is_gerund(said[0]) or CUTS_SENSE.search(subject):
        return subject
    starts = (
        " ".join(said[:at]).rstrip(",")
        for at in range(len(said) - 1, 1, -1)
        if said[at] in CUT_BEFORE
    )
    whole = (start for start in starts if english.words(start)[-1] not in english.FUNCTION_WORDS)
    return next(
        (start for start in whole if _is_speakable(start) and len(start.split()) > 2), subject
    )


def _is_speakable(phrase: str) -> bool:
    """Whether the phrase can start a sentence and leave it easy to follow."""
    said = english.words(phrase)
    plain = re.fullmatch(r"[^\W_]+(?:['. -]+[^\W_]+)*", phrase) is not None
    return plain and len(said) <= MOST_WORDS and not CLAUSE_WORDS.intersection(said)
