"""An exchange: the user's points, with all that the bot needs in order to answer them."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine import planner
from bot.engine.arguments import Arguments
from bot.engine.brief import Brief
from bot.engine.case import Case
from bot.engine.flow import Flow
from bot.engine.ground_rules import bounds_of
from bot.engine.hearing import Hearing
from bot.engine.listener import Listener
from bot.engine.outside import Consultation
from bot.engine.rebuttal import Rebutter
from bot.engine.records import Point
from bot.engine.stopwatch import timed
from bot.engine.voice import Voice
from knowledge.terms import Side


@dataclass(frozen=True)
class Exchange:
    """Lasts for one reply. `side` is the user's."""

    brief: Brief
    side: Side
    flow: Flow
    voice: Voice
    listener: Listener
    arguments: Arguments
    outside: Consultation | None = None

    @property
    def case(self) -> Case:
        return Case(
            self.brief, self.side.other, self.flow, self.voice, self.arguments, self.outside
        )

    @property
    def rebutter(self) -> Rebutter:
        return Rebutter(
            self.brief, self.side.other, self.flow, self.voice, self.listener.embed, self.outside
        )

    def points(self, hearing: Hearing) -> list[Point]:
        recent = planner.recent_lines(self.flow, self.brief)
        return self.listener.points(hearing, self.brief, self.side, recent)

    def unanswered(self) -> list[Point]:
        """Points since the bot's last speech, less any whose line a coach has since removed."""
        known = {None, *self.brief.lines}
        return [point for point in self.flow.unanswered if {point.key, point.attacks} <= known]

    @timed("plan")
    def plan(self, points: Sequence[Point], *, at_length: bool = False) -> planner.Plan:
        """From here on, the voice keeps to the ground rules that these points set."""
        rules = (point.sets for point in (*self.flow.heard, *points) if point.sets)
        bounds = bounds_of(rules, self.brief.motion.statement, self.voice.phrasebook)
        self.voice.bounds = bounds
        bearing = self.listener.bearing(points, planner.case_of(self.brief, self.side.other))
        level = self.voice.level
        return planner.plan(
            self.flow, self.brief, self.side, points, bounds, bearing, level, at_length=at_length
        )
