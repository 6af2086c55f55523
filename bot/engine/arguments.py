"""Write and check GPT-2's arguments, and prepare the next ones while the user thinks."""

import re
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Protocol

from bot.engine.remembering import remembered
from bot.engine.stopwatch import timed
from knowledge.paths import Path
from knowledge.terms import Side, Sign
from models import outline
from models.cross_encoder import Act, CrossEncoder, Judgement
from models.writer import Draft

ATTEMPTS = 6
DOUBTS = 2  # well-formed drafts that the cross-encoder may reject before the path is given up
LEAST_FLUENCY = -6.0  # log probability of a text's least likely choice
ON_ITS_SIDE = 0.85
MOST_ABUSE = 0.5
DOUBLED_ARTICLE = re.compile(r"\bthe (?:an?|the|their|our|its)\b", re.I)
REMEMBERED = 4096
RANKS = 6
BACKLOG = 64  # of each rank; older wishes are forgotten


class Drafter(Protocol):
    joins: frozenset[str]

    def draft(self, path: Path, attempt: int) -> Draft | None: ...


class Arguments:
    """An argument depends only on its path and motion, so preparing changes only the wait."""

    def __init__(self, writer: Drafter, cross_encoder: CrossEncoder) -> None:
        self._writer, self._cross = writer, cross_encoder
        self._checked = remembered(self._write, REMEMBERED)
        self._wanted = [deque[tuple[Path, str, Side]](maxlen=BACKLOG) for _ in range(RANKS)]
        self._quiet = threading.Condition()
        self._turns = 0
        self._background = ThreadPoolExecutor(1, "prepare")

    def wordings(self, path: Path, statement: str, side: Side) -> Iterator[str]:
        """Checked wordings of the path. A later attempt is made only when asked for."""
        doubts = 0
        for attempt in range(ATTEMPTS):
            text, passed = self._checked(path, statement, side, attempt)
            if text and passed:
                yield text
            elif text and (doubts := doubts + 1) == DOUBTS:
                return

    def prepare(self, paths: Iterable[Path], statement: str, side: Side) -> None:
        """The likeliest of every debate's paths come before anybody's less likely ones."""
        for rank, path in enumerate(paths):
            self._wanted[min(rank, len(self._wanted) - 1)].append((path, statement, side))
            self._background.submit(self._prepare_next)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """While any turn is being answered, no preparation starts."""
        with self._quiet:
            self._turns += 1
        try:
            yield
        finally:
            with self._quiet:
                self._turns -= 1
                self._quiet.notify_all()

    def wait(self) -> None:
        """Return once all that was asked for is prepared."""
        self._background.submit(lambda: None).result()

    def close(self) -> None:
        for wishes in self._wanted:
            wishes.clear()
        self._background.shutdown(cancel_futures=True)

    def _prepare_next(self) -> None:
        with self._quiet:
            self._quiet.wait_for(lambda: not self._turns)
        if wishes := next(filter(None, self._wanted), None):
            next(self.wordings(*wishes.popleft()), None)

    def _write(
        self, path: Path, statement: str, side: Side, attempt: int
    ) -> tuple[str | None, bool]:
        """A faithful draft if this attempt gives one, and whether it argues the side."""
        with timed("write"):
            draft = self._writer.draft(path, attempt)
        if draft is None or not self._is_faithful(draft, path):
            return None, False
        with timed("check"):
            (heard,) = self._cross.judge([(draft.text, statement)])
        return draft.text, argues_for(heard, side)

    def _is_faithful(self, draft: Draft, path: Path) -> bool:
        """It states every edge, and adds only joining words, as the written pairs use them."""
        shape = outline.outline(draft.text, path)
        return (
            outline.states_path(shape, path)
            and outline.joins(shape) <= self._writer.joins
            and outline.fill(shape, path) == draft.text
            and not _is_clumsy(draft.text, path)
            and draft.fluency >= LEAST_FLUENCY
        )


def argues_for(heard: Judgement, side: Side) -> bool:
    return heard.on(side) > ON_ITS_SIDE and heard.bears > 0.5 and heard.acts[Act.ABUSE] < MOST_ABUSE


def _is_clumsy(text: str, path: Path) -> bool:
    """'In turn' misleads after a fall. Not every concept can take a clause."""
    falls = path.edges[0].sign is Sign.NEGATIVE and "in turn" in text.lower()
    long = (concept for concept in path.concepts[1:] if not outline.takes_clause(concept))
    hung = any(
        re.search(rf"{re.escape(c)}(?:, which (?!is why)| that |, in turn)", text, re.I)
        for c in long
    )
    return falls or hung or DOUBLED_ARTICLE.search(text) is not None
