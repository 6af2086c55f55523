"""What all the networks share: low-rank fitting with checkpoints, and export."""

import io
import logging
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import onnx
import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import Linear
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from transformers.pytorch_utils import Conv1D

from models.assembly import Recipe, download
from models.batching import pad

Example = TypeVar("Example")

CHECKPOINT_STEPS = 100
WARM_UP = 0.05  # share of the steps
DEVICE = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Run:
    """One training run. Started again with the same checkpoints folder, it resumes."""

    out: Path
    checkpoints: Path
    seed: int = 0
    onward: bool = False  # start from the adapter in `out`, and not from the base alone


def load_tokenizer(recipe: Recipe, max_tokens: int) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(download(recipe, "tokenizer.json")))
    tokenizer.no_padding()
    tokenizer.enable_truncation(max_tokens)
    return tokenizer


def as_tensors(sequences: list[list[int]]) -> tuple[torch.Tensor, torch.Tensor]:
    ids, mask = pad(sequences)
    return torch.from_numpy(ids), torch.from_numpy(mask)


def add_adapter(base: torch.nn.Module, targets: list[str], rank: int) -> None:
    """Freeze the base and give it low-rank weights to train."""
    transposed = any(isinstance(layer, Conv1D) for layer in base.modules())
    config = LoraConfig(
        r=rank, lora_alpha=2 * rank, target_modules=targets, fan_in_fan_out=transposed
    )
    inject_adapter_in_model(config, base)


def batches_by_length(
    examples: Sequence[Example], length: Callable[[Example], int], size: int, seed: int
) -> list[list[Example]]:
    """Shuffled batches whose members are about equally long."""
    chance = random.Random(seed)
    ordered = sorted(examples, key=lambda example: length(example) + 4 * chance.random())
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    chance.shuffle(batches)
    return batches


def fit(
    network: torch.nn.Module,
    batches: Sequence[Example],
    loss_of: Callable[[Example], torch.Tensor],
    rate: float,
    checkpoint: Path,
) -> None:
    """One pass over the batches. Dropout stays off: it is slow, and one pass needs none."""
    trained = {name: p for name, p in network.named_parameters() if p.requires_grad}
    optimiser = torch.optim.AdamW(trained.values(), rate)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu")
        network.load_state_dict(saved["weights"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    network.eval()
    on_cpu = next(iter(trained.values())).is_cpu
    halved = on_cpu and torch.cpu._is_avx512_bf16_supported()
    losses, started = [], time.monotonic()
    for step in range(done + 1, len(batches) + 1):
        progress = step / (len(batches) + 1)
        optimiser.param_groups[0]["lr"] = rate * min(progress / WARM_UP, 1 - progress)
        with torch.autocast("cpu", torch.bfloat16, enabled=halved):
            loss = loss_of(batches[step - 1])
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % CHECKPOINT_STEPS == 0:
            state = {"weights": trained, "optimiser": optimiser.state_dict(), "done": step}
            torch.save(state, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
            mean, seconds = sum(losses) / len(losses), time.monotonic() - started
            log.info("step %d of %d, loss %.3f, %.0f s", step, len(batches), mean, seconds)
            losses.clear()
    checkpoint.unlink(missing_ok=True)


def load_adapter(network: torch.nn.Module, source: Path) -> None:
    """The reverse of `save_adapter`, for a network whose layers are not transposed."""
    tensors = {name: tensor.float() for name, tensor in load_file(source).items()}
    for name, layer in network.named_modules():
        if isinstance(layer, Linear):
            left = tensors.pop(f"{name}.weight.left") / layer.scaling["default"]
            tensors[f"{name}.lora_B.default.weight"] = left
            tensors[f"{name}.lora_A.default.weight"] = tensors.pop(f"{name}.weight.right")
    network.load_state_dict(tensors, strict=False)


def save_adapter(network: torch.nn.Module, target: Path) -> None:
    """Write what was trained, as `assembly` reads it, and take the adapter out of the network."""
    tensors = {
        name: weight.detach()
        for name, weight in network.named_parameters()
        if weight.requires_grad and "lora_" not in name
    }
    for name, layer in list(network.named_modules()):
        if isinstance(layer, Linear):
            left = layer.get_parameter("lora_B.default.weight") * layer.scaling["default"]
            right = layer.get_parameter("lora_A.default.weight").detach()
            if layer.fan_in_fan_out:
                left, right = right.T, left.T
            tensors |= {f"{name}.weight.left": left, f"{name}.weight.right": right}
            network.set_submodule(name, layer.get_base_layer())
    target.parent.mkdir(parents=True, exist_ok=True)
    save_file({name: t.detach().half().contiguous() for name, t in tensors.items()}, target)


def save_graph(
    network: torch.nn.Module,
    inputs: dict[str, torch.Tensor],
    axes: dict[str, dict[int, str]],
    target: Path,
) -> None:
    """Write the network's graph, with an empty slot in place of each weight."""
    buffer = io.BytesIO()
    torch.onnx.export(
        network.eval(),
        tuple(inputs.values()),
        buffer,  # type: ignore[arg-type]
        input_names=list(inputs),
        dynamic_axes=axes,
        do_constant_folding=False,  # folding would merge weights, and lose their names
        opset_version=20,
        dynamo=False,
    )
    model = onnx.load_from_string(buffer.getvalue())
    for output in model.graph.output:
        output.type.tensor_type.ClearField("shape")  # the exporter gives it the sample's sizes
    weights = dict(network.named_parameters())
    for slot in model.graph.initializer:
        if slot.name in weights:
            slot.ClearField("raw_data")
            slot.data_location = onnx.TensorProto.EXTERNAL
    target.write_bytes(model.SerializeToString())


def save_sentence_model(network: torch.nn.Module, recipe: Recipe, out: Path) -> None:
    """Save a network that takes padded ids and their mask."""
    save_adapter(network, recipe.adapter(out))
    ids, mask = as_tensors([[1, 5, 6, 7, 2], [1, 5, 2]])
    axes = {0: "batch", 1: "tokens"}
    save_graph(network, {"ids": ids, "mask": mask}, {"ids": axes, "mask": axes}, recipe.graph(out))
