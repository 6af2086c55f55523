import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from bot.doors.http.app import create_app
from bot.engine import limits

CAGES = "Animals in zoos pace and harm themselves because no enclosure can match their range."
PROFIT = "Zoos put down healthy animals when they run out of room, because they are businesses."
ZOOS = {"motion": "THW ban zoos", "side": "for", "seed": 1}


@pytest.fixture
def serve(sparring, settings):
    def served(host="127.0.0.1", client="127.0.0.1", places=48, **changes):
        app = create_app(sparring, settings.model_copy(update=changes), host, places)
        return TestClient(app, "http://127.0.0.1:8000", client=(client, 1))

    return served


@pytest.fixture
def api(serve):
    with serve() as client:
        yield client


def start(api, body=ZOOS):
    response = api.post("/api/debates", json=body)
    assert response.status_code == 201
    made = response.json()
    return f"/api/debates/{made['id']}", {"Authorization": f"Bearer {made['token']}"}


def problem(response, status):
    assert response.status_code == status
    assert response.headers["content-type"] == "application/problem+json"
    assert response.json()["status"] == status
    return response.json()["detail"]


def events_of(response):
    blocks = [block.split("\n") for block in response.text.strip().split("\n\n")]
    return [
        (name.removeprefix("event: "), json.loads(data.removeprefix("data: ")))
        for name, data in blocks
    ]


def test_a_debate_is_held_read_and_deleted(api):
    url, token = start(api)
    turn = api.post(f"{url}/turns", json={"text": CAGES}, headers=token).json()
    assert turn["points"][0]["quote"] == CAGES
    assert turn["reply"]["text"] == " ".join(part["text"] for part in turn["reply"]["parts"])
    debate = api.get(url, headers=token).json()
    assert (debate["side"], debate["reading"]["topic"], debate["turns"]) == ("for", "zoos", [turn])
    assert api.delete(url, headers=token).status_code == 204
    problem(api.get(url, headers=token), 404)


def test_a_stream_gives_each_part_and_then_the_same_turn(api):
    url, token = start(api)
    plain = api.post(f"{url}/turns", json={"text": CAGES}, headers=token).json()
    url, token = start(api)
    streaming = {**token, "Accept": "text/event-stream"}
    response = api.post(f"{url}/turns", json={"text": CAGES}, headers=streaming)
    assert response.headers["content-type"].startswith("text/event-stream")
    assert events_of(response) == [*(("part", p) for p in plain["reply"]["parts"]), ("turn", plain)]
    assert "empty" in problem(api.post(f"{url}/turns", json={"text": " "}, headers=streaming), 422)


def test_the_reading_is_null_until_a_turn_gives_the_motion(api):
    url, token = start(api, {})
    assert api.get(url, headers=token).json()["reading"] is None
    api.post(f"{url}/turns", json={"text": "let's do zoos, I'm against them"}, headers=token)
    debate = api.get(url, headers=token).json()
    assert debate["reading"]["topic"] == "zoos"
    assert debate["side"] != debate["reading"]["topic_side"]


def test_a_correction_keeps_what_was_said(api):
    url, token = start(api)
    turn = api.post(f"{url}/turns", json={"text": CAGES}, headers=token).json()
    debate = api.patch(url, json={"side": "against"}, headers=token).json()
    assert (debate["side"], debate["reading"]["topic"], debate["turns"]) == (
        "against",
        "zoos",
        [turn],
    )


def test_a_wrong_token_looks_like_no_debate(api):
    url, token = start(api)
    _, other = start(api)
    missing = problem(api.get("/api/debates/none", headers=token), 404)
    for headers in (other, {}):
        assert problem(api.get(url, headers=headers), 404) == missing
        assert problem(api.delete(url, headers=headers), 404) == missing
        assert (
            problem(api.post(f"{url}/turns", json={"text": CAGES}, headers=headers), 404) == missing
        )


