"""Two replicas on a real PostgreSQL, alone and behind a real nginx."""

import json
import os
import shutil
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2
import pytest
import sqlalchemy as sql
from conftest import Conversation
from programs import eventually, free_port, program, running
from sounds import pcm, spoken
from test_rounds import SPEECHES
from websockets.sync.client import connect

from bot.doors.http.certificate import own_certificate
from bot.pipeline.bench.server import Debate

RECIPE = Path(__file__).parent.parent / "deploy" / "nginx.conf"
TURNS = [*SPEECHES["for"][:3], "Kids bang on the glass all day and frighten the apes."]
KEY = "one key for every replica"


@pytest.fixture
def postgres():
    """Its URL. PostgreSQL refuses to run as root."""
    tools, port = Path(program("initdb")).resolve().parent, free_port()
    user = "nobody" if os.geteuid() == 0 else None
    with TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        quiet = {"user": user, "cwd": folder, "stdout": subprocess.DEVNULL}
        made = [tools / "initdb", "-U", "debates", "-A", "trust", "-E", "UTF8", "--no-sync", "data"]
        subprocess.run(made, check=True, **quiet)
        ready = [tools / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(port), "-U", "debates"]
        command = [tools / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        with running(command, lambda: subprocess.call(ready) == 0, **quiet) as process:
            yield f"postgresql://debates@127.0.0.1:{port}/postgres"
            process.send_signal(2)  # a fast shutdown, which waits for no client


@pytest.fixture
def replicas(postgres, spawn, tmp_path):
    """They start at the same moment, on an empty database, and share no folder."""

    def started(**variables):
        shared = {"REJOINDER_DATABASE_URL": postgres, "REJOINDER_OWNER_KEY": KEY, **variables}
        both = [spawn(REJOINDER_HOME=str(tmp_path / name), **shared) for name in "ab"]
        return [server.ready() for server in both]

    return started


def test_replicas_share_a_debate_and_one_may_die_in_mid_turn(
    replicas, postgres, opponent, tmp_path
):
    first, second = both = replicas()
    debate, alone = first.debate("THW ban zoos"), Conversation(opponent)
    given = [both[number % 2].say(debate, text).turn for number, text in enumerate(TURNS)]
    assert [turn.reply for turn in given] == [alone.say(text).reply for text in TURNS]

    texts = [
        f"Zoos keep {kind} in tiny cages, which is cruel."
        for kind in ("bears", "lions", "apes", "seals")
    ]
    with ThreadPoolExecutor(8) as threads:
        sent = [(server, text) for text in texts for server in both]
        answers = list(threads.map(lambda to: to[0].say(debate, to[1], to[1]).turn, sent))
    assert answers[::2] == answers[1::2]
    assert sorted(turn.transcript for turn in second.turns(debate)[4:]) == sorted(texts)

    database, held = (
        sql.create_engine(postgres),
        sql.text("select count(*) from pg_locks where locktype = 'advisory'"),
    )
    speech = " ".join(f"In case {number}, {SPEECHES['for'][number % 3]}" for number in range(60))
    with ThreadPoolExecutor(1) as threads, database.connect() as connection:
        cut_off = threads.submit(first.say, debate, speech, "long")
        eventually(lambda: connection.scalar(held))
        first.process.kill()
        assert isinstance(cut_off.exception(), httpx2.TransportError)
        assert len(second.turns(debate)) == 8
        again = second.say(debate, speech, "long").turn
        assert second.turns(debate)[:4] == given and second.turns(debate)[8:] == [again]

        others = (
            "select pg_terminate_backend(pid) from pg_stat_activity"
            " where pid <> pg_backend_pid() and usename = 'debates'"
        )
        connection.execute(sql.text(others))  # as a restart of the database would
    database.dispose()
    assert second.say(debate, TURNS[0]).turn.points
    assert second.api.get("/api/debates/a%00b", headers=debate.headers).status_code == 404
    assert second.api.delete(debate.path, headers=debate.headers).status_code == 204
    assert not [file for name in "ab" for file in (tmp_path / name).glob("*")]


@pytest.fixture
def nginx(settings, tmp_path):
    """Starts the recipe, with only its marked lines changed. Gives a client, and whom to trust."""
    with ExitStack() as stack:

        def started(servers):
            port, certificate = free_port(), shutil.copy(own_certificate(settings), tmp_path)
            site = RECIPE.read_text().replace("listen 443", f"listen 127.0.0.1:{port}")
            site = site.replace("/etc/rejoinder/https.pem", certificate)
            for number, server in enumerate(servers, 1):
                site = site.replace(f"127.0.0.1:800{number};", f"{server.address.split('/')[-1]};")
            kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
            folders = "".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
            http = f"http {{ access_log off; {folders} {site} }}"
            user = "user root;" if os.geteuid() == 0 else ""  # the default may not exist
            whole = f"{user} daemon off; pid {tmp_path}/pid; events {{}} {http}"
            (tmp_path / "nginx.conf").write_text(whole)
            trusted = ssl.create_default_context(cafile=certificate)
            api = httpx2.Client(base_url=f"https://127.0.0.1:{port}", verify=trusted, timeout=120)
            command = [program("nginx"), "-e", "stderr", "-c", tmp_path / "nginx.conf"]
            stack.enter_context(running(command, lambda: api.get("/health").is_success))
            return api, trusted

        yield started


def test_the_recipe_serves_a_portal(replicas, nginx, audio):
    both = replicas(REJOINDER_ALLOWED_HOSTS="debate.example", REJOINDER_REQUESTS_PER_MINUTE="40")
    api, trusted = nginx(both)
    portal = {"Host": "debate.example", "Origin": "https://debate.example"}
    made = api.post(
        "/api/debates", json={"motion": "THW ban zoos", "side": "for"}, headers=portal
    ).json()
    debate = Debate(f"/api/debates/{made['id']}", made["token"])
    assert made["expires"] and api.get("/", headers={"Host": "other.example"}).status_code == 400
    with api.sse(
        f"{debate.path}/turns", method="POST", json={"text": TURNS[0]}, headers=debate.headers
    ) as events:
        assert [event.event for event in events][-2:] == ["part", "turn"]
    upload = api.post(
        f"{debate.path}/turns", files={"audio": bytes(3_000_000)}, headers=debate.headers
    )
    assert upload.status_code == 422  # the server's refusal, and not nginx's 413

    with connect(
        f"wss://{api.base_url.netloc.decode()}{debate.path}/speech",
        ssl=trusted,
        max_size=None,
        proxy=None,
    ) as socket:
        socket.send(json.dumps({"token": debate.token, "sample_rate": 16000}))
        socket.send(pcm(spoken(audio, TURNS[3])))
        socket.send(json.dumps({"type": "end"}))
        assert "glass" in json.loads(list(socket)[-1])["transcript"]

    both[0].process.kill()
    assert {
        len(api.get(debate.path, headers=debate.headers).json()["turns"]) for _ in range(3)
    } == {2}
    assert api.get("/metrics", headers={"Authorization": f"Bearer {KEY}"}).is_success

    claimed = [
        api.get("/api/formats", headers={"X-Forwarded-For": f"203.0.113.{n}"}) for n in range(45)
    ]
    assert claimed[-1].status_code == 429 and claimed[-1].headers["Retry-After"]
    assert both[1].api.get("/api/formats", headers={"X-Forwarded-For": "203.0.113.7"}).is_success
