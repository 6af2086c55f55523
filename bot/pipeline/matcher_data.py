"""What the matcher is trained and measured on."""

from bot.engine.brief import features
from bot.engine.motion import read_motion
from bot.pipeline.causes import labelled_causes
from bot.pipeline.corpora import Corpora
from bot.pipeline.labels import BROAD, Labels, load_labels
from knowledge.library import Library
from knowledge.search import Embed
from knowledge.terms import Side
from models.matcher import use_of
from models.training.matcher import Labelled

TOUCHED = 0.3  # how far a principle clashes when a side would run its point, but it is not central
PAPER_WEIGHT = 4  # people made these labels


def labelled_motions(
    corpora: Corpora, library: Library, embed: Embed
) -> list[tuple[str, Labelled]]:
    labels = load_labels(corpora, library)
    return [
        *paper_motions(corpora, library, embed).items(),
        *own_motions(corpora, library, labels, embed).items(),
        *fitted_motions(corpora, labels, embed).items(),
        *labelled_causes(library, embed),
    ]


def paper_motions(corpora: Corpora, library: Library, embed: Embed) -> dict[str, Labelled]:
    """The motions that Bilu et al. labelled, for their own principles."""
    rows = corpora.rows("copa/motions.csv")
    texts = [row["Motion phrasing"] for row in rows]
    inputs = features([read_motion(text) for text in texts], embed)
    labelled = {}
    for text, row, seen in zip(texts, rows, inputs, strict=True):
        marks = {p.id: int(row[p.name]) for p in library.principles if p.name in row}
        clashes = {name: float(abs(mark)) for name, mark in marks.items()}
        labelled[text] = Labelled(
            seen,
            clashes,
            {name: mark > 0 for name, mark in marks.items() if mark},
            weight=PAPER_WEIGHT,
        )
    return labelled


def own_motions(
    corpora: Corpora, library: Library, labels: Labels, embed: Embed
) -> dict[str, Labelled]:
    slides = corpora.tournament_motions()
    inputs = features([read_motion(text, slides.get(text, "")) for text in labels.motions], embed)
    labelled = {}
    for (text, keys), seen in zip(labels.motions.items(), inputs, strict=True):
        held = ((side, *key.split("/")) for side in Side for key in reversed(keys[side]))
        first_is_for = {
            name: (side is Side.FOR) == (order == "first")
            for side, name, order, *point in held
            if point
        }
        central = labels.clashes.get(text, [])
        clashes = {
            p.id: max(p.id in central, TOUCHED * (p.id in first_is_for))
            for p in library.principles
            if not p.general  # those fit too widely for the labels to name them
        }
        points = frozenset(
            use_of(key, side is seen.champion) for side in Side for key in keys[side]
        )
        labelled[text] = Labelled(seen, clashes if central else {}, first_is_for, points)
    return labelled


def fitted_motions(corpora: Corpora, labels: Labels, embed: Embed) -> dict[str, Labelled]:
    slides = corpora.tournament_motions()
    inputs = features([read_motion(text, slides[text]) for text in labels.fits], embed)
    return {
        text: Labelled(
            seen,
            clashes={},
            first_is_for={},
            fits={use_of(key, key.startswith(BROAD[0])): right for key, right in fits.items()},
        )
        for (text, fits), seen in zip(labels.fits.items(), inputs, strict=True)
    }
