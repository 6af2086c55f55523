"""Debates to time. No motion is drawn twice, since an argument that was written is remembered."""

import random

from bot.engine.motion import read_motion
from bot.engine.shelf import Shelf
from bot.pipeline.corpora import OWN_DATA, read_table
from bot.pipeline.labels import NONE
from bot.pipeline.rehearsal import Script
from knowledge.library import Library
from knowledge.terms import Side

WORDS_A_MINUTE = 150


class Scripts:
    def __init__(self, library: Library, seed: int) -> None:
        self._chance, shelf = random.Random(seed), Shelf(library.packs)
        self._packs = self._chance.sample(library.packs, len(library.packs))
        rows = [row for row in read_table(OWN_DATA / "turns.tsv") if row["motion"] != NONE]
        self._texts = [row["text"] for row in rows]
        others = {r["motion"]: r for r in rows if not shelf.find(read_motion(r["motion"]))}
        self._others = self._chance.sample(list(others.values()), len(others))

    def packed(self, turns: int, side: Side = Side.FOR) -> Script:
        pack = self._packs.pop()
        said = [text for p in pack.points if p.side is side for text in p.paraphrases]
        return Script(pack.motion, "", side, self._chance.sample(said, turns))

    def unpacked(self, turns: int) -> Script:
        """After its first turn, it borrows from other motions, and names its own."""
        row = self._others.pop()
        topic = read_motion(row["motion"]).issue.topic
        later = (f"On {topic}: {text}" for text in self._chance.sample(self._texts, turns - 1))
        return Script(row["motion"], "", Side(row["side"]), [row["text"], *later])

    def speech(self, minutes: int, *, packed: bool) -> Script:
        script = self.packed(40) if packed else self.unpacked(1)
        said, words = [], 0
        for text in (*script.turns, *self._chance.sample(self._texts, 200)):
            if words < minutes * WORDS_A_MINUTE:
                said.append(text)
                words += len(text.split())
        return Script(script.motion, "", script.side, ["\n\n".join(said)])
