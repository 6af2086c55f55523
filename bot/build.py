"""The one place that builds the engine from settings, and hands it its parts."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING

from bot.engine.arguments import Arguments, Drafter
from bot.engine.brief import Briefer
from bot.engine.chair import Chair
from bot.engine.listener import Listener
from bot.engine.opponent import Opponent
from bot.engine.outside import OutsideWriter
from bot.engine.phrasebook import load_phrasebook
from bot.engine.recognition import load_odds
from bot.engine.shelf import Shelves
from bot.settings import Settings
from knowledge.graph import Graph, compose, graph_of_packs
from knowledge.graph_files import MINED, load_graph
from knowledge.library import AddedPacks, Library, load_library
from knowledge.search import SignedGraph
from models import assembly
from models.cross_encoder import CrossEncoder
from models.encoder import MOTION_DIMENSIONS, Encoder, RememberingEncoder
from models.endpoint import Endpoint
from models.extractor import Extractor
from models.matcher import load_matcher
from models.writer import Writer, load_joins

if TYPE_CHECKING:
    from bot.sparring import Sparring


def build_sparring(
    settings: Settings, *, prepares: bool = True, shared: bool = False
) -> "Sparring":
    from bot.sparring import Sparring  # here, since `reply` and `prep` need no SQL
    from bot.store.debates import open_store

    store = open_store(settings, shared=shared)
    return Sparring(build_opponent(settings), store, prepares=prepares)


def build_opponent(settings: Settings) -> Opponent:
    weights = settings.weights or assembly.WEIGHTS
    with ThreadPoolExecutor(1) as meanwhile:  # opening a model leaves Python free
        material = meanwhile.submit(load_material, settings)
        models = assembly.load_all(settings.cache, weights)
    writer = Writer(models[assembly.WRITER], load_joins(weights))
    return opponent_from(settings, material.result(), models, writer)


def load_material(settings: Settings) -> tuple[Library, Shelves]:
    library = load_library(settings.cache)
    return library, Shelves(library.packs, AddedPacks(settings.packs))


def opponent_from(
    settings: Settings,
    material: tuple[Library, Shelves],
    models: Mapping[assembly.Recipe, assembly.Reader],
    writer: Drafter,
) -> Opponent:
    weights = settings.weights or assembly.WEIGHTS
    (library, shelves), phrasebook = material, load_phrasebook(settings.help_message)
    encoder, cross = Encoder(models[assembly.ENCODER]), CrossEncoder(models[assembly.CROSS_ENCODER])
    motions = Encoder(models[assembly.MOTION_ENCODER], MOTION_DIMENSIONS)
    remember = RememberingEncoder(encoder, settings.cache)
    graph = SignedGraph(partial(build_graph, settings, library), encoder, remember)
    if settings.graph:
        graph.prepare()  # so that a fault in the file is found now
    briefer = Briefer(library, graph, load_matcher(weights), phrasebook, motions, remember)
    extractor = Extractor(models[assembly.EXTRACTOR])
    listener = Listener(
        encoder, cross.judge, cross.makes, extractor, load_odds(weights), phrasebook
    )
    chair = Chair(briefer, shelves, listener, phrasebook)
    arguments = Arguments(writer, cross)
    ask = build_endpoint(settings)
    outside = OutsideWriter(ask, cross.judge, settings.writer_seconds) if ask else None
    return Opponent(chair, listener, arguments, phrasebook, graph, outside)


def build_endpoint(settings: Settings) -> Endpoint | None:
    url, key = settings.writer_url, settings.writer_key
    return Endpoint(str(url), settings.writer_model, key) if url else None


def build_graph(settings: Settings, library: Library) -> Graph:
    """The packs' graph, composed with the user's own or else with the mined one."""
    return compose(graph_of_packs(library.packs), load_graph(settings.graph or MINED))


def build_encoder(settings: Settings) -> Encoder:
    return Encoder(_load(assembly.ENCODER, settings))


def build_motion_encoder(settings: Settings) -> Encoder:
    return Encoder(_load(assembly.MOTION_ENCODER, settings), MOTION_DIMENSIONS)


def build_cross_encoder(settings: Settings) -> CrossEncoder:
    return CrossEncoder(_load(assembly.CROSS_ENCODER, settings))


def build_extractor(settings: Settings) -> Extractor:
    return Extractor(_load(assembly.EXTRACTOR, settings))


def _load(recipe: assembly.Recipe, settings: Settings) -> assembly.Runnable:
    return assembly.load(recipe, settings.cache, settings.weights or assembly.WEIGHTS)
