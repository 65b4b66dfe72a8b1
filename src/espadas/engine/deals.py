"""Draws the unseen cards, favouring deals that explain how the others have bid and played.

Each other seat is taken to be either our own player or a club player. Its cards so far say which
is likelier, and the play-outs then move for it in that style.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from espadas.kernel.choices import choice_counts, log_chances
from espadas.kernel.inputs import observe
from espadas.kernel.moves import make_moves
from espadas.kernel.sampler import deal_unseen
from espadas.kernel.state import BLIND_NIL, Ints, States
from espadas.rules import View

from .encoding import copies, encode, history, opening
from .network import Player
from .shipped import Networks

Doubles = NDArray[np.float64]

STYLE_PRIOR = np.array([0.65, 0.35])
"""Our own player, a club player."""
WEIGHED_BY_BIDS, WEIGHED_BY_PLAY = 8, 2
"""How many deals are weighed for each one that is played out."""
LEAST_KEPT = 0.25
CARDS_READ = 20
"""The latest only: this bounds the cost of weighing a deal late in a round."""
# People are no network, so a move is never ruled out: it may have been a whim.
SOFTENING = 1.5
WHIM = {True: 0.02, False: 0.08}
"""For a bid, and for a card."""


class Deals(NamedTuple):
    states: States
    """The round as it stands, with all four hands."""
    weights: Doubles
    """They add up to the number of deals asked for."""
    styles: Ints
    """By deal and seat: 0 for our own player, 1 for a club player."""


class Dealer:
    def __init__(self, view: View, networks: Networks, rng: np.random.Generator) -> None:
        self._now, self._opening, self._history = encode(view), opening(view), history(view)
        self._me = int(self._now["turn"][0])
        self._players, self._rng = (networks.player, networks.club), rng

    def draw(self, count: int) -> Deals:
        states = copies(self._now, WEIGHED_BY_BIDS * count)
        deal_unseen(states, int(self._rng.integers(2**63)))
        bids = range(min(4, len(self._history)))
        by_bids = self._evidence(states, bids, self._players[:1]).sum((1, 2))
        kept, weights = self._resample(by_bids, WEIGHED_BY_PLAY * count)
        states, cards = states.take(kept), range(4, len(self._history))[-CARDS_READ:]
        by_style = self._evidence(states, cards, self._players) + np.log(STYLE_PRIOR)
        by_cards = np.logaddexp.reduce(by_style, axis=2).sum(1)
        kept, weights = self._resample(_tempered(weights, by_cards), count)
        styles = (by_style[kept] + self._rng.gumbel(size=by_style[kept].shape)).argmax(2)
        styles[:, self._me] = 0
        return Deals(states.take(kept), weights, styles)

    def _evidence(self, deals: States, moves: range, players: Sequence[Player]) -> Doubles:
        """By deal, seat and player: the log-chance that it would have made those of `moves`."""
        evidence = np.zeros((4 * len(deals), len(players)))
        states, made = self._replay(deals, moves)
        if len(rows := np.flatnonzero(choice_counts(states) > 1)):
            x, bidding = observe(states, rows), moves.start < 4
            found, at_random = x.find(made[rows]), WHIM[bidding] / np.diff(x.starts)
            slots = 4 * (rows % len(deals)) + states["turn"][rows]
            for column, player in enumerate(players):
                logits = player.policy(bidding=bidding).logits(x) / np.float32(SOFTENING)
                chance = (1 - WHIM[bidding]) * np.exp(log_chances(logits, x.starts)[found])
                evidence[:, column] = np.bincount(slots, np.log(chance + at_random), len(evidence))
        return evidence.reshape(len(deals), 4, len(players))

    def _replay(self, deals: States, moves: range) -> tuple[States, Ints]:
        """Every deal as it stood before each of the others' `moves`, and the move made."""
        states, everyone = copies(self._opening, len(deals)), np.arange(len(deals))
        states["hand"] |= deals["hand"]
        before, made = bytearray(), []
        for number, move in enumerate(self._history[: moves.stop]):
            states["looked"] = is_bid = number < 4
            unseeing = is_bid and move == BLIND_NIL
            if number in moves and states["turn"][0] != self._me and not unseeing:
                before += states.tobytes()
                made.append(move)
            make_moves(states, everyone, np.full(len(deals), move))
        return np.frombuffer(before, states.dtype), np.repeat(np.array(made, np.int64), len(deals))

    def _resample(self, log_weights: Doubles, count: int) -> tuple[Ints, Doubles]:
        """Which deals are kept, and how many of the `count` each stands for."""
        totals = np.exp(log_weights - log_weights.max()).cumsum()
        marks = (np.arange(count) + self._rng.random()) / count * totals[-1]
        kept, repeats = np.unique(np.searchsorted(totals, marks), return_counts=True)
        return kept, repeats.astype(np.float64)


def effective_count(weights: Doubles) -> float:
    """How many equally weighted deals would tell as much."""
    return float(weights.sum() ** 2 / (weights**2).sum())


def _tempered(weights: Doubles, evidence: Doubles) -> Doubles:
    """Log-weights with as much of the evidence as leaves more than a handful of deals in play."""
    least, evidence = LEAST_KEPT * effective_count(weights), evidence - evidence.max()
    while effective_count(weights * np.exp(evidence)) < least:
        evidence = 0.85 * evidence
    log_weights: Doubles = np.log(weights) + evidence
    return log_weights
