"""What another card gives up, where no finer idea says it."""

from collections.abc import Iterator
from functools import partial

from espadas.rules import Card

from ..glance import Glance
from ..reason import Stake
from .idea import BAGS, FOIL, PLAIN, TRICKS, Idea, catches, gives_it, later, spares, takes_it

idea = partial(Idea, about=FOIL, weight=PLAIN)


def plainly(at: Glance, card: Card) -> Iterator[Idea]:
    rivals = at.rivals(card)
    if at.partner_on_nil and not at.on_nil(at.me):
        yield idea("risks-nil", rivals, (Stake.PARTNER_NIL,), partial(spares, at.partner))
        yield idea("loses-the-lead", rivals, (Stake.PARTNER_NIL,), takes_it)
    for nil in at.stakes.their_nils:
        attack = partial(idea, stakes=(Stake.THEIR_NIL,), nil=nil)
        yield attack("frees-nil", rivals, event=partial(catches, nil))
        high = [c for c in rivals if at.below(c) > at.below(card) + 1 and at.stands_higher(c, card)]
        high = [c for c in high if not at.trick and not at.lacks(nil, at.suit(c))]
        yield attack("lets-shed", high)
    if not at.on_nil(at.me):
        yield idea("risks-trick", rivals, TRICKS, takes_it)
        yield idea("takes-a-bag", rivals, BAGS, gives_it)
        yield idea("keep-the-higher", at.higher(card), (*TRICKS, Stake.PARTNER_NIL), later)
    low = [other for other in at.lower(card) if at.above(other) >= max(at.below(other), 1)]
    yield idea("keep-the-lower", low, (Stake.OWN_NIL, *BAGS))
    if at.stakes.their_nils:
        yield idea("keep-the-bait", low, (Stake.THEIR_NIL,))
    yield idea("on-balance", [other for other in at.legal if other != card], (*Stake,), weight=0)
