"""Fit the odds that a written point was made, to sentences whose right answers are labelled."""

import json
from collections.abc import Iterator
from pathlib import Path

from sklearn.linear_model import LogisticRegression

from bot.engine import recognition
from bot.engine.opponent import Opponent
from bot.pipeline.corpora import OWN_DATA, Corpora, read_table
from bot.pipeline.labels import motion_texts
from knowledge.split import is_held_out
from knowledge.terms import Side

ALL_OTHERS = "*"


def fit_odds(opponent: Opponent, corpora: Corpora, out: Path) -> None:
    judged, weights = list(_judged(opponent, corpora)), {}
    for name, in_pack in (("in_pack", True), ("general", False)):
        rows = [(evidence, right) for packed, evidence, right in judged if packed == in_pack]
        model = LogisticRegression(C=100, fit_intercept=False, max_iter=1000)
        model.fit(*zip(*rows, strict=True))
        weights[name] = model.coef_[0].round(3).tolist()
    (out / recognition.ODDS_FILE).write_text(json.dumps(weights) + "\n", "utf-8")


def _judged(opponent: Opponent, corpora: Corpora) -> Iterator[tuple[bool, tuple[float, ...], bool]]:
    """For each labelled line on a shortlist: whether it is a pack's, its evidence, its label."""
    texts, slides, listener = motion_texts(corpora), corpora.tournament_motions(), opponent.listener
    for row in read_table(OWN_DATA / "answers.tsv"):
        motion, in_pack = texts.get(row["reference"], row["motion"]), row["wrong"] == ALL_OTHERS
        if is_held_out(motion):
            continue
        lines = opponent.chair.brief(motion, slides.get(motion, "")).lines_of(Side(row["side"]))
        group = [line for line in lines if line.in_pack == in_pack]
        (shortlist,) = recognition.shortlists(listener.embed([row["text"]]), group)
        right, wrong = row["right"].split(), row["wrong"].split()
        known = [found for found in shortlist if in_pack or found.line.key in (*right, *wrong)]
        judged = recognition.verdicts(listener.makes, [(row["text"], found) for found in known])
        for found, verdict in zip(known, judged, strict=True):
            yield in_pack, found.evidence(verdict), found.line.key in right
