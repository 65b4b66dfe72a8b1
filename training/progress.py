"""A quick duplicate match between networks, to watch learning by."""

from collections.abc import Sequence

import numpy as np

from espadas.engine.encoding import fresh_game
from espadas.engine.network import Arrays, Player
from espadas.kernel.chance import deal
from espadas.kernel.scoring import settle
from espadas.kernel.state import Floats
from espadas.rules import STANDARD

from . import selfplay

PAIRS, SEED = 2000, 20


def duplicate_points(players: Sequence[Player], pairs: int, seed: int) -> Floats:
    """The first player's margin on each deal, as the mean of playing it from both sides."""
    deals = np.repeat(fresh_game(STANDARD), pairs)
    deal(deals, seed)
    halves = []
    for side in range(2):
        states, seating = deals.copy(), np.tile((np.arange(4) + side) % 2, (pairs, 1))
        selfplay.play(states, players, seating, np.random.default_rng(seed), temperature=0)
        halves.append(settle(states)[1])
    return (halves[0] - halves[1]) / 2


def against_club(weights: Arrays) -> float:
    players = [Player(weights, "player"), Player(weights, "club")]
    return float(duplicate_points(players, PAIRS, SEED).mean())
