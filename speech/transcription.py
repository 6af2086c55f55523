"""Transcribe a speech as it arrives. A file is a speech that has all arrived already."""

from collections import deque
from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from models.assembly import Floats
from speech.audio import RATE
from speech.recogniser import Recogniser, Span, speech_in

# In samples.
WINDOW = 28 * RATE  # Whisper reads 30 s at most, and takes as long over 3 s
MARGIN = RATE // 4  # kept on each side of the speech, for its soft edges
LOOK_EVERY = RATE // 5
FULL_STOP = RATE // 2  # a pause this long usually ends a sentence
ENOUGH = 8 * RATE  # less speech than this is heard better with what follows it
LONG_PAUSE = 2 * RATE
SAME_PLACE = RATE // 10
FRAME = RATE // 50

LEAST_PACE = 1.8  # words in a second of unbroken speech; a slow speaker says over 2


class Transcription:
    """One thread may `add` while another calls `advance`. Audio is dropped once it is settled.

    At each pause the speech so far is guessed at, and at a good pause the guess is settled. When
    audio arrives faster than that, it is settled with no guesses between, which catches up.
    """

    def __init__(self, recogniser: Recogniser, priming: str = "") -> None:
        self._recogniser, self._priming = recogniser, priming
        self._waiting: deque[Floats] = deque()
        self._open = np.zeros(0, np.float32)
        self._start = 0  # where the open audio lies in the whole speech
        self._received = self._examined = 0
        self._guessed_to = 0
        self.guess = ""  # the words after `settled`, which may yet change
        self.settled = ""
        self._spans: list[Span] = []

    @property
    def seconds(self) -> float:
        return self._received / RATE

    @property
    def lag(self) -> float:
        """Seconds of audio that have not been looked at."""
        return (self._received - self._examined) / RATE

    @property
    def speaking(self) -> list[tuple[float, float]]:
        """When each settled stretch of speech began and ended, in seconds."""
        return [(start / RATE, end / RATE) for start, end in self._spans]

    def add(self, pieces: Iterable[Floats]) -> None:
        for piece in pieces:
            self._received += len(piece)
            self._waiting.append(piece)

    def advance(self) -> bool:
        """Do one step of work, or return False if there is too little new audio for one."""
        if self._received - self._examined < LOOK_EVERY:
            return False
        self._step(ended=False)
        return True

    def finish(self) -> str:
        while self._waiting or self._open.size:
            self._step(ended=True)
        return self.settled

    def _step(self, *, ended: bool) -> None:
        window = self._window()
        spans, whole = speech_in(window), len(window) == len(self._open) and not self._waiting
        pauses = _pauses(spans, len(window))
        if not spans:
            self._drop(len(window) if ended and whole else max(0, len(window) - 2 * MARGIN))
        elif spans[0][0] > LONG_PAUSE:
            self._drop(spans[0][0] - 2 * MARGIN)
            self._examined = self._start
        elif stop := next((p for p in pauses if _ends_a_piece(p, spans[0][0])), None):
            self._settle(spans, _within(stop))
        elif ended and whole:
            self._settle(spans, len(window))
        elif len(window) == WINDOW:
            self._settle(spans, _best_cut(window, pauses))
        elif pauses and not self._waiting:
            self._guess(spans, _within(pauses[-1]))

    def _window(self) -> Floats:
        pieces, length = [self._open], len(self._open)
        while self._waiting and length < WINDOW:
            pieces.append(self._waiting.popleft())
            length += len(pieces[-1])
        self._open = np.concatenate(pieces) if len(pieces) > 1 else self._open
        self._examined = self._start + min(length, WINDOW)
        return self._open[:WINDOW]

    def _guess(self, spans: list[Span], cut: int) -> None:
        """Hear the speech before the cut, unless the last guess was at that same speech."""
        end = _before(cut, spans)[-1][1]
        if abs(self._start + end - self._guessed_to) > SAME_PLACE:
            self.guess = self._hear(_before(cut, spans), 0, cut)
            self._guessed_to = self._start + end

    def _hear(self, spans: list[Span], start: int, end: int) -> str:
        """Too few words mean that Whisper has skipped a sentence. Halves then do better."""
        samples = self._open[max(start, spans[0][0] - MARGIN) : min(end, spans[-1][1] + MARGIN)]
        words = self._recogniser.words(samples, self._priming)
        spoken = sum(stop - begin for begin, stop in spans)
        if len(spans) == 1 or spoken < ENOUGH or len(words.split()) * RATE > LEAST_PACE * spoken:
            return words
        half = len(spans) // 2
        cut = _within((spans[half - 1][1], spans[half][0]))
        halves = self._hear(spans[:half], start, cut), self._hear(spans[half:], cut, end)
        return " ".join(halves).strip()

    def _settle(self, spans: list[Span], cut: int) -> None:
        self._guess(spans, cut)
        if self.guess:
            said = _before(cut, spans)
            self._spans += [(self._start + start, self._start + end) for start, end in said]
        self.settled, self.guess = f"{self.settled} {self.guess}".strip(), ""
        self._guessed_to = 0
        self._drop(cut)
        self._examined = self._start

    def _drop(self, length: int) -> None:
        self._open, self._start = self._open[length:], self._start + length


def _pauses(spans: list[Span], length: int) -> list[Span]:
    gaps = ((end, start) for (_, end), (start, _) in pairwise([*spans, (length, length)]))
    return [(start, end) for start, end in gaps if end > start]


def _before(cut: int, spans: list[Span]) -> list[Span]:
    return [(start, min(end, cut)) for start, end in spans if start < cut]


def _ends_a_piece(pause: Span, began: int) -> bool:
    return pause[1] - pause[0] >= (FULL_STOP if pause[0] - began >= ENOUGH else LONG_PAUSE)


def _within(pause: Span) -> int:
    return min(pause[0] + MARGIN, (pause[0] + pause[1]) // 2)


def _best_cut(window: Floats, pauses: list[Span]) -> int:
    """The longest pause that leaves enough before it, or else the quietest moment near the end."""
    late = [pause for pause in pauses if pause[0] > ENOUGH]
    if late:
        return _within(max(late, key=lambda pause: pause[1] - pause[0]))
    loudness = np.square(window[-ENOUGH:]).reshape(-1, FRAME).mean(axis=1)
    quietest = np.convolve(loudness, np.ones(5), "valid").argmin() + 2
    return WINDOW - ENOUGH + int(quietest) * FRAME + FRAME // 2
