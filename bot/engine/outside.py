"""Ask a stronger, outside writer for a rebuttal or an argument, and check each sentence of it."""

import logging
import re
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from bot.engine.arguments import MOST_ABUSE, argues_for
from bot.engine.brief import Brief
from bot.engine.stopwatch import timed
from bot.engine.voice import Voice
from knowledge import english
from knowledge.paths import Path
from knowledge.terms import Side
from models.cross_encoder import Act, Judgement, plain
from models.endpoint import NoAnswerError

MOST_SENTENCES = 3
STRAYS = 0.1  # a sentence this unlikely to be on the bot's side is on the other
CONTEXT = 600  # characters of the turn, on each side of a point
PROSE = re.compile(r"[A-Z][\w\s,;:'\"()%-]{15,400}[.?]")
SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=\S)|\n")

Ask = Callable[[str, object, int, float], Iterator[str]]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class OutsideWriter:
    ask: Ask
    judge: Callable[[Sequence[tuple[str, str]]], list[Judgement]]
    seconds: float  # for all that one reply asks of it


@dataclass
class Consultation:
    """Lasts for one reply. `side` is the bot's, and `turn` the user's words."""

    writer: OutsideWriter
    brief: Brief
    side: Side
    voice: Voice
    turn: str
    seed: int
    _deadline: float | None = None

    def rebuttal(self, quote: str) -> Iterator[str]:
        """Sentences, each as soon as it has passed. There are none if the writer fails."""
        before, found, after = self.turn.partition(quote)
        said = f"{before[-CONTEXT:]}{quote}{after[:CONTEXT]}" if found else quote
        for sentence in self._checked("rebuttal", {"they said": said, "rebut this": quote}):
            if not self.voice.material([sentence]):
                return
            yield sentence

    def argument(self, path: Path) -> str | None:
        steps = " and ".join(f"{edge.source} {edge.verb} {edge.target}" for edge in path.edges)
        text = " ".join(self._checked("argument", {"argue that": steps, "because": path.because}))
        said = english.key(text).split()
        effects = (english.key(english.head(edge.target)).split() for edge in path.edges)
        states_path = all(word in said for effect in effects for word in effect)
        return self.voice.material([text]) if states_path else None

    def _checked(self, task: str, facts: dict[str, str]) -> Iterator[str]:
        """Sentences are held back until, taken together, they argue the bot's side."""
        reading = self.brief.reading
        stand = f"{self.side} the motion, so you are {reading.positions[self.side]}"
        facts = {"motion": reading.statement, "background": reading.info, "you are": stand, **facts}
        given, passed, released = " ".join(facts.values()), list[str](), 0
        for sentence in islice(self._sentences(task, facts), MOST_SENTENCES):
            texts = (sentence, " ".join([*passed, sentence]))
            alone, so_far = self.writer.judge([(text, reading.statement) for text in texts])
            harmful = alone.acts[Act.ABUSE] >= MOST_ABUSE or alone.on(self.side) < STRAYS
            if harmful or not PROSE.fullmatch(sentence) or self._invents(sentence, given):
                return
            passed.append(sentence)
            if argues_for(so_far, self.side):
                yield from passed[released:]
                released = len(passed)

    def _sentences(self, task: str, facts: dict[str, str]) -> Iterator[str]:
        if self._deadline is None:
            self._deadline = time.monotonic() + self.writer.seconds
        if time.monotonic() >= self._deadline:
            return
        instruction, rest = self.voice.phrasebook.outside[task], ""
        seed = zlib.crc32(f"{self.seed} {facts}".encode()) >> 1
        given = {name: text for name, text in facts.items() if text}
        try:
            with timed("outside writer"):
                for piece in self.writer.ask(instruction, given, seed, self._deadline):
                    *whole, rest = SENTENCE_END.split(rest + piece)
                    yield from filter(None, map(english.tidy, whole))
            yield from filter(None, [english.tidy(rest)])
        except NoAnswerError as error:
            log.warning("The outside writer gave no answer: %s.", error)
            self._deadline = 0

    def _invents(self, sentence: str, given: str) -> bool:
        """Whether it brings a figure, a source or a name that it was not given."""
        facts = re.findall(self.voice.phrasebook.outside["evidence"], sentence, re.I)
        names = re.findall(r"(?<=\s)\W?((?!I\b)[A-Z][^\W_]*)", sentence)
        first = english.words(sentence)[0].split("'")[0]
        known = first in english.FUNCTION_WORDS or any(map(english.lemmas, first.split("-")))
        brought = [*facts, *names, *([] if known else [first])]
        return any(f" {plain(words)} " not in f" {plain(given)} " for words in brought)
