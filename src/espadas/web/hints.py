from random import Random
from typing import Any

from fastapi import APIRouter, Request

from espadas.rules import Problem, View
from espadas.text.advice import AdviceWords

from .visitors import Player, TheHost, catalogue_for

router = APIRouter(prefix="/api")


@router.get("/tables/{table_id}/hint")
def hint(table_id: str, request: Request, host: TheHost, player: Player) -> dict[str, Any]:
    table = host.store.load(table_id)
    view = table.view(table.seat_of(player))
    if len(table.people) > 1:
        raise Problem("no-help-among-people")
    if host.bots.playing_for("master") != "master":
        raise Problem("coach-warming")
    words = AdviceWords(catalogue_for(request), table.game.players)
    return host.thinking.submit(_hint, view, words).result()


def _hint(view: View, words: AdviceWords) -> dict[str, Any]:
    from espadas.coach.hints import hint_json

    return hint_json(view, Random(0), words)  # asking again gives the same answer
