"""The five writers of Al-Khatib et al., beside the product's, on the paper's five topics."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

from bot.engine.opponent import Opponent
from bot.pipeline.corpora import Corpora
from bot.pipeline.figures import Figure
from bot.pipeline.papers.scores import Sample, mean_scores
from knowledge import paths
from knowledge.encoding import Prompt, edges_in, encode
from knowledge.graph import Graph, compose, graph_of_packs
from knowledge.graph_files import MINED, load_graph, load_links
from knowledge.library import Library
from knowledge.material import Pack
from knowledge.split import is_held_out
from knowledge.terms import Side
from models.training.free_writer import FreeWriter

STEPS = 600  # the paper took 1,500
TOPICS = {  # and the pack that lends each its edges and paths
    "geoengineering": "geoengineering",
    "renewable energy": "renewables",
    "illegal immigration": "amnesty-for-migrants",
    "the electoral college": "electoral-college",
    "multiculturalism": "multiculturalism",
}
BY_TOPIC, BY_EDGE, BY_PATH = 4, 6, 6
PUBLISHED = {
    "GPT-2": (1.82, 2.52, 1.59),
    "ArgData": (2.26, 2.70, 1.94),
    "AB-ArgData": (2.36, 2.79, 2.02),
    "ABC-ArgData": (2.35, 2.85, 2.10),
    "ABC-FullData": (2.10, 2.67, 2.08),
}


@dataclass(frozen=True)
class Task:
    """A prompt, and the same as the product's writer takes it."""

    prompt: Prompt
    pack: Pack
    side: Side
    path: paths.Path


@dataclass(frozen=True)
class Comparison:
    """Adapters and samples are kept in `out`, so a second run goes on where the first stopped."""

    opponent: Opponent
    library: Library
    corpora: Corpora
    out: Path
    seed: int

    def figures(self) -> Iterator[Figure]:
        self.out.mkdir(parents=True, exist_ok=True)
        tasks = list(self._tasks())
        for variant, published in PUBLISHED.items():
            scores = mean_scores(self._samples(variant, tasks), self.opponent.listener)
            for figure, theirs in zip(scores, published, strict=True):
                yield Figure(f"{variant}, {figure.name}", f"{figure.value}; published {theirs:.2f}")
        for figure in mean_scores(list(map(self._own_sample, tasks)), self.opponent.listener):
            yield Figure(f"Rejoinder, {figure.name}", figure.value)

    def _tasks(self) -> Iterator[Task]:
        packs, chance = {pack.id: pack for pack in self.library.packs}, random.Random(self.seed)
        for topic, name in TOPICS.items():
            written = [(p.side, each.path) for p in packs[name].points for each in p.paths]
            lengths = [0] * BY_TOPIC + [1] * BY_EDGE + [paths.MAX_EDGES] * BY_PATH
            drawn = chance.sample(written, len(lengths))
            for length, (side, whole) in zip(lengths, drawn, strict=True):
                path = paths.Path(whole.edges[:length], whole.because) if length else whole
                prompt = Prompt(path.concepts, [edge.sign for edge in path.edges])
                yield Task(prompt if length else Prompt([topic]), packs[name], side, path)

    def _own_sample(self, task: Task) -> Sample:
        """Given only a topic, the product finds a path. If no draft passes, the text is empty."""
        wordings = self.opponent.arguments.wordings(task.path, task.pack.motion, task.side)
        return Sample(concepts=tuple(task.prompt.concepts), text=next(wordings, ""))

    def _samples(self, variant: str, tasks: list[Task]) -> list[Sample]:
        file, adapter = self.out / f"{variant}.jsonl", self.out / f"{variant}.safetensors"
        if not file.exists():
            tuned = variant != "GPT-2"
            if tuned and not adapter.exists():
                FreeWriter().tune(self._paragraphs(variant), STEPS, adapter, self.seed)
            writer = FreeWriter(adapter if tuned else None)
            prompts = [task.prompt.worded(encoded=writer.reads_edges) for task in tasks]
            samples = (
                Sample(concepts=tuple(task.prompt.concepts), text=text).model_dump_json()
                for task, text in zip(tasks, writer.write(prompts, self.seed), strict=True)
            )
            file.write_text("\n".join(samples) + "\n", "utf-8")
        return list(map(Sample.model_validate_json, file.read_bytes().splitlines()))

    def _paragraphs(self, variant: str) -> list[str]:
        data = self.corpora
        rows = [*data.argq(), *data.debatepedia()]
        texts = [row.text for row in rows if not is_held_out(f"{row.motion} {row.text}")]
        if variant.endswith("FullData"):
            for file in sorted((data.folder / "wikipedia").glob("*.txt")):
                paragraphs = map(str.strip, re.split(r"\n+", file.read_text("utf-8")))
                texts += [text for text in paragraphs if len(text) > 100 and not is_held_out(text)]
        if not variant.startswith("AB"):
            return texts
        graph = self._graph(causal=variant.startswith("ABC"))
        return [encode(edges, text) for text in texts if (edges := edges_in(text, graph))]

    def _graph(self, *, causal: bool) -> Graph:
        """ConceptNet's causes stand in for CauseNet, which is not among the corpora."""
        packs = graph_of_packs(p for p in self.library.packs if not is_held_out(p.motion))
        causes = self.corpora.folder / "relations/conceptnet_causal.tsv"
        more = [load_graph(MINED), *([load_links(causes)] if causal else [])]
        return reduce(compose, more, packs)
