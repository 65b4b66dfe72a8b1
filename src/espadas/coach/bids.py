"""Which bid to advise, and why: the count, what moves the bid off it, and what another risks."""

from collections.abc import Iterator

from espadas.engine import Option
from espadas.rules import BLIND_NIL, LOOK, NIL, Bid, Move, Side, View, is_bid, is_nil, tricks_bid

from .causes import game_may_end, odds_of
from .counting import (
    Count,
    count_hand,
    nil_outlook,
    nil_strengths,
    shakiest_trick,
    uncounted_honours,
)
from .gaps import Gap, Trial
from .glossary import drawn_on
from .grades import grade
from .reason import Explanation, Reason, Stake
from .stakes import Stakes, contract_to_win

LEVEL = 3
"""In points, beyond the sampling error."""
NEAR = 0.3
USUAL_BID, STRONG_BID, TIGHT_TABLE = 3, 4, 13
WITHIN_REACH = 6
"""A contract that would end the game."""
TEMPTING_NIL, LIKELY_NIL = 0.35, 0.6
EVEN = 58
"""In percent: under this, a nil earns no more than a small bid would."""


def level_bids(trial: Trial) -> list[Move]:
    """Those that can't be told from the best, and that the coach wouldn't fault."""
    best = trial.analysis.best
    return [
        option.move
        for option in trial.analysis.options
        if option.edge + option.edge_error >= -LEVEL and not grade(option, best).is_fault
    ]


def bid_to_advise(trial: Trial) -> Move:
    """Of the level ones: the lowest that wins the game, or else the nearest to the count."""
    view, best = trial.view, trial.analysis.best.move
    if not isinstance(best, int):
        return best
    numbers = [bid for bid in level_bids(trial) if isinstance(bid, int)]
    if winning := [bid for bid in numbers if _wins(view, bid)]:
        return min(winning)
    counted = count_hand(view).bid
    return min(numbers, key=lambda bid: abs(bid - counted))


def explain_bid(trial: Trial, bid: Move, played: Move | None = None) -> Explanation:
    """Against the bid that was `played` instead, or else the most tempting one."""
    view = trial.view
    if len(view.legal) == 1:
        return Explanation("forced", Stake.NONE, (Reason("why-only-bid"),))
    gap = Gap(trial, bid, played if played is not None else _foil(trial, bid))
    if NIL not in (bid, gap.foil) and not view.blind and (again := gap.retested()).is_promising:
        gap = again
    is_clear = (gap.is_clear and gap.has_one_cause) or played is not None
    numbers = [move for move in (bid, gap.foil) if isinstance(move, int)]
    is_tempting = played is not None or len(numbers) < 2 or max(numbers) - min(numbers) == 1
    is_for_the_game = gap.cause == Stake.GAME and (
        is_tempting or (is_bid(bid) and _wins(view, bid))
    )
    is_a_poor_nil = played == NIL and trial.analysis.of(NIL).nils[view.seat] < LIKELY_NIL
    if view.blind:
        idea, cause, reasons = "blind-nil", Stake.OWN_NIL, [*_blind(trial, gap)]
        cause = Stake.GAME if gap.cause == Stake.GAME else cause
    elif is_clear and is_for_the_game and not is_a_poor_nil:
        idea, cause, reasons = "bid-to-score", Stake.GAME, [*_for_the_game(trial, gap)]
    elif NIL in (bid, gap.foil):
        idea, cause, reasons = "nil-hand", Stake.OWN_NIL, [*_about_nil(trial, bid)]
    else:
        # A bid acts only on one's own side's score.
        is_apt = is_tempting and gap.cause in (Stake.CONTRACT, Stake.BAGS)
        is_clear &= is_apt or played is not None
        idea, cause = "count", gap.cause if is_clear else Stake.NONE
        reasons = [*_counted(trial, bid), *_end_in_sight(view, bid), *_bags_loom(view)]
        reasons += _against(gap) if is_clear else ()
    if played is None and not view.blind:
        is_said = any(reason.code in ("bid-one-over", "bid-one-under") for reason in reasons)
        reasons += [*(() if is_said else _also_level(trial, bid)), *_level_nil(trial, bid)]
    return Explanation(
        idea, cause, (*reasons,), gap.foil, (gap.first or gap).worth, drawn_on(reasons, idea)
    )


def _foil(trial: Trial, bid: Move) -> Move:
    """The count's bid, or a nil with a fair chance, or else the nearest that is clearly worse."""
    view = trial.view
    others = [option for option in trial.analysis.options if option.move != bid]
    if not isinstance(bid, int):
        return others[0].move
    counted, level = count_hand(view).bid, level_bids(trial)

    def distance(option: Option) -> float:
        if not isinstance(option.move, int):
            return 0.5 if option.nils[view.seat] >= TEMPTING_NIL else 99
        return 0 if option.move == counted else abs(option.move - bid - 0.4)

    nearest = [option.move for option in sorted(others, key=distance) if option.move not in level]
    clear = (foil for foil in nearest[:3] if Gap(trial, bid, foil).is_clear)
    return next(clear, (nearest or [others[0].move])[0])


