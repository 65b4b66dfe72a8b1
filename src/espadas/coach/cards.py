"""Chooses, among all that a card does, the purpose that the odds bear out."""

from collections.abc import Callable, Iterator

from espadas.bots.position import Position
from espadas.rules import Card, View

from .bag_purposes import to_avoid_bags, to_bag_them, to_set_them
from .nil_purposes import against_their_nil, for_our_nil
from .reason import Reason, Stake
from .trick_purposes import for_tricks

Purposes = Callable[[Position, Card], Iterator[Reason]]

SERVING: dict[Stake, tuple[Purposes, ...]] = {
    Stake.OUR_NIL: (for_our_nil,),
    Stake.THEIR_NIL: (against_their_nil,),
    Stake.OUR_CONTRACT: (for_tricks,),
    Stake.THEIR_CONTRACT: (to_set_them, for_tricks),
    Stake.OUR_BAGS: (to_avoid_bags,),
    Stake.THEIR_BAGS: (to_bag_them, to_avoid_bags),
}


def without_choice(view: View, card: Card) -> Reason | None:
    at = Position(view)
    if len(at.legal) == 1:
        return Reason("only-card", card)
    if at.are_equals(at.legal):
        return Reason("equal-cards", card, cards=tuple(at.legal))
    return None


def purpose(view: View, card: Card, gains: list[Stake]) -> tuple[Reason, Stake | None]:
    """What `card` does for the first of `gains` that it serves, or else for the plain plan."""
    at = Position(view)
    for stake in (Stake.OUR_NIL,) if at.on_nil(at.me) else (*gains, *_plan(at)):
        for purposes in SERVING[stake]:
            for reason in purposes(at, card):
                return reason, stake
    return Reason("on-balance", card), None


def _plan(at: Position) -> Iterator[Stake]:
    """What is at stake, most pressing first, where the odds don't single anything out."""
    yield from (Stake.OUR_NIL, Stake.THEIR_NIL)
    left, bags = len(at.view.hand), at.view.rules.bag_limit
    ours, theirs = at.needs(at.me.side), at.needs(at.me.side.other)
    if 0 < ours <= left or not bags:
        yield Stake.OUR_CONTRACT
    if 0 < theirs <= left <= theirs + 1:
        yield Stake.THEIR_CONTRACT
    if bags:
        yield from (Stake.THEIR_BAGS, Stake.THEIR_CONTRACT)
