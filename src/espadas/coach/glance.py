"""What anyone at the table would go by, for a card that shows no finer habit."""

from collections.abc import Iterator

from espadas.rules import SPADES, Card

from .reason import Reason
from .sight import Sight


def at_a_glance(at: Sight, card: Card) -> Iterator[Reason]:
    if at.on_nil(at.me):
        return
    if at.trick and card in at.losers:
        facts = {"card": card, "against": at.trick.winning_card}
        if at.is_winning(at.partner) and not at.on_nil(at.partner):
            yield Reason("why-needs-no-help", **facts)
        elif not at.winners:
            yield Reason("why-trick-is-gone", **facts)
    if not at.stakes.nils and not at.stakes.theirs.nils and (code := _usually(at, card)):
        yield Reason(f"why-usually-{code}", card=card)


def _usually(at: Sight, card: Card) -> str | None:
    ours, is_lead = at.stakes, not at.trick
    if ours.is_lost:
        return "bag-them" if ours.theirs.can_bag and not ours.theirs.is_open else None
    if is_lead and ours.is_open and not at.above(card):
        return "cash"
    if is_lead and ours.is_open:
        has_winners = any(not at.above(own) and not at.is_trump(own) for own in at.legal)
        return "wait" if at.own[SPADES] and not at.is_trump(card) and not has_winners else None
    if is_lead:
        return "exit" if ours.can_bag and at.above(card) else None
    if card in at.winners and ours.is_open:
        return None if at.is_winning(at.partner) else "try"
    if card in at.winners:
        return "win-high" if ours.can_bag and not at.losers and not at.higher(card) else None
    if ours.is_open and not at.lower(card):
        return "low"
    return "high" if ours.can_bag else None
