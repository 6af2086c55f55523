"""The bot's own turns of phrase, and the patterns of what users say about the debate."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from bot.engine.lexicon import DATA
from bot.engine.motion import Motion
from knowledge.terms import Frame, Side
from models.cross_encoder import plain


@dataclass(frozen=True)
class Difficulty:
    most_answers: int  # in one reply, unless more principles are invoked for the first time
    answers_a_point: int
    chases_every: int | None  # exchanges between reminders of a point that went unanswered
    say: dict[str, list[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Phrasebook:
    say: dict[str, list[str]]
    commands: dict[str, str]
    forms: dict[str, str]
    questions: dict[str, str]
    stands: dict[str, list[str]]
    verbs: dict[str, str]
    rules: dict[str, list[str]]
    answers: dict[str, str]
    fillers: str
    inaction: str
    danger: str
    small_talk: str
    broad_words: list[str]
    shop_talk: list[str]
    advice: dict[str, str]
    outside: dict[str, str]
    levels: dict[str, Difficulty]

    def positions(self, motion: Motion) -> dict[Side, str]:
        """What each side stands for, as it reads after 'you are'."""
        issue = motion.issue
        kind = (
            issue.frame if issue.frame in (Frame.VALUE, Frame.COMPARISON, Frame.FACT) else "policy"
        )
        names = {"subject": issue.subject, "alternative": issue.alternative}
        champion, attacker = (stand.format_map(names) for stand in self.stands[kind])
        return {side: champion if side is issue.champion else attacker for side in Side}

    def form_of(self, point: str) -> str | None:
        """Whether the point is an example, a prediction, and so on."""
        return _first_match(self.forms, point)

    def asked_for(self, question: str) -> str | None:
        return _first_match(self.questions, question)


def _first_match(patterns: dict[str, str], text: str) -> str | None:
    said = plain(text.replace("%", " percent")) + "?" * text.endswith("?")
    return next((name for name, pattern in patterns.items() if re.search(pattern, said)), None)


def load_phrasebook(help_message: str | None = None) -> Phrasebook:
    """`help_message` is a school's own words for a user who is in danger."""

    def read(name: str) -> Any:
        return yaml.load((DATA / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)

    data = read("phrases")
    levels = {name: Difficulty(**level) for name, level in read("levels").items()}
    if help_message:
        data["say"]["danger"] = [help_message.replace("{", "{{").replace("}", "}}")]
    return Phrasebook(**data, advice=read("advice"), outside=read("outside"), levels=levels)
