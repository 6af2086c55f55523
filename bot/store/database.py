"""Open the database, and bring its tables up to date."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock
from sqlalchemy.exc import SQLAlchemyError

from bot.settings import Settings
from bot.store.locks import MIGRATION

MIGRATIONS = Path(__file__).parent / "migrations"


class StoreError(OSError):
    """The database cannot be used. The message gives the cause, and holds nobody's words."""


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        remedy = 'for PostgreSQL, pip install ".[postgres]"'
        raise StoreError(f"this database needs the driver {error.name}; {remedy}") from error
    except SQLAlchemyError as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise StoreError(
            f"the store of debates cannot be used ({cause}): check the free disk space,"
            " REJOINDER_HOME and REJOINDER_DATABASE_URL"
        ) from error


def open_database(settings: Settings, migrations: Path = MIGRATIONS) -> sql.Engine:
    with explained():
        url = settings.database_url or sql.URL.create(
            "sqlite", database=str(settings.private_file("debates.sqlite"))
        )
        engine = sql.create_engine(url, hide_parameters=True, pool_pre_ping=True)
        if engine.name == "sqlite":
            _set_up_sqlite(engine)
        with _alone(engine, settings):
            _migrate(engine, migrations)
    return engine


@contextmanager
def _alone(engine: sql.Engine, settings: Settings) -> Iterator[None]:
    """Keep out any other process that starts at the same time."""
    if engine.name == "postgresql":
        with engine.begin() as connection:
            connection.execute(sql.select(sql.func.pg_advisory_xact_lock(MIGRATION)))
            yield
    else:
        with FileLock(settings.private_file("migrating.lock")):
            yield


def _set_up_sqlite(engine: sql.Engine) -> None:
    if file := _file_of(engine):
        file.touch(mode=0o600)

    @sql.event.listens_for(engine, "connect")
    def connect(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA secure_delete = ON")
        # The driver's own transactions leave out changes to tables, so a kill could split one.
        connection.isolation_level = None

    @sql.event.listens_for(engine, "begin")
    def begin(connection: sql.Connection) -> None:
        connection.exec_driver_sql("BEGIN")


def _file_of(engine: sql.Engine) -> Path | None:
    name = engine.url.database
    return Path(name) if engine.name == "sqlite" and name and name != ":memory:" else None


def _migrate(engine: sql.Engine, migrations: Path) -> None:
    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with engine.connect() as connection:
        current = MigrationContext.configure(connection).get_current_revision()
    if current == known[0]:
        return
    if current and current not in known:
        raise StoreError("these debates were stored by a later Rejoinder: upgrade to open them")
    file = _file_of(engine)
    backup = shutil.copy(file, f"{file}.backup") if current and file else None
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
    if backup:
        Path(backup).unlink()  # it would keep debates that are later deleted
