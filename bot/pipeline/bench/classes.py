"""A class of thirty on one server, each behaving as the page does."""

import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

from bot.engine.records import Turn
from bot.pipeline.bench.scripts import Scripts
from bot.pipeline.bench.server import Answered, Debate, Server, serving
from bot.pipeline.figures import Figure, share, timing
from bot.pipeline.rehearsal import Script
from bot.settings import Settings
from knowledge.library import load_library
from knowledge.terms import Side

PUPILS, TURNS = 30, 6
EVERY = 20  # seconds
SENTENCES = 2  # in a turn of the burst


def time_class(settings: Settings, seed: int) -> Iterator[Figure]:
    draw, chance = Scripts(load_library(settings.cache), seed), random.Random(seed)
    scripts = [(draw.packed if at % 2 else draw.unpacked)(TURNS) for at in range(PUPILS)]
    with serving(settings) as server, ThreadPoolExecutor(PUPILS) as pupils:
        lessons = [pupils.submit(_lesson, server, s, chance.uniform(0, EVERY)) for s in scripts]
        peak = 0
        while wait(lessons, timeout=1).not_done:
            peak = max(peak, server.megabytes)
        answers = [answer for lesson in lessons for answer in lesson.result()]
        yield timing(f"{PUPILS} debaters, each a turn every {EVERY} s", [a.whole for a in answers])
        yield _with_gpt2([answer.turn for answer in answers])
        burst = draw.packed(PUPILS * SENTENCES)
        texts = [" ".join(burst.turns[at::PUPILS]) for at in range(PUPILS)]
        started = time.perf_counter()
        turns = list(
            pupils.map(partial(_at_once, server, burst.motion, burst.side), texts, range(PUPILS))
        )
        took = time.perf_counter() - started
        yield Figure("all start one new motion and submit at once: the last reply", f"{took:.1f} s")
        yield _with_gpt2(turns)
        yield Figure("the server's peak memory", f"{max(peak, server.megabytes):,} MB")


def _lesson(server: Server, script: Script, delay: float) -> list[Answered]:
    time.sleep(delay)
    started, answers = time.perf_counter(), []
    debate = server.debate(script.motion, script.side)
    for number, text in enumerate(script.turns, 1):
        time.sleep(max(0, started + number * EVERY - time.perf_counter()))
        answers.append(server.say(debate, text))
        _refresh(server, debate)
    return answers


def _at_once(server: Server, motion: str, side: Side, text: str, seed: int) -> Turn:
    debate = server.debate(motion, side, seed=seed)
    turn = server.say(debate, text).turn
    _refresh(server, debate)
    return turn


def _refresh(server: Server, debate: Debate) -> None:
    for route in ("", "/flow"):
        server.api.get(debate.path + route, headers=debate.headers).raise_for_status()


def _with_gpt2(turns: Sequence[Turn]) -> Figure:
    argued = (
        turn.reply.parts for turn in turns if any(p.role == "argument" for p in turn.reply.parts)
    )
    return share(
        "  arguments that are GPT-2's", (any(p.source == "gpt2" for p in parts) for parts in argued)
    )
