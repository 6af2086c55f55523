"""The opponent: one turn of a debate, from the user's words to the reply. Every door calls this."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

from bot.engine import delivery, limits, planner, questions, rounds
from bot.engine.arguments import Arguments
from bot.engine.chair import Chair, say_back
from bot.engine.debrief import Report, report
from bot.engine.exchange import Exchange
from bot.engine.flow import Flow
from bot.engine.following import Following, Opening
from bot.engine.hearing import Hearing
from bot.engine.listener import Listener
from bot.engine.outside import Consultation, OutsideWriter
from bot.engine.phrasebook import Phrasebook
from bot.engine.reaction import react
from bot.engine.records import (
    Corrected,
    Delivery,
    Event,
    Note,
    Offer,
    Part,
    Point,
    Reply,
    Spoken,
    Timing,
    Turn,
    Undone,
)
from bot.engine.requests import Request, read_request
from bot.engine.responses import responses, unreasoned
from bot.engine.stopwatch import timed
from bot.engine.voice import Voice
from knowledge import english
from knowledge.search import SignedGraph
from models.cross_encoder import Act

PREPARED_LINES = 6

OnPart = Callable[[Part | Note], None]


@dataclass(frozen=True)
class Manner:
    """How a turn came, beyond its words."""

    timing: Timing | None = None  # it was spoken
    point_at: float | None = None  # it is a point of information, this far into the bot's speech
    passes: bool = False  # it has no words, and only gives the bot the floor
    listener: Listener | None = None  # one that has followed it
    opening: Opening | None = None  # what the bot has already said in reply
    offers: tuple[Offer, ...] = ()


TYPED = Manner()


@dataclass(frozen=True)
class Outcome:
    turn: Turn
    events: tuple[Event, ...]  # what to add to the debate


@dataclass(frozen=True)
class _Response:
    said: Iterable[Part | Note]
    points: Sequence[Point] = ()
    slot: int | None = None
    interjection: bool = False
    events: tuple[Event, ...] | None = None  # what to keep instead of the turn


@dataclass(frozen=True)
class _Sitting:
    """One turn in the making. Its flow is a copy, which a round moves on."""

    flow: Flow
    text: str
    manner: Manner
    listener: Listener
    voice: Voice
    marks: dict[str, Any] = field(default_factory=dict)  # fields of the turn, for the flow sheet


@dataclass(frozen=True)
class Opponent:
    chair: Chair
    listener: Listener
    arguments: Arguments
    phrasebook: Phrasebook
    graph: SignedGraph
    outside: OutsideWriter | None = None

    def introduce(self, flow: Flow, *, invite: bool = True) -> Reply:
        voice = Voice(self.phrasebook, Flow(flow.seed))
        said = self._say_back(flow, voice, invite=invite)
        notice = f"{voice.must('outside writer')} " if self.outside else ""
        return Reply(parts=(said.model_copy(update={"text": notice + said.text}),))

    def prepare(self, flow: Flow) -> None:
        """Start writing the arguments that the next turn is most likely to need."""
        if flow.setup.reading and flow.setup.side and not self.outside:
            brief, side = self.chair.brief_of(flow.setup), flow.setup.side.other
            lines = planner.running_order(flow, brief, side, {})[:PREPARED_LINES]
            paths = (path for line in lines for path in planner.unworded(flow, line)[:1])
            self.arguments.prepare(paths, brief.motion.statement, side)

    def report(self, flow: Flow) -> Report:
        """The flow sheet and the debrief."""
        if flow.setup.reading is None or flow.setup.side is None:
            return Report()
        return report(flow, self.chair.brief_of(flow.setup), flow.setup.side, self.phrasebook)

    def follow(self, flow: Flow) -> Following:
        limits.check_room(len(flow.turns), "turns")
        brief = self.chair.brief_of(flow.setup) if flow.setup.reading else None
        return Following(flow.copy(), brief, self.listener, self.arguments)

    @timed("turn")
    def respond(
        self, flow: Flow, text: str, on_part: OnPart | None = None, manner: Manner = TYPED
    ) -> Outcome:
        """Answer a turn, passing each part to `on_part` when it is ready. `flow` is not changed."""
        wordless = manner.passes or manner.timing is not None
        limits.check_text(text, "turn", limits.TURN_CHARACTERS, needed=not wordless)
        limits.check_room(len(flow.turns), "turns")
        if manner.opening and manner.opening.setup != flow.setup:
            manner = replace(manner, opening=None, offers=())  # they were for another debate
        listener = manner.listener or self.listener.attentive()
        sitting = _Sitting(flow.copy(), text, manner, listener, Voice(self.phrasebook, flow))
        said = []
        with self.arguments.turn():
            response = self._receive(sitting)
            for item in response.said:
                said.append(item)
                if on_part:
                    on_part(item)
        after, slot = sitting.flow, response.slot
        begun = manner.opening.parts if manner.opening else ()
        turn = Turn(
            transcript=text,
            points=tuple(response.points),
            reply=Reply(parts=(*begun, *(item for item in said if isinstance(item, Part)))),
            delivery=self._delivery(text, manner.timing, after, slot),
            slot=slot,
            floor=after.floor if after.slots else None,
            interjection=response.interjection,
            notes=tuple(item for item in said if isinstance(item, Note)),
            offers=manner.offers,
            **sitting.marks,
        )
        if response.events is not None:
            return Outcome(turn, response.events)
        changes = (after.setup,) if after.setup != flow.setup else ()
        spoken = Spoken(turn=turn, timing=manner.timing, sets_up=bool(changes))
        return Outcome(turn, (*changes, spoken))

    def correct(self, flow: Flow, number: int, text: str, on_part: OnPart | None = None) -> Outcome:
        """The latest turn is answered afresh. An earlier one is reheard, and keeps its reply."""
        flow.turn(number)  # refuses a number that the debate does not have
        old, before = flow.spoken(number), flow.before(number)
        limits.check_text(text, "turn", limits.TURN_CHARACTERS)
        if flow.first_turn <= number == len(flow.turns) - 1 and not old.turn.interjection:
            manner = Manner(old.timing, offers=old.turn.offers)
            outcome = self.respond(before, text, on_part, manner)
            kept = any(isinstance(event, Spoken) for event in outcome.events)
            cut_off = [flow.unfinished] if flow.unfinished else []
            return Outcome(outcome.turn, (Undone(), *outcome.events, *cut_off) if kept else ())
        if old.sets_up:
            before.add(flow.standing[flow.place_of(number) - 1])
        sitting = _Sitting(before, text, TYPED, self.listener, Voice(self.phrasebook, flow))
        hearing = self._hear(sitting)
        if hearing.doing(Act.DANGER):
            return Outcome(
                Turn(transcript=text, reply=Reply(parts=(sitting.voice.guide("danger"),))), ()
            )
        exchange = self._exchange(sitting)
        points = exchange.points(hearing) if exchange and not hearing.abusive else []
        if exchange:
            _mark(sitting, exchange, hearing)
        measured = self._delivery(text, old.timing, before, old.turn.slot)
        turn = old.turn.reheard(text, points).model_copy(
            update={"delivery": measured, **sitting.marks}
        )
        return Outcome(turn, (Corrected(number=number, turn=turn),))

    def _receive(self, sitting: _Sitting) -> _Response:
        """Deal with a turn that is no part of the debate, or else pass it on."""
        flow, voice = sitting.flow, sitting.voice
        if sitting.manner.passes:
            return self._pass_floor(sitting)
        if not sitting.text.strip():
            return _Response([voice.guide("no speech")], events=())
        hearing = self._hear(sitting)
        if hearing.doing(Act.DANGER):
            # Kept out of the store, and so out of everything built on it.
            return _Response([voice.guide("danger")], events=())
        request = self._request(sitting)
        # A motion that is being set has a check of its own, in the chair.
        setting = bool(request) or (flow.setup.reading is None and not hearing.insulting)
        if hearing.abusive and not setting and not sitting.manner.opening:
            return _Response([voice.guide("abuse")])
        if request and request.command == "undo":
            phrase, events = ("undone", (Undone(),)) if flow.turns else ("nothing to undo", ())
            return _Response([voice.guide(phrase)], events=events)
        if request and request.command in ("next", "close") and flow.due:
            return self._pass_floor(sitting)
        if request and request.command in ("next", "close") and (ready := self._exchange(sitting)):
            onward = request.command == "next"
            return _Response(
                ready.case.advance(ready.plan(()).advance) if onward else ready.case.sum_up()
            )
        return self._settle(sitting, request, hearing)

    def _request(self, sitting: _Sitting) -> Request | None:
        """Under questioning, "it's the other way round" is an answer, and changes no sides."""
        if sitting.manner.opening or sitting.manner.point_at is not None:
            return None
        request, due = read_request(sitting.text, self.phrasebook), sitting.flow.due
        questioned = due is not None and not due.is_speech
        return None if request and questioned and not request.command else request

    def _settle(self, sitting: _Sitting, request: Request | None, hearing: Hearing) -> _Response:
        """Settle the motion and the sides if the turn bears on them, and answer what it argues."""
        flow, voice, text = sitting.flow, sitting.voice, sitting.text
        setup, argued = flow.setup, True
        try:
            if request:
                setup, argued = self.chair.corrected(setup, request), False
            elif setup.reading is None:
                setup, argued = self.chair.find_motion(text, hearing, setup)
        except limits.InvalidError as refusal:
            return _Response([Part(role="guidance", text=english.upper_first(str(refusal)))])
        if argued and setup.reading:
            hearing = sitting.listener.hear(text, setup.reading.statement)
            setup = self.chair.find_side(hearing, setup)
        changed = setup != flow.setup
        if changed:
            flow.add(setup)
        exchange = self._exchange(sitting)
        if not argued or exchange is None:
            return _Response([self._say_back(flow, voice)])
        said_back = [say_back(setup, voice, invite=False)] if changed else []
        return self._argue(sitting, exchange, hearing, said_back)

    def _argue(
        self, sitting: _Sitting, exchange: Exchange, hearing: Hearing, said: Sequence[Part]
    ) -> _Response:
        flow, manner = sitting.flow, sitting.manner
        points, begun = exchange.points(hearing), _begin(sitting)
        if manner.opening:
            later = (point for point in points if point.quote not in manner.opening.passages)
            points = [*manner.opening.points, *later]
        round_ = rounds.Round(exchange, points, begun)
        slot = rounds.users_slot(flow)
        if manner.point_at is not None:
            refusal = round_.decline_point(sitting.text, manner.point_at)
        else:
            refusal = None if slot is None else round_.refusal(hearing, flow.slots[slot])
        if refusal:
            return _Response([*said, refusal], interjection=manner.point_at is not None)
        _mark(sitting, exchange, hearing)
        if manner.point_at is not None:
            answer = questions.answer(exchange, hearing, points)
            return _Response(chain(said, answer), points, interjection=True)
        if slot is None:
            flow.floor = len(flow.slots)
            reply = react(exchange, hearing, points, begun=bool(begun))
            return _Response(chain(said, reply), points)
        seconds = manner.timing.seconds if manner.timing else delivery.seconds_to_say(sitting.text)
        return _Response(chain(said, round_.take(hearing, sitting.text, seconds)), points, slot)

    def _pass_floor(self, sitting: _Sitting) -> _Response:
        exchange = self._exchange(sitting)
        if exchange is None or sitting.flow.due is None:
            raise limits.InvalidError("no round is under way, so there is no floor to pass")
        return _Response(rounds.Round(exchange, (), ()).pass_floor())

    def _hear(self, sitting: _Sitting) -> Hearing:
        reading = sitting.flow.setup.reading
        return sitting.listener.hear(sitting.text, reading.statement if reading else "")

    def _exchange(self, sitting: _Sitting) -> Exchange | None:
        setup = sitting.flow.setup
        if setup.reading is None or setup.side is None:
            return None
        brief, flow, voice = self.chair.brief_of(setup), sitting.flow, sitting.voice
        outside = None
        if self.outside:
            outside = Consultation(
                self.outside, brief, setup.side.other, voice, sitting.text, flow.seed
            )
        return Exchange(brief, setup.side, flow, voice, sitting.listener, self.arguments, outside)

    def _say_back(self, flow: Flow, voice: Voice, *, invite: bool = True) -> Part:
        part = say_back(flow.setup, voice, invite=invite and not flow.slots)
        call = f" {rounds.call_speaker(flow, voice)}" if invite and flow.slots else ""
        return part.model_copy(update={"text": part.text + call})

    def _delivery(
        self, text: str, timing: Timing | None, flow: Flow, slot: int | None
    ) -> Delivery | None:
        allowed = None if slot is None else flow.slots[slot].seconds
        return delivery.measure(text, timing, allowed, self.phrasebook.fillers) if timing else None


def _mark(sitting: _Sitting, exchange: Exchange, hearing: Hearing) -> None:
    taken_up = tuple(responses(exchange, hearing))
    sitting.flow.taken_up.update(response.key for response in taken_up)
    sitting.marks.update(responses=taken_up, unreasoned=tuple(unreasoned(hearing)))


def _begin(sitting: _Sitting) -> Sequence[Part]:
    """Count as said whatever the bot has said before the turn was over."""
    manner = sitting.manner
    for offer in manner.offers:
        sitting.voice.new([offer.part.text] if offer.taken else [])
    if manner.opening is None:
        return ()
    for part in manner.opening.parts:
        sitting.voice.new([part.text])
        sitting.flow.say(part.model_copy(update={"slot": None}), manner.opening.points)
    return manner.opening.parts
