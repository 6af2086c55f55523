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
    "Pupils work late into the night. That means homework cuts into sleep,"
    " and that matters, because sleep sustains concentration."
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
        ("because sleep sustains", "because it is sleep that sustains"),
        (", and that matters, because sleep sustains concentration", ""),
        (", and that matters, because sleep sustains", ", which sustains"),
        (", and that matters, because sleep sustains", ". That sustains"),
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
    assert shape == "<M>. That means <C0> <V0> <C1>, and that matters, because <C1> <V1> <C2>."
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


@pytest.mark.parametrize(
    ("concept", "pointer"),
    [
        ("spending on vaccines", "that spending"),
        ("teasing about periods", "that teasing"),
        ("talks with teachers", "those talks"),
        ("teachers' freedom", "that freedom"),
        ("workers' bargaining power", "that power"),
        ("children's reading habits", "those habits"),
        ("a black market", None),
        ("evening jobs and clubs", None),
        ("the rule of law", None),
        ("burning fossil fuels", None),
        ("time spent together", None),
        ("care close to home", None),
        ("output per worker", None),
        ("fumes at high altitude", None),
    ],
)
def test_a_pointer_agrees_with_its_concept_or_is_not_used(concept, pointer):
    assert outline.pointer(concept) == pointer


def test_a_pointer_that_disagrees_with_its_verb_is_not_used():
    path = Path(parse_chain("winter | + brings | dark journeys home | + endanger | pupils"))
    assert "<H1>" not in outline.fillings(path)


def test_a_long_concept_is_said_once_and_people_take_no_which(opponent):
    def wordings(chain):
        path = Path(parse_chain(chain), "pupils work late")
        return list(opponent.arguments.wordings(path, BAN, Side.FOR))

    long = wordings("homework | + spreads | fear of failure | - ruins | sleep")
    assert long and all(text.count("of failure") == 1 and "hat fear" in text for text in long)
    people = wordings("homework | + creates | exhausted teachers | - ruin | lessons")
    assert people and not any("teachers, which" in text for text in people)


def test_a_path_too_long_for_the_model_gives_no_draft(opponent):
    path = Path(parse_chain(f"{'🙂' * 600} | + feeds | joy"))
    assert opponent.arguments._writer.draft(path, 0) is None
