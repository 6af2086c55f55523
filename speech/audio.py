"""Recordings and live frames, as mono samples at the recogniser's rate."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO

import av
import numpy as np

from models.assembly import Floats

RATE = 16_000
# Formats that hold their own sound. A playlist or a script would have FFmpeg open what it names.
CONTAINERS = "aac,ac3,aiff,amr,asf,au,avi,caf,flac,flv,matroska,mov,mp3,mpeg,mpegts,ogg,w64,wav"


class UnreadableAudioError(ValueError):
    """Its message names the cause."""


class AudioTooLongError(ValueError):
    """Its message names the limit."""


def decode(recording: IO[bytes], most_seconds: int) -> list[Floats]:
    """The first sound track, in pieces. Decoding stops at the limit, whatever the file declares."""
    pieces, length = [], 0
    try:
        for piece in _pieces(recording):
            pieces.append(piece)
            length += len(piece)
            if length > (most_seconds + 1) * RATE:  # a codec pads the end a little
                break
    except (av.FFmpegError, ValueError) as error:
        raise UnreadableAudioError(
            "the audio is broken, has no sound track, or is in no common format;"
            " save it as WAV, MP3 or M4A"
        ) from error
    if length > (most_seconds + 1) * RATE:
        raise AudioTooLongError(f"the audio is over the limit of {most_seconds // 60} minutes")
    return pieces


def _pieces(recording: IO[bytes]) -> Iterator[Floats]:
    options = {"format_whitelist": CONTAINERS}
    with av.open(recording, "r", container_options=options) as container:
        if not container.streams.audio:
            raise ValueError("no sound track")
        yield from _resampled(_resampler(), chain(container.decode(audio=0), [None]))


def _resampler() -> av.AudioResampler:
    return av.AudioResampler("flt", "mono", RATE)


def _resampled(
    resampler: av.AudioResampler, frames: Iterable[av.AudioFrame | None]
) -> Iterator[Floats]:
    for frame in frames:
        yield from (
            np.asarray(out.to_ndarray()[0], np.float32) for out in resampler.resample(frame)
        )


class Microphone:
    """Takes 16-bit little-endian mono, cut anywhere, even within a sample."""

    def __init__(self, sample_rate: int) -> None:
        self._rate, self._resampler, self._odd = sample_rate, _resampler(), b""

    def samples(self, data: bytes) -> list[Floats]:
        data = self._odd + data
        whole = np.frombuffer(data, "<i2", len(data) // 2)
        self._odd = data[whole.nbytes :]
        if not whole.size:
            return []
        frame = av.AudioFrame.from_ndarray(whole[None], "s16", "mono")
        frame.sample_rate = self._rate
        return list(_resampled(self._resampler, [frame]))
