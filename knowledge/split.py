"""The one split by topic that all training and measuring share."""

import re
import zlib
from functools import cache
from pathlib import Path

HELD_OUT = Path(__file__).parent / "data" / "held-out.txt"


@cache
def _held_out_names() -> re.Pattern[str]:
    lines = [line for line in HELD_OUT.read_text("utf-8").splitlines() if not line.startswith("#")]
    names = (re.escape(name.strip()) for line in lines for name in line.split(","))
    return re.compile(rf"\b(?:{'|'.join(names)})", re.IGNORECASE)


def is_held_out(motion: str) -> bool:
    """Whether the motion is on a topic that is kept for measuring, in every corpus and pack."""
    return _held_out_names().search(motion) is not None


def is_unseen(motion: str) -> bool:
    """Whether a tournament motion is in the quarter that nobody reads while writing rules."""
    return zlib.crc32(motion.strip().encode()) % 4 == 0
