"""Score the listener on the topics that were kept out of training."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from bot.engine.opponent import Opponent
from bot.engine.records import Point
from bot.engine.stages import find_mentions
from bot.pipeline.corpora import OWN_DATA, Corpora, Mention, read_table
from bot.pipeline.figures import Figure, area, auc, mean, share
from bot.pipeline.labels import load_labels
from bot.pipeline.recognition_data import ALL_OTHERS
from knowledge.library import Library
from knowledge.split import is_held_out
from knowledge.terms import Side
from models.cross_encoder import plain


@dataclass(frozen=True)
class Listening:
    opponent: Opponent
    library: Library
    corpora: Corpora

    def figures(self) -> Iterator[Figure]:
        yield from self._topic_claims()
        yield from self._key_points()
        yield from self._pack_points()
        yield from self._general_points()
        yield from self._asides()

    def _topic_claims(self) -> Iterator[Figure]:
        rows = [row for row in self.corpora.topic_claims() if is_held_out(row.motion)]
        raw = list(self._as_recognised(rows))
        for name, said in (("in sentences", rows), ("in raw recogniser output", raw)):
            yield auc(f"topic claims {name}", self._scores(said), [r.made > 0.5 for r in said])

    def _key_points(self) -> Iterator[Figure]:
        rows = [row for row in self.corpora.key_points() if is_held_out(row.motion)]
        scores, made = self._scores(rows), [row.made > 0.5 for row in rows]
        yield auc("key points, pooled", scores, made)
        by_point = defaultdict(list)
        for row, score, truth in zip(rows, scores, made, strict=True):
            by_point[row.claim].append((score, truth))
        mixed = (pairs for pairs in by_point.values() if len({truth for _, truth in pairs}) == 2)
        areas = [area(*zip(*pairs, strict=True)) for pairs in mixed]
        yield mean("key points, the AUC of each among its own arguments", areas, places=3)

    def _pack_points(self) -> Iterator[Figure]:
        rows = [r for r in read_table(OWN_DATA / "answers.tsv") if r["wrong"] == ALL_OTHERS]
        heard = [
            (set(row["right"].split()), self._keys(row["motion"], Side(row["side"]), row["text"]))
            for row in rows
            if is_held_out(row["motion"])
        ]
        yield from _acted_on("with a pack", heard)

    def _general_points(self) -> Iterator[Figure]:
        heard = [
            (set(s.keys), self._keys(s.motion, Side.FOR.unless(not s.supports), s.text))
            for s in load_labels(self.corpora, self.library).sentences
            if is_held_out(s.motion) and not self.opponent.chair.brief(s.motion).reading.pack
        ]
        yield from _acted_on("with no pack", heard)

    def _asides(self) -> Iterator[Figure]:
        """Every other motion of the file was read while the rules were written, and is left out."""
        rows = read_table(OWN_DATA / "asides.tsv")
        unread = sorted({row["motion"] for row in rows})[1::2]
        quoted = [
            (
                row,
                [
                    point.quote
                    for point in self._points(row["motion"], Side(row["side"]), row["text"])
                ],
            )
            for row in rows
            if row["motion"] in unread
        ]
        clear = (not any(row["aside"] in quote for quote in quotes) for row, quotes in quoted)
        yield share("what is conceded or reported is in no point", clear)
        own = (any(row["own"] in quote for quote in quotes) for row, quotes in quoted)
        yield share("the speaker's own argument beside it is a point", own)

    def _as_recognised(self, rows: Sequence[Mention]) -> Iterator[Mention]:
        """Each sentence as the corpus's own recogniser had it, where a line of that is like it."""
        lines = defaultdict[str, list[Sequence[str]]](list)
        for speech in self.corpora.speeches():
            if (file := self.corpora.folder / f"speeches/asr/{speech.id}.asr.txt").exists():
                lines[speech.motion] += [
                    plain(x).split() for x in file.read_text("utf-8").split("\n")
                ]
        for row in rows:
            said: Sequence[str] = plain(row.text).split()
            for words in get_close_matches(said, lines[row.motion], 1, 0.5):
                yield replace(row, text=" ".join(words))

    def _scores(self, rows: Sequence[Mention]) -> list[float]:
        claims = defaultdict(list)
        for row in rows:
            claims[row.motion, row.text].append(row.claim)
        scores = {
            (motion, text, found.claim): found.score
            for (motion, text), listed in claims.items()
            for found in find_mentions(self.opponent, motion, text, listed)
        }
        return [scores[row.motion, row.text, row.claim] for row in rows]

    def _points(self, motion: str, side: Side, text: str) -> list[Point]:
        brief, listener = self.opponent.chair.brief(motion), self.opponent.listener
        return listener.points(listener.hear(text, brief.motion.statement), brief, side, ())

    def _keys(self, motion: str, side: Side, text: str) -> set[str]:
        return {point.key for point in self._points(motion, side, text) if point.key}


def _acted_on(name: str, heard: Sequence[tuple[set[str], set[str]]]) -> Iterator[Figure]:
    """Each pair is the written points that a turn is labelled with, and those that were heard."""
    right = (key in made for made, keys in heard for key in keys)
    yield share(f"{name}, a point that is heard was made", right)
    found = (bool(keys & made) for made, keys in heard if made)
    yield share(f"{name}, a point that was made is heard", found)
