"""Put the server together."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline

from bot.audio import Audio
from bot.doors.http import problems
from bot.doors.http.access import owner_check
from bot.doors.http.addresses import is_reachable
from bot.doors.http.classes import class_routes
from bot.doors.http.debates import debate_routes
from bot.doors.http.guard import Guard
from bot.doors.http.metrics import add_metrics
from bot.doors.http.page import add_page
from bot.doors.http.review import review_routes
from bot.doors.http.speech import speech_routes
from bot.doors.http.stages import stage_routes
from bot.doors.http.work import PLACES, Work
from bot.engine.formats import Format
from bot.settings import Settings
from bot.sparring import Sparring
from bot.store.database import StoreError
from bot.store.debates import Store

log = logging.getLogger(__name__)

SWEEP_SECONDS = 600


async def sweep(store: Store) -> None:
    while True:
        try:
            await asyncio.to_thread(store.purge)
        except StoreError as error:
            log.warning("Expired debates are not yet deleted: %s", error)
        await asyncio.sleep(SWEEP_SECONDS)


def create_app(sparring: Sparring, settings: Settings, host: str, places: int = PLACES) -> FastAPI:
    work, audio = Work(places), Audio(settings.cache)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(sweep(sparring.store))
        yield
        sweeping.cancel()
        work.close()

    app = FastAPIOffline(
        title="Rejoinder",
        version=version("rejoinder"),
        redoc_url=None,
        lifespan=lifespan,
        responses=problems.DOCUMENTED,
    )
    problems.handle_errors(app)
    app.add_middleware(Guard, settings=settings, host=host)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=settings.allowed_origins,
        allow_methods=["*"],
        allow_headers=["Authorization", "Idempotency-Key"],
        expose_headers=["Retry-After"],
    )
    key = settings.key()
    app.include_router(debate_routes(sparring, settings.formats, audio, work))
    app.include_router(speech_routes(sparring, audio, work, settings.live_speakers))
    app.include_router(
        stage_routes(sparring.opponent, audio, work, key if is_reachable(host, settings) else None)
    )

    app.include_router(review_routes(sparring, work, key))
    app.include_router(class_routes(sparring, settings.formats, work, key))

    @app.get("/api/formats", tags=["debates"])
    def list_formats() -> list[Format]:
        return settings.formats.all()

    @app.get("/health")
    def health() -> dict[str, str]:
        """200 while debates can be served, and 503 while the store is out of reach."""
        sparring.store.count()
        return {"status": "ok"}

    add_metrics(app, owner_check(key))
    add_page(app)
    return app
