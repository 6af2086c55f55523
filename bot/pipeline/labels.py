"""The project's model-labelled data, joined to the corpus rows that it refers to."""

from dataclasses import dataclass

from bot.engine.passages import split_turn
from bot.pipeline.corpora import OWN_DATA, Corpora, Stance, read_table, reference
from knowledge.library import Library
from knowledge.terms import Side
from models.cross_encoder import Act

NONE = "-"  # an empty cell
BROAD = ("broad-benefits", "broad-harms")  # the stock that is labelled right or wrong, not chosen


@dataclass(frozen=True)
class Sentence:
    motion: str
    text: str
    supports: bool  # its speaker's side
    act: Act
    keys: tuple[str, ...]  # the general points that it makes
    typed: bool  # a whole turn, and not one sentence of a speech


@dataclass(frozen=True)
class Labels:
    motions: dict[str, dict[Side, list[str]]]  # the general points that each side would run
    clashes: dict[str, list[str]]  # the principles at the heart of a motion, where labelled
    fits: dict[str, dict[str, bool]]  # whether each of some broad points is right for a motion
    sentences: list[Sentence]


def motion_texts(corpora: Corpora) -> dict[str, str]:
    """The corpora's motions, by the reference that the labels use."""
    phrasings = [row["Motion phrasing"] for row in corpora.rows("copa/motions.csv")]
    return {reference(motion): motion for motion in [*corpora.tournament_motions(), *phrasings]}


def load_labels(corpora: Corpora, library: Library) -> Labels:
    known = library.general_points()

    def keys(cell: str) -> list[str]:
        return [key for key in cell.split() if key in known]

    texts = motion_texts(corpora)
    labelled = [row for row in read_table(OWN_DATA / "motion-points.tsv") if row["motion"] in texts]
    motions = {texts[row["motion"]]: {side: keys(row[side]) for side in Side} for row in labelled}
    clashes = {texts[r["motion"]]: r["clashes"].split() for r in labelled if r["clashes"] != NONE}
    fits = {
        texts[row["motion"]]: {
            f"{theme}/{mark[1:]}": mark[0] == "+"
            for theme in BROAD
            for mark in row[theme].split()
            if f"{theme}/{mark[1:]}" in known
        }
        for row in read_table(OWN_DATA / "motion-fits.tsv")
        if row["motion"] in texts
    }
    sentences = [
        Sentence(
            motion,
            row["text"],
            row["side"] == Side.FOR,
            Act.ARGUMENT,
            tuple(keys(row["makes"])),
            True,
        )
        for row in read_table(OWN_DATA / "turns.tsv")
        if (motion := texts.get(row["reference"], row["motion"])) != NONE
    ]
    spoken = [
        Stance(speech.motion, passage.text, speech.supports)
        for speech in corpora.speeches()
        for passage in split_turn(speech.text)
    ]
    rows = {reference(row.text): row for row in [*spoken, *corpora.argq(), *corpora.perspectrum()]}
    for label in read_table(OWN_DATA / "sentence-points.tsv"):
        if row := rows.get(label["sentence"]):
            act, made = Act(label["act"]), tuple(keys(label["makes"]))
            sentences.append(Sentence(row.motion, row.text, row.supports, act, made, False))
    return Labels(motions, clashes, fits, sentences)
