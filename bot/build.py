"""The one place that builds the engine from settings, and hands it its parts."""

from bot.engine.arguments import Arguments
from bot.engine.brief import Briefer
from bot.engine.chair import Chair
from bot.engine.listener import Listener
from bot.engine.opponent import Opponent
from bot.engine.phrasebook import load_phrasebook
from bot.settings import Settings
from knowledge.graph import SignedGraph, build_graph
from knowledge.library import load_library
from models import assembly
from models.cross_encoder import CrossEncoder
from models.encoder import Encoder, RememberingEncoder
from models.matcher import load_matcher
from models.writer import Writer, load_joins


def build_opponent(settings: Settings) -> Opponent:
    cache, weights = settings.cache, settings.weights or assembly.WEIGHTS
    library, phrasebook = load_library(), load_phrasebook(settings.help_message)
    encoder = Encoder(assembly.load(assembly.ENCODER, cache, weights))
    cross_encoder = CrossEncoder(assembly.load(assembly.CROSS_ENCODER, cache, weights))
    writer = Writer(assembly.load(assembly.WRITER, cache, weights), load_joins(weights))
    remember = RememberingEncoder(encoder, cache)
    graph = SignedGraph(build_graph(library.packs), encoder, remember)
    briefer = Briefer(library, graph, load_matcher(weights), phrasebook, encoder, remember)
    listener = Listener(encoder, cross_encoder)
    chair = Chair(briefer, listener, phrasebook)
    return Opponent(chair, listener, Arguments(writer, cross_encoder), phrasebook, graph)
