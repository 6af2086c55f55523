"""`rejoinder study`: the writing method of Al-Khatib et al., for a researcher's own corpus."""

from pathlib import Path
from typing import Annotated

import typer

from bot.doors import graph_commands
from bot.doors.workshop import require_extras
from bot.engine.limits import InvalidError
from knowledge.files import UnusableFileError, as_text

app = typer.Typer(
    name="study", help="Encode a corpus with a graph, tune GPT-2 on it, sample, and score."
)

Files = Annotated[list[Path], typer.Argument(exists=True, dir_okay=False)]


@app.command()
def encode(
    files: Files,
    graph: Annotated[
        str | None,
        typer.Option(help="Keep the paragraphs that hold its edges, with them in front."),
    ] = None,
) -> None:
    """Print a corpus's paragraphs, one a line. It reads whatever `graph build` does."""
    from knowledge import encoding, english
    from knowledge.readers import read_corpus

    loaded = graph_commands.load(graph) if graph else None
    texts = (
        english.tidy(item) for file in files for item in read_corpus(file) if type(item) is str
    )
    for text in filter(None, texts):
        if loaded is None:
            print(text)
        elif edges := encoding.edges_in(text, loaded):
            print(encoding.encode(edges, text))


@app.command()
def tune(
    files: Files,
    out: Annotated[Path, typer.Option(help="The adapter, a .safetensors file.", dir_okay=False)],
    steps: Annotated[int, typer.Option(min=1)] = 1500,
    seed: int = 0,
) -> None:
    """Tune GPT-2 on what `encode` printed. It uses a GPU if there is one, and resumes."""
    if out.suffix != ".safetensors":
        raise InvalidError("the adapter's name must end in .safetensors")
    paragraphs = [line for file in files for _, line in _lines(file)]
    require_extras("peft")
    from models.training.free_writer import FreeWriter

    FreeWriter().tune(paragraphs, steps, out, seed)
    print(out)


@app.command()
def write(
    prompts: Annotated[
        list[str], typer.Argument(help="'zoos', or 'zoos > negative > extinction'.")
    ],
    adapter: Annotated[Path | None, typer.Option(exists=True, dir_okay=False)] = None,
    count: Annotated[int, typer.Option(min=1, max=256, help="For each prompt.")] = 16,
    seed: int = 0,
) -> None:
    """Sample freely from a topic, an edge or a path, as JSON lines. Nothing is checked."""
    from knowledge.encoding import Prompt

    try:
        parsed = [Prompt.parse(prompt) for prompt in prompts]
    except ValueError as error:
        raise InvalidError(str(error)) from error
    require_extras("peft")
    from bot.pipeline.papers.scores import Sample
    from models.training.free_writer import FreeWriter

    writer = FreeWriter(adapter)
    for prompt in parsed:
        for text in writer.write([prompt.worded(encoded=writer.reads_edges)] * count, seed):
            print(Sample(concepts=tuple(prompt.concepts), text=text).model_dump_json())


@app.command()
def score(files: Files) -> None:
    """Score what `write` printed, for relevance, argumentativeness and richness."""
    from bot.build import build_opponent
    from bot.pipeline.papers.scores import Sample, mean_scores
    from bot.settings import load_settings

    def sample(file: Path, number: int, line: str) -> Sample:
        try:
            return Sample.model_validate_json(line)
        except ValueError as error:
            cause = 'each line must be like {"concepts": ["zoos"], "text": "..."}'
            raise UnusableFileError(f"{file}, line {number}: {cause}") from error

    samples = [sample(file, *line) for file in files for line in _lines(file)]
    print(*mean_scores(samples, build_opponent(load_settings()).listener), sep="\n")


def _lines(file: Path) -> list[tuple[int, str]]:
    text = as_text(file.read_bytes(), str(file)).replace("\r\n", "\n").replace("\r", "\n")
    lines = [(at, line.strip()) for at, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not lines:
        raise UnusableFileError(f"{file} is empty")
    return lines