def _also_level(trial: Trial, bid: Move) -> Iterator[Reason]:
    if others := [other for other in level_bids(trial) if other not in (bid, NIL)]:
        yield Reason("bid-level", bids=(*sorted(others[:2], key=str),))


def _level_nil(trial: Trial, bid: Move) -> Iterator[Reason]:
    if bid != NIL and NIL in level_bids(trial):
        yield from nil_outlook(trial.view)
        yield Reason("nil-level", percent=_nil_percent(trial))


def _nil_percent(trial: Trial) -> int:
    return round(100 * trial.analysis.of(NIL).nils[trial.view.seat])


def _bags_loom(view: View) -> Iterator[Reason]:
    ours, limit = Stakes(view, view.seat.side), view.rules.bag_limit
    if ours.near_penalty:
        yield Reason("bid-bags-loom", side=ours.side, count=ours.bags, limit=limit, cost=10 * limit)


def _end_in_sight(view: View, bid: Move) -> Iterator[Reason]:
    assert is_bid(bid)
    ours, score = Stakes(view, view.seat.side), view.before.score
    theirs = _their_total(view)
    if view.seat.partner in view.bids:
        total = ours.score_if_made(**{view.seat: bid})
        if ours.wins_with(total, theirs):
            code = "bid-reaches-with-nil" if ours.nils else "bid-reaches"
            yield Reason(code, side=ours.side, total=total)
            return
    for side in sorted(Side, key=lambda side: -score[side])[:1]:
        if (count := contract_to_win(view.rules, score[side])) and count <= WITHIN_REACH:
            code = "bid-we-are-near" if side == ours.side else "bid-they-are-near"
            yield Reason(code, side=ours.side, total=score[side], count=count)


def _their_total(view: View) -> int:
    """If they do what they have bid, once both have."""
    theirs = Stakes(view, view.seat.side.other)
    have_bid = all(seat in view.bids for seat in theirs.side.seats)
    return theirs.score_if_made() if have_bid else view.before.score[theirs.side]


def _blind(trial: Trial, gap: Gap) -> Iterator[Reason]:
    view = trial.view
    percent = round(100 * trial.analysis.of(BLIND_NIL).nils[view.seat])
    code = "bid-look" if gap.move == LOOK else "bid-blind"
    yield Reason(f"why-{code}", percent=percent, points=2 * view.rules.nil)
    if gap.cause == Stake.GAME:
        yield game_may_end(Stakes(view, view.seat.side))


def _about_nil(trial: Trial, bid: Move) -> Iterator[Reason]:
    view = trial.view
    yield from (outlook := [*nil_outlook(view)])
    yield from nil_strengths(view) if bid == NIL and outlook[0].code != "nil-doomed" else ()
    partners = view.bids.get(view.seat.partner)
    if bid == NIL and tricks_bid(partners) >= STRONG_BID:
        yield Reason("nil-leans", seat=view.seat.partner, count=tricks_bid(partners))
    if bid != NIL and is_nil(partners):
        yield Reason("nil-uncovered", seat=view.seat.partner)
    if outlook[0].code != "nil-doomed":
        percent = _nil_percent(trial)
        code = "nil-too-risky" if bid != NIL else "nil-gamble" if percent < EVEN else "nil-worth-it"
        yield Reason(code, percent=percent, points=view.rules.nil)
    if bid == NIL and view.rules.bidding != "free":
        yield Reason("nil-or-no-less", count=min(b for b in view.legal if isinstance(b, int)))
    if bid != NIL:
        yield from _counted(trial, bid)


def _counted(trial: Trial, bid: Move) -> Iterator[Reason]:
    """The count and, if the bid isn't that, the one thing that the table or the rules add."""
    view, count = trial.view, count_hand(trial.view)
    yield from count.reasons
    assert isinstance(bid, int)
    numbers, partners = (
        [b for b in view.legal if isinstance(b, int)],
        view.bids.get(view.seat.partner),
    )
    contract = bid + tricks_bid(partners)
    if is_nil(partners) and bid <= count.bid:
        yield Reason("bid-alone", seat=view.seat.partner)
    if bid == count.bid:
        return
    if bid == min(numbers) > count.bid or bid == max(numbers) < count.bid:
        yield Reason("bid-rules", count=bid)
    elif partners is not None and count.bid < bid and contract <= view.rules.min_contract:
        yield Reason("bid-board", count=view.rules.min_contract)
    elif view.rules.ten_for_200 and contract - bid + count.bid < 10 <= contract:
        yield Reason("bid-for-200")
    else:
        yield from _off_the_count(trial, bid, count)


