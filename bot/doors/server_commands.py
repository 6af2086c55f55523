"""The commands of whoever runs Rejoinder for others."""

from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated

import typer

from bot.engine.limits import InvalidError

app = typer.Typer()


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    https: Annotated[
        bool, typer.Option("--https", help="Use a certificate of its own, so microphones work.")
    ] = False,
    certificate: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Use this PEM file of certificate and key."),
    ] = None,
    open_page: Annotated[bool, typer.Option("--open", help="Open the page in a browser.")] = False,
) -> None:
    """Serve the page, the widget and the HTTP API."""
    from bot.build import build_sparring
    from bot.doors import terminal
    from bot.doors.http import server
    from bot.doors.http.addresses import is_reachable
    from bot.doors.http.app import create_app
    from bot.settings import load_settings

    settings = load_settings()
    if certificate:
        server.check_certificate(certificate)
    elif https:
        from bot.doors.http.certificate import own_certificate

        certificate = own_certificate(settings)
    with server.listen(host, port) as listening:
        sparring = build_sparring(settings, shared=is_reachable(host, settings))
        with closing(sparring.opponent.arguments):
            sparring.opponent.graph.prepare()
            application = create_app(sparring, settings, host)
            here, *elsewhere = server.addresses(listening, secure=bool(certificate))
            server.exit_on_signal()
            terminal.say_aside(f"Rejoinder is at {here}")
            for address in elsewhere:
                terminal.say_aside(f"Other machines reach it at {address}")
            if open_page:
                typer.launch(here)
            server.server_for(application, settings, certificate).run([listening])


@app.command()
def key() -> None:
    """Print the owner's key, which opens a class."""
    from bot.settings import load_settings

    print(load_settings().key())


@app.command()
def flags() -> None:
    """Print the replies that users have flagged as bad."""
    from bot.doors import terminal
    from bot.settings import load_settings
    from bot.store.debates import open_store

    for flag in open_store(load_settings()).flagged():
        terminal.show_flag(flag)


@app.command()
def forget(
    debate: Annotated[str | None, typer.Argument(help="A debate's id.")] = None,
    older_than: Annotated[
        int | None, typer.Option(min=0, max=36500, help="Every debate begun this many days ago.")
    ] = None,
) -> None:
    """Delete a debate without its token, or all the old ones."""
    from bot.settings import load_settings
    from bot.store.debates import open_store

    if (debate is None) == (older_than is None):
        raise InvalidError("give either a debate's id or --older-than")
    store = open_store(load_settings())
    if debate is None:
        print(f"Deleted: {store.forget_before(datetime.now(UTC) - timedelta(older_than or 0))}")
    elif store.forget(debate):
        print("Deleted: 1")
    else:
        raise InvalidError("there is no debate with that id")


@app.command()
def fetch() -> None:
    """Download and prepare every model now, for a machine that will have no network."""
    from contextlib import suppress

    from bot.audio import Audio, NoVoiceError
    from bot.build import build_opponent
    from bot.settings import load_settings

    settings = load_settings()
    build_opponent(settings).graph.prepare()
    with suppress(NoVoiceError):
        audio = Audio(settings.cache)
        audio.recogniser()
        audio.synthesiser()
    print(settings.cache)


@app.command()
def doctor() -> None:
    """Check this machine and its settings, and give the remedy for whatever is wrong."""
    from bot.doors.doctor import examine
    from bot.settings import load_settings

    sound = True
    for finding in examine(load_settings()):
        print(finding)
        sound &= finding.verdict != "fault"
    if not sound:
        raise typer.Exit(1)
