"""Rounds in each format, played in text."""

import pytest

from bot.engine.delivery import seconds_to_say
from bot.engine.formats import read_format
from bot.engine.limits import InvalidError
from bot.pipeline.rehearsal import repeated_sentences
from knowledge.files import UnusableFileError
from knowledge.terms import Side

SPEECHES = {
    "for": [
        "Animals in zoos pace and harm themselves because no enclosure can match their range."
        " Zoos put down healthy animals when they run out of room, because they are businesses.",
        "A tiger raised in a cage cannot hunt, so it will never be released."
        " The money would save far more animals if we spent it protecting their forests.",
        "Children who visit learn that animals are there for our amusement."
        " A documentary teaches them much more than a sleeping lion does.",
        "Elephants die young in captivity, because concrete ruins their feet."
        " We can move the animals to sanctuaries, where there are no crowds.",
    ],
    "against": [
        "Zoos breed endangered animals and so save whole species from dying out."
        " Children who meet a real elephant grow up caring about wildlife.",
        "If we close the zoos, their animals will have nowhere to go."
        " Bad zoos can be inspected and shut without closing the good ones.",
        "Ticket money pays for rangers who protect animals from poachers."
        " Vets learn things in zoos that help them to treat wild animals.",
        "Most families cannot afford a safari, so the zoo is their only chance to see a giraffe."
        " Thousands of keepers would lose their jobs.",
    ],
}
QUESTION = "How can any enclosure be big enough for an elephant?"
FORMATS = [
    "classroom",
    "british-parliamentary",
    "world-schools",
    "asian-parliamentary",
    "public-forum",
    "lincoln-douglas",
]
CLUB = """\
format: 1
id: club-night
name: Club night
speeches:
  - {name: Opener, side: for, duty: case, minutes: 1}
  - {name: Answer, side: against, duty: case, minutes: 1.5}
"""


@pytest.fixture
def round_of(debate, settings):
    def started(name, side="for", seat=None, scale=None, opens=None, motion="THW ban zoos"):
        return debate(motion, side, terms=settings.formats.terms(name, seat, scale, opens))

    return started


def play(round_):
    speeches, turns = iter(SPEECHES[round_.flow.setup.side]), []
    while slot := round_.flow.due:
        if slot.speaker != "user":
            turns.append(round_.say("next"))
        elif slot.is_speech:
            turns.append(round_.say(next(speeches)))
        else:
            number = round_.flow.floor
            turns.append(round_.say(QUESTION))
            if round_.flow.floor == number:
                turns.append(round_.say("no further questions"))
        assert len(turns) < 20
    return turns


def speech(turns, number):
    return [part for turn in turns for part in turn.reply.parts if part.slot == number]


def seconds(parts):
    return sum(seconds_to_say(part.text) for part in parts)


@pytest.mark.parametrize("side", ["for", "against"])
@pytest.mark.parametrize("name", FORMATS)
def test_each_format_is_played_through(round_of, name, side):
    round_ = round_of(name, side, scale=0.25)
    turns = play(round_)
    assert "ends the round" in turns[-1].reply.text and repeated_sentences(round_.flow) == []
    for number, slot in enumerate(round_.flow.slots):
        parts = speech(turns, number)
        if slot.speaker == "bot":
            assert slot.side != side and 0 < seconds(parts) <= 1.1 * slot.seconds
            assert any(part.role == "argument" for part in parts) == (slot.duty != "summary")
        else:
            assert slot.speaker == "user" and any(turn.slot == number for turn in turns)


def test_a_full_speech_fills_its_slot_and_sets_up_its_case(round_of):
    parts = speech([round_of("british-parliamentary", "against").say("next")], 0)
    assert seconds(parts) == pytest.approx(7 * 60, rel=0.1)
    assert "We should ban zoos." in parts[0].text and "first argument" in parts[2].text
    assert {"argument", "weighing"} <= {part.role for part in parts}


def test_with_too_little_to_say_the_bot_sits_down_early(round_of, opponent):
    round_ = round_of("world-schools", "against", motion="THBT history is written by luck")
    parts = speech([round_.say("next")], 0)
    assert seconds(parts) < 4 * 60 and parts[-2].text in opponent.phrasebook.say["sit down"]


def test_in_a_team_the_bot_speaks_beside_the_user_and_the_rest_is_notes(round_of):
    round_ = round_of("british-parliamentary", "for", seat=3, scale=0.25)
    speakers = [slot.speaker for slot in round_.flow.slots]
    assert speakers == ["notes"] * 3 + ["bot", "user", "bot"] + ["notes"] * 2
    before, after = play(round_)
    assert {note.slot for note in before.notes} == {0, 1, 2}
    assert {note.slot for note in after.notes} == {6, 7}
    noted = {note.key for note in before.notes if note.role == "argument" and note.side == "for"}
    assert noted & {part.key for part in speech([before], 3) if part.role == "rebuttal"}


