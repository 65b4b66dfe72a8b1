"""A move is a plain value, the same in Python as in JSON: a bid, a card, or `look`."""

from typing import Final, Literal, TypeGuard

from .cards import ALL_CARDS, HAND_SIZE, Card

NIL: Final = "nil"
BLIND_NIL: Final = "blind-nil"
LOOK: Final = "look"
"""Turns down blind nil. It changes what a seat sees, not the round."""

Bid = int | Literal["nil", "blind-nil"]
Move = Bid | Card


def is_nil(bid: Move | None) -> bool:
    return bid in (NIL, BLIND_NIL)


def is_bid(move: object) -> TypeGuard[Bid]:
    return move in (NIL, BLIND_NIL) or (type(move) is int and 0 <= move <= HAND_SIZE)


def is_card(move: object) -> TypeGuard[Card]:
    return move in ALL_CARDS


def tricks_bid(bid: Bid | None) -> int:
    """What a bid adds to the contract."""
    return bid if isinstance(bid, int) else 0
