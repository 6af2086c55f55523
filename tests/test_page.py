"""The page and the widget in Chromium, against the real server."""

import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import numpy as np
import pytest
from browsing import inspect, launch, press
from playwright.sync_api import expect, sync_playwright
from sounds import recorded, silence, spoken
from test_rounds import SPEECHES

CAGES = "Animals in zoos pace and harm themselves because no enclosure can match their range."
CULLS = "Zoos put down healthy animals when they run out of room, because they are businesses."
MARKUP = '<img src=x onerror="document.title=1"> '
EXAMPLES = Path(__file__).parent.parent / "examples"

expect.set_options(timeout=40_000)


@pytest.fixture(scope="module")
def browser(audio, tmp_path_factory):
    microphone = tmp_path_factory.mktemp("sound") / "speech.wav"
    speech = spoken(audio, " ".join(SPEECHES["for"][:2]), pause=0.6)
    microphone.write_bytes(recorded(np.append(silence(1), speech), rate=48000))
    with sync_playwright() as playwright:
        yield launch(playwright, microphone)


@pytest.fixture
def visit(browser, listen):
    """Opens a page in its own browser. A script error or an outside request fails the test."""
    contexts, faults = [], []

    def opened(url, permissions=("microphone",)):
        contexts.append(browser.new_context(permissions=permissions))
        page = contexts[-1].new_page()
        page.set_default_timeout(40_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "console", lambda said: "Content Security" in said.text and faults.append(said.text)
        )
        page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(url)
        return page

    yield opened
    assert not any(context.cookies() for context in contexts)
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(visit, address):
    return visit(f"http://{address}/")


def read_motion(page, motion="THW ban zoos"):
    page.get_by_label("Motion", exact=True).fill(motion)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="We should ban zoos.")).to_be_visible()


def say(room, text):
    before = room.get_by_role("button", name="Why this?").count()
    room.locator(".composer textarea").fill(text)
    room.locator(".composer textarea").press("Control+Enter")
    expect(room.get_by_role("button", name="Why this?")).to_have_count(before + 1)
    expect(room.locator("[inert]")).to_have_count(0)


