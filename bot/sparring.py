"""Stored debates against the opponent: turns are taken in order, and kept before they are shown."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from weakref import WeakValueDictionary

from bot.engine import limits
from bot.engine.flow import Flow
from bot.engine.opponent import OnPart, Opponent
from bot.engine.records import Reading, Record, Reply, Turn
from bot.store.debates import Store, Ticket
from knowledge.terms import Side

REMEMBERED_FLOWS = 256


class Debate(Record):
    id: str
    reading: Reading | None
    side: Side | None
    seed: int
    introduction: Reply
    turns: tuple[Turn, ...]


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
        self.opponent, self._store = opponent, store
        self._tables: WeakValueDictionary[str, _Table] = WeakValueDictionary()
        self._keep = lru_cache(REMEMBERED_FLOWS)(self._tables.__getitem__)
        self._seating = threading.Lock()

    def start(
        self, motion: str | None, info: str = "", side: Side | None = None, seed: int | None = None
    ) -> Ticket:
        setup = self.opponent.chair.set_up(motion, info, side)
        ticket = self._store.create(secrets.randbelow(2**31) if seed is None else seed, setup)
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
                introduction=self.opponent.introduce(flow),
                turns=tuple(flow.turns),
            )

    def correct(
        self, ticket: Ticket, motion: str | None, info: str | None, side: Side | None
    ) -> None:
        """Whatever is not given stays as it was."""
        with self._at(ticket) as table:
            old = table.flow.setup
            if motion is None and old.reading:
                motion = old.reading.motion
            new = self.opponent.chair.set_up(
                motion, old.info if info is None else info, side or old.side
            )
            if new != old:
                limits.check_room(table.seen - len(table.flow.turns), "corrections")
                self._store.append(ticket, table.seen, [new])

    def take_turn(
        self,
        ticket: Ticket,
        text: str,
        idempotency_key: str | None = None,
        on_part: OnPart = lambda part: None,
    ) -> Turn:
        with self._at(ticket) as table:
            if idempotency_key and (turn := self._store.answered(ticket, idempotency_key)):
                if turn.transcript != text:
                    raise limits.InvalidError("that Idempotency-Key was used for other text")
                for part in turn.reply.parts:
                    on_part(part)
                return turn
            outcome = self.opponent.respond(table.flow, text, on_part)
            if outcome.events:
                self._store.append(ticket, table.seen, outcome.events, idempotency_key)
                self._catch_up(ticket, table)
                self._prepare(table.flow)
            return outcome.turn

    def delete(self, ticket: Ticket) -> None:
        with self._at(ticket) as table:
            self._store.delete(ticket)
            table.flow = Flow(table.flow.seed)

    @contextmanager
    def _at(self, ticket: Ticket) -> Iterator[_Table]:
        seed = self._store.seed(ticket)
        with self._seating:
            table = self._tables.setdefault(ticket.id, _Table(Flow(seed)))
            self._keep(ticket.id)
        with table.lock:
            self._store.seed(ticket)  # it may have been deleted during the wait
            self._catch_up(ticket, table)
            yield table

    def _catch_up(self, ticket: Ticket, table: _Table) -> None:
        for event in self._store.events(ticket, table.seen):
            table.flow.add(event)
            table.seen += 1
