"""Where bots think: at once if they go by rules of thumb, and otherwise in a worker."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import Protocol

from espadas.rules import Bot, Move, Problem

from .workers import Kind, Workers


class Bots(Protocol):
    def stand_in(self, level: str) -> str:
        """A level that needs no engine: the same one, if that needs none."""

    def load(self) -> None:
        """Whatever is slow, before `bot` can give a level that needs the engine."""

    def bot(self, level: str, backlog: int = 0) -> Bot:
        """With a `backlog` of other moves to make, it may think for less long."""

    def hurries(self, level: str, backlog: int) -> bool: ...


class Thinking:
    def __init__(self, bots: Bots, workers: Workers) -> None:
        self.workers, self._bots = workers, bots
        self._warming: asyncio.Task[bool] | None = None

    @property
    def warm(self) -> bool:
        """Asking starts the warm-up."""
        self._warming = self._warming or asyncio.create_task(self._warm_up())
        return self._warming.done() and self._warming.result()

    def playing_for(self, level: str) -> str:
        """The level that plays right now when `level` is asked for."""
        stand_in = self._bots.stand_in(level)
        return level if stand_in == level or self.warm else stand_in

    def quick_bot(self, level: str) -> Bot | None:
        """If the level that plays now takes less time than asking a worker would."""
        level = self.playing_for(level)
        return self._bots.bot(level) if self._bots.stand_in(level) == level else None

    async def ask(self, level: str, question: Callable[[Bot], Move]) -> tuple[Move, bool]:
        """The answer, and whether it was hurried."""
        backlog = self.workers.backlog(Kind.MOVE)
        move = await self.workers.run(partial(question, self._bots.bot(level, backlog)), Kind.MOVE)
        return move, self._bots.hurries(level, backlog)

    async def _warm_up(self) -> bool:
        try:
            await asyncio.gather(
                self.workers.run(bool, Kind.MOVE), asyncio.to_thread(self._bots.load)
            )
        except (Problem, ImportError) as error:
            logging.getLogger(__name__).error("The engine failed to load: %s", error)
            return False
        return True
