"""Piper speaks the bot's words, a sentence at a time. Its engine is under the GPL."""

import io
import json
import re
import shutil
import wave
from collections.abc import Iterator
from pathlib import Path

from piper import PiperConfig, PiperVoice, SynthesisConfig

from models.assembly import Recipe, download, open_session, prepared

PIPER = Recipe("voice", "rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413", 63)
VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
BREATH = 0.3  # seconds after each sentence
LONGEST = 600  # characters; the cost of a sentence grows faster than its length


class Synthesiser:
    def __init__(self, voice: PiperVoice) -> None:
        self._voice = voice

    def say(self, text: str, speed: float = 1) -> Iterator[bytes]:
        """A playable WAV for each sentence."""
        text = re.sub(r"[\[\]\x00-\x1f]", " ", text)  # Piper reads [[this]] as phonemes
        for piece in re.findall(rf"(?s).{{1,{LONGEST}}}(?:\s|$)|\S{{1,{LONGEST}}}", text):
            for sentence in self._voice.synthesize(piece, SynthesisConfig(length_scale=1 / speed)):
                file = io.BytesIO()
                with wave.open(file, "wb") as out:
                    out.setparams((1, 2, sentence.sample_rate, 0, "NONE", ""))
                    out.writeframes(sentence.audio_int16_bytes)
                    out.writeframes(bytes(2 * int(BREATH * sentence.sample_rate)))
                yield file.getvalue()


def load_synthesiser(cache: Path) -> Synthesiser:
    def fill(folder: Path) -> None:
        shutil.copyfile(download(PIPER, VOICE), folder / "model.onnx")
        shutil.copyfile(download(PIPER, f"{VOICE}.json"), folder / "config.json")

    folder = prepared(PIPER, cache, PIPER.revision[:16], fill)
    config = PiperConfig.from_dict(json.loads((folder / "config.json").read_bytes()))
    return Synthesiser(PiperVoice(open_session(folder / "model.onnx"), config))
