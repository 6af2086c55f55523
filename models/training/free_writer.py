"""GPT-2 as Al-Khatib et al. use it: tuned on paragraphs, and sampled freely. No debate uses it."""

import itertools
import random
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch.nn import functional
from transformers import GPT2LMHeadModel

from knowledge.files import UnusableFileError
from models.assembly import WRITER
from models.training import fitting
from models.writer import END

BATCH = 2
WINDOW = 256  # tokens
SAMPLING = {"do_sample": True, "top_k": 40, "temperature": 0.7, "max_new_tokens": 100}
LEAST_TOKENS = 30  # after a whole sentence, a model of one-line arguments would stop at once


class FreeWriter:
    def __init__(self, adapter: Path | None = None) -> None:
        """With no adapter, it is GPT-2 as published."""
        self._network = GPT2LMHeadModel.from_pretrained(WRITER.repository, revision=WRITER.revision)
        fitting.add_adapter(self._network, ["c_attn", "c_proj", "c_fc"], rank=16)
        self._tokenizer = fitting.load_tokenizer(WRITER, WINDOW)
        self._tokenizer.encode_special_tokens = True
        self.reads_edges = False
        if adapter:
            try:
                with safe_open(adapter, "pt") as file:
                    self.reads_edges = (file.metadata() or {})["edges"] == str(True)
            except (SafetensorError, KeyError) as error:
                raise UnusableFileError(f"{adapter}: `study tune` did not write this") from error
            self._network.load_state_dict(load_file(adapter), strict=False)
        torch.nn.Module.to(self._network, fitting.DEVICE)

    def tune(self, paragraphs: Sequence[str], steps: int, adapter: Path, seed: int) -> None:
        """Started again with the same `adapter`, it resumes."""
        shuffled = itertools.cycle(random.Random(seed).sample(paragraphs, len(paragraphs)))
        drawn = self._tokenizer.encode_batch(list(itertools.islice(shuffled, steps * BATCH)))
        batches = fitting.batches_by_length([[END, *e.ids, END] for e in drawn], len, BATCH, seed)
        # GPT-2's logits lie near -100, where bfloat16 cannot tell them apart. Centring them
        # changes no probability.
        words = self._network.lm_head.weight.detach()
        centred = words - words.mean(0)

        def loss_of(batch: list[list[int]]) -> torch.Tensor:
            ids, mask = (tensor.to(fitting.DEVICE) for tensor in fitting.as_tensors(batch))
            real = mask[:, 1:] == 1
            hidden = self._network.transformer(ids[:, :-1]).last_hidden_state[real]
            return functional.cross_entropy((hidden @ centred.T).float(), ids[:, 1:][real])

        fitting.fit(self._network, batches, loss_of, 5e-4, adapter.with_suffix(".checkpoint"))
        trained = {n: w.detach() for n, w in self._network.named_parameters() if w.requires_grad}
        encoded = 2 * sum(text.startswith("['") for text in paragraphs) > len(paragraphs)
        save_file(trained, adapter, {"edges": str(encoded)})

    def write(self, prompts: Sequence[str], seed: int) -> list[str]:
        """What follows each prompt."""
        torch.manual_seed(seed)
        backwards = [[*e.ids[::-1], END] for e in self._tokenizer.encode_batch(list(prompts))]
        ids, mask = (t.flip(1).to(fitting.DEVICE) for t in fitting.as_tensors(backwards))
        written = self._network.generate(
            ids, attention_mask=mask, pad_token_id=END, min_new_tokens=LEAST_TOKENS, **SAMPLING
        )
        return self._tokenizer.decode_batch(written[:, ids.shape[1] :].tolist())
