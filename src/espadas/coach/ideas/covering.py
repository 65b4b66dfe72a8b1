"""For partner's nil, while it is alive."""

from collections.abc import Iterator
from functools import partial

from espadas.rules import SPADES, Card

from ..glance import VERY_LIKELY, Glance
from ..reason import Reason, Stake
from .idea import CARD, FOIL, Idea, wins_it
from .leads import FRESH_SUIT

cover = partial(Idea, stakes=(Stake.PARTNER_NIL,))


def covering(at: Glance, card: Card) -> Iterator[Idea]:
    if not at.partner_on_nil or at.on_nil(at.me):
        return
    suit = at.suit(card)
    if not at.trick:
        yield from _covering_lead(at, card)
    elif card in at.winners:
        if at.partner_is_winning:
            yield cover("cover-rescues", at.losers, reading=at.read_winning(), about=CARD)
        elif not at.partner_to_play or (at.is_high(at.trick.winning_card) and not at.following):
            yield cover("cover-takes-lead", at.losers, event=wins_it, about=CARD)
        elif not at.lacks(at.partner, at.view.suit_led or suit):
            to_play = Reason("read-nil-to-play", seat=at.partner)
            if not at.following:
                yield cover("cover-ruffs", at.losers, reading=to_play, about=CARD)
            elif at.below(card) > at.below(at.trick.winning_card):
                yield cover("cover-ahead", at.lower(card), reading=to_play, about=CARD)
    elif unneeded := _read_no_danger(at):
        yield cover("cover-waits", at.winners, reading=unneeded)
    kept = [c for c in at.legal if at.above(c) < at.above(card) and at.below(c) > at.above(c)]
    kept += [c for c in at.higher(card) if c not in kept and at.trick and at.below(c) > 1]
    kept = [c for c in kept if at.may_follow(at.partner, c) and not at.touching(c)]
    kept = [c for c in kept if c in at.own[at.suit(c)][:2] and at.below(c) >= at.above(c)]
    if not at.trick and at.below(card) <= at.above(card):  # to lead the higher one is cover too
        kept = [c for c in kept if at.is_trump(c)]
    yield cover("cover-keeps-spades", [*filter(at.is_trump, kept)], weight=0.5, about=FOIL)
    yield cover("cover-keeps", [c for c in kept if not at.is_trump(c)], weight=0.5, about=FOIL)
    if suit != SPADES and any(at.length(c) < len(at.out[at.suit(c)]) for c in at.view.hand):
        yield cover("cover-keeps-ruff", [*filter(at.is_trump, at.legal)], weight=0.4, about=FOIL)
    is_a_last_loser = at.length(card) == 1 and at.above(card) and at.outlasts(card)
    if at.own[SPADES] and suit != SPADES and is_a_last_loser and at.may_follow(at.partner, card):
        yield cover(
            "cover-voids", at.other_suits(card), facts={"suit": suit}, weight=0.5, about=CARD
        )


def _covering_lead(at: Glance, card: Card) -> Iterator[Idea]:
    suit, elsewhere = at.suit(card), at.other_suits(card)
    sides = [other for other in at.view.unseen if not at.is_trump(other)]
    if void := at.read_void(at.partner, suit):
        if at.chance(at.partner, sides) > VERY_LIKELY:
            yield cover("cover-by-void", elsewhere, reading=void, about=CARD)
    elif at.below(card) > at.above(card):
        lower = [c for c in at.legal if at.below(c) < at.below(card) and at.above(c) > 1]
        lower = [c for c in lower if at.above(c) > at.above(card)]
        if suit != SPADES:
            yield cover("cover-by-lead", lower, about=CARD)
        else:
            yield cover(
                "cover-spades", [*lower, *(c for c in elsewhere if c not in lower)], about=CARD
            )
    is_safe = len(at.out[suit]) >= FRESH_SUIT and not at.read_ruffer(at.opponents, suit)
    if not at.above(card) and (is_safe or suit == SPADES or not at.out[SPADES]):
        beatable = [other for other in at.legal if at.above(other)]
        yield cover("cover-keeps-lead", beatable, event=wins_it)


def _read_no_danger(at: Glance) -> Reason | None:
    """If partner's nil should lose this trick unaided."""
    assert at.trick
    top, led = at.trick.winning_card, at.suit(at.trick.cards[0])
    if not at.partner_to_play:
        return None if at.partner_is_winning else Reason("read-nil-safe", seat=at.partner)
    under = [card for card in at.out[led] if at.deck.beats(top, card)]
    caught = at.chance(at.partner, at.out[led]) - at.chance(at.partner, under)
    if caught > 1 - VERY_LIKELY:
        return None
    return Reason("read-nil-has-room", seat=at.partner, card=top)
