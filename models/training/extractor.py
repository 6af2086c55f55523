"""Fit the extractor to tag concepts, sign the links between them, and name a point."""

from collections.abc import Sequence
from itertools import permutations

import torch
from torch.nn import functional

from models import extractor
from models.assembly import EXTRACTOR
from models.extractor import Tagged
from models.training import deberta, fitting

PASSES = 4


class Network(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.base = deberta.load_nli().deberta
        self.head = torch.nn.Linear(self.base.config.hidden_size, extractor.EFFECT.stop)
        self.head.weight.data[extractor.CAUSE.start :] /= 3

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        output: torch.Tensor = self.head(
            self.base(input_ids=ids, attention_mask=mask).last_hidden_state
        )
        return output


def _loss(output: torch.Tensor, starts: list[int], tagged: Tagged) -> torch.Tensor:
    words = output[starts]
    spans = sorted({span for pair in tagged.links for span in pair})
    tags = torch.full((len(starts),), extractor.OUTSIDE)
    for start, end in spans:
        tags[start], tags[start + 1 : end] = extractor.BEGINS, extractor.INSIDE
    loss = functional.cross_entropy(words[:, extractor.TAGS], tags, reduction="sum") / 2
    ends = (tagged.name[0] + 1, tagged.name[1]) if tagged.name else (0, 0)
    for column, truth in zip((extractor.NAME_START, extractor.NAME_END), ends, strict=True):
        loss = loss - output[[0, *starts], column].log_softmax(0)[truth] / 2
    for cause, effect in permutations(spans, 2):
        products = words[slice(*cause), extractor.CAUSE].mean(0) * words[
            slice(*effect), extractor.EFFECT
        ].mean(0)
        chances = products.view(len(extractor.LINKS), -1).sum(1).log_softmax(0)
        loss = loss - chances[extractor.LINKS.index(tagged.links.get((cause, effect)))]
    return loss


def train(sentences: Sequence[Tagged], run: fitting.Run) -> None:
    torch.manual_seed(run.seed)
    network = Network()
    tokenizer = fitting.load_tokenizer(EXTRACTOR, extractor.MAX_TOKENS)
    examples = []
    for tagged in sentences:
        spelt = [extractor.spelling(word[0]) for word in extractor.words_of(tagged.sentence)]
        encoding = tokenizer.encode(spelt, is_pretokenized=True)
        if len(starts := [*extractor.first_tokens(encoding.word_ids).values()]) == len(spelt):
            examples.append((encoding.ids, starts, tagged))

    def loss_of(batch: list[tuple[list[int], list[int], Tagged]]) -> torch.Tensor:
        outputs = network(*fitting.as_tensors([ids for ids, _, _ in batch])).float()
        losses = [
            _loss(out, starts, tagged)
            for out, (_, starts, tagged) in zip(outputs, batch, strict=True)
        ]
        return torch.stack(losses).mean()

    batches = [
        batch
        for seed in range(run.seed, run.seed + PASSES)
        for batch in fitting.batches_by_length(examples, lambda example: len(example[0]), 24, seed)
    ]
    fitting.fit(network, batches, loss_of, 1.5e-3, run.checkpoints / "extractor.pt")
    fitting.save_sentence_model(network, EXTRACTOR, run.out)
