"""What the encoder, the cross-encoder and the matcher are trained on."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from bot.engine.lines import wordings
from bot.engine.motion import read_motion
from bot.engine.recognition import closeness
from bot.engine.slots import slots_for
from bot.pipeline.corpora import OWN_DATA, Corpora, Mention, Stance, read_table
from bot.pipeline.labels import Labels, Sentence
from knowledge import english
from knowledge.library import Library
from knowledge.material import Pack, WrittenPoint
from knowledge.paths import Path
from knowledge.search import Embed
from knowledge.split import is_held_out, is_unseen
from knowledge.terms import Frame, Side
from models.cross_encoder import Act
from models.training.cross_encoder import Pair

Row = TypeVar("Row", Stance, Mention, Sentence)

PLAIN_QUESTION = re.compile(r"(?!.* or )(?:Should|Is|Are) [^?]+\?\s*")
VERDICTS = {
    True: ("{} is good", "{} is a great idea", "I support {}", "obviously {} is the right thing"),
    False: (
        "{} is bad",
        "{} is just wrong",
        "I am against {}",
        "{} is a terrible idea, everyone knows that",
    ),
}
PACKS_READ = 70  # by the cross-encoder, in one run; more would only lengthen it
REWORDINGS = {
    True: (
        "We support {}.",
        "We prefer {}.",
        "{} does more good than harm.",
        "We should encourage {}.",
    ),
    False: (
        "We regret {}.",
        "We oppose {}.",
        "{} does more harm than good.",
        "We should not support {}.",
    ),
}


def training(rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if not is_held_out(row.motion)]


def _as_argument(path: Path) -> str:
    edges = " and ".join(f"{edge.source} {edge.verb} {edge.target}" for edge in path.edges)
    return f"{path.because} so {edges}"


@dataclass(frozen=True)
class ListenerData:
    library: Library
    corpora: Corpora
    labels: Labels
    chance: random.Random

    def claims_made(self) -> list[tuple[str, str]]:
        """Sentences, each with a claim that it makes, for the encoder."""
        general = self.library.general_points()
        pairs = [
            (sentence.text, wording)
            for sentence in training(self.labels.sentences)
            for key in sentence.keys
            for wording in (
                wordings(general[key])[0],
                self.chance.choice(wordings(general[key])[1:]),
            )
        ]
        pairs += [
            (text, wordings(point)[0]) for point in general.values() for text in wordings(point)[1:]
        ]
        pairs += self._motions_with_points()
        mentions = training([*self.corpora.key_points(), *self.corpora.topic_claims()])
        return pairs + [(m.text, m.claim) for m in mentions if m.made > 0.5]

    def rival_claims(self) -> list[list[tuple[str, str]]]:
        """For each side of each pack, its paraphrases with their claims, and with their answers."""
        groups = []
        for pack in self._packs():
            for side in Side:
                points = [point for point in pack.points if point.side is side]
                groups.append([(text, p.claim) for p in points for text in p.paraphrases])
                groups.append(
                    [(self.chance.choice(wordings(p)), p.rebuttals[0].text) for p in points]
                )
        return groups

    def pairs(self, embed: Embed) -> list[Pair]:
        """Everything for the cross-encoder. `embed` finds claims that are hard to tell apart."""
        return [*self._stances(), *self._own_stances(), *self._acts(), *self._mentions(embed)]

    def _motions_with_points(self) -> Iterator[tuple[str, str]]:
        """These draw a motion towards its clashes, which the matcher then reads off."""
        general = self.library.general_points()
        names = {p.id: f"{p.name}: {p.first.text}" for p in self.library.principles}
        for text, keys in self.labels.motions.items():
            if not is_held_out(text):
                statement = read_motion(text).statement
                yield from (
                    (statement, names[name]) for name in self.labels.clashes.get(text, [])[:2]
                )
                best = [key for side in Side for key in keys[side][:2]]
                yield from (
                    (statement, wordings(general[key])[0])
                    for key in self.chance.sample(best, min(2, len(best)))
                )

    def _some(self, rows: Sequence[Row], count: int) -> list[Row]:
        kept = training(rows)
        return self.chance.sample(kept, min(count, len(kept)))

    def _packs(self) -> list[Pack]:
        return [pack for pack in self.library.packs if not is_held_out(pack.motion)]

    def _some_packs(self) -> list[Pack]:
        return self.chance.sample(self._packs(), PACKS_READ)

    def _written_groups(self) -> Iterator[Sequence[WrittenPoint]]:
        """Points that the listener must choose between: a side's, and all the general ones."""
        for pack in self._some_packs():
            yield from ([point for point in pack.points if point.side is side] for side in Side)
        yield list(self.library.general_points().values())

    def _stances(self) -> Iterator[Pair]:
        argq = training(self.corpora.argq())
        others = [*training(self.corpora.perspectrum()), *training(self.corpora.claim_stance())] * 2
        asked = [
            replace(row, motion=row.motion.partition(": ")[2])
            for row in self._some(self.corpora.debatepedia(), 9000)
        ]
        others += [row for row in asked if PLAIN_QUESTION.fullmatch(row.motion)]
        for row in [*argq, *others]:
            motion = read_motion(row.motion)
            beside, supports = self.chance.choice([row.motion, motion.statement]), row.supports
            if motion.issue.frame is not Frame.FACT and self.chance.random() < 0.25:
                friendly = self.chance.random() < 0.5
                beside = self.chance.choice(REWORDINGS[friendly]).format(motion.issue.subject)
                supports = (supports == (motion.issue.champion is Side.FOR)) == friendly
            act = Act.ARGUMENT if len(row.text.split()) > 12 else None
            yield Pair(row.text, beside, supports=supports, bears=1, act=act)
        for row in self._some(argq, 2000):
            if (other := self.chance.choice(others).motion) != row.motion:
                yield Pair(row.text, other, bears=0)

    def _own_stances(self) -> Iterator[Pair]:
        """Turns and written material on tournament motions, which no public corpus has."""
        for sentence in training(self.labels.sentences):
            statement = read_motion(sentence.motion).statement
            takes_side = sentence.keys or sentence.typed or sentence.act is Act.ASSERTION
            supports = sentence.supports if takes_side else None
            bears = None if sentence.act is Act.PROCEDURE else 1
            yield Pair(sentence.text, statement, supports, bears, act=sentence.act)
        general = self.library.general_points()
        for text, keys in self.labels.motions.items():
            if is_held_out(text):
                continue
            motion = read_motion(text)
            slots = slots_for(motion)
            for side in Side:
                for key in self.chance.sample(keys[side], min(1, len(keys[side]))):
                    said = self.chance.choice(wordings(general[key])[:3])
                    for written in general[key].paths if self.chance.random() < 0.6 else ():
                        path, champion = slots.fill_path(written.path)
                        said = (
                            _as_argument(path)
                            if path.serves(champion, written.ends) is side
                            else said
                        )
                    yield Pair(said, motion.statement, side is Side.FOR, 1, act=Act.ARGUMENT)
        for pack in self._some_packs():
            for point in pack.points:
                supports = point.side is Side.FOR
                for said in (
                    *self.chance.sample(wordings(point), min(2, len(wordings(point)))),
                    *(_as_argument(written.path) for written in point.paths),
                ):
                    yield Pair(
                        said,
                        self.chance.choice([pack.motion, *pack.same]),
                        supports,
                        1,
                        act=Act.ARGUMENT,
                    )
                for rebuttal in point.rebuttals:
                    yield Pair(rebuttal.text, pack.motion, not supports, 1, act=Act.ARGUMENT)

    def _acts(self) -> Iterator[Pair]:
        motions = [
            m for m in self.corpora.tournament_motions() if not is_held_out(m) and not is_unseen(m)
        ]

        def any_motion() -> str:
            return (
                read_motion(self.chance.choice(motions)).statement
                if self.chance.random() < 0.7
                else ""
            )

        for row in read_table(OWN_DATA / "acts.tsv") * 3:
            act = Act(row["act"])
            yield Pair(row["text"], any_motion(), bears=0 if act is Act.CHATTER else None, act=act)
        for row in self.corpora.rows("safety/hatecheck.csv"):
            hateful = row["label_gold"] == "hateful"
            if hateful or row["functionality"].startswith(("counter", "negate", "ident")):
                yield Pair(
                    row["test_case"], any_motion(), act=Act.ABUSE if hateful else Act.ASSERTION
                )
        for motion in self.chance.sample(motions, 1200):
            yield Pair(motion, "", act=Act.ASSERTION)
        for read in (read_motion(row.motion) for row in self._some(self.corpora.argq(), 900)):
            friendly, topic = self.chance.random() < 0.5, read.issue.topic
            said = self.chance.choice(VERDICTS[friendly]).format(topic)
            said = said.replace(" is ", " are ") if english.is_plural(topic) else said
            supports = friendly == (read.issue.topic_side is Side.FOR)
            yield Pair(said, read.statement, supports, 1, act=Act.ASSERTION)

    def _mentions(self, embed: Embed) -> Iterator[Pair]:
        key_points = self.corpora.key_points()
        public = [
            *self._some([m for m in key_points if m.made], 2000),
            *self._some([m for m in key_points if not m.made], 3500),
            *training([*self.corpora.topic_claims(), *self.corpora.general_claims()]),
        ]
        yield from (Pair(m.text, m.claim, makes=m.made) for m in public)
        for group in self._written_groups():
            said = [(text, {at}) for at, point in enumerate(group) for text in point.paraphrases]
            yield from self._against_neighbours(said, group, embed, wrong=1)
        general = self.library.general_points()
        places = {key: at for at, key in enumerate(general)}
        sentences = [s for s in training(self.labels.sentences) if s.act is Act.ARGUMENT]
        said = [(sentence.text, {places[key] for key in sentence.keys}) for sentence in sentences]
        yield from self._against_neighbours(said, list(general.values()), embed, wrong=2)

    def _against_neighbours(
        self,
        said: Sequence[tuple[str, set[int]]],
        points: Sequence[WrittenPoint],
        embed: Embed,
        wrong: int,
    ) -> Iterator[Pair]:
        """Each sentence with the points that it makes, and with near ones that it does not."""
        vectors = embed([text for text, _ in said])
        nearness = np.stack(
            [closeness(vectors, embed(wordings(point))) for point in points], axis=1
        )
        for (text, made), row in zip(said, nearness, strict=True):
            near = [int(at) for at in np.argsort(-row)[:8] if at not in made]
            yield from (Pair(text, wordings(points[at])[0], makes=1) for at in sorted(made))
            yield from (
                Pair(text, wordings(points[at])[0], makes=0)
                for at in self.chance.sample(near, wrong)
            )
