"""The debrief: what to mend, most important first, in the user's own words. It names no winner."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal

from pydantic import Field

from bot.engine import planner
from bot.engine.brief import Brief
from bot.engine.flow import Flow
from bot.engine.flow_sheet import Column, FlowSheet, Row, own_words
from bot.engine.phrasebook import Phrasebook
from bot.engine.records import Record
from knowledge.terms import Side

MOST_DROPPED = 3
MOST_UNREASONED = 2

Kind = Literal["dropped", "unreasoned", "missed", "drill"]


class Advice(Record):
    kind: Kind
    text: str
    quote: str = Field(description="The user's words that it is about.")
    turn: int
    key: str | None = None


class Report(Record):
    statement: str | None = None
    side: Side | None = None
    columns: tuple[Column, ...] = ()
    rows: tuple[Row, ...] = ()
    debrief: tuple[Advice, ...] = ()


def report(flow: Flow, brief: Brief, side: Side, phrasebook: Phrasebook) -> Report:
    sheet = FlowSheet(flow, brief, side)
    rows = sheet.rows
    return Report(
        statement=brief.reading.statement,
        side=side,
        columns=sheet.columns,
        rows=rows,
        debrief=tuple(_advice(flow, brief, side, rows, phrasebook.advice)),
    )


def _advice(
    flow: Flow, brief: Brief, side: Side, rows: tuple[Row, ...], say: dict[str, str]
) -> Iterator[Advice]:
    spoken = list(own_words(flow))
    dropped = [row for row in rows if row.side is not side and row.status == "dropped"]
    found = []
    for row in sorted(dropped, key=lambda row: row.cells[0].author != "bot")[:MOST_DROPPED]:
        made = row.cells[0]
        for turn, point in [said for said in spoken if said[0] > made.turn][:1] or spoken[-1:]:
            text = say["dropped"].format(label=row.label, claim=made.text)
            found.append(
                Advice(kind="dropped", text=text, quote=point.quote, turn=turn, key=row.key)
            )
    bare = (
        Advice(kind="unreasoned", text=say["unreasoned"], quote=quote, turn=number)
        for number, turn in enumerate(flow.turns[flow.first_turn :], flow.first_turn)
        for quote in turn.unreasoned
    )
    found += islice(bare, MOST_UNREASONED)
    made_keys = {row.key for row in rows}
    missed = [line for line in planner.case_of(brief, side) if line.key not in made_keys]
    if missed and spoken:
        turn, best = max(spoken, key=lambda said: said[1].score)
        text = say["missed"].format(claim=missed[0].say(missed[0].point.claim))
        found.append(
            Advice(kind="missed", text=text, quote=best.quote, turn=turn, key=missed[0].key)
        )
    yield from found
    if found:
        yield found[0].model_copy(update={"kind": "drill", "text": say[f"drill {found[0].kind}"]})
