"""Keeps in memory the tables that someone is at, and lends them the store, the bots and a clock."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from random import Random

from .live import Bots, Clock, Listener, LiveTable
from .store import Store
from .table import Table


class Host:
    def __init__(self, store: Store, bots: Bots, rng: Random, clock: Clock | None = None) -> None:
        self.store, self.bots, self.rng, self._clock = store, bots, rng, clock or Clock()
        # A pool of its own, so that thinking never holds up storing a person's move.
        self.thinking = ThreadPoolExecutor(1, "bots")
        self._live: dict[str, LiveTable] = {}

    @asynccontextmanager
    async def visit(self, table_id: str, player: str) -> AsyncIterator[tuple[LiveTable, Listener]]:
        """Sit at a table or, among friends, watch it. The news starts with the table as it is."""
        if (live := self._live.get(table_id)) is None:
            stored = await asyncio.to_thread(self.store.load, table_id)
            live = self._live.get(table_id) or LiveTable(
                stored, self.store, self.bots, self.thinking, self.rng, self._clock
            )
        listener = live.listen(player)
        self._live[table_id] = live
        try:
            yield live, listener
        finally:
            if not live.leave(listener):
                del self._live[table_id]

    async def change(self, table_id: str, player: str, action: Callable[[Table], Table]) -> Table:
        """For a request that brings no socket."""
        async with self.visit(table_id, player) as (live, _):
            await live.change(action)
            return live.table
