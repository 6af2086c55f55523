"""Write: turn a plan into the parts of a reply."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from bot.engine.arguments import Arguments
from bot.engine.brief import Brief, Line
from bot.engine.flow import Flow
from bot.engine.planner import Answer, Plan, recent_lines
from bot.engine.records import Part, Point, Relation, Role
from bot.engine.voice import Voice
from knowledge import english
from knowledge.paths import Path
from knowledge.terms import Side
from models.cross_encoder import plain

QUOTED_WORDS = 26
PATHS_TRIED = 3  # before a turn falls back on written material
_PREAMBLE = re.compile(
    r"(?:(?:and|but|so|now|well|also|like|first(?:ly| of all)?|second(?:ly)?|third(?:ly)?"
    r"|finally|moreover|furthermore|additionally|however|yet"
    r"|(?:i|we) (?:would |also )?(?:think|say|believe|argue)(?: that)?)\b[\s,:]+)*",
    re.I,
)


def argument_part(
    text: str, path: Path, key: str | None = None, principle: str | None = None
) -> Part:
    relations = tuple(Relation(source=e.source, sign=e.sign, target=e.target) for e in path.edges)
    return Part(
        role="argument", text=text, source="gpt2", principle=principle, relations=relations, key=key
    )


def excerpt(quote: str) -> str:
    """The start of the user's exact words, cut at a pause where they run long."""
    preamble = _PREAMBLE.match(quote)
    said = quote[preamble.end() if preamble else 0 :].split() or quote.split()
    if len(said) > QUOTED_WORDS:
        pauses = [
            at
            for at in range(12, QUOTED_WORDS + 1)
            if said[at - 1][-1] in ",;:" or said[at] in english.LINKS - {"that", "than"}
        ]
        return " ".join(said[: max(pauses, default=QUOTED_WORDS)]).rstrip(",;:") + "\u2026"
    return " ".join(said).rstrip(".,;:?!")


@dataclass(frozen=True)
class Composer:
    """Lasts for one reply. `side` is the bot's."""

    brief: Brief
    side: Side
    flow: Flow
    voice: Voice
    arguments: Arguments

    def rebut(self, plan: Plan, points: Sequence[Point]) -> Iterator[Part]:
        for place, answer in enumerate(plan.answers):
            point = points[answer.index]
            if signpost := self.voice.phrase(
                "next quote" if place else "quote", quote=excerpt(point.quote)
            ):
                yield Part(role="signpost", text=signpost, source="quoted", answers=answer.index)
            yield from self._answer(answer, point)
            if answer.principle:
                claim = self.brief.slots.fill(self.brief.claims[answer.principle][self.side].text)
                text = self.voice.new([claim]) or self.voice.must("recall principle", answer=claim)
                yield Part(
                    role="principle", text=text, principle=answer.principle, answers=answer.index
                )
        if plan.dropped and plan.dropped.point.label:
            yield from self._said(
                "weighing", self.voice.phrase("dropped", label=plan.dropped.point.label)
            )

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

    def _answer(self, answer: Answer, point: Point) -> Iterator[Part]:
        line, text = answer.line, None
        if line and answer.way == "rebut":
            text = self._rebuttal(line, point)
        elif line and answer.way == "defend":
            defence = self.voice.new([self.brief.slots.fill(line.point.defence)])
            text = defence and _join(self.voice.phrase("defend", label=line.point.label), defence)
        elif line and answer.way == "give ground":
            text = self.voice.phrase("give ground", label=line.point.label)
        earlier = self.flow.answers.get(plain(point.quote))
        if line and line.in_pack and answer.way == "rebut":
            earlier = self.flow.answers.get(line.key)
        if earlier:
            recall = self.voice.must("recall", answer=max(english.sentences(earlier), key=len))
            yield Part(role="signpost", text=recall, source="quoted", answers=answer.index)
            if text is None:
                yield Part(role="question", text=self.voice.must("press"), answers=answer.index)
                return
        key = line.key if line and text else None
        yield Part(
            role="rebuttal",
            text=text or self._unforeseen(point),
            principle=point.principle,
            answers=answer.index,
            key=key,
        )

    def _rebuttal(self, line: Line, point: Point) -> str | None:
        options = [self.brief.slots.fill(rebuttal.text) for rebuttal in line.point.rebuttals]
        self.voice.chance.shuffle(options)
        text, label = self.voice.new(options), line.point.label
        if text is None or line.in_pack or not label:
            return text
        # A general rebuttal knows nothing of this motion, so tie it to the user's own subject.
        if point.about and set(english.key(point.about).split()).isdisjoint(
            english.key(label).split()
        ):
            return _join(self.voice.phrase("bridge", about=point.about, label=label), text)
        return _join(self.voice.phrase("label", label=label), text)

    def _unforeseen(self, point: Point) -> str:
        form = self.voice.phrasebook.form_of(point.quote)
        names = [f"unforeseen {form}", "unforeseen"] if form else ["unforeseen"]
        named = (self.voice.phrase(name, about=point.about) for name in names if point.about)
        return next(filter(None, named), None) or self.voice.must("unforeseen and unnamed")

    def _argue(self, lines: Sequence[Line]) -> tuple[Line, Part]:
        paths = [(line, path) for line in lines for path in line.paths]
        for line, path in paths[:PATHS_TRIED]:
            if part := self._worded(path, line.key, line.principle):
                return line, part
        line = lines[0]
        claim = self.brief.slots.fill(line.point.claim)
        self.voice.new([claim])
        return line, Part(role="argument", text=claim, principle=line.principle, key=line.key)

    def _from_graph(self) -> Part | None:
        """With no pack, every other argument is about the topic itself if the graph knows it."""
        paths = {
            f"graph/{'/'.join(path.concepts)}": path for path in self.brief.found_paths[self.side]
        }
        unused = [key for key in paths if key not in self.flow.advanced]
        if not unused or len(self.flow.advanced) % 2:
            return None
        return self._worded(paths[unused[0]], unused[0], None)

    def _worded(self, path: Path, key: str, principle: str | None) -> Part | None:
        text = self.voice.new(self.arguments.wordings(path, self.brief.motion.statement, self.side))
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
        if fresh := self.voice.new([self.brief.slots.fill(text)]):
            yield Part(role=role, text=fresh, principle=line.principle, key=line.key)

    def _said(self, role: Role, text: str | None) -> Iterator[Part]:
        if text:
            yield Part(role=role, text=text)

    def _labels(self, keys: list[str]) -> str:
        known = (self.brief.lines[key].point.label for key in keys if key in self.brief.lines)
        *others, last = list(dict.fromkeys(filter(None, known)))[:3] or [""]
        return f"{', '.join(others)} and {last}" if others else last


def _join(lead: str | None, text: str) -> str:
    return f"{lead} {text}" if lead else text
