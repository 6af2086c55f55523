"""The six matchers of Bilu et al. Each scores a motion's principles from the other motions alone.

A matcher that has no opinion gives NaN.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.decomposition import PCA
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

Array = NDArray[Any]

LEAST_WITH_ACTION = 5
NEIGHBOURS, LEAST_NEIGHBOURS, SIMILAR = 5, 3, 0.5
LEAST_MEMBERS = 10
ACTION_DRIVEN = 0.3  # how likely a principle is, on average, from its members' actions alone
RNN_FOLDS, RNN_PASSES, RNN_WORDS = 3, 6, 30


@dataclass(frozen=True)
class Similarity:
    """Under one measure, the mean vector of each set of terms."""

    terms: Array  # of each motion: its action and topic
    titles: Array  # those related to each motion's topic
    topics: Array
    key_terms: Array  # of each principle


@dataclass(frozen=True)
class Motions:
    members: Array  # motions by principles
    actions: Array
    topics: Array  # unit vectors
    sentences: Sequence[Sequence[str]]  # those of a corpus that name each topic, with it masked
    measures: Sequence[Similarity]
    shared_idf: Array  # motions by principles: of the words in both titles and key terms

    def others(self, motion: int) -> Array:
        return np.asarray(np.arange(len(self.members)) != motion)

    def with_action(self, motion: int) -> Array:
        return np.asarray(self.others(motion) & (self.actions == self.actions[motion]))

    def topic_driven(self) -> Array:
        """The principles that the topic matchers run on."""

        same = self.actions[:, None] == self.actions
        by_action_alone = same @ self.members.astype(float) / same.sum(1, keepdims=True)
        sizes = self.members.sum(0)
        foretold = (by_action_alone * self.members).sum(0) >= ACTION_DRIVEN * sizes
        return np.asarray((sizes >= LEAST_MEMBERS) & ~foretold)

    def leaving_out(self, score: Callable[[int], Array | float]) -> Array:
        rows = (score(motion) for motion in range(len(self.members)))
        return np.stack([np.broadcast_to(row, self.members.shape[1]) for row in rows])

    def by_topic(self, score: Callable[[int, int], float]) -> Array:
        """An action that was never seen in a principle rules it out."""
        driven = self.topic_driven()

        def row(motion: int) -> Array:
            open_ = driven & self.members[self.with_action(motion)].any(0)
            return np.array([score(motion, at) if ok else np.nan for at, ok in enumerate(open_)])

        return self.leaving_out(row)


def by_action(data: Motions) -> Array:
    def row(motion: int) -> Array | float:
        alike = data.members[data.with_action(motion)]
        return alike.mean(0) if len(alike) >= LEAST_WITH_ACTION else np.nan

    return data.leaving_out(row)


def by_neighbours(data: Motions) -> Array:
    driven = data.topic_driven()

    def row(motion: int) -> Array | float:
        similarities = np.where(data.others(motion), data.topics @ data.topics[motion], -1)
        near = [at for at in np.argsort(-similarities)[:NEIGHBOURS] if similarities[at] > SIMILAR]
        enough = len(near) >= LEAST_NEIGHBOURS
        return np.where(driven, data.members[near].mean(0), np.nan) if enough else np.nan

    return data.leaving_out(row)


def by_topic_vector(data: Motions) -> Array:
    vectors = PCA(100, random_state=0).fit_transform(data.topics)

    def score(motion: int, principle: int) -> float:
        rest = data.others(motion)
        model = LogisticRegression(C=10).fit(vectors[rest], data.members[rest, principle])
        return float(model.predict_proba(vectors[[motion]])[0, 1])

    return data.by_topic(score)


def by_naive_bayes(data: Motions) -> Array:
    sentences, owners = _sentences(data)
    words = CountVectorizer(min_df=2, stop_words="english").fit_transform(sentences)

    def score(motion: int, principle: int) -> float:
        own = owners == motion
        if not own.any():
            return np.nan
        model = MultinomialNB().fit(words[~own], data.members[owners[~own], principle])
        return float(model.predict_proba(words[own])[:, -1].mean())

    return data.by_topic(score)


def by_recurrent_network(data: Motions) -> Array:
    torch.manual_seed(0)
    sentences, owners = _sentences(data)
    counter = CountVectorizer(min_df=2).fit(sentences)
    known, split = counter.vocabulary_, counter.build_analyzer()
    spelt = ([known[word] + 1 for word in split(said) if word in known] for said in sentences)
    ids = torch.tensor([([0] * RNN_WORDS + words)[-RNN_WORDS:] for words in spelt])
    truths = torch.tensor(data.members[owners], dtype=torch.float32)
    chances = np.zeros(truths.shape)
    for fold in range(RNN_FOLDS):
        network, tested = _Recurrent(len(known) + 1, truths.shape[1]), owners % RNN_FOLDS == fold
        optimiser, rest = torch.optim.Adam(network.parameters(), 5e-3), np.flatnonzero(~tested)
        for _ in range(RNN_PASSES):
            for rows in torch.split(torch.tensor(rest)[torch.randperm(len(rest))], 64):
                loss = torch.nn.BCEWithLogitsLoss()(network(ids[rows]), truths[rows])
                optimiser.zero_grad()
                loss.backward()
                optimiser.step()
        chances[tested] = network(ids[tested]).sigmoid().detach().numpy()
    return data.by_topic(
        lambda motion, at: chances[owners == motion, at].mean() if motion in owners else np.nan
    )


def by_features(data: Motions) -> Array:
    """One logistic regression for every principle, on 13 similarities and 4 counts."""
    same = (data.actions[:, None] == data.actions) & ~np.eye(len(data.actions), dtype=bool)
    sets = [(side, m) for m in data.measures for side in (m.terms, m.titles)]
    fixed = [data.shared_idf, *(side @ m.key_terms.T for side, m in sets)]
    with_topics = [(side @ m.topics.T) * (1 - np.eye(len(side))) for side, m in sets]

    def row(motion: int) -> Array:
        rest = data.others(motion)
        members = (data.members & rest[:, None]).astype(float)
        sizes, both = np.maximum(members.sum(0) - members, 1), same @ members
        acting = np.broadcast_to((same @ rest.astype(float))[:, None], both.shape)
        counts = [acting, both, both / np.maximum(acting, 1), both / sizes]
        inputs = np.stack([*fixed, *(near @ members / sizes for near in with_topics), *counts], 2)
        model = make_pipeline(StandardScaler(), LogisticRegression(solver="newton-cholesky"))
        model.fit(np.concatenate(inputs[rest]), data.members[rest].ravel())
        return np.asarray(model.predict_proba(inputs[motion])[:, 1])

    return data.leaving_out(row)


MATCHERS = {
    "BA-k": by_action,
    "KNN": by_neighbours,
    "W2V": by_topic_vector,
    "NB": by_naive_bayes,
    "RNN": by_recurrent_network,
    "LR": by_features,
}


def _sentences(data: Motions) -> tuple[list[str], Array]:
    """All of them, and the motion of each."""
    owners = np.repeat(np.arange(len(data.sentences)), [len(said) for said in data.sentences])
    return [sentence for said in data.sentences for sentence in said], owners


class _Recurrent(torch.nn.Module):
    def __init__(self, words: int, principles: int) -> None:
        super().__init__()
        self.words = torch.nn.Embedding(words, 64, padding_idx=0)
        self.reader = torch.nn.GRU(64, 64, batch_first=True)
        self.head = torch.nn.Linear(64, principles)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        logits: torch.Tensor = self.head(self.reader(self.words(ids))[0].amax(1))
        return logits
