"""Follow a speech while it is given, so that the reply's opening is ready when it ends."""

from dataclasses import dataclass

from bot.engine import questions
from bot.engine.arguments import Arguments
from bot.engine.brief import Brief
from bot.engine.exchange import Exchange
from bot.engine.flow import Flow
from bot.engine.hearing import Hearing
from bot.engine.listener import Listener
from bot.engine.planner import unworded
from bot.engine.records import Offer, Part, Point, Setup
from bot.engine.rounds import bot_speaks_after, time_used, users_slot
from bot.engine.voice import Voice
from models.cross_encoder import Act

OFFERS = 3  # in one speech
OFFER_GAP = 0.15  # of the speech's length
FRESH_POINTS = 3  # a point of information is about one of the latest
PREPARED_LINES = 3


@dataclass(frozen=True)
class Opening:
    """The start of a reply, and the part of the speech that it was chosen from."""

    setup: Setup
    passages: frozenset[str]
    points: tuple[Point, ...]
    parts: tuple[Part, ...]


class Following:
    """One speech, as heard against the flow at its start."""

    def __init__(
        self, flow: Flow, brief: Brief | None, listener: Listener, arguments: Arguments
    ) -> None:
        self._flow, self._brief, self._arguments = flow, brief, arguments
        self.priming = brief.motion.statement if brief else ""
        self.time_used = time_used(flow)
        self.unfinished = flow.unfinished
        self.listener = listener.attentive()
        self.opening: Opening | None = None
        self.offers: list[Offer] = []
        self._number = users_slot(flow)
        self.slot = None if self._number is None else flow.slots[self._number]

    def hear(self, settled: str, guess: str) -> None:
        """Only settled words can be answered yet. Reading the guess saves time if it stands."""
        exchange = self._exchange()
        if exchange is None:
            return
        statement = exchange.brief.motion.statement
        whole = self.listener.hear(f"{settled} {guess}", statement)
        exchange.plan(exchange.points(whole))
        passages = self.listener.hear(settled, statement).passages
        hearing = Hearing(passages if settled.endswith((".", "?", "!")) else passages[:-1])
        rebuts = self._number is None or bot_speaks_after(self._flow, self._number)
        fit = rebuts and not whole.doing(Act.DANGER) and not whole.abusive
        self.opening = self._open(exchange, hearing) if fit else None

    def offer(self, settled: str, at: float) -> Offer | None:
        """A point of information, if one is in order now and the bot has one."""
        exchange, slot, terms = self._exchange(), self.slot, self._flow.setup.terms
        rules = terms.format.points_of_information if terms else None
        if not (exchange and slot and rules and slot.takes_points(at)):
            return None
        last = self.offers[-1].at if self.offers else -slot.seconds
        if len(self.offers) == OFFERS or at - last < OFFER_GAP * slot.seconds:
            return None
        hearing = self.listener.hear(settled, exchange.brief.motion.statement)
        put = {offer.part.key for offer in self.offers}
        fresh = [
            point for point in exchange.points(hearing)[-FRESH_POINTS:] if point.key not in put
        ]
        part = questions.interjection(exchange, fresh, rules.seconds)
        if part is None or hearing.doing(Act.DANGER):
            return None
        self.offers.append(Offer(at=round(at, 1), part=part))
        return self.offers[-1]

    def accept(self) -> Part | None:
        """The speaker takes the point that was last offered."""
        if not self.offers or self.offers[-1].taken:
            return None
        self.offers[-1] = self.offers[-1].model_copy(update={"taken": True})
        return self.offers[-1].part

    def _exchange(self) -> Exchange | None:
        flow, side = self._flow, self._flow.setup.side
        if self._brief is None or side is None:
            return None
        voice = Voice(self.listener.phrasebook, flow)
        for offer in self.offers:
            voice.new([offer.part.text])
        return Exchange(self._brief, side, flow, voice, self.listener, self._arguments)

    def _open(self, exchange: Exchange, hearing: Hearing) -> Opening | None:
        points = exchange.points(hearing)
        plan = exchange.plan(points, at_length=True)
        paths = (
            p for line in plan.advance[:PREPARED_LINES] for p in unworded(self._flow, line)[:1]
        )
        self._arguments.prepare(paths, exchange.brief.motion.statement, exchange.side.other)
        ways = ("rebut", "unforeseen")
        answer = next((a for way in ways for a in plan.answers if a.way == way), None)
        if answer is None:
            return None
        parts = exchange.rebutter.lead_with(answer, points[answer.index])
        if self._number is not None:
            slots = enumerate(self._flow.slots[self._number :], self._number)
            speech = next(number for number, slot in slots if slot.speaker == "bot")
            parts = [part.model_copy(update={"slot": speech}) for part in parts]
        said = frozenset(heard.passage.text for heard in hearing.passages)
        return Opening(self._flow.setup, said, tuple(points), tuple(parts))