def test_turns_sent_at_once_are_neither_lost_nor_doubled(api):
    url, token = start(api)

    def send(key, text):
        return api.post(
            f"{url}/turns", json={"text": text}, headers={**token, "Idempotency-Key": key}
        )

    with ThreadPoolExecutor(4) as threads:
        answers = [r.json() for r in threads.map(send, "abab", [CAGES, PROFIT] * 2)]
    assert answers[:2] == answers[2:]
    stored = api.get(url, headers=token).json()["turns"]
    assert sorted(turn["transcript"] for turn in stored) == [CAGES, PROFIT]
    assert "other text" in problem(send("a", PROFIT), 422)


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("debates", {"motion": "x" * 1001}, "1,000"),
        ("debates", {"motion": "THW ban zoos", "info": "x" * 10_001}, "10,000"),
        ("debates", {"side": "maybe"}, "side"),
        ("debates", {"seed": 2**70}, "seed"),
        ("readings", {"motion": "?!"}, "no words"),
        ("readings", {"motion": "ban \ud800"}, "motion"),
        ("stances", {"motion": "THW ban zoos", "texts": ["a"] * 201}, "200"),
        ("mentions", {"motion": "THW ban zoos", "text": "a", "claims": ["a"] * 201}, "200"),
        ("arguments", {"motion": "THW ban zoos", "side": "for", "count": 17}, "16"),
    ],
)
def test_a_request_past_a_limit_is_told_which(api, route, body, cause):
    headers = {"Content-Type": "application/json"}
    assert cause in problem(
        api.post(f"/api/{route}", content=json.dumps(body), headers=headers), 422
    )


def test_a_refused_turn_leaves_the_debate_usable(api, monkeypatch):
    url, token = start(api)
    as_json = {**token, "Content-Type": "application/json"}
    turns = f"{url}/turns"
    assert "50,000" in problem(api.post(turns, json={"text": "a" * 50_001}, headers=token), 422)
    assert "50,000" in problem(api.post(turns, json={"text": "a" * 2_000_000}, headers=token), 413)
    assert "50,000" in problem(
        api.post(turns, content=iter([b" " * 600_000] * 2), headers=as_json), 413
    )
    assert "JSON" in problem(api.post(turns, content="{", headers=as_json), 422)
    assert "JSON" in problem(api.post(turns, content=b"RIFF\xff", headers=token), 415)
    assert api.post(turns, json={"text": CAGES}, headers=token).status_code == 200
    monkeypatch.setattr(limits, "TURNS", 1)
    problem(api.post(turns, json={"text": PROFIT}, headers=token), 409)
    assert len(api.get(url, headers=token).json()["turns"]) == 1


def test_a_full_queue_says_when_to_come_back(serve):
    api = serve(places=1)
    with ThreadPoolExecutor(6) as threads:
        body = {"motion": "THW ban zoos", "texts": [CAGES] * 200}
        answers = list(threads.map(lambda _: api.post("/api/stances", json=body), range(6)))
    assert {answer.status_code for answer in answers} == {200, 503}
    assert all("Retry-After" in answer.headers for answer in answers if answer.status_code == 503)


def test_only_remote_clients_are_held_to_a_rate(serve):
    local, remote = (
        serve("0.0.0.0", client, requests_per_minute=2) for client in ("::1", "192.0.2.7")
    )
    assert [local.get("/health").status_code for _ in range(3)] == [200, 200, 200]
    assert [remote.get("/health").status_code for _ in range(3)] == [200, 200, 429]
    assert 1 <= int(remote.get("/health").headers["Retry-After"]) <= 60


