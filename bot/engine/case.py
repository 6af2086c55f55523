"""Make the bot's own case: its next argument, its answer to a question, its summary."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.engine.arguments import Arguments
from bot.engine.brief import Brief
from bot.engine.flow import Flow
from bot.engine.lines import Line
from bot.engine.planner import Plan, recent_lines
from bot.engine.records import Part, Relation, Role
from bot.engine.voice import Voice
from knowledge.paths import Path
from knowledge.terms import Side

LINES_TRIED = 4  # before a turn falls back on written material


def argument_part(
    text: str, path: Path, key: str | None = None, principle: str | None = None
) -> Part:
    relations = tuple(Relation(source=e.source, sign=e.sign, target=e.target) for e in path.edges)
    return Part(
        role="argument", text=text, source="gpt2", principle=principle, relations=relations, key=key
    )


@dataclass(frozen=True)
class Case:
    """Lasts for one reply. `side` is the bot's."""

    brief: Brief
    side: Side
    flow: Flow
    voice: Voice
    arguments: Arguments

    def advance(self, lines: Sequence[Line]) -> Iterator[Part]:
        """The bot's own next argument, why it matters, and a question that moves the debate on."""
        if found := self._from_graph():
            yield found
            yield from self._said("question", self.voice.phrase("challenge"))
            return
        if not lines:
            yield Part(role="question", text=self.voice.must("exhausted"))
            return
        line, argument = self._argue(lines)
        if line.point.label:
            yield from self._said("signpost", self.voice.phrase("advance", label=line.point.label))
        yield argument
        if self.voice.chance.random() < 0.5 and line.in_pack:
            yield from self._written("weighing", line, line.point.example)
        yield from self._written("weighing", line, line.point.impact)
        yield from self._frame()
        question = list(self._written("question", line, line.point.question))
        yield from question or self._said("question", self.voice.phrase("challenge"))

    def answer_question(self, question: str, plan: Plan) -> Iterator[Part]:
        """Say more for the last point where that is what was asked, and otherwise own up."""
        wanted = self.voice.phrasebook.asked_for(question)
        opening = {"evidence": "no evidence", "reasons": "answer", None: "cannot answer"}[wanted]
        yield from self._said("signpost", self.voice.phrase(opening))
        more = (
            part
            for line in recent_lines(self.flow, self.brief)[-1:]
            for text in (line.point.example if line.in_pack else "", line.point.defence)
            for part in self._written("rebuttal", line, text)
        )
        if wanted and (part := next(more, None)):
            yield part
            yield from self._said("question", self.voice.phrase("challenge"))
        else:
            yield from self.advance(plan.advance)

    def sum_up(self) -> Iterator[Part]:
        """Name both cases and weigh the clashes between them."""
        mine = self._labels(list(self.flow.advanced))
        yours = self._labels([point.key for point in self.flow.heard if point.key])
        if mine:
            summary = self.voice.phrase(
                "summary" if yours else "summary of mine", mine=mine, yours=yours
            )
            yield from self._said("weighing", summary)
        for principle in sorted(self.flow.principles & self.brief.claims.keys())[:3]:
            if text := self.voice.new(
                map(self.brief.slots.fill, self.brief.claims[principle][self.side].weighing)
            ):
                yield Part(role="weighing", text=text, principle=principle)
        yield Part(role="guidance", text=self.voice.must("closed"))

    def _argue(self, lines: Sequence[Line]) -> tuple[Line, Part]:
        """A pack's point about a right or duty has no path, and is spoken as written."""
        for line in lines[:LINES_TRIED]:
            if line.in_pack and not line.paths:
                break
            for path in line.paths[:1]:
                if part := self._worded(path, line.key, line.principle):
                    return line, part
        else:
            line = lines[0]
        claim = line.say(line.point.claim)
        self.voice.new([claim])
        return line, Part(role="argument", text=claim, principle=line.principle, key=line.key)

    def _from_graph(self) -> Part | None:
        """With no pack, every third argument is about the topic itself if the graph knows it."""
        paths = {
            f"graph/{'/'.join(path.concepts)}": path for path in self.brief.found_paths[self.side]
        }
        unused = [key for key in paths if key not in self.flow.advanced]
        if not unused or len(self.flow.advanced) % 3 != 1:
            return None
        return self._worded(paths[unused[0]], unused[0], None)

    def _worded(self, path: Path, key: str, principle: str | None) -> Part | None:
        text = self.voice.material(
            self.arguments.wordings(path, self.brief.motion.statement, self.side)
        )
        return argument_part(text, path, key, principle) if text else None

    def _frame(self) -> Iterator[Part]:
        """Early on, say what an actor's motion or a comparison is to be judged by."""
        motion = self.brief.motion
        if self.flow.exchanges not in (0, 4):
            return
        if motion.actor:
            yield from self._said("weighing", self.voice.phrase("actor", actor=motion.actor))
        elif alternative := motion.issue.alternative:
            yield from self._said(
                "weighing",
                self.voice.phrase(
                    "comparison", subject=motion.issue.subject, alternative=alternative
                ),
            )

    def _written(self, role: Role, line: Line, text: str) -> Iterator[Part]:
        if fresh := self.voice.material([line.say(text)]):
            yield Part(role=role, text=fresh, principle=line.principle, key=line.key)

    def _said(self, role: Role, text: str | None) -> Iterator[Part]:
        if text:
            yield Part(role=role, text=text)

    def _labels(self, keys: list[str]) -> str:
        known = (self.brief.lines[key].point.label for key in keys if key in self.brief.lines)
        *others, last = list(dict.fromkeys(filter(None, known)))[:3] or [""]
        return f"{', '.join(others)} and {last}" if others else last