def test_a_typed_debate_by_keyboard(page):
    expect(page.get_by_label("Or draw one from")).to_contain_text("Animals")
    inspect(page, "start")
    read_motion(page)
    expect(page.get_by_text("You are for banning zoos")).to_be_visible()
    inspect(page, "reading")
    press(page, "Start the debate")
    say(page, CAGES)
    expect(page.locator("mark")).to_have_text(CAGES)
    expect(page.locator("[aria-live]")).to_contain_text("no enclosure can match")
    expect(page.get_by_label("Your turn")).to_be_focused()
    press(page, "Hint")
    expect(page.get_by_text("Look at my point about")).to_be_visible()
    inspect(page, "room")
    press(page, "Why this?")
    expect(
        page.locator(".why", has_text="Worded by GPT-2").locator(".concept").first
    ).to_contain_text("zoos")
    expect(page.locator(".why", has_text="Principle: Animal rights").first).to_be_visible()
    inspect(page, "why")

    say(page, MARKUP + CULLS)
    reply = page.locator(".reply").last.inner_text()
    expect(page.locator(".words").last).to_have_text(MARKUP + CULLS)
    assert page.locator("img").count() == 0
    press(page, "Undo")
    expect(page.get_by_label("Your turn")).to_have_value(MARKUP + CULLS)
    press(page, "Redo")
    expect(page.get_by_role("button", name="Why this?")).to_have_count(2)
    assert page.locator(".reply").last.inner_text() == reply

    page.get_by_label("Your turn").fill("half a thou")
    page.reload()
    expect(page.get_by_label("Your turn")).to_have_value("half a thou")
    expect(page.locator(".reply")).to_have_count(2)

    press(page, "Finish and forget me")
    expect(page.get_by_role("heading", name="What shall we debate?")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0


def test_the_flow_the_debrief_and_past_debates(page):
    read_motion(page)
    press(page, "Start the debate")
    for text in (
        CAGES,
        "Zoos are bad.",
        "Kids bang on the glass all day and frighten the apes.",
        CULLS,
    ):
        say(page, text)
    press(page, re.compile("^Flow$"))
    expect(page.get_by_role("row", name="Cramped enclosures")).to_contain_text("Answered")
    inspect(page, "flow")
    with page.expect_download() as download:
        press(page, "Markdown")
    assert CAGES in Path(download.value.path()).read_text("utf-8")

    press(page, "Debrief")
    unanswered = page.get_by_text("I didn't hear an answer to this")
    expect(page.locator("blockquote", has_text="Zoos are bad.").first).to_be_visible()
    inspect(page, "debrief")
    before = unanswered.count()
    press(page, "I did answer this")
    press(page, "Mark as answered")
    expect(unanswered).to_have_count(before - 1)

    press(page, "History")
    expect(page.get_by_role("row", name="Animal rights")).to_be_visible()
    inspect(page, "history")
    press(page, "Delete: We should ban zoos.")
    expect(page.get_by_text("No debates yet.")).to_be_visible()


def test_a_novice_is_given_one_thing_to_fix_and_tries_again(page):
    read_motion(page)
    page.get_by_label("Novice").check()
    press(page, "Start the debate")
    page.get_by_label("Claim:").fill("I think that zoos are cruel to animals")
    press(page, "Check my argument")
    expect(page.get_by_text("Your claim needs a reason.")).to_be_visible()
    expect(page.get_by_label("Reason:")).to_be_focused()
    inspect(page, "guide")
    page.get_by_label("Reason:").fill("This is because their cages are far too small")
    page.get_by_label("Example:").fill("For example, polar bears pace up and down all day")
    page.get_by_label("Impact:").fill("This matters because they suffer for their whole lives")
    press(page, "Check my argument")
    expect(page.get_by_text("All four parts are there.")).to_be_visible()
    press(page, "Send my argument")
    expect(page.locator(".part.rebuttal").first).to_be_visible()


def test_a_spoken_round_through_the_microphone(page):
    read_motion(page)
    page.get_by_role("combobox", name="Format").select_option("british-parliamentary")
    page.get_by_label("Times").select_option("0.25")
    press(page, "Start the debate")
    press(page, "Speak")
    page.wait_for_function("() => document.querySelector('meter')?.value > 0.1")
    expect(page.locator(".card .words")).to_contain_text("forests")
    inspect(page, "speaking")
    press(page, "Finish speaking")
    expect(page.get_by_text("words a minute")).to_be_visible()
    expect(page.locator("mark").first).to_contain_text("enclosure")
    expect(page.locator("[aria-current=step]")).to_contain_text("Deputy Prime Minister")
    inspect(page, "round")
    press(page, "Stop playback")
    expect(page.get_by_text("Rejoinder is speaking.")).to_be_hidden()


def test_a_blocked_microphone_is_explained(visit, address):
    page = visit(f"http://{address}/", permissions=())
    read_motion(page)
    press(page, "Start the debate")
    press(page, "Speak")
    expect(page.get_by_role("alert")).to_contain_text("microphone")


def test_preparing_and_drilling(page):
    press(page, "Prepare")
    expect(page.get_by_role("heading", name="Prepare a motion")).to_be_visible()
    read_motion(page)
    press(page, "Write my case first")
    page.get_by_label("Your points").fill(CAGES)
    inspect(page, "timed")
    press(page, "Show what I missed")
    expect(page.locator("summary", has_text="You made this")).to_contain_text("enclosures")
    expect(page.locator(".graph")).to_have_count(2)
    page.locator("summary", has_text="You made this").click()
    inspect(page, "sheet")

    page.clock.install()
    press(page, "Drill")
    expect(page.get_by_role("heading", name="Rebuttal drill")).to_be_visible()
    read_motion(page)
    press(page, "Start the drill")
    page.get_by_label("Your rebuttal").fill("Very few are ever released.")
    inspect(page, "drill")
    page.clock.fast_forward(61_000)
    expect(page.get_by_text("Model answers")).to_be_visible()
    inspect(page, "model")


def test_a_class(visit, address, settings):
    coach = visit(f"http://{address}/#class/coach")
    read_motion(coach)
    pack = b"motion,side,point,rebuttal\nTHW ban zoos,for,Our zoo smells awful.,Then clean our zoo."
    coach.get_by_label("Your own pack").set_input_files(
        {"name": "club.csv", "mimeType": "text/csv", "buffer": pack}
    )
    coach.get_by_label("Owner's key").fill("guess")
    press(coach, "Approve this reading")
    expect(coach.get_by_role("alert").last).to_contain_text("rejoinder key")
    inspect(coach, "open-class")
    coach.get_by_label("Owner's key").fill(settings.key())
    press(coach, "Approve this reading")
    code = coach.locator(".join-code").inner_text()

    pupils = {}
    for nickname, side in (("Otter", "for"), ("Heron", "against")):
        pupil = pupils[nickname] = visit(f"http://{address}/#class")
        pupil.get_by_label("Join code").fill(code.lower())
        pupil.get_by_label("Nickname").fill(nickname)
        inspect(pupil, "join")
        press(pupil, re.compile("^Join$"))
        expect(pupil.get_by_text(f"You: {side}")).to_be_visible()
    otter = pupils["Otter"]
    say(otter, CAGES)
    say(otter, "The zoo in our town smells awful, because nobody looks after it.")
    expect(otter.get_by_text("Then clean our zoo.").first).to_be_visible()

    press(coach, re.compile("^Start$"))
    expect(otter.get_by_role("timer")).to_contain_text("9:")
    press(coach, "Pause")
    expect(otter.get_by_text("Paused")).to_be_visible()
    inspect(otter, "pupil")
    coach.get_by_text("Otter · for · 2 turns").click()
    expect(coach.get_by_role("cell", name=CAGES)).to_be_visible()
    inspect(coach, "coach")
    with coach.expect_download() as download:
        press(coach, "Export flows")
    assert "Otter" in Path(download.value.path()).read_text("utf-8")

    press(coach, "Projector view")
    expect(coach.locator(".tally").get_by_text("Cramped enclosures")).to_be_visible()
    assert not re.search("Otter|Heron|pace and harm", coach.locator("main").inner_text())
    inspect(coach, "projector")


@pytest.fixture
def portal(listen, tmp_path):
    """The example portal on a second origin, which the server allows or does not."""
    site = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    )
    Thread(target=site.serve_forever).start()
    origin = f"http://127.0.0.1:{site.server_port}"

    def served(allowed):
        address = listen(allowed_origins=(origin,) if allowed else ())
        for file in EXAMPLES.iterdir():
            (tmp_path / file.name).write_text(file.read_text().replace("127.0.0.1:8000", address))
        return f"{origin}/portal.html"

    yield served
    site.shutdown()
    site.server_close()


