"""Load the written material."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import yaml

from knowledge.material import ORDERS, GeneralPoint, Material, Pack, Principle, Stock

SHIPPED = Path(__file__).parent / "data"

Format = TypeVar("Format", bound=Material)


@dataclass(frozen=True)
class Library:
    packs: tuple[Pack, ...]
    principles: tuple[Principle, ...]
    stock: tuple[Stock, ...]

    def general_points(self) -> dict[str, GeneralPoint]:
        """Each point that serves many motions, by key: `fixable/first/reform`, `policy/cost`."""
        points: dict[str, GeneralPoint] = {}
        for principle in self.principles:
            for order in ORDERS:
                for point in principle.claim(order).points:
                    points[f"{principle.id}/{order}/{point.id}"] = point
        for theme in self.stock:
            points |= {f"{theme.id}/{point.id}": point for point in theme.points}
        return points


def load_library(folder: Path = SHIPPED) -> Library:
    return Library(
        _load(folder / "packs", Pack),
        _load(folder / "principles", Principle),
        _load(folder / "stock", Stock),
    )


def _load(folder: Path, kind: type[Format]) -> tuple[Format, ...]:
    loaded = []
    for file in sorted(folder.glob("*.yaml")):
        try:
            loaded.append(kind.model_validate(yaml.load(file.read_bytes(), yaml.CSafeLoader)))
        except (ValueError, yaml.YAMLError) as error:
            raise ValueError(f"{file.name}: {error}") from error
    return tuple(loaded)
