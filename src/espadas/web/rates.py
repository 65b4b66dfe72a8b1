"""How often one client may do a thing."""

import time
from collections import Counter

from espadas.rules import Problem


class Rate:
    """At most so many in each span of so many seconds. Nothing is remembered for longer."""

    def __init__(self, refusal: str, most: int, seconds: float) -> None:
        self._refusal, self._most, self._seconds = refusal, most, seconds
        self._counts, self._span_ends = Counter[str](), 0.0

    def count(self, client: str = "") -> None:
        if (now := time.monotonic()) >= self._span_ends:
            self._counts, self._span_ends = Counter(), now + self._seconds
        if self._counts[client] >= self._most:
            raise Problem(self._refusal, limit=self._most)
        self._counts[client] += 1
