"""The papers' methods, very small. All but the encoding need the train extra."""

import json

import numpy as np
import pytest

from bot.pipeline.figures import area
from bot.pipeline.papers.scores import Sample, Scores, score
from knowledge.cleaning import Link
from knowledge.encoding import Prompt, edges_in, encode
from knowledge.graph import graph_of_links
from knowledge.terms import Sign


def test_a_paragraph_gets_the_edges_between_the_concepts_that_it_names():
    graph = graph_of_links(
        [
            Link("zoos", Sign.POSITIVE, "breeding programmes"),
            Link("breeding programmes", Sign.NEGATIVE, "extinction"),
            Link("zoos", Sign.POSITIVE, "art"),
        ]
    )
    text = "A zoo is part of a breeding programme against extinction."
    assert encode(edges_in(text, graph), text) == (
        f"['zoos»positive»breeding programmes', 'breeding programmes»negative»extinction'] @ {text}"
    )


def test_a_prompt_is_a_topic_an_edge_or_a_path():
    edge = Prompt.parse("zoos > negative > extinction")
    assert edge.worded(encoded=True) == "['zoos»negative»extinction'] @"
    assert edge.worded(encoded=False) == "Zoos reduce extinction."
    assert Prompt.parse("zoos").worded(encoded=False) == "Zoos"
    with pytest.raises(ValueError, match="a prompt is"):
        Prompt.parse("zoos > extinction")


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("Good evening, everyone.", (1, 1)),
        ("Zoos are cruel prisons that drive animals mad.", (2, 3)),
        ("Zoos save rare species from extinction. Zoos are cruel prisons for animals.", (3, 2)),
    ],
)
def test_relevance_and_argumentativeness_follow_the_papers_scale(opponent, text, scores):
    got = score(Sample(concepts=("zoos", "extinction"), text=text), opponent.listener)
    assert got == Scores(*scores, got.richness)


def test_no_matcher_sees_the_labels_of_the_motion_that_it_scores():
    pytest.importorskip("torch")
    from models.training.paper_matchers import MATCHERS, Motions, Similarity

    chance, kinds = np.random.default_rng(0), np.arange(120) % 5
    topics = chance.normal(size=(120, 128)) / 20 + np.eye(128)[kinds]
    actions = np.arange(120) // 5 % 6

    def scores(flipped):
        members = np.column_stack([kinds == 0, kinds == 1, actions == 0])
        members[0] ^= flipped
        sentences = [
            [("wild animals suffer", "taxes raise prices")[min(kind, 1)]] * 2 for kind in kinds
        ]
        measure = Similarity(topics, topics, topics, np.eye(128)[:3])
        data = Motions(members, actions, topics, sentences, [measure], np.zeros(members.shape))
        return {name: matcher(data) for name, matcher in MATCHERS.items()}, members

    (honest, members), (changed, _) = scores(False), scores(True)
    for name, scored in honest.items():
        np.testing.assert_allclose(scored[0], changed[name][0], atol=1e-6, err_msg=name)
        column = 2 if name == "BA-k" else 0
        assert area(scored[:, column], members[:, column]) > 0.95, name


def test_a_researcher_encodes_tunes_samples_and_scores(run, tmp_path):
    pytest.importorskip("peft")
    (tmp_path / "edges.csv").write_text("source,sign,target\nzoos,negative,extinction\n")
    (tmp_path / "corpus.txt").write_text("Zoos prevent extinction.\n\nCats sleep all day.\n")
    encoded = run("study", "encode", "corpus.txt", "--graph", "edges.csv")[1]
    assert encoded == "['zoos»negative»extinction'] @ Zoos prevent extinction.\n"
    (tmp_path / "encoded.txt").write_text(encoded, "utf-16")
    assert run("study", "tune", "encoded.txt", "--out", "a.safetensors", "--steps", "25")[0] == 0
    asked = ["zoos > negative > extinction", "--adapter", "a.safetensors", "--count", "2"]
    samples = run("study", "write", *asked)[1]
    assert json.loads(samples.splitlines()[0])["text"].startswith(" Zoos prevent extinction")
    (tmp_path / "samples.jsonl").write_text(samples, "utf-8")
    assert run("study", "score", "samples.jsonl")[1].split()[:2] == ["relevance", "3.00"]
