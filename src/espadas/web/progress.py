"""Routes for a player's statistics and puzzles. The page has its rounds graded, one a request."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Depends

from espadas.coach.review import turns
from espadas.coach.statistics import round_facts, trends
from espadas.rules import Problem
from espadas.tables.progress import Progress, Puzzle, SeatRound
from espadas.tables.snapshot import snapshot
from espadas.tables.table import Table

from .answers import answer_to
from .thinking import Ponder, Think, Thinker
from .visitors import Asked, Player, Say, TheHost

router = APIRouter(prefix="/api")


def _progress(host: TheHost, player: Player) -> Progress:
    return Progress(host.store, player)


Mine = Annotated[Progress, Depends(_progress)]


@router.get("/progress")
def statistics(progress: Mine) -> dict[str, Any]:
    due, later = progress.puzzles()
    return {
        "trends": trends(progress.games(), progress.rounds()),
        "ungraded": len(progress.ungraded()),
        "puzzles": {"due": len(due), "later": later},
    }


@router.post("/progress")
async def grade_a_round(progress: Mine, think: Ponder) -> dict[str, int]:
    if ungraded := await asyncio.to_thread(progress.ungraded):
        table = await asyncio.to_thread(progress.store.load, ungraded[0].table_id)
        facts, mistakes = await _graded(table, ungraded[0], think)
        await asyncio.to_thread(progress.add, ungraded[0], facts, mistakes)
    return {"ungraded": len(ungraded[1:])}


async def _graded(
    table: Table, at: SeatRound, think: Thinker
) -> tuple[dict[str, float], list[int]]:
    """The round's facts, and the places of its mistakes."""
    from espadas.coach.verdict import judge

    if at.round in table.people[at.seat].missed:
        return {}, []
    round = table.game.rounds[at.round - 1]
    verdicts = {
        place: await think(judge, turn.view, turn.move)
        for place, turn in enumerate(turns(round))
        if turn.seat == at.seat and turn.view and not turn.view.blind
    }
    facts = round_facts(round, at.seat, sum(verdict.lost for verdict in verdicts.values()))
    return facts, [place for place, verdict in verdicts.items() if verdict.grade.is_serious]


def _position(progress: Progress, puzzle: Puzzle) -> Table:
    """The table as it stood before the mistake."""
    table = progress.store.load(puzzle.table_id)
    round = table.game.rounds[puzzle.round - 1].rewound(puzzle.moves)
    return Table(table.id, table.game.with_round(round), table.seats, help_allowed=True)


@router.get("/puzzle")
def next_puzzle(progress: Mine) -> dict[str, Any]:
    due, later = progress.puzzles()
    if not due:
        return {"due": 0, "later": later}
    table = _position(progress, due[0])
    shown = snapshot(table, table.seat_of(progress.player), str)
    return {"due": len(due), "later": later, "puzzle": due[0], "table": shown}


class Attempt(Asked, strict=False):
    puzzle: Puzzle
    move: int | str


@router.post("/puzzle")
async def attempt(attempt: Attempt, progress: Mine, say: Say, think: Think) -> dict[str, Any]:
    if attempt.puzzle not in (await asyncio.to_thread(progress.puzzles))[0]:
        raise Problem("puzzle-missing")
    table = await asyncio.to_thread(_position, progress, attempt.puzzle)
    answer = await answer_to(attempt.move, table, table.seat_of(progress.player), say, think)
    await asyncio.to_thread(progress.answered, attempt.puzzle, solved=answer["solved"])
    return answer
