"""Time the engine beside the plain way, on the same inputs in the same run."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from bot.build import build_opponent
from bot.engine.flow import Flow
from bot.engine.opponent import Opponent
from bot.engine.planner import case_of
from bot.pipeline.bench import baseline
from bot.pipeline.bench.scripts import Scripts
from bot.pipeline.bench.server import COMMAND
from bot.pipeline.figures import Figure, ratio, seconds_of, timing
from bot.pipeline.rehearsal import Script
from bot.settings import Settings
from knowledge.library import load_library

DEBATES, TURNS = 4, 5
STARTS = 3

Timer = Callable[[Opponent, Script], Iterator[float]]


def time_turns(settings: Settings, seed: int) -> Iterator[Figure]:
    draw = Scripts(load_library(settings.cache), seed)
    own, plain = build_opponent(settings), baseline.plain_opponent(settings)
    for opponent in (own, plain):  # first runs are no part of a warm turn
        list(_turns(opponent, draw.unpacked(2)))

    def compare(
        name: str, script: Callable[[], Script], timer: Timer, theirs: Timer | None = None
    ) -> Figure:
        ours, plains = list[float](), list[float]()
        for drawn in (script() for _ in range(DEBATES)):
            ours += timer(own, drawn)
            plains += (theirs or timer)(plain, drawn)
        return ratio(name, ours, plains)

    prepared = partial(_turns, prepared=True)
    for name, script in (("a pack", draw.packed), ("no pack", draw.unpacked)):
        yield compare(f"a prepared turn, {name}", partial(script, TURNS), prepared, _turns)
        yield compare(f"a turn sent at once, {name}", partial(script, TURNS), _turns)
    yield compare("read a new motion", partial(draw.unpacked, 1), _reading)
    yield compare("write and check an argument", partial(draw.packed, 1), _arguments)
    yield compare("listen to four minutes", partial(draw.speech, 4, packed=True), _listening)
    own.arguments.close()
    yield from _starts([draw.packed(1) for _ in range(STARTS)])


def _turns(opponent: Opponent, script: Script, *, prepared: bool = False) -> Iterator[float]:
    """In a pause, as while a user types, the bot prepares its next arguments."""
    flow = Flow(0, opponent.chair.set_up(script.motion, script.info, script.side))
    for text in script.turns:
        if prepared:
            opponent.prepare(flow)
            opponent.arguments.wait()
        started = time.perf_counter()
        events = opponent.respond(flow, text).events
        yield time.perf_counter() - started
        for event in events:
            flow.add(event)


def _reading(opponent: Opponent, script: Script) -> Iterator[float]:
    yield seconds_of(partial(opponent.chair.brief, script.motion))


def _arguments(opponent: Opponent, script: Script) -> Iterator[float]:
    brief = opponent.chair.brief(script.motion)
    for path in (path for line in case_of(brief, script.side)[:TURNS] for path in line.paths[:1]):
        wordings = opponent.arguments.wordings(path, brief.motion.statement, script.side)
        yield seconds_of(partial(next, wordings, ""))


def _listening(opponent: Opponent, script: Script) -> Iterator[float]:
    brief, listener = opponent.chair.brief(script.motion), opponent.listener
    hear = partial(listener.hear, script.turns[0], brief.motion.statement)
    yield seconds_of(lambda: listener.points(hear(), brief, script.side, ()))


def _starts(scripts: Sequence[Script]) -> Iterator[Figure]:
    def run(*command: str, sent: str = "") -> float:
        process = partial(subprocess.run, command, input=sent.encode(), capture_output=True)
        return seconds_of(partial(process, check=True))

    ours = [run(COMMAND, "reply", s.motion, "--side", "for", sent=s.turns[0]) for s in scripts]
    plains = [
        run(sys.executable, "-m", baseline.__name__, s.motion, sent=s.turns[0]) for s in scripts
    ]
    yield ratio("a warm start to the first reply", ours, plains)
    yield timing("--help", [run(COMMAND, "--help") for _ in range(STARTS)])
