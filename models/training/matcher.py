"""Fit the matcher."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from sklearn.linear_model import LogisticRegression
from torch.nn import functional

from models.assembly import Floats
from models.matcher import MATCHER_FILE, TABLES, Features, Matcher

WIDTH = 640
PASSES = 40
BATCH = 256
GAIN = 6  # a unit vector's figures are too small to learn from quickly
CLASH_WEIGHT = 4  # the points are so many that they would drown the principles
UNKNOWN = float("nan")
FIT_FREEDOM = 0.003
# The logit that a point is judged right, as a line in the logit that a debater would run it.
RIGHT_IF_RUN = (0.585, 0.45)
# The same for a principle, as fitted to cross-validated scores on the labels of Bilu et al.
CALIBRATION = (0.63, -0.33)


@dataclass(frozen=True)
class Labelled:
    """What is known of a motion. A principle or point that is left out is unknown."""

    features: Features
    clashes: dict[str, float]
    first_is_for: dict[str, bool]
    points: frozenset[str] | None = None  # those that a debater would run
    fits: dict[str, bool] = field(default_factory=dict)  # whether some broad points are right
    weight: int = 1


def fit(motions: Sequence[Labelled], principles: list[str], seed: int) -> Matcher:
    points = sorted({use for motion in motions for use in motion.points or ()})
    motions = [motion for motion in motions for _ in range(motion.weight)]
    hidden, out = _network([m for m in motions if not m.fits], principles, points, seed)
    sides = np.stack([_sides(motions, principle) for principle in principles])
    broad = sorted({use for motion in motions for use in motion.fits})
    suits = np.vstack([out[len(principles) :], *(_fit(motions, use, hidden) for use in broad)])
    slope, offset = CALIBRATION
    clashes = slope * out[: len(principles)]
    clashes[:, -1] += offset
    return Matcher(principles, points + broad, hidden, clashes, suits, sides)


def _fit(motions: Sequence[Labelled], use: str, hidden: Floats) -> Floats:
    """A regression on the hidden layer, on the scale of the points that a debater would run."""
    known = [motion for motion in motions if use in motion.fits]
    inputs = np.stack([motion.features.about for motion in known])
    layer = np.maximum(inputs @ hidden[:, :-1].T + hidden[:, -1], 0)
    model = LogisticRegression(C=FIT_FREEDOM / layer.var(), max_iter=500)
    model.fit(layer, [motion.fits[use] for motion in known])
    slope, offset = RIGHT_IF_RUN
    return np.append(model.coef_[0], model.intercept_[0] - offset).astype(np.float32) / slope


def _network(
    motions: Sequence[Labelled], principles: list[str], points: list[str], seed: int
) -> tuple[Floats, Floats]:
    """One hidden layer serves every principle and point, so that rare ones learn from the rest."""
    torch.manual_seed(seed)
    inputs = GAIN * torch.tensor(np.stack([motion.features.about for motion in motions]))
    truths = torch.full((len(motions), len(principles) + len(points)), UNKNOWN)
    columns = {name: at for at, name in enumerate([*principles, *points])}
    for row, motion in zip(truths.numpy(), motions, strict=True):
        row[[columns[name] for name in motion.clashes]] = list(motion.clashes.values())
        if motion.points is not None:
            row[len(principles) :] = 0
            row[[columns[use] for use in motion.points]] = 1
    first, last = torch.nn.Linear(inputs.shape[1], WIDTH), torch.nn.Linear(WIDTH, truths.shape[1])
    last.bias.data = truths.nanmean(0).logit(1e-4)
    network = torch.nn.Sequential(
        torch.nn.Dropout(0.4), first, torch.nn.ReLU(), torch.nn.Dropout(0.5), last
    )
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    batches = [
        rows for _ in range(PASSES) for rows in torch.split(torch.randperm(len(motions)), BATCH)
    ]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, len(batches))
    balance = torch.tensor([CLASH_WEIGHT] * len(principles) + [1] * len(points))
    for rows in batches:
        known = ~truths[rows].isnan()
        loss = functional.binary_cross_entropy_with_logits(
            network(inputs[rows]), truths[rows].nan_to_num(), known * balance
        )
        torch.autograd.backward(100 * loss)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return _table(GAIN * first.weight, first.bias), _table(last.weight, last.bias)


def _table(weight: torch.Tensor, bias: torch.Tensor) -> Floats:
    return torch.column_stack([weight, bias]).detach().numpy()


def _sides(motions: Sequence[Labelled], principle: str) -> Floats:
    """Each motion also teaches its mirror image, in which the sides are swapped."""
    known = [motion for motion in motions if principle in motion.first_is_for]
    if not known:
        return np.zeros(len(motions[0].features.leaning) + 1, np.float32)
    leanings = np.stack([motion.features.leaning for motion in known])
    truths = np.array([motion.first_is_for[principle] for motion in known])
    model = LogisticRegression(C=6, fit_intercept=False, max_iter=300)
    model.fit(np.vstack([leanings, -leanings]), np.concatenate([truths, ~truths]))
    return np.append(model.coef_[0], 0).astype(np.float32)


def save(matcher: Matcher, out: Path) -> None:
    names = json.dumps({"principles": matcher.principles, "points": matcher.points})
    tables = {name: np.ascontiguousarray(getattr(matcher, name), np.float16) for name in TABLES}
    save_file(tables, out / MATCHER_FILE, {"names": names})
