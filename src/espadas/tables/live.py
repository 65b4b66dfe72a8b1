"""A table in memory: one change at a time, stored before anyone hears of it.

Bots move at once, and each page sets its own pace.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Protocol

from espadas.rules import Bot, Problem, Seat, choose

from . import seating
from .store import Store
from .table import Robot, Table

BACKLOG = 200
"""A listener this far behind has stopped reading, and is dropped."""
MOST_WATCHING, MOST_TABS = 20, 8
GRACE_SECONDS = 20
"""How long the table waits for someone whose connection is gone."""
HOST_SECONDS = 120
"""How long it waits for a host before the start, who may be off sending the link."""
SHOW_SECONDS = 4
"""Added to a turn's time, since a page may still be showing the moves before it."""
RETRY_SECONDS = 2.0

Action = Callable[[Table], Table]


class Bots(Protocol):
    @property
    def levels(self) -> tuple[str, ...]: ...

    def playing_for(self, level: str) -> str:
        """The level that plays right now when `level` is asked for."""

    def bot(self, level: str) -> Bot: ...


class Clock:
    now = staticmethod(time.monotonic)

    def after(self, seconds: float, action: Callable[[], None]) -> Callable[[], None]:
        """Returns a way to call it off."""
        return asyncio.get_running_loop().call_later(seconds, action).cancel


@dataclass(eq=False)
class Listener:
    player: str
    news: asyncio.Queue[Table | Problem] = field(default_factory=lambda: asyncio.Queue(BACKLOG))
    dropped: asyncio.Event = field(default_factory=asyncio.Event)


class LiveTable:
    def __init__(
        self, table: Table, store: Store, bots: Bots, thinking: Executor, rng: Random, clock: Clock
    ) -> None:
        self.table = table
        self._store, self._bots, self._thinking = store, bots, thinking
        self._rng, self._clock = rng, clock
        self._lock = asyncio.Lock()
        self._listeners: set[Listener] = set()
        self._automatic: asyncio.Task[None] | None = None
        self._call_off_alarm: Callable[[], None] = lambda: None
        self._waiting_since = clock.now()
        self._last_seen: dict[str, float] = {}

    def listen(self, player: str) -> Listener:
        if not self.table.company:
            self.table.seat_of(player)
        if seated := self.table.find(player):
            alike, most = sum(other.player == player for other in self._listeners), MOST_TABS
        else:
            alike, most = sum(not self.table.find(o.player) for o in self._listeners), MOST_WATCHING
        if alike >= most:
            raise Problem("too-many-tabs" if seated else "too-many-watching", limit=most)
        if seated and not self._present():
            self._waiting_since = self._clock.now()  # no clock runs at an empty table
        self._listeners.add(listener := Listener(player))
        listener.news.put_nowait(self.table)
        self._wake()
        return listener

    def leave(self, listener: Listener) -> int:
        """Returns how many are still listening."""
        self._listeners.remove(listener)
        if self.table.find(listener.player):
            self._last_seen[listener.player] = self._clock.now()
        self._call_off_alarm()
        if self._listeners:
            self._wake()
        elif self._automatic:
            self._automatic.cancel()
        return len(self._listeners)

    async def change(self, action: Action) -> None:
        # Shielded: if whoever asked is gone meanwhile, what was stored must still be announced.
        await asyncio.shield(self._change(action))

    async def _change(self, action: Action) -> None:
        async with self._lock:
            if (changed := action(self.table)) is self.table:
                return
            if await asyncio.to_thread(self._store.save, changed, self.table):
                self._announce(changed)
                return
            # Another process got there first: what it stored is the truth.
            self._announce(await asyncio.to_thread(self._store.load, changed.id))
            raise Problem("move-stale")

    def seconds_left(self) -> float | None:
        """On the turn timer, if there is one."""
        if not (seconds := self.table.company and self.table.company.turn_seconds):
            return None
        return self._waiting_since + SHOW_SECONDS + seconds - self._clock.now()

    def _announce(self, table: Table) -> None:
        if table.moved_at != self.table.moved_at or table.awaited - self.table.awaited:
            self._waiting_since = self._clock.now()
        self.table = table
        self._tell(table)
        self._wake()

    def _tell(self, item: Table | Problem) -> None:
        for listener in self._listeners:
            if listener.news.full():
                listener.dropped.set()
            else:
                listener.news.put_nowait(item)

    def _present(self) -> set[Seat]:
        """People who are connected, and playing for themselves."""
        seats = (self.table.find(listener.player) for listener in self._listeners)
        return {seat for seat in seats if seat and seat not in self.table.away}

    def _wake(self) -> None:
        if self._listeners and (self._automatic is None or self._automatic.done()):
            self._automatic = asyncio.create_task(self._move_automatically())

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
                if error.code != "move-stale":
                    self._tell(error)
                    await asyncio.sleep(RETRY_SECONDS)

    async def _automatic_action(self, table: Table) -> Action | None:
        self._call_off_alarm()
        if not self._present():
            return None
        if table.company and not table.company.started:
            return self._replace_absent_host(table, table.company.host)
        if table.awaited or not (seat := table.game.turn):
            return self._give_up_waiting(table)
        if table.claimed_by:
            return partial(Table.moved, move=table.move_after_claim())
        who, rng = table.seats[seat], Random(self._rng.getrandbits(64))
        if isinstance(who, Robot):
            think = partial(choose, self._bots.bot(who.level), table.game.round, seat, rng)
        else:  # they may have looked, so there is no blind nil for them
            think = partial(self._bots.bot(seating.FILL_IN), table.game.view(seat), rng)
        return partial(Table.moved, move=await asyncio.wrap_future(self._thinking.submit(think)))

    def _replace_absent_host(self, table: Table, host: str) -> Action | None:
        if table.find(host) in (present := self._present()):
            return None
        if (left := self._gone_since(host) + HOST_SECONDS - self._clock.now()) <= 0:
            return partial(seating.handed_over, seat=min(present))
        self._call_off_alarm = self._clock.after(left, self._wake)
        return None

    def _gone_since(self, player: str) -> float:
        return self._last_seen.get(player, self._waiting_since)

    def _give_up_waiting(self, table: Table) -> Action | None:
        """On those whose time is up. For the others, it sets an alarm."""
        present, left = self._present(), {}
        for seat in table.awaited if table.company else ():
            limits = [] if (timer := self.seconds_left()) is None else [timer]
            if seat not in present:
                gone = self._gone_since(table.people[seat].player)
                limits.append(gone + GRACE_SECONDS - self._clock.now())
            if limits:
                left[seat] = min(limits)
        if late := frozenset(seat for seat, seconds in left.items() if seconds <= 0):
            return partial(seating.gone_away, seats=late, rng=self._rng)
        if left:
            self._call_off_alarm = self._clock.after(min(left.values()), self._wake)
        return None


def _unless_overtaken(action: Action, thought_about: Table, table: Table) -> Table:
    same = (table.moved_at, table.awaited) == (thought_about.moved_at, thought_about.awaited)
    return action(table) if same else table
