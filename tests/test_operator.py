"""Running Rejoinder for others: metrics, logs, HTTPS, shutdown, deletion and the doctor."""

import logging
import ssl
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from programs import eventually, free_port
from prometheus_client.parser import text_string_to_metric_families
from test_http import CAGES, serve  # noqa: F401

from bot.doors.console import Discreet
from bot.engine.records import Setup
from bot.store.debates import NoSuchDebateError
from knowledge.terms import Side


def metrics_of(server, settings):
    text = server.api.get("/metrics", headers={"Authorization": f"Bearer {settings.key()}"}).text
    return text, [s for family in text_string_to_metric_families(text) for s in family.samples]


def test_a_server_is_measured_says_nothing_private_and_finishes_its_turns(spawn, settings, store):
    server = spawn(REJOINDER_WRITER_URL=f"http://127.0.0.1:{free_port()}").ready()
    debate = server.debate("THW ban zoos")
    server.say(debate, CAGES)
    server.api.post(f"{debate.path}/turns", json={"text": [CAGES]}, headers=debate.headers)
    assert server.api.get("/metrics", headers=debate.headers).status_code == 401
    text, samples = metrics_of(server, settings)
    timed = {
        s.labels["stage"] for s in samples if s.name == "rejoinder_stage_seconds_sum" and s.value
    }
    assert timed >= {"read", "hear", "listen", "plan", "write", "check", "store", "turn"}
    counted = [s.labels for s in samples if s.name == "rejoinder_request_seconds_count"]
    assert {"route": "take_turn", "status": "422"} in counted

    speech = " ".join(f"In zoo number {number}, {CAGES}" for number in range(150))
    with ThreadPoolExecutor(1) as threads:
        answer = threads.submit(server.say, debate, speech)
        eventually(lambda: "\nrejoinder_jobs 1" in metrics_of(server, settings)[0])
        assert server.stop() == 0
        assert answer.result().turn.points
    private = ("enclosure", "zoos", debate.token, debate.path.split("/")[-1])
    assert "outside writer" in "".join(server.log)
    assert not [word for word in private if word in text + "".join(server.log)]


def test_a_logged_fault_has_its_place_and_not_its_words():
    secret = "what a pupil said"
    with pytest.raises(KeyError) as raised:
        {}[secret]
    record = logging.makeLogRecord({"msg": "A turn failed.", "exc_info": raised._excinfo})
    logged = Discreet().format(record)
    assert "KeyError" in logged and "test_operator.py" in logged and secret not in logged


def test_https_needs_one_option_and_keeps_its_certificate(spawn, settings, run, tmp_path):
    from bot.doors.http.certificate import own_certificate

    server, file = spawn("--https").ready(), settings.home / "https.pem"
    made, trusted = file.read_bytes(), ssl.create_default_context(cafile=file)
    assert server.address.startswith("https://")
    assert httpx2.get(f"{server.address}/health", verify=trusted).is_success
    assert own_certificate(settings).read_bytes() == made and file.stat().st_mode & 0o077 == 0
    (tmp_path / "half.pem").write_bytes(made.split(b"-----BEGIN PRIVATE")[0])
    status, _, aside = run("serve", "--certificate", "half.pem")
    assert status == 2 and "private key" in aside


def test_one_subscribers_addresses_share_a_rate(serve):  # noqa: F811
    api = serve(client="2001:db8::1", requests_per_minute=1)
    statuses = []
    for client in ("2001:db8::1", "2001:db8::2", "2001:db8:1::1"):
        api._transport.client = (client, 1)
        statuses.append(api.get("/api/formats").status_code)
    assert statuses == [200, 429, 200]


def test_the_owner_deletes_one_debate_or_all_old_ones(run, store):
    first, second = (store.create(0, Setup(side=Side.FOR)) for _ in range(2))
    assert run("forget", first.id)[:2] == (0, "Deleted: 1\n")
    with pytest.raises(NoSuchDebateError):
        store.origin(first)
    assert run("forget", first.id)[0] == run("forget")[0] == 2
    assert run("forget", "--older-than", "1")[1] == "Deleted: 0\n" and store.origin(second)
    assert run("forget", "--older-than", "0")[1] == "Deleted: 1\n"


def test_after_fetch_the_doctor_finds_nothing_missing(run, settings):
    assert run("fetch")[:2] == (0, f"{settings.cache}\n")
    status, printed, _ = run("doctor", HF_HUB_OFFLINE="1")
    assert status == 0 and "answered a turn" in printed and "voice models are ready" in printed


def test_the_doctor_gives_each_fault_its_remedy_and_downloads_nothing(run, tmp_path):
    (tmp_path / "file").touch()
    status, printed, _ = run(
        "doctor",
        REJOINDER_HOME=str(tmp_path / "file" / "home"),
        REJOINDER_CACHE=str(tmp_path / "empty"),
        REJOINDER_DATABASE_URL=f"postgresql://me:hunter2@127.0.0.1:{free_port()}/debates",
        REJOINDER_WRITER_URL=f"http://127.0.0.1:{free_port()}/v1",
    )
    remedies = ("set REJOINDER_HOME", "REJOINDER_DATABASE_URL", "rejoinder fetch", "_WRITER_URL")
    assert status == 1 and all(remedy in printed for remedy in remedies)
    assert "hunter2" not in printed and not list((tmp_path / "empty").iterdir())
