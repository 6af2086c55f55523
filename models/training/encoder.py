"""Fit the encoder, so that a sentence lies near the claim that it makes."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from torch.nn import functional
from transformers import AutoModel, PreTrainedModel

from models.assembly import ENCODER, MOTION_ENCODER
from models.cross_encoder import plain
from models.encoder import MAX_TOKENS
from models.training import fitting

BATCH = 64
SHARPNESS = 20


class Network(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.base = AutoModel.from_pretrained(
            ENCODER.repository,
            revision=ENCODER.revision,
            add_pooling_layer=False,
            attn_implementation="eager",
        )
        fitting.add_adapter(self.base, ["query", "key", "value", "dense"], rank=16)

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        words = self.base.embeddings(input_ids=ids, token_type_ids=torch.zeros_like(ids))
        return _pooled(self.base, words, mask)


class MotionNetwork(torch.nn.Module):
    """As published. Tuning it on sentences' points would cost it what it knows of motions."""

    def __init__(self) -> None:
        super().__init__()
        self.base = AutoModel.from_pretrained(
            MOTION_ENCODER.repository, revision=MOTION_ENCODER.revision, add_pooling_layer=False
        ).requires_grad_(False)

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return _pooled(self.base, self.base.embeddings(input_ids=ids), mask)


def _pooled(base: PreTrainedModel, words: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
    unseen = (mask[:, None, None, :] - 1) * 1e4
    hidden = base.get_submodule("encoder")(words, attention_mask=unseen)[0]
    return functional.normalize((hidden * mask[:, :, None]).sum(1))


def export_motion_encoder(out: Path) -> None:
    fitting.save_sentence_model(MotionNetwork(), MOTION_ENCODER, out)


Pairs = Sequence[tuple[str, str]]


def train(pairs: Pairs, rivals: Sequence[Pairs], run: fitting.Run) -> None:
    """Each pair is a sentence and its claim. The batch's other claims are the wrong answers.

    Each group of `rivals` is one batch, so that its claims must be told from each other.
    """
    torch.manual_seed(run.seed)
    network = Network()
    tokenizer = fitting.load_tokenizer(ENCODER, MAX_TOKENS)

    def embed(texts: list[str]) -> torch.Tensor:
        encodings = tokenizer.encode_batch([plain(text) for text in texts])
        vectors: torch.Tensor = network(*fitting.as_tensors([e.ids for e in encodings]))
        return vectors

    def loss_of(batch: list[tuple[str, str]]) -> torch.Tensor:
        claims = sorted({claim for _, claim in batch})
        similarities = embed([sentence for sentence, _ in batch]) @ embed(claims).T
        truths = torch.tensor([claims.index(claim) for _, claim in batch])
        return functional.cross_entropy(SHARPNESS * similarities.float(), truths)

    batches = fitting.batches_by_length(pairs, lambda pair: len(pair[0].split()), BATCH, run.seed)
    batches += map(list, rivals)
    random.Random(run.seed).shuffle(batches)
    fitting.fit(network, batches, loss_of, 6e-4, run.checkpoints / "encoder.pt")
    fitting.save_sentence_model(network, ENCODER, run.out)
