"""Debate formats as data, and the order of speaking that one gives a user."""

from pathlib import Path
from typing import Annotated, Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from bot.engine.lexicon import DATA
from bot.engine.limits import InvalidError
from knowledge.files import UnusableFileError, as_text
from knowledge.material import Slug
from knowledge.terms import Side

FREE = "free"
LARGEST_FILE = 100_000  # bytes
LAST_CALL = 30  # seconds before the end, where no protected time gives the warning

Duty = Literal["case", "rebuttal", "extension", "summary", "questions", "crossfire"]
QUESTIONING = ("questions", "crossfire")  # the duties that are no speech
Speaker = Literal["user", "bot", "notes"]
Name = Annotated[str, Field(min_length=1, max_length=80)]
Minutes = Annotated[float, Field(ge=0, le=20)]
Seat = Annotated[int, Field(ge=1, le=8)]


class Rules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Speech(Rules):
    """A speech, or a period of questions that `side` asks, or in a crossfire asks first."""

    name: Name
    side: Side
    duty: Duty
    minutes: Annotated[Minutes, Field(gt=0)]
    seats: tuple[Seat, ...] = Field((1,), min_length=1)
    interruptible: bool = True


class Interruptions(Rules):
    protected_minutes: Minutes
    seconds: int = Field(15, gt=0, le=60)


class Format(Rules):
    format: Literal[1]
    id: Slug
    name: Name
    preparation_minutes: float = Field(0, ge=0, le=600)
    preparation_drawn: bool = False  # during the round, and not before it
    either_side_opens: bool = False
    points_of_information: Interruptions | None = None
    speeches: tuple[Speech, ...] = Field(min_length=2, max_length=40)

    @property
    def seats(self) -> list[int]:
        return sorted({seat for speech in self.speeches for seat in speech.seats})

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.id == FREE:
            raise ValueError(f"the id {FREE} stands for free sparring")
        spoken = [s for s in self.speeches if s.duty not in QUESTIONING]
        for side in Side:
            for seat in self.seats:
                if not any(s.side is side and seat in s.seats for s in spoken):
                    raise ValueError(f"seat {seat} on the side {side} has no speech")
        return self


class Signal(Rules):
    at: float = Field(description="Seconds into the speech.")
    name: Literal["open", "protected", "warning", "time"]


class Slot(Rules):
    """A speech as it falls in one round. The user takes part in questions that are not notes."""

    name: str
    side: Side
    duty: Duty
    speaker: Speaker
    seconds: float
    unprotected: tuple[float, float] | None = Field(description="When points may be offered.")
    signals: tuple[Signal, ...]

    @property
    def is_speech(self) -> bool:
        return self.duty not in QUESTIONING

    def takes_points(self, at: float) -> bool:
        return self.unprotected is not None and self.unprotected[0] <= at < self.unprotected[1]


class Terms(Rules):
    """A round's format is stored whole, so that a later edit cannot change a debate."""

    format: Format
    seat: int | None = None  # with none, the user gives all of their side's speeches
    scale: float = 1
    opens: Side | None = None

    @property
    def preparation(self) -> float:
        return 60 * self.scale * self.format.preparation_minutes

    def slots(self, user: Side) -> list[Slot]:
        speeches = self.format.speeches
        swapped = self.opens not in (None, speeches[0].side)
        sides = [speech.side.unless(swapped) for speech in speeches]
        spoken = [at for at, s in enumerate(speeches) if s.duty not in QUESTIONING]
        seated = {at for at, s in enumerate(speeches) if self.seat in (None, *s.seats)}
        users = {at for at in seated if sides[at] is user or at not in spoken}
        bots = [at for at in spoken if sides[at] is not user]
        if self.seat:
            own = users.intersection(spoken)
            before = (max((b for b in bots if b < at), default=-1) for at in own)
            bots = [*before, *(min((b for b in bots if b > at), default=-1) for at in own)]
        return [
            self._slot(s, sides[at], "user" if at in users else "bot" if at in bots else "notes")
            for at, s in enumerate(speeches)
        ]

    def _slot(self, speech: Speech, side: Side, speaker: Speaker) -> Slot:
        seconds, points = 60 * self.scale * speech.minutes, self.format.points_of_information
        unprotected, signals = None, []
        if points and speech.interruptible and 2 * points.protected_minutes < speech.minutes:
            protected = 60 * self.scale * points.protected_minutes
            unprotected = (protected, seconds - protected)
            signals = [
                Signal(at=protected, name="open"),
                Signal(at=unprotected[1], name="protected"),
            ]
        elif seconds > LAST_CALL * self.scale:
            signals = [Signal(at=seconds - LAST_CALL * self.scale, name="warning")]
        return Slot(
            name=speech.name,
            side=side,
            duty=speech.duty,
            speaker=speaker,
            seconds=seconds,
            unprotected=unprotected,
            signals=(*signals, Signal(at=seconds, name="time")),
        )


def read_format(file: Path) -> Format:
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise UnusableFileError(f"{file} is over the limit of {LARGEST_FILE:,} bytes")
        return Format.model_validate(yaml.load(as_text(data, str(file)), yaml.CSafeLoader))
    except ValidationError as error:
        fault = error.errors()[0]
        place = (str(step + 1 if isinstance(step, int) else step) for step in fault["loc"])
        raise UnusableFileError(f"{', '.join([str(file), *place])}: {fault['msg']}") from error
    except (OSError, yaml.YAMLError) as error:
        raise UnusableFileError(f"{file}: {error}") from error


class Formats:
    """The shipped formats, behind those in a coach's folder."""

    def __init__(self, added: Path) -> None:
        self._added = added

    def all(self) -> list[Format]:
        return [read_format(file) for file in self._files().values()]

    def add(self, file: Path) -> Format:
        new = read_format(file)
        self._added.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial = self._added / f"{new.id}.partial"
        partial.write_text(yaml.safe_dump(new.model_dump(mode="json"), sort_keys=False), "utf-8")
        partial.replace(partial.with_suffix(".yaml"))
        return new

    def terms(
        self, name: str | None, seat: int | None, scale: float | None, opens: Side | None
    ) -> Terms | None:
        """None stands for free sparring."""
        wanted, files = "-".join((name or FREE).lower().replace("_", " ").split()), self._files()
        if wanted == FREE:
            if seat or scale or opens:
                raise InvalidError("a seat, a scale or an opening side needs a format")
            return None
        if wanted not in files:
            raise InvalidError(f"there is no such format; choose from {', '.join([FREE, *files])}")
        chosen = read_format(files[wanted])
        if seat is not None and seat not in chosen.seats:
            raise InvalidError(f"{chosen.name} has seats {', '.join(map(str, chosen.seats))}")
        if scale is not None and not 0.1 <= scale <= 1:
            raise InvalidError("the scale must be from 0.1 to 1")
        if opens not in (None, chosen.speeches[0].side) and not chosen.either_side_opens:
            raise InvalidError(f"in {chosen.name} the side {chosen.speeches[0].side} opens")
        return Terms(format=chosen, seat=seat, scale=scale or 1, opens=opens)

    def _files(self) -> dict[str, Path]:
        folders = (DATA / "formats", self._added)
        return {file.stem: file for folder in folders for file in sorted(folder.glob("*.yaml"))}
