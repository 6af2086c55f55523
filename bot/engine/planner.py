"""Plan: what to answer, how, and what to advance. A pure function of the flow and the points."""

import math
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.engine.brief import Brief
from bot.engine.flow import Flow
from bot.engine.ground_rules import Bounds
from bot.engine.lines import Line
from bot.engine.phrasebook import Difficulty
from bot.engine.recognition import ALSO_MADE, SURE
from bot.engine.records import Point
from knowledge.paths import Path
from knowledge.terms import Side
from models.cross_encoder import plain

MOST_RULES = 4
POINTS_PER_ANSWER = 4
A_SPEECH = 6  # points; with fewer, one that nothing foresaw is taken as support for the rest
WORTH_RUNNING = 0.015  # a line that suits the motion less than this is never advanced
WORTH_A_SPEECH = 0.15  # a speech is better short than padded with less
A_CASE = 10  # lines
CLASH = 3  # how strongly a line is brought forward by bearing on what was just said
RECENT = 3  # how many of its own points the bot listens for attacks on
AGAIN = 0.3  # the weight of a second argument for a point, beside a new point
DROPPED_AFTER = 2  # turns without an answer

Way = Literal["rebut", "recall", "defend", "give ground", "unforeseen"]


@dataclass(frozen=True)
class Answer:
    index: int  # into the turn's points
    way: Way
    line: Line | None = None  # the user's line, or for a defence the bot's
    principle: str | None = None  # first invoked here, so its opposing claim is owed
    in_speech: bool = False


@dataclass(frozen=True)
class Plan:
    rules: tuple[int, ...]  # the points that set a new ground rule
    answers: tuple[Answer, ...]
    advance: tuple[Line, ...]  # best first; the first that can be worded is used
    dropped: Line | None


def plan(
    flow: Flow,
    brief: Brief,
    side: Side,
    points: Sequence[Point],
    bounds: Bounds,
    bearing: dict[str, float],
    level: Difficulty,
    *,
    at_length: bool = False,
) -> Plan:
    """`side` is the user's. `bearing` says how near each of the bot's lines is to the points.

    A plan `at_length` is for a whole speech: it has every answer worth giving, weightiest first.
    """
    known = {
        point.sets for point in flow.heard if point.sets and plain(point.quote) in flow.answers
    }
    rules = {
        point.sets: at for at, point in enumerate(points) if point.sets and point.sets not in known
    }
    wanted = level.answers_a_point + (len(points) + 2) // POINTS_PER_ANSWER
    room = len(points) if at_length else min(level.most_answers, wanted)
    answers = _answers(flow, brief, side, points, set(rules.values()), room)
    advance = running_order(flow, brief, side.other, bearing)
    return Plan(
        tuple(rules.values())[:MOST_RULES],
        tuple(answers if at_length else sorted(answers, key=lambda answer: answer.index)),
        tuple(line for line in advance if bounds.allow(_gist(line))),
        None if at_length else _dropped(flow, brief, points, level.chases_every),
    )


def running_order(
    flow: Flow, brief: Brief, side: Side, bearing: dict[str, float]
) -> tuple[Line, ...]:
    """The lines with something left to say. The seed varies the order, and a live clash brings a
    line forward. A line that has been run may come again, for a path that has not been worded.
    """

    def merit(line: Line) -> tuple[bool, bool, bool, float]:
        luck = random.Random(f"{flow.seed} {line.key}").uniform(0.8, 1)
        weight = line.suits * luck * math.exp(CLASH * bearing.get(line.key, 0))
        again = AGAIN if line.key in flow.advanced else 1
        return line.in_pack, line.coached, bool(line.paths), weight * again

    latest = list(flow.advanced)[-RECENT:]
    left = (
        line
        for line in case_of(brief, side)
        if line.key not in flow.advanced or (unworded(flow, line) and line.key not in latest)
    )
    return tuple(sorted(left, key=merit, reverse=True))


