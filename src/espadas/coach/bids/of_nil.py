"""A nil, blind or not, judged first on whether it will come home."""

from collections.abc import Iterator

from espadas.inference.stakes import Stakes, contract_to_win
from espadas.rules import BLIND_NIL, LOOK, NIL, Move, View, is_nil, tricks_bid
from espadas.rules.scoring import contract_points, nil_stake

from ..causes import game_may_end
from ..counting import count_hand, nil_strengths, usual_bid
from ..gaps import Gap, Trial
from ..reason import Reason, Stake
from .choice import level_bids
from .sources import nil_risks

TEMPTING = 35
EVEN = 62
"""In percent: under this, a nil earns no more than a small bid would."""
SOUND = 72
"""And over this, it needs no excuse in the score."""
FAR_APART = 100


def about_nil(trial: Trial, bid: Move) -> Iterator[Reason]:
    view = trial.view
    outlook = nil_risks(trial)
    strengths = strengths_beside(view, outlook) if bid == NIL else []
    is_passing = outlook[0].code == "nil-passes"
    yield from (*outlook, *strengths) if is_passing else (*strengths, *outlook)
    partners = view.partners_bid(view.seat)
    if bid == NIL and tricks_bid(partners) > usual_bid(view):
        yield Reason("nil-leans", seat=view.partner, count=tricks_bid(partners))
    if bid != NIL and is_nil(partners):
        yield Reason("nil-uncovered", seat=view.partner)
    elif (
        bid != NIL
        and 0 < tricks_bid(partners) < usual_bid(view)
        and outlook[0].code != "nil-doomed"
    ):
        yield Reason("nil-thin-cover", seat=view.partner, count=tricks_bid(partners))
    if outlook[0].code != "nil-doomed":
        percent = nil_percent(trial)
        yield nil_odds(trial, _why_bid(view, percent) if bid == NIL else _why_not(trial, percent))
    if bid == NIL and view.rules.bidding != "free":
        yield Reason("nil-or-no-less", count=min(b for b in view.legal if isinstance(b, int)))


def strengths_beside(view: View, risks: list[Reason]) -> list[Reason]:
    """No suit is called both safe and a danger."""
    if risks[0].code == "nil-doomed":
        return []
    risky = {risk.facts.get("suit") for risk in risks} - {None}
    return [
        one
        for one in nil_strengths(view)
        if one.code == "nil-is-short" or one.facts.get("suit") not in risky
    ]


def nil_odds(trial: Trial, code: str) -> Reason:
    percent, points = nil_percent(trial), trial.view.rules.nil
    worth = round(points * (2 * percent - 100) / 100)
    return Reason(code, percent=percent, points=points, worth=worth, **_scores(trial.view))


def _scores(view: View) -> dict[str, int]:
    return {"ours": view.before.score[view.side], "theirs": view.before.score[view.rival]}


def _why_bid(view: View, percent: int) -> str:
    ours, theirs = _scores(view).values()
    is_late = contract_to_win(view.rules, theirs) in range(1, 2 * usual_bid(view) + 1)
    if percent < SOUND and (theirs - ours >= FAR_APART or (is_late and theirs > ours)):
        return "nil-to-catch-up"
    if percent < EVEN and ours + view.rules.nil + 10 * usual_bid(view) >= view.rules.target:
        return "nil-for-the-game"
    if percent >= EVEN:
        is_near = contract_to_win(view.rules, ours) in range(1, usual_bid(view) + 1)
        return "nil-to-seal" if is_near and ours > theirs else "nil-worth-it"
    return "nil-gamble" if count_hand(view).tricks <= 1 else "nil-just-worth-it"


def _why_not(trial: Trial, percent: int) -> str:
    ours, theirs = _scores(trial.view).values()
    if not was_tried(trial):
        return "nil-far-behind"
    if contract_to_win(trial.view.rules, ours) in range(1, usual_bid(trial.view) + 1):
        return "nil-no-need"
    if percent <= 50:
        return "nil-too-risky"
    return "nil-when-ahead" if ours - theirs >= FAR_APART else "nil-not-quite"


def why_not_nil(trial: Trial, bid: Move) -> Iterator[Reason]:
    """Where a nil is as good, or the hand is weak enough to suggest one."""
    if bid == NIL or NIL not in trial.view.legal:
        return
    percent, outlook = nil_percent(trial), nil_risks(trial)
    if NIL in level_bids(trial) and percent >= TEMPTING and was_tried(trial):
        yield from (*outlook, Reason("nil-level", percent=percent))
    elif bid == 1 and outlook[-1].code not in ("nil-is-safe", "nil-doomed"):
        yield from outlook


def about_going_blind(trial: Trial, gap: Gap) -> Iterator[Reason]:
    view, code = trial.view, "why-bid-look" if gap.move == LOOK else "why-bid-blind"
    option = trial.analysis.of(blind := gap.foil if gap.move == LOOK else gap.move)
    if blind == BLIND_NIL:
        percent, points = round(100 * option.nils[view.seat]), nil_stake(view.rules, BLIND_NIL)
        is_a_fair_bet = gap.move != LOOK and percent > 50
        yield Reason("bid-blind-pays" if is_a_fair_bet else code, percent=percent, points=points)
    else:
        percent, tricks = round(100 * option.contracts[view.side]), tricks_bid(blind)
        points = contract_points(view.rules, tricks, made=True, blind=True)
        yield Reason(f"{code}-contract", percent=percent, count=tricks, points=points)
    if gap.cause == Stake.GAME:
        yield game_may_end(Stakes(view, view.side))


def was_tried(trial: Trial) -> bool:
    """A nil that the search dropped early has too few deals for its odds to be quoted."""
    return 2 * len(trial.samples.endings[NIL]) >= len(trial.samples.hands)


def nil_percent(trial: Trial) -> int:
    """No nil is certain."""
    return min(round(100 * trial.analysis.of(NIL).nils[trial.view.seat]), 99)
