"""The commands that train, measure and time the models."""

from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.engine.limits import InvalidError

app = typer.Typer()

CorporaFolder = Annotated[
    Path,
    typer.Option(exists=True, file_okay=False, help="The public corpora; see docs/models.md."),
]


class Model(StrEnum):
    ENCODER = "encoder"
    MATCHER = "matcher"
    CROSS_ENCODER = "cross-encoder"
    EXTRACTOR = "extractor"
    WRITER = "writer"


class Measure(StrEnum):
    READING = "reading"
    STANCE = "stance"
    LISTENING = "listening"
    MATCHING = "matching"
    EXTRACTION = "extraction"
    SPEECHES = "speeches"
    DEBATES = "debates"
    PACK_DEBATES = "pack-debates"


class Subject(StrEnum):
    TURNS = "turns"
    GRAPHS = "graphs"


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
    if find_spec("peft") is None:
        raise InvalidError('training needs the train extra: pip install ".[train]"')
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
def bench(subject: Annotated[Subject, typer.Argument()] = Subject.TURNS, seed: int = 0) -> None:
    """Time turns of each size, or building and searching a large graph."""
    from bot.pipeline.bench import time_turns
    from bot.pipeline.graph_bench import time_graphs
    from bot.settings import load_settings

    for figure in (
        time_turns(load_settings(), seed) if subject is Subject.TURNS else time_graphs(seed)
    ):
        print(figure)
