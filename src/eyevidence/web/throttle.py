"""A limit on how often something may happen."""

import math
import time
from collections.abc import Hashable

from litestar.exceptions import TooManyRequestsException


class Throttle:
    """At most `most` counts per key within `seconds`. For use on the event loop alone."""

    def __init__(self, what: str, most: int, seconds: int) -> None:
        self._what, self._most, self._seconds = what, most, seconds
        # By key: when its period ends, and its count. The earliest end comes first.
        self._periods: dict[Hashable, tuple[float, int]] = {}

    def check(self, key: Hashable) -> None:
        now = time.monotonic()
        while self._periods and self._periods[first := next(iter(self._periods))][0] <= now:
            del self._periods[first]
        end, count = self._periods.get(key, (now, 0))
        if count >= self._most:
            wait = math.ceil(end - now)
            raise TooManyRequestsException(
                f"too many {self._what}; try again in {wait} seconds",
                headers={"retry-after": str(wait)},
            )

    def count(self, key: Hashable) -> None:
        end, count = self._periods.get(key, (time.monotonic() + self._seconds, 0))
        self._periods[key] = end, count + 1

    def forget(self, key: Hashable) -> None:
        self._periods.pop(key, None)
