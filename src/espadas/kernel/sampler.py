"""Deals the unseen cards, one at a time from the lowest bit up, to fit what the mover knows.

A card goes to a seat in proportion to the deals that this leaves, which is exactly uniform over
all that fit, times a tilt that says what the bids and cards so far suggest. Seats here are
counted from the mover, whose own cards are unseen too while weighing a blind bid.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .bits import LANE, count, highest, lowest
from .chance import uniform
from .jit import entry, jit
from .moves import is_nil, passed_by_us, seen_hand, tricks_bid, unseen_cards
from .seating import has_bid, seat_at
from .state import MIRROR, WHIZ, Floats, State, States

Room = tuple[int, int, int, int]
"""How many more cards each seat takes."""
Ways = NDArray[np.float64]
"""By the cards left to deal and the room in the first three seats: how many ways there are."""
MOST_WAYS = 43, 1, 18, 17  # the largest shape that a mover who has seen its cards needs


class Tilt(NamedTuple):
    """A network with one hidden layer, which each card dealt adds to."""

    hidden: Floats
    """Before any card is dealt."""
    lean: Floats
    """By card and seat: the log of the tilt, apart from the hidden layer."""
    ask: Floats
    """By card, hidden unit and seat: what the unit adds to `lean`."""
    tell: Floats
    """By card, seat and hidden unit: what the card's going there adds to the unit."""


EVEN = Tilt(*(np.zeros(shape, np.float32) for shape in (1, (64, 4), (64, 1, 4), (64, 4, 1))))


@entry
def deal_unseen(states: States, seed: int, tilt: Tilt) -> NDArray[np.float64]:
    """Fill the hands in `states`, copies of one round as its mover knows it.

    Returns the log of each deal's chance of being drawn, or nothing if no deal fits.
    """
    known: State = states[0]
    unseen, whole = unseen_cards(known), room_of(known)
    ways = np.zeros((count(unseen) + 1, whole[0] + 1, whole[1] + 1, whole[2] + 1))
    count_deals(known, ways)
    if not ways[-1, whole[0], whole[1], whole[2]]:
        return np.zeros(0)
    chances, log_chances = np.zeros(5), np.zeros(len(states))
    for i in range(len(states)):
        s: State = states[i]
        hidden, rest, room, chance = tilt.hidden.copy(), unseen, whole, 1.0
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            lean, total = _lean(tilt, hidden, card), 0.0
            for k in range(4):
                total += deals_after(s, ways, room, card, k) * np.exp(lean[k])
                chances[k + 1] = total
            drawn = total * uniform(seed, 64 * i + card)
            k = int(chances[1] < drawn) + int(chances[2] < drawn) + int(chances[3] < drawn)
            chance *= (chances[k + 1] - chances[k]) / total
            s.hand[seat_at(s, s.turn, k)] |= 1 << card
            room = less_room(room, k)
            for unit in range(len(hidden)):
                hidden[unit] += tilt.tell[card, k, unit]
        log_chances[i] = np.log(chance)
    return log_chances


@jit
def _lean(tilt: Tilt, hidden: Floats, card: int) -> tuple[float, float, float, float]:
    a, b, c, d = tilt.lean[card]
    ask = tilt.ask[card]
    for unit in range(len(hidden)):
        active = max(hidden[unit], np.float32(0))
        a, b = a + active * ask[unit, 0], b + active * ask[unit, 1]
        c, d = c + active * ask[unit, 2], d + active * ask[unit, 3]
    return float(a), float(b), float(c), float(d)


@jit
def room_of(s: State) -> Room:
    return _room(s, 0), _room(s, 1), _room(s, 2), _room(s, 3)


@jit
def _room(s: State, k: int) -> int:
    seat = seat_at(s, s.turn, k)
    if seat == s.seats:
        return 0
    return int(s.hand_size + s.to_pass[seat] - s.to_pass[seat ^ 2]) - count(_known(s, k))


@jit
def _known(s: State, k: int) -> int:
    return int(s.played[seat_at(s, s.turn, k)]) | (0 if k else seen_hand(s))


@jit
def less_room(room: Room, k: int) -> Room:
    return room[0] - (k == 0), room[1] - (k == 1), room[2] - (k == 2), room[3] - (k == 3)


@jit
def deals_after(s: State, ways: Ways, room: Room, card: int, k: int) -> float:
    """How many deals are left if `card`, the lowest still to deal, goes to seat `k`."""
    if not room[k] or s.voids[seat_at(s, s.turn, k)] >> (card >> 4) & 1:
        return 0.0
    if k != 2 and passed_by_us(s) >> card & 1:
        return 0.0
    a, b, c, d = less_room(room, k)
    return float(ways[a + b + c + d, a, b, c])


@jit
def count_deals(s: State, ways: Ways) -> None:
    """`ways` starts as zeros."""
    whole, rest = room_of(s), unseen_cards(s)
    side_cards = count(rest & ~LANE)
    ways[0, 0, 0, 0] = side_cards > 0 or _fits_the_bids(s, (0, 0, 0, 0))
    for left in range(1, count(rest) + 1):
        card = highest(rest)
        rest ^= 1 << card
        for a in range(whole[0] + 1):
            for b in range(whole[1] + 1):
                for c in range(max(left - a - b - whole[3], 0), min(left - a - b, whole[2]) + 1):
                    room = a, b, c, left - a - b - c
                    if left != side_cards or _fits_the_bids(s, room):
                        for k in range(4):
                            ways[left, a, b, c] += deals_after(s, ways, room, card, k)


@jit
def _fits_the_bids(s: State, room: Room) -> bool:
    """Once the trumps are dealt: a mirror bid, and a whiz bid other than nil, counts them.

    Cards passed since then leave it saying nothing for sure.
    """
    for k in range(0 if s.unbid else 4):
        seat = seat_at(s, s.turn, k)
        counted = s.bidding == MIRROR or (s.bidding == WHIZ and not is_nil(s, seat))
        trumps = s.hand_size - room[k] - count(_known(s, k) & ~LANE)
        if (
            counted
            and has_bid(s, seat)
            and not s.passed[seat & 1]
            and trumps != tricks_bid(s, seat)
        ):
            return False
    return True
