"""Stored debates against the opponent: turns are taken in order, and kept before they are shown."""

import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from weakref import WeakValueDictionary

from pydantic import Field

from bot.engine import limits
from bot.engine.chair import check_free
from bot.engine.flow import Flow
from bot.engine.following import Following
from bot.engine.formats import Slot
from bot.engine.opponent import TYPED, Manner, OnPart, Opponent
from bot.engine.records import (
    Claimed,
    Event,
    Level,
    Note,
    Part,
    Prepared,
    Reading,
    Record,
    Reply,
    Response,
    Setup,
    Spoken,
    Turn,
    Undone,
    Unfinished,
)
from bot.engine.rounds import time_used
from bot.store.debates import Flag, NoSuchDebateError, Origin, Store, Ticket
from knowledge.terms import Side
from models.cross_encoder import Act

REMEMBERED_FLOWS = 256


class Schedule(Record):
    """A round, as it stands."""

    format: str
    name: str
    seat: int | None
    slots: tuple[Slot, ...]
    floor: int = Field(description="The slot that is due; their number, once the round is over.")
    used: float = Field(description="Seconds that have gone from the slot that is due.")
    preparation: float = Field(description="Seconds before the round, or left to draw on in it.")
    preparation_drawn: bool
    point_seconds: int | None = Field(description="The longest point of information.")


class Debate(Record):
    id: str
    reading: Reading | None
    side: Side | None
    seed: int
    level: Level
    in_class: bool = Field(description="A coach set it, and can read it while the class is open.")
    outside_writer: bool = Field(description="The user's words are sent to an outside writer.")
    expires: datetime | None
    introduction: Reply
    round: Schedule | None
    turns: tuple[Turn, ...]
    unfinished: str | None = Field(description="What was heard of a speech that was cut off.")


def _schedule(flow: Flow) -> Schedule | None:
    if (terms := flow.setup.terms) is None:
        return None
    points = terms.format.points_of_information
    return Schedule(
        format=terms.format.id,
        name=terms.format.name,
        seat=terms.seat,
        slots=tuple(flow.slots),
        floor=flow.floor,
        used=time_used(flow) + (flow.unfinished.timing.seconds if flow.unfinished else 0),
        preparation=terms.preparation - flow.prepared,
        preparation_drawn=terms.format.preparation_drawn,
        point_seconds=points.seconds if points else None,
    )


@dataclass
class _Table:
    """A debate in progress. Its flow catches up with the store each time it is used."""

    flow: Flow
    seen: int = 0
    lock: threading.Lock = field(default_factory=threading.Lock)


