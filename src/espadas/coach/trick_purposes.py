"""What a card does towards winning tricks, the most telling purpose first."""

from collections.abc import Iterator

from espadas.bots.position import Position
from espadas.rules import SPADES, SUITS, Card, Trick

from .reason import Reason


def for_tricks(at: Position, card: Card) -> Iterator[Reason]:
    if not at.trick:
        yield from _trump_lead(at, card) if at.is_trump(card) else _side_lead(at, card)
    elif card in at.winners:
        yield from _topping(at, at.trick, card)
    elif at.following:
        yield from _following_under(at, at.trick, card)
    else:
        yield from _discarding(at, at.trick, card)


def _trump_lead(at: Position, card: Card) -> Iterator[Reason]:
    if not at.out[SPADES]:
        yield Reason("cash-last-trumps", card)
    elif not at.above(card):
        yield Reason("draw-trumps", card, count=len(at.out[SPADES]))
    else:
        yield from _knock_out(at, card)
        if at.above(top := at.own[SPADES][0]) < at.above(card):
            yield Reason("low-trump", card, top)
        yield Reason("thin-out-trumps", card, count=len(at.out[SPADES]))


def _side_lead(at: Position, card: Card) -> Iterator[Reason]:
    suit, voids = at.deck.suit(card), at.view.voids
    ruffers = [seat for seat in at.opponents if at.will_ruff(seat, suit)]
    if not at.above(card) and not ruffers:
        yield Reason("cash" if at.out[SPADES] else "cash-last-trumps", card)
    if at.above(card) and suit in voids[at.partner] and at.will_ruff(at.partner, suit):
        yield Reason("lead-to-ruff", card, seat=at.partner, suit=suit)
    if ruffers and (suit in voids[ruffers[0]] or not at.out[suit]):
        yield Reason("force-a-trump", card, seat=ruffers[0], suit=suit)
    yield from _knock_out(at, card)
    yield from _shortening(at, card)
    if at.above(card):
        if at.above(top := at.own[suit][0]) <= 2 and at.above(top) < at.above(card):
            yield Reason("lead-under", card, top, seat=at.partner)
        if at.above(card) >= 2:
            yield Reason("lead-waiting", card, suit=suit)


def _knock_out(at: Position, card: Card) -> Iterator[Reason]:
    suit = at.deck.suit(card)
    equals = [own for own in at.own[suit] if own != card and at.above(own) == at.above(card)]
    if at.above(card) == at.above(at.own[suit][0]) == 1 and equals:
        yield Reason("knock-out", card, at.out[suit][0], cards=tuple(equals))


def _shortening(at: Position, card: Card) -> Iterator[Reason]:
    suit = at.deck.suit(card)
    if suit != SPADES and at.own[SPADES] and at.length(card) <= 2 and len(at.out[suit]) > 3:
        yield Reason("make-a-void", card, suit=suit, count=at.length(card) - 1)


def _topping(at: Position, trick: Trick, card: Card) -> Iterator[Reason]:
    winning, cheapest = trick.winning_card, at.lowest(at.winners)
    if at.is_winning(at.partner):
        led = at.deck.suit(trick.cards[0])
        beatable = any(at.deck.beats(out, winning) for out in at.view.unseen)
        threats = [s for s in at.still_to_play if at.above(winning) or at.will_ruff(s, led)]
        if beatable and threats:
            yield Reason("guard-partners-trick", card, winning, seat=at.still_to_play[0])
        elif not at.losers:
            yield Reason("cannot-help-overtaking", card, winning, seat=at.partner)
        elif not at.still_to_play:
            yield Reason("take-the-lead", card, seat=at.partner)
    elif not at.following:
        yield Reason(
            "overruff" if at.is_trump(winning) else "ruff", card, winning, suit=at.view.suit_led
        )
    elif not at.still_to_play:
        yield Reason(
            "win-cheaply" if card == cheapest != at.highest(at.winners) else "win-last",
            card,
            winning,
        )
    elif not at.above(card):
        yield Reason("win-with-the-best", card)
    elif len(trick.cards) == 2 and at.above(card) == at.above(at.highest(at.winners)):
        yield Reason("third-hand-high", card, seat=at.still_to_play[0])
    elif len(trick.cards) == 1 and card == at.lowest(at.legal):
        yield Reason("second-hand-low", card, seat=at.partner)
    elif at.above(card) > at.above(best := at.highest(at.winners)):
        yield Reason("try-cheaply", card, best)
    else:
        yield Reason("make-them-pay", card, winning)


def _following_under(at: Position, trick: Trick, card: Card) -> Iterator[Reason]:
    if at.below(card) > at.below(at.lowest(at.legal)):
        if not at.winners:
            yield Reason("keep-the-lowest", card, at.lowest(at.legal))
        return
    top = at.highest(at.legal)
    if at.is_winning(at.partner):
        yield Reason("partner-has-it", card, trick.winning_card, seat=at.partner)
    elif not at.winners:
        yield Reason("cannot-win", card, trick.winning_card)
    elif len(trick.cards) == 1:
        yield Reason("second-hand-low", card, seat=at.partner)
    else:
        yield Reason("hold-back", card, top)


def _discarding(at: Position, trick: Trick, card: Card) -> Iterator[Reason]:
    if at.is_trump(card):
        if not at.winners and card == at.own[SPADES][-1]:
            yield Reason("cannot-win", card, trick.winning_card)
        return
    if at.winners and at.is_winning(at.partner):
        yield Reason("no-need-to-ruff", card, trick.winning_card, seat=at.partner)
    elif at.winners:
        yield Reason("save-the-trump", card, at.lowest(at.winners))
    yield from _shortening(at, card)
    for suit in SUITS[1:]:
        own = at.own[suit]
        if suit != at.deck.suit(card) and 2 <= len(own) <= 3 and at.above(own[0]) == len(own) - 1:
            yield Reason("keep-a-guard", card, own[0], cards=own[1:])
    if at.above(card):
        yield Reason("throw-a-loser", card, count=at.above(card))
