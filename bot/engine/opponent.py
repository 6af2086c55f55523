"""The opponent: one turn of a debate, from the user's words to the reply. Every door calls this."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from bot.engine import limits, planner
from bot.engine.arguments import Arguments
from bot.engine.case import Case
from bot.engine.chair import Chair, say_back
from bot.engine.flow import Flow
from bot.engine.ground_rules import bounds_of
from bot.engine.hearing import Hearing
from bot.engine.listener import Listener
from bot.engine.phrasebook import Phrasebook
from bot.engine.rebuttal import Rebutter
from bot.engine.records import Event, Part, Point, Reply, Setup, Spoken, Turn
from bot.engine.requests import Request, read_request
from bot.engine.voice import Voice
from knowledge import english
from knowledge.search import SignedGraph
from models.cross_encoder import Act

PREPARED_LINES = 6
SMALL_TALK = 0.1  # a question that bears on the debate less than this is not answered
SHORT_TURN = 4  # passages; in a longer one, a question is rhetorical and a concession a device

OnPart = Callable[[Part], None]


@dataclass(frozen=True)
class Outcome:
    turn: Turn
    events: tuple[Event, ...]  # what to add to the debate


@dataclass(frozen=True)
class _Response:
    setup: Setup
    parts: Iterable[Part]
    points: Sequence[Point] = ()


@dataclass(frozen=True)
class Opponent:
    chair: Chair
    listener: Listener
    arguments: Arguments
    phrasebook: Phrasebook
    graph: SignedGraph

    def introduce(self, flow: Flow, *, invite: bool = True) -> Reply:
        voice = Voice(self.phrasebook, Flow(flow.seed))
        return Reply(parts=(say_back(flow.setup, voice, invite=invite),))

    def prepare(self, flow: Flow) -> None:
        """Start writing the arguments that the next turn is most likely to need."""
        if flow.setup.reading and flow.setup.side:
            brief, side = self.chair.brief_of(flow.setup), flow.setup.side.other
            lines = planner.running_order(flow, brief, side, {})[:PREPARED_LINES]
            paths = (path for line in lines for path in line.paths[:1])
            self.arguments.prepare(paths, brief.motion.statement, side)

    def respond(self, flow: Flow, text: str, on_part: OnPart | None = None) -> Outcome:
        """Answer a turn, passing each part to `on_part` when it is ready. `flow` is not changed."""
        limits.check_text(text, "turn", limits.TURN_CHARACTERS)
        limits.check_room(len(flow.turns), "turns")
        with self.arguments.turn():
            voice = Voice(self.phrasebook, flow)
            reading = flow.setup.reading
            hearing = self.listener.hear(text, reading.statement if reading else "")
            in_danger = bool(hearing.doing(Act.DANGER))
            # A motion that is being set has a check of its own, in the chair.
            request = read_request(text, self.phrasebook)
            setting = bool(request) or (reading is None and not hearing.insulting)
            if in_danger or (hearing.abusive and not setting):
                response = _Response(
                    flow.setup, [_guide(voice, "danger" if in_danger else "abuse")]
                )
            else:
                response = self._take(flow, text, request, hearing, voice)
            parts = []
            for part in response.parts:
                parts.append(part)
                if on_part:
                    on_part(part)
        turn = Turn(transcript=text, points=tuple(response.points), reply=Reply(parts=tuple(parts)))
        if in_danger:
            return Outcome(turn, ())  # kept out of the store, and so out of everything built on it
        corrections = (response.setup,) if response.setup != flow.setup else ()
        return Outcome(turn, (*corrections, Spoken(turn=turn)))

    def _take(
        self, flow: Flow, text: str, request: Request | None, hearing: Hearing, voice: Voice
    ) -> _Response:
        """Settle the motion and the sides if the turn bears on them, and answer what it argues."""
        setup, argued = flow.setup, True
        if request and request.close and setup.reading and setup.side:
            return _Response(setup, self._case(flow, voice).sum_up())
        try:
            if request:
                setup, argued = self.chair.corrected(setup, request), False
            elif setup.reading is None:
                setup, argued = self.chair.find_motion(text, hearing, setup)
        except limits.InvalidError as refusal:
            return _Response(setup, [Part(role="guidance", text=english.upper_first(str(refusal)))])
        if argued and setup.reading:
            if flow.setup.reading is None:
                hearing = self.listener.hear(text, setup.reading.statement)
            setup = self.chair.find_side(hearing, setup)
        if not argued or setup.side is None:
            return _Response(setup, [say_back(setup, voice)])
        opening = []
        if setup != flow.setup:
            flow = replace(flow)
            flow.add(setup)
            opening = [say_back(setup, voice, invite=False)]
        case = self._case(flow, voice)
        brief = case.brief
        points = self.listener.points(hearing, brief, setup.side, planner.recent_lines(flow, brief))
        rules = (point.sets for point in (*flow.heard, *points) if point.sets)
        voice.bounds = bounds_of(rules, brief.motion.statement, self.phrasebook)
        bearing = self.listener.bearing(points, brief.lines_of(case.side))
        plan = planner.plan(flow, brief, setup.side, points, voice.bounds, bearing)
        rebutter = Rebutter(brief, case.side, flow, voice, self.listener.embed)
        return _Response(
            setup, chain(opening, _react(rebutter, case, plan, hearing, points)), points
        )

    def _case(self, flow: Flow, voice: Voice) -> Case:
        assert flow.setup.side is not None
        return Case(
            self.chair.brief_of(flow.setup), flow.setup.side.other, flow, voice, self.arguments
        )


def _react(
    rebutter: Rebutter, case: Case, plan: planner.Plan, hearing: Hearing, points: Sequence[Point]
) -> Iterator[Part]:
    """Give the reply its shape, which follows from what the turn did."""
    voice, brief, side = case.voice, case.brief, case.side.other
    short = len(hearing.passages) <= SHORT_TURN
    conceded = short and bool(hearing.doing(Act.CONCESSION))
    asked = [
        heard.passage.text
        for heard in hearing.doing(Act.QUESTION)
        if heard.judgement.bears > SMALL_TALK
    ]
    reported = any(heard.passage.voice == "reported" for heard in hearing.passages)
    if conceded and (thanks := voice.phrase("accept")):
        yield Part(role="signpost", text=thanks)
    if plan.answers or plan.rules:
        yield from rebutter.rebut(plan, points)
        if plan.rules or any(answer.way != "recall" for answer in plan.answers):
            yield from case.advance(plan.advance)
    elif points:
        text = voice.must("own goal", yours=brief.reading.positions[side])
        yield Part(role="guidance", text=text, answers=0)
    elif asked and short:
        yield from case.answer_question(asked[-1], plan)
    elif conceded:
        yield from case.advance(plan.advance)
    elif hearing.doing(Act.ASSERTION) or reported:
        yield Part(role="question", text=voice.must("ask why"))
    else:
        yield _guide(voice, "chatter")


def _guide(voice: Voice, phrase: str) -> Part:
    return Part(role="guidance", text=voice.must(phrase))
