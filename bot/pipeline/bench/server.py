"""Start `rejoinder serve` in a process of its own, and debate with it over HTTP."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

import httpx2
import psutil

from bot.engine.records import Turn
from bot.settings import Settings
from knowledge.terms import Side

COMMAND = str(Path(sys.executable).with_name("rejoinder"))


@dataclass(frozen=True)
class Answered:
    turn: Turn
    first: float  # seconds until its first part
    whole: float


@dataclass(frozen=True)
class Debate:
    path: str
    token: str

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}


class Server:
    def __init__(self, environment: dict[str, str], *options: str) -> None:
        self.process = subprocess.Popen(
            [COMMAND, "serve", "--port", "0", *options],
            env=environment,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.log: list[str] = []

    def ready(self) -> "Server":
        """Wait until it listens."""
        for line in (said := self.process.stderr or ()):
            self.log.append(line)
            if found := re.match(r"Rejoinder is at (\S+)", line):
                self.address = found[1]
                self.api = httpx2.Client(base_url=self.address, timeout=300, trust_env=False)
                self._reading = Thread(target=self.log.extend, args=(said,), daemon=True)
                self._reading.start()
                return self
        raise OSError(f"the server did not start: {''.join(self.log[-1:])}")

    def stop(self) -> int:
        """Its exit status. Its log is whole by then."""
        self.process.terminate()
        status = self.process.wait()
        self._reading.join()
        return status

    @property
    def megabytes(self) -> int:
        return psutil.Process(self.process.pid).memory_info().rss // 10**6

    def debate(self, motion: str, side: Side = Side.FOR, **house: Any) -> Debate:
        body = {"motion": motion, "side": side, "seed": 0, **house}
        made = self.api.post("/api/debates", json=body).raise_for_status().json()
        return Debate(f"/api/debates/{made['id']}", made["token"])

    def say(self, debate: Debate, text: str, key: str | None = None) -> Answered:
        """As the page does, it reads the reply as a stream."""
        headers = debate.headers | ({"Idempotency-Key": key} if key else {})
        started, url = time.perf_counter(), f"{debate.path}/turns"
        with self.api.sse(url, method="POST", json={"text": text}, headers=headers) as events:
            events.response.raise_for_status()
            times, said = zip(*((time.perf_counter() - started, e) for e in events), strict=True)
        return Answered(Turn.model_validate_json(said[-1].data), times[0], times[-1])

    def turns(self, debate: Debate) -> list[Turn]:
        read = self.api.get(debate.path, headers=debate.headers).raise_for_status()
        return [Turn.model_validate(turn) for turn in read.json()["turns"]]


@contextmanager
def scratch(settings: Settings) -> Iterator[dict[str, str]]:
    """An environment with the user's models and none of their debates."""
    with TemporaryDirectory() as home:
        places = {"REJOINDER_HOME": home, "REJOINDER_CACHE": str(settings.cache)}
        yield {**os.environ, **places, "REJOINDER_DATABASE_URL": ""}


@contextmanager
def serving(settings: Settings, **variables: str) -> Iterator[Server]:
    with scratch(settings) as environment:
        server = Server(environment | variables).ready()
        try:
            yield server
        finally:
            server.stop()
