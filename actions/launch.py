"""The `rejoinder-rasa` command."""

import secrets
import threading
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from bot.doors import console

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

LOOPBACK = "127.0.0.1"
CREDENTIALS = typer.Option(exists=True, dir_okay=False, help="Rasa's file of channels.")


@app.command()
def launch(
    port: Annotated[int, typer.Option(min=1, max=65535)] = 5005,
    credentials: Annotated[Path | None, CREDENTIALS] = None,
) -> None:
    """Install and train Rasa if need be, and start it with the action server, on loopback."""
    from actions.debating import Actions
    from actions.environment import ASSISTANT, Rasa
    from actions.server import create_app
    from bot.build import build_sparring
    from bot.doors.http import server
    from bot.settings import load_settings

    settings, token = load_settings(), secrets.token_hex(16)
    server.listen(LOOPBACK, port).close()  # a busy port is better found before the long part
    rasa = Rasa(settings.cache.absolute() / "rasa")
    rasa.prepare()
    options = {
        "--model": rasa.model,
        "--interface": LOOPBACK,
        "--port": port,
        "--endpoints": ASSISTANT / "endpoints.yml",
        "--credentials": (credentials or ASSISTANT / "credentials.yml").absolute(),
    }
    server.exit_on_signal()
    with server.listen(LOOPBACK, 0) as listening:
        url = f"http://{LOOPBACK}:{listening.getsockname()[1]}/webhook"
        arguments = (cell for option in options.items() for cell in option)
        process = rasa.start("run", *arguments, ACTIONS_URL=url, ACTIONS_TOKEN=token)
        try:
            sparring = build_sparring(settings, shared=True)
            actions = server.server_for(
                create_app(Actions(sparring, settings.key()), token), settings
            )

            def end_with_rasa() -> None:
                process.wait()
                actions.should_exit = True

            threading.Thread(target=end_with_rasa, daemon=True).start()
            typer.echo(f"Rasa is starting at http://{LOOPBACK}:{port}", err=True)
            with closing(sparring.opponent.arguments):
                actions.run([listening])
            raise OSError("Rasa has stopped; its own message is above")
        finally:
            process.terminate()
            process.wait()


def main() -> None:
    console.run(app)
