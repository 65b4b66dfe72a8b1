"""The stake that a card is about, in words and with its sum, and its odds."""

from collections.abc import Iterator

from espadas.engine.endings import TRICKS
from espadas.inference.stakes import Stakes
from espadas.rules import Seat, is_nil

from .gaps import Gap
from .plans import is_near_the_end
from .reason import NILS, Reason, Stake
from .unwanted import LEAST_ODDS, in_percent, why_bags

DECISIVE = 0.05


def cause_of(gap: Gap) -> Iterator[Reason]:
    view, ours = gap.trial.view, gap.stakes
    if gap.cause in NILS:
        nil = nil_at_stake(gap)
        yield Reason("cause-nil", seat=nil, points=Stakes.of(view, nil).nil_points(nil))
    elif gap.cause == Stake.CONTRACT:
        yield _contract(ours)
    elif gap.cause == Stake.SET:
        yield _set(ours)
    elif gap.cause == Stake.BAGS:
        yield from why_bags(gap)
    if gap.cause in (Stake.CONTRACT, Stake.SET) and gap.chance >= DECISIVE:
        yield from last_set(ours if gap.cause == Stake.CONTRACT else ours.theirs)
    if gap.cause == Stake.GAME or (gap.may_end_the_game and gap.chance >= DECISIVE):
        yield game_may_end(ours)


def why_tricks(gap: Gap) -> Iterator[Reason]:
    """The trick on the table may already have settled a contract that the count leaves open."""
    ours, (move, _) = gap.stakes, gap.original.options
    if ours.theirs.is_open and move.contracts[ours.theirs.side] < 1:
        yield _set(ours)
    elif ours.is_open and move.contracts[ours.side] > 0:
        yield _contract(ours)


def only_a_set_will_do(ours: Stakes) -> list[Reason]:
    """If their contract, with no nil or penalty to blur the sum, wins them the game."""
    theirs = ours.theirs
    is_plain = len(ours.others) == 1 and theirs.has_bid and not theirs.near_penalty
    is_plain &= not any(is_nil(ours.round.bids.get(seat)) for seat in theirs.seats)
    if not (is_plain and theirs.is_open and theirs.wins_with(theirs.planned)):
        return []
    return [Reason("aside-must-set", side=ours.side, total=theirs.planned, count=theirs.contract)]


def last_set(whose: Stakes) -> Iterator[Reason]:
    if whose.is_on_last_set:
        yield Reason("cause-last-set", side=whose.side)


def _contract(ours: Stakes) -> Reason:
    if ours.round.bids_itself:
        return Reason("cause-unbid")
    code = "cause-all" if ours.needs == ours.left else "cause-contract"
    return Reason(code, side=ours.side, count=ours.needs, left=ours.left)


def game_may_end(ours: Stakes) -> Reason:
    sides, score = (ours, *ours.others), ours.round.before.score
    if not is_near_the_end(ours.round):
        for one in sides:
            if one.is_on_last_set:
                return next(last_set(one))
    return Reason("cause-game", side=ours.side, scores=(*((s.side, score[s.side]) for s in sides),))


def _set(ours: Stakes) -> Reason:
    needs, left = ours.theirs.needs, ours.left
    more = left - needs + 1
    facts = {"side": ours.side, "count": needs, "left": left, "more": more, "own": ours.needs}
    if len(ours.others) > 1:
        return Reason("cause-set-rival", **facts, them=ours.theirs.side)
    if needs == left:
        return Reason("cause-set-by-one", **facts)
    if not ours.is_open:
        return Reason("cause-set", **facts)
    if more <= ours.needs:
        return Reason("cause-set-either", **facts)
    return Reason("cause-set-too", **facts, extra=more - ours.needs)


def nil_at_stake(gap: Gap) -> Seat:
    me = gap.trial.view.seat
    if gap.cause != Stake.THEIR_NIL:
        return me if gap.cause == Stake.OWN_NIL else gap.trial.view.partner
    move, foil = gap.options
    nils = (seat for seat in move.nils if seat in gap.trial.view.opponents and seat in foil.nils)
    return max(nils, key=lambda seat: foil.nils[seat] - move.nils[seat])


def odds_of(gap: Gap) -> Iterator[Reason]:
    """The same figures as the table of moves has.

    None in the last tricks, where one slip of the play-outs' players repeats on most deals.
    """
    if gap.trial.view.tricks_left <= TRICKS:
        return
    side, rival, options = gap.stakes.side, gap.stakes.theirs.side, gap.original.options
    match gap.cause:
        case Stake.CONTRACT:
            code, chances = "odds-contract", [option.contracts[side] for option in options]
        case Stake.SET:
            code, chances = "odds-set", [1 - option.contracts[rival] for option in options]
        case Stake.GAME:
            code, chances = "odds-game", [option.win_chance for option in options]
        case Stake.THEIR_NIL:
            code, chances = "odds-sunk", [1 - option.nils[nil_at_stake(gap)] for option in options]
        case Stake.OWN_NIL | Stake.PARTNER_NIL:
            code, chances = "odds-nil", [option.nils[nil_at_stake(gap)] for option in options]
        case _:
            return
    percent, other = map(in_percent, chances)
    if percent - other >= LEAST_ODDS:
        yield Reason(code, percent=percent, rival_percent=other, foil=gap.foil)
