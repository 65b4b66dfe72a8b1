"""How well a deal explains the others' bids and cards, by going over the round again with it."""

import numpy as np
from numpy.typing import NDArray

from espadas.kernel.choices import log_chances
from espadas.kernel.inputs import Inputs, observe
from espadas.kernel.moves import are_bidding, are_counting, legal_moves, make_moves
from espadas.kernel.state import BLIND_NIL, BLIND_SIX, LOOK, POSSIBLE, Floats, Ints, States

from .encoding import copies
from .loading import Engine

WHIMS = 0.1
"""The share of moves taken to be random, so that a person's odd one rules no deal out."""
AT_ONCE = 256
_BLIND = BLIND_NIL, LOOK, *range(BLIND_SIX, POSSIBLE)

Doubles = NDArray[np.float64]


class Replay:
    def __init__(self, opening: States, history: Ints, now: States, engine: Engine) -> None:
        """Through the eyes of the seat on turn in `now`."""
        steps = copies(opening, len(history))
        later, earlier = np.tril_indices(len(history), -1)
        make_moves(steps, later, history[earlier])
        steps["looked"] = bidding = are_bidding(steps)
        blind = bidding & np.isin(history, _BLIND)
        has_passed = now["passed"][0, steps["turn"] & 1] != 0
        on_another_hand = has_passed & (bidding | steps["to_pass"].any(1))
        telling = (steps["turn"] != now["turn"]) & ~blind & ~on_another_hand
        self._steps, self._moves, self._engine = steps[telling], history[telling], engine

    def log_likelihoods(self, deals: States) -> Doubles:
        """A seat plays as the rollout policy does or, where the deal says so, as the imitator."""
        total = np.zeros(len(deals))
        for seat in np.unique(self._steps["turn"]):
            hands = deals["hand"][:, seat] | deals["played"][:, seat]
            imitated = deals["imitators"] >> seat & 1
            # Late in a round, many deals give a seat the same hand.
            kinds, kind_of = np.unique(2 * hands + imitated, return_inverse=True)
            total += self._of_seat(seat, kinds >> 1, kinds & 1 == 1)[kind_of]
        return total

    def _of_seat(self, seat: int, hands: Ints, imitated: NDArray[np.bool_]) -> Doubles:
        own = np.flatnonzero(self._steps["turn"] == seat)
        step_of, hand_of = own.repeat(len(hands)), np.tile(np.arange(len(hands)), len(own))
        states, moves = self._steps.take(step_of), self._moves[step_of]
        states["hand"][:, seat] = hands[hand_of] & ~states["played"][:, seat]
        legal, bidding = legal_moves(states), are_bidding(states)
        imitated = imitated[hand_of] | are_counting(states, np.arange(len(states)))
        chances, options = np.ones(len(states)), np.bitwise_count(legal)
        for model, theirs in ((self._engine.rollout, ~imitated), (self._engine.imitator, imitated)):
            for bids in (True, False):
                due = np.flatnonzero(theirs & (bidding == bids) & (options > 1))
                for first in range(0, len(due), AT_ONCE):
                    x = observe(states, rows := due[first : first + AT_ONCE])
                    logits = model.policy(bidding=bids).logits(x)
                    chances[rows] = _chances(x, logits, moves[rows], legal[rows])
        logs = np.log((1 - WHIMS) * chances + WHIMS / options)
        return np.asarray(logs.reshape(len(own), -1).sum(0))


def _chances(x: Inputs, logits: Floats, moves: Ints, legal: Ints) -> Doubles:
    """A policy names only the lowest of touching cards, so they share its chance equally."""
    offered, up_to_move = np.add.reduceat(1 << x.moves, x.starts[:-1]), (2 << moves) - 1
    named = x.starts[:-1] + np.bitwise_count(offered & up_to_move) - 1
    higher = offered & ~up_to_move
    below_the_next = (higher & -higher) - 1
    touching = np.bitwise_count((legal & below_the_next) >> x.moves[named])
    return np.asarray(np.exp(log_chances(logits, x.starts)[named], dtype=float) / touching)
