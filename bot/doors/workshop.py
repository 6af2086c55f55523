"""The commands that train, measure and time the models."""

from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.engine.limits import InvalidError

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
    EXTRACTION = "extraction"
    DEBRIEF = "debrief"
    TRANSCRIPTION = "transcription"
    SPEECHES = "speeches"
    DEBATES = "debates"
    PACK_DEBATES = "pack-debates"


class Subject(StrEnum):
    TURNS = "turns"
    GRAPHS = "graphs"
    VOICE = "voice"
    SOAK = "soak"


def _require_extras(*modules: str) -> None:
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
    _require_extras("peft")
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
    seed: int = 0,
) -> None:
    """Score a stage on held-out topics, or the whole bot on speeches or debates."""
    from bot.build import build_opponent
    from bot.pipeline import rehearsal
    from bot.pipeline.corpora import Corpora
    from bot.pipeline.evaluate import Evaluation
    from bot.settings import load_settings

    if measure is Measure.TRANSCRIPTION:
        _require_extras("jiwer", "faster_whisper")
        from bot.audio import Audio
        from bot.pipeline.word_error import word_errors

        print(*word_errors(Audio(load_settings().cache).recogniser(), corpora / "audio"), sep="\n")
        return
    opponent, data = build_opponent(load_settings()), Corpora(corpora)
    scripts = {
        Measure.SPEECHES: rehearsal.speech_scripts,
        Measure.DEBATES: rehearsal.debate_scripts,
        Measure.PACK_DEBATES: rehearsal.pack_scripts,
    }
    if measure in scripts:
        flows = [rehearsal.play(opponent, script, seed) for script in scripts[measure](data)]
        if transcript:
            transcript.write_text("".join(map(rehearsal.transcript, flows)), "utf-8")
        figures = rehearsal.count(flows)
    else:
        figures = getattr(Evaluation(opponent, data), measure)()
    for figure in figures:
        print(figure)


@app.command()
def bench(
    subject: Annotated[Subject, typer.Argument()] = Subject.TURNS,
    corpora: Annotated[Path | None, CORPORA] = None,
    seed: int = 0,
) -> None:
    """Time typed turns, a large graph or spoken turns, or watch memory over an hour of speech."""
    from bot.pipeline.bench import time_turns
    from bot.pipeline.corpora import Corpora
    from bot.pipeline.graph_bench import time_graphs
    from bot.settings import load_settings

    if subject is Subject.TURNS:
        figures = time_turns(load_settings(), seed)
    elif subject is Subject.GRAPHS:
        figures = time_graphs(seed)
    elif corpora is None:
        raise InvalidError(f"bench {subject} reads real speeches; give --corpora")
    else:
        _require_extras("transformers", "faster_whisper", "piper")
        from bot.pipeline.voice_bench import VoiceBench

        voice = VoiceBench(load_settings(), Corpora(corpora), seed)
        figures = voice.latency() if subject is Subject.VOICE else voice.soak()
    for figure in figures:
        print(figure)
