"""Time building and searching a graph, on generated files in CauseNet's layout."""

import csv
import json
import random
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from bot.build import build_graph
from bot.pipeline.bench.scripts import Scripts
from bot.pipeline.bench.server import Server, serving
from bot.pipeline.figures import Figure, seconds_of, timing
from bot.pipeline.mining import mine
from bot.pipeline.rehearsal import Script
from bot.settings import Settings
from knowledge.graph import graph_of_links
from knowledge.graph_files import save_graph
from knowledge.library import load_library
from knowledge.search import routes

RELATIONS = 200_000  # as in CauseNet's high-precision set
CONCEPTS_A_RELATION = 0.4  # the same
QUERIES = 200
LARGER, DEBATES = 100, 10
STATUS = Path("/proc/self/status")


def time_graphs(settings: Settings, seed: int) -> Iterator[Figure]:
    """Each size is built in a process of its own, so that its peak memory is its own."""
    for relations in (RELATIONS, 10 * RELATIONS):
        with (
            TemporaryDirectory() as folder,
            ProcessPoolExecutor(1, get_context("spawn")) as process,
        ):
            file = Path(folder) / "causes.jsonl"
            _generate(file, relations, random.Random(seed))
            yield from process.submit(_measure, file, relations, seed).result()
    yield from _debates_on_a_large_graph(settings, seed)


def _debates_on_a_large_graph(settings: Settings, seed: int) -> Iterator[Figure]:
    """One edge in ten starts at a shipped concept, and so joins the graph that the bot searches."""
    library, chance = load_library(settings.cache), random.Random(seed)
    shipped, draw = build_graph(settings, library), Scripts(library, seed)
    names = [data["name"] for _, data in shipped.nodes(data=True)]
    others = [f"{chance.choice(names)} {number}" for number in range(LARGER * len(names) // 10)]
    with TemporaryDirectory() as folder:
        large = Path(folder) / "large.csv"
        with large.open("w", encoding="utf-8", newline="") as out:
            table = csv.writer(out)
            table.writerow(["source", "sign", "target", "verb"])
            for at in range(LARGER * shipped.number_of_edges()):
                source = chance.choice(others if at % 10 else names)
                table.writerow([source, "positive", chance.choice(others), "cause"])
        for name, graph in (("the shipped graph", ""), (f"{LARGER} times its edges", str(large))):
            started = time.perf_counter()
            with serving(settings, REJOINDER_GRAPH=graph) as server:
                start = f"{time.perf_counter() - started:.1f} s, {server.megabytes:,} MB"
                yield Figure(f"first start of a server on {name}", start)
                turns = [_first_turn(server, draw.unpacked(1)) for _ in range(DEBATES)]
                yield timing("  a new motion with no pack, and its first turn", turns)


def _first_turn(server: Server, script: Script) -> float:
    return seconds_of(
        lambda: server.say(server.debate(script.motion, script.side), script.turns[0])
    )


def _generate(file: Path, relations: int, chance: random.Random) -> None:
    """A few concepts are hubs, as in the real graph."""
    words = ["".join(chance.choices(ascii_lowercase, k=7)) for _ in range(relations // 10)]
    concepts = [
        "_".join(chance.choices(words, k=chance.randint(1, 3)))
        for _ in range(int(relations * CONCEPTS_A_RELATION))
    ]
    source = {"type": "clueweb12_sentence", "payload": {"sentence": "word " * 40}}
    with file.open("w", encoding="utf-8") as out:
        for _ in range(relations):
            cause, effect = (
                {"concept": concepts[int(len(concepts) * chance.random() ** 3)]} for _ in "ce"
            )
            relation = {"cause": cause, "effect": effect}
            record = {
                "causal_relation": relation,
                "support": chance.randint(2, 9),
                "sources": [source] * 3,
            }
            print(json.dumps(record), file=out)


def _measure(file: Path, relations: int, seed: int) -> list[Figure]:
    started = time.perf_counter()
    graph = graph_of_links(mine([file], lambda sentences: []))
    save_graph(graph, file.with_suffix(".graphml"))
    built = f"{time.perf_counter() - started:.1f} s, {_peak_memory()}"
    chance, ends = random.Random(seed), [edge[:2] for edge in graph.edges]
    seconds = []
    for query in range(QUERIES):
        start, end = chance.choice(ends)[0], chance.choice(ends)[1] if query % 2 else None
        started = time.perf_counter()
        routes(graph, start, end)
        seconds.append(time.perf_counter() - started)
    return [
        Figure(f"build and save {relations:,} relations", built),
        timing("  a path query", seconds),
    ]


def _peak_memory() -> str:
    lines = STATUS.read_text().splitlines() if STATUS.exists() else []
    peaks = (
        f"peak {int(line.split()[1]) // 1024} MB" for line in lines if line.startswith("VmHWM")
    )
    return next(peaks, "memory is measured only on Linux")