@pytest.mark.parametrize(
    ("listens", "headers", "status"),
    [
        ("127.0.0.1", {"Host": "localhost:8000"}, 200),
        ("127.0.0.1", {"Host": "[::1]:8000"}, 200),
        ("127.0.0.1", {"Host": "rebound.example:8000"}, 400),
        ("127.0.0.1", {"Host": "192.0.2.1:8000"}, 400),
        ("127.0.0.1", {"Host": "["}, 400),
        ("0.0.0.0", {"Host": "192.0.2.1:8000"}, 200),
        ("0.0.0.0", {"Host": "rebound.example"}, 400),
        ("127.0.0.1", {"Origin": "http://127.0.0.1:8000"}, 200),
        ("127.0.0.1", {"Origin": "http://127.0.0.1:9000"}, 403),
        ("127.0.0.1", {"Origin": "https://elsewhere.example"}, 403),
        ("127.0.0.1", {"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(serve, listens, headers, status):
    assert serve(listens).get("/health", headers=headers).status_code == status


def test_a_listed_portal_may_call_from_a_browser(serve):
    portal = "https://portal.example"
    api = serve(allowed_origins=(portal,))
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization",
    }
    assert api.options("/api/debates", headers={"Origin": portal, **asking}).status_code == 200
    response = api.post("/api/debates", json={}, headers={"Origin": portal})
    assert (response.status_code, response.headers["access-control-allow-origin"]) == (201, portal)


@pytest.mark.parametrize("reach", [{"host": "0.0.0.0"}, {"allowed_hosts": ("debate.example",)}])
def test_stages_need_the_owners_key_where_others_can_reach_them(serve, settings, reach):
    api, body = serve(**reach), {"motion": "THW ban zoos", "texts": [CAGES]}
    assert api.post("/api/readings", json=body).status_code == 200
    for route in ("stances", "mentions", "arguments"):
        problem(api.post(f"/api/{route}", json=body, headers={"Authorization": "Bearer no"}), 401)
    owner = {"Authorization": f"Bearer {settings.key()}"}
    assert api.post("/api/stances", json=body, headers=owner).status_code == 200


def test_the_docs_page_names_no_outside_address(api):
    page = api.get("/docs")
    assert page.status_code == 200 and "://" not in page.text
    assert "/api/debates/{id}/turns" in api.get("/openapi.json").json()["paths"]


def test_a_reading_ranks_every_principle(api):
    reading = api.post("/api/readings", json={"motion": "THW lift the ban on fracking"}).json()
    assert (reading["topic"], reading["topic_side"], reading["kind"]) == (
        "fracking",
        "for",
        "policy",
    )
    scores = [principle["score"] for principle in reading["principles"]]
    assert len(scores) >= 80 and scores == sorted(scores, reverse=True)


def test_mentions_keep_their_order_and_quote_the_text(api):
    claims = ["Zoos teach children about nature", "Captive animals suffer from lack of space"]
    body = {"motion": "THW ban zoos", "text": f"Good evening. {CAGES}", "claims": claims}
    absent, made = api.post("/api/mentions", json=body).json()["mentions"]
    assert [absent["claim"], made["claim"]] == claims
    assert absent["score"] < 0.5 < made["score"] and made["quote"] == CAGES


def test_stances_tell_the_sides_apart_and_both_from_small_talk(api):
    texts = [CAGES, "Zoos save rare species from extinction.", "Nice weather today, isn't it?", ""]
    found = api.post("/api/stances", json={"motion": "THW ban zoos", "texts": texts}).json()[
        "stances"
    ]
    assert [stance["side"] for stance in found[:2]] == ["for", "against"]
    assert [stance["argues"] > 0.5 for stance in found] == [True, True, False, False]


def test_arguments_state_the_callers_relations_only_for_the_side_that_they_serve(api):
    relations = [
        {"source": "night buses", "sign": "negative", "target": "drink driving"},
        {"source": "drink driving", "sign": "positive", "target": "road deaths"},
    ]
    body = {"motion": "THW subsidise night buses", "relations": relations, "count": 2}
    written = api.post("/api/arguments", json={**body, "side": "for"}).json()["arguments"]
    assert written
    for argument in written:
        assert (argument["source"], argument["relations"]) == ("gpt2", relations)
        assert (
            "night buses reduce" in argument["text"].lower() and "road deaths" in argument["text"]
        )
    assert api.post("/api/arguments", json={**body, "side": "against"}).json()["arguments"] == []


def test_arguments_on_a_motion_are_as_many_as_asked_and_all_different(api):
    body = {"motion": "THW ban zoos", "side": "against", "count": 3}
    written = api.post("/api/arguments", json=body).json()["arguments"]
    assert len({argument["key"] for argument in written}) == 3