def _off_the_count(trial: Trial, bid: int, count: Count) -> Iterator[Reason]:
    view, is_over, is_next = trial.view, bid > count.bid, abs(bid - count.bid) == 1
    table = _more_at_this_table(view) if is_over else _fewer_at_this_table(view, count)
    tricks = float(trial.samples.endings[bid].tricks(view.seat).mean())
    cards = uncounted_honours(view, count) if is_over else shakiest_trick(view, count)
    if table and is_next:
        code = "bid-one-more" if is_over else "bid-one-fewer"
    elif is_next and count.bid in level_bids(trial):
        code = "bid-one-over" if is_over else "bid-one-under"
    elif abs(tricks - bid) >= abs(tricks - count.bid) + NEAR:
        code = "bid-bold" if is_over else "bid-doubts" if cards else "bid-cautious"
    elif not is_over:
        code = "bid-falls-short"
    elif is_next and count.maybes % 2:
        code = "bid-last-maybe"
    else:
        code = "bid-played-out" if cards else "bid-bold"
    named = {"cards": cards} if code in ("bid-played-out", "bid-doubts") else {}
    yield from filter(None, (table, Reason(code, bid=bid, figure=tricks, **named)))


def _more_at_this_table(view: View) -> Reason | None:
    total, seats = sum(map(tricks_bid, view.bids.values())), len(view.bids)
    if is_nil(view.bids.get(view.seat.partner)):
        return Reason("bid-to-cover", seat=view.seat.partner)
    if any(map(is_nil, view.bids.values())):
        return Reason("bid-beside-nil")
    is_low = total <= USUAL_BID * seats - 2
    return Reason("bid-low-table", count=total, seats=seats) if is_low else None


def _fewer_at_this_table(view: View, count: Count) -> Reason | None:
    total, seats = sum(map(tricks_bid, view.bids.values())), len(view.bids)
    theirs, partners = Stakes(view, view.seat.side.other), view.bids.get(view.seat.partner)
    if total >= USUAL_BID * seats + 2 or (seats == 3 and total + count.bid >= TIGHT_TABLE):
        return Reason("bid-high-table", count=total, seats=seats)
    if theirs.near_penalty and not theirs.theirs.near_penalty:
        return Reason("bid-to-bag-them", side=view.seat.side, count=theirs.bags)
    if tricks_bid(partners) >= USUAL_BID:
        return Reason("bid-guards-partner", count=tricks_bid(partners))
    return None


def _against(gap: Gap) -> Iterator[Reason]:
    assert isinstance(gap.move, int)
    assert isinstance(gap.foil, int)
    if gap.foil > gap.move:
        yield Reason("bid-risks-a-set", bid=gap.foil, points=10 * (gap.foil - gap.move))
        yield from odds_of(gap) if gap.cause == Stake.CONTRACT else ()
    else:
        has_bags = gap.trial.view.rules.bag_limit
        yield Reason("bid-wastes-tricks" if has_bags else "bid-wastes-points", bid=gap.foil)


def _for_the_game(trial: Trial, gap: Gap) -> Iterator[Reason]:
    view, bid = trial.view, gap.move
    assert is_bid(bid)
    ours = Stakes(view, view.seat.side)
    they_have_bid = all(seat in view.bids for seat in ours.side.other.seats)
    theirs = _their_total(view)
    they_end_it = they_have_bid and ours.theirs.wins_with(theirs, view.before.score[ours.side])
    if they_end_it:
        code = "game-they-reach-with-nil" if ours.theirs.nils else "game-they-reach"
        yield Reason(code, side=ours.side.other, total=theirs, count=ours.theirs.contract)
    # Where a lower bid would win too, the sum isn't what sets this one apart.
    is_decisive = _wins(view, bid) and not (
        is_bid(gap.foil) and _wins(view, gap.foil) and tricks_bid(gap.foil) < tricks_bid(bid)
    )
    if is_decisive:
        total, others = ours.score_if_made(**{view.seat: bid}), _others_that_win(view, bid)
        contract = tricks_bid(bid) + tricks_bid(view.bids[view.seat.partner])
        code = "game-only" if not others else "game-enough" if gap.foil in others else "game-passes"
        yield Reason(code, side=ours.side, total=total, bid=bid, foil=gap.foil, count=contract)
    elif they_end_it and not _wins(view, bid) and view.seat.partner in view.bids:
        yield Reason("game-must-set", side=ours.side)
    elif not they_end_it:
        yield next(_end_in_sight(view, bid), game_may_end(ours))
    if bid == NIL:
        yield from (*nil_outlook(view), *nil_strengths(view))
        yield Reason("nil-adds", percent=_nil_percent(trial), points=view.rules.nil)
    elif not is_decisive:
        yield from (*_counted(trial, bid), *_bags_loom(view))
    yield from odds_of(gap)


def _others_that_win(view: View, bid: Bid) -> list[Move]:
    return [other for other in view.legal if other != bid and is_bid(other) and _wins(view, other)]


def _wins(view: View, bid: Bid) -> bool:
    """The game, if everyone takes just what they bid. That is known only to the last bidder."""
    if len(view.bids) < 3:
        return False
    ours = Stakes(view, view.seat.side)
    return ours.wins_with(ours.score_if_made(**{view.seat: bid}), ours.theirs.score_if_made())
