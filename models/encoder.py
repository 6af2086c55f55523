"""The encoder: a sentence as a unit vector, close to the points that it makes."""

import hashlib
import uuid
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from models.assembly import Floats, Runnable, run_in_batches
from models.cross_encoder import plain

DIMENSIONS = 384
MAX_TOKENS = 128


class Encoder:
    def __init__(self, model: Runnable) -> None:
        model.tokenizer.no_padding()
        model.tokenizer.enable_truncation(MAX_TOKENS)
        self._model = model
        self.fingerprint = model.fingerprint

    def __call__(self, texts: Sequence[str]) -> Floats:
        return run_in_batches(self._model, [plain(text) for text in texts], DIMENSIONS)


class RememberingEncoder:
    """Keeps the vectors of written material on disk, so that a start does not wait for them."""

    def __init__(self, encoder: Encoder, cache: Path) -> None:
        self._encoder, self._cache = encoder, cache

    def __call__(self, texts: Sequence[str]) -> Floats:
        digest = hashlib.sha256("\n".join([self._encoder.fingerprint, *texts]).encode())
        file = self._cache / f"vectors-{digest.hexdigest()[:16]}.npy"
        if not file.exists():
            partial = file.with_name(f"{uuid.uuid4()}.npy")
            np.save(partial, self._encoder(texts))
            partial.replace(file)
        return np.asarray(np.load(file), np.float32)
