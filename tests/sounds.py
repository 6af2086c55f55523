"""Recordings for tests, spoken by the bot's own voice."""

import io

import av
import numpy as np

from speech.audio import RATE, decode


def spoken(audio, text, pause=0.4):
    sentences = (decode(io.BytesIO(wav), 600) for wav in audio.synthesiser().say(text))
    return np.concatenate([p for pieces in sentences for p in (*pieces, silence(pause))])


def silence(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def noise(seconds):
    return np.random.default_rng(0).normal(0, 0.1, int(seconds * RATE)).astype(np.float32)


def music(seconds):
    time = np.arange(int(seconds * RATE)) / RATE
    notes = 220 * 2 ** (np.random.default_rng(0).integers(0, 24, 4 * seconds) / 12)
    phase = 2 * np.pi * np.cumsum(np.repeat(notes, RATE // 4)) / RATE
    chord = sum(np.sin(overtone * phase) / overtone for overtone in (1, 1.5, 2, 3, 4))
    return (0.1 * chord * np.exp(-4 * (time % 0.25))).astype(np.float32)


def pcm(samples):
    return (samples * 32000).astype("<i2").tobytes()


def recorded(samples, container="wav", codec="pcm_s16le", rate=RATE, layout="mono", **more):
    """With `live="1"`, a WebM file has no duration, like a browser's."""
    file, video = io.BytesIO(), more.pop("video", False)
    with av.open(file, "w", format=container, options=more) as out:
        pictures = out.add_stream("mpeg4", 1) if video else None
        sound = out.add_stream(codec, rate, layout=layout)
        if pictures:
            pictures.cctx.width = pictures.cctx.height = 16
            out.mux(pictures.encode(av.VideoFrame(16, 16, "yuv420p")) + pictures.encode(None))
        frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
        frame.sample_rate, frame.pts = RATE, 0
        out.mux(sound.encode(frame) + sound.encode(None))
    return file.getvalue()
