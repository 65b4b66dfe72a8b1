"""What really separates two moves: the outcome that differs most, counted in points."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from espadas.rules import BLIND_NIL, Seat, Side, View

from .reason import Reason, Stake

if TYPE_CHECKING:
    from espadas.engine import Option

LEAST_POINTS, LEAST_CHANCE, LEAST_BAGS = 1.5, 0.06, 0.2
"""Smaller differences could be the luck of the sampled deals."""
BAG_COST = 9


class Difference(NamedTuple):
    stake: Stake
    points: float
    """In favour of the move being explained."""
    odds: Reason


def differences(view: View, option: "Option", rival: "Option") -> list[Difference]:
    """The clear ones, the greatest gain first and the greatest cost last."""
    found = []
    for measure in _measures(view, option, rival):
        gap = measure.figure - measure.rival_figure
        if abs(gap) >= measure.least and abs(gap * measure.points) >= LEAST_POINTS:
            odds = Reason(
                measure.code,
                seat=measure.seat,
                side=_side(view, measure.stake),
                rival=rival.move,
                figure=measure.figure,
                rival_figure=measure.rival_figure,
            )
            found.append(Difference(measure.stake, gap * measure.points, odds))
    return sorted(found, key=lambda difference: -difference.points)


def _side(view: View, stake: Stake) -> Side | None:
    if stake in (Stake.OUR_NIL, Stake.THEIR_NIL):
        return None
    return view.seat.side if stake in (Stake.OUR_CONTRACT, Stake.OUR_BAGS) else view.seat.side.other


class _Measure(NamedTuple):
    stake: Stake
    code: str
    figure: float
    rival_figure: float
    points: float
    """What one more of the figure is worth to us."""
    least: float = LEAST_CHANCE
    seat: Seat | None = None


def _measures(view: View, option: "Option", rival: "Option") -> Iterator[_Measure]:
    us, them, rules = view.seat.side, view.seat.side.other, view.rules
    per_trick = 20 if rules.set == "minus" else 10
    ours = view.contract(us) + (option.move if isinstance(option.move, int) else 0)
    made = option.contracts[us], rival.contracts[us]
    yield _Measure(Stake.OUR_CONTRACT, "odds-our-contract", *made, per_trick * ours)
    failed = 1 - option.contracts[them], 1 - rival.contracts[them]
    theirs = view.contract(them)
    yield _Measure(Stake.THEIR_CONTRACT, "odds-their-contract", *failed, per_trick * theirs)
    if rules.bag_limit:
        bags = option.bags[us], rival.bags[us]
        yield _Measure(Stake.OUR_BAGS, "odds-our-bags", *bags, -BAG_COST, LEAST_BAGS)
        bags = option.bags[them], rival.bags[them]
        yield _Measure(Stake.THEIR_BAGS, "odds-their-bags", *bags, BAG_COST, LEAST_BAGS)
    for seat in (seat for seat in view.bids if seat in option.nils):
        swing = rules.nil * (4 if view.bids[seat] == BLIND_NIL else 2)
        made = option.nils[seat], rival.nils[seat]
        if seat.side == us:
            code = "odds-own-nil" if seat == view.seat else "odds-partner-nil"
            yield _Measure(Stake.OUR_NIL, code, *made, swing, seat=seat)
        else:
            failed = 1 - made[0], 1 - made[1]
            yield _Measure(Stake.THEIR_NIL, "odds-their-nil", *failed, swing, seat=seat)
