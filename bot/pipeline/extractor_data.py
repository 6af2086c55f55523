"""What the extractor is trained and measured on: model-labelled spans of corpus sentences."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.engine.passages import split_turn
from bot.pipeline.corpora import OWN_DATA, Corpora, read_table, reference
from bot.pipeline.labels import NONE, Labels
from knowledge.paths import SIGN_MARKS
from knowledge.terms import Sign
from models.extractor import Span, Tagged


@dataclass(frozen=True)
class LinkLabels:
    motion: str
    use: str  # train, tune or test
    tagged: Tagged


def _span(cell: str) -> Span:
    start, end = cell.split(":")
    return int(start), int(end)


def _links(cell: str) -> Iterator[tuple[tuple[Span, Span], Sign]]:
    """`0:2,-,3:4` says that words 0 and 1 make less of word 3."""
    for link in cell.split() if cell != NONE else ():
        cause, mark, effect = link.split(",")
        yield (_span(cause), _span(effect)), SIGN_MARKS[mark]


def load_links(corpora: Corpora, labels: Labels) -> list[LinkLabels]:
    said = [(row.motion, row.text) for row in corpora.debatepedia()]
    said += [(sentence.motion, sentence.text) for sentence in labels.sentences]
    slides = corpora.tournament_motions().items()
    said += [(motion, passage.text) for motion, slide in slides for passage in split_turn(slide)]
    rows = {reference(text): (motion, text) for motion, text in said}
    found = []
    for row in read_table(OWN_DATA / "links.tsv"):
        if row["sentence"] in rows:
            motion, text = rows[row["sentence"]]
            name = _span(row["name"]) if row["name"] != NONE else None
            found.append(
                LinkLabels(motion, row["use"], Tagged(text, name, dict(_links(row["links"]))))
            )
    return found