class Sparring:
    def __init__(self, opponent: Opponent, store: Store, *, prepares: bool = True) -> None:
        """Preparing is a waste where turns come with no pause, as from a file."""
        self._prepare = opponent.prepare if prepares else lambda flow: None
        self.opponent, self.store = opponent, store
        self._tables: WeakValueDictionary[Origin, _Table] = WeakValueDictionary()
        self._keep = lru_cache(REMEMBERED_FLOWS)(self._tables.__getitem__)
        self._seating = threading.Lock()

    def start(
        self,
        motion: str | None,
        info: str = "",
        side: Side | None = None,
        seed: int | None = None,
        house: Setup | None = None,
        ticket: Ticket | None = None,
    ) -> Ticket:
        """A door that can keep no ticket gives one that it can work out again."""
        setup = self.opponent.chair.set_up(motion, info, side, house)
        seed = secrets.randbelow(2**31) if seed is None else seed
        ticket = self.store.create(seed, setup, ticket)
        with self._at(ticket) as table:
            self._prepare(table.flow)
        return ticket

    def read(self, ticket: Ticket) -> Debate:
        with self._at(ticket) as table:
            flow = table.flow
            return Debate(
                id=ticket.id,
                reading=flow.setup.reading,
                side=flow.setup.side,
                seed=flow.seed,
                level=flow.setup.level,
                in_class=flow.setup.fixed,
                outside_writer=self.opponent.outside is not None,
                expires=self.store.expires(ticket),
                introduction=self.opponent.introduce(flow),
                round=_schedule(flow),
                turns=tuple(flow.turns),
                unfinished=flow.unfinished.text if flow.unfinished else None,
            )

    def correct(
        self, ticket: Ticket, motion: str | None, info: str | None, side: Side | None
    ) -> None:
        """Whatever is not given stays as it was."""
        with self._at(ticket) as table:
            old = table.flow.setup
            check_free(old)
            if motion is None and old.reading:
                motion = old.reading.motion
            new = self.opponent.chair.set_up(
                motion, old.info if info is None else info, side or old.side, old
            )
            if new != old:
                self._add(ticket, table, [new])

    def take_turn(
        self,
        ticket: Ticket,
        text: str,
        idempotency_key: str | None = None,
        on_part: OnPart = lambda part: None,
        manner: Manner = TYPED,
    ) -> Turn:
        with self._at(ticket) as table:
            if idempotency_key and (turn := self.store.answered(ticket, idempotency_key)):
                if turn.transcript != text:
                    raise limits.InvalidError("that Idempotency-Key was used for other text")
                said: list[Part | Note] = [*turn.notes, *turn.reply.parts]
                for part in said:
                    on_part(part)
                return turn
            outcome = self.opponent.respond(table.flow, text, on_part, manner)
            self._add(ticket, table, outcome.events, idempotency_key)
            return outcome.turn

    def correct_turn(self, ticket: Ticket, number: int, text: str) -> Turn:
        with self._at(ticket) as table:
            outcome = self.opponent.correct(table.flow, number, text)
            self._add(ticket, table, outcome.events)
            return outcome.turn

    def undo(self, ticket: Ticket, number: int) -> None:
        """The number guards against taking back two turns by sending one request twice."""
        with self._at(ticket) as table:
            if number != len(table.flow.turns) - 1 or number < 0:
                raise limits.InvalidError("only the latest turn can be taken back")
            self._add(ticket, table, [Undone()])

    def draw_preparation(self, ticket: Ticket, seconds: float) -> None:
        with self._at(ticket) as table:
            schedule = _schedule(table.flow)
            if not schedule or not schedule.preparation_drawn:
                raise limits.InvalidError("this debate has no preparation time to draw on")
            if seconds > schedule.preparation:
                raise limits.InvalidError(f"only {schedule.preparation:g} seconds of it are left")
            self._add(ticket, table, [Prepared(seconds=seconds)])

    def flow(self, ticket: Ticket) -> Flow:
        with self._at(ticket) as table:
            return table.flow.copy()

    def claim_answer(self, ticket: Ticket, turn: int, response: Response) -> None:
        """The user points to where they answered a point. Their word is taken for it."""
        with self._at(ticket) as table:
            flow = table.flow
            made = flow.before(turn).advanced if flow.first_turn <= turn < len(flow.turns) else {}
            noted = made.keys() | {note.key for note in flow.notes}
            if response.key not in noted or response.key not in flow.advanced:
                raise limits.InvalidError("the bot had not made that point before that turn")
            if not response.quote.strip() or response.quote not in flow.turn(turn).transcript:
                raise limits.InvalidError("those words are not in that turn")
            self._add(ticket, table, [Claimed(turn=turn, response=response)])

    def flag(self, ticket: Ticket, number: int, reason: str) -> None:
        """Show one turn and its reply to the server's owner."""
        limits.check_text(reason, "reason", limits.MOTION_CHARACTERS, needed=False)
        with self._at(ticket) as table:
            turn, reading = table.flow.turn(number), table.flow.setup.reading
            motion = reading.motion if reading else None
            flag = Flag(motion=motion, said=turn.transcript, reply=turn.reply.text, reason=reason)
            self.store.flag(ticket, number, flag)

    def follow(self, ticket: Ticket) -> Following:
        with self._at(ticket) as table:
            return self.opponent.follow(table.flow)

    def keep(self, ticket: Ticket, speech: Unfinished) -> None:
        """Keep a speech that was cut off, unless it is one that is never stored."""
        if not self.opponent.listener.hear(speech.text).doing(Act.DANGER):
            with self._at(ticket) as table:
                self._add(ticket, table, [speech])

    def delete(self, ticket: Ticket) -> None:
        with self._at(ticket) as table:
            self.store.delete(ticket)
            table.flow = Flow(table.flow.seed)

    @contextmanager
    def _at(self, ticket: Ticket) -> Iterator[_Table]:
        origin = self.store.origin(ticket)
        with self._seating:
            table = self._tables.setdefault(origin, _Table(Flow(origin.seed)))
            self._keep(origin)
        with table.lock, self.store.locks.hold(ticket.id):
            if self.store.origin(ticket) != origin:  # it was deleted during the wait
                raise NoSuchDebateError
            self._catch_up(ticket, table)
            yield table

    def _add(
        self, ticket: Ticket, table: _Table, events: Sequence[Event], key: str | None = None
    ) -> None:
        if not all(isinstance(event, Spoken) for event in events):
            limits.check_room(table.seen - len(table.flow.turns), "corrections")
        if events:
            self.store.append(ticket, table.seen, events, key)
            self._catch_up(ticket, table)
            self._prepare(table.flow)

    def _catch_up(self, ticket: Ticket, table: _Table) -> None:
        for event in self.store.events(ticket, table.seen):
            table.flow.add(event)
            table.seen += 1
