"""A hint: the move that `master` would make, and why. Importing this loads Numba."""

from dataclasses import dataclass
from random import Random

from espadas.bots.network import BUDGET, trusted_move
from espadas.engine import Analysis, Option, analyse
from espadas.rules import Move, View, is_nil

from .bids import explain_bid
from .cards import purpose, without_choice
from .contrast import differences
from .reason import Reason

NOTABLE = 8
"""In points: a gain or a cost that is mentioned even if it isn't the move's purpose."""


@dataclass(frozen=True)
class Advice:
    move: Move
    reasons: tuple[Reason, ...]
    options: tuple[Option, ...]
    """Every legal move, this one first."""


def advise(view: View, rng: Random, budget: int = BUDGET) -> Advice:
    analysis = analyse(view, budget, rng)
    move = trusted_move(view, analysis, rng)
    options = sorted(analysis.options, key=lambda option: option.move != move)
    return Advice(move, explain(view, analysis, move), tuple(options))


def explain(view: View, analysis: Analysis, move: Move) -> tuple[Reason, ...]:
    """The move's purpose, then the odds that set it apart from the best different move."""
    [option] = (option for option in analysis.options if option.move == move)
    if not view.bidding and (reason := without_choice(view, str(move))):
        return (reason,)
    rival = next((o for o in analysis.options if not _same_outcomes(o, option)), None)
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
        reasons.append(gains[0].odds)
        if NOTABLE <= -found[-1].points < gains[0].points:
            reasons += [Reason("at-a-price"), found[-1].odds]
    elif rival and rival.move != reasons[0].against and abs(rival.edge - option.edge) < 1:
        reasons.append(Reason("as-good", rival=rival.move))
    return tuple(reasons)


def _same_outcomes(one: Option, other: Option) -> bool:
    """True of touching cards, which the engine plays out as one."""
    return (one.win_chance, one.edge, one.bags) == (other.win_chance, other.edge, other.bags)
