import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.motion import read_motion
from bot.engine.shelf import Shelf
from bot.engine.slots import slots_for
from knowledge.library import load_library


@pytest.fixture(scope="module")
def shelf():
    return Shelf(load_library().packs)


@pytest.mark.parametrize(
    ("motion", "topic", "topic_side", "kind"),
    [
        ("This House would ban zoos.", "zoos", "against", "policy"),
        ("THW lift the ban on fracking", "fracking", "for", "policy"),
        ("THW not ban zoos", "zoos", "for", "policy"),
        ("THR the rise of remote work", "remote work", "against", "value"),
        ("THR the decline of local papers", "local papers", "for", "value"),
        ("THS a tax on meat", "meat", "against", "policy"),
        ("THO the legalisation of cannabis", "cannabis", "against", "policy"),
        ("THS schools banning energy drinks", "energy drinks", "against", "policy"),
        ("THR the decision to close the mines", "the mines", "for", "policy"),
        ("THBT tipping does more harm than good", "tipping", "against", "value"),
        ("THBT unions should campaign to abolish tipping", "tipping", "against", "policy"),
        ("THBT the army should never use drones", "drones", "against", "policy"),
        ("THW allow the right to repair", "the right to repair", "for", "policy"),
        ("THW allow a right to secede", "a right to secede", "for", "policy"),
        ("We should keep the legal drinking age", "the legal drinking age", "for", "policy"),
        ("THP trains to planes", "trains", "for", "comparison"),
        ("Should schools ban energy drinks?", "energy drinks", "against", "policy"),
        ("Should voting be compulsory?", "voting", "for", "policy"),
        ("Resolved: Boxing ought to be illegal.", "boxing", "against", "policy"),
        ("TH, as a parent, would ban sweets", "sweets", "against", "actor"),
        ("TH, as a pupil, would choose not to reject gifts", "gifts", "for", "actor"),
    ],
)
def test_each_form_gives_its_topic_and_the_side_that_defends_it(motion, topic, topic_side, kind):
    read = read_motion(motion)
    assert (read.issue.topic, read.issue.topic_side, read.kind) == (topic, topic_side, kind)


@pytest.mark.parametrize(
    "typed",
    [
        "thw ban zoos",
        "THIS HOUSE WOULD BAN ZOOS",
        "This House Would Ban Zoos",
        "\ufeff“This house woud ban zoos.”\r\n",
        "• Motion: THW ban zoos - Semi Final 1",
        "ban zoos",
    ],
)
def test_a_motion_reads_the_same_however_it_is_typed(typed):
    assert read_motion(typed).statement == "We should ban zoos."


def test_the_actor_the_alternative_and_the_slide_are_kept():
    motion = read_motion(
        "TH, as a young doctor, prefers a village post to a city one. Info: Pay is equal."
    )
    assert (motion.actor, motion.issue.alternative) == ("a young doctor", "a city one")
    assert motion.info.startswith("Pay is equal")


@pytest.mark.parametrize(
    ("motion", "pack", "flipped"),
    [
        ("Zoos should be abolished", "zoos", False),
        ("THO the banning of zoos", "zoos", True),
        ("THW ban canabis", "cannabis", True),
        ("THW subsidise zoos", None, None),
        ("THW ban petting zoos", None, None),
        ("TH, as a vet, would ban zoos", None, None),
    ],
)
def test_a_pack_serves_its_own_debate_and_no_neighbour(shelf, motion, pack, flipped):
    found = shelf.find(read_motion(motion))
    assert (found and found.pack.id, found and found.flipped) == (pack, flipped)


def test_every_wording_of_every_pack_finds_it_the_right_way_round(shelf):
    for pack in load_library().packs:
        for wording in (pack.motion, *pack.same, *pack.opposite):
            found = shelf.find(read_motion(wording))
            assert (found.pack.id, found.flipped) == (pack.id, wording in pack.opposite), wording


WORDS = "THW THBT THR THP TH, as a would should not be ban the to on of than is zoos"
PIECES = WORDS + " ? , ( ) [TOPIC] {0} \\1 é"


@settings(max_examples=1500, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=8).map(" ".join) | st.text(max_size=30))
def test_any_text_with_a_word_can_be_read_and_spoken_of(text):
    motion = read_motion(f"{text} x"[: len(text) + 2 * (not any(map(str.isalnum, text)))])
    assert motion.statement.endswith(".") and slots_for(motion).subject
