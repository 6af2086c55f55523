"""Run the engine off the event loop, with a bound on how much work may wait."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from prometheus_client import Gauge
from starlette.exceptions import HTTPException

Result = TypeVar("Result")
Item = TypeVar("Item")

PLACES = 96  # a full class can all send at once, and their pages refresh
BUSY = Gauge("rejoinder_jobs", "Requests whose work is running or waiting.")


class Work:
    """Each job has its own thread, so a long speech slows the others and blocks none."""

    def __init__(self, places: int = PLACES) -> None:
        self._places = threading.BoundedSemaphore(places)
        self._threads = ThreadPoolExecutor(places, "work")

    def start(self, job: Callable[[], Result]) -> "asyncio.Future[Result]":
        """A job that has started runs to its end, even if its client goes away."""
        if not self._places.acquire(blocking=False):
            raise HTTPException(503, "too much work is waiting; try again", {"Retry-After": "2"})
        future = self._threads.submit(job)
        BUSY.inc()
        future.add_done_callback(lambda _: BUSY.dec())
        future.add_done_callback(lambda _: self._places.release())
        return asyncio.wrap_future(future)

    def close(self) -> None:
        self._threads.shutdown()


def stream(
    work: Work, job: Callable[[Callable[[Item], None]], Result]
) -> tuple[AsyncIterator[Item], "asyncio.Future[Result]"]:
    """What a job hands out while it runs, and then its result."""
    items: asyncio.Queue[Item | None] = asyncio.Queue()
    loop = asyncio.get_running_loop()

    def hand_out(item: Item) -> None:
        loop.call_soon_threadsafe(items.put_nowait, item)

    async def handed_out() -> AsyncIterator[Item]:
        while (item := await items.get()) is not None:
            yield item

    result = work.start(lambda: job(hand_out))
    result.add_done_callback(lambda _: items.put_nowait(None))
    return handed_out(), result
