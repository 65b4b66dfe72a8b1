"""How bad a move was, by what it lost beyond the sampling error."""

from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from espadas.engine import Option


class Grade(StrEnum):
    FORCED = "forced"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_fault(self) -> bool:
        return self in THRESHOLDS

    @property
    def is_serious(self) -> bool:
        return self in (Grade.MISTAKE, Grade.BLUNDER)


THRESHOLDS = {Grade.BLUNDER: (0.05, 50), Grade.MISTAKE: (0.02, 20), Grade.INACCURACY: (0.005, 5)}
"""Winning chance lost, and points lost. In an even game a point is worth about 0.1%, so a bag
given away is an inaccuracy, and a contract or a nil is a blunder."""
DECIDED = 0.05
"""With less hope than this for either side, points count as well."""
ERRORS = 2
"""So many standard errors of a gap are put down to the luck of the sampled deals."""


def is_decided(best: "Option") -> bool:
    return not DECIDED < best.win_chance < 1 - DECIDED


def grade(played: "Option", best: "Option", errors: float = ERRORS) -> Grade:
    if played.equals(best):
        return Grade.BEST
    chance = best.win_chance - played.win_chance - errors * _gap_error(played, best)
    points = (
        best.points - played.points - errors * (played.points_gap_error + best.points_gap_error)
    )
    # Points that buy winning chance are well spent.
    by_points = is_decided(best) and played.edge < best.edge
    for fault, (least_chance, least_points) in THRESHOLDS.items():
        if chance >= least_chance or (by_points and points >= least_points):
            return fault
    return Grade.GOOD


def _gap_error(played: "Option", best: "Option") -> float:
    """Each is measured from the search's leader, which is nearly always `best` itself."""
    return played.gap_error + best.gap_error
