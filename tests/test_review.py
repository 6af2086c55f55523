"""The flow sheet, the debrief, levels, classes and expiry, over HTTP."""

import base64
import csv
import io
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient
from test_http import CAGES, PROFIT, ZOOS, problem, start
from test_rounds import SPEECHES

from bot.doors.http.app import create_app
from bot.engine.records import Setup
from bot.store import debates
from bot.store.debates import NoSuchDebateError
from knowledge.library import load_themes

CROWDS = "Kids bang on the glass all day and frighten the apes."


@pytest.fixture
def api(sparring, settings):
    with TestClient(create_app(sparring, settings, "127.0.0.1"), "http://127.0.0.1") as client:
        yield client


@pytest.fixture
def owner(settings):
    return {"Authorization": f"Bearer {settings.key()}"}


def status_after(debate, answer):
    zoos = debate()
    key = next(part.key for part in zoos.say(CAGES).reply.parts if part.role == "argument")
    zoos.say(answer(zoos.opponent.chair.brief("THW ban zoos").lines[key].point))
    return next(row.status for row in zoos.opponent.report(zoos.flow).rows if row.key == key)


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        (lambda point: point.rebuttals[1].text, "answered"),
        (
            lambda point: "No, that almost never happens, so it cannot justify the cruelty.",
            "answered",
        ),
        (lambda point: f"I concede that {point.claim.lower()}", "conceded"),
        (lambda point: CROWDS, "dropped"),
    ],
)
def test_the_flow_shows_what_became_of_the_bots_point(debate, answer, status):
    assert status_after(debate, answer) == status


def test_a_rounds_flow_has_a_column_for_each_speech(debate, settings):
    round_ = debate(terms=settings.formats.terms("classroom", None, 0.5, None))
    for speech in SPEECHES["for"][:2]:
        round_.say(speech)
    report = round_.opponent.report(round_.flow)
    assert [column.name for column in report.columns] == [slot.name for slot in round_.flow.slots]
    assert [cell.column for cell in report.rows[0].cells][:2] == [0, 1]


def test_levels_change_how_much_is_answered(debate):
    speech = " ".join([CROWDS, PROFIT, SPEECHES["for"][1], SPEECHES["for"][3]])
    answers = [
        sum(part.role == "rebuttal" for part in debate(level=level).say(speech).reply.parts)
        for level in ("novice", "open", "expert")
    ]
    assert answers[0] < answers[1] < answers[2]


def test_a_users_words_stay_text_in_every_export(api):
    url, token = start(api)
    said = "=1+1 <b>zoos</b> are cruel | because [cages](x) drive the animals mad"
    api.post(f"{url}/turns", json={"text": said}, headers=token)
    markdown, table, page = (
        api.get(f"{url}/flow.{kind}", headers=token) for kind in ("md", "csv", "html")
    )
    assert r"\<b\>zoos\</b\> are cruel \| because \[cages\]" in markdown.text
    assert f"'{said}" in [row[-1] for row in csv.reader(io.StringIO(table.text))]
    assert "&lt;b&gt;zoos" in page.text and "<b>" not in page.text


def test_an_answer_can_be_claimed_only_in_the_users_later_words(api):
    url, token = start(api)
    for text in (CAGES, CROWDS):
        api.post(f"{url}/turns", json={"text": text}, headers=token)
    key = api.get(f"{url}/flow", headers=token).json()["debrief"][0]["key"]

    def claim(turn, quote):
        return api.post(
            f"{url}/answers", json={"key": key, "turn": turn, "quote": quote}, headers=token
        )

    assert "not in that turn" in problem(claim(1, "never said"), 422)
    assert "before that turn" in problem(claim(0, CAGES), 422)
    assert "dropped" not in [advice["kind"] for advice in claim(1, CROWDS).json()["debrief"]]


def test_only_the_owner_reads_flags_and_they_go_with_their_debate(api, owner):
    url, token = start(api)
    api.post(f"{url}/turns", json={"text": CAGES}, headers=token)
    api.post(f"{url}/flags", json={"turn": 0}, headers=token)
    problem(api.get("/api/flags", headers=token), 401)
    assert [flag["said"] for flag in api.get("/api/flags", headers=owner).json()] == [CAGES]
    api.delete(url, headers=token)
    assert api.get("/api/flags", headers=owner).json() == []


