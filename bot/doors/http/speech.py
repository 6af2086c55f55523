"""The socket for live speech."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, WebSocket, WebSocketDisconnect
from fastapi.exceptions import RequestValidationError
from prometheus_client import Gauge
from pydantic import BaseModel, Field, ValidationError

from bot.audio import Audio
from bot.doors.http import problems
from bot.doors.http.work import Work, stream
from bot.engine import limits
from bot.engine.opponent import Manner, OnPart
from bot.engine.records import Note, Turn
from bot.sparring import Sparring
from bot.store.debates import Ticket

if TYPE_CHECKING:
    from bot.live import LiveSpeech, Voiced

log = logging.getLogger(__name__)

GREETING_SECONDS = 5
IDLE_SECONDS = 300
FRAME_BYTES = 1_000_000
SPEAKING = Gauge("rejoinder_live_speakers", "Speeches that are being given or answered aloud.")


class Greeting(BaseModel):
    token: str
    sample_rate: int = Field(ge=8_000, le=192_000)
    fresh: bool = False
    point_at: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = None


class Control(BaseModel):
    type: Literal["end", "next", "accept", "decline"]


def speech_routes(sparring: Sparring, audio: Audio, work: Work, speakers: int) -> APIRouter:
    routes, calls = APIRouter(), dict[Ticket, _Call]()
    SPEAKING.set_function(calls.__len__)

    def check_room() -> None:
        """One more would leave everybody lagging, if the machine is full or already behind."""
        if len(calls) >= speakers or any(call.behind for call in calls.values()):
            advice = "type your turn, upload a recording, or try again when somebody has finished"
            raise HTTPException(503, f"this machine can hear no more live speakers now; {advice}")

    def begin(ticket: Ticket, greeting: Greeting) -> "LiveSpeech":
        audio.recogniser()
        from bot.live import LiveSpeech

        rate, at = greeting.sample_rate, greeting.point_at
        return LiveSpeech(sparring, audio, ticket, rate, fresh=greeting.fresh, point_at=at)

    @routes.websocket("/api/debates/{id}/speech")
    async def speak(socket: WebSocket, id: str) -> None:
        await socket.accept()
        try:
            greeting = Greeting.model_validate_json(await _receive(socket, GREETING_SECONDS))
            ticket = Ticket(id, greeting.token)
            await work.start(lambda: sparring.store.origin(ticket))  # a stranger takes no place
            # A dropped connection can look alive for a minute, so a new one takes its place.
            while earlier := calls.get(ticket):
                await earlier.hang_up()
            check_room()
            call = calls[ticket] = _Call(socket, work)
            try:
                await call.run(
                    await work.start(lambda: begin(ticket, greeting)),
                    partial(sparring.take_turn, ticket, "", None, manner=Manner(passes=True)),
                )
            finally:
                del calls[ticket]
                call.over.set()
            await socket.close()
        except WebSocketDisconnect:
            pass
        except Exception as error:
            await _refuse(socket, error)

    return routes


async def _receive(socket: WebSocket, seconds: float) -> str | bytes:
    try:
        message = await asyncio.wait_for(socket.receive(), seconds)
    except TimeoutError:
        raise HTTPException(408, f"nothing was sent for {seconds} seconds") from None
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: str | bytes = message["text"] if message.get("bytes") is None else message["bytes"]
    if len(data) > FRAME_BYTES:
        raise limits.TooLargeError(f"a frame may have {FRAME_BYTES:,} bytes")
    return data


async def _refuse(socket: WebSocket, error: Exception) -> None:
    if isinstance(error, ValidationError):
        error = RequestValidationError(error.errors())
    problem = problems.describe(error)
    if problem.status == 500:
        log.error("A live speech failed.", exc_info=error)
    with suppress(WebSocketDisconnect, RuntimeError):  # the client may have gone already
        await socket.send_json({**problem.model_dump(), "type": "error"})
        await socket.close(1011 if problem.status >= 500 else 1008)


class _Call:
    """One speech and its reply."""

    def __init__(self, socket: WebSocket, work: Work) -> None:
        self._socket, self._work = socket, work
        self._arrived, self._speaking = asyncio.Event(), True
        self._listening: asyncio.Task[str] | None = None
        self.over = asyncio.Event()

    @property
    def behind(self) -> bool:
        return self._listening is not None and self._speaking and self._live.behind

    async def hang_up(self) -> None:
        """End a speech that is still being given, and wait until what was heard is kept."""
        self._stop()
        if self._listening:
            self._listening.cancel()
        await self.over.wait()

    async def run(self, live: "LiveSpeech", pass_floor: Callable[[OnPart], Turn]) -> None:
        """Whatever goes wrong before the turn is stored, what was heard is kept."""
        self._live = live
        following, turn = asyncio.create_task(self._follow()), None
        try:
            self._listening = asyncio.create_task(self._listen())
            if not self._speaking:
                self._listening.cancel()
            await asyncio.wait([self._listening])
            if self._listening.cancelled():
                raise HTTPException(409, "another connection has taken over this speech")
            passes = self._listening.result() == "next" and not self._live.seconds
            self._stop()
            for voiced in [] if passes else self._live.conclude():
                await self._play(voiced)
            await following
            if not passes:
                text = await asyncio.to_thread(self._live.finish)
                await self._send([{"type": "transcript", "text": text, "final": True}])
            said, turn = stream(self._work, pass_floor if passes else self._live.reply)
            async for item in said:
                if isinstance(item, Note):
                    await self._send([{"type": "note", **item.model_dump(mode="json")}])
                else:
                    await self._play(await asyncio.to_thread(self._live.voice, item))
            await self._send([{"type": "turn", **(await turn).model_dump(mode="json")}])
        finally:
            self._stop()
            await asyncio.gather(following, *filter(None, [turn]), return_exceptions=True)
            if turn is None or turn.exception():
                await asyncio.to_thread(self._live.keep)

    async def _listen(self) -> str:
        """Take frames until the speaker ends, or reaches the limit."""
        while not self._live.full:
            data = await _receive(self._socket, IDLE_SECONDS)
            if isinstance(data, bytes):
                await self._send(self._live.add(data))
                self._arrived.set()
            elif (control := Control.model_validate_json(data).type) in ("end", "next"):
                return control
            elif control == "accept" and (part := self._live.accept()):
                await self._play(await asyncio.to_thread(self._live.voice, part))
        await self._send([{"type": "signal", "name": "limit", "at": limits.AUDIO_SECONDS}])
        return "end"

    async def _follow(self) -> None:
        """Each step goes to the back of one queue, so speakers share the processor fairly."""
        while self._speaking:
            self._arrived.clear()
            news = await asyncio.to_thread(self._live.transcribe)
            if news is None:
                await self._arrived.wait()
            elif news and self._speaking:
                await self._send(news)
                await self._send(await asyncio.to_thread(self._live.think))

    def _stop(self) -> None:
        self._speaking = False
        self._arrived.set()

    async def _play(self, voiced: "Voiced") -> None:
        await self._send([{"type": "part", **voiced.part.model_dump(mode="json")}])
        for sound in voiced.sounds:
            await self._socket.send_bytes(sound)

    async def _send(self, messages: Iterable[dict[str, Any]]) -> None:
        for message in messages:
            await self._socket.send_json(message)
