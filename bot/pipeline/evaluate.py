"""Score each stage on the topics that were kept out of training."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.engine.flow import Flow
from bot.engine.motion import read_motion
from bot.engine.opponent import Opponent
from bot.engine.records import Part, Reply, Spoken, Turn
from bot.engine.stages import judge_stances
from bot.pipeline.corpora import OWN_DATA, Corpora, Stance, read_table, reference
from bot.pipeline.extractor_data import load_links
from bot.pipeline.figures import Figure, share
from bot.pipeline.labels import load_labels, motion_texts
from knowledge import english
from knowledge.library import Library
from knowledge.split import is_held_out, is_unseen
from knowledge.terms import Side, Sign
from models.extractor import Span, Tagged, words_of


def _labelled_links(tagged: Tagged) -> set[tuple[str, Sign, str]]:
    said = [word[0] for word in words_of(tagged.sentence)]

    def concept(span: Span) -> str:
        return english.key(" ".join(said[slice(*span)]))

    return {
        (concept(cause), sign, concept(effect)) for (cause, effect), sign in tagged.links.items()
    }


@dataclass(frozen=True)
class Evaluation:
    opponent: Opponent
    library: Library
    corpora: Corpora

    def reading(self) -> Iterator[Figure]:
        motions = {reference(m): m for m in self.corpora.tournament_motions() if is_unseen(m)}
        by_form = defaultdict(list)
        for row in read_table(OWN_DATA / "topic-sides.tsv"):
            issue = read_motion(motions[row["motion"]]).issue
            by_form[row["form"]].append(issue.topic_side == row["topic_side"])
        yield share("topic_side", (right for form in by_form.values() for right in form))
        yield from (share(f"  {form}", by_form[form]) for form in sorted(by_form))

    def stance(self) -> Iterator[Figure]:
        sets = {
            "ArgQ": self.corpora.argq(),
            "Perspectrum": self.corpora.perspectrum(),
            "claim stance": self.corpora.claim_stance(),
        }
        for name, rows in sets.items():
            yield share(f"stance, {name}", self._stances_right(rows))

    def debrief(self) -> Iterator[Figure]:
        """After each exchange comes a turn that answers the bot's point, or one that does not."""
        motions, slides, outcomes = (
            motion_texts(self.corpora),
            self.corpora.tournament_motions(),
            [],
        )
        for row in read_table(OWN_DATA / "next-turns.tsv"):
            motion = motions.get(row["motion"], row["motion"])
            setup = self.opponent.chair.set_up(motion, slides.get(motion, ""), Side(row["side"]))
            parts = (
                Part(role="rebuttal", text=row["rebuttal"]),
                Part(role="argument", text=row["argument"], key=row["key"]),
            )
            for kind in ("answer", "other"):
                flow = Flow(0, setup)
                flow.add(Spoken(turn=Turn(transcript=row["said"], reply=Reply(parts=parts))))
                for event in self.opponent.respond(flow, row[kind]).events:
                    flow.add(event)
                notes = self.opponent.report(flow).debrief
                noted = any(note.kind == "dropped" and note.key == row["key"] for note in notes)
                outcomes.append((kind == "answer", noted))
        yield share("notes of no answer that are wrong", (did for did, noted in outcomes if noted))
        yield share(
            "unanswered points that are noted", (noted for did, noted in outcomes if not did)
        )

    def extraction(self) -> Iterator[Figure]:
        """A link is right when its sign is, and both concepts have the labelled words."""
        rows = load_links(self.corpora, load_labels(self.corpora, self.library))
        for use in ("tune", "test"):
            pairs = [
                (_labelled_links(row.tagged), self._links_heard(row.tagged.sentence))
                for row in rows
                if row.use == use
            ]
            yield share(
                f"{use} claims: links returned that are right",
                (link in true for true, heard in pairs for link in heard),
            )
            yield share(
                f"{use} claims: stated links that are found",
                (link in heard for true, heard in pairs for link in true),
            )

    def _links_heard(self, text: str) -> set[tuple[str, Sign, str]]:
        links = self.opponent.listener.relations(text)
        return {(english.key(link.source), link.sign, english.key(link.target)) for link in links}

    def _stances_right(self, rows: Iterable[Stance]) -> Iterator[bool]:
        by_motion = defaultdict(list)
        for row in (row for row in rows if is_held_out(row.motion)):
            by_motion[row.motion].append(row)
        for motion, said in by_motion.items():
            stances = judge_stances(self.opponent, motion, [row.text for row in said])
            for row, stance in zip(said, stances, strict=True):
                yield (stance.side is Side.FOR) == row.supports
