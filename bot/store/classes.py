"""Keep classes. A coach's token reaches the debates of those who took a seat, and no others."""

import secrets
import time
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sql
from sqlalchemy.exc import IntegrityError

from bot.engine.limits import InvalidError, RefusedError
from bot.engine.records import Event, Record, Setup
from bot.store.debates import EVENT, Store, Ticket, hashed, new_ticket
from bot.store.tables import classes, debates, events, seats
from knowledge.terms import Side

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none is easily taken for another
CODE_LASTS = timedelta(hours=3)
SEATS = 60


class NoSuchClassError(RefusedError):
    pass


class Clock(Record):
    seconds: float = 0
    since: float | None = None  # when it was last started; None while it is paused

    @property
    def left(self) -> float:
        return max(0, self.seconds - (time.time() - self.since if self.since else 0))


@dataclass(frozen=True)
class StoredClass:
    code: str | None
    code_expires: float
    setup: Setup
    clock: Clock


@dataclass(frozen=True)
class Seat:
    debate: str
    nickname: str
    seed: int
    events: int  # how many it has, which tells whether it has changed


class ClassStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    def create(self, setup: Setup) -> Ticket:
        ticket = new_ticket()
        row = {"id": ticket.id, "token_hash": hashed(ticket.token), "expires": self._store.expiry()}
        held = {"setup": setup.model_dump_json(), "clock": Clock().model_dump_json()}
        with self._store.transaction() as connection:
            connection.execute(classes.insert().values(**row, **held, **_new_code()))
        return ticket

    def read(self, ticket: Ticket) -> StoredClass:
        with self._store.transaction() as connection:
            row = connection.execute(classes.select().where(_admits(ticket))).first()
        if row is None:
            raise NoSuchClassError("there is no class with that id and token")
        return StoredClass(
            row.code if row.code_expires > time.time() else None,
            row.code_expires,
            Setup.model_validate_json(row.setup),
            Clock.model_validate_json(row.clock),
        )

    def set_clock(self, ticket: Ticket, clock: Clock) -> None:
        self._update(ticket, clock=clock.model_dump_json())

    def set_code(self, ticket: Ticket, *, open_: bool) -> None:
        """Either way, the old code stops working."""
        self._update(ticket, **(_new_code() if open_ else {"code": None}))

    def close(self, ticket: Ticket) -> None:
        """Pupils keep their debates. Their nicknames, and the coach's way in, are gone."""
        self.read(ticket)
        with self._store.transaction() as connection:
            connection.execute(seats.delete().where(seats.c.class_id == ticket.id))
            connection.execute(classes.delete().where(_admits(ticket)))

    def join(self, code: str, nickname: str) -> Ticket:
        """A debate for a new pupil. Sides are given in turn."""
        valid = (classes.c.code == code) & (classes.c.code_expires > time.time())
        with self._store.transaction() as connection:
            # Writing first takes the lock, so that pupils who join at once are counted in order.
            connection.execute(classes.update().where(valid).values(code=code))
            row = connection.execute(classes.select().where(valid)).first()
            if row is None:
                raise NoSuchClassError("that join code is wrong, or no longer open; ask your coach")
            taken = (
                connection.scalar(sql.select(sql.func.count()).where(seats.c.class_id == row.id))
                or 0
            )
            if taken >= SEATS:
                raise InvalidError(f"this class has filled its {SEATS} seats")
            side = Side.FOR.unless(taken % 2 == 1)
            setup = Setup.model_validate_json(row.setup).model_copy(update={"side": side})
            ticket = self._store.insert(connection, secrets.randbelow(2**31), setup)
            try:
                connection.execute(
                    seats.insert().values(debate=ticket.id, class_id=row.id, nickname=nickname)
                )
            except IntegrityError:
                raise InvalidError(
                    "somebody in this class has that nickname; pick another"
                ) from None
        return ticket

    def seats(self, ticket: Ticket) -> list[Seat]:
        count = sql.select(sql.func.count()).where(events.c.debate == debates.c.id)
        query = (
            sql.select(debates.c.id, seats.c.nickname, debates.c.seed, count.scalar_subquery())
            .select_from(seats.join(debates).join(classes))
            .where(_admits(ticket))
            .order_by(debates.c.started)
        )
        with self._store.transaction() as connection:
            return [Seat(*row) for row in connection.execute(query)]

    def events(self, seat: Seat) -> list[Event]:
        query = sql.select(events.c.body).where(events.c.debate == seat.debate)
        with self._store.transaction() as connection:
            bodies = connection.scalars(query.order_by(events.c.position))
            return [EVENT.validate_json(body) for body in bodies]

    def clock_for(self, pupil: Ticket) -> Clock:
        self._store.origin(pupil)
        query = sql.select(classes.c.clock).join(seats).where(seats.c.debate == pupil.id)
        with self._store.transaction() as connection:
            clock = connection.scalar(query)
        if clock is None:
            raise NoSuchClassError("this debate is in no class that is still open")
        return Clock.model_validate_json(clock)

    def _update(self, ticket: Ticket, **values: object) -> None:
        with self._store.transaction() as connection:
            connection.execute(classes.update().where(_admits(ticket)).values(**values))


def _new_code() -> dict[str, object]:
    code = "".join(secrets.choice(CODE_LETTERS) for _ in range(6))
    return {"code": code, "code_expires": time.time() + CODE_LASTS.total_seconds()}


def _admits(ticket: Ticket) -> sql.ColumnElement[bool]:
    return (classes.c.id == ticket.id) & (classes.c.token_hash == hashed(ticket.token))
