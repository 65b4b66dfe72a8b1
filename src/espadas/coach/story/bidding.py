"""How a story opens, with the reader's count and the bids, and how that count fared."""

from collections.abc import Iterator

from espadas.inference.stakes import Stakes
from espadas.rules import NIL, SPADES, Card, Move, Phase, Round, Seat, View, is_nil
from espadas.rules.moves import UNSEEN
from espadas.rules.scoring import score_side

from ..counting import count_hand, nil_outlook
from ..reason import Reason
from ..verdict import Verdict

LATE_TRICK = 11
OF_A_NIL = "nil-risk", "nil-low-", "nil-is-s", "nil-has-no-spades", "nil-no-tops", "nil-guarded"
OTHER_BIDS = "bid-level", "bid-risks-a-set", "bid-wastes", "bid-tells"
"""What is said of bids that weren't made, which a story leaves out."""


def own_hand(view: View, bid: Move | None, verdict: Verdict | None) -> Iterator[Reason]:
    """The count and, for a sound bid that isn't the count, what moved it."""
    if view.blind or len(view.legal) == 1:
        return
    risks = [r for r in verdict.reasons if r.code.startswith(OF_A_NIL)] if verdict else []
    yield from (risks or nil_outlook(view)) if bid == NIL else count_hand(view).reasons
    if verdict and verdict.reasons[0].code == "why-may-be-better":
        yield Reason("story-maybe-better", better=verdict.advice.move)
    if verdict and not verdict.reasons[0].code.startswith(("was-better", "why-may-be-better")):
        moved = [
            r for r in verdict.why.reasons if r.code.startswith(("bid-", "extra-", "nil-leans"))
        ]
        moved = [reason for reason in moved if not reason.code.startswith(OTHER_BIDS)]
        yield from sorted(moved, key=lambda reason: reason.code.startswith("bid-reaches"))


def auction(round: Round) -> Iterator[Reason]:
    if round.bids_itself:
        yield Reason("story-unbid")
    elif round.rules.bidding != "sides":
        yield Reason("story-bids", calls=(*round.bids.items(),))
    else:
        for phase, seat, move in round.preamble:
            yield Reason(
                "story-counted" if phase == Phase.COUNT else "story-named", seat=seat, move=move
            )


def contracts(round: Round, reader: Seat) -> Iterator[Reason]:
    needs = [(side, round.contract(side)) for side in round.seating.sides_from(reader)]
    if round.bids and round.rules.bidding != "sides":
        facts = {"total": sum(tricks for _, tricks in needs), "count": round.seating.hand_size}
        yield Reason("story-contracts", scores=(*needs,), **facts)
    bidders = (seat for seat in round.bidding_order if is_nil(round.bids.get(seat)))
    nils = {seat: Stakes.of(round, seat).nil_points(seat) for seat in bidders}
    if len(nils) > 1 and len({*nils.values()}) == 1:
        yield Reason("story-nils", points=max(nils.values()))
    else:
        yield from (Reason("story-nil", seat=seat, points=points) for seat, points in nils.items())
    for nil in nils:
        given, returned = round.given_by(nil), round.given_to(nil)
        if given and returned and UNSEEN not in given:
            yield Reason("story-passed", seat=nil, cards=given, returned=returned)


def long_spade_trick(round: Round, view: View) -> int | None:
    """The late trick, if any, that the reader's last spade won as the count said it would."""
    count = count_hand(view)
    is_counted = any(clause.code == "count-length" for clause in count.counted)
    if not (is_counted and isinstance(round.bids.get(view.seat), int) and round.over):
        return None
    last = round.rules.cards.of_suit(round.played_by(view.seat), SPADES)[-1:]
    if {*count.cards, *count.doubtful} & {*last}:  # it was counted as an honour
        return None
    late = range(LATE_TRICK, len(round.tricks) + 1)
    return next((n for n in late if (round.tricks[n - 1].winning_card,) == last), None)


def how_the_count_fared(round: Round, view: View) -> Iterator[Reason]:
    """Against what the reader took: the counted cards that lost, and the maybes that won."""
    bid, took = round.bids.get(view.seat), round.taken[view.seat]
    if view.blind or is_nil(bid) or len(round.tricks) < round.seating.hand_size:
        return
    won, count = {trick.winning_card for trick in round.tricks}, count_hand(view)
    if bid is None:
        yield Reason("story-you-counted", count=took, bid=count.bid)
    else:
        yield Reason("story-you-took", count=took, bid=bid)
    for card in [card for card in count.likely if card not in won][:2]:
        yield _how_it_fell(round, card)
    if came_in := tuple(card for card in count.doubtful if card in won):
        yield Reason("story-maybes-won", cards=came_in)
    yield from _partners_share(round, view.seat)


def _partners_share(round: Round, reader: Seat) -> Iterator[Reason]:
    """Where it accounts for a set, or for several bags."""
    for partner in round.seating.partners(reader):
        if isinstance(bid := round.bids.get(partner), int):
            over = round.taken[partner] - bid
            if over > 1 or (over < 0 and Stakes.of(round, reader).is_lost):
                yield Reason("story-partner-took", seat=partner, bid=bid, count=bid + over)


def _how_it_fell(round: Round, card: Card) -> Reason:
    suit = round.rules.cards.suit
    number, trick = next((n, t) for n, t in enumerate(round.tricks, 1) if card in t.cards)
    how = "beaten" if suit(trick.winning_card) == suit(card) else "ruffed"
    how = how if suit(card) in (SPADES, suit(trick.cards[0])) else "thrown"
    return Reason(f"story-count-{how}", cards=(card,), against=trick.winning_card, number=number)


def with_a_better_bid(round: Round, reader: Seat, verdict: Verdict | None) -> Iterator[Reason]:
    """What a faulted bid did cost, if the tricks had fallen as they did."""
    better = verdict.advice.move if verdict and verdict.grade.is_fault else None
    if round.over and isinstance(better, int) and isinstance(round.bids.get(reader), int):
        side = round.seating.side(reader)
        bids, bags = {**round.bids, reader: better}, round.before.bags[side]
        points = score_side(round.rules, bids, round.taken, side, bags).points
        if points > (scored := round.scores[side].points):
            yield Reason("story-bid-cost", better=better, points=points, total=scored)
