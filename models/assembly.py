"""Assemble a runnable model: a public base, our adapter, and a graph that holds no weights.

Doing this in NumPy on the first run means that users never install torch.
"""

import hashlib
import logging
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import onnxruntime
from filelock import FileLock
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file
from tokenizers import Tokenizer

WEIGHTS = Path(__file__).parent / "weights"

Floats = NDArray[np.float32]

log = logging.getLogger(__name__)


class ModelUnavailableError(OSError):
    """A base model could not be downloaded."""


@dataclass(frozen=True)
class Recipe:
    """Where a model's parts come from."""

    name: str
    repository: str
    revision: str
    megabytes: int
    prefix: str = ""  # what the base's own file puts before each weight's name

    def adapter(self, folder: Path) -> Path:
        return folder / f"{self.name}.safetensors"

    def graph(self, folder: Path) -> Path:
        return folder / f"{self.name}.onnx"


ENCODER = Recipe(
    "encoder",
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    91,
)
CROSS_ENCODER = Recipe(
    "cross-encoder",
    "cross-encoder/nli-deberta-v3-xsmall",
    "a150876415327c80daeff35ca6f68f5ed8cf5c24",
    292,
    prefix="deberta.",
)
EXTRACTOR = replace(CROSS_ENCODER, name="extractor")
WRITER = Recipe("writer", "openai-community/gpt2", "607a30d783dfa663caf39e06633721c8d4cfcd7e", 550)


@dataclass(frozen=True)
class Runnable:
    """A loaded model. Its fingerprint changes whenever its output might."""

    session: onnxruntime.InferenceSession
    tokenizer: Tokenizer
    fingerprint: str


def download(recipe: Recipe, filename: str) -> Path:
    """One file of a base model, fetched once into the hub's own cache."""
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(recipe.repository, filename, revision=recipe.revision))
    except Exception as error:  # the hub's client raises its HTTP library's errors as well
        raise ModelUnavailableError(
            f"could not download {recipe.repository} ({type(error).__name__}): check the network"
            " and the free disk space, set HTTPS_PROXY if you are behind a proxy, and start again"
        ) from error


def prepared(recipe: Recipe, cache: Path, fingerprint: str, fill: Callable[[Path], None]) -> Path:
    """A model's folder in the cache. It is filled once, and appears only when it is whole."""
    folder = cache / f"{recipe.name}.{fingerprint}"
    if not folder.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / f"{recipe.name}-lock"):
            if not folder.exists():
                notice = "Preparing the %s, once, from %s (%d MB)."
                log.info(notice, recipe.name, recipe.repository, recipe.megabytes)
                for outdated in cache.glob(f"{recipe.name}.*"):
                    shutil.rmtree(outdated, ignore_errors=True)
                partial = folder.with_suffix(".partial")
                partial.mkdir()
                fill(partial)
                partial.rename(folder)
    return folder


def open_session(graph: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # Several sessions share the cores, so an idle one must not spin on them.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


def load(recipe: Recipe, cache: Path, weights: Path = WEIGHTS) -> Runnable:
    """Load a model, assembling it first if the cache does not have it."""
    parts = recipe.adapter(weights).read_bytes() + recipe.graph(weights).read_bytes()
    fingerprint = hashlib.sha256(parts + recipe.revision.encode()).hexdigest()[:16]
    folder = prepared(recipe, cache, fingerprint, lambda into: _assemble(recipe, weights, into))
    session = open_session(folder / "model.onnx")
    tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8"))
    tokenizer.encode_special_tokens = True  # "<|endoftext|>" or "[SEP]" in a turn is plain text
    return Runnable(session, tokenizer, fingerprint)


def _assemble(recipe: Recipe, weights: Path, folder: Path) -> None:
    import onnx

    base_file = download(recipe, "model.safetensors")
    shutil.copyfile(download(recipe, "tokenizer.json"), folder / "tokenizer.json")

    adapter = {
        name: tensor.astype(np.float32)
        for name, tensor in load_file(recipe.adapter(weights)).items()
    }
    model = onnx.load(recipe.graph(weights), load_external_data=False)
    with safe_open(base_file, "numpy") as base, (folder / "weights.bin").open("wb") as out:
        for slot in model.graph.initializer:
            if slot.data_location != onnx.TensorProto.EXTERNAL:
                continue
            tensor = adapter.get(slot.name)
            if tensor is None:
                tensor = base.get_tensor(recipe.prefix + slot.name.removeprefix("base."))
            if f"{slot.name}.left" in adapter:
                tensor = tensor + adapter[f"{slot.name}.left"] @ adapter[f"{slot.name}.right"]
            place = {"location": "weights.bin", "offset": out.tell(), "length": tensor.nbytes}
            for key, value in place.items():
                slot.external_data.add(key=key, value=str(value))
            out.write(np.ascontiguousarray(tensor).data)
    (folder / "model.onnx").write_bytes(model.SerializeToString())


def run_in_batches(
    model: Runnable, inputs: list[str] | list[tuple[str, str]], width: int
) -> Floats:
    """One row of `width` outputs for each input."""
    outputs = np.empty((len(inputs), width), np.float32)
    for rows, batch in batches_of(model, [e.ids for e in model.tokenizer.encode_batch(inputs)]):
        outputs[rows] = batch
    return outputs


def batches_of(model: Runnable, sequences: list[list[int]]) -> Iterator[tuple[list[int], Floats]]:
    """Some rows, and the model's output for them. Batching by length wastes little on padding."""
    order = sorted(range(len(sequences)), key=lambda row: len(sequences[row]))
    for start in range(0, len(order), 16):
        rows = order[start : start + 16]
        ids, mask = pad([sequences[row] for row in rows])
        yield rows, model.session.run(None, {"ids": ids, "mask": mask})[0]


def pad(sequences: list[list[int]]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Token ids as one array, and the mask of those that are real."""
    lengths = np.array([len(sequence) for sequence in sequences])
    mask = np.arange(lengths.max()) < lengths[:, None]
    ids = np.zeros(mask.shape, np.int64)
    ids[mask] = np.concatenate(sequences)
    return ids, mask.astype(np.int64)
