"""The time that each stage takes, for the operator's metrics."""

from prometheus_client import Histogram
from prometheus_client.context_managers import Timer

SECONDS = Histogram(
    "rejoinder_stage_seconds",
    "The time of each stage, with any wait for the processor. A turn includes its stages.",
    ["stage"],
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 30),
)


def timed(stage: str) -> Timer:
    """A decorator, or a context."""
    return SECONDS.labels(stage).time()
