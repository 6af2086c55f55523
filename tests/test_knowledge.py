from collections import Counter

import pytest
from pydantic import ValidationError

from knowledge import english
from knowledge.library import load_library
from knowledge.material import Pack
from knowledge.paths import Path, parse_chain
from knowledge.split import is_held_out
from knowledge.terms import Side, Sign


@pytest.fixture(scope="module")
def library():
    return load_library()


def test_the_shipped_material_is_whole(library):
    assert len(library.principles) >= 80 and len(library.packs) >= 200
    for principle in library.principles:
        assert min(len(principle.first.points), len(principle.second.points)) >= 5, principle.id
    for pack in library.packs:
        full = Counter(point.side for point in pack.points if not point.answer_only)
        assert min(full[side] for side in Side) >= 10, pack.id


@pytest.mark.parametrize(
    ("chain", "ends", "side"),
    [
        ("zoos | + fund | breeding | - holds back | extinction", "bad", Side.FOR),
        ("zoos | + cause | stress | - ruins | health", "good", Side.AGAINST),
        ("zoos | - prevent | extinction", "bad", Side.FOR),
        ("zoos | + cause | stress", "bad", Side.AGAINST),
    ],
)
def test_signs_and_the_ends_value_decide_whom_a_path_serves(chain, ends, side):
    path = Path(parse_chain(chain))
    assert (path.serves(Side.FOR, ends), path.serves(Side.AGAINST, ends)) == (side, side.other)


def test_a_pack_whose_signs_serve_the_other_side_does_not_load(library):
    pack = next(pack for pack in library.packs if pack.id == "zoos").model_dump()
    pack["points"][0]["side"] = "against"
    with pytest.raises(ValidationError, match="confinement: the signs serve the other side"):
        Pack.model_validate(pack)


def test_a_search_gives_each_side_its_own_paths(opponent):
    graph = opponent.graph
    start = graph.link("the Zoo")
    found = {side: graph.search(start, Side.AGAINST, side) for side in Side}
    assert "chronic stress" in {path.concepts[1] for path in found[Side.FOR]}
    assert "breeding programmes" in {path.concepts[1] for path in found[Side.AGAINST]}
    for side, paths in found.items():
        for path in paths:
            assert path.serves(Side.AGAINST, graph.value(english.key(path.concepts[-1]))) is side


def test_words_link_to_a_concept_only_when_they_mean_it(opponent):
    graph = opponent.graph
    assert graph.link("stress that is chronic") == graph.link("chronic stress")
    assert graph.link("marmalade") is None
    assert graph.between("zoos", Sign.POSITIVE, "chronic stress").edges[0].verb == "cause"
    assert graph.between("zoos", Sign.NEGATIVE, "chronic stress") is None


def test_a_topic_is_held_out_in_all_its_wordings():
    assert is_held_out("We should ban gambling") and is_held_out("THW close all Casinos")
    assert not is_held_out("THW ban zoos")
