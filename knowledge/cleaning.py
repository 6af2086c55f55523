"""Clean concepts, and filter mined links, as Al-Khatib et al. do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import dropwhile, product
from pathlib import Path

import yaml

from knowledge import english
from knowledge.terms import Sign

VERBS = Path(__file__).parent / "data" / "effect-verbs.yaml"
MOST_WORDS = 7
# "No smoking" is not smoking, and "US aid" is not aid.
STOP_WORDS = english.FUNCTION_WORDS - {"no", "not", "us"}
CONJUNCTION = re.compile(r",? (?:and|or|&) |[,;] ")


@dataclass(frozen=True, slots=True)
class Link:
    """A signed edge as a corpus gives it. The verb is in its dictionary form, if it is known."""

    source: str
    sign: Sign
    target: str
    verb: str = ""
    support: int = 1


def concepts_in(phrase: str) -> list[str]:
    """Split at conjunctions, and strip stray characters and leading stop words."""
    pieces = CONJUNCTION.split(english.tidy(phrase.replace("_", " ")))
    words = (re.findall(r"[^\W_]+(?:['.-][^\W_]+)*", piece) for piece in pieces)
    kept = (" ".join(dropwhile(lambda word: word.lower() in STOP_WORDS, said)) for said in words)
    return [concept for concept in kept if concept]


def cleaned(link: Link) -> Iterator[Link]:
    for source, target in product(concepts_in(link.source), concepts_in(link.target)):
        yield replace(link, source=source, target=target)


def passes_filters(link: Link) -> bool:
    """For links that were extracted from text."""
    agrees = effect_verbs().get(link.verb, link.sign) is link.sign
    return agrees and _is_concept(link.source) and _is_concept(link.target)


def _is_concept(phrase: str) -> bool:
    said = english.words(phrase)
    if len(said) != 1:
        return 1 < len(said) <= MOST_WORDS
    parts = english.lemmas(said[0])
    return (
        "NOUN" in parts
        or english.is_plural(phrase)
        or english.is_gerund(said[0])
        or (not parts and said[0][0].isalpha())
    )


@cache
def effect_verbs() -> dict[str, Sign]:
    listed = yaml.safe_load(VERBS.read_bytes())
    return {verb: sign for sign in Sign for verb in listed[sign].split(", ")}


def main_verb(words_between: str) -> str:
    """The last effect verb between a cause and its effect: 'cut' in 'helps to cut'."""
    said = english.words(words_between)
    verbs = [english.british(english.verb_lemma(word) or "") for word in said]
    with_particles = [f"{verb} {particle}" for verb, particle in zip(verbs, said[1:], strict=False)]
    candidates = [*reversed(with_particles), *reversed(verbs)]
    return next((verb for verb in candidates if verb in effect_verbs()), "")
