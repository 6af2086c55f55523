"""Fit the cross-encoder to all of its tasks at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch.nn import functional

from models.assembly import CROSS_ENCODER
from models.cross_encoder import ACTS, BEARS, MAKES, MAX_TOKENS, SUPPORTS, Act, plain
from models.training import deberta, fitting


@dataclass(frozen=True)
class Pair:
    """A sentence beside a motion or a claim, and whichever answers are known."""

    sentence: str
    beside: str
    supports: float | None = None
    bears: float | None = None
    makes: float | None = None
    act: Act | None = None


class Network(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        nli = deberta.load_nli()
        self.base, self.pooler = nli.deberta, nli.pooler.dense
        # Only the first token's output is read, so the last layer need not finish the others.
        self.base.encoder.layer[-1].attention.output.register_forward_pre_hook(
            lambda _, inputs: tuple(tokens[:, :1] for tokens in inputs)
        )
        self.head = torch.nn.Linear(self.pooler.out_features, ACTS.stop)
        contradiction, entailment, neutral = nli.classifier.weight.detach()
        self.head.weight.data[SUPPORTS] = (entailment - contradiction) / 2
        self.head.weight.data[MAKES] = (entailment - neutral) / 2

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        first = self.base(input_ids=ids, attention_mask=mask).last_hidden_state[:, 0]
        logits: torch.Tensor = self.head(functional.gelu(self.pooler(first)))
        return logits


def train(pairs: Sequence[Pair], run: fitting.Run) -> None:
    torch.manual_seed(run.seed)
    network = Network()
    if run.onward:
        fitting.load_adapter(network, CROSS_ENCODER.adapter(run.out))
    tokenizer = fitting.load_tokenizer(CROSS_ENCODER, MAX_TOKENS)
    encodings = tokenizer.encode_batch([(plain(p.sentence), plain(p.beside)) for p in pairs])
    examples = [(encoding.ids, pair) for encoding, pair in zip(encodings, pairs, strict=True)]

    def loss_of(batch: list[tuple[list[int], Pair]]) -> torch.Tensor:
        logits = network(*fitting.as_tensors([ids for ids, _ in batch])).float()
        acts = torch.tensor([-100 if p.act is None else list(Act).index(p.act) for _, p in batch])
        loss = functional.cross_entropy(logits[:, ACTS], acts, reduction="sum")
        for column, task in ((SUPPORTS, "supports"), (BEARS, "bears"), (MAKES, "makes")):
            rows = [row for row, (_, p) in enumerate(batch) if getattr(p, task) is not None]
            truth = torch.tensor([float(getattr(batch[row][1], task)) for row in rows])
            loss = loss + functional.binary_cross_entropy_with_logits(
                logits[rows, column], truth, reduction="sum"
            )
        return loss / len(batch)

    batches = fitting.batches_by_length(examples, lambda example: len(example[0]), 32, run.seed)
    rate = 4e-4 if run.onward else 7e-4
    fitting.fit(network, batches, loss_of, rate, run.checkpoints / "cross-encoder.pt")
    fitting.save_sentence_model(network, CROSS_ENCODER, run.out)
