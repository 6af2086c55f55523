"""The flow sheet: each argument across the speeches, and what became of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from bot.engine.brief import Brief
from bot.engine.flow import Flow
from bot.engine.records import Note, Part, Point, Record, Turn
from knowledge import english
from knowledge.terms import Side

Status = Literal["open", "answered", "dropped", "conceded"]
Author = Literal["user", "bot", "notes"]

A_FEW = 3  # points; in a longer turn, one that nothing recognised or answered is only support


class Column(Record):
    name: str
    side: Side
    author: Author


class Cell(Record):
    column: int
    turn: int
    author: Author
    text: str


class Row(Record):
    key: str
    side: Side
    label: str
    principle: str | None
    status: Status = Field(description="`dropped` means only that no answer was heard.")
    cells: tuple[Cell, ...]


@dataclass
class _Thread:
    side: Side
    label: str
    principle: str | None
    cells: list[Cell] = field(default_factory=list)
    status: Status = "open"


class FlowSheet:
    """Covers the debate since the motion and the sides were last set."""

    def __init__(self, flow: Flow, brief: Brief, side: Side) -> None:
        self._flow, self._brief, self._side, self._slots = flow, brief, side, flow.slots
        self._columns: dict[tuple[int, Author], Column] = {}
        self._threads: dict[str, _Thread] = {}
        self._keys: dict[str, str] = {}  # by quote
        self._answered_later = {part.earlier for turn in flow.turns for part in turn.reply.parts}
        for number, turn in enumerate(flow.turns[flow.first_turn :], flow.first_turn):
            self._add(number, turn)

    @property
    def columns(self) -> tuple[Column, ...]:
        return tuple(self._columns.values())

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(
            Row(
                key=key,
                side=thread.side,
                label=thread.label,
                principle=thread.principle,
                status=thread.status,
                cells=tuple(thread.cells),
            )
            for key, thread in self._threads.items()
        )

    def _add(self, number: int, turn: Turn) -> None:
        before = [note for note in turn.notes if turn.slot is not None and note.slot < turn.slot]
        for note in before:
            self._note(number, note)
        self._user(number, turn)
        later: list[Note | Part] = [*turn.notes[len(before) :], *turn.reply.parts]
        for said in sorted(later, key=lambda said: -1 if said.slot is None else said.slot):
            if isinstance(said, Note):
                self._note(number, said)
            else:
                self._bot(number, turn, said)
        spoke = any(p.role == "rebuttal" and self._in_speech(p.slot) for p in turn.reply.parts)
        if spoke and not turn.interjection:
            self._lapse(self._side)

    def _user(self, number: int, turn: Turn) -> None:
        def cell(text: str) -> Cell:
            return self._cell(number, turn.slot, "user", self._side, text)

        claimed = [claim for claim in self._flow.claimed if claim.turn == number]
        for response in (*turn.responses, *(claim.response for claim in claimed)):
            if thread := self._threads.get(response.key):
                thread.cells.append(cell(response.quote))
                thread.status = "conceded" if response.concedes else "answered"
        if turn.points and self._in_speech(turn.slot) and not turn.interjection:
            self._lapse(self._side.other)
        answered = {part.answers for part in turn.reply.parts if part.role == "rebuttal"}
        for index, point in enumerate(turn.points):
            taken_up = index in answered or point.quote in self._answered_later
            named = point.key or taken_up or len(turn.points) <= A_FEW
            if point.side is self._side and named:
                self._thread_of(point).cells.append(cell(point.quote))

    def _bot(self, number: int, turn: Turn, part: Part) -> None:
        quote = part.earlier if part.answers is None else turn.points[part.answers].quote
        side = self._side.other
        if part.role == "argument" and part.key:
            thread = self._thread(
                part.key, side, part.principle, part.relations[-1].target if part.relations else ""
            )
            thread.cells.append(self._cell(number, part.slot, "bot", side, part.text))
        elif part.role == "rebuttal":
            keys = (part.key, self._keys.get(quote or ""))
            for thread in [self._threads[key] for key in keys if key in self._threads][:1]:
                thread.cells.append(self._cell(number, part.slot, "bot", side, part.text))
            for key in keys:
                if key in self._threads and self._threads[key].side is self._side:
                    self._threads[key].status = "answered"

    def _note(self, number: int, note: Note) -> None:
        if note.key and (note.role == "argument" or note.key in self._threads):
            thread = self._thread(note.key, note.side, None, "")
            thread.cells.append(self._cell(number, note.slot, "notes", note.side, note.text))
            thread.status = "answered" if note.role == "rebuttal" else thread.status

    def _lapse(self, side: Side) -> None:
        """The other side has had its chance to answer this side's points."""
        for thread in self._threads.values():
            if thread.side is side and thread.status == "open":
                thread.status = "dropped"

    def _in_speech(self, slot: int | None) -> bool:
        return slot is None or self._slots[slot].is_speech

    def _thread_of(self, point: Point) -> _Thread:
        key = self._keys[point.quote] = point.key or f"said/{english.tidy(point.quote)}"
        name = point.about or " ".join(point.quote.split()[:5])
        return self._thread(key, point.side, point.principle, name)

    def _thread(self, key: str, side: Side, principle: str | None, name: str) -> _Thread:
        line = self._brief.lines.get(key)
        label = (line.point.label or line.point.claim) if line else name
        return self._threads.setdefault(key, _Thread(side, english.upper_first(label), principle))

    def _cell(self, number: int, slot: int | None, author: Author, side: Side, text: str) -> Cell:
        place = (len(self._slots) + number if slot is None else slot, author)
        turn = f"Turn {number - self._flow.first_turn + 1}"
        name = turn if slot is None else self._slots[slot].name
        self._columns.setdefault(place, Column(name=name, side=side, author=author))
        return Cell(column=list(self._columns).index(place), turn=number, author=author, text=text)


def own_words(flow: Flow) -> Iterator[tuple[int, Point]]:
    """The user's points on their own side, with the turn of each."""
    for number, turn in enumerate(flow.turns[flow.first_turn :], flow.first_turn):
        yield from ((number, point) for point in turn.points if point.side is flow.setup.side)
