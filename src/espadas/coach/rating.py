"""A rating: points a round against `master` in the same seat, from what each choice cost."""

from collections.abc import Sequence
from math import ceil
from statistics import fmean, stdev
from typing import TypedDict

from espadas.inference.intervals import margin_of_error
from espadas.messages.coach import Rating

from .reason import Stake

BIDDING = "bidding"
DRILL_FOR = {
    Stake.CONTRACT: "making",
    Stake.SET: "setting",
    Stake.OWN_NIL: "nil",
    Stake.PARTNER_NIL: "covering",
    Stake.THEIR_NIL: "sinking",
    Stake.BAGS: "tenth-bag",
}
PARTS = {
    "bidding": (BIDDING,),
    "contracts": ("making", "setting"),
    "nils": ("nil", "covering", "sinking"),
    "bags": ("tenth-bag",),
}
LEVELS = {"beginner": -57, "casual": -31, "strong": -8, "master": 0}
"""Their ratings, by `benchmarks/rating.py`."""
LEAST_ROUNDS, SETTLED, SETTLED_SHARE = 20, 8, 0.3
"""A rating needs so many rounds, and an error within so many points or that share of itself."""
TREND_ROUNDS = 20
LEAST_COST = 1
"""In points a round: an idea that costs less isn't worth a drill."""


class Costs(TypedDict):
    """Of one seat's round. The counts are of bids, and of cards."""

    points: dict[str, float]
    """Gained on `master`, by drill."""
    choices: list[int]
    rated: list[int]
    """Those of the choices that had no help."""


def rating(rounds: Sequence[Costs]) -> Rating | None:
    """The oldest round comes first. None with fewer than two, which have no error."""
    by_drill = {drill: _by_round(rounds, drill) for part in PARTS.values() for drill in part}
    totals = [*map(sum, zip(*by_drill.values(), strict=True))]
    if (error := margin_of_error(totals)) is None:
        return None
    means = {drill: fmean(points) for drill, points in by_drill.items()}
    costliest, mean = min(means, key=means.__getitem__), fmean(totals)
    choices, rated = (sum(sum(one[n]) for one in rounds) for n in ("choices", "rated"))
    settled = max(SETTLED, -mean * SETTLED_SHARE)
    needed = max(LEAST_ROUNDS * choices / rated, (2 * stdev(totals) / settled) ** 2)
    ends = range(min(TREND_ROUNDS // 2, len(totals)), len(totals) + 1)
    return {
        "rating": _shown(mean),
        "error": _shown(error),
        "rounds": len(rounds),
        "more_rounds": max(ceil(needed) - len(rounds), 0),
        "left_out": choices - rated,
        "parts": {part: _shown(sum(map(means.__getitem__, its))) for part, its in PARTS.items()},
        "costliest": costliest if means[costliest] <= -LEAST_COST else None,
        "trend": [_shown(fmean(totals[max(end - TREND_ROUNDS, 0) : end])) for end in ends],
        "levels": LEVELS,
        "between": _between(mean),
    }


def _by_round(rounds: Sequence[Costs], drill: str) -> list[float]:
    """A choice that had help counts as the player's usual one, so that hints can't flatter.

    This is a ratio estimator, linearised: the figures' spread gives the error of their mean.
    """
    kind = drill != BIDDING
    rows = [(r["points"].get(drill, 0), r["choices"][kind], r["rated"][kind]) for r in rounds]
    if not any(rated for *_, rated in rows):
        return [0] * len(rows)
    total, choices, rated = map(sum, zip(*rows, strict=True))
    usual = total / rated
    return [usual * made + choices / rated * (points - usual * own) for points, made, own in rows]


def _between(points: float) -> tuple[str | None, str | None]:
    """The levels below and above. One that is within a quarter of the way to the next is both."""
    below = next((one for one in reversed(LEVELS) if LEVELS[one] <= points), None)
    above = next((one for one in LEVELS if LEVELS[one] > points), None)
    if not below:
        return None, above
    share = (points - LEVELS[below]) / (LEVELS[above] - LEVELS[below]) if above else 0
    return (below, below) if share < 0.25 else (above, above) if share > 0.75 else (below, above)


def _shown(points: float) -> float:
    return round(points, 1) + 0.0  # and never -0.0
