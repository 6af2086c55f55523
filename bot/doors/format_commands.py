"""The commands for debate formats."""

from pathlib import Path
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from bot.engine.formats import Format

app = typer.Typer(name="format", help="List the debate formats, or add your own.")


@app.command("list")
def list_formats() -> None:
    """Each format, with its speeches and seats."""
    from bot.settings import load_settings

    for known in load_settings().formats.all():
        _show(known)


@app.command()
def add(file: Path) -> None:
    """Add a format from a YAML file. It replaces one with the same id."""
    from bot.settings import load_settings

    _show(load_settings().formats.add(file))


def _show(shown: "Format") -> None:
    from bot.doors.terminal import say

    say(f"{shown.id}: {shown.name}")
    for speech in shown.speeches:
        seats = " or ".join(map(str, speech.seats))
        say(f"  {speech.name:<34} {speech.side:<8} {speech.minutes:g} min, seat {seats}")
