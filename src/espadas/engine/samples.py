"""The deals that a search drew and how each ended, for saying why a move is good."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from espadas.kernel.state import STATE, Ints, States
from espadas.rules import Bid, Card, Move, Rules, Seat

from .encoding import bids_of, card_bits

Mask = NDArray[np.bool_]
"""By deal."""


Win = Literal["won", "ruffed", "firsts"]
"""Every trick, ruffs, or each seat's first trick."""
_KEPT = "bid", "taken", *get_args(Win)
END = np.dtype([*((name, STATE[name]) for name in _KEPT), ("winner", "i1")])
"""Of a finished round. The `winner` is that of the trick in which the move was made."""


def ends_of(finished: States, winners: NDArray[np.int8]) -> NDArray[np.void]:
    ends = np.empty(len(finished), END)
    ends[[*_KEPT]], ends["winner"] = finished[[*_KEPT]], winners
    return ends


@dataclass(frozen=True, eq=False)
class Endings:
    """Of one line of play: an `END` for each deal, with seats in the order of `seats`."""

    rules: Rules
    seats: tuple[Seat, ...]
    ends: NDArray[np.void]

    def __len__(self) -> int:
        return len(self.ends)

    def trick_goes_to(self, *seats: Seat) -> Mask:
        return np.isin(self.ends["winner"], [*map(self.seats.index, seats)])

    def tricks(self, *seats: Seat) -> Ints:
        total: Ints = self.ends["taken"][:, [*map(self.seats.index, seats)]].sum(1)
        return total

    def tricks_with(self, cards: Ints, win: Win) -> Ints:
        """`cards` has their bits, for each deal."""
        winners = self.ends[win] & cards[: len(self)]
        tricks: Ints = np.bitwise_count(winners).astype(np.int64)
        return tricks

    def distinct(self) -> tuple[list[int], Ints]:
        """A key for each different ending, and which of them each deal has."""
        outcomes = np.hstack([self.ends["bid"], self.ends["taken"]])
        keys, places = np.unique(outcomes.view(np.int64), return_inverse=True)
        return keys.tolist(), places.ravel()

    def spelt_out(self, key: int) -> tuple[dict[str, Bid], dict[str, int]]:
        """The bids and tricks of that ending."""
        bids, taken = np.array([key], np.int64).view(np.int8).reshape(2, -1).tolist()
        return bids_of(self.rules, self.seats, bids), dict(zip(self.seats, taken, strict=False))


@dataclass(frozen=True, eq=False)
class Samples:
    """A move that stopped early has endings for just the first deals."""

    rules: Rules
    seats: tuple[Seat, ...]
    hands: Ints
    endings: Mapping[Move, Endings]
    gains: Mapping[Move, float]
    """On the best move, in about points, by the play-outs alone: the network has no say."""

    def holds(self, seat: Seat, cards: Iterable[Card]) -> Mask:
        """Any of them."""
        held: Mask = self.held([seat], cards) != 0
        return held

    def held(self, seats: Iterable[Seat], cards: Iterable[Card]) -> Ints:
        """By deal, the bits of those that the seats have."""
        hands: Ints = self.hands[:, [*map(self.seats.index, seats)]].sum(1)
        return hands & card_bits(self.rules.cards, cards)
