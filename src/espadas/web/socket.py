"""One seat's socket: a snapshot goes out after every change, and the person's wishes come in."""

import asyncio
from collections import deque
from contextlib import suppress
from functools import partial
from random import Random
from typing import Annotated, Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from espadas.rules import Problem, Seat
from espadas.tables.host import Host, LiveTable, News
from espadas.tables.snapshot import snapshot
from espadas.tables.table import Table

from .visitors import Player, TheHost, malformed, problem_json

MOST_MESSAGES, WINDOW_SECONDS = 500, 5
REFUSED = 4000
"""The close code that tells the page not to reconnect."""

router = APIRouter(prefix="/api")


class _Wish(BaseModel, extra="forbid", strict=True):
    pass


class MakeMove(_Wish):
    do: Literal["move"]
    move: int | str
    version: int


class Claim(_Wish):
    do: Literal["claim"]
    version: int


class Undo(_Wish):
    do: Literal["undo"]
    version: int


class Look(_Wish):
    do: Literal["look"]
    round: int


class Ready(_Wish):
    do: Literal["ready"]
    round: int
    offer_blind: bool = False
    contribution: str = Field("", pattern="^[0-9a-f]{0,64}$")


Wish = MakeMove | Claim | Undo | Look | Ready
_WISHES: TypeAdapter[Wish] = TypeAdapter(Annotated[Wish, Field(discriminator="do")])


@router.websocket("/tables/{table_id}/socket")
async def sit(socket: WebSocket, table_id: str, host: TheHost, player: Player) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            async with host.visit(table_id, player) as (live, seat, news):
                telling = asyncio.create_task(_tell(socket, host, seat, news))
                try:
                    await _obey(socket, host, seat, live)
                finally:
                    telling.cancel()
        except Problem as problem:
            await socket.send_json(problem_json(socket, problem))
            await socket.close(REFUSED)


async def _tell(socket: WebSocket, host: Host, seat: Seat, news: News) -> None:
    with suppress(WebSocketDisconnect):
        while True:
            item = await news.get()
            if isinstance(item, Problem):
                await socket.send_json(problem_json(socket, item))
            else:
                await socket.send_json({"table": snapshot(item, seat, host.bots.playing_for)})


async def _obey(socket: WebSocket, host: Host, seat: Seat, live: LiveTable) -> None:
    arrivals: deque[float] = deque(maxlen=MOST_MESSAGES)
    while (message := await socket.receive())["type"] == "websocket.receive":
        arrivals.append(asyncio.get_running_loop().time())
        if len(arrivals) == MOST_MESSAGES and arrivals[-1] - arrivals[0] < WINDOW_SECONDS:
            raise Problem("too-many-requests")
        try:
            await live.change(partial(_grant, _parse(message.get("text") or ""), seat, host.rng))
        except Problem as problem:
            if problem.code == "table-missing":  # removed from another tab
                raise
            await socket.send_json(problem_json(socket, problem))


def _parse(text: str) -> Wish:
    try:
        return _WISHES.validate_json(text)
    except ValidationError as error:
        raise malformed(error.errors()) from None


def _grant(wish: Wish, seat: Seat, rng: Random, table: Table) -> Table:
    match wish:
        case MakeMove():
            return table.moved_by(seat, wish.move, wish.version)
        case Claim():
            return table.claimed(seat, wish.version)
        case Undo():
            return table.undone(seat, wish.version)
        case Look():
            return table.looked(seat, wish.round)
        case Ready():
            return table.readied(
                seat,
                wish.round,
                offer_blind=wish.offer_blind,
                contribution=wish.contribution,
                rng=rng,
            )
