"""Settings, each read from an environment variable that starts with REJOINDER_."""

import os
import secrets
from pathlib import Path
from typing import Annotated

import platformdirs
from pydantic import BeforeValidator, Field, HttpUrl, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.engine.formats import Formats
from bot.engine.limits import InvalidError


def _listed(value: object) -> object:
    return value.lower().replace(",", " ").split() if isinstance(value, str) else value


Names = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_listed)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="REJOINDER_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: platformdirs.user_data_path("rejoinder", False))
    cache: Path = Field(default_factory=lambda: platformdirs.user_cache_path("rejoinder", False))
    weights: Path | None = None
    graph: Path | None = None
    database_url: str | None = None
    help_message: str | None = None
    allowed_hosts: Names = ()
    allowed_origins: Names = ()
    requests_per_minute: int = Field(default=3000, gt=0)
    trusted_proxies: Names = ("127.0.0.1", "::1")
    owner_key: str | None = Field(default=None, min_length=16, repr=False)
    keep_days: float = Field(default=30, gt=0, le=36500)
    most_debates: int = Field(default=10_000, gt=0)
    live_speakers: int = Field(default_factory=lambda: os.cpu_count() or 1, ge=0)
    writer_url: HttpUrl | None = None
    writer_model: str = "default"
    writer_key: str | None = Field(default=None, pattern="^[!-~]+$", repr=False)
    writer_seconds: float = Field(default=8, gt=0, le=600)

    @property
    def packs(self) -> Path:
        return self.home / "packs"

    @property
    def formats(self) -> Formats:
        return Formats(self.home / "formats")

    def private_file(self, name: str) -> Path:
        """A file in the home folder that only its owner can read, made empty if it is new."""
        self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        (self.home / name).touch(mode=0o600)
        return self.home / name

    def key(self) -> str:
        """The owner's key. Unless it is set, it is made at first use."""
        if self.owner_key:
            return self.owner_key
        file = self.private_file("owner.key")
        if not file.read_text("utf-8").strip():
            file.write_text(secrets.token_urlsafe(32), "utf-8")
        return file.read_text("utf-8").strip()


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        raise InvalidError(f"REJOINDER_{str(fault['loc'][0]).upper()}: {fault['msg']}") from error
