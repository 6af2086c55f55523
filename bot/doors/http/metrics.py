"""Prometheus metrics. A label is a route's name or a status, never anything that was sent."""

import time
from collections.abc import Awaitable, Callable

from fastapi import Depends, FastAPI, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, Histogram, generate_latest
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot.doors.http.access import Bearer

REQUESTS = Histogram(
    "rejoinder_request_seconds",
    "The time until a response begins.",
    ["route", "status"],
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 30),
)


class Counting:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, status = time.perf_counter(), None

        def count(status: int) -> None:
            route = getattr(scope.get("route"), "name", None) or "none"
            REQUESTS.labels(route, status).observe(time.perf_counter() - started)

        async def counting(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                count(status := message["status"])
            await send(message)

        try:
            await self._app(scope, receive, counting)
        except Exception:
            if status is None:
                count(500)
            raise


def add_metrics(app: FastAPI, require_owner: Callable[[Bearer], Awaitable[None]]) -> None:
    app.add_middleware(Counting)

    @app.get("/metrics", dependencies=[Depends(require_owner)], response_class=PlainTextResponse)
    def metrics() -> Response:
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
