"""The installed command, in a process of its own."""

import json
import re
import socket
import subprocess
import sys

import pytest
from sounds import recorded, spoken

CAGES = "Animals in zoos pace and harm themselves because no enclosure can match their range."
PROFIT = "Zoos put down healthy animals when they run out of room, because they are businesses."


def test_reply_reads_a_windows_file_as_it_reads_a_pipe(run, tmp_path):
    (tmp_path / "речь.txt").write_bytes(f"\ufeff{CAGES}\r\n\r\n{PROFIT}\r\n".encode())
    asked = ("reply", "THW ban zoos", "--side", "for", "--json")
    status, from_file, said_back = run(*asked, "речь.txt")
    _, from_pipe, _ = run(*asked, sent=f"{CAGES} {PROFIT}".encode())
    assert status == 0 and "You are for banning zoos" in said_back
    assert json.loads(from_file)["reply"] == json.loads(from_pipe)["reply"]
    assert [point["quote"] for point in json.loads(from_file)["points"]] == [CAGES, PROFIT]


def test_chat_shows_sources_survives_a_bad_line_and_resumes(run):
    sent = b"\n".join([b"\x00\x01\x81", f"\x1b{CAGES}".encode(), b""])
    status, shown, aside = run("chat", "THW ban zoos", "--side", "for", "--seed", "0", sent=sent)
    assert status == 2 and "UTF-8" in aside
    assert "[rebuttal, written]" in shown and "[argument, gpt2]" in shown and "\x1b" not in shown
    code = re.search(r"--resume (\S+)", aside)[1]
    status, resumed, _ = run("chat", "--resume", code, "--json", sent=CAGES.encode())
    recall = json.loads(resumed)["reply"]["parts"][1]["text"]
    assert status == 0 and re.search(r'"(.+)"', recall)[1] in shown


def test_reply_hears_a_recording_whatever_its_name(run, audio, tmp_path):
    (tmp_path / "speech").write_bytes(recorded(spoken(audio, CAGES), "mp3", "libmp3lame"))
    status, shown, aside = run("reply", "THW ban zoos", "--side", "for", "speech")
    assert status == 0 and "[rebuttal, written]" in shown and "words a minute" in aside


def test_chat_plays_a_round_with_a_point_of_information(run):
    sent = f"{CAGES}\npoint at 0:30: What about sanctuaries?\n".encode()
    round_ = ("--format", "british-parliamentary", "--seat", "2", "--scale", "0.2", "--seed", "0")
    status, shown, _ = run("chat", "THW ban zoos", "--side", "for", *round_, sent=sent)
    assert status == 0 and "[note, for]" in shown and "ends the round" in shown
    assert shown.splitlines()[-1].startswith("[rebuttal")


def test_prep_gives_both_cases(run):
    status, shown, _ = run("prep", "THR the rise of remote work", "--json")
    sheet = json.loads(shown)
    assert status == 0 and sheet["reading"]["topic_side"] == "against"
    assert all(
        len(case) >= 4 and all(p["rebuttals"] for p in case) for case in sheet["cases"].values()
    )
    assert "[SUBJECT]" not in shown and "[TOPIC]" not in shown
    assert sheet["cases"]["for"][0]["claim"] in run("prep", "THR the rise of remote work")[1]


@pytest.mark.parametrize(
    ("arguments", "sent", "cause"),
    [
        (["reply", "THW ban zoos"], b"", "--side"),
        (["reply", "THW ban zoos", "--side", "both"], b"", "both"),
        (["reply", "THW ban zoos", "--side", "for", "gone.txt"], b"", "gone.txt"),
        (["reply", "THW ban zoos", "--side", "for"], b"\n", "empty"),
        (["reply", "THW ban zoos", "--side", "for"], b"RIFF\x00\x00\x81\x00", "UTF-8"),
        (["reply", "THW ban zoos", "--side", "for"], b"word " * 50_000, "50,000"),
        (["prep", "zoos " * 201], b"", "1,000"),
        (["chat", "--resume", "no-such"], b"", "no debate"),
        (["spar"], b"", "spar"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_one_line_and_status_2(run, arguments, sent, cause):
    status, shown, aside = run(*arguments, sent=sent)
    assert (status, shown, aside.count("\n")) == (2, "", 1)
    assert cause in aside


def test_a_busy_port_gets_its_remedy(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, aside = run("serve", "--port", str(taken.getsockname()[1]))
    assert (status, aside.count("\n")) == (2, 1) and "--port" in aside


def test_a_first_run_with_no_network_says_what_to_do(run, tmp_path):
    empty = {"REJOINDER_CACHE": str(tmp_path / "cache"), "HF_HUB_CACHE": str(tmp_path / "hub")}
    status, _, aside = run("prep", "THW ban zoos", HF_HUB_OFFLINE="1", **empty)
    assert status == 1 and "check the network" in aside.splitlines()[-1]


def test_a_later_run_needs_neither_the_hub_nor_torch(environment, tmp_path):
    program = (
        "import sys; from bot.build import build_opponent; from bot.settings import Settings;"
        "build_opponent(Settings()); print({'torch', 'huggingface_hub'} & set(sys.modules))"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", program], env=environment).strip()
        == b"set()"
    )
