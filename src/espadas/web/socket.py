"""A page's socket: a snapshot goes out after every change, and the person's wishes come in."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache, partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from espadas.coach.plans import plan
from espadas.coach.reason import Reason
from espadas.rules import Problem, Seat
from espadas.tables import seating
from espadas.tables.audience import Listener
from espadas.tables.database import to_json
from espadas.tables.host import Host
from espadas.tables.live import LiveTable
from espadas.tables.snapshot import snapshot
from espadas.tables.store import UNSTORED
from espadas.tables.table import Table
from espadas.text import Catalogue
from espadas.text.advice import AdviceWords

from . import wishes
from .rates import Rate
from .visitors import TheHost, catalogue_for, player_at, problem_json

MESSAGES, REMARKS = ("too-many-requests", 500, 5), ("too-much-chat", 5, 10)
"""At most so many, in so many seconds."""
TRY_AGAIN, REFUSED = 1013, 4000
"""Close codes. The second tells the page not to reconnect."""
GONE = "table-missing", "table-closed"

router = APIRouter(prefix="/api")


@router.websocket("/tables/{table_id}/socket")
async def sit(socket: WebSocket, table_id: str, host: TheHost) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            player = await asyncio.to_thread(player_at, socket, host)
            async with host.visit(table_id, player) as (live, listener):
                jobs = _tell(socket, host, live, listener), _obey(socket, host, live, player)
                tasks = [asyncio.ensure_future(job) for job in (*jobs, listener.dropped.wait())]
                try:
                    await next(asyncio.as_completed(tasks))
                finally:
                    for task in tasks:
                        task.cancel()
                    await asyncio.gather(*tasks, return_exceptions=True)
        except Problem as problem:
            await socket.send_json(problem_json(socket, problem))
            await socket.close(TRY_AGAIN if problem.code in UNSTORED else REFUSED)


async def _tell(socket: WebSocket, host: Host, live: LiveTable, listener: Listener) -> None:
    say = catalogue_for(socket)
    while True:
        item = await listener.news.get()
        if isinstance(item, Problem):
            await _refuse(socket, item)
        else:
            seat = item.find(listener.player)
            message = {
                "table": snapshot(item, seat, host.thinking.playing_for),
                "plan": _plan(item, seat, say),
                "seconds_left": live.patience.on_the_timer(live.table),
                "unseated": seating.why_unseated(item, listener.player),
            }
            await socket.send_text(to_json(message))


def _plan(table: Table, seat: Seat | None, say: Catalogue) -> str | None:
    game = table.game
    if not seat or not table.has_help or not game.turn or game.round.bidding:
        return None
    return _worded(plan(game.round, seat.side), seat, game.players, say)


@lru_cache(4096)
def _worded(reason: Reason, seat: Seat, names: Mapping[Seat, str], say: Catalogue) -> str:
    return AdviceWords(say, names).told([reason], seat)


async def _obey(socket: WebSocket, host: Host, live: LiveTable, player: str) -> None:
    messages, remarks = Rate(*MESSAGES), Rate(*REMARKS)
    await live.change(lambda table: seating.come_back(table, table.find(player)))
    while (message := await socket.receive())["type"] == "websocket.receive":
        messages.count()
        try:
            if isinstance(wish := wishes.parse(message.get("text") or ""), wishes.Say):
                remarks.count()
            if wish.do == "ping":  # a page can't see the protocol's own
                await socket.send_json({"pong": True})
            else:
                await live.change(partial(wishes.grant, wish, player, host.rng))
        except Problem as problem:
            await _refuse(socket, problem)


async def _refuse(socket: WebSocket, problem: Problem) -> None:
    if problem.code in GONE:
        raise problem
    await socket.send_json(problem_json(socket, problem))
