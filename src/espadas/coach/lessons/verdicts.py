"""Writes what the coach makes of each lesson's choices, so that lessons needn't wait for it.

Run `python -m espadas.coach.lessons.verdicts` after changing a lesson or the engine.
"""

import json
from typing import Any

from espadas.rules import Move, View
from espadas.text import catalogue

from ..bids import level_bids
from ..ending import counted_gain
from ..gaps import Trial
from ..verdict import Verdict, judge
from . import FILES, LEARNER, VERDICTS, Lesson, key_of

LEVEL = 1
"""In points."""


def verdict_on(view: View, taught: Move) -> dict[str, Any]:
    """`as_good`: the hint's move, and others that can't be told from the one taught."""
    verdicts = {move: judge(view, move) for move in view.legal}
    own = verdicts.pop(taught)
    level = level_bids(Trial(view, own.advice.analysis)) if view.bidding else [own.advice.move]
    as_good = [
        move
        for move, verdict in verdicts.items()
        if move in level or (_gain(view, own, verdict) <= LEVEL and not verdict.grade.is_serious)
    ]
    better = {"better": own.advice.move, "idea": own.why.idea} if own.grade.is_fault else {}
    return {"as_good": as_good, **better}


def _gain(view: View, taught: Verdict, other: Verdict) -> float:
    """By the play-outs or by counting the last tricks, whichever is more."""
    counted = counted_gain(view, taught.move, other.move) or 0
    return max(taught.option.edge - other.option.edge, counted)


def all_verdicts() -> dict[str, Any]:
    return {
        name: {
            key_of(LEARNER, step.move): verdict_on(step.game.view(LEARNER), step.move)
            for step in Lesson(name, catalogue("en")).steps()
            if step.move is not None
        }
        for name in FILES
    }


if __name__ == "__main__":
    VERDICTS.write_text(json.dumps(all_verdicts(), indent=1) + "\n", encoding="utf-8")