def test_the_widget_on_a_second_origin(visit, portal, sparring):
    page = visit(portal(allowed=True))
    zoos, homework = page.locator("rejoinder-debate").all()
    expect(zoos.get_by_role("button")).to_be_visible()
    loaded = []
    page.on("response", lambda response: loaded.append(response))
    page.reload()
    ours = [response for response in loaded if "/portal." not in response.url]
    assert 0 < sum(len(response.body()) for response in ours) < 15_000
    page.evaluate("""() => {
        window.heard = [];
        for (const name of ["rejoinder-start", "rejoinder-turn", "rejoinder-end", "keydown"])
            document.addEventListener(name, (event) => heard.push(name));
    }""")

    zoos.get_by_role("button").click()
    say(zoos, CAGES)
    homework.get_by_role("button").click()
    expect(homework.get_by_role("heading", name="Build your first argument")).to_be_visible()
    expect(zoos.locator(".words")).to_have_css("font-style", "normal")
    expect(homework.locator(".primary")).to_have_css("background-color", "rgb(143, 224, 176)")
    inspect(page, "widget")

    zoos.get_by_role("button", name="Flag as bad").click()
    zoos.get_by_label("What is wrong?").fill("It missed my point.")
    zoos.get_by_role("button", name="Send flag").click()
    expect(zoos.get_by_text("That reply is flagged.")).to_be_visible()
    assert [(flag.said, flag.reason) for flag in sparring.store.flagged()] == [
        (CAGES, "It missed my point.")
    ]

    zoos.get_by_role("button", name="Speak").click()
    expect(zoos.locator(".card .words")).to_contain_text("enclosure")
    zoos.get_by_role("button", name="Finish speaking").click()
    expect(zoos.get_by_text("words a minute")).to_be_visible()
    zoos.get_by_role("button", name="Finish", exact=True).click()
    assert page.evaluate("heard") == [
        f"rejoinder-{name}" for name in ("start", "turn", "start", "turn", "end")
    ]


def test_the_widget_says_when_its_site_is_not_allowed(visit, portal):
    widget = visit(portal(allowed=False)).locator("rejoinder-debate").first
    widget.get_by_role("button").click()
    expect(widget.get_by_role("alert")).to_contain_text("has not allowed this site")
