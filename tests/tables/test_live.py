"""Waiting for people, on a clock that the test moves."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial, wraps
from random import Random

from espadas.bots import bot
from espadas.rules import Seat
from espadas.tables import seating
from espadas.tables.company import Company
from espadas.tables.database import open_database
from espadas.tables.live import BACKLOG, GRACE_SECONDS, HOST_SECONDS, SHOW_SECONDS, LiveTable
from espadas.tables.store import Store
from espadas.tables.table import Person, Robot, Table
from tests.games import worked_game

S, W = Seat.S, Seat.W


class Casuals:
    def bot(self, _level):
        return bot("casual")


class Room:
    """South and West are people. It is the table's clock, too."""

    def __init__(self, cards, **company):
        self.time, self.alarms, store = 0, [], Store(open_database("sqlite://"))
        self.players = {seat: store.add_player()[0] for seat in (S, W)}
        seats = dict.fromkeys(Seat, Robot("casual")) | {
            s: Person(p) for s, p in self.players.items()
        }
        company = Company(self.players[S], **{"started": True} | company)
        store.add(table := Table("t", worked_game(cards), seats, company=company))
        self.live = LiveTable(table, store, Casuals(), ThreadPoolExecutor(1), Random(0), self)

    def now(self):
        return self.time

    def after(self, seconds, action):
        self.alarms.append(alarm := (self.time + seconds, action))
        return lambda: alarm in self.alarms and self.alarms.remove(alarm)

    def enter(self, seat):
        return self.live.listen(self.players.get(seat, "a stranger"))

    async def passes(self, seconds):
        """Returns who is away, and how many moves have been made."""
        await self._quiet()
        self.time += seconds
        for _, action in [alarm for alarm in self.alarms if alarm[0] <= self.time]:
            action()
        await self._quiet()
        return self.live.table.away, len(self.live.table.game.round.moves)

    async def _quiet(self):
        await asyncio.gather(
            *asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True
        )


def in_a_loop(test):
    return wraps(test)(lambda: asyncio.run(test()))


@in_a_loop
async def test_a_bot_plays_for_someone_who_is_gone_until_they_return():
    room = Room(1)
    room.enter(S)
    west = room.enter(W)
    assert await room.passes(3600) == (set(), 5)
    room.live.leave(west)
    assert await room.passes(GRACE_SECONDS - 1) == (set(), 5)
    assert await room.passes(1) == ({W}, 8)
    room.enter(W)
    await room.live.change(partial(seating.come_back, seat=W))
    await room.live.change(partial(Table.moved, move="2H"))
    assert await room.passes(3600) == (set(), 9)


@in_a_loop
async def test_time_runs_out_but_bots_never_play_on_alone():
    room = Room(1, turn_seconds=15)
    room.enter(S), room.enter(W)
    assert await room.passes(14 + SHOW_SECONDS) == (set(), 5)
    await room.live.change(partial(seating.said, seat=W, text="Hmm", is_phrase=False))
    assert await room.passes(1) == ({W}, 8)
    assert await room.passes(15 + SHOW_SECONDS) == ({S, W}, 8)
    assert room.alarms == []


@in_a_loop
async def test_a_table_with_only_spectators_waits_and_its_clock_starts_afresh():
    room = Room(1, turn_seconds=15)
    room.enter(None)
    assert (await room.passes(3600), room.alarms) == ((set(), 5), [])
    room.enter(W)
    assert await room.passes(15) == (set(), 5)


@in_a_loop
async def test_the_next_deal_does_not_wait_for_ever():
    room = Room(52)
    room.enter(S)
    await room.live.change(lambda table: table.readied(S, 1, offer_blind=False, rng=Random(0)))
    assert await room.passes(GRACE_SECONDS - 1) == (set(), 56)
    assert (await room.passes(1))[0] == {W}
    assert room.live.table.game.round.number == 2


@in_a_loop
async def test_a_listener_that_stops_reading_is_dropped_alone():
    room = Room(0)
    stuck, reading = room.enter(S), room.enter(W)
    for _ in range(BACKLOG):
        assert not stuck.dropped.is_set()
        reading.news.get_nowait()
        await room.live.change(Table.next)
    assert (stuck.dropped.is_set(), reading.dropped.is_set()) == (True, False)


@in_a_loop
async def test_a_host_who_never_comes_is_replaced():
    room = Room(52, started=False)
    room.enter(W)
    for seconds, host in ((HOST_SECONDS - 1, S), (1, W)):
        await room.passes(seconds)
        assert room.live.table.company.host == room.players[host]
