"""Routes for drilling one idea. A position is known by its seed, so nothing is stored."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends
from pydantic import Field

from espadas.coach.drills import DRILLS, LEARNER, decisive, position
from espadas.coach.glossary import TOPICS
from espadas.rules import Game, Problem
from espadas.tables.seating import BOT_NAMES
from espadas.tables.snapshot import snapshot
from espadas.tables.solo import with_bots
from espadas.tables.table import Table

from .answers import answer_to
from .thinking import Ponder, Think
from .visitors import Asked, Say, TheHost

MOST_TRIES, SEED_BITS = 200, 48

router = APIRouter(prefix="/api")


def _known(name: str) -> str:
    if name not in DRILLS:
        raise Problem("page-missing")
    return name


Name = Annotated[str, Depends(_known)]


class Attempt(Asked):
    puzzle: Annotated[int, Field(ge=0, lt=2**SEED_BITS)]
    move: int | str


def _table(game: Game) -> Table:
    others = LEARNER.clockwise[1:]
    seats = with_bots(LEARNER, "", dict.fromkeys(others, "casual"))
    return Table("", replace(game, players={seat: BOT_NAMES[seat] for seat in others}), seats)


@router.get("/glossary")
def glossary() -> dict[str, Any]:
    return {"topics": TOPICS, "drills": [*DRILLS]}


@router.get("/drills/{name}")
async def next_position(name: Name, host: TheHost, think: Ponder) -> dict[str, Any]:
    for _ in range(MOST_TRIES):
        if game := await think(decisive, name, seed := host.rng.getrandbits(SEED_BITS)):
            return {"puzzle": seed, "table": snapshot(_table(game), LEARNER, str)}
    raise Problem("coach-busy")


@router.post("/drills/{name}")
async def attempt(name: Name, attempt: Attempt, say: Say, think: Think) -> dict[str, Any]:
    table = _table(await think(position, name, attempt.puzzle))
    return await answer_to(attempt.move, table, LEARNER, say, think)
