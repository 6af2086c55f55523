"""Keep debates. Each is reached only by its token, and is a list of events that only grows."""

import hashlib
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import sqlalchemy as sql
from pydantic import TypeAdapter
from sqlalchemy.exc import IntegrityError

from bot.engine.limits import RefusedError
from bot.engine.records import Event, Record, Setup, Spoken, Turn
from bot.store.database import explained
from bot.store.tables import classes, debates, events, flags, seats

EVENT: TypeAdapter[Event] = TypeAdapter(Event)
KEPT = timedelta(days=30)
MOST_SHARED = 10_000


class NoSuchDebateError(RefusedError):
    def __init__(self) -> None:
        super().__init__("there is no debate with that id and token")


class OvertakenError(RefusedError):
    def __init__(self) -> None:
        super().__init__("another process took a turn in this debate first; send this one again")


@dataclass(frozen=True)
class Ticket:
    """What it takes to reach a debate, or a class."""

    id: str
    token: str


class FullStoreError(RefusedError):
    def __init__(self) -> None:
        super().__init__(f"this server holds its limit of {MOST_SHARED:,} debates; try again later")


class Flag(Record):
    """A reply that a user thought bad, with what it replied to."""

    motion: str | None
    said: str
    reply: str
    reason: str


class Store:
    def __init__(self, database: sql.Engine, *, shared: bool = False) -> None:
        """Debates started in a `shared` store expire. The owner's earlier ones never do."""
        self._database, self._shared = database, shared

    def expiry(self) -> float | None:
        """For something that is stored now."""
        return time.time() + KEPT.total_seconds() if self._shared else None

    def create(self, seed: int, setup: Setup) -> Ticket:
        with self.transaction() as connection:
            return self.insert(connection, seed, setup)

    def insert(self, connection: sql.Connection, seed: int, setup: Setup) -> Ticket:
        ticket = new_ticket()
        row = {"id": ticket.id, "token_hash": hashed(ticket.token), "expires": self.expiry()}
        connection.execute(debates.insert().values(**row, seed=seed, started=datetime.now(UTC)))
        held = connection.scalar(sql.select(sql.func.count(debates.c.expires))) or 0
        if self._shared and held > MOST_SHARED:
            raise FullStoreError
        connection.execute(events.insert(), [_row(ticket, 0, setup, None)])
        return ticket

    def purge(self) -> None:
        """Delete whatever has expired."""
        with self.transaction() as connection:
            _remove(connection, debates.c.expires < time.time())
            ended = sql.select(classes.c.id).where(classes.c.expires < time.time())
            connection.execute(seats.delete().where(seats.c.class_id.in_(ended)))
            connection.execute(classes.delete().where(classes.c.id.in_(ended)))

    def expires(self, ticket: Ticket) -> datetime | None:
        with self.transaction() as connection:
            at = connection.scalar(sql.select(debates.c.expires).where(_admits(ticket)))
        return None if at is None else datetime.fromtimestamp(at, UTC)

    def flag(self, ticket: Ticket, turn: int, flag: Flag) -> None:
        with self.transaction() as connection:
            connection.execute(
                flags.delete().where(flags.c.debate == ticket.id, flags.c.turn == turn)
            )
            row = {"debate": ticket.id, "turn": turn, "body": flag.model_dump_json()}
            connection.execute(flags.insert().values(row))

    def flagged(self) -> list[Flag]:
        with self.transaction() as connection:
            return list(map(Flag.model_validate_json, connection.scalars(sql.select(flags.c.body))))

    def seed(self, ticket: Ticket) -> int:
        """Also the check of a ticket: a wrong token is as good as no debate."""
        with self.transaction() as connection:
            seed = connection.scalar(sql.select(debates.c.seed).where(_admits(ticket)))
        if seed is None:
            raise NoSuchDebateError
        return int(seed)

    def events(self, ticket: Ticket, start: int = 0) -> list[Event]:
        query = _bodies(ticket).where(events.c.position >= start).order_by(events.c.position)
        with self.transaction() as connection:
            return [EVENT.validate_json(body) for body in connection.scalars(query)]

    def answered(self, ticket: Ticket, idempotency_key: str) -> Turn | None:
        query = _bodies(ticket).where(events.c.idempotency_key == idempotency_key)
        with self.transaction() as connection:
            body = connection.scalar(query)
        return Spoken.model_validate_json(body).turn if body else None

    def append(
        self, ticket: Ticket, start: int, new: Sequence[Event], idempotency_key: str | None = None
    ) -> None:
        """Add all the events or none. `start` is how many the caller has seen."""
        rows = [_row(ticket, at, event, idempotency_key) for at, event in enumerate(new, start)]
        with self.transaction() as connection:
            try:
                connection.execute(events.insert(), rows)
            except IntegrityError:
                raise OvertakenError from None
            if connection.scalar(sql.select(debates.c.id).where(_admits(ticket))) is None:
                raise NoSuchDebateError

    def delete(self, ticket: Ticket) -> None:
        self.seed(ticket)
        with self.transaction() as connection:
            _remove(connection, _admits(ticket))

    @contextmanager
    def transaction(self) -> Iterator[sql.Connection]:
        with explained(), self._database.begin() as connection:
            yield connection


def new_ticket() -> Ticket:
    return Ticket(secrets.token_hex(8), secrets.token_hex(24))


def _remove(connection: sql.Connection, which: sql.ColumnElement[bool]) -> None:
    for table in (events, seats, flags):
        connection.execute(
            table.delete().where(table.c.debate.in_(sql.select(debates.c.id).where(which)))
        )
    connection.execute(debates.delete().where(which))


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _admits(ticket: Ticket) -> sql.ColumnElement[bool]:
    return (debates.c.id == ticket.id) & (debates.c.token_hash == hashed(ticket.token))


def _bodies(ticket: Ticket) -> sql.Select[str]:
    return sql.select(events.c.body).join(debates).where(_admits(ticket))


def _row(ticket: Ticket, position: int, event: Event, key: str | None) -> dict[str, object]:
    return {
        "debate": ticket.id,
        "position": position,
        "body": event.model_dump_json(exclude_computed_fields=True),
        "idempotency_key": key if isinstance(event, Spoken) else None,
    }
