"""A class: one motion, a debate for each pupil, a shared clock, and the coach's view of them."""

import re
import time
from datetime import UTC, datetime

from pydantic import Field

from bot.engine import limits
from bot.engine.debrief import Report
from bot.engine.flow import Flow
from bot.engine.opponent import Opponent
from bot.engine.records import Reading, Record, Setup
from bot.store.classes import ClassStore, Clock, Seat
from bot.store.debates import Store, Ticket
from knowledge import english

NICKNAME_CHARACTERS = 30


class Time(Record):
    seconds: float = Field(ge=0, le=24 * 3600, description="What is left.")
    running: bool

    @classmethod
    def of(cls, clock: Clock) -> "Time":
        return cls(seconds=clock.left, running=clock.since is not None)


class Pupil(Record):
    nickname: str
    turns: int
    flow: Report


class ClassView(Record):
    id: str
    code: str | None = Field(description="Null once it has expired or been revoked.")
    code_expires: datetime
    reading: Reading | None
    clock: Time
    pupils: tuple[Pupil, ...]


class Classroom:
    def __init__(self, opponent: Opponent, store: Store) -> None:
        self._opponent, self._classes = opponent, ClassStore(store)
        # The latest class that was viewed. A coach's page asks again every few seconds.
        self._seen: dict[Seat, Pupil] = {}

    def open(self, motion: str, info: str, house: Setup) -> Ticket:
        fixed = house.model_copy(update={"fixed": True})
        return self._classes.create(self._opponent.chair.set_up(motion, info, None, fixed))

    def view(self, ticket: Ticket) -> ClassView:
        stored, known = self._classes.read(ticket), self._seen
        seen = {s: known.get(s) or self._pupil(s) for s in self._classes.seats(ticket)}
        self._seen = seen
        return ClassView(
            id=ticket.id,
            code=stored.code,
            code_expires=datetime.fromtimestamp(stored.code_expires, UTC),
            reading=stored.setup.reading,
            clock=Time.of(stored.clock),
            pupils=tuple(seen.values()),
        )

    def join(self, code: str, nickname: str) -> Ticket:
        limits.check_text(code, "join code", NICKNAME_CHARACTERS)
        limits.check_text(nickname, "nickname", NICKNAME_CHARACTERS)
        return self._classes.join(re.sub(r"[\s-]", "", code).upper(), english.tidy(nickname))

    def set_clock(self, ticket: Ticket, new: Time) -> None:
        since = time.time() if new.running else None
        self._classes.set_clock(ticket, Clock(seconds=new.seconds, since=since))

    def clock_for(self, pupil: Ticket) -> Time:
        return Time.of(self._classes.clock_for(pupil))

    def set_code(self, ticket: Ticket, *, open_: bool) -> None:
        self._classes.set_code(ticket, open_=open_)

    def close(self, ticket: Ticket) -> None:
        self._classes.close(ticket)
        self._seen = {}

    def _pupil(self, seat: Seat) -> Pupil:
        flow = Flow(seat.seed)
        for event in self._classes.events(seat):
            flow.add(event)
        return Pupil(
            nickname=seat.nickname, turns=len(flow.turns), flow=self._opponent.report(flow)
        )
