"""The product's matcher beside the six of Bilu et al., on their labels."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure as Picture

from bot.build import build_encoder, build_graph, build_motion_encoder
from bot.engine.brief import Brief, Briefer
from bot.engine.motion import read_motion
from bot.engine.phrasebook import load_phrasebook
from bot.engine.shelf import Shelf
from bot.pipeline.causes import cause_motions
from bot.pipeline.corpora import Corpora
from bot.pipeline.figures import Figure, share
from bot.pipeline.matcher_data import labelled_motions
from bot.pipeline.papers.motions import paper_data
from bot.settings import Settings
from knowledge import english
from knowledge.library import Library
from knowledge.search import SignedGraph
from knowledge.terms import Side
from models.encoder import RememberingEncoder
from models.training import matcher
from models.training.paper_matchers import MATCHERS, Array

FOLDS = 5
BANDS = (0, 0.1, 0.25, 0.5, 0.75, 1.01)


def top_precision(scores: Array, members: Array) -> Array:
    """Whether each motion's best principle is right, surest first, for those that have one."""
    scores = np.nan_to_num(scores)
    right = members[np.arange(len(members)), scores.argmax(1)]
    return np.asarray(right[np.argsort(-scores.max(1), kind="stable")[: (scores.max(1) > 0).sum()]])


@dataclass(frozen=True)
class Comparison:
    settings: Settings
    library: Library
    corpora: Corpora
    out: Path
    seed: int

    def figures(self) -> Iterator[Figure]:
        rows = self.corpora.rows("copa/motions.csv")
        principles = [p for p in self.library.principles if p.name in rows[0]]
        embed = RememberingEncoder(build_motion_encoder(self.settings), self.settings.cache)
        data = paper_data(self.corpora, principles, [embed, build_encoder(self.settings)])
        scores = {name: matched(data) for name, matched in MATCHERS.items()}
        scores["ensemble"] = np.fmax.reduce(list(scores.values()))
        texts, causes = [row["Motion phrasing"] for row in rows], list(cause_motions(self.library))
        briefed = self._briefs([*texts, *(cause.motion.text for cause in causes)], embed)
        briefs = [briefed[text] for text in texts]
        own = [{p.id: p.score for p in brief.reading.principles} for brief in briefs]
        scores["Rejoinder"] = np.array([[row[p.id] for p in principles] for row in own])

        special = np.array([not principle.general for principle in principles])
        kinds = {"all 37": special | True, "without the general three": special}
        for kind, columns in kinds.items():
            for name, scored in scores.items():
                right = top_precision(scored[:, columns], data.members[:, columns])
                yield share(f"half coverage, {kind}: {name}", right[: len(rows) // 2])
        yield from _calibration(scores["Rejoinder"], data.members)
        sides = (
            (brief.claims[p.id][Side.FOR] == p.first) == (row[p.name] == "1")
            for row, brief in zip(rows, briefs, strict=True)
            for p in principles
            if row[p.name] != "0"
        )
        yield share("a principle's claims go to the right sides", sides)
        yield share(
            "the same, on motions for and against a cause",
            (
                briefed[c.motion.text].claims[c.principle.id][c.first_holder] == c.principle.first
                for c in causes
            ),
        )
        self.out.mkdir(parents=True, exist_ok=True)
        _plot(scores, data.members, kinds).savefig(self.out / "matching.png", dpi=80)

    def _briefs(self, texts: Sequence[str], embed: RememberingEncoder) -> dict[str, Brief]:
        """Each from a matcher that was trained with no motion on its topic."""

        def fold_of(text: str) -> int:
            return zlib.crc32(english.key(read_motion(text).issue.topic).encode()) % FOLDS

        library, encoder = self.library, build_encoder(self.settings)
        labelled = [(fold_of(t), m) for t, m in labelled_motions(self.corpora, library, embed)]
        remember, shelf = RememberingEncoder(encoder, self.settings.cache), Shelf(library.packs)
        graph = SignedGraph(lambda: build_graph(self.settings, library), encoder, remember)
        names, briefs = [principle.id for principle in library.principles], {}
        for fold in range(FOLDS):
            fitted = matcher.fit([m for at, m in labelled if at != fold], names, self.seed)
            briefer = Briefer(library, graph, fitted, load_phrasebook(), embed, remember)
            for text in (text for text in texts if fold_of(text) == fold):
                packed = shelf.find(motion := read_motion(text))
                briefs[text] = briefer.brief(motion, [packed] if packed else [], ())
        return briefs


def _calibration(scores: Array, members: Array) -> Iterator[Figure]:
    bands = np.digitize(scores, BANDS)
    for band in np.unique(bands):
        yield share(
            f"right, of scores that average {scores[bands == band].mean():.2f}",
            members[bands == band],
        )


def _plot(scores: dict[str, Array], members: Array, kinds: dict[str, Array]) -> Picture:
    picture = Picture((11, 8), layout="constrained")
    for (by_recall, by_coverage), kind in zip(picture.subplots(2, 2), kinds, strict=True):
        truths = members[:, kinds[kind]]
        for name, scored in scores.items():
            chosen = np.nan_to_num(scored[:, kinds[kind]])
            hits = truths.ravel()[np.argsort(-chosen, axis=None)[: (chosen > 0).sum()]].cumsum()
            tops = top_precision(chosen, truths).cumsum()
            style = {"label": name, "linewidth": 2.5 if name == "Rejoinder" else 1}
            by_recall.plot(hits / truths.sum(), hits / _counting(hits), **style)
            by_coverage.plot(_counting(tops) / len(truths), tops / _counting(tops), **style)
        by_recall.set(title=kind, xlabel="recall", ylabel="precision", ylim=(0, 1.02))
        by_coverage.set(title=kind, xlabel="coverage", ylabel="top precision", ylim=(0, 1.02))
    picture.axes[1].legend(loc="lower left", ncols=2)
    return picture


def _counting(values: Array) -> Array:
    return np.arange(1, len(values) + 1)
