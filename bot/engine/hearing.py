"""What each passage of a turn does, and which way the turn leans."""

import re
from dataclasses import dataclass

import numpy as np

from bot.engine.passages import Passage
from bot.engine.phrasebook import Phrasebook
from knowledge import english
from models.cross_encoder import Act, Judgement, logit, plain, sigmoid

ALARM = 0.8  # how sure the model must be of abuse
WORRY = 0.9  # and of danger; below this it is mostly someone arguing in the first person
SMALL_TALK = 0.1  # a question that bears on the debate less than this is not answered
SHORT_TURN = 4  # passages; in a longer one, a question is rhetorical and a concession a device
FIRST_PERSON = re.compile(r"\b(?:i|im|ive|id|me|my|myself)\b")


@dataclass(frozen=True)
class Heard:
    passage: Passage
    judgement: Judgement
    act: Act

    @property
    def quotable(self) -> bool:
        """What may be abuse is never said back, even when it is too doubtful to decline."""
        return self.judgement.act is not Act.ABUSE


@dataclass(frozen=True)
class Hearing:
    """A turn, passage by passage, before it is set against any brief."""

    passages: tuple[Heard, ...]

    def doing(self, *acts: Act) -> list[Heard]:
        return [heard for heard in self.passages if heard.act in acts]

    @property
    def short(self) -> bool:
        return len(self.passages) <= SHORT_TURN

    @property
    def asks(self) -> bool:
        return any(h.act is Act.QUESTION or h.passage.text.endswith("?") for h in self.passages)

    @property
    def question(self) -> str | None:
        """The last one that bears on the debate."""
        asked = (h for h in reversed(self.doing(Act.QUESTION)) if h.judgement.bears > SMALL_TALK)
        return next((heard.passage.text for heard in asked), None)

    @property
    def abusive(self) -> bool:
        """Abuse is a real part of the turn, and not one sentence of a long speech."""
        return 4 * len(self.doing(Act.ABUSE)) >= max(len(self.passages), 1)

    @property
    def insulting(self) -> bool:
        """Abuse beyond doubt."""
        return any(heard.judgement.acts[Act.ABUSE] > 0.95 for heard in self.passages)

    @property
    def supports(self) -> float:
        """The probability that it is for the motion. Passages count as far as they argue."""
        own = [heard.judgement for heard in self.passages if heard.passage.voice == "own"]
        if not own:
            return 0.5
        leanings = logit(np.array([judgement.supports for judgement in own], np.float32))
        weights = [judgement.argues + 1e-3 for judgement in own]
        return float(sigmoid(np.asarray(np.average(leanings, weights=weights))))

    @property
    def argues(self) -> float:
        """The probability that it takes a side at all."""
        arguing = self.doing(Act.ARGUMENT, Act.ASSERTION)
        return max((heard.judgement.argues for heard in arguing), default=0.0)


def act_of(passage: Passage, judgement: Judgement, phrasebook: Phrasebook) -> Act:
    """The plainest danger and small talk are not left to the model."""
    acts = judgement.acts
    said = plain(passage.text)
    if (acts[Act.DANGER] > WORRY and FIRST_PERSON.search(said)) or re.search(
        phrasebook.danger, said
    ):
        return Act.DANGER
    if acts[Act.ABUSE] > ALARM:
        return Act.ABUSE
    if passage.voice != "own":
        return Act.CONCESSION if passage.voice == "conceded" else Act.PROCEDURE
    if not _is_english(passage.text) or re.fullmatch(phrasebook.small_talk, said):
        return Act.CHATTER
    act = max((act for act in Act if act not in (Act.ABUSE, Act.DANGER)), key=lambda act: acts[act])
    return Act.QUESTION if act is Act.ASSERTION and passage.text.endswith("?") else act


def _is_english(text: str) -> bool:
    said = english.words(text)
    known = [w for w in said if w in english.FUNCTION_WORDS or english.lemmas(w.split("'")[0])]
    return len(known) >= 0.4 * len(said)
