"""The `rejoinder` command. Each command imports what it needs, so that `--help` is quick."""

import sys
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.doors import (
    console,
    format_commands,
    graph_commands,
    pack_commands,
    server_commands,
    study_commands,
    workshop,
)
from bot.engine import limits
from knowledge.terms import Side

if TYPE_CHECKING:
    from bot.engine.opponent import Opponent
    from bot.settings import Settings

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(server_commands.app)
app.add_typer(pack_commands.app)
app.add_typer(format_commands.app)
app.add_typer(graph_commands.app)
app.add_typer(study_commands.app)
app.add_typer(workshop.app)

MOTION = typer.Argument(help="In any usual form, such as 'THW ban zoos'.")
SIDE = typer.Option(help="Your side of the motion, as worded.", case_sensitive=False)
SEED = typer.Option(help="The same seed gives the same debate.", min=-limits.SEED, max=limits.SEED)
Info = Annotated[str, typer.Option(help="The motion's information slide.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


class Difficulty(StrEnum):
    NOVICE = "novice"
    OPEN = "open"
    EXPERT = "expert"


@app.callback(invoke_without_command=True)
def rejoinder(context: typer.Context) -> None:
    """A debate sparring partner that runs offline. With no command, it serves."""
    if context.invoked_subcommand is None:
        server_commands.serve(open_page=sys.stdin.isatty())


@app.command()
def chat(
    motion: Annotated[str | None, MOTION] = None,
    side: Annotated[Side | None, SIDE] = None,
    info: Info = "",
    seed: Annotated[int | None, SEED] = None,
    format_: Annotated[str | None, typer.Option("--format", help="See `format list`.")] = None,
    seat: Annotated[int | None, typer.Option(help="Your seat in a team, from 1.")] = None,
    scale: Annotated[float | None, typer.Option(help="From 0.1 to 1, for shorter times.")] = None,
    opens: Annotated[Side | None, typer.Option(help="Where either side may open.")] = None,
    level: Annotated[Difficulty, typer.Option(help="How hard the bot is.")] = Difficulty.OPEN,
    resume: Annotated[str | None, typer.Option(help="The code that an earlier chat gave.")] = None,
    as_json: AsJson = False,
) -> None:
    """Spar in the terminal. Turns can also come from a pipe, one a line."""
    from bot.build import build_sparring
    from bot.doors import terminal
    from bot.engine.records import Setup
    from bot.store.debates import Ticket

    settings = _settings()
    terms = settings.formats.terms(format_, seat, scale, opens)
    if resume and (motion or side or info or terms or seed is not None):
        raise limits.InvalidError("--resume takes no motion, side, slide, format or seed")
    limits.check_motion(motion, info)
    sparring = build_sparring(settings, prepares=sys.stdin.isatty())
    with closing(sparring.opponent.arguments):
        if resume:
            debate, _, token = resume.partition("-")
            ticket = Ticket(debate, token)
        else:
            ticket = sparring.start(motion, info, side, seed, Setup(terms=terms, level=level.value))
        if not terminal.chat(sparring, ticket, as_json):
            raise typer.Exit(2)


@app.command()
def reply(
    motion: Annotated[str, MOTION],
    side: Annotated[Side, SIDE],
    file: Annotated[Path, typer.Argument(help="Text or audio; - is standard input.")] = Path("-"),
    info: Info = "",
    seed: Annotated[int, SEED] = 0,
    as_json: AsJson = False,
) -> None:
    """Answer one speech. Nothing is stored."""
    from bot.audio import Audio
    from bot.doors import terminal
    from bot.engine.flow import Flow
    from bot.engine.motion import read_motion
    from bot.engine.opponent import Manner

    limits.check_motion(motion, info)
    settings = _settings()
    speech, timing = terminal.read_speech(
        file, Audio(settings.cache), read_motion(motion).statement
    )
    opponent = _opponent(settings)
    flow = Flow(seed, opponent.chair.set_up(motion, info, side))
    terminal.say_aside(opponent.introduce(flow, invite=False).text)
    if as_json:
        print(opponent.respond(flow, speech, None, Manner(timing)).turn.model_dump_json())
    else:
        terminal.show_hearing(
            opponent.respond(flow, speech, terminal.show_part, Manner(timing)).turn
        )


@app.command()
def prep(motion: Annotated[str, MOTION], info: Info = "", as_json: AsJson = False) -> None:
    """Print the preparation sheet for both sides."""
    from bot.doors import terminal
    from bot.engine.prep import prepare_sheet

    limits.check_motion(motion, info)
    sheet = prepare_sheet(_opponent(_settings()), motion, info)
    if as_json:
        print(sheet.model_dump_json())
    else:
        terminal.show_sheet(sheet)


def _settings() -> "Settings":
    from bot.settings import load_settings

    return load_settings()


def _opponent(settings: "Settings") -> "Opponent":
    from bot.build import build_opponent

    return build_opponent(settings)


def main() -> None:
    console.run(app)
