"""The plain way: the same engine and weights on `transformers` in float32, with nothing prepared.

Run as a module, it answers standard input as `rejoinder reply MOTION --side for` does.
"""

import logging
import sys
import zlib
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch.nn import functional
from transformers import AutoModel, AutoModelForCausalLM

from bot.build import load_material, opponent_from
from bot.engine.flow import Flow
from bot.engine.opponent import Opponent
from bot.settings import Settings, load_settings
from knowledge.paths import Path
from knowledge.terms import Side
from models import assembly, writer
from models.assembly import Floats, Reader, Recipe
from models.phrasing import Grammar, Phrasing
from models.training.fitting import as_tensors

BATCH = 32  # as in sentence-transformers

Weights = dict[str, torch.Tensor]
Head = Callable[[torch.Tensor, torch.Tensor, Weights], torch.Tensor]


def plain_opponent(settings: Settings) -> Opponent:
    logging.getLogger("transformers").setLevel(logging.ERROR)  # ours replace the public heads
    heads: dict[Recipe, Head] = {
        assembly.ENCODER: _mean,
        assembly.MOTION_ENCODER: _mean,
        assembly.CROSS_ENCODER: lambda hidden, _, own: _layer(
            "head", functional.gelu(_layer("pooler", hidden[:, 0], own)), own
        ),
        assembly.EXTRACTOR: lambda hidden, _, own: _layer("head", hidden, own),
    }
    readers = {recipe: _reader(recipe, head) for recipe, head in heads.items()}
    return opponent_from(settings, load_material(settings), readers, _PlainWriter())


def _mean(hidden: torch.Tensor, mask: torch.Tensor, _: Weights) -> torch.Tensor:
    return functional.normalize((hidden * mask[:, :, None]).sum(1))


def _layer(name: str, inputs: torch.Tensor, own: Weights) -> torch.Tensor:
    return functional.linear(inputs, own[f"{name}.weight"], own[f"{name}.bias"])


def _merged(recipe: Recipe, kind: Any) -> tuple[Any, Weights, Tokenizer]:
    network = kind.from_pretrained(recipe.repository, revision=recipe.revision).eval()
    own = {
        name: tensor.float() for name, tensor in load_file(recipe.adapter(assembly.WEIGHTS)).items()
    }
    for name, weight in network.base_model.named_parameters():
        if f"base.{name}.left" in own:
            weight.data += own[f"base.{name}.left"] @ own[f"base.{name}.right"]
    if (near := own.get("base.encoder.rel_embeddings.weight")) is not None:
        table = network.encoder.rel_embeddings.weight.data
        beyond = (len(table) - len(near)) // 2
        table[:] = near[(torch.arange(len(table)) - beyond).clamp(0, len(near) - 1)]
    return network, own, Tokenizer.from_file(str(assembly.download(recipe, "tokenizer.json")))


def _reader(recipe: Recipe, head: Head) -> Reader:
    network, own, tokenizer = _merged(recipe, AutoModel)

    @torch.inference_mode()
    def batched(sequences: Sequence[list[int]]) -> list[Floats]:
        order = sorted(range(len(sequences)), key=lambda at: len(sequences[at]))
        outputs: dict[int, Floats] = {}
        for rows in (order[start : start + BATCH] for start in range(0, len(order), BATCH)):
            ids, mask = as_tensors([sequences[row] for row in rows])
            hidden = network(input_ids=ids, attention_mask=mask).last_hidden_state
            outputs.update(zip(rows, np.asarray(head(hidden, mask, own)), strict=True))
        return [outputs[row] for row in range(len(sequences))]

    return Reader(tokenizer, assembly.fingerprint_of(recipe, assembly.WEIGHTS), batched)


class _PlainWriter:
    """`generate`, held to the same phrasing."""

    def __init__(self) -> None:
        self._network, _, self._tokenizer = _merged(assembly.WRITER, AutoModelForCausalLM)
        self.joins = writer.load_joins(assembly.WEIGHTS)
        self._grammar = Grammar(self.joins)

    def draft(self, path: Path, attempt: int) -> writer.Draft:
        phrasing = Phrasing(
            path, self._grammar, lambda u: self._tokenizer.encode(u).ids, writer.END
        )
        asked, ways = self._tokenizer.encode(writer.prompt(path)).ids, phrasing.start()

        def allowed(_: int, said: torch.Tensor) -> list[int]:
            nonlocal ways
            ways = phrasing.take(ways, int(said[-1])) if len(said) > len(asked) else ways
            return [way.owed[0] for way in ways] or [writer.END]

        torch.manual_seed(zlib.crc32(f"{asked} {attempt}".encode()))
        ids, mask = as_tensors([asked])
        (written,) = self._network.generate(
            ids,
            attention_mask=mask,
            do_sample=True,
            top_p=writer.NUCLEUS,
            max_new_tokens=len(asked) + writer.SPARE_TOKENS,
            prefix_allowed_tokens_fn=allowed,
            pad_token_id=writer.END,
        )
        return writer.Draft(self._tokenizer.decode(written[len(asked) :].tolist()).strip(), 0)


if __name__ == "__main__":
    plain = plain_opponent(load_settings())
    flow = Flow(0, plain.chair.set_up(sys.argv[1], "", Side.FOR))
    print(plain.respond(flow, sys.stdin.read()).turn.reply.text)
