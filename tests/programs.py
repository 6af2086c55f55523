"""Other people's servers, started on loopback for a test."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from glob import iglob
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx2
import pytest


def missing(name):
    """A test is skipped where its program is not installed, but never in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


def program(name):
    debian = iglob("/usr/lib/postgresql/*/bin")  # noqa: PTH207
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin", *debian])
    return shutil.which(name, path=path) or missing(name)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def eventually(check, seconds=60):
    """The first true thing that the check gives."""
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        with suppress(OSError, httpx2.TransportError):
            if found := check():
                return found
        time.sleep(0.02)
    raise AssertionError(f"still not so after {seconds} s")


@contextmanager
def running(command, is_up, seconds=60, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            eventually(lambda: process.poll() is not None or is_up(), seconds)
            assert process.poll() is None, f"{command[0]} ended with {process.returncode}"
            yield process
        finally:
            process.terminate()


@contextmanager
def mock_server(answer, tls=None):
    """Gives its port. `answer` is called with each request, whatever its method."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            with suppress(ConnectionError):
                answer(self)

        do_GET = do_HEAD = do_CONNECT = do_POST

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server.server_port
        server.shutdown()
