"""What the writer may say next: a phrase of its path, or a word that joins them as its pairs do."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from knowledge.paths import Path
from models import outline

START, FINISH = "^", "$"

Units = tuple[str, ...]  # the words, marks and stops of an outline, in lower case


class Grammar:
    """The outlines that can be made from some joins."""

    def __init__(self, joins: frozenset[str]) -> None:
        self._after: dict[Units, set[str]] = defaultdict(set)
        for join in map(str.split, joins):
            for length in (1, 2, 3) if join[0] == START else (3,):
                self._after[tuple(join[:length])].add(join[length])
        self._open = cache(self._find_open)

    def after(self, units: Units, marks: frozenset[str]) -> list[str]:
        """What may come next, and still leave a way to say all of a path that has these marks."""
        return self._open(units[-3:], tuple(sorted(filter(marks.__contains__, units))), marks)

    def _find_open(self, last: Units, said: Units, marks: frozenset[str]) -> list[str]:
        def is_open(unit: str) -> bool:
            if unit == FINISH:
                return all(mark in said for mark in marks if mark[1] in "mv")
            if not unit.startswith("<"):
                return bool(self._open((*last, unit)[-3:], said, marks))
            # A concept may come twice, as an effect and as a cause, unless it has a pointer.
            twice = unit[1] == "c" and unit.replace("c", "h") not in marks
            too_soon = unit[1] == "h" and unit.replace("h", "c") not in said
            left = unit in marks and said.count(unit) <= twice and not too_soon
            return left and bool(
                self._open((*last, unit)[-3:], tuple(sorted((*said, unit))), marks)
            )

        return sorted(filter(is_open, self._after.get(last, ())))


@dataclass(frozen=True)
class Way:
    """One reading of the text so far. "The" may be a joining word, or the start of a concept."""

    units: Units
    owed: tuple[int, ...]  # the tokens of its last unit that are still to come


@dataclass(frozen=True)
class Phrasing:
    path: Path
    grammar: Grammar
    encode: Callable[[str], list[int]]
    end: int

    def start(self) -> list[Way]:
        return list(self._ways_on((START,)))

    def take(self, ways: list[Way], token: int) -> list[Way]:
        """The ways that are open after this token."""
        taken = (Way(way.units, way.owed[1:]) for way in ways if way.owed[0] == token)
        return [on for way in taken for on in ([way] if way.owed else self._ways_on(way.units))]

    def _ways_on(self, units: Units) -> Iterator[Way]:
        phrases = outline.fillings(self.path)
        for unit in self.grammar.after(units, frozenset(map(str.lower, phrases))):
            if unit == FINISH:
                if outline.states_path(outline.spelt(units[1:]), self.path):
                    yield Way((*units, unit), (self.end,))
            else:
                text = phrases.get(unit.upper(), unit)
                text = outline.opening(text) if units[-1] in (START, ".", "?") else text
                yield Way((*units, unit), tuple(self.encode(outline.spaced(text))))
