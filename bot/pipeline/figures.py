"""Measured figures, and how they are printed."""

import math
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Z = 1.96


@dataclass(frozen=True)
class Figure:
    name: str
    value: str

    def __str__(self) -> str:
        return f"{self.name:<62} {self.value}"


def share(name: str, outcomes: Iterable[bool]) -> Figure:
    """A proportion, with its 95% Wilson interval."""
    results = list(outcomes)
    count = len(results)
    if not count:
        return Figure(name, "no cases")
    rate = sum(results) / count
    centre = (rate + Z**2 / (2 * count)) / (1 + Z**2 / count)
    reach = Z * math.sqrt(rate * (1 - rate) / count + Z**2 / (4 * count**2)) / (1 + Z**2 / count)
    return Figure(name, f"{rate:.3f} ({centre - reach:.3f} to {centre + reach:.3f}), n = {count}")


def mean(name: str, values: Sequence[float], places: int = 2) -> Figure:
    """An average, with its 95% interval."""
    reach = Z * np.std(values) / math.sqrt(len(values))
    return Figure(
        name, f"{np.mean(values):.{places}f} \u00b1 {reach:.{places}f}, n = {len(values)}"
    )


def _wins(scores: Sequence[float], truths: Sequence[bool]) -> NDArray[np.float64]:
    true, false = (np.array(scores)[np.array(truths) == wanted] for wanted in (True, False))
    return np.asarray((np.sign(true[:, None] - false[None, :]) + 1) / 2)


def area(scores: Sequence[float], truths: Sequence[bool]) -> float:
    """The chance that a true case outscores a false one."""
    return float(_wins(scores, truths).mean())


def auc(name: str, scores: Sequence[float], truths: Sequence[bool]) -> Figure:
    """That area, with DeLong's 95% interval."""
    wins = _wins(scores, truths)
    reach = Z * math.sqrt(sum(wins.mean(1 - axis).var() / wins.shape[axis] for axis in (0, 1)))
    interval = f"{wins.mean() - reach:.3f} to {wins.mean() + reach:.3f}"
    return Figure(name, f"AUC {wins.mean():.3f} ({interval}), n = {len(scores)}")


def seconds_of(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def ratio(name: str, own: Sequence[float], plain: Sequence[float]) -> Figure:
    """Median seconds, the product's and the plain way's."""
    ours, theirs = np.median(own), np.median(plain)
    times = f"{theirs / ours:.1f} times as fast"
    return Figure(name, f"{ours:.3g} s against {theirs:.3g} s, {times}, n = {len(own)}")


def timing(name: str, seconds: Sequence[float]) -> Figure:
    median, slow = np.percentile(seconds, [50, 95])
    return Figure(name, f"median {median:.3g} s, 95% within {slow:.3g} s, n = {len(seconds)}")
