"""Time the product as a door calls it, with the real models and a real database."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.build import build_opponent
from bot.pipeline.corpora import OWN_DATA, read_table
from bot.pipeline.figures import Figure, timing
from bot.pipeline.labels import NONE
from bot.pipeline.rehearsal import Script
from bot.settings import Settings
from bot.sparring import Sparring
from bot.store.database import open_database
from bot.store.debates import Store
from knowledge.library import load_library
from knowledge.terms import Side

DEBATES = 4  # for each figure
SPEECH_SENTENCES = 35  # about four minutes


def time_turns(settings: Settings, seed: int) -> Iterator[Figure]:
    """No motion is timed twice, since an argument that was once written is remembered."""
    chance = random.Random(seed)
    packed = [
        Script(
            pack.motion,
            "",
            Side.FOR,
            [p.paraphrases[-1] for p in pack.points if p.side is Side.FOR],
        )
        for pack in chance.sample(load_library().packs, 2 * DEBATES)
    ]
    rows = [row for row in read_table(OWN_DATA / "turns.tsv") if row["motion"] != NONE]
    typed = [
        Script(r["motion"], "", Side(r["side"]), [r["text"]])
        for r in chance.sample(rows, 8 * DEBATES)
    ]
    speeches = [
        Script(row["motion"], "", Side(row["side"]), [_speech(row["text"], rows, chance)])
        for row in chance.sample(rows, DEBATES)
    ]
    build_opponent(settings)  # the first run's downloads are no part of a start
    yield timing("load the models", [_seconds(partial(build_opponent, settings)) for _ in range(3)])
    opponent = build_opponent(settings)
    readings = [_seconds(partial(opponent.chair.brief, script.motion)) for script in typed]
    yield timing("read a motion", readings)
    with TemporaryDirectory() as home:
        database = open_database(
            settings.model_copy(update={"home": Path(home), "database_url": None})
        )
        sparring = Sparring(opponent, Store(database))
        cases = (
            ("turn with a pack, after a pause", packed[::2], True),
            ("turn with a pack, sent at once", packed[1::2], False),
            ("turn with no pack, after a pause", typed[::2], True),
            ("turn with no pack, sent at once", typed[1::2], False),
            (f"speech of {SPEECH_SENTENCES} sentences, after a pause", speeches, True),
        )
        for name, scripts, pause in cases:
            yield timing(name, list(_turns(sparring, scripts, seed, pause)))
        opponent.arguments.close()
        database.dispose()


def _speech(opening: str, rows: Sequence[dict[str, str]], chance: random.Random) -> str:
    rest = (row["text"] for row in chance.sample(rows, SPEECH_SENTENCES - 1))
    return "\n\n".join([opening, *rest])


def _turns(
    sparring: Sparring, scripts: Sequence[Script], seed: int, pause: bool
) -> Iterator[float]:
    """In a pause, as while a user types, the bot prepares its next arguments."""
    for script in scripts:
        sparring.opponent.arguments.wait()
        ticket = sparring.start(script.motion, script.info, script.side, seed)
        for text in script.turns:
            if pause:
                sparring.opponent.arguments.wait()
            yield _seconds(partial(sparring.take_turn, ticket, text))


def _seconds(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started
