"""The formats of written material: topic packs, principles and stock points."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from knowledge.paths import WrittenPath
from knowledge.terms import Frame, Side

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Slug = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
ClaimId = Annotated[str, StringConstraints(pattern=r"^[a-z-]+/(first|second)$")]
Stance = Literal["pro", "con"]
Order = Literal["first", "second"]

ORDERS: tuple[Order, Order] = ("first", "second")
ANY_BUT_FACT = frozenset(Frame) - {Frame.FACT}


class Material(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Rebuttal(Material):
    text: Text
    kind: Literal["deny", "shrink", "turn", "outweigh"] | None = None


class WrittenPoint(Material):
    """A point that people make, with what it takes to hear it, answer it and make it."""

    id: Slug
    claim: Text
    rebuttals: tuple[Rebuttal, ...] = Field(min_length=1)
    label: str = ""
    paraphrases: tuple[Text, ...] = ()
    paths: tuple[WrittenPath, ...] = ()
    impact: str = ""
    example: str = ""
    defence: str = ""
    question: str = ""


class PackPoint(WrittenPoint):
    side: Side
    principle: ClaimId | None = None
    answer_only: bool = False  # the bot rebuts it, and never runs it


class Pack(Material):
    """Both cases on one motion."""

    format: Literal[1]
    id: Slug
    motion: Text
    topic_side: Side | None = None
    same: tuple[Text, ...] = ()
    opposite: tuple[Text, ...] = ()
    author: Text
    points: tuple[PackPoint, ...] = Field(min_length=1)

    def champion(self, path: WrittenPath) -> Side:
        """The side that speaks up for the start of one of this pack's paths."""
        sides = {"topic": self.topic_side, "motion": Side.FOR, "opposite": Side.AGAINST}
        if (side := sides.get(path.starts or "")) is None:
            raise ValueError(
                f"give this path's `starts`, and the pack's `topic_side`: {path.chain}"
            )
        return side

    @model_validator(mode="after")
    def _sides_agree(self) -> Self:
        holders: dict[str, Side] = {}
        for point in self.points:
            for written in point.paths:
                if written.path.serves(self.champion(written), written.ends) is not point.side:
                    raise ValueError(f"{point.id}: the signs serve the other side: {written.chain}")
            if point.principle:
                principle, order = point.principle.split("/")
                first = point.side.unless(order == "second")
                if holders.setdefault(principle, first) is not first:
                    raise ValueError(f"{point.id}: both sides hold the claim {point.principle}")
        return self


class GeneralPoint(WrittenPoint):
    """A point that serves many motions. Its text and paths may hold slots."""

    fits: frozenset[Frame] = ANY_BUT_FACT
    stance: Stance | None = None  # where it can only praise the subject, or only blame it

    @model_validator(mode="after")
    def _signs_agree(self) -> Self:
        for written in self.paths if self.stance else ():
            if (written.path.serves(Side.FOR, written.ends) is Side.FOR) != (self.stance == "pro"):
                raise ValueError(f"{self.id}: the signs serve the other side: {written.chain}")
        return self


class Claim(Material):
    """One of a principle's two claims, and the usual ways of making it."""

    text: Text
    weighing: tuple[Text, ...]
    points: tuple[GeneralPoint, ...]


class Principle(Material):
    """A recurring clash between two claims."""

    format: Literal[1]
    id: Slug
    name: Text
    general: bool = False
    fits: frozenset[Frame] = ANY_BUT_FACT
    first: Claim
    second: Claim

    def claim(self, order: Order) -> Claim:
        return self.first if order == "first" else self.second


class StockPoint(GeneralPoint):
    stance: Stance


class Stock(Material):
    """Everyday points on one theme that rest on no principle, such as cost."""

    format: Literal[1]
    id: Slug
    points: tuple[StockPoint, ...]
