"""Start `rejoinder serve`, and speak to it as a browser would."""

import io
import json
import os
import re
import subprocess
import sys
import time
import wave
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from websockets.sync.client import ClientConnection, connect

from bot.pipeline.corpora import Speech
from bot.settings import Settings
from models.assembly import Floats
from speech.audio import RATE

FRAME = RATE // 10

Arrival = tuple[float, bytes | dict[str, Any]]


@dataclass(frozen=True)
class Spoken:
    """A reply. Times are in seconds, from the end of the speech."""

    turn: dict[str, Any]
    wait: float
    transcribed: float
    seconds: float
    gaps: float  # how long a player would have had nothing to play


@dataclass(frozen=True)
class Debate:
    url: str
    token: str

    def speak(self, samples: Floats, *, paced: bool = False) -> Spoken:
        with connect(self.url, max_size=None, proxy=None) as socket, ThreadPoolExecutor(1) as ear:
            socket.send(json.dumps({"token": self.token, "sample_rate": RATE}))
            arrivals, started = ear.submit(_arrivals, socket), time.perf_counter()
            for at in range(0, len(samples), FRAME):
                frame = samples[at : at + FRAME]
                due = started + (at + len(frame)) / RATE
                time.sleep(max(0, due - time.perf_counter()) if paced else 0)
                socket.send((frame.clip(-1, 1) * 32767).astype("<i2").tobytes())
            ended = time.perf_counter()
            socket.send(json.dumps({"type": "end"}))
            return _reply([(at - ended, message) for at, message in arrivals.result()])


@dataclass(frozen=True)
class Server:
    address: str
    process: int

    @property
    def megabytes(self) -> int:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process)])) // 1024

    def debate(self, speech: Speech, format_: str = "free") -> Debate:
        body = {"motion": speech.motion, "side": "for", "format": format_, "seed": 0}
        connection = HTTPConnection(self.address)
        connection.request(
            "POST", "/api/debates", json.dumps(body), {"Content-Type": "application/json"}
        )
        made = json.load(connection.getresponse())
        return Debate(f"ws://{self.address}/api/debates/{made['id']}/speech", made["token"])


@contextmanager
def serving(settings: Settings) -> Iterator[Server]:
    command = [str(Path(sys.executable).with_name("rejoinder")), "serve", "--port", "0"]
    with TemporaryDirectory() as home:
        places = {"REJOINDER_HOME": home, "REJOINDER_CACHE": str(settings.cache)}
        environment = {**os.environ, **places, "REJOINDER_DATABASE_URL": ""}
        with subprocess.Popen(
            command, env=environment, stderr=subprocess.PIPE, text=True
        ) as server:
            try:
                said = (re.search(r"at http://(\S+)", line) for line in server.stderr or ())
                yield Server(next(found[1] for found in said if found), server.pid)
            finally:
                server.terminate()


def _arrivals(socket: ClientConnection) -> list[Arrival]:
    return [(time.perf_counter(), m if isinstance(m, bytes) else json.loads(m)) for m in socket]


def _reply(arrivals: list[Arrival]) -> Spoken:
    messages = [(at, message) for at, message in arrivals if isinstance(message, dict)]
    if messages[-1][1]["type"] != "turn":
        raise OSError(f"the server gave no reply: {messages[-1][1]}")
    sounds = [(at, _seconds(wav)) for at, wav in arrivals if isinstance(wav, bytes)]
    played, gaps = sounds[0][0], 0.0
    for at, seconds in sounds:
        gaps += max(0, at - played)
        played = max(at, played) + seconds
    transcribed = next(at for at, message in messages if message.get("final"))
    return Spoken(messages[-1][1], sounds[0][0], transcribed, sum(s for _, s in sounds), gaps)


def _seconds(wav: bytes) -> float:
    with wave.open(io.BytesIO(wav)) as sound:
        return float(sound.getnframes() / sound.getframerate())
