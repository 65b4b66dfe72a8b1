"""A quick duplicate match against the club player, to watch learning by."""

import numpy as np
from torch import nn

from espadas.engine.encoding import copies, fresh_game
from espadas.kernel.chance import deal
from espadas.kernel.scoring import settle
from espadas.rules import STANDARD

from . import selfplay
from .device import from_device, to_device

SEED = 20


def against_club(networks: nn.ModuleDict, pairs: int) -> float:
    deals, halves = copies(fresh_game(STANDARD), pairs), []
    deal(deals, SEED)
    for side in range(2):
        states, seating = to_device(deals), np.tile((np.arange(4) + side) % 2, (pairs, 1))
        selfplay.play(states, [networks["player"], networks["club"]], seating, explore=False)
        halves.append(settle(from_device(states))[1].mean())
    return float(halves[0] - halves[1]) / 2
