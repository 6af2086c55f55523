"""DeBERTa, fitted for short sentences. The cross-encoder and the extractor are built on it."""

from typing import Any

import torch
from transformers import AutoModelForSequenceClassification

from models.assembly import CROSS_ENCODER
from models.training import fitting

# DeBERTa scores each token against 512 distances, whatever the text's length. Sentences are short,
# and keeping 48 each way halves the time of both training and a turn.
DISTANCES = 48


class Attention(torch.nn.Module):
    """The scores of `transformers`, without its copies and transpositions of large tensors."""

    def __init__(self, given: Any) -> None:
        super().__init__()
        self.query_proj, self.key_proj = given.query_proj, given.key_proj
        self.value_proj = given.value_proj
        self._heads, self._size = given.num_attention_heads, given.attention_head_size

    def forward(
        self,
        hidden: torch.Tensor,
        mask: torch.Tensor,
        *_: object,
        relative_pos: torch.Tensor,
        rel_embeddings: torch.Tensor,
        **__: object,
    ) -> tuple[torch.Tensor, None]:
        query, key, value = (
            self._by_head(layer(hidden))
            for layer in (self.query_proj, self.key_proj, self.value_proj)
        )
        far_query, far_key = (
            self._by_head(layer(rel_embeddings[None])).transpose(2, 3)
            for layer in (self.query_proj, self.key_proj)
        )
        # With three axes, the runtime multiplies by the keys as they lie, and need not turn them.
        scores = query.flatten(0, 1) @ key.flatten(0, 1).transpose(1, 2)
        distance = (relative_pos[0] + DISTANCES).clamp(0, 2 * DISTANCES - 1)
        rows = 2 * DISTANCES * torch.arange(hidden.shape[1], device=hidden.device)
        for table, starts in ((query @ far_key, rows[:, None]), (key @ far_query, rows)):
            places = (starts + distance).flatten().expand(scores.shape[0], -1)
            scores = scores + table.view(scores.shape[0], -1).gather(1, places).view(scores.shape)
        scores = scores.view(hidden.shape[0], self._heads, -1, hidden.shape[1])
        scores = scores * (3 * self._size) ** -0.5 + (mask[:, :, :1] - 1) * 1e9
        return (scores.softmax(-1) @ value).transpose(1, 2).flatten(2), None

    def _by_head(self, vectors: torch.Tensor) -> torch.Tensor:
        return vectors.view(vectors.shape[0], -1, self._heads, self._size).transpose(1, 2)


def load_nli() -> Any:
    """The public model, with an adapter to train."""
    nli = AutoModelForSequenceClassification.from_pretrained(
        CROSS_ENCODER.repository, revision=CROSS_ENCODER.revision
    )
    fitting.add_adapter(nli.deberta, ["query_proj", "key_proj", "value_proj", "dense"], rank=16)
    stack = nli.deberta.encoder
    centre = stack.position_buckets
    near = stack.rel_embeddings.weight[centre - DISTANCES : centre + DISTANCES]
    stack.rel_embeddings = torch.nn.Embedding(
        len(near), near.shape[1], _weight=near.detach().clone()
    )
    stack.position_buckets = -1
    for layer in stack.layer:
        layer.attention.self = Attention(layer.attention.self)
    return nli
