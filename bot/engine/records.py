"""What a debate is made of, as the API shows it and the store keeps it."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, computed_field

from knowledge.terms import Side, Sign

Kind = Literal["policy", "value", "comparison", "actor", "fact"]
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


class Setup(Record):
    """The motion and the user's side, as far as they are known. A later one is a correction."""

    event: Literal["setup"] = "setup"
    version: Literal[1] = 1
    reading: Reading | None = None
    side: Side | None = None
    info: str = ""


class Spoken(Record):
    """The user's turn and the bot's reply."""

    event: Literal["turn"] = "turn"
    version: Literal[1] = 1
    turn: Turn


Event = Annotated[Setup | Spoken, Field(discriminator="event")]
