"""Routes that start, list, export and remove a player's games."""

import asyncio
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel

from espadas.records.fields import parse_rules
from espadas.records.sheets import sheet_text
from espadas.records.writing import record_text, to_record
from espadas.rules import PRESETS, STANDARD, Game, Malformed, Problem, Seat
from espadas.rules.house import CHOICES, RANGES
from espadas.rules.problems import quote
from espadas.tables.host import Host
from espadas.tables.seating import BOT_NAMES, left
from espadas.tables.snapshot import game_seen_by
from espadas.tables.store import PAGE, new_id
from espadas.tables.table import Person, Robot, Table, new_secret

from .visitors import EnrolledPlayer, Player, Say, TheHost

DEFAULT_LEVELS = {Seat.W: "casual", Seat.N: "master", Seat.E: "casual"}

router = APIRouter(prefix="/api")


class NewTable(BaseModel, extra="forbid", strict=True):
    levels: dict[Literal["W", "N", "E"], str] = {}
    rules: dict[str, Any] = {}


def with_bots(
    host: Host, seat: Seat, player: str, levels: dict[Seat, str]
) -> dict[Seat, Person | Robot]:
    """The player and three bots, at their usual levels unless `levels` says otherwise."""
    usual = dict(zip(seat.clockwise[1:], DEFAULT_LEVELS.values(), strict=True))
    for level in levels.values():
        if level not in host.bots.levels:
            raise Malformed("level-unknown", text=quote(level), choices=", ".join(host.bots.levels))
    return {seat: Person(player), **{s: Robot(level) for s, level in (usual | levels).items()}}


@router.get("/levels")
def levels(host: TheHost) -> dict[str, Any]:
    return {"levels": host.bots.levels, "defaults": DEFAULT_LEVELS}


@router.get("/rules")
def house_rules() -> dict[str, Any]:
    presets = {name: rules.differences() for name, rules in PRESETS.items()}
    return {"standard": vars(STANDARD), "presets": presets, "ranges": RANGES, "choices": CHOICES}


@router.post("/rules")
def check_rules(changes: dict[str, Any]) -> dict[str, Any]:
    return parse_rules(changes).differences()


@router.post("/tables", status_code=201)
def start(wish: NewTable, host: TheHost, player: EnrolledPlayer) -> dict[str, str]:
    """Seat the player South, with three bots. The deal waits until the player is ready."""
    seats = with_bots(host, Seat.S, player, {Seat(s): level for s, level in wish.levels.items()})
    game = Game(parse_rules(wish.rules), players={seat: BOT_NAMES[seat] for seat in DEFAULT_LEVELS})
    host.store.add(table := Table(new_id(), game, seats, secret=new_secret(host.rng)))
    return {"id": table.id}


@router.get("/tables")
def mine(
    host: TheHost,
    player: Player,
    finished: bool = False,
    skip: Annotated[int, Query(ge=0, le=10**6)] = 0,
) -> dict[str, Any]:
    games = host.store.games_of(player, finished=finished, skip=skip)
    more = len(games) == PAGE and bool(
        host.store.games_of(player, finished=finished, skip=skip + PAGE)
    )
    return {"games": games, "more": more}


@router.get("/tables/{table_id}/record")
def record(table_id: str, host: TheHost, player: Player) -> Response:
    table = host.store.load(table_id)
    text = record_text(game_seen_by(table, table.seat_of(player)))
    return _download(text, f"espadas-{table.id}.json", "application/json")


@router.get("/tables/{table_id}/sheet")
def sheet(table_id: str, host: TheHost, player: Player, say: Say) -> Response:
    table = host.store.load(table_id)
    table.seat_of(player)
    text = sheet_text(table.game, say.distinct_names(table.game.players), say.language)
    return _download(text, f"espadas-{table.id}.csv", "text/csv")


def _download(text: str, name: str, kind: str) -> Response:
    return Response(text, 200, {"content-disposition": f'attachment; filename="{name}"'}, kind)


@router.get("/tables/{table_id}/finished")
def finished_rounds(table_id: str, host: TheHost, player: Player) -> dict[str, Any]:
    """What a review needs: their record, the player's seat, and the bots' levels clockwise."""
    table = host.store.load(table_id)
    seat, game = table.seat_of(player), table.game
    if table.scorepad:
        raise Problem("nothing-to-review")
    if not game.finished_rounds:
        raise Problem("no-round-over")
    others = [table.seats[other] for other in seat.clockwise[1:]]
    return {
        "record": to_record(game.with_round(game.finished_rounds[-1])),
        "seat": seat,
        "levels": [who.level if isinstance(who, Robot) else "casual" for who in others],
    }


@router.delete("/tables/{table_id}", status_code=204)
async def remove(table_id: str, host: TheHost, player: Player) -> None:
    table = await asyncio.to_thread(host.store.load, table_id)
    if table.company and not table.game.winner:
        await host.change(table_id, player, lambda t: left(t, t.seat_of(player), host.rng))
    else:
        await asyncio.to_thread(host.store.forget, table_id, player)
