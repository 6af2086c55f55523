"""Read turns from a terminal, a pipe or a file, and print replies."""

import codecs
import io
import mimetypes
import re
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import filetype
import typer

from bot.audio import Audio
from bot.engine import limits
from bot.engine.delivery import on_the_clock
from bot.engine.opponent import TYPED, Manner
from bot.engine.prep import Sheet
from bot.engine.records import Note, Part, Timing, Turn
from knowledge.files import UnusableFileError, as_text
from knowledge.terms import Side

if TYPE_CHECKING:  # `reply` and `prep` need no SQL
    from bot.sparring import Sparring
    from bot.store.debates import Flag, Ticket

CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")  # in a quotation, these would drive the terminal
MARGIN = 20
WIDEST = 110
MOST_BYTES = 4 * limits.TURN_CHARACTERS + len(codecs.BOM_UTF8)


def read_speech(file: Path, audio: Audio, priming: str) -> tuple[str, Timing | None]:
    """A file is a recording if its name or its first bytes say so."""
    try:
        with nullcontext(sys.stdin.buffer) if file == Path("-") else file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
            if _is_recording(file, data):
                data += stream.read(limits.AUDIO_BYTES + 1 - len(data))
    except OSError as error:
        raise limits.InvalidError(f"cannot read {file}: {error.strerror}") from error
    if len(data) > limits.AUDIO_BYTES:
        raise limits.TooLargeError(f"the audio is over {limits.AUDIO_BYTES // 10**6} MB")
    if _is_recording(file, data):
        return audio.transcribe(io.BytesIO(data), priming)
    speech = _decode(data, "speech")
    limits.check_text(speech, "speech", limits.TURN_CHARACTERS)
    return speech, None


def _is_recording(file: Path, data: bytes) -> bool:
    kinds = (mimetypes.guess_type(file.name)[0], filetype.guess_mime(data[:8192]))
    return any(kind and kind.startswith(("audio/", "video/")) for kind in kinds)


def _decode(data: bytes, name: str) -> str:
    if len(data) > MOST_BYTES:
        raise limits.InvalidError(
            f"the {name} is over the limit of {limits.TURN_CHARACTERS:,} characters of text"
        )
    return as_text(data, f"the {name}")


def chat(sparring: "Sparring", ticket: "Ticket", as_json: bool) -> bool:
    """Take turns until the input ends, and say whether none was refused. A refusal ends nothing."""
    introduction = sparring.read(ticket).introduction
    if as_json:
        say_aside(introduction.text)
    else:
        show_part(introduction.parts[0])
    all_taken = True
    with suppress(KeyboardInterrupt):
        for line in _lines():
            try:
                text = (line if isinstance(line, str) else _decode(line, "turn")).strip()
                text, manner = _as_offered(text)
                if text and as_json:
                    print(sparring.take_turn(ticket, text, manner=manner).model_dump_json())
                elif text:
                    print()
                    sparring.take_turn(ticket, text, None, show_part, manner)
            except (limits.InvalidError, UnusableFileError) as refusal:
                say_aside(f"rejoinder: {refusal}")
                all_taken = sys.stdin.isatty()
    say_aside(f"To go on later: rejoinder chat --resume {ticket.id}-{ticket.token}")
    return all_taken


def _as_offered(line: str) -> tuple[str, Manner]:
    """'Point at 2:30: ...' is a point of information."""
    found = re.fullmatch(r"(?:point|poi) at (\d{1,2}):(\d\d)\W+(.+)", line, re.I)
    return (
        (found[3], Manner(point_at=60 * int(found[1]) + int(found[2]))) if found else (line, TYPED)
    )


def _lines() -> Iterator[str | bytes]:
    if not sys.stdin.isatty():
        yield from sys.stdin.buffer
        return
    with suppress(ImportError):
        import readline  # noqa: F401  (without it, a terminal silently cuts a long line)
    say_aside("Enter sends a turn. Ctrl-C leaves.")
    with suppress(EOFError):
        while True:
            yield input("\nyou> ")


def say(text: str) -> None:
    print(CONTROLS.sub(" ", text))


def say_aside(text: str) -> None:
    print(CONTROLS.sub(" ", text), file=sys.stderr)


def show_part(part: Part | Note) -> None:
    if isinstance(part, Note):
        _show(f"[note, {part.side}]", f"Speech {part.slot + 1}: {part.text}")
    else:
        _show(f"[{part.role}, {part.source}]", part.text)


def show_hearing(turn: Turn) -> None:
    """For a recording: what was heard, and how it was delivered."""
    if (spoken := turn.delivery) and turn.transcript:
        say_aside(f"Heard: {turn.transcript}")
        say_aside(
            f"Time: {on_the_clock(spoken.seconds)}. Pace: {spoken.pace} words a minute."
            f" Fillers: {sum(spoken.fillers.values())}. Long pauses: {spoken.pauses}."
        )


def show_flag(flag: "Flag") -> None:
    for label, text in flag:
        _show(label, text or "")
    print()


def show_sheet(sheet: Sheet) -> None:
    reading = sheet.reading
    _show("Motion", reading.statement)
    for principle in (principle for principle in reading.principles if principle.matched):
        print()
        _show("Clash", principle.name)
        for side in Side:
            _show(f"  {side}", principle.claims[side])
    for side in Side:
        print()
        _show(side.upper(), f"You are {reading.positions[side]}.")
        for number, point in enumerate(sheet.cases[side], start=1):
            rows = [
                (f"Point {number}", point.claim),
                ("  argument, gpt2", point.argument.text if point.argument else ""),
                ("  example", point.example),
                ("  impact", point.impact),
                *(("  they may say", rebuttal) for rebuttal in point.rebuttals),
                ("  your defence", point.defence),
                ("  ask them", point.question),
            ]
            print()
            for label, text in rows:
                if text:
                    _show(label, text)


def _show(label: str, text: str) -> None:
    """On a terminal, the text is wrapped beside its label. Elsewhere it is one line."""
    text = CONTROLS.sub(" ", text)
    if sys.stdout.isatty():
        width = max(20, min(shutil.get_terminal_size().columns, WIDEST) - MARGIN - 2)
        text = f"\n{'':{MARGIN + 1}}".join(textwrap.wrap(text, width))
    typer.echo(f"{typer.style(label.ljust(MARGIN), dim=True)} {text}")
