"""A round: take the user's part in a slot, and run the slots that follow until theirs is due."""

from collections.abc import Iterator, Sequence

from bot.engine import limits, notes, questions
from bot.engine.delivery import on_the_clock, seconds_to_say
from bot.engine.exchange import Exchange
from bot.engine.flow import Flow
from bot.engine.formats import Slot
from bot.engine.hearing import Hearing
from bot.engine.reaction import ask_for_more
from bot.engine.records import Note, Part, Point
from bot.engine.speeches import Speaker
from bot.engine.voice import Voice

POINTS_TAKEN = 2  # in one speech
FASTEST_PACE = 4  # words a second, for a point of information that is typed


def users_slot(flow: Flow) -> int | None:
    """The slot that the user's next words belong to."""
    ahead = enumerate(flow.slots[flow.floor :], flow.floor)
    return next((number for number, slot in ahead if slot.speaker == "user"), None)


def bot_speaks_after(flow: Flow, number: int) -> bool:
    following = (slot for slot in flow.slots[number + 1 :] if slot.speaker != "notes")
    return flow.slots[number].is_speech and any(s.speaker == "bot" for s in [*following][:1])


def time_used(flow: Flow) -> float:
    """Of a period of questions. Typed words count at speaking pace, however slowly typed."""
    if flow.due is None or flow.due.is_speech:
        return 0
    floor, turns = flow.floor, flow.turns[flow.first_turn :]
    bots = (part.text for turn in turns for part in turn.reply.parts if part.slot == floor)
    users = (
        turn.delivery.seconds if turn.delivery else seconds_to_say(turn.transcript)
        for turn in turns
        if turn.slot == floor
    )
    return sum(map(seconds_to_say, bots)) + sum(users)


def call_speaker(flow: Flow, voice: Voice) -> str:
    """Whose floor it is, and for how long."""
    slot = flow.due
    if slot is None:
        return voice.must("round over")
    asks = slot.duty == "questions" and slot.side is flow.setup.side
    call = "your speech" if slot.is_speech else "your questions" if asks else f"my {slot.duty}"
    call = call if slot.speaker == "user" else "my speech"
    return voice.must(call, speech=slot.name, time=on_the_clock(slot.seconds))


class Round:
    """Lasts for one reply. It moves its exchange's flow on as it goes, so that must be a copy."""

    def __init__(self, exchange: Exchange, points: Sequence[Point], begun: Sequence[Part]) -> None:
        self._exchange, self._flow = exchange, exchange.flow
        self._points, self._begun = points, begun

    def refusal(self, hearing: Hearing, slot: Slot) -> Part | None:
        """A few words that argue nothing do not use up a speech."""
        argued = any(point.side is self._exchange.side for point in self._points)
        idle = slot.is_speech and hearing.short and not argued
        return ask_for_more(self._exchange, hearing) if idle else None

    def take(self, hearing: Hearing, text: str, seconds: float) -> Iterator[Part | Note]:
        """The user's speech, question or answer, which took `seconds`."""
        flow, exchange = self._flow, self._exchange
        # A user who speaks before they are called passes over the speeches before theirs.
        while (slot := flow.due) and slot.speaker != "user":
            yield from self._notes()
        assert slot is not None
        if slot.is_speech:
            flow.hear(self._points)
            yield from self.move_on()
            return
        asked = slot.duty == "crossfire" or slot.side is not exchange.side
        parts = list(questions.hear_answer(exchange, text)) if asked and flow.turns else []
        if not asked or (slot.duty == "crossfire" and hearing.asks):
            parts += questions.answer(exchange, hearing, self._points)
        flow.hear(self._points)
        yield from self._say(parts)
        used = seconds + sum(seconds_to_say(part.text) for part in parts) + time_used(flow)
        following = list(questions.ask(exchange)) if asked and used < slot.seconds else []
        yield from self._say(following)
        if used >= slot.seconds or (asked and not following):
            yield from exchange.case.said("guidance", "time" if used >= slot.seconds else "no more")
            yield from self.move_on()

    def pass_floor(self) -> Iterator[Part | Note]:
        """Call on the bot, or give up what is left of the user's slot."""
        slot = self._flow.due
        return self.move_on() if slot and slot.speaker == "user" else self._run()

    def move_on(self) -> Iterator[Part | Note]:
        self._flow.floor += 1
        yield from self._run()

    def decline_point(self, text: str, at: float) -> Part | None:
        """Why a point of information, `at` seconds into the bot's latest speech, is not taken."""
        voice, terms = self._exchange.voice, self._flow.setup.terms
        slot, taken = self._latest_speech()
        rules = terms.format.points_of_information if terms else None
        if slot is None or rules is None or slot.unprotected is None:
            return voice.guide("no points")
        if len(text.split()) > FASTEST_PACE * rules.seconds:
            raise limits.InvalidError(
                f"a point of information has {rules.seconds} seconds:"
                f" at most {FASTEST_PACE * rules.seconds} words"
            )
        if not slot.takes_points(at):
            start, end = map(on_the_clock, slot.unprotected)
            return voice.guide("protected", start=start, end=end)
        return voice.guide("no thank you") if taken >= POINTS_TAKEN else None

    def _run(self) -> Iterator[Part | Note]:
        flow = self._flow
        while (slot := flow.due) and slot.speaker != "user":
            yield from self._speech(slot) if slot.speaker == "bot" else self._notes()
        yield Part(role="guidance", text=call_speaker(flow, self._exchange.voice))
        if slot and not slot.is_speech and slot.side is not self._exchange.side:
            yield from self._say(questions.ask(self._exchange))

    def _speech(self, slot: Slot) -> Iterator[Part]:
        flow, begun, self._begun = self._flow, self._begun, ()
        open_points = [*self._exchange.unanswered(), *notes.partners_points(self._exchange)]
        places = {id(point): at for at, point in enumerate(self._points)}
        for part in Speaker(self._exchange, slot, begun).speak(open_points):
            point = None if part.answers is None else open_points[part.answers]
            at = places.get(id(point))
            earlier = point.quote if point and at is None else None
            yield from self._say([part.model_copy(update={"answers": at, "earlier": earlier})])
        flow.floor += 1

    def _notes(self) -> Iterator[Note]:
        for note in notes.notes_on(self._exchange, self._flow.floor):
            self._flow.note(note)
            yield note
        self._flow.floor += 1

    def _say(self, parts: Iterator[Part] | Sequence[Part]) -> Iterator[Part]:
        for part in parts:
            placed = part.model_copy(update={"slot": self._flow.floor})
            self._flow.say(placed, self._points)
            yield placed

    def _latest_speech(self) -> tuple[Slot | None, int]:
        """The speech that the user has just heard, and how many points were taken in it."""
        taken, slots = 0, self._flow.slots
        for turn in reversed(self._flow.turns[self._flow.first_turn :]):
            spoken = [slots[p.slot] for p in turn.reply.parts if p.slot is not None]
            if turn.interjection:
                taken += any(part.role == "rebuttal" for part in turn.reply.parts)
            elif speeches := [slot for slot in spoken if slot.is_speech]:
                return max(speeches, key=lambda slot: slot.unprotected is not None), taken
            elif turn.points:
                break
        return None, taken
