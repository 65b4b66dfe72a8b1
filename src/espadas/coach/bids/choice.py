"""Which bids are level, and which of them to advise."""

from espadas.engine import Option
from espadas.inference.stakes import Stakes
from espadas.rules import Bid, Move, View, is_bid
from espadas.rules.moves import tricks_counted

from ..counting import count_hand, counted_bid
from ..gaps import Trial
from ..grades import Loss

LEVEL = 3
"""In points, beyond the sampling error."""


def level_bids(trial: Trial) -> list[Move]:
    """Those that can't be told from the best, and that the coach wouldn't fault."""
    return [
        option.move
        for option in trial.analysis.options
        if option.edge + option.edge_error >= -LEVEL and not _is_a_fault(trial, option)
    ]


def _is_a_fault(trial: Trial, option: Option) -> bool:
    loss = Loss.of(trial.analysis.best, option)
    if is_bid(option.move) and wins_the_game(trial.view, option.move):  # more points add nothing
        loss = loss._replace(by_points=False)
    return loss.grade().is_fault


def bid_to_advise(trial: Trial) -> Move:
    """Of the level ones: the lowest that wins the game, or else the nearest to the count."""
    view, best = trial.view, trial.analysis.best.move
    if view.question == "count":
        count = count_hand(view)
        return min(
            view.legal, key=lambda n: abs(tricks_counted(n) - count.tricks - count.maybes / 2)
        )
    if not isinstance(best, int):
        return best
    numbers = [bid for bid in level_bids(trial) if isinstance(bid, int)]
    if winning := [bid for bid in numbers if wins_the_game(view, bid)]:
        return min(winning)
    counted = counted_bid(view)
    return min(numbers, key=lambda bid: abs(bid - counted))


def wins_the_game(view: View, bid: Bid) -> bool:
    """The game, if everyone takes just what they bid. That is known only to the last bidder."""
    ours = Stakes(view, view.side)
    is_last = ends_our_bidding(view) and all(one.has_bid for one in ours.others)
    return is_last and ours.wins_with(total_with(view, bid))


def ends_our_bidding(view: View) -> bool:
    partners = view.seating.partners(view.seat)
    return all(seat in view.counts or seat not in view.to_bid for seat in partners)


def bidder(view: View) -> str:
    return view.side if view.rules.bidding == "sides" else view.seat


def total_with(view: View, bid: Bid) -> int:
    """The side's score, if it makes just what this bid would commit it to."""
    return Stakes(view, view.side).score_if_made(**{bidder(view): bid})
