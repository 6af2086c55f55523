"""Notes on the flow, for the speeches of a round that nobody gives."""

from collections.abc import Iterator

from bot.engine import planner
from bot.engine.exchange import Exchange
from bot.engine.flow import Flow
from bot.engine.records import Note, Point
from knowledge.terms import Side

NEW_POINTS = {"case": 2, "rebuttal": 1, "extension": 1}


def notes_on(exchange: Exchange, number: int) -> Iterator[Note]:
    """An answer to the other bench's latest point, and the speech's own points or its summary."""
    flow, brief, voice = exchange.flow, exchange.brief, exchange.voice
    slot = flow.slots[number]
    if not slot.is_speech:
        return
    side = slot.side
    answered = _answered(flow)
    for key in [k for k in _made_by(exchange, side.other) if k not in answered][-1:]:
        line = brief.lines[key]
        if text := voice.material(line.say(rebuttal.text) for rebuttal in line.point.rebuttals):
            yield Note(slot=number, side=side, role="rebuttal", text=text, key=key)
    made = _made_by(exchange, side)
    # From the bottom of a side's best points, so that the speakers who are present keep the top.
    order = planner.running_order(Flow(flow.seed), brief, side, {})[: planner.A_CASE]
    unmade = [line for line in reversed(order) if line.key not in made]
    for line in unmade[: NEW_POINTS.get(slot.duty, 0)]:
        if text := voice.material([line.say(line.point.claim)]):
            yield Note(slot=number, side=side, role="argument", text=text, key=line.key)
    mine = exchange.case.labels(made) if slot.duty == "summary" else ""
    if mine:
        yield Note(slot=number, side=side, role="weighing", text=voice.must("noted", mine=mine))


def partners_points(exchange: Exchange) -> list[Point]:
    """What the user's bench is noted to have argued, and the bot's has not answered."""
    flow, lines = exchange.flow, exchange.brief.lines
    answered = _answered(flow)
    return [
        Point(quote=note.text, side=note.side, claim=note.text, score=0.1, key=note.key)
        for note in flow.notes
        if note.role == "argument" and note.side is exchange.side
        if note.key in lines and note.key not in answered
    ]


def _answered(flow: Flow) -> set[str | None]:
    return {note.key for note in flow.notes if note.role == "rebuttal"} | flow.answers.keys()


def _made_by(exchange: Exchange, side: Side) -> list[str]:
    flow = exchange.flow
    noted = [note.key for note in flow.notes if note.side is side and note.role == "argument"]
    spoken = [p.key for p in flow.heard] if side is exchange.side else list(flow.advanced)
    return [key for key in dict.fromkeys([*noted, *spoken]) if key and key in exchange.brief.lines]
