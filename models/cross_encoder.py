"""The cross-encoder: a sentence read beside a motion, or beside a claim."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from knowledge.terms import Side
from models.assembly import Floats, Reader

MAX_TOKENS = 128


class Act(StrEnum):
    """What a sentence does in a debate."""

    ARGUMENT = "argument"
    ASSERTION = "assertion"
    CONCESSION = "concession"
    QUESTION = "question"
    PROCEDURE = "procedure"
    CHATTER = "chatter"
    ABUSE = "abuse"
    DANGER = "danger"


# The columns of the model's output.
SUPPORTS, BEARS, MAKES = 0, 1, 2
ACTS = slice(3, 3 + len(Act))


@dataclass(frozen=True)
class Judgement:
    """A sentence as heard in a debate on one motion. Every figure is a probability."""

    supports: float  # it is for the motion, rather than against
    bears: float  # it has to do with the motion
    acts: dict[Act, float]

    @property
    def act(self) -> Act:
        return max(self.acts, key=lambda act: self.acts[act])

    def on(self, side: Side) -> float:
        """That it is on this side, rather than the other."""
        return self.supports if side is Side.FOR else 1 - self.supports

    @property
    def argues(self) -> float:
        """That it takes a side at all."""
        return self.bears * (self.acts[Act.ARGUMENT] + self.acts[Act.ASSERTION])


def plain(text: str) -> str:
    """Words alone, so that case, punctuation and a recogniser's habits change no judgement."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(re.findall(r"[^\W_]+", re.sub("['\u2019]", "", text)))


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2), np.float32)


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True), np.float32)


def logit(probabilities: Floats) -> Floats:
    return np.asarray(np.log(probabilities + 1e-6) - np.log(1 - probabilities + 1e-6), np.float32)


class CrossEncoder:
    def __init__(self, model: Reader) -> None:
        model.tokenizer.no_padding()
        model.tokenizer.enable_truncation(MAX_TOKENS)
        self._model = model

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        """Each pair is a sentence and its motion."""
        logits = self._run(pairs)
        acts = softmax(logits[:, ACTS])
        return [
            Judgement(
                float(row[SUPPORTS]), float(row[BEARS]), dict(zip(Act, act.tolist(), strict=True))
            )
            for row, act in zip(sigmoid(logits), acts, strict=True)
        ]

    def makes(self, pairs: Sequence[tuple[str, str]]) -> Floats:
        """For each (sentence, claim), the probability that the sentence makes the claim."""
        return sigmoid(self._run(pairs)[:, MAKES])

    def _run(self, pairs: Sequence[tuple[str, str]]) -> Floats:
        inputs = [(plain(first), plain(second)) for first, second in pairs]
        return np.array(self._model.read(inputs), np.float32).reshape(-1, ACTS.stop)
