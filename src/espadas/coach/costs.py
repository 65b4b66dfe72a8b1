"""What a seat's choices in one round cost, against `master`'s. This loads Numba."""

from math import inf
from random import Random

from espadas.bots.network import master
from espadas.engine import analyse
from espadas.engine.deals import SIFT
from espadas.inference.position import Position
from espadas.rules import Move, Round, Seat, View

from .gaps import Gap, Trial
from .rating import BIDDING, DRILL_FOR, Costs
from .review import turns

DEALS = 128


def round_costs(round: Round, seat: Seat, seed: int = 0) -> Costs | None:
    """None unless it has a choice to rate. Turning down a blind bid isn't one."""
    if round.replayed or not round.over or not round.tricks:
        return None
    costs: Costs = {"points": {}, "choices": [0, 0], "rated": [0, 0]}
    for place, turn in enumerate(turns(round)):
        if turn.seat == seat and (view := turn.view) and _is_a_choice(view):
            costs["choices"][not view.bidding] += 1
            if place not in round.helped:
                costs["rated"][not view.bidding] += 1
                drill, points = cost(view, turn.move, seed)
                costs["points"][drill] = costs["points"].get(drill, 0) + points
    return costs if any(costs["rated"]) else None


def _is_a_choice(view: View) -> bool:
    if view.question == "play":
        return not Position(view).are_equals(map(str, view.legal))
    return len(view.legal) > 1


def cost(view: View, move: Move, seed: int = 0) -> tuple[str, float]:
    """The drill that the move is about, and the points that it gains on `master`'s, or loses.

    They are measured on other deals than those that `master` chose by, where its move was lucky.
    """
    rng = Random(f"rating {seed} {view.hand}")
    if move == (its := master(view, rng)):
        return BIDDING, 0
    trial = Trial(view, analyse(view, DEALS, rng, within=inf, among=(move, its), sift=SIFT))
    gains, parts = trial.samples.gains, Gap(trial, move, its).parts
    stake = max(parts, key=lambda stake: abs(parts[stake]))
    return BIDDING if view.bidding else DRILL_FOR[stake], round(gains[move] - gains[its], 2)
