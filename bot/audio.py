"""The voice models, fetched on first use, and recordings as turns."""

import threading
from importlib.util import find_spec
from pathlib import Path
from typing import IO, TYPE_CHECKING

from bot.engine import limits
from bot.engine.records import Timing
from bot.engine.stopwatch import timed

if TYPE_CHECKING:
    from speech.recogniser import Recogniser
    from speech.synthesiser import Synthesiser
    from speech.transcription import Transcription


class NoVoiceError(limits.RefusedError):
    def __init__(self) -> None:
        super().__init__('speech needs the voice extra: pip install ".[voice]"')


def timing_of(transcription: "Transcription") -> Timing:
    return Timing(seconds=transcription.seconds, speaking=tuple(transcription.speaking))


class Audio:
    def __init__(self, cache: Path) -> None:
        self._cache, self._loading = cache, threading.Lock()
        self._recogniser: Recogniser | None = None
        self._synthesiser: Synthesiser | None = None

    def recogniser(self) -> "Recogniser":
        _require("faster_whisper")
        from speech.recogniser import load_recogniser

        with self._loading:
            self._recogniser = self._recogniser or load_recogniser(self._cache)
            return self._recogniser

    def synthesiser(self) -> "Synthesiser":
        _require("piper")
        from speech.synthesiser import load_synthesiser

        with self._loading:
            self._synthesiser = self._synthesiser or load_synthesiser(self._cache)
            return self._synthesiser

    @timed("transcribe a recording")
    def transcribe(self, recording: IO[bytes], priming: str = "") -> tuple[str, Timing]:
        """The whole file is decoded first, so that a bad one is refused before any slow work."""
        _require("faster_whisper")
        from speech import audio
        from speech.transcription import Transcription

        try:
            pieces = audio.decode(recording, limits.AUDIO_SECONDS)
        except audio.AudioTooLongError as error:
            raise limits.TooLargeError(str(error)) from error
        except audio.UnreadableAudioError as error:
            raise limits.InvalidError(str(error)) from error
        transcription = Transcription(self.recogniser(), priming)
        transcription.add(pieces)
        pieces.clear()
        return transcription.finish(), timing_of(transcription)


def _require(module: str) -> None:
    if find_spec(module) is None:
        raise NoVoiceError
