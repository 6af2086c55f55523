"""Fit GPT-2 to word a path, from written pairs and their outlines filled with other paths."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import torch
from torch.nn import functional
from transformers import GPT2Model

from knowledge.paths import Path
from models import outline, writer
from models.assembly import WRITER
from models.training import fitting

EXAMPLES = 8_000


class Network(torch.nn.Module):
    """GPT-2 with its attention cache as plain tensors, scoring only the tokens that it is given."""

    def __init__(self) -> None:
        super().__init__()
        self.base = GPT2Model.from_pretrained(WRITER.repository, revision=WRITER.revision)
        fitting.add_adapter(self.base, ["c_attn", "c_proj", "c_fc"], rank=16)

    def read(
        self, ids: torch.Tensor, past: Sequence[torch.Tensor]
    ) -> tuple[torch.Tensor, list[torch.Tensor]]:
        seen = past[0].shape[2]
        places = torch.arange(seen + ids.shape[1])
        hidden = self.base.wte(ids) + self.base.wpe(places[seen:])
        future = (places[None, :] > places[seen:, None]) * -1e4
        present = []
        block: torch.nn.Module
        for layer, block in enumerate(self.base.h):
            part = block.get_submodule
            fused = part("attn.c_attn")(part("ln_1")(hidden))
            heads = fused.unflatten(2, (3 * writer.HEADS, writer.HEAD_SIZE)).transpose(1, 2)
            query, key, value = heads.split(writer.HEADS, dim=1)
            key = torch.cat([past[2 * layer], key], dim=2)
            value = torch.cat([past[2 * layer + 1], value], dim=2)
            present += [key, value]
            weights = (query @ key.transpose(2, 3) / writer.HEAD_SIZE**0.5 + future).softmax(-1)
            hidden = hidden + part("attn.c_proj")((weights @ value).transpose(1, 2).flatten(2))
            inner = functional.gelu(part("mlp.c_fc")(part("ln_2")(hidden)), approximate="tanh")
            hidden = hidden + part("mlp.c_proj")(inner)
        return self.base.ln_f(hidden), present

    def forward(
        self, ids: torch.Tensor, vocabulary: torch.Tensor, *past: torch.Tensor
    ) -> tuple[torch.Tensor, ...]:
        hidden, present = self.read(ids, past)
        return (hidden[:, -1] @ self.base.wte(vocabulary).T).log_softmax(-1), *present


def _past(batch: int, tokens: int) -> list[torch.Tensor]:
    shape = (batch, writer.HEADS, tokens, writer.HEAD_SIZE)
    return [torch.zeros(shape) for _ in range(2 * writer.LAYERS)]


def _grammar(path: Path) -> tuple[object, ...]:
    """What two paths must share for the outline of one to suit the other."""
    middles = [(edge.sign, outline.takes_clause(edge.target)) for edge in path.edges[:-1]]
    return (*outline.fillings(path), *middles)


def _spliced(start: Path, body: Path, reason: Path) -> Path:
    """Parts of three paths: nonsense, but grammatical, and new every time."""
    first = replace(start.edges[0], target=body.edges[0].target)
    return Path((first, *body.edges[1:]), reason.because)


def refill(
    pairs: Sequence[tuple[Path, str]], paths: Sequence[Path], seed: int
) -> list[tuple[Path, str]]:
    """Spliced paths in the written outlines, so that the model must read its prompt."""
    shapes = defaultdict(list)
    for path, text in pairs:
        shapes[_grammar(path)].append(outline.outline(text, path))
    chance = random.Random(seed)
    drawn = (_spliced(*chance.sample(paths, 3)) for _ in range(EXAMPLES - len(pairs)))
    drawn = (path for path in drawn if _grammar(path) in shapes)
    return [(path, outline.fill(chance.choice(shapes[_grammar(path)]), path)) for path in drawn]


def train(pairs: Sequence[tuple[Path, str]], paths: Sequence[Path], run: fitting.Run) -> None:
    """Pairs that do not state their own path are left out."""
    torch.manual_seed(run.seed)
    pairs = [(p, text) for p, text in pairs if outline.states_path(outline.outline(text, p), p)]
    joins = frozenset().union(*(outline.joins(outline.outline(text, p)) for p, text in pairs))
    connectives = writer.connectives_of(joins)
    tokenizer = fitting.load_tokenizer(WRITER, 256)
    examples = [
        (
            tokenizer.encode(writer.prompt(path)).ids,
            [*tokenizer.encode(f" {text}").ids, writer.END],
            writer.licensed_tokens(tokenizer, path, connectives),
        )
        for path, text in [*pairs, *refill(pairs, paths, run.seed)]
    ]
    network = Network()

    def loss_of(batch: list[tuple[list[int], list[int], list[int]]]) -> torch.Tensor:
        ids, _ = fitting.as_tensors([asked + text[:-1] for asked, text, _ in batch])
        hidden, _ = network.read(ids, _past(len(batch), 0))
        losses = []
        for states, (asked, text, licensed) in zip(hidden, batch, strict=True):
            vocabulary = torch.tensor(sorted({*licensed, *text}))
            # GPT-2's logits lie near -100, where bfloat16 cannot tell them apart.
            with torch.autocast("cpu", enabled=False):
                answer = states[len(asked) - 1 :][: len(text)].float()
                logits = answer @ network.base.wte(vocabulary).T
            truth = torch.searchsorted(vocabulary, torch.tensor(text))
            losses.append(functional.cross_entropy(logits, truth, reduction="none"))
        return torch.cat(losses).mean()

    batches = fitting.batches_by_length(examples, lambda e: len(e[0]) + len(e[1]), 12, run.seed)
    fitting.fit(network, batches, loss_of, 1e-3, run.checkpoints / "writer.pt")
    fitting.save_adapter(network, WRITER.adapter(run.out))
    past = {f"past{layer}": state for layer, state in enumerate(_past(2, 3))}
    inputs = {"ids": torch.ones(2, 4, dtype=torch.long), "vocabulary": torch.arange(5), **past}
    axes = {"ids": {0: "batch", 1: "tokens"}, "vocabulary": {0: "licensed"}}
    axes |= {name: {0: "batch", 2: "seen"} for name in past}
    fitting.save_graph(network, inputs, axes, WRITER.graph(run.out))
    (run.out / writer.JOINS_FILE).write_text("\n".join(sorted(joins)) + "\n", "utf-8")
