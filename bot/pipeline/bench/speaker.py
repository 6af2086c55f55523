"""Speak to a server as a browser would."""

import io
import json
import time
import wave
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from websockets.sync.client import ClientConnection, connect

from bot.pipeline.bench.server import Server
from bot.pipeline.corpora import Speech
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
class Speaker:
    url: str
    token: str

    @classmethod
    def of(cls, server: Server, speech: Speech, format_: str = "free") -> "Speaker":
        debate = server.debate(speech.motion, format=format_)
        return cls(f"{server.address.replace('http', 'ws')}{debate.path}/speech", debate.token)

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
