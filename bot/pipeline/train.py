"""Train each model from the corpora and the written material, leaving out the held-out topics."""

import random
import shutil
from dataclasses import dataclass
from pathlib import Path

from bot.build import build_opponent
from bot.pipeline import matcher_data, writer_data
from bot.pipeline.corpora import Corpora
from bot.pipeline.extractor_data import load_links
from bot.pipeline.labels import load_labels
from bot.pipeline.listener_data import ListenerData
from bot.pipeline.recognition_data import fit_odds
from bot.settings import load_settings
from knowledge.library import Library, load_library
from knowledge.split import is_held_out
from models import assembly
from models.encoder import MOTION_DIMENSIONS, Encoder, RememberingEncoder
from models.training import cross_encoder, encoder, extractor, matcher, writer
from models.training.fitting import Run


@dataclass(frozen=True)
class Training:
    """The cross-encoder uses the encoder that is in the run's output folder."""

    corpora: Corpora
    library: Library
    run: Run
    cache: Path

    @classmethod
    def into(cls, out: Path, corpora: Corpora, cache: Path, seed: int, onward: bool) -> "Training":
        """The folder starts as a copy of the shipped weights, so that it is always a full set."""
        out.mkdir(parents=True, exist_ok=True)
        for shipped in assembly.WEIGHTS.iterdir():
            if not (out / shipped.name).exists():
                shutil.copyfile(shipped, out / shipped.name)
        return cls(
            corpora,
            load_library(cache),
            Run(out, out / "checkpoints", seed, onward),
            cache / "training",
        )

    def encoder(self) -> None:
        data = self._listener_data()
        encoder.train(data.claims_made(), data.rival_claims(), self.run)

    def cross_encoder(self) -> None:
        cross_encoder.train(self._listener_data().pairs(self._embed()), self.run)

    def matcher(self) -> None:
        encoder.export_motion_encoder(self.run.out)
        model = assembly.load(assembly.MOTION_ENCODER, self.cache, self.run.out)
        embed = RememberingEncoder(Encoder(model, MOTION_DIMENSIONS), self.cache)
        motions = matcher_data.labelled_motions(self.corpora, self.library, embed)
        kept = [labelled for text, labelled in motions if not is_held_out(text)]
        principles = [principle.id for principle in self.library.principles]
        matcher.save(matcher.fit(kept, principles, self.run.seed), self.run.out)

    def recognition(self) -> None:
        settings = load_settings().model_copy(update={"weights": self.run.out, "cache": self.cache})
        fit_odds(build_opponent(settings), self.corpora, self.run.out)

    def extractor(self) -> None:
        labelled = load_links(self.corpora, load_labels(self.corpora, self.library))
        kept = [
            row.tagged for row in labelled if row.use == "train" and not is_held_out(row.motion)
        ]
        extractor.train(kept, self.run)

    def writer(self) -> None:
        paths = writer_data.training_paths(self.library, self.corpora, self.run.seed)
        writer.train(writer_data.written_pairs(), paths, self.run)

    def _listener_data(self) -> ListenerData:
        labels = load_labels(self.corpora, self.library)
        return ListenerData(self.library, self.corpora, labels, random.Random(self.run.seed))

    def _embed(self) -> Encoder:
        return Encoder(assembly.load(assembly.ENCODER, self.cache, self.run.out))
