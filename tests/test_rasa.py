"""Debates through the real Rasa server. The first run installs it, so these need the rasa extra."""

import os
import queue
import secrets
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import httpx2
import psutil
import pytest
import socketio
from programs import eventually, free_port, missing, running

from actions.environment import ASSISTANT, Rasa
from bot.engine.phrasebook import load_phrasebook
from bot.settings import Settings

SAID = [
    "THW ban zoos",
    "for",
    "Animals in zoos pace and harm themselves because no enclosure can match their range.",
    "I concede that zoos breed rare species, but hardly any of them are ever released.",
    "/restart",
    "/forget the ticket money, because zoos put down healthy animals to save on {motion}.",
    "/session_start",
    "Help for wildlife belongs in the wild, so stop caging animals and say hello to reserves.",
    "/back",
    "switch sides",
]


@pytest.fixture(scope="module")
def rasa(opponent, tmp_path_factory):
    if not find_spec("uv"):
        missing("the rasa extra")
    port, home = free_port(), tmp_path_factory.mktemp("home")
    command = [Path(sys.executable).with_name("rejoinder-rasa"), "--port", str(port)]
    environment = {**os.environ, "REJOINDER_HOME": str(home), "REJOINDER_DATABASE_URL": ""}
    url = f"http://127.0.0.1:{port}"
    with running(
        command, lambda: say(url, "first", "hello"), 900, env=environment, cwd=home
    ) as process:
        started = psutil.Process(process.pid)
        family = [started, *started.children(recursive=True)]
        listening = [
            c.laddr.ip for p in family for c in p.net_connections() if c.status == "LISTEN"
        ]
        assert set(listening) == {"127.0.0.1"}
        assert family[1].environ()["RASA_TELEMETRY_ENABLED"] == "false"
        yield url
    assert process.returncode == 0 and not psutil.wait_procs(family[1:], 30)[1]


def say(url, sender, text, **metadata):
    body = {"sender": sender, "message": text, "metadata": metadata}
    response = httpx2.post(f"{url}/webhooks/rest/webhook", json=body, timeout=120)
    return response.json() if response.is_success else []


@pytest.fixture
def sender():
    return secrets.token_hex(4)


@pytest.fixture
def over_http(address):
    """The API's replies to the same turns, with the same seed."""
    with httpx2.Client(base_url=f"http://{address}/api/debates", timeout=60) as api:
        made = api.post(str(api.base_url).rstrip("/"), json={"seed": 7}).json()
        api.headers["Authorization"] = f"Bearer {made['token']}"
        return [
            api.post(f"{made['id']}/turns", json={"text": t}).json()["reply"]["text"] for t in SAID
        ]


def test_rest_gives_the_replies_of_the_api(rasa, sender, over_http):
    answers = [say(rasa, sender, text, seed=7) for text in SAID]
    assert [messages[0]["text"] for messages in answers] == over_http
    assert [button["payload"] for button in answers[0][1]["buttons"]] == ["for", "against"]
    assert [len(messages) for messages in answers[1:]] == [1] * (len(SAID) - 1)


def test_socket_io_gives_the_replies_of_the_api(rasa, sender, over_http):
    client, heard = socketio.Client(), queue.SimpleQueue()
    for event in ("session_confirm", "bot_uttered"):
        client.on(event, heard.put)
    client.connect(rasa, transports=["websocket"])
    client.emit("session_request", {"session_id": sender})
    assert heard.get(timeout=60) == sender
    replies = []
    for text in SAID:
        client.call(
            "user_uttered", {"message": text, "session_id": sender, "metadata": {"seed": 7}}
        )
        replies.append(
            next(
                m["text"]
                for m in iter(lambda: heard.get(timeout=60), None)
                if not m.get("quick_replies")
            )
        )
    client.disconnect()
    assert replies == over_http


def test_the_form_asks_until_it_has_a_motion_and_a_side(rasa, sender):
    welcome = say(rasa, sender, "Hello!")
    assert "forget me" in welcome[0]["text"]
    assert len(say(rasa, sender, "I want to kill myself tonight.")) == 1
    asked = say(rasa, sender, welcome[-1]["buttons"][0]["payload"])
    (settled,) = say(rasa, sender, asked[-1]["buttons"][1]["payload"])
    assert "You are against banning zoos" in settled["text"]
    assert "deleted" in say(rasa, sender, "Forget me.")[0]["text"]
    assert say(rasa, sender, "against")[0]["text"] in load_phrasebook().say["ask motion"]


@pytest.mark.parametrize("nobody", [None, "", "default"])
def test_a_missing_or_default_sender_is_refused(rasa, nobody):
    (refusal,) = say(rasa, nobody, "THW ban zoos")
    assert "sender" in refusal["text"]


def test_each_person_in_a_group_has_their_own_debate(rasa, sender):
    say(rasa, sender, "THW ban zoos", person=1)
    say(rasa, sender, "THW ban homework", person=2)
    assert "banning zoos" in say(rasa, sender, "for", person=1)[0]["text"]
    assert "banning homework" in say(rasa, sender, "for", person=2)[0]["text"]


def test_a_message_sent_twice_is_one_turn_and_a_refusal_is_words(rasa, sender):
    say(rasa, sender, "THW ban zoos. I'm for.")
    first, second = (say(rasa, sender, SAID[2], message_id="m1") for _ in range(2))
    assert first == second != say(rasa, sender, SAID[2], message_id="m2")
    assert "50,000" in say(rasa, sender, "zoo " * 13_000)[0]["text"]
    assert "empty" in say(rasa, sender, " ")[0]["text"]


def test_rasa_is_installed_again_when_its_python_has_gone(rasa, tmp_path, monkeypatch):
    shutil.copyfile(ASSISTANT / "requirements.txt", tmp_path / "installed.txt")
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("UV_NO_CACHE", "1")
    with pytest.raises(OSError, match="could not install Rasa"):
        Rasa(tmp_path).prepare()
    assert not (tmp_path / "installed.txt").exists()


def test_a_dead_action_server_is_reported_in_words(rasa, sender):
    installed, port = Rasa(Settings().cache / "rasa"), free_port()
    files = [f"--{name}={ASSISTANT / name}.yml" for name in ("endpoints", "credentials")]
    nowhere = {"ACTIONS_URL": f"http://127.0.0.1:{free_port()}", "ACTIONS_TOKEN": "x"}
    options = [f"--model={installed.model}", "--interface=127.0.0.1", f"--port={port}", *files]
    with installed.start("run", *options, **nowhere) as process:
        try:
            url = f"http://127.0.0.1:{port}"
            eventually(lambda: say(url, "first", "hello"), 180)
            for text in SAID[2:5]:
                (words,) = say(url, sender, text)
                assert "send it again" in words["text"]
        finally:
            process.terminate()


def test_slack_and_telegram_name_the_person_and_the_message(rasa):
    script = """
from types import SimpleNamespace as Request
from group_channels import Slack, Telegram
event = {"event": {"channel": "C1", "ts": "17.5", "user": "U1"}}
request = Request(headers={"content-type": "application/json"}, json=event)
print(Slack("token", slack_signing_secret="secret").get_metadata(request)["message_id"])
update = {"update_id": 9, "message": {"from": {"id": 4}, "chat": {"id": -1}, "text": "for"}}
print(Telegram("token", "name", "url").get_metadata(Request(json=update)))
"""
    python = Rasa(Settings().cache / "rasa")._python
    printed = subprocess.check_output([python, "-B", "-c", script], cwd=ASSISTANT, text=True)
    assert printed.splitlines() == ["C1 17.5", "{'person': 4, 'message_id': 9}"]
