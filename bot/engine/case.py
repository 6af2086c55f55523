"""Make the bot's own case: its next argument, its answer to a question, its summary."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.engine.arguments import Arguments
from bot.engine.brief import Brief
from bot.engine.flow import Flow
from bot.engine.lines import Line
from bot.engine.outside import Consultation
from bot.engine.planner import Plan, recent_lines, unworded
from bot.engine.records import Part, Relation, Role
from bot.engine.voice import Voice
from knowledge.paths import Path
from knowledge.terms import Side

LINES_TRIED = 4  # before a turn falls back on written material


def relations_of(path: Path) -> tuple[Relation, ...]:
    return tuple(Relation(source=e.source, sign=e.sign, target=e.target) for e in path.edges)


def argument_part(
    text: str, path: Path, key: str | None = None, principle: str | None = None
) -> Part:
    relations = relations_of(path)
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
    outside: Consultation | None

    def advance(self, lines: Sequence[Line]) -> Iterator[Part]:
        """The bot's own next argument, why it matters, and a question that moves the debate on."""
        if found := self._from_graph():
            yield found
            yield from self.said("question", "challenge")
            return
        line, argument = self.argue(lines) if lines else (None, None)
        if line is None or argument is None:
            yield Part(role="question", text=self.voice.must("exhausted"))
            return
        if label := line.point.label:
            signpost = "extend" if line.key in self.flow.advanced else "advance"
            yield from self.said("signpost", signpost, label=label)
        yield argument
        if line.in_pack and (line.key in self.flow.advanced or self.voice.chance.random() < 0.5):
            yield from self.written("weighing", line, line.point.example)
        yield from self.written("weighing", line, line.point.impact)
        if self.flow.exchanges in (0, 4):
            yield from self.frame()
        question = list(self.written("question", line, line.point.question))
        yield from question or self.said("question", "challenge")

    def answer_question(self, question: str, plan: Plan) -> Iterator[Part]:
        """Say more for the last point where that is what was asked, and otherwise own up."""
        wanted = self.voice.phrasebook.asked_for(question)
        opening = {"evidence": "no evidence", "reasons": "answer", None: "cannot answer"}[wanted]
        yield from self.said("signpost", opening)
        more = (
            part
            for line in recent_lines(self.flow, self.brief)[-1:]
            for text in (line.point.example if line.in_pack else "", line.point.defence)
            for part in self.written("rebuttal", line, text)
        )
        if wanted and (part := next(more, None)):
            yield part
            yield from self.said("question", "challenge")
        else:
            yield from self.advance(plan.advance)

    def sum_up(self) -> Iterator[Part]:
        """Name both cases and weigh the clashes between them."""
        mine = self.labels(list(self.flow.advanced))
        yours = self.labels([point.key for point in self.flow.heard if point.key])
        if mine:
            phrase = "summary" if yours else "summary of mine"
            yield from self.said("weighing", phrase, mine=mine, yours=yours)
        for principle in sorted(self.flow.principles & self.brief.claims.keys())[:3]:
            yield from self.weigh(principle)
        yield Part(role="guidance", text=self.voice.must("closed"))

    def weigh(self, principle: str) -> Iterator[Part]:
        lines = self.brief.claims[principle][self.side].weighing
        if text := self.voice.material(map(self.brief.slots.fill, lines)):
            yield Part(role="weighing", text=text, principle=principle)

    def argue(self, lines: Sequence[Line]) -> tuple[Line, Part | None]:
        """The first line that can be worded. One about a right or duty is spoken as written."""
        for line in lines[:LINES_TRIED]:
            if line.in_pack and not line.paths:
                break
            if part := self.worded(line):
                return line, part
        else:
            line = next((new for new in lines if new.key not in self.flow.advanced), lines[0])
        return line, next(self.written("argument", line, line.point.claim), None)

    def worded(self, line: Line) -> Part | None:
        """GPT-2's wording of a path of the line that the debate has not heard."""
        parts = (self._worded(p, line.key, line.principle) for p in unworded(self.flow, line))
        return next(filter(None, parts), None)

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
        if self.outside and (text := self.outside.argument(path)):
            part = argument_part(text, path, key, principle)
            return part.model_copy(update={"source": "endpoint"})
        text = self.voice.material(
            self.arguments.wordings(path, self.brief.motion.statement, self.side)
        )
        return argument_part(text, path, key, principle) if text else None

    def frame(self) -> Iterator[Part]:
        """What an actor's motion or a comparison is to be judged by."""
        issue, actor = self.brief.motion.issue, self.brief.motion.actor
        if actor:
            yield from self.said("weighing", "actor", actor=actor)
        elif issue.alternative:
            names = {"subject": issue.subject, "alternative": issue.alternative}
            yield from self.said("weighing", "comparison", **names)

    def written(self, role: Role, line: Line, text: str) -> Iterator[Part]:
        if fresh := self.voice.material([line.say(text)]):
            yield Part(role=role, text=fresh, principle=line.principle, key=line.key)

    def said(self, role: Role, phrase: str, **slots: str) -> Iterator[Part]:
        if text := self.voice.phrase(phrase, **slots):
            yield Part(role=role, text=text)

    def labels(self, keys: list[str]) -> str:
        known = (self.brief.lines[key].point.label for key in keys if key in self.brief.lines)
        *others, last = list(dict.fromkeys(filter(None, known)))[:3] or [""]
        return f"{', '.join(others)}{',' * (len(others) > 1)} and {last}" if others else last
