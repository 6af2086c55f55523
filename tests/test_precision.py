"""The models as they run, beside the same weights in float32 `transformers`."""

import numpy as np
import pytest

from bot.settings import Settings
from models import writer

torch = pytest.importorskip("torch")

from bot.pipeline.bench.baseline import plain_opponent  # noqa: E402

MOTIONS = ["THW ban zoos", "THR the rise of remote work", "THW tax robots", "THS open borders"]


@pytest.fixture(scope="module")
def plain(opponent):
    return plain_opponent(Settings())


@pytest.mark.parametrize("motion", MOTIONS)
def test_the_halved_motion_encoder_scores_as_float32_does(opponent, plain, motion):
    own, theirs = (
        {p.id: p.score for p in each.chair.brief(motion).reading.principles}
        for each in (opponent, plain)
    )
    assert own == pytest.approx(theirs, abs=0.01)


def test_the_listener_hears_as_float32_does(opponent, plain):
    pack = opponent.chair.pack_named("zoos")
    said = [text for point in pack.points for text in point.paraphrases[:2]]
    own, theirs = (
        [j.supports for j in each.listener.judge([(text, pack.motion) for text in said])]
        for each in (opponent, plain)
    )
    assert own == pytest.approx(theirs, abs=0.01)
    assert opponent.listener.embed(said) == pytest.approx(plain.listener.embed(said), abs=1e-3)
    own, theirs = ([*map(each.listener.relations, said)] for each in (opponent, plain))
    assert own == theirs and any(own)


def test_gpt2_is_within_three_percent_of_float32s_perplexity(opponent, plain):
    own, network = opponent.arguments._writer, plain.arguments._writer._network
    path = opponent.chair.pack_named("zoos").points[0].paths[0].path
    encode = own._model.tokenizer.encode
    asked, text = encode(writer.prompt(path)).ids, encode(f" {own.draft(path, 0).text}").ids
    with torch.inference_mode():
        logits = network(torch.tensor([asked + text])).logits[0, len(asked) - 1 : -1]
    theirs = logits.log_softmax(1).numpy()[np.arange(len(text)), text]
    past = [np.zeros((1, writer.HEADS, 0, writer.HEAD_SIZE), np.float32)] * (2 * writer.LAYERS)
    ours, unread = [], asked
    for token in text:
        logs, *past = own._read(unread, np.arange(writer.END + 1), past)
        ours.append(logs[0, token])
        unread = [token]
    assert np.abs(np.array(ours) - theirs).mean() < np.log(1.03)
