"""`rejoinder pack`: a coach's own material."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.engine.limits import InvalidError

if TYPE_CHECKING:
    from knowledge.library import AddedPacks
    from knowledge.material import Pack

app = typer.Typer(name="pack", help="Check, add and remove your own topic packs.")

FILE = typer.Argument(help="CSV, a workbook or YAML, with motion, side, point and rebuttal.")


@app.command()
def check(file: Annotated[Path | None, FILE] = None) -> None:
    """Check a file and say what it holds. With no file, check all that is shipped."""
    from knowledge.coach import read_packs

    packs = read_packs(file) if file else None
    _check(packs)
    _describe(packs or ())


@app.command()
def add(file: Annotated[Path, FILE]) -> None:
    """Check a file, and use its points from the next turn on. Adding it again replaces them."""
    from knowledge.coach import read_packs

    packs = read_packs(file)
    _check(packs)
    for pack in packs:
        _added().add(pack)
    _describe(packs)


@app.command("list")
def list_added() -> None:
    """List the packs that were added."""
    _describe(_added()())


@app.command()
def remove(name: Annotated[str, typer.Argument(help="As `pack list` gives it.")]) -> None:
    """Remove a pack that was added."""
    if not _added().remove(name):
        raise InvalidError(f"no added pack is named {name}; see `rejoinder pack list`")


def _added() -> "AddedPacks":
    from bot.settings import load_settings
    from knowledge.library import AddedPacks

    return AddedPacks(load_settings().packs)


def _check(packs: "Sequence[Pack] | None") -> None:
    from bot.doors.terminal import say
    from bot.pipeline.pack_check import check_packs
    from bot.settings import load_settings

    findings = list(check_packs(load_settings(), packs))
    faults = [finding for finding in findings if finding.fault]
    if faults and packs:
        raise InvalidError(f"{faults[0].place}: {faults[0].cause}")
    for finding in findings:
        say(str(finding))
    if faults:
        raise InvalidError(f"the shipped material has {len(faults)} faults")


def _describe(packs: "Sequence[Pack]") -> None:
    from bot.doors.terminal import say
    from bot.engine.motion import read_motion
    from knowledge.terms import Side

    for pack in packs:
        sides = (f"{sum(p.side is side for p in pack.points)} {side}" for side in Side)
        say(f"{pack.id}: {read_motion(pack.motion).statement} Points: {', '.join(sides)}.")
