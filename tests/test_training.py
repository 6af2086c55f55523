"""Training, export and assembly, end to end and very small. It needs the train extra."""

import numpy as np
import pytest

from models import assembly
from models.encoder import Encoder

torch = pytest.importorskip("torch")

from models.training import encoder, fitting  # noqa: E402


def test_the_assembled_model_is_the_one_that_was_trained(tmp_path):
    network = encoder.Network()
    for name, weight in network.named_parameters():
        if "lora_B" in name:
            torch.nn.init.normal_(weight, std=0.02)
    text = "zoos keep rare species alive"
    ids = fitting.load_tokenizer(assembly.ENCODER, 32).encode(text).ids
    trained = network.eval()(*fitting.as_tensors([ids])).detach().numpy()
    fitting.save_sentence_model(network, assembly.ENCODER, tmp_path)
    untrained = network(*fitting.as_tensors([ids])).detach().numpy()

    (tmp_path / "cache" / "encoder.partial").mkdir(
        parents=True
    )  # left by a first run that was cut off
    assembled = Encoder(assembly.load(assembly.ENCODER, tmp_path / "cache", tmp_path))([text])
    assert np.abs(assembled - trained).max() < 1e-3 < np.abs(assembled - untrained).max()


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path):
    def run(checkpoint, fails_at=None):
        torch.manual_seed(0)
        network, seen = torch.nn.Linear(1, 1), []

        def loss_of(step):
            if step == fails_at:
                raise KeyboardInterrupt
            seen.append(step)
            return (network(torch.tensor([step / 100])).float() - 1).square().sum()

        fitting.fit(network, range(150), loss_of, 0.01, checkpoint)
        return network.weight.item(), seen[0]

    with pytest.raises(KeyboardInterrupt):
        run(tmp_path / "cut.pt", fails_at=120)
    assert run(tmp_path / "cut.pt") == (run(tmp_path / "whole.pt")[0], 100)
