"""The action server, which only Rasa may call."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, HTTPException

from actions.debating import Actions
from actions.protocol import Answer, Call
from bot.doors.http.app import sweep


def create_app(actions: Actions, expected: str) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(sweep(actions.sparring.store))
        yield
        sweeping.cancel()

    app = FastAPI(lifespan=lifespan, openapi_url=None)

    @app.post("/webhook")
    def run_action(call: Call, token: str = "") -> Answer:
        if not secrets.compare_digest(token.encode(), expected.encode()):
            raise HTTPException(401)
        return actions.run(call)

    return app
