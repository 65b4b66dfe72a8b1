"""Why a bid is right, against the one that was played or the most tempting."""

from collections.abc import Iterator

from espadas.engine import Option
from espadas.rules import NIL, Move, is_bid

from ..counting import count_hand, counted_bid
from ..gaps import Gap, Trial
from ..glossary import drawn_on
from ..reason import Explanation, Reason, Stake
from .by_count import bags_loom, by_the_count, what_another_risks
from .choice import bid_to_advise, level_bids, wins_the_game
from .of_nil import about_going_blind, about_nil, was_tried, why_not_nil
from .to_score import end_in_sight, for_the_game

__all__ = ["bid_to_advise", "explain_bid", "level_bids"]

TEMPTING_NIL, LIKELY_NIL, WEAK_HAND = 0.35, 0.6, 2
WELL_AHEAD, FAR = 2, 99
BLIND = {False: ("blind-nil", Stake.OWN_NIL), True: ("blind-contract", Stake.CONTRACT)}
"""By whether a side bids as one."""


def explain_bid(trial: Trial, bid: Move, played: Move | None = None) -> Explanation:
    """Against the bid that was `played` instead, or else the most tempting one."""
    view = trial.view
    if len(view.legal) == 1:
        return Explanation("forced", Stake.NONE, (Reason("why-only-bid"),))
    if view.question == "count":
        reasons = [*count_hand(view).reasons, Reason("bid-tells-partner", move=bid)]
        points = 0 if played is None else Gap(trial, bid, played).worth
        return Explanation("table-talk", Stake.NONE, (*reasons,), played, points, ("count",))
    gap = Gap(trial, bid, played if played is not None else _foil(trial, bid))
    # The foil wasn't picked for its gap, so a cause that is well ahead hasn't just been lucky.
    is_done = NIL in (bid, gap.foil) or view.blind or (gap.is_clear and gap.lead > WELL_AHEAD)
    if not is_done and (again := gap.retested()).is_promising:
        gap = again
    is_clear = (gap.is_clear and gap.has_one_cause) or played is not None
    numbers = [move for move in (bid, gap.foil) if isinstance(move, int)]
    is_tempting = played is not None or len(numbers) < 2 or max(numbers) - min(numbers) == 1
    is_for_the_game = gap.cause == Stake.GAME and (
        is_tempting or (is_bid(bid) and wins_the_game(view, bid))
    )
    is_a_poor_nil = played == NIL and trial.analysis.of(NIL).nils[view.seat] < LIKELY_NIL
    if view.blind:
        idea, cause = BLIND[view.rules.bidding == "sides"]
        reasons = [*about_going_blind(trial, gap)]
        cause = Stake.GAME if gap.cause == Stake.GAME else cause
    elif is_clear and is_for_the_game and not is_a_poor_nil:
        idea, cause, reasons = "bid-to-score", Stake.GAME, [*for_the_game(trial, gap)]
    elif NIL in (bid, gap.foil):
        idea, reasons = "nil-hand", [*about_nil(trial, bid)]
        count = [*by_the_count(trial, bid)] if bid != NIL else []
        reasons = reasons + count if played == NIL else count + reasons
        reasons += end_in_sight(view, bid) if bid == NIL and wins_the_game(view, NIL) else ()
        cause = gap.cause if is_clear else Stake.NONE
    else:
        # A bid acts only on one's own side's score.
        is_apt = is_tempting and gap.cause in (Stake.CONTRACT, Stake.BAGS)
        is_clear &= is_apt or played is not None
        idea, cause = "count", gap.cause if is_clear else Stake.NONE
        reasons = [*by_the_count(trial, bid), *end_in_sight(view, bid)]
        reasons += what_another_risks(gap) if is_clear else ()
        reasons += bags_loom(gap, is_contrasted=is_clear)
    if played is None and not view.blind:
        reasons += [
            *_also_level(trial, bid, gap.foil, {reason.code for reason in reasons}),
            *(why_not_nil(trial, bid) if idea != "nil-hand" else ()),
        ]
    return Explanation(
        idea, cause, (*reasons,), gap.foil, gap.original.worth, drawn_on(reasons, idea)
    )


def _foil(trial: Trial, bid: Move) -> Move:
    """The count's bid, or a nil with a fair chance, or else the nearest that is clearly worse."""
    view = trial.view
    others = [option for option in trial.analysis.options if option.move != bid]
    if not isinstance(bid, int):
        return others[0].move
    counted, level = counted_bid(view), level_bids(trial)

    def distance(option: Option) -> float:
        if not isinstance(option.move, int):
            is_tempting = option.nils[view.seat] >= TEMPTING_NIL and counted <= WEAK_HAND
            return 0.5 if is_tempting and was_tried(trial) else FAR
        return 0 if option.move == counted else abs(option.move - bid - 0.4)

    near = [option for option in sorted(others, key=distance) if distance(option) < FAR]
    nearest = [option.move for option in near if option.move not in level]
    clear = (foil for foil in nearest[:3] if Gap(trial, bid, foil).is_clear)
    return next(clear, (nearest or [others[0].move])[0])


def _also_level(trial: Trial, bid: Move, foil: Move, said: set[str]) -> Iterator[Reason]:
    """But none that the reason has named, or has just argued against."""
    numbers = [other for other in level_bids(trial) if isinstance(other, int) and other != bid]
    if isinstance(bid, int) and said & {"bid-bags-loom", "bid-bags-wait"}:
        numbers = [other for other in numbers if (other > bid) == ("bid-bags-loom" in said)]
    if isinstance(bid, int) and isinstance(foil, int):
        numbers = [other for other in numbers if (other - foil) * (bid - foil) > 0]
    nearest = sorted(numbers, key=lambda other: abs(other - bid) if isinstance(bid, int) else other)
    if nearest and not said & {"bid-one-over", "bid-one-under"}:
        yield Reason("bid-level", bids=(*sorted(nearest[:2]),))