def test_a_portal_can_name_the_pack_for_its_own_wording(api):
    body = {**ZOOS, "motion": "THW keep the menageries open", "pack": "zoos", "side": "against"}
    url, token = start(api, body)
    turn = api.post(f"{url}/turns", json={"text": CAGES}, headers=token).json()
    assert turn["points"][0]["key"] == "packs/zoos/confinement"


def test_every_pack_has_one_theme(api):
    listed = [pack for packs in load_themes().values() for pack in packs]
    assert len(listed) == len(set(listed)) == 200
    assert "We should ban zoos" in api.get("/api/motions").json()["Animals"]


@pytest.fixture
def lesson(api, owner):
    pack = b"motion,side,point,rebuttal\nTHW ban zoos,for,Our zoo smells.,Then clean our zoo."
    file = {"name": "club.csv", "content": base64.b64encode(pack).decode()}
    made = api.post(
        "/api/classes", json={"motion": "THW ban zoos", "pack_file": file}, headers=owner
    ).json()
    return f"/api/classes/{made['id']}", {"Authorization": f"Bearer {made['token']}"}, made["code"]


def join(api, code, nickname):
    return api.post("/api/seats", json={"code": code, "nickname": nickname})


def test_a_code_gives_a_seat_and_no_more(api, lesson):
    url, coach, code = lesson
    problem(api.post("/api/classes", json={"motion": "THW ban zoos"}), 401)
    seat = join(api, code, "Otter").json()
    debate, pupil = f"/api/debates/{seat['id']}", {"Authorization": f"Bearer {seat['token']}"}
    assert seat["in_class"] and "a coach" in seat["reading"]["authors"].values()
    problem(api.get(url, headers=pupil), 404)
    problem(api.delete(url, headers=pupil), 404)
    problem(api.get(debate, headers=coach), 404)
    assert "coach" in problem(api.patch(debate, json={"side": "against"}, headers=pupil), 422)
    turn = api.post(f"{debate}/turns", json={"text": "switch sides"}, headers=pupil).json()
    assert "coach" in turn["reply"]["text"]
    assert "nickname" in problem(join(api, code, "Otter"), 422)
    outside = api.post("/api/debates", json=ZOOS).json()
    assert "a coach" not in outside["reading"]["authors"].values()


def test_pupils_who_join_at_once_are_split_evenly(api, lesson):
    with ThreadPoolExecutor(10) as pool:
        seats = list(pool.map(lambda n: join(api, lesson[2], f"pupil {n}").json(), range(10)))
    assert sorted(seat["side"] for seat in seats) == ["against"] * 5 + ["for"] * 5


def test_a_code_can_be_revoked_and_expires(api, lesson, monkeypatch):
    url, coach, code = lesson
    api.delete(f"{url}/code", headers=coach)
    problem(join(api, code, "Otter"), 404)
    code = api.post(f"{url}/code", headers=coach).json()["code"]
    assert join(api, code, "Otter").status_code == 201
    later = time.time() + 4 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    problem(join(api, code, "Heron"), 404)


def test_closing_a_class_leaves_pupils_their_debates(api, lesson, settings):
    url, coach, code = lesson
    seat = join(api, code, "Otterly").json()
    assert api.delete(url, headers=coach).status_code == 204
    problem(api.get(url, headers=coach), 404)
    pupil = {"Authorization": f"Bearer {seat['token']}"}
    assert api.get(f"/api/debates/{seat['id']}", headers=pupil).status_code == 200
    assert b"Otterly" not in (settings.home / "debates.sqlite").read_bytes()


def test_only_debates_on_a_shared_server_expire_and_are_capped(store, settings, monkeypatch):
    shared = debates.open_store(settings.model_copy(update={"most_debates": 1}), shared=True)
    owners, visitors = store.create(0, Setup()), shared.create(0, Setup())
    assert store.expires(owners) is None and shared.expires(visitors)
    with pytest.raises(debates.FullStoreError):
        shared.create(0, Setup())
    later = time.time() + 31 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    shared.purge()
    assert shared.events(owners) == [Setup()]
    with pytest.raises(NoSuchDebateError):
        shared.origin(visitors)
