"""A live speech: transcribed, followed and timed as it arrives. No audio outlives it."""

import threading
from dataclasses import dataclass
from typing import Any

from bot.audio import Audio, timing_of
from bot.engine import limits
from bot.engine.following import Opening
from bot.engine.opponent import Manner, OnPart
from bot.engine.records import Part, Timing, Turn, Unfinished
from bot.engine.stopwatch import timed
from bot.sparring import Sparring
from bot.store.debates import Ticket
from speech.audio import Microphone
from speech.transcription import Transcription

LAG = 10  # seconds behind, at which the speaker is told

Message = dict[str, Any]


@dataclass(frozen=True)
class Voiced:
    """A part, with a WAV for each of its sentences."""

    part: Part
    sounds: tuple[bytes, ...]


class LiveSpeech:
    """`add` and `conclude` are instant. The rest is slow, and is called one at a time."""

    def __init__(
        self,
        sparring: Sparring,
        audio: Audio,
        ticket: Ticket,
        sample_rate: int,
        *,
        fresh: bool = False,
        point_at: float | None = None,
    ) -> None:
        """Unless it is `fresh`, it continues a speech that was cut off."""
        self._sparring, self._ticket, self._point_at = sparring, ticket, point_at
        self._following = sparring.follow(ticket)
        self._synthesiser, self._microphone = audio.synthesiser(), Microphone(sample_rate)
        self._transcription = Transcription(audio.recogniser(), self._following.priming)
        self._whole = point_at is None  # and not a point of information
        self._earlier = self._following.unfinished if self._whole and not fresh else None
        slot, begins = self._following.slot, self._clock
        self._signals = [s for s in slot.signals if s.at > begins] if slot and self._whole else []
        self._heard, self._warned = ("", ""), False
        self._choosing = threading.Lock()
        self._ready: tuple[Opening | None, list[Voiced]] = (None, [])
        self._ended = False

    @property
    def seconds(self) -> float:
        return self._transcription.seconds + (self._earlier.timing.seconds if self._earlier else 0)

    @property
    def _clock(self) -> float:
        return self._following.time_used + self.seconds

    @property
    def behind(self) -> bool:
        return self._transcription.lag > LAG / 2

    @property
    def full(self) -> bool:
        return self.seconds >= limits.AUDIO_SECONDS

    def add(self, frame: bytes) -> list[Message]:
        """Take audio. The clock runs on it, so the signals that it has reached are returned."""
        self._transcription.add(self._microphone.samples(frame))
        due = [signal for signal in self._signals if signal.at <= self._clock]
        del self._signals[: len(due)]
        messages = [{"type": "signal", **signal.model_dump()} for signal in due]
        lag = self._transcription.lag
        if lag > LAG and not self._warned:
            messages.append({"type": "lag", "seconds": round(lag, 1)})
        self._warned = lag > (LAG / 2 if self._warned else LAG)
        return messages

    @timed("transcribe")
    def transcribe(self) -> list[Message] | None:
        """One step of transcription, and its news. None means that there was nothing to do."""
        advanced = self._transcription.advance()
        heard = (self._settled(), self._transcription.guess)
        if heard == self._heard:
            return [] if advanced else None
        self._heard = heard
        return [{"type": "transcript", "text": " ".join(heard).strip(), "final": False}]

    def think(self) -> list[Message]:
        """Listen to what is new, and have the reply's opening ready to play."""
        if self._ended or not self._whole:
            return []
        settled, guess = self._heard
        offer = self._following.offer(settled, self.seconds - self._transcription.lag)
        self._following.hear(settled, guess)
        opening = self._following.opening
        known = {voiced.part.text: voiced.sounds for voiced in self._ready[1]}
        voiced = [
            Voiced(part, known[part.text]) if part.text in known else self.voice(part)
            for part in (opening.parts if opening else ())
        ]
        with self._choosing:
            if self._ended:
                return []
            self._ready = (opening, voiced)
        return [{"type": "offer", "at": offer.at}] if offer else []

    def accept(self) -> Part | None:
        """Take the point of information that was last offered."""
        return self._following.accept()

    @timed("speak")
    def voice(self, part: Part) -> Voiced:
        return Voiced(part, tuple(self._synthesiser.say(part.text)))

    def conclude(self) -> list[Voiced]:
        """The speech is over. This is the start of the reply, if one is ready."""
        with self._choosing:
            self._ended = True
            return self._ready[1]

    def finish(self) -> str:
        self._transcription.finish()
        return self._settled()

    def reply(self, on_part: OnPart) -> Turn:
        """The rest of the reply, after `conclude` and `finish`."""
        manner = Manner(
            timing=self._timing(),
            point_at=self._point_at,
            listener=self._following.listener,
            opening=self._ready[0],
            offers=tuple(self._following.offers),
        )
        return self._sparring.take_turn(self._ticket, self._settled(), None, on_part, manner)

    def keep(self) -> None:
        """The speech was cut off, or could not be answered."""
        if self.finish() and self._whole and self._transcription.settled:
            self._sparring.keep(
                self._ticket, Unfinished(text=self._settled(), timing=self._timing())
            )

    def _settled(self) -> str:
        return (
            f"{self._earlier.text if self._earlier else ''} {self._transcription.settled}".strip()
        )

    def _timing(self) -> Timing:
        now = timing_of(self._transcription)
        if self._earlier is None:
            return now
        before = self._earlier.timing
        later = ((start + before.seconds, end + before.seconds) for start, end in now.speaking)
        return Timing(seconds=self.seconds, speaking=(*before.speaking, *later))
