"""The routes for learning from a debate: its flow, hints, practice sheets and flagged replies."""

from typing import Any, Literal

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel, Field

from bot.doors import exports
from bot.doors.http.access import Admitted, owner_check
from bot.doors.http.work import Work
from bot.engine import limits, records, tutor
from bot.engine.brief import Brief
from bot.engine.debrief import Report
from bot.engine.flow import Flow
from bot.engine.prep import Sheet, prepare_sheet
from bot.sparring import Sparring
from bot.store.debates import Flag
from knowledge.library import load_themes
from knowledge.terms import Side

MEDIA_TYPES = {"md": "text/markdown", "csv": "text/csv", "html": "text/html"}
DOWNLOADS: dict[int | str, dict[str, Any]] = {
    200: {"content": {t: {} for t in MEDIA_TYPES.values()}}
}


class Answered(BaseModel):
    key: str = Field(description="The row of the bot's point.")
    turn: int
    quote: str


class Complaint(BaseModel):
    turn: int
    reason: str = ""


class SheetRequest(BaseModel):
    motion: str
    info: str | None = None
    side: Side = Side.FOR
    case: str | None = Field(default=None, description="The user's own points, for `side`.")


def download(text: str, name: str, kind: str) -> Response:
    disposition = {"Content-Disposition": f'attachment; filename="{name}.{kind}"'}
    return Response(text, media_type=MEDIA_TYPES[kind], headers=disposition)


def review_routes(sparring: Sparring, work: Work, owner_key: str) -> APIRouter:
    routes, opponent = APIRouter(prefix="/api", tags=["review"]), sparring.opponent

    def briefed(flow: Flow) -> tuple[Brief, Side]:
        if flow.setup.reading is None or flow.setup.side is None:
            raise limits.InvalidError("give the motion and your side first")
        return opponent.chair.brief_of(flow.setup), flow.setup.side

    @routes.get("/debates/{id}/flow")
    async def read_flow(ticket: Admitted) -> Report:
        """The flow sheet and the debrief."""
        return await work.start(lambda: opponent.report(sparring.flow(ticket)))

    @routes.get("/debates/{id}/flow.{kind}", response_class=Response, responses=DOWNLOADS)
    async def export_flow(ticket: Admitted, kind: Literal["md", "csv", "html"]) -> Response:
        report = await read_flow(ticket)
        if kind == "csv":
            return download(exports.as_csv({"you": report}), "flow", kind)
        return download(
            (exports.as_markdown if kind == "md" else exports.as_page)(report), "flow", kind
        )

    @routes.post("/debates/{id}/answers")
    async def claim_answer(ticket: Admitted, asked: Answered) -> Report:
        """Point to where you answered a point that is marked as dropped."""
        response = records.Response(key=asked.key, quote=asked.quote)
        await work.start(lambda: sparring.claim_answer(ticket, asked.turn, response))
        return await read_flow(ticket)

    @routes.get("/debates/{id}/hint")
    async def give_hint(ticket: Admitted) -> tutor.Hint:
        def hint() -> tutor.Hint:
            flow = sparring.flow(ticket)
            return tutor.hint(flow, *briefed(flow), opponent.phrasebook)

        return await work.start(hint)

    @routes.post("/debates/{id}/drafts")
    async def check_draft(ticket: Admitted, draft: tutor.Draft) -> tutor.Fix:
        """The one thing to fix in a claim, reason, example and impact. Nothing is stored."""
        return await work.start(
            lambda: tutor.check_draft(draft, *briefed(sparring.flow(ticket)), opponent.listener)
        )

    @routes.post("/debates/{id}/flags", status_code=204)
    async def flag_reply(ticket: Admitted, complaint: Complaint) -> None:
        """Show a turn and its reply to the server's owner, until the debate is deleted."""
        await work.start(lambda: sparring.flag(ticket, complaint.turn, complaint.reason))

    @routes.get("/flags", dependencies=[Depends(owner_check(owner_key))])
    async def read_flags() -> list[Flag]:
        return await work.start(sparring.store.flagged)

    @routes.post("/sheets")
    async def prepare(asked: SheetRequest) -> Sheet:
        """Both cases, without GPT-2's wordings. Nothing is stored."""
        own = None if asked.case is None else (asked.side, asked.case)
        return await work.start(
            lambda: prepare_sheet(
                opponent, asked.motion, asked.info or "", worded=False, own_case=own
            )
        )

    @routes.get("/motions")
    def list_motions() -> dict[str, list[str]]:
        """The motions of the shipped packs, by theme."""
        themes = load_themes().items()
        return {
            name: [opponent.chair.pack_named(p).motion for p in packs] for name, packs in themes
        }

    return routes
