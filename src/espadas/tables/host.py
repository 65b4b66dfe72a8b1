"""Keeps in memory the tables that someone is at, and lends them the store, the bots and a clock."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random

from espadas.rules import Problem

from .audience import Listener
from .live import Action, LiveTable
from .patience import Clock
from .store import Store
from .table import Table
from .thinking import Bots, Thinking

TIDY_SECONDS = 3600


class Host:
    def __init__(self, store: Store, bots: Bots, rng: Random) -> None:
        self.store, self.bots, self.rng, self.thinking = store, bots, rng, Thinking(bots)
        self._live: dict[str, LiveTable] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Expires old tables and, on PostgreSQL, keeps in step with the other processes."""
        tasks = [asyncio.create_task(self._tidy())]
        if self.store.is_shared:
            from .relay import Relay

            tasks.append(asyncio.create_task(Relay(self.store.url, self._live).run()))
        yield
        for task in tasks:
            task.cancel()

    @asynccontextmanager
    async def visit(self, table_id: str, player: str) -> AsyncIterator[tuple[LiveTable, Listener]]:
        """Sit at a table or, where its link allows, watch it."""
        if (live := self._live.get(table_id)) is None:
            stored = await asyncio.to_thread(self.store.load, table_id)
            live = self._live.get(table_id) or LiveTable(
                stored, self.store, self.thinking, self.rng, Clock()
            )
        listener = live.listen(player)
        self._live[table_id] = live
        try:
            await live.catch_up()  # news of it may have come while it was loading
            yield live, listener
        finally:
            live.leave(listener)
            if not live.audience:
                del self._live[table_id]

    async def change(self, table_id: str, player: str, action: Action) -> Table:
        """For a request that brings no socket."""
        async with self.visit(table_id, player) as (live, _):
            await live.change(action)
            return live.table

    async def _tidy(self) -> None:
        while True:
            with suppress(Problem):  # the store has logged it, and the next turn may work
                await asyncio.to_thread(self.store.expire)
            await asyncio.sleep(TIDY_SECONDS)