def case_of(brief: Brief, side: Side) -> list[Line]:
    """The lines worth running. Beside a shipped pack's, a general one sounds off the motion."""
    worthy = [
        line
        for line in brief.lines_of(side)
        if line.suits >= WORTH_RUNNING and not line.answer_only
    ]
    packed = [line for line in worthy if line.in_pack]
    return packed if any(not line.coached for line in packed) else worthy


def unworded(flow: Flow, line: Line) -> list[Path]:
    return [path for path in line.paths if path.concepts[1:] not in flow.paths]


def _gist(line: Line) -> str:
    concepts = (concept for path in line.paths for concept in path.concepts)
    return " ".join([line.point.label, line.point.claim, *concepts])


def recent_lines(flow: Flow, brief: Brief) -> list[Line]:
    """In a round, a speech may go back to any of the bot's points."""
    lines = [brief.lines[key] for key in flow.advanced if key in brief.lines]
    return lines if flow.due else lines[-RECENT:]


def _answers(
    flow: Flow, brief: Brief, side: Side, points: Sequence[Point], rules: set[int], room: int
) -> list[Answer]:
    own = [
        index
        for index, point in enumerate(points)
        if point.side is side and (point.key or index not in rules)
    ]
    answers: list[Answer] = []
    taken: set[str | None] = set()
    owed = {point.principle for point in points if point.principle} - flow.opposed
    dwelt: defaultdict[str | None, float] = defaultdict(float)
    for point in points:
        dwelt[point.key] += point.score
    for index in sorted(own, key=lambda index: -_weight(points[index], dwelt, brief, flow)):
        point = points[index]
        principle = point.principle if point.principle in owed else None
        names = {point.key, point.attacks, point.about, plain(point.quote)} - {None}
        enough = 1 if len(points) < A_SPEECH else 3
        filler = not point.key and not point.attacks and len(answers) >= enough
        if principle or (len(answers) < room and not names & taken and not filler):
            way, line = _way(flow, brief, point)
            answers.append(Answer(index, way, line, principle, len(points) >= A_SPEECH))
            taken |= names
            owed.discard(principle or "")
    return answers


def _weight(point: Point, dwelt: dict[str | None, float], brief: Brief, flow: Flow) -> float:
    """What the speaker dwelt on, and what the bot can answer well, comes first."""
    if plain(point.quote) in flow.answers:
        return 0
    if point.key is None:
        return (
            0.1 * point.score
            + 0.2 * bool(point.about)
            + 0.1 * bool(point.relations)
            + 0.6 * bool(point.attacks)
        )
    besides, fresh = min(dwelt[point.key] - point.score, 4), point.key not in flow.answers
    return point.score + 0.15 * besides + 0.3 * brief.lines[point.key].in_pack + 0.3 * fresh


def _way(flow: Flow, brief: Brief, point: Point) -> tuple[Way, Line | None]:
    made = brief.lines[point.key] if point.key else None
    if plain(point.quote) in flow.answers:
        return "recall", made
    if point.attacks and not (made and made.in_pack and point.score >= ALSO_MADE[True]):
        target = brief.lines[point.attacks]
        if target.point.defence and flow.attacked[target.key] < 2:
            return ("give ground" if flow.attacked[target.key] else "defend"), target
    if made and made.key in flow.answers and point.score < SURE:
        return "unforeseen", None  # a user is told that they repeat themselves only if they do
    return ("rebut" if made else "unforeseen"), made


def _dropped(flow: Flow, brief: Brief, points: Sequence[Point], every: int | None) -> Line | None:
    """Now and then, a point that the user has had time to answer and has not."""
    if every is None or (flow.exchanges + 1) % every:
        return None
    attacked = {*flow.attacked, *flow.taken_up, *(point.attacks for point in points)}
    silent = (
        line
        for line in recent_lines(flow, brief)
        if line.key not in attacked
        and flow.exchanges + 1 - flow.advanced[line.key] >= DROPPED_AFTER
    )
    return next(silent, None)
