"""Rasa's own Python 3.10 environment, and the assistant trained in it. Both are made once."""

import hashlib
import logging
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock

from bot.engine.limits import InvalidError

ASSISTANT = Path(__file__).parent / "assistant"
QUIET = {
    "RASA_TELEMETRY_ENABLED": "false",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
    "PYTHONWARNINGS": "ignore",
    "PYTHONDONTWRITEBYTECODE": "1",
    "LOG_LEVEL": "ERROR",  # its warnings quote what users typed
}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Rasa:
    folder: Path

    @property
    def model(self) -> Path:
        files = sorted(file for file in ASSISTANT.rglob("*.*") if file.suffix != ".pyc")
        digest = hashlib.sha256(b"".join(file.read_bytes() for file in files))
        return self.folder / f"assistant-{digest.hexdigest()[:16]}.tar.gz"

    def prepare(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / "lock"):
            self._install()
            self._train()

    def start(self, *arguments: object, **variables: str) -> "subprocess.Popen[bytes]":
        """It runs in its own folder, since it writes wherever it is started."""
        command = [self._python, "-m", "quiet_rasa", *map(str, arguments)]
        environment = {**os.environ, **QUIET, "PYTHONPATH": str(ASSISTANT), **variables}
        return subprocess.Popen(command, cwd=self.folder, env=environment, stdout=sys.stderr)

    @property
    def _python(self) -> str:
        return str(self.folder / "python" / ("Scripts/python" if os.name == "nt" else "bin/python"))

    def _install(self) -> None:
        wanted, installed = ASSISTANT / "requirements.txt", self.folder / "installed.txt"
        is_current = installed.exists() and installed.read_bytes() == wanted.read_bytes()
        if is_current and Path(self._python).exists():  # it links to a Python that may have gone
            return
        installed.unlink(missing_ok=True)
        if not find_spec("uv"):
            raise InvalidError('this needs the rasa extra: pip install ".[rasa]"')
        log.info("Installing Rasa, once, in %s (2.5 GB).", self.folder)
        uv = [sys.executable, "-m", "uv", "--quiet", "--system-certs"]
        steps = (
            ["venv", "--clear", "--no-project", "--python", "3.10", str(self.folder / "python")],
            ["pip", "install", "--compile-bytecode", "--python", self._python, "-r", str(wanted)],
        )
        if any(subprocess.call([*uv, *step]) for step in steps):
            raise OSError("could not install Rasa: check the network and the free disk space")
        shutil.copyfile(wanted, installed)

    def _train(self) -> None:
        if self.model.exists():
            return
        log.info("Training the assistant, once.")
        files = {"--config": "config.yml", "--domain": "domain.yml", "--data": "data"}
        options = [cell for option, name in files.items() for cell in (option, ASSISTANT / name)]
        if self.start("train", *options, "--out", ".", "--fixed-model-name", "partial").wait():
            raise OSError(f"could not train the assistant: delete {self.folder}, and start again")
        for outdated in self.folder.glob("assistant-*"):
            outdated.unlink()
        (self.folder / "partial.tar.gz").replace(self.model)
