"""Routes that start, list, export and remove a player's games."""

import asyncio
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel

from espadas.bots.levels import LEVELS, level_named
from espadas.records.fields import parse_rules
from espadas.records.sheets import sheet_text
from espadas.records.writing import record_json, record_text
from espadas.rules import PRESETS, STANDARD, Problem, Seat
from espadas.rules.house import CHOICES, RANGES
from espadas.tables import solo
from espadas.tables.seating import left
from espadas.tables.snapshot import game_seen_by
from espadas.tables.store import PAGE
from espadas.tables.table import Robot

from .visitors import EnrolledPlayer, Player, Say, TheHost

router = APIRouter(prefix="/api")


class NewTable(BaseModel, extra="forbid", strict=True):
    levels: dict[Literal["W", "N", "E"], str] = {}
    rules: dict[str, Any] = {}


@router.get("/levels")
def levels() -> dict[str, Any]:
    return {"levels": LEVELS, "defaults": solo.DEFAULT_LEVELS}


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
    levels = {Seat(seat): level_named(level) for seat, level in wish.levels.items()}
    host.store.add(table := solo.opened(player, parse_rules(wish.rules), levels, host.rng))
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
        "record": record_json(game.with_round(game.finished_rounds[-1])),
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
