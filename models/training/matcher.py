"""Fit the matcher's logistic regressions."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from sklearn.linear_model import LogisticRegression

from models.assembly import Floats
from models.matcher import MATCHER_FILE, Features, Matcher

NEVER = -9.0  # the logit of something that no training motion has


@dataclass(frozen=True)
class Labelled:
    features: Features
    first_is_for: dict[str, bool]  # for each principle that clashes in the motion
    points: frozenset[str] | None = None  # the points that suit it, where those were labelled


def _regression(
    inputs: list[Floats], truths: list[bool], strength: float, intercept: bool = True
) -> Floats:
    if len(set(truths)) < 2:
        return np.append(np.zeros_like(inputs[0]), np.float32(NEVER))
    model = LogisticRegression(C=strength, fit_intercept=intercept, max_iter=300).fit(
        inputs, truths
    )
    return np.append(model.coef_[0], model.intercept_).astype(np.float32)


def fit(motions: Sequence[Labelled], principles: list[str], points: list[str]) -> Matcher:
    about = [motion.features.about for motion in motions]
    clashes = [_regression(about, [p in m.first_is_for for m in motions], 6) for p in principles]

    sides = []
    for principle in principles:
        known = [motion for motion in motions if principle in motion.first_is_for]
        leanings = [motion.features.leaning for motion in known]
        truths = [motion.first_is_for[principle] for motion in known]
        # Each motion also teaches its mirror image, in which the sides are swapped.
        mirrored = [*leanings, *(-leaning for leaning in leanings)]
        sides.append(_regression(mirrored, [*truths, *(not t for t in truths)], 4, intercept=False))

    pointed = [(m.features.about, m.points) for m in motions if m.points is not None]
    inputs = [features for features, _ in pointed]
    suits = [_regression(inputs, [point in keys for _, keys in pointed], 6) for point in points]
    return Matcher(principles, points, np.stack(clashes), np.stack(sides), np.stack(suits))


def save(matcher: Matcher, out: Path) -> None:
    tables = {"clashes": matcher.clashes, "sides": matcher.sides, "suits": matcher.suits}
    names = json.dumps({"principles": matcher.principles, "points": matcher.points})
    halved = {name: table.astype(np.float16) for name, table in tables.items()}
    save_file(halved, out / MATCHER_FILE, {"names": names})
