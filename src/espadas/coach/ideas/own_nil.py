"""For one's own nil, while it is alive."""

from collections.abc import Iterator
from functools import partial

from espadas.rules import SPADES, Card, Suit

from ..glance import Glance
from ..reason import Stake
from .idea import CARD, Idea

FEW_LOWER = 3


def _is_a_danger(at: Glance, card: Card) -> bool:
    """Not in a suit with a sure loser for every round that the others can lead."""
    suit, below = at.suit(card), at.below(card)
    if sum(not at.below(other) for other in at.own[suit]) >= len(at.out[suit]):
        return False
    return below > 0 and (below >= min(at.above(card), 2) or at.length(card) > 2)


def _guards(at: Glance, card: Card) -> int:
    return sum(at.below(other) < at.below(card) for other in at.own[at.suit(card)])


def _exposure(at: Glance, card: Card) -> int:
    """Each guard sees off a round of the suit, and about two of its lower cards."""
    return at.below(card) - 2 * _guards(at, card)


def _has_more_to_throw(at: Glance, besides: Suit) -> bool:
    others = (card for card in at.view.hand if at.suit(card) not in (SPADES, besides))
    return any(at.below(card) > 1 for card in others)


def as_the_nil(at: Glance, card: Card) -> Iterator[Idea]:
    if not at.on_nil(at.me):
        return
    idea, suit = partial(Idea, stakes=(Stake.OWN_NIL,)), at.suit(card)
    others, against = at.rivals(card), {"against": at.trick and at.trick.winning_card}
    losers = [other for other in others if other in at.losers]
    if not at.trick:
        is_low = at.below(card) <= (1 if at.lower(card) else FEW_LOWER)
        if is_low and at.above(card) > max(1, at.below(card)):
            higher = [other for other in others if at.below(other) > at.below(card)]
            yield idea("nil-leads-low", higher, facts={"count": at.below(card)}, about=CARD)
        elif at.outlasts(card) and at.above(card) and suit != SPADES:
            yield idea("nil-leads-short", others, facts={"suit": suit}, about=CARD)
        elif at.above(card) > 1 and any(at.below(c) < at.below(card) for c in at.legal):
            yield idea("nil-leads-middle", others, facts={"count": at.above(card)}, about=CARD)
    elif card in at.winners:
        if at.still_to_play and not at.losers:
            yield idea("nil-hopes", [] if at.lower(card) else at.higher(card), about=CARD)
        elif not at.losers:
            yield idea("nil-is-caught", others, facts=against, about=CARD)
        if at.partner_to_play and at.above(card) and not at.partner_on_nil:
            yield idea("nil-trusts", at.lower(card), is_usual=not at.losers)
    else:
        if at.following or at.is_trump(card):
            yield idea("nil-sheds", at.lower(card), facts=against)
            is_a_danger = not at.following and at.below(card) > 0
            discards = [other for other in others if is_a_danger and not at.is_trump(other)]
            yield idea("nil-underruffs", discards, facts=against, about=CARD)
        elif _is_a_danger(at, card):
            elsewhere = [other for other in losers if at.suit(other) != suit]
            guarded = [other for other in elsewhere if _guards(at, other) > _guards(at, card)]
            guarded = [other for other in guarded if len(at.lower(other)) > len(at.lower(card))]
            yield idea("nil-unguarded", guarded)
            safer = [other for other in elsewhere if _exposure(at, other) < _exposure(at, card)]
            rest = [other for other in (*at.lower(card), *safer) if other not in guarded]
            yield idea("nil-discards", rest, facts={"count": at.below(card)})
        elif at.outlasts(card) and _has_more_to_throw(at, suit):
            yield idea("nil-voids", losers, facts={"suit": suit}, about=CARD)
        # Ducking is seldom in doubt: which card to duck with is the lesson.
        code = "nil-ducks" if at.following or at.is_trump(card) else "nil-never-ruffs"
        yield idea(code, at.winners, facts=against, weight=0.15, is_plain=True)
