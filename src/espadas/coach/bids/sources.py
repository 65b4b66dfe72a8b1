"""Where a hand's tricks came from in the play-outs, against where the count expected them."""

from collections.abc import Sequence

from espadas.rules import SPADES, SUITS, Card

from ..counting import Count
from ..gaps import Trial
from ..reason import Reason

NOTABLE, REACH = 0.3, 0.6
"""In tricks."""
_TRUMP_TRICKS = "count-sure", "count-guarded", "count-length", "count-ruff", "count-ruff-or-late"
_TRUMP_MAYBES = "count-doubleton", "count-fourth-spade"


def surprise(trial: Trial, bid: int, count: Count) -> Reason | None:
    """The suit that does most to take the hand over its count, or under it."""
    view, sign = trial.view, 1 if bid > count.bid else -1
    held = {suit: view.rules.cards.of_suit(view.hand, suit) for suit in SUITS}
    expected = dict.fromkeys(count.likely, 1.0) | dict.fromkeys(count.doubtful, 0.5)

    def tricks(cards: Sequence[Card]) -> float:
        bits = trial.samples.held([view.seat], cards)
        return float(trial.samples.endings[bid].tricks_with(bits, "won").mean())

    def beyond(card: Card) -> float:
        return sign * (tricks([card]) - expected.get(card, 0))

    trumps, counted = tricks(held[SPADES]), _counted_trumps(count, held[SPADES])
    gains = {suit: sum(map(beyond, held[suit])) for suit in SUITS}
    gains[SPADES] = sign * (trumps - counted)
    if gains[most := max(gains, key=gains.__getitem__)] < NOTABLE:
        return None
    if (figure := tricks(view.hand)) < bid - REACH and sign > 0:
        return None
    way, facts = "more" if sign > 0 else "fewer", {"bid": bid, "figure": figure}
    split = {"there": trumps, "rest": round(figure, 1) - round(trumps, 1)}
    if most == SPADES:
        return Reason(f"bid-{way if counted else 'small'}-spades", **facts, **split)
    if sign > 0 and 2 * gains[most] < sum(gains.values()):
        return Reason("bid-more-all-round", **facts, **split)
    if sign < 0:
        return Reason(
            "bid-fewer-cards", cards=(*(c for c in held[most] if c in expected),)[-1:], **facts
        )
    first, *others = [card for card in held[most] if card not in count.likely] or held[most]
    named = first, *(card for card in others if card in count.doubtful and beyond(card) > 0)
    return Reason("bid-more-cards", cards=named, **facts)


def _counted_trumps(count: Count, trumps: Sequence[Card]) -> float:
    tricks: int = sum(r.facts["count"] for r in count.reasons if r.code in _TRUMP_TRICKS)
    maybes = sum(r.code in _TRUMP_MAYBES for r in count.reasons) + len(
        {*trumps} & {*count.doubtful}
    )
    return tricks + maybes / 2
