"""Kill the server at random moments, and look for a turn that is lost, changed or doubled."""

import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field

import httpx2

from bot.engine.records import Turn
from bot.pipeline.bench.scripts import Scripts
from bot.pipeline.bench.server import Debate, Server, scratch
from bot.pipeline.figures import Figure
from bot.pipeline.rehearsal import Script
from bot.settings import Settings
from knowledge.library import load_library

KILLS = 200
DEBATERS = 3
LONGEST_LIFE = 1.5  # seconds
DURING_START = 0.1  # the share of kills that do not wait for the server to listen


@dataclass
class _Debater:
    script: Script
    debate: Debate
    answered: list[Turn] = field(default_factory=list)
    cut_off: int = 0

    def argue(self, server: Server) -> None:
        """Until the server dies. A turn that got no answer is sent again, with the same key."""
        with suppress(httpx2.TransportError):
            while len(self.answered) < len(self.script.turns):
                self.take_turn(server)
        self.cut_off += len(self.answered) < len(self.script.turns)

    def take_turn(self, server: Server) -> None:
        number = len(self.answered)
        self.answered.append(server.say(self.debate, self.script.turns[number], str(number)).turn)


def survive_kills(settings: Settings, seed: int, kills: int = KILLS) -> Iterator[Figure]:
    draw, chance = Scripts(load_library(settings.cache), seed), random.Random(seed)
    with scratch(settings) as environment, ThreadPoolExecutor(DEBATERS) as threads:
        server = Server(environment).ready()
        scripts = [draw.packed(20) for _ in range(min(kills + DEBATERS, 100))]
        debaters = [_Debater(script, server.debate(script.motion)) for script in scripts]
        server.stop()
        for _ in range(kills):
            server, arguing = Server(environment), []
            if chance.random() >= DURING_START:
                left = [each for each in debaters if len(each.answered) < len(each.script.turns)]
                server.ready()
                arguing = [threads.submit(each.argue, server) for each in left[:DEBATERS]]
            time.sleep(chance.uniform(0, LONGEST_LIFE))
            server.process.kill()
            server.process.wait()
            for future in arguing:
                future.result()
        server = Server(environment).ready()
        for each in debaters:
            if each.cut_off and len(each.answered) < len(each.script.turns):
                each.take_turn(server)
        stored = [server.turns(each.debate) for each in debaters]
        server.stop()
    pairs = list(zip(stored, (each.answered for each in debaters), strict=True))
    lost = sum(
        kept[at : at + 1] != [turn] for kept, given in pairs for at, turn in enumerate(given)
    )
    yield Figure("kills", str(kills))
    yield Figure("turns cut off, and sent again", str(sum(each.cut_off for each in debaters)))
    yield Figure("turns answered", str(sum(len(given) for _, given in pairs)))
    yield Figure("answered turns lost or changed", str(lost))
    yield Figure("turns doubled", str(sum(max(0, len(kept) - len(given)) for kept, given in pairs)))
