"""Time spoken turns against the real server, sending audio at the pace that it was spoken."""

import io
import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from bot.audio import Audio
from bot.pipeline.bench.server import Server, serving
from bot.pipeline.bench.speaker import Speaker
from bot.pipeline.corpora import Corpora, Speech
from bot.pipeline.figures import Figure, timing
from bot.settings import Settings
from knowledge import english
from models.assembly import Floats
from speech.audio import RATE, decode
from speech.recogniser import WHISPER

SPEECH_SECONDS = 7 * 60
FAST_SECONDS, FAST_PACE = 90, 220
NOT_SPEECH_SECONDS = 10 * 60
SENTENCES = 6
SHARED_SECONDS = 60


@dataclass(frozen=True)
class VoiceBench:
    """The speeches are real ones, in the bot's own voice: their recordings are not at hand."""

    settings: Settings
    corpora: Corpora
    seed: int

    def latency(self) -> Iterator[Figure]:
        speech, sentences = self._speech()
        voiced = self._voice(sentences)
        samples = np.concatenate(_first(SPEECH_SECONDS, voiced))
        with serving(self.settings) as server:
            Speaker.of(server, speech).speak(voiced[0])  # loads the voice models
            reply = Speaker.of(server, speech, "british-parliamentary").speak(samples, paced=True)
            yield Figure(
                f"first audio after {len(samples) / RATE:.0f} s of speech", f"{reply.wait:.3f} s"
            )
            yield Figure("  its first part", reply.turn["reply"]["parts"][0]["text"])
            yield Figure("  silence within the reply", f"{reply.gaps:.2f} s")
            yield Figure("  length of the reply", f"{reply.seconds:.0f} s of {SPEECH_SECONDS}")
            yield from self._short(server, speech, voiced)
            yield self._fast(server, speech, sentences, voiced)
            yield self._together(server, speech, voiced)
        plain = _transcribe_afterwards(samples)
        ratio = f"{plain:.1f} s, {plain / reply.wait:.0f} times as long"
        yield Figure("transcribing that speech afterwards, in transformers", ratio)

    def soak(self) -> Iterator[Figure]:
        """An hour's round, sent as fast as the server takes it; then silence, and noise."""
        speech, sentences = self._speech()
        samples = np.concatenate(_first(SPEECH_SECONDS, self._voice(sentences)))
        with serving(self.settings) as server:
            debate = Speaker.of(server, speech, "british-parliamentary")
            for number in range(1, 10):
                debate.speak(samples)
                yield Figure(
                    f"memory after {7 * number} minutes of speech", f"{server.megabytes} MB"
                )
            noise = np.random.default_rng(self.seed).normal(0, 0.1, NOT_SPEECH_SECONDS * RATE)
            for name, sound in (("silence", 0 * noise), ("noise", noise)):
                heard = (
                    Speaker.of(server, speech).speak(sound.astype(np.float32)).turn["transcript"]
                )
                yield Figure(f"words in ten minutes of {name}", str(len(heard.split())))

    def _short(self, server: Server, speech: Speech, voiced: list[Floats]) -> Iterator[Figure]:
        sentences = [sound for sound in voiced if 3 < len(sound) / RATE < 8]
        for name, pause in (("at its last word", 0.0), ("half a second later", 0.5)):
            waits = []
            for sound in sentences[:SENTENCES]:
                words = np.trim_zeros(np.where(np.abs(sound) < 1e-3, 0, sound), "b")
                ended = np.append(words, np.zeros(int(pause * RATE), np.float32))
                waits.append(Speaker.of(server, speech).speak(ended, paced=True).wait)
            yield timing(f"first audio after one sentence, ended {name}", waits)

    def _fast(
        self, server: Server, speech: Speech, sentences: list[str], voiced: list[Floats]
    ) -> Figure:
        speed = 1.0
        for _ in range(3):  # the voice does not speed up in proportion
            speed *= FAST_PACE / _pace(sentences, voiced)
            voiced = _first(FAST_SECONDS, self._voice(sentences[: len(voiced)], speed))
        reply = Speaker.of(server, speech).speak(np.concatenate(voiced), paced=True)
        pace = _pace(sentences, voiced)
        name = f"whole transcript after {FAST_SECONDS} s at {pace:.0f} words a minute"
        return Figure(name, f"{reply.transcribed:.2f} s")

    def _together(self, server: Server, speech: Speech, voiced: list[Floats]) -> Figure:
        """As many as the server admits, each with other sentences."""
        count = self.settings.live_speakers
        parts = (voiced[len(voiced) * at // count :] for at in range(count))
        speeches = [np.concatenate(_first(SHARED_SECONDS, part)) for part in parts]
        with ThreadPoolExecutor(count) as threads:
            replies = threads.map(
                lambda s: Speaker.of(server, speech).speak(s, paced=True), speeches
            )
            waits = [reply.transcribed for reply in replies]
        return timing(
            f"whole transcript, with {count} speaking at once for {SHARED_SECONDS} s", waits
        )

    def _speech(self) -> tuple[Speech, list[str]]:
        """The speeches for one motion, end to end."""
        speeches = [speech for speech in self.corpora.speeches() if speech.supports]
        chosen = random.Random(self.seed).choice(speeches)
        texts = (english.tidy(s.text) for s in speeches if s.motion == chosen.motion)
        return chosen, english.sentences(" ".join(texts))

    def _voice(self, sentences: Sequence[str], speed: float = 1) -> list[Floats]:
        say = Audio(self.settings.cache).synthesiser().say
        return [
            np.concatenate([p for wav in say(text, speed) for p in decode(io.BytesIO(wav), 600)])
            for text in sentences
        ]


def _first(seconds: int, sounds: list[Floats]) -> list[Floats]:
    ends = np.cumsum([len(sound) for sound in sounds])
    return sounds[: int(np.searchsorted(ends, seconds * RATE)) + 1]


def _pace(sentences: Sequence[str], sounds: Sequence[Floats]) -> float:
    words = sum(len(sentence.split()) for sentence in sentences[: len(sounds)])
    return 60 * RATE * words / sum(map(len, sounds))


def _transcribe_afterwards(samples: Floats) -> float:
    from transformers import pipeline

    whisper = pipeline(
        "automatic-speech-recognition", WHISPER.repository, revision=WHISPER.revision
    )
    started = time.perf_counter()
    whisper(samples, return_timestamps=True, generate_kwargs={"num_beams": 1})
    return time.perf_counter() - started
