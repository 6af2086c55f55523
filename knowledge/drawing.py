"""Draw a concept's neighbourhood, and the principles' overlap."""

import textwrap
from pathlib import Path

import networkx
from matplotlib import rc_context
from matplotlib.figure import Figure

from knowledge.files import UnusableFileError
from knowledge.graph import Graph
from knowledge.terms import Sign

SUFFIXES = (".png", ".svg", ".pdf")
STROKES = {Sign.POSITIVE: ("#1b6ca8", "solid"), Sign.NEGATIVE: ("#c1440e", "dashed")}
LABEL = {"boxstyle": "round", "facecolor": "white", "edgecolor": "#999999"}


def draw_neighbourhood(graph: Graph, centre: str, file: Path) -> None:
    with rc_context({"text.parse_math": False}):
        figure = Figure((12, 10), layout="constrained")
        axes = figure.subplots()
        places = networkx.shell_layout(graph, [[centre], [n for n in graph if n != centre]])
        for sign, (colour, style) in STROKES.items():
            edges = [edge for edge in graph.edges(keys=True) if edge[2] == sign]
            bend = f"arc3,rad={0.06 if sign is Sign.POSITIVE else -0.06}"
            networkx.draw_networkx_edges(
                graph,
                places,
                edges,
                edge_color=colour,
                style=style,
                ax=axes,
                node_size=4000,
                connectionstyle=bend,
            )
        names = {node: textwrap.fill(data["name"], 14) for node, data in graph.nodes(data=True)}
        networkx.draw_networkx_labels(graph, places, names, font_size=9, bbox=LABEL, ax=axes)
        axes.legend(
            [axes.plot([], [], color=c, linestyle=s)[0] for c, s in STROKES.values()], STROKES
        )
        _save(figure, file)


def draw_overlap(graph: "networkx.Graph[str]", file: Path) -> None:
    with rc_context({"text.parse_math": False}):
        figure = Figure((16, 12), layout="constrained")
        axes = figure.subplots()
        places = networkx.spring_layout(graph, k=1.2, iterations=300, weight=None, seed=0)
        widths = [data["weight"] / 4 for *_, data in graph.edges(data=True)]
        networkx.draw_networkx_edges(graph, places, width=widths, edge_color="#8fb4d0", ax=axes)
        names = {name: textwrap.fill(name, 14) for name in graph}
        networkx.draw_networkx_labels(graph, places, names, font_size=8, bbox=LABEL, ax=axes)
        _save(figure, file)


def _save(figure: Figure, file: Path) -> None:
    if file.suffix.lower() not in SUFFIXES:
        raise UnusableFileError(f"{file}: a picture's file must end in {', '.join(SUFFIXES)}")
    figure.axes[0].set_axis_off()
    figure.savefig(file)