def test_speaking_before_being_called_passes_over_the_opening(round_of):
    turn = round_of("classroom", "against", scale=0.25).say(SPEECHES["against"][0])
    assert (turn.slot, turn.floor) == (1, 3) and {note.slot for note in turn.notes} == {0}


def test_chatter_does_not_use_up_a_speech(round_of):
    turn = round_of("classroom", "against").say("ok")
    assert turn.notes == ()
    assert turn.floor == 0 and [part.role for part in turn.reply.parts] == ["guidance"]


def test_the_bot_asks_a_line_of_questions_and_then_answers_the_earlier_speech(round_of):
    round_ = round_of("lincoln-douglas", scale=0.5)
    first = round_.say(SPEECHES["for"][0])
    asked = [turn.reply.parts[-1] for turn in (first, round_.say("Yes."), round_.say("No."))]
    assert [part.role for part in asked] == ["question"] * 3
    assert len({part.key for part in asked}) == 1 and len({part.text for part in asked}) == 3
    rebutted = {part.earlier for part in round_.say("next").reply.parts if part.role == "rebuttal"}
    assert rebutted == {point.quote for point in first.points}
    answer = round_.say("Why not move the animals to sanctuaries instead?").reply.parts[0]
    assert answer.key == "packs/zoos/sanctuaries"


def test_an_answer_under_questioning_is_never_a_change_of_sides(round_of):
    round_ = round_of("lincoln-douglas", scale=0.5)
    round_.say(SPEECHES["for"][0])
    round_.say("No, it's the other way around.")
    assert (round_.flow.setup.side, round_.flow.floor) == ("for", 1)


def test_free_sparring_has_no_points_of_information(debate):
    turn = debate().say(QUESTION, point_at=70)
    assert turn.points == () and [part.role for part in turn.reply.parts] == ["guidance"]


def test_questions_end_when_their_time_is_up(round_of):
    round_ = round_of("lincoln-douglas", scale=0.1)
    round_.say(SPEECHES["for"][0])
    floors = [round_.say("I am not sure that I can agree with that.").floor for _ in range(3)]
    assert floors[0] == 1 and floors[-1] == 3


def test_points_are_taken_twice_and_only_outside_protected_time(round_of):
    round_ = round_of("british-parliamentary", scale=0.25)
    round_.say(SPEECHES["for"][0])
    assert "0:15 to 1:30" in round_.say(QUESTION, point_at=5).reply.text
    points = [QUESTION, "Wouldn't that money do more good in the wild?", "What about sanctuaries?"]
    turns = [round_.say(text, point_at=40) for text in points]
    assert [turn.reply.parts[-1].role for turn in turns] == ["rebuttal", "rebuttal", "guidance"]
    assert round_.flow.floor == 2
    with pytest.raises(InvalidError, match="15 seconds"):
        round_.say(" ".join(SPEECHES["for"]), point_at=40)


@pytest.mark.parametrize(
    ("name", "unprotected", "preparation"),
    [
        ("british-parliamentary", [(60, 360)] * 8, 900),
        ("world-schools", [(60, 420)] * 6 + [None] * 2, 3600),
        ("asian-parliamentary", [(60, 360)] * 6 + [None] * 2, 1800),
        ("classroom", [None] * 4, 300),
    ],
)
def test_the_clock_follows_the_format(settings, name, unprotected, preparation):
    terms = settings.formats.terms(name, None, None, None)
    assert [slot.unprotected for slot in terms.slots(Side.FOR)] == unprotected
    assert terms.preparation == preparation


def test_either_side_may_open_only_where_the_format_says(round_of):
    assert round_of("Public Forum", "against", opens=Side.AGAINST).flow.due.speaker == "user"
    with pytest.raises(InvalidError, match="the side for opens"):
        round_of("classroom", opens=Side.AGAINST)


def test_a_speech_can_be_taken_back_and_given_again(round_of):
    round_ = round_of("classroom", scale=0.25)
    first = round_.say(SPEECHES["for"][0])
    round_.say("redo")
    assert (round_.flow.floor, round_.flow.turns, round_.flow.heard) == (0, [], [])
    assert round_.say(SPEECHES["for"][0]) == first


def test_a_coach_adds_a_format_as_windows_saves_it(settings, round_of, tmp_path):
    (tmp_path / "club.yml").write_bytes(CLUB.replace("\n", "\r\n").encode("utf-16"))
    settings.formats.add(tmp_path / "club.yml")
    assert seconds(speech(play(round_of("club-night")), 1)) == pytest.approx(90, rel=0.1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("minutes: 1.5", "minutes: soon", "speeches, 2, minutes"),
        ("side: against", "side: for", "the side against has no speech"),
        ("id: club-night", "id: ../club", "id"),
        ("speeches:", "speeches: [", "line"),
    ],
)
def test_a_fault_in_a_format_is_named(tmp_path, old, new, cause):
    (tmp_path / "club.yaml").write_text(CLUB.replace(old, new))
    with pytest.raises(UnusableFileError, match=cause):
        read_format(tmp_path / "club.yaml")
