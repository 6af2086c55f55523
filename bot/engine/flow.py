"""The flow: all that the planner knows of a debate, derived from its events."""

from collections import Counter
from dataclasses import dataclass, field

from bot.engine.records import Event, Point, Setup, Turn
from knowledge import english
from models.cross_encoder import plain


@dataclass
class Flow:
    seed: int
    setup: Setup = field(default_factory=Setup)
    turns: list[Turn] = field(default_factory=list)
    said: set[str] = field(default_factory=set)  # the bot's sentences, in plain form

    # The rest starts afresh when the motion or the sides change.
    answers: dict[str, str] = field(
        default_factory=dict
    )  # by a point's key, and by its plain quote
    advanced: dict[str, int] = field(
        default_factory=dict
    )  # the bot's points, and when it made each
    attacked: Counter[str] = field(default_factory=Counter)
    heard: list[Point] = field(default_factory=list)
    exchanges: int = 0  # turns in which the user made a point

    @property
    def principles(self) -> set[str]:
        """Those that the user has been heard to invoke."""
        return {point.principle for point in self.heard if point.principle}

    def add(self, event: Event) -> None:
        if isinstance(event, Setup):
            self.setup = event
            self.answers, self.advanced = {}, {}
            self.attacked, self.heard, self.exchanges = Counter(), [], 0
        else:
            self._add_turn(event.turn)

    def _add_turn(self, turn: Turn) -> None:
        self.turns.append(turn)
        self.heard += turn.points
        self.exchanges += bool(turn.points)
        self.attacked.update({point.attacks for point in turn.points if point.attacks})
        for part in turn.reply.parts:
            self.said.update(plain_sentences(part.text))
            if part.role == "argument" and part.key:
                self.advanced.setdefault(part.key, self.exchanges)
            if part.role == "rebuttal" and part.answers is not None:
                point = turn.points[part.answers]
                for name in filter(None, (point.key, plain(point.quote))):
                    self.answers[name] = part.text


def plain_sentences(text: str) -> list[str]:
    return [plain(sentence) for sentence in english.sentences(text)]
