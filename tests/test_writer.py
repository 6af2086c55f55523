import pytest

from bot.engine.arguments import Arguments
from knowledge.paths import Path, parse_chain
from knowledge.terms import Side
from models import outline
from models.writer import Draft

HOMEWORK = Path(
    parse_chain("homework | - cuts into | sleep | + sustains | concentration"),
    "pupils work late into the night",
)
BAN = "We should ban homework."
GOOD = (
    "Pupils work late into the night, so homework cuts into sleep,"
    " and sleep sustains concentration."
)


class Scripted:
    """A writer that gives one draft, with the real writer's joins."""

    def __init__(self, real, text, fluency=-1.0):
        self.joins, self._draft = real.joins, Draft(text, fluency)

    def draft(self, path, attempt):
        return self._draft


def passes(opponent, text, side=Side.FOR, fluency=-1.0):
    arguments = Arguments(
        Scripted(opponent.arguments._writer, text, fluency), opponent.arguments._cross
    )
    return text in arguments.wordings(HOMEWORK, BAN, side)


def test_a_faithful_draft_passes_for_its_own_side_and_when_fluent(opponent):
    assert passes(opponent, GOOD)
    assert not passes(opponent, GOOD, Side.AGAINST)
    assert not passes(opponent, GOOD, fluency=-9.0)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("homework cuts into sleep", "sleep cuts into homework"),
        ("cuts into", "sustains"),
        (", and sleep sustains", ", and it is sleep that sustains"),
        (", and sleep sustains concentration", ""),
        (", and sleep sustains", ", which sustains"),
        (", and sleep sustains", ". That sustains"),
        ("late into the night", "late"),
        ("concentration.", "concentration by 40%."),
        ("Pupils", "Harvard says that pupils"),
        ("homework cuts", "homework never cuts"),
    ],
)
def test_a_draft_that_bends_its_path_or_adds_to_it_fails(opponent, right, wrong):
    assert not passes(opponent, GOOD.replace(right, wrong))


def test_an_outline_and_its_path_give_back_the_text():
    shape = outline.outline(GOOD, HOMEWORK)
    assert shape == "<M>, so <C0> <V0> <C1>, and <C1> <V1> <C2>."
    assert outline.fill(shape, HOMEWORK) == GOOD


def test_gpt2_words_a_path_that_it_never_saw_and_always_the_same_way(opponent):
    writer = opponent.arguments._writer
    assert writer.draft(HOMEWORK, 0) == writer.draft(HOMEWORK, 0)
    text = next(opponent.arguments.wordings(HOMEWORK, BAN, Side.FOR)).lower()
    assert all(words in text for words in (HOMEWORK.because, "cuts into", "sustains concentration"))


@pytest.mark.parametrize("because", ["", "pupils work late"])
@pytest.mark.parametrize("edges", [1, 2, 3])
def test_a_path_of_any_shape_is_worded(opponent, edges, because):
    chain = "homework | - ruins | sleep at night | + sustains | focus | + raises | grades"
    path = Path(parse_chain(chain)[:edges], because)
    text = next(opponent.arguments.wordings(path, BAN, Side.FOR))
    assert all(f"{edge.verb} " in text for edge in path.edges) and "night that" not in text


def test_a_path_too_long_for_the_model_gives_no_draft(opponent):
    path = Path(parse_chain(f"{'🙂' * 600} | + feeds | joy"))
    assert opponent.arguments._writer.draft(path, 0) is None
