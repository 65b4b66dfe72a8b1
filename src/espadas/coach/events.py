"""What the story of a round says between the moves: who took what, and how it ended."""

from collections.abc import Iterator

from espadas.rules import Round, Seat, Side, is_nil

from .reason import Reason


def just_happened(round: Round, reader: Seat) -> Iterator[Reason]:
    """With the round's latest move."""
    sides = reader.side, reader.side.other
    if not round.tricks and not round.bidding:
        ours, theirs = map(round.contract, sides)
        yield Reason("contracts", count=ours, figure=theirs)
    elif round.tricks and round.tricks[-1].complete:
        winner = round.tricks[-1].winner
        on_nil = is_nil(round.bids[winner])
        yield Reason("nil-sunk" if on_nil and round.taken[winner] == 1 else "took", seat=winner)
        counts = not on_nil or round.rules.failed_nil == "helps"
        if counts and round.contract_tricks(winner.side) == round.contract(winner.side):
            yield Reason("contract-home", side=winner.side)


def ending(round: Round, reader: Seat) -> Iterator[Reason]:
    if not round.over:
        yield Reason("record-stops")
        return
    sides = reader.side, reader.side.other
    for side in sides:
        yield from _side_result(round, side)
    ours, theirs = (round.after.score[side] for side in sides)
    yield Reason("standing", count=ours, figure=theirs)


def _side_result(round: Round, side: Side) -> Iterator[Reason]:
    score = round.scores[side]
    if score.contract:
        code = "side-made" if score.made else "side-set"
        yield Reason(code, side=side, count=score.tricks, figure=score.contract)
    for nil in score.nils:
        yield Reason("nil-made" if nil.made else "nil-failed", seat=nil.seat, count=abs(nil.points))
    if score.bag_penalty:
        yield Reason("bags-paid", side=side, count=-score.bag_penalty)
    yield Reason("side-scored", side=side, count=score.points)
