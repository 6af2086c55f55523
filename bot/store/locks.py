"""Replicas take turns at a debate, by PostgreSQL's advisory locks."""

import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import sqlalchemy as sql
from sqlalchemy.exc import SQLAlchemyError

PATIENCE = 60  # seconds
POLL = 0.05
DEBATES = 0x52454A  # sets these locks apart from any other program's
MIGRATION = DEBATES + 1


class Locks:
    """One connection holds all of a process's locks, so its death frees them.

    A lock only spares a turn from being refused. The order of events is kept by the tables.
    """

    def __init__(self, database: sql.Engine) -> None:
        self._database, self._using = database, threading.Lock()
        self._connection: sql.Connection | None = None

    @contextmanager
    def hold(self, debate: str) -> Iterator[None]:
        if self._database.name != "postgresql":
            yield
            return
        key, until = zlib.crc32(debate.encode()) >> 1, time.monotonic() + PATIENCE
        while (
            held := self._call("pg_try_advisory_lock", key)
        ) is False and time.monotonic() < until:
            time.sleep(POLL)
        try:
            yield
        finally:
            if held:
                self._call("pg_advisory_unlock", key)

    def _call(self, function: str, key: int) -> bool | None:
        """None if the database is out of reach, which the turn itself will report."""
        with self._using, suppress(SQLAlchemyError):
            connection, self._connection = self._connection, None
            if connection is None:
                connection = self._database.connect().execution_options(
                    isolation_level="AUTOCOMMIT"
                )
            try:
                done = connection.scalar(sql.select(sql.Function(function, DEBATES, key)))
            except SQLAlchemyError:
                connection.invalidate()
                connection.close()
                raise
            self._connection = connection
            return bool(done)
        return None
