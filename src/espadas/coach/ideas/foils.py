"""What another card gives up, where no finer idea says it."""

from collections.abc import Iterator
from functools import partial

from espadas.rules import Card

from ..glance import Glance
from ..reason import Stake
from .idea import BAGS, FOIL, PLAIN, TRICKS, Idea, catches, gives_it, later, spares, takes_it
from .tricks import HONOUR

FEW_OUT = 3
idea = partial(Idea, about=FOIL, weight=PLAIN)


def _is_ruffable(at: Glance, lead: Card) -> bool:
    is_short = not at.is_trump(lead) and len(at.out[at.suit(lead)]) <= FEW_OUT
    return not at.trick and is_short and any(map(at.may_trump, at.opponents))


def _may_hold(at: Glance, lead: Card) -> bool:
    return at.above(lead) <= 1 and not at.read_ruffer(at.opponents, at.suit(lead))


def _weaker(at: Glance, card: Card) -> list[Card]:
    """The cards that anyone can see to be likelier to lose this trick."""
    if at.trick:
        return [*at.losers, *at.lower(card)] if card in at.winners else []
    return [
        other
        for other in at.rivals(card)
        if at.above(other) > at.above(card) or _is_ruffable(at, other) > _is_ruffable(at, card)
    ]


def _losing_the_trick(at: Glance, card: Card, weaker: list[Card]) -> Iterator[Idea]:
    risk = partial(idea, stakes=TRICKS, event=takes_it)
    for other in weaker:
        out = at.out[at.suit(other)]
        if _is_ruffable(at, other) > _is_ruffable(at, card):
            yield risk("risks-ruff", [other], facts={"suit": at.suit(other), "count": len(out)})
        elif other in at.winners and (at.trick or _may_hold(at, card)):
            yield risk("risks-beaten", [other], facts={"count": at.above(other)})
        elif other in at.losers:
            yield risk("risks-trick", [other])


def plainly(at: Glance, card: Card) -> Iterator[Idea]:
    rivals, weaker = at.rivals(card), _weaker(at, card)
    if at.partner_on_nil and not at.on_nil(at.me):
        lower = [c for c in rivals if at.trick or at.below(c) < at.below(card)]
        risk = partial(idea, stakes=(Stake.PARTNER_NIL,), event=partial(spares, at.partner))
        lowest = [c for c in lower if not at.trick and at.below(c) <= 1 and at.above(c)]
        for lead in lowest:
            yield risk("leads-into-nil", [lead], facts={"count": at.below(lead)})
        yield risk("risks-nil", [other for other in lower if other not in lowest])
        yield idea("loses-the-lead", weaker, (Stake.PARTNER_NIL,), takes_it)
    for nil in at.stakes.their_nils:
        attack = partial(idea, stakes=(Stake.THEIR_NIL,), nil=nil)
        no_lower = [other for other in rivals if other not in at.lower(card)]
        yield attack("frees-nil", no_lower, event=partial(catches, nil))
        high = [c for c in rivals if at.below(c) > at.below(card) + 1 and at.stands_higher(c, card)]
        is_a_threat = not at.trick and at.below(card) <= at.above(card) and at.may_follow(nil, card)
        high = [c for c in high if is_a_threat and at.may_follow(nil, c)]
        yield attack("lets-shed", high)
    if not at.on_nil(at.me):
        yield from _losing_the_trick(at, card, weaker)
        yield idea("takes-a-bag", [c for c in rivals if c not in at.lower(card)], BAGS, gives_it)
        hopes = [c for c in at.higher(card) if at.above(c) <= HONOUR or not at.lower(card)]
        heights = [at.above(own) for own in at.own[at.suit(card)]]
        alone = (c for c in hopes if at.above(c) and heights.count(at.above(c)) == 1)
        for other in (c for c in alone if not at.trick or c in at.losers):
            code = "loses-anyway" if at.trick else "wait-for-higher"
            yield idea(code, [other], TRICKS, later, facts={"count": at.above(other)})
        yield idea("keep-the-higher", hopes, TRICKS, later)
        is_covered = not at.partner_to_play and (card in at.winners or not at.partner_is_winning)
        alike = [c for c in hopes if at.trick and (c in at.losers or is_covered)]
        yield idea("cover-cheaply", alike if at.partner_on_nil else [], (Stake.PARTNER_NIL,), later)
    low = [other for other in at.lower(card) if at.above(other) >= max(at.below(other), 1)]
    yield idea("keep-the-lower", low, (Stake.OWN_NIL,) if at.on_nil(at.me) else BAGS)
    for nil in (nil for nil in at.stakes.their_nils if at.may_follow(nil, card)):
        baits = [other for other in low if at.above(other) > 1]
        yield idea("keep-the-bait", baits, (Stake.THEIR_NIL,), nil=nil)
    yield idea("on-balance", [other for other in at.legal if other != card], (*Stake,), weight=0)
