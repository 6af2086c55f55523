"""Load the written material, and keep the packs that a coach adds."""

import hashlib
import logging
import os
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import TypeAdapter

from knowledge.files import UnusableFileError
from knowledge.material import ORDERS, GeneralPoint, Material, Pack, Principle, Stock

SHIPPED = Path(__file__).parent / "data"

Format = TypeVar("Format", bound=Material)

log = logging.getLogger(__name__)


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


def load_library(cache: Path | None = None) -> Library:
    """YAML is slow to parse, so a `cache` keeps it as JSON until a file changes."""

    def load(name: str, kind: type[Format]) -> tuple[Format, ...]:
        return tuple(_load(file, kind) for file in sorted((SHIPPED / name).glob("*.yaml")))

    def parse() -> Library:
        return Library(load("packs", Pack), load("principles", Principle), load("stock", Stock))

    if cache is None:
        return parse()
    digest = hashlib.sha256()
    for file in sorted(SHIPPED.glob("*/*.yaml")):
        digest.update(file.read_bytes())
    kept, adapter = cache / f"library-{digest.hexdigest()[:16]}.json", TypeAdapter(Library)
    if not kept.exists():
        cache.mkdir(parents=True, exist_ok=True)
        partial = kept.with_suffix(f".{os.getpid()}.partial")
        partial.write_bytes(adapter.dump_json(parse(), exclude_defaults=True))
        partial.replace(kept)
    return adapter.validate_json(kept.read_bytes())


def load_themes() -> dict[str, list[str]]:
    """The ids of the shipped packs, by theme."""
    return dict(yaml.load((SHIPPED / "themes.yaml").read_bytes(), yaml.CSafeLoader))


def _load(file: Path, kind: type[Format]) -> Format:
    try:
        return kind.model_validate(yaml.load(file.read_bytes(), yaml.CSafeLoader))
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise UnusableFileError(f"{file}: {error}") from error


class AddedPacks:
    """A folder of packs. A change to it is seen at once, by every running process."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._read = lru_cache(1)(self._read_all)

    def __call__(self) -> tuple[Pack, ...]:
        """Oldest first. While nothing changes, this is the same tuple."""
        files = []
        for file in self._folder.glob("*.yaml"):
            with suppress(FileNotFoundError):  # it was removed just now
                files.append((file.stat().st_mtime_ns, file.stat().st_size, file))
        return self._read(tuple(sorted(files)))

    def add(self, pack: Pack) -> Path:
        """It replaces an earlier pack with its id."""
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial = self._folder / f"{pack.id}.{os.getpid()}.partial"
        partial.touch(mode=0o600)
        fields = pack.model_dump(mode="json", exclude_defaults=True)
        partial.write_text(yaml.safe_dump(fields, sort_keys=False, allow_unicode=True), "utf-8")
        return partial.replace(self._folder / f"{pack.id}.yaml")

    def remove(self, name: str) -> bool:
        files = [file for file in self._folder.glob("*.yaml") if file.stem == name]
        for file in files:
            file.unlink()
        return bool(files)

    def _read_all(self, files: tuple[tuple[int, int, Path], ...]) -> tuple[Pack, ...]:
        packs = []
        for *_, file in files:
            try:
                packs.append(_load(file, Pack))
            except UnusableFileError as error:
                log.warning("Leaving out a pack. %s", " ".join(str(error).split()))
        return tuple(packs)
