"""Spoken rounds against the real server, over a real socket."""

import io
import json
import wave
from contextlib import contextmanager

import httpx2
import pytest
from sounds import noise, pcm, recorded, spoken
from test_rounds import SPEECHES
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from speech.audio import RATE

OPENING, CLOSING = (" ".join(SPEECHES["for"][:2]), SPEECHES["for"][2])
LAST = "Demand from zoos means that baby elephants are taken from the wild and sold by dealers."


class Room:
    def __init__(self, address, **options):
        body = {"motion": "THW ban zoos", "side": "for", "seed": 1, **options}
        made = httpx2.post(f"http://{address}/api/debates", json=body, timeout=60).json()
        self.path, self.token = f"{address}/api/debates/{made['id']}", made["token"]

    def http(self, method, route="", **options):
        headers = {"Authorization": f"Bearer {self.token}"}
        url = f"http://{self.path}{route}"
        return httpx2.request(method, url, headers=headers, timeout=120, **options)

    @contextmanager
    def socket(self, **greeting):
        with connect(f"ws://{self.path}/speech", max_size=None, proxy=None) as socket:
            socket.send(json.dumps({"token": self.token, "sample_rate": RATE, **greeting}))
            yield socket


@pytest.fixture
def room(address):
    return lambda **options: Room(address, **options)


def send(socket, samples):
    data = pcm(samples)
    for start in range(0, len(data), 8000):
        socket.send(data[start : start + 8000])


def until(socket, wanted):
    """Messages up to the first that is wanted. A sound is a message of the type `sound`."""
    messages = []
    while not messages or not wanted(messages[-1]):
        data = socket.recv(90)
        messages.append(
            json.loads(data) if isinstance(data, str) else {"type": "sound", "wav": data}
        )
        assert messages[-1]["type"] != "error" or wanted(messages[-1]), messages[-1]
    return messages


def of_type(name):
    return lambda message: message["type"] == name


def saying(word):
    return lambda message: message["type"] == "transcript" and word in message["text"]


def finish(socket, how="end"):
    socket.send(json.dumps({"type": how}))
    return until(socket, of_type("turn"))


def length_of(messages):
    sounds = (wave.open(io.BytesIO(m["wav"])) for m in messages if m["type"] == "sound")  # noqa: SIM115
    return sum(sound.getnframes() / sound.getframerate() for sound in sounds)


def test_a_full_spoken_round(room, audio, settings):
    classroom = room(format="classroom", scale=0.25)
    with classroom.socket() as socket:
        send(socket, spoken(audio, OPENING))
        during = until(socket, saying("forests"))
        send(socket, spoken(audio, LAST))
        after = finish(socket)
    turn, parts = after[-1], [m for m in after if m["type"] == "part"]
    assert not any(m["type"] == "sound" or m.get("final") for m in during)
    assert [m["text"] for m in after if m.get("final")] == [turn["transcript"]]
    assert [{"type": "part", **part} for part in turn["reply"]["parts"]] == parts
    assert parts[0]["role"] == "rebuttal" and parts[0]["key"].startswith("packs/zoos/")
    assert turn["points"][parts[0]["answers"]]["key"] == parts[0]["key"]
    assert turn["points"][-1]["key"] == "packs/zoos/capture"
    assert turn["delivery"]["allowed"] == 45 and 130 < turn["delivery"]["pace"] < 220
    assert 35 < length_of(after) < 60

    with classroom.socket() as socket:
        send(socket, spoken(audio, CLOSING))
        send(socket, noise(25) / 20)
        messages = finish(socket)
    assert [m["name"] for m in messages if m["type"] == "signal"] == ["warning", "time"]
    assert "ends the round" in messages[-1]["reply"]["text"]
    debate = classroom.http("GET").json()
    assert (debate["round"]["floor"], len(debate["turns"])) == (4, 2)
    assert sum(f.stat().st_size for f in settings.home.rglob("*")) < len(pcm(noise(10)))


def test_the_last_sentence_is_answered_after_the_opening(room, audio):
    with room().socket() as socket:
        send(socket, spoken(audio, SPEECHES["for"][0], pause=1))
        until(socket, saying("businesses"))
        send(socket, spoken(audio, LAST, pause=0))
        turn = finish(socket)[-1]
    assert "packs/zoos/capture" in [part["key"] for part in turn["reply"]["parts"]]


def test_the_point_that_opens_the_reply_is_not_called_a_repetition(room, audio):
    with room().socket() as socket:
        send(socket, spoken(audio, LAST, pause=3))
        until(socket, saying("dealers"))
        send(socket, spoken(audio, "Thank you.", pause=3))
        until(socket, saying("you"))
        parts = finish(socket)[-1]["reply"]["parts"]
    assert parts[0]["role"] == "rebuttal" and "quoted" not in [part["source"] for part in parts]


