"""How a round was likely to end at each point, as it looked from one seat."""

from random import Random

import numpy as np

from espadas.rules import Round, Seat

from .deals import Dealer
from .encoding import seat_order
from .loading import one_core, shipped
from .playout import play_on
from .samples import Endings, ends_of

PLAY_OUTS = 128


def prospects(round: Round, seat: Seat, rng: Random) -> list[Endings]:
    """After the bids, and after each trick."""
    points = [round.after_trick(tricks) for tricks in range(len(round.finished_tricks) + 1)]
    engine = shipped(round.rules)
    generator = np.random.default_rng(rng.getrandbits(64))
    with one_core():
        dealers = (Dealer(point.view(seat), engine, generator) for point in points)
        states = np.concatenate([dealer.draw(PLAY_OUTS) for dealer in dealers])
        play_on(states, generator.integers(2**62, size=len(states)), engine)
    return [
        Endings(round.rules, seat_order(round), ends_of(ended, ended["turn"]))
        for ended in np.split(states, len(points))
    ]
