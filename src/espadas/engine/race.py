"""Shares a budget of deals among candidate moves: those that fall clearly behind stop early."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from espadas.kernel.state import Floats

from .playout import VALUE, PlayOuts, steadied

FIRST_LAP, LONGEST_LAP = 32, 256
CROWDED_LAP = 336
"""The most play-outs in a first lap. Of many bids, most are soon seen to be far out."""
MODEL_ERROR = 0.7
"""In points: what no number of deals removes, since the others are not really our networks."""
RARE_SWING = 35
"""In points: a swing that may be too rare to have shown up in the deals so far."""
NEGLIGIBLE, WELL_AHEAD = 0.3, 5

Lap = Callable[[Sequence[int], int], PlayOuts]
"""Plays some moves out on so many fresh deals."""


@dataclass(eq=False)
class Runner:
    code: int
    prior: float
    """In points, how good the network thinks that the move is."""
    results: Floats = field(init=False)
    """By deal and column. Every runner plays the same deals, in the same order, until it stops."""
    ends: list[NDArray[np.void]] = field(default_factory=list)
    """By lap and deal."""


def mean(samples: Floats) -> tuple[Floats, Floats]:
    """Over the deals, with its standard error."""
    return samples.mean(0), samples.std(0) / np.float32(len(samples) ** 0.5)


class Race:
    def __init__(self, runners: list[Runner], trust: float, share: float) -> None:
        """The network's view of a difference is usually off by `trust`, in points, and by a
        `share` of how much that difference varies from deal to deal."""
        self.runners, self.leader = runners, max(runners, key=lambda runner: runner.prior)
        self._trust, self._share = trust, share

    def run(self, lap: Lap, budget: int, within: float, least: int = 1) -> None:
        """A move that is left alone goes on until it has had `least` deals."""
        running, spent = self.runners, 0
        first_lap = min(FIRST_LAP, CROWDED_LAP // len(running))
        while spent < budget and (len(running) > 1 or spent < least):
            deals = min(max(spent, first_lap), LONGEST_LAP, budget - spent)
            played = lap([runner.code for runner in running], deals)
            for runner, result, ends in zip(running, *played, strict=True):
                runner.ends.append(ends)
                runner.results = np.concatenate([runner.results, result]) if spent else result
            spent += deals
            self.leader = max(running, key=lambda runner: self.edge(runner)[0])
            running = [r for r in running if r is self.leader or self._stays(r, within)]

    def gaps(self, runner: Runner) -> Floats:
        """From the leader, on each deal that both played."""
        return steadied(runner.results - self.leader.results[: len(runner.results)])

    def edge(self, runner: Runner) -> tuple[float, float]:
        """Points over the leader and their error, weighing the play-outs against the network."""
        if runner is self.leader:
            return 0.0, 0.0
        measured, error = map(float, mean(self.gaps(runner)[:, VALUE]))
        noise = error**2 + (RARE_SWING / len(runner.results)) ** 2
        expected = runner.prior - self.leader.prior
        usual = self._trust**2 + (self._share * error) ** 2 * len(runner.results)
        # A surprise far beyond the noise means that the network is out of its depth here.
        doubt = max(usual, (measured - expected) ** 2 - 4 * noise)
        belief = doubt / (doubt + noise + MODEL_ERROR**2)
        return belief * measured + (1 - belief) * expected, belief * noise**0.5

    def _stays(self, runner: Runner, within: float) -> bool:
        """The network's opinion alone can't stop a move that is well ahead in the play-outs."""
        edge, error = self.edge(runner)
        if edge + 1.8 * error > NEGLIGIBLE - within:
            return True
        return bool(self.gaps(runner)[:, VALUE].mean() > WELL_AHEAD)
