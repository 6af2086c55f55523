"""The labelled motions of Bilu et al., with stand-ins for the resources that their matchers use."""

import re
from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from bot.pipeline.corpora import Corpora
from knowledge import english
from knowledge.material import ORDERS, Principle
from knowledge.search import Embed
from models.training.paper_matchers import Array, Motions, Similarity

RELATED = 10
SENTENCES = 20  # for each topic


def paper_data(
    corpora: Corpora, principles: Sequence[Principle], encoders: Sequence[Embed]
) -> Motions:
    """Related titles are the nearest of the table's own, and key terms are the labels of points."""
    rows = corpora.rows("copa/motions.csv")
    topics, titles = [row["Topic"] for row in rows], [row["Wikipedia title"] for row in rows]
    terms = [f"{row['Action']} {row['Topic']}" for row in rows]
    keys = [
        [p.name, *(point.label for order in ORDERS for point in p.claim(order).points)]
        for p in principles
    ]
    vectors = encoders[0](topics)
    related = np.argsort(-vectors @ encoders[0](titles).T)[:, :RELATED]
    words = TfidfVectorizer(stop_words="english").fit([*titles, *terms, *map(" ".join, keys)])

    def counted(texts: Sequence[str]) -> Array:
        return np.asarray(words.transform(texts).toarray(), np.float32)

    def similarity(embed: Embed) -> Similarity:
        key_terms = np.stack([embed(group).mean(0) for group in keys])
        return Similarity(embed(terms), embed(titles)[related].mean(1), embed(topics), key_terms)

    by_words = similarity(counted)
    return Motions(
        members=np.array([[row[p.name] != "0" for p in principles] for row in rows]),
        actions=np.array([row["Action"] for row in rows]),
        topics=vectors,
        sentences=_naming(topics, corpora),
        measures=[*map(similarity, encoders), by_words],
        shared_idf=((by_words.titles > 0) * words.idf_) @ (by_words.key_terms > 0).T,
    )


def _naming(topics: Sequence[str], corpora: Corpora) -> list[list[str]]:
    articles = sorted((corpora.folder / "wikipedia").glob("*.txt"))
    texts = [
        *(file.read_text("utf-8") for file in articles),
        *(row.text for row in (*corpora.debatepedia(), *corpora.argq(), *corpora.perspectrum())),
        *(text for motion in corpora.tournament_motions().items() for text in motion),
    ]
    sentences = [sentence.lower() for text in texts for sentence in english.sentences(text)]
    found = []
    for topic in (re.sub("^the |s$", "", topic.lower()) for topic in topics):
        name = re.compile(rf"\b{re.escape(topic)}s?\b")
        naming = [said for said in sentences if topic in said and name.search(said)]
        found.append([name.sub("topic", said) for said in naming[:SENTENCES]])
    return found
