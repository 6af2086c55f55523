"""The writer: GPT-2 words an argument from a signed path, its verbs and its mechanism."""

import pathlib
import zlib
from dataclasses import dataclass

import numpy as np
from tokenizers import Tokenizer

from knowledge import english
from knowledge.paths import Path
from models.assembly import Runnable

JOINS_FILE = "writer-joins.txt"
END = 50256  # GPT-2's end-of-text token
LAYERS, HEADS, HEAD_SIZE = 12, 12, 64
CANDIDATES = 3
LONGEST_PROMPT = 100  # tokens; training saw none longer
SPARE_TOKENS = 30  # what a text may need beyond the length of its prompt
STILTED = frozenset({"first", "second", "look", "now"})  # to a listener, between two causes
NUCLEUS = 0.92  # the unlikely tail is where a copy goes wrong


@dataclass(frozen=True)
class Draft:
    text: str
    fluency: float  # the log probability of its least likely token


def prompt(path: Path) -> str:
    steps = "".join(f" »{edge.mark} {edge.verb} » {edge.target}" for edge in path.edges)
    return f" {path.edges[0].source}{steps} @ {path.because}".rstrip() + " ="


def licensed_tokens(tokenizer: Tokenizer, path: Path, connectives: frozenset[str]) -> list[int]:
    """All that GPT-2 may write: the words of its path, and words that only join them."""
    phrases = [*path.concepts, path.because, *(edge.verb for edge in path.edges)]
    allowed = [*phrases, *map(english.head, phrases), *sorted(connectives)]
    spellings = " ".join(f"{phrase} {english.upper_first(phrase)}" for phrase in allowed if phrase)
    stops = [token for stop in ",.:;?" for token in tokenizer.encode(stop).ids]
    return sorted({END, *stops, *tokenizer.encode(f" {spellings}").ids})


class Writer:
    def __init__(self, model: Runnable, joins: frozenset[str]) -> None:
        """`joins` are those of the outlines that it was trained on."""
        self._model = model
        self.joins = joins
        self._connectives = connectives_of(joins) - STILTED

    def draft(self, path: Path, attempt: int) -> list[Draft]:
        """Several wordings, most fluent first. They depend only on the path and the attempt."""
        tokenizer, text = self._model.tokenizer, prompt(path)
        chance = np.random.default_rng([zlib.crc32(text.encode()), attempt])
        vocabulary = np.array(licensed_tokens(tokenizer, path, self._connectives))
        ids = np.array([tokenizer.encode(text).ids])
        if ids.shape[1] > LONGEST_PROMPT:
            return []
        past = [np.zeros((1, HEADS, 0, HEAD_SIZE), np.float32)] * (2 * LAYERS)
        written: list[list[int]] = [[] for _ in range(CANDIDATES)]
        fluency = np.zeros(CANDIDATES)
        live = np.arange(CANDIDATES)
        rows = np.zeros(CANDIDATES, np.int64)  # the prompt is read once, for every candidate
        for _ in range(ids.shape[1] + SPARE_TOKENS):
            feed = {f"past{layer}": state for layer, state in enumerate(past)}
            logs, *past = self._model.session.run(
                None, {"ids": ids, "vocabulary": vocabulary, **feed}
            )
            picks = np.array([_sample(logs[row], chance) for row in rows])
            fluency[live] = np.minimum(fluency[live], logs[rows, picks])
            going = vocabulary[picks] != END
            live, rows, tokens = live[going], rows[going], vocabulary[picks[going]]
            if not live.size:
                break
            for candidate, token in zip(live, tokens, strict=True):
                written[candidate].append(int(token))
            if not np.array_equal(rows, np.arange(len(logs))):
                past = [state[rows] for state in past]
            ids, rows = tokens[:, None], np.arange(live.size)
        finished = (at for at in range(CANDIDATES) if at not in live)
        drafts = (
            Draft(tokenizer.decode(written[at]).strip(), float(fluency[at])) for at in finished
        )
        return sorted(drafts, key=lambda draft: -draft.fluency)


def load_joins(weights: pathlib.Path) -> frozenset[str]:
    return frozenset((weights / JOINS_FILE).read_text("utf-8").splitlines())


def connectives_of(joins: frozenset[str]) -> frozenset[str]:
    return frozenset(word for join in joins for word in join.split() if word[0].isalpha())


def _sample(logs: np.typing.NDArray[np.float32], chance: np.random.Generator) -> int:
    order = np.argsort(-logs)
    mass = np.exp(logs[order]).cumsum()
    kept = mass[: np.searchsorted(mass, NUCLEUS) + 1]
    return int(order[np.searchsorted(kept, chance.random() * kept[-1])])
