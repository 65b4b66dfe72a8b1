"""What the coach says of a move tried in a puzzle or a drill."""

from typing import Any

from espadas.coach.hints import advice_json, explanation_json
from espadas.rules import Malformed, Move, Seat
from espadas.rules.problems import quote
from espadas.tables.table import Table
from espadas.text import Catalogue
from espadas.text.advice import AdviceWords

from .thinking import Thinker


async def answer_to(
    move: Move, table: Table, seat: Seat, say: Catalogue, think: Thinker
) -> dict[str, Any]:
    from espadas.coach.verdict import judge

    view, words = table.view(seat), AdviceWords(say, table.game.players)
    table.moved_by(seat, move, table.version)  # says why, if the move is illegal
    if move not in view.legal:
        raise Malformed("not-a-move", text=quote(move))
    verdict = await think(judge, view, move)
    return {
        "solved": not verdict.grade.is_fault,
        "grade": verdict.grade,
        "reason": words.told(verdict.reasons, seat),
        **explanation_json(verdict.why, words),
        "hint": advice_json(verdict.advice, view, words),
    }
