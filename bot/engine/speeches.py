"""A whole speech: what its seat owes, as far as the clock and the material allow."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from bot.engine import planner
from bot.engine.delivery import seconds_to_say
from bot.engine.exchange import Exchange
from bot.engine.formats import Slot
from bot.engine.lines import Line
from bot.engine.planner import Answer, Plan
from bot.engine.records import Part, Point

REBUTTAL_SHARE = {"case": 0.4, "rebuttal": 0.6, "extension": 0.35, "summary": 0.55}
WEIGHING_SHARE = 0.08
FULL = 0.9  # a speaker who stops before this share of the time says why
OVERRUN = 1.03
IN_DEPTH = 100  # seconds; a shorter speech gives each point one answer and one argument
ANSWERS_A_REPLY = 4  # how many times as many answers a speech has as a reply in free sparring
MOST_CLASHES = 4
LAST_QUESTIONS = 2


_Point = tuple[list[Part], Iterable[Iterable[Part]]]  # its core, and passages that support it


class _Passages:
    """Points to be spoken, each worded only when its turn comes."""

    def __init__(self, points: Iterator[_Point]) -> None:
        self._points = points
        self.waiting: _Point | None = None
        self.given = 0

    def peek(self) -> _Point | None:
        self.waiting = self.waiting or next(self._points, None)
        return self.waiting

    def take(self) -> None:
        self.waiting, self.given = None, self.given + 1


class Speaker:
    """Gives one speech. It chooses in whole passages, so that the clock never cuts a thought."""

    def __init__(self, exchange: Exchange, slot: Slot, begun: Sequence[Part]) -> None:
        self._exchange, self._slot = exchange, slot
        self._case, self._flow, self._brief = exchange.case, exchange.flow, exchange.brief
        self._used = sum(seconds_to_say(part.text) for part in begun)
        self._begun, self._deep = bool(begun), slot.seconds >= IN_DEPTH
        self._argued: list[Line] = []

    def speak(self, points: Sequence[Point]) -> Iterator[Part]:
        """`points` are those that the speech may answer, and its parts refer to them by index."""
        plan = self._exchange.plan(points, at_length=True)
        answers = [a for a in plan.answers if a.way != "recall"]
        answers = answers[: ANSWERS_A_REPLY * self._exchange.voice.level.most_answers]
        closing = list(self._case.said("weighing", "conclusion", mine=self._position))
        end = OVERRUN - sum(seconds_to_say(part.text) for part in closing) / self._slot.seconds
        share = REBUTTAL_SHARE[self._slot.duty]
        own = self._recapitulate() if self._slot.duty == "summary" else self._build(plan)

        yield from self._within(end, self._introduce(bool(answers)))
        yield from self._within(end, self._exchange.rebutter.accept_rules(plan, points))
        rebuttal = _Passages(self._rebut(answers, points))
        yield from self._fill(share + self._used / self._slot.seconds / 2, rebuttal)
        arguments = _Passages(own)
        yield from self._fill(end - WEIGHING_SHARE, arguments)
        yield from self._fill(end - WEIGHING_SHARE, rebuttal, resuming=True)
        for passage in self._weigh():
            yield from self._within(end, passage)
        if self._used < FULL * self._slot.seconds - sum(seconds_to_say(p.text) for p in closing):
            left_over = arguments.waiting or rebuttal.waiting
            yield from () if left_over else self._case.said("signpost", "sit down")
        yield from closing

    @property
    def _position(self) -> str:
        return self._brief.reading.positions[self._case.side]

    def _within(self, share: float, passage: Iterable[Part]) -> list[Part]:
        """The passage, if it ends within that share of the speech."""
        parts = list(passage)
        seconds = sum(seconds_to_say(part.text) for part in parts)
        if self._used + seconds > share * self._slot.seconds:
            return []
        self._used += seconds
        return parts

    def _fill(self, share: float, source: _Passages, *, resuming: bool = False) -> Iterator[Part]:
        """Each point's core, and as much of its support as fits, until a core does not."""
        while found := source.peek():
            core, support = found
            lead = list(self._case.said("signpost", "back to rebuttal")) if resuming else []
            # The first point of each kind is owed, and may take the time kept for the rest.
            if not (parts := self._within(share if source.given else OVERRUN, lead + core)):
                return
            source.take()
            resuming = False
            yield from parts
            for passage in support:
                yield from self._within(share, passage)

    def _introduce(self, rebuts: bool) -> Iterator[Part]:
        duty, case = self._slot.duty, self._case
        if duty == "case":
            statement = self._brief.reading.statement
            sets_up = not self._flow.heard and self._deep
            yield from case.said("signpost", "set up", statement=statement) if sets_up else ()
            yield from case.said("signpost", "stand", mine=self._position)
            yield from case.frame()
        if self._deep and not self._begun and (rebuts or duty != "case"):
            yield from case.said("signpost", f"roadmap of {duty}" if rebuts else "nothing to rebut")

    def _rebut(self, answers: Sequence[Answer], points: Sequence[Point]) -> Iterator[_Point]:
        rebutter, theirs = self._exchange.rebutter, {note.text for note in self._flow.notes}
        for place, answer in enumerate(answers):
            point = points[answer.index]
            signpost = "next quote" if place or self._begun else "quote"
            signpost = "partner's quote" if point.quote in theirs else signpost
            more = [rebutter.add_to(answer, point)] if self._deep else []
            yield list(rebutter.take_up(answer, point, signpost)), more

    def _build(self, plan: Plan) -> Iterator[_Point]:
        case = self._case
        fresh = [line for line in plan.advance if line.key not in self._flow.advanced]
        older = [line for line in plan.advance if line.key in self._flow.advanced]
        for line in (line for line in [*fresh, *older] if line.suits >= planner.WORTH_A_SPEECH):
            point, new = line.point, line.key not in self._flow.advanced
            argument = case.worded(line)
            if not argument and not (new and line.in_pack):
                continue
            signpost = "next argument" if self._argued else f"first argument of {self._slot.duty}"
            signpost = signpost if new else "extend"
            core = list(case.said("signpost", signpost, label=point.label) if point.label else ())
            # A pack's claim leads into its argument. A general one would only say it twice.
            if line.in_pack and (self._deep or not argument):
                core += case.written("argument", line, point.claim)
            core += filter(None, [argument])
            self._argued.append(line)
            yield core, self._support(line)

    def _support(self, line: Line) -> Iterator[Iterable[Part]]:
        case, point = self._case, line.point
        yield case.written("weighing", line, point.impact)
        if not self._deep or not line.in_pack:
            return
        yield case.written("weighing", line, point.example)
        if self._slot.duty != "case" or not self._speaks_again():
            yield self._second_argument(line)
        yield self._forestall(line)
        yield case.written("question", line, point.question)

    def _second_argument(self, line: Line) -> Iterator[Part]:
        if argument := self._case.worded(line):
            yield from self._case.said("signpost", "second reason", label=line.point.label)
            yield argument

    def _forestall(self, line: Line) -> Iterator[Part]:
        """Meet the objection that the defence was written against, before it is made."""
        objections = [rebuttal.text for rebuttal in line.point.rebuttals]
        defence = list(self._case.written("weighing", line, line.point.defence))
        if defence and (lead := self._case.voice.phrase("forestall", objection=objections[0])):
            yield Part(role="signpost", text=lead, source="quoted", key=line.key)
            yield from defence

    def _speaks_again(self) -> bool:
        """Whether a later speech of the bot's will need new material."""
        later = self._flow.slots[self._flow.floor + 1 :]
        return any(s.speaker == "bot" and s.duty in ("rebuttal", "extension") for s in later)

    def _recapitulate(self) -> Iterator[_Point]:
        """Each argument that the side has made, how it fared, and why it matters. None is new."""
        case, flow = self._case, self._flow
        lines = [self._brief.lines[key] for key in flow.advanced if key in self._brief.lines]
        for line in sorted(lines, key=lambda line: line.key in flow.taken_up):
            point = line.point
            # An answer is easily missed, so the charge of giving none is made only once.
            silence = "recall point" if self._argued else "stands"
            fate = "contested" if line.key in flow.taken_up else silence
            recall = case.voice.phrase(fate, label=point.label, claim=line.say(point.claim))
            if recall and point.label:
                core = [] if self._argued else list(case.said("signpost", "to my side"))
                core.append(Part(role="weighing", text=recall, source="quoted", key=line.key))
                self._argued.append(line)
                yield core, self._drive_home(line)

    def _drive_home(self, line: Line) -> Iterator[Iterable[Part]]:
        case, impact = self._case, line.say(line.point.impact)
        if unsaid := list(case.written("weighing", line, impact)):
            yield unsaid
        elif impact and case.voice.bounds.allow(impact):
            recall = case.voice.phrase("recall impact", impact=impact)
            yield [Part(role="weighing", text=recall, source="quoted")] if recall else []
        if line.in_pack and self._deep:
            yield self._forestall(line)

    def _weigh(self) -> Iterator[Iterable[Part]]:
        """The clashes that both cases touched, and then the questions that the next speech owes."""
        case, flow = self._case, self._flow
        spoken = [line for line in self._argued if line.key in flow.advanced]
        mine = case.labels([line.key for line in spoken])
        yours = case.labels([point.key for point in flow.heard if point.key])
        if mine:
            yield case.said("weighing", "weigh" if yours else "weigh mine", mine=mine, yours=yours)
        named = chain((line.principle for line in spoken if line.in_pack), sorted(flow.principles))
        for principle in islice(dict.fromkeys(filter(None, named)), MOST_CLASHES):
            yield case.weigh(principle)
        unasked = (case.written("question", line, line.point.question) for line in spoken)
        yield from islice(filter(None, map(list, unasked)), LAST_QUESTIONS)
