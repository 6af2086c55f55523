import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.engine.records import Part, Reply, Setup, Spoken, Turn
from bot.store.database import MIGRATIONS, StoreError, open_database
from bot.store.debates import NoSuchDebateError, OvertakenError, Store, Ticket
from bot.store.tables import metadata


def spoken(text):
    return Spoken(
        turn=Turn(transcript=text, reply=Reply(parts=(Part(role="question", text="Why?"),)))
    )


def everything_in(folder):
    return b"".join(file.read_bytes() for file in folder.iterdir())


def with_migration(tmp_path, statement):
    folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (folder / "versions" / "next.py").write_text(
        "from alembic import op\nrevision, down_revision = 'next', '1'\n"
        f"def upgrade():\n    op.execute('CREATE TABLE added (x)')\n    op.execute({statement!r})\n"
    )
    return folder


def test_the_migrations_build_the_tables_that_the_code_uses(settings):
    with open_database(settings).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_events_come_back_whole_and_in_order_after_a_restart(store, settings):
    ticket = store.create(7, Setup())
    turns = [spoken("'); DROP TABLE events; --"), spoken("naïve 🙂")]
    store.append(ticket, 1, turns)
    reopened = Store(open_database(settings))
    assert reopened.events(ticket) == [Setup(), *turns]
    assert reopened.origin(ticket).seed == 7


def test_a_wrong_token_reaches_nothing(store):
    ticket = store.create(0, Setup())
    wrong = Ticket(ticket.id, "guess")
    for attempt in (store.origin, store.delete, lambda t: store.append(t, 1, [spoken("x")])):
        with pytest.raises(NoSuchDebateError):
            attempt(wrong)
    assert store.events(wrong) == []
    assert store.events(ticket) == [Setup()]


def test_neither_a_token_nor_a_deleted_debate_is_in_the_files(store, settings):
    ticket = store.create(0, Setup())
    store.append(ticket, 1, [spoken("a private remark " * 900)])
    assert b"a private remark" in everything_in(settings.home)
    assert ticket.token.encode() not in everything_in(settings.home)
    store.delete(ticket)
    assert b"a private remark" not in everything_in(settings.home)


@pytest.mark.skipif(os.name != "posix", reason="permission bits are POSIX's")
def test_stored_files_are_their_owners_alone(store, settings):
    settings.key()
    for path in (settings.home, settings.home / "debates.sqlite", settings.home / "owner.key"):
        assert path.stat().st_mode & 0o077 == 0


def test_two_writers_cannot_both_take_one_place(store):
    ticket = store.create(0, Setup())
    store.append(ticket, 1, [spoken("first")])
    with pytest.raises(OvertakenError):
        store.append(ticket, 1, [Setup(), spoken("second")])
    assert store.events(ticket) == [Setup(), spoken("first")]


def test_many_debates_are_written_at_once(store):
    def write(number):
        ticket = store.create(number, Setup())
        store.append(ticket, 1, [spoken(str(number))])
        return store.events(ticket)[1].turn.transcript

    with ThreadPoolExecutor(30) as threads:
        assert list(threads.map(write, range(60))) == [str(number) for number in range(60)]


def test_a_failed_migration_changes_nothing_and_leaves_a_backup(store, settings, tmp_path):
    ticket = store.create(0, Setup())
    with pytest.raises(StoreError, match="syntax error"):
        open_database(settings, with_migration(tmp_path, "NOT SQL"))
    assert Store(open_database(settings)).events(ticket) == [Setup()]
    for name in ("debates.sqlite", "debates.sqlite.backup"):
        with closing(sqlite3.connect(settings.home / name)) as file:
            assert file.execute("SELECT id FROM debates").fetchall() == [(ticket.id,)]
            assert not file.execute("SELECT 1 FROM sqlite_master WHERE name = 'added'").fetchall()


def test_an_older_program_refuses_a_newer_store(store, settings, tmp_path):
    open_database(settings, with_migration(tmp_path, "SELECT 1"))
    assert not (settings.home / "debates.sqlite.backup").exists()
    with pytest.raises(StoreError, match="upgrade"):
        open_database(settings)


def test_a_file_that_is_no_database_is_named_as_the_cause(settings):
    settings.private_file("debates.sqlite").write_text("shopping list " * 100)
    with pytest.raises(StoreError, match="not a database"):
        open_database(settings)
