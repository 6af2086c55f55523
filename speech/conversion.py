"""Lay OpenAI's Whisper weights out for CTranslate2. Its own converter would need torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from models.assembly import Floats, Recipe, download


def convert(recipe: Recipe, folder: Path) -> None:
    from ctranslate2.specs import WhisperSpec

    def settings(filename: str) -> Any:
        return json.loads(download(recipe, filename).read_bytes())

    sizes, generation = settings("config.json"), settings("generation_config.json")
    weights = _Weights(load_file(download(recipe, "model.safetensors")))
    spec = WhisperSpec(
        sizes["encoder_layers"],
        sizes["encoder_attention_heads"],
        sizes["decoder_layers"],
        sizes["decoder_attention_heads"],
    )
    weights.fill_stack(spec.encoder, "model.encoder")
    weights.fill_stack(spec.decoder, "model.decoder")
    weights.fill_linear(spec.encoder.conv1, "model.encoder.conv1")
    weights.fill_linear(spec.encoder.conv2, "model.encoder.conv2")
    spec.decoder.scale_embeddings = 1.0
    embeddings = weights.tensors["model.decoder.embed_tokens.weight"]
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]

    shutil.copyfile(download(recipe, "tokenizer.json"), folder / "tokenizer.json")
    tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8"))
    spec.register_vocabulary([tokenizer.id_to_token(at) for at in range(sizes["vocab_size"])])
    spec.validate()
    spec.optimize("float16")  # as trained; the precision to run in is chosen on loading
    spec.save(str(folder))


class _Weights:
    def __init__(self, tensors: dict[str, Floats]) -> None:
        self.tensors = tensors

    def fill_stack(self, stack: Any, name: str) -> None:
        stack.position_encodings.encodings = self.tensors[f"{name}.embed_positions.weight"]
        self._fill_norm(stack.layer_norm, f"{name}.layer_norm")
        for number, layer in enumerate(stack.layer):
            place = f"{name}.layers.{number}"
            self._fill_attention(layer.self_attention, f"{place}.self_attn", ("qkv",))
            if hasattr(layer, "attention"):
                self._fill_attention(layer.attention, f"{place}.encoder_attn", ("q", "kv"))
            self.fill_linear(layer.ffn.linear_0, f"{place}.fc1")
            self.fill_linear(layer.ffn.linear_1, f"{place}.fc2")
            self._fill_norm(layer.ffn.layer_norm, f"{place}.final_layer_norm")

    def fill_linear(self, linear: Any, *names: str) -> None:
        """Several layers that read the same input become one. Whisper's keys have no bias."""
        weights = [self.tensors[f"{name}.weight"] for name in names]
        biases = [self.tensors.get(f"{n}.bias", np.zeros(len(weights[0]), "f")) for n in names]
        linear.weight, linear.bias = np.concatenate(weights), np.concatenate(biases)

    def _fill_attention(self, attention: Any, name: str, groups: tuple[str, ...]) -> None:
        for linear, group in zip(attention.linear, (*groups, ("out",)), strict=True):
            self.fill_linear(linear, *(f"{name}.{part}_proj" for part in group))
        self._fill_norm(attention.layer_norm, f"{name}_layer_norm")

    def _fill_norm(self, norm: Any, name: str) -> None:
        norm.gamma, norm.beta = self.tensors[f"{name}.weight"], self.tensors[f"{name}.bias"]
