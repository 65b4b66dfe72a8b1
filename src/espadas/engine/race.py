"""Shares a budget of deals among candidate moves: those that fall clearly behind stop early."""

from dataclasses import dataclass, field

import numpy as np

from espadas.kernel.state import Floats

from .deals import Dealer, Doubles, effective_count
from .playout import VALUE, play_out
from .shipped import Networks

FIRST_LAP, LONGEST_LAP = 64, 256
MODEL_ERROR = 0.7
"""In points: what no number of deals removes, since the others are not really our networks."""
RARE_SWING = 50
"""In points: a swing that may be too rare to have shown up in the deals so far."""
NEGLIGIBLE = 0.3


@dataclass(eq=False)
class Runner:
    code: int
    prior: float
    """In points, how good the network thinks that the move is."""
    results: Floats = field(init=False)
    """By deal and column. Every runner plays the same deals, in the same order, until it stops."""


class Race:
    def __init__(self, runners: list[Runner], trust: float) -> None:
        """`trust`: in points, how far off the network's view of a difference usually is."""
        self.runners, self.leader = runners, max(runners, key=lambda runner: runner.prior)
        self._trust, self._weights = trust, np.empty(0)

    def run(
        self, dealer: Dealer, budget: int, networks: Networks, rng: np.random.Generator
    ) -> None:
        running, spent = self.runners, 0
        while spent < budget and (len(running) > 1 or not spent):
            lap = min(max(spent, FIRST_LAP), LONGEST_LAP, budget - spent)
            deals = dealer.draw(lap)
            self._weights = np.concatenate([self._weights, deals.weights])
            results = play_out(deals, [runner.code for runner in running], networks, rng)
            for runner, result in zip(running, results, strict=True):
                runner.results = np.concatenate([runner.results, result]) if spent else result
            spent += lap
            self.leader = max(running, key=lambda runner: self.edge(runner)[0])
            running = [r for r in running if r is self.leader or self._may_catch_up(r)]

    def mean(self, samples: Floats) -> tuple[Doubles, Doubles]:
        """Of each column over the first deals, with its standard error."""
        shares = self._weights[: len(samples)] / self._weights[: len(samples)].sum()
        mean = shares @ samples
        return mean, np.sqrt(shares**2 @ (samples - mean) ** 2)

    def difference(self, runner: Runner) -> tuple[Doubles, Doubles]:
        """From the leader, on the deals that both played."""
        return self.mean(runner.results - self.leader.results[: len(runner.results)])

    def edge(self, runner: Runner) -> tuple[float, float]:
        """Points over the leader and their error, weighing the play-outs against the network."""
        if runner is self.leader:
            return 0.0, 0.0
        measured, error = (column[VALUE] for column in self.difference(runner))
        deals = effective_count(self._weights[: len(runner.results)])
        noise = error**2 + (RARE_SWING / deals) ** 2
        expected = runner.prior - self.leader.prior
        # A surprise far beyond the noise means that the network is out of its depth here.
        doubt = max(self._trust**2, (measured - expected) ** 2 - 4 * noise)
        belief = doubt / (doubt + noise + MODEL_ERROR**2)
        edge = belief * measured + (1 - belief) * expected
        return float(edge), float(belief * np.sqrt(noise))

    def _may_catch_up(self, runner: Runner) -> bool:
        edge, error = self.edge(runner)
        return edge + 1.8 * error > NEGLIGIBLE
