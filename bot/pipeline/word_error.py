"""Word error on real voices: live, as a file, and by the same model reading the whole file."""

from collections.abc import Callable, Iterator
from pathlib import Path

import jiwer
import numpy as np

from bot.engine import limits
from bot.pipeline.figures import Figure
from models.assembly import Floats
from models.cross_encoder import plain
from speech.audio import RATE, decode
from speech.recogniser import Recogniser
from speech.transcription import Transcription


def word_errors(recogniser: Recogniser, folder: Path) -> Iterator[Figure]:
    def whole(samples: Floats) -> str:
        return " ".join(s.text for s in recogniser.model.transcribe(samples, language="en")[0])

    def in_steps_of(step: int) -> Callable[[Floats], str]:
        def transcribe(samples: Floats) -> str:
            transcription = Transcription(recogniser)
            for start in range(0, len(samples), step):
                transcription.add([samples[start : start + step]])
                while transcription.advance():
                    pass
            return transcription.finish()

        return transcribe

    sounds, texts = zip(*_clips(folder), strict=True)
    sets = {
        "each clip": (sounds, texts),
        "end to end": ([np.concatenate(sounds)], [" ".join(texts)]),
    }
    ways = {
        "live": in_steps_of(RATE // 10),
        "uploaded": in_steps_of(limits.AUDIO_SECONDS * RATE),
        "faster-whisper on the whole file": whole,
    }
    for name, (recordings, truths) in sets.items():
        for way, transcribe in ways.items():
            heard = [plain(transcribe(samples)) for samples in recordings]
            error = jiwer.wer([plain(truth) for truth in truths], heard)
            yield Figure(f"word error, {name}, {way}", f"{error:.3f}")


def _clips(folder: Path) -> Iterator[tuple[Floats, str]]:
    listed = (folder / "librispeech/transcripts.txt").read_text("utf-8").splitlines()
    texts = {
        folder / f"librispeech/{name}.flac": text
        for name, text in (line.split(" ", 1) for line in listed)
    }
    for file in [*sorted(folder.glob("fleurs/*.ogg")), *sorted(folder.glob("*/*.wav"))]:
        texts[file] = file.with_suffix(".txt").read_text("utf-8")
    for file, text in texts.items():
        with file.open("rb") as recording:
            yield np.concatenate(decode(recording, limits.AUDIO_SECONDS)), text
