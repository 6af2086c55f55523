"""The small closed vocabularies that every stage shares."""

from enum import StrEnum


class Side(StrEnum):
    """A side of the motion, as worded."""

    FOR = "for"
    AGAINST = "against"

    @property
    def other(self) -> "Side":
        return Side.AGAINST if self is Side.FOR else Side.FOR

    def unless(self, flipped: bool) -> "Side":
        """This side, or the other one when `flipped`."""
        return self.other if flipped else self


class Sign(StrEnum):
    """Whether a cause makes more of its effect, or less."""

    POSITIVE = "positive"
    NEGATIVE = "negative"


class Frame(StrEnum):
    """What a motion asks for. Material that serves many motions names the frames that it fits."""

    RESTRICT = "restrict"
    ABOLISH = "abolish"
    PERMIT = "permit"
    REQUIRE = "require"
    FUND = "fund"
    POLICY = "policy"
    CHOICE = "choice"
    VALUE = "value"
    COMPARISON = "comparison"
    FACT = "fact"
