"""Fit the matcher."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from sklearn.linear_model import LogisticRegression
from torch.nn import functional

from models.assembly import Floats
from models.matcher import MATCHER_FILE, TABLES, Features, Matcher

WIDTH, PASSES = 640, 40
SIDES_WIDTH, SIDES_PASSES = 256, 6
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
    weight: int = 1  # for all but its `fits`
    hints: dict[str, float] = field(default_factory=dict)  # how likely a few are, with no `points`


def fit(motions: Sequence[Labelled], principles: list[str], seed: int) -> Matcher:
    points = sorted({use for motion in motions for use in motion.points or ()})
    repeated = [motion for motion in motions for _ in range(motion.weight)]
    torch.manual_seed(seed)
    taught = [m for m in repeated if m.clashes or m.points or m.hints]
    hidden, out = _network(taught, principles, points)
    leanings, sides = _sides([m for m in repeated if m.first_is_for], principles)
    broad = sorted({use for motion in motions for use in motion.fits})
    suits = np.vstack([out[len(principles) :], *(_fit(motions, use, hidden) for use in broad)])
    slope, offset = CALIBRATION
    clashes = slope * out[: len(principles)]
    clashes[:, -1] += offset
    return Matcher(principles, points + broad, hidden, clashes, suits, leanings, sides)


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
    motions: Sequence[Labelled], principles: list[str], points: list[str]
) -> tuple[Floats, Floats]:
    """One hidden layer serves every principle and point, so that rare ones learn from the rest."""
    inputs = GAIN * torch.tensor(np.stack([motion.features.about for motion in motions]))
    unrun = dict.fromkeys(points, 0.0)
    known = (
        m.clashes | (m.hints if m.points is None else unrun | dict.fromkeys(m.points, 1.0))
        for m in motions
    )
    truths = _truths(known, [*principles, *points])
    first, last = torch.nn.Linear(inputs.shape[1], WIDTH), torch.nn.Linear(WIDTH, truths.shape[1])
    last.bias.data = truths.nanmean(0).logit(1e-4)
    network = torch.nn.Sequential(
        torch.nn.Dropout(0.4), first, torch.nn.ReLU(), torch.nn.Dropout(0.5), last
    )
    balance = torch.tensor([CLASH_WEIGHT] * len(principles) + [1] * len(points))
    _descend(network, lambda rows: network(inputs[rows]), truths, PASSES, balance)
    return _table(GAIN * first.weight, first.bias), _table(last.weight, last.bias)


def _sides(motions: Sequence[Labelled], principles: list[str]) -> tuple[Floats, Floats]:
    inputs = GAIN * torch.tensor(np.stack([motion.features.leaning for motion in motions]))
    truths = _truths((motion.first_is_for for motion in motions), principles)
    first = torch.nn.Linear(inputs.shape[1], SIDES_WIDTH)
    last = torch.nn.Linear(SIDES_WIDTH, len(principles), bias=False)
    network = torch.nn.Sequential(
        torch.nn.Dropout(0.3), first, torch.nn.ReLU(), torch.nn.Dropout(0.3), last
    )
    _descend(
        network, lambda rows: network(inputs[rows]) - network(-inputs[rows]), truths, SIDES_PASSES
    )
    return _table(GAIN * first.weight, first.bias), _table(last.weight, torch.zeros(len(truths.T)))


def _truths(known: Iterable[Mapping[str, float]], names: list[str]) -> torch.Tensor:
    return torch.stack([torch.tensor([float(row.get(n, UNKNOWN)) for n in names]) for row in known])


def _descend(
    network: torch.nn.Module,
    logits: Callable[[torch.Tensor], torch.Tensor],
    truths: torch.Tensor,
    passes: int,
    balance: torch.Tensor | int = 1,
) -> None:
    """Fit the `logits` of some rows to those of their truths that are known."""
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    orders = (torch.randperm(len(truths)) for _ in range(passes))
    batches = [rows for order in orders for rows in torch.split(order, BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, len(batches))
    for rows in batches:
        known = ~truths[rows].isnan()
        loss = functional.binary_cross_entropy_with_logits(
            logits(rows), truths[rows].nan_to_num(), known.float() * balance
        )
        torch.autograd.backward(100 * loss)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()


def _table(weight: torch.Tensor, bias: torch.Tensor) -> Floats:
    return torch.column_stack([weight, bias]).detach().numpy()


def save(matcher: Matcher, out: Path) -> None:
    names = json.dumps({"principles": matcher.principles, "points": matcher.points})
    tables = {name: np.ascontiguousarray(getattr(matcher, name), np.float16) for name in TABLES}
    save_file(tables, out / MATCHER_FILE, {"names": names})
