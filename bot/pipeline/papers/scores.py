"""The three automatic scores of Al-Khatib et al., each from 1 to 3."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import Field

from bot.engine.listener import Listener
from bot.engine.passages import split_turn
from bot.engine.records import Record
from bot.pipeline.figures import Figure, mean
from knowledge import english


class Sample(Record):
    """A text, and the concepts of its prompt. The first is its topic."""

    concepts: tuple[str, ...] = Field(min_length=1)
    text: str


@dataclass(frozen=True)
class Scores:
    relevance: int
    argumentativeness: int
    richness: int


def score(sample: Sample, listener: Listener) -> Scores:
    """The listener stands in for the paper's stance classifier and its aspect tagger."""
    wanted = set(english.key(" ".join(sample.concepts)).split()) - english.FUNCTION_WORDS
    found = wanted.intersection(english.key(sample.text).split())
    topic, sentences = sample.concepts[0], [passage.text for passage in split_turn(sample.text)]
    judged = listener.judge([(sentence, f"We support {topic}.") for sentence in sentences])
    stances = {judgement.supports > 0.5 for judgement in judged if judgement.argues > 0.5}
    aspects = {
        english.key(aspect or topic)
        for parts in listener.extract(sentences)
        for aspect in (parts.name, *(end for at in parts.links for end in (at.source, at.target)))
    } - {english.key(topic)}
    return Scores(
        relevance=1 + bool(found) + (found == wanted),
        argumentativeness={0: 1, 2: 2, 1: 3}[len(stances)],
        richness=1 + (len(aspects) > 2) + (len(aspects) > 5),
    )


def mean_scores(samples: Sequence[Sample], listener: Listener) -> list[Figure]:
    scores = [vars(score(sample, listener)) for sample in samples]
    return [mean(name, [each[name] for each in scores]) for name in scores[0]]
