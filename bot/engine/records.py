"""What a debate is made of, as the API shows it and the store keeps it."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, computed_field

from bot.engine.formats import Terms
from knowledge.material import Pack
from knowledge.terms import Side, Sign

Kind = Literal["policy", "value", "comparison", "actor", "fact"]
Level = Literal["novice", "open", "expert"]
Role = Literal["signpost", "rebuttal", "principle", "argument", "weighing", "question", "guidance"]
RuleKind = Literal["exemption", "definition", "counter-proposal"]
Source = Literal["quoted", "written", "gpt2", "endpoint"]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Relation(Record):
    source: str = Field(min_length=1, max_length=200)
    sign: Sign
    target: str = Field(min_length=1, max_length=200)


class MatchedPrinciple(Record):
    id: str
    name: str
    score: float
    matched: bool
    claims: dict[Side, str]


class Reading(Record):
    motion: str
    statement: str
    action: str
    topic: str
    topic_side: Side
    kind: Kind
    alternative: str | None
    actor: str | None
    info: str
    relations: tuple[Relation, ...] = Field(description="The links that the slide asserts.")
    pack: str | None
    authors: dict[str, str] = Field(description="Who wrote each pack that serves the motion.")
    positions: dict[Side, str]
    principles: tuple[MatchedPrinciple, ...]


class GroundRule(Record):
    kind: RuleKind
    words: str


class Point(Record):
    quote: str
    side: Side
    claim: str
    principle: str | None = None
    score: float
    about: str | None = Field(None, description="A few of the user's words that name it.")
    key: str | None = Field(None, description="The written point that it makes, if any.")
    attacks: str | None = Field(None, description="The key of the bot's point that it answers.")
    relations: tuple[Relation, ...] = Field((), description="The links that it asserts.")
    sets: GroundRule | None = None


class Part(Record):
    role: Role
    text: str
    source: Source = "written"
    principle: str | None = None
    relations: tuple[Relation, ...] = ()
    answers: int | None = None
    key: str | None = Field(None, description="The written point that it comes from, if any.")
    earlier: str | None = Field(None, description="The quote that it answers, from another turn.")
    slot: int | None = Field(None, description="In a round, the speech that it is part of.")


class Note(Record):
    """A line on the flow, from a speech that nobody gave."""

    slot: int
    side: Side
    role: Literal["argument", "rebuttal", "weighing"]
    text: str
    key: str | None = None


class Offer(Record):
    """A point of information that the bot offered during the user's speech."""

    at: float
    part: Part
    taken: bool = False


class Response(Record):
    """Words of the user's that take up one of the bot's points."""

    key: str
    quote: str
    concedes: bool = False


class Timing(Record):
    """All that is kept of the audio, in seconds."""

    seconds: float
    speaking: tuple[tuple[float, float], ...]


class Delivery(Record):
    seconds: float
    allowed: float | None = Field(description="The length of the speech's slot.")
    words: int
    pace: int = Field(description="Words a minute, from the first word to the last.")
    fillers: dict[str, int]
    pauses: int = Field(description="Silences of two seconds or more.")
    longest_pause: float


class Reply(Record):
    parts: tuple[Part, ...]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def text(self) -> str:
        return " ".join(part.text for part in self.parts)


class Turn(Record):
    transcript: str
    points: tuple[Point, ...] = ()
    reply: Reply
    delivery: Delivery | None = Field(None, description="For a turn that was spoken.")
    slot: int | None = Field(None, description="In a round, the speech that the turn was part of.")
    floor: int | None = Field(None, description="In a round, the speech that is due next.")
    interjection: bool = Field(False, description="It was offered as a point of information.")
    responses: tuple[Response, ...] = ()
    unreasoned: tuple[str, ...] = Field((), description="Claims that came with no reason.")
    notes: tuple[Note, ...] = ()
    offers: tuple[Offer, ...] = ()

    def reheard(self, transcript: str, points: Sequence[Point]) -> "Turn":
        """The reply keeps its words. A part answers its point only if that is still made."""

        def moved(part: Part) -> Part:
            if part.answers is None:
                return part
            old = self.points[part.answers]
            same = (
                at
                for at, new in enumerate(points)
                if new.quote == old.quote or (new.key and new.key == old.key)
            )
            return part.model_copy(update={"answers": next(same, None)})

        reply = Reply(parts=tuple(map(moved, self.reply.parts)))
        changes = {"transcript": transcript, "points": tuple(points), "reply": reply}
        return self.model_copy(update=changes)


class Setup(Record):
    """The motion and the user's side, as far as they are known. A later one is a correction."""

    event: Literal["setup"] = "setup"
    version: Literal[1] = 1
    reading: Reading | None = None
    side: Side | None = None
    info: str = ""
    terms: Terms | None = None  # with none, it is free sparring
    level: Level = "open"
    pack: Pack | None = None  # one that was chosen for this debate, and serves no other
    fixed: bool = False  # a coach set the motion and the side


class Spoken(Record):
    """The user's turn and the bot's reply."""

    event: Literal["turn"] = "turn"
    version: Literal[1] = 1
    turn: Turn
    timing: Timing | None = None
    sets_up: bool = False  # the set-up just before it came from this turn


class Undone(Record):
    """The last turn is taken back."""

    event: Literal["undo"] = "undo"
    version: Literal[1] = 1


class Corrected(Record):
    """An earlier turn, heard again from a better transcript."""

    event: Literal["correction"] = "correction"
    version: Literal[1] = 1
    number: int
    turn: Turn


class Unfinished(Record):
    """What was heard of a speech before its connection dropped."""

    event: Literal["unfinished"] = "unfinished"
    version: Literal[1] = 1
    text: str
    timing: Timing


class Prepared(Record):
    """The user drew on their preparation time."""

    event: Literal["preparation"] = "preparation"
    version: Literal[1] = 1
    seconds: float


class Claimed(Record):
    """The user points to an answer of theirs that the bot did not hear."""

    event: Literal["answer"] = "answer"
    version: Literal[1] = 1
    turn: int
    response: Response


Event = Annotated[
    Setup | Spoken | Undone | Corrected | Unfinished | Prepared | Claimed,
    Field(discriminator="event"),
]
