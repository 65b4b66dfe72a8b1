"""Where a hand's tricks came from in the play-outs, against where the count expected them."""

from collections.abc import Iterator, Sequence

from espadas.engine.samples import Win
from espadas.rules import NIL, SPADES, SUITS, Card, Move, Suit

from ..counting import LONG, Count, nil_outlook
from ..gaps import Trial
from ..reason import Reason

SLIGHT, NOTABLE, REACH = 0.15, 0.3, 0.6
"""In tricks."""
A_RISK = 0.06
"""The share of deals on which a suit catches a nil."""
MOST_NAMED, HONOURS = 3, 5
_TRUMP_TRICKS = "count-sure", "count-guarded", "count-length", "count-ruff", "count-ruff-or-late"


def _held(trial: Trial, suit: Suit) -> tuple[Card, ...]:
    return trial.view.rules.cards.of_suit(trial.view.hand, suit)


def _tricks(trial: Trial, bid: Move, cards: Sequence[Card], win: Win = "won") -> float:
    bits = trial.samples.held([trial.view.seat], cards)
    return float(trial.samples.endings[bid].tricks_with(bits, win).mean())


def _beyond_the_count(trial: Trial, bid: int, count: Count) -> dict[Suit, float]:
    counted = {
        suit: sum((c in count.likely) + (c in count.doubtful) / 2 for c in _held(trial, suit))
        for suit in SUITS
    }
    counted[SPADES] = _counted_trumps(count, _held(trial, SPADES))
    return {suit: _tricks(trial, bid, _held(trial, suit)) - counted[suit] for suit in SUITS}


def extras(trial: Trial, bid: int, count: Count) -> list[Reason]:
    """What a player can see in the hand that takes it over its count."""
    if _tricks(trial, bid, trial.view.hand) < bid - REACH:
        return []
    gains = _beyond_the_count(trial, bid, count)
    suits = sorted(
        (s for s in SUITS if gains[s] >= SLIGHT), key=lambda suit: (suit != SPADES, -gains[suit])
    )
    seen = [reason for suit in suits for reason in _extras_in(trial, suit, count)][:MOST_NAMED]
    told: list[Reason] = []
    for code in dict.fromkeys(reason.code for reason in seen):
        first, *rest = (reason for reason in seen if reason.code == code)
        told += [first, *(Reason("extra-likewise", **r.facts) for r in rest if "cards" in r.facts)]
    return [*told, Reason("bid-extras", bid=bid)] if told else []


def _extras_in(trial: Trial, suit: Suit, count: Count) -> Iterator[Reason]:
    held, top = _held(trial, suit), trial.view.rules.cards.suits[suit][:HONOURS]
    honours = tuple(card for card in held if card in top)
    is_ruffed_first = suit != SPADES and len(held) >= LONG and not {*held} & {*top[:2]}
    if not is_ruffed_first and (
        spare := tuple(card for card in honours if card not in count.cards)
    ):
        if len({*honours} & {*top[:4]}) > 1:
            yield Reason("extra-backed", cards=honours)
        elif spare[0] in top[:3] and spare[0] not in count.doubtful and len(held) > 1:
            yield Reason("extra-honour", cards=spare)
    if suit != SPADES:
        if len(held) >= LONG <= len(_held(trial, SPADES)):
            yield Reason("extra-long-suit", suit=suit)
        return
    short = [side for side in SUITS[1:] if len(_held(trial, side)) <= 2]
    if len(held) > 1 and (len(short) > 1 or any(len(_held(trial, side)) < 2 for side in short)):
        yield Reason("extra-ruffs")
    elif len(held) > len(SUITS):
        yield Reason("extra-length", count=len(held))


def shortfall(trial: Trial, bid: int, count: Count) -> list[Reason]:
    """The suit that does most to leave the hand under its count."""
    gains = _beyond_the_count(trial, bid, count)
    if gains[worst := min(gains, key=gains.__getitem__)] > -NOTABLE:
        return []
    figure = _tricks(trial, bid, trial.view.hand)
    if worst == SPADES:
        return [Reason("bid-fewer-spades", bid=bid, figure=figure)]
    counted = [card for card in _held(trial, worst) if card in (*count.likely, *count.doubtful)]
    return [Reason("bid-fewer-cards", cards=(counted[-1],), bid=bid, figure=figure)]


def nil_risks(trial: Trial) -> list[Reason]:
    """The suits in which the play-outs catch a nil. A pass would change them."""
    outlook = [*nil_outlook(trial.view)]
    if outlook[0].code in ("nil-doomed", "nil-passes"):
        return outlook
    risks = {suit: _tricks(trial, NIL, _held(trial, suit), "firsts") for suit in SUITS}
    first, second, *_ = sorted(SUITS, key=lambda suit: -risks[suit])
    if risks[first] < A_RISK:
        return [Reason("nil-is-safe")]
    codes = {first: "nil-risk-spades" if first == SPADES else "nil-risk"}
    if risks[second] >= max(A_RISK, risks[first] / 4):
        codes[second] = "nil-risk-too"
    return [Reason(code, suit=suit, cards=_held(trial, suit)) for suit, code in codes.items()]


def _counted_trumps(count: Count, trumps: Sequence[Card]) -> float:
    tricks: int = sum(r.facts["count"] for r in count.counted if r.code in _TRUMP_TRICKS)
    return tricks + (len(count.hopes) + len({*trumps} & {*count.doubtful})) / 2
