"""A bid of tricks: the count, what moves the bid off it, and what another would risk."""

from collections.abc import Iterator
from dataclasses import replace

from espadas.inference.stakes import Stakes, contract_to_win
from espadas.rules import Move, View, is_nil, tricks_bid
from espadas.rules.scoring import bag_penalty, contract, contract_points, contract_stake

from ..causes import last_set, odds_of, only_a_set_will_do
from ..counting import Count, count_hand, counted_bid, usual_bid
from ..gaps import Gap, Trial
from ..reason import Reason, Stake
from .choice import bidder, ends_our_bidding, level_bids, wins_the_game
from .sources import extras, shortfall

NEAR = 0.3


def by_the_count(trial: Trial, bid: Move) -> Iterator[Reason]:
    """The count and, if the bid isn't that, the one thing that the table or the rules add."""
    view, count = trial.view, count_hand(trial.view)
    assert isinstance(bid, int)
    is_for_a_side = view.rules.bidding == "sides"
    more = [*(_for_the_side(trial, bid) if is_for_a_side else _for_one(trial, bid, count))]
    if any({*count.discounted} & {*reason.facts.get("cards", ())} for reason in more):
        count = replace(count, discounted=())  # it isn't left out after all
    yield from (*count.reasons, *more)


def _for_one(trial: Trial, bid: int, count: Count) -> Iterator[Reason]:
    view = trial.view
    numbers, partners = (
        [b for b in view.legal if isinstance(b, int)],
        view.partners_bid(view.seat),
    )
    contract = bid + tricks_bid(partners)
    if is_nil(partners) and bid <= count.bid:
        yield Reason("bid-alone", seat=view.partner)
    if bid == count.bid:
        return
    if bid == min(numbers) > count.bid or bid == max(numbers) < count.bid:
        yield Reason("bid-rules", count=bid)
    elif ends_our_bidding(view) and count.bid < bid and contract <= view.rules.min_contract:
        yield Reason("bid-board", count=view.rules.min_contract)
    elif view.rules.ten_for_200 and contract - bid + count.bid < 10 <= contract:
        yield Reason("bid-for-200")
    elif bid > count.bid and contract <= (needed := _tricks_to_stop_them(view, bid)):
        yield Reason("bid-for-the-set", count=needed, bid=bid)
    else:
        yield from _off_the_count(trial, bid, count)


def _tricks_to_stop_them(view: View, bid: int) -> int:
    """Or 0, unless the game depends on it."""
    ours = Stakes(view, view.side)
    is_vital = ends_our_bidding(view) and only_a_set_will_do(ours) and not wins_the_game(view, bid)
    return view.tricks_left - ours.theirs.contract + 1 if is_vital else 0


def _for_the_side(trial: Trial, contract: int) -> Iterator[Reason]:
    view, counted = trial.view, counted_bid(trial.view)
    yield Reason("bid-adds-count", seat=view.partner, move=view.counts[view.partner], count=counted)
    ours, theirs = Stakes(view, view.side), view.contract(view.rival)
    tricks = float(trial.samples.endings[contract].tricks(*view.team).mean())
    if contract == counted:
        return
    if contract == view.legal[0] and contract > counted:
        yield Reason("bid-rules", count=contract)
    elif view.rules.ten_for_200 and counted < 10 <= contract:
        yield Reason("bid-for-200")
    else:
        is_over = contract > counted
        if theirs and is_over == (theirs + counted < view.tricks_left - 1):
            yield Reason(
                "bid-their-contract", side=ours.side, count=theirs, left=view.tricks_left - theirs
            )
        if view.rules.set_limit and not is_over:
            yield next(last_set(ours), Reason("bid-sets-count", count=view.rules.set_limit))
        code = "bid-side-over" if is_over else "bid-side-under"
        yield Reason(code, bid=contract, figure=tricks)


