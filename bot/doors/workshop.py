"""The commands that train, measure and time the models."""

import random
from collections.abc import Iterable
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.engine.limits import InvalidError

if TYPE_CHECKING:
    from bot.pipeline.corpora import Corpora
    from bot.pipeline.figures import Figure

app = typer.Typer()

CORPORA = typer.Option(exists=True, file_okay=False, help="The public corpora; see docs/models.md.")
CorporaFolder = Annotated[Path, CORPORA]


class Model(StrEnum):
    ENCODER = "encoder"
    MATCHER = "matcher"
    CROSS_ENCODER = "cross-encoder"
    RECOGNITION = "recognition"
    EXTRACTOR = "extractor"
    WRITER = "writer"


class Measure(StrEnum):
    READING = "reading"
    STANCE = "stance"
    LISTENING = "listening"
    MATCHING = "matching"
    WRITING = "writing"
    WRITERS = "writers"
    EXTRACTION = "extraction"
    DEBRIEF = "debrief"
    TRANSCRIPTION = "transcription"
    SPEECHES = "speeches"
    DEBATES = "debates"
    PACK_DEBATES = "pack-debates"


class Subject(StrEnum):
    TURNS = "turns"
    DOORS = "doors"
    CLASS = "class"
    KILLS = "kills"
    GRAPHS = "graphs"
    VOICE = "voice"
    SOAK = "soak"


def require_extras(*modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise InvalidError('this needs more libraries: pip install ".[train,voice]"')


@app.command()
def train(
    model: Model,
    corpora: CorporaFolder,
    out: Annotated[Path, typer.Option(help="Use it by setting REJOINDER_WEIGHTS.")] = Path(
        "weights"
    ),
    seed: int = 0,
    onward: Annotated[bool, typer.Option(help="Train the cross-encoder in OUT further.")] = False,
) -> None:
    """Train one model. Run again after an interruption, it resumes."""
    if onward and model is not Model.CROSS_ENCODER:
        raise InvalidError("only the cross-encoder can be trained --onward")
    require_extras("peft")
    from bot.pipeline.corpora import Corpora
    from bot.pipeline.train import Training
    from bot.settings import load_settings

    training = Training.into(out, Corpora(corpora), load_settings().cache, seed, onward)
    getattr(training, model.name.lower())()
    print(out)


@app.command()
def evaluate(
    measure: Measure,
    corpora: CorporaFolder,
    transcript: Annotated[
        Path | None, typer.Option(help="Where to write speeches and debates, with the replies.")
    ] = None,
    out: Annotated[
        Path, typer.Option(file_okay=False, help="For the plots, adapters and samples.")
    ] = Path("evaluation"),
    seed: int = 0,
) -> None:
    """Score a stage on held-out topics, or the whole bot on speeches or debates."""
    from bot.pipeline.corpora import Corpora

    for figure in _evaluation(measure, Corpora(corpora), transcript, out, seed):
        print(figure)


def _evaluation(
    measure: Measure, data: "Corpora", transcript: Path | None, out: Path, seed: int
) -> Iterable["Figure"]:
    from bot.build import build_opponent
    from bot.pipeline import rehearsal
    from bot.settings import load_settings
    from knowledge.library import load_library

    require_extras("jiwer", "peft")
    settings = load_settings()
    library = load_library(settings.cache)
    match measure:
        case Measure.TRANSCRIPTION:
            from bot.audio import Audio
            from bot.pipeline.word_error import word_errors

            return word_errors(Audio(settings.cache).recogniser(), data.folder / "audio")
        case Measure.MATCHING:
            from bot.pipeline.papers import matching

            return matching.Comparison(settings, library, data, out, seed).figures()
        case Measure.WRITERS:
            from bot.pipeline.papers import writers

            return writers.Comparison(build_opponent(settings), library, data, out, seed).figures()
        case Measure.WRITING:
            from bot.pipeline.writing import Writing

            return Writing(build_opponent(settings), library, data, out, seed).figures()
        case Measure.LISTENING:
            from bot.pipeline.listening import Listening

            return Listening(build_opponent(settings), library, data).figures()
        case Measure.SPEECHES | Measure.DEBATES | Measure.PACK_DEBATES:
            opponent = build_opponent(settings)
            flows = [rehearsal.play(opponent, s, seed) for s in rehearsal.SCRIPTS[measure](data)]
            if transcript:
                transcript.write_text("".join(map(rehearsal.transcript, flows)), "utf-8")
            return rehearsal.count(flows)
    from bot.pipeline.evaluate import Evaluation

    figures: Iterable[Figure] = getattr(
        Evaluation(build_opponent(settings), library, data), measure
    )()
    return figures


@app.command()
def bench(
    subject: Annotated[Subject, typer.Argument()] = Subject.TURNS,
    corpora: Annotated[Path | None, CORPORA] = None,
    rasa: Annotated[str | None, typer.Option(help="A running assistant, for `doors`.")] = None,
    seed: Annotated[int | None, typer.Option(help="With none, inputs are drawn afresh.")] = None,
) -> None:
    """Time turns beside the plain way, each door, a class, graphs or speech; or run a soak."""
    seed = random.randrange(10**6) if seed is None else seed
    typer.echo(f"The seed is {seed}.", err=True)
    for figure in _bench(subject, corpora, rasa, seed):
        print(figure)


def _bench(
    subject: Subject, corpora: Path | None, rasa: str | None, seed: int
) -> Iterable["Figure"]:
    from bot.settings import load_settings

    settings = load_settings()
    match subject:
        case Subject.TURNS:
            require_extras("peft")
            from bot.pipeline.bench.turns import time_turns

            return time_turns(settings, seed)
        case Subject.DOORS:
            from bot.pipeline.bench.doors import Doors

            return Doors.drawn(settings, seed).figures(rasa)
        case Subject.CLASS:
            from bot.pipeline.bench.classes import time_class

            return time_class(settings, seed)
        case Subject.KILLS:
            from bot.pipeline.bench.kills import survive_kills

            return survive_kills(settings, seed)
        case Subject.GRAPHS:
            from bot.pipeline.bench.graphs import time_graphs

            return time_graphs(settings, seed)
    if corpora is None:
        raise InvalidError(f"bench {subject} reads real speeches; give --corpora")
    require_extras("transformers", "faster_whisper", "piper")
    from bot.pipeline.bench.voice import VoiceBench
    from bot.pipeline.corpora import Corpora

    voice = VoiceBench(settings, Corpora(corpora), seed)
    return voice.latency() if subject is Subject.VOICE else voice.soak()
