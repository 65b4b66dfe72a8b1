"""Runs the tables that someone is at: one change at a time, stored before anyone hears of it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from random import Random
from typing import Protocol

from espadas.rules import Bot, Move, Problem, Seat, choose

from .store import Store
from .table import Robot, Table

BACKLOG = 200
"""A listener this far behind loses the oldest news. Each table is whole, so it can catch up."""
RETRY_SECONDS = 2.0

News = asyncio.Queue[Table | Problem]


class Bots(Protocol):
    @property
    def levels(self) -> tuple[str, ...]: ...

    def playing_for(self, level: str) -> str:
        """The level that plays right now when `level` is asked for."""

    def bot(self, level: str) -> Bot: ...


class Host:
    def __init__(self, store: Store, bots: Bots, rng: Random) -> None:
        self.store, self.bots, self.rng = store, bots, rng
        # A pool of its own, so that thinking never holds up storing a person's move.
        self.thinking = ThreadPoolExecutor(1, "bots")
        self._live: dict[str, LiveTable] = {}

    @asynccontextmanager
    async def visit(
        self, table_id: str, player: str
    ) -> AsyncIterator[tuple["LiveTable", Seat, News]]:
        """Sit at a table. The news starts with the table as it stands."""
        if (live := self._live.get(table_id)) is None:
            stored = await asyncio.to_thread(self.store.load, table_id)
            live = self._live.get(table_id) or LiveTable(self, stored)
        seat = live.table.seat_of(player)
        self._live[table_id] = live
        news = live.listen()
        try:
            yield live, seat, news
        finally:
            if not live.leave(news):
                del self._live[table_id]

    async def think(self, table: Table, seat: Seat, level: str) -> Move:
        bot, rng = self.bots.bot(level), Random(self.rng.getrandbits(64))
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self.thinking, choose, bot, table.game.round, seat, rng)


class LiveTable:
    """A table in memory, while anyone is at it. Bots move at once; each page sets its own pace."""

    def __init__(self, host: Host, table: Table) -> None:
        self.table = table
        self._host = host
        self._lock = asyncio.Lock()
        self._listeners: set[News] = set()
        self._automatic: asyncio.Task[None] | None = None

    def listen(self) -> News:
        news: News = asyncio.Queue(BACKLOG)
        news.put_nowait(self.table)
        self._listeners.add(news)
        self._wake()
        return news

    def leave(self, news: News) -> int:
        """Returns how many are still listening."""
        self._listeners.remove(news)
        if not self._listeners and self._automatic:
            self._automatic.cancel()
        return len(self._listeners)

    async def change(self, action: Callable[[Table], Table]) -> None:
        async with self._lock:
            if (changed := action(self.table)) is self.table:
                return
            if await asyncio.to_thread(self._host.store.save, changed):
                self._announce(changed)
                return
            # Another process got there first: what it stored is the truth.
            self._announce(await asyncio.to_thread(self._host.store.load, changed.id))
            raise Problem("move-stale")

    def _announce(self, table: Table) -> None:
        self.table = table
        self._tell(table)
        self._wake()

    def _tell(self, item: Table | Problem) -> None:
        for news in self._listeners:
            if news.full():
                news.get_nowait()
            news.put_nowait(item)

    def _wake(self) -> None:
        if self._listeners and (self._automatic is None or self._automatic.done()):
            self._automatic = asyncio.create_task(self._move_automatically())

    async def _move_automatically(self) -> None:
        while True:
            try:
                table = self.table
                if (move := await self._automatic_move(table)) is None:
                    return
                await self.change(partial(_moved_unless_overtaken, move, table))
            except Exception as error:
                if not isinstance(error, Problem):
                    logging.getLogger(__name__).exception("A bot failed")
                    error = Problem("bot-failed")
                if error.code != "move-stale":
                    self._tell(error)
                    await asyncio.sleep(RETRY_SECONDS)

    async def _automatic_move(self, table: Table) -> Move | None:
        if not (seat := table.game.turn):
            return None
        if table.claimed_by:
            return table.move_after_claim()
        who = table.seats[seat]
        return await self._host.think(table, seat, who.level) if isinstance(who, Robot) else None


def _moved_unless_overtaken(move: Move, thought_about: Table, table: Table) -> Table:
    return table.moved(move) if table.moved_at == thought_about.moved_at else table