def test_points_of_information_go_both_ways(room, audio):
    parliament = room(format="british-parliamentary", seat=1, scale=0.15)
    with parliament.socket() as socket:
        send(socket, spoken(audio, OPENING))
        assert 9 <= until(socket, of_type("offer"))[-1]["at"] < 54
        socket.send(json.dumps({"type": "accept"}))
        point = until(socket, of_type("sound"))[-2]
        turn = finish(socket)[-1]
    assert point["earlier"] in turn["transcript"] and turn["offers"][0]["taken"]
    assert point["text"] not in turn["reply"]["text"]
    with parliament.socket(point_at=30) as socket:
        send(socket, spoken(audio, "Would a film not teach children more than a zoo can?"))
        turn = finish(socket)[-1]
    assert turn["interjection"] and turn["reply"]["parts"][-1]["role"] == "rebuttal"


def test_the_bot_opens_aloud_when_it_is_called(room):
    with room(format="classroom", side="against", scale=0.25).socket() as socket:
        messages = finish(socket, "next")
    assert messages[-1]["floor"] == 1 and length_of(messages) > 35


def test_a_speech_that_is_cut_off_is_kept_and_continued(room, audio):
    zoos = room()
    with zoos.socket() as socket:
        send(socket, spoken(audio, CLOSING))
        until(socket, saying("amusement"))
    # The next socket may open before the server has finished with the last.
    with zoos.socket() as socket:
        until(socket, saying("lion"))
        assert "amusement" in zoos.http("GET").json()["unfinished"]
        send(socket, spoken(audio, LAST))
        transcript = finish(socket)[-1]["transcript"]
    assert transcript.index("amusement") < transcript.index("dealers")
    assert zoos.http("GET").json()["unfinished"] is None


def test_noise_is_no_turn(room):
    zoos = room()
    with zoos.socket() as socket:
        send(socket, noise(5))
        assert "I heard no speech" in finish(socket)[-1]["reply"]["text"]
    sent = zoos.http("POST", "/turns", files={"audio": recorded(noise(5))})
    assert "I heard no speech" in sent.json()["reply"]["text"]
    assert zoos.http("GET").json()["turns"] == []


@pytest.mark.parametrize(
    ("greeting", "frame", "status"),
    [
        ({"token": "wrong"}, None, 404),
        ({"sample_rate": 1}, None, 422),
        ({}, "{", 422),
        ({}, bytes(1_000_002), 413),
    ],
    ids=["token", "rate", "message", "frame"],
)
def test_a_socket_is_told_why_it_is_closed(room, greeting, frame, status):
    with room().socket(**greeting) as socket:
        if frame:
            socket.send(frame)
        assert until(socket, of_type("error"))[-1]["status"] == status
        with pytest.raises(ConnectionClosed):
            socket.recv(10)


def test_a_socket_needs_a_token_and_our_origin(room):
    url = f"ws://{room().path}/speech"
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(url, origin="https://example.com", proxy=None),
    ):
        pass
    with connect(url, proxy=None) as socket:
        assert "5 seconds" in json.loads(socket.recv(90))["detail"]


def test_a_recording_is_a_turn_whose_transcript_can_be_corrected(room, audio, address):
    zoos, files = room(), {"audio": ("speech.webm", recorded(spoken(audio, LAST)))}
    turn = zoos.http("POST", "/turns", files=files).json()
    alone = httpx2.post(f"http://{address}/api/transcripts", files=files, timeout=60).json()
    assert "dealers" in alone["text"] and turn["points"][0]["key"] == "packs/zoos/capture"

    cages, culls = (f"{half.rstrip('.')}." for half in SPEECHES["for"][0].split(". "))
    latest = zoos.http("PUT", "/turns/0", json={"text": cages}).json()
    assert "packs/zoos/confinement" in [part["key"] for part in latest["reply"]["parts"]]
    assert latest["delivery"]["seconds"] == turn["delivery"]["seconds"]

    zoos.http("POST", "/turns", json={"text": CLOSING})
    earlier = zoos.http("PUT", "/turns/0", json={"text": culls}).json()
    assert earlier["reply"]["text"] == latest["reply"]["text"]
    assert earlier["points"][0]["key"] == "packs/zoos/surplus"
    assert zoos.http("DELETE", "/turns/0").status_code == 422
    assert zoos.http("DELETE", "/turns/1").status_code == 204
    assert zoos.http("GET").json()["turns"] == [earlier]


def test_a_bad_upload_is_refused_with_its_cause(room):
    zoos = room()
    assert "broken" in zoos.http("POST", "/turns", files={"audio": b"not audio"}).json()["detail"]
    assert "`audio`" in zoos.http("POST", "/turns", files={"sound": b"x"}).json()["detail"]


def test_preparation_time_is_drawn_on(room):
    duel = room(format="lincoln-douglas")
    assert (
        duel.http("POST", "/preparation", json={"seconds": 90}).json()["round"]["preparation"]
        == 150
    )
    assert "150" in duel.http("POST", "/preparation", json={"seconds": 151}).json()["detail"]
