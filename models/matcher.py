"""The matcher: a motion's clashes, who holds which claim, and which points suit it."""

import json
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors import safe_open

from knowledge.terms import Frame, Side
from models.assembly import Floats
from models.cross_encoder import sigmoid

MATCHER_FILE = "matcher.safetensors"
TABLES = ("hidden", "clashes", "suits", "leanings", "sides")
ACTIONS = 256  # places that an action's name is hashed to


@dataclass(frozen=True)
class Features:
    """A motion as the matcher sees it."""

    statement: Floats
    topic: Floats
    action: str
    frame: Frame
    topic_side: Side
    champion: Side

    @property
    def about(self) -> Floats:
        """What the motion is about, and whether its subject helps or hurts its topic."""
        frame = [self.frame is frame for frame in Frame]
        helps = 1 if self.topic_side is self.champion else -1
        flags = np.multiply([*frame, helps], 0.5)
        return np.concatenate(
            [self.statement, self.topic, helps * self.topic / 2, self._action, flags],
            dtype=np.float32,
        )

    @property
    def leaning(self) -> Floats:
        """What the side for the motion wants. Every figure changes sign when the sides swap."""
        topic, subject = (
            1 if side is Side.FOR else -1 for side in (self.topic_side, self.champion)
        )
        frame = [subject * (self.frame is frame) for frame in Frame]
        flags = np.multiply([*frame, topic, subject], 0.5)
        return np.concatenate([topic * self.topic, subject * self._action, flags], dtype=np.float32)

    @property
    def _action(self) -> Floats:
        places = np.arange(ACTIONS) == zlib.crc32(self.action.encode()) % ACTIONS
        return np.asarray(places / 2, np.float32)


@dataclass(frozen=True)
class Match:
    """Probabilities, by principle or by point."""

    clashes: dict[str, float]
    first_is_for: dict[str, float]
    suits: dict[str, float]  # by `use_of`


def use_of(key: str, champions: bool) -> str:
    """A point as run by the subject's champion, or by its attacker."""
    return f"{key} {'pro' if champions else 'con'}"


@dataclass(frozen=True)
class Matcher:
    """A small network for clashes and points, and another for each principle's sides.

    The last column of each table holds its intercepts. The second network reads a motion less its
    mirror image, so that swapping the sides swaps its answer.
    """

    principles: list[str]
    points: list[str]
    hidden: Floats
    clashes: Floats
    suits: Floats
    leanings: Floats
    sides: Floats

    def match(self, features: Features) -> Match:
        def layer(weights: Floats, inputs: Floats) -> Floats:
            return np.asarray(weights[:, :-1] @ inputs + weights[:, -1], np.float32)

        def scores(names: list[str], weights: Floats, inputs: Floats) -> dict[str, float]:
            return dict(zip(names, sigmoid(layer(weights, inputs)).tolist(), strict=True))

        hidden = np.maximum(layer(self.hidden, features.about), 0)
        leaning, mirrored = (
            np.maximum(layer(self.leanings, sign * features.leaning), 0) for sign in (1, -1)
        )
        return Match(
            scores(self.principles, self.clashes, hidden),
            scores(self.principles, self.sides, leaning - mirrored),
            scores(self.points, self.suits, hidden),
        )


def load_matcher(weights: Path) -> Matcher:
    with safe_open(weights / MATCHER_FILE, "numpy") as file:
        names = json.loads(file.metadata()["names"])
        tables = (file.get_tensor(name).astype(np.float32) for name in TABLES)
        return Matcher(names["principles"], names["points"], *tables)
