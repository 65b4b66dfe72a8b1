"""Keeps in memory the tables that someone is at, and lends them the store, the bots and a clock."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random

from espadas.rules import Problem

from .audience import Listener
from .live import Action, LiveTable
from .patience import Clock
from .saving import Saver
from .store import Store
from .table import Table
from .thinking import Thinking
from .workers import Workers

TIDY_SECONDS = 3600
HEALTH_SECONDS = 2


class Host:
    def __init__(self, store: Store, thinking: Thinking, rng: Random) -> None:
        self.store, self.thinking, self.rng, self._saver = store, thinking, rng, Saver(store)
        self.readers = Workers(1)
        """For files. Apart from the others, which may be busy compiling the engine."""
        self._live: dict[str, LiveTable] = {}
        self._probe: asyncio.Task[None] | None = None
        self._relay = None
        if store.is_shared:
            from .relay import Relay

            self._relay = Relay(store.engine, self._live)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Expires old tables and, on PostgreSQL, keeps in step with the other processes."""
        tasks = [asyncio.create_task(self._tidy())]
        if self._relay:
            tasks.append(asyncio.create_task(self._relay.run()))
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(self.thinking.workers.close(), self.readers.close())

    async def check_health(self) -> None:
        """Raises, and soon, unless a move could be stored and passed on. Askers share one probe."""
        if not self._probe or self._probe.done():
            self._probe = asyncio.create_task(asyncio.to_thread(self.store.probe))
        try:
            await asyncio.wait_for(asyncio.shield(self._probe), HEALTH_SECONDS)
        except TimeoutError:
            raise Problem("server-busy") from None
        if self._relay and not self._relay.listening:
            raise Problem("storage-failed")

    @asynccontextmanager
    async def visit(self, table_id: str, player: str) -> AsyncIterator[tuple[LiveTable, Listener]]:
        """Sit at a table or, where its link allows, watch it."""
        if (live := self._live.get(table_id)) is None:
            stored = await asyncio.to_thread(self.store.load, table_id)
            live = self._live.get(table_id) or LiveTable(
                stored, self._saver, self.thinking, self.rng, Clock()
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

    async def forget(self, table_id: str, player: str) -> None:
        """As `Store.forget`. If that deletes the table, whoever is at it is told."""
        await asyncio.to_thread(self.store.forget, table_id, player)
        if live := self._live.get(table_id):
            with suppress(Problem):
                await live.catch_up()

    async def _tidy(self) -> None:
        while True:
            with suppress(Problem):  # the store has logged it, and the next turn may work
                await asyncio.to_thread(self.store.expire)
            await asyncio.sleep(TIDY_SECONDS)
