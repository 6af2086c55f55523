"""The flow: all that the planner knows of a debate, derived from its events."""

from collections import Counter
from collections.abc import Sequence
from copy import copy

from bot.engine.formats import Slot
from bot.engine.limits import InvalidError
from bot.engine.records import (
    Claimed,
    Corrected,
    Event,
    Note,
    Part,
    Point,
    Prepared,
    Setup,
    Spoken,
    Turn,
    Undone,
    Unfinished,
)
from knowledge import english
from models.cross_encoder import plain

Standing = Setup | Spoken | Prepared | Claimed


class Flow:
    def __init__(self, seed: int, setup: Setup | None = None) -> None:
        self.seed = seed
        self.unfinished: Unfinished | None = None
        self._replay([setup] if setup else [])

    def _replay(self, events: Sequence[Standing]) -> None:
        self.standing: list[Standing] = []  # the events, less those taken back
        self.turns: list[Turn] = []
        self.said: set[str] = set()  # the bot's sentences, in plain form
        self._set_up(Setup())
        for event in events:
            self._apply(event)

    def _set_up(self, setup: Setup) -> None:
        """All of this starts afresh when the motion or the sides change."""
        self.setup = setup
        self.first_turn = len(self.turns)
        self.answers: dict[str, str] = {}  # by a point's key, and by its plain quote
        self.advanced: dict[str, int] = {}  # the bot's points, and when it made each
        self.paths: set[tuple[str, ...]] = set()  # those that it has worded, by their effects
        self.opposed: set[str] = set()  # the principles whose claim it has given
        self.attacked: Counter[str] = Counter()
        self.taken_up: set[str] = set()  # the bot's points that the user may have answered
        self.claimed: list[Claimed] = []
        self.heard: list[Point] = []
        self.unanswered: list[Point] = []  # in a round, those made since the bot's last speech
        self.exchanges = 0  # turns in which the user made a point
        self.notes: list[Note] = []
        self.floor = 0
        self.prepared = 0.0  # seconds drawn

    @property
    def principles(self) -> set[str]:
        """Those that the user has been heard to invoke."""
        return {point.principle for point in self.heard if point.principle}

    @property
    def slots(self) -> list[Slot]:
        terms, side = self.setup.terms, self.setup.side
        return terms.slots(side) if terms and side and self.setup.reading else []

    @property
    def due(self) -> Slot | None:
        """The slot that has the floor. Outside a round, or after one, there is none."""
        return next(iter(self.slots[self.floor :]), None)

    def copy(self) -> "Flow":
        twin = copy(self)
        vars(twin).update({name: copy(value) for name, value in vars(self).items()})
        return twin

    def turn(self, number: int) -> Turn:
        if not 0 <= number < len(self.turns):
            raise InvalidError(f"this debate has no turn {number}; they count from 0")
        return self.turns[number]

    def place_of(self, number: int) -> int:
        """Where a turn lies among the standing events."""
        return [at for at, event in enumerate(self.standing) if isinstance(event, Spoken)][number]

    def before(self, number: int) -> "Flow":
        """The flow as it was when that turn began."""
        place, earlier = self.place_of(number), Flow(self.seed)
        earlier._replay(self.standing[: place - self.spoken(number).sets_up])
        return earlier

    def spoken(self, number: int) -> Spoken:
        event = self.standing[self.place_of(number)]
        assert isinstance(event, Spoken)
        return event

    def add(self, event: Event) -> None:
        if isinstance(event, Unfinished):
            self.unfinished = event
        elif isinstance(event, Undone):
            later = [
                kept
                for kept in self.standing[self.place_of(-1) + 1 :]
                if not (isinstance(kept, Claimed) and kept.turn == len(self.turns) - 1)
            ]
            self._replay([*self.before(-1).standing, *later])
        elif isinstance(event, Corrected):
            events, old = list(self.standing), self.spoken(event.number)
            events[self.place_of(event.number)] = old.model_copy(update={"turn": event.turn})
            self._replay(events)
        else:
            self.unfinished = None if isinstance(event, Setup | Spoken) else self.unfinished
            self._apply(event)

    def hear(self, points: Sequence[Point]) -> None:
        self.heard += points
        self.unanswered += points
        self.exchanges += bool(points)
        self.attacked.update({point.attacks for point in points if point.attacks})

    def note(self, note: Note) -> None:
        self.notes.append(note)
        self.said.update(plain_sentences(note.text))
        if note.key and note.role == "argument" and note.side is not self.setup.side:
            self.advanced.setdefault(note.key, self.exchanges)

    def say(self, part: Part, points: Sequence[Point]) -> None:
        """`points` are those of the turn that the part replies to."""
        self.said.update(plain_sentences(part.text))
        if part.role == "argument" and part.key:
            self.advanced.setdefault(part.key, self.exchanges)
            self.paths.add(tuple(relation.target for relation in part.relations))
        if part.role == "principle" and part.principle:
            self.opposed.add(part.principle)
        quote = part.earlier if part.answers is None else points[part.answers].quote
        if part.role == "rebuttal" and quote:
            made = next((point.key for point in reversed(self.heard) if point.quote == quote), None)
            for name in filter(None, (made or (part.earlier and part.key), plain(quote))):
                self.answers[name] = part.text
        if part.slot is not None and part.role != "guidance" and self.slots[part.slot].is_speech:
            self.unanswered = []

    def _apply(self, event: Standing) -> None:
        self.standing.append(event)
        if isinstance(event, Setup):
            self._set_up(event)
        elif isinstance(event, Prepared):
            self.prepared += event.seconds
        elif isinstance(event, Claimed):
            self.claimed.append(event)
            self.taken_up.add(event.response.key)
        else:
            turn = event.turn
            self.taken_up.update(response.key for response in turn.responses)
            self.turns.append(turn)
            self.hear(turn.points)
            for note in turn.notes:
                self.note(note)
            for part in (*(offer.part for offer in turn.offers if offer.taken), *turn.reply.parts):
                self.say(part, turn.points)
            self.floor = self.floor if turn.floor is None else turn.floor


def plain_sentences(text: str) -> list[str]:
    return [plain(sentence) for sentence in english.sentences(text)]
