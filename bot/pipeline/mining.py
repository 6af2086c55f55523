"""Mine signed links from corpora: ready ones as they are, and the rest by the extractor."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from bot.engine.passages import split_turn
from knowledge.cleaning import Link, cleaned, main_verb, passes_filters
from knowledge.readers import read_corpus
from models.extractor import Extracted

Extract = Callable[[Sequence[str]], list[Extracted]]

SENTENCES_AT_ONCE = 256


def mine(files: Iterable[Path], extract: Extract) -> Iterator[Link]:
    waiting: list[str] = []
    for item in (item for file in files for item in read_corpus(file)):
        if isinstance(item, Link):
            yield item
            continue
        waiting += [passage.text for passage in split_turn(item) if passage.voice == "own"]
        if len(waiting) >= SENTENCES_AT_ONCE:
            yield from _filtered(extract(waiting))
            waiting = []
    if waiting:
        yield from _filtered(extract(waiting))


def _filtered(sentences: Iterable[Extracted]) -> Iterator[Link]:
    for found in (link for sentence in sentences for link in sentence.links):
        link = Link(found.source, found.sign, found.target, main_verb(found.between))
        yield from filter(passes_filters, cleaned(link))
