"""The routes of a stored debate."""

import asyncio
import logging
from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request
from fastapi.exceptions import RequestValidationError
from fastapi.sse import EventSourceResponse, format_sse_event
from pydantic import BaseModel, Field, ValidationError

from bot.audio import Audio
from bot.doors.http import problems
from bot.doors.http.access import Admitted
from bot.doors.http.bodies import UPLOAD_SCHEMA, is_upload, recording_in, require_json
from bot.doors.http.work import Work, stream
from bot.engine import limits
from bot.engine.chair import Chair
from bot.engine.formats import Formats
from bot.engine.opponent import TYPED, Manner
from bot.engine.records import Level, Note, Part, Setup, Turn
from bot.sparring import Debate, Sparring
from bot.store.debates import Ticket
from knowledge.terms import Side

log = logging.getLogger(__name__)

Seed = Annotated[int, Field(ge=-limits.SEED, le=limits.SEED)]


class Correction(BaseModel):
    motion: str | None = None
    info: str | None = None
    side: Side | None = Field(default=None, description="The user's side.")


class House(BaseModel):
    """How a debate is run."""

    format: str | None = Field(default=None, description="`free`, or an id from /api/formats.")
    seat: int | None = Field(default=None, description="With none, it is one against one.")
    scale: float | None = Field(default=None, description="From 0.1 to 1, for shorter times.")
    opens: Side | None = Field(default=None, description="Where either side may open.")
    level: Level | None = None
    pack: str | None = Field(
        default=None, description="The id of a pack to use, whatever the wording."
    )

    def setup(self, formats: Formats, chair: Chair) -> Setup:
        return Setup(
            terms=formats.terms(self.format, self.seat, self.scale, self.opens),
            level=self.level or "open",
            pack=chair.pack_named(self.pack) if self.pack else None,
        )


class NewDebate(Correction, House):
    seed: Seed | None = None


class StartedDebate(Debate):
    token: str


class NewTurn(BaseModel):
    text: str


class NewPoint(NewTurn):
    at: float = Field(ge=0, allow_inf_nan=False, description="Seconds into the bot's speech.")


class Drawn(BaseModel):
    seconds: float = Field(gt=0, allow_inf_nan=False)


TURN_SCHEMA = {"application/json": {"schema": NewTurn.model_json_schema()}, **UPLOAD_SCHEMA}


async def _text_in(request: Request) -> str:
    await require_json(request)
    try:
        return NewTurn.model_validate_json(await request.body()).text
    except ValidationError as error:
        faults = [{**fault, "loc": ("body", *fault["loc"])} for fault in error.errors()]
        raise RequestValidationError(faults) from error


Accept = Annotated[str, Header()]
Key = Annotated[str | None, Header(min_length=1, max_length=255)]


def debate_routes(sparring: Sparring, formats: Formats, audio: Audio, work: Work) -> APIRouter:
    routes = APIRouter(prefix="/api/debates", tags=["debates"])

    @routes.post("", status_code=201)
    async def start_debate(asked: NewDebate | None = None) -> StartedDebate:
        """With no motion or side, the bot finds them in the first turns."""
        new = asked or NewDebate()

        def start() -> StartedDebate:
            house = new.setup(formats, sparring.opponent.chair)
            ticket = sparring.start(new.motion or None, new.info or "", new.side, new.seed, house)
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

    async def reply(
        ticket: Ticket, text: str, manner: Manner, accept: str, key: str | None
    ) -> Turn | EventSourceResponse:
        take = partial(sparring.take_turn, ticket, text, key, manner=manner)
        if "text/event-stream" not in accept:
            return await work.start(take)
        said, turn = stream(work, take)
        first = await anext(said, None)
        if first is None:
            await turn  # a refusal gets its own status, since nothing has been sent yet
        return EventSourceResponse(_events(first, said, turn), headers={"X-Accel-Buffering": "no"})

    @routes.post(
        "/{id}/turns",
        response_model=Turn,
        openapi_extra={"requestBody": {"required": True, "content": TURN_SCHEMA}},
    )
    async def take_turn(
        ticket: Admitted, request: Request, accept: Accept = "", idempotency_key: Key = None
    ) -> Turn | EventSourceResponse:
        """With `Accept: text/event-stream`, a `part` event for each part and then `turn`."""
        if not is_upload(request.headers.get("content-type", "")):
            return await reply(ticket, await _text_in(request), TYPED, accept, idempotency_key)
        priming = (await work.start(lambda: sparring.follow(ticket))).priming
        async with recording_in(request) as recording:
            text, timing = await work.start(lambda: audio.transcribe(recording, priming))
        return await reply(ticket, text, Manner(timing), accept, idempotency_key)

    @routes.put("/{id}/turns/{number}", dependencies=[Depends(require_json)])
    async def correct_turn(ticket: Admitted, number: int, new: NewTurn) -> Turn:
        """Correct a transcript. The latest turn is answered afresh; an earlier one is not."""
        return await work.start(lambda: sparring.correct_turn(ticket, number, new.text))

    @routes.delete("/{id}/turns/{number}", status_code=204)
    async def undo_turn(ticket: Admitted, number: int) -> None:
        """Take back the latest turn and its reply, so as to give it again."""
        await work.start(lambda: sparring.undo(ticket, number))

    @routes.post("/{id}/floor", response_model=Turn)
    async def pass_floor(
        ticket: Admitted, accept: Accept = "", idempotency_key: Key = None
    ) -> Turn | EventSourceResponse:
        """In a round, call on the bot to open, or give up the rest of your slot."""
        return await reply(ticket, "", Manner(passes=True), accept, idempotency_key)

    @routes.post("/{id}/points", response_model=Turn, dependencies=[Depends(require_json)])
    async def offer_point(
        ticket: Admitted, new: NewPoint, accept: Accept = "", idempotency_key: Key = None
    ) -> Turn | EventSourceResponse:
        """Offer a point of information during the bot's latest speech."""
        return await reply(ticket, new.text, Manner(point_at=new.at), accept, idempotency_key)

    @routes.post("/{id}/preparation")
    async def draw_preparation(ticket: Admitted, drawn: Drawn) -> Debate:
        """Use some of your preparation time, where a format has it drawn on during the round."""
        await work.start(lambda: sparring.draw_preparation(ticket, drawn.seconds))
        return await read_debate(ticket)

    return routes


async def _events(
    item: Part | Note | None, said: AsyncIterator[Part | Note], turn: "asyncio.Future[Turn]"
) -> AsyncIterator[bytes]:
    while item:
        name = "note" if isinstance(item, Note) else "part"
        yield format_sse_event(event=name, data_str=item.model_dump_json())
        item = await anext(said, None)
    if error := turn.exception():
        log.error("A turn failed after its reply had begun.", exc_info=error)
        yield format_sse_event(event="error", data_str=problems.describe(error).model_dump_json())
    else:
        yield format_sse_event(event="turn", data_str=turn.result().model_dump_json())
