"""What a card does when tricks are no longer wanted, or are wanted only to set them."""

from collections.abc import Iterator

from espadas.bots.position import Position
from espadas.rules import Card, Seat, is_nil

from .reason import Reason


def _wins_bags(at: Position, seat: Seat) -> bool:
    """Whether a trick too many would be a bag, if this seat took it."""
    rules = at.view.rules
    return rules.bag_limit > 0 and not (
        is_nil(at.view.bids[seat]) and rules.failed_nil == "ignored"
    )


def to_set_them(at: Position, card: Card) -> Iterator[Reason]:
    needed, left = at.needs(at.me.side.other), len(at.view.hand)
    tries_to_win = card in at.winners and (at.trick or not at.above(card))
    if tries_to_win and at.needs(at.me.side) <= 0 < needed <= left and _wins_bags(at, at.me):
        yield Reason("take-to-set", card, count=needed, figure=left)


def to_bag_them(at: Position, card: Card) -> Iterator[Reason]:
    holders = [seat for seat in at.opponents if _wins_bags(at, seat) and not at.on_nil(seat)]
    theirs = at.trick and at.trick.winner in holders
    if at.trick and theirs and at.winners and card in at.losers and at.needs(at.me.side.other) <= 0:
        yield Reason("hand-them-a-bag", card, seat=at.trick.winner)


def to_avoid_bags(at: Position, card: Card) -> Iterator[Reason]:
    if not _wins_bags(at, at.me):
        return
    made = at.needs(at.me.side) <= 0
    if not at.trick:
        if at.above(card):
            yield Reason("exit" if made else "exit-early", card, count=at.above(card))
    elif card in at.losers:
        lower_loser = any(
            at.deck.beats(card, other) for other in at.deck.of_suit(at.losers, at.deck.suit(card))
        )
        if at.winners and at.trick.winner in at.opponents:
            yield Reason("duck-a-bag" if made else "duck-early", card, at.trick.winning_card)
        elif (lower_loser and at.below(card) >= at.above(card)) or not at.above(card):
            yield Reason("unload", card, at.trick.winning_card)
    elif at.is_winning(at.partner) and at.losers:
        yield Reason("double-up", card, at.trick.winning_card, seat=at.partner)
    elif at.below(card) > at.below(at.lowest(at.legal)):
        ours_anyway = at.is_winning(at.partner) or not at.losers
        if ours_anyway and not at.still_to_play:
            yield Reason("unload-on-ours", card)
