"""What a card does for a nil that is still alive: our own, partner's or theirs."""

from collections.abc import Iterator

from espadas.bots.position import Position
from espadas.rules import Card

from .reason import Reason


def for_our_nil(at: Position, card: Card) -> Iterator[Reason]:
    if at.on_nil(at.me):
        yield from _as_nil(at, card)
    elif at.on_nil(at.partner):
        yield from _covering(at, card)


def _as_nil(at: Position, card: Card) -> Iterator[Reason]:
    if not at.trick:
        if at.above(card):
            yield Reason("nil-leads", card, count=at.below(card))
    elif card in at.winners:
        if at.still_to_play and (at.above(card) or not at.losers):
            yield Reason(
                "nil-takes-a-chance" if at.losers else "nil-must-hope", card, at.trick.winning_card
            )
    elif not at.following:
        yield Reason("nil-discards", card, suit=at.view.suit_led)
    elif card != at.lowest(at.legal):
        yield Reason("nil-sheds", card, at.trick.winning_card)
    else:
        yield Reason("nil-ducks", card, at.trick.winning_card)


def _covering(at: Position, card: Card) -> Iterator[Reason]:
    partner, suit = at.partner, at.deck.suit(card)
    is_high = at.above(card) <= at.below(card)
    if not at.trick:
        if suit in at.view.voids[partner]:
            yield Reason("cover-by-void", card, seat=partner, suit=suit)
        elif is_high:
            yield Reason("cover-by-lead", card, seat=partner, count=at.above(card))
    elif card in at.winners:
        if at.is_winning(partner):
            yield Reason("cover-overtakes", card, at.trick.winning_card, seat=partner)
        elif partner in at.still_to_play:
            yield Reason("cover-ahead", card, at.trick.winning_card, seat=partner)
    elif partner not in at.still_to_play and not at.is_winning(partner) and at.winners:
        yield Reason("cover-keeps", card, at.highest(at.winners), seat=partner)


def against_their_nil(at: Position, card: Card) -> Iterator[Reason]:
    suit = at.deck.suit(card)
    for nil in filter(at.on_nil, at.opponents):
        if not at.trick:
            if not at.lacks(nil, suit) and at.below(card) <= at.above(card):
                yield Reason("lead-low-at-nil", card, seat=nil, suit=suit)
        elif at.is_winning(nil):
            if card in at.losers:
                yield Reason("leave-nil-winning", card, at.trick.winning_card, seat=nil)
        elif nil in at.still_to_play and card in at.losers and at.winners:
            led = at.deck.suit(at.trick.cards[0])
            top = at.trick.winning_card
            if at.deck.suit(top) == led and at.above(top) >= 2 and not at.lacks(nil, led):
                yield Reason("stay-under-nil", card, at.trick.winning_card, seat=nil)
