"""What a finished round is worth: the one measure that training and search both maximise."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from espadas.kernel.scoring import settle
from espadas.kernel.state import Floats, States

from .network import WinModel

CHANCE_PER_POINT = 1e-4
"""A tenth of a point's real effect in an even game: it keeps a decided game played for points."""


class Stakes(NamedTuple):
    """Of a round not yet settled, for side 0."""

    win_chance: Floats
    chance_per_point: Floats


class Worth(NamedTuple):
    """For side 0."""

    ended: NDArray[np.bool_]
    win_chance: Floats
    margin: Floats
    value: Floats
    """Winning chance gained, and a little for the margin, scaled to be about points."""


def stakes(model: WinModel, states: States) -> Stakes:
    """The slope is the steeper of two: near this standing, and as far as a wild round could go."""
    slopes, score = [], states["score"]
    for swing in (np.full(len(states), 60), 100 + 2 * states["nil"].astype(int)):
        shift = swing[:, None] * (1, -1)
        score += shift
        ahead = model.chance(states)
        score -= 2 * shift
        slopes.append((ahead - model.chance(states)) / (4 * swing))
        score += shift
    return Stakes(model.chance(states), np.max(slopes, axis=0, initial=0).astype(np.float32))


def settle_worth(model: WinModel, states: States, at: Stakes) -> Worth:
    """Settle the finished rounds in place and weigh their results."""
    result, margin = settle(states)
    ended = ~np.isnan(result)
    after = np.where(ended, result, model.chance(states))
    gain = after - at.win_chance + CHANCE_PER_POINT * margin
    return Worth(ended, after, margin, gain / (at.chance_per_point + CHANCE_PER_POINT))
