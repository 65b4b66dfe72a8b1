"""`casual`: sound club Spades, from short rules that a person could follow."""

from random import Random

from espadas.rules import Move, View

from .bidding import choose_bid
from .play import choose_card


def casual(view: View, rng: Random) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    return choose_bid(view) if view.bidding else choose_card(view)
