"""A hint: the move that `master` would make, and why. Importing this loads Numba."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from espadas.bots.manners import plainest_first
from espadas.bots.network import trusted_move
from espadas.engine import Analysis, Option, analyse
from espadas.rules import Move, Seat, View, is_nil

from .bids import explain_bid
from .cards import purpose, without_choice
from .contrast import Difference, differences
from .reason import Reason, Stake

BUDGET = 256
WITHIN = 20
"""In points: moves this near the best are played out on every deal, so that their odds compare."""
NOTABLE = 8
"""In points: a gain or a cost that is mentioned even if it isn't the move's purpose."""


@dataclass(frozen=True)
class Advice:
    move: Move
    reasons: tuple[Reason, ...]
    analysis: Analysis

    @property
    def open_nils(self) -> list[Seat]:
        """Those that have been bid, and may yet be made."""
        chances = [option.nils for option in self.analysis.options]
        return [
            s for s in chances[0] if all(s in c for c in chances) and any(c[s] for c in chances)
        ]

    @property
    def options(self) -> list[Option]:
        """Every legal move, this one first."""
        return sorted(self.analysis.options, key=lambda option: option.move != self.move)


@lru_cache(1024)
def advise(view: View, seed: int = 0, budget: int = BUDGET) -> Advice:
    """The same for a hint, the check before a move and the review, so that they never disagree."""
    rng = Random(seed)
    analysis = analyse(view, budget, rng, within=WITHIN)
    move = trusted_move(view, analysis, rng)
    return Advice(move, explain(view, analysis, move), analysis)


def explain(view: View, analysis: Analysis, move: Move) -> tuple[Reason, ...]:
    """The move's purpose, then the odds that set it apart from the best different move."""
    option = analysis.of(move)
    if not view.bidding and (reason := without_choice(view, str(move))):
        return (reason,)
    rival = _rival(view, analysis, option)
    found = differences(view, option, rival) if rival else []
    gains = [difference for difference in found if difference.points > 0]
    if view.bidding:
        reasons = list(explain_bid(view, option))
        # A nil's own odds say more than any contrast with a bid of another kind.
        if view.blind or is_nil(move) or (rival and is_nil(rival.move)):
            return tuple(reasons)
    else:
        reason, stake = purpose(view, str(move), [gain.stake for gain in gains])
        reasons = [reason]
        # Odds on another matter would only confuse, unless they are plainly what decided.
        gains = [g for g in gains if g.stake == stake] or [g for g in gains if g.points >= NOTABLE]
    if gains and sum(difference.points for difference in found) > 0:
        reasons += [gains[0].odds, *_price(gains[0], found[-1])]
    elif rival and abs(rival.edge - option.edge) < 1:
        reasons.append(Reason("as-good", rival=rival.move))
    return tuple(reasons)


def _rival(view: View, analysis: Analysis, option: Option) -> Option | None:
    """The best move worth comparing with: not the next spot card, unless the odds differ."""
    for other in (other for other in analysis.options if not other.equals(option)):
        is_alike = not view.bidding and plainest_first(view, str(option.move), [other.move])
        if not is_alike or differences(view, option, other):
            return other
    return None


def _price(gain: Difference, cost: Difference) -> list[Reason]:
    if not NOTABLE <= -cost.points < gain.points:
        return []
    for_a_nil = gain.stake in (Stake.OUR_NIL, Stake.THEIR_NIL) and cost.stake == Stake.OUR_CONTRACT
    return [Reason("nil-over-contract" if for_a_nil else "at-a-price"), cost.odds]
