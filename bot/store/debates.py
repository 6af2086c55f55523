"""Keep debates. Each is reached only by its token, and is a list of events that only grows."""

import hashlib
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

import sqlalchemy as sql
from pydantic import TypeAdapter
from sqlalchemy.exc import IntegrityError

from bot.engine.limits import RefusedError
from bot.engine.records import Event, Setup, Spoken, Turn
from bot.store.database import explained
from bot.store.tables import debates, events

EVENT: TypeAdapter[Event] = TypeAdapter(Event)


class NoSuchDebateError(RefusedError):
    def __init__(self) -> None:
        super().__init__("there is no debate with that id and token")


class OvertakenError(RefusedError):
    def __init__(self) -> None:
        super().__init__("another process took a turn in this debate first; send this one again")


@dataclass(frozen=True)
class Ticket:
    """What it takes to reach a debate."""

    id: str
    token: str


class Store:
    def __init__(self, database: sql.Engine) -> None:
        self._database = database

    def create(self, seed: int, setup: Setup) -> Ticket:
        ticket = Ticket(secrets.token_hex(8), secrets.token_hex(24))
        row = {"id": ticket.id, "token_hash": _hash(ticket.token), "seed": seed}
        with self._transaction() as connection:
            connection.execute(debates.insert().values(**row, started=datetime.now(UTC)))
            connection.execute(events.insert(), [_row(ticket, 0, setup, None)])
        return ticket

    def seed(self, ticket: Ticket) -> int:
        """Also the check of a ticket: a wrong token is as good as no debate."""
        with self._transaction() as connection:
            seed = connection.scalar(sql.select(debates.c.seed).where(_admits(ticket)))
        if seed is None:
            raise NoSuchDebateError
        return int(seed)

    def events(self, ticket: Ticket, start: int = 0) -> list[Event]:
        query = _bodies(ticket).where(events.c.position >= start).order_by(events.c.position)
        with self._transaction() as connection:
            return [EVENT.validate_json(body) for body in connection.scalars(query)]

    def answered(self, ticket: Ticket, idempotency_key: str) -> Turn | None:
        query = _bodies(ticket).where(events.c.idempotency_key == idempotency_key)
        with self._transaction() as connection:
            body = connection.scalar(query)
        return Spoken.model_validate_json(body).turn if body else None

    def append(
        self, ticket: Ticket, start: int, new: Sequence[Event], idempotency_key: str | None = None
    ) -> None:
        """Add all the events or none. `start` is how many the caller has seen."""
        rows = [_row(ticket, at, event, idempotency_key) for at, event in enumerate(new, start)]
        with self._transaction() as connection:
            try:
                connection.execute(events.insert(), rows)
            except IntegrityError:
                raise OvertakenError from None
            if connection.scalar(sql.select(debates.c.id).where(_admits(ticket))) is None:
                raise NoSuchDebateError

    def delete(self, ticket: Ticket) -> None:
        self.seed(ticket)
        with self._transaction() as connection:
            connection.execute(events.delete().where(events.c.debate == ticket.id))
            connection.execute(debates.delete().where(debates.c.id == ticket.id))

    @contextmanager
    def _transaction(self) -> Iterator[sql.Connection]:
        with explained(), self._database.begin() as connection:
            yield connection


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _admits(ticket: Ticket) -> sql.ColumnElement[bool]:
    return (debates.c.id == ticket.id) & (debates.c.token_hash == _hash(ticket.token))


def _bodies(ticket: Ticket) -> sql.Select[str]:
    return sql.select(events.c.body).join(debates).where(_admits(ticket))


def _row(ticket: Ticket, position: int, event: Event, key: str | None) -> dict[str, object]:
    return {
        "debate": ticket.id,
        "position": position,
        "body": event.model_dump_json(exclude_computed_fields=True),
        "idempotency_key": key if isinstance(event, Spoken) else None,
    }
