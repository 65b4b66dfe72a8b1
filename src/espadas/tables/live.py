"""A table in memory: one change at a time, stored before anyone hears of it.

Bots move at once, and each page sets its own pace.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from math import inf
from random import Random

from espadas.rules import Move, Problem, Seat, choose

from . import seating
from .audience import Audience, Listener
from .patience import Clock, Patience
from .store import Store
from .table import Robot, Table
from .thinking import Thinking

RETRY_SECONDS = 2.0
TAKEOVER_SECONDS = 2.0
"""The process that changed a table moves its bots. Others step in only if it is this slow to."""

Action = Callable[[Table], Table]


class LiveTable:
    def __init__(
        self, table: Table, store: Store, thinking: Thinking, rng: Random, clock: Clock
    ) -> None:
        self.table, self.audience, self.patience = table, Audience(), Patience(clock)
        self._store, self._thinking, self._rng, self._clock = store, thinking, rng, clock
        self._lock = asyncio.Lock()
        self._automatic: asyncio.Task[None] | None = None
        self._call_off_alarm: Callable[[], None] = lambda: None
        self._changed_elsewhere_at = -inf

    def listen(self, player: str) -> Listener:
        empty = not self.audience.present(self.table)
        listener = self.audience.admit(player, self.table)
        if empty:
            self.patience.start_waiting()  # no clock runs at an empty table
        self._wake()
        return listener

    def leave(self, listener: Listener) -> None:
        self.audience.remove(listener)
        if self.table.find(listener.player):
            self.patience.saw(listener.player)
        self._call_off_alarm()
        if self.audience:
            self._wake()
        elif self._automatic:
            self._automatic.cancel()

    async def change(self, action: Action) -> None:
        # Shielded: if whoever asked is gone meanwhile, what was stored must still be announced.
        await asyncio.shield(self._change(action))

    async def _change(self, action: Action) -> None:
        async with self._lock:
            while (changed := action(self.table)) is not self.table:
                try:
                    saved = await asyncio.to_thread(self._store.save, changed, self.table)
                except Problem as problem:
                    if problem.code == "storage-failed":
                        self.patience.start_afresh()
                    raise
                if saved:
                    self._changed_elsewhere_at = -inf
                    self._announce(changed)
                    return
                await self._reload()  # another process got there first

    async def catch_up(self, version: float = inf) -> None:
        """With what other processes have stored, unless this one already has that `version`."""
        async with self._lock:
            if self.table.version < version:
                await self._reload()

    async def _reload(self) -> None:
        stored = await asyncio.to_thread(self._store.load, self.table.id, self.table)
        if stored.version != self.table.version:
            for step in self.table.steps_towards(stored):
                self.audience.tell(step)
            self._changed_elsewhere_at = self._clock.now()
            self._announce(stored)

    def _announce(self, table: Table) -> None:
        if table.moved_at != self.table.moved_at or table.awaited - self.table.awaited:
            self.patience.start_waiting()
        self.table = table
        self.audience.tell(table)
        self._wake()

    def _wake(self) -> None:
        if self.audience and (self._automatic is None or self._automatic.done()):
            self._automatic = asyncio.create_task(self._move_automatically())

    def _waits(self, seconds: float) -> bool:
        """Whether any are left. If so, it sets an alarm for when they are up."""
        if seconds > 0:
            self._call_off_alarm = self._clock.after(seconds, self._wake)
        return seconds > 0

    async def _move_automatically(self) -> None:
        while True:
            try:
                table = self.table
                if not (action := await self._automatic_action(table)):
                    return
                await self.change(partial(_unless_overtaken, action, table))
            except Exception as error:
                if not isinstance(error, Problem):
                    logging.getLogger(__name__).exception("A bot failed")
                    error = Problem("bot-failed")
                self.audience.tell(error)
                await asyncio.sleep(RETRY_SECONDS)

    async def _automatic_action(self, table: Table) -> Action | None:
        self._call_off_alarm()
        if table.scorepad or not (present := self.audience.present(table)):
            return None
        if table.company and not table.company.started:
            host = table.company.host
            if table.find(host) in present or self._waits(self.patience.for_host(host)):
                return None
            return partial(seating.handed_over, seat=min(present))
        if table.awaited or not (seat := table.game.turn):
            left = self.patience.for_awaited(table, present)
            if not left or self._waits(min(left.values())):
                return None
            late = frozenset(other for other, seconds in left.items() if seconds <= 0)
            return partial(seating.gone_away, seats=late, rng=self._rng)
        if self._waits(self._changed_elsewhere_at + TAKEOVER_SECONDS - self._clock.now()):
            return None
        return partial(Table.moved, move=await self._move_for(seat, table))

    async def _move_for(self, seat: Seat, table: Table) -> Move:
        if table.claimed_by:
            return table.move_after_claim()
        who, round, rng = table.seats[seat], table.game.round, Random(self._rng.getrandbits(64))
        if isinstance(who, Robot):
            return await self._thinking.ask(who.level, lambda bot: choose(bot, round, seat, rng))
        # They may have looked, so there is no blind nil for them.
        return await self._thinking.ask(seating.FILL_IN, lambda bot: bot(round.view(seat), rng))


def _unless_overtaken(action: Action, thought_about: Table, table: Table) -> Table:
    same = (table.moved_at, table.awaited) == (thought_about.moved_at, thought_about.awaited)
    return action(table) if same else table
