"""Plays a batch of rounds, all in step, and keeps every move."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from espadas.kernel.state import AROUND, SEATS, Ints, States

from .batches import BID_PLIES, PLIES, make_moves, observe, offers
from .device import DEVICE, field, zeros
from .models import NEVER, ByPhase, Policy

LEARNER, IMITATOR, EARLIER = range(3)
GUEST_SHARES = (0.72, 0.18, 0.1)
"""Of rounds with no guest, and with each kind: the learner may rely on no private conventions."""
_GUEST_SEATS = np.array(
    [np.arange(SEATS) == 0, np.arange(SEATS) % 2 == 0, np.arange(SEATS) < SEATS - 1]
)
"""One seat, every other seat, or all seats but one."""
BID_WHIMS, CARD_WHIMS = 0.02, 0.007
"""The shares of moves made at random, so that the networks know odd positions, and false bids."""


class Played(NamedTuple):
    """By ply and round."""

    states: Tensor
    """Before the move."""
    moves: Tensor
    log_chances: Tensor
    movers: Tensor
    """The player's number, or -1 where there was no choice."""
    whims: Tensor
    made: Tensor
    """The moves, with whichever of a card's equals was played."""


def seat_guests(rounds: States, rng: np.random.Generator) -> Ints:
    """The players' numbers, by round and seat. The imitators are noted in the `rounds`."""
    count = len(rounds)
    seats = _GUEST_SEATS[rng.integers(len(_GUEST_SEATS), size=count)]
    turned = np.take_along_axis(seats, AROUND[rng.integers(SEATS, size=count)], 1)
    seating = np.where(turned, rng.choice(len(GUEST_SHARES), (count, 1), p=GUEST_SHARES), LEARNER)
    rounds["imitators"] = (seating == IMITATOR) @ (1 << np.arange(SEATS)) % (1 << rounds["seats"])
    return seating


@torch.no_grad()
def play(
    states: Tensor,
    players: Sequence[ByPhase[Policy]],
    seating: Ints,
    *,
    explore: bool,
    card_whims: float = CARD_WHIMS,
) -> Played:
    """Finish the rounds in place: with sampled moves and whims to `explore`, or else the best."""
    seats, plies = torch.tensor(seating, device=DEVICE), []
    for ply in range(PLIES):
        sizes, moves, counting = offers(states, ply)
        movers = seats.gather(1, field(states, "turn")[:, None])[:, 0].where(sizes > 1, -1)
        movers[counting > 0] = IMITATOR  # a count that was learnt would become a private code
        share = BID_WHIMS if ply < BID_PLIES else card_whims
        whims, chances = torch.rand(len(states), device=DEVICE) < share * explore, zeros(len(moves))
        for number, player in enumerate(players):
            if len(rows := (movers == number).nonzero()[:, 0]):
                logs = player.of(bidding=ply < BID_PLIES)(observe(states[rows]))
                luck = -torch.rand_like(logs).clamp_(1e-9, 1 - 1e-7).log_().neg_().log_()
                liking = logs.masked_fill(whims[rows, None] & (logs > NEVER / 2), 0)
                moves[rows] = picked = (liking + explore * luck).argmax(1)
                chances[rows] = logs.gather(1, picked[:, None])[:, 0]
        before = states.clone()
        plies.append((before, moves, chances, movers, whims, make_moves(states, moves)))
    return Played(*map(torch.stack, zip(*plies, strict=True)))
