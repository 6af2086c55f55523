"""Run the server: its socket, its certificate, its proxies, and its shutdown."""

import signal
import socket
import ssl
import sys
from pathlib import Path

import uvicorn
from fastapi import FastAPI

from bot.doors.http.addresses import own_addresses
from bot.doors.http.speech import FRAME_BYTES
from bot.engine.limits import InvalidError
from bot.settings import Settings

GRACE_SECONDS = 25  # for turns under way; an orchestrator usually allows 30
KEEP_ALIVE_SECONDS = 75  # longer than a proxy's, so that it never reuses a closed connection


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listening = socket.create_server((host, port), family=family)
    except OSError as error:
        remedy = "give another --port or --host"
        raise InvalidError(f"cannot listen: {error.strerror}; {remedy}") from error
    # asyncio sets this only on sockets that name their protocol. Without it, a body that follows
    # its headers waits 40 ms for their acknowledgement.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def addresses(listening: socket.socket, *, secure: bool) -> list[str]:
    """What to type into a browser: on this machine, and then on any other."""
    host, port, *_ = listening.getsockname()
    hosts = {"0.0.0.0": ["127.0.0.1", *own_addresses()], "::": ["::1"]}.get(host, [host])
    return [f"http{'s' * secure}://{f'[{at}]' if ':' in at else at}:{port}" for at in hosts]


def check_certificate(file: Path) -> None:
    try:
        ssl.create_default_context(ssl.Purpose.CLIENT_AUTH).load_cert_chain(file, password="")
    except OSError as error:
        cause = "must hold a certificate and its unencrypted private key, as PEM"
        raise InvalidError(f"{file} {cause}") from error


def server_for(app: FastAPI, settings: Settings, certificate: Path | None = None) -> uvicorn.Server:
    """Sound hardly compresses, and a socket answers no ping while the voice models download."""
    options = uvicorn.Config(
        app,
        log_level="warning",
        log_config=None,
        ws_max_size=2 * FRAME_BYTES,
        ws_per_message_deflate=False,
        ws_ping_timeout=None,
        forwarded_allow_ips=list(settings.trusted_proxies),
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS,
        ssl_certfile=certificate,
    )
    return uvicorn.Server(options)


def exit_on_signal() -> None:
    """Uvicorn finishes its requests and then raises the signal again, which is no failure."""
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(0))
