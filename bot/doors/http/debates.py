"""The routes of a stored debate."""

import asyncio
import logging
from collections.abc import AsyncIterator
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Header, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from fastapi.sse import EventSourceResponse, format_sse_event
from pydantic import BaseModel, Field

from bot.doors.http import problems
from bot.doors.http.work import Work
from bot.engine import limits
from bot.engine.records import Part, Turn
from bot.sparring import Debate, Sparring
from bot.store.debates import NoSuchDebateError, Ticket
from knowledge.terms import Side

log = logging.getLogger(__name__)

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
Seed = Annotated[int, Field(ge=-limits.SEED, le=limits.SEED)]


class Correction(BaseModel):
    motion: str | None = None
    info: str | None = None
    side: Side | None = Field(default=None, description="The user's side.")


class NewDebate(Correction):
    format: Literal["free"] | None = None
    level: Literal["open"] | None = None
    seed: Seed | None = None


class StartedDebate(Debate):
    token: str


class NewTurn(BaseModel):
    text: str


async def _ticket(id: str, bearer: Bearer) -> Ticket:
    if bearer is None:
        raise NoSuchDebateError
    return Ticket(id, bearer.credentials)


async def require_json(request: Request) -> None:
    if "json" not in request.headers.get("content-type", ""):
        raise HTTPException(415, "send JSON, with the header Content-Type: application/json")


Admitted = Annotated[Ticket, Depends(_ticket)]


def debate_routes(sparring: Sparring, work: Work) -> APIRouter:
    routes = APIRouter(prefix="/api/debates", tags=["debates"])

    @routes.post("", status_code=201)
    async def start_debate(asked: NewDebate | None = None) -> StartedDebate:
        """With no motion or side, the bot finds them in the first turns."""
        new = asked or NewDebate()

        def start() -> StartedDebate:
            ticket = sparring.start(new.motion or None, new.info or "", new.side, new.seed)
            return StartedDebate(**dict(sparring.read(ticket)), token=ticket.token)

        return await work.start(start)

    @routes.get("/{id}")
    async def read_debate(ticket: Admitted) -> Debate:
        return await work.start(lambda: sparring.read(ticket))

    @routes.patch("/{id}")
    async def correct_debate(ticket: Admitted, new: Correction) -> Debate:
        """Correct the motion, the slide or the side. Earlier turns stay as they were."""
        await work.start(lambda: sparring.correct(ticket, new.motion, new.info, new.side))
        return await read_debate(ticket)

    @routes.delete("/{id}", status_code=204)
    async def delete_debate(ticket: Admitted) -> None:
        await work.start(lambda: sparring.delete(ticket))

    @routes.post("/{id}/turns", response_model=Turn, dependencies=[Depends(require_json)])
    async def take_turn(
        ticket: Admitted,
        new: NewTurn,
        accept: Annotated[str, Header()] = "",
        idempotency_key: Annotated[str | None, Header(min_length=1, max_length=255)] = None,
    ) -> Turn | EventSourceResponse:
        """With `Accept: text/event-stream`, a `part` event for each part and then `turn`."""
        if "text/event-stream" not in accept:
            return await work.start(lambda: sparring.take_turn(ticket, new.text, idempotency_key))
        parts: asyncio.Queue[Part | None] = asyncio.Queue()
        loop = asyncio.get_running_loop()

        def on_part(part: Part) -> None:
            loop.call_soon_threadsafe(parts.put_nowait, part)

        turn = work.start(lambda: sparring.take_turn(ticket, new.text, idempotency_key, on_part))
        turn.add_done_callback(lambda _: parts.put_nowait(None))
        first = await parts.get()
        if first is None:
            await turn  # a refusal gets its own status, since nothing has been sent yet
        return EventSourceResponse(_events(first, parts, turn), headers={"X-Accel-Buffering": "no"})

    return routes


async def _events(
    part: Part | None, parts: "asyncio.Queue[Part | None]", turn: "asyncio.Future[Turn]"
) -> AsyncIterator[bytes]:
    while part:
        yield format_sse_event(event="part", data_str=part.model_dump_json())
        part = await parts.get()
    if error := turn.exception():
        log.error("A turn failed after its reply had begun.", exc_info=error)
        yield format_sse_event(event="error", data_str=problems.describe(error).model_dump_json())
    else:
        yield format_sse_event(event="turn", data_str=turn.result().model_dump_json())
