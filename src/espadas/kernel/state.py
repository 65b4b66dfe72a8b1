"""A round as one numpy record. Seat 0 bids and leads first, and is on side 0."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

State = Any
"""One record of a `States` array, as compiled code sees it."""
States = NDArray[np.void]
Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

SEATS, LANES, CODES = 4, 4, 64  # a lane of codes for each suit
AROUND = np.array(
    [
        *(np.roll(range(SEATS), -seat) for seat in range(SEATS)),
        (0, 1, 3, 2),
        (1, 2, 3, 0),
        (2, 0, 3, 1),
    ]
)
"""From each of four seats, and then of three: itself, and those to its left, across and right.
At a table of three, seat 3 is empty, and across from everyone."""

# A move is a card's bit, or while bidding a number of tricks up to 13 or one of these.
NIL, BLIND_NIL, LOOK = 14, 15, 16
FOURTEEN, BLIND_SIX, POSSIBLE = 17, 21, 29  # the first of 14 to 17, of blind-6 up and of 0+ up
FACE_DOWN = 62
"""A card passed between others."""
TRICKS_IN = np.array([*range(14), 0, 0, 0, *range(14, 18), *range(6, 14), *range(13)], np.int8)

# Worded rules hold the position of their value in `espadas.rules.house.CHOICES`.
ALWAYS, BEHIND, NEVER = range(3)
HELPS, BAGS, IGNORED = range(3)
MINUS, ZERO = range(2)
BROKEN, ANYTIME = range(2)
FREE, MIRROR, WHIZ, SUICIDE, BY_SIDE = range(5)

STATE = np.dtype(
    [
        ("hand", "i8", 4),
        ("played", "i8", 4),
        ("cards", "i8"),  # the whole deck
        ("passed", "i8", 2),  # by side, whichever way
        ("won", "i8"),  # the cards that took a trick
        ("ruffed", "i8"),  # those of them that were ruffs
        ("firsts", "i8"),  # and those that took a seat's first
        ("score", "i4", 4),  # by side, as are the next two
        ("bags", "i1", 4),
        ("sets", "i1", 4),
        ("bid", "i1", 4),  # where sides bid: the first seat's count, and the second's contract
        ("to_pass", "i1", 4),
        ("taken", "i1", 4),
        ("bids_made", "i1"),
        ("looked", "?"),  # the seat to bid has turned down a blind bid
        ("unbid", "?"),  # the round bids itself
        ("cards_played", "i1"),
        ("place", "i1"),  # the cards in this trick so far
        ("tricks_left", "i1"),  # with this one
        ("turn", "i1"),
        ("suit_led", "i1"),
        ("winning_card", "i1"),
        ("winning_seat", "i1"),
        ("imitators", "i1"),  # a bit for each seat that plays as `casual` does, not as our network
        # What each seat's play has shown, with a bit for each suit.
        ("voids", "i1", 4),
        ("leads", "i1", 4),
        ("discards", "i1", 4),
        ("last_card", "i1", 16),  # by 4 * seat + suit
        # House rules. No floor, and no limit of rounds or sets, are 0.
        ("target", "i4"),
        ("floor", "i4"),
        ("rounds_left", "i2"),  # counting this one
        ("nil", "i2"),
        ("blind_nil", "i1"),
        ("failed_nil", "i1"),
        ("bag_limit", "i1"),
        ("set", "i1"),
        ("min_contract", "i1"),
        ("ten_for_200", "i1"),
        ("spades_lead", "i1"),
        ("bidding", "i1"),
        ("blind_contract", "i1"),
        ("overtrick", "i1"),
        ("set_limit", "i1"),
        ("boston", "i1"),
        ("nil_pass", "i1"),
        ("blind_pass", "i1"),
        ("seats", "i1"),
        ("sides", "i1"),
        ("hand_size", "i1"),
    ],
    align=True,
)
