"""`strong` is the network alone; `master` checks it by search. Importing this loads Numba."""

from random import Random

from espadas.engine import Analysis, analyse
from espadas.engine.instinct import instinct
from espadas.rules import Move, View

from .casual import casual
from .manners import frowned_upon

BUDGET = 512
"""The most deals that `master` plays a move out on."""
TIE = 0.25
"""In points: among moves this close to the best, the one that a club player expects is played."""
CLEAR_GAIN = 3.0


def strong(view: View, rng: Random) -> Move:
    return next(iter(instinct(view).log_chances))


def master(view: View, rng: Random, budget: int = BUDGET) -> Move:
    if len(worth_a_thought := list(instinct(view).log_chances)) == 1:
        return worth_a_thought[0]
    return trusted_move(view, analyse(view, budget, rng), rng)


def trusted_move(view: View, analysis: Analysis, rng: Random) -> Move:
    gaffes = frowned_upon(view)
    decent = [option for option in analysis.options if option.move not in gaffes]
    if decent[0].edge + 2 * decent[0].edge_error < -CLEAR_GAIN:
        return analysis.best.move
    ties = [option.move for option in decent if option.edge >= decent[0].edge - TIE]
    expected = casual(view, rng)
    return expected if expected in ties else ties[0]
