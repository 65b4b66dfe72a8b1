"""Routes for a table among friends that need a cookie, or answer with more than the table."""

import asyncio
import secrets
from functools import partial
from io import BytesIO
from typing import Annotated, Literal

import segno
from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from espadas.rules import Problem, Seat
from espadas.tables import seating
from espadas.tables.store import new_id
from espadas.tables.table import Table

from .guard import LOOPBACK_NAMES
from .visitors import EnrolledPlayer, Player, TheHost

router = APIRouter(prefix="/api")


class Opening(BaseModel, extra="forbid", strict=True):
    name: str


class Sitting(Opening):
    seat: Literal["N", "E", "S", "W"]


class SeatLink(BaseModel, extra="forbid", strict=True):
    link: str


def _address(table_id: str, request: Request, page: Literal["table", "pad"] = "table") -> str:
    """As another device can reach it, even if this page was opened as localhost."""
    is_loopback = request.url.hostname in LOOPBACK_NAMES
    base = (is_loopback and request.app.state.address) or str(request.base_url)
    return f"{base}{page}/{table_id}"


Address = Annotated[str, Depends(_address)]


@router.post("/friends", status_code=201)
def open_table(
    opening: Opening, request: Request, host: TheHost, player: EnrolledPlayer
) -> dict[str, str]:
    if request.app.state.local:
        raise Problem("friends-need-a-server")
    host.store.add(table := seating.opened(new_id(), player, opening.name, host.rng))
    return {"id": table.id}


@router.get("/tables/{table_id}/invitation")
def invitation(address: Address, request: Request) -> dict[str, str]:
    if request.app.state.local:
        raise Problem("friends-need-a-server")
    return {"url": address}


@router.get("/tables/{table_id}/invitation.svg")
def invitation_code(address: Address) -> Response:
    if len(address) > 500:
        raise Problem("table-missing")
    segno.make_qr(address).save(picture := BytesIO(), "svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.post("/tables/{table_id}/seat")
async def take_seat(
    table_id: str, wish: Sitting | SeatLink, host: TheHost, player: EnrolledPlayer
) -> None:
    """A bot's seat, or the one that a private link is for."""
    if isinstance(wish, Sitting):
        action = partial(seating.seated, player=player, seat=Seat(wish.seat), name=wish.name)
    else:
        action = partial(seating.linked, player=player, link=wish.link)
    await host.change(table_id, player, action)


@router.post("/tables/{table_id}/seat-link")
async def seat_link(
    table_id: str, address: Address, host: TheHost, player: Player
) -> dict[str, str]:
    link = secrets.token_urlsafe(16)
    await host.change(table_id, player, lambda t: seating.with_link(t, t.seat_of(player), link))
    return {"url": f"{address}#{link}"}  # browsers don't send a fragment, so no log has it


@router.post("/tables/{table_id}/rematch")
async def rematch(table_id: str, host: TheHost, player: Player) -> dict[str, str | None]:
    """Everyone who asks gets the same table."""
    table: Table = await asyncio.to_thread(host.store.load, table_id)
    table.seat_of(player)
    fresh = seating.rematch(table, new_id(), player, host.rng)
    if table.company and not table.company.rematch:
        await asyncio.to_thread(host.store.add, fresh)
        table = await host.change(table_id, player, partial(seating.with_rematch, id=fresh.id))
        if table.company and table.company.rematch != fresh.id:  # someone else was quicker
            for person in fresh.people.values():
                await asyncio.to_thread(host.store.forget, fresh.id, person.player)
    return {"id": table.company.rematch if table.company else None}
