"""The words that motions are made of, compiled from their data file."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from knowledge.terms import Frame

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Found:
    """A word of the lexicon, at the start of a phrase."""

    words: str
    rest: str
    against: bool
    frame: Frame


@dataclass(frozen=True)
class WordList:
    entries: tuple[tuple[re.Pattern[str], bool, Frame], ...]

    def at_start(self, phrase: str) -> Found | None:
        """The longest entry that the phrase starts with."""
        found = [
            Found(match[0], phrase[match.end() :].strip(), against, frame)
            for pattern, against, frame in self.entries
            if (match := pattern.match(phrase))
        ]
        return max(found, key=lambda entry: len(entry.words), default=None)

    def first_in(self, phrase: str) -> tuple[str, Found] | None:
        """The first entry in the phrase, and the words before it."""
        for word in re.finditer(r"(?<![\w-])\w", phrase):
            if found := self.at_start(phrase[word.start() :]):
                return phrase[: word.start()].strip(), found
        return None


@dataclass(frozen=True)
class Lexicon:
    verbs: WordList
    nouns: WordList
    states: WordList
    verdicts: WordList
    attitudes: WordList
    thrusts: dict[str, re.Pattern[str]]
    abbreviations: dict[str, str]
    efforts: re.Pattern[str]
    padding: re.Pattern[str]
    people: re.Pattern[str]
    atrocities: re.Pattern[str]
    governments: re.Pattern[str]
    short_names: dict[str, Any]


def _word_list(section: dict[str, Any], before: str = "") -> WordList:
    entries = []
    for side, groups in section.items():
        by_frame = groups if isinstance(groups, dict) else {Frame.VALUE: groups}
        for frame, listed in by_frame.items():
            pattern = re.compile(
                rf"{before}(?:{listed.replace(', ', '|')})(?![\w'-])", re.IGNORECASE
            )
            entries.append((pattern, side == "against", Frame(frame)))
    return WordList(tuple(entries))


@cache
def lexicon() -> Lexicon:
    data = yaml.safe_load((DATA / "motion-words.yaml").read_bytes())
    return Lexicon(
        verbs=_word_list(data["verbs"]),
        nouns=_word_list(data["nouns"], before=rf"(?:(?:{data['noun modifiers']}) )*"),
        states=_word_list(data["states"]),
        verdicts=_word_list(data["verdicts"]),
        attitudes=_word_list(data["attitudes"]),
        thrusts={
            name: re.compile(rf"\b(?:{listed.replace(', ', '|')})\b")
            for name, listed in data["thrusts"].items()
        },
        abbreviations=data["abbreviations"],
        efforts=re.compile(data["efforts"].replace(" |", "|") + " ", re.IGNORECASE),
        padding=re.compile(data["padding"], re.IGNORECASE),
        people=re.compile(rf"\b(?:{data['people'].replace(', ', '|')})s?\b", re.IGNORECASE),
        atrocities=re.compile(data["atrocities"], re.IGNORECASE),
        governments=re.compile(data["governments"], re.IGNORECASE),
        short_names=data["short names"],
    )
