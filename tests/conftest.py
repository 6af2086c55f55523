"""The real models are loaded once. Debates go to a fresh database for each test."""

import os
import secrets
import subprocess
from contextlib import ExitStack
from socket import create_server
from threading import Thread

import pytest

from bot.audio import Audio
from bot.build import build_opponent
from bot.doors.http.app import create_app
from bot.doors.http.server import server_for
from bot.engine.flow import Flow
from bot.engine.opponent import Manner
from bot.engine.records import Setup
from bot.pipeline.bench.server import COMMAND, Server
from bot.settings import Settings
from bot.sparring import Sparring
from bot.store.database import open_database
from bot.store.debates import Store
from knowledge.terms import Side


@pytest.fixture(scope="session")
def opponent():
    built = build_opponent(Settings())
    yield built
    built.arguments.close()


@pytest.fixture(scope="session")
def audio():
    """Piper varies at random. Without its noise, a test hears the same sound on every run."""
    steady = Audio(Settings().cache)
    config = steady.synthesiser()._voice.config
    config.noise_scale = config.noise_w_scale = 0
    return steady


@pytest.fixture
def settings(tmp_path):
    return Settings(home=tmp_path / "дом 100%", database_url=None)


@pytest.fixture
def store(settings):
    database = open_database(settings)
    yield Store(database)
    database.dispose()


@pytest.fixture
def sparring(opponent, store, monkeypatch):
    """A debate that is given no seed gets the same one on every run."""
    monkeypatch.setattr(secrets, "randbelow", lambda limit: 1)
    return Sparring(opponent, store)


@pytest.fixture
def listen(sparring, settings):
    """Starts the real server, and gives its host and port."""
    with ExitStack() as stack:

        def started(**changes):
            changed = settings.model_copy(update=changes)
            server = server_for(create_app(sparring, changed, "127.0.0.1"), changed)
            listening = stack.enter_context(create_server(("127.0.0.1", 0)))
            thread = Thread(target=server.run, args=([listening],))
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            return f"127.0.0.1:{listening.getsockname()[1]}"

        yield started


@pytest.fixture
def address(listen):
    return listen()


@pytest.fixture
def environment(opponent, settings):
    """For a process of its own. The models are in the cache once `opponent` is built."""
    return {**os.environ, "REJOINDER_HOME": str(settings.home), "REJOINDER_DATABASE_URL": ""}


@pytest.fixture
def run(environment, tmp_path):
    def rejoinder(*arguments, sent=b"", **variables):
        done = subprocess.run(
            [COMMAND, *arguments],
            input=sent,
            capture_output=True,
            cwd=tmp_path,
            env=environment | variables,
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return rejoinder


@pytest.fixture
def spawn(environment):
    """Starts `rejoinder serve` in a process of its own."""
    with ExitStack() as stack:

        def spawned(*options, **variables):
            server = Server(environment | variables, *options)
            stack.callback(server.process.wait)
            stack.callback(server.process.kill)
            return server

        yield spawned


class Conversation:
    def __init__(self, opponent, motion="THW ban zoos", side="for", info="", seed=0, **house):
        self.opponent = opponent
        self.flow = Flow(
            seed, opponent.chair.set_up(motion, info, side and Side(side), Setup(**house))
        )

    def say(self, text, **manner):
        outcome = self.opponent.respond(self.flow, text, None, Manner(**manner))
        for event in outcome.events:
            self.flow.add(event)
        return outcome.turn


@pytest.fixture
def debate(opponent):
    return lambda *args, **options: Conversation(opponent, *args, **options)
