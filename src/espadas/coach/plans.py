"""A side's plan in one sentence. It has no running count, so it changes only with the plan."""

from espadas.inference.stakes import Stakes
from espadas.rules import Side, is_nil
from espadas.rules.public import PublicRound

from .reason import Reason

FEW_SPARE, MANY_SPARE = 1, 3
MOST_POINTS = 200
"""From a contract."""


def plan(round: PublicRound, side: Side) -> Reason:
    """Once the bidding is over. Nils come first: they are worth more than most contracts."""
    ours = Stakes(round, side)
    theirs = ours.theirs
    facts = {"side": side, "contract": ours.contract, "them": theirs.side, "rival": theirs.contract}
    if round.bids_itself:
        return Reason("plan-unbid")
    if len(ours.nils) == 2:
        return Reason("plan-two-nils", side=side)
    if ours.nils:
        [nil] = ours.nils
        if not round.seating.partners(nil):
            return Reason("plan-lone-nil")
        code = "nil-and-sink" if theirs.nils else "nil" if ours.is_open else "nil-only"
        return Reason(f"plan-{code}", seat=nil, other=round.seating.partner(nil), **facts)
    if nils := ours.their_nils:
        nil = max(nils, key=lambda seat: round.before.score[round.seating.side(seat)])
        return Reason("plan-sink" if ours.is_open else "plan-sink-only", seat=nil, **facts)
    return Reason(f"plan-{_for_tricks(ours, theirs)}", **facts)


def _for_tricks(ours: Stakes, theirs: Stakes) -> str:
    spare = ours.round.seating.hand_size - sum(one.contract for one in (ours, *ours.others))
    if theirs.is_open and _would_win_the_game(theirs):
        return "set-or-lose"
    if ours.is_open and _would_win_the_game(ours):
        return "make-just-that" if ours.near_penalty else "make-and-win"
    if ours.is_open and ours.is_on_last_set:
        return "make-or-lose"
    if theirs.is_open and theirs.is_on_last_set:
        return "set-and-win"
    if ours.is_open:
        if not theirs.is_open:
            return "make"
        if ours.near_penalty and spare >= ours.round.rules.bag_limit - ours.bags:
            return "make-no-more"
        if spare <= FEW_SPARE or not ours.round.rules.bag_limit:
            return "fight"
        return "make-then-duck" if spare >= MANY_SPARE else "make-then-see"
    if theirs.is_open and (ours.is_lost or ours.spare <= FEW_SPARE or not ours.can_bag):
        return "set-anyway" if ours.is_lost else "set"
    if ours.is_lost:
        return "bag-them" if theirs.can_bag else "nothing"
    if not ours.round.rules.bag_limit:
        return "overtricks" if ours.round.rules.overtrick else "nothing"
    return "duck-or-pay" if ours.near_penalty else "duck"


def is_near_the_end(round: PublicRound) -> bool:
    """By the score or by the count of rounds."""
    rules = round.rules
    return bool(rules.max_rounds) or max(round.before.score.values()) + MOST_POINTS >= rules.target


def _would_win_the_game(whose: Stakes) -> bool:
    """If every side did just what it bid. A nil or a lost contract would spoil the sum."""
    round = whose.round
    is_spoilt = any(one.is_lost for one in whose.others) or any(map(is_nil, round.bids.values()))
    return is_near_the_end(round) and not is_spoilt and whose.wins_with(whose.planned)
