"""Whisper, for up to half a minute of speech, and the detector that keeps silence from it."""

import os
from functools import partial
from pathlib import Path

from faster_whisper import WhisperModel
from faster_whisper.vad import VadOptions, get_speech_timestamps

from models.assembly import Floats, Recipe, prepared
from speech.audio import RATE
from speech.conversion import convert

WHISPER = Recipe(
    "recogniser", "openai/whisper-base.en", "911407f4214e0e1d82085af863093ec0b66f9cd6", 290
)
DETECTION = VadOptions(min_speech_duration_ms=120, min_silence_duration_ms=200, speech_pad_ms=0)
TOKENS_A_SECOND = 11  # more than anyone says, so it only cuts a loop short
TEMPERATURES = (0.0, 0.3, 0.6)  # the later ones are tried only after a loop or a very poor guess
PRIMING_TOKENS = 40  # Whisper echoes a long priming text
NO_SPEECH = 0.6
SILENT_END = 0.6  # seconds; what Whisper reads on to find here, it has made up

Span = tuple[int, int]


def speech_in(samples: Floats) -> list[Span]:
    """Where someone is speaking, in samples."""
    return [(span["start"], span["end"]) for span in get_speech_timestamps(samples, DETECTION)]


class Recogniser:
    def __init__(self, model: WhisperModel) -> None:
        self.model = model

    def words(self, samples: Floats, priming: str) -> str:
        tokenizer = self.model.hf_tokenizer
        primer = tokenizer.encode(f" {priming}", add_special_tokens=False)
        segments, _ = self.model.transcribe(
            samples,
            language="en",
            beam_size=1,
            best_of=1,
            temperature=TEMPERATURES,
            without_timestamps=False,  # they show where Whisper stopped early, so it reads on
            initial_prompt=primer.ids[:PRIMING_TOKENS] if priming else None,
            max_new_tokens=16 + TOKENS_A_SECOND * len(samples) // RATE,
        )
        heard = list(segments)
        # Over music Whisper echoes its priming with confidence, but it does know that nobody spoke.
        if not heard or heard[0].no_speech_prob >= NO_SPEECH:
            return ""
        last_start = len(samples) / RATE - SILENT_END
        return " ".join(s.text.strip() for s in heard if s.seek == 0 or s.start < last_start)


def load_recogniser(cache: Path) -> Recogniser:
    folder = prepared(WHISPER, cache, WHISPER.revision[:16], partial(convert, WHISPER))
    threads = min(4, os.cpu_count() or 1)
    model = WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=threads)
    model.hf_tokenizer.encode_special_tokens = True  # "<|endoftext|>" in a motion is plain text
    return Recogniser(model)
