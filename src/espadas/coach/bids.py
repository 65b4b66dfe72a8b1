"""Counts a hand aloud, in whole tricks, and squares the count with the bid."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from espadas.bots.casual.counting import sure_tricks
from espadas.rules import BLIND_NIL, LOOK, NIL, SPADES, SUITS, Card, Move, View, is_nil, tricks_bid

from .reason import Reason

if TYPE_CHECKING:
    from espadas.engine import Option

USUAL_BID = 3
LAST_ROUNDS = 120
"""A side this close to the target can win in one good round."""


def explain_bid(view: View, option: "Option") -> Iterator[Reason]:
    if option.move == LOOK:
        yield Reason("look")
    elif option.move == BLIND_NIL:
        yield Reason("go-blind", figure=option.nils[view.seat])
    elif len(view.legal) == 1:
        yield Reason("only-bid")
    elif option.move == NIL:
        dangers = nil_dangers(view)
        if view.rules.bidding != "free":
            yield Reason("nil-or-no-less", count=min(_numbers(view)))
        else:
            yield Reason("nil-dangers", cards=dangers) if dangers else Reason("nil-is-safe")
        yield Reason("nil-odds", figure=option.nils[view.seat])
    elif isinstance(option.move, int):
        yield from (counted := count_aloud(view))
        yield from _difference(view, option.move, option.move - (counted[-1].count or 0))


def count_aloud(view: View) -> list[Reason]:
    """The last has the total."""
    counted = list(counted_tricks(view))
    total = Reason("count-total", count=sum(item.count or 0 for item in counted))
    return counted if len(counted) == 1 else [*counted, total]


def bid_in_brief(view: View, bid: Move) -> Reason:
    """One sentence on what the bid rests on."""
    if view.blind or len(view.legal) == 1:
        return Reason("bid-blind" if view.blind else "bid-forced", rival=bid)
    if not isinstance(bid, int):
        dangers = nil_dangers(view)
        return Reason("bid-nil", cards=dangers) if dangers else Reason("bid-safe-nil")
    counted = list(counted_tricks(view))
    cards = {card for item in counted for card in item.cards or ()}
    by_shape = sum(item.count or 0 for item in counted if not item.cards)
    if bid > sum(item.count or 0 for item in counted):
        cards.update(_maybes(view))
    if not cards:
        return Reason("bid-on-no-cards", rival=bid, count=by_shape)
    code = "bid-on-cards" if counted else "bid-on-maybes"
    return Reason(code, rival=bid, cards=view.rules.cards.sort(cards), count=by_shape)


def counted_tricks(view: View) -> Iterator[Reason]:
    deck, trumps = view.rules.cards, _held(view, SPADES)
    sure = sure_tricks(deck, view.hand)
    proof = trumps[: next(n for n in range(14) if sure_tricks(deck, trumps[:n]) == sure)]
    # A high trump is likely to win if it has a low one to give to each higher trump.
    honours = tuple(card for card in trumps if _depth(view, card) < min(len(trumps), 4))
    # Where one card would be named twice, as in K Q 4, they all count as likely.
    certain = 0 if len(proof) > sure < len(honours) else sure
    if certain:
        yield Reason("count-sure", cards=proof, count=sure)
    if likely := honours[certain:]:
        yield Reason("count-guarded", cards=likely, count=len(likely))
    high = max(sure, len(honours))
    if length := max(len(trumps) - max(high, 4), 0):
        yield Reason("count-length", count=length, figure=len(trumps))
    if winners := _side_winners(view):
        yield Reason("count-winners", cards=winners, count=len(winners))
    short = sorted((len(_held(view, suit)), suit) for suit in SUITS[1:])
    for held, suit in short[: len(trumps) - high - length]:
        if held <= 1:
            yield Reason("count-singleton" if held else "count-void", suit=suit, count=1)


def nil_dangers(view: View) -> tuple[Card, ...]:
    """Cards that are high for how few lower ones stand behind them, and trumps past the third."""
    dangers = []
    for suit in SUITS:
        for guards, card in enumerate(reversed(held := _held(view, suit))):
            safe_depth = (
                (6, 5, 5, 13)[min(guards, 3)] if suit == SPADES else (7, 5, 3, 0)[min(guards, 3)]
            )
            # Atop a long suit, even a middling lowest card has few cards out to hide under.
            exposed = not guards and card[0] != "2" and _depth(view, card) - len(held) < 3
            if _depth(view, card) < safe_depth or exposed:
                dangers.append(card)
    return view.rules.cards.sort(dangers)


def _held(view: View, suit: str) -> tuple[Card, ...]:
    return view.rules.cards.of_suit(view.hand, suit)


def _depth(view: View, card: Card) -> int:
    deck = view.rules.cards
    return deck.suits[deck.suit(card)].index(card)


def _side_winners(view: View) -> tuple[Card, ...]:
    """Aces, and the king behind an ace in a suit too short to be ruffed so soon."""
    suits = (_held(view, suit) for suit in SUITS[1:])
    return tuple(
        card
        for held in suits
        for rank, card in enumerate(held[: 2 if len(held) <= 5 else 1])
        if _depth(view, card) == rank
    )


def _maybes(view: View) -> tuple[Card, ...]:
    """Guarded honours of the side suits."""
    suits, winners = (_held(view, suit) for suit in SUITS[1:]), _side_winners(view)
    guarded = (card for held in suits for card in held if _depth(view, card) < min(len(held), 3))
    return tuple(card for card in guarded if card not in winners)


def _has_spare_fourth_trump(view: View) -> bool:
    deck, trumps = view.rules.cards, _held(view, SPADES)
    is_low = len(trumps) > 3 and _depth(view, trumps[3]) > 3
    return is_low and sure_tricks(deck, trumps) == sure_tricks(deck, trumps[:3])


def _numbers(view: View) -> list[int]:
    return [bid for bid in view.legal if isinstance(bid, int)]


def _difference(view: View, bid: int, extra: int) -> Iterator[Reason]:
    cards, trump = _maybes(view), _has_spare_fourth_trump(view)
    if maybes := len(cards) + trump:
        code = "maybes" if not trump else "maybes-and-trump" if cards else "maybe-trump"
        yield Reason(code, cards=cards or None, count=min(max(extra, 0), maybes))
    if extra > maybes:
        yield _why_more(view, bid, extra - maybes)
    elif extra < 0:
        yield _why_fewer(view, bid, -extra)


def _why_more(view: View, bid: int, count: int) -> Reason:
    limit, bags = view.rules.bag_limit, view.before.bags[view.seat.side]
    total = bid + tricks_bid(view.bids.get(view.seat.partner))
    if bid == min(_numbers(view)):
        return Reason("more-for-the-rules", count=count)
    if view.seat.partner in view.bids and total <= view.rules.min_contract:
        return Reason("more-for-the-board", count=count, figure=view.rules.min_contract)
    if view.rules.ten_for_200 and total - count < 10 <= total:
        return Reason("more-for-200", count=count)
    if is_nil(view.bids.get(view.seat.partner)):
        return Reason("more-to-cover", seat=view.seat.partner, count=count)
    if _is_ending(view):
        return Reason("more-for-the-score", count=count)
    if limit and bags and limit - bags <= 3:
        return Reason("more-for-bags", count=count, figure=bags)
    if _surplus(view) <= -2:
        return Reason("more-for-low-bids", count=count)
    return Reason("more-on-balance", count=count)


def _why_fewer(view: View, bid: int, count: int) -> Reason:
    if bid == max(_numbers(view)):
        return Reason("fewer-for-the-rules", count=count)
    if _surplus(view) >= 2:
        return Reason("fewer-for-high-bids", count=count)
    if _is_ending(view):
        return Reason("fewer-for-the-score", count=count)
    few_trumps = len(_held(view, SPADES)) <= 2
    return Reason("fewer-for-few-trumps" if few_trumps else "fewer-for-safety", count=count)


def _surplus(view: View) -> int:
    return sum(tricks_bid(bid) - USUAL_BID for bid in view.bids.values())


def _is_ending(view: View) -> bool:
    rules = view.rules
    last_round = rules.max_rounds is not None and view.number >= rules.max_rounds
    return last_round or rules.target - max(view.before.score.values()) <= LAST_ROUNDS