def _off_the_count(trial: Trial, bid: int, count: Count) -> Iterator[Reason]:
    view, is_over, is_next = trial.view, bid > count.bid, abs(bid - count.bid) == 1
    table = _more_at_this_table(view) if is_over else _fewer_at_this_table(view, count)
    tricks = float(trial.samples.endings[bid].tricks(view.seat).mean())
    is_borne_out = abs(tricks - bid) < abs(tricks - count.bid) + NEAR
    if not is_borne_out and count.bid in view.legal and Gap(trial, bid, count.bid).worth < 0:
        table = None
    yield from filter(None, [table])
    if table and is_next:
        code = "bid-one-more" if is_over else "bid-one-fewer"
    elif table and is_over and tricks > bid - 1 and count.bid not in level_bids(trial):
        code = "bid-many-more"
    elif is_over and is_next and count.maybes % 2:
        code = "bid-last-maybe" if is_borne_out else "bid-hopeful"
    elif (
        is_borne_out
        and not count.tricks <= bid < count.bid
        and (seen := (extras if is_over else shortfall)(trial, bid, count))
    ):
        yield from seen
        return
    elif is_next and count.bid in level_bids(trial):
        code = "bid-one-over" if is_over else "bid-one-under"
    elif not is_over and is_borne_out:
        code = "bid-without-maybes" if bid >= count.tricks else "bid-falls-short"
    elif not is_over:
        code = "bid-no-reserve" if is_next and count.likely and not count.maybes else "bid-cautious"
    else:
        code = "bid-averages" if tricks > bid - NEAR else "bid-bold"
    yield Reason(code, bid=bid, figure=tricks, value=view.rules.overtrick)


def _more_at_this_table(view: View) -> Reason | None:
    total, seats = sum(map(tricks_bid, view.bids.values())), len(view.bids)
    if sum(map(is_nil, view.bids.values())) > 1:
        return Reason("bid-among-nils")
    if is_nil(view.partners_bid(view.seat)):
        return Reason(
            "bid-gets-passed" if view.rules.nil_pass else "bid-to-cover", seat=view.partner
        )
    if any(map(is_nil, view.bids.values())):
        return Reason("bid-beside-nil")
    if view.rules.nil_pass > 1 and view.seat != view.dealer:
        return Reason("bid-nils-are-common")
    is_low = total <= usual_bid(view) * seats - 2
    return Reason("bid-low-table", count=total, seats=seats) if is_low else None


def _fewer_at_this_table(view: View, count: Count) -> Reason | None:
    total, seats = sum(map(tricks_bid, view.bids.values())), len(view.bids)
    theirs, partners = Stakes(view, view.rival, view.side), view.partners_bid(view.seat)
    needed = contract_to_win(view.rules, view.before.score[view.side]) or 0
    if (
        0 < needed < count.bid + tricks_bid(partners)
        and view.before.score[view.side] > view.before.score[view.rival]
    ):
        return Reason("bid-more-than-enough", count=needed)
    if total >= usual_bid(view) * seats + 2:
        return Reason("bid-high-table", count=total, seats=seats)
    if view.seat == view.dealer and total + count.bid >= view.tricks_left:
        return Reason("bid-full-table", count=total, bid=count.bid)
    goes_out = 0 < needed <= count.bid
    if theirs.near_penalty and not (theirs.theirs.near_penalty or goes_out):
        return Reason("bid-to-bag-them", side=view.side, them=theirs.side, count=theirs.bags)
    if nils := [seat for seat in view.opponents if is_nil(view.bids.get(seat))]:
        return Reason("bid-room-to-duck", seat=nils[0])
    if tricks_bid(partners) >= usual_bid(view):
        swing = contract_stake(view.rules, count.bid + tricks_bid(partners))
        return Reason("bid-guards-partner", count=tricks_bid(partners), points=swing)
    return None


def bags_loom(gap: Gap, *, is_contrasted: bool = True) -> Iterator[Reason]:
    """As a reason for the bid, or as what it outweighs."""
    view, bid, foil = gap.trial.view, gap.move, gap.foil
    ours, counted = Stakes(view, view.side), counted_bid(view)
    if ours.near_penalty and isinstance(bid, int):
        is_higher = isinstance(foil, int) and foil > bid and is_contrasted
        holds_back = bid < counted or (bid == counted and is_higher)
        facts = {"count": ours.bags, "limit": view.rules.bag_limit, "cost": bag_penalty(view.rules)}
        yield Reason("bid-bags-wait" if holds_back else "bid-bags-loom", side=ours.side, **facts)


def _points_if_made(view: View, bid: int) -> int:
    needed = contract(view.rules, {**view.bids, bidder(view): bid}, view.side)
    return contract_points(view.rules, needed, made=True)


def what_another_risks(gap: Gap) -> Iterator[Reason]:
    assert isinstance(gap.move, int)
    assert isinstance(gap.foil, int)
    if gap.foil > gap.move:
        higher, lower = (_points_if_made(gap.trial.view, bid) for bid in (gap.foil, gap.move))
        if higher > lower:
            yield Reason("bid-risks-a-set", bid=gap.foil, points=higher - lower)
        yield from odds_of(gap) if gap.cause == Stake.CONTRACT else ()
    else:
        rules = gap.trial.view.rules
        code = "bid-wastes-tricks" if rules.bag_limit else "bid-wastes-points"
        yield Reason(code, bid=gap.foil, value=rules.overtrick)
