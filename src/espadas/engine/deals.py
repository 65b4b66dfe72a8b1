"""Draws the unseen cards as the card reader expects them, given the bids and cards so far."""

import numpy as np

from espadas.kernel.reader_inputs import STYLES
from espadas.kernel.sampler import deal_unseen
from espadas.kernel.seating import viewpoints
from espadas.kernel.state import Ints, States
from espadas.rules import Card, Problem, Seat, View

from .encoding import card_bits, copies, encode, history, opening, seat_order
from .loading import Engine, shipped
from .replay import Replay

SIFT = 8
"""`master` picks each of its deals from so many."""


class Dealer:
    def __init__(self, view: View, engine: Engine, rng: np.random.Generator, sift: int = 1) -> None:
        """Of every `sift` deals that the reader suggests, one is kept, for how well it replays.

        Between tricks, the view's seat needn't be the one on turn.
        """
        self.now, self._rng = encode(view), rng
        # The kernel looks through the eyes of the seat on turn.
        self._seen = copies(self.now, 1)
        self._seen["turn"] = seat_order(view).index(view.seat)
        self.hands_drawn: list[Ints] = []
        past = opening(view), history(view)
        self._tilt, self._styles = engine.reader.read(self._seen, *past)
        self._replay, self._sift = Replay(*past, self._seen, engine) if sift > 1 else None, sift

    def draw(self, count: int) -> States:
        """Each deal also says which other seats play like `casual`."""
        states, rng = copies(self._seen, count * self._sift), self._rng
        if not len(suggested := deal_unseen(states, int(rng.integers(2**63)), self._tilt)):
            raise Problem("bids-fit-no-deal")
        styles = (self._styles + rng.gumbel(size=(len(states), len(self._styles)))).argmax(1)
        states["imitators"] = STYLES[viewpoints(states), styles] % (1 << states["seats"])
        if self._replay:
            # Bayes's rule, less what the reader has allowed for. No suggestion is kept twice.
            weights = self._replay.log_likelihoods(states) - suggested
            kept = np.argpartition(weights + rng.gumbel(size=len(states)), -count)[-count:]
            states = states.take(np.sort(kept))
        states["turn"] = self.now["turn"]
        self.hands_drawn.append(states["hand"].copy())
        return states


def likely_hands(view: View, seed: int) -> dict[Seat, list[Card]]:
    """One draw of the cards that each seat holds now."""
    [hands] = Dealer(view, shipped(view.rules), np.random.default_rng(seed)).draw(1)["hand"]
    deck = view.rules.cards
    return {
        seat: [card for card in deck.cards if hand & card_bits(deck, [card])]
        for seat, hand in zip(seat_order(view), hands, strict=False)
    }
