"""Routes for help before a move: a hint, the check for a blunder, and a bid for any hand."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends
from pydantic import Field

from espadas.coach.hints import advice_json, bidding_view, explanation_json
from espadas.records import parse_bid
from espadas.rules import STANDARD, Problem, View
from espadas.text.advice import AdviceWords

from .thinking import Think
from .visitors import Asked, Player, Say, TheHost

router = APIRouter(prefix="/api")


def _helped(table_id: str, host: TheHost, player: Player, say: Say) -> tuple[View, AdviceWords]:
    table = host.store.load(table_id)
    view = table.view(table.seat_of(player))
    if not table.has_help:
        raise Problem("no-help-among-people")
    return view, AdviceWords(say, table.game.players)


Helped = Annotated[tuple[View, AdviceWords], Depends(_helped)]


class Hand(Asked):
    cards: list[str]
    bids: list[str] = Field(default_factory=list)


@router.get("/tables/{table_id}/hint")
async def hint(helped: Helped, think: Think) -> dict[str, Any]:
    from espadas.coach.advice import advise

    view, words = helped
    return advice_json(await think(advise, view), view, words)


@router.get("/tables/{table_id}/check")
async def check(move: str, helped: Helped, think: Think) -> dict[str, Any]:
    """A warning for a mistake or a blunder. An illegal move is left for the table to refuse."""
    from espadas.coach.verdict import judge

    view, words = helped
    for legal in (legal for legal in view.legal if str(legal) == move and len(view.legal) > 1):
        verdict = await think(judge, view, legal)
        if verdict.grade.is_serious:
            return {
                "grade": verdict.grade,
                "warning": words.told(verdict.reasons, view.seat),
                **explanation_json(verdict.why, words),
            }
    return {"warning": None}


@router.post("/hint")
async def bid_for(hand: Hand, say: Say, think: Think) -> dict[str, Any]:
    from espadas.coach.advice import advise

    view = bidding_view(hand.cards, [*map(parse_bid, hand.bids)], STANDARD)
    return advice_json(await think(advise, view), view, AdviceWords(say, {}))
