"""Kills, a full disk, a school's proxy, no network, and more work than the machine can carry."""

import ssl
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest
from programs import eventually, mock_server
from sounds import recorded, silence, spoken
from test_http import CAGES, PROFIT
from test_live import OPENING, Room, finish, of_type, saying, send, until

from bot.doors.http.certificate import own_certificate
from bot.pipeline.bench.kills import survive_kills
from models.batching import BATCH, Batcher, in_turn
from speech.recogniser import Recogniser


def test_every_answered_turn_outlives_a_kill(opponent, settings):
    figures = {figure.name: int(figure.value) for figure in survive_kills(settings, 1, kills=2)}
    assert figures["turns answered"] and figures["turns cut off, and sent again"]
    assert figures["answered turns lost or changed"] == figures["turns doubled"] == 0


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process's files")
def test_a_full_disk_is_named_and_the_debate_goes_on_after_it(spawn, settings):
    server = spawn().ready()
    debate, process = server.debate("THW ban zoos"), psutil.Process(server.process.pid)
    first = server.say(debate, CAGES).turn
    process.rlimit(psutil.RLIMIT_FSIZE, (0, psutil.RLIM_INFINITY))
    refused = server.api.post(f"{debate.path}/turns", json={"text": PROFIT}, headers=debate.headers)
    assert refused.status_code == 503 and "disk space" in refused.json()["detail"]
    unread = server.api.post("/api/readings", json={"motion": "THW ban horse racing"})
    assert unread.json()["pack"]  # its vectors cannot be cached, which loses nothing
    process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
    second = server.say(debate, PROFIT).turn
    assert server.turns(debate) == [first, second]


@pytest.fixture
def first_run(run, tmp_path):
    empty = {"REJOINDER_CACHE": str(tmp_path / "cache"), "HF_HUB_CACHE": str(tmp_path / "hub")}
    return lambda **variables: run("prep", "THW ban zoos", **empty, **variables)


def test_a_filtering_proxy_gets_one_line_and_the_systems_certificates_are_trusted(
    first_run, settings
):
    certificate, asked = own_certificate(settings), []
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate)
    with mock_server(lambda request: asked.append(request.send_error(403)), tls) as port:
        hub = {"HF_ENDPOINT": f"https://127.0.0.1:{port}", "SSL_CERT_FILE": str(certificate)}
        status, _, aside = first_run(**hub)
    assert asked and status == 1 and "proxy" in aside.splitlines()[-1]
    assert "MB are left to download" in aside and "Traceback" not in aside


def test_two_first_runs_at_once_repair_one_that_was_cut_off(opponent, tmp_path):
    (tmp_path / "encoder.partial").mkdir()
    (tmp_path / "encoder.partial" / "model.onnx").write_bytes(b"half a model")
    program = (
        "import sys, pathlib; from models import assembly; from models.encoder import Encoder;"
        "print(Encoder(assembly.load(assembly.ENCODER, pathlib.Path(sys.argv[1])))(['zoos'])[0, 0])"
    )
    with ThreadPoolExecutor(2) as threads:
        printed = threads.map(
            subprocess.check_output, [[sys.executable, "-c", program, tmp_path]] * 2
        )
    assert list(map(float, printed)) == pytest.approx(
        [opponent.listener.embed(["zoos"])[0, 0]] * 2, abs=1e-5
    )
    assert not (tmp_path / "encoder.partial").exists()


def test_after_the_first_run_nothing_tries_to_connect(environment, audio, tmp_path):
    audio.recogniser()
    (tmp_path / "speech.wav").write_bytes(recorded(spoken(audio, CAGES)))
    program = (
        "import os, sys; reaching = ('socket.connect', 'socket.getaddrinfo', 'socket.sendto');"
        "sys.addaudithook(lambda event, _: event in reaching and os._exit(9));"
        "from bot.doors.cli import main; main()"
    )
    command = ["reply", "THW move the market to the quay", "--side", "for", tmp_path / "speech.wav"]
    assert subprocess.check_output([sys.executable, "-c", program, *command], env=environment)


def test_a_speaker_past_the_machines_number_is_told_and_the_first_goes_on(listen, audio):
    address = listen(live_speakers=1)
    with Room(address).socket() as first:
        send(first, spoken(audio, CAGES, pause=1))
        until(first, saying("zoos"))
        with Room(address).socket() as second:
            (refusal,) = until(second, of_type("error"))
        assert refusal["status"] == 503 and "type your turn" in refusal["detail"]
        assert "enclosure" in finish(first)[-1]["transcript"]


def test_a_slow_machine_says_so_admits_nobody_else_and_drops_no_words(address, audio, monkeypatch):
    free, words = threading.Event(), Recogniser.words
    monkeypatch.setattr(Recogniser, "words", lambda *given: free.wait(60) and words(*given))
    with Room(address).socket() as first:
        send(first, np.concatenate([spoken(audio, OPENING), silence(8), spoken(audio, PROFIT)]))
        assert until(first, of_type("lag"))[-1]["seconds"] > 10
        with Room(address).socket() as second:
            assert until(second, of_type("error"))[-1]["status"] == 503
        free.set()
        heard = finish(first)[-1]["transcript"].split()
    assert len(heard) == pytest.approx(len(f"{OPENING} {PROFIT}".split()), abs=3)


def test_a_motion_changed_during_a_live_speech_is_the_one_that_is_answered(address, audio):
    room = Room(address)
    with room.socket() as socket:
        send(socket, np.append(spoken(audio, OPENING, pause=2), silence(3)))
        until(socket, saying(OPENING.split()[-1].strip(".")))
        send(socket, spoken(audio, PROFIT, pause=2))
        until(socket, saying("businesses"))
        room.http("PATCH", json={"motion": "THW ban homework"}).raise_for_status()
        turn = finish(socket)[-1]
    assert not any(
        "packs/zoos" in (item["key"] or "") for item in turn["points"] + turn["reply"]["parts"]
    )


def test_work_that_waits_together_is_batched_and_a_long_job_starves_nobody():
    batches, busy, free = [], threading.Event(), threading.Event()
    batcher = Batcher(lambda ids, mask: batches.append(ids[:, 0].tolist()) or ids)
    with ThreadPoolExecutor(5) as threads:
        threads.submit(in_turn, lambda: busy.set() or free.wait(60))
        busy.wait()
        long = threads.submit(batcher, [[0]] * 10 * BATCH)
        short = [threads.submit(batcher, [[number]]) for number in (1, 2, 3)]
        eventually(lambda: len(batcher._waiting) == BATCH + 3)
        free.set()
    assert [job.result()[0][0] for job in short] == [1, 2, 3] and len(long.result()) == 10 * BATCH
    assert len(batches) == 11 and {1, 2, 3} <= {*batches[0], *batches[1]}
