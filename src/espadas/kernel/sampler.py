"""Deals of the unseen cards, exactly uniform over those that fit what a seat knows.

It counts the deals suit by suit, draws each suit's split among the seats in proportion to the
deals that it leaves, and then deals that suit's cards at random.
"""

from math import factorial

import numpy as np
from numpy.typing import NDArray

from .bits import LANE, count, lane
from .chance import random_bits, random_member, uniform
from .jit import entry, jit
from .moves import is_nil, tricks_bid
from .state import MIRROR, WHIZ, Ints, State, States

_INVERSE_FACTORIAL = np.array([1 / factorial(n) for n in range(17)])
Ways = NDArray[np.float64]
"""By suit and the room left in seats 0 to 2: how many ways, in proportion, to deal the rest."""


@entry
def deal_unseen(states: States, seed: int) -> None:
    """Fill up the hands in `states`, which are copies of one round with cards missing."""
    known: State = states[0]
    unseen, room = known.cards, np.empty(4, np.int64)
    for seat in range(4):
        unseen &= ~(known.hand[seat] | known.played[seat])
        room[seat] = 13 - count(known.hand[seat] | known.played[seat])
    splits = [_splits(known, suit, count(lane(unseen, suit)), room) for suit in range(4)]
    ways = np.zeros((5, room[0] + 1, room[1] + 1, room[2] + 1))
    ways[4, 0, 0, 0] = 1
    for suit in range(3, -1, -1):
        for a, b, c in np.ndindex(ways.shape[1:]):
            for k in range(len(splits[suit])):
                ways[suit, a, b, c] += _deals_with(splits[suit], k, ways, suit, a, b, c)

    draw = 0
    for i in range(len(states)):
        s: State = states[i]
        a, b, c = room[0], room[1], room[2]
        for suit in range(4):
            options, chosen = splits[suit], 0
            draw += 1
            mark = uniform(seed, draw) * ways[suit, a, b, c]
            for k in range(len(options)):
                deals = _deals_with(options, k, ways, suit, a, b, c)
                if deals > 0:
                    chosen, mark = k, mark - deals
                    if mark < 0:
                        break
            a, b, c = a - options[chosen, 0], b - options[chosen, 1], c - options[chosen, 2]
            cards = unseen & (LANE << 16 * suit)
            for seat in range(4):
                for _ in range(options[chosen, seat]):
                    draw += 1
                    card = 1 << random_member(cards, random_bits(seed, draw))
                    s.hand[seat] |= card
                    cards &= ~card


@jit
def _splits(s: State, suit: int, size: int, room: Ints) -> Ints:
    """Every allowed way to share `size` unseen cards of a suit among the four seats."""
    found, n = np.empty(((size + 1) ** 3, 4), np.int64), 0
    for a, b, c in np.ndindex(size + 1, size + 1, size + 1):
        found[n, 0], found[n, 1], found[n, 2], found[n, 3] = a, b, c, size - a - b - c
        allowed = True
        for seat in range(4):
            share = found[n, seat]
            allowed = allowed and 0 <= share <= room[seat] and _may_get(s, seat, suit, share)
        n += allowed
    return found[:n]


@jit
def _may_get(s: State, seat: int, suit: int, share: int) -> bool:
    if share and s.voids[seat] >> suit & 1:
        return False
    bid_its_spades = s.bidding == MIRROR or (s.bidding == WHIZ and not is_nil(s, seat))
    if suit == 0 and seat < s.bids_made and bid_its_spades:
        return share + count((s.hand[seat] | s.played[seat]) & LANE) == tricks_bid(s, seat)
    return True


@jit
def _deals_with(splits: Ints, k: int, ways: Ways, suit: int, a: int, b: int, c: int) -> float:
    a, b, c = a - splits[k, 0], b - splits[k, 1], c - splits[k, 2]
    if min(a, b, c) < 0:
        return 0.0
    deals = float(ways[suit + 1, a, b, c])
    for seat in range(4):
        deals *= _INVERSE_FACTORIAL[splits[k, seat]]
    return deals
