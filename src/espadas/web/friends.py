"""Routes for a table among friends that need a cookie, or answer with more than the table."""

import asyncio
import secrets
from functools import partial
from io import BytesIO
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from espadas.records.fields import parse_rules
from espadas.rules import Problem, Seat
from espadas.tables import seating
from espadas.tables.store import new_id

from .guard import LOOPBACK_NAMES
from .visitors import Asked, EnrolledPlayer, Player, TheHost

router = APIRouter(prefix="/api")


class Opening(Asked):
    name: str
    rules: dict[str, Any] = Field(default_factory=dict)


class Sitting(Asked):
    name: str
    seat: Literal["N", "E", "S", "W"]


class SeatLink(Asked):
    link: str


def _address(table_id: str, request: Request, page: Literal["table", "pad"] = "table") -> str:
    """As another device can reach it, even if this page was opened as localhost."""
    is_loopback = request.url.hostname in LOOPBACK_NAMES
    base = (is_loopback and request.app.state.address) or str(request.base_url)
    return f"{base}{page}/{table_id}"


Address = Annotated[str, Depends(_address)]


@router.post("/friends", status_code=201)
def open_table(opening: Opening, host: TheHost, player: EnrolledPlayer) -> dict[str, str]:
    rules = parse_rules(opening.rules)
    host.store.add(table := seating.opened(new_id(), player, opening.name, host.rng, rules))
    return {"id": table.id}


@router.post("/guests", status_code=204)
async def let_guests_in(request: Request) -> None:
    """Only the machine's own player may open it to the network."""
    if not request.app.state.local:
        raise Problem("page-missing")
    request.app.state.address = request.app.state.let_guests_in()


@router.get("/tables/{table_id}/invitation")
def invitation(address: Address, request: Request) -> dict[str, Any]:
    """`only_here`: no other device can open it. `can_open`: this visitor can change that."""
    only_here = urlsplit(address).hostname in (*LOOPBACK_NAMES, "::1")
    return {"url": address, "only_here": only_here, "can_open": request.app.state.local}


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
    """Everyone who asks gets the same table. If that was closed, a player gets a new one."""
    table = await asyncio.to_thread(host.store.load, table_id)
    known = table.company.rematch if table.company else None
    is_open = await asyncio.to_thread(host.store.holds, known or "")
    if is_open:
        return {"id": known}
    if known and not table.find(player):
        call_off = partial(seating.with_rematch, id=None, instead_of=known)
        await host.change(table_id, player, call_off)
        raise Problem("rematch-off")
    table.seat_of(player)
    fresh = seating.rematch(table, new_id(), player, host.rng)
    await asyncio.to_thread(host.store.add, fresh)
    action = partial(seating.with_rematch, id=fresh.id, instead_of=known)
    company = (await host.change(table_id, player, action)).company
    if company and company.rematch != fresh.id:  # someone else was quicker
        for person in fresh.people.values():
            await host.forget(fresh.id, person.player)
    return {"id": company.rematch if company else None}
