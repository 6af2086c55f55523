"""A bounded cache for slow work that a whole class may ask for at the same moment."""

import threading
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar

Given = ParamSpec("Given")
Result = TypeVar("Result")


def remembered(work: Callable[Given, Result], size: int) -> Callable[Given, Result]:
    """Those who ask together wait for one answer. Nobody waits for anything else."""
    finding = threading.Lock()

    @lru_cache(size)
    def place(*_: Hashable, **__: Hashable) -> tuple[threading.Lock, list[Result]]:
        return threading.Lock(), []

    def answer(*given: Any, **named: Any) -> Result:
        with finding:
            working, results = place(*given, **named)
        with working:
            if not results:
                results.append(work(*given, **named))
        return results[0]

    return answer
