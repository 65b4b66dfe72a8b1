"""The thread where bots and the coach think, so that they never hold up storing a move."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypeVar

from espadas.rules import Bot

T = TypeVar("T")


class Bots(Protocol):
    def playing_for(self, level: str) -> str:
        """The level that plays right now when `level` is asked for."""

    def bot(self, level: str, waiting: int) -> Bot:
        """With others `waiting` for the thread, it should think for less long."""


class Thinking:
    def __init__(self, bots: Bots) -> None:
        self._bots, self._thread, self._jobs = bots, ThreadPoolExecutor(1, "bots"), 0

    async def run(self, job: Callable[[], T]) -> T:
        self._jobs += 1
        try:
            return await asyncio.wrap_future(self._thread.submit(job))
        finally:
            self._jobs -= 1

    async def ask(self, level: str, question: Callable[[Bot], T]) -> T:
        return await self.run(lambda: question(self._bots.bot(level, max(self._jobs - 1, 0))))
