"""The extractor: the links that a sentence asserts, and the few words that name its point."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from knowledge.terms import Sign
from models.assembly import Floats, Reader
from models.cross_encoder import softmax

MAX_TOKENS = 128
SURE = 0.5
MOST_NAME_WORDS = 5

# The columns of the model's output for each word. A pair of words is scored by dot products of
# the first's CAUSE vectors with the second's EFFECT vectors, one for each of LINKS.
OUTSIDE, BEGINS, INSIDE = range(3)
LINKS = (None, Sign.POSITIVE, Sign.NEGATIVE)
WIDTH = 32
TAGS, NAME_START, NAME_END = slice(0, 3), 3, 4
CAUSE = slice(5, 5 + len(LINKS) * WIDTH)
EFFECT = slice(CAUSE.stop, CAUSE.stop + len(LINKS) * WIDTH)


@dataclass(frozen=True)
class Asserted:
    """A link, in the sentence's exact words."""

    source: str
    sign: Sign
    target: str
    between: str
    score: float


@dataclass(frozen=True)
class Extracted:
    links: tuple[Asserted, ...]
    name: str | None


Span = tuple[int, int]  # of words, the end excluded


@dataclass(frozen=True)
class Tagged:
    """A sentence with its right answers."""

    sentence: str
    name: Span | None
    links: dict[tuple[Span, Span], Sign]


def words_of(sentence: str) -> list[re.Match[str]]:
    return list(re.finditer(r"[^\W_]+(?:['\u2019-][^\W_]+)*|[^\w\s]", sentence))


def spelling(word: str) -> str:
    return word.casefold().replace("\u2019", "'")


def first_tokens(word_ids: Sequence[int | None]) -> dict[int, int]:
    """Where each word starts among the tokens."""
    places = enumerate(word_ids)
    return {word: at for at, word in places if word is not None and word != word_ids[at - 1]}


class Extractor:
    def __init__(self, model: Reader) -> None:
        model.tokenizer.no_padding()
        model.tokenizer.enable_truncation(MAX_TOKENS)
        self._model = model

    def __call__(self, sentences: Sequence[str]) -> list[Extracted]:
        words = [words_of(sentence) for sentence in sentences]
        spelt = [[spelling(word[0]) for word in said] for said in words]
        encodings = self._model.tokenizer.encode_batch(spelt, is_pretokenized=True)
        outputs, found = self._model.batched([encoding.ids for encoding in encodings]), []
        for spoken, encoding, output in zip(words, encodings, outputs, strict=True):
            firsts = first_tokens(encoding.word_ids)
            said, starts = [spoken[word] for word in firsts], list(firsts.values())
            links = tuple(_links(said, output[starts]))
            found.append(Extracted(links, _name(said, output[[0, *starts]])))
        return found


def _text(words: Sequence[re.Match[str]], span: slice) -> str:
    return words[0].string[words[span.start].start() : words[span.stop - 1].end()]


def _concepts(tags: Floats) -> list[tuple[slice, float]]:
    """Each tagged span, with how sure the model is of its least sure word or edge."""
    best = "".join(map(str, tags.argmax(axis=1)))
    spans = (slice(*run.span()) for run in re.finditer(f"[{BEGINS}{INSIDE}]{INSIDE}*", best))
    sureness = tags.max(axis=1)
    return [(span, float(sureness[max(span.start - 1, 0) : span.stop + 1].min())) for span in spans]


def _links(words: Sequence[re.Match[str]], output: Floats) -> Iterator[Asserted]:
    concepts = _concepts(softmax(output[:, TAGS])) if len(words) else []
    for (cause, sure_cause), (effect, sure_effect) in permutations(concepts, 2):
        causes, effects = output[cause, CAUSE].mean(axis=0), output[effect, EFFECT].mean(axis=0)
        chances = softmax((causes * effects).reshape(len(LINKS), WIDTH).sum(axis=1))
        score = float(chances.max()) * sure_cause * sure_effect
        if (sign := LINKS[chances.argmax()]) and score >= SURE:
            gap = slice(min(cause.stop, effect.stop), max(cause.start, effect.start))
            between = " ".join(word[0] for word in words[gap])
            yield Asserted(_text(words, cause), sign, _text(words, effect), between, score)


def _name(words: Sequence[re.Match[str]], output: Floats) -> str | None:
    """Row 0 of the output stands for no name at all."""
    scores = np.outer(softmax(output[:, NAME_START]), softmax(output[:, NAME_END]))
    scores = np.triu(np.tril(scores, MOST_NAME_WORDS - 1))
    scores[0, 1:] = 0
    start, end = np.unravel_index(scores.argmax(), scores.shape)
    return _text(words, slice(start - 1, end)) if start else None
