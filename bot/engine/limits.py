"""The limits on what a user may send, and the errors that name them."""

MOTION_CHARACTERS = 1_000
INFO_CHARACTERS = 10_000
TURN_CHARACTERS = 50_000
AUDIO_SECONDS = 20 * 60
AUDIO_BYTES = 200_000_000
TURNS = 500
LISTED_TEXTS = 200
ARGUMENTS = 16
SEED = 2**63 - 1


class RefusedError(Exception):
    """A request that cannot be met. Its message is for the user, and the debate is as it was."""


class InvalidError(RefusedError):
    """Something that was sent cannot be used."""


class TooLargeError(RefusedError):
    """Something that was sent is past a limit of size."""


class DebateFullError(RefusedError):
    """The debate can be read, but takes no more turns."""


def check_text(text: str, name: str, limit: int, *, needed: bool = True) -> None:
    if len(text) > limit:
        raise InvalidError(f"the {name} has {len(text):,} characters, and the limit is {limit:,}")
    if needed and not text.replace("\ufeff", "").strip():
        raise InvalidError(f"the {name} is empty")
    if any("\ud800" <= character <= "\udfff" or character == "\0" for character in set(text)):
        raise InvalidError(f"the {name} is not plain text; save it as UTF-8")


def check_motion(motion: str | None, info: str) -> None:
    if motion is not None:
        check_text(motion, "motion", MOTION_CHARACTERS)
    check_text(info, "information slide", INFO_CHARACTERS, needed=False)


def check_room(taken: int, name: str) -> None:
    if taken >= TURNS:
        raise DebateFullError(f"this debate has had its {TURNS} {name}; start another")
