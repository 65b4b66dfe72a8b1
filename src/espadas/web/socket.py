"""A page's socket: a snapshot goes out after every change, and the person's wishes come in."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from espadas.rules import Problem
from espadas.tables import seating
from espadas.tables.host import Host
from espadas.tables.live import Listener, LiveTable
from espadas.tables.snapshot import snapshot

from . import wishes
from .visitors import Player, TheHost, problem_json

MESSAGES, REMARKS = (500, 5), (5, 10)
"""At most so many, in so many seconds."""
REFUSED = 4000
"""The close code that tells the page not to reconnect."""

router = APIRouter(prefix="/api")


class _Rate:
    def __init__(self, most: int, seconds: float) -> None:
        self._times, self._seconds = deque[float](maxlen=most), seconds

    def count(self, refusal: str) -> None:
        now = time.monotonic()
        if len(self._times) == self._times.maxlen and now - self._times[0] < self._seconds:
            raise Problem(refusal)
        self._times.append(now)


@router.websocket("/tables/{table_id}/socket")
async def sit(socket: WebSocket, table_id: str, host: TheHost, player: Player) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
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
            await socket.close(REFUSED)


async def _tell(socket: WebSocket, host: Host, live: LiveTable, listener: Listener) -> None:
    while True:
        item = await listener.news.get()
        if isinstance(item, Problem):
            await socket.send_json(problem_json(socket, item))
        else:
            table = snapshot(item, item.find(listener.player), host.bots.playing_for)
            await socket.send_json({"table": table, "seconds_left": live.seconds_left()})


async def _obey(socket: WebSocket, host: Host, live: LiveTable, player: str) -> None:
    messages, remarks = _Rate(*MESSAGES), _Rate(*REMARKS)
    await live.change(lambda table: seating.come_back(table, table.find(player)))
    while (message := await socket.receive())["type"] == "websocket.receive":
        messages.count("too-many-requests")
        try:
            if isinstance(wish := wishes.parse(message.get("text") or ""), wishes.Say):
                remarks.count("too-much-chat")
            await live.change(partial(wishes.grant, wish, player, host.rng))
        except Problem as problem:
            if problem.code == "table-missing":  # removed from another tab
                raise
            await socket.send_json(problem_json(socket, problem))
