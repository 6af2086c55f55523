"""The preparation sheet: each side's best points, with the answers to expect."""

from bot.engine.brief import Brief
from bot.engine.case import argument_part
from bot.engine.lines import Line
from bot.engine.opponent import Opponent
from bot.engine.planner import case_of
from bot.engine.records import Part, Reading, Record
from knowledge.terms import Side

POINTS_A_SIDE = 6


class PreparedPoint(Record):
    key: str
    label: str
    claim: str
    principle: str | None
    argument: Part | None
    impact: str
    example: str
    rebuttals: tuple[str, ...]
    defence: str
    question: str


class Sheet(Record):
    reading: Reading
    cases: dict[Side, tuple[PreparedPoint, ...]]


def prepare_sheet(opponent: Opponent, motion: str, info: str = "") -> Sheet:
    brief = opponent.chair.brief(motion, info)
    cases = {
        side: tuple(_prepared(opponent, brief, line) for line in _best(brief, side))
        for side in Side
    }
    return Sheet(reading=brief.reading, cases=cases)


def _best(brief: Brief, side: Side) -> list[Line]:
    lines = case_of(brief, side)
    return [line for line in lines if line.in_pack] or lines[:POINTS_A_SIDE]


def _prepared(opponent: Opponent, brief: Brief, line: Line) -> PreparedPoint:
    point, fill = line.point, line.say
    arguments = (
        argument_part(text, path, line.key, line.principle)
        for path in line.paths
        for text in opponent.arguments.wordings(path, brief.motion.statement, line.side)
    )
    return PreparedPoint(
        key=line.key,
        label=point.label,
        claim=fill(point.claim),
        principle=line.principle,
        argument=next(arguments, None),
        impact=fill(point.impact),
        example=point.example if line.in_pack else "",
        rebuttals=tuple(fill(rebuttal.text) for rebuttal in point.rebuttals),
        defence=fill(point.defence),
        question=fill(point.question),
    )
