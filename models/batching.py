"""One queue for all model work. Sentences that wait together are read in one batch."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Tokens = NDArray[np.int64]
Result = TypeVar("Result")

BATCH = 16
WASTE = 40  # tokens of padding that cost as much as another run


@cache
def _processor() -> ThreadPoolExecutor:
    """Each run uses every core, so two at once would only hinder each other."""
    return ThreadPoolExecutor(1, "models")


def in_turn(run: Callable[[], Result]) -> Result:
    """Runs are short and taken in order, so a long speech starves nobody."""
    return _processor().submit(run).result()


class Batcher:
    def __init__(self, run: Callable[[Tokens, Tokens], Floats]) -> None:
        """`run` takes padded ids and their mask."""
        self._run = run
        self._waiting: deque[tuple[list[int], list[Floats]]] = deque()

    def __call__(self, sequences: Sequence[list[int]]) -> list[Floats]:
        """The model's output for each sequence."""
        places: list[list[Floats]] = [[] for _ in sequences]
        jobs = sorted(zip(sequences, places, strict=True), key=lambda job: len(job[0]))
        for start in range(0, len(jobs), BATCH):
            self._waiting.extend(jobs[start : start + BATCH])
            in_turn(self._run_waiting)
        return [output for (output,) in places]

    def _run_waiting(self) -> None:
        jobs = [self._waiting.popleft() for _ in range(len(self._waiting))]
        jobs.sort(key=lambda job: len(job[0]))
        for rows in _alike([len(ids) for ids, _ in jobs]):
            outputs = self._run(*pad([ids for ids, _ in jobs[rows]]))
            for (_, place), output in zip(jobs[rows], outputs, strict=True):
                place.append(output)


def _alike(lengths: Sequence[int]) -> Iterator[slice]:
    """Batches of these rising lengths."""
    start = 0
    for at in range(1, len(lengths) + 1):
        size = at - start
        if at == len(lengths) or size == BATCH or size * (lengths[at] - lengths[at - 1]) > WASTE:
            yield slice(start, at)
            start = at


def pad(sequences: list[list[int]]) -> tuple[Tokens, Tokens]:
    """Token ids as one array, and the mask of those that are real."""
    lengths = np.array([len(sequence) for sequence in sequences])
    mask = np.arange(lengths.max()) < lengths[:, None]
    ids = np.zeros(mask.shape, np.int64)
    ids[mask] = np.concatenate(sequences)
    return ids, mask.astype(np.int64)
