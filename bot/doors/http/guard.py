"""Refuse a request from its headers alone: the wrong Host or Origin, too large, or too many."""

import math
import time
from ipaddress import IPv6Address, ip_network
from urllib.parse import urlsplit

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot.doors.http import problems
from bot.doors.http.addresses import address_in, is_loopback, machine_names
from bot.doors.http.bodies import is_upload
from bot.engine import limits
from bot.settings import Settings

BODY_BYTES = 1_000_000  # the longest turn fits, even with every character escaped
FORM_BYTES = 10_000  # what a form adds to its file


def _limit(scope: Scope) -> tuple[int, HTTPException]:
    """The most bytes that a request may have, and the refusal of more."""
    content_type = Headers(scope=scope).get("content-type", "")
    if is_upload(content_type) and scope["path"].endswith(("/turns", "/transcripts")):
        detail = f"the audio is over the limit of {limits.AUDIO_BYTES // 10**6} MB"
        return limits.AUDIO_BYTES + FORM_BYTES, HTTPException(413, detail)
    detail = (
        f"the request is over {BODY_BYTES:,} bytes; a turn may have"
        f" {limits.TURN_CHARACTERS:,} characters"
    )
    return BODY_BYTES, HTTPException(413, detail)


def _limited(receive: Receive, most: int, refusal: HTTPException) -> Receive:
    """For a body that declares no length. Starlette's own limit answers in plain text."""
    received = 0

    async def counting() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > most:
            raise refusal
        return message

    return counting


def _household(client: str) -> str:
    """One IPv6 subscriber has a whole /64 to call from."""
    address = address_in(client)
    if not isinstance(address, IPv6Address) or address.is_loopback:
        return client
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, host: str) -> None:
        """`host` is the address that the server listens on."""
        self._app, self._settings = app, settings
        self._on_network = not is_loopback(host)
        self._names = set(settings.allowed_hosts)
        if self._on_network:
            self._names |= {host.lower(), *machine_names()}
        self._rate = RateLimitItemPerMinute(settings.requests_per_minute)
        self._limiter = MovingWindowRateLimiter(MemoryStorage())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif refusal := self._refusal(HTTPConnection(scope)):
            await problems.respond(refusal)(scope, receive, send)
        else:
            await self._app(scope, _limited(receive, *_limit(scope)), send)

    def _refusal(self, request: HTTPConnection) -> HTTPException | None:
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        if not self._is_ours(host):
            return HTTPException(400, "this Host is not served; add it to REJOINDER_ALLOWED_HOSTS")
        origins = (f"http://{host}", f"https://{host}", *self._settings.allowed_origins)
        if origin is not None and origin.lower() not in origins:
            return HTTPException(
                403, "this Origin is not served; add it to REJOINDER_ALLOWED_ORIGINS"
            )
        most, too_large = _limit(request.scope)
        if int(request.headers.get("content-length", 0)) > most:
            return too_large
        client = _household(request.client.host if request.client else "")
        # A proxy that does not say who is calling makes everybody look local.
        local = is_loopback(client) and not self._settings.allowed_hosts
        if not local and not self._limiter.hit(self._rate, client):
            free_at = self._limiter.get_window_stats(self._rate, client).reset_time
            wait = {"Retry-After": str(max(1, math.ceil(free_at - time.time())))}
            return HTTPException(429, f"over {self._rate.amount} requests in a minute", wait)
        return None

    def _is_ours(self, host: str) -> bool:
        """A stranger's page can point its own name at us, but cannot own a bare address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        return (
            is_loopback(name)
            or name in self._names
            or (self._on_network and bool(address_in(name)))
        )
