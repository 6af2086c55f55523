"""Assemble a runnable model: a public base, our adapter, and a graph that holds no weights.

Doing this on the first run, in NumPy, means that users never install torch.
"""

import hashlib
import logging
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import onnxruntime
from filelock import FileLock
from tokenizers import Tokenizer

from models.batching import Batcher
from models.batching import Floats as Floats

WEIGHTS = Path(__file__).parent / "weights"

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
    halved: bool = False  # its matrices stay in float16, and are widened for each run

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
MOTION_ENCODER = Recipe(
    "motion-encoder",
    "sentence-transformers/all-mpnet-base-v2",
    "e8c3b32edf5434bc2275fc9bab85f82640a19130",
    438,
    halved=True,  # it runs once for a motion, so its memory matters more than its speed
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
TEXT_MODELS = (ENCODER, MOTION_ENCODER, CROSS_ENCODER, EXTRACTOR, WRITER)


@dataclass(frozen=True)
class Reader:
    """A model of sentences. Its fingerprint changes whenever its output might."""

    tokenizer: Tokenizer
    fingerprint: str
    batched: Callable[[Sequence[list[int]]], list[Floats]]

    def read(self, inputs: list[str] | list[tuple[str, str]]) -> list[Floats]:
        return self.batched([encoding.ids for encoding in self.tokenizer.encode_batch(inputs)])


@dataclass(frozen=True)
class Runnable(Reader):
    session: onnxruntime.InferenceSession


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


def folder_of(recipe: Recipe, cache: Path, fingerprint: str) -> Path:
    return cache / f"{recipe.name}.{fingerprint}"


def fingerprint_of(recipe: Recipe, weights: Path) -> str:
    parts = recipe.adapter(weights).read_bytes() + recipe.graph(weights).read_bytes()
    return hashlib.sha256(parts + recipe.revision.encode()).hexdigest()[:16]


def unprepared(cache: Path, weights: Path) -> list[Recipe]:
    return [r for r in TEXT_MODELS if not folder_of(r, cache, fingerprint_of(r, weights)).exists()]


def load_all(cache: Path, weights: Path) -> dict[Recipe, Runnable]:
    """On a first run, it says before each download how much is left."""
    waiting = unprepared(cache, weights)
    models: dict[Recipe, Runnable] = {}
    tokenizers: dict[str, Tokenizer] = {}  # DeBERTa's takes 100 MB, and two models use it
    for recipe in TEXT_MODELS:
        if recipe in waiting:
            left = {r.repository: r.megabytes for r in waiting if r.repository not in tokenizers}
            log.info("At most %s MB are left to download.", f"{sum(left.values()):,}")
        models[recipe] = load(recipe, cache, weights, tokenizers.get(recipe.repository))
        tokenizers[recipe.repository] = models[recipe].tokenizer
    return models


def prepared(recipe: Recipe, cache: Path, fingerprint: str, fill: Callable[[Path], None]) -> Path:
    """A model's folder in the cache. It is filled once, and appears only when it is whole."""
    folder = folder_of(recipe, cache, fingerprint)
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


def open_session(graph: Path, *, halved: bool = False) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # Several sessions share the cores, so an idle one must not spin on them.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    if halved:  # each of these defaults would keep every matrix widened at once
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.execution_order = onnxruntime.ExecutionOrder.PRIORITY_BASED
        options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


def load(
    recipe: Recipe, cache: Path, weights: Path = WEIGHTS, tokenizer: Tokenizer | None = None
) -> Runnable:
    """Load a model, assembling it first if the cache does not have it."""
    fingerprint = fingerprint_of(recipe, weights)
    folder = prepared(recipe, cache, fingerprint, lambda into: _assemble(recipe, weights, into))
    session = open_session(folder / "model.onnx", halved=recipe.halved)
    tokenizer = tokenizer or _tokenizer(folder)
    batched = Batcher(lambda ids, mask: session.run(None, {"ids": ids, "mask": mask})[0])
    return Runnable(tokenizer, fingerprint, batched, session)


def _tokenizer(folder: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8"))
    tokenizer.encode_special_tokens = True  # "<|endoftext|>" or "[SEP]" in a turn is plain text
    return tokenizer


def _assemble(recipe: Recipe, weights: Path, folder: Path) -> None:
    from models.merging import merge

    shutil.copyfile(download(recipe, "tokenizer.json"), folder / "tokenizer.json")
    base = download(recipe, "model.safetensors"), recipe.prefix
    merge(recipe.graph(weights), base, recipe.adapter(weights), folder, halved=recipe.halved)
