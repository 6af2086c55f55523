"""Time small and large turns through the doors that users call."""

import secrets
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec

import httpx2

from bot.pipeline.bench.scripts import Scripts
from bot.pipeline.bench.server import COMMAND, Answered, Server, serving
from bot.pipeline.figures import Figure, seconds_of, timing
from bot.pipeline.rehearsal import Script
from bot.settings import Settings
from knowledge.library import load_library

PAUSE = 1.5  # seconds in which the user types, and the bot prepares
TURNS = 5
LONG_DEBATE = 205
DRAWN = "n => document.querySelectorAll('.reply').length > n && !document.querySelector('[inert]')"


@dataclass(frozen=True)
class Doors:
    settings: Settings
    draw: Scripts

    @classmethod
    def drawn(cls, settings: Settings, seed: int) -> "Doors":
        return cls(settings, Scripts(load_library(settings.cache), seed))

    def figures(self, rasa: str | None) -> Iterator[Figure]:
        with serving(self.settings) as server:
            yield from self._http(server)
            yield from self._long_debate(server)
            yield Figure("the server's memory", f"{server.megabytes:,} MB")
            if find_spec("playwright") and (chromium := shutil.which("chromium")):
                yield from self._sizes("page", partial(_in_browser, chromium, server))
        yield from self._sizes("`reply`, from its start", _by_command)
        if rasa:
            yield from self._sizes("Rasa", partial(_through_rasa, rasa))

    def _inputs(self) -> Iterator[tuple[str, Script]]:
        yield "a sentence, with a pack", self.draw.packed(TURNS)
        yield "a sentence, with none", self.draw.unpacked(TURNS)
        yield "ten minutes, with a pack", self.draw.speech(10, packed=True)
        yield "ten minutes, with none", self.draw.speech(10, packed=False)

    def _sizes(self, door: str, timer: Callable[[Script], Iterator[float]]) -> Iterator[Figure]:
        for name, script in self._inputs():
            yield timing(f"{door}: {name}", list(timer(script)))

    def _http(self, server: Server) -> Iterator[Figure]:
        _debate(server, self.draw.unpacked(1))
        for name, script in self._inputs():
            answers = _debate(server, script)
            yield timing(f"HTTP: {name}", [answer.whole for answer in answers])
            yield timing("  its first part", [answer.first for answer in answers])

    def _long_debate(self, server: Server) -> Iterator[Figure]:
        """The same turns are timed near the start of one debate, and near turn 200 of another."""
        timed, filler = self.draw.unpacked(2 * TURNS), self.draw.unpacked(LONG_DEBATE - 2 * TURNS)
        early = [answer.whole for answer in _debate(server, timed)[1:]]
        debate = server.debate(timed.motion, timed.side)
        for text in filler.turns:
            server.say(debate, text)
        late = [_after_pause(partial(server.say, debate, f"{text} ")).whole for text in timed.turns]
        yield timing("HTTP: turns 2 to 10", early)
        yield timing("HTTP: the same, as turns 197 to 205", late[1:])
        slower = statistics.median(late[1:]) / statistics.median(early)
        yield Figure("  late over early", f"{slower:.2f}")
        read = partial(server.api.get, headers=debate.headers)
        for name, route in (("that debate", ""), ("its flow sheet", "/flow")):
            yield timing(f"HTTP: read {name}", [seconds_of(partial(read, debate.path + route))])


def _after_pause(say: Callable[[], Answered]) -> Answered:
    time.sleep(PAUSE)
    return say()


def _debate(server: Server, script: Script) -> list[Answered]:
    debate = server.debate(script.motion, script.side)
    return [_after_pause(partial(server.say, debate, text)) for text in script.turns]


def _by_command(script: Script) -> Iterator[float]:
    command, said = [COMMAND, "reply", script.motion, "--side", script.side], script.turns[0]
    yield seconds_of(
        partial(subprocess.run, command, input=said.encode(), capture_output=True, check=True)
    )


def _through_rasa(address: str, script: Script) -> Iterator[float]:
    sender = secrets.token_hex(8)
    with httpx2.Client(base_url=address, timeout=300, trust_env=False) as rasa:

        def say(text: str) -> None:
            body = {"sender": sender, "message": text}
            rasa.post("/webhooks/rest/webhook", json=body).raise_for_status()

        say(f"new motion: {script.motion}")
        say(script.side)
        for text in script.turns:
            time.sleep(PAUSE)
            yield seconds_of(partial(say, text))
        say("forget me")


def _in_browser(chromium: str, server: Server, script: Script) -> Iterator[float]:
    """From pressing Send until the reply and the flow sheet are drawn."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=chromium).new_page(bypass_csp=True)
        page.goto(server.address)
        page.get_by_label("Motion", exact=True).fill(script.motion)
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Start the debate").click()
        box = page.get_by_label("Your turn")
        for number, text in enumerate(script.turns):
            box.fill(text)
            time.sleep(PAUSE)
            started = time.perf_counter()
            box.press("Control+Enter")
            page.wait_for_function(DRAWN, arg=number)
            yield time.perf_counter() - started
