"""Write and check GPT-2's arguments, and prepare the next ones while the user thinks."""

import re
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from typing import Protocol

from knowledge.paths import Path
from knowledge.terms import Side, Sign
from models import outline
from models.cross_encoder import Act, CrossEncoder
from models.writer import Draft

ATTEMPTS = 2
LEAST_FLUENCY = -6.0  # log probability of a text's least likely token
ON_ITS_SIDE = 0.85
MOST_ABUSE = 0.5
# A doubled article, or a stress with nothing to contrast: "and it is sleep that sustains".
CLUMSY = re.compile(r"\bthe (?:very )?(?:an?|the|their|our|its)\b|, and it is ", re.I)
REMEMBERED = 4096
BACKLOG = 32  # older wishes are forgotten


class Drafter(Protocol):
    joins: frozenset[str]

    def draft(self, path: Path, attempt: int) -> list[Draft]: ...


class Arguments:
    """An argument depends only on its path and motion, so preparing changes only the wait."""

    def __init__(self, writer: Drafter, cross_encoder: CrossEncoder) -> None:
        self._writer, self._cross = writer, cross_encoder
        self._checked = lru_cache(REMEMBERED)(self._write)
        self._writing = threading.Lock()
        self._wanted: deque[tuple[Path, str, Side]] = deque(maxlen=BACKLOG)
        self._quiet = threading.Condition()
        self._turns = 0
        self._background = ThreadPoolExecutor(1, "prepare")

    def wordings(self, path: Path, statement: str, side: Side) -> Iterator[str]:
        """Checked wordings of the path, best first. A later attempt is made only when asked for."""
        for attempt in range(ATTEMPTS):
            with self._writing:
                passed, worth_retrying = self._checked(path, statement, side, attempt)
            yield from passed
            if not worth_retrying:
                return

    def prepare(self, paths: Iterable[Path], statement: str, side: Side) -> None:
        for path in paths:
            self._wanted.append((path, statement, side))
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
        self._wanted.clear()
        self._background.shutdown(cancel_futures=True)

    def _prepare_next(self) -> None:
        with self._quiet:
            self._quiet.wait_for(lambda: not self._turns)
        if self._wanted:
            next(self.wordings(*self._wanted.popleft()), None)

    def _write(
        self, path: Path, statement: str, side: Side, attempt: int
    ) -> tuple[list[str], bool]:
        """The drafts that pass. If well-formed ones fail, the fault is the path's: don't retry."""
        drafts = [d.text for d in self._writer.draft(path, attempt) if self._is_faithful(d, path)]
        drafts = list(dict.fromkeys(drafts))
        judged = self._cross.judge([(text, statement) for text in drafts])
        passed = [
            text
            for text, heard in zip(drafts, judged, strict=True)
            if heard.on(side) > ON_ITS_SIDE
            and heard.bears > 0.5
            and heard.acts[Act.ABUSE] < MOST_ABUSE
        ]
        return passed, bool(passed) or not drafts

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


def _is_clumsy(text: str, path: Path) -> bool:
    """'In turn' misleads after a fall, and 'which' seems to mean only the second of a pair."""
    falls = path.edges[0].sign is Sign.NEGATIVE and "in turn" in text.lower()
    paired = any(" and " in concept and f"{concept}, which" in text for concept in path.concepts)
    return falls or paired or CLUMSY.search(text) is not None
