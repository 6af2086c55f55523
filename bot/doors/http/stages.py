"""The routes of stages that stand alone, and store nothing."""

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from bot.audio import Audio
from bot.doors.http.access import owner_check
from bot.doors.http.bodies import UPLOAD_SCHEMA, recording_in, require_json
from bot.doors.http.debates import Seed
from bot.doors.http.work import Work
from bot.engine import limits, stages
from bot.engine.opponent import Opponent
from bot.engine.records import Part, Reading, Relation
from knowledge.terms import Side


class ReadingRequest(BaseModel):
    motion: str
    info: str | None = None


class MentionsRequest(BaseModel):
    motion: str
    text: str
    claims: list[str] = Field(max_length=limits.LISTED_TEXTS)


class StancesRequest(BaseModel):
    motion: str
    texts: list[str] = Field(max_length=limits.LISTED_TEXTS)


class RelationsRequest(BaseModel):
    text: str


class ArgumentsRequest(BaseModel):
    motion: str
    side: Side
    relations: list[Relation] | None = Field(default=None, max_length=limits.ARGUMENTS)
    count: int = Field(default=1, ge=1, le=limits.ARGUMENTS)
    seed: Seed | None = None


class Mentions(BaseModel):
    mentions: list[stages.Mention]


class Stances(BaseModel):
    stances: list[stages.Stance]


class Relations(BaseModel):
    relations: list[Relation]


class Arguments(BaseModel):
    arguments: list[Part]


class Transcript(BaseModel):
    text: str


def stage_routes(opponent: Opponent, audio: Audio, work: Work, owner_key: str | None) -> APIRouter:
    """`owner_key` is given when others can reach the server."""
    routes = APIRouter(prefix="/api", tags=["stages"])

    require_owner = owner_check(owner_key)
    owners = [Depends(require_json), Depends(require_owner)]

    @routes.post("/readings", dependencies=[Depends(require_json)])
    async def read_motion(asked: ReadingRequest) -> Reading:
        return await work.start(
            lambda: opponent.chair.brief(asked.motion, asked.info or "").reading
        )

    @routes.post("/mentions", dependencies=owners)
    async def find_mentions(asked: MentionsRequest) -> Mentions:
        """For each claim, how likely the text is to make it, and where."""
        found = work.start(
            lambda: stages.find_mentions(opponent, asked.motion, asked.text, asked.claims)
        )
        return Mentions(mentions=await found)

    @routes.post("/stances", dependencies=owners)
    async def judge_stances(asked: StancesRequest) -> Stances:
        """`score` is the probability of for rather than against; `argues`, of any side at all."""
        judged = work.start(lambda: stages.judge_stances(opponent, asked.motion, asked.texts))
        return Stances(stances=await judged)

    @routes.post("/relations", dependencies=owners)
    async def extract_relations(asked: RelationsRequest) -> Relations:
        """The causal links that the text asserts, in its own words."""
        limits.check_text(asked.text, "text", limits.TURN_CHARACTERS)
        return Relations(
            relations=await work.start(lambda: opponent.listener.relations(asked.text))
        )

    @routes.post("/arguments", dependencies=owners)
    async def write_arguments(asked: ArgumentsRequest) -> Arguments:
        """Checked GPT-2 arguments for `side`; fewer than `count` if too few pass."""
        written = work.start(
            lambda: stages.write_arguments(
                opponent,
                asked.motion,
                asked.side,
                asked.relations or (),
                asked.count,
                asked.seed or 0,
            )
        )
        return Arguments(arguments=await written)

    @routes.post(
        "/transcripts",
        dependencies=[Depends(require_owner)],
        openapi_extra={"requestBody": {"required": True, "content": UPLOAD_SCHEMA}},
    )
    async def transcribe(request: Request) -> Transcript:
        """The text is empty if there was no speech."""
        async with recording_in(request) as recording:
            text, _ = await work.start(lambda: audio.transcribe(recording))
        return Transcript(text=text)

    return routes
