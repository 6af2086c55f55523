"""The preparation sheet: each side's best points, with the answers to expect."""

from pydantic import Field

from bot.engine import limits
from bot.engine.brief import Brief
from bot.engine.case import argument_part, relations_of
from bot.engine.lines import Line
from bot.engine.opponent import Opponent
from bot.engine.planner import case_of
from bot.engine.records import Part, Reading, Record, Relation
from knowledge.terms import Side

POINTS_A_SIDE = 6


class PreparedPoint(Record):
    key: str
    label: str
    claim: str
    principle: str | None
    argument: Part | None
    relations: tuple[Relation, ...]
    made: bool = Field(description="Whether the user's own case makes it.")
    impact: str
    example: str
    rebuttals: tuple[str, ...]
    defence: str
    question: str


class Sheet(Record):
    reading: Reading
    cases: dict[Side, tuple[PreparedPoint, ...]]


def prepare_sheet(
    opponent: Opponent,
    motion: str,
    info: str = "",
    *,
    worded: bool = True,
    own_case: tuple[Side, str] | None = None,
) -> Sheet:
    """Having GPT-2 word each argument is the slow part."""
    brief, made = opponent.chair.brief(motion, info), set[str | None]()
    if own_case:
        limits.check_text(own_case[1], "case", limits.TURN_CHARACTERS, needed=False)
        hearing = opponent.listener.hear(own_case[1], brief.motion.statement)
        made = {point.key for point in opponent.listener.points(hearing, brief, own_case[0], ())}
    cases = {
        side: tuple(
            _prepared(line, _argument(opponent, brief, line) if worded else None, line.key in made)
            for line in _best(brief, side)
        )
        for side in Side
    }
    return Sheet(reading=brief.reading, cases=cases)


def _best(brief: Brief, side: Side) -> list[Line]:
    lines = case_of(brief, side)
    return [line for line in lines if line.in_pack] or lines[:POINTS_A_SIDE]


def _argument(opponent: Opponent, brief: Brief, line: Line) -> Part | None:
    arguments = (
        argument_part(text, path, line.key, line.principle)
        for path in line.paths
        for text in opponent.arguments.wordings(path, brief.motion.statement, line.side)
    )
    return next(arguments, None)


def _prepared(line: Line, argument: Part | None, made: bool) -> PreparedPoint:
    point, fill = line.point, line.say
    return PreparedPoint(
        key=line.key,
        label=point.label,
        claim=fill(point.claim),
        principle=line.principle,
        argument=argument,
        relations=relations_of(line.paths[0]) if line.paths else (),
        made=made,
        impact=fill(point.impact),
        example=point.example if line.in_pack else "",
        rebuttals=tuple(fill(rebuttal.text) for rebuttal in point.rebuttals),
        defence=fill(point.defence),
        question=fill(point.question),
    )
