"""What anyone at the table would go by, for a card that shows no finer habit."""

from collections.abc import Iterator

from espadas.rules import SPADES, Card

from .reason import Reason
from .sight import Sight

SMALL = 4
"""A card with so many above it isn't going to win a trick."""


def at_a_glance(at: Sight, card: Card) -> Iterator[Reason]:
    if at.on_nil(at.me):
        if at.trick and not at.losers and not at.still_to_play:
            yield Reason("why-nil-is-caught", card=card, against=at.trick.winning_card)
        return
    if at.trick and card in at.losers:
        facts = {"card": card, "against": at.trick.winning_card}
        if at.is_winning(at.partner) and not at.on_nil(at.partner):
            yield Reason("why-needs-no-help", **facts)
        elif not at.winners:
            yield Reason("why-trick-is-gone", **facts)
    if at.stakes.nils or at.stakes.theirs.nils:
        code = _with_a_nil_alive(at, card)
    else:
        code = _following(at, card) if at.trick else _leading(at, card)
    if code:
        yield Reason(f"why-usually-{code}", card=card)


def _with_a_nil_alive(at: Sight, card: Card) -> str | None:
    if at.stakes.nils:
        return "keep-cover" if at.trick and card in at.losers and not at.lower(card) else None
    has_bait = any(at.below(own) <= at.below(card) for own in at.own[at.suit(card)] if own != card)
    return "keep-bait" if at.trick and card in at.losers and has_bait else None


def _leading(at: Sight, card: Card) -> str | None:
    ours = at.stakes
    if ours.is_lost:
        return _once_set(at)
    if not ours.is_open:
        return "exit" if at.minds_bags and ours.can_bag and at.above(card) else None
    if not at.above(card):
        return "cash"
    has_winners = any(not at.above(own) and not at.is_trump(own) for own in at.legal)
    return "wait" if at.own[SPADES] and not at.is_trump(card) and not has_winners else None


def _following(at: Sight, card: Card) -> str | None:
    ours = at.stakes
    if ours.is_lost:
        return _once_set(at)
    sheds = at.minds_bags and ours.can_bag and not at.higher(card)
    if card in at.winners and len(at.still_to_play) == 2 and at.higher(card) and not at.lower(card):
        return "second-low"
    if card in at.winners and ours.is_open:
        return None if at.is_winning(at.partner) else "try"
    if card in at.winners:
        return "win-high" if sheds and not at.losers else None
    if sheds and at.above(card) < SMALL:
        return "high"
    if ours.is_open and not at.lower(card):
        return "low"
    if at.lower(card) and ours.is_open:
        return "lower"
    return "small" if at.above(card) >= SMALL else None


def _once_set(at: Sight) -> str | None:
    theirs = at.stakes.theirs
    return "bag-them" if theirs.can_bag and not theirs.is_open else None
