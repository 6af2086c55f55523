"""`rejoinder graph`: the knowledge pipeline of Al-Khatib et al."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache, reduce
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.engine.limits import InvalidError

if TYPE_CHECKING:
    from knowledge.graph import Graph
    from models.extractor import Extracted, Extractor

app = typer.Typer(
    name="graph",
    help="Build, compose and inspect signed graphs. A GRAPH is a .graphml or .csv file, or"
    " `packs` for the packs' graph, or `shipped` for the one that the bot argues from.",
)

Out = Annotated[Path, typer.Option(help="A .graphml or .csv file.", dir_okay=False)]
GraphName = Annotated[str, typer.Argument(metavar="GRAPH")]
GraphNames = Annotated[list[str], typer.Argument(metavar="GRAPH...")]


@app.command()
def build(
    files: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False)], out: Out
) -> None:
    """Build a graph from args.me, Kialo, Debatepedia, CauseNet, ConceptNet, CSV or plain text."""
    from bot.pipeline.mining import mine
    from bot.settings import load_settings
    from knowledge.graph import graph_of_links

    @cache
    def extractor() -> "Extractor":
        from bot.build import build_extractor

        return build_extractor(load_settings())

    def extract(sentences: Sequence[str]) -> list["Extracted"]:
        return extractor()(sentences)

    _check_out(out, files)
    graph = graph_of_links(mine(files, extract))
    if not graph:
        raise InvalidError("no signed link was found, so no graph was written")
    _save(graph, out)


@app.command()
def compose(graphs: GraphNames, out: Out) -> None:
    """Keep all of the first graph, and add from each later one what touches it: A B gives AB."""
    from knowledge import graph

    _check_out(out)
    _save(reduce(graph.compose, map(load, graphs)), out)


@app.command()
def export(graph: GraphName, out: Out) -> None:
    """Write a graph as GraphML or CSV."""
    _check_out(out)
    _save(load(graph), out)


@app.command()
def ground(
    graph: GraphName,
    labels: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    out: Out,
) -> None:
    """Ground concepts in a knowledge base. LABELS has an id, a tab and a label on each line, or
    is Wikipedia's list of titles."""
    from knowledge import analysis
    from knowledge.readers import read_labels

    if out.suffix.lower() != ".graphml":
        raise InvalidError("only a .graphml file can hold groundings")
    _check_out(out)
    loaded = load(graph)
    analysis.ground(loaded, read_labels(labels))
    _save(loaded, out)


@app.command()
def stats(graphs: GraphNames, central: Annotated[int, typer.Option(min=0)] = 10) -> None:
    """Print each graph's size and central concepts, and each pair's shared nodes, as JSON."""
    from knowledge import analysis

    loaded = {name: load(name) for name in graphs}
    report = {
        "graphs": {name: asdict(analysis.statistics(g, central)) for name, g in loaded.items()},
        "overlap": [
            {"graphs": [a, b], "nodes": analysis.overlap(loaded[a], loaded[b])}
            for a, b in combinations(loaded, 2)
        ],
    }
    print(json.dumps(report, indent=2, ensure_ascii=False))


@app.command()
def paths(
    graph: GraphName,
    start: str,
    end: Annotated[str | None, typer.Argument()] = None,
    count: Annotated[int, typer.Option(min=1)] = 10,
) -> None:
    """Print the shortest and best-supported paths from a concept, or between two."""
    from knowledge.search import routes

    loaded = load(graph)
    source, target = _concept(loaded, start), _concept(loaded, end) if end else None
    for route in routes(loaded, source, target, count):
        steps = "".join(f" »{step.sign}» {loaded.nodes[step.target]['name']}" for step in route)
        support = min(step.data["support"] for step in route)
        print(f"{loaded.nodes[source]['name']}{steps}  (support {support})")


@app.command()
def draw(
    out: Annotated[Path, typer.Option(help="A .png, .svg or .pdf file.", dir_okay=False)],
    graph: GraphName = "shipped",
    topic: Annotated[str | None, typer.Option(help="Draw this concept's neighbourhood.")] = None,
    principles: Annotated[bool, typer.Option("--principles", help="Draw their overlap.")] = False,
    size: Annotated[int, typer.Option(min=1, max=100, help="Neighbours to show.")] = 18,
    shared: Annotated[int, typer.Option(min=1, help="Packs that two principles must share.")] = 6,
) -> None:
    """Draw a topic's neighbourhood, or the graph of principles that share motions."""
    if principles == bool(topic):
        raise InvalidError("give either --topic or --principles")
    from bot.settings import load_settings
    from knowledge import analysis, drawing
    from knowledge.library import load_library

    if topic:
        loaded = load(graph)
        centre = _concept(loaded, topic)
        drawing.draw_neighbourhood(analysis.neighbourhood(loaded, centre, size), centre, out)
    else:
        drawing.draw_overlap(
            analysis.principle_overlap(load_library(load_settings().cache), shared), out
        )
    print(out)


def load(name: str) -> "Graph":
    from bot.build import build_graph
    from bot.settings import load_settings
    from knowledge.graph import graph_of_packs
    from knowledge.graph_files import load_graph
    from knowledge.library import load_library

    if name not in ("packs", "shipped"):
        return load_graph(Path(name))
    settings = load_settings()
    library = load_library(settings.cache)
    return graph_of_packs(library.packs) if name == "packs" else build_graph(settings, library)


def _concept(graph: "Graph", phrase: str) -> str:
    from knowledge import english

    if (node := english.key(phrase)) not in graph:
        raise InvalidError(f"the graph has no concept {phrase!r}")
    return node


def _check_out(out: Path, inputs: Sequence[Path] = ()) -> None:
    """Before the work, which may take hours."""
    from knowledge.graph_files import check_suffix

    check_suffix(out)
    if not out.parent.is_dir():
        raise InvalidError(f"there is no folder {out.parent}")
    if out.exists() and any(map(out.samefile, inputs)):
        raise InvalidError(f"{out} is an input, and would be overwritten")


def _save(graph: "Graph", out: Path) -> None:
    from knowledge.graph_files import save_graph

    save_graph(graph, out)
    print(f"{out}: {len(graph):,} concepts, {graph.number_of_edges():,} edges")
