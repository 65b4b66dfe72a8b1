"""Why a trick is unwanted, and why the larger stakes can bear losing it."""

from collections.abc import Iterator

from espadas.engine import Option
from espadas.engine.endings import TRICKS
from espadas.inference.position import position
from espadas.inference.stakes import Stakes, promised
from espadas.rules import SPADES, Move, View
from espadas.rules.scoring import bag_penalty

from .gaps import Gap
from .grades import DECIDED
from .reason import Reason

LEAST_ODDS = 5
"""In percent: odds that differ by less aren't worth quoting."""
LONG_SHOT = 15
NEAR_A_SET = 2
"""In spare tricks."""
LOOMS = 0.01


def in_percent(chance: float) -> int:
    """100 and 0 are read out as "all" and "none", so rounding doesn't reach them."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def why_bags(gap: Gap) -> Iterator[Reason]:
    """Why a trick is unwanted, and why the larger stakes can bear that."""
    view = gap.trial.view
    ours = Stakes(view, view.side)
    move, foil = gap.original.options
    options = gap.original.trial.analysis.options
    loom = {
        side: max(option.penalties[side] for option in options) >= LOOMS
        for side in view.seating.sides
    }
    baggers = [one for one in ours.others if one.can_bag and _has_room_for_a_bag(view, one)]
    theirs = max(baggers, key=lambda one: (loom[one.side], -one.needs, one.bags), default=None)
    if not (ours.can_bag or theirs):
        return
    whose = theirs or ours
    if theirs and ours.can_bag:
        are_theirs = gap.is_about_their_bags and not ours.may_pay
        are_theirs = are_theirs if loom[ours.side] == loom[theirs.side] else loom[theirs.side]
        whose = theirs if are_theirs else ours
    chances = move.win_chance, foil.win_chance
    if gap.may_end_the_game and (max(chances) < DECIDED or min(chances) > 1 - DECIDED):
        yield Reason("aside-only-points")
    if ours.is_lost:
        yield Reason("aside-lost", side=ours.side)
    elif ours.is_open:
        yield _can_spare_it(view, ours, move, foil)
    if ours.theirs.is_open:
        yield from _set_forgone(ours, move, foil)
    if whose is not ours and whose.needs:
        yield Reason("aside-bag-them", side=ours.side, them=whose.side)
    is_owed = all(option.penalties[whose.side] == 1 for option in options)
    yield _bags_at_stake(whose, is_looming=loom[whose.side], is_owed=is_owed)


def _has_room_for_a_bag(view: View, theirs: Stakes) -> bool:
    """Beside the trumps that are sure to win."""
    return theirs.left - sure_trumps(view, None) > max(theirs.needs, 0)


def _can_spare_it(view: View, ours: Stakes, move: Option, foil: Option) -> Reason:
    percent = in_percent(move.contracts[ours.side])
    facts = {"side": ours.side, "count": ours.needs, "left": ours.left, "percent": percent}
    if sure_trumps(view, move.move) >= ours.needs:
        return Reason("aside-sure", **facts)
    if max(percent, 100 * foil.contracts[ours.side]) < LONG_SHOT:
        return Reason("aside-all-but-lost", **facts)
    if any(promised(view, p) - view.taken[p] >= ours.needs for p in position(view).partners):
        return Reason("aside-partner", **facts)
    return Reason("aside-likely", **facts)


def sure_trumps(view: View, played: Move | None) -> int:
    """Of those left after this card: each higher one that is out can take only one of them."""
    at = position(view)
    kept = [card for card in at.own[SPADES] if card != played]
    return max((place - at.above(card) for place, card in enumerate(kept, 1)), default=0)


def _set_forgone(ours: Stakes, move: Option, foil: Option) -> Iterator[Reason]:
    """Said where a player would think of a set: it is in reach, or few tricks are spare."""
    theirs = ours.theirs
    percent, rival = (round(100 * (1 - option.contracts[theirs.side])) for option in (move, foil))
    if ours.left <= TRICKS:  # where the play-outs' odds can be far out
        yield from [Reason("aside-set-same")] * (rival - percent < LEAST_ODDS)
    elif rival - percent >= LEAST_ODDS:
        yield Reason(
            "aside-set-forgone",
            percent=percent,
            rival_percent=rival,
            foil=foil.move,
            them=theirs.side,
        )
    elif ours.spare <= NEAR_A_SET and rival <= LONG_SHOT:
        yield Reason("aside-no-set", side=ours.side, them=theirs.side)
    elif ours.spare <= NEAR_A_SET:
        yield Reason("aside-set-same")


def _bags_at_stake(whose: Stakes, *, is_looming: bool, is_owed: bool) -> Reason:
    """A penalty that `is_owed` comes whatever is played, so it is no reason for a card."""
    limit = whose.round.rules.bag_limit
    facts = {
        "side": whose.side,
        "limit": limit,
        "cost": bag_penalty(whose.round.rules),
        "count": whose.bags,
    }
    if whose.bags == limit - 1 and not whose.needs and not is_owed:
        return Reason("cause-last-bag", **facts)
    if whose.may_pay and is_looming and not is_owed:
        return Reason("cause-bags-near", **facts)
    return Reason("cause-bags-spare" if whose.needs else "cause-bags-made", **facts)
