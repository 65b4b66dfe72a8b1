"""Plays a batch of rounds and keeps the learner's decisions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from espadas.engine.network import Player
from espadas.engine.playout import turns
from espadas.kernel.choices import log_chances, pick
from espadas.kernel.inputs import observe
from espadas.kernel.moves import make_moves
from espadas.kernel.state import Floats, Ints, States

GUEST_SHARE = 0.2
"""The share of rounds with a guest, so that the learner relies on no private conventions."""
_GUEST_SEATS = np.array([[1, 0, 0, 0], [1, 0, 0, 0], [1, 0, 1, 0], [1, 1, 1, 0]])


class Decisions(NamedTuple):
    """In order of play."""

    states: States
    rounds: Ints
    picked: Ints
    """Which of the moves on offer."""
    log_chance: Floats


def seat_guests(count: int, guests: int, rng: np.random.Generator) -> Ints:
    """For each round and seat, 0 for the learner or else a guest's number."""
    seats = _GUEST_SEATS[rng.integers(len(_GUEST_SEATS), size=count)]
    turned = (np.arange(4) + rng.integers(4, size=(count, 1))) % 4
    guest = rng.integers(1, guests + 1, size=(count, 1)) * (rng.random((count, 1)) < GUEST_SHARE)
    return np.take_along_axis(seats, turned, 1) * guest


def play(
    states: States,
    players: Sequence[Player],
    seating: Ints,
    rng: np.random.Generator,
    temperature: float = 1,
) -> list[Decisions]:
    """Finish the rounds in place. `players[0]` is the learner."""
    steps = []
    for number, rows, bidding in turns(states, seating):
        x, luck = observe(states, rows), rng.integers(2**63, size=len(rows))
        logits = players[number].policy(bidding=bidding).logits(x)
        picked = pick(logits, x.starts, x.moves, luck, float(temperature))
        if number == 0:
            chances = log_chances(logits, x.starts)[picked]
            steps.append(Decisions(states.take(rows), rows, picked - x.starts[:-1], chances))
        make_moves(states, rows, x.moves[picked])
    return steps
