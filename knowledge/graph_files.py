"""Save and load graphs, as GraphML or as a CSV of signed edges."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import cast
from xml.etree.ElementTree import ParseError

import networkx

from knowledge import english
from knowledge.cleaning import Link
from knowledge.files import UnusableFileError, spreadsheet_cell
from knowledge.graph import Graph, graph_of_links
from knowledge.readers import read_corpus
from knowledge.terms import Sign

MINED = Path(__file__).parent / "data" / "mined.csv"
SUFFIXES = (".graphml", ".csv")


def check_suffix(file: Path) -> None:
    if file.suffix.lower() not in SUFFIXES:
        raise UnusableFileError(f"{file}: a graph's file must end in {' or '.join(SUFFIXES)}")


def save_graph(graph: Graph, file: Path) -> None:
    """The file is replaced only once the new one is whole."""
    check_suffix(file)
    partial = file.with_name(f"{file.name}.partial")
    if file.suffix.lower() == ".csv":
        with partial.open("w", encoding="utf-8-sig", newline="") as out:
            csv.writer(out, lineterminator="\n").writerows(_rows(graph))
    else:
        networkx.write_graphml(graph, partial)
    partial.replace(file)


def _rows(graph: Graph) -> Iterator[list[str]]:
    yield ["source", "sign", "target", "verb", "support"]
    for source, target, sign, data in graph.edges(keys=True, data=True):
        verb = english.plural_verb(data["verb"]) if "packs" in data else data["verb"]
        cells = [graph.nodes[source]["name"], sign, graph.nodes[target]["name"], verb]
        yield [*map(spreadsheet_cell, cells), data["support"]]


def load_graph(file: Path) -> Graph:
    check_suffix(file)
    if file.suffix.lower() == ".csv":
        return load_links(file)
    try:
        graph = cast(Graph, networkx.read_graphml(file, edge_key_type=str, force_multigraph=True))
    except (
        OSError,
        LookupError,
        TypeError,
        ValueError,
        ParseError,
        networkx.NetworkXError,
    ) as error:
        raise UnusableFileError(f"{file}: {error}") from error
    named = all("name" in data for _, data in graph.nodes(data=True))
    edges = graph.edges(keys=True, data=True)
    if not (
        named
        and graph.is_directed()
        and all(s in set(Sign) and "support" in d for *_, s, d in edges)
    ):
        raise UnusableFileError(f"{file}: this is not a graph that `rejoinder graph` wrote")
    for *_, data in edges:
        data.setdefault("verb", "")  # GraphML leaves out empty strings
        if "packs" in data:
            data.setdefault("because", "")
    return graph


def load_links(file: Path) -> Graph:
    """The graph of a corpus that holds ready links, and no text."""
    return graph_of_links(_links_only(file))


def _links_only(file: Path) -> Iterator[Link]:
    for item in read_corpus(file):
        if not isinstance(item, Link):
            raise UnusableFileError(f"{file}: it has no header row of source, sign and target")
        yield item
