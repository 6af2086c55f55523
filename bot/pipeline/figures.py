"""Measured figures, and how they are printed."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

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


def auc(name: str, scores: Sequence[float], truths: Sequence[bool]) -> Figure:
    """The chance that a true case outscores a false one."""
    true, false = (np.array(scores)[np.array(truths) == wanted] for wanted in (True, False))
    wins = (np.sign(true[:, None] - false[None, :]).mean() + 1) / 2
    return Figure(name, f"AUC {wins:.3f}, n = {len(scores)}")


def timing(name: str, seconds: Sequence[float]) -> Figure:
    median, slow = np.percentile(seconds, [50, 95])
    return Figure(name, f"median {median:.3g} s, 95% within {slow:.3g} s, n = {len(seconds)}")
