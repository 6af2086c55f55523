"""The one place that builds the engine from settings, and hands it its parts."""

from bot.engine.arguments import Arguments
from bot.engine.brief import Briefer
from bot.engine.chair import Chair
from bot.engine.listener import Listener
from bot.engine.opponent import Opponent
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
from models.encoder import Encoder, RememberingEncoder
from models.extractor import Extractor
from models.matcher import load_matcher
from models.writer import Writer, load_joins


def build_opponent(settings: Settings) -> Opponent:
    library, phrasebook = load_library(settings.cache), load_phrasebook(settings.help_message)
    composed = build_graph(settings, library)
    encoder, cross_encoder = build_encoder(settings), build_cross_encoder(settings)
    weights = settings.weights or assembly.WEIGHTS
    writer = Writer(_load(assembly.WRITER, settings), load_joins(weights))
    remember = RememberingEncoder(encoder, settings.cache)
    graph = SignedGraph(composed, encoder, remember)
    briefer = Briefer(library, graph, load_matcher(weights), phrasebook, encoder, remember)
    extractor = build_extractor(settings)
    judge, makes = cross_encoder.judge, cross_encoder.makes
    listener = Listener(encoder, judge, makes, extractor, load_odds(weights), phrasebook)
    chair = Chair(briefer, Shelves(library.packs, AddedPacks(settings.packs)), listener, phrasebook)
    return Opponent(chair, listener, Arguments(writer, cross_encoder), phrasebook, graph)


def build_graph(settings: Settings, library: Library) -> Graph:
    """The packs' graph, composed with the user's own or else with the mined one."""
    return compose(graph_of_packs(library.packs), load_graph(settings.graph or MINED))


def build_encoder(settings: Settings) -> Encoder:
    return Encoder(_load(assembly.ENCODER, settings))


def build_cross_encoder(settings: Settings) -> CrossEncoder:
    return CrossEncoder(_load(assembly.CROSS_ENCODER, settings))


def build_extractor(settings: Settings) -> Extractor:
    return Extractor(_load(assembly.EXTRACTOR, settings))


def _load(recipe: assembly.Recipe, settings: Settings) -> assembly.Runnable:
    return assembly.load(recipe, settings.cache, settings.weights or assembly.WEIGHTS)
