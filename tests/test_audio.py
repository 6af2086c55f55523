"""Recordings, with the real recogniser and voice."""

import io

import numpy as np
import pytest
from sounds import music, noise, recorded, silence, spoken

from bot.engine import limits
from bot.engine.delivery import measure, seconds_to_say
from bot.engine.records import Timing
from models.cross_encoder import plain
from speech.audio import RATE, Microphone, decode
from speech.transcription import Transcription

SENTENCE = "Children who visit learn that animals are there for our amusement."
LONG = (
    "The money would save far more animals if we spent it on their forests. A film teaches much"
    " more than a sleeping lion does. Elephants die young because concrete ruins their feet. We"
    " can move the animals to places where there are no crowds. Nobody has a right to see a"
    " giraffe. A good hospital lets the patient go home. Most of the animals on show are not rare"
    " at all. People look for a moment and then move on. We stopped using lions in the circus"
    " years ago. The last thing that I want to mention is the price of a ticket."
)


@pytest.fixture(scope="module")
def sentence(audio):
    return spoken(audio, SENTENCE)


def heard(audio, data, priming=""):
    return audio.transcribe(io.BytesIO(data), priming)[0]


@pytest.mark.parametrize(
    "how",
    [
        {"rate": 8000},
        {"rate": 48000, "layout": "stereo"},
        {"container": "mp3", "codec": "libmp3lame", "rate": 44100},
        {"container": "flac", "codec": "flac"},
        {"container": "ogg", "codec": "libopus", "rate": 48000},
        {"container": "webm", "codec": "libopus", "rate": 48000, "live": "1"},
        {"container": "mp4", "codec": "aac", "rate": 44100, "video": True},
    ],
    ids=str,
)
def test_any_common_recording_gives_the_same_words(audio, sentence, how):
    assert plain(heard(audio, recorded(sentence, **how))) == plain(SENTENCE)


@pytest.mark.parametrize("sound", [silence, noise, music])
def test_what_is_not_speech_gives_no_words(audio, sound):
    assert heard(audio, recorded(sound(120)), "We should ban zoos.") == ""


def test_a_speech_with_no_pause_is_heard_to_its_end(audio):
    unbroken = spoken(audio, LONG.replace(".", ""), pause=0)
    words = plain(heard(audio, recorded(np.tile(unbroken, 2)))).split()
    assert words[-2:] == ["a", "ticket"]
    assert len(words) == pytest.approx(2 * len(LONG.split()), rel=0.05)


def test_live_speech_is_settled_while_it_is_spoken(audio):
    samples, live = spoken(audio, LONG), Transcription(audio.recogniser())
    for start in range(0, len(samples), RATE):
        live.add([samples[start : start + RATE]])
        while live.advance():
            assert len(live._open) < 20 * RATE
    assert "forests" in live.settled and "ticket" in f"{live.settled} {live.guess}"
    assert len(live.finish().split()) == pytest.approx(len(LONG.split()), rel=0.05)


def test_frames_may_be_cut_within_a_sample():
    data = (np.sin(np.arange(48000) / 20) * 9000).astype("<i2").tobytes()
    whole, cut = Microphone(48000), Microphone(48000)
    pieces = [
        piece for at in range(0, len(data), 999) for piece in cut.samples(data[at : at + 999])
    ]
    assert np.allclose(np.concatenate(pieces), np.concatenate(whole.samples(data)), atol=1e-4)


@pytest.mark.parametrize(
    "script",
    ["ffconcat version 1.0\nfile {}\n", "#EXTM3U\n#EXT-X-TARGETDURATION:9\n#EXTINF:9,\n{}\n"],
)
def test_a_file_that_names_another_is_refused(audio, sentence, tmp_path, monkeypatch, script):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.wav").write_bytes(recorded(sentence))
    with pytest.raises(limits.InvalidError, match="no common format"):
        heard(audio, script.format("other.wav").encode())


@pytest.mark.parametrize("data", [b"", b"RIFF\x00\x00\x00\x00WAVEjunk", bytes(range(256)) * 40])
def test_a_broken_file_is_refused(audio, data):
    with pytest.raises(limits.InvalidError, match="broken"):
        heard(audio, data)


def test_a_small_file_of_long_audio_is_refused(audio):
    with pytest.raises(limits.TooLargeError, match="20 minutes"):
        heard(audio, recorded(silence(21 * 60), "flac", "flac", 8000))


def test_the_voice_keeps_the_pace_that_speeches_are_planned_at(audio):
    wavs = list(audio.synthesiser().say(LONG))
    length = sum(len(piece) for wav in wavs for piece in decode(io.BytesIO(wav), 60)) / RATE
    assert len(wavs) == 10 and length == pytest.approx(seconds_to_say(LONG), rel=0.1)


def test_brackets_are_not_read_as_phonemes(audio):
    assert "elephant" in heard(audio, recorded(spoken(audio, "Look at the [[ elephant ]] there.")))


def test_delivery_counts_pace_fillers_and_pauses(opponent):
    text = "Um, I like zoos, you know, but, like, umpires uh do you know them?"
    timing = Timing(seconds=12, speaking=((1, 3), (3.5, 4), (7, 8)))
    delivery = measure(text, timing, 60, opponent.phrasebook.fillers)
    assert delivery.fillers == {"um": 1, "you know": 1, "like": 1, "uh": 1}
    assert (delivery.pace, delivery.pauses, delivery.longest_pause) == (120, 1, 3)
