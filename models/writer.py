"""The writer: GPT-2 words an argument from a signed path, its verbs and its mechanism."""

import pathlib
import zlib
from dataclasses import dataclass
from functools import cache

import numpy as np
from tokenizers import Tokenizer

from knowledge import english
from knowledge.paths import Path
from models import outline
from models.assembly import Floats, Runnable
from models.batching import Tokens, in_turn
from models.cross_encoder import softmax
from models.phrasing import Grammar, Phrasing

JOINS_FILE = "writer-joins.txt"
END = 50256  # GPT-2's end-of-text token
LAYERS, HEADS, HEAD_SIZE = 12, 12, 64
LONGEST_PROMPT = 100  # tokens; training saw none longer
SPARE_TOKENS = 30  # what a text may need beyond the length of its prompt
NUCLEUS = 0.92  # the unlikely tail is where a copy goes wrong


@dataclass(frozen=True)
class Draft:
    text: str
    fluency: float  # the log probability of its least likely choice


def prompt(path: Path) -> str:
    steps = "".join(f" »{edge.mark} {edge.verb} » {edge.target}" for edge in path.edges)
    return f" {path.edges[0].source}{steps} @ {path.because}".rstrip() + " ="


def licensed_tokens(tokenizer: Tokenizer, path: Path, connectives: frozenset[str]) -> list[int]:
    """All that GPT-2 may write: the words of its path, and words that only join them."""
    allowed = [*outline.fillings(path).values(), *sorted(connectives)]
    spellings = " ".join(f"{phrase} {english.upper_first(phrase)}" for phrase in allowed)
    stops = [token for stop in outline.STOPS for token in tokenizer.encode(stop).ids]
    return sorted({END, *stops, *tokenizer.encode(f" {spellings}").ids})


class Writer:
    def __init__(self, model: Runnable, joins: frozenset[str]) -> None:
        """`joins` are those of the outlines that it was trained on."""
        self._model = model
        self.joins = joins
        self._connectives, self._grammar = connectives_of(joins), Grammar(joins)

    def draft(self, path: Path, attempt: int) -> Draft | None:
        """A wording that depends only on the path and the attempt.

        A phrase is copied whole once it is begun, so GPT-2 runs only where it has a choice.
        """
        tokenizer, text = self._model.tokenizer, prompt(path)
        said = tokenizer.encode(text).ids
        if (asked := len(said)) > LONGEST_PROMPT:
            return None
        chance = np.random.default_rng([zlib.crc32(text.encode()), attempt])
        vocabulary = np.array(licensed_tokens(tokenizer, path, self._connectives))
        phrasing = Phrasing(
            path, self._grammar, cache(lambda unit: tokenizer.encode(unit).ids), END
        )
        past = [np.zeros((1, HEADS, 0, HEAD_SIZE), np.float32)] * (2 * LAYERS)
        ways, fluency = phrasing.start(), 0.0
        while ways and len(said) < 2 * asked + SPARE_TOKENS:
            token, *others = options = sorted({way.owed[0] for way in ways})
            if others:
                known = np.union1d(vocabulary, options)
                logs, *past = self._read(said[past[0].shape[2] :], known, past)
                open_ = logs[0, np.searchsorted(known, options)]
                pick = _sample(open_, chance)
                token, fluency = options[pick], min(fluency, float(open_[pick]))
            if token == END:
                return Draft(tokenizer.decode(said[asked:]).strip(), fluency)
            said.append(token)
            ways = phrasing.take(ways, token)
        return None

    def _read(self, ids: list[int], vocabulary: Tokens, past: list[Floats]) -> list[Floats]:
        states = {f"past{layer}": state for layer, state in enumerate(past)}
        feed = {"ids": np.array([ids]), "vocabulary": vocabulary, **states}
        return list(in_turn(lambda: self._model.session.run(None, feed)))


def load_joins(weights: pathlib.Path) -> frozenset[str]:
    return frozenset((weights / JOINS_FILE).read_text("utf-8").splitlines())


def connectives_of(joins: frozenset[str]) -> frozenset[str]:
    return frozenset(word for join in joins for word in join.split() if word[0].isalpha())


def _sample(logs: Floats, chance: np.random.Generator) -> int:
    order = np.argsort(-logs)
    mass = softmax(logs)[order].cumsum()
    kept = mass[: np.searchsorted(mass, NUCLEUS) + 1]
    return int(order[np.searchsorted(kept, chance.random() * kept[-1])])
