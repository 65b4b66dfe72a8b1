"""A bid in a round that can end the game, with the sum shown."""

from collections.abc import Iterator

from espadas.inference.stakes import NEAR_PENALTY, Stakes, contract_to_win
from espadas.rules import NIL, Bid, Move, View, is_bid, tricks_bid
from espadas.rules.scoring import bag_penalty, nil_stake

from ..causes import game_may_end, odds_of
from ..counting import counted_bid, usual_bid
from ..gaps import Gap, Trial
from ..reason import Reason
from .by_count import bags_loom, by_the_count, what_another_risks
from .choice import ends_our_bidding, total_with, wins_the_game
from .of_nil import EVEN, nil_odds, nil_percent, strengths_beside
from .sources import nil_risks

WITHIN_REACH = 6
"""A contract that would end the game."""


def for_the_game(trial: Trial, gap: Gap) -> Iterator[Reason]:
    view, bid = trial.view, gap.move
    assert is_bid(bid)
    ours = Stakes(view, view.side)
    with_nil = view.before.score[ours.side] + nil_stake(view.rules, NIL)
    behind = dict.fromkeys(view.seating.sides, with_nil - 1)
    is_lone_nil = bid == NIL and not tricks_bid(view.partners_bid(view.seat))
    is_higher = isinstance(bid, int) and isinstance(gap.foil, int) and bid > gap.foil
    if they_end_it := _they_reach(view):
        yield they_end_it
    # Where a lower bid would win too, the sum isn't what sets this one apart.
    others = _others_that_win(view, bid)
    rivals = [other for other in others if other == gap.foil or isinstance(other, int)]
    is_decisive = wins_the_game(view, bid) and not any(
        tricks_bid(other) < tricks_bid(bid) for other in rivals
    )
    if is_decisive:
        total = total_with(view, bid)
        contract = tricks_bid(bid) + tricks_bid(view.partners_bid(view.seat))
        code = "game-only" if not others else "game-enough" if gap.foil in others else "game-passes"
        code = "game-nil-wins" if bid == NIL and others and contract else code
        yield Reason(code, side=ours.side, total=total, bid=bid, foil=gap.foil, count=contract)
        yield from [Reason("game-counts-nil")] * bool(ours.nils)
    elif they_end_it and not wins_the_game(view, bid) and ends_our_bidding(view):
        yield _how_to_stop_them(view)
        if bid == NIL and (total := total_with(view, bid)) >= view.rules.target:
            yield Reason("game-then-wins", total=total)
    elif not they_end_it and is_lone_nil and ours.wins_with(with_nil, behind):
        yield Reason("game-nil-reaches", side=ours.side, total=with_nil)
    elif not they_end_it or wins_the_game(view, bid):
        inapt = "bid-we-are-near" * is_higher, "bid-they-are-near" * (bid == NIL)
        yield next((r for r in end_in_sight(view, bid) if r.code not in inapt), game_may_end(ours))
    if bid == NIL:
        yield from (*strengths_beside(view, risks := nil_risks(trial)), *risks)
        is_a_gamble = nil_percent(trial) < EVEN and not is_decisive and not they_end_it
        goes_out = with_nil + 10 * usual_bid(view) >= view.rules.target
        yield nil_odds(trial, "nil-for-the-game" if is_a_gamble and goes_out else "nil-adds")
    elif not is_decisive:
        yield from by_the_count(trial, bid)
        yield from _to_get_there(view, bid, gap.foil) if is_higher else ()
        is_lower = isinstance(gap.foil, int) and not is_higher
        yield from (
            what_another_risks(gap) if is_lower or (is_higher and gap.moves_a_penalty) else ()
        )
        yield from bags_loom(gap)
    yield from odds_of(gap)


def _to_get_there(view: View, bid: Bid, foil: Move) -> Iterator[Reason]:
    """Where the lower `foil` may leave the side short of the target."""
    score = view.before.score[view.side]
    if not (is_bid(foil) and (needed := contract_to_win(view.rules, score))):
        return
    if not ends_our_bidding(view):
        yield from [Reason("game-needs", total=score, count=needed)] * (
            tricks_bid(foil) < needed and tricks_bid(bid) >= counted_bid(view)
        )
    elif total_with(view, foil) < view.rules.target <= (total := total_with(view, bid)):
        yield Reason("game-gets-there", bid=bid, foil=foil, total=total)


def end_in_sight(view: View, bid: Move) -> Iterator[Reason]:
    assert is_bid(bid)
    ours, score = Stakes(view, view.side), view.before.score
    is_passed = not view.rules.max_rounds and any(
        not one.has_bid and score[one.side] > score[ours.side] + 10 * usual_bid(view)
        for one in ours.others
    )
    if ends_our_bidding(view) and not is_passed and ours.wins_with(total := total_with(view, bid)):
        code = "bid-reaches-with-nil" if ours.nils else "bid-reaches"
        yield Reason(code, side=ours.side, total=total, bid=bid)
        return
    if they_reach := _they_reach(view):
        yield they_reach
        yield from [_how_to_stop_them(view)] * ends_our_bidding(view)
        return
    needed = {side: contract_to_win(view.rules, score[side]) for side in (ours.side, view.rival)}
    theirs = Stakes(view, view.rival)
    # A bid already made, a nil or a penalty leaves more to the sum than that contract.
    is_moot = {
        ours.side: ends_our_bidding(view) or ours.near_penalty or ours.nils,
        theirs.side: theirs.has_bid or theirs.nils,
    }
    near = [s for s, count in needed.items() if count and count <= WITHIN_REACH and not is_moot[s]]
    if len(near) == 2:
        yield Reason("bid-both-are-near", ours=score[ours.side], theirs=score[view.rival])
    elif near and (near != [ours.side] or tricks_bid(bid) == counted_bid(view) or bid == NIL):
        code = "bid-we-are-near" if near == [ours.side] else "bid-they-are-near"
        yield Reason(
            code, side=ours.side, them=view.rival, total=score[near[0]], count=needed[near[0]]
        )


def _how_to_stop_them(view: View) -> Reason:
    theirs = _nearest_rival(view)
    cost = bag_penalty(view.rules)
    if theirs.near_penalty and theirs.planned - cost < view.rules.target - NEAR_PENALTY:
        return Reason("game-must-bag", them=theirs.side, count=theirs.bags, cost=cost)
    return Reason("game-must-set", side=view.side, them=theirs.side)


def _they_reach(view: View) -> Reason | None:
    """If what they have bid would end the game."""
    theirs = _nearest_rival(view)
    if not (theirs.has_bid and theirs.wins_with(theirs.planned)):
        return None
    code = "game-they-reach-with-nil" if theirs.nils else "game-they-reach"
    return Reason(code, side=theirs.side, total=theirs.planned, count=theirs.contract)


def _nearest_rival(view: View) -> Stakes:
    return max(Stakes(view, view.side).others, key=lambda one: one.planned)


def _others_that_win(view: View, bid: Bid) -> list[Bid]:
    return [
        other
        for other in view.legal
        if other != bid and is_bid(other) and wins_the_game(view, other)
    ]
