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
from bot.engine.stopwatch import timed
from bot.settings import Settings
from bot.store.database import explained, open_database
from bot.store.locks import Locks
from bot.store.tables import classes, debates, events, flags, seats

EVENT: TypeAdapter[Event] = TypeAdapter(Event)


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

    def __post_init__(self) -> None:
        if not self.id.isalnum():  # PostgreSQL would call a null byte an error of its own
            raise NoSuchDebateError


@dataclass(frozen=True)
class Origin:
    """It tells a debate from an earlier one that had the same ticket."""

    id: str
    seed: int
    started: datetime


@dataclass(frozen=True)
class Retention:
    """On a server that others can reach."""

    kept: timedelta = timedelta(days=30)
    most: int = 10_000


class FullStoreError(RefusedError):
    def __init__(self, most: int) -> None:
        super().__init__(f"this server holds its limit of {most:,} debates; try again later")


class Flag(Record):
    """A reply that a user thought bad, with what it replied to."""

    motion: str | None
    said: str
    reply: str
    reason: str


class Store:
    def __init__(self, database: sql.Engine, retention: Retention | None = None) -> None:
        """Debates started under a `retention` expire. The owner's earlier ones never do."""
        self._database, self._retention = database, retention
        self.locks = Locks(database)

    def expiry(self) -> float | None:
        """For something that is stored now."""
        return time.time() + self._retention.kept.total_seconds() if self._retention else None

    def create(self, seed: int, setup: Setup, ticket: Ticket | None = None) -> Ticket:
        with self.transaction() as connection:
            return self.insert(connection, seed, setup, ticket)

    def insert(
        self, connection: sql.Connection, seed: int, setup: Setup, ticket: Ticket | None = None
    ) -> Ticket:
        ticket = ticket or new_ticket()
        row = {"id": ticket.id, "token_hash": hashed(ticket.token), "expires": self.expiry()}
        connection.execute(debates.insert().values(**row, seed=seed, started=datetime.now(UTC)))
        held = sql.select(sql.func.count(debates.c.expires))
        if self._retention and (connection.scalar(held) or 0) > self._retention.most:
            raise FullStoreError(self._retention.most)
        connection.execute(events.insert(), [_row(ticket, 0, setup, None)])
        return ticket

    def count(self) -> int:
        with self.transaction() as connection:
            return connection.scalar(sql.select(sql.func.count(debates.c.id))) or 0

    def forget(self, debate: str) -> int:
        """For the owner, who needs no token. Like the next, it gives how many were deleted."""
        with self.transaction() as connection:
            return _remove(connection, debates.c.id == debate)

    def forget_before(self, when: datetime) -> int:
        with self.transaction() as connection:
            return _remove(connection, debates.c.started < when)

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

    def origin(self, ticket: Ticket) -> Origin:
        """Also the check of a ticket: a wrong token is as good as no debate."""
        query = sql.select(debates.c.id, debates.c.seed, debates.c.started).where(_admits(ticket))
        with self.transaction() as connection:
            row = connection.execute(query).first()
        if row is None:
            raise NoSuchDebateError
        return Origin(*row)

    def events(self, ticket: Ticket, start: int = 0) -> list[Event]:
        query = _bodies(ticket).where(events.c.position >= start).order_by(events.c.position)
        with self.transaction() as connection:
            return [EVENT.validate_json(body) for body in connection.scalars(query)]

    def answered(self, ticket: Ticket, idempotency_key: str) -> Turn | None:
        query = _bodies(ticket).where(events.c.idempotency_key == idempotency_key)
        with self.transaction() as connection:
            body = connection.scalar(query)
        return Spoken.model_validate_json(body).turn if body else None

    @timed("store")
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
        self.origin(ticket)
        with self.transaction() as connection:
            _remove(connection, _admits(ticket))

    @contextmanager
    def transaction(self) -> Iterator[sql.Connection]:
        with explained(), self._database.begin() as connection:
            yield connection


def open_store(settings: Settings, *, shared: bool = False) -> Store:
    retention = Retention(timedelta(settings.keep_days), settings.most_debates)
    return Store(open_database(settings), retention if shared else None)


def new_ticket() -> Ticket:
    return Ticket(secrets.token_hex(8), secrets.token_hex(24))


def _remove(connection: sql.Connection, which: sql.ColumnElement[bool]) -> int:
    for table in (events, seats, flags):
        connection.execute(
            table.delete().where(table.c.debate.in_(sql.select(debates.c.id).where(which)))
        )
    return connection.execute(debates.delete().where(which)).rowcount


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
