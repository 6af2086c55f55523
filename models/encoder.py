"""The encoders: a sentence or a motion as a unit vector."""

import hashlib
import uuid
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np

from models.assembly import Floats, Reader
from models.cross_encoder import plain

DIMENSIONS, MOTION_DIMENSIONS = 384, 768
MAX_TOKENS = 128
REMEMBERED = 8192  # a debate comes back to the same written lines on every turn


class Encoder:
    def __init__(self, model: Reader, dimensions: int = DIMENSIONS) -> None:
        model.tokenizer.no_padding()
        model.tokenizer.enable_truncation(MAX_TOKENS)
        self._model, self._dimensions = model, dimensions
        self._place: Callable[[str], list[Floats]] = lru_cache(REMEMBERED)(lambda text: [])
        self.fingerprint = model.fingerprint

    def __call__(self, texts: Sequence[str]) -> Floats:
        places = {text: self._place(text) for text in texts}
        new = [text for text, place in places.items() if not place]
        for text, vector in zip(new, self._model.read([plain(text) for text in new]), strict=True):
            places[text].append(vector.copy())  # a view would keep its whole batch alive
        vectors = np.array([places[text][0] for text in texts], np.float32)
        return vectors.reshape(-1, self._dimensions)


class RememberingEncoder:
    """Keeps the vectors of written material on disk, so that a start does not wait for them."""

    def __init__(self, encoder: Encoder, cache: Path) -> None:
        self._encoder, self._cache = encoder, cache

    def __call__(self, texts: Sequence[str]) -> Floats:
        digest = hashlib.sha256("\n".join([self._encoder.fingerprint, *texts]).encode())
        file = self._cache / f"vectors-{digest.hexdigest()[:16]}.npy"
        if file.exists():
            return np.asarray(np.load(file), np.float32)
        vectors, partial = self._encoder(texts), file.with_name(f"{uuid.uuid4()}.partial.npy")
        with suppress(OSError):  # on a full or read-only disk, they are worked out each time
            try:
                np.save(partial, vectors)
                partial.replace(file)
            finally:
                partial.unlink(missing_ok=True)
        return vectors
