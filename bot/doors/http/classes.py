"""The routes of a class."""

from pathlib import Path

from fastapi import APIRouter, Depends, Response
from pydantic import Base64Bytes, BaseModel, Field

from bot.classroom import Classroom, ClassView, Time
from bot.doors import exports
from bot.doors.http.access import Admitted, owner_check
from bot.doors.http.debates import House, StartedDebate
from bot.doors.http.review import DOWNLOADS, download
from bot.doors.http.work import Work
from bot.engine import limits
from bot.engine.formats import Formats
from bot.engine.motion import read_motion
from bot.engine.shelf import Shelf
from bot.sparring import Sparring
from knowledge.coach import packs_in
from knowledge.files import UnusableFileError
from knowledge.material import Pack


class PackFile(BaseModel):
    name: str = Field(max_length=255)
    content: Base64Bytes


class NewClass(House):
    motion: str
    info: str | None = None
    pack_file: PackFile | None = Field(default=None, description="It serves this class alone.")


class OpenedClass(ClassView):
    token: str


class Joining(BaseModel):
    code: str
    nickname: str


def _pack_for(motion: str, file: PackFile) -> Pack:
    try:
        packs = packs_in(file.content, Path(file.name))
    except UnusableFileError as error:
        raise limits.InvalidError(str(error)) from error
    if found := Shelf(packs).find(read_motion(motion)):
        return found.pack
    raise limits.InvalidError(
        f"the file has no points on this motion; its first is: {packs[0].motion}"
    )


def class_routes(sparring: Sparring, formats: Formats, work: Work, owner_key: str) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["classes"])
    classroom = Classroom(sparring.opponent, sparring.store)

    @routes.post("/classes", status_code=201, dependencies=[Depends(owner_check(owner_key))])
    async def open_class(new: NewClass) -> OpenedClass:
        def open_() -> OpenedClass:
            limits.check_motion(new.motion, new.info or "")
            house = new.setup(formats, sparring.opponent.chair)
            if new.pack_file:
                house = house.model_copy(update={"pack": _pack_for(new.motion, new.pack_file)})
            ticket = classroom.open(new.motion, new.info or "", house)
            return OpenedClass(**dict(classroom.view(ticket)), token=ticket.token)

        return await work.start(open_)

    @routes.post("/seats", status_code=201)
    async def join_class(asked: Joining) -> StartedDebate:
        def join() -> StartedDebate:
            ticket = classroom.join(asked.code, asked.nickname)
            sparring.opponent.prepare(sparring.flow(ticket))
            return StartedDebate(**dict(sparring.read(ticket)), token=ticket.token)

        return await work.start(join)

    @routes.get("/classes/{id}")
    async def view_class(ticket: Admitted) -> ClassView:
        return await work.start(lambda: classroom.view(ticket))

    @routes.get("/classes/{id}/flows.csv", response_class=Response, responses=DOWNLOADS)
    async def export_class(ticket: Admitted) -> Response:
        reports = {pupil.nickname: pupil.flow for pupil in (await view_class(ticket)).pupils}
        return download(exports.as_csv(reports), "class", "csv")

    @routes.put("/classes/{id}/clock")
    async def set_clock(ticket: Admitted, new: Time) -> ClassView:
        await work.start(lambda: classroom.set_clock(ticket, new))
        return await view_class(ticket)

    @routes.post("/classes/{id}/code")
    async def renew_code(ticket: Admitted) -> ClassView:
        await work.start(lambda: classroom.set_code(ticket, open_=True))
        return await view_class(ticket)

    @routes.delete("/classes/{id}/code")
    async def revoke_code(ticket: Admitted) -> ClassView:
        await work.start(lambda: classroom.set_code(ticket, open_=False))
        return await view_class(ticket)

    @routes.delete("/classes/{id}", status_code=204)
    async def close_class(ticket: Admitted) -> None:
        await work.start(lambda: classroom.close(ticket))

    @routes.get("/debates/{id}/clock")
    def read_clock(ticket: Admitted) -> Time:
        """The shared clock of the class that a debate is in."""
        return classroom.clock_for(ticket)

    return routes
