"""What every command does at its edge: its streams, its log, and an error as one line."""

import gc
import io
import logging
import sys
import traceback
from typing import Any

import typer

from bot.engine.limits import RefusedError
from knowledge.files import UnusableFileError


class Discreet(logging.Formatter):
    """A fault is logged by its kind and its place. Its message may quote what a user said."""

    def formatException(self, ei: Any) -> str:
        kind, _, trace = ei
        return f"{''.join(traceback.format_tb(trace))}{kind.__module__}.{kind.__name__}"


def run(app: typer.Typer) -> None:
    """A user's mistake is one line and status 2; a fault of the machine, one line and status 1."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    gc.set_threshold(100_000)  # a start makes a million objects, and none is garbage
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet())
    logging.basicConfig(handlers=[handler])
    for package in ("actions", "bot", "models"):
        logging.getLogger(package).setLevel(logging.INFO)
    try:
        sys.exit(app(standalone_mode=False))
    except (RefusedError, UnusableFileError, typer.TyperException, OSError) as error:
        message = getattr(error, "format_message", error.__str__)()
        print(f"rejoinder: {' '.join(message.split())}", file=sys.stderr)
        sys.exit(1 if isinstance(error, OSError) else 2)
