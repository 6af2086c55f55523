"""Examine a machine and its settings. Nothing is downloaded."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import psutil

from bot.audio import NoVoiceError
from bot.build import build_endpoint, build_opponent
from bot.doors.http.server import listen
from bot.engine.flow import Flow
from bot.engine.limits import RefusedError
from bot.settings import Settings
from bot.store.debates import open_store
from knowledge.files import UnusableFileError
from knowledge.library import load_themes
from models import assembly

MEMORY_GB = 2
SPARE_MB = 100


@dataclass(frozen=True)
class Finding:
    verdict: Literal["ok", "note", "fault"]
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:<6}{self.text}"


def examine(settings: Settings) -> Iterator[Finding]:
    for check in (_machine, _folders, _store, _models, _voice, _outside_writer, _port):
        try:
            yield from check(settings)
        except (OSError, RefusedError, UnusableFileError) as error:
            yield Finding("fault", " ".join(str(error).split()))


def _machine(_: Settings) -> Iterator[Finding]:
    free = psutil.virtual_memory().available / 1e9
    described = f"{os.cpu_count()} cores, and {free:.1f} GB of memory free"
    if free < MEMORY_GB:
        yield Finding("note", f"{described}; close other programs until {MEMORY_GB} GB are")
    else:
        yield Finding("ok", described)


def _folders(settings: Settings) -> Iterator[Finding]:
    to_come = 2 * sum(recipe.megabytes for recipe in _unprepared(settings))  # and its download
    for name, folder, more in (("HOME", settings.home, 0), ("CACHE", settings.cache, to_come)):
        yield _folder(f"REJOINDER_{name}", folder, SPARE_MB + more)


def _folder(variable: str, folder: Path, needed: int) -> Finding:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        return Finding("fault", f"cannot write to {folder} ({error.strerror}); set {variable}")
    if (free := shutil.disk_usage(folder).free // 10**6) < needed:
        return Finding("fault", f"{folder} has {free} MB free; free {needed}, or set {variable}")
    return Finding("ok", f"{variable} is {folder}, with {free:,} MB free")


def _store(settings: Settings) -> Iterator[Finding]:
    yield Finding("ok", f"the store holds {open_store(settings).count():,} debates")
    if settings.database_url and not settings.owner_key:
        yield Finding("note", "replicas that share a database need one REJOINDER_OWNER_KEY")


def _unprepared(settings: Settings) -> list[assembly.Recipe]:
    return assembly.unprepared(settings.cache, settings.weights or assembly.WEIGHTS)


def _models(settings: Settings) -> Iterator[Finding]:
    if missing := _unprepared(settings):
        names = ", ".join(recipe.name for recipe in missing)
        yield Finding("note", f"not yet downloaded: {names}; run `rejoinder fetch`")
        return
    opponent = build_opponent(settings.model_copy(update={"writer_url": None}))
    pack = opponent.chair.pack_named(next(iter(load_themes().values()))[0])
    point = pack.points[0]
    flow = Flow(0, opponent.chair.set_up(pack.motion, "", point.side))
    started = time.perf_counter()
    parts = opponent.respond(flow, point.claim).turn.reply.parts
    if any(part.source == "gpt2" for part in parts):
        yield Finding("ok", f"the models answered a turn in {time.perf_counter() - started:.2f} s")
    else:
        yield Finding("fault", f"the models gave no argument; delete {settings.cache}")


def _voice(settings: Settings) -> Iterator[Finding]:
    if not all(map(find_spec, ("faster_whisper", "piper"))):
        yield Finding("note", str(NoVoiceError()))
        return
    from speech.recogniser import WHISPER
    from speech.synthesiser import PIPER

    if all(
        assembly.folder_of(r, settings.cache, r.revision[:16]).exists() for r in (WHISPER, PIPER)
    ):
        yield Finding("ok", "the voice models are ready")
    else:
        yield Finding("note", "the voice models are not yet downloaded; run `rejoinder fetch`")


def _outside_writer(settings: Settings) -> Iterator[Finding]:
    if ask := build_endpoint(settings):
        try:
            list(
                ask("Answer in one word.", "Ready?", 0, time.monotonic() + settings.writer_seconds)
            )
        except OSError as error:
            remedy = "check REJOINDER_WRITER_URL, _MODEL and _KEY"
            yield Finding("fault", f"the outside writer gave no answer ({error}); {remedy}")
        else:
            yield Finding("ok", "the outside writer answers")


def _port(_: Settings) -> Iterator[Finding]:
    try:
        listen("127.0.0.1", 8000).close()
    except RefusedError:
        yield Finding("note", "port 8000 is taken; if that is not Rejoinder, give `serve` a --port")
