"""What the matcher is trained and measured on."""

from bot.engine.brief import features
from bot.engine.motion import read_motion
from bot.pipeline.corpora import Corpora
from bot.pipeline.labels import Labels
from knowledge.search import Embed
from knowledge.library import Library
from knowledge.terms import Side
from models.training.matcher import Labelled


def paper_motions(corpora: Corpora, library: Library, embed: Embed) -> dict[str, Labelled]:
    """The motions that Bilu et al. labelled."""
    rows = corpora.rows("copa/motions.csv")
    texts = [row["Motion phrasing"] for row in rows]
    inputs = features([read_motion(text) for text in texts], embed)
    return {
        text: Labelled(
            seen,
            {
                p.id: row[p.name] == "1"
                for p in library.principles
                if row.get(p.name) in ("1", "-1")
            },
        )
        for text, row, seen in zip(texts, rows, inputs, strict=True)
    }


def own_motions(corpora: Corpora, labels: Labels, embed: Embed) -> dict[str, Labelled]:
    """A principle clashes in a motion where either side would run one of its points."""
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
        labelled[text] = Labelled(
            seen, first_is_for, frozenset(keys[Side.FOR] + keys[Side.AGAINST])
        )
    return labelled
